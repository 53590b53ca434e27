"""One number for how well scores rank the positive rows above the negative ones."""

import itertools
import math
from collections.abc import Callable
from typing import Any

import numpy as np

from mlnotes._base.checks import check_option
from mlnotes._base.formulas import warn_undefined
from mlnotes._base.vectors import moderate
from mlnotes._text.language import say, value_error
from mlnotes.metrics.counts import mean_of_defined
from mlnotes.metrics.curves import Sweep, sweep
from mlnotes.metrics.inputs import find_columns, listed, mark_positives, read_scores
from mlnotes.metrics.scorers import scoring_name

_AVERAGES = ("macro", "weighted", "micro", None)
_RANKS = ("decision_function", "predict_proba")


@scoring_name("roc_auc", response_method=_RANKS, symmetric=True)
@scoring_name("roc_auc_ovr", ("weighted",), response_method="predict_proba", multi_class="ovr")
@scoring_name("roc_auc_ovo", ("weighted",), response_method="predict_proba", multi_class="ovo")
def roc_auc_score(
    y_true: Any,
    y_score: Any,
    *,
    average: str | None = "macro",
    sample_weight: Any = None,
    multi_class: str = "raise",
    labels: Any = None,
    pos_label: Any = None,
) -> Any:
    r"""The area under the ROC curve: the chance that a positive row outscores a negative one.

    $$\text{AUC} = P(\text{score}_+ > \text{score}_-) + \tfrac{1}{2} P(\text{tie})$$

    Formula: `mlnotes.metrics.ranking.area_under_roc`.

    Args:
        y_true: The true labels.
        y_score: The positive class's score for each row, or a column for each class.
        average: How to combine several classes: `"macro"`, `"weighted"`, `"micro"` or `None`.
        sample_weight: How many times each row counts.
        multi_class: `"ovr"` sets each class against the rest, `"ovo"` against each other class.
        labels: The class of each column, sorted. Needed if `y_true` lacks one.
        pos_label: The class that a single column scores. Not needed for 1 or `True`.

    Returns:
        A number from 0 to 1, where guessing scores 0.5. With only one class it is NaN, with a
        warning; averages leave out a class that is absent.

    Examples:
        >>> roc_auc_score([0, 1, 0, 1], [0.2, 0.4, 0.6, 0.9])
        0.75
        >>> roc_auc_score(["sick", "well"], [0.9, 0.2], pos_label="sick")
        1.0
    """
    check_option("average", average, _AVERAGES)
    check_option("multi_class", multi_class, ("raise", "ovr", "ovo"))
    true, scores, weights = read_scores(y_true, y_score, sample_weight)
    if scores.ndim == 1 or (scores.shape[1] == 2 and multi_class == "raise"):
        area = area_under_roc(
            sweep(mark_positives(true, scores, pos_label, labels), scores, weights)
        )
        if math.isnan(area):
            warn_undefined(
                "ROC AUC is undefined when y_true has one class, so NaN is returned.",
                "y_true 只有一个类别时 ROC AUC 无定义，因此返回 NaN。",
            )
        return area
    if multi_class == "raise":
        raise value_error(
            f"y_score has a column for each of {scores.shape[1]} classes. "
            "Pass multi_class='ovr' or 'ovo' to say how to compare them; for scoring=, "
            "use 'roc_auc_ovr'.",
            f"y_score 给 {scores.shape[1]} 个类别各列了一列得分。请用 multi_class='ovr' 或 "
            "'ovo' 说明如何比较；用于 scoring= 时，请写 'roc_auc_ovr'。",
        )
    columns = _read_columns(true, scores, weights, labels, pos_label)
    if multi_class == "ovo":
        return _one_against_one(columns, scores, weights, average)
    return _one_against_rest(area_under_roc, columns, scores, weights, average)


