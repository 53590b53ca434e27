"""A finished working, and the board on which one is written."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any, TypeVar

import numpy as np

from mlnotes._base.checks import check_integer, is_integer
from mlnotes._text.language import Phrase, resolve_language, type_error, value_error
from mlnotes.explain._document.article import article
from mlnotes.explain._document.blocks import Block, Equation, Paragraph, Table, fill_blocks
from mlnotes.explain._document.digits import MOST_ASKED
from mlnotes.explain._document.markup import ADVICE, ADVICE_FENCES, row_numbers, typed

MAX_ROWS = 20
MAX_NODES = 10
Item = TypeVar("Item")


@dataclass(frozen=True, repr=False, eq=False)
class Working:
    """A result with the steps that lead to it. It prints as text, and renders in Jupyter.

    Every line checks on a calculator: a number that a step uses gets more digits where the rounded
    result needs them. The sentences and formulas that do not depend on the data are the preamble.

    Attributes:
        value: The unrounded result, exactly as the explained function returns it.

    Examples:
        >>> from mlnotes import explain
        >>> working = explain.entropy(["slow", "slow", "fast"])
        >>> working.value
        0.9182958340544896
        >>> "0.918296" in working.to_text(digits=6)
        True
        >>> another = explain.entropy(["hot", "cold"])
        >>> "in bits" in another.to_text(), "in bits" in another.to_text(after=[working])
        (True, False)
    """

    value: Any
    _blocks: tuple[Block, ...]
    _preamble: frozenset[Block] = frozenset()

    def to_text(self, digits: int = 4, *, after: Iterable["Working"] = ()) -> str:
        """Return aligned plain text, with results rounded to `digits` decimals, at most 12.

        Whatever the preambles of the workings in `after` have already said is left out.
        """
        return "\n\n".join(block.text() for block in self._filled(digits, after))

    def to_markdown(self, digits: int = 4, *, after: Iterable["Working"] = ()) -> str:
        """Return Markdown with LaTeX, with results rounded to `digits` decimals, at most 12.

        Whatever the preambles of the workings in `after` have already said is left out.
        """
        return "\n\n".join(block.markdown() for block in self._filled(digits, after))

    def to_latex(
        self, digits: int = 4, *, followed_by: Iterable["Working"] = (), opening: str = ""
    ) -> str:
        r"""Return a whole LaTeX document, with results rounded to `digits` decimals, at most 12.

        Compile it with XeLaTeX. Chinese needs the ctex package. The workings in `followed_by`
        go into the same document, and the plain text `opening` stands at its top.

        Examples:
            >>> from mlnotes import explain
            >>> r"50\% off & 1" in explain.entropy(["50% off", "full price"]).to_latex()
            True
        """
        workings = [self, *_read_workings("followed_by", followed_by)]
        blocks: list[Block] = [Paragraph("", typed(opening))] if opening else []
        for i, working in enumerate(workings):
            blocks += working._filled(digits, workings[:i])
        return article(blocks)

    def sections(self, digits: int = 4) -> list[str]:
        """Return the Markdown in parts, one for each node or metric, each with a bold title."""
        parts: list[list[str]] = []
        for block in self._filled(digits, ()):
            if _starts_section(block) or not parts:
                parts.append([])
            parts[-1].append(block.markdown())
        return ["\n\n".join(part) for part in parts]

    def about(self, subject: str) -> "Working":
        """Return a copy whose titles start with a subject, such as a model's name."""

        def retitled(old: Paragraph) -> Paragraph:
            title = f"{typed(subject)} · {old.title}" if _starts_section(old) else old.title
            return replace(old, title=title)

        return self._with_paragraphs(retitled)

    def without_advice(self) -> "Working":
        """Return a copy that suggests no arguments, for readers who do not have the code."""
        return self._with_paragraphs(lambda old: replace(old, body=ADVICE.sub("", old.body)))

    def preamble(self) -> list[str]:
        """Return the Markdown of each sentence and formula of the preamble."""
        parts = dict.fromkeys(block for block in self._blocks if block in self._preamble)
        return [part.filled(4, {}).markdown() for part in parts]

    def _with_paragraphs(self, change: Callable[[Paragraph], Paragraph]) -> "Working":
        def changed(blocks: Iterable[Block]) -> Iterator[Block]:
            new = (change(block) if isinstance(block, Paragraph) else block for block in blocks)
            return (block for block in new if block != Paragraph("", ""))

        return Working(self.value, tuple(changed(self._blocks)), frozenset(changed(self._preamble)))

    def _filled(self, digits: int, after: Iterable["Working"]) -> list[Block]:
        """The blocks in print, with each part of the preamble said once."""
        digits = min(check_integer("digits", digits, at_least=1), MOST_ASKED)
        said = {part for working in _read_workings("after", after) for part in working._preamble}
        blocks: list[Block] = []
        for block in self._blocks:
            if block not in said:
                _append(blocks, block)
            said |= self._preamble & {block}
        return fill_blocks(blocks, digits)

    def __repr__(self) -> str:
        return self.to_text()

    def _repr_markdown_(self) -> str:
        return self.to_markdown()


