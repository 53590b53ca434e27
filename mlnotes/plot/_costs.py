"""What a classifier's mistakes cost, threshold by threshold and for any costs."""

from typing import Any

import numpy as np

from mlnotes import metrics
from mlnotes._text.language import Phrase
from mlnotes.metrics.costs import ever_cheapest, read_costs, total_costs
from mlnotes.metrics.curves import read_sweep
from mlnotes.plot import _parts
from mlnotes.plot._palette import BLUE
from mlnotes.plot._parts import Axes
from mlnotes.plot._text import number
from mlnotes.plot._thresholds import THRESHOLD

TOTAL = Phrase("Total cost", "总代价")
CHEAPEST = Phrase("cheapest: {cost} at {threshold}", "最小代价 {cost}，阈值 {threshold}")
NOBODY = Phrase("cheapest: {cost}, flagging no row", "最小代价 {cost}：全判为负类")
PROBABILITY_COST = Phrase("Probability cost x", "正例概率代价 x")
NORMALISED = Phrase("Normalised cost", "归一化代价")
ONE_ANSWER = Phrase("one answer for all", "全判为同一类")


def threshold_costs(
    y_true: Any,
    y_score: Any,
    *,
    cost_fp: float = 1.0,
    cost_fn: float = 1.0,
    pos_label: Any = None,
    ax: Axes | None = None,
    lang: str | None = None,
) -> Axes:
    """Draw the cost of the mistakes against the threshold, and ring `metrics.best_threshold`.

    Args:
        y_true: The true labels, of two classes.
        y_score: The positive class's score for each row.
        cost_fp: The cost of one false alarm.
        cost_fn: The cost of one miss.
        pos_label: The positive class. Not needed for 1 or `True`.
        ax: The Axes to draw on. By default, a new figure.
        lang: `"en"` or `"zh"`.

    Examples:
        >>> from mlnotes import plot
        >>> ax = plot.threshold_costs([0, 1, 0, 1], [0.2, 0.4, 0.6, 0.9], cost_fn=5)
    """
    counts = read_sweep(y_true, y_score, pos_label, None)
    costs, cuts = total_costs(counts, *read_costs(cost_fp, cost_fn)), counts.thresholds.copy()
    prices = {"cost_fp": cost_fp, "cost_fn": cost_fn}
    best = (cuts == metrics.best_threshold(y_true, y_score, pos_label=pos_label, **prices)).argmax()
    # Just past the top stands for infinity.
    cuts[0] = cuts[1] + (0.04 * (cuts[1] - cuts[-1]) or 0.1)
    ax = _parts.begin(ax, lang, height=2.9)
    steps = "steps-post" if len(cuts) <= 150 else "default"
    ax.plot(cuts, costs, drawstyle=steps, **_parts.line_style(0))
    label = CHEAPEST if best else NOBODY
    found = {"cost": number(costs[best], 4), "threshold": number(cuts[best])}
    ax.plot(cuts[best], costs[best], label=label(lang, **found), **_parts.RING)
    ax.set_ylim(bottom=0)
    return _parts.finish(ax, THRESHOLD(lang), TOTAL(lang))


def cost_curve(
    y_true: Any,
    y_score: Any,
    *,
    pos_label: Any = None,
    ax: Axes | None = None,
    lang: str | None = None,
) -> Axes:
    """Draw `metrics.cost_curve`; for a single model, also the lines that it is made of.

    Args:
        y_true: The true labels, of two classes.
        y_score: The positive class's score for each row, or a dict from a name to such scores.
        pos_label: The positive class. Not needed for 1 or `True`.
        ax: The Axes to draw on. By default, a new figure.
        lang: `"en"` or `"zh"`.

    Examples:
        >>> from mlnotes import plot
        >>> ax = plot.cost_curve([0, 1, 0, 1], [0.2, 0.4, 0.6, 0.9])
    """
    models = _parts.named(y_score, "y_score")
    ax = _parts.begin(ax, lang)
    for index, (name, scores) in enumerate(models.items()):
        x, costs, _ = metrics.cost_curve(y_true, scores, pos_label=pos_label)
        ax.plot(x, costs, label=name, zorder=3, **_parts.line_style(index))
    if len(models) == 1:
        _, tp, fp = ever_cheapest(read_sweep(y_true, scores, pos_label, None))
        ends = np.array([fp[1:-1] / fp[-1], 1 - tp[1:-1] / tp[-1]])
        ax.plot([0, 1], ends, color=BLUE, alpha=0.3, linewidth=0.8)
        ax.fill(x, costs, color=BLUE, alpha=0.1, linewidth=0)
    ax.plot([0, 0.5, 1], [0, 0.5, 0], label=ONE_ANSWER(lang), **_parts.GUIDE)
    ax.set(xlim=(0, 1), ylim=(0, 0.53))
    return _parts.finish(ax, PROBABILITY_COST(lang), NORMALISED(lang))
