"""The Python that the reader is shown. The workbench's result comes from running it."""

import warnings
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import mlnotes
from mlnotes._base.formulas import UndefinedMetricWarning
from mlnotes._text.width import fill_lines
from mlnotes.explain import Working

LINE = 84


class Run(NamedTuple):
    """The workings that a script printed, its variables, and its warnings about its results."""

    workings: list[Working]
    variables: dict[str, Any]
    warnings: list[str]


class Summary(NamedTuple):
    """The answer that stands above the working."""

    html: str
    markdown: str


@dataclass
class Script:
    """`data` is spelled out as assignments, `steps` do the work, and `summarise` sums it up.

    `ending` is only shown: it saves a file. `caption` says in words where the data came from.
    """

    imports: list[str]
    data: dict[str, Any]
    summarise: Callable[[Run], Summary]
    steps: list[str] = field(default_factory=list)
    ending: str = ""
    caption: str = ""

    def source(self) -> str:
        imports, language = "\n".join(self.imports), mlnotes.get_language()
        if language != "en":
            imports = f'import mlnotes\n{imports}\n\nmlnotes.set_language("{language}")'
        data = "\n".join(f"{name} = {literal(value)}" for name, value in self.data.items())
        if self.caption:
            data = f"# {' '.join(self.caption.split())}\n{data}"
        steps = "\n".join(filter(None, [*self.steps, self.ending]))
        return "\n\n".join(filter(None, [imports, data, steps])) + "\n"

    def run(self) -> Run:
        """The data is passed in: compiling it would be slow."""
        printed: list[object] = []
        variables = {"print": printed.append} | self.data
        with warnings.catch_warnings(record=True, action="ignore") as caught:
            warnings.simplefilter("always", UndefinedMetricWarning)  # The notes cover the rest.
            exec("\n".join([*self.imports, *self.steps]), variables)
        workings = [each.without_advice() for each in printed if isinstance(each, Working)]
        return Run(workings, variables, list(dict.fromkeys(str(each.message) for each in caught)))


def literal(value: Any, indent: str = "") -> str:
    """Python for a cell, a column or a dict of columns."""
    inner = indent + "    "
    if isinstance(value, dict):
        items = (f"{inner}{literal(key)}: {literal(item, inner)},\n" for key, item in value.items())
        return "{\n" + "".join(items) + "}"
    if isinstance(value, list):
        spelled = {cell: f"{literal(cell)}, " for cell in set(value)}
        lines = fill_lines([spelled[cell] for cell in value], LINE - len(inner) + 1, len)
        if len(lines) == 1 and len(lines[0]) < LINE - 22:
            return f"[{lines[0].removesuffix(', ')}]"
        return "[\n" + "".join(f"{inner}{line.rstrip()}\n" for line in lines) + f"{indent}]"
    text = repr(value)
    return f'"{text[1:-1]}"' if isinstance(value, str) and '"' not in value else text


def as_classes(*columns: list[Any]) -> list[list[Any]]:
    """Classes that are all whole numbers become integers, so that 2 sorts before 10."""
    values = {str(value) for column in columns for value in column}
    digits = [value.removeprefix("-") for value in values]
    whole = all(each.isascii() and each.isdigit() and len(each) < 10 for each in digits)
    if whole and all(str(int(value)) == value for value in values):
        return [[int(value) for value in column] for column in columns]
    return [[str(value) for value in column] for column in columns]
