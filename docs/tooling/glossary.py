"""The glossary page, from docs/glossary.

A line `@glossary all` becomes every entry, in dictionary order, and `@glossary <group>` becomes
links to that group's.
"""

import functools
import itertools
import re
from collections.abc import Sequence
from dataclasses import dataclass
from types import ModuleType

import yaml

from docs.tooling.cache import ROOT
from mlnotes._text.language import Phrase

SOURCE = ROOT / "docs" / "glossary"
MARKER = re.compile(r"^@glossary +(\S+) *$", re.MULTILINE)
OTHER_LANGUAGE = {"en": "zh", "zh": "en"}
ALSO = Phrase("Also: ", "也叫：")
SEE = Phrase("See ", "详见：")
COMMA = Phrase(", ", "、")
# Words in which pypinyin takes a character for another of its readings.
READINGS = {"调参": [["tiáo"], ["cān"]], "重抽样": [["chóng"], ["chōu"], ["yàng"]]}


@dataclass(frozen=True, eq=False)  # An unchanged file gives the very same terms.
class Term:
    group: str
    names: dict[str, list[str]]  # by language, the site's own name first
    means: dict[str, str]
    lesson: str
    search: Sequence[str] = ()
    section: str = ""  # the id of the heading that explains it, or "" for the whole lesson
    everyday: bool = False  # its name is an ordinary word too, so any page may use it

    @functools.cached_property
    def key(self) -> str:
        return re.sub(r"\W+", "-", self.names["en"][0].lower().replace("²", "2"))

    @property
    def anchor(self) -> str:
        return f"term-{self.key}"


def read_terms() -> tuple[Term, ...]:
    terms = []
    for path in sorted(SOURCE.rglob("*.yml")):
        lesson = path.relative_to(SOURCE).with_suffix("").as_posix()
        terms += _parse(lesson, path.read_text(encoding="utf-8"))
    return tuple(terms)


@functools.cache
def _parse(lesson: str, text: str) -> list[Term]:
    terms = []
    for entry in yaml.load(text, yaml.CSafeLoader):
        names = {lang: entry.pop(lang) for lang in ("en", "zh")}
        terms.append(Term(names=names, lesson=lesson, **entry))
    return terms


def _entry(term: Term, language: str, titles: dict[str, str]) -> str:
    other = OTHER_LANGUAGE[language]
    variants = [
        f'<span lang="{lang}">{name}</span>'
        for lang in (language, other)
        for name in term.names[lang][1:]
    ]
    # MkDocs itself reports the link if the lesson does not exist.
    title = titles.get(f"{language}/{term.lesson}.md", term.lesson)
    target = f"{term.lesson}.md#{term.section}".removesuffix("#")
    notes = [f"{SEE(language)}[{title}]({target})"]
    if variants:
        notes.insert(0, ALSO(language) + COMMA(language).join(variants))
    return (
        f'{term.names[language][0]} <span lang="{other}">{term.names[other][0]}</span> '
        f"{{#{term.anchor}}}\n"
        f":   {term.means[language]}\n"
        f":   {' · '.join(notes)}\n"
    )


@functools.cache
def _pinyin() -> ModuleType:
    import pypinyin  # It takes a moment to read its tables, and only this page needs them.

    pypinyin.load_phrases_dict(READINGS)  # Each call indexes all of its phrases again.
    return pypinyin


def sort_key(name: str) -> list[tuple[str, str]]:
    """Letter by letter in English. In Chinese, by each character's pinyin and then its tone."""
    pypinyin = _pinyin()
    bare = re.sub(r"\W", "", name.lower())
    sounds = pypinyin.lazy_pinyin(bare, pypinyin.Style.TONE3, neutral_tone_with_five=True)
    # Characters that sound alike stay apart. A run of Latin letters is its own sound.
    return list(zip(sounds, re.findall("[一-鿿]|[^一-鿿]+", bare), strict=True))


def _dictionary(language: str, titles: dict[str, str]) -> str:
    def initial(term: Term) -> str:
        letter = keys[term.key][0][0][0].upper()
        return letter if letter.isalpha() else "0–9"

    terms = read_terms()
    keys = {term.key: sort_key(term.names[language][0]) for term in terms}
    jumps, parts = [], []
    for letter, group in itertools.groupby(sorted(terms, key=lambda t: keys[t.key]), initial):
        anchor = f"letter-{letter[0].lower()}"
        jumps.append(f"[{letter}](#{anchor})")
        parts.append(f"{letter}\n{{ #{anchor} .glossary-letter }}\n")
        parts += [_entry(term, language, titles) for term in group]
    return "\n".join([" ".join(jumps) + "\n{ .glossary-letters }\n", *parts])


def _topic(group: str, language: str) -> str:
    terms = [term for term in read_terms() if term.group == group]
    if not terms:
        raise ValueError(f"{SOURCE.name} has no group {group!r}")
    return COMMA(language).join(f"[{term.names[language][0]}](#{term.anchor})" for term in terms)


def expand(markdown: str, language: str, titles: dict[str, str]) -> str:
    """Replace each such line. `titles` are the pages' names in the menu, by path."""

    def entries(marker: re.Match[str]) -> str:
        group = marker[1]
        text = _dictionary(language, titles) if group == "all" else _topic(group, language)
        # The search shows a term's definition itself, above the pages that it finds.
        return f'<div class="glossary" data-search-exclude markdown>\n\n{text}\n\n</div>'

    return MARKER.sub(entries, markdown)
