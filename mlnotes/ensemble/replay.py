"""Go through a fitted model's rounds again on its training rows, for a working or a picture."""

from typing import Any

import numpy as np

from mlnotes._text.language import type_error, value_error
from mlnotes.ensemble.adaboost import AdaBoostClassifier, choices, reweighted
from mlnotes.tree.base import read_rows
from mlnotes.tree.refitting import Refitter


def adaboost_history(
    model: Any, X: Any, y: Any, sample_weight: Any
) -> tuple[np.ndarray, np.ndarray]:
    """The rows' weights before each round and after the last, and the rows wrong in each round."""
    check_fitted_as(model, AdaBoostClassifier)
    matrix = read_rows(model.estimators_[0], X, owner=model)
    data = Refitter(model.estimator_, X, y, sample_weight).data
    is_wrong = np.array([choices(tree, matrix) != data.targets for tree in model.estimators_])
    weights = [data.weights / data.weights.sum()]
    for missed, vote in zip(is_wrong, model.estimator_weights_, strict=True):
        weights.append(reweighted(weights[-1], missed, vote))
    errors = (np.array(weights[:-1]) * is_wrong).sum(axis=1)
    check_same_rows(np.allclose(errors, model.estimator_errors_, rtol=1e-9, atol=0))
    return np.array(weights), is_wrong


def check_fitted_as(model: Any, *kinds: type) -> None:
    """Insist on one of these models of ours, already fitted."""
    if not isinstance(model, kinds):
        raise type_error(
            "model is a {kind}. Pass one of these from mlnotes.ensemble: {wanted}.",
            "model 是 {kind}。请传入 mlnotes.ensemble 中的这类模型：{wanted}。",
            kind=f"{type(model).__module__}.{type(model).__name__}",
            wanted=", ".join(kind.__name__ for kind in kinds),
        )
    model._check_fitted()  # type: ignore[attr-defined]


def check_same_rows(agrees: bool) -> None:
    """Insist that going through the rounds again gave what the model holds."""
    if not agrees:
        raise value_error(
            "The model was not fitted on these rows. Pass the X, y and sample_weight of fit.",
            "模型不是用这些样本训练的。请传入 fit 时所用的 X、y 和 sample_weight。",
        )
