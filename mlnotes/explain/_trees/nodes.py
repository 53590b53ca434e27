"""Words for a fitted tree's nodes: how one is reached, and what it answers."""

from typing import Any

import numpy as np

from mlnotes._base.ties import NOISE
from mlnotes._text.language import Phrase
from mlnotes.ensemble import AdaBoostClassifier, RandomForestClassifier, RandomForestRegressor
from mlnotes.ensemble.gradient import GradientBoosting
from mlnotes.explain._document.markup import denoised, number, quoted, typed
from mlnotes.explain._document.working import Board
from mlnotes.tree.base import BaseTree, as_predictions
from mlnotes.tree.conditions import condition
from mlnotes.tree.converting import as_our_tree

Boosted = AdaBoostClassifier | GradientBoosting
NODE, FEATURE = Phrase("Node", "节点"), Phrase("Feature", "特征")
ROW, ROWS = Phrase("Row", "样本"), Phrase("Rows", "样本数")


def is_classifier(model: Any) -> bool:
    return hasattr(model, "classes_")


def read_trees(model: Any) -> list[BaseTree]:
    """A fitted tree on its own, ours or scikit-learn's, or the trees of a fitted ensemble."""
    if isinstance(model, RandomForestClassifier | RandomForestRegressor | Boosted):
        model._check_fitted()
        return list(np.array(model.estimators_, dtype=object).flat)
    return [as_our_tree(model)]


def branch_text(board: Board, model: BaseTree, node: int) -> str:
    """The condition on the branch into a node."""
    asked = condition(model.tree_, model.columns_, node)
    return f"{typed(asked.name)} {asked.test(board.lang, signs=True, quote=typed)}"


def path_text(board: Board, model: BaseTree, node: int) -> str:
    """The conditions from the root to a node, or the last few of very many."""
    path = model.tree_.path(node)[1:]
    steps = ["…"] * (len(path) > 6) + [branch_text(board, model, step) for step in path[-6:]]
    return board.words(", ", "，").join(steps) or board.words("the root", "根节点")


def title_node(board: Board, model: BaseTree, node: int) -> None:
    path = path_text(board, model, node)
    board.title("Node {node} ({path})", "节点 {node}（{path}）", node=node, path=path)


def answer_text(model: BaseTree, value: np.ndarray, *, in_sentence: bool = False) -> str:
    """The prediction for class shares or target means."""
    if is_classifier(model):
        return (quoted if in_sentence else typed)(as_predictions(model, value[None])[0])
    text = ", ".join(map(number, denoised(value, model.tree_.impurity[0] ** 0.5)))
    return text if len(value) == 1 else f"({text})"


def say_class_tie(
    board: Board, model: BaseTree, value: np.ndarray, node: int | None = None
) -> None:
    """Name the classes that tie for the largest share, if any do."""
    tied = np.flatnonzero(value >= value.max() - NOISE)
    if is_classifier(model) and len(tied) > 1:
        where = "" if node is None else board.words(" at node {n}", "在节点 {n}，", n=node)
        board.say(
            "The classes {labels} tie{where}, and the first in sorted order is taken.",
            "{where}{labels}并列，取排序在前的类别。",
            where=where,
            labels=board.list([quoted(label) for label in model.classes_[tied]]),
        )
