"""What the workbench tells the reader about their text, in the page's language."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import NamedTuple


class Offer(NamedTuple):
    """A button that makes one of the reader's choices. An empty value takes the choice back."""

    label: str
    choice: str
    value: str


class Note(NamedTuple):
    """A message, with the line that it concerns and what one tap can do about it."""

    text: str
    line: int | None = None
    offers: tuple[Offer, ...] = ()
    too_large: bool = False
    box: str = "text"  # the field of the form that holds the line


class Problem(Exception):
    """The text cannot be used until the reader changes it or makes a choice."""

    def __init__(
        self, text: str, line: int | None = None, *offers: Offer, too_large: bool = False
    ) -> None:
        super().__init__(text)
        self.note = Note(text, line, offers, too_large)


@dataclass
class Reading:
    """The reader's choices, and the notes and controls that pile up as their text is read."""

    choices: dict[str, str] = field(default_factory=dict)
    notes: list[Note] = field(default_factory=list)
    controls: list[str] = field(default_factory=list)
    guesses: dict[str, str] = field(default_factory=dict)  # stand in for choices, and are not kept

    def note(self, text: str, line: int | None = None, *offers: Offer) -> None:
        self.notes.append(Note(text, line, offers))

    def chosen(self, choice: str, options: Collection[str], default: str) -> str:
        """What the reader chose, unless an edit has since taken that option away."""
        value = self.choices.get(choice)
        return value if value is not None and value in options else default
