"""Turn what a user passes for one column (labels, numbers, weights) into a checked array.

An array that is already in order is returned as it is, so callers must never write to a result.
"""

from collections.abc import Sequence
from decimal import Decimal
from numbers import Integral, Real
from typing import Any

import numpy as np

from mlnotes._base.checks import warn
from mlnotes._text.language import say, value_error

EXACT_INTEGERS = 2.0**53  # from here on, float64 can no longer tell neighbouring integers apart


def is_missing(value: object) -> bool:
    """Whether one cell is None, NaN, or pandas' NA or NaT."""
    if value is None:
        return True
    if isinstance(value, float | np.floating):
        return bool(value != value)
    return type(value).__name__ in ("NAType", "NaTType")


def is_number_type(kind: type) -> bool:
    """Whether cells of this type are numbers. Booleans are not: they name two categories."""
    return issubclass(kind, Real | Decimal) and not issubclass(kind, bool)


def as_array(values: Any, name: str) -> np.ndarray:
    """Any sequence as an array, by position, without turning numbers into text."""
    if isinstance(values, str | bytes | set | dict) or not (
        hasattr(values, "__len__") or hasattr(values, "__array__")
    ):
        raise value_error(
            f"{name} is {type(values).__name__}, not a sequence. "
            "Pass a list, an array or a column.",
            f"{name} 是 {type(values).__name__}，不是序列。请传入列表、数组或一列数据。",
        )
    if type(values).__name__ == "MaskedArray":
        values = values.tolist()  # masked cells become None
    try:
        array = np.asarray(values)
    except ValueError as error:
        raise value_error(
            f"{name} has rows of different lengths. Make them all equal.",
            f"{name} 的各行长度不同。请让它们一样长。",
        ) from error
    if isinstance(values, Sequence) and _may_hide_a_mixture(array):
        cells = np.asarray(values, dtype=object)
        kinds = set(map(type, cells.flat))
        if not (kinds <= {str, np.str_} or kinds == {float}):
            return cells
    return array


def _may_hide_a_mixture(array: np.ndarray) -> bool:
    """NumPy reads [1, "a"] as ["1", "a"], and rounds a huge integer that stands among floats."""
    kind = array.dtype.kind
    return kind == "U" or (kind == "f" and bool((abs(array) >= np.float64(EXACT_INTEGERS)).any()))


def as_vector(values: Any, name: str) -> np.ndarray:
    """A non-empty 1-D array. A table with a single column counts as that column."""
    array = as_array(values, name)
    if array.ndim == 2 and array.shape[1] == 1:
        array = array[:, 0]
    if array.ndim != 1:
        raise value_error(
            f"{name} has shape {array.shape}. Pass one value per row, as a 1d array.",
            f"{name} 的形状是 {array.shape}。请传入一维数组，每个样本一个值。",
        )
    if len(array) == 0:
        raise value_error(
            f"{name} is empty. Pass at least one value.", f"{name} 是空的。请至少传入一个值。"
        )
    return array


def as_labels(values: Any, name: str) -> np.ndarray:
    """Class labels: all text, all booleans or all whole numbers, with none missing."""
    if isinstance(values, list | tuple) and (text := _as_text(values)) is not None:
        return text
    labels = as_vector(values, name)
    if labels.dtype.kind in "OT":
        labels = _labels_of_one_type(labels.tolist(), name)
    if labels.dtype.kind == "f":
        _check_whole(labels, name)
    elif labels.dtype.kind not in "biuU":
        raise value_error(
            f"{name} holds {labels.dtype} values. Use text, integers or booleans.",
            f"{name} 的值是 {labels.dtype} 类型。请用文本、整数或布尔值。",
        )
    return labels


