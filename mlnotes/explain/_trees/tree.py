"""The working of a feature's thresholds, of one split, and of a whole tree."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from mlnotes._base.checks import check_option, check_same_length
from mlnotes._base.estimator import clone
from mlnotes._base.table import read_column
from mlnotes._base.vectors import as_array
from mlnotes._text.language import value_error
from mlnotes.explain._document.working import MAX_NODES, MAX_ROWS, Board, Working, check_position
from mlnotes.explain._trees.branches import say_missing, say_why_leaves, write_branches
from mlnotes.explain._trees.candidates import NodeRows, Option, write_arithmetic
from mlnotes.explain._trees.choosing import introduce_criterion, write_choice, write_rows
from mlnotes.explain._trees.nodes import answer_text, title_node
from mlnotes.explain._trees.ways import write_ways
from mlnotes.tree.base import BaseTree
from mlnotes.tree.trace import Trace, stump


def thresholds(
    feature: Any,
    labels: Any,
    *,
    criterion: str = "entropy",
    sample_weight: Any = None,
    name: str | None = None,
    max_rows: int | None = MAX_ROWS,
    lang: str | None = None,
) -> Working:
    """Return the working of every threshold of a numeric feature, and of the best one in full.

    Args:
        feature: One number per row; some may be missing.
        labels: One class per row, or one number with `criterion="squared_error"`.
        criterion: `"entropy"`, `"gain_ratio"`, `"gini"` or `"squared_error"`.
        sample_weight: How many times each row counts.
        name: The feature's name.
        max_rows: The most rows that a table shows, or `None` for all.
        lang: `"en"` or `"zh"`.

    Returns:
        A working whose value is the best threshold, or `None` if there is none.

    Examples:
        >>> thresholds([30, 50, 80, 120], ["slow", "slow", "fast", "fast"]).value
        65.0
    """
    board = Board(lang, max_rows)
    values, column = read_column(feature, "feature")
    check_same_length(feature=values, labels=as_array(labels, "labels"))
    if column.categories is not None:
        raise value_error(
            "feature is not numeric, so it has no thresholds. Use information_gain.",
            "feature 不是数值特征，没有阈值可选。请改用 information_gain。",
        )
    X = {str(name or getattr(feature, "name", None) or "x"): feature}
    model = stump(criterion).fit(X, labels, sample_weight)
    root = NodeRows(Trace(model, X, labels, sample_weight), 0)
    board.title("Choosing a threshold", "选择阈值")
    candidates = root.trace.candidates(0)
    if not candidates:
        board.say("No threshold can part these rows.", "没有哪个阈值能把这些样本分开。")
        return board.finish(None)
    option = Option(root, candidates[0], board.lang)
    write_ways(board, option)
    if criterion == "gain_ratio":
        board.teach(
            "In the textbooks' C4.5 too, the threshold is picked by gain.",
            "教材上的 C4.5 选择阈值时，看的也是信息增益。",
        )
    board.title("The best one: {split}", "最优划分：{split}", split=option.label())
    write_arithmetic(board, option, with_before=True)
    return board.finish(float(option.candidate.thresholds[option.candidate.best_ways[0]]))


def best_split(
    X: Any,
    y: Any,
    *,
    criterion: str = "entropy",
    categorical_split: str = "multiway",
    missing: str = "fractional",
    sample_weight: Any = None,
    detail: str = "auto",
    max_rows: int | None = MAX_ROWS,
    lang: str | None = None,
) -> Working:
    """Return the working of the first split that a tree would make.

    Args:
        X: The features, as for a tree's `fit`.
        y: One class per row, or one number with `criterion="squared_error"`.
        criterion: `"entropy"`, `"gain_ratio"`, `"gini"` or `"squared_error"`.
        categorical_split: `"multiway"`, `"binary"` or `"subset"`, as in a tree.
        missing: `"fractional"` or `"side"`, as in a tree.
        sample_weight: How many times each row counts.
        detail: Whose arithmetic to show, as in `tree`.
        max_rows: The most rows that a table shows, or `None` for all.
        lang: `"en"` or `"zh"`.

    Returns:
        A working whose value is the chosen column's name, or `None` if no split is made.

    Examples:
        >>> from mlnotes.datasets import driving
        >>> best_split(*driving()).value
        'speed limit'
    """
    board, model = Board(lang, max_rows), stump(criterion, categorical_split)
    model.set_params(missing=missing)
    root = NodeRows(Trace(model.fit(X, y, sample_weight), X, y, sample_weight), 0)
    chosen = _choose_detail(detail, root, 1)
    board.title("Choosing a split", "选择划分")
    introduce_criterion(board, root)
    write_rows(board, root)
    if model.tree_.is_leaf[0]:
        say_why_leaves(board, model, root.trace, [0])
        return board.finish(None)
    winner = write_choice(board, root, chosen)
    if winner.missing:
        say_missing(board, winner)
    _say_detail(board, detail, chosen)
    return board.finish(winner.name)


def tree(
    model: BaseTree,
    X: Any,
    y: Any,
    *,
    sample_weight: Any = None,
    detail: str = "auto",
    nodes: Iterable[int] | None = None,
    row_numbers: Iterable[int] | None = None,
    max_nodes: int | None = MAX_NODES,
    max_rows: int | None = MAX_ROWS,
    lang: str | None = None,
) -> Working:
    """Return the working of a whole tree: each split's candidates, and why each leaf stops.

    Args:
        model: A tree fitted on `X` and `y`. If it is not fitted yet, a copy is.
        X: The training features.
        y: The training labels or targets.
        sample_weight: The weights that it was fitted with.
        detail: Show the arithmetic of `"all"` features or of the `"best"`, or only the `"table"`
            that compares them. `"auto"` shows less as the tree grows.
        nodes: Work only these nodes. They are numbered level by level, from 0 at the root.
        row_numbers: What to call the rows, such as their IDs. By default they count from 1.
        max_nodes: The most splits to work, or `None` for all.
        max_rows: The most rows that a table shows, or `None` for all.
        lang: `"en"` or `"zh"`.

    Returns:
        A working whose value is the fitted tree.

    Examples:
        >>> from mlnotes.datasets import driving
        >>> from mlnotes.tree import DecisionTreeClassifier
        >>> print(tree(DecisionTreeClassifier(), *driving(), detail="table"))  # doctest: +ELLIPSIS
        Growing the tree
        ...
          Feature        Entropy after    Gain
          -------------  -------------  ------
          grade                 0.6887  0.3113
          bumpiness             1.0000  0.0000
          speed limit ✓         0.0000  1.0000
        ...
    """
    board = Board(lang, max_rows, max_nodes)
    if isinstance(model, BaseTree) and not model.__sklearn_is_fitted__():
        model = clone(model).fit(X, y, sample_weight)
    trace = Trace(model, X, y, sample_weight)
    root, wanted = NodeRows(trace, 0), _read_nodes(model, nodes)
    chosen = _choose_detail(detail, root, len(wanted))
    board.number_rows(row_numbers, len(as_array(y, "y")))
    board.title("Growing the tree", "决策树的生长过程")
    board.say(
        "Depth: {depth}; leaves: {leaves}.",
        "这棵树的深度为 {depth}，有 {leaves} 个叶节点。",
        depth=model.get_depth(),
        leaves=model.get_n_leaves(),
    )
    rows = board.words(", rows from 1", "，样本从第 1 行数起") * (row_numbers is None)
    board.teach(
        "Nodes are numbered level by level from 0{rows}.",
        "节点从 0 开始逐层编号{rows}。",
        rows=rows,
    )
    introduce_criterion(board, root)
    for node in board.nodes(wanted) if nodes is None else wanted:
        _write_node(board, model, NodeRows(trace, node), chosen)
    _say_detail(board, detail, chosen)
    return board.finish(model)


def _write_node(board: Board, model: BaseTree, at: NodeRows, detail: str) -> None:
    title_node(board, model, at.node)
    write_rows(board, at)
    if model.tree_.is_leaf[at.node]:
        say_why_leaves(board, model, at.trace, [at.node])
        answer = answer_text(model, model.tree_.value[at.node], in_sentence=True)
        board.say("It predicts {answer}.", "它的预测：{answer}。", answer=answer)
    else:
        write_branches(board, model, write_choice(board, at, detail))


def _read_nodes(model: BaseTree, nodes: Iterable[int] | None) -> list[int]:
    if nodes is None:
        return np.flatnonzero(~model.tree_.is_leaf).tolist() or [0]
    wanted = list(nodes) if isinstance(nodes, Iterable) else []
    if not wanted:
        raise value_error(
            f"nodes={nodes!r} is not a list of nodes. Pass their numbers, as in nodes=[0, 1].",
            f"nodes={nodes!r} 不是节点列表。请传入节点编号，例如 nodes=[0, 1]。",
        )
    return [check_position("nodes", node, model.tree_.node_count) for node in wanted]


def _choose_detail(detail: str, root: NodeRows, n_splits: int) -> str:
    """A textbook's table gets all its arithmetic, and a real one a summary."""
    check_option("detail", detail, ("auto", "all", "best", "table"))
    if detail != "auto":
        return detail
    if len(root.rows) <= 40 and n_splits * len(root.trace.data.schema.columns) <= 100:
        return "all"
    return "best" if n_splits <= 5 else "table"


def _say_detail(board: Board, asked: str, chosen: str) -> None:
    if asked == "auto" and chosen != "all":
        board.teach(
            '⟦For the arithmetic of every feature, pass `detail="all"`.⟧',
            '⟦传入 `detail="all"` 可查看每个特征的计算过程。⟧',
        )
