"""A row that the reader asks the tree about, and the fields in which they give it."""

from typing import Any, NamedTuple

from docs.apps.workbench import controls, overrides, pasted
from docs.apps.workbench.notes import Note, Reading
from mlnotes import tables
from mlnotes._text.language import say
from mlnotes.tables.notes import quote


class Question(NamedTuple):
    """`row` is None until the reader has asked, and while a value cannot be read."""

    row: dict[str, Any] | None
    html: str


def read(table: tables.Table, features: list[str], reading: Reading) -> Question:
    row: dict[str, Any] = {}
    fields, problems = [], []
    for name in features:
        choice = f"ask:{name}"
        if table.kinds[name] == pasted.CATEGORY:
            values = _categories(table.columns[name])
            chosen = reading.chosen(choice, values, "")
            options = {key: value or say("(missing)", "（缺失）") for key, value in values.items()}
            fields.append(controls.select(choice, name, options, chosen))
            row[name] = values[chosen]
            continue
        typed = reading.choices.get(choice, "").strip()
        fields.append(controls.number(choice, name, typed, table.describe(name)))
        try:
            row[name] = _number(typed, reading) if typed else None
        except tables.TableError:
            text = say(
                "{name} needs a plain number, such as 1200.5, and {typed} is not one.",
                "{name}应填一个普通的数，如 1200.5，而不是{typed}。",
                name=quote(name),
                typed=quote(typed),
            )
            problems.append(controls.message(Note(text)))
    is_asked = "asked" in reading.choices and not problems
    title = say("Ask about a new row", "预测一个新样本")
    html = (
        f'<details class="new-row"{" open" * ("asked" in reading.choices)}>'
        f'<summary>{title}</summary><div class="choices">{"".join(fields)}</div>'
        f'<div class="problem">{"".join(problems)}</div>'
        f'<div class="bar">{controls.button(say("Predict", "预测"), action="ask")}</div></details>'
    )
    return Question(row if is_asked else None, html)


def _categories(column: list[str | None]) -> dict[str, str | None]:
    """Each option's value. The = keeps a category apart from the two options that are ours."""
    seen = [value for value in dict.fromkeys(column) if value is not None]
    other = say("(another value)", "（其他取值）")
    return {"": None, **{f"={value}": value for value in seen}, "other": other}


def _number(typed: str, reading: Reading) -> float | None:
    decimal = overrides.arguments("", reading).get("decimal")
    table = tables.parse_table(
        f"x\n{typed}", delimiter="\t", header=True, decimal=decimal, kinds={"x": pasted.NUMBER}
    )
    return table.columns["x"][0]
