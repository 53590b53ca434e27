"""A threshold and a prevalence move the confusion matrix and the metrics."""

import math
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from docs.apps.interactive import svg
from docs.apps.interactive.figure import Control, Drag, Figure, Layer, Panel, by_setting
from mlnotes import datasets, metrics
from mlnotes._text.language import Phrase
from mlnotes._text.rounding import formatted
from mlnotes.plot.style import BLUE, INK, MUTED, ORANGE, PAPER, RED, TEXT

N_CASES = 10_000
THRESHOLD = Control(
    Phrase("Threshold", "阈值"), [step / 50 for step in range(51)], 0.5, "{:.2f}".format
)
PREVALENCE = Control(
    Phrase("Prevalence", "正例占比"), [0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.5], 0.1, "{:.0%}".format
)

TITLE = Phrase("Where do you draw the line?", "阈值该定在哪里？")
CAPTION = Phrase(
    "{n:,} simulated cases. The model flags a case as positive if its score reaches the "
    "threshold. Prevalence changes how many cases are positive, not how the model scores each.",
    "{n:,} 个模拟样本，得分达到阈值就判为正例。正例占比只改变两类的多少，不改变模型打分的方式。",
)
READOUT = Phrase(
    "The model flags {flagged:,} and gets {tp:,} right, "
    "which is {recall:.1%} of all {positives:,} positives.",
    "判为正例的 {flagged:,} 个中有 {tp:,} 个判对，占全部 {positives:,} 个正例的 {recall:.1%}。",
)
NOBODY = Phrase(
    "Nothing is flagged: precision is undefined and recall is 0, but accuracy is {accuracy:.1%}.",
    "模型一个正例也没判出：精确率无定义，召回率为 0，准确率仍有 {accuracy:.1%}。",
)
ABOUT_SCORES = Phrase(
    "Histograms of the scores, negatives above the axis and positives below, cut by the threshold.",
    "得分的直方图：负例在横轴上方，正例在下方，阈值把它们分成左右两边。",
)
ABOUT_MATRIX = Phrase("The confusion matrix at this threshold.", "当前阈值下的混淆矩阵。")
ABOUT_METRICS = Phrase(
    "Precision, recall, F1 and accuracy at this threshold.",
    "当前阈值下的精确率、召回率、F1 和准确率。",
)
SIDES = Phrase("negative", "负例"), Phrase("positive", "正例")
ABOVE, BELOW = Phrase("negatives (above)", "负例（上）"), Phrase("positives (below)", "正例（下）")
TRUTH = Phrase("actually", "实际为")
VERDICTS = Phrase("predicted negative", "判为负例"), Phrase("predicted positive", "判为正例")
SCORE = Phrase("Score", "得分")
UNDEFINED = Phrase("undefined", "无定义")
METRICS = {
    "precision": Phrase("Precision", "精确率"),
    "recall": Phrase("Recall", "召回率"),
    "f1": Phrase("F1", "F1"),
    "accuracy": Phrase("Accuracy", "准确率"),
}
CELLS = [["TN", "FP"], ["FN", "TP"]]

SCORES = svg.Axes(20, 16, 320, 126)


class Population(NamedTuple):
    """The cases at one prevalence, and the outcome of each threshold."""

    y: np.ndarray
    scores: np.ndarray
    outcomes: dict[float, metrics.ConfusionMatrix]


def compute() -> dict[float, Population]:
    return {prevalence: _population(prevalence) for prevalence in PREVALENCE.values}


def _population(prevalence: float) -> Population:
    y, scores = datasets.imbalanced_scores(N_CASES, prevalence=prevalence, random_state=0)
    outcomes = {
        threshold: metrics.ConfusionMatrix(y, (scores >= threshold) * 1, zero_division=np.nan)
        for threshold in THRESHOLD.values
    }
    return Population(y, scores, outcomes)


def facts(numbers: dict[float, Population]) -> dict[str, Any]:
    outcomes = {(p, t): numbers[p].outcomes[t] for p in numbers for t in THRESHOLD.values}
    return by_setting(outcomes, "tp", "fp", "fn", "tn", *METRICS)


def draw(numbers: dict[float, Population], lang: str) -> Figure:
    def of_outcome(show: Any) -> Layer:
        return Layer(lambda t, p: show(numbers[p].outcomes[t], lang), THRESHOLD, PREVALENCE)

    histograms = Layer(lambda p: _histograms(numbers[p]), PREVALENCE)
    scores: list[str | Layer] = [histograms, Layer(_cut, THRESHOLD), _score_frame(lang)]
    left = [Panel(ABOUT_SCORES(lang), 160, scores, Drag(THRESHOLD, SCORES.left, SCORES.right))]
    right = [
        Panel(ABOUT_MATRIX(lang), 72, [_matrix_frame(lang), of_outcome(_matrix)]),
        Panel(ABOUT_METRICS(lang), 44, [_metric_frame(lang), of_outcome(_metrics)]),
    ]
    controls, caption = [THRESHOLD, PREVALENCE], CAPTION(lang, n=N_CASES)
    return Figure(TITLE(lang), controls, (left, right), of_outcome(_readout), caption)


