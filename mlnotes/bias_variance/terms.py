"""The arithmetic: from the predictions of many rounds to bias, variance and noise."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from mlnotes._base.checks import check_number, check_option, check_same_kind
from mlnotes._base.vectors import as_array, as_labels, as_numbers, encode_labels
from mlnotes._text.language import say, value_error
from mlnotes.bias_variance.results import Decomposition

LOSSES = ("squared", "0-1")


def decompose_predictions(predictions: Any, truth: Any, *, loss: str = "squared") -> Decomposition:
    r"""Decompose the loss of predictions that you already have, against noise-free values.

    $$\mathbb{E}[(\hat y - f)^2] = (\bar f - f)^2 + \mathbb{E}[(\hat y - \bar f)^2]$$

    $\hat y$ is one round's prediction, $\bar f$ the rounds' mean and $f$ the truth.

    Under 0-1 loss, variance is added at unbiased points. At biased points it is subtracted, as
    far as it leads to the true class (Domingos, 2000).

    Formula: `mlnotes.bias_variance.terms.squared_terms` and
    `mlnotes.bias_variance.terms.zero_one_terms`.

    Args:
        predictions: A row for each round and a column for each test point.
        truth: The true value at each point. Any noise in it is counted as bias.
        loss: `"squared"` or `"0-1"`.

    Returns:
        The terms, with a noise of 0.

    Examples:
        >>> print(decompose_predictions([["b"], ["b"], ["b"], ["a"]], ["a"], loss="0-1"))
         1.0000  bias
        -0.2500  net variance
         0.0000  net noise
         0.7500  sum of the terms
         0.7500  measured 0-1 loss
    """
    check_option("loss", loss, LOSSES)
    truth = read_values(truth, "truth", loss)
    return decompose(read_rounds(predictions, truth, loss), truth, truth, Noise(loss))


@dataclass(frozen=True)
class Noise:
    """Gaussian noise on numbers or, under 0-1 loss, labels swapped for any other class."""

    loss: str
    level: float = 0.0
    classes: tuple[Any, ...] = ()

    @classmethod
    def checked(cls, loss: str, level: Any, truth: np.ndarray) -> "Noise":
        level = check_number("noise", level, at_least=0)
        if loss == "squared" or level == 0:
            return cls(loss, level)
        classes = tuple(np.unique(truth).tolist())
        if level >= (limit := 1 - 1 / len(classes)):
            raise value_error(
                f"noise={level} leaves the true label no likelier than another, "
                f"given the {len(classes)} class(es) at X_test. Keep it below {limit:g}, "
                "or add test points.",
                f"X_test 上有 {len(classes)} 个类别，noise={level} "
                f"会让真实标签不比其他标签更可能出现。请让它小于 {limit:g}，或增加测试点。",
            )
        return cls(loss, level, classes)

    def add_to(self, truth: np.ndarray, rng: "np.random.RandomState") -> np.ndarray:
        if self.loss == "squared":
            return truth + rng.normal(0, self.level, truth.shape)
        if self.level == 0:
            return truth
        classes = np.array(self.classes)
        if not np.isin(truth, classes).all():
            raise value_error(
                "truth gives a class at X_train that X_test lacks. Add test points.",
                "truth 在 X_train 上给出了 X_test 上没有的类别。请增加测试点。",
            )
        swapped = rng.random_sample(truth.shape) < self.level
        steps = swapped * rng.randint(1, len(classes), truth.shape)
        return classes[(np.searchsorted(classes, truth) + steps) % len(classes)]


def decompose(
    predictions: np.ndarray, truth: np.ndarray, observed: np.ndarray, noise: Noise
) -> Decomposition:
    find_terms = squared_terms if noise.loss == "squared" else zero_one_terms
    main, terms = find_terms(predictions, truth, observed, noise)
    # With several outputs, a point's loss is the mean over them.
    per_point = {name: term.reshape(len(truth), -1).mean(axis=1) for name, term in terms.items()}
    return Decomposition(
        loss=noise.loss,
        predictions=predictions.copy(),
        main_prediction=main,
        truth=truth.copy(),
        per_point=per_point,
        **{name: float(values.mean()) for name, values in per_point.items()},
    )


def squared_terms(
    predictions: np.ndarray, truth: np.ndarray, observed: np.ndarray, noise: Noise
) -> tuple[np.ndarray, dict[str, np.ndarray]]:
    errors = predictions - truth  # first, so that a large offset costs no digits
    bias = errors.mean(axis=0)  # the average prediction minus the truth
    variance = ((errors - bias) ** 2).mean(axis=0)
    noise_variance = np.full(truth.shape, noise.level**2)
    return truth + bias, {
        "bias_squared": bias**2,
        "variance": variance,
        "noise": noise_variance,
        "net_variance": variance,
        "net_noise": noise_variance,
        "total": ((predictions - observed) ** 2).mean(axis=0),
    }


def zero_one_terms(
    predictions: np.ndarray, truth: np.ndarray, observed: np.ndarray, noise: Noise
) -> tuple[np.ndarray, dict[str, np.ndarray]]:
    main = _most_common(predictions)
    biased = main != truth
    variance = (predictions != main).mean(axis=0)
    right = (predictions == truth).mean(axis=0)
    # A swap spoils a right prediction, and mends a wrong one if it lands on the predicted class.
    mended = (1 - right) / max(len(noise.classes) - 1, 1)
    return main, {
        "bias_squared": biased,
        "variance": variance,
        "noise": np.full(truth.shape, noise.level),
        "net_variance": np.where(biased, -right, variance),
        "net_noise": noise.level * (right - mended),
        "total": (predictions != observed).mean(axis=0),
    }


def _most_common(predictions: np.ndarray) -> np.ndarray:
    """Each column's most common label. A tie goes to the first in sorted order."""
    classes, codes = encode_labels(predictions.ravel())
    return classes[[np.bincount(votes).argmax() for votes in codes.reshape(predictions.shape).T]]


def read_values(values: Any, name: str, loss: str) -> np.ndarray:
    return as_numbers(values, name, columns=True) if loss == "squared" else as_labels(values, name)


def read_rounds(predictions: Any, truth: np.ndarray, loss: str) -> np.ndarray:
    table = as_array(predictions, "predictions")
    if table.shape[1:] not in (truth.shape, (*truth.shape, 1)):
        raise value_error(
            f"predictions has shape {table.shape}, but the true values have shape "
            f"{truth.shape}. Give a row for each round and a column for each test point.",
            f"predictions 的形状是 {table.shape}，真实值的形状却是 {truth.shape}。"
            "每一轮应占一行，每个测试点应占一列。",
        )
    cells = read_values(table.ravel(), "predictions", loss)
    check_same_kind("predictions", cells.item(0), truth.item(0), say("the truth", "真实值"))
    return cells.reshape(len(table), *truth.shape)
