"""What the exports call a tree's columns and answers."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from mlnotes._base.checks import check_integer
from mlnotes._base.table import Column
from mlnotes._text.language import Phrase, value_error
from mlnotes._text.rounding import formatted
from mlnotes.tree.base import BaseTree

# Only a tree from scikit-learn can have the last two.
REGRESSION_IMPURITY = {
    "squared_error": Phrase("MSE", "均方误差"),
    "absolute_error": Phrase("MAE", "平均绝对误差"),
    "poisson": Phrase("Poisson loss", "泊松损失"),
}


def renamed_columns(model: BaseTree, feature_names: Any) -> tuple[Column, ...]:
    names = read_names("feature_names", feature_names, [column.name for column in model.columns_])
    return tuple(replace(c, name=name) for c, name in zip(model.columns_, names, strict=True))


def read_names(argument: str, given: Any, default: list[Any]) -> list[str]:
    given = default if given is None else given
    in_order = isinstance(given, Iterable) and not isinstance(given, str | Mapping | set)
    names = [str(name) for name in given] if in_order else []
    if len(names) != len(default):
        raise value_error(
            f"{argument} must list {len(default)} names. Give one name for each of {default}.",
            f"{argument} 应列出 {len(default)} 个名称，与 {default} 一一对应。",
        )
    return names


def feature_names_of(model: Any, n_features: int, argument: str, given: Any) -> list[str]:
    """The names given, or else any model's own. No two may be alike."""
    own = getattr(model, "feature_names_in_", [f"x{j}" for j in range(n_features)])
    names = read_names(argument, given, list(own))
    if len(set(names)) < len(names):
        raise value_error(
            f"{argument} repeats a name in {names}. Give each column its own.",
            f"{argument} 中有重名：{names}。请给每一列起不同的名称。",
        )
    return names


def answer_texts(model: BaseTree, class_names: Any, decimals: int | None) -> list[str]:
    """What each node predicts."""
    if hasattr(model, "classes_"):
        classes = model.classes_.tolist()
        name_of = dict(zip(classes, read_names("class_names", class_names, classes), strict=True))
        return [name_of[label] for label in model.node_predictions().tolist()]
    if decimals is None:
        style = f".{_digits(model.tree_.value)}g"
    else:
        style = f".{check_integer('decimals', decimals, at_least=0)}f"
    means = model.tree_.value.tolist()
    return [", ".join(formatted(mean, style) for mean in row) for row in means]


def _digits(means: np.ndarray) -> int:
    """Twelve digits hide rounding noise, but means with a large offset differ only later."""
    width = np.ptp(means, axis=0)
    offset = abs(means).max(axis=0)[width > 0] / width[width > 0]
    return int(np.clip(4 + np.log10(offset.max(initial=1)), 12, 16))
