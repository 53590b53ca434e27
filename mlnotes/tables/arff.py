"""Weka's ARFF format, which declares each column's name and type above the rows."""

import csv
import re

from mlnotes.tables.delimited import open_quote
from mlnotes.tables.grid import Grid, Row
from mlnotes.tables.limits import Limits
from mlnotes.tables.notes import table_error

ATTRIBUTE = re.compile(r"""@attribute\s+('[^']*'|"[^"]*"|[^\s{]+)\s*(.*)""", re.IGNORECASE)
COMMENT = re.compile(r"""('(?:\\.|[^'\\])*'|"[^"]*")|\s%.*""")  # outside quotes


def is_arff(lines: list[str]) -> bool:
    first = next((line for line in map(str.strip, lines) if line and line[0] != "%"), "")
    return first.lower().startswith(("@relation", "@attribute"))


def read_arff(lines: list[str], limits: Limits) -> Grid:
    rows: list[Row] = []
    names, kinds, start = [], {}, 0
    for number, line in enumerate(map(str.strip, lines), 1):
        if start and line and line[0] != "%":
            limits.check(n_rows=len(rows) + 1)
            rows.append(Row(number, _cells(line, number)))
        elif attribute := ATTRIBUTE.match(line):
            names.append(attribute[1].strip("'\""))
            is_number = attribute[2].lower().startswith(("numeric", "real", "integer"))
            kinds[names[-1]] = "number" if is_number else "category"
        elif line.lower().startswith("@data"):
            start = number
    if not start or not names:
        raise table_error(
            "An ARFF file needs its @attribute lines, then a line @data, then the rows.",
            "ARFF 文件应当先有 @attribute 各行，再有一行 @data，然后才是数据。",
        )
    rows.insert(0, Row(start, names))
    return Grid(rows, header=True, sideways=False, kinds=kinds, missing=["?"], decimal=".")


def _cells(line: str, number: int) -> list[str]:
    if line[0] == "{":
        raise table_error(
            f"Line {number} is in sparse ARFF. Save the file with every cell written out.",
            f"第 {number} 行是稀疏格式的 ARFF。请另存为写出每一格的普通格式。",
            line=number,
        )
    line = COMMENT.sub(lambda found: found[1] or "", line)
    quote = next((mark for mark in line if mark in "'\""), "'")
    delimiter = "," if "," in line else "\t"
    try:
        [cells] = csv.reader(
            [line], delimiter=delimiter, quotechar=quote, escapechar="\\", skipinitialspace=True
        )
    except csv.Error:  # a cell of over 128 KB
        raise open_quote(number) from None
    return [cell.strip() for cell in cells]
