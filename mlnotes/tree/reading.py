"""Turn the arguments of `fit` into a training set."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from mlnotes._base.checks import check_number, check_squarable, warn_at_caller
from mlnotes._base.fitting import read_classes, read_targets
from mlnotes._base.layouts import declared_orders
from mlnotes._base.table import Column, Schema, loosely, read_table, warn_of_suspect_columns
from mlnotes._base.vectors import as_weights, moderate
from mlnotes._text.language import say, value_error
from mlnotes.tree.forewarning import check_not_ids
from mlnotes.tree.growing.inputs import TrainingSet


def read_classification(
    X: Any, y: Any, sample_weight: Any, class_weight: Any, *, keep_order: bool = False
) -> TrainingSet:
    matrix, schema, ordered = _read_features(X, keep_order)
    classes, codes = read_classes(y, matrix)
    check_not_ids(len(classes), len(codes))
    weights = _row_weights(sample_weight, len(codes))
    if class_weight is not None:
        weights = weights * moderate(_class_weights(class_weight, classes, codes, weights))[codes]
        if not weights.any():
            raise value_error(
                "class_weight leaves every row at zero. Give a class some weight.",
                "class_weight 让所有样本的权重都成了 0。请至少给一个类别正的权重。",
            )
    codes = codes.astype(np.min_scalar_type(len(classes)))  # NumPy sorts small integers fastest
    schema = _without_unused(matrix, schema, weights, ordered)
    return TrainingSet(matrix, schema, codes, weights, classes, ordered)


def read_regression(X: Any, y: Any, sample_weight: Any, *, keep_order: bool = False) -> TrainingSet:
    matrix, schema, ordered = _read_features(X, keep_order)
    targets = read_targets(y, matrix, several_outputs=True).reshape(len(matrix), -1)
    check_squarable("y", abs(targets).max(), limit=1e140)
    weights = _row_weights(sample_weight, len(targets))
    schema = _without_unused(matrix, schema, weights, ordered)
    return TrainingSet(matrix, schema, targets, weights, ordered=ordered)


def _read_features(X: Any, keep_order: bool) -> tuple[np.ndarray, Schema, tuple[int, ...]]:
    """The table and, with `keep_order`, the columns now coded in the order that they declare."""
    matrix, schema = read_table(X)
    warn_of_suspect_columns(X, matrix, schema)
    orders = declared_orders(X) if keep_order else {}
    columns = list(schema.columns)
    for j, order in orders.items():
        new_codes = np.array([order.index(category) for category in columns[j].categories or ()])
        known = ~np.isnan(matrix[:, j])
        matrix[known, j] = new_codes[matrix[known, j].astype(np.intp)]
        columns[j] = Column(columns[j].name, order)
    schema = replace(schema, columns=tuple(columns)) if orders else schema
    return np.ascontiguousarray(matrix), schema, tuple(orders)


def _row_weights(sample_weight: Any, n_rows: int) -> np.ndarray:
    weights = as_weights(sample_weight, n_rows)
    return np.ones(n_rows) if weights is None else moderate(weights)


def _class_weights(
    class_weight: Any, classes: np.ndarray, codes: np.ndarray, weights: np.ndarray
) -> np.ndarray:
    if isinstance(class_weight, str) and class_weight == "balanced":
        ascending = weights.argsort()  # so that the order of the rows cannot change the sums
        totals = np.bincount(codes[ascending], weights[ascending])
        return totals.sum() / np.count_nonzero(totals) / np.where(totals > 0, totals, 1)
    if not isinstance(class_weight, Mapping):
        raise value_error(
            f"class_weight={class_weight!r} is not allowed. Use None, 'balanced', or a dict "
            "from class to weight.",
            f"class_weight={class_weight!r} 不可用。请用 None、'balanced'，或从类别到权重的字典。",
        )
    labels = classes.tolist()
    unknown = [label for label in class_weight if label not in labels]
    # A fold may lack a class, so an extra key is an error only if it looks like a misspelling.
    if unknown and len(labels) > 1 and any(label not in class_weight for label in labels):
        message = say(
            f"class_weight names {unknown}, which y lacks. Use keys from {labels}.",
            f"class_weight 中的 {unknown} 在 y 里不存在。键应取自 {labels}。",
        )
        if any(_is_misspelt(key, labels) for key in unknown):
            raise ValueError(message)
        warn_at_caller(message)
    given = {f"class_weight[{label!r}]": class_weight.get(label, 1) for label in labels}
    return np.array([check_number(name, weight, at_least=0) for name, weight in given.items()])


def _is_misspelt(key: Any, labels: list[Any]) -> bool:
    """Text among numbers, a number among text, or nearly the name of a class."""
    if not (isinstance(key, str) and isinstance(labels[0], str)):
        return isinstance(key, str) or isinstance(labels[0], str)
    return sorted(loosely(key)) in [sorted(loosely(label)) for label in labels]


def _without_unused(
    matrix: np.ndarray, schema: Schema, weights: np.ndarray, ordered: tuple[int, ...]
) -> Schema:
    """Forget categories that occur only in rows of weight 0, as if those rows were not there.

    This renumbers the matrix in place: with categories in it, it is our own copy.
    """
    if weights.all():
        return schema
    columns = list(schema.columns)
    for j, column in enumerate(columns):
        if column.categories is not None and j not in ordered:
            known = ~np.isnan(matrix[:, j])
            used = np.unique(matrix[known & (weights > 0), j])
            matrix[known, j] = used.searchsorted(matrix[known, j])
            columns[j] = Column(column.name, tuple(column.categories[int(code)] for code in used))
    blank = {j for j, column in enumerate(columns) if column.categories == ()}
    return replace(schema, columns=tuple(columns), blank=schema.blank | blank)
