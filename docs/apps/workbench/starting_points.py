"""The lessons' tables, as the form holds them."""

from typing import Any

import numpy as np

from docs.apps.workbench.metrics import COUNTS
from mlnotes import datasets
from mlnotes._text.language import say
from mlnotes.metrics import ConfusionMatrix

Fields = dict[str, str]


def starting_points() -> dict[str, dict[str, Fields]]:
    """For each mode, some ways to fill in its fields, by title. The first is where it starts."""
    y, model, _ = datasets.insurer()
    counts = {name: str(getattr(ConfusionMatrix(y, model), name)) for name in COUNTS}
    return {"tree": _trees(), "counts": {"": counts}, "predictions": _predictions()}


def _trees() -> dict[str, Fields]:
    def table(X: dict[str, Any], y: Any, label: str = "") -> Fields:
        return {"text": as_text({**X, label or say("outcome", "结果"): y})}

    held_out = table(*datasets.houseplants(part="validation"))["text"]
    return {
        say("Four roads", "四段路"): table(*datasets.driving(), say("speed", "车速")),
        say("Takeaway orders", "外卖订单"): table(*datasets.deliveries()),
        say("Used phones (missing values)", "二手手机（有缺失值）"): table(*datasets.used_phones()),
        say("Houseplants", "盆栽"): table(*datasets.houseplants()),
        say("Houseplants, pruned", "盆栽（剪枝）"): table(*datasets.houseplants())
        | {"pruning": "post", "validation": held_out},
    }


def _predictions() -> dict[str, Fields]:
    true, predicted, score = say("true", "真实值"), say("predicted", "预测值"), say("score", "得分")
    mail = np.array([say("wanted", "正常邮件"), say("spam", "垃圾邮件")])
    tables: dict[str, dict[str, Any]] = {
        say("Classes", "类别"): {
            true: mail[[1, 1, 1, 1, 0, 0, 0, 0]],
            predicted: mail[[1, 1, 0, 0, 1, 0, 0, 0]],
        },
        say("Numbers", "数值"): {true: [3, 5, 8, 10], predicted: [4, 5, 5, 10]},
        say("Scores", "得分"): {true: [1, 1, 0, 1, 0, 0], score: [0.9, 0.8, 0.7, 0.4, 0.3, 0.1]},
        say("Two models", "两个模型"): {
            true: [1, 1, 1, 1, 0, 0, 0, 0],
            f"{score} A": [0.9, 0.8, 0.6, 0.5, 0.7, 0.4, 0.2, 0.1],
            f"{score} B": [0.8, 0.6, 0.4, 0.2, 0.7, 0.3, 0.5, 0.1],
        },
    }
    return {title: {"text": as_text(columns)} for title, columns in tables.items()}


def as_text(columns: dict[str, Any]) -> str:
    def cell(value: object) -> str:
        if isinstance(value, float):
            return "?" if np.isnan(value) else f"{value:g}"
        return "?" if value is None else str(value)

    rows = [list(columns), *zip(*columns.values(), strict=True)]
    return "".join(", ".join(map(cell, row)) + "\n" for row in rows)
