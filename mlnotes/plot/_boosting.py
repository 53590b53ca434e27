"""How boosting proceeds: the loss round by round, and AdaBoost's weights."""

from typing import Any

import numpy as np

from mlnotes import metrics
from mlnotes._base.checks import check_integer
from mlnotes._base.estimator import is_classifier
from mlnotes._text.language import Phrase, type_error, value_error
from mlnotes.ensemble.replay import adaboost_history
from mlnotes.plot import _parts
from mlnotes.plot._palette import BLUE, RED
from mlnotes.plot._parts import Axes
from mlnotes.plot._simple import draw_lines
from mlnotes.plot._validation import TRAINING, VALIDATION

ROUND = Phrase("Round", "轮次")
ROW = Phrase("Row (area shows weight)", "样本（面积表示权重）")
FIRST_ROWS = Phrase(
    "First {shown} of {n} rows (area shows weight)", "{n} 个样本中的前 {shown} 个（面积表示权重）"
)
RIGHT, WRONG = Phrase("right", "分对"), Phrase("wrong", "分错")
BEST = Phrase("best: round {b}", "最佳：第 {b} 轮")
MSE = Phrase("Mean squared error", "均方误差")
LOG_LOSS = Phrase("Log loss", "对数损失")
ERROR_RATE = Phrase("Error rate", "错误率")
MOST_ROWS = 20


def boosting_curve(
    model: Any,
    X: Any,
    y: Any,
    X_val: Any = None,
    y_val: Any = None,
    *,
    ax: Axes | None = None,
    lang: str | None = None,
) -> Axes:
    """Draw the loss after each round, and ring the round that is best on the validation rows.

    The loss is the mean squared error for a regressor, the error rate for AdaBoost, and the log
    loss for any other classifier.

    Args:
        model: A fitted boosting model, ours or scikit-learn's.
        X: The training rows.
        y: Their labels.
        X_val: The validation rows, if any.
        y_val: Their labels.
        ax: The Axes to draw on. By default, a new figure.
        lang: `"en"` or `"zh"`.

    Examples:
        >>> from mlnotes import datasets, plot
        >>> from mlnotes.ensemble import GradientBoostingRegressor
        >>> X, y = datasets.noisy_sine(40)
        >>> model = GradientBoostingRegressor(n_estimators=20).fit(X[::2], y[::2])
        >>> ax = plot.boosting_curve(model, X[::2], y[::2], X[1::2], y[1::2])
    """
    if not hasattr(model, "staged_predict"):
        raise type_error(
            "model has no staged_predict. Pass a fitted boosting model.",
            "model 没有 staged_predict。请传入训练好的提升模型。",
        )
    if (X_val is None) != (y_val is None):
        raise value_error(
            "Pass both X_val and y_val, or neither.", "X_val 和 y_val 要么都传，要么都不传。"
        )
    name, training = _losses(model, X, y)
    series = {TRAINING(lang): training}
    if X_val is not None:
        series[VALIDATION(lang)] = validation = _losses(model, X_val, y_val)[1]
    ax = _parts.begin(ax, lang)
    x = _parts.place_along_x(ax, np.arange(1, len(training) + 1), "rounds", log=False)
    draw_lines(ax, x, series)
    if X_val is not None:
        best = int(np.argmin(validation))
        ax.plot(x[best], validation[best], label=BEST(lang, b=best + 1), **_parts.RING)
    ax.set_ylim(bottom=0)
    return _parts.finish(ax, ROUND(lang), name(lang))


def _losses(model: Any, X: Any, y: Any) -> tuple[Phrase, list[float]]:
    if not is_classifier(model):
        return MSE, [metrics.mean_squared_error(y, stage) for stage in model.staged_predict(X)]
    if hasattr(model, "staged_score"):  # AdaBoost, whose probabilities mean little
        return ERROR_RATE, [1 - score for score in model.staged_score(X, y)]
    stages = model.staged_predict_proba(X)
    return LOG_LOSS, [metrics.log_loss(y, stage, labels=model.classes_) for stage in stages]


def adaboost_weights(
    model: Any,
    X: Any,
    y: Any,
    *,
    sample_weight: Any = None,
    max_rounds: int = 6,
    ax: Axes | None = None,
    lang: str | None = None,
) -> Axes:
    """Draw the weight that each of the first 20 rows had in each round, and which were missed.

    Args:
        model: A fitted `AdaBoostClassifier` from `mlnotes.ensemble`.
        X: The training rows.
        y: Their labels.
        sample_weight: Their weights, if `fit` was given any.
        max_rounds: How many rounds to draw.
        ax: The Axes to draw on. By default, a new figure.
        lang: `"en"` or `"zh"`.

    Examples:
        >>> from mlnotes import plot
        >>> from mlnotes.ensemble import AdaBoostClassifier
        >>> X, y = [[1], [2], [3], [4], [5]], ["stay", "stay", "surf", "surf", "stay"]
        >>> ax = plot.adaboost_weights(AdaBoostClassifier().fit(X, y), X, y)
    """
    weights, is_wrong = adaboost_history(model, X, y, sample_weight)
    n, limit = weights.shape[1], check_integer("max_rounds", max_rounds, at_least=1)
    weights, is_wrong = weights[:-1][:limit, :MOST_ROWS], is_wrong[:limit, :MOST_ROWS]
    n_rounds, shown = weights.shape
    ax = _parts.begin(ax, lang, height=0.8 + 0.45 * n_rounds, grid=None)
    areas = weights / (weights.max() or 1) * min(28, 270 / shown) ** 2
    for marked, index, colour, name in (~is_wrong, 0, BLUE, RIGHT), (is_wrong, 2, RED, WRONG):
        rounds, rows = np.nonzero(marked)
        # A square of a circle's area is narrower than the circle.
        shape, scale = ("s", np.pi / 4) if index else ("o", 1)
        ax.scatter(rows + 1, rounds + 1, scale * areas[marked], colour, marker=shape, lw=0)
        ax.plot([], [], label=name(lang), **_parts.dots(index, 8, color=colour))
    ax.set(xlim=(0.4, shown + 0.6), ylim=(n_rounds + 0.55, 0.45))
    ax.set_xticks(range(1, shown + 1, 1 + (shown > 12)))
    ax.set_yticks(range(1, n_rounds + 1))
    xlabel = ROW(lang) if shown == n else FIRST_ROWS(lang, shown=shown, n=n)
    return _parts.finish(ax, xlabel, ROUND(lang))
