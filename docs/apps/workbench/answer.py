"""One request from the workbench's form, and all that the page shows in reply."""

import warnings
from typing import Any

from docs.apps.workbench import controls, metrics, sections, trees
from docs.apps.workbench.notes import Note, Problem, Reading
from docs.apps.workbench.script import Script
from docs.tooling.formulas import Converter, to_mathml
from mlnotes._text.language import say, speaking
from mlnotes._text.tables import escaped

MOST_NOTES = 4


def answer(request: dict[str, Any], convert: Converter = to_mathml) -> dict[str, Any]:
    """HTML for `controls` and `notes`, the `choices` that still hold, and maybe a `problem`.

    Unless the request is `readOnly`, there is otherwise a `result`, and its `files` by name.
    """
    reading = Reading({key: value for key, value in request.get("choices", {}).items() if value})
    with speaking(request["lang"]):
        reply = _reply(request, reading, convert)
        shown = {"controls": "".join(reading.controls), "notes": _notes(reading.notes)}
    return {**reply, **shown, "choices": reading.choices}


def write_script(request: dict[str, Any], reading: Reading) -> Script:
    """The Python that does what the form asks."""
    if request["mode"] == "counts":
        return metrics.counts_script(request, reading)
    if request["mode"] == "predictions":
        return metrics.predictions_script(request["text"], reading)
    return trees.tree_script(request, reading)


def _reply(request: dict[str, Any], reading: Reading, convert: Converter) -> dict[str, Any]:
    try:
        script = write_script(request, reading)
        if request.get("readOnly"):
            return {}
        run = script.run()
    except Problem as problem:
        return {"problem": controls.message(problem.note)}
    except ValueError as error:  # The package's own checks.
        text = say(f"This cannot be computed: {error}", f"无法计算：{error}")
        return {"problem": controls.message(Note(text))}
    reading.notes += map(Note, run.warnings)
    with warnings.catch_warnings(action="ignore"):  # The run has just given the same ones.
        summary = script.summarise(run)
    source, (first, *rest) = script.source(), run.workings
    parts = [part for working in run.workings for part in working.sections()]
    title = f"## {say('The working', '计算过程')}"
    caption = ": ".join(map(escaped, script.caption.split(": ")))  # Such a colon is never markup.
    markdown = filter(None, [caption, summary.markdown, title, *parts])
    files = {
        "working.md": "\n\n".join(markdown) + "\n",
        "working.tex": first.to_latex(followed_by=rest, opening=script.caption),
        "workbench.py": source,
    }
    html = sections.aside(script.caption) + summary.html
    html += sections.working(parts, convert) + sections.script(source)
    return {"result": html, "files": files}


def _notes(notes: list[Note]) -> str:
    shown = "".join(map(controls.message, notes[:MOST_NOTES]))
    if rest := notes[MOST_NOTES:]:
        title = say(f"More notes: {len(rest)}", f"另有 {len(rest)} 条提示")
        shown += sections.fold(title, "".join(map(controls.message, rest)))
    return shown
