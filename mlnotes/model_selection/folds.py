"""Splitters whose test sets never overlap."""

from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass
from typing import Any

import numpy as np

from mlnotes._base.checks import as_random_state, check_integer, warn
from mlnotes._text.language import value_error
from mlnotes.model_selection.rows import count_rows
from mlnotes.model_selection.splitter import (
    KeepsGroups,
    Split,
    Splitter,
    check_enough,
    check_shuffle,
    count_ungrouped_rows,
    read_classes,
    read_groups,
    rows_by_class,
)


def _hold_out_each(fold_of_row: np.ndarray, n_folds: int) -> Iterator[Split]:
    for fold in range(n_folds):
        yield np.flatnonzero(fold_of_row != fold), np.flatnonzero(fold_of_row == fold)


@dataclass(eq=False)
class _Folds(Splitter):
    n_splits: int = 5
    _: KW_ONLY
    shuffle: bool = False
    random_state: Any = None

    def __post_init__(self) -> None:
        check_integer("n_splits", self.n_splits, at_least=2)
        check_shuffle(self.shuffle, self.random_state)


class KFold(_Folds):
    r"""Cut the rows into k folds, and test on each fold in turn.

    Each fold has $\lfloor n / k \rfloor$ rows, and the first $n \bmod k$ folds have one more.

    Args:
        n_splits: The number of folds, k.
        shuffle: Whether to shuffle the rows first. Sorted rows need it.
        random_state: The seed of the shuffle.

    Examples:
        >>> for train, test in KFold(3).split(range(6)):
        ...     print(train, test)
        [2 3 4 5] [0 1]
        [0 1 4 5] [2 3]
        [0 1 2 3] [4 5]
    """

    def split(self, X: Any, y: Any = None, groups: Any = None) -> Iterator[Split]:
        """Yield the positions of the training rows and the test rows of each split."""
        n, k = count_ungrouped_rows(self, X, y, groups), self.n_splits
        check_enough(k, n, "n_samples")
        sizes = n // k + (np.arange(k) < n % k)
        order = as_random_state(self.random_state).permutation(n) if self.shuffle else np.arange(n)
        fold_of_row = np.empty(n, dtype=np.intp)
        fold_of_row[order] = np.repeat(np.arange(k), sizes)
        return _hold_out_each(fold_of_row, k)


class StratifiedKFold(_Folds):
    """Cut the rows into k folds that each keep the shares of the classes.

    Args:
        n_splits: The number of folds, k.
        shuffle: Whether to shuffle the rows within each class first.
        random_state: The seed of the shuffle.

    Examples:
        >>> y = ["a", "a", "a", "a", "b", "b"]
        >>> for train, test in StratifiedKFold(2).split(range(6), y):
        ...     print(train, test)
        [2 3 5] [0 1 4]
        [0 1 4] [2 3 5]
    """

    def split(self, X: Any, y: Any, groups: Any = None) -> Iterator[Split]:
        """Yield the positions of the training rows and the test rows of each split."""
        n_rows = count_ungrouped_rows(self, X, y, groups)
        check_enough(self.n_splits, n_rows, "n_samples")
        classes, codes = read_classes(y, "y")
        self._check_class_sizes(classes, np.bincount(codes))
        rng = as_random_state(self.random_state) if self.shuffle else None
        fold_of_row, dealt = np.empty(n_rows, dtype=np.intp), 0
        # Deal the rows like cards. Each class carries on from the fold where the last one
        # stopped, so the folds' sizes differ by one row at most.
        for rows in sorted(rows_by_class(codes), key=lambda rows: rows[0]):
            folds = np.sort(np.arange(dealt, dealt + len(rows)) % self.n_splits)
            fold_of_row[rows] = folds if rng is None else rng.permutation(folds)
            dealt += len(rows)
        return _hold_out_each(fold_of_row, self.n_splits)

    def _check_class_sizes(self, classes: list[Any], sizes: np.ndarray) -> None:
        if sizes.max() < self.n_splits:
            raise value_error(
                f"n_splits={self.n_splits} is more than the rows of any class in y (at most "
                f"{sizes.max()}). Use fewer folds, or KFold, which does not stratify.",
                f"n_splits={self.n_splits} 比 y 中任何一类的样本数都多（最多 {sizes.max()} "
                "个）。请减少折数，或改用不分层的 KFold。",
            )
        if sizes.min() < self.n_splits:
            warn(
                f"Class {classes[sizes.argmin()]!r} has only {sizes.min()} row(s), "
                f"so some of the {self.n_splits} test folds lack it. Use fewer folds, "
                "or merge rare classes.",
                f"类别 {classes[sizes.argmin()]!r} 只有 {sizes.min()} 个样本，"
                f"{self.n_splits} 折中有的测试折里没有它。请减少折数，或合并少见的类别。",
            )


