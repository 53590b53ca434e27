"""Forests and boosting."""

import math
from statistics import fmean

from mlnotes import explain
from mlnotes._text.language import Phrase
from mlnotes.ensemble import GradientBoostingRegressor
from mlnotes.explain.writing import Board, frac, number, operand, write_mean
from mlnotes.practice.dice import Dice
from mlnotes.practice.draft import Draft, require
from mlnotes.practice.topics.growing import ask_about_trips
from mlnotes.practice.topics.shared import NOT_AVERAGED, TREE, added


def forest_vote(dice: Dice, ask: Board) -> Draft:
    percents = [5 * fifth for fifth in dice.rolls(3, 11, 18)]
    right, wrong = [p / 100 for p in percents], [(100 - p) / 100 for p in percents]
    ways = [[*right[:i], wrong[i], *right[i + 1 :]] for i in range(3)]
    all_right, one_wrong = math.prod(right), sum(map(math.prod, ways))
    ask.say(
        "Three trees choose between two classes. They are right with probabilities {right}, and "
        "their mistakes are independent. What is the probability that their majority vote is "
        "right?",
        "三棵树做二分类，判对的概率分别是 {right}，而且各自的错误相互独立。"
        "多数表决判对的概率是多少？",
        right=ask.list(right),
    )

    def work(board: Board) -> None:
        board.say(
            "The majority is right if all three trees are ($p_0$), or if tree $i$ alone is wrong "
            "($p_i$).",
            "多数表决判对，要么三棵树全对（$p_0$），要么只有第 $i$ 棵树判错（$p_i$）。",
        )
        chances = [number(math.prod(way)) for way in (right, *ways)]
        for i, way in enumerate([right, *ways]):
            board.equation(f"p_{i}", r" \times ".join(map(str, way)), chances[i])
        board.equation("p", added(chances), number(all_right + one_wrong))

    one_case = Phrase(
        "Any of the three can be the one that is wrong, so there are three such cases.",
        "判错的那一棵可以是三棵中的任何一棵，共有三种情况。",
    )
    return Draft(
        Phrase("A majority vote", "多数表决"),
        all_right + one_wrong,
        work,
        slips=[
            (
                all_right,
                "This needs all three to be right. Two are enough for a majority.",
                "这是三棵树全对的概率。有两棵判对，多数表决就对了。",
            ),
            (
                one_wrong,
                "This is exactly two right. The majority is also right when all three are.",
                "这是恰好两棵判对的概率，还要加上三棵全对的情况。",
            ),
            (
                fmean(right),
                "This is the trees' average accuracy. A vote does not average them.",
                "这是三棵树的平均准确率，表决的准确率不是简单的平均。",
            ),
            (
                1 - math.prod(wrong),
                "This is at least one right. A lone right tree is outvoted.",
                "这是至少一棵判对的概率。只有一棵判对时，它是少数。",
            ),
            *((all_right + math.prod(way), *one_case) for way in ways),
        ],
        hint=Phrase(
            "First list the ways in which at least two trees are right, and multiply within each.",
            "先列出至少两棵树判对的所有情况，每种情况里把三个概率相乘。",
        ),
    )


