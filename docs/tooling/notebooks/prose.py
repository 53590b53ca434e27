"""The site's Markdown as the plainer kind that Jupyter reads."""

import posixpath
import re
from dataclasses import dataclass

from docs.tooling.pages.names import api_page
from docs.tooling.pages.source import CODE, MATH, Source

LINK = (
    r"\[(?P<label>(?:[^\[\]]|\[[^\[\]]*\])*)\]"
    r"(?:\((?P<target>[^()\s]+)\)|\[(?P<name>mlnotes[\w.]*)\])(?:\{[^{}]*\})?"
)
NOTE = r"\[\^(?P<note>[\w-]+)\](?P<defined>: )?"
ATTRIBUTES = r" *\{:? *[#.][a-z][^{}]*\} *$"
MARKUP = re.compile(
    rf"{CODE.pattern}|(?P<math>{MATH.pattern})|{NOTE}|{LINK}|{ATTRIBUTES}", re.MULTILINE | re.DOTALL
)
BOLD = re.compile(rf"{CODE.pattern}|\*\*(?P<bold>[^*\n]+)\*\*")


@dataclass(frozen=True)
class Site:
    """Where the site is published, if the build knows."""

    url: str | None
    for_folders: bool

    def link(self, label: str, lang: str, page: str, anchor: str = "") -> str:
        """A link to a page such as "trees/entropy". With no address to give, just its label."""
        if not self.url:
            return label
        path = f"{page}.html" if self.for_folders else f"{page}/".removesuffix("index/")
        home = self.url if lang == "en" else f"{self.url}{lang}/"
        return f"[{label}]({home}{path}{'#' * bool(anchor)}{anchor})"


def plain(text: str, source: Source, site: Site) -> str:
    """Links lead to the site, footnotes are numbered, and attribute lists are gone."""

    def replace(found: re.Match[str]) -> str:
        if found["math"]:
            return one_line_formulas(found[0])
        if found["note"]:
            notes = list(dict.fromkeys(re.findall(r"\[\^([\w-]+)\]", source.prose)))
            return f"<sup>{notes.index(found['note']) + 1}</sup>{' ' * bool(found['defined'])}"
        if found["label"] is not None:
            return _link(found, source, site)
        return found[0] if found[0].startswith("`") else ""

    return BOLD.sub(_bold, MARKUP.sub(replace, text))


def one_line_formulas(text: str) -> str:
    """In a quotation, Jupyter would take the `>` of each further line as part of the formula."""
    return MATH.sub(lambda found: re.sub(r"\s*\n\s*", " ", found[0]), text)


def _link(found: re.Match[str], source: Source, site: Site) -> str:
    label = found["label"]
    if name := found["name"]:
        return site.link(label, source.lang, api_page(name), name)
    if "://" in found["target"]:
        return f"[{label}]({found['target']})"
    # Each notebook viewer names headings in its own way, so "#recap" too leads to the site.
    path, _, anchor = found["target"].partition("#")
    page = posixpath.normpath(f"{source.name}/../{path}") if path else source.name
    return site.link(label, source.lang, page.removesuffix(".md"), anchor)


def _bold(found: re.Match[str]) -> str:
    """CommonMark leaves the stars of `**结论。**正文` as they are, for want of a space."""
    words = found["bold"]
    if not words:
        return found[0]
    before, after = found.string[: found.start()][-1:], found.string[found.end() :][:1]
    is_stuck = before.isalnum() > words[0].isalnum() or after.isalnum() > words[-1].isalnum()
    return f"<strong>{words}</strong>" if is_stuck else found[0]
