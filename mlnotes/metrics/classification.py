"""Metrics that look at all the classes at once, so none of them needs a positive class."""

from typing import Any

import numpy as np

from mlnotes._base.checks import check_flag, check_option
from mlnotes._base.formulas import mean, warn_undefined
from mlnotes._text.language import value_error
from mlnotes.metrics.confusion import ConfusionMatrix, counts_among
from mlnotes.metrics.inputs import listed, read_chosen_labels, read_labels
from mlnotes.metrics.scorers import scoring_name


def confusion_matrix(
    y_true: Any,
    y_pred: Any,
    *,
    labels: Any = None,
    sample_weight: Any = None,
    normalize: str | None = None,
) -> np.ndarray:
    """Count how often each true class (a row) was predicted as each class (a column).

    Args:
        y_true: The true labels.
        y_pred: The predicted labels.
        labels: The classes to show, in order. By default all, sorted.
        sample_weight: How many times each row counts.
        normalize: Give shares of each row (`"true"`), each column (`"pred"`) or `"all"`.

    Returns:
        A square array. For the classes 0 and 1 it is `[[TN, FP], [FN, TP]]`.

    Examples:
        >>> confusion_matrix([0, 0, 1, 1, 1], [0, 1, 0, 1, 1]).tolist()
        [[1, 1], [1, 2]]
    """
    check_option("normalize", normalize, ("true", "pred", "all", None))
    matrix = ConfusionMatrix(y_true, y_pred, sample_weight=sample_weight)
    chosen = read_chosen_labels(labels, matrix.labels)
    if set(chosen).isdisjoint(matrix.labels):
        raise value_error(
            f"None of labels={listed(chosen)} occurs. Use {listed(matrix.labels)}.",
            f"labels={listed(chosen)} 中的类别都没有出现过。请用 {listed(matrix.labels)}。",
        )
    counts = counts_among(matrix, chosen)
    if normalize is None:
        return counts
    totals = counts.sum(axis={"true": 1, "pred": 0, "all": None}[normalize], keepdims=True)
    if not totals.all():
        warn_undefined(
            f"With normalize={normalize!r}, an empty class has shares of 0/0: 0.0 here.",
            f"normalize={normalize!r} 时，没有样本的类别占比为 0/0，这里记为 0.0。",
        )
    return counts / np.where(totals == 0, 1, totals)


@scoring_name("accuracy")
def accuracy_score(
    y_true: Any, y_pred: Any, *, normalize: bool = True, sample_weight: Any = None
) -> float:
    r"""The share of rows that are predicted correctly.

    $$\text{accuracy} = \frac{TP + TN}{TP + FP + FN + TN}$$

    Args:
        y_true: The true labels.
        y_pred: The predicted labels.
        normalize: `False` gives the number of correct rows instead.
        sample_weight: How many times each row counts.

    Returns:
        A number from 0 to 1.

    Examples:
        >>> accuracy_score(["cat", "dog", "dog", "fox"], ["cat", "dog", "fox", "fox"])
        0.75
    """
    check_flag("normalize", normalize)
    true, predicted, weights = read_labels(y_true, y_pred, sample_weight)
    correct = true == predicted
    if normalize:
        return mean(correct, weights)
    return float(correct.sum() if weights is None else weights[correct].sum())


@scoring_name("balanced_accuracy")
def balanced_accuracy_score(
    y_true: Any, y_pred: Any, *, sample_weight: Any = None, adjusted: bool = False
) -> float:
    r"""The mean recall of the $K$ true classes, so a rare class counts as much as a common one.

    $$\text{balanced accuracy} = \frac{1}{K} \sum_{k=1}^{K} \frac{TP_k}{TP_k + FN_k}$$

    Args:
        y_true: The true labels.
        y_pred: The predicted labels.
        sample_weight: How many times each row counts.
        adjusted: Rescale so that guessing scores 0 instead of $1/K$.

    Returns:
        A number that is 1 at best.

    Examples:
        >>> balanced_accuracy_score([0, 0, 0, 1], [0, 0, 0, 0])
        0.5
    """
    check_flag("adjusted", adjusted)
    _, tp, _, fn = ConfusionMatrix(y_true, y_pred, sample_weight=sample_weight).per_class()
    occurs = tp + fn > 0
    recalls = tp[occurs] / (tp + fn)[occurs]
    score, chance = float(recalls.mean()), 1 / len(recalls)
    if not adjusted:
        return score
    if chance == 1:
        warn_undefined(
            "Adjusted balanced accuracy is undefined for one class, so 0.0 is returned.",
            "只有一个类别时，调整后的平衡准确率无定义，因此返回 0.0。",
        )
        return 0.0
    return (score - chance) / (1 - chance)


@scoring_name("matthews_corrcoef")
def matthews_corrcoef(
    y_true: Any, y_pred: Any, *, sample_weight: Any = None, zero_division: str | float = "warn"
) -> float:
    r"""The correlation between truth and prediction, for any number of classes. For two:

    $$\text{MCC} = \frac{TP \cdot TN - FP \cdot FN}{\sqrt{(TP + FP)(TP + FN)(TN + FP)(TN + FN)}}$$

    Formula: `mlnotes.metrics.confusion.ConfusionMatrix.mcc`.

    Args:
        y_true: The true labels.
        y_pred: The predicted labels.
        sample_weight: How many times each row counts.
        zero_division: The value of 0/0: `"warn"` (0.0 with a warning), 0.0, 1.0 or NaN.

    Returns:
        A number from -1 to 1, where guessing scores about 0.

    Examples:
        >>> matthews_corrcoef([1, 1, 1, 1, 0, 0, 0, 0], [1, 1, 1, 0, 0, 0, 0, 1])
        0.5
    """
    matrix = ConfusionMatrix(
        y_true, y_pred, sample_weight=sample_weight, zero_division=zero_division
    )
    return matrix.mcc
