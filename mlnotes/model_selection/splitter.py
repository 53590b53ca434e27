"""What all splitters share: checks on their arguments, and reading classes and groups."""

from typing import Any

import numpy as np

from mlnotes._base.checks import as_random_state, check_flag, warn
from mlnotes._base.layouts import is_categorical
from mlnotes._base.vectors import as_array, as_labels, as_vector, check_none_missing, encode_labels
from mlnotes._text.language import value_error
from mlnotes.model_selection.rows import count_rows

Split = tuple[np.ndarray, np.ndarray]  # the positions of the training rows and of the test rows


class GroupsIgnoredWarning(UserWarning):
    """Warns that a splitter was given groups that it does not keep together."""


class Splitter:
    """A rule for parting the rows into a training set and a test set, several times over."""

    n_splits: int

    def get_n_splits(self, X: Any = None, y: Any = None, groups: Any = None) -> int:
        """Return how many splits `split` yields."""
        return self.n_splits


class KeepsGroups:
    """A splitter that never parts the rows of one group."""

    def get_metadata_routing(self) -> Any:
        """Ask scikit-learn for `groups`, in case its metadata routing is switched on."""
        from sklearn.utils.metadata_routing import MetadataRequest

        request = MetadataRequest(owner=type(self).__name__)
        request.split.add_request(param="groups", alias=True)
        return request


def count_ungrouped_rows(splitter: object, X: Any, y: Any, groups: Any) -> int:
    """The number of rows, for a splitter that does not keep groups together."""
    if groups is not None:
        warn(
            f"{type(splitter).__name__} ignores groups, so one group can be on both sides of "
            "a split. Use GroupKFold or GroupShuffleSplit to keep each group together.",
            f"{type(splitter).__name__} 不考虑 groups，同一组的样本可能被分到两边。"
            "要让每组不被拆开，请用 GroupKFold 或 GroupShuffleSplit。",
            GroupsIgnoredWarning,
        )
    return count_rows(X=X, y=y, groups=groups)


def check_shuffle(shuffle: bool, random_state: Any) -> None:
    """A seed without shuffling means that the caller expects a shuffle that will not happen."""
    check_flag("shuffle", shuffle)
    if random_state is None:
        return
    as_random_state(random_state)
    if not shuffle:
        raise value_error(
            "random_state has no effect while shuffle=False. Set shuffle=True, or drop the seed.",
            "shuffle=False 时 random_state 不起作用。请设置 shuffle=True，或去掉随机种子。",
        )


def check_enough(n_splits: int, available: int, what: str) -> None:
    """Insist that no fold is left empty."""
    if n_splits > available:
        raise value_error(
            f"n_splits={n_splits} is more than {what}={available}, so a fold would be empty. "
            "Use fewer folds or more data.",
            f"n_splits={n_splits} 大于 {what}={available}，会有一折是空的。"
            "请减少折数，或增加数据。",
        )


def read_classes(y: Any, name: str) -> tuple[list[Any], np.ndarray]:
    """The sorted classes, and each row's position among them.

    With several columns, each combination of their values is a class.
    """
    if y is None:
        raise value_error(
            f"{name} is None, but stratifying needs the class labels. Pass {name}.",
            f"{name} 是 None，但分层需要类别标签。请传入 {name}。",
        )
    table = as_array(y, name)
    if table.dtype.kind == "c":
        raise value_error(
            f"Complex data not supported: give {name} as text, integers or booleans.",
            f"不支持复数：{name} 请用文本、整数或布尔值。",
        )
    if table.ndim == 2 and table.shape[1] > 1:
        columns = [as_labels(column, name).astype(str) for column in table.T]
        classes, codes = np.unique(np.column_stack(columns), axis=0, return_inverse=True)
    elif table.dtype == object and is_categorical(y):  # such as the bins that pandas.qcut makes
        classes, codes = read_distinct(table, name)
    else:
        classes, codes = encode_labels(as_labels(table, name))
    return classes.tolist(), codes.ravel()


def read_groups(groups: Any) -> np.ndarray:
    """Each row's position among the sorted groups, which may be text, numbers or dates."""
    if groups is None:
        raise value_error(
            "groups is None. Pass groups=, with the group that each row belongs to.",
            "groups 是 None。请用 groups= 传入每个样本所属的组。",
        )
    return read_distinct(groups, "groups")[1]


def read_distinct(values: Any, name: str) -> tuple[np.ndarray, np.ndarray]:
    """The sorted values of any type that has an order, and each row's position among them."""
    cells = as_vector(values, name)
    check_none_missing(cells.tolist(), name)
    try:
        return np.unique(cells, return_inverse=True)
    except TypeError as error:
        raise value_error(
            f"{name} mixes types. Make them all text or all numbers.",
            f"{name} 混有不同的类型。请统一成文本或数值。",
        ) from error


def rows_by_class(codes: np.ndarray) -> list[np.ndarray]:
    """For each class, the positions of its rows, in order."""
    return np.split(np.argsort(codes, kind="stable"), np.cumsum(np.bincount(codes))[:-1])