def _starts_section(block: Block) -> bool:
    return isinstance(block, Paragraph) and bool(block.title) and not block.is_minor


def _read_workings(name: str, given: Any) -> list[Working]:
    workings = list(given) if isinstance(given, Iterable) else [given]
    if not all(isinstance(working, Working) for working in workings):
        raise type_error(
            f"{name} holds something that is not a Working. Pass {name}=[another_working].",
            f"{name} 里有不是 Working 的对象。请传入 {name}=[另一个 Working]。",
        )
    return workings


def _append(blocks: list[Block], block: Block) -> None:
    """A sentence joins the paragraph before it."""
    last = blocks[-1] if blocks else None
    if isinstance(last, Paragraph) and isinstance(block, Paragraph) and not block.title:
        space = " " * (last.body.rstrip("\x07")[-1:] not in "。？：")
        blocks[-1] = replace(last, body=last.body + space + block.body)
    else:
        blocks.append(block)


class Board:
    """Collects the blocks of one working, in one language.

    Wording arrives as an English and a Chinese template side by side, with their `values`.
    """

    def __init__(
        self, lang: str | None, max_rows: int | None = MAX_ROWS, max_nodes: int | None = None
    ) -> None:
        self.lang = resolve_language(lang)
        self.max_rows = _check_limit("max_rows", max_rows)
        self.max_nodes = _check_limit("max_nodes", max_nodes)
        self._row_numbers: np.ndarray | None = None
        self._blocks: list[Block] = []
        self._preamble: set[Block] = set()

    def words(self, en: str, zh: str, /, **values: object) -> str:
        """A phrase in this board's language."""
        return Phrase(en.translate(ADVICE_FENCES), zh.translate(ADVICE_FENCES))(self.lang, **values)

    def title(self, en: str, zh: str, /, **values: object) -> None:
        """Start a paragraph with a run-in title."""
        self._blocks.append(Paragraph(self.words(en + ".", zh + "。", **values), ""))

    def page(self, en: str, zh: str, /, **values: object) -> None:
        """Start a paragraph with a run-in title, on a page of its own."""
        title = self.words(en + ".", zh + "。", **values)
        self._blocks.append(Paragraph(title, "", starts_page=bool(self._blocks)))

    def subtitle(self, en: str, zh: str, /, **values: object) -> None:
        """Start a paragraph with a run-in title, inside the open section."""
        self._blocks.append(Paragraph(self.words(en + ".", zh + "。", **values), "", is_minor=True))

    def say(self, en: str, zh: str, /, **values: object) -> None:
        """Add a sentence to the open paragraph, or start one."""
        self._blocks.append(Paragraph("", self.words(en, zh, **values)))

    def teach(self, en: str, zh: str, /, **values: object) -> None:
        """Add a sentence of the preamble: one that holds whatever the data."""
        self.say(en, zh, **values)
        self._preamble.add(self._blocks[-1])

    def define(self, name: str, formula: str) -> None:
        """Add a formula of the preamble."""
        self.equation(name, formula)
        self._preamble.add(self._blocks[-1])

    def name(self, en: str, zh: str, /) -> str:
        """LaTeX for a quantity that has no symbol."""
        return rf"\text{{{self.words(en, zh)}}}"

    def equation(self, name: str, *steps: str) -> None:
        """Add `name = step = step ...`, all in LaTeX."""
        self._blocks.append(Equation(name, steps))

    def table(
        self,
        header: Sequence[object],
        rows: Iterable[Sequence[object]],
        n_rows: int = 0,
        uses: str = "",
    ) -> None:
        """Add a table of strings, phrases or counts. Given `n_rows`, it is cut at `max_rows`.

        Cells past the last heading are not shown. Each is a `step = result` in LaTeX that a reader
        may check from the table and, if it `uses` one, the result of an earlier equation.
        """
        titles = self._texts(header)
        shown = list(map(self._texts, islice(rows, self.max_rows if n_rows else None)))
        claims = tuple(
            claim.rpartition(" = ")[::2] for row in shown for claim in row[len(titles) :]
        )
        cells = tuple(row[: len(titles)] for row in shown)
        self._blocks.append(Table(titles, cells, claims, uses))
        self.note_cut(len(shown), n_rows)

    def include(self, working: Working, n_sections: int | None = None) -> None:
        """Copy a finished working, or its first sections, for more steps to follow it."""
        starts = [i for i, block in enumerate(working._blocks) if _starts_section(block)]
        self._blocks += working._blocks[: None if n_sections is None else starts[n_sections]]
        self._preamble |= working._preamble

    def has_table(self) -> bool:
        return any(isinstance(block, Table) for block in self._blocks)

    def first(self, items: Sequence[Item]) -> Iterator[Item]:
        """The first `max_rows` items, and then a note if there are more."""
        yield from items[: self.max_rows]
        self.note_cut(len(items[: self.max_rows]), len(items))

    def nodes(self, items: Sequence[Item]) -> Iterator[Item]:
        """The first `max_nodes` items, and then a note if there are more."""
        yield from items[: self.max_nodes]
        if self.max_nodes is not None and len(items) > self.max_nodes:
            self.title("The rest", "其余部分")
            self.say(
                "Only {shown} of {total} nodes are worked here.⟦ Pass `max_nodes=None` for all.⟧",
                "共有 {total} 个节点需要计算，这里只展示了 {shown} 个"
                "⟦；传入 `max_nodes=None` 可查看全部⟧。",
                shown=self.max_nodes,
                total=len(items),
            )

    def note_cut(self, shown: int, total: int) -> None:
        """Say how to get the rest, if there is any."""
        if shown < total:
            self.say(
                "Only {shown} of {total} are shown.⟦ Pass `max_rows=None` to see them all.⟧",
                "共 {total} 项，这里只列出 {shown} 项⟦；传入 `max_rows=None` 可查看全部⟧。",
                shown=shown,
                total=total,
            )

    def sum(self, term: Callable[[int], str], n_terms: int, sign: str = "+") -> str:
        """LaTeX for a sum. A long one keeps only its ends, as the table beside it is cut too."""
        if self.max_rows is None or n_terms <= max(self.max_rows, 4):
            parts = [term(i) for i in range(n_terms)]
        else:
            parts = [term(0), term(1), r"\cdots", term(n_terms - 1)]
        return f" {sign} ".join(parts)

    def list(self, items: Sequence[object]) -> str:
        """Items inside a sentence, cut at `max_rows`."""
        *others, last = self._texts(items[: self.max_rows])
        if (more := len(items) - len(others) - 1) > 0:
            return self.words(
                "{first} and {more} more⟦ (`max_rows=None` names them all)⟧",
                "{first}（另有 {more} 个⟦，传入 `max_rows=None` 可全部列出⟧）",
                first=self.words(", ", "、").join([*others, last]),
                more=more,
            )
        first = self.words(", ", "、").join(others)
        return first + self.words(" and ", "、") + last if others else last

    def number_rows(self, numbers: Any, n_rows: int) -> None:
        """Call the rows by these numbers from now on. With `None`, they count from 1."""
        if numbers is None:
            return
        listed = [*numbers] if isinstance(numbers, Iterable) else []
        if not (all(map(is_integer, listed)) and len(listed) == len(set(listed)) == n_rows):
            raise value_error(
                f"row_numbers must give each of the {n_rows} rows a whole number of its own.",
                f"row_numbers 应为 {n_rows} 个样本各给一个整数，且互不相同。",
            )
        self._row_numbers = np.array(listed, dtype=np.int64)

    def row(self, position: Any) -> Any:
        """The number that the reader knows a row by. Also takes an array of positions."""
        return position + 1 if self._row_numbers is None else self._row_numbers[position]

    def rows(self, positions: Any) -> str:
        """The numbers of some rows, inside a sentence."""
        return row_numbers(self.row(positions) - 1, None).replace(", ", self.words(", ", "、"))

    def finish(self, value: Any) -> Working:
        """The working, with the value that it explains."""
        return Working(value, tuple(self._blocks), frozenset(self._preamble))

    def _texts(self, items: Sequence[object]) -> tuple[str, ...]:
        return tuple(item(self.lang) if isinstance(item, Phrase) else str(item) for item in items)


def check_position(name: str, position: Any, n_items: int, first: int = 0) -> int:
    """Insist on the number of one of `n_items` things, and return its place counted from 0."""
    last = first + n_items - 1
    if check_integer(name, position, at_least=first) > last:
        raise value_error(
            f"{name} asks for {position}, which is past the end. Use {first} to {last}.",
            f"{name} 指定的 {position} 超出了范围。请使用 {first} 到 {last}。",
        )
    return int(position) - first


def _check_limit(name: str, limit: int | None) -> int | None:
    """Insist on a positive integer, or None for no limit."""
    return None if limit is None else check_integer(name, limit, at_least=1)
