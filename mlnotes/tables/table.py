"""A table that has been read, and the way from it to `X` and `y`."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from mlnotes._base.checks import warn_at_caller
from mlnotes._text.language import say
from mlnotes.tables.notes import Note, quote, some, table_error


@dataclass(frozen=True, repr=False)
class Table:
    """Named columns, and a note for each guess that was made in reading them.

    Attributes:
        columns: Each column's values, by name: numbers or strings, and `None` where missing.
        notes: Each guess, in words, with the argument that overrides it.
        lines: The line of the source on which each row starts, counted from 1. In a sideways
            table all rows start on the same line.
        kinds: `"number"` or `"category"`, for each column.
        ids: The names of the columns that look like IDs.
        header: Whether the source named the columns.
        sideways: Whether each line of the source was a column.

    Examples:
        >>> from mlnotes.tables import parse_table
        >>> table = parse_table("wind,surf\\n12,yes\\n\\n3.5,no")
        >>> table.columns
        {'wind': [12, 3.5], 'surf': ['yes', 'no']}
        >>> table.lines
        [2, 4]
    """

    columns: dict[str, list[Any]]
    notes: list[Note] = field(default_factory=list)
    lines: list[int] = field(default_factory=list)
    kinds: dict[str, str] = field(default_factory=dict)
    ids: list[str] = field(default_factory=list)
    header: bool = True
    sideways: bool = False

    def split(
        self, label: str, ignore: Iterable[str] = ()
    ) -> tuple[dict[str, list[Any]], list[Any]]:
        """Return the features `X` and the labels `y`, ready for `fit`.

        A row without a label is left out, with a warning.

        Args:
            label: The name of the column to predict.
            ignore: The names of columns to leave out, such as `table.ids`.

        Examples:
            >>> from mlnotes.tables import parse_table
            >>> table = parse_table("id,wind,surf\\n1,12,yes\\n2,3,no\\n3,9,yes")
            >>> table.split("surf", ignore=table.ids)
            ({'wind': [12, 3, 9]}, ['yes', 'no', 'yes'])
        """
        ignore = [ignore] if isinstance(ignore, str) else list(ignore)
        check_names("label", [label], self.columns)
        check_names("ignore", ignore, self.columns)
        labelled = self.without_missing(label)
        for message in labelled.notes[len(self.notes) :]:
            warn_at_caller(message)
        X = {name: list(values) for name, values in labelled.columns.items() if name not in ignore}
        X.pop(label, None)
        if not X:
            raise table_error(
                "No feature is left beside the label. Put fewer columns in ignore.",
                "除了标签，一个特征也不剩了。请在 ignore 中少列几列。",
            )
        return X, list(labelled.columns[label])

    def without_missing(self, name: str) -> "Table":
        """Return the table less the rows where this column's value is missing, with a note.

        Examples:
            >>> from mlnotes.tables import parse_table
            >>> parse_table("wind,surf\\n12,yes\\n7,\\n3,no").without_missing("surf").lines
            [2, 4]
        """
        check_names("name", [name], self.columns)
        kept = [i for i, value in enumerate(self.columns[name]) if value is not None]
        if not kept:
            raise table_error(
                f"{quote(name)} is missing in every row. Choose another column.",
                f"{quote(name)}在每一行都缺失，请换一列。",
                column=name,
            )
        if len(kept) == len(self.lines):
            return self
        lost = [line for line, v in zip(self.lines, self.columns[name], strict=True) if v is None]
        text = say(
            "Rows without a value of {name} were left out: {n} in all, on line {lines}.",
            "第 {lines} 行的{name}缺失，共 {n} 个样本不参与计算。",
            name=quote(name),
            n=len(lost),
            lines=some(dict.fromkeys(lost)),
        )
        return replace(
            self,
            columns={key: [values[i] for i in kept] for key, values in self.columns.items()},
            lines=[self.lines[i] for i in kept],
            notes=[*self.notes, Note(text, topic="line", line=lost[0], column=name)],
        )

    def describe(self, name: str) -> str:
        """Say in a few words what a column holds. Printing the table says it of every column.

        Examples:
            >>> from mlnotes.tables import parse_table
            >>> parse_table("wind,surf\\n12,yes\\n,no\\n3,no").describe("wind")
            '3 to 12; missing: 1'
        """
        check_names("name", [name], self.columns)
        known = [value for value in self.columns[name] if value is not None]
        values, parts = dict.fromkeys(known), []
        if known and self.kinds[name] == "number":
            parts.append(say(f"{min(known)} to {max(known)}", f"{min(known)} 至 {max(known)}"))
        elif known:
            shown = some((value if len(value) <= 20 else value[:19] + "…" for value in values), 4)
            count = say(f" ({len(values)} values)", f"（共 {len(values)} 种）")
            parts.append(shown + count * (len(values) > 4))
        if n_missing := len(self.lines) - len(known):
            parts.append(say(f"missing: {n_missing}", f"缺失 {n_missing} 个"))
        return say("; ", "；").join(parts)

    def __repr__(self) -> str:
        n, d = len(self.lines), len(self.columns)
        size = say(f"Rows: {n}. Columns: {d}.", f"共 {n} 行、{d} 列。")
        columns = [name + say(": ", "：") + self.describe(name) for name in self.columns]
        return "\n".join([size, *(f"  {line}" for line in columns), *self.notes])


def check_names(argument: str, names: Iterable[str], columns: Iterable[str]) -> None:
    known = list(columns)
    for name in names:
        if name not in known:
            listed = some(map(repr, known), 30)
            raise table_error(
                f"{argument} names {name!r}, which is not a column. The columns are {listed}.",
                f"{argument} 中的 {name!r} 不是列名。现有的列是 {listed}。",
            )
