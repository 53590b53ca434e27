"""What stands above the working of predictions: scores with intervals, a verdict, and curves."""

import math
from collections import defaultdict
from typing import Any

from docs.apps.workbench import curves
from docs.apps.workbench.script import Run, Summary
from docs.apps.workbench.sections import aside, heading
from docs.tooling.formulas import working_to_html
from mlnotes._text.language import Phrase, say
from mlnotes._text.rounding import formatted
from mlnotes._text.tables import markdown_table

BOTH = "A − B"
NAMES = {
    "accuracy": Phrase("Accuracy", "准确率"),
    "precision": Phrase("Precision", "精确率"),
    "recall": Phrase("Recall", "召回率"),
    "specificity": Phrase("Specificity", "特异度"),
    "f1": Phrase("F1", "F1"),
    "precision_macro": Phrase("Macro precision", "宏平均精确率"),
    "recall_macro": Phrase("Macro recall", "宏平均召回率"),
    "f1_macro": Phrase("Macro F1", "宏平均 F1"),
    "balanced_accuracy": Phrase("Balanced accuracy", "平衡准确率"),
    "mcc": Phrase("MCC", "MCC"),
    "auc": Phrase("AUC", "AUC"),
    "ap": Phrase("Average precision", "平均精确率"),
    "log_loss": Phrase("Log loss", "对数损失"),
    "mae": Phrase("MAE", "MAE"),
    "mse": Phrase("MSE", "MSE"),
    "rmse": Phrase("RMSE", "RMSE"),
    "r2": Phrase("R²", "R²"),
}
Slot = tuple[str, str]  # whose a working is ("", "A", "B" or BOTH), and of which metric


def summarise(run: Run, *, slots: list[Slot]) -> Summary:
    """A later working of a metric, which is its interval, takes the place of the bare score."""
    results: dict[str, dict[str, Any]] = defaultdict(dict)
    for (model, key), working in zip(slots, run.workings, strict=True):
        results[model] |= {key: working.value} if key else working.value
    verdicts = [_verdict(NAMES[key](), each) for key, each in results.pop(BOTH, {}).items()]
    header = [say("Metric", "指标"), *(model or say("Value", "数值") for model in results)]
    rows = [
        [name(), *(_cell(scores.get(key)) for scores in results.values())]
        for key, name in NAMES.items()
        if any(key in scores for scores in results.values())
    ]
    table = markdown_table([header, *rows], [False] + [True] * len(results))
    key = say("In brackets: 95% intervals.", "括号里是 95% 置信区间。") * ("(" in table)
    title = say("The scores", "评估结果")
    html = heading(title) + "".join(f'<p class="verdict">{each}</p>' for each in verdicts)
    html += f'<div class="scores">{working_to_html(table)}</div>{aside(key)}'
    if all("roc" in scores for scores in results.values()):
        roc, pr = ({model: each[key] for model, each in results.items()} for key in ("roc", "pr"))
        html += f'<div class="figures">{curves.roc(roc)}{curves.precision_recall(pr)}</div>'
    return Summary(html, "\n\n".join(filter(None, [f"## {title}", *verdicts, table, key])))


def _cell(result: Any) -> str:
    if hasattr(result, "low"):
        return f"{_number(result.value)}<br>({_range(result)})"
    return "" if result is None else _number(result)


def _verdict(metric: str, result: Any) -> str:
    """By a test's p-value or, for the bootstrap, by whether its interval holds 0."""
    has_test = hasattr(result, "p_value")
    said = say(
        "{metric}, A minus B: {difference} (95% interval {ends}){p}. ",
        "{metric}：A 减 B 得 {difference}，95% 置信区间为 {ends}{p}。",
        metric=metric,
        difference=_number(result.difference if has_test else result.value),
        ends=_range(result),
        p=say(", ", "，") + f"p = {formatted(result.p_value, '.4g')}" if has_test else "",
    )
    if result.low == result.high:
        return said + say("These rows are no test of it.", "这些样本不足以做出判断。")
    if result.p_value < 0.05 if has_test else not result.low <= 0 <= result.high:
        return said + say("Luck alone rarely gives such a lead.", "这样的差距很难只用运气解释。")
    return said + say("These rows cannot tell the two apart.", "凭这些样本还分不出高下。")


def _range(result: Any) -> str:
    return _number(result.low) + say(" to ", " 至 ") + _number(result.high)


def _number(value: float) -> str:
    if math.isnan(value):
        return say("undefined", "无定义")
    is_plain = value == 0 or 1e-3 <= abs(value) < 1e12
    text = formatted(float(value), "z.4f" if is_plain else ".4g")
    return (text.rstrip("0").rstrip(".") if is_plain else text).replace("-", "−")
