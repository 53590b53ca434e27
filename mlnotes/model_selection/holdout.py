"""Hold out a random test set, once or many times."""

import math
from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass
from numbers import Real
from typing import Any

import numpy as np

from mlnotes._base.checks import as_random_state, check_flag, check_integer, is_integer, warn
from mlnotes._text.language import say, value_error
from mlnotes.metrics.inputs import listed
from mlnotes.model_selection.rows import count_rows, share_of, take_rows
from mlnotes.model_selection.splitter import (
    KeepsGroups,
    Split,
    Splitter,
    count_ungrouped_rows,
    read_classes,
    read_groups,
    rows_by_class,
)

Strata = list[tuple[Any, np.ndarray]]  # each class, and its rows


def train_test_split(
    *arrays: Any,
    test_size: float | None = None,
    train_size: float | None = None,
    random_state: Any = None,
    shuffle: bool = True,
    stratify: Any = None,
) -> list[Any]:
    """Part the rows into a training set and a test set.

    Args:
        *arrays: Tables and columns that describe the same rows, such as `X, y`.
        test_size: A share of the rows (rounded up) or a count. By default whatever
            `train_size` leaves, or else 0.25.
        train_size: A share of the rows (rounded down) or a count. By default the rest.
        random_state: The seed of the shuffle.
        shuffle: If False, the first rows train and the next rows test.
        stratify: Labels whose shares both sets should keep, usually `y`.

    Returns:
        The training part and then the test part of each array.

    Examples:
        >>> X, y = [[1], [2], [3], [4]], ["a", "a", "b", "b"]
        >>> train_test_split(X, y, test_size=0.5, stratify=y, random_state=0)
        [[[2], [3]], [[4], [1]], ['a', 'b'], ['b', 'a']]
    """
    if not arrays:
        raise value_error(
            "There is nothing to split. Call train_test_split(X, y).",
            "没有可划分的数据。请调用 train_test_split(X, y)。",
        )
    check_flag("shuffle", shuffle)
    named = {say(f"argument {i}", f"参数 {i}"): array for i, array in enumerate(arrays, start=1)}
    n_rows = count_rows(**named, stratify=stratify)
    sizes = _set_sizes(n_rows, train_size, test_size, default_test_size=0.25)
    rng = as_random_state(random_state)
    if stratify is not None:
        if not shuffle:
            raise value_error(
                "stratify needs shuffle=True. Drop one of the two arguments.",
                "stratify 要求 shuffle=True。请去掉这两个参数中的一个。",
            )
        split = _draw_stratified(_read_strata(stratify, "stratify", *sizes), *sizes, rng)
    elif shuffle:
        split = _draw(n_rows, *sizes, rng)
    else:
        split = np.arange(sizes[0]), np.arange(sizes[0], sum(sizes))
    return [take_rows(array, rows) for array in arrays for rows in split]


@dataclass(eq=False)
class _RandomSplits(Splitter):
    n_splits: int = 10
    _: KW_ONLY
    test_size: float | None = None
    train_size: float | None = None
    random_state: Any = None

    def __post_init__(self) -> None:
        check_integer("n_splits", self.n_splits, at_least=1)

    def _sizes(self, n_rows: int) -> tuple[int, int]:
        return _set_sizes(n_rows, self.train_size, self.test_size, default_test_size=0.1)


class ShuffleSplit(_RandomSplits):
    """Draw a new random test set for each split. The test sets may overlap.

    Args:
        n_splits: The number of splits.
        test_size: A share of the rows or a count. By default whatever `train_size` leaves,
            or else 0.1.
        train_size: A share of the rows or a count. By default the rest.
        random_state: The seed of the shuffles.

    Examples:
        >>> for train, test in ShuffleSplit(2, test_size=2, random_state=0).split(range(6)):
        ...     print(train, test)
        [1 3 0 4] [5 2]
        [4 0 2 5] [1 3]
    """

    def split(self, X: Any, y: Any = None, groups: Any = None) -> Iterator[Split]:
        """Yield the positions of the training rows and the test rows of each split."""
        n_rows = count_ungrouped_rows(self, X, y, groups)
        sizes, rng = self._sizes(n_rows), as_random_state(self.random_state)
        return (_draw(n_rows, *sizes, rng) for _ in range(self.n_splits))


