"""The last touches to a page's HTML."""

import html
import re

from markdown import Extension, Markdown
from markdown.postprocessors import Postprocessor

from docs.tooling import formulas
from docs.tooling.examples import sessions
from docs.tooling.pages.preambles import drop_repeats
from docs.tooling.pages.source import HAN

PUNCTUATION = "\u3000-\u303f\uff00-\uffef“”‘’—…"
INLINE_TAGS = r"(?:</?(?:a|em|strong|span|code)\b[^<>]*>)*"
LINE_BREAK = re.compile(
    r"(?P<kept><(pre|script|svg|textarea)\b.*?</\2>)"
    rf"|[{PUNCTUATION}]{INLINE_TAGS}\n *(?=[^<\s]|<(?:a|em|strong|span|code|math)\b)"
    rf"|[{HAN}]{INLINE_TAGS}\n *(?={INLINE_TAGS}[{HAN}])"
    rf"|\n *(?={INLINE_TAGS}[{PUNCTUATION}])",
    re.DOTALL,
)
FORMULA_AND_STOP = re.compile(
    r"<math>(?:(?!</math>).)*</math>[.,:;?)，。、：；？！）”]+", re.DOTALL
)

# Signatures and source in the API reference are for reading: copied, they would not run.
EXCERPT = re.compile(r'<\w+ class="(?=[^"]*\b(?:doc-signature|mkdocstrings-source)\b)')


class Formulas(Extension, Postprocessor):
    """Renders LaTeX as MathML: in pages, and in the docstrings and headings within them."""

    def extendMarkdown(self, md: Markdown) -> None:
        md.postprocessors.register(self, "mathml", 5)

    def run(self, text: str) -> str:
        return formulas.render_formulas(text, _convert_or_mark)


def polish(page: str, lang: str) -> str:
    """Say preambles once, box tables, make doctests copy as code, and close up Chinese lines."""
    page = sessions.make_copyable(formulas.box_tables(drop_repeats(page)))
    page = EXCERPT.sub(r"\g<0>no-copy ", page)
    return keep_stops_with_formulas(join_chinese_lines(page) if lang == "zh" else page)


def bad_formulas(page: str) -> list[str]:
    """What was wrong with each formula that could not be rendered."""
    return [html.unescape(text) for text in re.findall('class="bad-formula">([^<]*)', page)]


def join_chinese_lines(page: str) -> str:
    """A browser shows a line break as a space, which Chinese wants only beside Latin."""
    return LINE_BREAK.sub(lambda found: found["kept"] or found[0].rstrip("\n "), page)


def keep_stops_with_formulas(page: str) -> str:
    """A browser will break after a formula, even if the next line then starts with a comma."""
    return FORMULA_AND_STOP.sub(r'<span class="unbroken">\g<0></span>', page)


def _convert_or_mark(latex: str, display: bool) -> str:
    try:
        return formulas.to_mathml(latex, display)
    except formulas.FormulaError as error:
        return f'<code class="bad-formula">{html.escape(str(error))}</code>'
