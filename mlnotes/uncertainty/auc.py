"""DeLong's standard error of an AUC, for one model or for the difference between two."""

import math
from typing import Any

import numpy as np

from mlnotes._base.formulas import warn_undefined
from mlnotes._text.language import value_error
from mlnotes.metrics.inputs import mark_positives, read_scores
from mlnotes.uncertainty.proportion import wilson
from mlnotes.uncertainty.results import Comparison, Interval
from mlnotes.uncertainty.standard_errors import (
    in_standard_errors,
    normal_multiplier,
    normal_p_value,
)


def auc_interval(
    y_true: Any, y_score: Any, *, pos_label: Any = None, confidence: float = 0.95
) -> Interval:
    r"""DeLong's interval for ROC AUC, cut off at 0 and 1.

    $$\text{AUC} \pm z \sqrt{\frac{s_+^2}{n_+} + \frac{s_-^2}{n_-}}$$

    A row's placement is the share of its pairs with the other class that are in the right order.
    $s_+^2$ and $s_-^2$ are the sample variances of the positives' and the negatives' placements.
    The interval is too narrow when few pairs are in the wrong order, or a class has few rows.

    Formula: `mlnotes.uncertainty.auc.pairs_won`, `mlnotes.uncertainty.auc.auc_and_error`.

    Args:
        y_true: The true labels, with at least two rows of each class.
        y_score: The positive class's score for each row.
        pos_label: The positive class. Not needed for 1 or `True`.
        confidence: The share of test sets whose interval is meant to hold the true value.

    Returns:
        The AUC as `value`, between `low` and `high`. Where the formula gives no width, as at an
        AUC of 1, it warns and gives Wilson's interval with the smaller class's size as $n$.

    Examples:
        >>> auc_interval([0, 0, 0, 0, 1, 1, 1, 1], [1, 2, 3, 6, 4, 5, 7, 8])
        0.875 (95% interval 0.592 to 1.000)
    """
    z = normal_multiplier(confidence)
    by_positives, by_negatives = pairs_won(*read_classes(y_true, y_score, pos_label))
    auc, error = auc_and_error(by_positives, by_negatives)
    if error > 0:
        return Interval(auc, max(auc - z * error, 0.0), min(auc + z * error, 1.0), confidence)
    n = min(len(by_positives), len(by_negatives))  # so many pairs share no row with one another
    warn_undefined(
        f"DeLong's interval has no width here, as every pair comes out alike. This is "
        f"Wilson's interval for {n} independent pairs instead, which errs on the wide side.",
        f"每一对样本的胜负都一样，DeLong 区间的宽度为 0。这里改用 {n} 对独立样本的 "
        "Wilson 区间，它会偏宽一些。",
    )
    return Interval(auc, *wilson(auc, n, z), confidence)


def delong(
    y_true: Any, score_a: Any, score_b: Any, *, pos_label: Any = None, confidence: float = 0.95
) -> Comparison:
    r"""DeLong's test: do two models differ in ROC AUC on the same test rows?

    $$\frac{\text{AUC}_A - \text{AUC}_B}{\sqrt{s_+^2 / n_+ + s_-^2 / n_-}}$$

    The variances are those of `auc_interval`, taken of each row's placement under A minus its
    placement under B. The p-value comes from the normal distribution.

    Formula: `mlnotes.uncertainty.auc.auc_and_error`.

    Args:
        y_true: The true labels, with at least two rows of each class.
        score_a: Model A's score for the positive class in each row.
        score_b: The same for model B.
        pos_label: The positive class. Not needed for 1 or `True`.
        confidence: The share of test sets whose interval is meant to hold the true value.

    Returns:
        The test, and the difference in AUC with its interval. If that shows no variance, it
        warns, and the p-value is 1 for no difference and otherwise 0.

    Examples:
        >>> y = [0, 0, 0, 0, 1, 1, 1, 1]
        >>> delong(y, [1, 2, 3, 6, 4, 5, 7, 8], [1, 5, 3, 7, 2, 4, 6, 8])
        A - B = 0.250 (95% interval -0.033 to 0.533)
        p = 0.0833
    """
    z = normal_multiplier(confidence)
    positives_a, negatives_a = pairs_won(*read_classes(y_true, score_a, pos_label, "score_a"))
    positives_b, negatives_b = pairs_won(*read_classes(y_true, score_b, pos_label, "score_b"))
    difference, error = auc_and_error(positives_a - positives_b, negatives_a - negatives_b)
    statistic = in_standard_errors(difference, error)
    low, high = max(difference - z * error, -1.0), min(difference + z * error, 1.0)
    return Comparison(statistic, normal_p_value(statistic), difference, low, high, confidence)


def pairs_won(positives: np.ndarray, negatives: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """For each positive and each negative, how many of its pairs are in order. A tie is half."""

    def below(scores: np.ndarray, others: np.ndarray) -> np.ndarray:
        others = np.sort(others)
        return (others.searchsorted(scores, "left") + others.searchsorted(scores, "right")) / 2

    return below(positives, negatives), len(positives) - below(negatives, positives)


def auc_and_error(by_positives: np.ndarray, by_negatives: np.ndarray) -> tuple[float, float]:
    """The mean placement and its standard error. Dividing last keeps a variance of 0 exact."""
    n_positive, n_negative = len(by_positives), len(by_negatives)
    among_positives = by_positives.var(ddof=1) / n_negative**2
    among_negatives = by_negatives.var(ddof=1) / n_positive**2
    error = math.sqrt(among_positives / n_positive + among_negatives / n_negative)
    return float(by_positives.sum() / (n_positive * n_negative)), error


def read_classes(
    y_true: Any, y_score: Any, pos_label: Any, name: str = "y_score"
) -> tuple[np.ndarray, np.ndarray]:
    """The scores of the positive rows, and those of the negative rows."""
    true, scores, _ = read_scores(y_true, y_score, None, name)
    is_positive = mark_positives(true, scores, pos_label)
    positives, negatives = scores[is_positive], scores[~is_positive]
    if min(len(positives), len(negatives)) < 2:
        raise value_error(
            f"y_true has {len(positives)} positive and {len(negatives)} negative rows. "
            "The variance of an AUC needs at least 2 of each: test on more rows.",
            f"y_true 有 {len(positives)} 个正例、{len(negatives)} 个负例。"
            "估计 AUC 的方差，每类至少要有 2 个，请增加测试样本。",
        )
    return positives, negatives
