"""Names and values written so that a database reads back exactly what was meant."""

import math
import re
from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from mlnotes._base.table import Column
from mlnotes._text.language import value_error

MOST_IN_A_ROW = 100  # SQLite nests each AND in the next, and stops at a depth of 1,000


@dataclass(frozen=True)
class Dialect:
    kind: str  # "sqlite" or "standard"

    def name(self, name: str) -> str:
        # SQLite would take a double-quoted name that the table lacks for text, without an error.
        return _quoted(name, "`" if self.kind == "sqlite" else '"')

    def value(self, value: Any) -> str:
        if isinstance(value, str):
            return _quoted(value, "'")
        if isinstance(value, bool):
            return str(int(value)) if self.kind == "sqlite" else str(value).upper()
        if isinstance(value, int) and -(2**63) <= value < 2**63:
            return str(value)
        if isinstance(value, float) and math.isfinite(value):
            return _float(value)
        raise _unwritable(value)

    def among(self, column: Column, codes: list[int], *, negated: bool) -> str:
        values = [self.value((column.categories or ())[code]) for code in codes]
        if len(values) == 1:
            return f"{self.name(column.name)} {'<>' if negated else '='} {values[0]}"
        return f"{self.name(column.name)} {'NOT IN' if negated else 'IN'} ({', '.join(values)})"


def all_of(tests: list[str]) -> str:
    if len(tests) > MOST_IN_A_ROW:
        starts = range(0, len(tests), MOST_IN_A_ROW)
        return all_of([f"({all_of(tests[i : i + MOST_IN_A_ROW])})" for i in starts])
    return " AND ".join(tests) or "1 = 1"


def check_distinct(names: list[str]) -> None:
    """SQLite and MySQL take `Age` and `age` for one column."""
    counts = Counter(name.lower() for name in names)
    if alike := [name for name in names if counts[name.lower()] > 1]:
        raise value_error(
            f"A database may not tell the columns {alike} apart. Pass other feature_names.",
            f"数据库可能分不清 {alike} 这几列。请用 feature_names 另起名称。",
        )


def _quoted(text: str, mark: str) -> str:
    if re.search("[\x00\ud800-\udfff]", text):
        raise _unwritable(text)
    return mark + text.replace(mark, 2 * mark) + mark


def _float(value: float) -> str:
    """The shortest digits, unless a parser that is a hair off could read them as the next float."""
    if 0 < abs(value) < 1e-280:
        raise _unwritable(value)
    gap = abs(value) - math.nextafter(abs(value), -1)
    is_safe = abs(Fraction(repr(value)) - Fraction(value)) <= 0.48 * gap
    return repr(value) if is_safe else f"{value:.16e}"


def _unwritable(value: Any) -> ValueError:
    return value_error(
        f"The tree holds {value!r}, which SQL cannot spell exactly. Convert its column to "
        "ordinary text or rescale it, and fit again.",
        f"树中含有 {value!r}，SQL 无法准确地写出它。请把所在的列转成普通文本或先缩放，再重新训练。",
    )
