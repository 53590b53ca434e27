"""Two ways to come by many training sets: draw them from a known truth, or resample one."""

from collections.abc import Callable
from typing import Any

import numpy as np

from mlnotes._base.checks import as_random_state, check_integer, check_option
from mlnotes._base.estimator import is_classifier
from mlnotes._base.progress import progress
from mlnotes._text.language import Phrase, value_error
from mlnotes.bias_variance.results import BootstrapDecomposition, Decomposition
from mlnotes.bias_variance.terms import (
    LOSSES,
    Noise,
    decompose,
    decompose_predictions,
    read_rounds,
    read_values,
)
from mlnotes.model_selection.data import takes_a_kernel
from mlnotes.model_selection.rows import count_rows, take_rows
from mlnotes.model_selection.shortcut import predict_refits
from mlnotes.model_selection.trials import check_estimator


def decompose_by_simulation(
    estimator: Any,
    truth: Callable[[Any], Any],
    X_train: Any,
    X_test: Any,
    *,
    noise: float,
    loss: str | None = None,
    n_rounds: int = 200,
    random_state: Any = None,
    verbose: int = 0,
) -> Decomposition:
    r"""Refit on fresh data drawn from a known truth, which tells bias and noise apart.

    $$\mathbb{E}[(y - \hat y)^2] = (\bar f - f)^2 + \mathbb{E}[(\hat y - \bar f)^2] + \sigma^2$$

    $\hat y$ is one round's prediction, $\bar f$ the rounds' mean, $f$ the truth, and $y$ the truth
    plus noise of variance $\sigma^2$.

    Formula: `mlnotes.bias_variance.terms.squared_terms`.

    Args:
        estimator: Any model with `fit` and `predict`. It is copied, never changed.
        truth: A function from a table of features to its noise-free values or labels.
        X_train: A function from a `numpy.random.RandomState` to one round's features. Or a
            fixed table, for which only the noise is drawn again.
        X_test: The points at which the loss is measured. Under 0-1 loss they must cover
            every class.
        noise: The standard deviation of Gaussian noise or, under 0-1 loss, the chance that a
            label is swapped for another class.
        loss: `"squared"` or `"0-1"`. By default 0-1 for a classifier, otherwise squared.
        n_rounds: The number of training sets.
        random_state: The seed of the data.
        verbose: 1 shows a progress bar.

    Returns:
        The three terms, and the total as measured on fresh noisy labels.

    Examples:
        >>> from mlnotes.tree import DecisionTreeRegressor
        >>> result = decompose_by_simulation(
        ...     DecisionTreeRegressor(),
        ...     truth=lambda X: np.sin(X[:, 0]),
        ...     X_train=lambda rng: rng.uniform(0, 6, size=(80, 1)),
        ...     X_test=np.linspace(0, 6, 50).reshape(-1, 1),
        ...     noise=0.5,
        ...     random_state=0,
        ... )
        >>> round(result.bias_squared, 1), result.noise, round(result.total, 1)
        (0.0, 0.25, 0.5)
    """
    loss, rng = _check_rounds(estimator, loss, n_rounds), as_random_state(random_state)
    true_values = _evaluate(truth, X_test, "X_test", loss)
    source = Noise.checked(loss, noise, true_values)

    def draw() -> tuple[Any, np.ndarray]:
        X = X_train(rng) if callable(X_train) else X_train
        y = source.add_to(_evaluate(truth, X, "X_train", loss), rng)
        return take_rows(X, np.arange(len(y))), y  # a copy, which the model may overwrite

    rounds = _predict_rounds(estimator, draw, X_test, n_rounds, verbose)
    predictions = read_rounds(rounds, true_values, loss)
    observed = source.add_to(np.broadcast_to(true_values, predictions.shape), rng)
    return decompose(predictions, true_values, observed, source)


