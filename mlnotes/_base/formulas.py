"""The scores that both `model.score` and `mlnotes.metrics` report, on checked arrays."""

import numpy as np

from mlnotes._base.checks import warn
from mlnotes._base.vectors import moderate
from mlnotes._text.language import say


class UndefinedMetricWarning(UserWarning):
    """Warns that a metric came to 0/0, so the number returned is only a convention.

    Examples:
        >>> import warnings
        >>> from mlnotes.metrics import precision_score
        >>> with warnings.catch_warnings(action="ignore", category=UndefinedMetricWarning):
        ...     precision_score([1, 0], [0, 0])
        0.0
    """


def warn_undefined(en: str, zh: str, /) -> None:
    """Say that a metric came to 0/0."""
    warn(en, zh, UndefinedMetricWarning)


def mean(values: np.ndarray, weights: np.ndarray | None) -> float:
    """The mean of one value per row, where a row counts as often as its weight says."""
    if weights is None:
        return float(values.sum() / len(values))
    weights = moderate(weights)
    return float((weights * values).sum() / weights.sum())


def mean_square(values: np.ndarray, weights: np.ndarray | None) -> float:
    """The mean of the squares. A dot product adds them up without storing them."""
    if weights is None:
        return float(values @ values / len(values))
    weights = moderate(weights)
    return float((weights * values) @ values / weights.sum())


def variance(values: np.ndarray, weights: np.ndarray | None) -> float:
    """The mean squared distance from the mean. Subtracting first keeps large offsets harmless."""
    return mean_square(values - mean(values, weights), weights)


def spread(values: np.ndarray, weights: np.ndarray | None) -> float:
    """Largest minus smallest. Unlike the variance, it is exactly 0 for a constant like 0.1."""
    counted = values if weights is None else values[weights > 0]
    return float(counted.max() - counted.min())


def accuracy(y_true: np.ndarray, y_pred: np.ndarray, weights: np.ndarray | None) -> float:
    """The share of rows that are predicted correctly."""
    return mean(y_true == y_pred, weights)


def r_squared(y_true: np.ndarray, y_pred: np.ndarray, weights: np.ndarray | None) -> float:
    """One minus the model's squared error over that of always predicting the mean."""
    width = spread(y_true, weights)
    if width == 0:
        name = say("R²", "决定系数 R²")
        return score_of_constant(name, len(y_true), perfect=mean(y_true != y_pred, weights) == 0)
    y_true, y_pred = in_safe_units(width, y_true, y_pred)
    return 1 - mean_square(y_true - y_pred, weights) / variance(y_true, weights)


def score_of_constant(metric: str, n_rows: int, *, perfect: bool) -> float:
    """The convention for a share of the variance, when there is no variance to share."""
    if n_rows == 1:  # a 0 here would let leave-one-out report a score that means nothing
        warn_undefined(
            f"{metric} is undefined for one row, so NaN is returned. Use the squared error.",
            f"只有一个样本时，无法计算{metric}，因此返回 NaN。请改用平方误差。",
        )
        return np.nan
    warn_undefined(
        f"{metric} is undefined when the target is constant: it is 1.0 for a perfect fit, "
        "else 0.0.",
        f"目标值是常数时，无法计算{metric}：完全拟合记为 1.0，否则记为 0.0。",
    )
    return 1.0 if perfect else 0.0


def in_safe_units(width: float, *arrays: np.ndarray) -> list[np.ndarray]:
    """Rescale numbers whose squares would overflow or vanish. A ratio of squares is unchanged."""
    unit = safe_unit(width)
    return [array if unit == 1 else array / unit for array in arrays]


def safe_unit(size: float) -> float:
    """What to divide numbers of this size by before squaring them: 1, unless it is extreme."""
    return 1.0 if size == 0 or 1e-100 < size < 1e100 else size
