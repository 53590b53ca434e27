"""Learning curves, validation curves, folds and their scores."""

from typing import Any

import numpy as np

from mlnotes._base.checks import check_same_length
from mlnotes._base.ties import first_largest
from mlnotes._base.vectors import as_numbers
from mlnotes._text.language import Phrase
from mlnotes.plot import _parts
from mlnotes.plot._palette import INK, ORANGE
from mlnotes.plot._parts import Axes
from mlnotes.plot._simple import draw_lines
from mlnotes.plot._text import aligned, number

TRAINING = Phrase("training", "训练集")
VALIDATION = Phrase("validation", "验证集")
SCORE = Phrase("Score", "得分")
ROWS = Phrase("Training rows", "训练样本数")
SETTING = Phrase("Parameter value", "参数取值")
BEST = Phrase("best", "最佳")
FOLD = Phrase("Fold", "折的序号")
ONE_FOLD = Phrase("one fold", "单折得分")
MEAN = Phrase("mean {mean}", "均值 {mean}")
SPREAD = Phrase("± SD {spread}", "± 标准差 {spread}")
MEAN_AND_SPREAD = Phrase("mean ± SD", "均值 ± 标准差")


def learning_curve(
    train_sizes: Any,
    train_scores: Any,
    test_scores: Any,
    *,
    ylabel: str | None = None,
    ax: Axes | None = None,
    lang: str | None = None,
) -> Axes:
    """Draw training and validation scores against the number of training rows.

    The arguments are what `model_selection.learning_curve` returns. Each line is the mean over
    the folds, in a band of one standard deviation.

    Args:
        train_sizes: The numbers of training rows.
        train_scores: One row per size and one column per fold.
        test_scores: The same for the validation rows.
        ylabel: The name of the score.
        ax: The Axes to draw on. By default, a new figure.
        lang: `"en"` or `"zh"`.

    Examples:
        >>> from mlnotes import plot
        >>> ax = plot.learning_curve([20, 80], [[1, 1], [0.9, 1]], [[0.6, 0.7], [0.8, 0.9]])
    """
    scores = _pair("train_sizes", train_sizes, train_scores, test_scores, lang)
    ax = _parts.begin(ax, lang)
    draw_lines(ax, _parts.place_along_x(ax, train_sizes, "train_sizes"), scores)
    return _parts.finish(ax, ROWS(lang), SCORE(lang) if ylabel is None else ylabel)


def validation_curve(
    param_range: Any,
    train_scores: Any,
    test_scores: Any,
    *,
    xlabel: str | None = None,
    ylabel: str | None = None,
    log: bool | None = None,
    greater_is_better: bool = True,
    ax: Axes | None = None,
    lang: str | None = None,
) -> Axes:
    """Draw training and validation scores against a parameter, and ring the best setting.

    Args:
        param_range: The parameter's values. They may include `None` or text.
        train_scores: One row per value and one column per fold, or one number per value.
        test_scores: The same for the validation rows.
        xlabel: The name of the parameter.
        ylabel: The name of the score.
        log: Whether the horizontal scale is logarithmic. By default, if that suits the values.
        greater_is_better: Set it to `False` where the scores are errors.
        ax: The Axes to draw on. By default, a new figure.
        lang: `"en"` or `"zh"`.

    Examples:
        >>> from mlnotes import plot
        >>> train, test = [0.7, 0.9, 1.0], [0.7, 0.85, 0.8]
        >>> ax = plot.validation_curve([1, 3, None], train, test, xlabel="max_depth")
    """
    scores = _pair("param_range", param_range, train_scores, test_scores, lang)
    ax = _parts.begin(ax, lang)
    x = _parts.place_along_x(ax, param_range, "param_range", log)
    draw_lines(ax, x, scores)
    means = scores[VALIDATION(lang)].reshape(len(x), -1).mean(axis=1)
    if not np.isnan(means).all():
        merit = (means if greater_is_better else -means) / (np.nanmax(abs(means)) or 1)
        best = first_largest(np.nan_to_num(merit, nan=-np.inf))
        ax.plot(x[best], means[best], label=BEST(lang), **_parts.RING)
    xlabel = SETTING(lang) if xlabel is None else xlabel
    return _parts.finish(ax, xlabel, SCORE(lang) if ylabel is None else ylabel)


