"""Metrics of one class against the rest, and their averages over several classes."""

from typing import Any

from mlnotes._base.checks import check_beta, check_option, warn
from mlnotes._text.language import value_error
from mlnotes.metrics.confusion import ConfusionMatrix
from mlnotes.metrics.counts import F1, F_SCORE, PRECISION, RECALL, ClassCounts, f_beta
from mlnotes.metrics.inputs import positive_class
from mlnotes.metrics.scorers import scoring_name


@scoring_name("precision", ("macro", "micro", "weighted"))
def precision_score(
    y_true: Any,
    y_pred: Any,
    *,
    labels: Any = None,
    pos_label: Any = None,
    average: str | None = "binary",
    sample_weight: Any = None,
    zero_division: str | float = "warn",
) -> Any:
    r"""Of the rows predicted positive, the share that are positive.

    $$\text{precision} = \frac{TP}{TP + FP}$$

    Args:
        y_true: The true labels.
        y_pred: The predicted labels.
        labels: The classes to average over, in order. By default all, sorted.
        pos_label: The positive class. Not needed for 1 or `True`.
        average: `"binary"` scores the positive class and `None` each class. `"macro"` takes their
            mean, `"weighted"` weights it by class size, and `"micro"` pools the counts first.
        sample_weight: How many times each row counts.
        zero_division: The value of 0/0: `"warn"` (0.0 with a warning), 0.0, 1.0 or NaN.

    Returns:
        A number from 0 to 1, or an array of them if `average=None`.

    Examples:
        >>> precision_score([1, 1, 0, 0, 0], [1, 1, 1, 1, 0])
        0.5
        >>> precision_score(["spam", "ham"], ["spam", "ham"], pos_label="spam")
        1.0
    """
    counts = _counts(y_true, y_pred, labels, pos_label, average, sample_weight, zero_division)
    return counts.ratio(PRECISION(), counts.tp, counts.tp + counts.fp, average, zero_division)


@scoring_name("recall", ("macro", "micro", "weighted"))
def recall_score(
    y_true: Any,
    y_pred: Any,
    *,
    labels: Any = None,
    pos_label: Any = None,
    average: str | None = "binary",
    sample_weight: Any = None,
    zero_division: str | float = "warn",
) -> Any:
    r"""Of the positive rows, the share that are found.

    $$\text{recall} = \frac{TP}{TP + FN}$$

    Args:
        y_true: The true labels.
        y_pred: The predicted labels.
        labels: The classes to average over, in order. By default all, sorted.
        pos_label: The positive class. Not needed for 1 or `True`.
        average: `"binary"` scores the positive class and `None` each class. `"macro"` takes their
            mean, `"weighted"` weights it by class size, and `"micro"` pools the counts first.
        sample_weight: How many times each row counts.
        zero_division: The value of 0/0: `"warn"` (0.0 with a warning), 0.0, 1.0 or NaN.

    Returns:
        A number from 0 to 1, or an array of them if `average=None`.

    Examples:
        >>> recall_score([1, 1, 1, 1, 0], [1, 1, 1, 0, 0])
        0.75
        >>> recall_score([0, 1, 2, 2], [0, 2, 2, 1], average=None).tolist()
        [1.0, 0.0, 0.5]
    """
    counts = _counts(y_true, y_pred, labels, pos_label, average, sample_weight, zero_division)
    return counts.ratio(RECALL(), counts.tp, counts.tp + counts.fn, average, zero_division)


@scoring_name("f1", ("macro", "micro", "weighted"))
def f1_score(
    y_true: Any,
    y_pred: Any,
    *,
    labels: Any = None,
    pos_label: Any = None,
    average: str | None = "binary",
    sample_weight: Any = None,
    zero_division: str | float = "warn",
) -> Any:
    r"""The harmonic mean of precision and recall, which is high only if both are.

    $$F_1 = \frac{2\,TP}{2\,TP + FP + FN}$$

    Args:
        y_true: The true labels.
        y_pred: The predicted labels.
        labels: The classes to average over, in order. By default all, sorted.
        pos_label: The positive class. Not needed for 1 or `True`.
        average: `"binary"` scores the positive class and `None` each class. `"macro"` takes their
            mean, `"weighted"` weights it by class size, and `"micro"` pools the counts first.
        sample_weight: How many times each row counts.
        zero_division: The value of 0/0: `"warn"` (0.0 with a warning), 0.0, 1.0 or NaN.

    Returns:
        A number from 0 to 1, or an array of them if `average=None`.

    Examples:
        >>> f1_score([1, 1, 1, 0], [1, 0, 0, 0])
        0.5
    """
    counts = _counts(y_true, y_pred, labels, pos_label, average, sample_weight, zero_division)
    _, tp, fp, fn = counts
    return counts.ratio(F1(), 2 * tp, 2 * tp + fn + fp, average, zero_division)


