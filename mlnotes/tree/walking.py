"""Send rows down a fitted tree."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from mlnotes.tree.growing.groups import Groups
from mlnotes.tree.splits import EVERY_BRANCH, address
from mlnotes.tree.structure import Tree

BLOCK_ROWS = 2**15  # rows walked together: enough to keep NumPy busy, few enough for the cache
MOST_VISITS = 2**17  # when missing values multiply the rows past this, half of them wait


class Visits(NamedTuple):
    """Fractions of rows at nodes. A row is whole until a missing value shares it out."""

    rows: np.ndarray
    nodes: np.ndarray
    fractions: np.ndarray
    stops: np.ndarray  # at a leaf, or with a category that the node never saw


def walk(tree: Tree, matrix: np.ndarray) -> Iterator[Visits]:
    """Yield where some rows are at one depth. This is the general rule; the rest are shortcuts."""
    # Children are in order of parent and branch, so a binary search finds any of them.
    addresses = address(tree.parent, tree.branch)
    blocks = np.split(np.arange(len(matrix)), range(BLOCK_ROWS, len(matrix), BLOCK_ROWS))
    waiting = [(rows, np.zeros_like(rows), np.ones(len(rows))) for rows in blocks]
    while waiting:
        rows, nodes, fractions = waiting.pop()
        if not len(rows):
            continue
        branch = tree.branch_taken(nodes, matrix[rows, tree.feature[nodes]])
        is_shared = (branch == EVERY_BRANCH) & ~tree.is_leaf[nodes]
        if tree.n_children[nodes[is_shared]].sum() > MOST_VISITS and np.ptp(rows) > 0:
            is_low = rows <= (rows.min() + rows.max()) // 2
            waiting += [(rows[half], nodes[half], fractions[half]) for half in (~is_low, is_low)]
            continue
        wanted = address(nodes, branch)
        child = np.minimum(addresses.searchsorted(wanted), tree.node_count - 1)
        moves = addresses[child] == wanted
        yield Visits(rows, nodes, fractions, stops=~moves & ~is_shared)

        whole = rows[moves], child[moves], fractions[moves]
        shared = _down_every_branch(tree, rows[is_shared], nodes[is_shared], fractions[is_shared])
        rows, nodes, fractions = map(np.concatenate, zip(whole, shared, strict=True))
        waiting.append((rows, nodes, fractions))


def _down_every_branch(
    tree: Tree, rows: np.ndarray, nodes: np.ndarray, fractions: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Share rows among the children as the training weight was shared."""
    copies = Groups(tree.n_children[nodes])
    children = copies.spread(tree.first_child[nodes]) + copies.places()
    shares = tree.weight[children] / copies.spread(tree.weight[nodes])
    return copies.spread(rows), children, copies.spread(fractions) * shares


def predicted_values(tree: Tree, matrix: np.ndarray) -> np.ndarray:
    """Class shares or target means for each row: a blend, where it stops at several nodes."""
    if _only_meets_thresholds(tree, matrix):
        return tree.value[_leaves(tree, matrix)]
    blend = np.zeros((len(matrix), tree.value.shape[1]))
    for rows, nodes, fractions, stops in walk(tree, matrix):
        rows, nodes, fractions = rows[stops], nodes[stops], fractions[stops]
        for total, value in zip(blend.T, tree.value.T, strict=True):
            np.add.at(total, rows, fractions * value[nodes])
    return blend


def predicted_answers(
    tree: Tree, matrix: np.ndarray, answers: Callable[[np.ndarray], np.ndarray]
) -> np.ndarray:
    """`answers` of the predicted values. With many rows, it is quicker to ask once per node."""
    if len(matrix) > tree.node_count and _only_meets_thresholds(tree, matrix):
        return answers(tree.value)[_leaves(tree, matrix)]
    return answers(predicted_values(tree, matrix))


def stopping_nodes(tree: Tree, matrix: np.ndarray) -> np.ndarray:
    """The node where each row stops or, if it is shared out, the first with the most of it."""
    if _only_meets_thresholds(tree, matrix):
        return _leaves(tree, matrix)
    ends, most = np.zeros(len(matrix), dtype=np.intp), np.full(len(matrix), -1.0)
    for rows, nodes, fractions, stops in walk(tree, matrix):
        rows, nodes, fractions = rows[stops], nodes[stops], fractions[stops].round(12)
        order = np.lexsort([nodes, -fractions, rows])
        best = order[Groups.of_runs(rows[order]).starts]
        best = best[fractions[best] > most[rows[best]]]  # a row meets the lower numbers first
        ends[rows[best]], most[rows[best]] = nodes[best], fractions[best]
    return ends


def _only_meets_thresholds(tree: Tree, matrix: np.ndarray) -> bool:
    return not (tree.is_categorical.any() or np.isnan(matrix.max(initial=0)))


def _leaves(tree: Tree, matrix: np.ndarray) -> np.ndarray:
    """The shortcut for numbers with none missing, where each row goes left or right."""
    if len(matrix) <= 8:
        return np.array([_leaf_of_one_row(tree, row) for row in matrix.tolist()], dtype=np.intp)
    # A leaf leads to itself, as nothing is above its NaN threshold. So rows can take several
    # steps between one check for arrivals and the next.
    left = np.where(tree.is_leaf, np.arange(tree.node_count), tree.first_child)
    feature, threshold = np.maximum(tree.feature, 0), tree.threshold
    leaves = np.empty(len(matrix), dtype=np.intp)
    for first in range(0, len(matrix), BLOCK_ROWS):
        block = matrix[first : first + BLOCK_ROWS]
        cells, rows = block.ravel(), np.arange(len(block))
        nodes = np.zeros_like(rows)
        while len(rows):
            row_starts = rows * matrix.shape[1]
            for _ in range(6):  # "wrap" is the quickest mode of `take`
                values = cells.take(row_starts + feature.take(nodes, mode="wrap"), mode="wrap")
                goes_right = values > threshold.take(nodes, mode="wrap")
                nodes = left.take(nodes, mode="wrap")
                nodes += goes_right
            leaves[first:][rows] = nodes
            walking = (~tree.is_leaf.take(nodes)).nonzero()[0]
            rows, nodes = rows.take(walking), nodes.take(walking)
    return leaves


def _leaf_of_one_row(tree: Tree, row: list[float]) -> int:
    node = 0
    while (feature := tree.feature.item(node)) >= 0:
        node = tree.first_child.item(node) + (row[feature] > tree.threshold.item(node))
    return node
