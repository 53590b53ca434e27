"""What a working is made of: paragraphs, equations and tables, each as text and as Markdown."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from mlnotes._text.tables import escaped, markdown_table, text_lines
from mlnotes._text.width import fill_lines, width
from mlnotes.explain._document.digits import (
    NUMBER,
    Claim,
    chain,
    choose_digits,
    fill_numbers,
    rounded_numbers,
)
from mlnotes.explain._document.latex import as_text, terms, typeset_width
from mlnotes.explain._document.markup import ADVICE, PIECES, TYPED

Operands = dict[float, int]  # the digits that later lines give to the numbers that they use

TERMINAL = 80  # columns
PHONE = 34  # digits of a typeset formula that fit a screen 360 px wide

# A line of text may break at a space or before a Chinese character, but not inside a user's text.
_WORD = re.compile(" *(?:[（“]*[\u4e00-\u9fff]?(?:\x02[^\x03]*\x03|[^ \u4e00-\u9fff（\x02])*)")
_NUMERIC = re.compile(r"(-?[\d.]+(e-?\d+)?|-?∞|NaN)$|\$\\frac")


def _filled(source: str, digits: int) -> str:
    """Prose with its numbers rounded, and each formula in it made to check."""

    def fill(piece: str) -> str:
        if piece.startswith("$"):
            return f"${' '.join(chain(tuple(piece[1:-1].split(' = ')), digits)[0])}$"
        if rounded_numbers(piece, digits):
            piece = piece.replace("= \x04", "≈ \x04")
        return fill_numbers(piece, digits)

    return "".join(map(fill, PIECES.split(ADVICE.sub(r"\1", source))))


def _markdown(source: str) -> str:
    # A stacked fraction inside a line of text is too small to read on a phone.
    flat = re.sub(r"\\frac\{([\d.]+)\}\{([\d.]+)\}(?![^\x02]*\x03)", r"\1/\2", source)
    return TYPED.sub(lambda typed: escaped(typed[1]), flat)


def _fenced_text(source: str) -> str:
    """Plain text in which all that must stay on one line is fenced as a user's text is."""

    def fence(piece: re.Match[str]) -> str:
        inside = piece[0][1:-1]
        return f"\x02{as_text(inside) if piece[0].startswith('$') else inside}\x03"

    return PIECES.sub(fence, source)


def _text(source: str) -> str:
    return TYPED.sub(r"\1", _fenced_text(source))


@dataclass(frozen=True)
class Paragraph:
    """Sentences, with or without a run-in title."""

    title: str
    body: str
    is_minor: bool = False  # its title does not start a section
    starts_page: bool = False

    def filled(self, digits: int, later: Operands) -> "Paragraph":
        return replace(self, title=_filled(self.title, digits), body=_filled(self.body, digits))

    def text(self) -> str:
        lines = [_text(self.title).rstrip(".。")] if self.title else []
        if self.body:
            words = _WORD.findall(_fenced_text(self.body))
            lines += [TYPED.sub(r"\1", line) for line in fill_lines(words, TERMINAL, width)]
        if self.title:
            lines.insert(1, "-" * min(width(lines[0]), TERMINAL))
        return "\n".join(lines)

    def markdown(self) -> str:
        title = f"**{_markdown(self.title)}** " if self.title else ""
        return "---\n\n" * self.starts_page + (title + _markdown(self.body)).strip()


@dataclass(frozen=True)
class Equation:
    """A quantity, and the steps from its formula to its value."""

    name: str
    steps: tuple[str, ...]

    def filled(self, digits: int, later: Operands) -> "Equation":
        """The equation in print, where each step starts with its = or ≈."""
        (name, *steps), for_operands = chain((self.name, *self.steps), digits)
        for step in self.steps[:-1]:
            later.update(dict.fromkeys(rounded_numbers(step, digits), for_operands))
        return Equation(name, tuple(steps))

    def text(self) -> str:
        name = "  " + as_text(self.name)
        steps = [[as_text(term) for term in terms(step)] for step in self.steps]
        if width(line := " ".join([name, *map("".join, steps)])) <= TERMINAL * 0.75:
            return line
        lines = []
        for step in steps:
            first, *rest = fill_lines(step, TERMINAL - width(name) - 3, width)
            lines += [first, *("  " + line for line in rest)]
        return name + " " + ("\n" + " " * (width(name) + 1)).join(lines)

    def markdown(self) -> str:
        name, steps = self.name, self.steps
        if typeset_width(line := " ".join([name, *steps])) <= PHONE:
            return f"$$\n{line}\n$$"
        room = PHONE - typeset_width(name)
        beside, below = _typeset(steps, room), ["", *_typeset(steps, PHONE)]
        is_compact = len(beside) <= len(below) or typeset_width(name) < 4
        if is_compact and max(map(_line_width, beside)) <= room:
            lines = [f"{name} &{beside[0]}", *(f"&{line}" for line in beside[1:])]
        else:
            lines = [f"&{name}", *(f"&{line}" for line in below[1:])]
        return "$$\n\\begin{aligned}\n" + " \\\\\n".join(lines) + "\n\\end{aligned}\n$$"


