"""Intervals, and the pictures behind the bootstrap, McNemar's test and Friedman's."""

from typing import Any

import numpy as np

from mlnotes._text.language import Phrase, value_error
from mlnotes.plot import _parts
from mlnotes.plot._palette import BLUE, INK, MUTED, ORANGE
from mlnotes.plot._parts import Axes
from mlnotes.plot._text import aligned, number
from mlnotes.uncertainty import BootstrapInterval, Comparison, Interval, Ranking, RowComparison
from mlnotes.uncertainty.disagreements import chances_of_heads

SCORE, DIFFERENCE = Phrase("Score", "得分"), Phrase("A minus B", "A 减 B")
INTERVAL = Phrase("{level:g}% interval", "{level:g}% 置信区间")
ALL_ROWS, RESAMPLES = Phrase("All rows", "全部样本"), Phrase("Resamples", "重抽样次数")
WINS = Phrase("Rows that fall to A, of {m}", "{m} 个样本中归 A 的个数")
CHANCE = Phrase("Chance, if equally good", "两者一样好时的概率")
AS_UNEVEN = Phrase("At least as uneven: {p}", "至少这样悬殊：{p}")
OBSERVED = Phrase("Observed", "实际结果")
MEAN_RANK = Phrase("Mean rank (1 is best)", "平均序值（1 为最好）")
CRITICAL = Phrase("Critical difference {cd}", "临界差 {cd}")
NOT_APART = Phrase("Not told apart", "分不出高下")


def intervals(
    results: Any, *, xlabel: str | None = None, ax: Axes | None = None, lang: str | None = None
) -> Axes:
    """Draw scores, or differences between two models, each as a dot on its interval.

    Args:
        results: An interval or a two-model test from `uncertainty`, or a dict from names to them.
            A test's difference is drawn beside a line at 0.
        xlabel: What the numbers measure.
        ax: The Axes to draw on. By default, a new figure.
        lang: `"en"` or `"zh"`.

    Examples:
        >>> from mlnotes import plot
        >>> from mlnotes.uncertainty import proportion_interval
        >>> ax = plot.intervals({n: proportion_interval(0.9 * n, n) for n in (10, 100, 1000)})
    """
    rows = _parts.named(results, "results")
    for result in rows.values():
        _check("results", result, Interval | Comparison, "proportion_interval")
    names = [name or "" for name in rows]
    values = [r.difference if isinstance(r, Comparison) else r.value for r in rows.values()]
    height = 0.9 + max(0.42 * len(rows), _parts.rows_height([name or "-" for name in names]))
    ax = _parts.begin(ax, lang, height=height, grid="x")
    for row, result in enumerate(rows.values()):
        label = INTERVAL(lang, level=100 * result.confidence)
        ax.plot([result.low, result.high], [row, row], "|-", color=BLUE, linewidth=2, label=label)
        ax.plot(values[row], row, **_parts.dots(0, 8))
    if has_tests := any(isinstance(result, Comparison) for result in rows.values()):
        ax.axvline(0, color=INK, linewidth=1, linestyle="--")
    ax.set_ylim(len(rows) - 0.5, -0.5)
    ax.locator_params(axis="x", nbins=4)
    _parts.frame_rows(ax, names, aligned(values))
    default = DIFFERENCE if has_tests else SCORE
    return _parts.finish(ax, default(lang) if xlabel is None else xlabel)


def resamples(
    result: Any, *, xlabel: str | None = None, ax: Axes | None = None, lang: str | None = None
) -> Axes:
    """Draw the scores of a bootstrap as a histogram, with the interval that is cut from them.

    Args:
        result: What `uncertainty.bootstrap_interval` returns.
        xlabel: What the numbers measure.
        ax: The Axes to draw on. By default, a new figure.
        lang: `"en"` or `"zh"`.

    Examples:
        >>> from mlnotes import metrics, plot
        >>> from mlnotes.uncertainty import bootstrap_interval
        >>> result = bootstrap_interval(metrics.mean_absolute_error, [1, 2, 3], [2, 2, 6])
        >>> ax = plot.resamples(result, xlabel="MAE")
    """
    _check("result", result, BootstrapInterval, "bootstrap_interval")
    ax = _parts.begin(ax, lang, height=2.6)
    label = INTERVAL(lang, level=100 * result.confidence)
    ax.axvspan(result.low, result.high, color=ORANGE, alpha=0.22, linewidth=0, label=label)
    ax.stairs(*np.histogram(result.scores, _bin_edges(result.scores)), fill=True, color=BLUE)
    ax.axvline(result.value, color=INK, linewidth=1.4, label=ALL_ROWS(lang))
    ax.locator_params(axis="x", nbins=5)
    return _parts.finish(ax, SCORE(lang) if xlabel is None else xlabel, RESAMPLES(lang))


