"""The HTML that a result is made of: headings, folds, figures, the working and the script."""

import math
import re
from html import escape

from docs.apps.workbench.controls import button
from docs.tooling.examples import figures
from docs.tooling.formulas import Converter, working_to_html
from mlnotes._text.language import say

LONGEST_OPEN_WORKING = 2_500  # characters of Markdown, or about three screens of a phone
LONGEST_SHOWN_SCRIPT = 20_000
TITLE = re.compile("<p><strong>(.*?)[.。]?</strong> ?", re.DOTALL)


def heading(title: str, *buttons: str) -> str:
    return f'<div class="result-heading"><h2>{title}</h2><div>{"".join(buttons)}</div></div>'


def aside(text: str) -> str:
    return f'<p class="aside">{escape(text)}</p>' * bool(text)


def fold(title: str, content: str, *, is_open: bool = False) -> str:
    return f"<details{' open' * is_open}><summary>{title}</summary>{content}</details>"


def figure(markup: str, width: float, height: float, description: str) -> str:
    """A drawing as the lessons set theirs, in the theme's colours."""
    picture = figures.Svg(markup, math.ceil(width), math.ceil(height), ())
    return figures.place(picture, description, "result")


def working(parts: list[str], convert: Converter) -> str:
    """Each part folds under its title. A short working starts open."""
    is_open, folds = sum(map(len, parts)) <= LONGEST_OPEN_WORKING, []
    for part in parts:
        _, title, body = TITLE.split(working_to_html(part, convert), maxsplit=1)
        folds.append(fold(title, f"<p>{body}".removeprefix("<p></p>"), is_open=is_open))
    buttons = [
        button(say("Open or fold all", "展开 / 收起"), action="unfold"),
        button(say("Copy Markdown", "复制 Markdown"), copy="working.md"),
        button(say("Save Markdown", "保存 Markdown"), save="working.md"),
        button(say("Save LaTeX", "保存 LaTeX"), save="working.tex"),
    ]
    title = heading(say("The working", "计算过程"), *buttons)
    return f'{title}<div class="working">{"".join(folds)}</div>'


def script(source: str) -> str:
    copy = button(say("Copy", "复制"), copy="workbench.py")
    save = button(say("Save", "保存"), save="workbench.py")
    title = heading(say("The same in Python", "对应的 Python 代码"), copy, save)
    if len(source) > LONGEST_SHOWN_SCRIPT:
        return title + aside(
            say(
                "The script holds your whole table, so it is too long to show. Copy it or save it.",
                "代码里带着整张表，太长了，这里不显示。可以复制或保存。",
            )
        )
    code = escape(source, quote=False)
    return f'{title}<pre class="script" tabindex="0"><samp>{code}</samp></pre>'
