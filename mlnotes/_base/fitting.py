"""The reading that every `fit` starts with. Some wording is what scikit-learn's checks look for."""

from typing import Any

import numpy as np

from mlnotes._base.checks import check_same_length, warn
from mlnotes._base.table import Schema, read_table
from mlnotes._base.vectors import as_array, as_labels, as_numbers, encode_labels
from mlnotes._text.language import value_error


class DataConversionWarning(UserWarning):
    """Warns that `y` came as a one-column table and was read as a plain column."""


def read_features(model: Any, X: Any) -> tuple[np.ndarray, Schema]:
    """Read `X`, and note its columns on the model."""
    matrix, schema = read_table(X)
    note_features(model, schema)
    return matrix, schema


def note_features(model: Any, schema: Schema) -> None:
    """Set `n_features_in_`, and `feature_names_in_` if the columns came with names."""
    model.n_features_in_ = len(schema.columns)
    vars(model).pop("feature_names_in_", None)
    if schema.named:
        model.feature_names_in_ = np.array([column.name for column in schema.columns], dtype=object)


def read_classes(y: Any, matrix: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The sorted classes, and each row's position among them."""
    labels = as_labels(_target(y, several_outputs=False), "y")
    check_same_length(X=matrix, y=labels)
    return encode_labels(labels)


def read_targets(y: Any, matrix: np.ndarray, *, several_outputs: bool = False) -> np.ndarray:
    """One number per row or, with `several_outputs`, perhaps a row of numbers."""
    targets = as_numbers(_target(y, several_outputs), "y", columns=several_outputs)
    check_same_length(X=matrix, y=targets)
    return targets


def _target(y: Any, several_outputs: bool) -> np.ndarray:
    if y is None:
        raise value_error(
            "fit requires y to be passed, but the target y is None. Call fit(X, y).",
            "fit 需要目标值 y，但 y 是 None。请调用 fit(X, y)。",
        )
    cells = as_array(y, "y")
    if cells.ndim == 2 and cells.shape[1] == 1 and not several_outputs:
        warn(
            "A column-vector y was passed when a 1d array was expected. It is read as one column.",
            "y 应是一维数组，传入的却是列向量，已按一列读取。",
            DataConversionWarning,
        )
    return cells
