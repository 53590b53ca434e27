"""Where a tree cuts, when it stops, and what its leaves say."""

import math
from fractions import Fraction
from itertools import pairwise
from statistics import fmean

import numpy as np

from mlnotes import explain
from mlnotes._text.language import Phrase
from mlnotes.explain.writing import Board, frac, number, write_variance, write_weighted
from mlnotes.practice.dice import Dice
from mlnotes.practice.draft import Draft, require
from mlnotes.practice.topics.impurity import PLANS, UNWEIGHTED, gain
from mlnotes.practice.topics.shared import squares, totals

WIND = Phrase("Wind", "风速")


def leaf_probability(dice: Dice, ask: Board) -> Draft:
    t, u = dice.roll(12, 24), dice.roll(4, 8)
    wind, sun = t + dice.pick([-4, 0, 3, 6, 9]), u + dice.pick([-2, 0, 1, 3])
    leaves = [dice.rolls(2, 1, 15) for _ in range(3)]
    reached = 0 if wind <= t else 1 if sun <= u else 2
    surf, stay = leaves[reached]
    answer, n = surf / (surf + stay), sum(totals(leaves))
    ask.say(
        f"A tree first asks whether the wind is at most {t} km/h. If so, a day goes to leaf A. "
        f"If not, it asks whether the sun is at most {u} hours: yes leads to B, and no to C. "
        "The table counts each leaf's training days, by the label: go surfing, or stay at home.",
        f"一棵树先问：风速是否不超过 {t} 千米/时？是，就进入叶节点 A；"
        f"否则再问：日照是否不超过 {u} 小时？是则进入 B，否则进入 C。"
        "下表是各叶节点里训练样本的天数。",
    )
    ask.table(
        [Phrase("Leaf", "叶节点"), *PLANS], zip("ABC", *zip(*leaves, strict=True), strict=True)
    )
    ask.say(
        f"Tomorrow the wind is {wind} km/h, and there are {sun} hours of sun. What probability "
        "does the tree give to surfing?",
        f"明天风速 {wind} 千米/时，日照 {sun} 小时。这棵树给出的冲浪概率是多少？",
    )

    def work(board: Board) -> None:
        board.say(
            r"The wind: ${wind} {sign} {t}$.",
            r"先看风速：${wind} {sign} {t}$。",
            wind=wind,
            t=t,
            sign=r"\gt" if reached else r"\le",
        )
        if reached:
            board.say(
                r"The sun: ${sun} {sign} {u}$.",
                r"再看日照：${sun} {sign} {u}$。",
                sun=sun,
                u=u,
                sign=r"\gt" if reached == 2 else r"\le",
            )
        board.say(
            "So the day reaches leaf {leaf}, which answers with the share of its own training "
            "days.",
            "所以这一天进入叶节点 {leaf}，概率就是其中冲浪的天数所占的比例。",
            leaf="ABC"[reached],
        )
        board.equation("p", frac(surf, f"{surf} + {stay}"), number(answer))

    astray = Phrase(
        "This is another leaf's answer. Follow the questions again, from the first.",
        "这是另一个叶节点的结果。请从第一个问题起重新走一遍。",
    )
    by_less_than = 0 if wind < t else 1 if sun < u else 2
    at_most = Phrase(
        "This is another leaf's answer. Follow the questions again: “at most” includes the "
        "threshold itself.",
        "这是另一个叶节点的结果。请重新走一遍：“不超过”包括恰好等于阈值的情况。",
    )
    return Draft(
        Phrase("A leaf's probability", "叶节点给出的概率"),
        answer,
        work,
        slips=[
            *(
                (a / (a + b), *(at_most if leaf == by_less_than else astray))
                for leaf, (a, b) in enumerate(leaves)
                if leaf != reached
            ),
            (1 - answer, "This is the probability of staying at home.", "这是在家的概率。"),
            (
                surf / n,
                "Divide by the days in this leaf, not by all the days.",
                "分母是这个叶节点里的天数，而不是全部天数。",
            ),
            (
                surf / stay,
                "These are the odds of surfing against staying. Divide by both together.",
                "这是冲浪与在家的天数之比，分母应当是两者之和。",
            ),
        ],
        hint=Phrase(
            "First follow the questions from the root, to find the one leaf that the day reaches.",
            "先从根节点起逐个回答问题，找出这一天进入哪个叶节点。",
        ),
    )


