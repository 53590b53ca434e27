"""Gradient boosting's housekeeping: settings, the rows of each round, when to stop, and sums.

The algorithm itself is in the `fit` of gradient_regressor.py and of gradient_classifier.py.
"""

import math
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from mlnotes._base.checks import as_random_state, check_integer, check_number, check_share
from mlnotes._base.estimator import Estimator
from mlnotes._text.language import value_error
from mlnotes.ensemble.boosting import seeds_of_rounds
from mlnotes.tree import DecisionTreeRegressor
from mlnotes.tree.base import BaseTree, note_training_set, read_rows
from mlnotes.tree.refitting import Refitter
from mlnotes.tree.settings import GrowthSettings
from mlnotes.tree.walking import predicted_values


@dataclass(kw_only=True, eq=False, repr=False)
class GradientBoosting(GrowthSettings, Estimator):
    """A first guess, plus the learning rate times each tree's correction."""

    criterion: str = "squared_error"
    max_depth: int | None = 3
    n_estimators: int = 100
    learning_rate: float = 0.1
    subsample: float = 1.0
    n_iter_no_change: int | None = None
    validation_fraction: float = 0.1
    tol: float = 1e-4
    ccp_alpha: float = 0.0
    random_state: Any = None

    @property
    def feature_importances_(self) -> np.ndarray:
        """Each column's share of all the squared error that the trees' splits remove."""
        self._check_fitted()
        totals = np.sum([removed_by_column(tree) for tree in self.estimators_.flat], axis=0)
        return totals / (totals.sum() or 1.0)

    @property
    def estimators_samples_(self) -> list[np.ndarray]:
        """The training rows that each round's trees were grown on."""
        self._check_fitted()
        seeds = [tree.random_state for tree in self.estimators_[:, 0]]
        return [np.sort(_draw(self._rows, self._share, seed)) for seed in seeds]

    def _keep(self, rounds: "Rounds", start: np.ndarray) -> None:
        self.start_, self.learning_rate_ = start, self.learning_rate
        self.n_estimators_, self.train_score_ = len(rounds.losses), np.array(rounds.losses)
        self.estimators_ = np.array(rounds.trees, dtype=object).reshape(self.n_estimators_, -1)
        self._rows, self._share = rounds.rows, self.subsample
        note_training_set(self, rounds.data)

    def _staged_scores(self, X: Any) -> Iterator[np.ndarray]:
        """The running total after each round, with a column for each of a round's trees."""
        self._check_fitted()
        matrix, scores = read_rows(self.estimators_[0, 0], X, owner=self), self.start_
        for trees in self.estimators_:
            steps = np.hstack([predicted_values(tree.tree_, matrix) for tree in trees])
            yield (scores := scores + self.learning_rate_ * steps)

    def _scores(self, X: Any) -> np.ndarray:
        return deque(self._staged_scores(X), maxlen=1).pop()

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.allow_nan = True
        return tags


class Rounds:
    """One run of `fit`. Looping over it gives each round's row weights, until it is time to stop.

    A row that is held out, or not drawn in this round, stays in the table with a weight of 0.
    """

    def __init__(self, model: GradientBoosting, reader: Any, *training_set: Any) -> None:
        self.model, self._seeds = model, seeds_of_rounds(model)
        check_share("subsample", model.subsample, 0.8, or_all=True)
        self._settings = {
            name: getattr(model, name) for name in DecisionTreeRegressor().get_params()
        }
        self._table = Refitter(reader(categorical_split=model.categorical_split), *training_set)
        self.data = self._table.data
        self.trees: list[DecisionTreeRegressor] = []
        self.losses: list[float] = []
        self._held_out = self._hold_out(self._table.rows)
        self._held_out_losses: list[float] = []
        self.rows = self._table.rows[~np.isin(self._table.rows, self._held_out)]
        self.weights = self._weights_of(self.rows)

    def __iter__(self) -> Iterator[np.ndarray]:
        for seed in self._seeds:
            self._settings["random_state"] = seed
            self._drawn = self._weights_of(_draw(self.rows, self.model.subsample, seed))
            yield self._drawn
            if self._has_stalled():
                return

    def fit_tree(self, residuals: np.ndarray) -> DecisionTreeRegressor:
        """Grow a regression tree on this round's rows, and keep it."""
        tree = self._table.fit(DecisionTreeRegressor(**self._settings), self._drawn, residuals)
        self.trees.append(tree)
        return tree

    def predict(self, tree: DecisionTreeRegressor) -> np.ndarray:
        """A tree's value for every row of the table."""
        return predicted_values(tree.tree_, self.data.matrix)[:, 0]

    def note(self, losses: np.ndarray) -> None:
        """End a round with each row's loss."""
        if not losses.max() < 1e290:
            raise value_error(
                f"learning_rate={self.model.learning_rate!r} makes the loss grow without end. Use "
                "1 or less.",
                f"learning_rate={self.model.learning_rate!r} 使损失无限增大。请用不超过 1 的值。",
            )
        self.losses.append(np.average(losses, weights=self._drawn))
        if len(rows := self._held_out):
            self._held_out_losses.append(np.average(losses[rows], weights=self.data.weights[rows]))

    def _has_stalled(self) -> bool:
        """scikit-learn's rule: the latest loss beats none of the few before it by `tol`."""
        patience, losses = self.model.n_iter_no_change, self._held_out_losses
        if patience is None or len(losses) <= patience:
            return False
        return losses[-1] + self.model.tol >= max(losses[-1 - patience : -1])

    def _hold_out(self, rows: np.ndarray) -> np.ndarray:
        """The rows for early stopping: a share of each class, but never the whole of one."""
        model, data = self.model, self.data
        if model.n_iter_no_change is None:
            return rows[:0]
        check_integer("n_iter_no_change", model.n_iter_no_change, at_least=1)
        check_number("tol", model.tol, at_least=0)
        share = check_share("validation_fraction", model.validation_fraction, 0.1, or_all=True)
        rows = as_random_state(model.random_state).permutation(rows)
        codes = np.zeros(len(rows)) if data.classes is None else data.targets[rows]
        groups = [rows[codes == code] for code in np.unique(codes)]
        held = np.concatenate([g[1:][: math.ceil(round(share * len(g), 9))] for g in groups])
        if share == 1 or not len(held):
            raise value_error(
                "n_iter_no_change needs rows both to train on and to validate on. "
                "Use more rows, and a validation_fraction below 1.",
                "n_iter_no_change 既需要训练样本，也需要验证样本。"
                "请增加样本，并让 validation_fraction 小于 1。",
            )
        return held

    def _weights_of(self, rows: np.ndarray) -> np.ndarray:
        return np.bincount(rows, self.data.weights[rows], len(self.data.weights))


def removed_by_column(model: BaseTree) -> np.ndarray:
    """The impurity that each column's splits remove from one tree."""
    tree = model.tree_
    return tree.importances() * (tree.weight @ tree.gain) / tree.weight[0]


def _draw(rows: np.ndarray, share: float, seed: int) -> np.ndarray:
    """A share of the rows, drawn without replacement."""
    if share == 1:
        return rows
    return as_random_state(seed).permutation(rows)[: max(1, int(round(share * len(rows), 9)))]
