"""The labels at one level: what each node would predict, and the rows as sums to be added up."""

import math
from abc import ABC, abstractmethod
from functools import cached_property
from typing import NamedTuple

import numpy as np

from mlnotes.information import entropy_of_shares, gini_of_shares
from mlnotes.tree.growing.inputs import Rules, TrainingSet
from mlnotes.tree.growing.level import Level
from mlnotes.tree.growing.sums import PARTS, Sums, add_into_slots


class Summary(NamedTuple):
    """What each node would be as a leaf."""

    weight: np.ndarray
    size: np.ndarray
    value: np.ndarray  # nodes × class shares, or nodes × target means
    impurity: np.ndarray
    is_pure: np.ndarray


def labels_at(data: TrainingSet, level: Level, rules: Rules) -> "Labels":
    return (Targets if data.classes is None else Classes)(data, level, rules)


class Labels(ABC):
    """What classes and numeric targets share: every row has a weight."""

    gain_unit: np.ndarray | float = 1.0  # gains are scored on a scale of 1; this scales them back
    are_counted = False  # whether a sum is simply a count of rows, as they all weigh the same

    def __init__(self, data: TrainingSet, level: Level, rules: Rules) -> None:
        self.data, self.level, self.rules, self.nodes = data, level, rules, level.nodes
        self.row_weights = data.weights.take(level.rows) * level.fractions
        self.weight = self.nodes.totals(self.row_weights)
        self.size = self.nodes.totals(level.fractions)
        self.has_fractions = data.has_gaps and rules.missing == "fractional"
        self.learns_side = data.has_gaps and rules.missing == "side"

    @abstractmethod
    def summarise(self) -> Summary: ...

    @abstractmethod
    def per_row(self) -> Sums:
        """The sums of each row on its own, on one line."""

    @abstractmethod
    def per_node(self) -> Sums:
        """The sums of each node, on one line."""

    @abstractmethod
    def per_slot(self, slots: np.ndarray, shape: tuple[int, ...]) -> Sums:
        """The sums in slots. Each line of `slots` names one for each row, and is overwritten."""

    def amounts(self, sums: Sums) -> list[np.ndarray]:
        """The sum for each class or output."""
        return list(sums.amounts)

    @cached_property
    def weights(self) -> Sums:
        """Each row's weight and size as whole numbers, on one line and with no amounts."""
        fractions, in_parts = self.level.fractions, self._in_parts
        weight = fractions[None] if self.are_counted else in_parts(self.row_weights, self.weight)
        size = None if self.data.weight_range == 1 else in_parts(fractions, self.size)
        return Sums(np.empty((0, *weight.shape)), weight.astype(np.int64, copy=False), size)

    def _in_parts(self, amounts: np.ndarray, totals: np.ndarray) -> np.ndarray:
        parts = np.rint(amounts / self.nodes.spread(totals) * PARTS)
        return np.maximum(parts, 1).astype(np.int64)[None]

    def _sizes(self, slots: np.ndarray, shape: tuple[int, ...]) -> np.ndarray | None:
        size = self.weights.size
        return None if size is None else add_into_slots(slots, size, shape)


class Classes(Labels):
    """The amounts are each class's weight. The second of two is left out: it has the rest."""

    def __init__(self, data: TrainingSet, level: Level, rules: Rules) -> None:
        super().__init__(data, level, rules)
        assert data.classes is not None
        n_nodes, n_classes = len(self.nodes), len(data.classes)
        self.cell = data.targets.take(level.rows) * np.intp(n_nodes) + self.nodes.numbers
        weights = np.bincount(self.cell, self.row_weights, n_classes * n_nodes)
        self.class_weights = weights.reshape(n_classes, n_nodes)
        self.are_counted = data.weight_range == 1 and not self.has_fractions

    def summarise(self) -> Summary:
        p = self.class_weights / self.weight
        impurity = entropy_of_shares(p.T) if self.rules.uses_entropy else gini_of_shares(p.T)
        return Summary(self.weight, self.size, p.T, impurity, is_pure=np.add.reduce(p > 0) == 1)

    @cached_property
    def _classes(self) -> tuple[np.ndarray, int]:
        """Each row's class, numbered within its own node, and the most that any node holds."""
        numbers = np.add.accumulate(self.class_weights > 0)
        return numbers.take(self.cell) - 1, max(2, numbers[-1].max())

    def per_row(self) -> Sums:
        (classes, n_classes), weights = self._classes, self.weights
        is_class = classes == np.arange(1 if n_classes == 2 else n_classes)[:, None, None]
        return Sums(is_class * weights.weight, weights.weight, weights.size)

    def per_node(self) -> Sums:
        return self.per_slot(self.nodes.numbers[None].copy(), (1, len(self.nodes)))

    def per_slot(self, slots: np.ndarray, shape: tuple[int, ...]) -> Sums:
        (classes, n_classes), sizes = self._classes, self._sizes(slots, shape)
        slots += classes * math.prod(shape)
        amounts = add_into_slots(slots, self.weights.weight, (n_classes, *shape))
        return Sums(amounts[:1] if n_classes == 2 else amounts, amounts.sum(axis=0), sizes)

    def amounts(self, sums: Sums) -> list[np.ndarray]:
        first, *others = sums.amounts
        return [first, *(others or [sums.weight - first])]


class Targets(Labels):
    """The amounts are each output's weighted residuals, in units of the node's spread."""

    def __init__(self, data: TrainingSet, level: Level, rules: Rules) -> None:
        super().__init__(data, level, rules)
        nodes, targets = self.nodes, data.targets.take(level.rows, axis=0).T
        # Measuring from the node's first target keeps 1e8 + 0.1 and 1e8 + 0.2 apart.
        origin = targets.take(nodes.starts, axis=1)
        offsets = targets - nodes.spread(origin)
        mean_offset = nodes.totals(offsets * self.row_weights) / self.weight
        self.mean = origin + mean_offset
        self.deviations = offsets - nodes.spread(mean_offset)
        self.shares = self.row_weights / nodes.spread(self.weight)
        self.variance = nodes.totals(self.shares * self.deviations**2).sum(axis=0)
        self.gain_unit = self.variance / len(targets)

    def summarise(self) -> Summary:
        impurity = self.variance / len(self.mean)
        return Summary(self.weight, self.size, self.mean.T, impurity, is_pure=impurity == 0)

    @cached_property
    def _residuals(self) -> np.ndarray:
        spread = self.nodes.spread(np.sqrt(self.variance) + 1e-300)
        return (self.shares * self.deviations / spread * PARTS).astype(np.int64)[:, None]

    def per_row(self) -> Sums:
        return Sums(self._residuals, self.weights.weight, self.weights.size)

    def per_node(self) -> Sums:
        return self.per_row().map(self.nodes.totals)

    def per_slot(self, slots: np.ndarray, shape: tuple[int, ...]) -> Sums:
        amounts = np.array([add_into_slots(slots, output, shape) for output in self._residuals])
        weight = add_into_slots(slots, self.weights.weight, shape)
        return Sums(amounts, weight, self._sizes(slots, shape))
