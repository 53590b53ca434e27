"""What a classifier's scores look like, and what moving the threshold does."""

from typing import Any

import numpy as np

from mlnotes import metrics
from mlnotes._base.checks import check_integer, check_number
from mlnotes._base.vectors import as_numbers
from mlnotes._text.language import Phrase
from mlnotes._text.rounding import formatted
from mlnotes.metrics.counts import f_beta
from mlnotes.metrics.curves import read_sweep
from mlnotes.metrics.inputs import mark_positives, read_scores
from mlnotes.plot import _palette, _parts
from mlnotes.plot._confusion import SIDES
from mlnotes.plot._palette import INK, MUTED
from mlnotes.plot._parts import Axes
from mlnotes.plot._text import number
from mlnotes.tree.naming import read_names

SCORE = Phrase("Score", "模型打分")
CASES = Phrase("Cases", "样本数")
THRESHOLD = Phrase("Threshold", "阈值")
AT = Phrase("threshold {value}", "阈值 {value}")
PRECISION = Phrase("Precision", "精确率")
RECALL = Phrase("Recall", "召回率")


def score_distributions(
    y_true: Any,
    y_score: Any,
    *,
    threshold: float | None = None,
    pos_label: Any = None,
    names: Any = None,
    bins: int = 24,
    ax: Axes | None = None,
    lang: str | None = None,
) -> Axes:
    """Draw the scores of positive cases above a line and of negative cases below it.

    Args:
        y_true: The true labels, of two classes.
        y_score: The positive class's score for each row.
        threshold: Scores of at least this are predicted positive. The four outcomes are counted.
        pos_label: The positive class. Not needed for 1 or `True`.
        names: What to call the negative class and the positive one, in that order.
        bins: About how many bars to draw.
        ax: The Axes to draw on. By default, a new figure.
        lang: `"en"` or `"zh"`.

    Examples:
        >>> from mlnotes import plot
        >>> ax = plot.score_distributions([0, 1, 0, 1], [0.2, 0.4, 0.6, 0.9], threshold=0.5)
    """
    true, scores, _ = read_scores(y_true, y_score, None)
    positive = mark_positives(true, scores, pos_label)
    scores = as_numbers(scores, "y_score")  # an infinite score has no bin
    names = read_names("names", names, [side(lang) for side in SIDES])
    cut = scores.min() if threshold is None else check_number("threshold", threshold)
    edges = _edges_through(cut, scores, check_integer("bins", bins, at_least=1))
    ax = _parts.begin(ax, lang, height=2.9)
    tallest = []
    for index, sign in (1, 1), (0, -1):
        counts = sign * np.histogram(scores[positive == index], edges)[0].astype(float)
        inset = (edges[1] - edges[0]) * 0.06
        boxes = np.column_stack([edges[:-1] + inset, 0 * counts, edges[1:] - inset, counts])
        paint = _palette.colour(index)
        _parts.rectangles(ax, boxes[counts != 0], paint, gid=SIDES[index].en)
        ax.plot([], [], label=names[index], **_parts.dots(index, 8, marker="v^"[index]))
        tallest.append(abs(counts).max())
    spare = sum(tallest) * (0.04 if threshold is None else 0.17)
    ax.set(xlim=(edges[0], edges[-1]), ylim=(-tallest[1] - spare, tallest[0] + spare))
    ax.locator_params(axis="y", integer=True)
    ax.yaxis.set_major_formatter(_unsigned)
    ax.axhline(0, color=MUTED, linewidth=0.8)
    if threshold is not None:
        _draw_threshold(ax, cut, lang)
        _count_outcomes(ax, metrics.ConfusionMatrix(positive, scores >= cut))
    return _parts.finish(ax, SCORE(lang), CASES(lang))


def _unsigned(value: float, _position: float) -> str:
    return formatted(abs(value), ".0f")


def _edges_through(cut: float, scores: np.ndarray, bins: int) -> np.ndarray:
    """Even bins with an edge at the threshold, so that no bar mixes two outcomes."""
    low, high = min(scores.min(), cut), max(scores.max(), cut)
    step = (high - low) / bins or 0.1
    first, last = np.floor((low - cut) / step - 0.01), np.ceil((high - cut) / step + 0.01)
    return cut + step * np.arange(first, last + 1)


def _draw_threshold(ax: Axes, value: float, lang: str | None) -> None:
    ax.axvline(value, color=INK, linewidth=1.2, label=AT(lang, value=number(value)))


def _count_outcomes(ax: Axes, matrix: metrics.ConfusionMatrix) -> None:
    for name, x, y in ("FN", 0, 1), ("TP", 1, 1), ("TN", 0, 0), ("FP", 1, 0):
        text = f"{name} = {getattr(matrix, name.lower())}"
        corner = {"ha": "right" if x else "left", "transform": ax.transAxes, "fontsize": 11}
        _parts.write(ax, x, y, text, (5 - 10 * x, 9 - 18 * y), **corner)


def threshold_curves(
    y_true: Any,
    y_score: Any,
    *,
    threshold: float | None = None,
    pos_label: Any = None,
    ax: Axes | None = None,
    lang: str | None = None,
) -> Axes:
    """Draw precision, recall and F1 against the threshold.

    Args:
        y_true: The true labels, of two classes.
        y_score: The positive class's score for each row.
        threshold: A threshold to mark.
        pos_label: The positive class. Not needed for 1 or `True`.
        ax: The Axes to draw on. By default, a new figure.
        lang: `"en"` or `"zh"`.

    Examples:
        >>> from mlnotes import plot
        >>> ax = plot.threshold_curves([0, 1, 0, 1], [0.2, 0.4, 0.6, 0.9], threshold=0.5)
    """
    precision, recall, cuts = metrics.precision_recall_curve(y_true, y_score, pos_label=pos_label)
    _, tp, fp = read_sweep(y_true, y_score, pos_label, None)
    f1 = np.divide(*f_beta(tp[1:], fp[1:], tp[-1] - tp[1:], beta=1))[::-1]
    ax = _parts.begin(ax, lang)
    curves = {PRECISION(lang).lower(): precision, RECALL(lang).lower(): recall, "F1": f1}
    for index, (name, values) in enumerate(curves.items()):
        # Between two scores, a threshold flags the same rows as the higher of the two.
        steps = "steps-pre" if len(cuts) <= 150 else "default"
        ax.plot(cuts, values[: len(cuts)], drawstyle=steps, label=name, **_parts.line_style(index))
    if threshold is not None:
        _draw_threshold(ax, check_number("threshold", threshold), lang)
    ax.set_ylim(0, 1.03)
    return _parts.finish(ax, THRESHOLD(lang))
