"""A classifier's hits and misses, as a table of counts and as a picture of cases."""

import math
from typing import Any

import numpy as np

from mlnotes import metrics
from mlnotes._base.checks import check_flag
from mlnotes._text.language import Phrase, value_error
from mlnotes._text.rounding import formatted
from mlnotes._text.width import text_width, wrapped
from mlnotes.metrics.confusion import is_matrix
from mlnotes.plot import _parts
from mlnotes.plot._palette import AS_TYPED, BLUE, MUTED, RED, SMALL
from mlnotes.plot._parts import Axes
from mlnotes.plot._text import count_text
from mlnotes.tree.naming import read_names

TRUE = Phrase("True class", "真实类别")
PREDICTED = Phrase("Predicted class", "预测类别")
SIDES = Phrase("negative", "负例"), Phrase("positive", "正例")
# Keyed by (is positive, predicted positive).
OUTCOMES = {
    (False, False): ("TN", Phrase("true negative", "真负例")),
    (False, True): ("FP", Phrase("false positive", "假正例")),
    (True, False): ("FN", Phrase("false negative", "假负例")),
    (True, True): ("TP", Phrase("true positive", "真正例")),
}
PER_MARK = Phrase(
    "Predicted class\n(a mark is up to {n} cases)", "预测类别\n（每个标记最多代表 {n} 个样本）"
)
MOST_CLASSES = 200
MOST_MARKS = 200


def confusion_matrix(
    y_true: Any,
    y_pred: Any = None,
    *,
    labels: Any = None,
    pos_label: Any = None,
    names: Any = None,
    normalize: bool = False,
    ax: Axes | None = None,
    lang: str | None = None,
) -> Axes:
    """Draw a confusion matrix: hits in blue, mistakes in red, deeper for more of their row.

    Rows are the truth and columns the prediction. With two classes and a known positive one, the
    negative comes first unless `labels` says otherwise, and the cells are named TN, FP, FN and TP.

    Args:
        y_true: The true labels, or a `metrics.ConfusionMatrix`.
        y_pred: The predicted labels.
        labels: Every class, in the order wanted.
        pos_label: The positive class. Not needed for 1 or `True`.
        names: What to call the classes, in the order of `labels`, or else sorted.
        normalize: Write each count as a share of its row.
        ax: The Axes to draw on. By default, a new figure.
        lang: `"en"` or `"zh"`.

    Examples:
        >>> from mlnotes import plot
        >>> ax = plot.confusion_matrix([0, 0, 1, 1], [0, 1, 1, 1], names=["well", "sick"])
    """
    check_flag("normalize", normalize)
    matrix = _read_matrix(y_true, y_pred, labels, pos_label)
    size = len(matrix.labels)
    if size > MOST_CLASSES:
        raise value_error(
            f"{size} classes are too many to draw. Merge the rare ones first.",
            f"{size} 个类别太多，画不下。请先合并少见的类别。",
        )
    names, counts = read_names("names", names, list(matrix.labels)), matrix.matrix
    positive = _positive_position(matrix)
    if positive == 0 and labels is None:
        names, counts, positive = names[::-1], counts[::-1, ::-1], 1
    shares = counts / np.where(counts.any(axis=1), counts.sum(axis=1), 1)[:, None]
    height = max(2.9 if size <= 3 else 3.9, 0.7 + min(_parts.rows_height(names), 6))
    ax = _parts.begin(ax, lang, height=height, grid=None)
    hit, tint = np.eye(size, dtype=bool), 0.08 + 0.48 * shares
    _parts.tint_cells(ax, BLUE, np.where(hit & (counts > 0), tint, np.nan), gap=0.04)
    _parts.tint_cells(ax, RED, np.where(~hit & (counts > 0), tint, np.nan), gap=0.04)
    _parts.tint_cells(ax, MUTED, np.where(counts == 0, 0.06, np.nan), gap=0.04)
    cells = shares if normalize else counts
    texts = [formatted(cell, ".0%") if normalize else count_text(cell) for cell in cells.flat]
    fits = 0.88 * _width(ax, names) / size / max(text_width(text, 1) for text in texts)
    for (row, column), text in zip(np.ndindex(size, size), texts, strict=True):
        if positive is not None:
            short, name = OUTCOMES[row == positive, column == positive]
            _parts.write(ax, column, row, text, (0, 7), fontsize=min(18, fits))
            _parts.write(ax, column, row, f"{short} {name(lang)}", (0, -13))
        elif fits >= 7 and (counts[row, column] or size <= 5):
            _parts.write(ax, column, row, text, fontsize=min(14 if size <= 5 else SMALL, fits))
    return _frame(ax, names, PREDICTED(lang), lang)


