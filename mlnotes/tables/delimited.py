"""Delimited text, aligned text and Markdown: find the delimiter, and let `csv` cut the cells."""

import csv
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice

from mlnotes._text.language import say
from mlnotes.tables.grid import Grid, Row, usual_width
from mlnotes.tables.header import with_index_named
from mlnotes.tables.limits import Limits
from mlnotes.tables.notes import Note, Override, TableError, table_error

SAMPLE_LINES = 60
# One character or a pattern, in the order that settles a tie. Chinese typing mixes both widths.
BARS, SPACE = "[|｜│]", r"\s+"
MARKS = ("\t", BARS, ";", ",", "，", "；", "、", "[;；]", "[,，]", "[\t,，;；、]")
SPACES = (r"\s{2,}|[\t\u3000]", SPACE)
CUT, END = "\x1f", "\x04"
RULE = re.compile(r"[-=+:|─━┼├┤┌┐└┘┬┴ ]+")
NAMED_LINE = re.compile(r"\s*([^\W\d][^,，;\t:：=|]{0,40})[:：=](.*)")  # true: 1, 0, 1


def read_delimited(
    lines: list[str], delimiter: str | None, limits: Limits, notes: list[Note]
) -> Grid:
    written = list(filter(str.strip, lines))
    limits.check(n_rows=len(written) - SAMPLE_LINES)
    if delimiter is None and len(written) > 1 and all(map(NAMED_LINE.fullmatch, written)):
        return _read_named_lines(lines, limits, notes)
    if delimiter is None:
        delimiter = _find_delimiter([line[:5000] for line in written[:SAMPLE_LINES]])
    pattern = {" ": SPACE, "|": BARS}.get(delimiter, delimiter)
    return Grid(list(_rows(lines, pattern, notes)), delimiter=delimiter)


def _read_named_lines(lines: list[str], limits: Limits, notes: list[Note]) -> Grid:
    parts = [found.groups() if (found := NAMED_LINE.match(line)) else ("", "") for line in lines]
    lists = [values.strip(" []") for _, values in parts]
    grid = read_delimited(lists, _find_delimiter(list(filter(None, lists))), limits, notes)
    rows = [Row(line, [parts[line - 1][0].strip(), *cells]) for line, cells in grid.rows]
    text = say(
        "Each line starts with a name, so it was read as a column.",
        "每一行都以名称开头，所以被读成了一列。",
    )
    notes.append(Note(text, as_plain_text(), topic="sideways"))
    return Grid(rows, header=True, sideways=True, delimiter=grid.delimiter)


def as_plain_text() -> Override:
    return Override(say("It is plain text with commas", "它是逗号分隔的文本"), "delimiter", ",")


def _find_delimiter(sample: list[str]) -> str:
    """The one under which the most rows have the same length."""
    # Spaces part cells only where no mark does. A comma between digits may belong to a number.
    bare = [re.sub(r'"[^"]*"|(?<=\d),(?=\d)', "0", line) for line in sample]
    marked = sum(bool(re.search("[|｜│,，;；、]", line)) for line in bare) * 2 > len(bare)
    return max(MARKS if marked else MARKS + SPACES, key=lambda mark: _regularity(sample, mark))


def _regularity(sample: list[str], delimiter: str) -> float:
    rows = [row for row in _records(sample, delimiter) if _holds_something(row)]
    width = usual_width(rows)
    if width < 2:
        return 0
    rows = with_index_named(rows, width)
    # A cell that ends in a mark was cut at the space or tab after the real delimiter.
    whole = [row for row in rows if not row.cells[0].endswith(tuple(",，;；、"))]
    return sum(row.fits(width) for row in whole) / len(rows)


def _rows(lines: list[str], delimiter: str, notes: list[Note]) -> Iterator[Row]:
    """The rows that hold something. A last line is added, to see whether a quote swallows it."""
    records = _records([*lines, END], delimiter)
    row, joined = next(records), []
    for following in records:
        if following.line > row.line + 1:
            joined.append((row.line, following.line - 1))
        if _holds_something(row):
            yield row
        row = following
    if row.cells != [END]:
        raise open_quote(row.line)
    for first, last in islice(joined, 5):
        text = say(
            f"Lines {first} to {last} were read as one row, because quotes span them.",
            f"第 {first} 至 {last} 行被一对引号连在一起，读成了一行。",
        )
        notes.append(Note(text, topic="line", line=first))


def _records(lines: Iterable[str], delimiter: str) -> Iterator[Row]:
    """csv takes one character for a delimiter, so a pattern is first replaced by one."""
    if delimiter == BARS:
        lines, delimiter = _cut_at_bars(lines), CUT
    elif len(delimiter) > 1:
        outside_quotes = re.compile(f'("[^"]*")|{delimiter}')
        lines = (outside_quotes.sub(lambda found: found[1] or CUT, each.strip()) for each in lines)
        delimiter = CUT
    reader = csv.reader((f"{each}\n" for each in lines), delimiter=delimiter, skipinitialspace=True)
    line, tidied = 1, lru_cache(10_000)(tidy)  # equal cells then share one string
    try:
        for cells in reader:
            yield Row(line, list(map(tidied, cells)))
            line = reader.line_num + 1
    except csv.Error:  # a cell of over 128 KB
        raise open_quote(line) from None


def _cut_at_bars(lines: Iterable[str]) -> Iterator[str]:
    r"""Markdown rules its second line, may have outer bars and **bold**, and writes a bar as \|."""
    n_written = 0
    for line in map(str.strip, lines):
        n_written += bool(line)
        is_rule = n_written == 2 and re.fullmatch("[-|: ]+", line)
        inner = "" if is_rule else re.sub(rf"^{BARS}|(?<!\\){BARS}$", "", line)
        inner = re.sub(r"\*\*([^*|]+)\*\*", r"\1", inner)
        yield re.sub(rf"(?<!\\){BARS}", CUT, inner).replace(r"\|", "|")


def tidy(cell: str) -> str:
    """Without stray spaces, or the quotes that csv does not know."""
    cell = " ".join(cell.split())
    is_wrapped = len(cell) > 1 and cell[0] + cell[-1] in ("“”", "‘’", "''")
    return cell[1:-1].strip() if is_wrapped else cell


def _holds_something(row: Row) -> bool:
    """Neither empty nor a ruled line. Cells such as ++ and - are data."""
    if not all(map(RULE.fullmatch, filter(None, row.cells))):
        return True
    return any(row.cells) and not re.search("---|==|:-|-:|[─━]", " ".join(row.cells))


def open_quote(line: int) -> TableError:
    return table_error(
        f'Line {line} opens a quote (") that is never closed, or has a cell of over 128 KB. '
        "Close the quote or delete it.",
        f'第 {line} 行的引号（"）没有配对，或有一格超过了 128 KB。请补全或删掉引号。',
        line=line,
    )