def decompose_by_bootstrap(
    estimator: Any,
    X_train: Any,
    y_train: Any,
    X_test: Any,
    y_test: Any,
    *,
    loss: str | None = None,
    n_rounds: int = 200,
    random_state: Any = None,
    verbose: int = 0,
) -> BootstrapDecomposition:
    r"""Refit on resamples of one data set, each drawn with replacement.

    $$\mathbb{E}[(y - \hat y)^2] = (y - \bar f)^2 + \mathbb{E}[(\hat y - \bar f)^2]$$

    $\hat y$ is one round's prediction and $\bar f$ the rounds' mean. The test labels $y$ are noisy,
    so the first term is bias² + noise, not bias² alone.

    Formula: `mlnotes.bias_variance.terms.squared_terms`.

    Args:
        estimator: Any model with `fit` and `predict`. It is copied, never changed.
        X_train: The features to resample.
        y_train: Their labels or targets.
        X_test: The points at which the loss is measured.
        y_test: Their labels or targets.
        loss: `"squared"` or `"0-1"`. By default 0-1 for a classifier, otherwise squared.
        n_rounds: The number of resamples.
        random_state: The seed of the resampling.
        verbose: 1 shows a progress bar.

    Returns:
        The two terms and their total.

    Examples:
        >>> from mlnotes.tree import DecisionTreeRegressor
        >>> X, y = [[1], [2], [3], [4]], [1.0, 2.0, 3.0, 4.0]
        >>> tree = DecisionTreeRegressor()
        >>> result = decompose_by_bootstrap(tree, X, y, [[2.4]], [2.4], random_state=0)
        >>> round(result.bias_squared_plus_noise + result.variance, 9) == round(result.total, 9)
        True
    """
    loss, rng = _check_rounds(estimator, loss, n_rounds), as_random_state(random_state)
    n_rows = count_rows(X_train=X_train, y_train=y_train)
    count_rows(X_test=X_test, y_test=y_test)
    y_train, y_test = read_values(y_train, "y_train", loss), read_values(y_test, "y_test", loss)

    def draw() -> tuple[Any, np.ndarray]:
        rows = rng.randint(n_rows, size=n_rows)
        return take_rows(X_train, rows), y_train[rows]

    rounds = _predict_rounds(estimator, draw, X_test, n_rounds, verbose)
    parts = decompose_predictions(rounds, y_test, loss=loss)
    per_point = {"bias_squared_plus_noise": parts.per_point["bias_squared"]}
    per_point |= {name: parts.per_point[name] for name in ("variance", "net_variance", "total")}
    return BootstrapDecomposition(
        loss=loss,
        predictions=parts.predictions,
        main_prediction=parts.main_prediction,
        y_test=parts.truth,
        per_point=per_point,
        **{name: float(values.mean()) for name, values in per_point.items()},
    )


def _predict_rounds(
    estimator: Any, draw: Callable[[], tuple[Any, Any]], X_test: Any, n_rounds: int, verbose: int
) -> list[np.ndarray]:
    rounds = predict_refits(estimator, (draw() for _ in range(n_rounds)), X_test)
    return list(progress(rounds, n_rounds, verbose, Phrase("Bias and variance", "偏差与方差")))


def _check_rounds(estimator: Any, loss: str | None, n_rounds: int) -> str:
    check_estimator(estimator)
    if takes_a_kernel(estimator):
        raise value_error(
            "estimator takes a precomputed kernel, whose columns cannot follow a changing "
            "training set. Pass the features, and let the estimator compute the kernel.",
            "estimator 使用预先算好的核矩阵，其各列无法随训练集变化。"
            "请传入特征，让模型自己计算核矩阵。",
        )
    check_option("loss", loss, (*LOSSES, None))
    check_integer("n_rounds", n_rounds, at_least=2)
    return loss or ("0-1" if is_classifier(estimator) else "squared")


def _evaluate(truth: Any, X: Any, name: str, loss: str) -> np.ndarray:
    if not callable(truth):
        raise value_error(
            "truth is not a function. Pass one from X to the noise-free y, "
            "or use decompose_by_bootstrap for a fixed data set.",
            "truth 不是函数。请传入由 X 算出无噪声 y 的函数；如果只有一份固定的数据，"
            "请用 decompose_by_bootstrap。",
        )
    count_rows(**{name: X})
    values = read_values(truth(X), f"truth({name})", loss)
    count_rows(**{name: X, f"truth({name})": values})
    return values
