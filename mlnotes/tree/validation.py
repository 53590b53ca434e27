"""Splits on trial before a validation set: what pre-pruning and reduced-error pruning share."""

import copy
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

import numpy as np

from mlnotes._base.checks import check_option, check_same_length
from mlnotes._base.ties import NOISE, first_largest
from mlnotes._base.vectors import as_labels, as_outputs
from mlnotes._text.language import value_error
from mlnotes.tree.base import BaseTree, check_fitted_tree, read_rows
from mlnotes.tree.growing.groups import Groups
from mlnotes.tree.walking import walk

Model = TypeVar("Model", bound=BaseTree)


@dataclass(frozen=True)
class Decision:
    """One split on trial. An error is a count of mistakes, or a sum of squared errors."""

    node: int
    n_rows: int  # validation rows that reach the node, whole or in part
    error_as_subtree: float
    error_as_leaf: float
    is_tie: bool
    pruned: bool


class ValidationSet:
    """Rows that a fitted tree has not seen, and the nodes that they reach."""

    def __init__(self, model: BaseTree, X: Any, y: Any, on_tie: str) -> None:
        check_fitted_tree(model)
        check_option("on_tie", on_tie, ("keep", "prune"))
        self.on_tie, self.matrix = on_tie, read_rows(model, X)
        self.classes = classes = getattr(model, "classes_", None)
        self.y = as_outputs(y, model.n_outputs_) if classes is None else _read_labels(classes, y)
        check_same_length(X=self.matrix, y=self.y)
        visits = zip(*walk(model.tree_, self.matrix), strict=True)
        rows, nodes, fractions, _ = map(np.concatenate, visits)
        order = np.lexsort([rows, nodes])
        by_node = np.split(order, Groups.of_runs(nodes[order]).starts[1:])
        self._arrivals = {int(nodes[at[0]]): (rows[at], fractions[at]) for at in by_node}

    def at(self, node: int) -> tuple[np.ndarray, np.ndarray]:
        """The rows that reach a node, in ascending order, and the fraction of each that does."""
        return self._arrivals.get(node, (np.empty(0, dtype=np.intp), np.empty(0)))

    def error(self, rows: np.ndarray, predicted: np.ndarray) -> float:
        """The mistakes that these class shares make, or the squared error of these targets."""
        if self.classes is None:
            return float(((self.y[rows] - predicted) ** 2).sum())
        return float((self.y[rows] != self.classes[first_largest(predicted)]).sum())

    def decide(self, node: int, *, with_split: np.ndarray, with_leaf: np.ndarray) -> Decision:
        """Choose between two sets of predictions for the rows that reach a node."""
        rows, _ = self.at(node)
        split_error, leaf_error = self.error(rows, with_split), self.error(rows, with_leaf)
        is_tie = abs(leaf_error - split_error) <= NOISE * max(leaf_error, split_error)
        pruned = self.on_tie == "prune" if is_tie else leaf_error < split_error
        return Decision(node, len(rows), split_error, leaf_error, is_tie, pruned)


def pruned_copy(model: Model, decisions: Sequence[Any]) -> Model:
    """The model without the split at each decision's `node`, if that was `pruned`."""
    keeps_split = np.ones(model.tree_.node_count, dtype=bool)
    keeps_split[[decision.node for decision in decisions if decision.pruned]] = False
    pruned = copy.copy(model)
    pruned.tree_ = model.tree_.cut(keeps_split)
    return pruned


def _read_labels(classes: np.ndarray, y: Any) -> np.ndarray:
    labels = as_labels(y, "y")
    if not set(labels.tolist()) & set(classes.tolist()):
        raise value_error(
            "y has none of the classes {classes}. Label it as in fit.",
            "y 中没有 {classes} 里的任何一个类别。请使用与 fit 时相同的标签。",
            classes=classes.tolist(),
        )
    return labels
