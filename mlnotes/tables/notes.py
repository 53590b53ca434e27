"""What the reader says: a note for each guess, and an error where it will not guess."""

from collections.abc import Iterable
from itertools import islice
from typing import Any, NamedTuple

from mlnotes._text.language import say


class Override(NamedTuple):
    """Another way to read the text: `parse_table(text, **{argument: value})`.

    Attributes:
        label: When to choose it, in words that fit on a button.
        argument: The name of an argument of `parse_table`.
        value: What to pass. Add lines, kinds and replacements to any that you already pass.

    Examples:
        >>> Override("It is the header", "header", True).argument
        'header'
    """

    label: str
    argument: str
    value: Any


class Note(str):
    """A guess, in words. It is a string, and also keeps its parts for a program to use.

    Attributes:
        topic: `"header"`, `"name"`, `"sideways"`, `"line"`, `"missing"`, `"number"`,
            `"category"`, `"spelling"`, `"id"`, `"size"` or `"error"`.
        text: The words, without the advice on which argument to pass.
        line: The line of the source that it concerns, counted from 1, or `None`.
        column: The name of the column that it concerns, or `None`.
        overrides: The other ways to read the text.

    Examples:
        >>> from mlnotes.tables import parse_table
        >>> [note] = parse_table("1,yes\\n2,no").notes
        >>> note.topic, note.line, note.overrides[0].argument
        ('header', 1, 'header')
    """

    topic: str
    text: str
    line: int | None
    column: str | None
    overrides: tuple[Override, ...]

    def __new__(
        cls,
        text: str,
        *overrides: Override,
        topic: str = "error",
        line: int | None = None,
        column: str | None = None,
    ) -> "Note":
        note = super().__new__(cls, text + "".join(map(_advice, overrides)))
        note.topic, note.text, note.overrides = topic, text, overrides
        note.line, note.column = line, column
        return note


class TableError(ValueError):
    """The text cannot be read until you correct it, or say how to read it.

    Attributes:
        note: The message, with its line and its overrides.

    Examples:
        >>> from mlnotes.tables import parse_table
        >>> try:
        ...     parse_table("x,y\\n1,a\\n2,b\\n3,c,d")
        ... except TableError as error:
        ...     print(error.note.line)
        4
    """

    def __init__(self, text: str, *overrides: Override, **where: Any) -> None:
        self.note = Note(text, *overrides, **where)
        super().__init__(str(self.note))


def table_error(en: str, zh: str, /, *overrides: Override, **where: Any) -> TableError:
    """The error for text that cannot be read, in the default language."""
    message = say(en, zh)
    return TableError(message, *overrides, **where)


def _advice(override: Override) -> str:
    return say(
        " If {case}, pass {code}.",
        "如果{case}，请传入 {code}。",
        case=override.label[0].lower() + override.label[1:],
        code=f"{override.argument}={override.value!r}",
    )


def quote(text: str) -> str:
    """The user's text inside a sentence."""
    return f"“{text if len(text) <= 40 else text[:39] + '…'}”"


def some(items: Iterable[object], most: int = 5) -> str:
    """The first few items, inside a sentence."""
    shown = [str(item) for item in islice(items, most + 1)]
    return say(", ", "、").join([*shown[:most], "…"] if len(shown) > most else shown)
