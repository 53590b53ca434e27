"""t-tests of two ways of training, from their scores on the same splits."""

import math
from typing import Any

import numpy as np

from mlnotes._base.checks import as_random_state, check_same_length, check_share, check_squarable
from mlnotes._base.ties import NOISE
from mlnotes._base.vectors import as_numbers
from mlnotes._text.language import value_error
from mlnotes.model_selection import ShuffleSplit, cross_val_score
from mlnotes.model_selection.splitter import Split
from mlnotes.uncertainty.results import FoldComparison
from mlnotes.uncertainty.standard_errors import check_confidence, in_standard_errors


def paired_t(
    scores_a: Any, scores_b: Any, *, test_size: float | None = None, confidence: float = 0.95
) -> FoldComparison:
    r"""The paired t-test of two models' scores on the same $k$ splits.

    $$\frac{\bar\Delta}{\sqrt{s^2 \, (1/k + n_\text{test} / n_\text{train})}}$$

    $\bar\Delta$ and $s$ are the mean and the sample standard deviation of the differences. The
    ratio of rows is Nadeau and Bengio's correction for splits that share rows. Without it, the
    test finds a difference too often in cross-validation, so pass `test_size` there.

    Formula: `mlnotes.uncertainty.folds.t_test`.

    Args:
        scores_a: Model A's score on each split, as `cross_val_score` returns them.
        scores_b: Model B's scores on the same splits, in the same order.
        test_size: The share of the rows that each split scores, such as 0.1 for ten folds, repeated
            or not. `None` leaves out the correction.
        confidence: The share of test sets whose interval is meant to hold the true value.

    Returns:
        The test, and the mean difference with its interval. If that shows no variance, it warns,
        and the p-value is 1 for no difference and otherwise 0.

    Examples:
        >>> a, b = [0.92, 0.88, 0.95, 0.90, 0.91], [0.90, 0.87, 0.90, 0.89, 0.85]
        >>> paired_t(a, b)
        A - B = 0.0300 (95% interval 0.0009 to 0.0591)
        p = 0.0459
        >>> round(paired_t(a, b, test_size=1 / 5).p_value, 3)
        0.129
    """
    differences, noise = _subtract(scores_a, scores_b)
    k = len(differences)
    share = 0.0 if test_size is None else check_share("test_size", test_size, 0.2)
    variance = ((differences - differences.mean()) ** 2).sum() / (k - 1)
    error = math.sqrt(variance * (1 / k + share / (1 - share)))
    return t_test(differences, differences.mean(), error, k - 1, confidence, noise)


def five_by_two(
    model_a: Any,
    model_b: Any,
    X: Any,
    y: Any,
    *,
    scoring: Any = None,
    confidence: float = 0.95,
    random_state: Any = None,
    verbose: int = 0,
) -> FoldComparison:
    r"""Dietterich's 5×2 test: five times, halve the rows and let each half score the other's model.

    $$\frac{\Delta_{11}}{\sqrt{\frac{1}{5} \sum_{i=1}^{5} (\Delta_{i1} - \Delta_{i2})^2 / 2}}$$

    $\Delta_{ij}$ is A's score minus B's on half $j$ of round $i$. All ten measure the noise, but
    only the first is tested, so the result depends much on the seed. Fix that before you look.

    Formula: `mlnotes.uncertainty.folds.t_test`.

    Args:
        model_a: Any model with `fit`. It is copied, never changed.
        model_b: The model to compare it with.
        X: The features, in independent rows.
        y: The labels or targets.
        scoring: A name such as `"f1"`, or a scorer. By default each model's own `score`.
        confidence: The share of test sets whose interval is meant to hold the true value.
        random_state: The seed of the halves.
        verbose: 1 shows a progress bar.

    Returns:
        The test, and the first difference with its interval. `differences` has all ten, in five
        rows; their mean is the steadier estimate. No variance is treated as in `paired_t`.

    Examples:
        >>> from mlnotes.baselines import MajorityClassifier
        >>> from mlnotes.datasets import penguins
        >>> from mlnotes.tree import DecisionTreeClassifier
        >>> tree, baseline = DecisionTreeClassifier(max_depth=2), MajorityClassifier()
        >>> five_by_two(tree, baseline, *penguins(), random_state=0).p_value < 0.001
        True
    """
    check_confidence(confidence)
    if scoring is None:
        _check_same_metric(model_a, model_b)
    splits = _halves(X, as_random_state(random_state))
    scores_a, scores_b = (
        cross_val_score(model, X, y, scoring=scoring, cv=splits, verbose=verbose)
        for model in (model_a, model_b)
    )
    if not np.isfinite([scores_a, scores_b]).all():
        raise value_error(
            "scoring is undefined on one of the halves, as when it lacks a class. "
            "Use more rows, or another metric.",
            "scoring 在某一半数据上无定义（例如缺了某个类别）。请增加样本，或换一个指标。",
        )
    differences, noise = _subtract(scores_a, scores_b)
    first, second = differences[0::2], differences[1::2]
    error = math.sqrt(np.mean((first - second) ** 2 / 2))
    return t_test(differences.reshape(5, 2), first[0], error, 5, confidence, noise)


