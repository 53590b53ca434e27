"""Read a table of features from lists, a dict of columns, NumPy, pandas or polars.

The result is one float64 matrix. A numeric column keeps its values, any other column holds each
cell's position among the column's sorted categories, and a missing cell is NaN.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from mlnotes._base.checks import warn
from mlnotes._base.layouts import Parts, cells_of, is_categorical, named_rows, take_apart
from mlnotes._base.vectors import as_floats, is_missing, is_number_type
from mlnotes._text.language import say, type_error, value_error

UNSEEN = -1.0  # the code of a category that the training rows did not have


@dataclass(frozen=True)
class Column:
    """A column's name and, unless it is numeric, its categories in sorted order."""

    name: str
    categories: tuple[Any, ...] | None = None


@dataclass(frozen=True)
class Schema:
    """The columns that a model was fitted on, against which later tables are read."""

    columns: tuple[Column, ...]
    named: bool
    headers: tuple[str, ...] | None = None  # as the table gave them, be they only 0, 1, 2
    blank: frozenset[int] = frozenset()  # the columns without a single value

    @cached_property
    def all_numeric(self) -> bool:
        return all(column.categories is None for column in self.columns)

    def read(self, X: Any, model: str) -> np.ndarray:
        """Encode new rows just as the training rows were encoded."""
        parts = take_apart(named_rows(X, self.headers or ()))
        self._check_layout(parts, model)
        if self.all_numeric and _is_numeric_matrix(parts.cells):
            return _finite(as_floats(parts.cells, "X").T, self.columns)
        # A blank column taught nothing, not even its type, so whatever it holds now is ignored.
        encoded = [
            np.full(len(cells), np.nan) if j in self.blank else encode(cells, self.columns[j])
            for j, cells in enumerate(parts.cells)
        ]
        return _finite(np.array(encoded).T, self.columns)

    def _check_layout(self, parts: Parts, model: str) -> None:
        if parts.headers and self.headers and parts.headers != self.headers:
            both_numbered = all(header.isdigit() for header in parts.headers + self.headers)
            if both_numbered or (parts.named and self.named):
                raise value_error(
                    f"X has the columns {list(parts.headers)}, but {model} was fitted on "
                    f"{list(self.headers)}. Pass the same columns in the same order.",
                    f"X 的列是 {list(parts.headers)}，而 {model} 训练时的列是 "
                    f"{list(self.headers)}。请按相同的顺序传入相同的列。",
                )
        n_columns = len(parts.cells)
        if n_columns != len(self.columns):
            raise value_error(
                f"X has {n_columns} features, but {model} is expecting {len(self.columns)} "
                "features as input. Pass the same columns as in fit.",
                f"X 有 {n_columns} 个特征，而 {model} 需要 {len(self.columns)} 个。"
                "请传入与 fit 时相同的列。",
            )


def read_table(X: Any) -> tuple[np.ndarray, Schema]:
    """The matrix (rows × columns), and what kind each column turned out to be."""
    cells, headers, named, declared = take_apart(X)
    labels = headers if headers and named else [f"x{j}" for j in range(len(cells))]
    if _is_numeric_matrix(cells):
        columns = tuple(Column(label) for label in labels)
        matrix = as_floats(cells, "X").T
    else:
        columns = tuple(describe(cells[j], labels[j], j in declared) for j in range(len(cells)))
        matrix = np.array([encode(*pair) for pair in zip(cells, columns, strict=True)]).T
    blank = [j for j in np.flatnonzero(np.isnan(matrix[0])) if np.isnan(matrix[:, j]).all()]
    return _finite(matrix, columns), Schema(columns, named, headers, frozenset(map(int, blank)))


def read_column(values: Any, name: str) -> tuple[np.ndarray, Column]:
    """One feature on its own, read by the same rules as a table's columns."""
    cells = cells_of(values, name)
    column = describe(cells, name, is_categorical(values))
    return _finite(encode(cells, column)[:, None], [column])[:, 0], column