def forest_variance(dice: Dice, ask: Board) -> Draft:
    single, rho, trees = dice.roll(4, 20), dice.roll(1, 8) / 10, dice.pick([4, 5, 10, 20, 25, 50])
    factor = rho + (1 - rho) / trees
    ask.say(
        f"A forest averages {trees} regression trees. Each tree's prediction has a variance of "
        rf"{single}, and any two have a correlation of $\rho = {rho}$. What is the variance of the "
        "forest's prediction?",
        f"一个森林对 {trees} 棵回归树的预测取平均。每棵树的预测的方差都是 {single}，"
        rf"任意两棵之间的相关系数 $\rho = {rho}$。森林的预测的方差是多少？",
    )

    def work(board: Board) -> None:
        board.say(
            r"The trees share a part $\rho$ of their variance. Averaging $B$ of them divides only "
            "the rest.",
            r"方差中有比例为 $\rho$ 的部分是各棵树共有的；$B$ 棵树取平均，只能缩小其余的部分。",
        )
        board.equation(
            r"\mathrm{Var}(\hat y)",
            r"\left(\rho + \frac{1 - \rho}{B}\right) \mathrm{Var}(\hat y_b)",
            rf"\left({rho} + {frac(f'1 - {rho}', trees)}\right) \times {single}",
            number(factor * single),
        )

    return Draft(
        Phrase("A forest's variance", "森林的方差"),
        factor * single,
        work,
        slips=[
            (
                single / trees,
                "This holds for independent trees. What they share does not average away.",
                "各棵树相互独立时才是这样。它们共有的那部分方差，取平均消除不了。",
            ),
            (
                rho * single,
                "This is the floor, for endlessly many trees. Add the part that is not shared.",
                "这是树无穷多时的下限，还要加上各棵树独有的那部分。",
            ),
            (
                (1 - rho) / trees * single,
                "The part that the trees share is missing.",
                "漏了各棵树共有的那部分方差。",
            ),
            (
                factor,
                "This is the factor. Multiply it by one tree's variance.",
                "这只是系数，还要乘以单棵树的方差。",
            ),
            (
                (rho + 1 / trees) * single,
                "Only the part that is not shared, 1 − ρ of it, is divided among the trees.",
                "只有各棵树独有的那部分（占 1 − ρ）才除以棵数。",
            ),
            (
                rho * single + (1 - rho) / trees,
                "One tree's variance multiplies both terms.",
                "两项都要乘以单棵树的方差。",
            ),
        ],
        hint=Phrase(
            "Cut one tree's variance into a shared part, ρ of it, and the rest. Only the rest "
            "shrinks.",
            "先把单棵树的方差分成两部分：比例为 ρ 的共有部分，以及其余部分。只有后者会缩小。",
        ),
    )


def out_of_bag(dice: Dice, ask: Board) -> Draft:
    row, label = dice.roll(1, 5), dice.roll(15, 30)
    bags = [sorted(dice.rolls(5, 1, 5)) for _ in range(6)]
    guesses = [label + (dice.roll(-2, 2) if row in bag else dice.roll(-9, 9)) for bag in bags]
    unseen = [i for i, bag in enumerate(bags) if row not in bag]
    require(2 <= len(unseen) <= 4)
    outside = [guesses[i] for i in unseen]
    ask.say(
        "Six regression trees were each grown on a bootstrap sample of rows 1 to 5. The table "
        f"gives their predictions for row {row}.",
        f"从 1 到 5 号样本中做自助抽样，分别生成了六棵回归树。下表给出它们对 {row} 号样本的预测。",
    )
    header = [TREE, Phrase("Rows drawn", "抽到的样本"), Phrase("Prediction", "预测值")]
    drawn = (ask.words(", ", "、").join(map(str, bag)) for bag in bags)
    ask.table(header, zip("ABCDEF", drawn, guesses, strict=True))
    ask.say(f"What is the out-of-bag prediction for row {row}?", f"{row} 号样本的袋外预测是多少？")

    def work(board: Board) -> None:
        board.say(
            "Only trees {trees} never drew row {row}. Average their predictions.",
            "只有树 {trees} 没有抽到 {row} 号样本，对它们的预测取平均。",
            trees=board.list(["ABCDEF"[i] for i in unseen]),
            row=row,
        )
        write_mean(board, r"\hat y", outside)

    return Draft(
        Phrase("An out-of-bag prediction", "袋外预测"),
        fmean(outside),
        work,
        slips=[
            (
                fmean(guesses),
                "This is the whole forest's prediction. Leave out the trees that trained on this "
                "row.",
                "这是整个森林的预测。用这个样本训练过的树不能参加。",
            ),
            (
                (sum(guesses) - sum(outside)) / (6 - len(outside)),
                "These are the trees that drew the row. Use those that never saw it.",
                "你用的是抽到了这个样本的树，应当用没见过它的树。",
            ),
            (
                sum(outside) / 6,
                "Divide by the number of trees that you used, not by all six.",
                "应当除以实际用到的树的棵数，而不是全部六棵。",
            ),
            (sum(outside), *NOT_AVERAGED),
        ],
        hint=Phrase(
            "First find every tree whose sample does not hold this row.",
            "先找出所有没有抽到这个样本的树。",
        ),
    )


