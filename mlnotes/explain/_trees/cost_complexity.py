"""The working of cost-complexity pruning, cut by cut."""

from typing import Any

import numpy as np

from mlnotes._text.language import Phrase
from mlnotes.explain._document.markup import count, frac, given, number, ratio
from mlnotes.explain._document.working import MAX_NODES, MAX_ROWS, Board, Working
from mlnotes.explain._trees.nodes import NODE, answer_text, path_text, say_class_tie
from mlnotes.tree.base import BaseTree, check_fitted_tree, fit_unpruned
from mlnotes.tree.cost_complexity import (
    SAME_ALPHA,
    WeakestLink,
    node_costs,
    pruning_path,
    surviving_splits,
    weakest_links,
)

_LEAVES = r"\lvert T_D \rvert"


def cost_complexity_pruning_path(
    model: BaseTree,
    X: Any,
    y: Any,
    sample_weight: Any = None,
    *,
    max_nodes: int | None = MAX_NODES,
    max_rows: int | None = MAX_ROWS,
    lang: str | None = None,
) -> Working:
    """Return the working of `model.cost_complexity_pruning_path`: each weakest link in turn.

    `max_nodes` is the most cuts to work, or `None` for all.

    Examples:
        >>> from mlnotes.tree import DecisionTreeClassifier
        >>> model, X = DecisionTreeClassifier(criterion="gini"), [[1], [2], [3], [4]]
        >>> cost_complexity_pruning_path(model, X, [0, 0, 1, 1]).value.ccp_alphas.tolist()
        [0.0, 0.5]
    """
    board = Board(lang, max_rows, max_nodes)
    if not isinstance(model, BaseTree):
        check_fitted_tree(model)
    full = fit_unpruned(model, X, y, sample_weight)
    _introduce_cost(board)
    keeps_split = ~full.tree_.is_leaf
    for step, link in enumerate(board.nodes(list(weakest_links(full.tree_))), 1):
        board.title("Cut {step}", "第 {step} 次剪枝", step=step)
        _write_cut(board, full, keeps_split, link)
        keeps_split[link.node] = False
    path = pruning_path(full.tree_)
    board.title("The pruning path", "剪枝路径")
    board.teach(
        "A `ccp_alpha` above 0 makes every cut whose $\\alpha$ is no larger.",
        "`ccp_alpha` 大于 0 时，$\\alpha$ 不超过它的那几次剪枝都会执行。",
    )
    steps = zip(path.ccp_alphas, path.n_leaves, path.impurities, strict=True)
    rows = ([number(alpha), str(leaves), number(cost)] for alpha, leaves, cost in steps)
    header = [r"$\alpha$", Phrase("Leaves", "叶节点数"), Phrase("Cost $R(T)$", "代价 $R(T)$")]
    board.table(header, rows, len(path.n_leaves))
    if model.ccp_alpha > 0:
        left = full.tree_.cut(surviving_splits(full.tree_, [model.ccp_alpha])[0]).n_leaves
        board.say(
            "This model has `ccp_alpha` = {alpha}, so its leaves number {left}.",
            "这个模型的 `ccp_alpha` = {alpha}，剪枝后剩下 {left} 个叶节点。",
            alpha=given(model.ccp_alpha),
            left=left,
        )
    return board.finish(path)


def _introduce_cost(board: Board) -> None:
    board.title("Cost-complexity pruning", "代价复杂度剪枝")
    board.teach(
        "As a leaf, a node with the rows $D$ costs $R(D)$: its impurity times its share of all "
        "the rows. Its subtree $T_D$ costs $R(T_D)$, the sum over its ${leaves}$ leaves. $\\alpha$ "
        "is what the subtree saves for each leaf it adds, and the node that saves least is cut "
        "first. Nodes keep the numbers that they have in the unpruned tree.",
        "设一个节点上的样本是 $D$。它作为叶节点的代价 $R(D)$，等于它的不纯度乘以样本占比。"
        "它的子树 $T_D$ 有 ${leaves}$ 个叶节点，这些叶节点的代价之和记作 $R(T_D)$。"
        "$\\alpha$ 表示每多一个叶节点能省下多少代价，$\\alpha$ 最小的节点最先剪掉。"
        "节点沿用未剪枝的树中的编号。",
        leaves=_LEAVES,
    )
    board.define(r"\alpha", frac("R(D) - R(T_D)", f"{_LEAVES} - 1"))


def _write_cut(board: Board, model: BaseTree, keeps_split: np.ndarray, link: WeakestLink) -> None:
    whole = model.tree_
    nodes = np.flatnonzero(whole.homes(keeps_split) == np.arange(whole.node_count))
    tree = whole.cut(keeps_split)
    inner, own = ~tree.is_leaf, node_costs(tree)
    below = tree.totals_below(own * tree.is_leaf)[inner]
    leaves = tree.totals_below(1.0 * tree.is_leaf)[inner]
    nodes, own = nodes[inner], own[inner]
    alphas = np.where(own > below * SAME_ALPHA, (own - below) / (leaves - 1), 0)
    order = np.sort(np.lexsort([alphas, nodes != link.node])[: board.max_rows])

    def row(i: int) -> list[str]:
        cost, subtree, alpha = map(number, (own[i], below[i], alphas[i]))
        size = count(leaves[i])
        claim = f"{frac(f'{cost} - {subtree}', f'{size} - 1')} = {alpha}"
        return [f"{nodes[i]}{' ✓' * int(nodes[i] == link.node)}", cost, subtree, size, alpha, claim]

    board.table(
        [NODE, "$R(D)$", "$R(T_D)$", f"${_LEAVES}$", r"$\alpha$"], map(row, order), len(nodes)
    )
    board.say(
        "The weakest link is node {node} ({path}).",
        "最弱的一环是节点 {node}（{path}）。",
        node=link.node,
        path=path_text(board, model, link.node),
    )
    if len(tied := nodes[alphas <= link.alpha * SAME_ALPHA]) > 1:
        board.say(
            "Nodes {nodes} tie, so they all go at this $\\alpha$.",
            "节点 {nodes} 并列，会在同一个 $\\alpha$ 下一起剪掉。",
            nodes=board.list(tied.tolist()),
        )
    share, impurity = ratio(whole.weight[link.node], whole.weight[0]), whole.impurity[link.node]
    board.equation("R(D)", rf"{share} \times {number(impurity)}", number(link.cost_as_leaf))
    saving = f"{number(link.cost_as_leaf)} - {number(link.cost_as_subtree)}"
    board.equation(r"\alpha", frac(saving, f"{link.n_leaves} - 1"), number(link.alpha))
    board.say(
        "It becomes a leaf that predicts {answer}. Leaves left: {n}.",
        "它变成叶节点，预测：{answer}。整棵树还剩 {n} 个叶节点。",
        answer=answer_text(model, whole.value[link.node], in_sentence=True),
        n=link.tree_leaves,
    )
    say_class_tie(board, model, whole.value[link.node], link.node)