def _is_numeric_matrix(cells: Any) -> bool:
    return isinstance(cells, np.ndarray) and cells.dtype.kind in "iuf"


def describe(cells: np.ndarray, name: str, categorical: bool = False) -> Column:
    """Decide whether a column is numeric, and list its categories if it is not."""
    if cells.dtype.kind in "iuf":
        return Column(name)
    _check_real(cells, name)
    known = [cell for cell in cells.tolist() if type(cell) is str or not is_missing(cell)]
    kinds = set(map(type, known))
    if not categorical and all(map(is_number_type, kinds)):
        return Column(name)
    if not categorical:
        _check_one_kind(known, kinds, name)
    try:
        categories = sorted(set(known))
    except TypeError:
        categories = sorted(set(known), key=str)
    return Column(name, tuple(map(_plain, categories)))


def _plain(category: Any) -> Any:
    """NumPy's scalars and text enums as the Python values that they stand for."""
    category = category.item() if isinstance(category, np.generic) else category
    return str.__str__(category) if isinstance(category, str) else category


def _check_real(cells: np.ndarray, name: str) -> None:
    if cells.dtype.kind == "c":
        raise value_error(
            f"Complex data not supported: split column {name!r} into two real ones.",
            f"不支持复数：请把列 {name!r} 拆成两个实数列。",
        )
    if cells.dtype.kind in "mM":
        raise value_error(
            f"Column {name!r} holds dates or durations. Convert it to numbers.",
            f"列 {name!r} 是日期或时长。请先转换成数值。",
        )


def _check_one_kind(known: list[Any], kinds: set[type], name: str) -> None:
    if kinds <= {bool, np.bool_} or all(issubclass(kind, str) for kind in kinds):
        return
    _check_usable(kinds, name)
    samples = ", ".join(repr(cell) for cell in {type(cell): cell for cell in known}.values())
    raise value_error(
        f"Column {name!r} mixes types, as in {samples}. "
        "Make it all numbers or all text, and write a missing cell as None or NaN.",
        f"列 {name!r} 混有不同的类型，如 {samples}。请统一成数值或文本，缺失值写成 None 或 NaN。",
    )


def _check_usable(kinds: set[type], name: str) -> None:
    for kind in kinds:
        if not (issubclass(kind, str | bool | np.bool_) or is_number_type(kind)):
            raise type_error(
                f"Column {name!r} holds a {kind.__name__}. Each cell of the X argument must "
                "be a string, a boolean or a number: convert the column to one of those.",
                f"列 {name!r} 含有 {kind.__name__} 类型的值。"
                "X 的每一格只能是字符串、布尔值或数值，请把这一列转换成其中一种。",
            )


def encode(cells: np.ndarray, column: Column) -> np.ndarray:
    """A column's cells as float64, with NaN where one is missing."""
    title = say(f"Column {column.name!r}", f"列 {column.name!r}")
    if column.categories is None and cells.dtype.kind in "biuf":
        return as_floats(cells, title)
    values = cells.tolist()
    _check_same_kind(values, column)
    if column.categories is None:
        numbers = [np.nan if is_missing(cell) else cell for cell in values]
        _check_real(cells, column.name)
        _check_usable(set(map(type, numbers)), column.name)
        return as_floats(np.array(numbers, dtype=object), title)
    code_of = {category: float(code) for code, category in enumerate(column.categories)}
    codes = np.array([code_of.get(cell, UNSEEN) for cell in values])
    for row in np.flatnonzero(codes == UNSEEN):
        if is_missing(values[row]):
            codes[row] = np.nan
    _warn_of_misspellings(dict.fromkeys(cells[codes == UNSEEN].tolist()), column)
    return codes


def loosely(text: str) -> str:
    """The text without its case and spaces."""
    return "".join(text.casefold().split())


