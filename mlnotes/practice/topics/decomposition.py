"""Bias, variance and noise, and the curse of dimensionality."""

import math
from statistics import fmean

import numpy as np

from mlnotes._text.language import Phrase
from mlnotes.explain.writing import Board, frac, number, write_mean, write_variance
from mlnotes.practice.dice import Dice
from mlnotes.practice.draft import Draft, require
from mlnotes.practice.topics.shared import MEAN_DISTANCE, NOT_AVERAGED, squares


def _ask_about_darts(dice: Dice, ask: Board) -> tuple[int, list[int]]:
    truth = dice.roll(10, 30)
    centre = truth + dice.pick([-4, -3, -2, 2, 3, 4])
    darts = dice.rolls(dice.roll(4, 5), centre - 4, centre + 4)
    require(2 * sum(darts) % len(darts) == 0)  # the mean is whole, or ends in a half
    ask.say(
        "At one input the true value is {truth}, with no noise. Each from its own training set, "
        "{n} models predict {darts}.",
        "某个输入处的真实值是 {truth}，没有噪声。{n} 个模型各用一份训练集训练，"
        "预测值分别是 {darts}。",
        truth=truth,
        n=len(darts),
        darts=ask.list(darts),
    )
    return truth, darts


def bias_squared(dice: Dice, ask: Board) -> Draft:
    truth, darts = _ask_about_darts(dice, ask)
    ask.say("What is bias², the squared bias?", "偏差的平方是多少？")
    bias = fmean(darts) - truth
    unsquared = Phrase(
        "This is the bias itself. It still has to be squared.", "这是偏差本身，还没有平方。"
    )

    def work(board: Board) -> None:
        board.say(
            r"Bias is how far the average prediction $\bar f$ is from the truth $f$.",
            r"偏差是平均预测 $\bar f$ 与真实值 $f$ 之差。",
        )
        mean = write_mean(board, r"\bar f", darts)
        steps = r"(\bar f - f)^2", f"({number(mean)} - {truth})^2", number(bias**2)
        board.equation(board.name("Bias", "偏差") + "^2", *steps)

    return Draft(
        Phrase("Squared bias", "偏差的平方"),
        bias**2,
        work,
        slips=[
            (bias, *unsquared),
            (-bias, *unsquared),
            (
                fmean((d - truth) ** 2 for d in darts),
                "This is the MSE, which includes the variance. Average the predictions first, and "
                "square last.",
                "这是均方误差，里面还含有方差。应当先对预测值取平均，最后再平方。",
            ),
            (
                squares(darts) / len(darts),
                "This is the variance. Bias compares the average prediction with the truth.",
                "这是方差。偏差比较的是平均预测和真实值。",
            ),
            (
                (bias * len(darts)) ** 2,
                "You squared the total of the errors. Square their mean.",
                "你平方的是误差的总和，应当平方误差的均值。",
            ),
        ],
        hint=Phrase("Start with the average of the predictions.", "先求这些预测值的平均值。"),
    )


def variance(dice: Dice, ask: Board) -> Draft:
    truth, darts = _ask_about_darts(dice, ask)
    ask.say(
        "What is the variance of the predictions, with the number of models as the divisor?",
        "这些预测的方差是多少（以模型个数为除数）？",
    )
    total, n = squares(darts), len(darts)

    def work(board: Board) -> None:
        board.say(
            "Variance is the mean squared distance of the predictions from their average "
            r"$\bar f$. The truth plays no part.",
            r"方差是各个预测与平均预测 $\bar f$ 之差的平方的均值，与真实值无关。",
        )
        write_variance(board, (r"\bar f", board.name("Variance", "方差")), np.array(darts))

    return Draft(
        Phrase("The variance of a model", "模型的方差"),
        total / n,
        work,
        slips=[
            (
                total / (n - 1),
                "You divided by one less than the number of models. Divide by all of them.",
                "除数用成了模型个数减一，应当除以模型的个数。",
            ),
            (
                fmean((d - truth) ** 2 for d in darts),
                "This is the MSE. Measure from the average prediction, not from the truth.",
                "这是均方误差。方差要从平均预测量起，而不是从真实值量起。",
            ),
            (
                math.sqrt(total / n),
                "This is the standard deviation. Variance takes no root.",
                "这是标准差。方差不用开平方。",
            ),
            (total, *NOT_AVERAGED),
            (fmean(abs(d - fmean(darts)) for d in darts), *MEAN_DISTANCE),
            (
                (fmean(darts) - truth) ** 2,
                "This is the squared bias. Variance is how far the predictions scatter.",
                "这是偏差的平方。方差衡量的是各个预测有多分散。",
            ),
        ],
        hint=Phrase(
            "Start with the average of the predictions, and each one's distance from it.",
            "先求预测值的平均值，再求每个预测与它的差。",
        ),
    )


