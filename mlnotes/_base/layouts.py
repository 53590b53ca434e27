"""The layouts that a table comes in (rows, a dict of columns, a data frame), taken apart."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from mlnotes._base.checks import check_same_length
from mlnotes._base.vectors import as_array, as_vector
from mlnotes._text.language import say, type_error, value_error


class Parts(NamedTuple):
    """A table's cells column by column, and what the table says about its columns."""

    cells: Any
    headers: tuple[str, ...] | None = None
    named: bool = False  # pandas' default headers 0, 1, 2 do not count as names
    categorical: frozenset[int] = frozenset()  # the columns whose type says so


def take_apart(X: Any) -> Parts:
    """Any table as its columns. What the cells mean is left to `read_table`."""
    if hasattr(X, "toarray"):
        raise type_error(
            "X is a sparse matrix, which is not supported. Pass X.toarray().",
            "X 是稀疏矩阵，不支持这种格式。请传入 X.toarray()。",
        )
    if _is_records(X):
        X = _columns_of(X)
    if isinstance(X, np.ndarray | list | tuple) or not _has_headers(X):
        return Parts(_matrix(X).T)
    keys = list(X if isinstance(X, Mapping) else X.columns)
    series = _series(X)
    if not keys:
        raise value_error(
            "X has no columns. Pass at least one feature.", "X 一列也没有。请至少传入一个特征。"
        )
    names = [str(key) for key in keys]
    if len(set(names)) < len(names):
        raise value_error(
            f"X repeats a column name in {names}. Give each column its own name.",
            f"X 的列名 {names} 有重复。请给每一列起不同的名字。",
        )
    cells = [
        cells_of(s, say(f"Column {name!r} of X", f"X 的列 {name!r}"))
        for name, s in zip(names, series, strict=True)
    ]
    check_same_length(
        **{say(f"column {n!r}", f"列 {n!r}"): c for n, c in zip(names, cells, strict=True)}
    )
    categorical = frozenset(j for j, values in enumerate(series) if is_categorical(values))
    return Parts(cells, tuple(names), keys != list(range(len(keys))), categorical)


def _series(X: Any) -> list[Any]:
    return X.get_columns() if hasattr(X, "get_columns") else [values for _, values in X.items()]


def _has_headers(X: Any) -> bool:
    if hasattr(type(X), "collect") and not hasattr(X, "__len__"):
        raise type_error(
            "X is a lazy frame, which holds no rows yet. Pass X.collect().",
            "X 是惰性数据框，里面还没有数据。请传入 X.collect()。",
        )
    is_frame = hasattr(X, "columns") and (hasattr(X, "items") or hasattr(X, "get_columns"))
    return is_frame or isinstance(X, Mapping)


def _matrix(X: Any) -> np.ndarray:
    matrix = as_array(X, "X")
    if isinstance(X, list | tuple) and matrix.ndim == 2 and matrix.dtype.kind in "iuf":
        # NumPy reads [True, 1.5] as [1.0, 1.5], which would lose a boolean column.
        cells = np.asarray(X, dtype=object)
        matrix = cells if {bool, np.bool_} & set(map(type, cells.flat)) else matrix
    if matrix.ndim > 0 and len(matrix) == 0:
        raise value_error("X is empty. Pass at least one row.", "X 是空的。请至少传入一个样本。")
    if matrix.dtype.names or (matrix.ndim == 1 and isinstance(matrix[0], Mapping)):
        raise value_error(
            "X holds records, each with its own named fields. "
            "Pass a dict of columns, as in {'age': [31, 45]}, or pandas.DataFrame(X).",
            "X 是一条条带字段名的记录。"
            "请传入按列组织的字典，如 {'age': [31, 45]}，或 pandas.DataFrame(X)。",
        )
    if matrix.ndim != 2:
        raise value_error(
            f"X must be a table of rows and columns, but has shape {matrix.shape}. "
            "Reshape your data: [[a, b, c]] is one row, and [[a], [b], [c]] is one column.",
            f"X 应是有行有列的表格，它的形状却是 {matrix.shape}。"
            "请调整形状：[[a, b, c]] 是一行，[[a], [b], [c]] 是一列。",
        )
    if matrix.shape[1] == 0:
        raise value_error(
            f"X has 0 feature(s) (shape={matrix.shape}) while a minimum of 1 is required.",
            f"X 没有特征（形状为 {matrix.shape}），至少要有一个。",
        )
    return matrix


def cells_of(values: Any, name: str) -> np.ndarray:
    """One column's cells."""
    if is_categorical(values):
        # Through a list, so that one missing value does not turn the categories 1, 2 into 1.0, 2.0.
        return as_vector(np.fromiter(values, dtype=object), name)
    return as_vector(values, name)


def is_categorical(values: Any) -> bool:
    """Whether a pandas or polars column is typed as categories."""
    return str(getattr(values, "dtype", "")).lower().startswith(("categor", "enum"))


def _is_cell(value: Any) -> bool:
    return isinstance(value, str) or not isinstance(value, Iterable)


def _is_records(X: Any) -> bool:
    return isinstance(X, list | tuple) and bool(X) and all(isinstance(row, Mapping) for row in X)


def _columns_of(records: Sequence[Mapping[Any, Any]]) -> dict[Any, list[Any]]:
    for position, row in enumerate(records):
        if row.keys() != records[0].keys():
            raise value_error(
                f"Row {position} of X has the keys {list(row)}, but row 0 has "
                f"{list(records[0])}. Give every row every key, with None for a missing value.",
                f"X 的样本 {position} 有键 {list(row)}，样本 0 却是 {list(records[0])}。"
                "每个样本都应带上所有的键，缺失值写成 None。",
            )
    return {key: [row[key] for row in records] for key in records[0]}


def named_rows(X: Any, names: Sequence[str]) -> Any:
    """A dict of cells, or a list of such dicts, as columns in the order of `names`.

    Anything else is returned as it is.
    """
    if isinstance(X, Mapping) and all(map(_is_cell, X.values())):
        X = [X]
    if not _is_records(X):
        return X
    columns = _columns_of(X)
    key_of = {str(key): key for key in columns}
    keys = [key_of[name] for name in names] if set(key_of) == set(names) else list(columns)
    return {key: columns[key] for key in keys}


def declared_orders(X: Any) -> dict[int, tuple[Any, ...]]:
    """The categories, lowest first, of each ordered pandas Categorical and each polars Enum."""
    types = [getattr(values, "dtype", None) for values in _series(X)] if _has_headers(X) else []
    return {
        j: tuple(dtype.categories.to_list())
        for j, dtype in enumerate(types)
        if dtype is not None and getattr(dtype, "ordered", type(dtype).__name__ == "Enum")
    }


def row_as_table(X: Any, names: Sequence[str]) -> Any:
    """A lone row, in any form, as a table of one row; a table as it is."""
    if hasattr(X, "items") and not hasattr(X, "columns"):  # a dict, or a pandas row
        X = dict(X.items())
    elif isinstance(X, list | tuple | np.ndarray) and np.ndim(X[:1]) == 1 and len(X):
        X = X if isinstance(X[0], Mapping) else [list(X)]
    return named_rows(X, names)