def outcomes(
    y_true: Any,
    y_pred: Any = None,
    *,
    pos_label: Any = None,
    names: Any = None,
    ax: Axes | None = None,
    lang: str | None = None,
) -> Axes:
    """Draw each case as a mark in one of four boxes: TN, FP, FN and TP.

    With many cases, one mark stands for several, and the figure says how many.

    Args:
        y_true: The true labels, or a `metrics.ConfusionMatrix`.
        y_pred: The predicted labels.
        pos_label: The positive class. Not needed for 1 or `True`.
        names: What to call the negative class and the positive one, in that order.
        ax: The Axes to draw on. By default, a new figure.
        lang: `"en"` or `"zh"`.

    Examples:
        >>> from mlnotes import metrics, plot
        >>> ax = plot.outcomes(metrics.ConfusionMatrix.from_counts(tp=8, fp=4, fn=2, tn=26))
    """
    matrix = _read_matrix(y_true, y_pred, None, pos_label)
    counts = np.array([[matrix.tn, matrix.fp], [matrix.fn, matrix.tp]])
    names = read_names("names", names, [side(lang) for side in SIDES])
    per_mark = _round_up(counts.max() / MOST_MARKS)
    most = math.ceil(counts.max() / per_mark)
    across = next(n for n in (5, 8, 10, 15, 20) if most <= n * (n // 2))
    ax = _parts.begin(ax, lang, height=3.3, grid=None)
    wrong = ~np.eye(2, dtype=bool)
    _parts.tint_cells(ax, RED, np.where(wrong, 0.12, np.nan))
    _parts.tint_cells(ax, MUTED, np.where(wrong, np.nan, 0.08))
    for (row, column), count in np.ndenumerate(counts):
        short, name = OUTCOMES[row == 1, column == 1]
        caption = f"{short} = {count_text(count)}"
        _parts.write(ax, column, row - 0.485, caption, (0, -10), fontsize=12)
        _parts.write(ax, column, row - 0.485, name(lang), (0, -23))
        down, along = np.divmod(np.arange(math.ceil(count / per_mark)), across)
        x = column - 0.44 + 0.88 * (along + 0.5) / across
        y = row - 0.14 + 0.59 * (down + 0.5) / (across // 2)
        ax.plot(x, y, gid=short, **_parts.dots(row, min(12, 90 / across)))
    return _frame(ax, names, (PER_MARK if per_mark > 1 else PREDICTED)(lang, n=per_mark), lang)


def _read_matrix(y_true: Any, y_pred: Any, labels: Any, pos_label: Any) -> metrics.ConfusionMatrix:
    if is_matrix(y_true, y_pred, labels=labels, pos_label=pos_label):
        return y_true
    return metrics.ConfusionMatrix(y_true, y_pred, labels=labels, pos_label=pos_label)


def _positive_position(matrix: metrics.ConfusionMatrix) -> int | None:
    """Where the positive class of two stands, unless that would be a guess."""
    try:
        return matrix.labels.index(matrix.pos_label) if len(matrix.labels) == 2 else None
    except ValueError:
        return None


def _round_up(value: float) -> int:
    """The first of 1, 2, 5, 10, 20, 50, ... that reaches the value."""
    power = 10 ** max(0, math.floor(math.log10(value)))
    return next(step * power for step in (1, 2, 5, 10) if step * power >= value)


def _width(ax: Axes, names: list[str]) -> float:
    return _parts.width_beside(ax, ["000"] if len(names) == 2 else names)


def _frame(ax: Axes, names: list[str], xlabel: str, lang: str | None) -> Axes:
    ax.set(xlim=(-0.5, len(names) - 0.5), ylim=(len(names) - 0.5, -0.5))
    _parts.bare(ax)
    _parts.name_columns(ax, names, _width(ax, names))
    if len(names) == 2:  # along the side, which leaves the width to the cells
        lines = [wrapped(name, 72, SMALL) for name in names]
        ax.set_yticks([0, 1], lines, **AS_TYPED)
        if max(text_width(line, SMALL) for line in lines) > 22:
            for tick in ax.get_yticklabels():
                tick.set(rotation=90, va="center", multialignment="center")
    else:
        _parts.name_rows(ax, names)
    return _parts.finish(ax, xlabel, TRUE(lang))