def fbeta_score(
    y_true: Any,
    y_pred: Any,
    *,
    beta: float,
    labels: Any = None,
    pos_label: Any = None,
    average: str | None = "binary",
    sample_weight: Any = None,
    zero_division: str | float = "warn",
) -> Any:
    r"""The F-score in which recall matters $\beta$ times as much as precision.

    $$F_\beta = \frac{(1 + \beta^2)\,TP}{(1 + \beta^2)\,TP + \beta^2 FN + FP}$$

    Formula: `mlnotes.metrics.counts.f_beta`.

    Args:
        y_true: The true labels.
        y_pred: The predicted labels.
        beta: Above 1 favours recall, below 1 precision.
        labels: The classes to average over, in order. By default all, sorted.
        pos_label: The positive class. Not needed for 1 or `True`.
        average: `"binary"` scores the positive class and `None` each class. `"macro"` takes their
            mean, `"weighted"` weights it by class size, and `"micro"` pools the counts first.
        sample_weight: How many times each row counts.
        zero_division: The value of 0/0: `"warn"` (0.0 with a warning), 0.0, 1.0 or NaN.

    Returns:
        A number from 0 to 1, or an array of them if `average=None`.

    Examples:
        >>> fbeta_score([1, 0, 0, 0], [1, 1, 1, 1], beta=2)
        0.625
    """
    counts = _counts(y_true, y_pred, labels, pos_label, average, sample_weight, zero_division)
    top, bottom = f_beta(counts.tp, counts.fp, counts.fn, check_beta(beta))
    return counts.ratio(F_SCORE(), top, bottom, average, zero_division)


def _counts(
    y_true: Any,
    y_pred: Any,
    labels: Any,
    pos_label: Any,
    average: str | None,
    sample_weight: Any,
    zero_division: Any,
) -> ClassCounts:
    """Check the arguments, and count TP, FP and FN for each class that is to be scored."""
    check_option("average", average, ("binary", "micro", "macro", "weighted", None))
    matrix = ConfusionMatrix(
        y_true, y_pred, sample_weight=sample_weight, zero_division=zero_division
    )
    if average != "binary":
        if hasattr(pos_label, "__len__") or pos_label not in (None, 1):
            warn(
                f"pos_label has no effect with average={average!r}. "
                f"To score that class alone, pass labels=[{pos_label!r}].",
                f"average={average!r} 时 pos_label 不起作用。"
                f"要单独评估这个类别，请传入 labels=[{pos_label!r}]。",
            )
        return matrix.per_class(labels)
    if len(matrix.labels) > 2:
        raise value_error(
            f"average='binary' needs two classes, but there are {len(matrix.labels)}. "
            "Use average='macro', 'weighted', 'micro' or None; for scoring=, "
            "a name like 'f1_macro'.",
            f"average='binary' 只适用于两个类别，这里却有 {len(matrix.labels)} 个。"
            "请用 average='macro'、'weighted'、'micro' 或 None；用于 scoring= 时，"
            "请写 'f1_macro' 这样的名称。",
        )
    positive = positive_class(matrix.labels, pos_label)
    if labels is not None and positive not in matrix.per_class(labels).labels:
        raise value_error(
            f"average='binary' scores the class {positive!r}, which labels leaves out. "
            "Choose the class with pos_label, or use another average.",
            f"average='binary' 评估的是类别 {positive!r}，labels 里却没有它。"
            "请用 pos_label 指定类别，或换一种平均方式。",
        )
    return matrix.per_class([positive])