def boosting_round(dice: Dice, ask: Board) -> Draft:
    y, cut = ask_about_trips(dice, ask)
    rate, km = dice.pick([0.1, 0.2, 0.3, 0.4]), dice.roll(1, len(y))
    own, other = (y[:cut], y[cut:]) if km <= cut else (y[cut:], y[:cut])
    start = fmean(y)
    leaf = fmean(own) - start
    ask.say(
        "Gradient boosting with squared error starts from the mean time. Its first stump cuts at "
        r"{t} km, and the learning rate is $\eta = {rate}$. After this one round, how many "
        "minutes does it predict for {km} km?",
        "用平方误差做梯度提升，最初的预测是平均用时。第一个树桩在 {t} 千米处划分，"
        r"学习率 $\eta = {rate}$。这一轮之后，{km} 千米的配送预测用时多少分钟？",
        t=cut + 0.5,
        rate=rate,
        km=km,
    )

    def work(board: Board) -> None:
        X = {board.words("distance", "距离"): list(range(1, len(y) + 1))}
        model = GradientBoostingRegressor(n_estimators=1, max_depth=1, learning_rate=rate)
        board.include(explain.boosting_round(model.fit(X, y), X, y, lang=board.lang))
        board.say(f"For the trip of {km} km:", f"对 {km} 千米的这一趟：")
        board.equation(
            "F_1", rf"{number(start)} + {rate} \times {operand(leaf)}", number(start + rate * leaf)
        )

    return Draft(
        Phrase("A round of gradient boosting", "梯度提升的一轮"),
        start + rate * leaf,
        work,
        slips=[
            (
                start + leaf,
                "This adds the whole stump. Multiply it by the learning rate first.",
                "这是把整个树桩都加了上去，要先乘以学习率。",
            ),
            (
                start + rate * fmean(own),
                "The stump is fitted to the residuals, not to the times themselves.",
                "树桩拟合的是残差，而不是用时本身。",
            ),
            (
                start - rate * leaf,
                "The sign is reversed. A residual is the true value minus the prediction.",
                "符号反了。残差是真实值减去预测值。",
            ),
            (
                start + rate * (y[km - 1] - start),
                "This uses the trip's own residual. The stump predicts the mean residual of its "
                "leaf.",
                "你用的是这一趟自己的残差。树桩给出的是整个叶节点的平均残差。",
            ),
            (
                start + rate * (fmean(other) - start),
                "This is the leaf on the other side of the cut.",
                "这是阈值另一侧的叶节点。",
            ),
            (
                rate * leaf,
                "This is only the change. Add it to the first prediction.",
                "这只是改变量，还要加到最初的预测上。",
            ),
        ],
        hint=Phrase(
            "First subtract the mean time from every trip, then average those residuals on each "
            "side of the cut.",
            "先用每一趟的用时减去平均用时，得到残差，再对阈值两侧的残差分别取平均。",
        ),
    )