def _check_whole(labels: np.ndarray, name: str) -> None:
    _check_finite(labels, name)
    fractional = labels != np.floor(labels)
    if fractional.any():
        raise value_error(
            f"{name} holds continuous values such as {labels[fractional][0]:g}, "
            "not class labels. Turn scores into labels first (scores >= 0.5), "
            "or use a tool for scores or for regression.",
            f"{name} 含有 {labels[fractional][0]:g} 这样的连续值，不是类别标签。"
            "请先把得分转成标签（scores >= 0.5），或改用处理得分或回归问题的工具。",
        )
    if float(abs(labels).max()) >= EXACT_INTEGERS:
        raise value_error(
            f"{name} holds floats of 2**53 or more, so different labels may have been rounded "
            "to one. Use text, or an array of integers.",
            f"{name} 含有不小于 2**53 的浮点数，不同的标签可能已被舍入成同一个。"
            "请用文本或整数数组。",
        )


def _as_text(cells: Sequence[Any]) -> np.ndarray | None:
    """The cells as an array if all are text. Labels repeat, so each is converted only once."""
    if not cells or not isinstance(cells[0], str):
        return None
    try:
        position = {cell: i for i, cell in enumerate(set(cells))}
        distinct = np.array([str.__str__(cell) for cell in position])  # an enum gives its value
    except TypeError:  # some cell is not text
        return None
    return distinct.take(np.fromiter(map(position.__getitem__, cells), np.intp, len(cells)))


def _labels_of_one_type(cells: list[Any], name: str) -> np.ndarray:
    if (text := _as_text(cells)) is not None:
        return text
    kinds = set(map(type, cells))
    if all(issubclass(kind, Real | np.bool_) for kind in kinds):
        return np.array(cells)
    check_none_missing(cells, name)
    listed = say(" and ", "、").join(sorted(kind.__name__ for kind in kinds))
    raise value_error(
        f"{name} holds labels of mixed or unusable types ({listed}). "
        "Make them all text or all integers.",
        f"{name} 的标签类型混杂或无法使用（{listed}）。请统一成文本或整数。",
    )


