"""Turn the `scoring` argument into named scores."""

import copy
import inspect
from collections.abc import Mapping
from types import SimpleNamespace
from typing import Any

import numpy as np

from mlnotes._base.estimator import Classifier, Regressor
from mlnotes._base.vectors import as_weights
from mlnotes._text.language import type_error, value_error
from mlnotes.metrics import get_scorer
from mlnotes.model_selection.data import Part
from mlnotes.model_selection.shortcut import offers

Scores = dict[str, float]


def own_score(estimator: Any, *data: Any, **weights: Any) -> Any:
    """The scorer behind `scoring=None`: accuracy for a classifier, R² for a regressor."""
    return estimator.score(*data, **weights)


class Scoring:
    """One scorer, named "score", or several under their own names."""

    def __init__(self, scoring: Any, estimator: Any) -> None:
        self.estimator = estimator
        self.several = isinstance(scoring, Mapping | list | tuple | set)
        named = _by_name(scoring) if self.several else {"score": scoring}
        self.scorers = {name: _as_scorer(choice, estimator) for name, choice in named.items()}

    def of_model(self, model: Any, part: Part) -> Scores:
        """Score a fitted model on some rows."""
        data = (part.X,) if part.y is None else (part.X, part.y)
        scores: dict[str, Any] = {}
        for name, scorer in self.scorers.items():
            result = scorer(model, *data, **self._weights_for(scorer, part))
            scores |= result if isinstance(result, dict) and not self.several else {name: result}
        return {name: _as_number(score) for name, score in scores.items()}

    def needs_only_predictions(self) -> bool:
        """Whether `of_predictions` is sure to give what `of_model` would."""
        usual = getattr(type(self.estimator), "score", None) in (Classifier.score, Regressor.score)
        return all(
            usual
            if scorer is own_score
            else offers(scorer, "from_predictions") and scorer.response_method == "predict"
            for scorer in self.scorers.values()
        )

    def of_predictions(self, predictions: np.ndarray, part: Part) -> Scores:
        """Score what a model would predict, without having the model."""
        # Copies, because a user's metric may write to its arguments.
        stand_in, y = SimpleNamespace(predict=lambda X: predictions), copy.copy(part.y)
        scores = {}
        for name, scorer in self.scorers.items():
            weights = self._weights_for(scorer, part)
            if scorer is own_score:
                score = type(self.estimator).score(stand_in, part.X, y, **weights)
            else:
                score = scorer.from_predictions(y, predictions.copy(), **weights)
            scores[name] = _as_number(score)
        return scores

    def takes_weights(self, scorer: Any) -> bool:
        """Whether the function behind this scorer has a `sample_weight` argument."""
        if hasattr(scorer, "set_score_request"):  # scikit-learn's lists its metric's arguments
            return "sample_weight" in scorer.get_metadata_routing().score.requests
        function = self.estimator.score if scorer is own_score else scorer
        function = getattr(function, "score_func", function)
        return "sample_weight" in inspect.signature(function).parameters

    def read_weights(self, sample_weight: Any, n_rows: int) -> np.ndarray | None:
        """Weights that are meant for the scores alone, so every scorer has to take them."""
        if sample_weight is not None and not all(map(self.takes_weights, self.scorers.values())):
            raise value_error(
                "The scorer has no sample_weight argument. Give it one.",
                "评分器没有 sample_weight 参数。请给它加上。",
            )
        return as_weights(sample_weight, n_rows)

    def _weights_for(self, scorer: Any, part: Part) -> dict[str, np.ndarray]:
        if part.weights is None or not self.takes_weights(scorer):
            return {}
        return {"sample_weight": part.weights}


def single_scoring(scoring: Any, estimator: Any) -> Scoring:
    """For the tools whose result has room for only one score."""
    scorers = Scoring(scoring, estimator)
    if scorers.several:
        raise value_error(
            f"scoring={scoring!r} is a collection, but only one scorer fits here. "
            "Pass one, or use cross_validate or GridSearchCV for several.",
            f"scoring={scoring!r} 是一组评分器，这里却只能用一个。"
            "请只传一个；需要多个时，请用 cross_validate 或 GridSearchCV。",
        )
    return scorers


def _by_name(scoring: Any) -> dict[str, Any]:
    names = list(scoring)
    if not names or not all(isinstance(name, str) for name in names):
        raise value_error(
            f"scoring={scoring!r} does not name its scorers. "
            "Pass a list of names, or a dict such as {'f2': make_scorer(...)}.",
            f"scoring={scoring!r} 没有给评分器命名。"
            "请传入名称的列表，或 {'f2': make_scorer(...)} 这样的字典。",
        )
    return dict(scoring) if isinstance(scoring, Mapping) else {name: name for name in names}


def _as_scorer(choice: Any, estimator: Any) -> Any:
    if choice is None and not hasattr(estimator, "score"):
        raise type_error(
            f"{type(estimator).__name__} has no score method. Pass scoring=.",
            f"{type(estimator).__name__} 没有 score 方法。请传入 scoring=。",
        )
    return own_score if choice is None else get_scorer(choice)


def _as_number(score: Any) -> float:
    array = np.asarray(score)
    if array.size != 1 or array.dtype.kind not in "biuf":
        raise value_error(
            f"scoring gave {score!r}, not one number. For a score per class, choose an average.",
            f"scoring 的结果是 {score!r}，不是一个数。如果每个类别各有一个得分，请选一种平均方式。",
        )
    return float(array.item())
