"""AdaBoost: each tree attends to the rows that the trees before it got wrong."""

from collections import deque
from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass
from typing import Any, Self

import numpy as np

from mlnotes._base.estimator import Classifier, clone
from mlnotes._base.ties import NOISE, first_largest
from mlnotes._text.language import type_error, value_error
from mlnotes.ensemble.boosting import count_classes, seeds_of_rounds, softmax
from mlnotes.metrics import accuracy_score
from mlnotes.tree import DecisionTreeClassifier
from mlnotes.tree.base import note_training_set, read_rows
from mlnotes.tree.refitting import Refitter
from mlnotes.tree.walking import predicted_values


@dataclass(eq=False, repr=False)
class AdaBoostClassifier(Classifier):
    r"""Small trees that vote, each grown with more weight on the rows that the last got wrong.

    A tree whose mistakes hold a share $\varepsilon$ of the weight gets a vote of

    $$a = \eta \left(\ln \frac{1 - \varepsilon}{\varepsilon} + \ln(K - 1)\right)$$

    and the weights of those rows are multiplied by $e^a$. This is SAMME, as in scikit-learn. For
    $K = 2$ classes, textbooks write half of this vote, which changes no weight and no prediction.
    Boosting ends early at a tree that makes no mistake, which gets a vote of 1, or before one
    that is no better than chance.

    Args:
        estimator: The `DecisionTreeClassifier` to copy in each round. By default, a Gini stump.
            Its `class_weight` sets the rows' first weights.
        n_estimators: The most rounds.
        learning_rate: The factor $\eta$ that shrinks each vote.
        random_state: Seeds the trees' draws of `max_features`. Nothing else is random.

    Attributes:
        estimators_: The fitted trees.
        estimator_errors_: Each tree's weighted error, $\varepsilon$.
        estimator_weights_: Each tree's vote, $a$.
        estimator_: The unfitted tree that was copied.
        learning_rate_: The learning rate that the rounds were run at.
        classes_: The classes, sorted.
        n_classes_: The number of classes.
        n_features_in_: The number of columns seen in `fit`.
        feature_names_in_: The names of the columns seen in `fit`, if they had names.

    Examples:
        >>> X, y = [[1], [2], [3], [4], [5]], ["stay", "stay", "surf", "surf", "stay"]
        >>> model = AdaBoostClassifier(n_estimators=3).fit(X, y)
        >>> list(model.staged_score(X, y))
        [0.8, 0.8, 1.0]
    """

    estimator: Any = None
    _: KW_ONLY
    n_estimators: int = 50
    learning_rate: float = 1.0
    random_state: Any = None

    def fit(self, X: Any, y: Any, sample_weight: Any = None) -> Self:
        """Grow the trees in turn, and return the model. The arguments are as for a single tree."""
        seeds, pattern = seeds_of_rounds(self), _tree_to_copy(self.estimator)
        table = Refitter(pattern, X, y, sample_weight)
        data, n_classes = table.data, count_classes(table.data)
        weights, rounds = data.weights / data.weights.sum(), []
        for seed in seeds:
            tree = table.fit(clone(pattern).set_params(random_state=seed), weights)
            is_wrong = choices(tree, data.matrix) != data.targets
            error = weights[is_wrong].sum()
            if error >= 1 - 1 / n_classes - NOISE:
                break
            if error == 0:
                rounds.append((tree, 0.0, 1.0))
                break
            vote = self.learning_rate * (np.log(1 - error) - np.log(error) + np.log(n_classes - 1))
            rounds.append((tree, error, vote))
            weights = reweighted(weights, is_wrong, vote)

        _check_some(rounds)
        trees, errors, votes = zip(*rounds, strict=True)
        self.estimator_, self.estimators_ = pattern, list(trees)
        self.learning_rate_ = self.learning_rate
        self.estimator_errors_, self.estimator_weights_ = np.array(errors), np.array(votes)
        note_training_set(self, data)
        return self

    def predict(self, X: Any) -> np.ndarray:
        """Return the class with the largest total vote for each row."""
        return self._winners(self._vote_shares(X))

    def predict_proba(self, X: Any) -> np.ndarray:
        """Return scikit-learn's softmax of the votes. It ranks rows, but stays close to even."""
        return _probabilities(self._vote_shares(X))

    def decision_function(self, X: Any) -> np.ndarray:
        """Return each class's lead in the vote. With two classes, the second's, from -2 to 2."""
        return _decisions(self._vote_shares(X))

    def staged_predict(self, X: Any) -> Iterator[np.ndarray]:
        """Yield what `predict` would return after each round."""
        return map(self._winners, self._staged_vote_shares(X))

    def staged_predict_proba(self, X: Any) -> Iterator[np.ndarray]:
        """Yield what `predict_proba` would return after each round."""
        return map(_probabilities, self._staged_vote_shares(X))

    def staged_decision_function(self, X: Any) -> Iterator[np.ndarray]:
        """Yield what `decision_function` would return after each round."""
        return map(_decisions, self._staged_vote_shares(X))

    def staged_score(self, X: Any, y: Any, sample_weight: Any = None) -> Iterator[float]:
        """Yield the accuracy after each round."""
        return (accuracy_score(y, p, sample_weight=sample_weight) for p in self.staged_predict(X))

    @property
    def feature_importances_(self) -> np.ndarray:
        """The trees' importances, averaged with their votes as weights."""
        self._check_fitted()
        totals = self.estimator_weights_ @ [tree.feature_importances_ for tree in self.estimators_]
        return totals / (totals.sum() or 1.0)

    def _staged_vote_shares(self, X: Any) -> Iterator[np.ndarray]:
        self._check_fitted()
        matrix = read_rows(self.estimators_[0], X, owner=self)
        totals = np.zeros((len(matrix), len(self.classes_)))
        for tree, vote in zip(self.estimators_, self.estimator_weights_, strict=True):
            totals[np.arange(len(matrix)), choices(tree, matrix)] += vote
            yield totals / totals[0].sum()

    def _vote_shares(self, X: Any) -> np.ndarray:
        return deque(self._staged_vote_shares(X), maxlen=1).pop()

    def _winners(self, shares: np.ndarray) -> np.ndarray:
        return self.classes_[first_largest(shares)]

    def __sklearn_tags__(self) -> Any:
        return DecisionTreeClassifier().__sklearn_tags__()