def _pair(name: str, x: Any, train: Any, test: Any, lang: str | None) -> dict[str, np.ndarray]:
    train = _parts.numbers_or_nan(train, "train_scores")
    test = _parts.numbers_or_nan(test, "test_scores")
    check_same_length(**{name: x}, train_scores=train, test_scores=test)
    return {TRAINING(lang): train, VALIDATION(lang): test}


def fold_scores(
    scores: Any, *, label: str | None = None, ax: Axes | None = None, lang: str | None = None
) -> Axes:
    """Draw the score of each fold, with their mean and standard deviation.

    Args:
        scores: What `cross_val_score` returns or, to compare models, a dict from a name to that.
        label: The name of the score.
        ax: The Axes to draw on. By default, a new figure.
        lang: `"en"` or `"zh"`.

    Examples:
        >>> from mlnotes import plot
        >>> ax = plot.fold_scores([0.9, 0.8, 0.85])
        >>> ax = plot.fold_scores({"tree": [0.9, 0.8, 0.85], "baseline": [0.5, 0.55, 0.5]})
    """
    groups = {name: as_numbers(s, "scores") for name, s in _parts.named(scores, "scores").items()}
    label = SCORE(lang) if label is None else label
    if None not in groups:
        return _parts.finish(_compare(groups, ax, lang), label)
    values = groups[None]
    mean, spread = values.mean(), values.std()
    ax = _parts.begin(ax, lang, height=2.6)
    x = _parts.place_along_x(ax, np.arange(1, len(values) + 1), "scores", log=False)
    ax.axhline(mean, color=INK, linewidth=1.2, label=MEAN(lang, mean=number(mean)))
    band: Any = {"color": ORANGE, "alpha": 0.16, "linewidth": 0}
    ax.axhspan(mean - spread, mean + spread, label=SPREAD(lang, spread=number(spread, 2)), **band)
    ax.vlines(x, mean, values, color=ORANGE, linewidth=1.2)
    ax.plot(x, values, **_parts.dots(1, _parts.dot_size(len(x)), marker="o"))
    ax.set_xlim(0.5, len(x) + 0.5)
    ax.margins(y=0.15)
    return _parts.finish(ax, FOLD(lang), label)


def _compare(groups: dict[Any, np.ndarray], ax: Axes | None, lang: str | None) -> Axes:
    height = 0.75 + max(0.55 * len(groups), _parts.rows_height(list(groups)))
    ax = _parts.begin(ax, lang, height=height, grid="x")
    for row, values in enumerate(groups.values()):
        # Fanned out, so that equal scores do not hide each other.
        fan = np.linspace(-0.32, -0.04, len(values))
        marks = _parts.dots(0, min(6.5, _parts.dot_size(len(values))), color=ORANGE)
        ax.plot(values, row + fan, label=ONE_FOLD(lang), **marks)
        reach = values.mean() + values.std() * np.array([-1, 0, 1])
        summary: Any = {"color": INK, "marker": "D", "markevery": [1], "markersize": 5}
        ax.plot(reach, [row + 0.16] * 3, label=MEAN_AND_SPREAD(lang), **summary)
    ax.set_ylim(len(groups) - 0.5, -0.55)
    ax.locator_params(axis="x", nbins=5)
    texts = aligned(n for values in groups.values() for n in (values.mean(), values.std()))
    pairs = zip(texts[::2], texts[1::2], strict=True)
    _parts.frame_rows(ax, list(groups), [f"{mean}\n± {spread}" for mean, spread in pairs])
    return ax
