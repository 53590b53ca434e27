"""The gains among which a tree chooses its first question. They are the grower's own numbers."""

from typing import Any

from mlnotes._base.checks import check_integer, check_option
from mlnotes._text.language import Phrase, value_error
from mlnotes.plot import _parts
from mlnotes.plot._impurity import feature_name
from mlnotes.plot._palette import BLUE
from mlnotes.plot._parts import Axes
from mlnotes.plot._simple import draw_bars
from mlnotes.plot._text import number
from mlnotes.tree.trace import Trace, stump

MEASURES = {
    "entropy": Phrase("Information gain (bits)", "信息增益（比特）"),
    "gain_ratio": Phrase("Gain ratio", "信息增益率"),
    "gini": Phrase("Fall in Gini impurity", "基尼不纯度的下降"),
    "squared_error": Phrase("Fall in mean squared error", "均方误差的下降"),
}
THRESHOLD = Phrase("Threshold", "阈值")
THRESHOLD_ON = Phrase("Threshold on {name}", "阈值（{name}）")
BEST = Phrase("best: {gain} at {threshold}", "最佳：阈值 {threshold}，增益 {gain}")
RULED_OUT = Phrase("\n† ruled out: gain below average", "\n† 信息增益低于平均值，不参选")
ONLY_SOME = Phrase("\n(the best {shown} of {n} features)", "\n（{n} 个特征中最好的 {shown} 个）")


def threshold_gains(
    feature: Any,
    labels: Any,
    *,
    criterion: str = "entropy",
    name: str | None = None,
    ax: Axes | None = None,
    lang: str | None = None,
) -> Axes:
    """Draw the gain of every threshold on a numeric feature, and ring the one that a tree picks.

    Args:
        feature: One number per row.
        labels: One class label per row, or one number for `"squared_error"`.
        criterion: `"entropy"`, `"gini"` or `"squared_error"`.
        name: The feature's name. A pandas column brings its own.
        ax: The Axes to draw on. By default, a new figure.
        lang: `"en"` or `"zh"`.

    Examples:
        >>> from mlnotes import plot
        >>> ax = plot.threshold_gains([30, 50, 80, 120], ["slow", "slow", "fast", "fast"])
        >>> ax.get_legend().get_texts()[0].get_text()
        'best: 1 at 65'
    """
    check_option("criterion", criterion, ("entropy", "gini", "squared_error"))
    X = {"feature": feature}
    trace = Trace(stump(criterion).fit(X, labels), X, labels)
    if trace.data.schema.columns[0].categories is not None or not (found := trace.candidates(0)):
        raise value_error(
            "feature has no threshold. Pass numbers, with at least two that differ.",
            "feature 没有可用的阈值。请传入数值，且至少有两个不同的取值。",
        )
    [candidate] = found
    x, gains, best = candidate.thresholds, candidate.gains, candidate.best_ways[0]
    ax = _parts.begin(ax, lang, height=2.9)
    if len(x) <= 30:
        ax.plot(x, gains, clip_on=False, zorder=3, **_parts.dots(0, 7))
        ax.plot(*_parts.stems(x, 0 * gains, gains), color=BLUE, linewidth=1.4)
    else:
        ax.plot(x, gains, color=BLUE, linewidth=1.8)
    label = BEST(lang, gain=number(candidate.gain, 4), threshold=candidate.threshold_text(best))
    ax.plot(x[best], gains[best], label=label, **_parts.RING)
    ax.set_ylim(0, gains.max() * 1.12 or 1)
    name = feature_name(feature, name)
    xlabel = THRESHOLD_ON(lang, name=name) if name else THRESHOLD(lang)
    return _parts.finish(ax, xlabel, MEASURES[criterion](lang))


def feature_gains(
    X: Any,
    y: Any,
    *,
    criterion: str = "entropy",
    categorical_split: str = "multiway",
    max_features: int = 12,
    ax: Axes | None = None,
    lang: str | None = None,
) -> Axes:
    """Draw the gain of each feature's best split. A star marks the winner, and any that tie.

    Args:
        X: The table of features.
        y: One class label per row, or one number for `"squared_error"`.
        criterion: `"entropy"`, `"gain_ratio"`, `"gini"` or `"squared_error"`.
        categorical_split: `"multiway"`, `"binary"` or `"subset"`, as in a tree.
        max_features: How many bars to draw. The best are kept.
        ax: The Axes to draw on. By default, a new figure.
        lang: `"en"` or `"zh"`.

    Examples:
        >>> from mlnotes import datasets, plot
        >>> ax = plot.feature_gains(*datasets.driving())
    """
    limit = check_integer("max_features", max_features, at_least=1)
    trace = Trace(stump(criterion, categorical_split).fit(X, y), X, y)
    columns, found = trace.data.schema.columns, trace.candidates(0)
    names, scores = [column.name for column in columns], [0.0] * len(columns)
    winners, ruled_out = [], set()
    for candidate in found:
        j = candidate.feature
        scores[j] = candidate.gain / (candidate.split_information or 1)
        if candidate.is_top:
            winners.append(names[j])
        if candidate.score is None:
            ruled_out.add(j)
            names[j] += " †"
    ranked = sorted(range(len(names)), key=lambda j: (names[j] not in winners, -scores[j]))
    shown = sorted(ranked[:limit])
    ax = draw_bars(ax, lang, {names[j]: {None: scores[j]} for j in shown}, winners, 4)
    xlabel = MEASURES[criterion](lang) + RULED_OUT(lang) * bool(ruled_out.intersection(shown))
    xlabel += ONLY_SOME(lang, shown=limit, n=len(names)) * (limit < len(names))
    return _parts.finish(ax, xlabel)
