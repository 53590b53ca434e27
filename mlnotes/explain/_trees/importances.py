"""The working of feature importances."""

from typing import Any

import numpy as np

from mlnotes._text.language import Phrase
from mlnotes.ensemble import AdaBoostClassifier
from mlnotes.ensemble.gradient import removed_by_column
from mlnotes.explain._document.markup import equals, frac, number, ratio, typed
from mlnotes.explain._document.working import MAX_ROWS, Board, Working
from mlnotes.explain._trees.nodes import FEATURE, NODE, Boosted, read_trees
from mlnotes.tree.base import BaseTree


def feature_importances(
    model: Any, *, max_rows: int | None = MAX_ROWS, lang: str | None = None
) -> Working:
    """Return the working of a fitted tree's or ensemble's `feature_importances_`.

    Examples:
        >>> from mlnotes.datasets import driving
        >>> from mlnotes.tree import DecisionTreeClassifier
        >>> feature_importances(DecisionTreeClassifier().fit(*driving())).value.tolist()
        [0.0, 0.0, 1.0]
    """
    board, members = Board(lang, max_rows), read_trees(model)
    value, columns = model.feature_importances_, members[0].columns_
    board.title("Feature importances", "特征重要性")
    if hasattr(model, "tree_"):
        totals = _write_splits(board, members[0])
    elif isinstance(model, Boosted):
        totals = _write_boosted(board, model)
    else:
        board.teach(
            "Add up each feature's importance in all the trees. For the working of one tree, pass "
            "`model.estimators_[0]`, and so on.",
            "把每个特征在各棵树里的重要性加起来。"
            "想看某一棵树的计算过程，可传入 `model.estimators_[0]`，依此类推。",
        )
        totals = np.sum([member.feature_importances_ for member in members], axis=0)
    if not totals.any():
        board.say(
            "No split lowers the impurity, so every importance is 0.",
            "没有哪次划分降低了不纯度，所有特征的重要性都是 0。",
        )
        return board.finish(value)
    order = np.argsort(-value, kind="stable")
    board.teach("Then divide each feature's sum by the total:", "再用各特征的合计除以总和：")
    total, sums = number(totals.sum()), list(map(number, totals[order]))
    step = board.sum(sums.__getitem__, int(np.count_nonzero(totals)))
    board.equation(board.name("Total", "总和"), step, total)
    rows = (
        [typed(columns[j].name), equals(frac(part, total), value[j])]
        for j, part in zip(order, sums, strict=True)
    )
    board.table([FEATURE, Phrase("Importance", "重要性")], rows, len(order))
    return board.finish(value)


def _write_boosted(board: Board, model: Any) -> np.ndarray:
    """How a boosted model adds up its trees. Returns the sum for each feature."""
    if isinstance(model, AdaBoostClassifier):
        board.teach(
            "Add up each feature's importance in all the trees, each times its tree's vote.",
            "把每个特征在各棵树里的重要性乘以那棵树的票数，再加起来。",
        )
        return model.estimator_weights_ @ [tree.feature_importances_ for tree in model.estimators_]
    board.teach(
        "Add up the squared error that each feature's splits remove, in all the trees.",
        "把每个特征的划分在所有树里减少的平方误差加起来。",
    )
    return np.sum([removed_by_column(tree) for tree in model.estimators_.flat], axis=0)


def _write_splits(board: Board, model: BaseTree) -> np.ndarray:
    """What each split removes. Returns the sum for each feature."""
    tree = model.tree_
    splits = np.flatnonzero(~tree.is_leaf)
    removed = tree.weight / tree.weight[0] * tree.gain
    board.teach(
        "A split removes impurity: its gain, times its node's share of the rows. That is credited "
        "to its feature.",
        "一次划分减少的不纯度，等于它的增益乘以节点的样本占比，这个减少量计入划分所用的特征。",
    )
    totals = np.bincount(tree.feature[splits], removed[splits], len(model.columns_))

    def row(node: int) -> list[str]:
        j, share = tree.feature[node], ratio(tree.weight[node], tree.weight[0])
        step = rf"{share} \times {number(tree.gain[node])}"
        alike = splits[tree.feature[splits] == j]
        summed = " + ".join(map(number, removed[alike])) if node == alike[0] else ""
        claim = summed and f"{summed} = {number(totals[j])}"
        return [str(node), typed(model.columns_[j].name), equals(step, removed[node]), claim]

    if len(splits):
        rows = map(row, splits.tolist())
        board.table([NODE, FEATURE, Phrase("Share × gain", "占比 × 增益")], rows, len(splits))
    return totals
