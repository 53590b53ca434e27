"""Entropy, Gini impurity and what a split on a category gains."""

import math
from collections.abc import Callable, Sequence
from statistics import fmean

import numpy as np

from mlnotes import explain
from mlnotes._text.language import Phrase
from mlnotes.explain.writing import Board, write_impurity, write_weighted
from mlnotes.practice.dice import Dice
from mlnotes.practice.draft import Draft, Work, Wrong, require
from mlnotes.practice.topics.shared import ROWS, bits, repeated, totals

Branches = Sequence[Sequence[int]]  # the class counts of each
Impurity = Callable[[Sequence[int]], float]

# Each list is sorted in both languages, so that a working keeps the order of its question.
FRUIT = [Phrase("peach", "桃"), Phrase("pear", "梨"), Phrase("tangerine", "橘子")]
WEATHER = [Phrase("clear", "晴"), Phrase("cloudy", "阴"), Phrase("rainy", "雨")]
PLANS = [Phrase("go", "冲浪"), Phrase("stay", "在家")]
FEATURE = Phrase("Weather", "天气")
UNWEIGHTED = Phrase(
    "This takes a plain average of the branches. Weight each by its share of the rows.",
    "这是对各分支直接取了平均。每个分支要按它的样本占比加权。",
)


def other_bases(in_bits: float) -> list[Wrong]:
    """What a result in bits becomes with the two logarithms on a calculator."""
    return [
        (
            in_bits * math.log(2),
            "This comes from the natural logarithm, ln. Bits need base two: log₂ x = ln x / ln 2.",
            "这是用自然对数 ln 算出的结果。以比特为单位，要以 2 为底：log₂ x = ln x / ln 2。",
        ),
        (
            in_bits * math.log10(2),
            "A calculator's log key is base ten. Bits need base two: log₂ x = log x / log 2.",
            "计算器上的 log 键以 10 为底，需要换底：log₂ x = log x / log 2。",
        ),
    ]


def _gini(counts: Sequence[int]) -> float:
    return 1 - sum((n / sum(counts)) ** 2 for n in counts)


def _after(branches: Branches, impurity: Impurity = bits) -> float:
    return sum(sum(branch) * impurity(branch) for branch in branches) / sum(totals(branches))


def gain(branches: Branches, impurity: Impurity = bits) -> float:
    """How far a split lowers the impurity."""
    return impurity(totals(branches)) - _after(branches, impurity)


def _unweighted_gain(branches: Branches) -> float:
    return bits(totals(branches)) - fmean(map(bits, branches))


def _ask_about_fruit(dice: Dice, ask: Board) -> list[int]:
    counts = dice.pick([dice.rolls(2, 1, 12), dice.rolls(3, 1, 8)])
    ask.say("A node holds {n} pieces of fruit.", "一个节点里有 {n} 个水果。", n=sum(counts))
    ask.table([Phrase("Class", "类别"), ROWS], zip(FRUIT, counts, strict=False))
    return counts


def entropy(dice: Dice, ask: Board) -> Draft:
    counts = _ask_about_fruit(dice, ask)
    ask.say("What is its entropy $H$, in bits?", "这个节点的熵 $H$ 是多少比特？")
    labels = repeated(FRUIT, counts, ask.lang)
    surprises = [math.log2(sum(counts) / n) for n in counts]
    return Draft(
        Phrase("Entropy", "熵"),
        bits(counts),
        lambda board: board.include(explain.entropy(labels, lang=board.lang)),
        slips=[
            *other_bases(bits(counts)),
            (
                _gini(counts),
                "This is the Gini impurity. Entropy uses logarithms.",
                "这是基尼不纯度。熵要用对数来算。",
            ),
            (
                sum(surprises),
                "Multiply each class's logarithm by its share before you add.",
                "每个类别的对数要先乘以它的占比，再相加。",
            ),
            (
                fmean(surprises),
                "This is a plain average of the surprises. Weight each by its class's share.",
                "这是对各类的 −log₂ p 直接取了平均，应当按各类的占比加权。",
            ),
            (
                bits(counts) / len(counts),
                "The shares already make this an average. Do not divide by the number of classes.",
                "乘以占比已经是在求平均了，不用再除以类别数。",
            ),
            (
                math.log2(len(counts)),
                "That is the most there can be, and needs equally common classes.",
                "这是熵的最大值，各类一样多时才能达到。",
            ),
        ],
        hint=Phrase(
            "Start with each class's share p of the rows, and work out −p log₂ p for each.",
            "先求每个类别的占比 p，再逐个算出 −p log₂ p。",
        ),
    )