def threshold(dice: Dice, ask: Board) -> Draft:
    winds, y = sorted(dice.sample(6, range(4, 42, 2))), dice.rolls(6, 0, 1)
    require(2 <= sum(a != b for a, b in pairwise(y)) <= 3)
    cuts = [(a + b) // 2 for a, b in pairwise(winds)]
    counts = [[[side.count(0), side.count(1)] for side in (y[:i], y[i:])] for i in range(1, 6)]
    gains = list(map(gain, counts))
    best = gains.index(max(gains))
    require(gains[best] - sorted(gains)[-2] > 0.03)
    ask.say(
        "On six days, a surfer noted the wind and whether to go out or stay at home.",
        "一位冲浪者记下了六天的风速，以及当天有没有去冲浪。",
    )
    ask.table([WIND, Phrase("Label", "标签")], zip(winds, (PLANS[k] for k in y), strict=True))
    ask.say(
        "A tree asks “is the wind at most $t$?”, and tries each midpoint between neighbouring "
        "values. Which $t$ has the largest information gain?",
        "决策树要问“风速是否不超过 $t$”，并逐个尝试相邻取值的中点。哪个 $t$ 的信息增益最大？",
    )

    def work(board: Board) -> None:
        board.say(
            "Count the days on each side of every midpoint, as go : stay.",
            "先数出每个中点两侧的天数，写成“冲浪 : 在家”。",
        )
        sides = zip(*([f"{go} : {stay}" for go, stay in both] for both in counts), strict=True)
        header = ["$t$", Phrase("Left", "左"), Phrase("Right", "右")]
        board.table(header, zip(cuts, *sides, strict=True))
        labels, name = [PLANS[k](board.lang) for k in y], WIND(board.lang)
        board.include(explain.thresholds(winds, labels, name=name, lang=board.lang))

    a_value = Phrase(
        "This is one of the winds. A threshold lies midway between two neighbours.",
        "这是表里的一个风速。阈值应当取相邻两个值的中点。",
    )
    within_a_run = Phrase(
        "This cuts between two days with the same label. The best cut is always at a change of "
        "label.",
        "这个阈值两侧相邻的两天标签相同。最好的阈值总在标签发生变化的地方。",
    )
    second_best = Phrase(
        "The label does change here, but another cut gains more. Weight each side's entropy by "
        "its share of the days.",
        "标签确实在这里变化，但另一处的增益更大。两侧的熵要按天数占比加权。",
    )
    return Draft(
        Phrase("The best threshold", "最优的划分阈值"),
        cuts[best],
        work,
        slips=[
            *(
                (cuts[i], *(within_a_run if y[i] == y[i + 1] else second_best))
                for i in range(5)
                if i != best
            ),
            *((wind, *a_value) for wind in winds),
            (
                gains[best],
                "This is the best gain. The question asks for its threshold.",
                "这是最大的信息增益，题目问的是对应的阈值。",
            ),
        ],
        hint=Phrase(
            "First list the midpoints, then count the labels on each side of every one.",
            "先列出所有中点，再逐个数出两侧各种标签的个数。",
        ),
        decimals=0,
    )


def min_samples_split(dice: Dice, ask: Board) -> Draft:
    leaves, splits = [10 * dice.roll(10, 30)], {}
    for _ in range(dice.roll(7, 10)):
        size = leaves.pop(leaves.index(max(leaves)))
        smaller = dice.roll(max(size // 10, 2), size // 2)
        splits[size] = [size - smaller, smaller]
        leaves += splits[size]
    require(len({*splits, *leaves}) == 2 * len(leaves) - 1)  # so a node can be named by its size
    m = dice.pick(list(splits)[1:-1])
    kept = [size for size in splits if size >= m]

    def leaves_if_bounded(size: int) -> int:
        may_split = size in splits and min(splits[size]) >= m
        return sum(map(leaves_if_bounded, splits[size])) if may_split else 1

    ask.say(
        "These are all the splits of a fully grown tree, from the root down.",
        "下表从根节点起，列出了一棵完全生长的树的所有划分。",
    )
    header = [Phrase("A node of", "节点的样本数"), Phrase("Splits into", "划分成")]
    ask.table(header, ([size, ask.list([a, b])] for size, (a, b) in splits.items()))
    ask.say(
        f"It is grown again with `min_samples_split={m}`. How many leaves does it have now?",
        f"设 `min_samples_split={m}`，重新生成这棵树。现在它有几个叶节点？",
    )

    def work(board: Board) -> None:
        ends = [child for size in kept for child in splits[size] if child not in kept]
        board.say(
            "A node may split only if it has at least {m} rows, so those of {kept} do. That "
            "leaves nodes of {ends} rows.",
            "节点至少有 {m} 个样本才能划分，所以只有样本数为 {kept} 的节点会划分，"
            "剩下的叶节点分别有 {ends} 个样本。",
            m=m,
            kept=board.list(kept),
            ends=board.list(ends),
        )
        board.say(
            "The root starts as one leaf, and each split adds one more.",
            "起初只有根节点这一个叶节点，每划分一次就多一个。",
        )
        board.equation(board.name("Leaves", "叶节点数"), f"1 + {len(kept)}", number(len(kept) + 1))

    return Draft(
        Phrase("Stopping by min_samples_split", "用 min_samples_split 停止划分"),
        len(kept) + 1,
        work,
        slips=[
            (
                len(kept),
                "A node with exactly min_samples_split rows may still split. And count the "
                "leaves, not the splits.",
                "样本数恰好等于 min_samples_split 的节点仍然可以划分。另外，要数的是叶节点，"
                "不是划分的次数。",
            ),
            (
                leaves_if_bounded(max(splits)),
                "The rule looks at the node before it splits. Its children may be smaller than "
                "the limit.",
                "这条规则只看划分前的节点，子节点的样本数可以小于这个值。",
            ),
            (
                len(leaves),
                "This is the full tree. The smaller nodes may no longer split.",
                "这是完整的树的叶节点数。较小的节点现在不能再划分了。",
            ),
            (
                2 * len(kept) + 1,
                "This counts every node. Count only those that do not split.",
                "这是全部节点的个数，应当只数不再划分的节点。",
            ),
        ],
        hint=Phrase(
            "First mark the nodes that have enough rows to split, then list the children that do "
            "not split.",
            "先标出样本数够多、可以划分的节点，再列出不再划分的子节点。",
        ),
        decimals=0,
    )


def ask_about_trips(dice: Dice, ask: Board) -> tuple[list[int], int]:
    """The minutes of trips of 1, 2, … km, and how many lie left of the best cut."""
    n = dice.roll(5, 6)
    cut = dice.pick([2, n - 2])
    y: list[int] = []
    for size, mean in [(cut, dice.roll(10, 16)), (n - cut, dice.roll(19, 30))]:
        offsets = dice.rolls(size - 1, -3, 3)
        require(abs(sum(offsets)) <= 3)
        y += sorted(mean + offset for offset in [*offsets, -sum(offsets)])
    require(10 * sum(y) % n == 0)  # so the mean has at most one decimal
    errors = [squares(y[:i]) + squares(y[i:]) for i in range(1, n)]
    require(errors[cut - 1] + 1.005 < sorted(errors)[1])
    ask.say(f"A courier timed {n} trips.", f"一位快递员记录了 {n} 趟配送的用时。")
    ask.table(
        [Phrase("Distance (km)", "距离（千米）"), Phrase("Minutes", "用时（分钟）")],
        enumerate(y, 1),
    )
    return y, cut


def regression_split(dice: Dice, ask: Board) -> Draft:
    y, cut = ask_about_trips(dice, ask)
    ask.say(
        "A regression tree for the minutes cuts at {t} km. What is the fall in variance, "
        r"$\Delta V$? A node's variance divides by its number of rows.",
        r"预测用时的回归树在 {t} 千米处划分。方差的下降量 $\Delta V$ 是多少？"
        "节点的方差以它的样本数为除数。",
        t=cut + 0.5,
    )
    n, sides = len(y), [y[:cut], y[cut:]]
    before, variances = squares(y) / n, [squares(side) / len(side) for side in sides]
    after = sum(map(squares, sides)) / n
    unbiased = sum(len(side) / n * squares(side) / (len(side) - 1) for side in sides)
    spread = sum(len(side) / n * math.sqrt(squares(side) / len(side)) for side in sides)

    def work(board: Board) -> None:
        board.say(
            "Find the mean and the variance of all the trips, $D$, then of the short ones, $D_1$, "
            "and the long ones, $D_2$.",
            "分别求全部样本 $D$、短途 $D_1$ 和长途 $D_2$ 的均值与方差。",
        )
        for rows, values in zip(["D", "D_1", "D_2"], [y, *sides], strict=True):
            write_variance(board, (rf"\bar y({rows})", f"V({rows})"), np.array(values))
        board.say(
            "Weight the branches by their sizes, and subtract.",
            "按样本占比给两个分支加权，再相减。",
        )
        write_weighted(
            board, f"V_{{{board.name('after', '划分后')}}}", np.array([cut, n - cut]), variances
        )
        board.equation(r"\Delta V", f"{number(before)} - {number(after)}", number(before - after))

    return Draft(
        Phrase("A regression tree's split", "回归树的划分"),
        before - after,
        work,
        slips=[
            (before - fmean(variances), *UNWEIGHTED),
            (
                before - sum(variances),
                "The branches' variances were simply added. Weight each by its share of the rows.",
                "两个分支的方差被直接相加了，应当按样本占比加权。",
            ),
            (
                n * (before - after),
                "This is the fall in the sum of squares. A variance divides that by the number of "
                "rows.",
                "这是平方和的下降量。方差还要除以样本数。",
            ),
            (
                after,
                "This is the variance after the split. Subtract it from the variance before.",
                "这是划分后的方差，还要用划分前的方差减去它。",
            ),
            (
                squares(y) / (n - 1) - unbiased,
                "You divided by one less than the number of rows. Divide by all of a node's rows.",
                "除数用成了样本数减一，应当除以节点的样本数。",
            ),
            (
                math.sqrt(before) - spread,
                "This uses standard deviations. Variance takes no root.",
                "这是用标准差算的。方差不用开平方。",
            ),
        ],
        hint=Phrase(
            "Start with three means: of all the trips, and of each side. Each variance is "
            "measured from its own mean.",
            "先求三个均值：全部样本的，以及两个分支各自的。每个方差都从自己的均值量起。",
        ),
    )


def class_weight(dice: Dice, ask: Board) -> Draft:
    n, ill = dice.pick([100, 200, 300, 400]), dice.pick([10, 20, 25, 40, 50])
    a, b = dice.roll(2, 9), dice.roll(10, 40)
    require(4 * ill <= n)
    weights = Fraction(n, 2 * ill), Fraction(n, 2 * (n - ill))
    heavy, light = map(float, weights)
    answer = a * heavy / (a * heavy + b * light)
    ask.say(
        f"Of {n} training rows, {ill} are positive and the rest negative. A tree is grown with "
        f'`class_weight="balanced"`. One leaf holds {a} positives and {b} negatives. What '
        "probability does it give to the positive class?",
        f'{n} 个训练样本中有 {ill} 个正例，其余是负例。用 `class_weight="balanced"` 生成一棵树，'
        f"某个叶节点里有 {a} 个正例和 {b} 个负例。它给出的正类概率是多少？",
    )

    def work(board: Board) -> None:
        board.say(
            "With $n$ rows, $K$ classes and $n_k$ rows in class $k$, each of those rows has the "
            "weight $w_k$.",
            "共有 $n$ 个样本、$K$ 个类别，第 $k$ 类有 $n_k$ 个样本，其中每个样本的权重是 $w_k$。",
        )
        board.equation("w_k", frac("n", r"K \times n_k"))
        board.equation("w_+", frac(n, rf"2 \times {ill}"), number(heavy))
        board.equation("w_-", frac(n, rf"2 \times {n - ill}"), str(weights[1]), number(light))
        board.say(
            "The probability is the positives' share of the weight in the leaf.",
            "正类的概率，就是正例在这个叶节点的总权重中所占的比例。",
        )
        votes = rf"{a} \times {number(heavy)}"
        board.equation("p", frac(votes, rf"{votes} + {b} \times {weights[1]}"), number(answer))

    return Draft(
        Phrase("Class weights in a leaf", "叶节点里的类别权重"),
        answer,
        work,
        slips=[
            (
                a / (a + b),
                "This is the share without weights. Multiply each class's count by its weight.",
                "这是不加权的比例。每个类别的个数要先乘以它的权重。",
            ),
            (
                a * light / (a * light + b * heavy),
                "The weights are swapped. The rare class gets the larger one.",
                "权重弄反了，少数类的权重更大。",
            ),
            (
                a * heavy / (a + b),
                "Divide by the leaf's total weight, not by its number of rows.",
                "分母是叶节点的总权重，而不是样本数。",
            ),
            (
                a * heavy / (a * heavy + b),
                "The negatives have a weight too, and it is less than one.",
                "负例也有权重，而且小于 1。",
            ),
            (1 - answer, "This is the probability of the negative class.", "这是负类的概率。"),
        ],
        hint=Phrase(
            "First find each class's weight, from the whole training set and not from the leaf.",
            "先求两个类别的权重，要用整个训练集来算，而不是这个叶节点。",
        ),
    )
