"""One picture in five steps: a fit, another, many, their average and their spread."""

from typing import Any, NamedTuple

import numpy as np
from numpy.polynomial import legendre

from docs.apps.interactive import svg
from docs.apps.interactive.figure import Control, Figure, Layer, Panel, by_setting
from docs.apps.interactive.figures import polynomial
from docs.apps.interactive.figures.polynomial import CURVES, N_ROUNDS, X_DRAWN, X_TEST
from mlnotes._text.language import Phrase
from mlnotes.datasets import sine_truth
from mlnotes.plot.style import BLUE, INK, MUTED, ORANGE

N_POINTS, N_DRAWN, PROBE = 15, 20, 0.25
ONE, ANOTHER, MANY, AVERAGE, SPREAD = range(1, 6)

STEP = Control(Phrase("Step", "步骤"), range(ONE, SPREAD + 1), ONE)
DEGREE = Control(Phrase("Degree", "多项式次数"), [1, 3, 12], 1)

TITLE = Phrase("Train it again, and again", "换一份训练集，再学一遍")
CAPTION = Phrase(
    "Up to {drawn} fits are drawn. The average, and the band of one standard deviation, "
    "come from {rounds:,}.",
    "图中最多画出 {drawn} 条拟合曲线；平均曲线和上下一个标准差的色带由 {rounds:,} 条算出。",
)
READOUTS = {
    ONE: Phrase(
        "One training set gives one fit. At x = {x} it predicts {first:.2f}; the truth is 1.",
        "一份训练集，拟合出一条曲线。它在 x = {x} 处预测 {first:.2f}，真实值是 1。",
    ),
    ANOTHER: Phrase(
        "Measure again, and fresh noise gives another fit. This one predicts {second:.2f}.",
        "重新测量一遍，噪声变了，曲线也跟着变。这一条预测 {second:.2f}。",
    ),
    MANY: Phrase(
        "Every training set gives its own fit. In real life you get just one of them.",
        "每份训练集都有自己的曲线，而现实中你只会得到其中一条。",
    ),
    AVERAGE: Phrase(
        "On average they predict {mean:.2f}. The average's miss, in orange, is the bias.",
        "它们的平均预测是 {mean:.2f}。平均曲线偏离真实函数的部分（橙色）就是偏差。",
    ),
    SPREAD: Phrase(
        "They stray about {spread:.2f} from their average. Variance measures this blue spread.",
        "各条曲线的预测与平均值大约相差 {spread:.2f}。方差衡量的就是这种分散程度（蓝色）。",
    ),
}
ABOUT_CURVES = Phrase(
    "Noisy points around a sine wave, and the curves fitted to more and more such training sets.",
    "正弦曲线附近带噪声的样本点，以及在一份又一份这样的训练集上拟合出的曲线。",
)
ABOUT_PROBE = Phrase(
    "Each curve's prediction at one x, as a dot on a number line beside the true value.",
    "每条曲线在同一个 x 处的预测，画成数轴上的一个点，旁边标出真实值。",
)
FIT, MEAN = Phrase("one fit", "单次拟合"), Phrase("average fit", "平均曲线")
PREDICTIONS = Phrase("Predictions at x = {x}", "x = {x} 处的预测值")
BIAS, SCATTER = Phrase("bias", "偏差"), Phrase("spread", "分散程度")

LINE = svg.Axes(40, 16, 322, 58, xlim=(-0.1, 1.9))
CLIP = f"<clipPath id='many-fits'><path d='{CURVES.boxes([(0, -2, 1, 2)])}'/></clipPath>"


class Fits(NamedTuple):
    """A row for each training set: its curve, and its prediction at the probe. Then two MSEs."""

    curves: np.ndarray
    probed: np.ndarray
    training: float
    new: float


Numbers = dict[int, Fits]


def compute() -> Numbers:
    return {degree: _fit(degree) for degree in DEGREE.values}


def _training_sets() -> tuple[np.ndarray, np.ndarray]:
    """Last first, since the first one's fit lies too far out to open the picture with."""
    x, y = polynomial.training_sets(N_POINTS)
    return x, y[::-1]


def _fit(degree: int) -> Fits:
    x, y = _training_sets()
    weights = legendre.legfit(2 * x - 1, y.T, degree)

    def predict(at: Any) -> Any:
        return legendre.legval(2 * at - 1, weights)

    new = np.mean((predict(X_TEST) - sine_truth(X_TEST)) ** 2) + polynomial.NOISE
    return Fits(predict(X_DRAWN), predict(PROBE), np.mean((predict(x) - y) ** 2), new)


