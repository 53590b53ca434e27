"""Random forests and bagging: many trees, each grown on its own resample, and then averaged."""

from dataclasses import dataclass, field
from functools import partial
from typing import Any, ClassVar, Self

import numpy as np

from mlnotes._base.checks import as_random_state, check_flag, check_integer, warn
from mlnotes._base.estimator import Classifier, Estimator, Regressor
from mlnotes._base.formulas import accuracy, r_squared
from mlnotes._base.ties import first_largest
from mlnotes._text.language import value_error
from mlnotes.tree import DecisionTreeClassifier, DecisionTreeRegressor
from mlnotes.tree.base import BaseTree, as_predictions, note_training_set, read_rows
from mlnotes.tree.growing.inputs import TrainingSet
from mlnotes.tree.settings import GrowthSettings
from mlnotes.tree.shortcuts import fit_on_samples
from mlnotes.tree.walking import predicted_values


class _Forest(Estimator):
    _tree_class: ClassVar[type[BaseTree]]
    n_estimators: int
    bootstrap: bool
    oob_score: bool
    n_jobs: int | None
    random_state: Any

    def fit(self, X: Any, y: Any, sample_weight: Any = None) -> Self:
        """Grow the trees, and return the model. The arguments are as for a single tree."""
        self._check_settings()
        seeds = as_random_state(self.random_state).randint(2**31 - 1, size=self.n_estimators)
        members = [self._new_tree(seed) for seed in seeds.tolist()]
        draw = partial(_resample, bootstrap=self.bootstrap)
        data, rows = fit_on_samples(members, X, y, sample_weight, draw, self.n_jobs)

        for stale in [name for name in vars(self) if name.startswith("oob_") and name[-1] == "_"]:
            delattr(self, stale)
        self.estimators_, self._rows, self._resampled = members, rows, self.bootstrap
        note_training_set(self, data)
        if self.oob_score:
            self._score_out_of_bag(data, *self._out_of_bag_values(data))
        return self

    def apply(self, X: Any) -> np.ndarray:
        """Return the node where each row ends in each tree, as rows × trees."""
        self._check_fitted()
        return np.column_stack([member.apply(X) for member in self.estimators_])

    @property
    def feature_importances_(self) -> np.ndarray:
        """The trees' importances, averaged."""
        self._check_fitted()
        totals = np.sum([member.feature_importances_ for member in self.estimators_], axis=0)
        return totals / (totals.sum() or 1.0)

    @property
    def estimators_samples_(self) -> list[np.ndarray]:
        """The training rows that each tree drew, with repeats."""
        self._check_fitted()
        return [_resample(self._rows, member, self._resampled) for member in self.estimators_]

    def _check_settings(self) -> None:
        check_integer("n_estimators", self.n_estimators, at_least=1)
        check_flag("bootstrap", self.bootstrap)
        check_flag("oob_score", self.oob_score)
        if self.oob_score and not self.bootstrap:
            raise value_error(
                "oob_score=True needs bootstrap=True: otherwise no row is left out.",
                "oob_score=True 需要 bootstrap=True，否则没有袋外样本。",
            )

    def _new_tree(self, seed: int) -> BaseTree:
        settings = {name: getattr(self, name) for name in self._tree_class().get_params()}
        return self._tree_class(**settings | {"random_state": seed})

    def _mean_values(self, X: Any) -> np.ndarray:
        self._check_fitted()
        matrix = read_rows(self.estimators_[0], X, owner=self)
        values = (predicted_values(member.tree_, matrix) for member in self.estimators_)
        return sum(values, np.zeros(1)) / len(self.estimators_)

    def _out_of_bag_values(self, data: TrainingSet) -> tuple[np.ndarray, np.ndarray]:
        """Each row's mean over the trees that never saw it, and whether there is any such tree."""
        totals = np.zeros((len(data.matrix), self.estimators_[0].tree_.value.shape[1]))
        votes = np.zeros(len(data.matrix))
        for member in self.estimators_:
            unseen = np.setdiff1d(self._rows, _resample(self._rows, member, True))
            totals[unseen] += predicted_values(member.tree_, data.matrix[unseen])
            votes[unseen] += 1
        always_drawn = len(self._rows) - np.count_nonzero(votes)
        if always_drawn == len(self._rows):
            raise value_error(
                "oob_score has no row to score. Use more rows, or more n_estimators.",
                "oob_score 没有可评分的样本。请增加样本，或增大 n_estimators。",
            )
        if always_drawn:
            warn(
                f"{always_drawn} of the rows were drawn by every tree, so oob_score_ leaves "
                "them out. Raise n_estimators to score them all.",
                f"有 {always_drawn} 个样本被每棵树都抽到了，oob_score_ 没有计入它们。"
                "增大 n_estimators 就能全部计入。",
            )
        return totals / np.where(votes > 0, votes, np.nan)[:, None], votes > 0

    def _score_out_of_bag(self, data: TrainingSet, values: np.ndarray, scored: np.ndarray) -> None:
        if data.classes is not None:
            self.oob_decision_function_ = values
            self.oob_score_ = accuracy(data.targets[scored], first_largest(values[scored]), None)
        else:
            self.oob_prediction_ = as_predictions(self, values)
            outputs = zip(data.targets[scored].T, values[scored].T, strict=True)
            self.oob_score_ = float(np.mean([r_squared(*pair, None) for pair in outputs]))

    def __sklearn_tags__(self) -> Any:
        return self._tree_class().__sklearn_tags__()


