"""What a decomposition returns."""

from dataclasses import dataclass, field

import numpy as np

from mlnotes._text.language import Phrase
from mlnotes._text.rounding import formatted
from mlnotes._text.tables import text_lines

TERM_NAMES = {
    "bias²": Phrase("bias²", "偏差²"),
    "bias": Phrase("bias", "偏差"),
    "bias² + noise": Phrase("bias² + noise", "偏差² + 噪声"),
    "bias + noise": Phrase("bias + noise", "偏差 + 噪声"),
    "variance": Phrase("variance", "方差"),
    "net variance": Phrase("net variance", "净方差"),
    "noise": Phrase("noise", "噪声"),
    "net noise": Phrase("net noise", "净噪声"),
    "sum": Phrase("sum of the terms", "各项之和"),
    "squared": Phrase("measured squared loss", "实测的平方损失"),
    "0-1": Phrase("measured 0-1 loss", "实测的 0-1 损失"),
}


@dataclass(frozen=True, eq=False)
class Decomposition:
    """A loss against a known truth, in three terms that are averaged over the test points.

    Attributes:
        loss: `"squared"` or `"0-1"`.
        bias_squared: The loss of the main prediction against the truth. Under 0-1 loss this is
            the bias itself, which is 0 or 1 at each point.
        variance: The loss of the rounds against their main prediction.
        noise: The loss of the truth against noisy labels.
        net_variance: What variance adds to the loss. Under 0-1 loss it helps at biased points.
        net_noise: What noise adds to the loss. Under 0-1 loss it helps wrong predictions.
        total: The measured loss. It equals the sum of `terms`, up to the luck of the noise.
        predictions: A row for each round and a column for each test point.
        main_prediction: The rounds' mean at each point, or their most common label.
        truth: The noise-free value at each point.
        per_point: The six numbers above at each test point, under the same names.

    Examples:
        >>> from mlnotes.bias_variance import decompose_predictions
        >>> decompose_predictions([[1.0], [3.0]], [0.0]).terms
        {'bias²': 4.0, 'variance': 1.0, 'noise': 0.0}
    """

    loss: str
    bias_squared: float
    variance: float
    noise: float
    net_variance: float
    net_noise: float
    total: float
    predictions: np.ndarray = field(repr=False)
    main_prediction: np.ndarray = field(repr=False)
    truth: np.ndarray = field(repr=False)
    per_point: dict[str, np.ndarray] = field(repr=False)

    @property
    def terms(self) -> dict[str, float]:
        """The terms that add up to the loss, by name."""
        bias, net = ("bias²", "") if self.loss == "squared" else ("bias", "net ")
        values = (self.bias_squared, self.net_variance, self.net_noise)
        return dict(zip((bias, f"{net}variance", f"{net}noise"), values, strict=True))

    def __str__(self) -> str:
        return _as_text(self)


@dataclass(frozen=True, eq=False)
class BootstrapDecomposition:
    """A loss against observed labels, in two terms: the data cannot tell noise from bias.

    Attributes:
        loss: `"squared"` or `"0-1"`.
        bias_squared_plus_noise: The loss of the main prediction against the test labels.
        variance: The loss of the rounds against their main prediction.
        net_variance: What variance adds to the loss. Under 0-1 loss it helps at biased points.
        total: The measured loss, which equals the sum of `terms`.
        predictions: A row for each round and a column for each test point.
        main_prediction: The rounds' mean at each point, or their most common label.
        y_test: The observed value at each point.
        per_point: The four numbers above at each test point, under the same names.

    Examples:
        >>> from mlnotes.bias_variance import decompose_by_bootstrap
        >>> from mlnotes.tree import DecisionTreeRegressor
        >>> tree = DecisionTreeRegressor()
        >>> decompose_by_bootstrap(tree, [[0], [1]], [5, 5], [[2]], [7]).terms
        {'bias² + noise': 4.0, 'variance': 0.0}
    """

    loss: str
    bias_squared_plus_noise: float
    variance: float
    net_variance: float
    total: float
    predictions: np.ndarray = field(repr=False)
    main_prediction: np.ndarray = field(repr=False)
    y_test: np.ndarray = field(repr=False)
    per_point: dict[str, np.ndarray] = field(repr=False)

    @property
    def terms(self) -> dict[str, float]:
        """The terms that add up to the loss, by name."""
        bias, net = ("bias²", "") if self.loss == "squared" else ("bias", "net ")
        values = (self.bias_squared_plus_noise, self.net_variance)
        return dict(zip((f"{bias} + noise", f"{net}variance"), values, strict=True))

    def __str__(self) -> str:
        return _as_text(self)


def _as_text(result: Decomposition | BootstrapDecomposition) -> str:
    lines = result.terms | {"sum": sum(result.terms.values()), result.loss: result.total}
    style = ".4f" if result.total == 0 or 1e-3 <= result.total < 1e9 else ".3e"
    rows = [[formatted(value, "z" + style), TERM_NAMES[name]()] for name, value in lines.items()]
    return "\n".join(text_lines(rows, right=[True, False]))
