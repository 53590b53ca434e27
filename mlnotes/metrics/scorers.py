"""Scorers: metrics that take a model instead of its predictions, and for which more is better."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

import numpy as np

from mlnotes._base.checks import check_flag, check_option, check_same_kind
from mlnotes._base.vectors import as_labels, encode_labels
from mlnotes._text.language import either, say, value_error
from mlnotes.metrics.inputs import listed, positive_class

Metric = TypeVar("Metric", bound=Callable[..., Any])

_RESPONSES = ("predict", "predict_proba", "decision_function")
_NAMED: dict[str, Callable[..., "Scorer"]] = {}  # filled by `scoring_name`
_SYMMETRIC: list[Callable[..., Any]] = []


@dataclass(frozen=True, eq=False, repr=False)
class Scorer:
    """What `make_scorer` returns. Call it as `scorer(estimator, X, y)`."""

    score_func: Callable[..., Any]
    sign: int
    response_method: str | tuple[str, ...]
    kwargs: dict[str, Any]

    def __call__(self, estimator: Any, X: Any, y: Any, sample_weight: Any = None) -> float:
        """Score the fitted `estimator` on the rows `X`, whose truth is `y`."""
        method = self._method_of(estimator)
        predictions = getattr(estimator, method)(X)
        if method == "predict" or not hasattr(estimator, "classes_"):
            return self.from_predictions(y, predictions, sample_weight)
        known = np.asarray(estimator.classes_).tolist()
        scores, extra = self._line_up(np.asarray(predictions), method, known, y)
        return self._score(y, scores, sample_weight, extra)

    def from_predictions(self, y: Any, predictions: Any, sample_weight: Any = None) -> float:
        """Score predictions that are already made, in the form that the metric takes."""
        return self._score(y, predictions, sample_weight, {})

    def _score(self, y: Any, predictions: Any, sample_weight: Any, extra: dict[str, Any]) -> float:
        if sample_weight is not None:
            extra = extra | {"sample_weight": sample_weight}
        score = self.score_func(y, predictions, **(self.kwargs | extra))
        if np.ndim(score) != 0 or isinstance(score, str | dict | None):
            raise value_error(
                f"{self!r} gave {score!r}, but a scorer must give one number. "
                "Choose a metric, or an average, that does.",
                f"{self!r} 的结果是 {score!r}，但评分器只能给出一个数。"
                "请换一个只给出一个数的指标或平均方式。",
            )
        return self.sign * float(score) + 0.0  # adding 0.0 turns -0.0 into 0.0

    def _method_of(self, estimator: Any) -> str:
        wanted = self.response_method
        methods = (wanted,) if isinstance(wanted, str) else wanted
        for method in methods:
            if hasattr(estimator, method):
                return method
        raise AttributeError(
            say(
                f"{type(estimator).__name__} has no {either(methods)}, which {self!r} needs. "
                "Choose another scorer or another model.",
                f"{type(estimator).__name__} 没有 {either(methods)} 方法，而 {self!r} 需要它。"
                "请换一个评分器或模型。",
            )
        )

    def _line_up(
        self, scores: np.ndarray, method: str, known: list[Any], y: Any
    ) -> tuple[np.ndarray, dict[str, Any]]:
        """The scores as the metric takes them, and the arguments that say whose they are."""
        present = encode_labels(as_labels(y, "y"))[0].tolist()
        check_same_kind(say("The model's classes_", "模型的 classes_"), known[0], present[0])
        given = self.kwargs.get("labels")
        named = [] if given is None else as_labels(given, "labels").tolist()
        classes = sorted({*known, *present, *named})
        scores = _one_column_per_class(scores, method, known, classes)
        parameters = inspect.signature(self.score_func).parameters
        extra = {"labels": classes} if "labels" in parameters and given is None else {}
        if len(classes) > 2:
            return scores, extra
        positive = self._positive(classes, parameters)
        if "pos_label" in parameters:
            extra["pos_label"] = positive
        if positive not in classes:  # neither the model nor this fold has seen a positive row
            return np.zeros(len(scores)), extra
        return scores[:, classes.index(positive)], extra

    def _positive(self, classes: list[Any], parameters: Any) -> Any:
        if self.kwargs.get("pos_label") is not None:
            return positive_class(classes, self.kwargs["pos_label"])
        if "pos_label" in parameters and self.score_func not in _SYMMETRIC:
            return positive_class(classes, parameters["pos_label"].default)
        return 1 if classes in ([0], [-1]) else classes[-1]

    def __repr__(self) -> str:
        arguments = [getattr(self.score_func, "__name__", repr(self.score_func))]
        if self.sign < 0:
            arguments.append("greater_is_better=False")
        if self.response_method != "predict":
            arguments.append(f"response_method={self.response_method!r}")
        arguments += [f"{name}={value!r}" for name, value in self.kwargs.items()]
        return f"make_scorer({', '.join(arguments)})"


def _one_column_per_class(
    scores: np.ndarray, method: str, known: list[Any], classes: list[Any]
) -> np.ndarray:
    """A class that the training fold lacked gets probability 0."""
    if scores.ndim == 1:  # the score of the second of two classes
        scores = np.column_stack([-scores if method == "decision_function" else 1 - scores, scores])
    if scores.shape[1] != len(known) or (method != "predict_proba" and len(known) < len(classes)):
        raise value_error(
            f"{method} does not give one score for each of the classes {listed(classes)}. "
            "Use response_method='predict_proba', or folds that each hold every class.",
            f"{method} 没有给 {listed(classes)} 中的每个类别各一个得分。"
            "请用 response_method='predict_proba'，或让每一折都包含所有类别。",
        )
    widened = np.zeros((len(scores), len(classes)))
    widened[:, [classes.index(label) for label in known]] = scores
    return widened


def make_scorer(
    score_func: Callable[..., Any],
    *,
    greater_is_better: bool = True,
    response_method: str | tuple[str, ...] | list[str] = "predict",
    **kwargs: Any,
) -> Scorer:
    """Turn a metric into a `scoring=` argument, for our tools or scikit-learn's.

    Args:
        score_func: A metric, called as `score_func(y, predictions, **kwargs)`.
        greater_is_better: `False` for an error or a loss, which is then negated.
        response_method: `"predict"`, `"predict_proba"` or `"decision_function"`. Of several, the
            first that the model has is used.
        **kwargs: Passed on to the metric, such as `pos_label` or `average`.

    Returns:
        A callable `scorer(estimator, X, y, sample_weight=None)`, for which more is better.

    Examples:
        >>> from mlnotes.metrics import recall_score
        >>> scorer = make_scorer(recall_score, pos_label="yes")
        >>> scorer.from_predictions(["yes", "yes", "no"], ["yes", "no", "no"])
        0.5
    """
    if not callable(score_func):
        raise value_error(
            f"score_func={score_func!r} is not a function. For names, use get_scorer.",
            f"score_func={score_func!r} 不是函数。按名称查找请用 get_scorer。",
        )
    check_flag("greater_is_better", greater_is_better)
    methods = tuple(response_method) if isinstance(response_method, list) else response_method
    for method in methods if isinstance(methods, tuple) and methods else [methods]:
        check_option("response_method", method, _RESPONSES)
    return Scorer(score_func, 1 if greater_is_better else -1, methods, kwargs)


def scoring_name(
    name: str, averages: tuple[str, ...] = (), *, symmetric: bool = False, **options: Any
) -> Callable[[Metric], Metric]:
    """Offer a metric as `scoring=name`, and as `name_macro` and so on for each of `averages`.

    A name that starts with `neg_` is negated, and `options` go to `make_scorer`. A `symmetric`
    metric is the same whichever of two classes is called positive, so neither is a guess.
    """

    def register(metric: Metric) -> Metric:
        is_score = not name.startswith("neg_")
        _NAMED[name] = partial(make_scorer, metric, greater_is_better=is_score, **options)
        _NAMED.update({f"{name}_{way}": partial(_NAMED[name], average=way) for way in averages})
        if symmetric:
            _SYMMETRIC.append(metric)
        return metric

    return register


def get_scorer_names() -> list[str]:
    """Return the names that `get_scorer` and `scoring=` know, sorted.

    Examples:
        >>> get_scorer_names()[:3]
        ['accuracy', 'average_precision', 'balanced_accuracy']
    """
    return sorted(_NAMED)


def get_scorer(scoring: Any) -> Any:
    """Look up a scorer by name. Errors and losses are negated, and start with `neg_`.

    Args:
        scoring: One of `get_scorer_names()`. A scorer, or `None`, is returned as it is.

    Returns:
        A callable `scorer(estimator, X, y, sample_weight=None)`, for which more is better.

    Examples:
        >>> get_scorer("neg_mean_squared_error")
        make_scorer(mean_squared_error, greater_is_better=False)
    """
    if scoring is None:
        return None
    if isinstance(scoring, str):
        check_option("scoring", scoring, sorted(_NAMED))
        return _NAMED[scoring]()
    if not callable(scoring):
        raise value_error(
            f"scoring={scoring!r} is not a scorer. Pass a name such as 'accuracy', "
            "the result of make_scorer, or a function (estimator, X, y).",
            f"scoring={scoring!r} 不是评分器。请传入 'accuracy' 这样的名称、make_scorer "
            "的返回值，或参数为 (estimator, X, y) 的函数。",
        )
    if next(iter(inspect.signature(scoring).parameters), None) == "y_true":
        name = getattr(scoring, "__name__", "metric")
        raise value_error(
            f"scoring={name} is a metric, which takes (y_true, y_pred), "
            f"but a scorer takes (estimator, X, y). Pass scoring=make_scorer({name}).",
            f"scoring={name} 是指标，参数为 (y_true, y_pred)，"
            f"而评分器的参数是 (estimator, X, y)。请传入 scoring=make_scorer({name})。",
        )
    return scoring
