"""Faults in one page's text: typed results, Chinese typography, and traps in the Markdown."""

import re
from collections.abc import Iterable, Iterator
from decimal import Decimal

from docs.tooling.pages.source import CODE, HAN, HEADING, MATH, VALUE, Source, hide

FULL_STOPS = "，。、：；？！（）"
NOT_PROSE = re.compile(
    r"<!--.*?-->|</?[a-zA-Z][^<>]*>|(?<=\])\([^()\s]*\)|(?<=\])\[[\w.]*\]|\[\^\w+\]:?"
    r"|\{:? *[#.][^{}\n]*\}|https?://\S+|&#?\w+;"
    r"|^ *(?:@(?:example|compare|source|interactive|choice|predict|question|practice)|:::) [^\n]*",
    re.MULTILINE | re.DOTALL,
)
DECIMAL = re.compile(r"(?<![A-Za-z\d.])(\d+\.\d+)(?!\.?\d)(\\?%)?")
VERSIONED = re.compile(r"(?:Python|NumPy|scikit-learn|matplotlib|pandas|Pyodide)\s+\d+\.\d+")
# Marks that take no room on the page may stand between two characters.
GAP = r"[*\[\]\0]*"
CHINESE_RULES = {
    r"(?<![“「])精度": "write 准确率 or 精确率, never 精度",
    rf"[{HAN}]{GAP}[A-Za-z0-9]|[A-Za-z0-9%]{GAP}[{HAN}]": "put a space between Chinese and Latin",
    rf"[{HAN}]{GAP}(?:[,;:?!()]|\.(?!\w))|[,;?!()]{GAP}[{HAN}]": "use full-width punctuation",
    rf"[{FULL_STOPS}] +[{HAN}\w]|[{HAN}\w] +[{FULL_STOPS}]": "no space at full-width punctuation",
}


def problems(source: Source, scripts: Iterable[str]) -> Iterator[str]:
    """One message per fault. `scripts` are the examples that the page uses."""
    prose = hide(CODE, hide(VALUE, source.prose, "x"), "x")
    found = [*_markdown_traps(source, prose), *_typed_decimals(source, prose, scripts)]
    if source.lang == "zh":
        found += _chinese_typography(source, prose)
    for position, message in sorted(found):
        yield f"line {source.line(position)}: {message}"
    if error := source.meta.get("unreadable"):
        yield f"the front matter is not YAML (quote a value that has a colon): {error}"
    for fence in source.fences:
        if fence.language in ("py", "python") and not re.search("exec=|no-copy", fence.info):
            yield f"line {fence.line}: nothing runs this code: make it an @example or a pycon block"


def _markdown_traps(source: Source, prose: str) -> Iterator[tuple[int, str]]:
    for heading in HEADING.finditer(prose):
        if len(heading[1]) > 1 and not heading[3]:
            yield heading.start(), "give the heading an id, as in `## Title {#title}`"
    for formula in MATH.finditer(prose):
        before, after = prose[: formula.start()], prose[formula.end() :]
        line = before[before.rfind("\n") + 1 :]
        if line.lstrip().startswith("|") and re.search(r"(?<!\\)\|", formula[0]):
            yield formula.start(), r"a | cuts a formula in a table: use \lvert, \rvert or \mid"
        alone = re.search(r"(\A|\n *\n) *\Z", before[-80:]) and re.match(r" *(\n *\n|\s*\Z)", after)
        if formula["display"] and not alone:
            yield formula.start(), "a $$ formula needs an empty line before and after it"
    unfinished = r"\{\{=|^ *@(?:example|compare|source|interactive) *$"
    for stray in re.finditer(unfinished, prose, re.MULTILINE):
        yield stray.start(), f"`{stray[0].strip()}` is not finished on its line"
    for box in re.finditer(r"^ *(?:!!!|\?\?\?\+?) [\w -]+$", prose, re.MULTILINE):
        yield box.start(), "give the box a title, in quotes"
    for stray in re.finditer(r"^(?! *@(?:example|compare|figure) ).*\n *@figure ", prose, re.M):
        yield stray.end(), "@figure must come right after its @example"


def _typed_decimals(
    source: Source, prose: str, scripts: Iterable[str]
) -> Iterator[tuple[int, str]]:
    """A decimal may be typed if a doctest shows it, an example spells it, or it is `given`."""
    doctests = [fence.body for fence in source.fences if fence.language == "pycon"]
    code = [re.sub(r"#.*", "", script) for script in (*doctests, *scripts)]
    backing = "\n".join([*code, str(source.meta.get("given", ""))])
    known = {Decimal(number) for number in re.findall(r"\d+\.\d+", backing)}
    for found in DECIMAL.finditer(hide(VERSIONED, hide(NOT_PROSE, prose))):
        number = Decimal(found[1])
        if number not in known and not (found[2] and number / 100 in known):
            yield (
                found.start(),
                f"{found[0]} is typed: insert it with {{{{= }}}}, pin it in a pycon block, "
                "or list it under `given:` in the front matter",
            )


def _chinese_typography(source: Source, prose: str) -> Iterator[tuple[int, str]]:
    text = hide(re.compile("<[^<>]*>"), hide(MATH, prose, "x"), "\1")
    text = hide(NOT_PROSE, text, "\0")
    text = hide(re.compile(r"@figure |(?:!!!|\?\?\?\+?) [\w -]+"), text, "\1")
    for pattern, advice in CHINESE_RULES.items():
        for found in re.finditer(pattern, text):
            excerpt = source.text[max(found.start() - 4, 0) : found.end() + 4]
            yield found.start(), f"{advice}: {excerpt!r}"
