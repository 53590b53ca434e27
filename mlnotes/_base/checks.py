"""Checks on single arguments. Each error names the argument, the cause and the fix."""

import inspect
import math
import warnings
from collections.abc import Sized
from numbers import Integral, Real
from typing import Any

import numpy as np

from mlnotes._text.language import check_option as check_option
from mlnotes._text.language import say, value_error


def warn(en: str, zh: str, /, category: type[Warning] = UserWarning) -> None:
    """Warn in the default language."""
    message = say(en, zh)
    warn_at_caller(message, category)


def warn_at_caller(message: str, category: type[Warning] = UserWarning) -> None:
    """Warn at the user's own line, since Python shows a warning only once for each line."""
    frame, level = inspect.currentframe(), 1
    while frame is not None and frame.f_globals.get("__name__", "").startswith("mlnotes."):
        frame, level = frame.f_back, level + 1
    warnings.warn(message, category, stacklevel=level)


def check_table_fits(n_rows: int, n_columns: int) -> None:
    """Refuse a table of counts before making it, if it would take most of a gigabyte."""
    if n_rows * n_columns > 10**8:
        raise value_error(
            f"A table of {n_rows} × {n_columns} counts is past the limit of 100 million cells. "
            "So many different labels look like IDs or measurements: pass classes instead.",
            f"{n_rows} × {n_columns} 的计数表超过了 1 亿格的上限。"
            "不同的标签这么多，看起来像编号或测量值，请改为传入类别。",
        )


def check_flag(name: str, value: object) -> None:
    """Insist on True or False: the text "False" would otherwise count as true."""
    if not isinstance(value, bool | np.bool_):
        raise value_error(
            f"{name}={value!r} is not a boolean. Use True or False.",
            f"{name}={value!r} 不是布尔值。请用 True 或 False。",
        )


def is_integer(value: object) -> bool:
    """Whether this is a whole-number type, from Python or NumPy, and not a boolean."""
    return isinstance(value, Integral) and not isinstance(value, bool)


def check_integer(name: str, value: Any, *, at_least: int) -> int:
    """Insist on a whole number that is large enough."""
    if not is_integer(value) or value < at_least:
        raise value_error(
            f"{name}={value!r} is not allowed. Use an integer of at least {at_least}.",
            f"{name}={value!r} 不合要求。请用不小于 {at_least} 的整数。",
        )
    return int(value)


def check_number(name: str, value: Any, *, at_least: float = -math.inf) -> float:
    """Insist on a finite number that is large enough."""
    is_number = isinstance(value, Real) and not isinstance(value, bool)
    if not is_number or not math.isfinite(value) or value < at_least:
        bound = say(f" of at least {at_least:g}", f"，且不小于 {at_least:g}")
        bound = bound if at_least > -math.inf else ""
        raise value_error(
            f"{name}={value!r} is not allowed. Use a finite number{bound}.",
            f"{name}={value!r} 不合要求。请用有限的数{bound}。",
        )
    return float(value)


def check_share(name: str, value: Any, example: float, *, or_all: bool = False) -> float:
    """Insist on a number strictly between 0 and 1 or, with `or_all`, on 1 itself."""
    is_number = isinstance(value, Real) and not isinstance(value, bool)
    if not is_number or not (0 < value < 1 or (or_all and value == 1)):
        raise value_error(
            f"{name}={value!r} is not allowed. Use a share between 0 and 1, such as {example}.",
            f"{name}={value!r} 不合要求。请用 0 到 1 之间的比例，如 {example}。",
        )
    return float(value)


def check_squarable(name: str, size: float, limit: float = 1e125) -> None:
    """Insist on a scale whose squares fit a float, with room to add them up."""
    if size > limit or 0 < size < 1 / limit:
        raise value_error(
            f"{name} is on a scale of {size:.0e}, too extreme to square. Rescale it.",
            f"{name} 的量级是 {size:.0e}，过大或过小，无法平方。请先缩放。",
        )


def check_beta(beta: Any) -> float:
    """Insist on an F-score's weight that can be squared."""
    if check_number("beta", beta, at_least=0) > 1e100:
        raise value_error(
            f"beta={beta!r} is too large to square. Use recall, which is its limit.",
            f"beta={beta!r} 太大，无法平方。请改用召回率，它就是 beta 很大时的极限。",
        )
    return float(beta)


def check_same_length(**arguments: Sized) -> None:
    """Insist that the arguments describe the same rows."""
    if len({len(values) for values in arguments.values()}) > 1:
        lengths = say(", ", "，").join(
            say(f"{name} has {len(values)}", f"{name} 有 {len(values)} 项")
            for name, values in arguments.items()
        )
        raise value_error(
            f"The lengths differ: {lengths}. Give each exactly one entry per row.",
            f"长度不一致：{lengths}。它们都应当每个样本恰好对应一项。",
        )


def check_same_kind(name: str, label: Any, true_label: Any, truth: str = "y_true") -> None:
    """The text "1" never equals the number 1, so such a pair would silently count as wrong."""
    if isinstance(label, str) != isinstance(true_label, str):
        raise value_error(
            f"{name} and {truth} mix text and numbers, as in {label!r} and {true_label!r}. "
            "Use text for both, or numbers for both.",
            f"{name} 和 {truth} 混用了文本和数字，如 {label!r} 和 {true_label!r}。"
            "请统一用文本，或统一用数字。",
        )


def check_random_state(random_state: Any) -> None:
    """Insist on something that can seed a RandomState, or is one."""
    is_seed = random_state is None or (is_integer(random_state) and 0 <= random_state < 2**32)
    if not (is_seed or isinstance(random_state, np.random.RandomState)):
        raise value_error(
            f"random_state={random_state!r} cannot seed a generator. "
            "Use None, an integer from 0 to 2**32 - 1, or a numpy.random.RandomState.",
            f"random_state={random_state!r} 不能用作随机种子。"
            "请用 None、0 到 2**32 - 1 的整数，或 numpy.random.RandomState。",
        )


def as_random_state(random_state: Any) -> "np.random.RandomState":
    """A seed as a RandomState, whose stream is the same in every NumPy version."""
    check_random_state(random_state)
    if isinstance(random_state, np.random.RandomState):
        return random_state
    return np.random.RandomState(random_state)