def facts(numbers: Numbers) -> dict[str, Any]:
    return by_setting(numbers, "training", "new")


def draw(numbers: Numbers, lang: str) -> Figure:
    def layer(show: Any) -> Layer:
        return Layer(lambda step, degree: show(numbers[degree], step, lang), STEP, DEGREE)

    key = {
        polynomial.TRUTH(lang): svg.swatch(INK, 1.6, svg.DASHED),
        FIT(lang): svg.swatch(BLUE, 1.4),
        MEAN(lang): svg.swatch(ORANGE, 2.6),
    }
    curves: list[str | Layer] = [
        CLIP + svg.legend(key) + CURVES.labels("x", "y"),
        CURVES.frame(svg.ticks([0, 0.25, 0.5, 0.75, 1]), svg.ticks(range(-2, 3))),
        svg.stroke(CURVES.through([PROBE] * 2, [-2, 2]), MUTED, 0.8, svg.DOTTED),
        layer(_curves),
        svg.stroke(CURVES.through(X_TEST, sine_truth(X_TEST)), INK, 1.6, svg.DASHED),
        Layer(_training_set, STEP),
    ]
    probe: list[str | Layer] = [
        svg.stroke(LINE.through(LINE.xlim, [0, 0]), MUTED, 0.8),
        LINE.numbers(svg.ticks([0, 0.5, 1, 1.5]), {}) + LINE.labels(PREDICTIONS(lang, x=PROBE)),
        layer(_predictions),
        svg.stroke(LINE.through([1, 1], [0, 1]), INK, 1.6, svg.DASHED),
    ]
    return Figure(
        TITLE(lang),
        [STEP, DEGREE],
        ([Panel(ABOUT_CURVES(lang), 214, curves)], [Panel(ABOUT_PROBE(lang), 90, probe)]),
        layer(_readout),
        CAPTION(lang, drawn=N_DRAWN, rounds=N_ROUNDS),
    )


def _readout(fits: Fits, step: int, lang: str) -> str:
    first, second = fits.probed[:2]
    summary = {"mean": fits.probed.mean(), "spread": fits.probed.std()}
    return READOUTS[step](lang, x=PROBE, first=first, second=second, **summary)


def _n_shown(step: int) -> int:
    return step if step < MANY else N_DRAWN


def _training_set(step: int) -> str:
    if step >= MANY:
        return ""
    x, y = _training_sets()
    return svg.fill(svg.shapes("o", *CURVES.at(x, y[step - 1]), 2.8), BLUE)


def _between(low: np.ndarray, high: np.ndarray) -> str:
    return CURVES.through(np.r_[X_DRAWN, X_DRAWN[::-1]], np.r_[low, high[::-1]]) + "z"


def _curves(fits: Fits, step: int, lang: str) -> str:
    mean, spread, drawing = fits.curves.mean(axis=0), fits.curves.std(axis=0), ""
    if step == AVERAGE:
        drawing += svg.fill(_between(mean, sine_truth(X_DRAWN)), ORANGE, 0.3)
    if step == SPREAD:
        drawing += svg.fill(_between(mean - spread, mean + spread), BLUE, 0.35)
    for at, curve in enumerate(fits.curves[: _n_shown(step)]):
        width, alpha = (2, 1.0) if step < MANY and at == step - 1 else (0.9, 0.35)
        drawing += svg.stroke(CURVES.through(X_DRAWN, curve), BLUE, width, alpha=alpha)
    if step >= AVERAGE:
        drawing += svg.stroke(CURVES.through(X_DRAWN, mean), ORANGE, 2.6)
    return f"<g clip-path='url(#many-fits)'>{drawing}</g>"


def _predictions(fits: Fits, step: int, lang: str) -> str:
    mean, spread, drawing = fits.probed.mean(), fits.probed.std(), ""
    if step >= AVERAGE:
        ends, colour, name = (mean, 1), ORANGE, BIAS
        if step == SPREAD:
            ends, colour, name = (mean - spread, mean + spread), BLUE, SCATTER
        drawing += svg.fill(LINE.boxes([(ends[0], 0, ends[1], 1)]), colour, 0.3)
        drawing += svg.text(LINE.x(np.mean(ends)), 7, name(lang), bold=True)
        drawing += svg.stroke(LINE.through([mean, mean], [0, 1]), ORANGE, 2.6)
    shown = fits.probed[: _n_shown(step)]
    heights = 0.15 + 0.7 * ((0.5 + 0.38 * np.arange(len(shown))) % 1)  # So that few overlap.
    return drawing + svg.marks(0, *LINE.at(shown, heights), 3)
