"""Terms in a page: a link such as `[overfits](term:overfitting)` shows the definition in place,
and a term that a later page teaches must be linked where it is first used.
"""

import functools
import posixpath
import re
from collections.abc import Iterator, Sequence

from docs.tooling.cache import ROOT
from docs.tooling.glossary import OTHER_LANGUAGE, Term
from docs.tooling.pages.lint import NOT_PROSE
from docs.tooling.pages.source import CODE, HEADING, MATH, VALUE, Source, hide
from mlnotes._text.language import Phrase

TERM_LINK = re.compile(r"(?<=\])\(term:([^()]*)\)")
LINK = re.compile(r"\[(?:[^\[\]]|\[[^\[\]]*\])*\](?:\([^()]*\)|\[[\w.]*\])")
CANNOT_HOLD_A_LINK = re.compile(r"^ *(?:@figure|!!!|\?\?\?|===).*", re.MULTILINE)
TAUGHT = Phrase("Where it is taught", "去看讲解")


def reading_order() -> list[str]:
    """Every page's name, as the menu lists them."""
    menu = (ROOT / "mkdocs.yml").read_text(encoding="utf-8").partition("\nnav:")[2]
    return re.findall(r"([\w/-]+)\.md$", menu, re.MULTILINE)


def problems(source: Source, terms: Sequence[Term], order: Sequence[str]) -> Iterator[str]:
    """One message for each link to no term, and for each term used early with no link."""
    prose = hide(CODE, hide(VALUE, source.prose))
    for found in TERM_LINK.finditer(prose):
        if found[1] not in {term.key for term in terms}:
            yield f"line {source.line(found.start())}: the glossary has no term {found[1]!r}"
    later = order[order.index(source.name) + 1 :] if source.name in order else []
    links = list(LINK.finditer(prose))
    for term, at in _first_uses(prose, source.lang, terms):
        linked = any(
            link.start() < at and (at < link.end() or link[0].endswith(f"(term:{term.key})"))
            for link in links
        )
        if term.lesson in later and not term.everyday and not linked:
            name = term.names[source.lang][0]
            yield (
                f"line {source.line(at)}: {name!r} is not taught until {term.lesson}: "
                f"do without it, or write [{name}](term:{term.key})"
            )


def with_definitions(source: Source, terms: Sequence[Term]) -> str:
    """The Markdown with each term linked to its lesson, and the definitions hidden at the end."""
    by_key, text = {term.key: term for term in terms}, source.text
    cards = {}
    for found in reversed(list(TERM_LINK.finditer(hide(CODE, source.prose)))):
        if term := by_key.get(found[1]):
            page = posixpath.relpath(f"{term.lesson}.md", posixpath.dirname(source.name) or ".")
            lesson = f"{page}#{term.section}".removesuffix("#")
            link = f'({lesson}){{ .term data-definition="means-{term.key}" }}'
            text = text[: found.start()] + link + text[found.end() :]
            cards[term.key] = _card(term, source.lang, lesson)
    return text + "".join(cards.values())


def _card(term: Term, lang: str, lesson: str) -> str:
    other = OTHER_LANGUAGE[lang]
    return (
        f'\n\n<div class="definition" id="means-{term.key}" hidden data-search-exclude markdown>\n'
        f'<b>{term.names[lang][0]}</b> <span lang="{other}">{term.names[other][0]}</span>\n\n'
        f"{term.means[lang]}\n\n[{TAUGHT(lang)}]({lesson})\n</div>\n"
    )


def _first_uses(prose: str, lang: str, terms: Sequence[Term]) -> Iterator[tuple[Term, int]]:
    """Longer names go first, so that "explained variance" is no use of "variance"."""
    for pattern in (HEADING, CANNOT_HOLD_A_LINK, MATH, NOT_PROSE):
        prose = hide(pattern, prose, "\0")
    names = [(term.names[lang][0], term) for term in terms]
    names += [(name, term) for term in terms for name in term.names["en"][1:] if name.isupper()]
    first: dict[str, tuple[Term, int]] = {}
    for name, term in sorted(names, key=lambda pair: -len(pair[0])):
        pattern = _forms(name)
        if found := pattern.search(prose):
            if term.key not in first or found.start() < first[term.key][1]:
                first[term.key] = term, found.start()
            prose = hide(pattern, prose, "\0")
    yield from sorted(first.values(), key=lambda use: use[1])


@functools.cache
def _forms(name: str) -> re.Pattern[str]:
    """A name with its English endings: "leaf" and "leaves", "pruning" and "pruned"."""
    stem = re.escape(name).replace(r"\ ", r"\s+")
    for ending, forms in (
        ("fitting", "fit(?:s|ted|ting)?"),
        ("ing", "(?:e|es|ed|ing)"),
        ("leaf", "lea(?:f|ves)"),
        ("y", "(?:y|ies)"),
        ("", "(?:e?s)?"),
    ):
        if stem.endswith(ending):
            stem = stem.removesuffix(ending) + forms
            break
    # Looking back from after the first letter lets a search skip ahead to that letter.
    stem = re.sub("^[A-Za-z0-9]", r"\g<0>(?<![A-Za-z].)", stem)
    after = "(?![A-Za-z])" if name[-1].isascii() else ""
    return re.compile(stem + after, 0 if name.isupper() else re.IGNORECASE)
