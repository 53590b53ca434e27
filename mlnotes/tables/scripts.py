"""Rows or columns copied from a Python script. The text is parsed, and never run."""

import ast
import re
import textwrap
import warnings
from collections.abc import Iterator
from typing import TypeGuard

from mlnotes._text.language import say
from mlnotes.tables.delimited import as_plain_text, tidy
from mlnotes.tables.grid import Grid, Row
from mlnotes.tables.limits import MAX_PYTHON_TEXT, check_length
from mlnotes.tables.notes import Note, TableError, quote, table_error

OPENING = re.compile(
    r"""
    >>>\s | import\s[\w.]+(\sas\s|$) | from\s[\w.]+\simport\s | def\s\w+\(  # a script
    | \w+\s*=\s*([\w.]+\()?[\[({]                                          # rows = [
    | ([\w.]+\()?(\[\s*[\[({'"] | [{(]\s*['"] | [\[{]$)                    # [['a' or {'a'
    | (\[[^\[\]]*,[^\[\]]*\] | \([^()]*,[^()]*\)),?\s*(\#.*)?$              # [1, 2],
    """,
    re.VERBOSE,
)
NAMES = re.compile("columns?|cols|header|names|features?|labels|attributes", re.IGNORECASE)
Named = tuple[str, ast.List | ast.Tuple]


def is_python(lines: list[str]) -> bool:
    first = next((line for line in map(str.strip, lines) if line and line[0] != "#"), "")
    return OPENING.match(first) is not None


def read_python(lines: list[str], notes: list[Note]) -> Grid:
    """A flat list with a name is a column. A list of lists, or of dicts, holds the rows."""
    lists: list[tuple[str, Row]] = []
    tables: list[list[ast.expr]] = []
    loose: list[ast.expr] = []  # rows without a name, perhaps copied without their outer brackets
    for name, node in _literals(_parse(lines)):
        is_flat = not isinstance(node.elts[0], ast.List | ast.Tuple | ast.Dict)
        if not name:
            loose += [node] if is_flat else node.elts
        elif is_flat:
            lists.append((name, _row(node)))
        else:
            tables.append(node.elts)
    tables += [loose] if loose else []
    if len(tables) > 1:
        raise _refusal(tables[1][0].lineno, say("a second table begins", "出现了第二张表"))
    if tables:
        return _rows_and_lists(tables[0], lists, notes)
    if not lists:
        raise _refusal(1, say("it holds no list of values", "其中没有列表"))
    columns = [Row(row.line, [name, *row.cells]) for name, row in lists]
    return Grid(columns, header=True, sideways=True, decimal=".")


def _parse(lines: list[str]) -> ast.Module:
    text = textwrap.dedent(re.sub(r"(?m)^(>>>|\.\.\.) ?", "", "\n".join(lines)))
    check_length(len(text), MAX_PYTHON_TEXT)
    if text.lstrip().startswith("[[") and "," not in text:  # as NumPy prints an array
        text = re.sub(r"""'[^']*'|"[^"]*"|[^\s\[\]]+|\](?=\s+\[)""", r"\g<0>,", text)
    # Loose rows keep an indent, and perhaps a last bracket.
    if text.lstrip().startswith(("[", "(")):
        text = "\n".join(map(str.strip, text.split("\n")))
        text = text.rstrip().removesuffix("]") if text.count("]") > text.count("[") else text
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(text)
    except SyntaxError as error:
        raise _refusal(error.lineno or 1, say("the syntax is wrong", "有语法错误")) from None
    except (RecursionError, MemoryError):
        raise _refusal(1, say("it is nested too deeply", "嵌套太深")) from None


def _literals(node: ast.AST, name: str = "") -> Iterator[Named]:
    """Each outermost list, with the variable, keyword or key that names it."""
    if _is_list(node) and node.elts:
        yield name, node
    elif isinstance(node, ast.Dict):
        for key, value in zip(node.keys, node.values, strict=True):
            yield from _literals(value, _cell(key or value))
    elif isinstance(node, ast.Assign):
        yield from _literals(node.value, ast.unparse(node.targets[0]))
    elif isinstance(node, ast.keyword) and node.arg in ("data", "columns"):  # of a DataFrame
        yield from _literals(node.value, node.arg)
    elif isinstance(node, ast.Module | ast.FunctionDef | ast.Expr | ast.Call):
        for child in ast.iter_child_nodes(node):
            yield from _literals(child, name)


def _rows_and_lists(nodes: list[ast.expr], lists: list[tuple[str, Row]], notes: list[Note]) -> Grid:
    """A list beside the rows may hold the columns' names, or be one more column."""
    header, rows = (
        _records(nodes) if isinstance(nodes[0], ast.Dict) else (None, [*map(_row, nodes)])
    )
    width = len(rows[0].cells)
    names = header or [""] * width
    for name, (line, cells) in lists:
        distinct = len(set(cells)) == len(cells)
        if (
            not any(names[:width])
            and NAMES.search(name)
            and distinct
            and 0 <= width - len(cells) <= 1
        ):
            names[: len(cells)] = cells  # often the label's column has no name
            text = say("holds the columns' names", "被当作列名")
        elif len(cells) == len(rows):
            names.append(name)
            rows = [
                Row(row.line, [*row.cells, cell]) for row, cell in zip(rows, cells, strict=True)
            ]
            text = say("is one more column", "被当作新的一列")
        else:
            text = say(
                "fits neither the rows nor the columns, and was left out", "长度不符，已跳过"
            )
        text = say(f"Line {line}: {quote(name)} {text}.", f"第 {line} 行：{quote(name)}{text}。")
        notes.append(Note(text, topic="line", line=line))
    if not any(names):
        return Grid(rows, decimal=".")
    return Grid([Row(rows[0].line, names), *rows], header=True, sideways=False, decimal=".")


def _records(nodes: list[ast.expr]) -> tuple[list[str], list[Row]]:
    records = []
    for node in nodes:
        if not isinstance(node, ast.Dict):
            raise _refusal(node.lineno, say("this row is not a dict", "这一行不是字典"))
        pairs = zip(node.keys, node.values, strict=True)
        records.append((node.lineno, {_cell(key or value): _cell(value) for key, value in pairs}))
    names = list(dict.fromkeys(name for _, record in records for name in record))
    return names, [Row(line, [record.get(name, "") for name in names]) for line, record in records]


def _is_list(node: ast.AST) -> TypeGuard[ast.List | ast.Tuple]:
    return isinstance(node, ast.List | ast.Tuple)


def _row(node: ast.expr) -> Row:
    if not _is_list(node):
        raise _refusal(node.lineno, say("this row is not a list", "这一行不是列表"))
    return Row(node.lineno, [_cell(each) for each in node.elts])


def _cell(node: ast.expr) -> str:
    match node:
        case ast.Constant(None) | ast.Attribute(attr="nan") | ast.Name("nan" | "null"):
            return ""
        case ast.Constant(value) if value is not ...:
            return tidy(str(value))
        case ast.UnaryOp(ast.USub() | ast.UAdd() as sign, ast.Constant(int() | float() as value)):
            return str(-value if isinstance(sign, ast.USub) else value)
        case ast.Name(word):
            return word
    raise _refusal(node.lineno, say("a cell is not a plain value", "有一格不是单纯的数或文字"))


def _refusal(line: int, cause: str) -> TableError:
    return table_error(
        f"Line {line}: this looks like Python, but {cause}. Copy one whole table of values.",
        f"第 {line} 行：这段文字像是 Python 代码，但{cause}。请只复制一张完整的表。",
        as_plain_text(),
        line=line,
    )
