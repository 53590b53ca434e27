"""Make the tallies: count a column that has few values, and sort one that has many."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from mlnotes.tree.growing.groups import Groups, flat
from mlnotes.tree.growing.labels import Labels
from mlnotes.tree.growing.ranking import digits
from mlnotes.tree.growing.sums import Sums
from mlnotes.tree.growing.tally import Tally

FEW_CLASSES = 4  # with more in a node, crossing.py is quicker than a running sum for each
BLOCK_CELLS = 2**18  # sums at a time: fewer would waste calls, and more would miss the cache
# Once it has freed a block this large, the C library on Linux keeps smaller ones for reuse. It
# would otherwise hand our arrays back to the system again and again, which can double the time.
np.empty(30_000_000, dtype=np.uint8)

Slots = tuple[Groups, Sums, np.ndarray, np.ndarray, np.ndarray | None]  # a Tally's first fields


def tally_columns(
    labels: Labels, columns: np.ndarray, *, for_thresholds: bool = False
) -> Iterator[Tally]:
    """Tally a few lines of `columns` at a time. A line names a column for each node."""
    data, rows, nodes, total = labels.data, labels.level.rows, labels.nodes, labels.per_node()
    n_sums = len(labels.amounts(total))
    crosses = for_thresholds and n_sums > FEW_CLASSES and _may_cross(labels)
    # A counted line has these sums for each value. Crossing has two for each row, but dearer ones.
    per_value, if_sorted = n_sums * len(nodes), len(rows) * (2 if crosses else n_sums)
    most_to_count = (if_sorted * (6 if crosses else 1) - 1) // per_value
    widths = data.ranking.n_values[columns].max(axis=1).tolist()
    step = max(1, BLOCK_CELLS // max(len(rows), min(if_sorted, per_value * max(widths, default=0))))
    for first in range(0, len(columns), step):
        block, width = columns[first : first + step], max(widths[first : first + step])
        ranks = data.ranking.at(rows, nodes, block)
        if is_counted := width <= most_to_count:
            slots, whole = _count(labels, ranks, width), total
        else:
            slots = _sort(labels, ranks, width, crosses)
            whole = replace(total, amounts=total.amounts[:0]) if crosses else total
        tally = Tally(*slots, block, np.arange(len(nodes)), whole, whole, is_counted)
        yield tally.without_missing(data.ranking.n_known) if data.has_gaps else tally


def _may_cross(labels: Labels) -> bool:
    """Crossing rounds in its own way. The gain ratio magnifies that, as does Gini's 1 / w."""
    criterion, is_even = labels.rules.criterion, labels.data.weight_range < 1e4
    return not labels.learns_side and (criterion == "entropy" or (criterion == "gini" and is_even))


def _count(labels: Labels, ranks: np.ndarray, width: int) -> Slots:
    """Give each node a slot for every value, and add each row to its own."""
    n_lines, nodes = len(ranks), labels.nodes
    slots = nodes.spread(np.arange(0, n_lines * len(nodes) * width, width).reshape(n_lines, -1))
    slots += ranks
    sums = labels.per_slot(slots, (n_lines, len(nodes) * width))
    every_rank = np.arange(width, dtype=ranks.dtype)[None]
    ranks = every_rank.repeat(n_lines * len(nodes), axis=0).reshape(n_lines, -1)
    return Groups(np.full(len(nodes), width)), sums, ranks, sums.weight > 0, None


def _sort(labels: Labels, ranks: np.ndarray, width: int, crosses: bool) -> Slots:
    """Make each row a slot, in order of node and then of value."""
    data, level, nodes = labels.data, labels.level, labels.nodes
    limit = len(nodes) * width  # one small key takes the fewest passes to sort
    key = nodes.spread(np.arange(0, limit, width, dtype=np.min_scalar_type(limit))) + ranks
    order = np.lexsort(digits(key, limit))
    per_row = labels.weights if crosses else labels.per_row()
    classes = data.targets[level.rows].take(order) if crosses else None
    if data.weight_range == 1 and (level.fractions == 1).all():  # one line of weights serves all
        sums = Sums(per_row.amounts[:, 0].take(order, axis=-1), per_row.weight, None)
    else:
        sums = per_row.map(lambda array: array[..., 0, :].take(order, axis=-1))
    ranks, ends_value = ranks.take(flat(order)), np.empty(ranks.shape, dtype=bool)
    ends_value[:, :-1] = ranks[:, :-1] != ranks[:, 1:]
    ends_value[:, nodes.stops - 1] = True
    return nodes, sums, ranks, ends_value, classes
