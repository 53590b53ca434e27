"""Permutation importance: a bar for the mean, and a dot for each shuffle."""

from typing import Any

import numpy as np

from mlnotes._base.checks import check_integer
from mlnotes._text.language import Phrase, type_error
from mlnotes.plot import _parts
from mlnotes.plot._palette import BLUE, INK, MUTED
from mlnotes.plot._parts import Axes
from mlnotes.plot._text import aligned

FALL = Phrase("Fall in score when shuffled", "打乱后得分的下降")
ONLY_SOME = Phrase("\n(the top {shown} of {n})", "\n（共 {n} 个，只画出前 {shown} 个）")
MEAN, ONE = Phrase("mean", "均值"), Phrase("one shuffle", "单次打乱")


def permutation_importance(
    result: Any, *, max_features: int = 12, ax: Axes | None = None, lang: str | None = None
) -> Axes:
    """Draw each feature's permutation importance, largest first, with a dot for each shuffle.

    Args:
        result: What `inspection.permutation_importance` returns for one scorer.
        max_features: How many bars to draw. The best are kept.
        ax: The Axes to draw on. By default, a new figure.
        lang: `"en"` or `"zh"`.

    Examples:
        >>> from mlnotes import datasets, inspection, plot
        >>> from mlnotes.tree import DecisionTreeClassifier
        >>> X, y = datasets.driving()
        >>> model = DecisionTreeClassifier().fit(X, y)
        >>> ax = plot.permutation_importance(inspection.permutation_importance(model, X, y))
    """
    limit = check_integer("max_features", max_features, at_least=1)
    if not hasattr(result, "importances"):
        raise type_error(
            "result has no importances. Pass what permutation_importance returns; with "
            "several scorers, pass one entry of it.",
            "result 没有 importances。请传入 permutation_importance 的返回值；"
            "如果用了多个评分器，请传入其中一项。",
        )
    falls = _parts.numbers_or_nan(result.importances, "importances")
    falls = falls.reshape(len(falls), -1)
    names = getattr(result, "names", [f"x{j}" for j in range(len(falls))])
    order = np.argsort(-falls.mean(axis=1), kind="stable")[:limit]
    names, falls, places = [names[j] for j in order], falls[order], np.arange(len(order))
    height = 0.75 + max(0.34 * len(names), _parts.rows_height(names))
    ax = _parts.begin(ax, lang, height=height, grid="x")
    ax.barh(places, falls.mean(axis=1), 0.7, color=BLUE, alpha=0.45, label=MEAN(lang))
    fan = np.linspace(-0.3, 0.3, falls.shape[1] + 2)[1:-1]  # so that equal falls all show
    marks = _parts.dots(0, 3.5, color=INK, markeredgewidth=0)
    ax.plot(falls.ravel(), (places[:, None] + fan).ravel(), label=ONE(lang), **marks)
    ax.axvline(0, color=MUTED, linewidth=0.8)
    ax.use_sticky_edges = False
    ax.set_ylim(len(names) - 0.5, -0.55)
    ax.locator_params(axis="x", nbins=4)
    _parts.frame_rows(ax, names, aligned(falls.mean(axis=1), _decimals(falls)))
    cut = ONLY_SOME(lang, shown=limit, n=len(result.importances))
    return _parts.finish(ax, FALL(lang) + cut * (limit < len(result.importances)))


def _decimals(falls: np.ndarray) -> int | None:
    """Three for a score such as accuracy; otherwise whatever suits the score's units."""
    return 3 if 0.01 <= abs(falls).max() < 10 else None