def reweighted(weights: np.ndarray, is_wrong: np.ndarray, vote: float) -> np.ndarray:
    """The next round's weights. Shrinking the right rows, not raising the rest, cannot overflow."""
    weights = np.where(is_wrong, weights, weights * np.exp(-vote))
    return weights / weights.sum()


def choices(tree: DecisionTreeClassifier, matrix: np.ndarray) -> np.ndarray:
    """The number of the class that a tree picks for each row."""
    return first_largest(predicted_values(tree.tree_, matrix))


def _decisions(shares: np.ndarray) -> np.ndarray:
    """Each class's share of the vote, less the mean share of the other classes."""
    leads = shares - (1 - shares) / (shares.shape[1] - 1)
    return leads[:, 1] - leads[:, 0] if shares.shape[1] == 2 else leads


def _probabilities(shares: np.ndarray) -> np.ndarray:
    n_classes = shares.shape[1]
    return softmax(shares * n_classes / (n_classes - 1) ** 2)


def _tree_to_copy(estimator: Any) -> DecisionTreeClassifier:
    if estimator is None:
        return DecisionTreeClassifier(criterion="gini", max_depth=1)
    if not isinstance(estimator, DecisionTreeClassifier):
        raise type_error(
            "estimator is a {kind}. Pass a DecisionTreeClassifier from mlnotes.tree, or None. "
            "To set the number of rounds, write n_estimators=.",
            "estimator 是 {kind}。请传入 mlnotes.tree 中的 DecisionTreeClassifier，或 None。"
            "要指定轮数，请写 n_estimators=。",
            kind=f"{type(estimator).__module__}.{type(estimator).__name__}",
        )
    return clone(estimator)


def _check_some(rounds: list[Any]) -> None:
    if not rounds:
        raise value_error(
            "The first tree is no better than chance, so there is nothing to boost. "
            "Pass a deeper estimator, such as DecisionTreeClassifier(max_depth=2).",
            "第一棵树不比随机猜测好，无法提升。"
            "请给 estimator 传入更深的树，例如 DecisionTreeClassifier(max_depth=2)。",
        )
