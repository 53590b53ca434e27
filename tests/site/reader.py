"""Read a built page, and run what its copy buttons give, as a reader would."""

import contextlib
import doctest
import multiprocessing
import os
import pkgutil
import re
import tempfile
import traceback
from dataclasses import dataclass
from html.parser import HTMLParser
from unittest import mock

import mlnotes
from docs.tooling.examples.capture import Capture
from docs.tooling.examples.output import printed
from docs.tooling.jobs import WORKER_ENVIRONMENT

RICH = ("working", "scroll-box")
PRELOADED = [
    __name__,
    *(module.name for module in pkgutil.iter_modules(mlnotes.__path__, "mlnotes.")),
    *(f"sklearn.{name}" for name in ("datasets", "ensemble", "naive_bayes", "pipeline")),
    *("matplotlib.pyplot", "matplotlib.backends.backend_agg", "mlnotes.plot._canvas", "pandas"),
]


def run_script(source):
    """Run a whole script where we stand, and return what it showed."""
    capture = Capture()
    with capture.listening():
        exec(compile(source, "<example>", "exec"), capture.namespace())
    return capture.pieces


@dataclass
class Block:
    """An example or a doctest: what its copy button gives, and what the page shows for it."""

    name: str
    code: str = ""
    text: str = ""
    output: str | None = None  # Without white space; None where the page shows no output.
    printed: str = ""  # The part of the output that is plain text.
    rich: int = 0  # How many workings and tables.
    figures: int = 0
    runnable: bool = False


class BlockFinder(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.blocks, self.open = [], []
        # Most tags colour code or draw figures, and parsing them would take seconds.
        self.feed(re.sub(r"</?(?:span|a|g|path|use|m[ion]|mrow)(?: [^<>]*)?>", "", page))

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        if self.open[-1:] == ["example-output"] and attributes.get("class") in RICH:
            self.blocks[-1].rich += 1
        if tag in ("div", "svg", "pre"):
            self.open.append("svg" if tag == "svg" else attributes.get("class", ""))
        if "data-example" in attributes:
            self.blocks.append(Block(attributes["data-example"]))
            self.blocks[-1].runnable = "data-runnable" in attributes
        elif "language-pycon" in attributes.get("class", "") and tag == "div":
            self.blocks.append(Block("doctest"))
        if "data-copy" in attributes and self.blocks:
            self.blocks[-1].code = attributes["data-copy"]
        if attributes.get("class") == "example-output":
            self.blocks[-1].output = ""
        if tag == "svg" and "example-output" in self.open:
            self.blocks[-1].figures += 1

    def handle_endtag(self, tag):
        if tag in ("div", "svg", "pre"):
            self.open.pop()

    def handle_data(self, text):
        if "example-output" in self.open and "svg" not in self.open:
            self.blocks[-1].output += "".join(text.split())
            self.blocks[-1].printed += "".join(text.split()) * (self.open[-1] == "printed")
        elif any("language-pycon" in classes for classes in self.open):
            self.blocks[-1].text += text


def blocks_of(page):
    return BlockFinder(page).blocks


def run_all(snippets):
    """{code: (error, output, plain text, number of figures)}, each from a process of its own."""
    method = "forkserver" if "forkserver" in multiprocessing.get_all_start_methods() else "spawn"
    context = multiprocessing.get_context(method)
    if method == "forkserver":  # Importing these anew for each snippet would take minutes.
        context.set_forkserver_preload(PRELOADED)
    with mock.patch.dict(os.environ, WORKER_ENVIRONMENT), context.Pool(maxtasksperchild=1) as pool:
        return dict(zip(snippets, pool.map(_run, snippets, chunksize=1), strict=True))


def _run(code):
    from matplotlib import pyplot

    shown = []

    def show():
        shown.extend(pyplot.get_fignums())
        pyplot.close("all")

    pyplot.switch_backend("agg")
    pyplot.show = show
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        try:
            pieces = run_script(code)
        except Exception:
            return traceback.format_exc(), "", "", 0
    if not has_chinese_font():  # With one, a missing glyph is a fault of the example.
        pieces = [each for each in pieces if each.kind != "warning" or "font" not in each.text]
    html = "".join(map(printed, pieces))
    html = html.replace("<!--preamble-->", "\1").replace("<!--/preamble-->", "\2")
    (block,) = blocks_of(f'<div data-example=""><div class="example-output">{html}</div></div>')
    return "", block.output, "".join(piece.text for piece in pieces), len(shown)


def has_chinese_font():
    from matplotlib.font_manager import get_font_names

    return "Noto Sans CJK SC" in get_font_names()


def answers(session, text):
    """Whether `text` is what a `>>>` block shows, where "..." may stand for anything."""
    parts = doctest.DocTestParser().parse(session)  # A blank line turns the rest into plain text.
    shown = "".join(getattr(part, "want", part) for part in parts)
    shown = re.sub(r"(?<=\(most recent call last\):\n)( .*\n)*", "...\n", shown)
    flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    return doctest.OutputChecker().check_output(shown, text, flags)


def _shows(block, output):
    """A page may leave out a working's preamble, having said it before."""
    return re.fullmatch(re.escape(output).replace("\1", "(?:").replace("\2", ")?"), block.output)


def mismatches(pages, run_elsewhere=()):
    """What goes wrong when the code of {page name: HTML} is copied and run."""
    found = [(name, block) for name, page in pages.items() for block in blocks_of(page)]
    found = [(name, block) for name, block in found if block.code or block.name == "doctest"]
    found = [(name, block) for name, block in found if (name, block.name) not in run_elsewhere]
    results = run_all(list(dict.fromkeys(block.code for _, block in found)))
    for name, block in found:
        error, output, text, figures = results[block.code]
        if not block.code or ">>> " in block.code.partition("\n")[0]:
            yield f"{name}: a doctest would be copied with its prompts"
        elif error:
            yield f"{name}: the copied {block.name} does not run:\n{block.code}\n{error}"
        elif block.name == "doctest" and not answers(block.text, text):
            yield f"{name}: this block, once copied, prints {text!r}:\n{block.text}"
        elif block.output is not None and not (figures == block.figures and _shows(block, output)):
            yield (
                f"{name}: the copied {block.name} gives {output!r} and {figures} figures, "
                f"but the page shows {block.output!r} and {block.figures}"
            )
