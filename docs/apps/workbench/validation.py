"""The rows that pruning is judged on, read in the same way as the training table."""

from typing import Any

from docs.apps.workbench import overrides, pasted
from docs.apps.workbench.notes import Note, Problem, Reading
from mlnotes._text.language import say
from mlnotes.tables import Table
from mlnotes.tables.notes import quote, some

PREFIX = "validation/"  # sets the choices about these rows apart from those about the table
SHARED = ("missing", "decimal")


def read(text: str, training: Table, used: list[str], reading: Reading) -> dict[str, list[Any]]:
    """The columns in `used`, of which the label is the last."""
    if not text.strip():
        raise Problem(
            say(
                "Pruning needs validation rows. Paste some that are not in the training table.",
                "剪枝需要验证集。请粘贴一些不在训练表里的样本。",
            )
        )
    choices = reading.choices.items()
    own = Reading({key.removeprefix(PREFIX): v for key, v in choices if key.startswith(PREFIX)})
    own.guesses = {key: value for key, value in choices if key in SHARED}
    own.guesses["sideways"] = "yes" if training.sideways else "no"
    try:
        return _columns(text, training, used, own, reading)
    except Problem as problem:
        problem.note = _marked(problem.note)
        raise
    finally:
        reading.notes += map(_marked, own.notes)


def check_classes(y: list[Any], y_valid: list[Any]) -> None:
    if set(y).isdisjoint(y_valid):
        text = say(
            "No validation row has one of the table's classes: {classes}. Spell them alike.",
            "验证集里没有训练表的任何一个类别（{classes}），请统一写法。",
            classes=some(dict.fromkeys(y)),
        )
        raise Problem(text)


def _columns(
    text: str, training: Table, used: list[str], own: Reading, reading: Reading
) -> dict[str, list[Any]]:
    table, theirs = _match_columns(text, training, used, own)
    overrides.say_in_force(overrides.arguments(text, Reading(own.choices), table.columns), own)
    for name in used:
        if changes := reading.choices.get(f"replace:{name}"):
            own.guesses[f"replace:{theirs[name]}"] = changes
    kinds = {theirs[name]: training.kinds[name] for name in used}
    table = pasted.without_missing(pasted.parse(text, own, kinds, kinds), theirs[used[-1]])
    numeric = [name for name, kind in kinds.items() if kind == pasted.NUMBER]
    pasted.pass_on_notes(text, table, kinds, numeric, own, may_change_kinds=False)
    columns = {name: table.columns[theirs[name]] for name in used}
    for name in used:
        if training.kinds[name] == pasted.CATEGORY:
            _say_strangers(name, columns[name], training.columns[name], table.lines, own)
    return columns


def _match_columns(
    text: str, training: Table, used: list[str], own: Reading
) -> tuple[Table, dict[str, str]]:
    """The rows, and their name for each training column: by a header, or else by its place."""
    own.guesses["header"] = "no"
    table = pasted.parse(text, own)
    first = {str(values[0]) for values in table.columns.values()}
    values = {str(value) for name in used for value in set(training.columns[name])}
    if set(used) <= first or (first & set(used)) - values:
        own.guesses["header"] = "yes"
        table = pasted.parse(text, own)
        if lacking := [quote(name) for name in used if name not in table.columns]:
            raise Problem(say("The header lacks {x}.", "列名里缺少{x}。", x=some(lacking)))
        return table, {name: name for name in used}
    everything = list(training.columns)
    for names in (everything, [name for name in everything if name in used]):
        if len(names) == len(table.columns):
            return table, dict(zip(names, table.columns, strict=True))
    raise Problem(
        say(
            "There are {found} columns, but the training table has {n}. Give them its header.",
            "有 {found} 列，而训练表有 {n} 列。请加上与训练表相同的列名。",
            found=len(table.columns),
            n=len(everything),
        )
    )


def _say_strangers(name: str, values: list, known: list, lines: list[int], own: Reading) -> None:
    seen = {*known, None}
    if strangers := [i for i, value in enumerate(values) if value not in seen]:
        text = say(
            "Line {line}: {name} has {values}, which no training row has.",
            "第 {line} 行：{name}的取值{values}在训练表里没有出现过。",
            line=lines[strangers[0]],
            name=quote(name),
            values=some(dict.fromkeys(quote(values[i]) for i in strangers)),
        )
        own.note(text, lines[strangers[0]])


def _marked(note: Note) -> Note:
    offers = tuple(each._replace(choice=PREFIX + each.choice) for each in note.offers)
    text = say("Validation rows. ", "验证集：") + note.text
    return note._replace(text=text, offers=offers, box="validation")