def _warn_of_misspellings(unseen: Collection[Any], column: Column) -> None:
    if not unseen:
        return
    known = {loosely(each): each for each in column.categories or () if isinstance(each, str)}
    for cell in unseen:
        if isinstance(cell, str) and (twin := known.get(loosely(cell))) is not None:
            warn(
                f"Column {column.name!r} holds {cell!r}, which counts as an unseen value, "
                f"though fit saw {twin!r}. If they are the same, spell them alike.",
                f"列 {column.name!r} 中的 {cell!r} 被当成了没见过的取值，"
                f"而 fit 时见过的是 {twin!r}。如果它们是同一个值，请统一写法。",
            )
            return


def _check_same_kind(values: list[Any], column: Column) -> None:
    """Text where numbers were, or the reverse, would otherwise pass as an unseen category."""
    was_text = {isinstance(category, str) for category in column.categories or [0]}
    for kind, cell in {type(cell): cell for cell in values if cell is not None}.items():
        if isinstance(cell, str) in was_text:
            continue
        present = [cell for cell in values if type(cell) is kind and not is_missing(cell)]
        if present:
            held = say("text", "是文本") if True in was_text else say("no text", "不是文本")
            raise value_error(
                f"Column {column.name!r} held {held} in fit, but now holds {present[0]!r}. "
                "Convert it to the type that it had.",
                f"列 {column.name!r} 在 fit 时{held}，现在却出现了 {present[0]!r}。"
                "请把它转换回原来的类型。",
            )


def _finite(matrix: np.ndarray, columns: Sequence[Column]) -> np.ndarray:
    infinite = np.isinf(matrix)
    if infinite.any():
        row, j = np.argwhere(infinite)[0]
        raise value_error(
            f"Column {columns[j].name!r} holds infinity at position {row}. "
            "Replace it with a finite number, or with NaN if it means a missing value.",
            f"列 {columns[j].name!r} 在位置 {row} 是无穷大。"
            "请换成有限的数；如果它表示缺失值，请换成 NaN。",
        )
    return matrix


def warn_of_suspect_columns(X: Any, matrix: np.ndarray, schema: Schema) -> None:
    """Point out text columns that were meant as numbers, or that a tree would only memorise."""
    is_text_array = isinstance(X, np.ndarray) and X.dtype.kind == "U"
    for codes, column in zip(matrix.T, schema.columns, strict=True):
        texts = [category for category in column.categories or () if isinstance(category, str)]
        n_known = np.count_nonzero(~np.isnan(codes)) if texts else 0
        if is_text_array and ("nan" in texts or all(map(_reads_as_number, texts))):
            problem = say(
                "holds numbers or NaN that NumPy turned into text, so each counts as a category",
                "中的数或 NaN 被 NumPy 转成了文本，每个值都会被当成一个类别",
            )
            fix = say("Build the array with dtype=object", "用 dtype=object 重新创建数组")
        elif len(texts) <= 10:
            continue
        elif sum(map(_reads_as_number, texts)) >= 0.8 * len(texts):
            problem = say(
                "holds numbers written as text, so each value counts as its own category",
                "是写成文本的数字，每个值都会被当成一个类别",
            )
            fix = say("Convert it to numbers", "把它转换成数值")
        elif len(texts) >= 0.95 * n_known:  # a few repeated rows must not hide an ID
            nearly = "" if len(texts) == n_known else say("nearly ", "几乎")
            problem = say(
                f"differs in {nearly}every row, like an ID, so it can only be memorised",
                f"{nearly}每个样本都不同，像是编号，模型只能死记硬背",
            )
            fix = say("Drop it", "删去这一列")
        else:
            continue
        warn(
            f"Column {column.name!r} {problem}. {fix} before fitting.",
            f"列 {column.name!r} {problem}。请在训练前{fix}。",
        )


def _reads_as_number(text: str) -> bool:
    try:
        float(text.replace(",", ""))
    except ValueError:
        return False
    return True
