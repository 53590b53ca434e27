"""One request from the homework form, and what the page shows in reply."""

from html import escape
from typing import Any

from docs.apps.workbench import sections
from docs.apps.workbench.controls import button
from docs.tooling.formulas import Converter, to_mathml, working_to_html
from mlnotes._text.language import say, speaking, value_error
from mlnotes.practice import sheet


def answer(request: dict[str, Any], convert: Converter = to_mathml) -> dict[str, Any]:
    """HTML for a `problem`, or else for the `result`, with its `files` by name."""
    try:
        with speaking(request["lang"]):
            return _reply(request, convert)
    except ValueError as error:
        return {"problem": f"<p>{escape(str(error))}</p>"}


def _reply(request: dict[str, Any], convert: Converter) -> dict[str, Any]:
    kinds = [kind for kind in request["kinds"] for _ in range(request["each"])]
    if not kinds:
        raise value_error("Tick at least one kind of problem.", "请至少勾选一种题型。")
    names = [line.strip() for line in request["names"].splitlines() if line.strip()]
    students = names or request["students"]
    made = sheet(kinds, request["seed"], students=students, workings=request["workings"])
    html = ""
    files: dict[str, str] = {}
    for name, title, working in (
        ("questions", say("Questions", "题目"), made.questions),
        ("key", say("Key", "答案"), made.key),
    ):
        files |= {f"{name}.md": working.to_markdown() + "\n", f"{name}.tex": working.to_latex()}
        buttons = [
            button(say("Print", "打印"), print=name),
            button(say("Save Markdown", "保存 Markdown"), save=f"{name}.md"),
            button(say("Save LaTeX", "保存 LaTeX"), save=f"{name}.tex"),
        ]
        paper = f'<div class="paper">{working_to_html(files[f"{name}.md"], convert)}</div>'
        shown = sections.fold(say("Show", "查看"), paper, is_open=name == "questions")
        html += f'<section class="{name}">{sections.heading(title, *buttons)}{shown}</section>'
    return {"result": html, "files": files}