def gini(dice: Dice, ask: Board) -> Draft:
    counts = _ask_about_fruit(dice, ask)
    ask.say("What is its Gini impurity $G$?", "这个节点的基尼不纯度 $G$ 是多少？")
    labels, answer = repeated(FRUIT, counts, ask.lang), _gini(counts)
    commonest = max(counts) / sum(counts)
    return Draft(
        Phrase("Gini impurity", "基尼不纯度"),
        answer,
        lambda board: board.include(explain.gini(labels, lang=board.lang)),
        slips=[
            (
                1 - answer,
                "This is the sum of the squared shares, the chance that two draws agree. You want "
                "the chance that they differ.",
                "这是各类占比的平方和，即两次抽到同一类的概率。要求的是两次不同的概率。",
            ),
            (
                bits(counts),
                "This is the entropy. Gini impurity has no logarithm.",
                "这是熵。基尼不纯度不用对数。",
            ),
            (
                1 - commonest,
                "This is the error rate of guessing the commonest class. Square the share of "
                "every class.",
                "这是总猜最多的类别时的错误率。应当把每个类别的占比都平方。",
            ),
            (
                1 - commonest**2,
                "Only the commonest class was subtracted. Every class has a term.",
                "只减去了最多的那个类别，每个类别都有一项。",
            ),
            (
                answer / 2,
                "Two draws can differ in either order, so each pair of classes counts twice.",
                "两次抽到不同类别有先后两种顺序，每对类别要算两次。",
            ),
        ],
        hint=Phrase(
            "Start with each class's share of the rows, and square it.",
            "先求每个类别的占比，再平方。",
        ),
    )


def _ask_about_weather(
    dice: Dice, ask: Board, n_values: int, unknown: Sequence[int] = ()
) -> Branches:
    branches = [dice.rolls(2, 0, 6) for _ in range(n_values)]
    require(min(map(sum, branches)) > 1 and min(totals(branches)) > 1)
    rows = [[WEATHER[v], *counts] for v, counts in enumerate(branches)]
    if unknown:
        rows.append([Phrase("missing", "缺失"), *unknown])
    ask.say(
        "A surfer's diary has {n} days. The table counts them by the weather and by the label: go "
        "surfing, or stay at home.",
        "一位冲浪者记了 {n} 天的日记。下表按天气和标签（冲浪还是在家）统计了天数。",
        n=sum(totals(branches)) + sum(unknown),
    )
    ask.table([FEATURE, *PLANS], rows)
    return branches


def _explained(
    explainer: Callable[..., explain.Working], branches: Branches, unknown: Sequence[int] = ()
) -> Work:
    def work(board: Board) -> None:
        weather = repeated(WEATHER, [sum(branch) for branch in branches], board.lang)
        labels = [plan for b in (*branches, unknown) for plan in repeated(PLANS, b, board.lang)]
        feature = [*weather, *[None] * sum(unknown)]
        board.include(explainer(feature, labels, name=FEATURE(board.lang), lang=board.lang))

    return work


