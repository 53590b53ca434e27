"""Training and validation scores as the training set grows, or as one parameter changes."""

import math
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from mlnotes._base.checks import as_random_state, check_flag, warn
from mlnotes._base.vectors import as_vector
from mlnotes._text.language import Phrase, value_error
from mlnotes.model_selection.data import Data
from mlnotes.model_selection.grid import list_values
from mlnotes.model_selection.rows import share_of
from mlnotes.model_selection.scoring import single_scoring
from mlnotes.model_selection.splitter import Split, read_classes, rows_by_class
from mlnotes.model_selection.trials import Experiment, check_estimator, only_score


def learning_curve(
    estimator: Any,
    X: Any,
    y: Any,
    *,
    groups: Any = None,
    train_sizes: Any = (0.1, 0.325, 0.55, 0.775, 1.0),
    cv: Any = None,
    scoring: Any = None,
    n_jobs: int | None = None,
    verbose: int = 0,
    shuffle: bool = False,
    random_state: Any = None,
    return_times: bool = False,
    params: Mapping[str, Any] | None = None,
) -> tuple[np.ndarray, ...]:
    """Cross-validate on larger and larger subsets of the training rows.

    A classifier's subsets keep the shares of the classes, so sorted labels do no harm.

    Args:
        estimator: Any model with `fit`. It is copied, never changed.
        X: The features.
        y: The labels or targets.
        groups: Each row's group, for `GroupKFold`.
        train_sizes: Shares of a split's training rows (floats), or counts (integers).
        cv: The splits, as in `cross_val_score`.
        scoring: A name such as `"f1"`, or a scorer. By default the estimator's own `score`.
        n_jobs: The number of processes, as in `cross_val_score`.
        verbose: 1 shows a progress bar.
        shuffle: Whether to draw the subsets at random, instead of taking the first rows.
        random_state: The seed of the shuffle.
        return_times: Whether to return the seconds spent fitting and scoring too.
        params: More arguments for `fit`, as in `cross_val_score`.

    Returns:
        The sizes, the training scores and the validation scores. The scores have a row for
        each size and a column for each split.

    Examples:
        >>> from mlnotes.tree import DecisionTreeClassifier
        >>> X, y = [[1], [2], [6], [8], [9], [10]], [0, 0, 0, 1, 1, 1]
        >>> tree = DecisionTreeClassifier()
        >>> sizes, train, valid = learning_curve(tree, X, y, train_sizes=[0.5, 1.0], cv=3)
        >>> sizes, train.shape, valid[-1]
        (array([2, 4]), (2, 3), array([1. , 1. , 0.5]))
    """
    check_estimator(estimator)
    check_flag("shuffle", shuffle)
    check_flag("return_times", return_times)
    data, rng = Data(X, y, groups, params), as_random_state(random_state)
    splits = list(data.splits(cv, estimator))
    if shuffle:
        splits = [(rng.permutation(train), test) for train, test in splits]
    sizes = _as_counts(train_sizes, min(len(train) for train, _ in splits))
    codes = read_classes(y, "y")[1] if data.has_classes_for(estimator) else None
    subsets = (subset for split in splits for subset in _subsets(split, sizes, codes))
    experiment = Experiment(estimator, data, single_scoring(scoring, estimator), True)
    results = experiment.run([{}], subsets, n_jobs, verbose, Phrase("Learning curve", "学习曲线"))
    tables = [only_score(results, "train"), only_score(results, "test")]
    if return_times:
        tables += [results["fit_time"], results["score_time"]]
    return sizes, *(table.reshape(len(splits), len(sizes)).T for table in tables)


def _subsets(split: Split, sizes: np.ndarray, codes: np.ndarray | None) -> Iterator[Split]:
    """The split with fewer training rows. Each subset holds the smaller ones."""
    train, test = split
    queue = np.arange(len(train)) if codes is None else _interleave(codes[train])
    for size in sizes:
        yield train[np.sort(queue[:size])], test


def _interleave(codes: np.ndarray) -> np.ndarray:
    """An order of the rows in which all the classes are used up at the same pace."""
    share_used = np.empty(len(codes))
    for rows in rows_by_class(codes):
        share_used[rows] = np.linspace(0, 1, len(rows), endpoint=False)
    return np.argsort(share_used, kind="stable")


def _as_counts(train_sizes: Any, n_train: int) -> np.ndarray:
    sizes = as_vector(train_sizes, "train_sizes")
    largest = {"f": 1, "i": n_train, "u": n_train}.get(sizes.dtype.kind)
    if largest is None or not np.all((sizes > 0) & (sizes <= largest)):
        raise value_error(
            f"train_sizes={sizes.tolist()} is out of range. Use floats in (0, 1], "
            f"or integers from 1 to {n_train}, the number of training rows in a split.",
            f"train_sizes={sizes.tolist()} 超出了范围。"
            f"请用 (0, 1] 内的浮点数，或 1 到 {n_train}（一次划分的训练样本数）的整数。",
        )
    if sizes.dtype.kind == "f":
        sizes = np.array([max(1, math.floor(share_of(n_train, share))) for share in sizes])
    counts = np.unique(sizes)
    if len(counts) < len(sizes):
        warn(
            f"Some train_sizes come to the same number of rows, leaving {counts.tolist()}.",
            f"有些 train_sizes 折合成的样本数相同，去重后剩下 {counts.tolist()}。",
            RuntimeWarning,
        )
    return counts


def validation_curve(
    estimator: Any,
    X: Any,
    y: Any,
    *,
    param_name: str,
    param_range: Any,
    groups: Any = None,
    cv: Any = None,
    scoring: Any = None,
    n_jobs: int | None = None,
    verbose: int = 0,
    params: Mapping[str, Any] | None = None,
) -> tuple[np.ndarray, np.ndarray]:
    """Cross-validate each value of one parameter, on the same splits.

    Args:
        estimator: Any model with `fit`. It is copied, never changed.
        X: The features.
        y: The labels or targets.
        param_name: The parameter to vary; `"step__name"` inside a pipeline.
        param_range: Its values.
        groups: Each row's group, for `GroupKFold`.
        cv: The splits, as in `cross_val_score`.
        scoring: A name such as `"f1"`, or a scorer. By default the estimator's own `score`.
        n_jobs: The number of processes, as in `cross_val_score`.
        verbose: 1 shows a progress bar.
        params: More arguments for `fit`, as in `cross_val_score`.

    Returns:
        The training scores and the validation scores, with a row for each value and a column
        for each split.

    Examples:
        >>> from mlnotes.tree import DecisionTreeClassifier
        >>> X, y = [[0, 0], [0, 1], [1, 0], [1, 1]] * 2, [0, 1, 1, 0] * 2
        >>> train, valid = validation_curve(
        ...     DecisionTreeClassifier(), X, y, param_name="max_depth", param_range=[1, 2], cv=2
        ... )
        >>> valid.mean(axis=1)
        array([0.5, 1. ])
    """
    check_estimator(estimator)
    settings = [{param_name: value} for value in list_values(param_range, "param_range")]
    data = Data(X, y, groups, params)
    experiment = Experiment(estimator, data, single_scoring(scoring, estimator), True)
    splits, title = data.splits(cv, estimator), Phrase("Validation curve", "验证曲线")
    results = experiment.run(settings, splits, n_jobs, verbose, title)
    return only_score(results, "train"), only_score(results, "test")
