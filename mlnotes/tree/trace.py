"""What the grower saw at each node of a fitted tree, found by running its own steps again."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from mlnotes._base.checks import check_option
from mlnotes._base.ties import NOISE
from mlnotes._text.language import value_error
from mlnotes.tree.base import BaseTree, check_fitted_tree
from mlnotes.tree.classifier import DecisionTreeClassifier
from mlnotes.tree.float32 import Float32Tree
from mlnotes.tree.growing.candidates import values_in, ways_by_kind
from mlnotes.tree.growing.choosing import (
    CandidateTable,
    choose_splits,
    column_queue,
    column_scores,
)
from mlnotes.tree.growing.descending import descend
from mlnotes.tree.growing.grow import is_worth_it, may_split
from mlnotes.tree.growing.labels import Labels, labels_at
from mlnotes.tree.growing.level import Level
from mlnotes.tree.growing.scoring import Ways
from mlnotes.tree.growing.tallying import tally_columns
from mlnotes.tree.regressor import DecisionTreeRegressor
from mlnotes.tree.splits import EVERY_BRANCH, NO_BRANCH, Splits, Subsets


@dataclass(frozen=True, eq=False)
class Candidate:
    """One column's ways to split a node. A multiway split has one, unless missing rows join it."""

    feature: int
    splits: Splits  # one for each way, but without its subsets: see `split`
    subsets: Callable[[int], Subsets] | None  # lists those of one way
    sorted_by: int | None  # the code of the class, or the output, that put the categories in order
    best_ways: list[int]  # those of the largest gain; the first is the column's candidate
    split_information: float | None  # of that way, if the criterion is the gain ratio
    drawn: bool  # False if `max_features` left the column out
    score: float | None  # the gain or gain ratio; None if not drawn, or below average gain
    is_top: bool  # the best score, alone or in a tie; the first such column wins

    @property
    def gains(self) -> np.ndarray:
        return self.splits.gain

    @property
    def gain(self) -> float:
        return float(self.gains[self.best_ways[0]])

    @property
    def thresholds(self) -> np.ndarray:
        return self.splits.threshold

    def split(self, way: int) -> Splits:
        """One of the ways, as the split of a node 0."""
        split = self.splits.of_nodes(np.array([way]))
        split.subsets[0] = self.subsets and self.subsets(way)
        return split

    def threshold_text(self, way: int) -> str:
        return self.splits.threshold_tests(way)[1]


