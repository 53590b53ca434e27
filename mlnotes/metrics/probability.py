"""How much probability did the model give to what really happened?"""

from typing import Any

import numpy as np

from mlnotes._base.checks import check_flag, check_option, warn
from mlnotes._base.formulas import mean
from mlnotes._text.language import say
from mlnotes.metrics.inputs import find_columns, mark_positives, read_probabilities
from mlnotes.metrics.scorers import scoring_name

TINY = 2.0**-52  # keeps one confident mistake from making the loss infinite


@scoring_name("neg_log_loss", response_method="predict_proba", symmetric=True)
def log_loss(
    y_true: Any,
    y_proba: Any,
    *,
    normalize: bool = True,
    sample_weight: Any = None,
    labels: Any = None,
    pos_label: Any = None,
) -> float:
    r"""The cross-entropy: the mean surprise at the true class, given probability $P(y_i)$.

    $$\text{log loss} = -\frac{1}{n} \sum_{i=1}^{n} \ln P(y_i)$$

    Args:
        y_true: The true labels.
        y_proba: The positive class's probability for each row, or a column for each class.
        normalize: `False` gives the sum instead of the mean.
        sample_weight: How many times each row counts.
        labels: The class of each column, sorted. Needed if `y_true` lacks one.
        pos_label: The class that a single column scores. Not needed for 1 or `True`.

    Returns:
        0 or more; lower is better. A probability of 0 counts as $2^{-52}$.

    Examples:
        >>> round(log_loss(["cat", "dog"], [[0.9, 0.1], [0.2, 0.8]]), 4)
        0.1643
    """
    check_flag("normalize", normalize)
    true, probabilities, weights = read_probabilities(y_true, y_proba, sample_weight)
    p = probability_of_truth(true, probabilities, labels, pos_label)
    losses = -np.log(np.clip(p, TINY, 1 - TINY))
    if normalize:
        return mean(losses, weights)
    return float((losses if weights is None else weights * losses).sum())


@scoring_name("neg_brier_score", response_method="predict_proba", symmetric=True)
def brier_score_loss(
    y_true: Any,
    y_proba: Any,
    *,
    sample_weight: Any = None,
    pos_label: Any = None,
    labels: Any = None,
    scale_by_half: bool | str = "auto",
) -> float:
    r"""The mean squared error of the probabilities $p_i$, where $y_i$ is 1 if positive, else 0.

    $$\text{Brier} = \frac{1}{n} \sum_{i=1}^{n} (p_i - y_i)^2$$

    With more than two classes, a row's squared errors are added up over the classes.

    Args:
        y_true: The true labels.
        y_proba: The positive class's probability for each row, or a column for each class.
        sample_weight: How many times each row counts.
        pos_label: The class that a single column scores. Not needed for 1 or `True`.
        labels: The class of each column, sorted. Needed if `y_true` lacks one.
        scale_by_half: Whether to halve the sum over the classes. `"auto"` does so for two
            classes, which gives the formula above.

    Returns:
        From 0 to 1, or to 2 if not halved; lower is better. Always saying 0.5 scores 0.25.

    Examples:
        >>> brier_score_loss([1, 0], [0.75, 0.5])
        0.15625
    """
    true, p, weights = read_probabilities(y_true, y_proba, sample_weight)
    squares = (p - what_happened(true, p, labels, pos_label)) ** 2
    # A single column stands for two classes, whose errors are equally large.
    over_classes = 2 * squares if p.ndim == 1 else squares.sum(axis=1)
    return mean(over_classes, weights) / (2 if is_halved(scale_by_half, p) else 1)


def probability_of_truth(
    true: np.ndarray, probabilities: np.ndarray, labels: Any, pos_label: Any
) -> np.ndarray:
    """The probability that each row gave to its true class."""
    happened = what_happened(true, probabilities, labels, pos_label)
    if probabilities.ndim == 1:
        return np.where(happened, probabilities, 1 - probabilities)
    return probabilities[happened]


def what_happened(
    true: np.ndarray, probabilities: np.ndarray, labels: Any, pos_label: Any
) -> np.ndarray:
    """For each probability, whether it is that of the row's true class."""
    if probabilities.ndim == 1 or pos_label is not None:
        return mark_positives(true, probabilities, pos_label, labels)
    _, columns = find_columns(true, probabilities, labels)
    errors = abs(probabilities.sum(axis=1) - 1)
    if errors.max() > 1e-4:
        warn(
            f"Row {errors.argmax()} of y_proba does not add up to 1, "
            "so the loss is not that of probabilities. Divide each row by its sum.",
            f"y_proba 第 {errors.argmax()} 行之和不是 1，算出的不是概率的损失。"
            "请把每一行除以该行之和。",
        )
    return columns[:, None] == np.arange(probabilities.shape[1])


def is_halved(scale_by_half: Any, probabilities: np.ndarray) -> bool:
    """Whether the Brier score's sum over the classes is halved."""
    if isinstance(scale_by_half, bool | np.bool_):
        return bool(scale_by_half)
    check_option(
        say("Unless True or False, scale_by_half", "若不是 True 或 False，scale_by_half"),
        scale_by_half,
        ("auto",),
    )
    return probabilities.ndim == 1 or probabilities.shape[1] == 2
