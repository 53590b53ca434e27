"""What stands above a tree's working: its picture, its answer for a new row, and its rules."""

from html import escape
from typing import Any

from docs.apps.workbench.script import Run, Summary
from docs.apps.workbench.sections import aside, figure, fold, heading
from mlnotes._text.language import say
from mlnotes._text.rounding import formatted
from mlnotes.plot.diagram import tree_scene
from mlnotes.plot.svg import PAGE

MOST_RULES, MOST_OPEN_RULES = 200, 6


def summarise(run: Run, *, label: str, question: str, in_full: bool) -> Summary:
    grown, pruned, row = (run.variables.get(name) for name in ("model", "pruned", "new_row"))
    title = say("The tree", "决策树") if pruned is None else say("The pruned tree", "剪枝后的树")
    parts = [heading(title), _picture(grown if pruned is None else pruned, row, in_full)]
    if row is not None:
        parts.append(_prediction(label, run.workings[-1].value))
    if pruned is not None:
        parts.append(_before_pruning(run, in_full))
    parts.append(question)

    rules = run.variables["rules"].splitlines()
    title = say(f"Rules: {len(rules)}", f"规则（{len(rules)} 条）")
    items = "".join(f"<li>{escape(rule)}</li>" for rule in rules[:MOST_RULES])
    listed = f'<ol class="rules">{items}</ol>'
    if len(rules) > MOST_RULES:
        listed += aside(say("The Markdown has them all.", "其余的规则见 Markdown。"))
    parts.append(fold(title, listed, is_open=len(rules) <= MOST_OPEN_RULES))
    # Each line starts with its number, so no label can close the fence.
    lines = "\n".join(f"{i}. {rule}" for i, rule in enumerate(rules, 1))
    markdown = f"## {say('Rules', '规则')}\n\n```text\n{lines}\n```"
    return Summary("".join(parts), markdown)


def _picture(model: Any, row: dict[str, Any] | None, in_full: bool) -> str:
    limits = {"max_depth": model.get_depth(), "max_branches": 40} if in_full else {}
    scene = tree_scene(model, row=row, node_ids=True, **limits)
    drawn = figure(scene.markup(PAGE), scene.width, scene.height, scene.description)
    return f'<div class="figures">{drawn}</div>'


def _before_pruning(run: Run, in_full: bool) -> str:
    grown, pruned, X, y = (run.variables[n] for n in ("model", "pruned", "X_valid", "y_valid"))
    said = say(
        "Leaves: {before} before pruning, {after} after. ",
        "叶节点从剪枝前的 {before} 个变为 {after} 个，",
        before=grown.get_n_leaves(),
        after=pruned.get_n_leaves(),
    )
    if hasattr(grown, "classes_"):
        name = say("Validation accuracy", "验证集准确率")
        scores = [f"{round(tree.score(X, y) * len(y))}/{len(y)}" for tree in (grown, pruned)]
    else:
        name = say("Validation MSE", "验证集均方误差")
        scores = [formatted(((t.predict(X) - y) ** 2).mean(), ".6g") for t in (grown, pruned)]
    before, after = scores
    said += say(f"{name}: {before} before, {after} after.", f"{name}从 {before} 变为 {after}。")
    numbers = say(
        "The workings of growing and of pruning use this tree's node numbers.",
        "生长和剪枝的计算过程，用的是这棵树的节点编号。",
    )
    unpruned = _picture(grown, None, in_full) + aside(numbers)
    return f'<p class="verdict">{said}</p>' + fold(say("Before pruning", "剪枝前的树"), unpruned)


def _prediction(label: str, value: Any) -> str:
    shown = formatted(value, ".10g") if isinstance(value, float) else str(value)
    said = say(
        "Prediction for {label}: <b>{value}</b>. Its path is bold, and ends the working.",
        "{label}的预测结果：<b>{value}</b>。所走的路径已在图中加粗，演算见“计算过程”的最后一段。",
        label=f"“{escape(label)}”",
        value=escape(shown),
    )
    return f'<p class="verdict prediction">{said}</p>'
