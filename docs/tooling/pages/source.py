"""A page's Markdown, taken apart."""

import re
import textwrap
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml

HAN = "\u4e00-\u9fff"  # Chinese characters, as a range for a pattern.
FRONT_MATTER = re.compile(r"\A---\n(.*?\n)---\n", re.DOTALL)
FENCE = re.compile(r"^( *)(`{3,}|~{3,})([^\n`]*)\n(.*?)^\1\2 *$", re.MULTILINE | re.DOTALL)
DIRECTIVE = re.compile(
    r"^(?P<indent> *)@(?P<kind>(?:example|compare|source|interactive)(?= +\S)|workbench$) *"
    r"(?P<words>.*)(?P<figures>(?:\n *@figure .+)*)",
    re.MULTILINE,
)
VALUE = re.compile(r"\{\{=\s*(.+?)\s*\}\}")
CODE = re.compile(r"(?<![`\\])(`+)(?!`)[^\n]+?(?<!`)\1(?!`)")
MATH = re.compile(
    r"(?<!\\)\$\$(?P<display>.+?)\$\$|(?<!\\)\$(?!\s)(?P<inline>(?:\\.|[^\\$\n]|\n(?!\n))+?)\$",
    re.DOTALL,
)
HEADING = re.compile(r"^(#{1,6}) +(.*?)(?: *\{:? *#([\w-]+)[^{}]*\})? *$", re.MULTILINE)


class Fence(NamedTuple):
    """A fenced block. `info` is what follows the opening backticks."""

    info: str
    body: str
    line: int

    @property
    def language(self) -> str:
        return re.split(r"[^\w-]", self.info.lstrip("{ ."))[0]


@dataclass(frozen=True)
class Source:
    """One page in one language. Its name is a path such as "trees/entropy"."""

    name: str
    lang: str
    text: str

    @staticmethod
    def read(docs: Path, name: str, lang: str) -> "Source":
        return _known(name, lang, (docs / lang / f"{name}.md").read_text(encoding="utf-8-sig"))

    @property
    def path(self) -> str:
        return f"{self.lang}/{self.name}.md"

    @property
    def twin(self) -> str:
        return f"{'zh' if self.lang == 'en' else 'en'}/{self.name}.md"

    @cached_property
    def meta(self) -> dict[str, Any]:
        found = FRONT_MATTER.match(self.text)
        try:
            return dict(yaml.load(found[1], yaml.CSafeLoader)) if found else {}
        except (yaml.YAMLError, TypeError, ValueError) as error:
            return {"unreadable": error}

    @property
    def title(self) -> str:
        """What the menu calls it: `menu` in the front matter, or else its first heading."""
        heading = HEADING.search(self.prose)
        title = self.meta.get("menu", heading[2] if heading else self.name)
        return str(title).removeprefix("mlnotes.")

    @cached_property
    def prose(self) -> str:
        """The text with its front matter and fenced blocks blanked, so positions still hold."""
        return hide(FRONT_MATTER, hide(FENCE, self.text))

    @cached_property
    def fences(self) -> list[Fence]:
        return [
            Fence(found[3].strip(), textwrap.dedent(found[4]), self.line(found.start()))
            for found in FENCE.finditer(self.text)
        ]

    def line(self, position: int) -> int:
        return self.text.count("\n", 0, position) + 1


_known = lru_cache(maxsize=256)(Source)  # An unchanged page is taken apart only once.


def hide(pattern: re.Pattern[str], text: str, filler: str = " ") -> str:
    """Overwrite each match, keeping its length and its line breaks."""
    return pattern.sub(lambda found: "\n".join(filler * len(s) for s in found[0].split("\n")), text)
