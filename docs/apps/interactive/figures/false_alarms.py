"""How often each test finds a difference, when there is none and when there is one."""

from typing import Any

from docs.apps.interactive import contests, svg
from docs.apps.interactive.figure import Control, Figure, Layer, Panel
from mlnotes._text.language import Phrase
from mlnotes._text.rounding import formatted
from mlnotes.plot.style import BLUE, INK, ORANGE

HANDICAP = Control(Phrase("B's noise", "B 的噪声"), list(contests.CONTESTS), 1.0, "×{:g}".format)

TITLE = Phrase("How often does each test find a difference?", "各种检验报告“有差异”的比例")
CAPTION = Phrase(
    "The share of contests with a p-value below 0.05: of 1,000 between equals, and of 200 at each "
    "other setting.",
    "图中是 p 值小于 0.05 的实验所占的比例。两者一样好时模拟 1000 次，其余每档 200 次。",
)
EQUAL = Phrase(
    "A and B are equally good, so every finding is a false alarm.",
    "A 和 B 一样好，所以每一次“有差异”都是误报。",
)
UNEQUAL = Phrase(
    "A is about {points:.0f} points more accurate, so a longer bar is better.",
    "A 的准确率高出约 {points:.0f} 个百分点，所以条形越长越好。",
)
ABOUT = Phrase(
    "{kind}: a bar for how often each test finds a difference, beside a line at 5%.",
    "{kind}：每个条形表示一种检验报告差异的比例，虚线位于 5%。",
)
NAMES = {
    "mcnemar": Phrase("McNemar", "McNemar"),
    "delong": Phrase("DeLong", "DeLong"),
    "folds": Phrase("t, 10 folds", "t 检验，10 折"),
    "repeated": Phrase("t, 3 × 10 folds", "t 检验，3 × 10 折"),
    "corrected": Phrase("the same, corrected", "同上，加校正"),
    "five_by_two": Phrase("5×2", "5×2"),
}
KINDS = {
    Phrase("On one test set", "在一个测试集上"): contests.TESTS[:2],
    Phrase("On many splits", "在多次划分上"): contests.TESTS[2:],
}

Shares = dict[float, dict[str, float]]


def compute() -> Shares:
    rows = contests.stored()
    return {
        handicap: {
            name: float(rows[name][rows["handicap"] == handicap].mean())
            for name in ("lead", *contests.TESTS)
        }
        for handicap in HANDICAP.values
    }


def facts(numbers: Shares) -> dict[str, Any]:
    return {name: {at: numbers[at][name] for at in numbers} for name in ("lead", *contests.TESTS)}


def draw(numbers: Shares, lang: str) -> Figure:
    def readout(handicap: float) -> str:
        points = 100 * numbers[handicap]["lead"]
        return EQUAL(lang) if handicap == 1 else UNEQUAL(lang, points=points)

    left, right = ([_panel(numbers, title(lang), tests, lang)] for title, tests in KINDS.items())
    return Figure(TITLE(lang), [HANDICAP], (left, right), Layer(readout, HANDICAP), CAPTION(lang))


def _panel(numbers: Shares, title: str, tests: tuple[str, ...], lang: str) -> Panel:
    axes = svg.Axes(118, 30, 290, 30 + 24 * len(tests), ylim=(len(tests) - 0.5, -0.5))
    names = {row: NAMES[test](lang) for row, test in enumerate(tests)}
    parts: list[str | Layer] = [
        svg.text(svg.WIDTH / 2, 8, title, bold=True),
        axes.frame(svg.ticks([0, 0.5, 1], ".0%"), names, grid=False),
        Layer(lambda at: _bars(axes, [numbers[at][test] for test in tests], at), HANDICAP),
        svg.stroke(axes.through([0.05] * 2, axes.ylim), INK, 1, svg.DOTTED),
        svg.text(axes.x(0.05), 23, "5%"),
    ]
    return Panel(ABOUT(lang, kind=title), int(axes.bottom) + 22, parts)


def _bars(axes: svg.Axes, shares: list[float], handicap: float) -> str:
    drawing = ""
    for row, share in enumerate(shares):
        bar = axes.boxes([(0, row - 0.32, share, row + 0.32)])
        drawing += svg.fill(bar, ORANGE if handicap == 1 else BLUE)
        x, y = axes.at(max(share, 0.05), row)
        drawing += svg.text(x + 4, y, formatted(share, ".0%"), "start")
    return drawing
