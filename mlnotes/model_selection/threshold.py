"""Keep a chosen threshold with the model, so that `predict` uses it."""

import math
from dataclasses import KW_ONLY, dataclass
from numbers import Real
from typing import Any, Self

import numpy as np

from mlnotes._base.checks import check_option, warn
from mlnotes._base.estimator import Classifier, clone
from mlnotes._base.ties import NOISE
from mlnotes._text.language import either, value_error
from mlnotes.metrics.inputs import listed, positive_class
from mlnotes.model_selection.trials import check_estimator
from mlnotes.model_selection.wrapper import Wrapper

_EVEN = {"predict_proba": 0.5, "decision_function": 0.0}  # the score that favours neither class


@dataclass(eq=False, repr=False)
class FixedThresholdClassifier(Wrapper, Classifier):  # type: ignore[override]
    r"""A two-class model that predicts positive from a threshold $t$ of your choice upwards.

    $$\hat{y} = \text{positive} \iff \text{score}(x) \ge t$$

    Args:
        estimator: Any classifier that gives scores. `fit` fits a copy. One that is fitted
            already can be used as it is, without `fit`.
        threshold: $t$, such as the result of `metrics.best_threshold`. `"auto"` is 0.5 for
            probabilities and 0 for decision scores.
        pos_label: The positive class. Not needed for 1 or `True`.
        response_method: Where the scores come from: `"predict_proba"`, `"decision_function"`,
            or `"auto"` for the first of these that the model has.

    Attributes:
        estimator_: The fitted copy.

    Examples:
        >>> from mlnotes.tree import DecisionTreeClassifier
        >>> X, y = [[0], [0], [1], [1], [1]], ["well", "well", "well", "well", "sick"]
        >>> tree = DecisionTreeClassifier()
        >>> cautious = FixedThresholdClassifier(tree, threshold=0.2, pos_label="sick")
        >>> cautious.fit(X, y).predict([[0], [1]]).tolist()
        ['well', 'sick']
    """

    estimator: Any
    _: KW_ONLY
    threshold: float | str = "auto"
    pos_label: Any = None
    response_method: str = "auto"

    def fit(self, X: Any, y: Any, **params: Any) -> Self:
        """Fit a copy of the model. `params` go to its `fit`."""
        self._read_threshold(self._read_method())
        model = clone(self.estimator)
        model.fit(X, y, **params)
        self._positive_column(model)
        self.estimator_ = model
        return self

    def predict(self, X: Any) -> np.ndarray:
        """Return the positive class for each row whose score is at least the threshold."""
        method = self._read_method()
        scores = np.asarray(getattr(self._inner, method)(X))
        positive = self._positive_column(self._inner)
        if scores.ndim == 1:  # a decision score speaks for the second class
            scores = np.column_stack([-scores, scores])
        is_flagged = scores[:, positive] >= self._read_threshold(method)
        return np.asarray(self.classes_)[np.where(is_flagged, positive, 1 - positive)]

    @property
    def _inner(self) -> Any:
        return getattr(self, "estimator_", self.estimator)

    def _read_method(self) -> str:
        check_estimator(self.estimator)
        check_option("response_method", self.response_method, ("auto", *_EVEN))
        wanted = list(_EVEN) if self.response_method == "auto" else [self.response_method]
        for method in wanted:
            if hasattr(self._inner, method):
                return method
        raise value_error(
            f"estimator has no {either(wanted)}, so it has no scores to set a threshold on. "
            "Choose another model or another response_method.",
            f"estimator 没有 {either(wanted)} 方法，给不出得分，也就无法设定阈值。"
            "请换一个模型或 response_method。",
        )

    def _read_threshold(self, method: str) -> float:
        t = self.threshold
        if isinstance(t, str) and t == "auto":
            return _EVEN[method]
        if not isinstance(t, Real) or isinstance(t, bool) or math.isnan(t):
            raise value_error(
                f"threshold={t!r} is not allowed. Use a number, or 'auto'.",
                f"threshold={t!r} 不合要求。请用一个数，或 'auto'。",
            )
        if method == "predict_proba" and math.isfinite(t) and not 0 <= float(t) <= 1 + NOISE:
            warn(
                f"threshold={t!r} is not a probability, so every row gets the same class. "
                "Use a number from 0 to 1.",
                f"threshold={t!r} 不是概率，所有样本都会被判为同一类。请用 0 到 1 之间的数。",
            )
        return float(t)

    def _positive_column(self, model: Any) -> int:
        classes = np.asarray(model.classes_).tolist()
        if len(classes) != 2:
            raise value_error(
                f"Only binary classification is supported, but y has {len(classes)} "
                f"class(es): {listed(classes)}. Compare one class with the rest.",
                f"阈值只适用于二分类，而 y 有 {len(classes)} 个类别：{listed(classes)}。"
                "请拿一类与其余各类比较。",
            )
        if self.pos_label is None and isinstance(self.threshold, str):
            return 1  # an even threshold treats both classes alike
        return classes.index(positive_class(classes, self.pos_label))

    def __sklearn_is_fitted__(self) -> bool:
        return hasattr(self._inner, "classes_")

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.classifier_tags.multi_class = tags.classifier_tags.multi_label = False
        tags.target_tags.multi_output = False
        return tags
