"""scikit-learn's fitted trees as ours, read through their public attributes."""

import sys
from dataclasses import dataclass
from typing import Any

import numpy as np

from mlnotes._base.estimator import not_fitted
from mlnotes._base.fitting import note_features
from mlnotes._base.table import Column, Schema
from mlnotes._base.ties import NOISE, first_largest
from mlnotes._base.vectors import as_labels
from mlnotes._text.language import type_error, value_error
from mlnotes.information import entropy_of_shares, gini_of_shares
from mlnotes.tree.base import BaseTree, check_fitted_tree
from mlnotes.tree.classifier import DecisionTreeClassifier
from mlnotes.tree.float32 import Float32Tree, last_to_go_left
from mlnotes.tree.naming import feature_names_of
from mlnotes.tree.regressor import DecisionTreeRegressor
from mlnotes.tree.splits import AT_A_LEAF

SYNONYMS = {"log_loss": "entropy", "friedman_mse": "squared_error"}


def from_sklearn(model: Any, *, feature_names: Any = None) -> Any:
    """Return a fitted scikit-learn tree as one of ours, with the same predictions.

    It keeps scikit-learn's side for missing values, and its rounding of features to float32. The
    nodes are renumbered level by level. `plot.tree`, `explain.prediction` and the exports convert
    such a tree by themselves.

    Args:
        model: A fitted scikit-learn decision tree or extra tree. It is left as it is.
        feature_names: A name for each column, if the tree was fitted on an array.

    Returns:
        A `DecisionTreeClassifier` or a `DecisionTreeRegressor`. For a classifier with several
        outputs, an object with `predict`, `predict_proba`, and in `estimators_` one tree for each.

    Examples:
        >>> import sklearn.tree
        >>> theirs = sklearn.tree.DecisionTreeClassifier().fit([[2], [3], [8]], ["no", "no", "yes"])
        >>> ours = from_sklearn(theirs, feature_names=["wind"])
        >>> ours.predict({"wind": [4, 7]}).tolist(), str(ours.conditions()[1])
        (['no', 'yes'], 'wind <= 5.5')
    """
    _check_theirs(model)
    schema, values = _schema(model, feature_names), model.tree_.value
    if not hasattr(model, "classes_"):
        return _fitted(
            DecisionTreeRegressor(), model, schema, values[:, :, 0], model.tree_.impurity
        )
    if model.n_outputs_ == 1:
        return _classifier(model, schema, model.classes_, values[:, 0])
    return TreePerOutput(
        [
            _classifier(model, schema, c, values[:, k, : len(c)])
            for k, c in enumerate(model.classes_)
        ]
    )


@dataclass(frozen=True)
class TreePerOutput:
    """A classifier of several labels at once. Its trees all ask the same questions."""

    estimators_: list[DecisionTreeClassifier]

    def predict(self, X: Any) -> np.ndarray:
        return np.column_stack([tree.predict(X) for tree in self.estimators_])

    def predict_proba(self, X: Any) -> list[np.ndarray]:
        return [tree.predict_proba(X) for tree in self.estimators_]


def as_our_tree(model: Any) -> BaseTree:
    """A fitted tree of ours as it is, or one of scikit-learn's converted."""
    model = from_sklearn(model) if _is_theirs(model) else model
    if isinstance(model, TreePerOutput):
        raise value_error(
            "model predicts {n} labels at once. Take them one by one, as in "
            "from_sklearn(model).estimators_[0].",
            "model 同时预测 {n} 个标签。请逐个处理，如 from_sklearn(model).estimators_[0]。",
            n=len(model.estimators_),
        )
    check_fitted_tree(model)
    return model


def _is_theirs(model: Any) -> bool:
    theirs = sys.modules.get("sklearn.tree")  # loaded already, if the model came from it
    return theirs is not None and isinstance(
        model, theirs.DecisionTreeClassifier | theirs.DecisionTreeRegressor
    )


def _check_theirs(model: Any) -> None:
    if not _is_theirs(model):
        raise type_error(
            "model is a {kind}, not a scikit-learn tree. For a forest, pipeline or search, "
            "pass the tree inside it; a tree from mlnotes needs no converting.",
            "model 是 {kind}，不是 scikit-learn 的树。如果是森林、流水线或搜索，"
            "请传入其中的树；mlnotes 的树不需要转换。",
            kind=f"{type(model).__module__}.{type(model).__name__}",
        )
    if not hasattr(model, "tree_"):
        raise not_fitted(model)


def _schema(model: Any, feature_names: Any) -> Schema:
    names = tuple(feature_names_of(model, model.n_features_in_, "feature_names", feature_names))
    named = feature_names is not None or hasattr(model, "feature_names_in_")
    return Schema(tuple(map(Column, names)), named, names if named else None)


def _classifier(model: Any, schema: Schema, classes: np.ndarray, shares: np.ndarray) -> Any:
    impurity = model.tree_.impurity
    if model.n_outputs_ > 1:  # theirs is the mean over the outputs
        impurity = (gini_of_shares if model.criterion == "gini" else entropy_of_shares)(shares)
    # With weights, rounding can decide a tie for scikit-learn. Widen such a win past our NOISE.
    shares, winner = shares.copy(), shares.argmax(axis=1)
    close = np.flatnonzero(winner != first_largest(shares))
    shares[close, winner[close]] += 2 * NOISE
    ours = _fitted(DecisionTreeClassifier(), model, schema, shares, impurity)
    ours.classes_ = as_labels(classes, "y").copy()
    ours.n_classes_, ours.n_outputs_ = len(classes), 1
    return ours


def _fitted(ours: Any, model: Any, schema: Schema, value: np.ndarray, impurity: np.ndarray) -> Any:
    shared = {name: given for name, given in model.get_params().items() if name in vars(ours)}
    ours.set_params(**shared | {"criterion": SYNONYMS.get(model.criterion, model.criterion)})
    ours.missing, ours.n_outputs_ = "side", model.n_outputs_
    ours.tree_, ours._schema, ours._seed = _tree(model.tree_, value, impurity), schema, 0
    note_features(ours, schema)
    return ours


def _tree(theirs: Any, value: np.ndarray, impurity: np.ndarray) -> Float32Tree:
    """Their arrays, in our order of the nodes."""
    left, right = theirs.children_left, theirs.children_right
    weight = theirs.weighted_n_node_samples
    impurity, is_split = impurity.clip(min=0), left >= 0
    levels = [np.array([0])]
    while len(parents := levels[-1][is_split[levels[-1]]]):
        levels.append(np.column_stack([left[parents], right[parents]]).ravel())
    order = np.concatenate(levels)

    below, total = last_to_go_left(theirs.threshold), weight * impurity
    splits = {
        "feature": theirs.feature,
        "gain": (impurity - (total[left] + total[right]) / weight).clip(min=0),
        "below": below,
        "above": np.nextafter(below, np.inf),
        "subsets": None,
        "missing_branch": np.where(theirs.missing_go_to_left, 0, 1),
    }
    return Float32Tree(
        **{name: np.where(is_split, splits[name], AT_A_LEAF[name])[order] for name in splits},
        is_categorical=np.zeros(theirs.n_features, dtype=bool),
        multiway=False,
        depth=np.arange(len(levels)).repeat(list(map(len, levels))),
        branch=np.append(0, np.arange(len(order) - 1) % 2),
        size=theirs.n_node_samples[order].astype(float),
        weight=weight[order],
        value=value[order],
        impurity=impurity[order],
        n_children=2 * is_split[order],
    )
