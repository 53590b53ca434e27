"""Replace values by their ranks, and sort by radix, which needs no vector instructions."""

from functools import cached_property

import numpy as np

from mlnotes.tree.growing.groups import Groups, flat


class Ranking:
    """Each cell's rank among the distinct values of its column. Only order matters to a split."""

    def __init__(self, matrix: np.ndarray) -> None:
        # A missing value ranks last, as infinity, which no table may hold.
        values = np.fmin(matrix.T, np.inf, order="C")
        order = _sorting_order(values)
        values, is_new = values.take(order), np.ones(values.shape, dtype=bool)
        is_new[:, 1:] = values[:, 1:] != values[:, :-1]
        self.n_values = is_new.sum(axis=1)
        self.n_known = self.n_values - (values[:, -1] == np.inf)
        self.ranks = np.empty(values.shape, np.min_scalar_type(self.n_values.max()))
        self.ranks.ravel()[order] = is_new.cumsum(axis=1, dtype=self.ranks.dtype) - 1
        self._values, self._first = values[is_new], Groups(self.n_values).starts

    def value(self, column: np.ndarray, rank: np.ndarray) -> np.ndarray:
        return self._values[self._first[column] + rank]

    def at(self, rows: np.ndarray, nodes: Groups, columns: np.ndarray) -> np.ndarray:
        """Each row's rank in the column that is named for its node, on every line of `columns`."""
        cells = nodes.spread(columns * self.ranks.shape[1])
        cells += rows
        return self.ranks.take(cells)

    def value_above(
        self, rows: np.ndarray, nodes: Groups, column: np.ndarray, rank: np.ndarray
    ) -> np.ndarray:
        """The next value above this rank that each node holds in its column, or else infinity."""
        ranks = self.at(rows, nodes, column)
        # Unsigned numbers wrap round, so a step down is longer than any step up.
        steps = ranks - nodes.spread((rank + 1).astype(ranks.dtype))
        higher = rank + 1 + np.minimum.reduceat(steps, nodes.starts)
        exists = higher < self.n_values[column]
        return np.where(exists, self.value(column, higher * exists), np.inf)

    def rises(self, rows: np.ndarray, nodes: Groups) -> np.ndarray:
        """Columns × nodes: whether any of the node's rows is above the column's lowest value."""
        bits = np.bitwise_or.reduceat(self._above_lowest.take(rows, axis=1), nodes.starts, axis=1)
        return np.unpackbits(bits, axis=0, count=len(self.ranks)).view(bool)

    @cached_property
    def _above_lowest(self) -> np.ndarray:
        return np.packbits(self.ranks > 0, axis=0)  # eight columns to a byte


def digits(numbers: np.ndarray, limit: int) -> list[np.ndarray]:
    """Numbers below the limit as 16-bit digits, lowest first. `np.lexsort` sorts those by radix."""
    if limit <= 2**16:
        return [numbers.astype(np.min_scalar_type(limit - 1), copy=False)]
    return [numbers.astype(np.uint16), *digits(numbers >> 16, (limit - 1) // 2**16 + 1)]


def _sorting_order(values: np.ndarray) -> np.ndarray:
    """Sort each line of floats by their first 32 bits. That leaves little for a second sort."""
    bits = (values.view(np.int64) >> 32).astype(np.int32)
    # To make them rise with the value, flip the sign bit, and every other bit if it was negative.
    bits ^= bits >> 31 | -(2**31)
    order = flat(np.lexsort(digits(bits.view(np.uint32), 2**32)))
    return order.take(flat(values.take(order).argsort(kind="stable")))
