"""The table reader's overrides as buttons, and the choices that they make as its arguments."""

import json
from collections.abc import Iterable
from typing import Any

from docs.apps.workbench.notes import Offer, Reading
from mlnotes._text.language import Phrase, say
from mlnotes.tables import Override
from mlnotes.tables.notes import quote, some

TICKS = ("header", "sideways")
BY_LINE = ("skip_lines", "keep_lines")
IN_FORCE = {
    "skip_lines": Phrase("Lines left out: {value}.", "已略去第 {value} 行。"),
    "keep_lines": Phrase("Lines kept as rows: {value}.", "第 {value} 行按样本读取。"),
    "missing": Phrase("Only empty cells are missing values.", "只有空白的格算作缺失值。"),
    "decimal": Phrase("The decimal mark is “{value}”.", "小数点是“{value}”。"),
    "delimiter": Phrase("Cells are parted by “{value}”.", "各列以“{value}”分隔。"),
}


def offer(override: Override, text: str, reading: Reading) -> Offer:
    """A line is remembered by its text too, as an edit above it changes its number."""
    label, argument, value = override
    if argument in TICKS:
        return Offer(label, argument, "yes" if value else "no")
    if argument == "kinds":
        [(name, kind)] = value.items()
        return Offer(label, f"kind:{name}", kind)
    if argument == "replace":
        [(name, changes)] = value.items()
        argument = f"replace:{name}"
        value = _chosen(argument, reading, {}) | changes
    elif argument in BY_LINE:
        lines = text.split("\n")
        value = _chosen(argument, reading, []) + [[n, "".join(lines[n - 1 : n])] for n in value]
    return Offer(label, argument, json.dumps(value, ensure_ascii=False))


def arguments(text: str, reading: Reading, names: Iterable[str] = ()) -> dict[str, Any]:
    """What `parse_table` is to be told, about the layout and about the columns named."""
    choices = reading.guesses | reading.choices
    told: dict[str, Any] = {each: choices[each] == "yes" for each in TICKS if each in choices}
    told |= {each: json.loads(choices[each]) for each in IN_FORCE if each in choices}
    told |= {each: _find_lines(told[each], text) for each in BY_LINE if each in told}
    changes = {name: _chosen(f"replace:{name}", reading, {}) for name in names}
    return told | {"replace": {name: cells for name, cells in changes.items() if cells}}


def say_in_force(told: dict[str, Any], reading: Reading) -> None:
    """An override silences the note that offered it, so this one offers the way back."""
    said = {
        each: phrase(value=some(told[each]))
        for each, phrase in IN_FORCE.items()
        if each in told and (told[each] or each not in BY_LINE)
    }
    for name, cells in told["replace"].items():
        missing = say("missing", "缺失")
        pairs = (f"{old} → {missing if new is None else new}" for old, new in cells.items())
        said[f"replace:{name}"] = say(
            "In {name}: {pairs}.", "{name}中：{pairs}。", name=quote(name), pairs=some(pairs)
        )
    for choice, text in said.items():
        undo = Offer(say("Undo", "撤销"), choice, "")
        reading.note(say("Your choice. ", "按你的选择：") + text, None, undo)


def _chosen(choice: str, reading: Reading, default: Any) -> Any:
    value = reading.choices.get(choice) or reading.guesses.get(choice)
    return json.loads(value) if value else default


def _find_lines(remembered: list[tuple[int, str]], text: str) -> list[int]:
    lines, found = text.split("\n"), []
    for was, content in remembered:
        places = [n for n, line in enumerate(lines, 1) if line == content and n not in found]
        found += sorted(places, key=lambda n: abs(n - was))[:1]
    return found
