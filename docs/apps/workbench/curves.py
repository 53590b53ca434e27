"""The ROC and precision–recall curves of one model or two, as SVG."""

from typing import Any

import numpy as np

from docs.apps.interactive import svg
from docs.apps.workbench.sections import figure
from mlnotes._text.language import say
from mlnotes.plot import style

HEIGHT = 304
AXES = svg.Axes(48, 38, 312, 266)
TICKS = svg.ticks([0, 0.25, 0.5, 0.75, 1])
MOST_MARKS = 41

Points = tuple[Any, Any]


def roc(curves: dict[str, Any]) -> str:
    """`curves` has each model's result of `roc_curve`, by its name in the key."""
    points = {name: (fpr, tpr) for name, (fpr, tpr, _) in curves.items()}
    labels = say("False positive rate", "假正例率"), say("True positive rate", "真正例率")
    return _panel(say("ROC curve", "ROC 曲线"), labels, points, points, chance=(0, 1))


def precision_recall(curves: dict[str, Any]) -> str:
    """Steps, whose area is the average precision. The last point has no threshold, and no mark."""
    points, steps = {}, {}
    for name, (precision, recall, _) in curves.items():
        points[name] = recall[:-1], precision[:-1]
        steps[name] = np.repeat(recall, 2)[1:-1], np.repeat(precision[:-1], 2)
    share = precision[0]  # at the lowest threshold, every row is called positive
    title = say("Precision–recall curve", "精确率–召回率曲线")
    labels = say("Recall", "召回率"), say("Precision", "精确率")
    return _panel(title, labels, steps, points, chance=(share, share))


def _panel(
    title: str,
    labels: tuple[str, str],
    lines: dict[str, Points],
    points: dict[str, Points],
    chance: tuple[float, float],
) -> str:
    drawing = AXES.frame(TICKS, TICKS) + AXES.labels(*labels, margin=38)
    drawing += svg.stroke(AXES.through([0, 1], chance), style.MUTED, 1, svg.DOTTED)
    key = {}
    for i, (name, line) in enumerate(lines.items()):
        colour, dash = style.colour(i), svg.DASHED * i
        drawing += svg.stroke(AXES.through(*line), colour, 2, dash)
        if len(points[name][0]) <= MOST_MARKS:
            drawing += svg.marks(i, *AXES.at(*points[name]))
        key[name or say("The model", "模型")] = svg.swatch(colour, dash=dash)
    key[say("Guessing", "随机猜测")] = svg.swatch(style.MUTED, 1, svg.DOTTED)
    drawing += svg.text(svg.WIDTH / 2, 7, title, size=style.TEXT, bold=True) + svg.legend(key, 23)
    return figure(svg.PAGE.with_defaults(drawing), svg.WIDTH, HEIGHT, title)
