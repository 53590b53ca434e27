"""Arithmetic on consecutive stretches of an array, all stretches at once."""

from functools import cached_property
from typing import Self

import numpy as np


def flat(places: np.ndarray) -> np.ndarray:
    """Turn places within each line into places in the whole array, as `take` wants them."""
    return np.add(places, np.arange(0, places.size, places.shape[1])[:, None], out=places)


class Groups:
    """Consecutive, non-empty stretches along the last axis.

    >>> groups = Groups(np.array([2, 3]))
    >>> groups.totals(np.array([1, 2, 10, 20, 30])).tolist()
    [3, 60]
    >>> groups.running_sums(np.array([1, 2, 10, 20, 30])).tolist()
    [1, 3, 10, 30, 60]
    >>> groups.spread(np.array([7, 8])).tolist()
    [7, 7, 8, 8, 8]
    """

    def __init__(self, counts: np.ndarray) -> None:
        self.counts = counts
        self.stops = np.add.accumulate(counts)  # `cumsum`, but quicker to call
        self.starts = self.stops - counts

    @classmethod
    def of_runs(cls, keys: np.ndarray) -> Self:
        """One group for each run of equal keys."""
        is_edge = np.empty(len(keys) + 1, dtype=bool)
        is_edge[0] = is_edge[-1] = True
        is_edge[1:-1] = keys[1:] != keys[:-1]
        edges = is_edge.nonzero()[0]
        return cls(edges[1:] - edges[:-1])

    def __len__(self) -> int:
        return len(self.counts)

    def spread(self, per_group: np.ndarray) -> np.ndarray:
        """Each group's value, repeated for each of its members."""
        return per_group.repeat(self.counts, axis=-1)

    @cached_property
    def numbers(self) -> np.ndarray:
        """The number of each member's group."""
        return np.arange(len(self.counts)).repeat(self.counts)

    def places(self) -> np.ndarray:
        """Each member's place within its group: 0, 1, 2, ..."""
        return np.arange(self.counts.sum()) - self.spread(self.starts)

    def totals(self, values: np.ndarray) -> np.ndarray:
        return np.add.reduceat(values, self.starts, axis=-1)

    def first_largest(self, values: np.ndarray, noise: np.ndarray) -> np.ndarray:
        """Where each group's largest value lies in the flat array; the first, if several tie."""
        largest = np.maximum.reduceat(values, self.starts, axis=-1)
        tying = (values >= self.spread(largest - noise)).ravel().nonzero()[0]
        if len(tying) > largest.size:
            starts = np.arange(0, values.size, values.shape[-1])[:, None] + self.starts
            tying = tying.take(tying.searchsorted(starts))
        return tying.reshape(largest.shape)

    def running_sums(self, values: np.ndarray) -> np.ndarray:
        """Cumulative sums that start afresh in each group."""
        sums = np.add.accumulate(values, axis=-1)  # if this overflows, so does what is taken off
        inherited = sums.take(self.starts - 1, axis=-1)
        inherited[..., 0] = 0
        sums -= self.spread(inherited)
        return sums
