"""What the grower is given: the training rows, and the rules that it must keep."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from mlnotes._base.table import Schema
from mlnotes.tree.growing.ranking import Ranking, digits


@dataclass(frozen=True)
class Rules:
    """An estimator's settings, checked, with shares of the table turned into counts."""

    criterion: str
    categorical_split: str
    missing: str
    max_depth: float
    min_samples_split: int
    min_samples_leaf: int
    min_weight_fraction_leaf: float
    min_impurity_decrease: float
    max_features: int

    @property
    def multiway(self) -> bool:
        return self.categorical_split == "multiway"

    @property
    def uses_entropy(self) -> bool:
        return self.criterion in ("entropy", "gain_ratio")


@dataclass(frozen=True, eq=False)
class TrainingSet:
    """Checked training data."""

    matrix: np.ndarray  # rows × columns, as `read_table` encodes them, stored row by row
    schema: Schema
    targets: np.ndarray  # class codes, or rows × outputs for regression
    weights: np.ndarray
    classes: np.ndarray | None = None
    ordered: tuple[int, ...] = ()  # the categorical columns that are to be cut in order

    @cached_property
    def has_gaps(self) -> bool:
        return bool(np.isnan(self.matrix).any())

    @cached_property
    def weight_range(self) -> float:
        """The largest weight over the smallest that is not 0."""
        return float(self.weights.max()) / float(self.weights[self.weights > 0].min())

    @cached_property
    def is_categorical(self) -> np.ndarray:
        return np.array([column.categories is not None for column in self.schema.columns])

    @cached_property
    def ranking(self) -> Ranking:
        return Ranking(self.matrix)

    @cached_property
    def n_log_n(self) -> np.ndarray:
        """n log n for every count of rows that there can be."""
        return x_log_x(np.arange(len(self.matrix) + 1))

    def values(self, rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
        """`matrix[rows, columns]`, found more quickly."""
        return self.matrix.take(rows * self.matrix.shape[1] + columns)

    def rows_in_order(self, *, by_features: bool = False) -> np.ndarray:
        """The rows that have weight, in an order that does not depend on how they were listed.

        Sums of floats then round the same way however the table is shuffled.
        """
        columns = self.ranking.ranks if by_features or self.has_gaps else ()
        features = [digit for ranks in columns for digit in digits(ranks, len(ranks))]
        order = np.lexsort([*features, self.weights, *np.atleast_2d(self.targets.T)])
        return order[self.weights[order] > 0]


def x_log_x(x: np.ndarray) -> np.ndarray:
    """For whole numbers, with 0 log 0 = 0."""
    return x * np.log2(np.maximum(x, 1.0))