class StratifiedShuffleSplit(_RandomSplits):
    """Draw a new random test set for each split, keeping the shares of the classes.

    Args:
        n_splits: The number of splits.
        test_size: A share of the rows or a count. By default whatever `train_size` leaves,
            or else 0.1.
        train_size: A share of the rows or a count. By default the rest.
        random_state: The seed of the shuffles.

    Examples:
        >>> y = ["a", "a", "a", "a", "b", "b"]
        >>> splitter = StratifiedShuffleSplit(2, test_size=0.5, random_state=0)
        >>> [sorted(y[row] for row in test) for _, test in splitter.split(range(6), y)]
        [['a', 'a', 'b'], ['a', 'a', 'b']]
    """

    def split(self, X: Any, y: Any, groups: Any = None) -> Iterator[Split]:
        """Yield the positions of the training rows and the test rows of each split."""
        sizes = self._sizes(count_ungrouped_rows(self, X, y, groups))
        strata, rng = _read_strata(y, "y", *sizes), as_random_state(self.random_state)
        return (_draw_stratified(strata, *sizes, rng) for _ in range(self.n_splits))


@dataclass(eq=False)
class GroupShuffleSplit(_RandomSplits, KeepsGroups):
    """Hold out whole groups (patients, customers) at random, so that none is on both sides.

    For a single hold-out, take the first split: `next(splitter.split(X, groups=groups))`.

    Args:
        n_splits: The number of splits.
        test_size: A share of the groups, not of the rows, or a count of groups. By default
            whatever `train_size` leaves, or else 0.2.
        train_size: A share of the groups or a count. By default the rest.
        random_state: The seed of the shuffles.

    Examples:
        >>> patients = ["p", "p", "p", "q", "r", "r"]
        >>> splitter = GroupShuffleSplit(test_size=1, random_state=0)
        >>> next(splitter.split(range(6), groups=patients))
        (array([0, 1, 2, 3]), array([4, 5]))
    """

    n_splits: int = 5

    def split(self, X: Any, y: Any = None, groups: Any = None) -> Iterator[Split]:
        """Yield the positions of the training rows and the test rows of each split."""
        count_rows(X=X, y=y, groups=groups)
        group_of_row, rng = read_groups(groups), as_random_state(self.random_state)
        n_groups = int(group_of_row.max()) + 1
        try:
            sizes = _set_sizes(n_groups, self.train_size, self.test_size, default_test_size=0.2)
        except ValueError as error:
            error.add_note(
                say(
                    f"Here the sizes count groups, not rows, and groups has {n_groups}.",
                    f"这里的大小按组数计，不按样本数计；groups 共有 {n_groups} 组。",
                )
            )
            raise
        for _ in range(self.n_splits):
            train, test = (np.isin(group_of_row, side) for side in _draw(n_groups, *sizes, rng))
            yield np.flatnonzero(train), np.flatnonzero(test)


def _draw(n_rows: int, n_train: int, n_test: int, rng: "np.random.RandomState") -> Split:
    shuffled = rng.permutation(n_rows)
    return shuffled[n_test : n_test + n_train], shuffled[:n_test]


def _draw_stratified(
    strata: Strata, n_train: int, n_test: int, rng: "np.random.RandomState"
) -> Split:
    classes, members = zip(*strata, strict=True)
    sizes = np.array([len(rows) for rows in members])
    to_train = _apportion(n_train, sizes, rng)
    to_test = _apportion(n_test, sizes - to_train, rng)
    _warn_of_absent(classes, to_train, "train_size")
    _warn_of_absent(classes, to_test, "test_size")
    train, test = [], []
    for rows, cut, end in zip(members, to_train, to_train + to_test, strict=True):
        shuffled = rng.permutation(rows)
        train.append(shuffled[:cut])
        test.append(shuffled[cut:end])
    return rng.permutation(np.concatenate(train)), rng.permutation(np.concatenate(test))


