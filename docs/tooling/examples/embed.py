"""The HTML of an example in a page: its code, and what it showed."""

import functools
import html
import itertools
from collections.abc import Iterator

from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from docs.tooling.examples import asserts, figures, translate
from docs.tooling.examples.capture import Piece
from docs.tooling.examples.library import Example
from docs.tooling.examples.output import printed
from mlnotes._text.language import Phrase

LEXER, FORMATTER = PythonLexer(), HtmlFormatter(nowrap=True)
ALL_CODE = Phrase("The code", "代码")
DRAWING_CODE = Phrase("The code that draws", "画图的代码")
ONE_DRAW = Phrase(
    "This is one random draw. Another seed may come out differently.",
    "这只是一次随机抽样的结果，换一个随机种子，结果可能不同。",
)


def embed(example: Example, lang: str, view: str, descriptions: list[str], prefix: str) -> str:
    """`view` is "both", "folded", "output" or "code"; `prefix` is unique within the page."""
    source = example.source(lang)
    pieces = [] if view == "code" else example.outcome(lang).pieces
    output = "".join(_output(pieces, descriptions, prefix))
    output = f'<div class="example-output">{output}</div>' if output else ""
    if view != "code" and asserts.is_one_draw(example.english):
        output += f'<p class="caption one-draw">{ONE_DRAW(lang)}</p>'
    if view == "output":
        body = output
    elif view == "folded":
        body = output + _copyable(source, _fold(ALL_CODE(lang), source))
    else:
        shown, _, drawing = source.partition(f"\n{translate.DRAW_MARKER(lang)}\n")
        folded = _fold(DRAWING_CODE(lang), drawing) if drawing else ""
        body = _copyable(source, highlighted(shown) + folded) + output
    runnable = " data-runnable" if view != "output" and example.runs_in_browser() else ""
    return f'<div class="example" data-example="{example.name}"{runnable}>{body}</div>'


def excerpt(source: str, lang: str, *, whole: bool, folded: bool) -> str:
    """Source from the package. Only a whole module would run if it were copied."""
    code = _fold(ALL_CODE(lang), source) if folded else highlighted(source)
    return f'<div class="example excerpt{"" if whole else " no-copy"}">{code}</div>'


def copy_attribute(source: str) -> str:
    """What the theme's copy button gives, in place of the text of the block beside it."""
    return 'data-copy="' + html.escape(source).replace("\n", "&#10;") + '"'


def _copyable(source: str, code: str) -> str:
    return f'<div class="example-code" {copy_attribute(source)}>{code}</div>'


def _fold(title: str, source: str) -> str:
    return (
        f'<details class="example-fold"><summary>{title}</summary>{highlighted(source)}</details>'
    )


@functools.lru_cache(maxsize=2048)
def highlighted(source: str) -> str:
    """A listing of Python."""
    code = highlight(source.strip("\n"), LEXER, FORMATTER)
    return f'<div class="language-python highlight"><pre><code>{code}</code></pre></div>'


def _output(pieces: list[Piece], descriptions: list[str], prefix: str) -> Iterator[str]:
    numbered = enumerate(descriptions)
    visible = [piece for piece in pieces if piece.kind != "text" or piece.text.strip()]
    for are_figures, group in itertools.groupby(visible, lambda piece: piece.kind == "figure"):
        if not are_figures:
            yield from map(printed, group)
            continue
        yield '<div class="figures">'
        for piece, (number, description) in zip(group, numbered, strict=False):
            yield figures.place(piece.rich, description, f"{prefix}-{number}")
        yield "</div>"
