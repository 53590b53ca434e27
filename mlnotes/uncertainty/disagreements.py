"""McNemar's test: two classifiers on one test set, judged by the rows where just one is right."""

import math
from typing import Any

import numpy as np

from mlnotes._base.checks import check_flag
from mlnotes.metrics.inputs import read_labels
from mlnotes.uncertainty.results import RowComparison
from mlnotes.uncertainty.standard_errors import normal_multiplier, normal_p_value


def mcnemar(
    y_true: Any, pred_a: Any, pred_b: Any, *, exact: bool = True, confidence: float = 0.95
) -> RowComparison:
    r"""McNemar's test: do two classifiers differ in accuracy on the same test rows?

    A alone gets $n_A$ rows right, and B alone $n_B$. If the models are equally good, each of those
    $m = n_A + n_B$ rows falls to A or to B like a fair coin:

    $$p = 2 \sum_{i=0}^{\min(n_A,\, n_B)} \binom{m}{i} \frac{1}{2^m}$$

    The interval is Bonett and Price's. It and the p-value may disagree in a close case.

    Formula: `mlnotes.uncertainty.disagreements.chances_of_heads`,
    `mlnotes.uncertainty.disagreements.padded_difference`.

    Args:
        y_true: The true labels, of any number of classes.
        pred_a: The labels that model A predicts.
        pred_b: The labels that model B predicts.
        exact: `False` gives the textbooks' approximation, whose statistic is
            $\chi^2 = (\lvert n_A - n_B \rvert - 1)^2 / m$. The exact one's is $\min(n_A, n_B)$.
        confidence: The share of test sets whose interval is meant to hold the true value.

    Returns:
        The test, and the difference in accuracy with its interval. The p-value is at most 1, and
        is 1 if neither model is ever right alone.

    Examples:
        >>> y_true, pred_a, pred_b = [1] * 100, [1] * 98 + [0] * 2, [0] * 8 + [1] * 92
        >>> mcnemar(y_true, pred_a, pred_b)
        A - B = 0.060 (95% interval -0.007 to 0.124)
        p = 0.109
    """
    check_flag("exact", exact)
    z = normal_multiplier(confidence)
    a_right, b_right = mark_right(y_true, pred_a, "pred_a"), mark_right(y_true, pred_b, "pred_b")
    only_a, only_b = int((a_right & ~b_right).sum()), int((b_right & ~a_right).sum())
    n, m = len(a_right), only_a + only_b

    if exact or m == 0:
        statistic = float(min(only_a, only_b))
        tail = float(chances_of_heads(m)[: min(only_a, only_b) + 1].sum())
        p_value = 1.0 if abs(only_a - only_b) <= 1 else 2 * tail  # the two tails then meet
    else:
        statistic = (abs(only_a - only_b) - 1) ** 2 / m
        p_value = normal_p_value(math.sqrt(statistic))

    centre, error = padded_difference(only_a, only_b, n)
    low, high = max(centre - z * error, -1.0), min(centre + z * error, 1.0)
    difference = (only_a - only_b) / n
    return RowComparison(statistic, p_value, difference, low, high, confidence, only_a, only_b)


def chances_of_heads(m: int) -> np.ndarray:
    """The chances of 0, 1, ... m heads in m tosses. Logarithms keep 2**m from overflowing."""
    heads = np.arange(1, m + 1)
    log_ways = np.append(0.0, np.cumsum(np.log((m - heads + 1) / heads)))
    ways = np.exp(log_ways - log_ways.max())
    return ways / ways.sum()


def padded_difference(only_a: int, only_b: int, n: int) -> tuple[float, float]:
    """The difference and its standard error, after giving each model one more row of its own."""
    centre = (only_a - only_b) / (n + 2)
    return centre, math.sqrt(((only_a + only_b + 2) / (n + 2) - centre**2) / (n + 2))


def mark_right(y_true: Any, y_pred: Any, name: str) -> np.ndarray:
    """Which rows a model gets right."""
    true, predicted, _ = read_labels(y_true, y_pred, None, name)
    return np.asarray(true == predicted)
