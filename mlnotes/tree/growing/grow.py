"""Grow trees one level at a time."""

import numpy as np

from mlnotes._base.ties import NOISE
from mlnotes.tree.growing.choosing import choose_splits
from mlnotes.tree.growing.descending import descend, with_a_side_everywhere
from mlnotes.tree.growing.inputs import Rules, TrainingSet
from mlnotes.tree.growing.labels import labels_at
from mlnotes.tree.growing.level import Level
from mlnotes.tree.growing.record import Record
from mlnotes.tree.growing.scoring import SIZE_SLACK
from mlnotes.tree.structure import Tree

# A level with more rows than this, or more pairs of a node and a column, is grown in halves.
LEVEL_ROWS, LEVEL_SEARCHES = 2**16, 2**20


def grow(
    data: TrainingSet, rules: Rules, samples: list[np.ndarray], seeds: list[int]
) -> list[Tree]:
    """Grow one tree on each sample of rows."""
    record = Record()
    waiting = [Level.of_roots(data, samples, seeds)]
    while waiting:
        level = waiting.pop()
        if len(level.nodes) > 1 and _takes_much_memory(level, data):
            waiting.extend(reversed(level.halves()))
            continue

        # 1. Describe every node, and set aside those that must stay leaves.
        summary = labels_at(data, level, rules).summarise()
        ids = record.add_nodes(level, summary)
        is_open = ~summary.is_pure & may_split(level.depth, summary.size, rules)
        if not is_open.any():
            continue
        level, ids = level.keep(is_open), ids[is_open]

        # 2. Find the best split of each of the others.
        splits = choose_splits(data, level, rules)
        is_split = is_worth_it(splits.gain, summary.weight[is_open] / level.root_weight, rules)
        if not is_split.all():
            if not is_split.any():
                continue
            level, ids, splits = level.keep(is_split), ids[is_split], splits.of_nodes(is_split)

        # 3. Send the rows down to the children.
        children, n_children = descend(data, level, splits)
        if rules.missing == "side":
            splits = with_a_side_everywhere(splits, children, n_children)
        record.add_splits(ids, splits, n_children)
        waiting.append(children)
    return record.trees(data, rules)


def _takes_much_memory(level: Level, data: TrainingSet) -> bool:
    cost_per_row = 1 if data.classes is None else 1 + len(data.classes) // 16  # a sum per class
    n_searches = len(level.nodes) * len(data.schema.columns)
    return len(level.rows) * cost_per_row > LEVEL_ROWS or n_searches > LEVEL_SEARCHES


def may_split(depth: int | np.ndarray, size: np.ndarray, rules: Rules) -> np.ndarray:
    """Whether `max_depth` and `min_samples_split` allow a split."""
    return (depth < rules.max_depth) & (size >= rules.min_samples_split - SIZE_SLACK)


def is_worth_it(gain: np.ndarray, share_of_root: np.ndarray, rules: Rules) -> np.ndarray:
    """Whether a split lowers the whole tree's impurity enough. By default a gain of 0 will do."""
    return gain * share_of_root >= rules.min_impurity_decrease * (1 - NOISE)
