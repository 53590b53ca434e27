"""The questions that some nodes ask, and the branch that each answer leads to."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from mlnotes._base.table import UNSEEN
from mlnotes._text.rounding import shortest_between

EVERY_BRANCH = -1  # a missing value is shared out, by C4.5's rule
NO_BRANCH = -2  # a category that the node never saw stops there

# The arrays that describe a split, and what they hold where there is none.
AT_A_LEAF: dict[str, Any] = {
    "feature": -1,
    "gain": 0.0,
    "below": np.nan,
    "above": np.nan,
    "subsets": None,
    "missing_branch": EVERY_BRANCH,
}

Subsets = tuple[tuple[int, ...], tuple[int, ...]]  # the category codes of branches 0 and 1


def midpoint(below: np.ndarray, above: np.ndarray) -> np.ndarray:
    """The threshold between two values. No float lies between neighbours, so the lower serves."""
    middle = below / 2 + above / 2
    return np.where((middle < above) | (above == np.inf), middle, below)


def address(nodes: np.ndarray, codes: np.ndarray) -> np.ndarray:
    """One number for a node and a code, so that a binary search can find the pair."""
    return nodes.astype(np.int64) * 2**32 + codes


@dataclass(frozen=True, eq=False, repr=False)
class Splits:
    """One entry per node in each array. A split is of one of four kinds:

    | Kind | Branches | Described by |
    |---|---|---|
    | A threshold | 0 for `<=`, 1 for `>` | `threshold` |
    | One category against the rest | 0 for `=`, 1 for `!=` | `category` |
    | Two subsets of the categories | 0 and 1 | `subsets` |
    | Multiway | each category's code | the children's `branch` |

    With `missing="side"`, branch 1 may hold the missing values alone. The threshold is then
    infinite, or the second subset empty.
    """

    feature: np.ndarray
    gain: np.ndarray
    below: np.ndarray  # the training value just under the threshold, or the category singled out
    above: np.ndarray  # the training value just over the threshold
    subsets: np.ndarray  # of objects: `Subsets`, or None for the other kinds
    missing_branch: np.ndarray  # the branch that a missing value takes, or EVERY_BRANCH
    # Not per node:
    is_categorical: np.ndarray  # per column
    multiway: bool

    @cached_property
    def splits_categories(self) -> np.ndarray:
        return (self.feature >= 0) & self.is_categorical[self.feature]

    @cached_property
    def threshold(self) -> np.ndarray:
        """NaN unless the node splits a numeric column."""
        return np.where(self.splits_categories, np.nan, midpoint(self.below, self.above))

    @cached_property
    def category(self) -> np.ndarray:
        """The code of the value that is set against the rest, or -1."""
        singles_out = self.splits_categories & (not self.multiway) & ~self.subsets.astype(bool)
        return np.where(singles_out, self.below, -1).astype(np.intp)

    @property
    def names_missing(self) -> bool:
        """Whether a printed branch says that missing values take it."""
        return True

    def threshold_tests(self, node: int) -> tuple[tuple[str, str], str]:
        """The operators of branches 0 and 1, and the threshold as it is printed."""
        text = shortest_between(self.threshold[node], self.below[node], self.above[node])
        return ("<=", ">"), text

    def branch_taken(self, nodes: np.ndarray, values: np.ndarray) -> np.ndarray:
        """The branch for each value at its node, or EVERY_BRANCH, or NO_BRANCH."""
        branch = (values > self.threshold.take(nodes)).astype(np.intp)
        is_missing = np.isnan(values)
        if self.splits_categories.any():
            asked = np.flatnonzero(self.splits_categories[nodes] & ~is_missing)
            branch[asked] = self._branch_of_category(nodes[asked], values[asked].astype(np.intp))
        branch[is_missing] = self.missing_branch[nodes[is_missing]]
        return branch

    def _branch_of_category(self, nodes: np.ndarray, codes: np.ndarray) -> np.ndarray:
        if self.multiway:
            return np.where(codes == UNSEEN, NO_BRANCH, codes)
        if not len(self._members):
            return np.where(codes == UNSEEN, NO_BRANCH, codes != self.category[nodes])
        wanted = address(nodes, codes)
        found = self._members.take(self._members.searchsorted(2 * wanted), mode="clip")
        return np.where(found // 2 == wanted, found % 2, NO_BRANCH)

    @cached_property
    def _members(self) -> np.ndarray:
        """Every subset's members as sorted addresses, each with its branch as one more bit."""
        members = [
            2 * (node * 2**32 + code) + branch
            for node, subsets in enumerate(self.subsets.tolist())
            for branch, subset in enumerate(subsets or ())
            for code in subset
        ]
        return np.sort(np.array(members, dtype=np.int64))

    def of_nodes(self, nodes: np.ndarray) -> "Splits":
        """Only the splits of these nodes."""
        arrays = {name: getattr(self, name)[nodes] for name in AT_A_LEAF}
        return Splits(**arrays, is_categorical=self.is_categorical, multiway=self.multiway)