def information_gain(dice: Dice, ask: Board) -> Draft:
    branches = _ask_about_weather(dice, ask, dice.roll(2, 3))
    ask.say(
        "What is the information gain of a split on the weather, in bits?",
        "按天气划分，信息增益是多少比特？",
    )
    before, after = bits(totals(branches)), _after(branches)
    return Draft(
        Phrase("Information gain", "信息增益"),
        before - after,
        _explained(explain.information_gain, branches),
        slips=[
            (_unweighted_gain(branches), *UNWEIGHTED),
            (
                before - sum(map(bits, branches)),
                "The branches' entropies were simply added. Weight each by its share of the rows.",
                "各分支的熵被直接相加了，应当按样本占比加权。",
            ),
            (
                after,
                "This is the entropy after the split. The gain is how far it has fallen.",
                "这是划分后的熵（条件熵）。信息增益是熵下降了多少。",
            ),
            (
                1 - after,
                "The entropy before the split is one bit only for an even mix. Work it out from "
                "the totals.",
                "两类各占一半时，划分前的熵才是 1 比特。请按两类的合计算出来。",
            ),
            *other_bases(before - after),
            (
                gain(branches, _gini),
                "This is the fall in Gini impurity. Information gain uses entropy.",
                "这是基尼不纯度的下降量。信息增益要用熵。",
            ),
        ],
        hint=Phrase(
            "Start with the entropy before the split, from the totals of the two labels. Then "
            "find each branch's.",
            "先用两种标签的合计算出划分前的熵，再算每个分支的熵。",
        ),
    )


def gain_ratio(dice: Dice, ask: Board) -> Draft:
    branches = _ask_about_weather(dice, ask, 3)
    ask.say(
        "What is the gain ratio of a split with one branch for each kind of weather?",
        "每种天气各成一个分支，信息增益率是多少？",
    )
    gained, split_info = gain(branches), bits([sum(branch) for branch in branches])
    require(gained > 0.05)
    return Draft(
        Phrase("Gain ratio", "信息增益率"),
        gained / split_info,
        _explained(explain.gain_ratio, branches),
        slips=[
            (
                gained,
                "This is the gain. Divide it by the split information.",
                "这是信息增益，还要除以分裂信息。",
            ),
            (
                gained / bits(totals(branches)),
                "You divided by the entropy of the labels. Split information is the entropy of "
                "the branch sizes.",
                "你除的是标签的熵。分裂信息是各分支大小的熵。",
            ),
            (
                split_info,
                "This is the split information, the denominator.",
                "这是分裂信息，也就是分母。",
            ),
            (
                _after(branches) / split_info,
                "The numerator is the gain, not the entropy after the split.",
                "分子是信息增益，而不是划分后的熵。",
            ),
            (_unweighted_gain(branches) / split_info, *UNWEIGHTED),
            (
                gained / math.log2(3),
                "The branches differ in size, so their entropy is not log₂ of their number. Use "
                "their shares.",
                "各分支大小不同，分裂信息不等于分支个数的对数，要按各分支的占比来算。",
            ),
            (
                gained / 3,
                "Divide by the entropy of the branch sizes, not by the number of branches.",
                "分母是各分支大小的熵，而不是分支的个数。",
            ),
        ],
        hint=Phrase(
            "Check the two parts separately: the gain, and the entropy of the branch sizes.",
            "分别检查分子和分母：信息增益，以及各分支大小的熵。",
        ),
    )


