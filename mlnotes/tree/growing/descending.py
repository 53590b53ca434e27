"""Send each node's rows down its branches, which makes the next level."""

from dataclasses import replace

import numpy as np

from mlnotes.tree.growing.groups import Groups
from mlnotes.tree.growing.inputs import TrainingSet
from mlnotes.tree.growing.level import Level
from mlnotes.tree.splits import EVERY_BRANCH, Splits

PATH_STEP = 0x9E3779B97F4A7C15  # a large odd number, so that each path leads to its own seed


def descend(data: TrainingSet, level: Level, splits: Splits) -> tuple[Level, np.ndarray]:
    """The children, in order of parent and branch, and how many each parent has."""
    node = level.nodes.numbers
    branch = splits.branch_taken(node, data.values(level.rows, level.nodes.spread(splits.feature)))

    # Only the rows that take one branch decide which children there are.
    width = int(branch.max()) + 1
    small_integer = np.min_scalar_type(width * len(level.nodes))  # the smaller, the faster to sort
    destination = (node * np.int64(width) + branch).astype(small_integer)
    positions = destination.argsort(kind="stable")
    shared = (branch == EVERY_BRANCH).nonzero()[0]
    positions = positions[branch[positions] != EVERY_BRANCH] if len(shared) else positions
    children = Groups.of_runs(destination.take(positions))
    first_positions = positions[children.starts]
    parent, child_branch = node[first_positions], branch[first_positions]
    n_children = np.bincount(parent)

    fractions = level.fractions.take(positions)
    if len(shared):
        weights = children.totals(data.weights[level.rows[positions]] * fractions)
        copied, child, shares = _share_out(shared, node, n_children, weights)
        every_child = np.concatenate([children.numbers, child])
        by_child = every_child.argsort(kind="stable")
        children = Groups(np.bincount(every_child))
        positions = np.concatenate([positions, copied])[by_child]
        fractions = np.concatenate([fractions, level.fractions[copied] * shares])[by_child]

    seed = level.seed[parent] * PATH_STEP + (child_branch + 1).astype(np.uint64)
    rows, tree, root_weight = level.rows[positions], level.tree[parent], level.root_weight[parent]
    below = Level(level.depth + 1, children, rows, fractions, tree, root_weight, child_branch, seed)
    return below, n_children


def _share_out(
    shared: np.ndarray, node: np.ndarray, n_children: np.ndarray, child_weights: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Copy each shared row to every child. Return each copy's position, child and share."""
    siblings, copies = Groups(n_children), Groups(n_children[node[shared]])
    child = copies.spread(siblings.starts[node[shared]]) + copies.places()
    shares = child_weights / siblings.spread(siblings.totals(child_weights))
    return copies.spread(shared), child, shares[child]


def with_a_side_everywhere(splits: Splits, children: Level, n_children: np.ndarray) -> Splits:
    """A node that met no missing value will send one to its largest child, the last of a tie."""
    siblings = Groups(n_children)
    by_size = np.lexsort([children.nodes.totals(children.fractions), siblings.numbers])
    largest, learnt = children.branch[by_size[siblings.stops - 1]], splits.missing_branch
    return replace(splits, missing_branch=np.where(learnt == EVERY_BRANCH, largest, learnt))
