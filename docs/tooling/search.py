"""Each language's search index, which assets/search/ reads in the browser.

The index is the pages' plain text, cut at the headings, and the glossary. It is not inverted:
Chinese has no word boundaries to invert on, and the site is small enough to scan.
"""

import json
import re
import unicodedata
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from html import unescape
from html.parser import HTMLParser
from typing import Any

from docs.tooling import spelling
from docs.tooling.glossary import OTHER_LANGUAGE, Term, read_terms

# These are most of a page's bytes, and a pattern drops them far faster than the parser would.
NOT_PROSE = re.compile(r"<(svg|script|style|pre)\b.*?</\1>", re.DOTALL)
MATH = re.compile(r"<math\b.*?</math>", re.DOTALL)
CODE_BLOCK = re.compile(r"<pre\b.*?</pre>", re.DOTALL)
TAG = re.compile(r"<[^>]*>")
API_NAME = re.compile(r"\b(?:[a-z][a-z0-9]*(?:_[a-z0-9]+)+|[A-Z][a-z]*[A-Z][a-z]\w*)\b")
LONGEST_SYMBOL = 4

HEADINGS = {"h1", "h2", "h3", "h4"}
INLINE = {"a", "autoref", "b", "code", "em", "i", "mark", "span", "strong", "sub", "sup"}
SKIPPED_TAGS = {"button", "form", "label", "select", "summary", "textarea"}
SKIPPED_CLASSES = {"headerlink", "example-output", "doc-labels", "question", "solution"}

API_ENTRY = re.compile(
    r'doc-(class|function|attribute)">\s*<h\d id="([^"]+)"(.*?)(?=doc-object doc-|\Z)',
    re.DOTALL,
)
SIGNATURE = re.compile(r"doc-signature.*?</pre>", re.DOTALL)
PARAMETER = re.compile(r"[(,]\s*\**([A-Za-z]\w*)(?=\s*[=,:)])")
LISTED_FIELD = re.compile(r"<b><code>(?:<autoref[^>]*>)?(\w+)<")

# These pages ask about every topic and teach none, so they rank as a lesson's exercises do.
DRILL_PAGES = {"practice", "revision", "homework"}
# The words of a question that do not say what it is about.
FILLERS = """a an and are between by can do does for how i in is it my of on or should the to v
    versus vs what when which why with 什么 什么是 是什么 为什么 怎么 怎么办 怎么样 怎么看 怎样 如何
    为啥 解决 请 一下 哪些 哪个 区别 意思 请问 的 和 与 是 吗 呢 了 有 在 要"""


@dataclass
class Section:
    id: str = ""
    heading: str = ""
    text: str = ""


class _SectionReader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.sections = [Section()]
        self.in_heading = False
        self.skipped_tag = ""
        self.skipped_depth = 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = dict(attrs)
        if self.skipped_depth:
            self.skipped_depth += tag == self.skipped_tag
        elif _is_skipped(tag, attributes):
            self.skipped_tag, self.skipped_depth = tag, 1
        elif tag in HEADINGS:
            self.in_heading = True
            if tag != "h1":
                self.sections.append(Section(id=attributes.get("id") or ""))
        elif tag not in INLINE:
            self.handle_data(" ")

    def handle_endtag(self, tag: str) -> None:
        if self.skipped_depth:
            self.skipped_depth -= tag == self.skipped_tag
        elif tag in HEADINGS:
            self.in_heading = False

    def handle_data(self, data: str) -> None:
        if self.skipped_depth:
            return
        if self.in_heading:
            self.sections[-1].heading += data
        else:
            self.sections[-1].text += data


def _is_skipped(tag: str, attributes: dict[str, str | None]) -> bool:
    classes = set((attributes.get("class") or "").split())
    marked = "data-search-exclude" in attributes
    return marked or tag in SKIPPED_TAGS or not classes.isdisjoint(SKIPPED_CLASSES)


def _symbol_or_gap(formula: re.Match[str]) -> str:
    """Keep a symbol such as k or R², without which its sentence cannot be read."""
    text = unicodedata.normalize("NFKC", TAG.sub("", formula[0])).strip()
    is_symbol = len(unescape(text)) <= LONGEST_SYMBOL and "<mfrac" not in formula[0]
    return text if is_symbol else "…"


