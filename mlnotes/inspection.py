"""Find out which features a fitted model relies on, whatever kind of model it is."""

import copy
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from mlnotes._base.checks import as_random_state, check_integer, is_integer
from mlnotes._base.layouts import take_apart
from mlnotes._base.parallel import run_jobs
from mlnotes._text.language import value_error
from mlnotes.model_selection.data import Part
from mlnotes.model_selection.rows import count_rows, take_rows
from mlnotes.model_selection.scoring import Scores, Scoring
from mlnotes.model_selection.trials import check_estimator

__all__ = ["PermutationImportance", "permutation_importance"]


@dataclass(frozen=True, eq=False)
class PermutationImportance:
    """What `permutation_importance` returns.

    Attributes:
        names: The name of each feature, or of each group of features.
        baseline_score: The score with nothing shuffled.
        shuffled_scores: The score after each shuffle, as features × repeats.

    Examples:
        >>> result = PermutationImportance(("wind",), 1.0, np.array([[0.5, 0.75]]))
        >>> result.importances_mean.tolist()
        [0.375]
    """

    names: tuple[str, ...]
    baseline_score: float
    shuffled_scores: np.ndarray

    @property
    def importances(self) -> np.ndarray:
        """How far each shuffle lowered the score, as features × repeats."""
        return self.baseline_score - self.shuffled_scores

    @property
    def importances_mean(self) -> np.ndarray:
        """Each feature's importance: its mean over the repeats."""
        return self.importances.mean(axis=1)

    @property
    def importances_std(self) -> np.ndarray:
        """The standard deviation over the repeats. It leaves out the luck of the rows scored."""
        return self.importances.std(axis=1)


def permutation_importance(
    estimator: Any,
    X: Any,
    y: Any,
    *,
    scoring: Any = None,
    n_repeats: int = 5,
    features: Any = None,
    n_jobs: int | None = None,
    random_state: Any = None,
    sample_weight: Any = None,
) -> Any:
    r"""Return how far the score falls when each column in turn is shuffled.

    $$\text{importance} = \text{score} - \text{mean score after shuffling}$$

    The model is not refitted. The same seed gives the same shuffles as in scikit-learn. The result
    is a `PermutationImportance` or, for several scorers, a dict of them.

    Formula: `mlnotes.inspection.PermutationImportance.importances`.

    Args:
        estimator: Any fitted model or pipeline.
        X: Rows that the model has not seen. On its training rows, what it memorised counts too.
        y: Their labels.
        scoring: As in `cross_validate`. By default, the model's own `score`.
        n_repeats: How many times to shuffle each column.
        features: The columns to shuffle, by name or position; by default, all. A dict such as
            `{"size": ["length", "width"]}` shuffles each group's columns together.
        n_jobs: How many processes share the columns; -1 is one for each core.
        random_state: Seeds the shuffles.
        sample_weight: How many times each row counts in the score.

    Examples:
        >>> from mlnotes.datasets import driving
        >>> from mlnotes.tree import DecisionTreeClassifier
        >>> X, y = driving()
        >>> model = DecisionTreeClassifier().fit(X, y)
        >>> result = permutation_importance(model, X, y, random_state=0)
        >>> (result.importances_mean > 0).tolist()
        [False, False, True]
    """
    check_estimator(estimator)
    check_integer("n_repeats", n_repeats, at_least=1)
    scorers, n_rows = Scoring(scoring, estimator), count_rows(X=X, y=y)
    if n_rows < 2:
        raise value_error(
            "X has fewer than 2 rows, so a shuffle changes nothing. Pass more rows.",
            "X 不足 2 个样本，打乱之后不会有任何变化。请增加样本。",
        )
    X, groups = _read_groups(X, features)
    rows = Part(X, y, scorers.read_weights(sample_weight, n_rows))
    seed = int(as_random_state(random_state).randint(2**31, dtype=np.int64))

    baseline = scorers.of_model(estimator, rows._replace(X=copy.deepcopy(X)))
    shuffle = partial(_shuffled_scores, estimator, scorers, rows, n_repeats, seed)
    shuffled = list(run_jobs(shuffle, groups.values(), n_jobs))

    results = {
        name: PermutationImportance(
            tuple(groups), score, np.array([[one[name] for one in each] for each in shuffled])
        )
        for name, score in baseline.items()
    }
    return results["score"] if list(results) == ["score"] and not scorers.several else results


def _shuffled_scores(
    estimator: Any, scorers: Scoring, rows: Part, n_repeats: int, seed: int, columns: list[int]
) -> list[Scores]:
    """Score the model with these columns shuffled. Every column meets the same shuffles."""
    rng, scores = as_random_state(seed), []
    step = order = np.arange(count_rows(X=rows.X))
    for _ in range(n_repeats):
        step = rng.permutation(step)
        order = order[step]  # each shuffle builds on the last, to match scikit-learn's
        X = _with_rows_reordered(rows.X, columns, order)
        scores.append(scorers.of_model(estimator, rows._replace(X=X)))
    return scores


def _with_rows_reordered(X: Any, columns: list[int], order: np.ndarray) -> Any:
    """A copy of the table, of the same type, in which only these columns are in a new order."""
    if isinstance(X, Mapping):
        return {
            name: take_rows(cells, order) if j in columns else copy.copy(cells)
            for j, (name, cells) in enumerate(X.items())
        }
    if hasattr(X, "with_columns"):  # polars
        return X.with_columns(X.to_series(j).gather(order) for j in columns)
    changed = X.copy()
    for j in columns:
        if hasattr(X, "iloc"):  # pandas, which would put the rows back by their index
            changed.isetitem(j, X.iloc[order, j].set_axis(X.index))
        else:
            changed[:, j] = X[order, j]
    return changed


def _read_groups(X: Any, features: Any) -> tuple[Any, dict[str, list[int]]]:
    """The table, as an array if it has no headers, and the columns to shuffle under each name."""
    cells, headers, named, _ = take_apart(X)
    names = list(headers) if headers and named else [f"x{j}" for j in range(len(cells))]

    def positions(chosen: Any) -> list[int]:
        chosen = [chosen] if np.ndim(chosen) == 0 else list(chosen)
        found = [names.index(one) if one in names else one for one in chosen]
        if not found or not all(is_integer(j) and 0 <= j < len(names) for j in found):
            raise value_error(
                f"features asks for {chosen}. Use names from {names}, or their positions.",
                f"features 指定了 {chosen}。请使用 {names} 中的列名，或这些列的位置。",
            )
        return sorted(set(found), key=found.index)

    if isinstance(features, Mapping) and features:
        groups = {str(name): positions(chosen) for name, chosen in features.items()}
    else:
        groups = {names[j]: [j] for j in positions(names if features is None else features)}
    if headers and isinstance(X, list | tuple):  # a dict for each row
        X = dict(zip(headers, cells, strict=True))
    return (X if headers else cells.T), groups
