"""Check a working as its reader meets it: really converted, and with its arithmetic redone."""

import functools
import html
import re

import markdown
from math_core import LatexToMathML

from tests.explain.arithmetic import redo_text

CONVERTER = LatexToMathML()
MARKDOWN = markdown.Markdown(
    extensions=["tables", "attr_list", "footnotes", "pymdownx.arithmatex"],
    extension_configs={"pymdownx.arithmatex": {"generic": True}},
)
FORMULA = re.compile(r'<(span|div) class="arithmatex">\\[(\[](.*?)\\[)\]]</\1>', re.DOTALL)


def to_html(working):
    """The page, with each formula replaced by ∫ once math-core has accepted it."""
    return "\n".join(map(block_to_html, working.to_markdown().split("\n\n")))


@functools.cache  # most sentences recur in many workings
def block_to_html(block):
    def convert(match):
        CONVERTER.convert_with_local_state(html.unescape(match[2]), displaystyle=True)
        return "∫"

    return FORMULA.sub(convert, MARKDOWN.reset().convert(block))


def visible_text(page):
    text = re.sub(r"<[^>]+>", "", re.sub(r"<br ?/?>", "\n", page))
    return html.unescape(text).replace("\xa0", " ")


def check(explain, *args, **options):
    """Explain in both languages, check both renderings of each, and return the English one."""
    english, chinese = (explain(*args, **options, lang=lang) for lang in ("en", "zh"))
    pages, texts = ([show(each) for each in (english, chinese)] for show in (to_html, str))
    for text in (*map(visible_text, pages), *texts):
        text = re.sub(r"∈\s\{[^{}]*\}", "", text)  # a subset's braces are no stray LaTeX
        assert not re.search(r"[\x00-\x09\x0b-\x1f\\${}]|\*\*|np\.|nan\b|-0\.0*(?![\d])", text), (
            text
        )
    redo_text(texts[0])
    assert re.search("[\u4e00-\u9fff]", texts[1])
    assert len({len(re.findall("^∫$", page, re.MULTILINE)) for page in pages}) == 1
    return english


def flat(working):
    """The text on one line, with single spaces."""
    return " ".join(str(working).split())