def _warn_of_absent(classes: tuple[Any, ...], places: np.ndarray, size: str) -> None:
    if absent := [classes[k] for k in np.flatnonzero(places == 0)]:
        side = say("test", "测试") if size == "test_size" else say("training", "训练")
        warn(
            f"The {side} set has no row of the classes {listed(absent)}: their share of it "
            f"rounds to 0. Raise {size}, or merge rare classes.",
            f"{side}集里没有类别 {listed(absent)} 的样本：按比例分到的个数取整后是 0。"
            f"请调大 {size}，或合并少见的类别。",
        )


def _apportion(n_places: int, sizes: np.ndarray, rng: "np.random.RandomState") -> np.ndarray:
    """Share out places in proportion to `sizes`. The largest remainders get the spare ones."""
    remainders, places = np.modf(sizes / sizes.sum() * n_places)
    while (spare := n_places - int(places.sum())) > 0:
        tied = np.flatnonzero(remainders == remainders.max())
        places[rng.permutation(tied)[:spare]] += 1
        remainders[tied] = -1
    return places.astype(np.intp)


def _read_strata(y: Any, name: str, n_train: int, n_test: int) -> Strata:
    classes, codes = read_classes(y, name)
    strata = list(zip(classes, rows_by_class(codes), strict=True))
    for label, rows in strata:
        if len(rows) < 2:
            raise value_error(
                f"Class {label!r} of {name} has only one row, which cannot be in both sets. "
                "Merge rare classes, or do not stratify.",
                f"{name} 的类别 {label!r} 只有一个样本，无法同时分到两边。"
                "请合并少见的类别，或不做分层。",
            )
    if min(n_train, n_test) < len(classes):
        raise value_error(
            f"{n_train} training and {n_test} test rows cannot each hold the {len(classes)} "
            f"classes of {name}. Change test_size or train_size, or do not stratify.",
            f"{n_train} 个训练样本和 {n_test} 个测试样本，无法都包含 {name} 的 {len(classes)} "
            "个类别。请调整 test_size 或 train_size，或不做分层。",
        )
    return strata


def _set_sizes(
    n_rows: int, train_size: float | None, test_size: float | None, default_test_size: float
) -> tuple[int, int]:
    """How many rows train and how many test."""
    if train_size is None:
        test_size = default_test_size if test_size is None else test_size
        n_test = math.ceil(_as_rows("test_size", test_size, n_rows))
        n_train = n_rows - n_test
    else:
        n_train = math.floor(_as_rows("train_size", train_size, n_rows))
        n_test = n_rows - n_train
        if test_size is not None:
            n_test = math.ceil(_as_rows("test_size", test_size, n_rows))
        if all(size is not None and size < 1 for size in (train_size, test_size)):
            _check_shares(train_size, test_size)
    if min(n_train, n_test) < 1 or n_train + n_test > n_rows:
        raise value_error(
            f"train_size={train_size} and test_size={test_size} ask for {max(n_train, 0)} "
            f"training and {max(n_test, 0)} test rows out of n_samples={n_rows}. Choose sizes "
            "that fit, with at least one row in each set.",
            f"train_size={train_size}、test_size={test_size} 需要 {max(n_train, 0)} "
            f"个训练样本和 {max(n_test, 0)} 个测试样本，而 n_samples={n_rows}。"
            "请选择放得下的大小，且两边都至少有一个样本。",
        )
    return n_train, n_test


def _check_shares(train_size: Any, test_size: Any) -> None:
    """Rounding to whole rows could otherwise hide that the shares overlap."""
    if train_size + test_size > 1 + 1e-7:  # float32 shares are this far off
        raise value_error(
            f"train_size={train_size} and test_size={test_size} add up to more than 1. "
            "Choose sizes that fit, or pass only one of them.",
            f"train_size={train_size} 与 test_size={test_size} 之和超过了 1。"
            "请选择放得下的大小，或只传其中一个。",
        )


def _as_rows(name: str, size: Any, n_rows: int) -> float:
    if is_integer(size) and size >= 1:
        return int(size)
    if isinstance(size, Real) and 0 < float(size) < 1:
        return share_of(n_rows, size)  # type: ignore[arg-type]
    raise value_error(
        f"{name}={size!r} is not allowed. Use a share between 0 and 1, or a whole number of rows.",
        f"{name}={size!r} 不合要求。请用 0 到 1 之间的比例，或整数的样本数。",
    )