def t_test(
    differences: np.ndarray, estimate: Any, error: Any, freedom: int, confidence: Any, noise: float
) -> FoldComparison:
    """Judge an estimate by Student's t distribution. What is no larger than `noise` is 0."""
    from scipy import stats

    estimate, error = (float(x) if abs(x) > noise else 0.0 for x in (estimate, error))
    margin = t_multiplier(confidence, freedom) * error
    statistic = in_standard_errors(estimate, error)
    p_value = float(2 * stats.t.sf(abs(statistic), freedom))
    low, high = estimate - margin, estimate + margin
    return FoldComparison(statistic, p_value, estimate, low, high, confidence, differences, error)


def t_multiplier(confidence: Any, freedom: int) -> float:
    """What takes the place of 1.96 when the standard error rests on only a few numbers."""
    from scipy import stats

    return float(stats.t.isf((1 - check_confidence(confidence)) / 2, freedom))


def _subtract(scores_a: Any, scores_b: Any) -> tuple[np.ndarray, float]:
    """The differences, and the rounding noise in them: 0.9 - 0.8 is not quite 0.8 - 0.7."""
    a, b = as_numbers(scores_a, "scores_a"), as_numbers(scores_b, "scores_b")
    check_same_length(scores_a=a, scores_b=b)
    if len(a) < 2:
        raise value_error(
            "scores_a and scores_b have one score each, which shows no spread. Pass the "
            "scores of at least 2 splits or, for one test set, use mcnemar.",
            "scores_a 和 scores_b 都只有一个得分，看不出波动。请传入至少 2 次划分的得分；"
            "只有一个测试集时，请用 mcnemar。",
        )
    size = float(abs(np.append(a, b)).max())
    check_squarable("scores_a - scores_b", size)
    return a - b, NOISE / 1000 * size


def _check_same_metric(model_a: Any, model_b: Any) -> None:
    """A search's own `score` is its `scoring`, and an F1 minus an accuracy would mean nothing."""
    a, b = (repr(getattr(model, "scoring", None)) for model in (model_a, model_b))
    if a != b:
        raise value_error(
            f"model_a has scoring={a} and model_b has scoring={b}, so their own scores may be "
            "different metrics. Pass scoring= to choose one for both.",
            f"model_a 的 scoring={a}，model_b 的 scoring={b}，两者各自的得分可能不是同一个"
            "指标。请传入 scoring=，为两者指定同一个指标。",
        )


def _halves(X: Any, rng: "np.random.RandomState") -> list[Split]:
    """Ten splits. Each round has a seed of its own, drawn as mlxtend draws it."""
    splits = []
    for seed in rng.randint(32767, size=5):
        one, other = next(ShuffleSplit(1, test_size=0.5, random_state=seed).split(X))
        splits += [(one, other), (other, one)]
    return splits