def gini_split(dice: Dice, ask: Board) -> Draft:
    branches, v = _ask_about_weather(dice, ask, 3), dice.roll(0, 2)
    sides = [branches[v], totals([*branches[:v], *branches[v + 1 :]])]
    answer, value = _after(sides, _gini), WEATHER[v](ask.lang)
    ask.say(
        f"CART tries the question “is it {value}?”. What is the Gini index of this split, the "
        "impurity that is left after it?",
        f"CART 尝试按“是不是{value}天”划分。这个划分的基尼指数（即划分后剩下的不纯度）是多少？",
    )

    def work(board: Board) -> None:
        board.say(
            f"The split has two branches: {value}, and all the rest.",
            f"这个划分只有两个分支：{value}天，以及其余所有天气。",
        )
        rows = [
            ["$D_1$", value, *sides[0]],
            ["$D_2$", Phrase("other", "其他"), *sides[1]],
        ]
        board.table([Phrase("Set", "集合"), FEATURE, *PLANS], rows)
        for i, side in enumerate(sides, 1):
            write_impurity(board, f"D_{i}", np.array(side), "G")
        board.say("Weight each branch by its share of the rows.", "再按各分支的样本占比加权。")
        sizes, name = np.sum(sides, axis=1), board.name("Gini index", "基尼指数")
        write_weighted(board, name, sizes, [_gini(side) for side in sides])

    one_branch = Phrase(
        "This is one branch alone. Weight both branches by their shares of the days.",
        "这只是一个分支的不纯度，还要把两个分支按天数占比加权。",
    )
    return Draft(
        Phrase("The Gini index of a split", "划分的基尼指数"),
        answer,
        work,
        slips=[
            (
                gain(sides, _gini),
                "This is the fall in Gini impurity. The index is what is left after the split.",
                "这是基尼不纯度的下降量。基尼指数是划分后剩下的不纯度。",
            ),
            (fmean(map(_gini, sides)), *UNWEIGHTED),
            (
                _after(branches, _gini),
                "CART makes two branches. Merge the other two kinds of weather first.",
                "CART 只分两支，要先把另外两种天气合并。",
            ),
            *((_gini(side), *one_branch) for side in sides),
            (
                1 - answer,
                "Each branch's impurity is one minus the sum of its squared shares.",
                "每个分支的不纯度，是 1 减去各类占比的平方和。",
            ),
            (
                _after(sides),
                "This uses entropy. Use each branch's Gini impurity.",
                "这是用熵算的，应当用各分支的基尼不纯度。",
            ),
        ],
        hint=Phrase(
            "First count each label on the two sides: this weather, and all the rest together.",
            "先数出两边各种标签的个数：一边是这种天气，另一边是其余天气的合计。",
        ),
    )


def missing_values(dice: Dice, ask: Board) -> Draft:
    unknown = [dice.roll(0, 2), dice.roll(2, 3)][:: dice.pick([1, -1])]
    branches = _ask_about_weather(dice, ask, 2, unknown)
    ask.say(
        "What is the information gain of the weather, in bits, with the missing values handled as "
        "C4.5 does?",
        "按 C4.5 处理缺失值的方法，天气的信息增益是多少比特？",
    )
    known = sum(totals(branches)) / sum(totals([*branches, unknown]))
    gained = gain(branches)
    require(gained > 0.12)
    return Draft(
        Phrase("Gain with missing values", "有缺失值时的信息增益"),
        known * gained,
        _explained(explain.information_gain, branches, unknown),
        slips=[
            (
                gained,
                "This is the gain on the days whose weather is known. Scale it by their share of "
                "all the days.",
                "这是天气已知的那些日子上的增益，还要乘以它们在全部日子中的占比。",
            ),
            (
                gain([*branches, unknown]),
                "This treats “missing” as a third kind of weather. Leave those days out, then "
                "scale.",
                "这是把“缺失”当成了第三种天气。应当先不算这些日子，最后再按比例折算。",
            ),
            (
                known * (bits(totals([*branches, unknown])) - _after(branches)),
                "The entropy before the split also uses only the days whose weather is known.",
                "划分前的熵也只用天气已知的日子来算。",
            ),
            (
                (1 - known) * gained,
                "Scale by the share of days that are known, not the share that is missing.",
                "应当乘以已知样本的占比，而不是缺失样本的占比。",
            ),
            (known * _unweighted_gain(branches), *UNWEIGHTED),
            other_bases(known * gained)[0],
        ],
        hint=Phrase(
            "First cover the row of missing values, and find the gain on the rest.",
            "先遮住“缺失”那一行，用其余的日子算出信息增益。",
        ),
    )