def encode_labels(labels: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The sorted classes, and each label's position among them.

    This is `np.unique(labels, return_inverse=True)` without sorting every row.
    """
    if labels.dtype.kind in "iub" and labels.min() >= 0 and labels.max() < len(labels):
        small = labels.astype(np.intp, copy=False)
        present = np.bincount(small) > 0
        classes = np.flatnonzero(present).astype(labels.dtype)
        return classes, small if present.all() else (np.cumsum(present) - 1)[small]
    # A sample usually holds every class. If it does not, add the ones it missed and look again.
    classes = np.unique(labels[:: len(labels) // 1000 + 1])
    codes = np.searchsorted(classes, labels)
    missed = classes.take(codes, mode="clip") != labels
    if missed.any():
        classes = np.union1d(classes, labels[missed])
        codes = np.searchsorted(classes, labels)
    return classes, codes


def as_numbers(values: Any, name: str, *, columns: bool = False, finite: bool = True) -> np.ndarray:
    """Numbers in float64, never NaN: one per row or, with `columns=True`, a table of them."""
    array = as_array(values, name)
    if not (columns and array.ndim == 2 and array.shape[1] > 1 and len(array) > 0):
        array = as_vector(array, name)
    if array.dtype.kind in "mM":
        raise value_error(
            f"{name} holds dates or durations. Convert them to numbers, such as days.",
            f"{name} 是日期或时长。请转换成数值，例如天数。",
        )
    if array.dtype.kind not in "biuf":
        _check_all_numbers(array.astype(object), name)
    numbers = as_floats(array, name)
    _check_finite(numbers if finite else np.sign(numbers), name)
    return numbers


def as_outputs(y: Any, n_outputs: int) -> np.ndarray:
    """Targets to score a fitted model on, with a column for each output that it predicts."""
    targets = as_numbers(y, "y", columns=True)
    targets = targets.reshape(len(targets), -1)
    if targets.shape[1] != n_outputs:
        raise value_error(
            f"y has {targets.shape[1]} outputs, but the model predicts {n_outputs}. "
            "Pass the same outputs as in fit.",
            f"y 有 {targets.shape[1]} 个输出，模型却预测 {n_outputs} 个。"
            "请传入与 fit 时相同的输出。",
        )
    return targets


def as_floats(cells: np.ndarray, name: str) -> np.ndarray:
    """Numbers in float64, with a warning if that rounds an integer."""
    try:
        floats = cells.astype(np.float64, copy=False)
    except OverflowError as error:
        raise value_error(
            f"{name} holds a number too large for float64. Rescale it.",
            f"{name} 中有的数太大，float64 存不下。请先缩放。",
        ) from error
    if cells.dtype.kind in "iuO":
        huge = cells[abs(floats) >= EXACT_INTEGERS]
        if any(isinstance(cell, Integral) and int(cell) != float(cell) for cell in huge):
            warn(
                f"{name} holds integers beyond 2**53, which are rounded, so close ones count "
                "as equal. Subtract a common offset, or use text if they are names.",
                f"{name} 含有超过 2**53 的整数，舍入后相近的数会被当成相等。"
                "请先减去同一个偏移量；如果它们只是编号，请改用文本。",
            )
    return floats


def _check_all_numbers(cells: np.ndarray, name: str) -> None:
    kinds = set(map(type, cells.flat)) - {bool, np.bool_}
    others = {kind for kind in kinds if not is_number_type(kind)}
    for position, cell in np.ndenumerate(cells) if others else ():
        if is_missing(cell):
            raise _missing_value(name, position[0])
        if type(cell) in others:
            raise value_error(
                f"{name} holds {cell!r} at position {position[0]}, which is not a real "
                "number. Convert it to numbers, or use a tool for class labels.",
                f"{name} 在位置 {position[0]} 的值是 {cell!r}，不是实数。"
                "请转换成数值，或改用处理类别标签的工具。",
            )


def as_weights(sample_weight: Any, n_rows: int) -> np.ndarray | None:
    """One non-negative weight per row, or None if the rows all count once."""
    if sample_weight is None:
        return None
    weights = as_numbers(sample_weight, "sample_weight")
    if len(weights) != n_rows:
        raise value_error(
            f"sample_weight has {len(weights)} entries for {n_rows} rows. Give one weight per row.",
            f"sample_weight 有 {len(weights)} 项，样本却有 {n_rows} 个。请给每个样本一个权重。",
        )
    if weights.min() < 0:
        raise value_error(
            f"sample_weight is negative at position {weights.argmin()}. "
            "A weight says how many times a row counts, so use zero or more.",
            f"sample_weight 在位置 {weights.argmin()} 是负数。权重表示一个样本算几次，请用非负数。",
        )
    if weights.max() == 0:
        raise value_error(
            "sample_weight is all zero. Give at least one row a positive weight.",
            "sample_weight 全是 0。请至少给一个样本正的权重。",
        )
    if weights.max() > 1e305 / n_rows:
        raise value_error(
            "sample_weight is too large to add up. Divide it by its largest value.",
            "sample_weight 太大，求和会溢出。请把它除以其中的最大值。",
        )
    return weights


def moderate(weights: np.ndarray) -> np.ndarray:
    """Weights in the same ratios, on a scale where their products neither overflow nor vanish."""
    largest = weights.max()
    return weights if largest == 0 or 1e-50 < largest < 1e50 else weights / largest


def _check_finite(numbers: np.ndarray, name: str) -> None:
    finite = np.isfinite(numbers)
    if not finite.all():
        position = tuple(np.argwhere(~finite)[0])
        if np.isnan(numbers[position]):
            raise _missing_value(name, position[0])
        raise value_error(
            f"{name} holds infinity at position {position[0]}. Drop that row or replace the value.",
            f"{name} 在位置 {position[0]} 是无穷大。请删去这个样本，或换掉这个值。",
        )


def check_none_missing(cells: list[Any], name: str) -> None:
    """Insist that every row has a value."""
    for row, cell in enumerate(cells):
        if is_missing(cell):
            raise _missing_value(name, row)


def _missing_value(name: str, row: int) -> ValueError:
    return value_error(
        f"{name} has a missing value (None or NaN) at position {row}. Drop that row or fill it in.",
        f"{name} 在位置 {row} 有缺失值（None 或 NaN）。请删去这个样本，或把值补上。",
    )
