"""The steps from a file, or from text, to a `Table`."""

import os
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

from mlnotes.tables import arguments, doubts, layout
from mlnotes.tables.kinds import CATEGORY
from mlnotes.tables.limits import MAX_COLUMNS, MAX_ROWS, check_length
from mlnotes.tables.notes import Note, table_error
from mlnotes.tables.table import Table, check_names
from mlnotes.tables.values import read_values, without_marks


def read_table(path: str | os.PathLike[str], *, encoding: str = "utf-8", **options: Any) -> Table:
    """Read a table from a text file.

    Args:
        path: The file, such as a `.csv`, `.txt`, `.data` or `.arff`.
        encoding: How the text was saved. Excel on Chinese Windows saves CSV as `"gb18030"`.
        **options: Any argument of `parse_table`.

    Examples:
        >>> from importlib.resources import files
        >>> table = read_table(files("mlnotes.datasets") / "penguins.csv")
        >>> table.describe("species")
        'Adelie, Gentoo, Chinstrap'
    """
    check_length(Path(path).stat().st_size)
    try:
        text = Path(path).read_text(encoding=encoding)
    except (UnicodeError, LookupError):
        raise table_error(
            f"The file is not text in {encoding}. Pass the encoding it was saved in: "
            'encoding="gb18030" from Chinese Windows, "cp1252" from Western Windows, '
            'or "utf-16" for Excel\'s Unicode text. Save an .xlsx workbook as CSV UTF-8 first.',
            f"这个文件不是 {encoding} 编码的文本。请传入保存时用的编码："
            '中文 Windows 是 encoding="gb18030"，西文 Windows 是 "cp1252"，'
            'Excel 的“Unicode 文本”是 "utf-16"。.xlsx 工作簿请先另存为“CSV UTF-8”。',
        ) from None
    return parse_table(text, **options)


def parse_table(
    text: str,
    *,
    delimiter: str | None = None,
    header: bool | None = None,
    sideways: bool | None = None,
    skip_lines: Collection[int] = (),
    keep_lines: Collection[int] = (),
    missing: Collection[str] | None = None,
    replace: Mapping[str, Mapping[str, object]] | None = None,
    decimal: str | None = None,
    kinds: Mapping[str, str] | None = None,
    ids: Collection[str] | None = None,
    strict: bool = True,
    max_rows: int = MAX_ROWS,
    max_columns: int = MAX_COLUMNS,
) -> Table:
    """Read a table from delimited or aligned text, Markdown, ARFF, or lists in Python's syntax.

    Whatever you leave as `None` is guessed, and the table's `notes` say how.

    Args:
        text: The table. Python is parsed, never run.
        delimiter: The character between cells. `" "` stands for any run of spaces.
        header: Whether the first row names the columns.
        sideways: Whether each line is a column.
        skip_lines: The numbers of lines to leave out, counted from 1.
        keep_lines: The numbers of lines to keep, though they look like titles or totals.
        missing: The marks of a missing value, such as `["?", "-999"]`. An empty cell always is one.
        replace: Cells to rewrite first, by column, as in `{"ripe": {"Yes": "yes"}}`.
            `None` makes a cell missing.
        decimal: The decimal mark, `"."` or `","`.
        kinds: `"number"` or `"category"`, for the columns that you name.
        ids: The names of the columns that are IDs.
        strict: If `False`, a column of numbers that cannot be read is kept as categories, and
            its error becomes a note.
        max_rows: A longer table is refused.
        max_columns: A wider table is refused.

    Examples:
        >>> table = parse_table('''
        ... wind  surf
        ... 12    yes
        ... ?     no
        ... 3.5   no
        ... ''')
        >>> table.columns
        {'wind': [12, None, 3.5], 'surf': ['yes', 'no', 'no']}
        >>> print(table.notes[0].text)
        Cells that say “?” were read as missing values: 1 in all, from line 4.
    """
    arguments.check_text(text, delimiter)
    arguments.check_flags(header=header, sideways=sideways, strict=strict)
    arguments.check_lists(skip_lines=skip_lines, keep_lines=keep_lines, missing=missing, ids=ids)
    arguments.check_lines(skip_lines=skip_lines, keep_lines=keep_lines)
    arguments.check_readings(decimal, kinds or {}, replace or {})
    notes: list[Note] = []
    limits, keep = arguments.read_limits(max_rows, max_columns), set(keep_lines)
    grid = layout.read_grid(layout.lines_of(text, set(skip_lines)), delimiter, keep, limits, notes)

    # What the caller says outranks what the format declares. The rest is guessed.
    grid.header = grid.header if header is None else header
    grid.sideways = grid.sideways if sideways is None else sideways
    grid.missing = grid.missing if missing is None else list(map(str, missing))
    grid.decimal = decimal or grid.decimal
    grid.kinds.update(kinds or {})

    columns = layout.read_columns(grid, keep, limits, notes)
    for argument, named in (("replace", replace), ("kinds", kinds), ("ids", ids)):
        check_names(argument, named or (), [column.name for column in columns])
    columns = [each.replacing(_as_text((replace or {}).get(each.name, {}))) for each in columns]
    columns = without_marks(columns, grid, notes)
    values = read_values(columns, grid, strict, notes)

    kind_of = {name: grid.kinds[name] for name in values}
    if ids is None:
        ids = doubts.guess_ids(columns, grid, notes)
    for column in columns:
        if kind_of[column.name] == CATEGORY:
            notes += doubts.spelling_notes(column)
    return Table(
        values, notes, columns[0].lines, kind_of, list(ids), bool(grid.header), bool(grid.sideways)
    )


def _as_text(changes: Mapping[str, object]) -> dict[str, str]:
    return {str(old): "" if new is None else str(new) for old, new in changes.items()}
