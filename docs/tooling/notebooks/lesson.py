"""Walk through a lesson's expanded Markdown, and turn each part into cells."""

import html
import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass, field

from docs.tooling.examples import sessions
from docs.tooling.notebooks import opening, placed, questions
from docs.tooling.notebooks.cells import Cell, folded, joined, listing, quoted, to_json
from docs.tooling.notebooks.prose import Site, plain
from docs.tooling.pages.expand import Expander
from docs.tooling.pages.source import FENCE, Fence, Source
from mlnotes._text.language import Phrase

SECTIONS = ("evaluation/", "trees/")
BOX = (
    r'^(?P<indent> *)(?P<mark>!!!|\?\?\?\+?|===!?) *(?P<kind>[\w -]*?) *(?:"(?P<title>[^\n]*)")? *$'
    r"(?P<body>(?:\n+(?P=indent) {4}[^\n]*)*)"
)
TERM_CARD = r'^<div class="definition" id="means-(?P<term>[\w-]+)".*?^</div>'
PART = re.compile(
    rf"{FENCE.pattern}|{BOX}|^ *@placed (?P<placed>\d+)$|{TERM_CARD}|^(?=#+ )",
    re.MULTILINE | re.DOTALL,
)
TERMS = Phrase("Terms used in this lesson", "本课用到的术语")
IN_ENGLISH = 'import mlnotes\n\nmlnotes.set_language("en")  # 这一段用英文的列名和输出。\n'


@dataclass
class Lesson:
    """One lesson in one language, on its way to a notebook."""

    source: Source
    expander: Expander
    addresses: dict[str, str | None]
    site: Site
    terms: list[str] = field(default_factory=list)
    has_a_cell: set[str] = field(default_factory=set)  # the examples met so far

    def notebook(self, markdown: str) -> str:
        """The text of the .ipynb file."""
        lang = self.source.lang
        markdown = questions.as_boxes(markdown, self.expander.questions.asked[self.source], lang)
        body = joined([*self._cells(markdown, hidden=False), *self._definitions()])
        install = self.site.link(opening.INSTALL_PAGE(lang), lang, "install")
        code = "\n".join(cell.text for cell in body)
        title, _, start = body[0].text.partition("\n")
        first = [Cell(title), *quoted(opening.opening(lang, code, self.addresses, install))]
        return to_json([*joined(first), *[Cell(start)] * bool(start), *body[1:]])

    def _cells(self, text: str, *, hidden: bool) -> Iterator[Cell]:
        """`hidden` parts have no code cells: running the notebook would give a solution away."""
        done = 0
        for part in PART.finditer(text):
            yield from self._prose(text[done : part.start()])
            done = part.end()
            if part[2]:
                yield self._fence(Fence(part[3].strip(), textwrap.dedent(part[4]), 0), hidden)
            elif part["mark"]:
                yield from self._box(part, hidden)
            elif part["placed"]:
                yield from self._placed(self.expander.placed[int(part["placed"])], hidden)
            elif part["term"]:
                self.terms.append(part["term"])
        yield from self._prose(text[done:])

    def _prose(self, text: str) -> list[Cell]:
        return [Cell(plain(text.strip("\n"), self.source, self.site))] if text.strip() else []

    def _fence(self, fence: Fence, hidden: bool) -> Cell:
        if hidden or not (fence.info == "python" or fence.language == "pycon"):
            return listing(fence.body, fence.language)
        if fence.info == "python":  # A page may not write one, so it is a question's.
            return Cell(fence.body, "code")
        script = sessions.script(fence.body)
        # The page ran it alone, in English, but here an earlier cell may have chosen Chinese.
        needs_english = self.source.lang == "zh" and re.search(r"\b(datasets|explain)\b", script)
        return Cell(IN_ENGLISH + script if needs_english else script, "code")

    def _box(self, box: re.Match[str], hidden: bool) -> list[Cell]:
        title = plain(box["title"] or box["kind"].capitalize(), self.source, self.site)
        is_solution = "solution" in box["kind"].split()
        inside = list(self._cells(textwrap.dedent(box["body"]), hidden=hidden or is_solution))
        if is_solution:
            return [folded(html.escape(title, quote=False), inside)]
        inside.insert(0, Cell(f"**{title}**"))
        return inside if box["mark"].startswith("===") else quoted(inside)

    def _placed(self, markup: str, hidden: bool) -> list[Cell]:
        lang = self.source.lang
        if markup.startswith('<div class="example excerpt'):
            return [placed.excerpt(markup)]
        if markup.startswith('<figure class="interactive'):
            page = self.site.link(placed.ON_THE_SITE(lang), lang, self.source.name)
            return placed.interactive(markup, lang, page)
        example = self.expander.library.used[markup.split('data-example="')[1].split('"')[0]]
        if hidden or example.files or example.name in self.has_a_cell:
            return list(placed.already_run(example, lang, markup))
        self.has_a_cell.add(example.name)
        return placed.runnable(example, lang)

    def _definitions(self) -> Iterator[Cell]:
        """What a tap on a term shows on the page."""
        lang = self.source.lang
        used = [term for term in self.expander.glossary if term.key in self.terms]
        lines = [f"- **{term.names[lang][0]}** · {term.means[lang]}" for term in used]
        if lines:
            yield folded(TERMS(lang), self._prose("\n".join(lines)))
