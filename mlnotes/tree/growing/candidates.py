"""The ways in which each kind of column can split a node."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from mlnotes._base.ties import first_largest
from mlnotes.tree.growing.groups import Groups
from mlnotes.tree.growing.labels import Labels
from mlnotes.tree.growing.scoring import Scorer, Ways
from mlnotes.tree.growing.tally import Tally
from mlnotes.tree.growing.tallying import tally_columns
from mlnotes.tree.splits import Subsets, midpoint

MOST_TO_GROUP = 10  # up to this many values, every grouping can be tried: there are 511


def ways_to_split(labels: Labels, columns: np.ndarray) -> Iterator[Ways]:
    """Score every way to split on these columns. Each line names a column for each node."""
    if not labels.data.schema.all_numeric:
        has_categories = labels.data.is_categorical[columns].any(axis=1)
        for tally in tally_columns(labels, columns[has_categories]):
            yield from ways_by_kind(tally, labels)
        columns = columns[~has_categories]
    for tally in tally_columns(labels, columns, for_thresholds=True):
        if not tally.is_counted:
            yield thresholds(tally, labels)
        elif tally.varies.any():  # in small nodes most of the slots are empty
            yield thresholds(tally.by_value(tally.varies), labels)


def ways_by_kind(tally: Tally, labels: Labels) -> Iterator[Ways]:
    """Score each search as its kind of column asks, with one slot for each value."""
    data, style = labels.data, labels.rules.categorical_split
    is_categorical, n_values = data.is_categorical[tally.column], tally.n_values
    kinds = [(thresholds, ~is_categorical)]
    if style != "subset":
        kinds += [(multiway if style == "multiway" else one_against_the_rest, is_categorical)]
    else:
        is_ordered = np.isin(tally.column, data.ordered)
        unordered = is_categorical & ~is_ordered
        # With two classes or one output, the best grouping is always a cut by the mean.
        is_exact = len(tally.total.amounts) == 1 if data.classes is None else len(data.classes) == 2
        most = 0 if is_exact else MOST_TO_GROUP
        kinds += [(cuts_in_order, is_ordered), (cuts_by_mean, unordered & (n_values > most))]
        kinds += [(all_groupings, unordered & (n_values == n)) for n in range(1, most + 1)]
    for kind, wanted in kinds:
        if (wanted := wanted & tally.varies).any():
            yield kind(tally.by_value(wanted), labels)


def thresholds(tally: Tally, labels: Labels) -> Ways:
    """A cut after each value. What lies to its left is a running sum."""
    left = tally.sums.map(tally.searches.running_sums)
    return Scorer(tally, labels).two_branches(left, is_way=tally.ends_value)


def multiway(tally: Tally, labels: Labels) -> Ways:
    return Scorer(tally, labels).branch_per_value()


def one_against_the_rest(tally: Tally, labels: Labels) -> Ways:
    ways = Scorer(tally, labels).two_branches(tally.sums)
    # With two values, singling out the second is the same split as singling out the first.
    ways.purity[ways.searches.stops[ways.searches.counts == 2] - 1] = -np.inf
    return ways


def cuts_in_order(tally: Tally, labels: Labels) -> Ways:
    """Ordered categories are cut like numbers, so one that the node lacks has its side too."""

    def subsets(search: int, way: int) -> Subsets:
        column = labels.data.schema.columns[tally.column[search]]
        codes = np.arange(len(column.categories or ()))
        below, above = np.append(values_in(tally, search, labels), np.inf)[way : way + 2]
        return _parted(codes, codes > midpoint(below, above))

    return replace(thresholds(tally, labels), subsets=subsets)


def cuts_by_mean(tally: Tally, labels: Labels) -> Ways:
    """Sort the categories by their share of a class, or their mean target, and cut that order.

    The class or output is the one that varies most from category to category; the last of a tie.
    """
    searches, weights = tally.searches, tally.sums.weight
    means = labels.amounts(tally.sums) / weights
    overall = labels.amounts(tally.known) / tally.known.weight
    variance = searches.totals(weights * (means - searches.spread(overall)) ** 2)
    line = len(means) - 1 - first_largest(variance[::-1] / tally.known.weight, axis=0)
    mean = means[searches.spread(line), np.arange(len(weights))].round(12)
    order = np.lexsort([mean, searches.numbers])
    sums = tally.sums.map(lambda array: array[..., order])
    tally = replace(tally, sums=sums, ranks=tally.ranks[order])

    def subsets(search: int, way: int) -> Subsets:
        codes = values_in(tally, search, labels)
        return _parted(codes, np.arange(len(codes)) > way)

    return replace(thresholds(tally, labels), subsets=subsets, sorted_by=line)


def all_groupings(tally: Tally, labels: Labels) -> Ways:
    """Every way to make two groups, for searches that have equally many values."""
    n_searches, places = len(tally.searches), np.arange(tally.searches.counts[0])
    # Values × ways. The first value goes left, and the bits of a way's number place the others.
    goes_left = (2 * np.arange(2 ** (len(places) - 1)) + 1) >> places[:, None] & 1
    ways = Groups(np.full(n_searches, goes_left.shape[1]))

    def subsets(search: int, way: int) -> Subsets:
        return _parted(values_in(tally, search, labels), goes_left[:, way] == 0)

    left = tally.sums.map(
        lambda array: (array.reshape(-1, len(places)) @ goes_left).reshape(*array.shape[:-1], -1)
    )
    return replace(Scorer(tally, labels, ways).two_branches(left), subsets=subsets)


def values_in(tally: Tally, search: int, labels: Labels) -> np.ndarray:
    """The values in one search of a tally that has a slot for each."""
    ranks = tally.ranks[tally.searches.starts[search] : tally.searches.stops[search]]
    return labels.data.ranking.value(tally.column[search], ranks)


def _parted(codes: np.ndarray, goes_right: np.ndarray) -> Subsets:
    left, right = (sorted(map(int, codes[side].tolist())) for side in (~goes_right, goes_right))
    return tuple(left), tuple(right)
