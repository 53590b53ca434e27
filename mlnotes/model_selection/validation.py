"""Cross-validation: every score and prediction comes from rows that the model has not seen."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any

import numpy as np

from mlnotes._base.checks import check_flag, check_option, warn
from mlnotes._base.estimator import clone
from mlnotes._base.parallel import run_jobs
from mlnotes._base.progress import progress
from mlnotes._base.vectors import as_array, as_labels
from mlnotes._text.language import Phrase, say, value_error
from mlnotes.model_selection.data import Data
from mlnotes.model_selection.scoring import Scoring, single_scoring
from mlnotes.model_selection.splitter import Split
from mlnotes.model_selection.trials import Experiment, check_estimator, fit_rows, only_score

_TITLE = Phrase("Cross-validation", "交叉验证")
# What each method gives for a class that the training rows lacked.
_LOWEST = np.finfo(np.float64).min
_ABSENT = {"predict_proba": 0.0, "predict_log_proba": _LOWEST, "decision_function": _LOWEST}


def cross_val_score(
    estimator: Any,
    X: Any,
    y: Any = None,
    *,
    groups: Any = None,
    scoring: Any = None,
    cv: Any = None,
    n_jobs: int | None = None,
    verbose: int = 0,
    params: Mapping[str, Any] | None = None,
) -> np.ndarray:
    r"""Fit a fresh copy of the estimator on each split, and score it on the rows held out.

    $$\text{CV} = \frac{1}{k} \sum_{i=1}^{k} \text{score}(\hat f_{-i}, D_i)$$

    $D_i$ is the test rows of split $i$, and $\hat f_{-i}$ the model fitted without them.

    Formula: `mlnotes.model_selection.trials.Experiment._fit_one_by_one`.

    Args:
        estimator: Any model with `fit`. It is copied, never changed.
        X: The features.
        y: The labels or targets.
        groups: Each row's group, for `GroupKFold`.
        scoring: A name such as `"f1"`, or a scorer. By default the estimator's own `score`.
        cv: A number of folds (5 by default; stratified for a classifier; not shuffled),
            a splitter, or a list of (train, test) positions.
        n_jobs: How many processes share the fits, through joblib; -1 is one for each core. The
            results are the same for any number. Starting them takes about a second.
        verbose: 1 shows a progress bar.
        params: More arguments for `fit`, such as `sample_weight`. They do not weight the scores.

    Returns:
        One score for each split. Their mean is the estimate above.

    Examples:
        >>> from mlnotes.tree import DecisionTreeClassifier
        >>> X, y = [[1], [2], [6], [8], [9], [10]], [0, 0, 0, 1, 1, 1]
        >>> cross_val_score(DecisionTreeClassifier(), X, y, cv=3)
        array([1. , 1. , 0.5])
    """
    check_estimator(estimator)
    data = Data(X, y, groups, params)
    experiment = Experiment(estimator, data, single_scoring(scoring, estimator))
    results = experiment.run([{}], data.splits(cv, estimator), n_jobs, verbose, _TITLE)
    return only_score(results, "test")[0]


def cross_validate(
    estimator: Any,
    X: Any,
    y: Any = None,
    *,
    groups: Any = None,
    scoring: Any = None,
    cv: Any = None,
    n_jobs: int | None = None,
    verbose: int = 0,
    params: Mapping[str, Any] | None = None,
    return_train_score: bool = False,
    return_estimator: bool = False,
    return_indices: bool = False,
) -> dict[str, Any]:
    """Cross-validate with several scorers at once, and keep more than the test scores.

    Args:
        estimator: Any model with `fit`. It is copied, never changed.
        X: The features.
        y: The labels or targets.
        groups: Each row's group, for `GroupKFold`.
        scoring: One scorer, a list of names, or a dict from names to scorers.
        cv: The splits, as in `cross_val_score`.
        n_jobs: The number of processes, as in `cross_val_score`.
        verbose: 1 shows a progress bar.
        params: More arguments for `fit`, as in `cross_val_score`.
        return_train_score: Whether to score the training rows too.
        return_estimator: Whether to keep the fitted models, under `"estimator"`.
        return_indices: Whether to keep the positions of the rows, under `"indices"`.

    Returns:
        A dict with one entry per split under `"fit_time"`, `"score_time"` and `"test_score"`.
        With several scorers, each one's name takes the place of `score` in `"test_score"`.

    Examples:
        >>> from mlnotes.tree import DecisionTreeClassifier
        >>> X, y = [[1], [2], [6], [8], [9], [10]], [0, 0, 0, 1, 1, 1]
        >>> tree = DecisionTreeClassifier()
        >>> results = cross_validate(tree, X, y, cv=3, scoring=["precision", "recall"])
        >>> results["test_precision"], results["test_recall"]
        (array([1. , 1. , 0.5]), array([1., 1., 1.]))
    """
    check_estimator(estimator)
    check_flag("return_train_score", return_train_score)
    check_flag("return_estimator", return_estimator)
    check_flag("return_indices", return_indices)
    data, scorers = Data(X, y, groups, params), Scoring(scoring, estimator)
    splits: Iterable[Split] = data.splits(cv, estimator)
    splits = list(splits) if return_indices else splits
    experiment = Experiment(estimator, data, scorers, return_train_score, return_estimator)
    table = experiment.run([{}], splits, n_jobs, verbose, _TITLE)
    results: dict[str, Any] = {name: rows[0] for name, rows in table.items()}
    if return_estimator:
        results["estimator"] = list(results["estimator"])
    if return_indices:
        results["indices"] = dict(zip(("train", "test"), zip(*splits, strict=True), strict=True))
    return results


def cross_val_predict(
    estimator: Any,
    X: Any,
    y: Any = None,
    *,
    groups: Any = None,
    cv: Any = None,
    n_jobs: int | None = None,
    verbose: int = 0,
    params: Mapping[str, Any] | None = None,
    method: str = "predict",
) -> Any:
    """Predict each row with the model that was fitted without that row's fold.

    Args:
        estimator: Any model with `fit`. It is copied, never changed.
        X: The features.
        y: The labels or targets.
        groups: Each row's group, for `GroupKFold`.
        cv: The splits, as in `cross_val_score`. They must test each row exactly once.
        n_jobs: The number of processes, as in `cross_val_score`.
        verbose: 1 shows a progress bar.
        params: More arguments for `fit`, as in `cross_val_score`.
        method: `"predict"`, `"predict_proba"`, `"predict_log_proba"` or `"decision_function"`.

    Returns:
        The predictions, in the order of the rows. Probabilities have a column for each class
        in sorted order, with 0 where the training rows lacked that class.

    Examples:
        >>> from mlnotes.tree import DecisionTreeClassifier
        >>> X, y = [[1], [2], [6], [8], [9], [10]], [0, 0, 0, 1, 1, 1]
        >>> cross_val_predict(DecisionTreeClassifier(), X, y, cv=3)
        array([0, 0, 1, 1, 1, 1])
    """
    check_estimator(estimator)
    check_option("method", method, ("predict", *_ABSENT))
    data = Data(X, y, groups, params)
    splits = list(data.splits(cv, estimator))
    order = _restoring_order(splits, data.n_rows)
    folds = run_jobs(partial(_predict_fold, estimator, data, method), splits, n_jobs)
    outputs, known = map(list, zip(*progress(folds, len(splits), verbose, _TITLE), strict=True))
    if method == "predict" or y is None or known[0] is None:
        return np.concatenate(outputs)[order]
    if data.has_classes_for(estimator):
        return _join_by_class(outputs, known, y, method)[order]
    if not isinstance(outputs[0], list):  # a column for each of several yes-or-no labels
        return np.concatenate(outputs)[order]
    return [
        _join_by_class([o[j] for o in outputs], [k[j] for k in known], labels, method)[order]
        for j, labels in enumerate(as_array(y, "y").T)
    ]


def _predict_fold(estimator: Any, data: Data, method: str, split: Split) -> tuple[Any, Any]:
    """The predictions for one split's test rows, and the classes that its model met."""
    train, test = split
    model = fit_rows(clone(estimator), data, train)
    return getattr(model, method)(data.part(test, train, model).X), getattr(model, "classes_", None)


