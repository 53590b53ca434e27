"""An interval for any metric, from test sets that are drawn out of the one at hand."""

import math
import warnings
from collections.abc import Callable, Iterable, Iterator
from typing import Any

import numpy as np

from mlnotes._base.checks import as_random_state, check_integer, check_same_length, warn
from mlnotes._base.formulas import warn_undefined
from mlnotes._base.progress import progress
from mlnotes._base.ties import NOISE
from mlnotes._base.vectors import as_array, as_weights
from mlnotes._text.language import Phrase, say, value_error
from mlnotes.model_selection.splitter import read_distinct, read_groups
from mlnotes.uncertainty.results import BootstrapInterval
from mlnotes.uncertainty.standard_errors import check_confidence

Score = Callable[[np.ndarray], float]  # from the positions of some rows to their score
_TITLE = Phrase("Bootstrap", "自助法")


def bootstrap_interval(
    metric: Callable[..., Any],
    y_true: Any,
    y_pred: Any,
    *,
    versus: Any = None,
    groups: Any = None,
    sample_weight: Any = None,
    n_resamples: int = 2000,
    confidence: float = 0.95,
    random_state: Any = None,
    verbose: int = 0,
    **options: Any,
) -> BootstrapInterval:
    """The percentile bootstrap: score many resamples of the test rows, and keep the middle 95%.

    A resample draws as many rows as there are, with replacement. No model is trained again.

    Formula: `mlnotes.uncertainty.bootstrap.draw_rows`.

    Args:
        metric: Any function `metric(y_true, y_pred)` that gives one number.
        y_true: The true labels or values.
        y_pred: What the metric takes: predictions, scores or probabilities.
        versus: Another model's `y_pred`. The result is then this model's score minus that one's.
        groups: Each row's group, such as a patient. Whole groups are then drawn, not rows.
        sample_weight: How much each row counts in the metric. It is drawn along with its row.
        n_resamples: How many resamples to draw.
        confidence: The share of test sets whose interval is meant to hold the true value.
        random_state: The seed of the draws.
        verbose: 1 shows a progress bar.
        **options: Passed on to the metric, such as `pos_label` or `average`.

    Returns:
        The score of all rows as `value`, between `low` and `high`. A resample that the metric
        refuses or scores as NaN, as AUC does with one class, is left out with a warning; if
        most are, that is an error. An interval with no width also warns, as does a mean over
        classes when a resample lacks one.

    Examples:
        >>> from mlnotes.metrics import f1_score
        >>> y_true, y_pred = [0, 0, 1, 1, 1] * 20, [0, 1, 0, 1, 1] * 20
        >>> bootstrap_interval(f1_score, y_true, y_pred, random_state=0)
        0.667 (95% interval 0.558 to 0.756)
    """
    confidence, rng = check_confidence(confidence), as_random_state(random_state)
    check_integer("n_resamples", n_resamples, at_least=2)
    score, n_rows = _read_metric(metric, y_true, y_pred, versus, sample_weight, options)
    group_of = _read_groups(groups, n_rows)
    value = _score_all(score, n_rows)

    draws = (draw_rows(n_rows, group_of, rng) for _ in range(n_resamples))
    scored = progress(_score_each(score, draws), n_resamples, verbose, _TITLE)
    scores = _defined(np.fromiter(scored, float))
    low, high = np.quantile(scores, [(1 - confidence) / 2, (1 + confidence) / 2]).tolist()

    if high - low <= NOISE * abs(value):
        low = high
        warn_undefined(
            "Nearly every resample has the same score, so the interval has no width. That is "
            "no certainty: test on more rows or, for accuracy, use proportion_interval.",
            "几乎每次重抽样的得分都相同，所以区间宽度为 0。这并不代表结果万无一失："
            "请增加测试样本；如果指标是准确率，也可以改用 proportion_interval。",
        )
    return BootstrapInterval(value, low, high, confidence, scores, n_resamples - len(scores))


def draw_rows(n_rows: int, group_of: np.ndarray | None, rng: "np.random.RandomState") -> np.ndarray:
    """The positions of one resample. A group that is drawn twice brings each of its rows twice."""
    if group_of is None:
        return rng.randint(n_rows, size=n_rows)
    n_groups = int(group_of.max()) + 1
    times_drawn = np.bincount(rng.randint(n_groups, size=n_groups), minlength=n_groups)
    return np.repeat(np.arange(n_rows), times_drawn[group_of])