class Trace:
    """Replays a fitted tree on its training data, only as far as the nodes asked about.

    `data` holds the encoded `matrix`, the `targets`, the `weights` and the `schema`.

    >>> from mlnotes.tree import DecisionTreeClassifier
    >>> X, y = [[1, "a"], [2, "a"], [3, "b"]], [0, 0, 1]
    >>> trace = Trace(DecisionTreeClassifier().fit(X, y), X, y)
    >>> [(round(candidate.gain, 4), candidate.is_top) for candidate in trace.candidates(0)]
    [(0.9183, True), (0.9183, True)]
    >>> trace.why_leaf(1)
    'pure'
    """

    def __init__(self, model: BaseTree, X: Any, y: Any, sample_weight: Any = None) -> None:
        check_fitted_tree(model)
        if isinstance(model.tree_, Float32Tree):
            raise value_error(
                "model was grown by scikit-learn, whose choices cannot be replayed. "
                "Fit one of our trees on the same rows, and pass that.",
                "model 是 scikit-learn 生成的，无法重现它的每一步选择。"
                "请用同样的样本训练一棵 mlnotes 的树，再传入。",
            )
        self.tree = model.tree_
        self.data = model._read_training_set(X, y, sample_weight)
        self.rules = model._rules(self.data)
        self._levels = {0: Level.of_roots(self.data, [self.data.rows_in_order()], [model._seed])}
        if self.data.schema.columns != model.columns_:
            raise _other_data()
        self._check(0)

    def rows(self, node: int) -> tuple[np.ndarray, np.ndarray]:
        """The training rows at a node, in table order, and the fraction of each that is there."""
        level = self._level(node)
        order = level.rows.argsort()
        return level.rows[order], level.fractions[order]

    def candidates(self, node: int) -> list[Candidate]:
        """Every column that can split the node, in table order."""
        data, rules, level, labels = self.data, self.rules, self._level(node), self._at(node)
        queue = column_queue(data, level, rules)
        table, tallies = CandidateTable(*queue.shape), tally_columns(labels, queue)
        every_way = [ways for tally in tallies for ways in ways_by_kind(tally, labels)]
        for ways in every_way:
            table.note_best(ways, nodes=np.array([0]))
        can_split = table.gain[:, 0] > -np.inf
        table.keep_first(np.array(rules.max_features), queue, nodes=np.array([0]))
        scores = column_scores(table, rules)[:, 0].copy()
        scores[abs(scores) <= NOISE] = 0
        unit = float(np.ravel(labels.gain_unit)[0])
        ratio = rules.criterion == "gain_ratio"
        found = [
            Candidate(
                feature=j,
                **self._allowed_ways(ways, search, unit, labels),
                split_information=float(table.split_information[j, 0]) if ratio else None,
                drawn=bool(table.gain[j, 0] > -np.inf),
                score=float(scores[j] * unit) if scores[j] > -np.inf else None,
                is_top=bool(scores[j] >= scores.max() - NOISE),
            )
            for ways in every_way
            for search, j in enumerate(ways.tally.column.tolist())
            if can_split[j]
        ]
        return sorted(found, key=lambda candidate: candidate.feature)

    def _allowed_ways(self, ways: Ways, search: int, unit: float, labels: Labels) -> dict[str, Any]:
        """The part of a `Candidate` that lists its ways."""
        tally, subsets = ways.tally, ways.subsets
        own = slice(ways.searches.starts[search], ways.searches.stops[search])
        allowed = np.flatnonzero(ways.gain[own] > -np.inf)
        gains, missing_branch = ways.gain[own][allowed], np.full(len(allowed), EVERY_BRANCH)
        if ways.missing_branch is not None and (tally.total - tally.known).weight[search]:
            missing_branch[:] = ways.missing_branch[own][allowed]
        sorted_by = None if ways.sorted_by is None else int(ways.sorted_by[search])
        if sorted_by is not None and self.data.classes is not None:
            sorted_by = int(np.unique(self.data.targets[labels.level.rows])[sorted_by])
        values = np.append(values_in(tally, search, labels), np.inf)
        splits = Splits(
            feature=np.full(len(allowed), tally.column[search]),
            gain=np.where(gains > NOISE, gains * unit, 0),
            below=values.take(allowed, mode="clip"),
            above=values.take(allowed + 1, mode="clip"),
            subsets=np.full(len(allowed), None),
            missing_branch=missing_branch,
            is_categorical=self.data.is_categorical,
            multiway=self.rules.multiway,
        )
        return {
            "splits": splits,
            "subsets": (lambda way: subsets(search, allowed.item(way))) if subsets else None,
            "sorted_by": sorted_by,
            "best_ways": np.flatnonzero(gains >= gains.max() - NOISE).tolist(),
        }

    def why_leaf(self, node: int) -> str:
        """Why a leaf has no split: "pure", "identical_rows", "pruned", or a parameter's name."""
        level, labels, rules = self._level(node), self._at(node), self.rules
        if labels.summarise().is_pure[0]:
            return "pure"
        if level.depth >= rules.max_depth:
            return "max_depth"
        if not may_split(level.depth, self.tree.size[node], rules):
            return "min_samples_split"
        gain = choose_splits(self.data, level, rules).gain[0]
        if gain == -np.inf:
            return self._why_no_candidate(level)
        share = self.tree.weight[node] / self.tree.weight[0]
        return "pruned" if is_worth_it(gain, share, rules) else "min_impurity_decrease"

    def _why_no_candidate(self, level: Level) -> str:
        cells = self.data.matrix[level.rows]
        differs = np.fmax.reduce(cells) > np.fmin.reduce(cells)
        if self.rules.missing == "side":  # then it also tells rows apart that some lack a value
            is_partial = np.ptp(np.isnan(cells).astype(int), axis=0) > 0
            differs |= is_partial & ~(self.data.is_categorical & self.rules.multiway)
        if not differs.any():
            return "identical_rows"
        any_weight = replace(self.rules, min_weight_fraction_leaf=0)
        splits = choose_splits(self.data, level, any_weight)
        return "min_weight_fraction_leaf" if splits.gain[0] > -np.inf else "min_samples_leaf"

    def _at(self, node: int) -> Labels:
        return labels_at(self.data, self._level(node), self.rules)

    def _level(self, node: int) -> Level:
        """The level that holds just this node."""
        if node not in self._levels:
            path = self.tree.path(node)
            for parent, child in zip(path, path[1:], strict=False):
                if child not in self._levels:
                    self._levels[child] = self._child_level(parent, child)
                    self._check(child)
        return self._levels[node]

    def _child_level(self, parent: int, child: int) -> Level:
        tree, level = self.tree, self._levels[parent]
        split = tree.of_nodes(np.array([parent]))
        values = self.data.matrix[level.rows, tree.feature[parent]]
        if np.isnan(values).all() or NO_BRANCH in split.branch_taken(level.nodes.numbers, values):
            raise _other_data()
        children, _ = descend(self.data, level, split)
        if len(children.nodes) != tree.n_children[parent]:
            raise _other_data()
        return children.keep(np.array(tree.children(parent)) == child)

    def _check(self, node: int) -> None:
        found, tree = self._at(node).summarise(), self.tree
        seen = np.concatenate([found.weight, found.impurity, found.value[0]])
        stored = np.concatenate([[tree.weight[node], tree.impurity[node]], tree.value[node]])
        if seen.shape != stored.shape or not np.allclose(seen, stored):
            raise _other_data()


def stump(criterion: str, categorical_split: str = "multiway") -> BaseTree:
    """An unfitted tree of one split, of the kind that the criterion calls for."""
    check_option("criterion", criterion, (*DecisionTreeClassifier._criteria, "squared_error"))
    kind = DecisionTreeRegressor if criterion == "squared_error" else DecisionTreeClassifier
    return kind(criterion=criterion, categorical_split=categorical_split, max_depth=1)


def _other_data() -> ValueError:
    return value_error(
        "X, y and sample_weight are not what this tree was fitted on. Pass its training data.",
        "X、y 和 sample_weight 不是训练这棵树时用的数据。请传入它的训练数据。",
    )