@scoring_name("average_precision", response_method=_RANKS)
def average_precision_score(
    y_true: Any,
    y_score: Any,
    *,
    average: str | None = "macro",
    pos_label: Any = None,
    sample_weight: Any = None,
    labels: Any = None,
) -> Any:
    r"""The mean of the precision at each threshold $t$, weighted by the recall that it adds.

    $$\text{AP} = \sum_t \Delta \text{recall}_t \cdot \text{precision}_t$$

    Formula: `mlnotes.metrics.ranking.mean_precision`.

    Args:
        y_true: The true labels.
        y_score: The positive class's score for each row, or a column for each class.
        average: How to combine several classes: `"macro"`, `"weighted"`, `"micro"` or `None`.
        pos_label: The class that a single column scores. Not needed for 1 or `True`.
        sample_weight: How many times each row counts.
        labels: The class of each column, sorted. Needed if `y_true` lacks one.

    Returns:
        A number from 0 to 1, where guessing scores about the share of positives. With no
        positive row it is 0.0, with a warning; averages leave out a class that is absent.

    Examples:
        >>> average_precision_score([1, 0, 0, 1], [0.9, 0.7, 0.5, 0.3])
        0.75
    """
    check_option("average", average, _AVERAGES)
    true, scores, weights = read_scores(y_true, y_score, sample_weight)
    if scores.ndim == 2 and scores.shape[1] > 2:
        columns = _read_columns(true, scores, weights, labels, pos_label)
        return _one_against_rest(mean_precision, columns, scores, weights, average)
    area = mean_precision(sweep(mark_positives(true, scores, pos_label, labels), scores, weights))
    if math.isnan(area):
        warn_undefined(
            "Average precision is undefined with no positive row, so 0.0 is returned.",
            "没有正例时平均精确率无定义，因此返回 0.0。",
        )
        return 0.0
    return area


def area_under_roc(counts: Sweep) -> float:
    """Add up trapezoids. Measured in counts, the area is the number of well-ordered pairs."""
    _, tp, fp = counts
    if tp[-1] == 0 or fp[-1] == 0:
        return math.nan
    tp, fp = moderate(tp), moderate(fp)
    # Each new negative is beaten by the positives found before it, and by half of those tied.
    well_ordered = (np.diff(fp) * (tp[1:] + tp[:-1])).sum() / 2
    return float(well_ordered / (tp[-1] * fp[-1]))


def mean_precision(counts: Sweep) -> float:
    """Each positive row contributes the precision at the threshold that first finds it."""
    _, tp, fp = counts
    if tp[-1] == 0:
        return math.nan
    precision = tp[1:] / (tp[1:] + fp[1:])
    return float((np.diff(tp) * precision).sum() / tp[-1])


def _read_columns(
    true: np.ndarray, scores: np.ndarray, weights: Any, labels: Any, pos_label: Any
) -> np.ndarray:
    if pos_label not in (None, 1):
        raise value_error(
            "pos_label needs a single column of scores. Pass that class's column.",
            "pos_label 只适用于单列得分。请传入该类别的那一列。",
        )
    classes, columns = find_columns(true, scores, labels)
    sizes = np.bincount(columns, weights, len(classes))
    if absent := [label for label, size in zip(classes, sizes, strict=True) if size == 0]:
        warn_undefined(
            f"y_true lacks {listed(absent)}: undefined, and left out of the average.",
            f"y_true 中没有类别 {listed(absent)}，其结果无定义，不参与平均。",
        )
    return columns


def _one_against_rest(
    area: Callable[[Sweep], float], columns: Any, scores: Any, weights: Any, average: str | None
) -> Any:
    n_classes = scores.shape[1]
    is_class = columns[:, None] == np.arange(n_classes)
    if average == "micro":  # every (row, class) cell is a row of one two-class problem
        repeated = None if weights is None else np.repeat(weights, n_classes)
        return area(sweep(is_class.ravel(), scores.ravel(), repeated))
    areas = np.array([area(sweep(is_class[:, k], scores[:, k], weights)) for k in range(n_classes)])
    if average is None:
        return areas
    sizes = np.bincount(columns, weights, n_classes)
    return mean_of_defined(areas, sizes if average == "weighted" else None)


def _one_against_one(columns: Any, scores: Any, weights: Any, average: str | None) -> float:
    name = say("With multi_class='ovo', average", "multi_class='ovo' 时，average")
    check_option(name, average, ("macro", "weighted"))
    sizes = np.bincount(columns, weights)
    areas, pair_sizes = [], []
    for pair in itertools.combinations(np.flatnonzero(sizes), 2):
        rows = (columns == pair[0]) | (columns == pair[1])
        for k in pair:
            kept = None if weights is None else weights[rows]
            areas.append(area_under_roc(sweep(columns[rows] == k, scores[rows, k], kept)))
            pair_sizes.append(sizes[pair[0]] + sizes[pair[1]])
    return mean_of_defined(np.array(areas), np.array(pair_sizes) if average == "weighted" else None)