def adaboost_weight(dice: Dice, ask: Board) -> Draft:
    edges = [0, *sorted(dice.sample(4, range(1, 100))), 100]
    weights = [(edges[i + 1] - edges[i]) / 100 for i in range(5)]
    asked, also = dice.sample(2, range(5))
    weight, error = weights[asked], weights[asked] + weights[also]
    require(error < 0.425 and min(weights) > 0.035)
    odds = (1 - error) / error

    def rescaled(factor: float) -> float:
        return weight * factor / (error * factor + 1 - error)

    ask.say(
        "In one round of AdaBoost on two classes, a stump does this.",
        "在二分类 AdaBoost 的某一轮中，各样本的权重和树桩的判断如下。",
    )
    marks = [
        Phrase("wrong", "错") if i in (asked, also) else Phrase("right", "对") for i in range(5)
    ]
    header = [Phrase("Row", "样本"), Phrase("Weight", "权重"), Phrase("Stump", "判断")]
    ask.table(header, zip(range(1, 6), (f"{w:.2f}" for w in weights), marks, strict=True))
    ask.say(
        "The weights are updated, with no shrinkage, and rescaled to add up to 1. What is the new "
        f"weight of row {asked + 1}?",
        f"更新权重（学习率为 1），再归一化，使总和为 1。{asked + 1} 号样本的新权重是多少？",
    )

    def work(board: Board) -> None:
        board.say(
            r"The error $\varepsilon$ is the total weight of the wrong rows.",
            r"错误率 $\varepsilon$ 是被分错的样本的权重之和。",
        )
        board.equation(r"\varepsilon", f"{weight} + {weights[also]}", number(error))
        board.say(
            "Their weights are multiplied by a factor, and the others stay as they are.",
            "把它们的权重乘以一个倍数，其余样本的权重不变。",
        )
        steps = frac(r"1 - \varepsilon", r"\varepsilon"), frac(number(1 - error), number(error))
        board.equation(board.name("Factor", "倍数"), *steps, number(odds))
        total = 2 * (1 - error)
        step = rf"{number(error)} \times {number(odds)} + {number(1 - error)}"
        board.equation(board.name("Total", "总和"), step, number(total))
        step = frac(rf"{weight} \times {number(odds)}", number(total))
        board.equation(f"w_{asked + 1}", step, number(rescaled(odds)))

    vote = Phrase(
        "This is the stump's vote α. The question asks for a row's new weight.",
        "这是树桩的系数 α，题目问的是样本的新权重。",
    )
    return Draft(
        Phrase("AdaBoost's new weights", "AdaBoost 的权重更新"),
        rescaled(odds),
        work,
        slips=[
            (
                weight * odds,
                "The weights no longer add up to one. Divide by their new total.",
                "权重之和已经不是 1 了，还要除以新的总和。",
            ),
            (
                weight * math.sqrt(odds),
                "This is the textbooks' update, with the halved vote. Divide it by the new total "
                "of the weights.",
                "这是按教材的写法乘了 exp(α)，还要除以新的权重总和（规范化因子 Z）。",
            ),
            (
                weight * odds / (1 - weight + weight * odds),
                "Every wrong row is multiplied by the factor before you take the total.",
                "所有被分错的样本都要先乘以这个倍数，再求总和。",
            ),
            (math.log(odds), *vote),
            (math.log(odds) / 2, *vote),
            (
                rescaled(3 / 2),
                "The error is the total weight of the wrong rows, not their share of the rows.",
                "错误率是被分错的样本的权重之和，而不是它们的个数占比。",
            ),
            (
                rescaled(1 / odds),
                "The factor is upside down. A wrong row's weight must rise.",
                "倍数的分子分母弄反了。被分错的样本，权重应当变大。",
            ),
            (
                rescaled(math.log(odds)),
                "You multiplied by the vote. The factor for the weights has no logarithm.",
                "你乘的是树桩的系数 α。权重的倍数不取对数。",
            ),
            (
                rescaled(math.sqrt(odds)),
                "With the textbooks' halved vote, the weights of the right rows must shrink as "
                "well.",
                "如果按教材取 α = ½ ln((1 − ε)/ε)，分对的样本的权重也要相应缩小。",
            ),
        ],
        hint=Phrase(
            "Start with the error ε: add up the weights of the rows that are wrong. Then multiply "
            "each of those by (1 − ε)/ε, and divide by the new total.",
            "先求错误率 ε：把被分错的样本的权重加起来。"
            "再把这些权重各乘以 (1 − ε)/ε，最后除以新的权重总和。",
        ),
    )