def _restoring_order(splits: list[Split], n_rows: int) -> np.ndarray:
    """Where each row is to be found once the test folds are laid end to end."""
    tested = np.concatenate([test for _, test in splits])
    if not np.array_equal(np.sort(tested), np.arange(n_rows)):
        raise value_error(
            "cv must test every row exactly once, so that each row gets one prediction. "
            "Use KFold, StratifiedKFold, GroupKFold or LeaveOneOut.",
            "cv 必须让每个样本恰好被测试一次，每个样本才恰好有一个预测。"
            "请用 KFold、StratifiedKFold、GroupKFold 或 LeaveOneOut。",
        )
    return np.argsort(tested)


def _join_by_class(outputs: list[Any], known: list[Any], y: Any, method: str) -> np.ndarray:
    """Lay the folds end to end, with a column for every class of `y`."""
    classes = np.unique(as_labels(y, "y")).tolist()
    pairs = zip(outputs, known, strict=True)
    return np.concatenate([_widen(output, list(seen), classes, method) for output, seen in pairs])


def _widen(output: np.ndarray, seen: list[Any], classes: list[Any], method: str) -> np.ndarray:
    if seen == classes:
        return output
    absent = [label for label in classes if label not in seen]
    problem = say(
        f"The training rows of one split lack the classes {absent}",
        f"有一次划分的训练样本里没有类别 {absent}",
    )
    if output.shape[1:] != (len(seen),):
        raise value_error(
            f"{problem}, so its {method} cannot be lined up. Stratify the folds.",
            f"{problem}，它的 {method} 结果无法与其他折对齐。请分层划分。",
        )
    if absent:
        warn(
            f"{problem}, so they cannot be predicted. Stratify the folds.",
            f"{problem}，模型不可能预测出它们。请分层划分。",
        )
    widened = np.full((len(output), len(classes)), _ABSENT[method])
    widened[:, [classes.index(label) for label in seen]] = output
    return widened
