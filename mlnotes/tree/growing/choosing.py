"""Find each column's best split at each node, then each node's best column."""

import numpy as np

from mlnotes._base.ties import NOISE, first_largest
from mlnotes.tree.growing.candidates import ways_to_split
from mlnotes.tree.growing.inputs import Rules, TrainingSet
from mlnotes.tree.growing.labels import Labels, labels_at
from mlnotes.tree.growing.level import Level
from mlnotes.tree.growing.scoring import Ways
from mlnotes.tree.splits import EVERY_BRANCH, Splits


class CandidateTable:
    """The best split on each column at each node. Every array is columns × nodes."""

    def __init__(self, *shape: int) -> None:
        self.gain = np.full(shape, -np.inf)  # stays so unless the column can split the node
        self.split_information = np.zeros(shape)
        self.rank = np.zeros(shape, dtype=np.intp)  # of the value before the cut, or singled out
        self.missing_branch = np.full(shape, EVERY_BRANCH)
        # Listing subsets is slow, so it is put off until the winners are known.
        self._subsets: list[tuple[Ways, np.ndarray, np.ndarray]] = []

    def note_best(self, ways: Ways, nodes: np.ndarray) -> None:
        """Within a column the largest gain wins, and a tie goes to the first way."""
        tally, (best, gain) = ways.tally, ways.best()
        cells = tally.column * self.gain.shape[1] + nodes[tally.node]
        self.gain.put(cells, gain)
        if ways.information is not None:
            self.split_information.put(cells, ways.information.take(best))
        if ways.missing_branch is not None:
            is_learnt, branch = tally.known.weight < tally.total.weight, ways.missing_branch
            self.missing_branch.put(cells, np.where(is_learnt, branch.take(best), EVERY_BRANCH))
        if ways.subsets is None:
            self.rank.put(cells, tally.ranks.take(best))
        else:
            self._subsets.append((ways, nodes[tally.node], best - ways.searches.starts))

    def keep_first(self, wanted: np.ndarray, columns: np.ndarray, nodes: np.ndarray) -> np.ndarray:
        """Keep the first `wanted` columns that can split each node. Return how many it lacks."""
        cells = columns * self.gain.shape[1] + nodes
        n_found = (self.gain.take(cells) > -np.inf).cumsum(axis=0)
        self.gain.put(cells[n_found > wanted], -np.inf)
        return wanted - n_found[-1]

    def subsets(self, feature: np.ndarray) -> np.ndarray:
        """The two subsets of each node's winning column, where it has them."""
        found = np.empty(len(feature), dtype=object)  # None, to begin with
        for ways, nodes, way in self._subsets:
            assert ways.subsets is not None
            for search in np.flatnonzero(feature[nodes] == ways.tally.column).tolist():
                found[nodes[search]] = ways.subsets(search, way[search])
        return found


def choose_splits(data: TrainingSet, level: Level, rules: Rules) -> Splits:
    """Between columns the best score wins, and a tie goes to the first column."""
    labels = labels_at(data, level, rules)
    table = best_per_column(labels, column_queue(data, level, rules))
    feature = first_largest(column_scores(table, rules), axis=0)
    winner = feature, np.arange(len(feature))
    gain, rank = table.gain[winner], table.rank[winner]
    gain[abs(gain) <= NOISE] = 0
    return Splits(
        feature=feature,
        gain=gain * labels.gain_unit,  # -inf where no column can split the node
        below=data.ranking.value(feature, rank),
        above=data.ranking.value_above(level.rows, level.nodes, feature, rank),
        subsets=table.subsets(feature),
        missing_branch=table.missing_branch[winner],
        is_categorical=data.is_categorical,
        multiway=rules.multiway,
    )


def best_per_column(labels: Labels, queue: np.ndarray) -> CandidateTable:
    """Score columns from each node's queue, until `max_features` of them can split it."""
    data, rules = labels.data, labels.rules
    table, nodes = CandidateTable(*queue.shape), np.arange(queue.shape[1])
    start, stop, n_short = 0, rules.max_features, np.array(rules.max_features)
    while True:
        columns = queue[start:stop].take(nodes, axis=1)
        for ways in ways_to_split(labels, columns):
            table.note_best(ways, nodes)
        if rules.max_features >= len(queue):
            return table
        n_short = table.keep_first(n_short, columns, nodes)
        if stop >= len(queue) or n_short.max() <= 0:
            return table
        # Nodes that drew useless columns go on, with as many spares as have been needed so far.
        start, stop = stop, stop + n_short.max() + (stop - rules.max_features)
        labels = labels_at(data, labels.level.keep(n_short > 0), rules)
        nodes, n_short = nodes[n_short > 0], n_short[n_short > 0]


def column_queue(data: TrainingSet, level: Level, rules: Rules) -> np.ndarray:
    """The order in which each node tries the columns, as columns × nodes."""
    n_values = data.ranking.n_values
    if rules.max_features >= len(n_values):  # alike columns are best tallied together
        return np.lexsort([n_values, data.is_categorical])[:, None].repeat(len(level.nodes), axis=1)
    tickets = _scramble(_scramble(level.seed) + np.arange(len(n_values), dtype=np.uint64)[:, None])
    # Pixels, counts and flags are often 0 throughout a node. Such columns are useless, so go last.
    tickets[~data.ranking.rises(level.rows, level.nodes)] = 2**64 - 1
    return tickets.argsort(axis=0)


def _scramble(numbers: np.ndarray) -> np.ndarray:
    """A random-looking number for each number, by the mixing steps of SplitMix64."""
    numbers = (numbers ^ numbers >> 30) * 0xBF58476D1CE4E5B9
    numbers = (numbers ^ numbers >> 27) * 0x94D049BB133111EB
    return numbers ^ numbers >> 31


def column_scores(table: CandidateTable, rules: Rules) -> np.ndarray:
    """What the columns are compared by, or -inf for one that is out of the running."""
    if rules.criterion != "gain_ratio":
        return table.gain
    # C4.5's textbook rule: the best ratio among the columns of at least average gain, since a
    # lopsided split can reach a high ratio with next to no gain.
    drawn, gain = table.gain > -np.inf, np.where(table.gain > NOISE, table.gain, 0)
    average = gain.sum(axis=0) / np.maximum(drawn.sum(axis=0), 1)
    ratio = gain / np.maximum(table.split_information, NOISE)
    return np.where(drawn & (gain >= average - NOISE), ratio, -np.inf)