def _resample(rows: np.ndarray, member: BaseTree, bootstrap: bool) -> np.ndarray:
    """As many rows as there are, drawn with replacement by the tree's own seed."""
    if not bootstrap:
        return rows
    return rows[np.sort(as_random_state(member.random_state).randint(len(rows), size=len(rows)))]


@dataclass(kw_only=True, eq=False, repr=False)
class RandomForestClassifier(GrowthSettings, _Forest, Classifier):
    r"""A forest whose class probabilities are the mean of its trees'.

    $$p_k(x) = \frac{1}{B} \sum_{b=1}^{B} p_k^{(b)}(x)$$

    The arguments not listed here go to each `DecisionTreeClassifier`.

    Args:
        n_estimators: The number of trees, $B$.
        max_features: How many columns each node draws to choose from. None gives plain bagging.
        bootstrap: Grow each tree on rows drawn with replacement, rather than on all the rows.
        oob_score: Also score each row by the trees that never saw it: out of bag.
        n_jobs: How many processes grow the trees; -1 is one for each core. The forest is the same.
        random_state: Seeds the draws of rows and columns.

    Attributes:
        estimators_: The fitted trees.
        oob_score_: The out-of-bag accuracy, if `oob_score=True`.
        oob_decision_function_: Each training row's out-of-bag class probabilities, if
            `oob_score=True`. NaN for a row that every tree drew.
        classes_: The classes, sorted.
        n_classes_: The number of classes.
        n_features_in_: The number of columns seen in `fit`.
        feature_names_in_: The names of the columns seen in `fit`, if they had names.

    Examples:
        >>> X, y = [[day] for day in range(20)], ["stay"] * 10 + ["surf"] * 10
        >>> forest = RandomForestClassifier(random_state=0).fit(X, y)
        >>> forest.predict([[2], [17]]).tolist()
        ['stay', 'surf']
    """

    _tree_class = DecisionTreeClassifier
    n_estimators: int = field(default=100, kw_only=False)
    max_features: float | str | None = "sqrt"
    class_weight: Any = None
    ccp_alpha: float = 0.0
    bootstrap: bool = True
    oob_score: bool = False
    n_jobs: int | None = None
    random_state: Any = None

    def predict(self, X: Any) -> np.ndarray:
        """Return the class of the highest mean probability for each row."""
        return as_predictions(self, self.predict_proba(X))

    def predict_proba(self, X: Any) -> np.ndarray:
        """Return the trees' mean class probabilities, in the order of `classes_`."""
        return self._mean_values(X)


@dataclass(kw_only=True, eq=False, repr=False)
class RandomForestRegressor(GrowthSettings, _Forest, Regressor):
    r"""A forest that predicts the mean of its trees' predictions.

    $$\hat{y}(x) = \frac{1}{B} \sum_{b=1}^{B} \hat{y}_b(x)$$

    The arguments not listed here go to each `DecisionTreeRegressor`.

    Args:
        n_estimators: The number of trees, $B$.
        max_features: How many columns each node draws to choose from. The default, all of them,
            is plain bagging.
        bootstrap: Grow each tree on rows drawn with replacement, rather than on all the rows.
        oob_score: Also score each row by the trees that never saw it: out of bag.
        n_jobs: How many processes grow the trees; -1 is one for each core. The forest is the same.
        random_state: Seeds the draws of rows and columns.

    Attributes:
        estimators_: The fitted trees.
        oob_score_: The out-of-bag R², if `oob_score=True`.
        oob_prediction_: Each training row's out-of-bag prediction, if `oob_score=True`. NaN for
            a row that every tree drew.
        n_outputs_: The number of columns of `y`.
        n_features_in_: The number of columns seen in `fit`.
        feature_names_in_: The names of the columns seen in `fit`, if they had names.

    Examples:
        >>> X, y = [[day] for day in range(20)], [1.0] * 10 + [5.0] * 10
        >>> RandomForestRegressor(random_state=0).fit(X, y).predict([[0], [19]]).tolist()
        [1.0, 5.0]
    """

    _tree_class = DecisionTreeRegressor
    n_estimators: int = field(default=100, kw_only=False)
    criterion: str = "squared_error"
    max_features: float | str | None = 1.0
    ccp_alpha: float = 0.0
    bootstrap: bool = True
    oob_score: bool = False
    n_jobs: int | None = None
    random_state: Any = None

    def predict(self, X: Any) -> np.ndarray:
        """Return the trees' mean prediction for each row."""
        return as_predictions(self, self._mean_values(X))
