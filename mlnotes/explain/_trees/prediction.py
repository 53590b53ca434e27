"""The working of one prediction, by a tree or an ensemble."""

from typing import Any

import numpy as np

from mlnotes._base.layouts import row_as_table, take_apart
from mlnotes._base.table import UNSEEN
from mlnotes._text.language import Phrase, value_error
from mlnotes.explain._boosting.prediction import write_boosted
from mlnotes.explain._document.averages import write_mean
from mlnotes.explain._document.markup import (
    count,
    denoised,
    exact,
    in_full,
    number,
    operand,
    quoted,
    ratio,
    typed,
)
from mlnotes.explain._document.working import MAX_ROWS, Board, Working, check_position
from mlnotes.explain._trees.nodes import (
    NODE,
    ROWS,
    Boosted,
    answer_text,
    branch_text,
    is_classifier,
    read_trees,
    say_class_tie,
)
from mlnotes.tree.base import BaseTree, read_rows
from mlnotes.tree.conditions import condition
from mlnotes.tree.splits import EVERY_BRANCH
from mlnotes.tree.walking import predicted_values, walk


def prediction(
    model: Any,
    X: Any,
    *,
    row: int | None = None,
    max_rows: int | None = MAX_ROWS,
    lang: str | None = None,
) -> Working:
    """Return the working of one prediction: its path down a tree, or an ensemble's answers.

    Args:
        model: A fitted tree, forest or boosted model, or a scikit-learn tree.
        X: One row, as a list or a dict of its values. Or a table, as for `predict`.
        row: The position of the row, if the table has several.
        max_rows: The most steps or trees to show, or `None` for all.
        lang: `"en"` or `"zh"`.

    Returns:
        A working whose value is what `predict` gives for that row.

    Examples:
        >>> from mlnotes.tree import DecisionTreeClassifier
        >>> model = DecisionTreeClassifier().fit({"wind": [2, 3, 8]}, ["stay", "stay", "surf"])
        >>> prediction(model, {"wind": 7}).value
        'surf'
    """
    board, members = Board(lang, max_rows), read_trees(model)
    model = members[0] if hasattr(model, "tree_") else model  # converted, if it was scikit-learn's
    X = row_as_table(X, [column.name for column in members[0].columns_])
    answers = model.predict(X)
    row = _read_row(row, len(answers))
    encoded = read_rows(members[0], X)[[row]]
    values = np.array([predicted_values(member.tree_, encoded)[0] for member in members])
    if isinstance(model, Boosted):
        write_boosted(board, model, values)
        answer = (quoted if is_classifier(model) else number)(answers[row])
    else:
        if isinstance(model, BaseTree):
            _write_path(board, model, encoded, [cells[row] for cells in take_apart(X).cells])
        else:
            _write_vote(board, members, values)
        blend = values.mean(axis=0)
        say_class_tie(board, members[0], blend)
        answer = answer_text(members[0], blend, in_sentence=True)
    board.say("The prediction is {answer}.", "最终的预测：{answer}。", answer=answer)
    return board.finish(answers[row].item() if answers.ndim == 1 else answers[row])


def _read_row(row: int | None, n_rows: int) -> int:
    if row is None and n_rows > 1:
        raise value_error(
            f"X has {n_rows} rows. Say which to explain, as in row=0, or pass just one.",
            f"X 有 {n_rows} 行。请用 row=0 这样的写法指定一行，或者只传入一行。",
        )
    return check_position("row", 0 if row is None else row, n_rows)


def _write_path(board: Board, model: BaseTree, encoded: np.ndarray, cells: list[Any]) -> None:
    tree, levels = model.tree_, list(walk(model.tree_, encoded))
    _, nodes, fractions, stops = map(np.concatenate, zip(*levels, strict=True))
    order = np.argsort(nodes)
    nodes, fractions, stops = nodes[order], fractions[order], stops[order]
    questions = nodes[~tree.is_leaf[nodes]].tolist()
    board.title("The path of one prediction", "一次预测的路径")
    board.say("Start at the root, node 0.", "从根节点（节点 0）出发。")
    for node in board.first(questions):
        j = tree.feature[node]
        _say_step(board, model, node, nodes[tree.parent[nodes] == node], encoded[0, j], cells[j])
    _write_ends(board, model, nodes[stops], fractions[stops])