def expected_error(dice: Dice, ask: Board) -> Draft:
    sigma, leaves, each = dice.roll(3, 9), dice.pick([2, 4, 8, 16]), dice.pick([3, 4, 5, 6, 10, 12])
    bias2, noise = dice.roll(2, 60 // leaves + 2), sigma**2
    answer = bias2 + noise / each + noise
    ask.say(
        "A regression tree with fixed cuts shares {n} readings equally among {leaves} leaves, "
        "and each leaf predicts its mean. Every reading has independent noise of standard "
        r"deviation $\sigma = {sigma}$. The tree's bias² is {bias2}. What is its expected squared "
        "error on a new reading?",
        "一棵划分位置固定的回归树，把 {n} 个读数平均分到 {leaves} 个叶节点，"
        r"每个叶节点预测其中读数的均值。各读数的噪声相互独立，标准差 $\sigma = {sigma}$。"
        "这棵树的偏差的平方是 {bias2}。它在新读数上的期望平方误差是多少？",
        n=leaves * each,
        leaves=leaves,
        sigma=sigma,
        bias2=bias2,
    )

    def work(board: Board) -> None:
        board.say(
            r"The error is bias² + variance + noise. The noise is $\sigma^2$, and a leaf's mean "
            "divides that by its number of readings.",
            r"误差等于偏差的平方、方差与噪声之和。噪声是 $\sigma^2$；叶节点取均值，"
            "方差就是它除以叶节点里的读数个数。",
        )
        board.equation(r"\lvert D \rvert", frac(leaves * each, leaves), number(each))
        board.equation(
            board.name("Variance", "方差"), frac(f"{sigma}^2", each), number(noise / each)
        )
        board.equation(
            board.name("Error", "误差"),
            f"{bias2} + {number(noise / each)} + {sigma}^2",
            number(answer),
        )

    return Draft(
        Phrase("A tree's expected error", "树的期望误差"),
        answer,
        work,
        slips=[
            (
                answer - noise,
                "A new reading brings noise of its own. Add that third term.",
                "新读数自己也带有噪声，还要加上这一项。",
            ),
            (
                bias2 + noise,
                "The variance of the leaves' means is missing.",
                "漏了叶节点均值的方差。",
            ),
            (
                bias2 + sigma / each + sigma,
                "σ is a standard deviation. Square it, both in the variance and in the noise.",
                "σ 是标准差，方差和噪声两项都要用它的平方。",
            ),
            (
                bias2 + noise / (leaves * each) + noise,
                "A leaf averages only its own readings, not all of them.",
                "叶节点只对自己的读数取平均，不是全部读数。",
            ),
            (
                bias2 + noise / leaves + noise,
                "Divide by the readings in one leaf, not by the number of leaves.",
                "应当除以一个叶节点里的读数个数，而不是叶节点的个数。",
            ),
            (
                answer - bias2 + bias2**2,
                "The bias that you were given is squared already.",
                "题目给的已经是偏差的平方，不用再平方。",
            ),
        ],
        hint=Phrase(
            "First find how many readings a leaf holds, and the variance of their mean.",
            "先算每个叶节点有几个读数，再算它们的均值的方差。",
        ),
    )


def cube_side(dice: Dice, ask: Board) -> Draft:
    percent, d = dice.pick([1, 2, 3, 4, 5, 8, 10, 15, 20, 25, 30]), dice.roll(4, 20)
    share = percent / 100
    answer = share ** (1 / d)
    ask.say(
        f"Rows are spread evenly over {d} features, each between 0 and 1. How long must the edge "
        f"of a cube be, for it to hold {percent}% of the rows?",
        f"样本有 {d} 个特征，每个特征都在 0 到 1 之间，样本在整个空间里均匀分布。"
        f"一个立方体要装下 {percent}% 的样本，边长得是多少？",
    )

    def work(board: Board) -> None:
        board.say(
            "With $d$ features, a cube of edge $L$ has volume $L^d$. That must equal the share "
            "$r$.",
            "有 $d$ 个特征时，边长为 $L$ 的立方体体积是 $L^d$，它要等于样本的比例 $r$。",
        )
        board.equation("L", "r^{(1/d)}", f"{share}^{{(1/{d})}}", number(answer))

    # Both lie near zero, where they cannot be told apart.
    too_small = Phrase(
        "This is far too small. The edge is neither a power of the share nor the share divided "
        "among the features: take the root that matches their number.",
        "这个数太小了。边长既不是比例的乘方，也不是比例除以特征个数；有几个特征，就开几次方。",
    )
    wrong_root = Phrase(
        "A square root suits two features, and a cube root three. Take the root that matches "
        "their number.",
        "两个特征才开平方，三个特征才开立方。有几个特征，就开几次方。",
    )
    not_a_share = Phrase(
        "Check the step from the percentage to a decimal: divide by a hundred, then take the root.",
        "请检查百分数化成小数这一步：先除以一百，再开方。",
    )
    return Draft(
        Phrase("The edge of a neighbourhood", "邻域的边长"),
        answer,
        work,
        slips=[
            (share**d, *too_small),
            (share / d, *too_small),
            (
                share,
                "That holds for one feature only. The share is the cube's volume, not its edge.",
                "只有一个特征时才是这样。比例对应的是立方体的体积，而不是边长。",
            ),
            *((share ** (1 / root), *wrong_root) for root in (2, 3)),
            *(((percent / divisor) ** (1 / d), *not_a_share) for divisor in (1, 10)),
            (
                (1 - share) ** (1 / d),
                "This cube holds the rest of the rows. Use the share that is asked for.",
                "这个立方体装的是其余的样本，请用题目给的比例。",
            ),
        ],
        hint=Phrase(
            "Start from the cube's volume: its edge to the power of the number of features.",
            "从立方体的体积入手：有几个特征，体积就是边长的几次方。",
        ),
    )
