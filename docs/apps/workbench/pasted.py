"""The package's table reader behind the form: choices become arguments, and overrides buttons."""

from collections.abc import Collection, Iterable
from typing import Any

from docs.apps.workbench import belonging, controls, overrides
from docs.apps.workbench.notes import Problem, Reading
from mlnotes import tables
from mlnotes._text.language import say
from mlnotes.tables import Table
from mlnotes.tables.notes import quote

MAX_ROWS, MAX_COLUMNS, MAX_CLASSES = 10_000, 200, 100
NUMBER, CATEGORY, IGNORE = "number", "category", "ignore"


def read(text: str, reading: Reading, *, two_lines_are_columns: bool = False) -> Table:
    """The table as the reader's choices have it. Also adds the boxes that change its layout."""
    if not text.strip():
        raise Problem(say("Paste a table first.", "请先粘贴一张表。"))
    belonging.follow_table(reading.choices, text)
    lines = list(filter(str.strip, text.splitlines()))
    if two_lines_are_columns and len(lines) == 2 and _may_be_lists(lines, reading):
        reading.guesses["sideways"] = "yes"
    table = parse(text, reading)
    belonging.follow_columns(reading.choices, text, table)
    if (told := overrides.arguments(text, reading, table.columns))["replace"]:
        table = parse(text, reading, None, table.columns)
    overrides.say_in_force(told, reading)
    label = say("The first row holds the columns' names", "第一行是列名")
    reading.controls.append(controls.checkbox("header", label, table.header))
    if table.sideways or len(table.lines) < len(table.columns):
        label = say("The table is sideways: each line is a column", "表是横排的：每一行是一个变量")
        reading.controls.append(controls.checkbox("sideways", label, table.sideways))
    return table


def with_kinds(text: str, table: Table, kinds: dict[str, str], reading: Reading) -> Table:
    """The table again, if any of these columns was read as another kind or is open to doubt."""
    doubted = {note.column for note in table.notes}
    if all(table.kinds[name] == kind and name not in doubted for name, kind in kinds.items()):
        return table
    return parse(text, reading, kinds, table.columns)


def without_missing(table: Table, name: str) -> Table:
    try:
        return table.without_missing(name)
    except tables.TableError as error:
        raise Problem(error.note.text) from None


def pass_on_notes(
    text: str,
    table: Table,
    used: Collection[str],
    numeric: Collection[str],
    reading: Reading,
    *,
    may_change_kinds: bool = True,
) -> None:
    """Show the notes on the columns in use. An error stops the run if its numbers are needed."""
    for note in table.notes:
        offers = [
            overrides.offer(each, text, reading)
            for each in note.overrides
            if each.argument != "ids" and (may_change_kinds or each.argument != "kinds")
        ]
        if note.topic == "error" and note.column in numeric:
            raise Problem(note.text, note.line, *offers)
        if note.topic not in ("error", "id") and (note.column is None or note.column in used):
            reading.note(note.text, note.line, *offers)


def holds_numbers(table: Table, name: str) -> bool:
    """Whether a column is numbers, or would be but for a cell that cannot be read."""
    failed = any(note.topic == "error" and note.column == name for note in table.notes)
    return failed or table.kinds[name] == NUMBER


def looks_like_classes(table: Table, name: str) -> bool:
    """Whether a column of numbers is a few whole ones, over and over."""
    known = [value for value in table.columns[name] if value is not None]
    whole = table.kinds[name] == NUMBER and all(isinstance(value, int) for value in known)
    return whole and len(set(known)) <= min(max(len(known) // 2, 2), 10)


def classes(table: Table, name: str) -> list[Any]:
    """A working lists every class at every step, so there cannot be many."""
    if (n := len(set(table.columns[name]))) > MAX_CLASSES:
        raise Problem(
            say(
                "{name} has {n} different values, and the most classes allowed is {most}. "
                "Choose another column, or have it read as numbers.",
                "{name}有 {n} 种取值，而类别最多只能有 {most} 个。请换一列，或改成按数值读取。",
                name=quote(name),
                n=n,
                most=MAX_CLASSES,
            )
        )
    return table.columns[name]


def too_large() -> str:
    return say(
        f"The workbench takes up to {MAX_ROWS:,} rows and {MAX_COLUMNS} columns, and this table "
        "is larger.",
        f"演算台最多处理 {MAX_ROWS:,} 行、{MAX_COLUMNS} 列，这张表超出了上限。",
    )


def _may_be_lists(lines: list[str], reading: Reading) -> bool:
    """Two lines of more than two cells are the true values, then the predicted ones."""
    try:
        turned = tables.parse_table("\n".join(lines), sideways=True, header=False, strict=False)
    except tables.TableError:
        return False
    return len(turned.lines) > 2 and "sideways" not in reading.choices


def parse(
    text: str, reading: Reading, kinds: dict[str, str] | None = None, names: Iterable[str] = ()
) -> Table:
    """The table as the choices about its layout, and about the columns named, have it."""
    told = overrides.arguments(text, reading, names)
    told |= {"max_rows": MAX_ROWS, "max_columns": MAX_COLUMNS}
    try:
        return tables.parse_table(text, kinds=kinds, strict=False, **told)
    except tables.TableError as error:
        note = error.note
        if note.topic == "size":
            raise Problem(too_large(), too_large=True) from None
        overrides.say_in_force(told, reading)
        offers = (overrides.offer(each, text, reading) for each in note.overrides)
        raise Problem(note.text, note.line, *offers) from None