def _bin_edges(scores: np.ndarray) -> np.ndarray:
    """Accuracy moves in steps of one row. Bins of whole steps keep its histogram from a comb."""
    span, steps = np.ptp(scores), np.diff(np.sort(scores))
    steps = steps[steps > max(span * 1e-9, abs(scores).max() * 1e-12)]
    step = steps.min() if len(steps) else max(abs(scores[0]), 1) / 100
    width = step * max(1, round(span / 25 / step))
    return np.asarray(scores.min() - step / 2 + width * np.arange((span + step / 2) // width + 2))


def disagreements(result: Any, *, ax: Axes | None = None, lang: str | None = None) -> Axes:
    """Draw how two equally good models would share the rows that just one gets right.

    The orange bars add up to McNemar's exact p-value.

    Args:
        result: What `uncertainty.mcnemar` returns.
        ax: The Axes to draw on. By default, a new figure.
        lang: `"en"` or `"zh"`.

    Examples:
        >>> from mlnotes import plot
        >>> from mlnotes.uncertainty import mcnemar
        >>> ax = plot.disagreements(mcnemar([1] * 10, [1] * 8 + [0] * 2, [0] * 8 + [1] * 2))
    """
    _check("result", result, RowComparison, "mcnemar")
    m, lead = result.only_a + result.only_b, abs(result.only_a - result.only_b)
    wins, chances = np.arange(m + 1), chances_of_heads(m)
    is_uneven, is_visible = abs(2 * wins - m) >= lead, chances > 1e-4 * chances.max()
    ax = _parts.begin(ax, lang, height=2.6)
    boxes = np.column_stack([wins - 0.42, np.zeros(m + 1), wins + 0.42, chances])
    for chosen, colour in ((~is_uneven & is_visible, BLUE), (is_uneven & is_visible, ORANGE)):
        if chosen.any():
            _parts.rectangles(ax, boxes[chosen], colour)
    ax.fill([], [], color=ORANGE, label=AS_UNEVEN(lang, p=number(chances[is_uneven].sum(), 2)))
    mark: Any = {"marker": "v", "color": INK, "linestyle": "none", "label": OBSERVED(lang)}
    ax.plot(result.only_a, chances[result.only_a] + 0.06 * chances.max(), **mark)
    reach = 1.05 * max(lead / 2, min(m / 2, 2.5 * m**0.5)) + 0.6
    _parts.place_along_x(ax, wins, "result", log=False)
    ax.set(xlim=(m / 2 - reach, m / 2 + reach), ylim=(0, 1.15 * chances.max()))
    return _parts.finish(ax, WINS(lang, m=m), CHANCE(lang))


def critical_difference(result: Any, *, ax: Axes | None = None, lang: str | None = None) -> Axes:
    """Draw the critical-difference diagram: mean ranks, joined where the test cannot part them.

    Each model's bar is one critical difference long, so two differ if their bars do not overlap.

    Args:
        result: What `uncertainty.friedman` returns.
        ax: The Axes to draw on. By default, a new figure.
        lang: `"en"` or `"zh"`.

    Examples:
        >>> from mlnotes import plot
        >>> from mlnotes.uncertainty import friedman
        >>> ax = plot.critical_difference(friedman([[9, 8, 7], [8, 6, 6], [9, 7, 5], [7, 6, 4]]))
    """
    _check("result", result, Ranking, "friedman")
    order, distance = np.argsort(result.mean_ranks, kind="stable"), result.critical_difference
    ranks, names = result.mean_ranks[order], [result.names[j] for j in order]
    groups = _runs_within(ranks, distance)
    height = max(0.34 * len(names), _parts.rows_height(names)) + 0.16 * len(groups)
    ax = _parts.begin(ax, lang, height=1.1 + height, grid=None)
    label = CRITICAL(lang, cd=number(distance))
    for row, rank in enumerate(ranks):
        ends = [rank - distance / 2, rank + distance / 2]
        ax.plot(ends, [row, row], "|-", color=BLUE, linewidth=2, label=label)
        ax.plot(rank, row, **_parts.dots(0, 8))
    levels = len(ranks) - 0.2 + 0.45 * np.arange(len(groups) + 1)
    for level, (first, last) in zip(levels, groups, strict=False):
        joined: Any = {"color": ORANGE, "linewidth": 4, "solid_capstyle": "round"}
        ax.plot(
            [ranks[first] - 0.02, ranks[last] + 0.02], [level] * 2, label=NOT_APART(lang), **joined
        )
    ax.vlines(ranks, range(len(ranks)), levels[-1], color=MUTED, linewidth=0.6, zorder=0)
    ax.set_ylim(levels[-1], -0.6)
    ax.set_xticks(range(1, len(ranks) + 1, 1 + len(ranks) // 12))
    _parts.frame_rows(ax, names, aligned(ranks))
    return _parts.finish(ax, MEAN_RANK(lang))


def _runs_within(ranks: np.ndarray, distance: float) -> list[tuple[int, int]]:
    """The first and last of each longest run of sorted ranks that spans at most `distance`."""
    lasts = np.searchsorted(ranks, ranks + distance, side="right") - 1
    is_longest = np.diff(lasts, prepend=-1) > 0
    return [(i, int(last)) for i, last in enumerate(lasts) if is_longest[i] and last > i]


def _check(name: str, result: Any, kind: Any, maker: str) -> None:
    if not isinstance(result, kind):
        raise value_error(
            f"{name} holds a {type(result).__name__}. Pass a result such as that of "
            f"uncertainty.{maker}.",
            f"{name} 里是 {type(result).__name__}。请传入 uncertainty.{maker} 等函数的返回值。",
        )