def _typeset(steps: tuple[str, ...], room: float) -> list[str]:
    """One step a line, with a long sum carried over and a bare result kept beside its step."""
    lines: list[str] = []
    for step in steps:
        first, *rest = fill_lines(terms(step), room - 2, typeset_width)
        is_result = step is steps[-1] and lines and not lines[-1].startswith(r"\quad")
        if is_result and _line_width(f"{lines[-1]} {step}") <= min(room, PHONE * 0.6):
            lines[-1] += f" {step}"
        else:
            lines += [first, *(rf"\quad {{}} {line}" for line in rest)]
    return lines


def _line_width(line: str) -> float:
    return typeset_width(line.replace(r"\quad {}", "00"))


@dataclass(frozen=True)
class Table:
    """Rows of cells under a header. Columns of numbers are aligned on the right."""

    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    claims: tuple[Claim, ...] = ()  # the arithmetic that links its cells
    uses: str = ""  # a result above it that the claims need too
    least: int = 1  # the digits of that result

    def filled(self, digits: int, later: Operands) -> "Table":
        """The table in print. A column that a later line uses has that line's digits."""
        columns = list(zip(*self.rows, strict=True))
        own: Operands = {}
        for cells in columns:
            numbers = rounded_numbers("".join(cell.rpartition(" = ")[2] for cell in cells), digits)
            if len({later.get(number) for number in numbers}) == 1:
                own |= {number: later.get(number, digits) for number in numbers}

        def digits_of(source: str) -> int:
            needed = [own.get(number, digits) for number in rounded_numbers(source, digits)]
            return max(needed, default=digits)

        steps, results = ("".join(claim[side] for claim in self.claims) for side in (0, 1))
        least = max(self.least, digits_of(steps))
        for_operands, for_results = choose_digits(self.claims, digits_of(results), least)
        operands = dict.fromkeys(rounded_numbers(steps, digits), for_operands)
        answers = rounded_numbers(results, digits)
        own |= dict.fromkeys(answers, for_results) | operands
        later.update(operands)

        def in_print(cells: tuple[str, ...]) -> list[str]:
            # In a column of results, one that happens to equal an operand is still a result.
            numbers = rounded_numbers("".join(cells), digits)
            are_results = numbers <= answers and not numbers <= operands.keys()
            return _column(cells, (for_results if are_results else digits_of(c) for c in cells))

        return Table(self.header, tuple(zip(*map(in_print, columns), strict=True)))

    def is_numeric(self) -> list[bool]:
        """Count fractions too: aligned left, 2/3 would join the 2 before it and read as 2 2/3."""
        columns = zip(self.header, *self.rows, strict=True)
        return [any(map(_NUMERIC.match, cells)) for _, *cells in columns]

    def shown_as_text(self) -> list[list[str]]:
        return [list(map(_text, row)) for row in (self.header, *self.rows)]

    def text(self) -> str:
        lines = text_lines(self.shown_as_text(), self.is_numeric(), ruled=True)
        return "\n".join(f"  {line}".rstrip() for line in lines)

    def markdown(self) -> str:
        header, *body = [list(map(_markdown, row)) for row in (self.header, *self.rows)]
        # A heading such as min_samples_leaf may wrap, or it would fill half of a phone's screen.
        header = [re.sub(r"(?<=[^\W_])\\_(?=[^\W_])", r"\\_<wbr>", cell) for cell in header]
        return markdown_table([header, *body], self.is_numeric())


def _column(cells: tuple[str, ...], digits: Iterable[int]) -> list[str]:
    """A column in print, with exact numbers padded so that the decimal points line up."""
    texts, decimals = [], {}
    for row, (cell, places) in enumerate(zip(cells, digits, strict=True)):
        texts.append(_filled(cell, places))
        if NUMBER.fullmatch(cell) and re.fullmatch(rf"-?\d+(\.\d{{1,{places}}})?", texts[row]):
            decimals[row] = len(texts[row].partition(".")[2]), rounded_numbers(cell, places)
    most = max((length for length, _ in decimals.values()), default=0)
    for row, (length, is_rounded) in decimals.items():
        if length < most and not is_rounded:
            texts[row] += "." * (length == 0) + "0" * (most - length)
    return texts


Block = Paragraph | Equation | Table


def fill_blocks(blocks: list[Block], digits: int) -> list[Block]:
    """The blocks in print. A result that tables use gets the digits that all of them need."""
    claims: dict[str, list[Claim]] = {}
    for block in blocks:
        if isinstance(block, Table) and block.uses:
            claims.setdefault(fill_numbers(block.uses, 10), []).extend(block.claims)
    needed = {result: choose_digits(its, digits)[0] for result, its in claims.items()}

    filled: list[Block] = []
    later: Operands = {}
    for block in reversed(blocks):  # from the end, as a table serves the lines after it
        places = digits
        if isinstance(block, Table):
            block = replace(block, least=needed.get(fill_numbers(block.uses, 10), 1))
        elif isinstance(block, Equation):
            places = needed.get(fill_numbers(block.steps[-1], 10), digits)
            # 0.0018 would be hard to recognise as the 0.001776 of a later line.
            small = [n for n in rounded_numbers(block.steps[-1], digits) if n < 10 ** (2 - digits)]
            places = max([places, *(later.get(number, digits) for number in small)])
        filled.append(block.filled(places, later))
    return filled[::-1]
