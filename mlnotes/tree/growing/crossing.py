"""Score thresholds with two running sums, however many classes there are.

A row that crosses the threshold changes the term of its own class, and no other. So find each
row's change, and take a running sum of the changes.
"""

import numpy as np

from mlnotes.tree.growing.criteria import term
from mlnotes.tree.growing.groups import Groups, flat
from mlnotes.tree.growing.labels import Labels
from mlnotes.tree.growing.sums import PARTS
from mlnotes.tree.growing.tally import Tally


def terms_at_cuts(tally: Tally, labels: Labels) -> dict[str, np.ndarray]:
    """The total of the classes' terms to the left of each cut, to its right, and with no cut."""
    nodes, classes = tally.searches, tally.classes
    if classes is None:  # the sums have amounts, from which the terms follow
        return {}
    # Regroup each line by class and node. Within a group, the values are still in order.
    by_class, weight = flat(classes.argsort(kind="stable")), tally.sums.weight * tally.is_known
    node, weight = nodes.numbers.take(by_class[0]), weight.take(by_class[: len(weight)])
    groups = Groups.of_runs(classes.take(by_class[0]) * np.int64(len(nodes)) + node)
    left = groups.running_sums(weight)  # of the row's own class, once the row has crossed
    right = groups.spread(groups.totals(weight)) - left
    part = term(tally.total.weight[0], labels) / PARTS  # terms too are added up in whole parts
    unit = part.take(node)

    def running_sum(before: np.ndarray, after: np.ndarray) -> np.ndarray:
        old, new = ((term(side, labels) / unit).astype(np.int64) for side in (before, after))
        changes = np.empty(classes.shape, dtype=np.int64)
        changes.ravel()[by_class] = new - old
        return nodes.running_sums(changes)

    gained, lost = running_sum(left - weight, left), running_sum(right, right + weight)
    uncut, parts = gained.take(nodes.stops - 1, axis=1), nodes.spread(part)
    kept = nodes.spread(uncut) - lost
    return {"left": gained * parts, "right": kept * parts, "uncut": uncut * part}
