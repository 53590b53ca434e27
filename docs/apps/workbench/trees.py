"""From a pasted table to the script that grows its tree, prunes it and asks it about a row."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from docs.apps.workbench import columns, controls, new_row, numbering, pasted, validation
from docs.apps.workbench.notes import Problem, Reading
from docs.apps.workbench.script import Script, as_classes, literal
from docs.apps.workbench.tree_summary import summarise
from mlnotes._text.language import check_option, say

CRITERIA = {"ID3": "entropy", "C4.5": "gain_ratio", "CART": "gini"}
PRUNING = {"pre": ("pre_prune", "prune"), "post": ("reduced_error_prune", "keep")}  # and its tie
# A table up to this size gets every step of its working.
FULL_ROWS, FULL_FEATURES = 40, 10
LIMITS: dict[str, dict[str, Any]] = {
    "full": {"detail": "all", "max_nodes": None, "max_rows": None},
    "longer": {"detail": "best", "max_nodes": 40, "max_rows": 50},
    "summary": {"detail": "auto", "max_nodes": 10, "max_rows": 20},
}


def tree_script(form: Mapping[str, Any], reading: Reading) -> Script:
    text = form["text"]
    table, features, label, has_classes = columns.settle(text, reading)
    numbers, caption = numbering.row_numbers(text, table, [label], reading)
    table = pasted.without_missing(table, label)
    in_full = len(table.lines) <= FULL_ROWS and len(features) <= FULL_FEATURES
    limits = LIMITS["full" if in_full else "longer" if controls.longer(reading) else "summary"]

    data: dict[str, Any] = {"X": {name: table.columns[name] for name in features}}
    data["y"] = pasted.classes(table, label) if has_classes else table.columns[label]
    model = "DecisionTreeClassifier" if has_classes else "DecisionTreeRegressor"
    steps = [
        f"model = {model}({_spelled(_settings(form, has_classes))}).fit(X, y)",
        f"print(explain.tree(model, X, y, {_spelled(limits)}"
        f"{', row_numbers=row_numbers' * bool(numbers)}))",
    ]
    final = "model"
    if form.get("pruning") in PRUNING:
        rows = validation.read(form.get("validation", ""), table, [*features, label], reading)
        y_valid = rows.pop(label)
        data |= {"X_valid": rows, "y_valid": y_valid}
        steps += _pruning_steps(form, limits["max_nodes"])
        final = "pruned"
    if has_classes:
        labels = [name for name in ("y", "y_valid") if name in data]
        data |= zip(labels, as_classes(*(data[name] for name in labels)), strict=True)
        validation.check_classes(data["y"], data.get("y_valid", data["y"]))

    question = new_row.read(table, features, reading)
    drawn = f", max_depth={final}.get_depth(), max_branches=40" * in_full
    if question.row is not None:
        data["new_row"] = question.row
        steps.append(f"print(explain.prediction({final}, new_row, max_rows=None))")
        drawn += ", row=new_row"
    steps += [f"rules = export_rules({final})", "print(rules)"]
    steps += [f"svg = plot.tree_svg({final}, node_ids=True{drawn})"]
    imports = ["from pathlib import Path\n", "from mlnotes import explain, plot"]
    return Script(
        [*imports, f"from mlnotes.tree import {model}, export_rules"],
        data | numbers,
        partial(summarise, label=label, question=question.html, in_full=in_full),
        steps,
        'Path("tree.svg").write_text(svg, encoding="utf-8")',
        caption,
    )


def _settings(form: Mapping[str, Any], has_classes: bool) -> dict[str, Any]:
    algorithm, depth = form.get("algorithm", "ID3"), form.get("depth", "").strip()
    check_option("algorithm", algorithm, CRITERIA)
    settings: dict[str, Any] = {"criterion": CRITERIA[algorithm]} if has_classes else {}
    if algorithm == "CART":
        settings["categorical_split"] = form.get("split", "binary")
    elif not has_classes:
        settings["categorical_split"] = "multiway"
    if not depth:
        return settings
    if not depth.isdecimal() or len(depth) > 6 or int(depth) < 1:
        raise Problem(
            say(
                "The maximum depth must be a whole number from 1 up. Leave it empty for no limit.",
                "最大深度应是正整数；留空表示不限。",
            )
        )
    return settings | {"max_depth": int(depth)}


def _pruning_steps(form: Mapping[str, Any], max_nodes: object) -> list[str]:
    function, usual = PRUNING[form["pruning"]]
    options = _spelled({"on_tie": form.get("ties") or usual, "max_nodes": max_nodes})
    return [
        f"pruning = explain.{function}(model, X_valid, y_valid, {options})",
        f"print(pruning.about({literal(say('Pruning', '剪枝'))}))",
        "pruned = pruning.value",
    ]


def _spelled(arguments: Mapping[str, object]) -> str:
    return ", ".join(f"{name}={literal(value)}" for name, value in arguments.items())