class GroupKFold(_Folds, KeepsGroups):
    """Cut the rows into k folds, keeping each group (a patient, a customer) in one fold.

    Args:
        n_splits: The number of folds, k.
        shuffle: Whether to share out the groups at random, instead of evening out the rows.
        random_state: The seed of the shuffle.

    Examples:
        >>> patients = ["p", "p", "p", "q", "r", "r"]
        >>> for train, test in GroupKFold(2).split(range(6), groups=patients):
        ...     print(train, test)
        [3 4 5] [0 1 2]
        [0 1 2] [3 4 5]
    """

    def split(self, X: Any, y: Any = None, groups: Any = None) -> Iterator[Split]:
        """Yield the positions of the training rows and the test rows of each split."""
        count_rows(X=X, y=y, groups=groups)
        group_of_row = read_groups(groups)
        sizes = np.bincount(group_of_row)
        check_enough(self.n_splits, len(sizes), "n_groups")
        fold_of_group, filled = np.empty_like(sizes), np.zeros(self.n_splits, dtype=np.int64)
        if self.shuffle:  # plain k-fold, with groups in place of rows
            folds = KFold(self.n_splits, shuffle=True, random_state=self.random_state)
            for fold, (_, held_out) in enumerate(folds.split(sizes)):
                fold_of_group[held_out] = fold
        else:  # the largest group that is left goes to the emptiest fold
            for group in np.argsort(sizes, kind="stable")[::-1]:
                fold_of_group[group] = emptiest = filled.argmin()
                filled[emptiest] += sizes[group]
        return _hold_out_each(fold_of_group[group_of_row], self.n_splits)


@dataclass(eq=False)
class LeaveOneOut:
    """Test on each single row in turn: k-fold with as many folds as rows.

    Examples:
        >>> for train, test in LeaveOneOut().split(range(3)):
        ...     print(train, test)
        [1 2] [0]
        [0 2] [1]
        [0 1] [2]
    """

    def split(self, X: Any, y: Any = None, groups: Any = None) -> Iterator[Split]:
        """Yield the positions of the training rows and the test rows of each split."""
        n_rows = count_ungrouped_rows(self, X, y, groups)
        if n_rows < 2:
            raise value_error(
                "X has one row (n_samples=1), so none is left to train on. Add rows.",
                "X 只有一个样本（n_samples=1），留出它就没有样本可训练了。请增加样本。",
            )
        return _hold_out_each(np.arange(n_rows), n_rows)

    def get_n_splits(self, X: Any, y: Any = None, groups: Any = None) -> int:
        """Return how many splits `split` yields."""
        return count_rows(X=X)


@dataclass(eq=False)
class TimeSeriesSplit(Splitter):
    """Train on the past and test on what comes next. The rows must be in time order.

    Args:
        n_splits: The number of test periods.
        max_train_size: Train on at most this many of the latest rows.
        test_size: The rows in a test period; by default `n_rows // (n_splits + 1)`.
        gap: The rows to skip between training and testing.

    Examples:
        >>> for train, test in TimeSeriesSplit(2).split(range(6)):
        ...     print(train, test)
        [0 1] [2 3]
        [0 1 2 3] [4 5]
    """

    n_splits: int = 5
    _: KW_ONLY
    max_train_size: int | None = None
    test_size: int | None = None
    gap: int = 0

    def __post_init__(self) -> None:
        check_integer("n_splits", self.n_splits, at_least=2)
        check_integer("gap", self.gap, at_least=0)
        for name in ("max_train_size", "test_size"):
            if getattr(self, name) is not None:
                check_integer(name, getattr(self, name), at_least=1)

    def split(self, X: Any, y: Any = None, groups: Any = None) -> Iterator[Split]:
        """Yield the positions of the training rows and the test rows of each split."""
        n_rows = count_ungrouped_rows(self, X, y, groups)
        n_test = self.test_size or max(1, n_rows // (self.n_splits + 1))
        first_test = n_rows - self.n_splits * n_test
        if first_test <= self.gap:
            raise value_error(
                f"n_splits={self.n_splits} test periods of {n_test} row(s) and gap={self.gap} "
                f"leave nothing to train on (n_samples={n_rows}). Make one of them smaller.",
                f"n_splits={self.n_splits} 个测试期各占 {n_test} 个样本，再除去 "
                f"gap={self.gap}，就没有样本可训练了（n_samples={n_rows}）。请调小其中一项。",
            )
        for start in range(first_test, n_rows, n_test):
            past = np.arange(start - self.gap)
            yield past[-(self.max_train_size or n_rows) :], np.arange(start, start + n_test)
