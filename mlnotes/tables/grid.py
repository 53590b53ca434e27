"""Rows of cells that are still text. Every format is first turned into these."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from mlnotes._text.language import say
from mlnotes.tables.notes import Override, table_error


class Row(NamedTuple):
    """The cells of one row, and the line of the source on which it starts."""

    line: int
    cells: list[str]

    def filled(self) -> int:
        return len(self.cells) - self.cells.count("")

    def fits(self, width: int) -> bool:
        return len(self.cells) >= width and not any(self.cells[width:])


@dataclass
class Grid:
    """The rows, and whatever their format declares. None is left to be guessed."""

    rows: list[Row]
    header: bool | None = None
    sideways: bool | None = None
    kinds: dict[str, str] = field(default_factory=dict)
    missing: list[str] | None = None
    decimal: str | None = None
    delimiter: str | None = None


@dataclass
class Column:
    """A column's cells, how often each occurs, and the line of each."""

    name: str
    cells: list[str]
    lines: list[int]

    def __post_init__(self) -> None:
        self.counts = Counter(filter(None, self.cells))

    def line_of(self, cell: str) -> int:
        return self.lines[self.cells.index(cell)]

    def replacing(self, changes: dict[str, str]) -> "Column":
        """A missing value is an empty cell."""
        if not changes:
            return self
        return Column(self.name, [changes.get(cell, cell) for cell in self.cells], self.lines)


def usual_width(rows: list[Row]) -> int:
    """The commonest length of a row, less what trailing delimiters add."""
    lengths = Counter(len(row.cells) for row in rows if row.filled() > 1)
    if not lengths or lengths.total() * 3 < len(rows):
        return 1
    [(width, _)] = lengths.most_common(1)
    return max(_last_filled(row.cells[:width]) for row in rows if len(row.cells) >= width)


def _last_filled(cells: list[str]) -> int:
    return next((j for j in range(len(cells), 0, -1) if cells[j - 1]), 0)


def check_widths(rows: list[Row], width: int) -> None:
    """A row of another length cannot be lined up without a guess at which cell is astray."""
    odd = next((row for row in rows if not row.fits(width)), None)
    if odd is None:
        return
    if odd is rows[0]:
        advice = say(
            "If it is the header, give each column one name; "
            "a name with a space in it, or a number with a comma, needs quotes.",
            "如果它是表头，请给每列恰好一个列名；带空格的列名、带逗号的数要加英文双引号。",
        )
    elif len(odd.cells) < width:
        advice = say("Write ? for a missing value.", "缺失值请写成 ?。")
    else:
        advice = say(
            "Put quotes round a cell that contains the delimiter, and write 1.5 for 1,5.",
            "含有分隔符的值要加英文双引号，小数请写成 1.5 而不是 1,5。",
        )
    n, usual = len(odd.cells), next(row.line for row in rows if row.fits(width))
    found = say(f"{n} cell" + "s" * (n > 1), f"{n} 个值")
    raise table_error(
        f"Line {odd.line} has {found} where line {usual} has {width}. {advice}",
        f"第 {odd.line} 行有 {found}，而第 {usual} 行有 {width} 个。{advice}",
        Override(say("It is a title or a remark", "它是标题或备注"), "skip_lines", [odd.line]),
        line=odd.line,
    )