def _read_metric(
    metric: Any, y_true: Any, y_pred: Any, versus: Any, sample_weight: Any, options: dict[str, Any]
) -> tuple[Score, int]:
    if not callable(metric) or type(metric).__name__.endswith("Scorer"):
        raise value_error(
            "metric is not a function of y_true and y_pred. Pass one first, as in "
            "bootstrap_interval(f1_score, y_true, y_pred).",
            "metric 不是以 y_true 和 y_pred 为参数的函数。请把指标函数放在最前面，如 "
            "bootstrap_interval(f1_score, y_true, y_pred)。",
        )
    given = {"y_true": y_true, "y_pred": y_pred} | ({} if versus is None else {"versus": versus})
    columns = {name: _as_rows(values, name) for name, values in given.items()}
    check_same_length(**columns)
    true, *models = columns.values()
    weights = as_weights(sample_weight, len(true))
    is_macro = true.ndim == 1 and _averages_classes(metric, options)
    class_of = read_distinct(true, "y_true")[1] if is_macro else None

    def score(rows: np.ndarray) -> float:
        if class_of is not None and len(np.unique(class_of[rows])) <= class_of.max():
            warn_undefined(
                "A rare class was not drawn, which distorts the mean over the classes, and so the "
                "interval. Test on more rows of each class.",
                "有少见的类别没被抽到，各类别的平均值因此失真，区间也不可靠。"
                "请增加各个类别的测试样本。",
            )
        weighted = {} if weights is None else {"sample_weight": weights[rows]}
        first, *other = (metric(true[rows], y[rows], **weighted, **options) for y in models)
        return first - other[0] if other else first

    return score, len(true)


def _averages_classes(metric: Any, options: dict[str, Any]) -> bool:
    """Such a metric skips an absent class without a word, and so measures something else."""
    options = getattr(metric, "keywords", {}) | options  # `functools.partial` holds some
    name = getattr(metric, "__name__", "")
    return options.get("average") == "macro" or name == "balanced_accuracy_score"


def _as_rows(values: Any, name: str) -> np.ndarray:
    """Text is converted once here, or the metric would do it for every resample."""
    array = np.atleast_1d(as_array(values, name))
    is_text = array.dtype == object and set(map(type, array.flat)) == {str}
    return array.astype(str) if is_text else array


def _read_groups(groups: Any, n_rows: int) -> np.ndarray | None:
    group_of = None
    if groups is not None:
        group_of = read_groups(groups)
        check_same_length(y_true=range(n_rows), groups=group_of)
    if n_rows < 2 or (group_of is not None and group_of.max() == 0):
        raise value_error(
            "y_true has fewer than 2 rows, or groups fewer than 2 groups, so resamples cannot "
            "differ. Test on more.",
            "y_true 不足 2 个样本，或 groups 不足 2 个组，重抽样不会有任何变化。请增加数据。",
        )
    return group_of


def _score_all(score: Score, n_rows: int) -> float:
    value = score(np.arange(n_rows))
    if np.ndim(value) != 0 or np.asarray(value).dtype.kind not in "iuf" or not np.isfinite(value):
        raise value_error(
            f"metric gave {value!r} on all the rows, not one finite number. Choose a metric, "
            "or an average, that is defined for these rows.",
            f"metric 在全部样本上的结果是 {value!r}，不是一个有限的数。"
            "请换一个对这些样本有定义的指标或平均方式。",
        )
    return float(value)


def _score_each(score: Score, draws: Iterable[np.ndarray]) -> Iterator[float]:
    """NaN where the metric refuses. Its warnings about the scores that count are said once."""
    remarks = []
    for rows in draws:
        with warnings.catch_warnings(record=True, action="always") as caught:
            try:
                result = score(rows)
            except (ValueError, ZeroDivisionError):  # all the rows passed, so this draw is to blame
                result = math.nan
        remarks += caught[:1] if math.isfinite(result) else []
        yield result
    if remarks:
        warn(
            f"The metric warned on {len(remarks)} of the resamples: {remarks[0].message}",
            f"指标在 {len(remarks)} 次重抽样中发出了警告：{remarks[0].message}",
            remarks[0].category,
        )


def _defined(scores: np.ndarray) -> np.ndarray:
    kept = scores[np.isfinite(scores)]
    problem = say(
        f"The metric is undefined on {len(scores) - len(kept)} of {len(scores)} resamples, as when "
        "one lacks a class or has equal true values",
        f"{len(scores)} 次重抽样中有 {len(scores) - len(kept)} 次指标无定义"
        "（例如缺了某个类别，或真实值全都相同）",
    )
    if len(kept) <= len(scores) / 2:
        raise value_error(
            f"{problem}. Too few are left for an interval: test on more rows of each class.",
            f"{problem}，剩下的太少，无法给出区间。请增加各个类别的测试样本。",
        )
    if len(kept) < len(scores):
        warn_undefined(
            f"{problem}. They are left out, so the interval may be too narrow.",
            f"{problem}，已略去不计，因此区间可能偏窄。",
        )
    return kept
