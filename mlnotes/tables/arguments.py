"""Checks on the arguments of `parse_table`."""

from collections.abc import Collection, Mapping

from mlnotes._base.checks import check_flag, check_integer, check_option
from mlnotes._text.language import type_error
from mlnotes.tables.kinds import CATEGORY, NUMBER
from mlnotes.tables.limits import Limits
from mlnotes.tables.notes import TableError, table_error


def check_text(text: object, delimiter: object) -> None:
    if not isinstance(text, str):
        raise type_error(
            "text must be a string. For a file, call read_table(path).",
            "text 必须是字符串。读取文件请用 read_table(path)。",
        )
    is_character = isinstance(delimiter, str) and len(delimiter) == 1 and delimiter not in '"\r\n'
    if delimiter is not None and not is_character:
        raise table_error(
            f"delimiter={delimiter!r} must be one character, and not a quote or a line break.",
            f"delimiter={delimiter!r} 必须是单个字符，且不能是引号或换行符。",
        )


def check_flags(**flags: bool | None) -> None:
    """pandas' header=0 means the opposite of False, so only booleans will do."""
    for name, flag in flags.items():
        if flag is not None:
            check_flag(name, flag)


def check_lists(**lists: object) -> None:
    for name, value in lists.items():
        if isinstance(value, str) or not isinstance(value, Collection | None):
            raise table_error(
                f"{name} must be a list. Pass {name}=[{value!r}].",
                f"{name} 必须是列表。请传入 {name}=[{value!r}]。",
            )


def check_lines(**lists: Collection[int]) -> None:
    """pandas counts lines from 0, and here 0 would silently match none."""
    for name, lines in lists.items():
        for line in lines:
            check_integer(name, line, at_least=1)


def check_readings(decimal: object, kinds: object, replace: object) -> None:
    check_option("decimal", decimal, (".", ",", None))
    if not isinstance(kinds, Mapping):
        raise _not_by_column("kinds", {"postcode": CATEGORY})
    for kind in kinds.values():
        check_option("kinds", kind, (NUMBER, CATEGORY))
    if not (isinstance(replace, Mapping) and all(isinstance(c, Mapping) for c in replace.values())):
        raise _not_by_column("replace", {"ripe": {"Yes": "yes"}})


def _not_by_column(name: str, example: object) -> TableError:
    return table_error(
        f"{name} must go by column, as in {example}.", f"{name} 必须按列给出，如 {example}。"
    )


def read_limits(max_rows: int, max_columns: int) -> Limits:
    return Limits(
        check_integer("max_rows", max_rows, at_least=1),
        check_integer("max_columns", max_columns, at_least=1),
    )
