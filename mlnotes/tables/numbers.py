"""A column's cells as numbers: its decimal mark, its unit, and any cell that does not fit."""

import re
from collections import Counter
from collections.abc import Iterable

from mlnotes._text.language import say
from mlnotes.tables.grid import Column
from mlnotes.tables.notes import Note, Override, quote, table_error
from mlnotes.tables.numerals import Numeral, shortest

Numerals = dict[str, Numeral]  # those of a column's values that can be read as numbers


def decimal_marks(numerals: Numerals) -> set[str]:
    """The marks under which all of a column's numbers can be read."""
    return {mark for mark in ".," if all(n.value(mark) is not None for n in numerals.values())}


def mark_of_table(columns: Iterable[Numerals]) -> str | None:
    """The decimal mark, if some columns allow only one, and agree on it."""
    settled = {marks.pop() for marks in map(decimal_marks, columns) if len(marks) == 1}
    return settled.pop() if len(settled) == 1 else None


def guess_decimal(
    column: Column, numerals: Numerals, usual: str | None, delimiter: str | None, notes: list[Note]
) -> str:
    """1,200 and 1.200 can each be read in two ways. Other columns and the delimiter may tell."""
    marks = decimal_marks(numerals)
    cell = next((cell for cell, each in numerals.items() if each.point != each.comma), None)
    if cell is None or not marks:
        return "."
    name, line, numeral = column.name, column.line_of(cell), numerals[cell]
    readings = {
        mark: Override(say(f"It is {shortest(value)}", f"它是 {shortest(value)}"), "decimal", mark)
        for mark in ".,"
        if (value := numeral.value(mark)) is not None and mark in marks
    }
    has_comma = bool(re.search("[,，]", cell))
    if len(marks) == 1 or usual:
        mark = usual if usual in marks else marks.pop()
    elif delimiter == "," or not (has_comma or delimiter == ";"):
        mark = "."
    else:
        raise table_error(
            f"Line {line}: {quote(cell)} in {quote(name)} can be read in two ways.",
            f"第 {line} 行：{quote(name)}中的{quote(cell)}有两种读法。",
            *readings.values(),
            line=line,
            column=name,
        )
    is_plain = mark == "." and not has_comma and (len(readings) == 1 or usual or delimiter == ",")
    if not is_plain:
        read = shortest(numeral.value(mark) or 0)
        text = say(
            f"Line {line}: {quote(cell)} in {quote(name)} was read as {read}.",
            f"第 {line} 行：{quote(name)}中的{quote(cell)}被读作 {read}。",
        )
        others = [other for key, other in readings.items() if key != mark]
        others = others or [as_categories(name)]
        notes.append(Note(text, *others, topic="number", line=line, column=name))
    return mark


def usual_unit(column: Column, numerals: Numerals) -> str:
    if not any(numeral.unit for numeral in numerals.values()):
        return ""
    units = Counter[str]()
    for cell, numeral in numerals.items():
        units[numeral.unit] += column.counts[cell]
    return max(units, key=units.__getitem__)


def read_numbers(column: Column, numerals: Numerals, decimal: str) -> dict[str, int | float]:
    """The number for each of the column's values."""
    unit, numbers = usual_unit(column, numerals), {}
    for cell in column.counts:
        numeral = numerals.get(cell)
        value = numeral.value(decimal) if numeral and numeral.unit == unit else None
        if value is None:
            name, line = column.name, column.line_of(cell)
            raise table_error(
                f"Line {line}: {quote(cell)} in {quote(name)} is not a finite number "
                "written like the others. Correct it.",
                f"第 {line} 行：{quote(name)}中的{quote(cell)}不是有限的数，"
                "或写法与其他行不同。请改正。",
                as_categories(name),
                as_missing(name, cell),
                line=line,
                column=name,
            )
        numbers[cell] = shortest(value)
    return numbers


def as_missing(name: str, cell: str) -> Override:
    return Override(say("It is missing", "它是缺失值"), "replace", {name: {cell: None}})


def as_categories(name: str) -> Override:
    return Override(say("They are categories", "这一列是类别"), "kinds", {name: "category"})