def _readout(outcome: metrics.ConfusionMatrix, lang: str) -> str:
    if outcome.tp + outcome.fp == 0:
        return NOBODY(lang, accuracy=outcome.accuracy)
    counts = {"flagged": outcome.tp + outcome.fp, "positives": outcome.tp + outcome.fn}
    return READOUT(lang, tp=outcome.tp, recall=outcome.recall, **counts)


def _score_frame(lang: str) -> str:
    key = {ABOVE(lang): svg.swatch(BLUE, 8), BELOW(lang): svg.swatch(ORANGE, 8)}
    numbers = SCORES.numbers(svg.ticks(np.linspace(0, 1, 6)), {})
    return svg.legend(key) + numbers + SCORES.labels(SCORE(lang))


def _histograms(cases: Population) -> str:
    """Both classes on one scale, so that rare positives look rare, and in the matrix's order."""
    edges = np.array(THRESHOLD.values)
    up, down = (np.histogram(cases.scores[cases.y == label], edges)[0] for label in (0, 1))
    spare = 0.16 * (down.max() + up.max())
    axes = replace(SCORES, ylim=(-down.max() - spare, up.max() + spare))
    drawing = ""
    for colour, heights in (BLUE, up), (ORANGE, -down):
        bars = zip(edges[:-1] + 0.001, 0 * heights, edges[1:] - 0.001, heights, strict=True)
        drawing += svg.fill(axes.boxes(bars), colour)
    return drawing


def _cut(threshold: float) -> str:
    """The line, a veil over what is not flagged, and the name of each corner that has room."""
    drawing = svg.fill(SCORES.boxes([(0, 0, threshold, 1)]), PAPER, 0.55)
    drawing += svg.stroke(SCORES.through([threshold] * 2, [0, 1]), INK, 1.4)
    x = SCORES.x(threshold)
    for (before, after), y in zip(CELLS, (SCORES.top + 6, SCORES.bottom - 6), strict=True):
        drawing += svg.text(x - 4, y, before, "end", bold=True) * (threshold > 0)
        drawing += svg.text(x + 4, y, after, "start", bold=True) * (threshold < 0.96)
    return drawing


def _cell(row: int, column: int) -> svg.Box:
    x, y = 58 + 135 * column, 16 + 28 * row
    return x, y, x + 133, y + 26


def _matrix_frame(lang: str) -> str:
    drawing = svg.text(52, 7, TRUTH(lang), "end", colour=MUTED)
    for index in (0, 1):
        x, y, _, _ = _cell(index, index)
        drawing += svg.text(x + 66, 7, VERDICTS[index](lang))
        drawing += svg.text(52, y + 13, SIDES[index](lang), "end")
    return drawing


def _matrix(outcome: metrics.ConfusionMatrix, lang: str) -> str:
    """Hits in blue and mistakes in red, deeper for more of their row."""
    drawing = ""
    for (row, column), count in np.ndenumerate(outcome.matrix):
        x, y, right, _ = box = _cell(row, column)
        tint = 0.08 + 0.42 * count / outcome.matrix[row].sum()
        drawing += svg.fill(svg.boxes([box]), BLUE if row == column else RED, tint)
        drawing += svg.text(x + 10, y + 13, CELLS[row][column], "start", size=TEXT)
        drawing += svg.text(right - 10, y + 13, f"{count:,}", "end", size=15, bold=True)
    return drawing


def _metric_frame(lang: str) -> str:
    names = [
        svg.text(2 + 83 * at, 8, name(lang), "start") for at, name in enumerate(METRICS.values())
    ]
    tracks = svg.boxes((2 + 83 * at, 35, 77 + 83 * at, 41) for at in range(len(METRICS)))
    return "".join(names) + svg.fill(tracks, MUTED, 0.2)


def _metrics(outcome: metrics.ConfusionMatrix, lang: str) -> str:
    drawing = ""
    for at, name in enumerate(METRICS):
        x, value = 2 + 83 * at, getattr(outcome, name)
        if math.isnan(value):
            drawing += svg.text(x, 24, UNDEFINED(lang), "start", size=13, colour=MUTED)
            continue
        shown = formatted(value, ".3f") if name == "f1" else formatted(value, ".1%")
        drawing += svg.text(x, 24, shown, "start", size=15, bold=True)
        drawing += svg.fill(svg.boxes([(x, 35, x + 75 * value, 41)]), BLUE)
    return drawing
