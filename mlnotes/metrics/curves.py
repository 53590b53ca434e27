"""What happens to a classifier's errors as its threshold is lowered, one score at a time."""

from typing import Any, NamedTuple

import numpy as np

from mlnotes._base.checks import check_flag
from mlnotes._base.formulas import warn_undefined
from mlnotes._text.language import Phrase
from mlnotes.metrics.inputs import mark_positives, read_scores

Curve = tuple[np.ndarray, np.ndarray, np.ndarray]
NEGATIVE, POSITIVE = Phrase("negative", "负例"), Phrase("positive", "正例")


class Sweep(NamedTuple):
    """TP and FP when rows that score at least each threshold are predicted positive.

    The thresholds fall from infinity, where no row is, to the lowest score, where all are.
    """

    thresholds: np.ndarray
    tp: np.ndarray
    fp: np.ndarray


def sweep(is_positive: np.ndarray, scores: np.ndarray, weights: np.ndarray | None) -> Sweep:
    """Try each distinct score as the threshold. Rows with equal scores cross it together."""
    thresholds = np.unique(scores if weights is None else scores[weights > 0])
    thresholds = np.append(thresholds, np.inf)
    tp = _count_at_least(thresholds, scores, weights, among=is_positive)
    fp = _count_at_least(thresholds, scores, weights, among=~is_positive)
    tp[-1] = fp[-1] = 0  # the curve starts above every score, even an infinite one
    return Sweep(thresholds[::-1], tp[::-1], fp[::-1])


def _count_at_least(
    thresholds: np.ndarray, scores: np.ndarray, weights: np.ndarray | None, among: np.ndarray
) -> np.ndarray:
    """How many of these rows reach each threshold: once sorted, all those from some place on."""
    scores = scores.compress(among)
    first = np.searchsorted(np.sort(scores), thresholds)
    if weights is None:
        return float(len(scores)) - first
    from_the_top = np.cumsum(weights[among][np.argsort(scores)][::-1])
    return np.append(0.0, from_the_top)[len(scores) - first]


def read_sweep(y_true: Any, y_score: Any, pos_label: Any, sample_weight: Any) -> Sweep:
    """Check a two-class problem's labels and scores, and sweep the threshold over them."""
    true, scores, weights = read_scores(y_true, y_score, sample_weight)
    return sweep(mark_positives(true, scores, pos_label), scores, weights)


def roc_curve(
    y_true: Any,
    y_score: Any,
    *,
    pos_label: Any = None,
    sample_weight: Any = None,
    drop_intermediate: bool = True,
) -> Curve:
    r"""The share of positives found against the share of negatives flagged, at each threshold.

    $$\text{FPR} = \frac{FP}{FP + TN} \qquad \text{TPR} = \frac{TP}{TP + FN}$$

    Args:
        y_true: The true labels, of two classes.
        y_score: A score for each row; higher means more likely positive.
        pos_label: The positive class. Not needed for 1 or `True`.
        sample_weight: How many times each row counts.
        drop_intermediate: Leave out points that lie midway along a straight stretch.

    Returns:
        FPR, TPR and the thresholds, which fall from infinity. If a class is absent, its rate
        is NaN, with a warning.

    Examples:
        >>> fpr, tpr, thresholds = roc_curve([0, 1, 0, 1], [0.2, 0.4, 0.6, 0.9])
        >>> fpr.tolist(), tpr.tolist()
        ([0.0, 0.0, 0.5, 0.5, 1.0], [0.0, 0.5, 0.5, 1.0, 1.0])
    """
    check_flag("drop_intermediate", drop_intermediate)
    thresholds, tp, fp = read_sweep(y_true, y_score, pos_label, sample_weight)
    keep = np.ones(len(thresholds), dtype=bool)
    if drop_intermediate:
        keep[2:-1] = (np.diff(tp[1:], 2) != 0) | (np.diff(fp[1:], 2) != 0)
    negatives, positives = class_size(fp, NEGATIVE), class_size(tp, POSITIVE)
    return fp[keep] / negatives, tp[keep] / positives, thresholds[keep]


def precision_recall_curve(
    y_true: Any,
    y_score: Any,
    *,
    pos_label: Any = None,
    sample_weight: Any = None,
    drop_intermediate: bool = False,
) -> Curve:
    r"""Precision and recall at each threshold.

    $$\text{precision} = \frac{TP}{TP + FP} \qquad \text{recall} = \frac{TP}{TP + FN}$$

    Args:
        y_true: The true labels, of two classes.
        y_score: A score for each row; higher means more likely positive.
        pos_label: The positive class. Not needed for 1 or `True`.
        sample_weight: How many times each row counts.
        drop_intermediate: Leave out points that have the same recall as both neighbours.

    Returns:
        Precision, recall and the rising thresholds. A last point, at precision 1 and recall 0,
        has no threshold. With no positive row, recall is NaN, with a warning.

    Examples:
        >>> precision, recall, thresholds = precision_recall_curve([1, 0, 1], [0.3, 0.5, 0.8])
        >>> precision.round(2).tolist(), recall.tolist()
        ([0.67, 0.5, 1.0, 1.0], [1.0, 0.5, 0.5, 0.0])
    """
    check_flag("drop_intermediate", drop_intermediate)
    thresholds, tp, fp = (a[1:] for a in read_sweep(y_true, y_score, pos_label, sample_weight))
    keep = np.ones(len(thresholds), dtype=bool)
    if drop_intermediate:
        keep[1:-1] = tp[:-2] != tp[2:]
    precision, recall = (tp / (tp + fp))[keep], tp[keep] / class_size(tp, POSITIVE)
    return np.append(precision[::-1], 1.0), np.append(recall[::-1], 0.0), thresholds[keep][::-1]


def class_size(running_count: np.ndarray, kind: Phrase) -> float:
    """FP + TN or TP + FN: the count at the lowest threshold, which flags every row. NaN if 0."""
    if running_count[-1] == 0:
        warn_undefined(
            f"y_true has no {kind()} row, so the share of them is undefined (0/0): NaN.",
            f"y_true 中没有{kind()}，相应的比例无定义（0/0），记为 NaN。",
        )
    return float(running_count[-1]) or np.nan
