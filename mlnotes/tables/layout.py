"""From text to named columns whose cells are still text."""

import re
import unicodedata
from collections.abc import Collection

from mlnotes.tables import arff, extras, scripts
from mlnotes.tables.delimited import read_delimited
from mlnotes.tables.grid import Column, Grid, Row, check_widths, usual_width
from mlnotes.tables.header import (
    distinct_names,
    guess_header,
    guess_sideways,
    numbered,
    with_index_named,
)
from mlnotes.tables.limits import Limits, check_length
from mlnotes.tables.notes import Note, table_error

# Full-width digits and letters, and the ligatures and radicals that are copied out of a PDF.
LOOK_ALIKES = re.compile("[０-９Ａ-Ｚａ-ｚ\ufb00-\ufb06\u2f00-\u2fd5]")
# A terminal's colour codes, byte-order marks and control characters.
INVISIBLE = re.compile("\x1b\\[[0-9;]*m|[\ufeff\u200b\u200e\u200f\u2060\x00-\x08\x0e-\x1f]")


def lines_of(text: str, skip: Collection[int]) -> list[str]:
    """A skipped line is emptied, so that the others keep their numbers."""
    check_length(len(text))
    text = unicodedata.normalize("NFC", INVISIBLE.sub("", text))
    text = LOOK_ALIKES.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
    lines = re.split("\r*\n|[\r\u2028\u2029]", text)
    return ["" if number in skip else line for number, line in enumerate(lines, 1)]


def read_grid(
    lines: list[str],
    delimiter: str | None,
    keep: Collection[int],
    limits: Limits,
    notes: list[Note],
) -> Grid:
    """Rows of one length, the header among them."""
    if delimiter is None and arff.is_arff(lines):
        grid = arff.read_arff(lines, limits)
    elif delimiter is None and scripts.is_python(lines):
        grid = scripts.read_python(lines, notes)
    else:
        grid = read_delimited(lines, delimiter, limits, notes)
    rows = grid.rows
    if not rows:
        raise table_error(
            "There is no table: the text has no rows.", "没有读到表格：一行数据也没有。"
        )
    width = len(rows[0].cells) if grid.header else usual_width(rows)
    if width < 2 and delimiter is None:
        raise table_error(
            "There is only one column. Part the cells with tabs, commas or spaces.",
            "只读到一列。请用制表符、逗号或空格把各列分开。",
        )
    if grid.delimiter and not grid.header and width > 1:
        rows = extras.without_captions(with_index_named(rows, width), width, keep, notes)
        rows = with_index_named(rows, width)
    check_widths(rows, width)
    used = [j for j in range(width) if any(row.cells[j] for row in rows)]
    grid.rows = [
        row if len(row.cells) == len(used) else Row(row.line, [row.cells[j] for j in used])
        for row in rows
    ]
    return grid


def read_columns(
    grid: Grid, keep: Collection[int], limits: Limits, notes: list[Note]
) -> list[Column]:
    """Also settles `grid.sideways` and `grid.header`."""
    rows = grid.rows
    if grid.sideways is None:
        grid.sideways = guess_sideways(rows, notes)
    limits.check(n_columns=len(rows) if grid.sideways else len(rows[0].cells))
    if grid.sideways:
        rows = [Row(rows[0].line, list(cells)) for cells in _turned(rows)]
    if grid.header is None:
        grid.header = guess_header(rows, notes)
    names = [numbered(j + 1) for j in range(len(rows[0].cells))]
    if grid.header:
        header, rows = rows[0], rows[1:]
        names = distinct_names(header.cells, notes)
        if grid.delimiter and not grid.sideways:
            rows = extras.without_extra_rows(header, rows, keep, notes)
    limits.check(n_rows=len(rows))
    if not rows:
        raise table_error("There are no rows under the header.", "只有列名，下面没有数据。")
    lines = [[row.line for row in rows]] * len(names)
    if grid.sideways:
        lines = [[row.line] * len(rows) for row in grid.rows]
    return [Column(*parts) for parts in zip(names, _turned(rows), lines, strict=True)]


def _turned(rows: list[Row]) -> list[list[str]]:
    return [[row.cells[j] for row in rows] for j in range(len(rows[0].cells))]
