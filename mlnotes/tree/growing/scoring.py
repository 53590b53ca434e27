"""From the sums in a split's branches to its gain, within the limits on a branch's size."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from mlnotes._base.ties import NOISE
from mlnotes.tree.growing import criteria
from mlnotes.tree.growing.crossing import terms_at_cuts
from mlnotes.tree.growing.groups import Groups
from mlnotes.tree.growing.inputs import x_log_x
from mlnotes.tree.growing.labels import Labels
from mlnotes.tree.growing.sums import Sums
from mlnotes.tree.growing.tally import Tally
from mlnotes.tree.splits import Subsets

SIZE_SLACK = 1e-7  # fractions of rows that add up to 1 may round to just under it


@dataclass(eq=False)
class Ways:
    """Scored ways to split. Way i cuts after a search's slot i, or singles that slot out."""

    tally: Tally
    searches: Groups  # of ways
    purity: np.ndarray  # the total of the branches'; -inf where the way is not allowed
    uncut: np.ndarray  # for each search, the purity without a split
    information: np.ndarray | None  # the split information, only for the gain ratio
    missing_branch: np.ndarray | None  # only if there is a side to learn
    subsets: Callable[[int, int], Subsets] | None = None  # lists them, for a search and a way
    sorted_by: np.ndarray | None = None  # the class or output that put each search in order

    def best(self) -> tuple[np.ndarray, np.ndarray]:
        """The first way with the largest gain in each search, and that gain."""
        weight = self.tally.total.weight
        best = self.searches.first_largest(self.purity, NOISE * weight)
        return best, (self.purity.take(best) - self.uncut) / weight

    @cached_property
    def gain(self) -> np.ndarray:
        spread = self.searches.spread
        return (self.purity - spread(self.uncut)) / spread(self.tally.total.weight)


class Scorer:
    """Scores ways to split a tally's searches: one for each slot, unless `ways` groups others."""

    def __init__(self, tally: Tally, labels: Labels, ways: Groups | None = None) -> None:
        self.tally, self.labels, self.rules = tally, labels, labels.rules
        self.ways, self.learns_side = ways or tally.searches, labels.learns_side
        self.spread, self.terms = self.ways.spread, terms_at_cuts(tally, labels)
        # C4.5 scores only the rows with a value, which scales the gain by their share.
        self.scored = tally.total if self.learns_side else tally.known

    def two_branches(self, left: Sums, is_way: np.ndarray | np.bool_ = np.True_) -> Ways:
        """Score the splits that put these sums in one branch, and the rest in the other."""
        right = self.scored.map(self.spread) - left  # with the missing rows, if they need a side
        purity, branch = self._purity(left, right, is_way), None
        if self.learns_side:
            missing = (self.tally.total - self.tally.known).map(self.spread)
            if_left = self._purity(left + missing, right - missing, is_way)
            branch = if_left <= purity + self.spread(NOISE * self.tally.total.weight)
            np.maximum(purity, if_left, out=purity)

        def w_log_w() -> np.ndarray:
            moved = 0 if branch is None else missing.weight * ~branch
            return x_log_x(left.weight + moved) + x_log_x(right.weight - moved)

        return self._scores(purity, w_log_w, branch)

    def _purity(self, left: Sums, right: Sums, is_way: np.ndarray | np.bool_) -> np.ndarray:
        purity = criteria.purity(left, self.labels, self.terms.get("left"))
        purity += criteria.purity(right, self.labels, self.terms.get("right"))
        barred = self._too_small(left) | self._too_small(right) | ~is_way
        purity.put(np.flatnonzero(barred), -np.inf)  # quicker than a mask that keeps changing
        return purity

    def branch_per_value(self) -> Ways:
        """Score multiway splits. The ways differ only in the value that the missing rows join."""
        searches, alone = self.tally.searches, self.tally.sums
        joined = alone + (self.scored - self.tally.known).map(self.spread)

        def over_branches(measure: Callable[[Sums], np.ndarray]) -> np.ndarray:
            each = measure(alone)
            total = self.spread(searches.totals(each))
            return total - each + measure(joined) if self.learns_side else total

        purity = over_branches(lambda sums: criteria.purity(sums, self.labels))
        # At the default of 1, a branch that only a fraction of a row reaches is no obstacle.
        by_size = self.rules.min_samples_leaf > 1
        n_too_small = over_branches(lambda sums: 1 * self._too_small(sums, by_size))
        is_repeat = (searches.places() > 0) & (joined.weight == alone.weight)
        purity[(n_too_small > 0) | is_repeat | self.spread(searches.counts == 1)] = -np.inf
        codes = self.labels.data.ranking.value(self.spread(self.tally.column), self.tally.ranks)
        branch = codes if self.learns_side else None
        return self._scores(purity, lambda: over_branches(lambda s: x_log_x(s.weight)), branch)

    def _scores(
        self, purity: np.ndarray, w_log_w: Callable[[], np.ndarray], branch: np.ndarray | None
    ) -> Ways:
        """From the branches' total purity and, if it is needed, their total of w log w."""
        weight = self.tally.total.weight
        uncut = criteria.purity(self.scored, self.labels, self.terms.get("uncut"))
        if self.rules.criterion != "gain_ratio":
            return Ways(self.tally, self.ways, purity, uncut, None, branch)
        # The entropy of the branches' weights. Rows that are shared out count as one more branch.
        others = x_log_x(weight) - x_log_x(weight - self.scored.weight)
        information = (self.spread(others) - w_log_w()) / self.spread(weight)
        information = np.broadcast_to(information, purity.shape)
        return Ways(self.tally, self.ways, purity, uncut, information, branch)

    def _too_small(self, branch: Sums, by_size: bool = True) -> np.ndarray:
        """Whether a branch is empty or breaks a limit, counting its part of the shared rows."""
        labels, rules, node = self.labels, self.rules, self.tally.node
        too_small = branch.weight == 0
        if rules.min_weight_fraction_leaf > 0:
            least = rules.min_weight_fraction_leaf * labels.level.root_weight / labels.weight
            least = least[node] * self.scored.weight * (1 - NOISE)
            too_small = too_small | (branch.weight < self.spread(least))
        if by_size and (rules.min_samples_leaf > 1 or labels.has_fractions):
            sums = self.tally.total, self.scored, branch
            rows, scored, own = (each.weight if each.size is None else each.size for each in sums)
            least = (rules.min_samples_leaf - SIZE_SLACK) / labels.size[node] * rows
            shared = (rows - scored) / np.maximum(self.scored.weight, 1)
            too_small = too_small | (own + branch.weight * self.spread(shared) < self.spread(least))
        return too_small
