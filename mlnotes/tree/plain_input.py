"""Check what `plain.py` is given, and hand it over as ordinary lists and dicts."""

from typing import Any

import numpy as np

from mlnotes._base.checks import check_option
from mlnotes._base.fitting import read_classes
from mlnotes._base.table import Schema, read_table
from mlnotes._text.language import say, value_error

MOST_ROWS = 1000  # every threshold is scored from scratch, so time grows as the rows squared


def examples(X: Any, y: Any, algorithm: str) -> list[tuple[dict[str, Any], Any]]:
    """Each row with its label. Numbers become floats, and nothing else is one."""
    check_option("algorithm", algorithm, ("ID3", "C4.5", "CART"))
    matrix, schema = read_table(X)
    classes, codes = read_classes(y, matrix)
    if len(matrix) > MOST_ROWS:
        raise _unhandled(say(f"over {MOST_ROWS} rows", f"超过 {MOST_ROWS} 行的数据"))
    for column in schema.columns:
        kinds = set(map(type, column.categories or ()))
        if len(kinds) > 1 or not kinds <= {str, bool, int}:
            en, zh = "categories in column {name!r} that are not text", "列 {name!r} 中非文本的类别"
            raise _unhandled(say(en, zh, name=column.name))
    return list(zip(_rows(matrix, schema), classes[codes].tolist(), strict=True))


def new_rows(X: Any, tree: Any) -> list[dict[str, Any]]:
    """Rows that can answer every question in the tree."""
    rows, nodes = _rows(*read_table(X)), [tree]
    for node in nodes:
        nodes += node.branches.values()
        for feature, _, value in node.branches:
            cell = rows[0].get(feature)
            if cell is None or isinstance(cell, str) != isinstance(value, str):
                raise value_error(
                    f"X needs a column {feature!r} with values like {value!r}, as in grow.",
                    f"X 需要有一列 {feature!r}，取值形如 {value!r}，与调用 grow 时一致。",
                )
    return rows


def _rows(matrix: np.ndarray, schema: Schema) -> list[dict[str, Any]]:
    columns = {}
    for column, cells in zip(schema.columns, matrix.T, strict=True):
        name, categories = column.name, column.categories
        if np.isnan(cells).any():
            en, zh = "a missing value in column {name!r}", "列 {name!r} 中的缺失值"
            raise _unhandled(say(en, zh, name=name))
        if name in columns:
            raise _unhandled(say(f"two columns named {name!r}", f"同名的两列 {name!r}"))
        columns[name] = [categories[int(cell)] if categories else cell for cell in cells.tolist()]
    return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]


def _unhandled(what: str) -> ValueError:
    return value_error(
        f"X has {what}, which the plain tree does not handle. Use DecisionTreeClassifier.",
        f"plain 不处理 X 里{what}。请改用 DecisionTreeClassifier。",
    )
