"""Each node's rows laid out by value, as sums. Every kind of split is scored from these alone."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from mlnotes.tree.growing.groups import Groups
from mlnotes.tree.growing.sums import Sums


@dataclass(frozen=True, eq=False)
class Tally:
    """Sums in slots, lowest value first, for some searches. A search is one column at one node.

    At first there is a line of slots for each of several columns, and a value may fill several
    slots or none. `by_value` leaves a single line, with just one slot for each value.
    """

    searches: Groups  # of slots
    # One for each slot:
    sums: Sums
    ranks: np.ndarray
    ends_value: np.ndarray  # whether the slot is the last of a value that the node holds
    classes: np.ndarray | None  # if given, a slot is one row, and the sums have no amounts
    # One for each search:
    column: np.ndarray
    node: np.ndarray
    known: Sums  # of the rows with a value
    total: Sums  # of all the node's rows
    is_counted: bool = False  # then no value fills several slots
    is_known: np.ndarray | bool = True  # False for the missing rows' slots, which end each search

    @cached_property
    def n_values(self) -> np.ndarray:
        return self.searches.totals(self.ends_value)

    @cached_property
    def varies(self) -> np.ndarray:
        """Whether each search has anything to tell apart. Being missing counts as a value."""
        return self.n_values + (self.known.weight < self.total.weight) > 1

    def by_value(self, wanted: np.ndarray) -> "Tally":
        """Only the wanted searches, laid end to end, with each value's slots added up."""
        ends, stays = np.flatnonzero(self.ends_value), wanted.repeat(self.n_values.ravel())
        kept, (lines, nodes) = ends.compress(stays), wanted.nonzero()

        def of_values(array: np.ndarray) -> np.ndarray:
            if self.is_counted:
                return array.reshape(*array.shape[:-2], -1).take(kept, axis=-1)
            array = np.broadcast_to(array * self.is_known, array.shape[:-2] + self.ranks.shape)
            values = Groups(np.diff(ends, prepend=-1))
            return values.totals(array.reshape(*array.shape[:-2], -1)).compress(stays, axis=-1)

        def of_searches(array: np.ndarray) -> np.ndarray:
            cells = lines % array.shape[-2] * array.shape[-1] + nodes  # one line may serve them all
            return array.reshape(*array.shape[:-2], -1).take(cells, axis=-1)

        total = self.total.map(of_searches)
        return Tally(
            Groups(self.n_values[lines, nodes]),
            self.sums.map(of_values),
            self.ranks.take(kept),
            np.ones(len(kept), dtype=bool),
            None,
            self.column[lines, nodes],
            nodes,
            total if self.known is self.total else self.known.map(of_searches),
            total,
        )

    def without_missing(self, n_known: np.ndarray) -> "Tally":
        """Set the missing values aside, given how many others each column has."""
        is_known = self.ranks < self.searches.spread(n_known[self.column])
        known = self.sums.map(lambda array: self.searches.totals(array * is_known))
        return replace(self, ends_value=self.ends_value & is_known, known=known, is_known=is_known)
