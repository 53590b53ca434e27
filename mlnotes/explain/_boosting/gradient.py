"""The working of one round of gradient boosting."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from mlnotes._base.fitting import read_classes, read_targets
from mlnotes._base.vectors import as_weights
from mlnotes.ensemble import GradientBoostingClassifier, GradientBoostingRegressor
from mlnotes.ensemble.gradient_classifier import probabilities
from mlnotes.ensemble.replay import check_fitted_as, check_same_rows
from mlnotes.explain._document.averages import terms, write_mean
from mlnotes.explain._document.markup import count, denoised, frac, given, number, operand, quoted
from mlnotes.explain._document.working import MAX_ROWS, Board, Working, check_position
from mlnotes.explain._trees.nodes import ROW, path_text
from mlnotes.tree import DecisionTreeRegressor
from mlnotes.tree.base import read_rows
from mlnotes.tree.walking import predicted_values, walk


@dataclass(frozen=True, eq=False)
class _Step:
    """One tree of a round, and the numbers of each training row that lead to it."""

    tree: DecisionTreeRegressor
    matrix: np.ndarray
    weights: np.ndarray  # 0 for a row that this round left out
    y: np.ndarray
    before: np.ndarray
    p: np.ndarray | None  # only in a classifier

    @property
    def residuals(self) -> np.ndarray:
        guess = self.before if self.p is None else self.p
        return denoised(self.y - guess, abs(self.y).max() or 1)


def boosting_round(
    model: Any,
    X: Any,
    y: Any,
    *,
    round: int = 1,
    sample_weight: Any = None,
    max_rows: int | None = MAX_ROWS,
    lang: str | None = None,
) -> Working:
    """Return the working of one round of a fitted gradient boosting model, on its training rows.

    Rounds are counted from 1. The value is the sum $F$ after that round, as `staged_predict` or a
    classifier's `staged_decision_function` gives it.

    Examples:
        >>> from mlnotes.ensemble import GradientBoostingRegressor
        >>> X, y = [[1], [2]], [0, 16]
        >>> model = GradientBoostingRegressor(learning_rate=0.5).fit(X, y)
        >>> boosting_round(model, X, y, round=2).value.tolist()
        [2.0, 14.0]
    """
    check_fitted_as(model, GradientBoostingRegressor, GradientBoostingClassifier)
    board, b = Board(lang, max_rows), check_position("round", round, model.n_estimators_, first=1)
    matrix, rate = read_rows(model.estimators_[0, 0], X, owner=model), model.learning_rate_
    scores = np.tile(model.start_, (len(matrix), 1))
    for trees in model.estimators_[: b + 1]:
        outputs = np.hstack([predicted_values(tree.tree_, matrix) for tree in trees])
        before, scores = scores, scores + rate * outputs
    weights = _round_weights(model.estimators_samples_[b], sample_weight, len(matrix))

    board.title("Gradient boosting, round {b}", "梯度提升第 {b} 轮", b=b + 1)
    if not weights.all():
        board.say(
            "This round's tree is grown on {drawn} of the {n} rows.",
            "这一轮的树只用了 {n} 个样本中的 {drawn} 个。",
            drawn=np.count_nonzero(weights),
            n=len(weights),
        )
    if isinstance(model, GradientBoostingRegressor):
        step = _Step(trees[0], matrix, weights, read_targets(y, matrix), before[:, 0], None)
        _write_regression(board, step, b)
        _write_update(board, step, b, rate, scores[:, 0])
        return board.finish(scores[:, 0])

    classes, codes = read_classes(y, matrix)
    check_same_rows(np.array_equal(classes, model.classes_))
    p = probabilities(before)[:, -len(trees) :]
    for column in board.first(range(len(trees))):
        k = column + (len(trees) == 1)
        is_class = (codes == k).astype(float)
        step = _Step(trees[column], matrix, weights, is_class, before[:, column], p[:, column])
        _write_classification(board, step, b, classes, k)
        _write_update(board, step, b, rate, scores[:, column])
    return board.finish(scores[:, 0] if len(trees) == 1 else scores)


def _round_weights(drawn: np.ndarray, sample_weight: Any, n_rows: int) -> np.ndarray:
    check_same_rows(drawn.max() < n_rows)
    weights = as_weights(sample_weight, n_rows)
    return np.isin(np.arange(n_rows), drawn) * (1.0 if weights is None else weights)


def _write_regression(board: Board, step: _Step, b: int) -> None:
    if b == 0:
        board.say(
            "The first guess is the mean label, $F_0 = {start}$.",
            "最初的预测是标签的均值，$F_0 = {start}$。",
            start=number(denoised(step.before[0], abs(step.y).max() or 1)),
        )
    board.teach(
        "A row's residual $e$ is its label less the prediction so far. A tree is fitted to the "
        "residuals, so each leaf holds their mean.",
        "残差 $e$ 是标签减去当前的预测。用残差训练一棵树，每个叶节点的值就是其中残差的均值。",
    )
    e, before = step.residuals, denoised(step.before, abs(step.y).max() or 1)

    def row(i: int) -> list[str]:
        claim = f"{given(step.y[i])} - {operand(before[i])} = {number(e[i])}"
        return [str(i + 1), given(step.y[i]), number(before[i]), number(e[i]), claim]

    board.table([ROW, "$y$", f"$F_{{{b}}}$", "$e$"], map(row, range(len(e))), len(e))
    for node, rows, weights in _leaves(board, step):
        found = write_mean(board, "T", e[rows], weights)
        _check_leaf(step, node, found, scale=abs(step.y).max())


def _write_classification(board: Board, step: _Step, b: int, classes: np.ndarray, k: int) -> None:
    assert step.p is not None
    label, n_classes, e, p = quoted(classes[k]), len(classes), step.residuals, step.p
    before = denoised(step.before, 1)
    if n_classes > 2:
        board.title("The tree for {label}", "类别{label}的树", label=label)
    board.say("Here $y$ is 1 for {label}, else 0.", "{label}记为 $y = 1$，否则为 0。", label=label)
    if n_classes == 2:
        board.teach("The sum $F$ so far gives a probability:", "由当前的总分 $F$ 求出概率：")
        board.define("p", frac(1, "1 + e^{-F}"))
    else:
        board.teach(
            "A class's probability $p$ is its $e^F$, over the total for all the classes.",
            "一个类别的概率 $p$，等于它的 $e^F$ 除以所有类别的 $e^F$ 之和。",
        )
    rows = (
        [str(i + 1), count(step.y[i]), number(before[i]), number(p[i]), number(e[i])]
        for i in range(len(e))
    )
    board.table([ROW, "$y$", f"$F_{{{b}}}$", "$p$", "$y - p$"], rows, len(e))
    board.teach(
        "A tree is fitted to the residuals $y - p$. Each leaf then gets the value",
        "用残差 $y - p$ 训练一棵树，再把每个叶节点的值改为",
    )
    damping = "" if n_classes == 2 else rf"{frac(n_classes - 1, n_classes)} \times "
    board.define("T", damping + frac(r"\sum (y - p)", r"\sum p (1 - p)"))
    for node, members, weights in _leaves(board, step):
        columns = e[members], (p * (1 - p))[members]
        top, bottom = (float((c if weights is None else weights * c).sum()) for c in columns)
        if bottom < 1e-150:
            board.say("Every $p$ is 0 or 1, so the value is 0.", "$p$ 都是 0 或 1，值记为 0。")
            continue
        top = float(denoised(top, 1))
        names = r"\sum (y - p)", r"\sum p (1 - p)"
        for name, column, total in zip(names, columns, (top, bottom), strict=True):
            board.equation(
                name, board.sum(terms(column, weights, operand), len(column)), number(total)
            )
        found = top / bottom * (1 if n_classes == 2 else 1 - 1 / n_classes)
        board.equation("T", damping + frac(number(top), number(bottom)), number(found))
        _check_leaf(step, node, found, scale=1 + 1e-5 / bottom)


def _leaves(board: Board, step: _Step) -> Any:
    """Introduce each leaf, and yield its number, its rows, and their weights unless all are 1."""
    tree = step.tree.tree_
    rows, nodes, fractions, _ = map(np.concatenate, zip(*walk(tree, step.matrix), strict=True))
    weights = step.weights[rows] * fractions
    if (fractions[weights > 0] < 1).any():
        board.say(
            "A row with a missing value is shared among leaves, and gets a blend of them.",
            "带缺失值的样本按比例分到几个叶节点，得到的是它们的加权平均。",
        )
    for node in board.first(np.flatnonzero(tree.is_leaf).tolist()):
        here = np.flatnonzero((nodes == node) & (weights > 0))
        check_same_rows(len(here) > 0)
        here = here[rows[here].argsort()]
        path = path_text(board, step.tree, node)
        board.say("The leaf for {path}:", "满足 {path} 的叶节点：", path=path)
        yield node, rows[here], None if (weights[here] == 1).all() else weights[here]


def _check_leaf(step: _Step, node: int, found: float, scale: float) -> None:
    check_same_rows(np.isclose(found, step.tree.tree_.value[node, 0], atol=1e-9 * scale))


def _write_update(board: Board, step: _Step, b: int, rate: float, after: np.ndarray) -> None:
    board.teach(
        "Add the tree's value $T$, times the learning rate, to the sum so far:",
        "把树的输出 $T$ 乘以学习率，加到原来的结果上：",
    )
    old, new = f"F_{{{b}}}", f"F_{{{b + 1}}}"
    board.equation(new, rf"{old} + {given(rate)} \times T")
    scale = max(abs(step.y).max(), abs(after).max()) or 1
    outputs = denoised(predicted_values(step.tree.tree_, step.matrix)[:, 0], scale)
    before, after = denoised(step.before, scale), denoised(after, scale)

    def row(i: int) -> list[str]:
        cells = [number(before[i]), number(outputs[i]), number(after[i])]
        claim = rf"{cells[0]} + {given(rate)} \times {operand(outputs[i])} = {cells[2]}"
        return [str(i + 1), *cells, claim]

    board.table([ROW, f"${old}$", "$T$", f"${new}$"], map(row, range(len(after))), len(after))
