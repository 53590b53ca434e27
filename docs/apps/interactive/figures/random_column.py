"""A column of random numbers among four real features, by two measures of importance."""

from typing import Any, NamedTuple

import numpy as np

from docs.apps.interactive import svg
from docs.apps.interactive.figure import Control, Figure, Layer, Panel
from mlnotes._text.language import Phrase
from mlnotes._text.rounding import formatted
from mlnotes.datasets import penguins
from mlnotes.ensemble import RandomForestClassifier
from mlnotes.inspection import permutation_importance
from mlnotes.model_selection import train_test_split
from mlnotes.plot.style import BLUE, MUTED, ORANGE

N_SPLITS, N_TREES = 8, 10
VALUES = Control(Phrase("Random values", "随机数取值个数"), [2, 5, 20, 300], 2)
ON_TRAINING = Control(Phrase("Shuffle the training rows", "改在训练集上打乱"), [False, True], False)

TITLE = Phrase("Can noise look important?", "随机数也会显得重要吗？")
CAPTION = Phrase(
    "Forests of {trees} fully grown trees predict a penguin's sex. The bars are means over "
    "{splits} splits of the data, each with fresh random numbers.",
    "用 {trees} 棵完全生长的树组成森林，预测企鹅的性别。"
    "数据划分 {splits} 次，每次重新生成随机数，图中是平均值。",
)
READOUT = Phrase(
    "The random column ranks {by_impurity} of 5 by impurity, and {by_shuffling} of 5 by shuffling.",
    "随机数的名次：按不纯度第 {by_impurity}，按打乱第 {by_shuffling}。",
)
IMPURITY = Phrase("Share of the impurity removed", "占不纯度总减少量的比例")
HELD_OUT = Phrase("Fall in validation accuracy when shuffled", "打乱后验证准确率的下降")
TRAINING = Phrase("Fall in training accuracy when shuffled", "打乱后训练准确率的下降")
ABOUT_IMPURITY = Phrase("The impurity importance of each feature.", "各特征的不纯度重要性。")
ABOUT_SHUFFLING = Phrase("The permutation importance of each feature.", "各特征的置换重要性。")
NAMES = (
    Phrase("long bill?", "喙偏长？"),
    Phrase("deep bill?", "喙偏厚？"),
    Phrase("long flipper?", "鳍偏长？"),
    Phrase("heavy?", "偏重？"),
    Phrase("random", "随机数"),
)

SHARES = svg.Axes(84, 20, 322, 120, (0, 0.85), (4.5, -0.5))
FALLS = svg.Axes(84, 20, 322, 120, (-0.02, 0.4), (4.5, -0.5))


class Importances(NamedTuple):
    """One number for each feature, with the random column last."""

    impurity: np.ndarray
    held_out: np.ndarray
    training: np.ndarray


Numbers = dict[int, Importances]


def compute(seed: int = 0) -> Numbers:
    measurements, y = penguins("en", label="sex", as_array=True)
    flags, numbers = measurements > np.median(measurements, axis=0), {}
    for n_values in VALUES.values:
        rng, runs = np.random.RandomState(seed), []
        for split in range(seed * N_SPLITS, (seed + 1) * N_SPLITS):
            X = np.column_stack([flags, np.floor(rng.rand(len(y)) * n_values)])
            X_train, X_val, y_train, y_val = train_test_split(
                X, y, test_size=0.4, random_state=split
            )
            model = RandomForestClassifier(N_TREES, random_state=split).fit(X_train, y_train)
            falls = [
                permutation_importance(model, *rows, n_repeats=1, random_state=split)
                for rows in [(X_val, y_val), (X_train, y_train)]
            ]
            runs.append([model.feature_importances_, *(fall.importances_mean for fall in falls)])
        numbers[n_values] = Importances(*np.mean(runs, axis=0))
    return numbers


def facts(numbers: Numbers) -> dict[str, Any]:
    """The random column's importances."""
    return {
        name: {n: float(getattr(found, name)[-1]) for n, found in numbers.items()}
        for name in Importances._fields
    }


def draw(numbers: Numbers, lang: str) -> Figure:
    def falls(n: int, on_training: bool) -> np.ndarray:
        return numbers[n].training if on_training else numbers[n].held_out

    def readout(n: int, on_training: bool) -> str:
        ranks = _rank(numbers[n].impurity), _rank(falls(n, on_training))
        return READOUT(lang, by_impurity=ranks[0], by_shuffling=ranks[1])

    impurity: list[str | Layer] = [
        _title(IMPURITY(lang)) + _frame(SHARES, lang),
        Layer(lambda n: _bars(SHARES, numbers[n].impurity), VALUES),
    ]
    shuffling: list[str | Layer] = [
        _frame(FALLS, lang),
        Layer(
            lambda on_training: _title((TRAINING if on_training else HELD_OUT)(lang)), ON_TRAINING
        ),
        Layer(lambda *setting: _bars(FALLS, falls(*setting)), VALUES, ON_TRAINING),
    ]
    return Figure(
        TITLE(lang),
        [VALUES, ON_TRAINING],
        (
            [Panel(ABOUT_IMPURITY(lang), 128, impurity)],
            [Panel(ABOUT_SHUFFLING(lang), 128, shuffling)],
        ),
        Layer(readout, VALUES, ON_TRAINING),
        CAPTION(lang, trees=N_TREES, splits=N_SPLITS),
    )


def _rank(values: np.ndarray) -> int:
    return 1 + int((values > values[-1]).sum())


def _title(words: str) -> str:
    return svg.text(svg.WIDTH / 2, 8, words, bold=True)


def _frame(axes: svg.Axes, lang: str) -> str:
    names = axes.numbers({}, {at: name(lang) for at, name in enumerate(NAMES)})
    return names + svg.stroke(axes.through([0, 0], axes.ylim), MUTED, 0.8)


def _bars(axes: svg.Axes, values: np.ndarray) -> str:
    drawing = ""
    for at, value in enumerate(values):
        colour = ORANGE if at == len(values) - 1 else BLUE
        drawing += svg.fill(axes.boxes([(0, at - 0.36, value, at + 0.36)]), colour)
        x, y = axes.at(max(value, 0), at)
        drawing += svg.text(x + 4, y, formatted(value, "z.2f").replace("-", "−"), "start")
    return drawing