def _say_step(
    board: Board, model: BaseTree, node: int, reached: np.ndarray, code: float, cell: Any
) -> None:
    tree = model.tree_
    column = model.columns_[tree.feature[node]]
    board.subtitle("Node {node}", "节点 {node}", node=node)
    if np.isnan(code) and tree.missing_branch[node] != EVERY_BRANCH:
        board.say(
            "{name} is missing. In training, this node chose one branch for missing values: "
            "{branch}, to node {child}.",
            "{name}缺失。训练时这个节点已为缺失值选好分支：走“{branch}”这一支，到节点 {child}。",
            name=quoted(column.name),
            branch=branch_text(board, model, reached[0]),
            child=reached[0],
        )
        return
    if np.isnan(code):
        shares = [
            board.words(
                "${share}$ to node {child} ({branch})",
                "${share}$ 进入节点 {child}（{branch}）",
                share=ratio(tree.weight[child], tree.weight[node]),
                child=child,
                branch=branch_text(board, model, child),
            )
            for child in reached
        ]
        board.say(
            "{name} is missing, so the row takes every branch, shared out as the training rows "
            "were: {shares}.",
            "{name}缺失，样本同时进入每个分支，按训练样本的去向分配：{shares}。",
            name=quoted(column.name),
            shares=board.list(shares),
        )
        return
    value = in_full(code) if column.categories is None else quoted(cell)
    board.say(
        "{name} is {value}.", "{name}的取值：{value}。", name=quoted(column.name), value=value
    )
    if len(reached):
        board.say(
            "Take the branch {branch}, to node {child}.",
            "走“{branch}”这一支，到节点 {child}。",
            branch=branch_text(board, model, reached[0]),
            child=reached[0],
        )
        if np.isfinite(tree.threshold[node]):
            _say_close_call(board, model, int(reached[0]), code)
    else:
        board.say(
            "{who} never saw that value, so the row stops here.",
            "{who}没有这个取值，所以直接用本节点的预测。",
            who=board.words("Training", "训练集里")
            if code == UNSEEN
            else board.words("This node", "这个节点的训练样本里"),
        )


def _say_close_call(board: Board, model: BaseTree, child: int, value: float) -> None:
    """A new value can fall between the threshold as printed and the exact one."""
    threshold = model.tree_.threshold[model.tree_.parent[child]]
    printed = float(condition(model.tree_, model.columns_, child).value)
    if (value > printed) != (value > threshold):
        board.say("The exact threshold is {t}.", "阈值的准确值是 {t}。", t=in_full(threshold))


def _write_ends(board: Board, model: BaseTree, ends: np.ndarray, fractions: np.ndarray) -> None:
    tree = model.tree_
    board.subtitle("The answer", "得出答案")
    if is_classifier(model):
        board.say(
            "Each class's share of the training rows where it ends:",
            "最后到达的节点里，各类训练样本的占比如下：",
        )
    else:
        is_median = getattr(model, "criterion", "") == "absolute_error"  # from scikit-learn
        board.say(
            "The {average} label of the training rows where it ends:",
            "最后到达的节点里，训练样本标签的{average}如下：",
            average=board.words("median", "中位数") if is_median else board.words("mean", "均值"),
        )
    columns: dict[Phrase, Any] = {NODE: map(str, ends), ROWS: map(count, tree.weight[ends])}
    if len(ends) > 1:
        columns[Phrase("Fraction", "份额")] = (f"${exact(part)}$" for part in fractions)
    for name, values in _write_outputs(board, model, columns, tree.value[ends]) * (len(ends) > 1):
        board.say("Weighted by the fractions, for “{name}”:", "按份额对“{name}”加权：", name=name)
        parts = [rf"{exact(f)} \times {operand(v)}" for f, v in zip(fractions, values, strict=True)]
        blend = number(denoised(fractions @ values, abs(values).max()))
        board.equation(_symbol(board, model), board.sum(parts.__getitem__, len(parts)), blend)


def _write_vote(board: Board, members: list[BaseTree], values: np.ndarray) -> None:
    board.title("The forest's vote", "森林的投票")
    if is_classifier(members[0]):
        board.teach(
            "Each tree gives a probability for each class. The highest mean probability wins.",
            "每棵树给出各类的概率，取平均之后，概率最高的类别胜出。",
        )
    else:
        board.teach(
            "The forest takes the mean of its trees' predictions.",
            "森林的预测是各棵树预测值的平均。",
        )
    trees = {Phrase("Tree", "树"): map(str, range(len(members)))}
    for name, column in _write_outputs(board, members[0], trees, values):
        board.say("The mean for “{name}”:", "对“{name}”取平均：", name=name)
        write_mean(board, _symbol(board, members[0]), column)
    board.teach(
        "⟦For the path down one tree, pass `model.estimators_[0]`, and so on.⟧",
        "⟦想看某一棵树里的路径，可传入 `model.estimators_[0]`，依此类推。⟧",
    )


def _write_outputs(
    board: Board, model: BaseTree, columns: dict[Phrase, Any], values: np.ndarray
) -> list[tuple[str, np.ndarray]]:
    """A table of these columns, then one for each class or output. Returns the latter."""
    names = _output_names(board, model)[: board.max_rows]
    shown = denoised(values[:, : len(names)].T, model.tree_.impurity[0] ** 0.5)
    rows = zip(*columns.values(), *(map(number, column) for column in shown), strict=True)
    board.table([*columns, *names], rows, len(values))
    board.note_cut(len(names), values.shape[1])
    return list(zip(names, shown, strict=True))


def _output_names(board: Board, model: BaseTree) -> list[str]:
    if is_classifier(model):
        return [typed(label) for label in model.classes_]
    if model.n_outputs_ == 1:
        return [board.words("Label", "标签")]
    return [board.words("Output {j}", "输出 {j}", j=j + 1) for j in range(model.n_outputs_)]


def _symbol(board: Board, model: BaseTree) -> str:
    return board.name("Probability", "概率") if is_classifier(model) else r"\hat{y}"
