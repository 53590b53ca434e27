"""An interval for one score, and tests between two models."""

import math
from statistics import fmean

from mlnotes import explain
from mlnotes._text.language import Phrase
from mlnotes.explain.writing import Board, frac, number, squared, write_mean
from mlnotes.practice.dice import Dice
from mlnotes.practice.draft import Draft, require
from mlnotes.practice.topics.shared import NO_ROOT, ROWS, added, squares

Z = 1.96
WILSON = frac(r"n\hat\theta + z^2/2 \pm z\sqrt{n\hat\theta(1 - \hat\theta) + z^2/4}", "n + z^2")


def wilson_interval(dice: Dice, ask: Board) -> Draft:
    n = dice.roll(10, 60)
    right = dice.roll(n * 7 // 10, n - 1)
    score, spread = right / n, right * (n - right) / n
    centre, margin = (right + Z**2 / 2) / (n + Z**2), Z * math.sqrt(spread + Z**2 / 4) / (n + Z**2)
    ask.say(
        rf"A model gets {right} of {n} test rows right. With $\hat\theta$ for that accuracy, $n$ "
        "for the rows and $z = 1.96$, Wilson's 95% interval has these ends.",
        rf"一个模型在 {n} 个测试样本中判对了 {right} 个。记准确率为 $\hat\theta$，样本数为 $n$，"
        "取 $z = 1.96$，则 95% 的 Wilson 区间的两端如下。",
    )
    ask.equation(r"\theta", WILSON)
    ask.say("What is the lower end?", "区间的下限是多少？")

    def work(board: Board) -> None:
        board.say(
            rf"Start with the square root. Outside it, $n\hat\theta$ is the number right, {right}.",
            rf"先算根号。根号外的 $n\hat\theta$ 就是判对的个数 {right}。",
        )
        product = rf"{n} \times {frac(right, n)} \times {frac(n - right, n)}"
        root = math.sqrt(spread + Z**2 / 4)
        step = rf"\sqrt{{{product} + {frac(f'{Z}^2', 4)}}}"
        board.equation(board.name("Root", "根式"), step, number(root))
        board.say("The lower end takes the minus sign.", "求下限，取减号。")
        top = rf"{right} + {Z}^2/2 - {Z} \times {number(root)}"
        board.equation(r"\theta", frac(top, f"{n} + {Z}^2"), number(centre - margin))

    return Draft(
        Phrase("Wilson's interval", "Wilson 区间"),
        centre - margin,
        work,
        slips=[
            (
                score - Z * math.sqrt(spread) / n,
                "This is the plain recipe, the score minus z standard errors. Use Wilson's "
                "formula.",
                "这是“得分减去 z 个标准误”的简单算法，本题要用 Wilson 公式。",
            ),
            (
                centre + margin,
                "This is the upper end. Take the minus sign.",
                "这是上限。下限要取减号。",
            ),
            (
                centre,
                "This is the centre of the interval. Subtract the margin.",
                "这是区间的中心，还要减去半宽。",
            ),
            (
                centre - margin / Z,
                "The square root has to be multiplied by z.",
                "根号前面还要乘以 z。",
            ),
            (
                (centre - margin) * (n + Z**2) / n,
                "The denominator is n + z², not n alone.",
                "分母是 n + z²，而不只是 n。",
            ),
        ],
        hint=Phrase(
            "Check the root first. The number of rows times the accuracy is simply the number "
            "right.",
            "先检查根号里的部分。样本数乘以准确率，就是判对的个数。",
        ),
    )


def mcnemar(dice: Dice, ask: Board) -> Draft:
    both, neither, (a, b) = dice.roll(40, 85), dice.roll(2, 9), dice.rolls(2, 1, 11)
    m, fewer = a + b, min(a, b)
    require(m <= 14 and fewer <= 4 and abs(a - b) > 1)
    chances = [math.comb(m, heads) / 2**m for heads in range(fewer + 1)]
    ask.say("Models A and B answer the same test rows.", "模型 A 和 B 在同一个测试集上作答。")
    ask.table(
        [ROWS, Phrase("B right", "B 对"), Phrase("B wrong", "B 错")],
        [[Phrase("A right", "A 对"), both, a], [Phrase("A wrong", "A 错"), b, neither]],
    )
    ask.say(
        "What is the two-sided p-value of McNemar's exact test, the one that counts coin tosses?",
        "做精确的 McNemar 检验（按抛硬币来算），双侧 p 值是多少？",
    )

    def work(board: Board) -> None:
        marks_a = [1] * (both + a) + [0] * (b + neither)
        marks_b = [1] * both + [0] * a + [1] * b + [0] * neither
        working = explain.mcnemar([1] * len(marks_a), marks_a, marks_b, lang=board.lang)
        board.include(working, n_sections=1)

    chi_squared = Phrase(
        "This is the χ² statistic of the approximate test, not a p-value.",
        "这是近似检验的 χ² 统计量，不是 p 值。",
    )
    return Draft(
        Phrase("McNemar's test", "McNemar 检验"),
        2 * sum(chances),
        work,
        slips=[
            (
                sum(chances),
                "This matches one side of the exact test. Count both: either model might have led.",
                "这个数与精确检验单侧的概率相同。两侧都要算：领先的可能是任何一方。",
            ),
            (
                2 * chances[-1],
                "This is the chance of a split exactly this uneven. Add the still more uneven "
                "ones.",
                "这只是恰好这么悬殊的概率，还要加上更悬殊的结果。",
            ),
            (
                chances[-1],
                "This is the chance of exactly this result. Add the still more uneven ones, and "
                "count both sides.",
                "这只是恰好出现这个结果的概率。要加上更悬殊的结果，而且两侧都要算。",
            ),
            (
                2 * sum(chances[:-1]),
                "The sum stops one term early. Include the result that was seen.",
                "求和少了一项，实际出现的这个结果也要算进去。",
            ),
            (
                1 - 2 * sum(chances),
                "This is the chance of a more even result. Count those at least as uneven.",
                "这是出现更均衡的结果的概率，应当数至少这么悬殊的结果。",
            ),
            ((abs(a - b) - 1) ** 2 / m, *chi_squared),
            ((a - b) ** 2 / m, *chi_squared),
        ],
        hint=Phrase(
            "Start from the rows that just one model gets right, and treat each as the toss of a "
            "fair coin.",
            "先找出只有一个模型答对的样本，把每一个看作抛一次均匀的硬币。",
        ),
        decimals=3,
    )


def corrected_error(dice: Dice, ask: Board) -> Draft:
    leads = dice.rolls(dice.roll(4, 6), 1, 9)
    k, total = len(leads), squares(leads)
    require(total and sum(leads) % k == 0)
    variance, factor = total / (k - 1), 1 / k + 1 / (k - 1)
    answer = math.sqrt(variance * factor)
    ask.say(
        "In one run of {k}-fold cross-validation, model A leads model B by {leads} points. What "
        "is the standard error of the mean lead, in points, by the corrected t-test of Nadeau and "
        "Bengio?",
        "做一次 {k} 折交叉验证，模型 A 在各折上的得分分别比模型 B 高 {leads} 分。"
        "按 Nadeau 和 Bengio 的校正 t 检验，平均领先幅度的标准误是多少分？",
        k=k,
        leads=ask.list(leads),
    )

    def work(board: Board) -> None:
        board.say(
            "A test divides the squared distances from the mean by one less than their count.",
            "做检验时，各个差值与均值之差的平方和要除以个数减一。",
        )
        mean = write_mean(board, board.name("mean", "均值"), leads)
        terms = added(squared(abs(lead - mean)) for lead in leads)
        board.equation("s^2", frac(terms, f"{k} - 1"), number(variance))
        board.say(
            f"Each round scores one fold and trains on {k - 1}. The correction adds that ratio to "
            f"the usual $1/{k}$.",
            f"每一轮用 1 折评分、{k - 1} 折训练，校正就是在原有的 $1/{k}$ 上再加这个比值。",
        )
        step = rf"{number(variance)} \times \left({frac(1, k)} + {frac(1, k - 1)}\right)"
        board.equation(r"\mathrm{SE}", rf"\sqrt{{{step}}}", number(answer))

    return Draft(
        Phrase("The corrected t-test", "校正 t 检验"),
        answer,
        work,
        slips=[
            (
                math.sqrt(variance / k),
                "This treats the folds as independent. Under the root, add the ratio of "
                "validation rows to training rows to the usual 1/k.",
                "这是把各折当成相互独立的结果。根号里的 1/k 还要加上验证样本数与训练样本数之比。",
            ),
            (
                math.sqrt(total / k * factor),
                "In a test, the variance divides by one less than the number of folds.",
                "做检验时，方差的除数是折数减一。",
            ),
            (
                math.sqrt(variance * 2 / k),
                "The ratio compares one fold with the training rows, not with all the rows.",
                "比值的分母是训练样本数，而不是全部样本数。",
            ),
            (variance * factor, *NO_ROOT),
            (
                fmean(leads) / answer,
                "This is the t statistic. The question asks for its denominator, the standard "
                "error.",
                "这是 t 统计量。题目问的是它的分母，即标准误。",
            ),
            (
                math.sqrt(variance),
                "This is the standard deviation of the leads, not the standard error of their "
                "mean.",
                "这是各折差值的标准差，不是均值的标准误。",
            ),
        ],
        hint=Phrase(
            "Start with the variance of the leads, dividing by one less than their count.",
            "先求各折差值的方差，除数是个数减一。",
        ),
    )
