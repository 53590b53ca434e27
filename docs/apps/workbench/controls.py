"""The HTML of the choices that depend on the reader's table. Each names itself in data-choice."""

from collections.abc import Iterable, Mapping
from html import escape

from docs.apps.workbench.notes import Note, Reading
from mlnotes._text.language import say


def button(label: str, **data: str) -> str:
    attributes = "".join(f' data-{name}="{escape(value)}"' for name, value in data.items())
    return f'<button type="button" class="md-button"{attributes}>{escape(label)}</button>'


def checkbox(choice: str, label: str, checked: bool) -> str:
    box = f'<input type="checkbox" data-choice="{escape(choice)}"{" checked" * checked}>'
    return f'<label class="tick">{box} {escape(label)}</label>'


def select(choice: str, label: str, options: Mapping[str, str], chosen: str, hint: str = "") -> str:
    """A labelled list. If nothing in it is chosen, it asks to be."""
    items = [
        f'<option value="{escape(value)}"{" selected" * (value == chosen)}>{escape(text)}</option>'
        for value, text in options.items()
    ]
    if chosen not in options:
        items.insert(0, f'<option value="" selected disabled>{say("Choose…", "请选择…")}</option>')
    small = f" <small>{escape(hint)}</small>" if hint else ""
    return (
        f'<label class="choice"><span><b>{escape(label)}</b>{small}</span>'
        f'<select data-choice="{escape(choice)}">{"".join(items)}</select></label>'
    )


def number(choice: str, label: str, value: str, hint: str) -> str:
    """A labelled field. A phone's decimal keypad may lack a minus, so it is plain text."""
    return (
        f'<label class="choice"><span><b>{escape(label)}</b> <small>{escape(hint)}</small></span>'
        f'<input type="text" data-choice="{escape(choice)}" value="{escape(value)}" '
        f'placeholder="{say("missing", "缺失")}"></label>'
    )


def group(title: str, items: Iterable[str]) -> str:
    """A long list of columns scrolls in its own box."""
    return (
        f"<fieldset><legend>{escape(title)}</legend>"
        f'<div class="choices">{"".join(items)}</div></fieldset>'
    )


def message(note: Note) -> str:
    """A note, with its buttons."""
    actions = [button(offer.label, choice=offer.choice, value=offer.value) for offer in note.offers]
    if note.line:
        label = say(f"Show line {note.line}", f"定位到第 {note.line} 行")
        actions.append(button(label, line=str(note.line), box=note.box))
    if note.too_large:
        label = say("Run it on your own computer", "在自己的电脑上运行")
        actions.append(f'<a href="../own-data/">{label}</a>')
    return f"<p><span>{escape(note.text)}</span> {' '.join(actions)}</p>"


def longer(reading: Reading) -> bool:
    """Whether the reader wants more of a working that is too long to give whole. Adds its box."""
    wanted = reading.choices.get("longer") == "yes"
    label = say("Show more of the working (slower)", "多显示一些计算过程（较慢）")
    reading.controls.append(checkbox("longer", label, wanted))
    return wanted
