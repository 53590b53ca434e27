"""Judging probabilities, and acting on them."""

import math
from collections.abc import Callable
from statistics import fmean

from mlnotes import explain
from mlnotes._text.language import Phrase
from mlnotes.explain.writing import Board, frac, number
from mlnotes.practice.dice import Dice
from mlnotes.practice.draft import Draft, Work, require
from mlnotes.practice.topics.shared import NOT_AVERAGED

OUTCOMES = [Phrase("dry", "没下雨"), Phrase("rain", "下雨")]


def _ask_about_rain(dice: Dice, ask: Board, n: int) -> tuple[list[int], list[float], list[float]]:
    """The labels, the forecasts, and the probability that each forecast gave to the truth."""
    y = dice.rolls(n, 0, 1)
    require(0 < sum(y) < n)
    tenths = dice.rolls(n, 2, 9)
    p = [(t if wet else 10 - t) / 10 for t, wet in zip(tenths, y, strict=True)]
    ask.say(
        f"A forecaster gave the probability of rain on {n} days.",
        f"预报员给出了 {n} 天的降雨概率。",
    )
    header = [Phrase("Forecast", "降雨概率"), Phrase("Weather", "实际天气")]
    ask.table(header, zip(p, (OUTCOMES[wet] for wet in y), strict=True))
    return y, p, [t / 10 for t in tenths]


def _explained(explainer: Callable[..., explain.Working], y: list[int], p: list[float]) -> Work:
    def work(board: Board) -> None:
        board.say("Write rain as 1, and a dry day as 0.", "把下雨记为 1，没下雨记为 0。")
        board.include(explainer(y, p, lang=board.lang))

    return work


def brier(dice: Dice, ask: Board) -> Draft:
    y, p, for_truth = _ask_about_rain(dice, ask, 5)
    ask.say(
        "With rain as the positive class, what is the Brier score?",
        "以下雨为正类，Brier 分数是多少？",
    )
    answer = fmean((1 - q) ** 2 for q in for_truth)
    return Draft(
        Phrase("The Brier score", "Brier 分数"),
        answer,
        _explained(explain.brier_score_loss, y, p),
        slips=[
            (
                1 - fmean(for_truth),
                "This is the mean distance. Square each day's error before you average.",
                "这是平均距离。每天的误差要先平方，再求平均。",
            ),
            (len(y) * answer, *NOT_AVERAGED),
            (math.sqrt(answer), "The Brier score takes no square root.", "Brier 分数不用开平方。"),
            (
                fmean(q**2 for q in for_truth),
                "This squares the probability given to what happened. Square its distance from "
                "the truth: rain counts as one, and a dry day as zero.",
                "这是把实际天气的预报概率平方了。要平方的是误差：下雨记为 1，没下雨记为 0，"
                "再减去降雨概率。",
            ),
            (
                fmean((1 - q) ** 2 for q in p),
                "On a dry day the truth is zero, so the error is the forecast itself.",
                "没下雨的日子真实值是 0，误差就是预报的概率本身。",
            ),
            (
                2 * answer,
                "This adds a term for each class. Use the probability of rain alone.",
                "这是对两个类别各算了一项，只用降雨概率算一项即可。",
            ),
        ],
        hint=Phrase(
            "Write rain as one and a dry day as zero, and subtract that from each forecast.",
            "先把下雨记为 1、没下雨记为 0，再求它与预报概率的差。",
        ),
        decimals=3,
    )


def log_loss(dice: Dice, ask: Board) -> Draft:
    y, p, for_truth = _ask_about_rain(dice, ask, 4)
    ask.say("What is the log loss, with the natural logarithm?", "对数损失是多少（用自然对数）？")
    answer = -fmean(map(math.log, for_truth))
    on_wet_days = -sum(math.log(q) for q, wet in zip(p, y, strict=True) if wet)
    return Draft(
        Phrase("Log loss", "对数损失"),
        answer,
        _explained(explain.log_loss, y, p),
        slips=[
            (
                -fmean(map(math.log, p)),
                "On a dry day, use the probability that was given to staying dry.",
                "没下雨的日子，要用预报给“不下雨”的概率。",
            ),
            (on_wet_days / len(y), "The dry days have a loss too.", "没下雨的日子也有损失。"),
            (
                answer / math.log(2),
                "This uses log₂, as entropy does. Log loss uses ln.",
                "这是像熵那样用了 log₂。对数损失要用 ln。",
            ),
            (
                answer / math.log(10),
                "A calculator's log key is base ten. Use its ln key.",
                "计算器上的 log 键以 10 为底，请用 ln 键。",
            ),
            (len(y) * answer, *NOT_AVERAGED),
            (
                -math.log(fmean(for_truth)),
                "Take each day's logarithm first, and average last.",
                "要先对每一天取对数，最后再求平均。",
            ),
        ],
        hint=Phrase(
            "First write down, for each day, the probability given to what really happened.",
            "先写出每一天里，预报给实际发生的那种天气的概率。",
        ),
    )


def cost_threshold(dice: Dice, ask: Board) -> Draft:
    cost_fp, cost_fn = dice.roll(1, 20), dice.roll(2, 50)
    answer = cost_fp / (cost_fp + cost_fn)
    ask.say(
        "A model gives calibrated probabilities that a part is faulty. Scrapping a good part (a "
        f"false positive) costs {cost_fp}, and shipping a faulty one (a false negative) costs "
        f"{cost_fn}. Right decisions cost nothing. From what probability upwards should a part be "
        "scrapped?",
        f"模型给出零件有缺陷的概率，且概率已经校准。报废一个好零件（假正例）的代价是 {cost_fp}，"
        f"放行一个坏零件（假负例）的代价是 {cost_fn}，判对则没有代价。概率达到多少，就应当报废？",
    )

    def work(board: Board) -> None:
        fp, fn = r"c_{\mathrm{FP}}", r"c_{\mathrm{FN}}"
        board.say(
            "At probability $p$, scrap the part if that costs no more on average: ${rule}$. The "
            "threshold $t$ is where the two are equal.",
            "概率为 $p$ 时，只要报废的平均代价不高于放行，即 ${rule}$，就应当报废。"
            "两边相等处就是阈值 $t$。",
            rule=rf"(1 - p)\,{fp} \le p\,{fn}",
        )
        board.equation(
            "t", frac(fp, f"{fp} + {fn}"), frac(cost_fp, f"{cost_fp} + {cost_fn}"), number(answer)
        )

    return Draft(
        Phrase("A threshold from costs", "由代价确定阈值"),
        answer,
        work,
        slips=[
            (
                1 - answer,
                "The costs are swapped. The more a miss costs, the lower the threshold should be.",
                "两个代价弄反了。漏报的代价越大，阈值应当越低。",
            ),
            (
                cost_fp / cost_fn,
                "This is the ratio of the costs. The denominator is their sum.",
                "这是两个代价之比，分母应当是两者之和。",
            ),
            (
                cost_fn / cost_fp,
                "This is the ratio of the costs, and not a probability.",
                "这是两个代价之比，不是概率。",
            ),
            (
                0.5,
                "One half is right only when both mistakes cost the same.",
                "只有两种错误的代价相同时，阈值才是一半。",
            ),
        ],
        hint=Phrase(
            "Write the average cost of scrapping and that of shipping, and set them equal.",
            "分别写出报废和放行的平均代价，再令两者相等。",
        ),
    )