def read_sections(html: str) -> list[Section]:
    """The prose of a page, cut at its headings. The first section, under the title, has no id."""
    reader = _SectionReader()
    reader.feed(MATH.sub(_symbol_or_gap, NOT_PROSE.sub("", html)))
    reader.close()
    return [
        Section(section.id, " ".join(section.heading.split()), " ".join(section.text.split()))
        for section in reader.sections
    ]


def names_in_code(html: str) -> list[str]:
    """The snake_case and CamelCase names that a page's code blocks use."""
    code = unescape(TAG.sub("", "\n".join(CODE_BLOCK.findall(html))))
    return sorted(set(API_NAME.findall(code)))


def api_entries(html: str) -> list[dict[str, Any]]:
    """What a reference page defines, each with its parameters and its fitted attributes."""
    entries = []
    for kind, anchor, body in API_ENTRY.findall(html):
        signature = unescape(TAG.sub("", "".join(SIGNATURE.findall(body))))
        fields = sorted({*PARAMETER.findall(signature), *LISTED_FIELD.findall(body)})
        entries.append({"id": anchor, "callable": kind != "attribute", "fields": fields})
    return entries


def _page_name(address: str) -> str:
    """The same for "zh/trees/", "trees/index.html" and "trees/index": "trees"."""
    return address.removeprefix("zh/").removesuffix(".html").removesuffix("index").strip("/")


def page_entry(url: str, title: str, meta: Mapping[str, Any], html: str) -> dict[str, Any]:
    """What the index holds of one rendered page. `meta` is its front matter."""
    sections, name = read_sections(html), _page_name(url)
    is_reference = name.split("/")[0] == "api"
    return {
        "url": url,
        "title": title,
        "keywords": [sections[0].heading, *map(str, meta.get("keywords", []))],
        "reference": is_reference,
        "drill": name in DRILL_PAGES,
        "code": [] if is_reference else names_in_code(html),
        "api": api_entries(html),
        "sections": [
            {**asdict(section), "heading": _full_heading(section)} for section in sections
        ],
    }


def _full_heading(section: Section) -> str:
    """A method goes with its class: mlnotes.tree.Node.walk is "Node.walk"."""
    return section.id.split(".", 2)[-1] if section.id.startswith("mlnotes.") else section.heading


def _term_entry(term: Term, language: str, urls: Mapping[str, str]) -> dict[str, Any]:
    """`urls` are the pages' addresses by name. A preview of a few pages lacks the others."""
    names, translations = term.names[language], term.names[OTHER_LANGUAGE[language]]
    return {
        "title": f"{names[0]} · {translations[0]}",
        "means": term.means[language],
        "url": f"{urls.get('glossary', '')}#{term.anchor}",
        "lesson": urls.get(_page_name(term.lesson)),
        "section": term.section,
        "names": names + translations,
        "search": term.search,
    }


def index(pages: list[dict[str, Any]], language: str) -> bytes:
    """The script that the browser loads as assets/search/<language>.js."""
    urls = {_page_name(page["url"]): page["url"] for page in pages}
    terms = read_terms()
    found: dict[str, Any] = {
        "pages": pages,
        "glossary": [_term_entry(term, language, urls) for term in terms],
        "fillers": FILLERS.split(),
    }
    found |= _spelling_tables(pages, found["glossary"], _compact(found))
    return f'mlnotes.data["search/{language}.js"] = {_compact(found)};'.encode()


def _spelling_tables(
    pages: list[dict[str, Any]], glossary: list[dict[str, Any]], text: str
) -> dict[str, Any]:
    names = [name for term in glossary for name in (*term["names"], *term["search"])]
    names += [name for page in pages for name in (*page["keywords"], *page["code"])]
    headings = [section["heading"] for page in pages for section in page["sections"]]
    api = [entry["id"] for page in pages for entry in page["api"]]
    topics = spelling.topic_words(" ".join(names + api))
    prose = " ".join(section["text"] for page in pages for section in page["sections"])
    return {
        "topics": topics,
        "lookalikes": spelling.lookalikes(prose, topics),
        "simplified": spelling.to_simplified(text, " ".join(names + headings)),
    }


def _compact(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))
