"""The estimator protocol that we share with scikit-learn, without importing it."""

import copy
import functools
import inspect
import sys
from typing import Any, Self

import numpy as np

from mlnotes._base.checks import check_same_kind, check_same_length
from mlnotes._base.formulas import accuracy, r_squared
from mlnotes._base.vectors import as_labels, as_outputs, as_weights
from mlnotes._text.language import say, value_error


class NotFittedError(ValueError, AttributeError):
    """Raised when a model is used before `fit`.

    Examples:
        >>> from mlnotes.tree import DecisionTreeClassifier
        >>> try:
        ...     DecisionTreeClassifier().predict([[1.0]])
        ... except NotFittedError as error:
        ...     print(error)
        This DecisionTreeClassifier is not fitted yet. Call fit(X, y) first.
    """

    def __reduce__(self) -> tuple[Any, ...]:
        return _not_fitted, self.args


def not_fitted(model: object) -> NotFittedError:
    """The error for any model, ours or not, that is used before `fit`."""
    message = say(
        f"This {type(model).__name__} is not fitted yet. Call fit(X, y) first.",
        f"这个 {type(model).__name__} 还没有训练。请先调用 fit(X, y)。",
    )
    return _not_fitted(message)


def _not_fitted(message: str) -> NotFittedError:
    """Our error and, where scikit-learn is loaded, its error too: either `except` catches it."""
    theirs = sys.modules.get("sklearn.exceptions")
    if theirs is None:
        return NotFittedError(message)
    return type("NotFittedError", (NotFittedError, theirs.NotFittedError), {})(message)


class Estimator:
    """A model whose constructor only stores its arguments, and whose `fit` sets `names_`."""

    # A model may offer these to do many fits at once; model_selection/shortcut.py says how.
    _fit_family: Any
    _predict_family: Any
    _predict_refits: Any

    @classmethod
    @functools.cache
    def _defaults(cls) -> dict[str, Any]:
        parameters = inspect.signature(cls).parameters
        return {name: parameter.default for name, parameter in parameters.items()}

    def get_params(self, deep: bool = True) -> dict[str, Any]:
        """Return the constructor's arguments, and with `deep` those of inner models too."""
        params = {name: getattr(self, name) for name in self._defaults()}
        for name, value in list(params.items()) if deep else ():
            if _is_estimator(value):
                params |= {f"{name}__{key}": inner for key, inner in value.get_params().items()}
        return params

    def set_params(self, **params: Any) -> Self:
        """Change constructor arguments; `model__depth` reaches into the inner `model`."""
        known = self._defaults()
        for key in sorted(params, key=lambda key: "__" in key):
            name, _, inner = key.partition("__")
            if name not in known or (inner and not _is_estimator(getattr(self, name))):
                names = ", ".join(known) or say("(it has none)", "无")
                raise value_error(
                    f"{type(self).__name__} has no parameter {key!r}. Use one of: {names}.",
                    f"{type(self).__name__} 没有参数 {key!r}。可用的参数：{names}。",
                )
            if inner:
                getattr(self, name).set_params(**{inner: params[key]})
            else:
                setattr(self, name, params[key])
        return self

    def __repr__(self) -> str:
        changed = [
            f"{name}={getattr(self, name)!r}"
            for name, default in self._defaults().items()
            if repr(getattr(self, name)) != repr(default)
        ]
        return f"{type(self).__name__}({', '.join(changed)})"

    def __sklearn_is_fitted__(self) -> bool:
        return any(name.endswith("_") and not name.startswith("_") for name in vars(self))

    def _check_fitted(self) -> None:
        if not self.__sklearn_is_fitted__():
            raise not_fitted(self)

    def __sklearn_tags__(self) -> Any:
        from sklearn.utils import ClassifierTags, RegressorTags, Tags, TargetTags

        tags = Tags(estimator_type=None, target_tags=TargetTags(required=True))
        if isinstance(self, Classifier):
            tags.estimator_type, tags.classifier_tags = "classifier", ClassifierTags()
        if isinstance(self, Regressor):
            tags.estimator_type, tags.regressor_tags = "regressor", RegressorTags()
        return tags


class Classifier(Estimator):
    """An estimator that predicts classes."""

    classes_: np.ndarray

    def predict(self, X: Any) -> np.ndarray:
        """Return one class for each row."""
        raise NotImplementedError

    def score(self, X: Any, y: Any, sample_weight: Any = None) -> float:
        """Return the accuracy of the predictions for `X`."""
        predicted, labels = self.predict(X), as_labels(y, "y")
        check_same_length(X=predicted, y=labels)
        check_same_kind("predict(X)", predicted[0].item(), labels[0].item(), truth="y")
        return accuracy(labels, predicted, as_weights(sample_weight, len(labels)))


class Regressor(Estimator):
    """An estimator that predicts numbers."""

    def predict(self, X: Any) -> np.ndarray:
        """Return one number for each row, or one row of numbers for several outputs."""
        raise NotImplementedError

    def score(self, X: Any, y: Any, sample_weight: Any = None) -> float:
        """Return R² of the predictions for `X`, averaged over the outputs."""
        predicted = np.column_stack([self.predict(X)])
        targets = as_outputs(y, predicted.shape[1])
        check_same_length(X=predicted, y=targets)
        weights = as_weights(sample_weight, len(targets))
        scores = [r_squared(*pair, weights) for pair in zip(targets.T, predicted.T, strict=True)]
        return float(np.mean(scores))


def _is_estimator(value: Any) -> bool:
    return hasattr(value, "get_params") and not isinstance(value, type)


def clone(value: Any) -> Any:
    """An unfitted copy of an estimator with the same settings; other values are copied whole."""
    if value is None or isinstance(value, str | int | float):
        return value
    if type(value) in (list, tuple):
        return type(value)(clone(item) for item in value)
    if type(value) is dict:
        return {key: clone(item) for key, item in value.items()}
    if not _is_estimator(value):
        return copy.deepcopy(value)
    if hasattr(value, "__sklearn_clone__"):
        return value.__sklearn_clone__()
    return type(value)(**clone(value.get_params(deep=False)))


def is_classifier(estimator: Any) -> bool:
    """Whether this is a classifier: ours, scikit-learn's, or one of ours that wraps either."""
    if isinstance(estimator, Estimator):
        inner = getattr(estimator, "estimator", None)
        return isinstance(estimator, Classifier) or (inner is not None and is_classifier(inner))
    if hasattr(estimator, "__sklearn_tags__"):
        return bool(estimator.__sklearn_tags__().estimator_type == "classifier")
    return hasattr(estimator, "predict_proba")
