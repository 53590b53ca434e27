"""How much a model relies on a feature."""

from statistics import fmean

from mlnotes._text.language import Phrase
from mlnotes.explain.writing import Board, frac, number
from mlnotes.practice.dice import Dice
from mlnotes.practice.draft import Draft, require
from mlnotes.practice.topics.shared import NOT_AVERAGED, ROWS, added

FEATURES = [Phrase("age", "年龄"), Phrase("income", "收入"), Phrase("debt", "负债")]


def impurity_importance(dice: Dice, ask: Board) -> Draft:
    n, left = dice.pick([50, 100, 200]), dice.roll(4, 8)
    shares = [1, left / 10, (10 - left) / 10, dice.roll(1, left - 1) / 10]
    gains = [twentieths / 20 for twentieths in dice.rolls(4, 2, 8)]
    asked, *others = dice.sample(3, FEATURES)
    features = dice.sample(4, [asked, asked, *others])
    own = [i for i in range(4) if features[i] is asked]
    credits = [share * gain for share, gain in zip(shares, gains, strict=True)]
    credit, total = sum(credits[i] for i in own), sum(credits)
    require(total < 0.9225)  # two classes have at most one bit to lose
    sizes = [round(n * share) for share in shares]
    ask.say(
        f"A tree grown on {n} rows has just these four splits.",
        f"用 {n} 个样本生成的一棵树，只有下面四次划分。",
    )
    header = [Phrase("Feature", "特征"), ROWS, Phrase("Gain", "信息增益")]
    ask.table(header, zip(features, sizes, (f"{gain:.2f}" for gain in gains), strict=True))
    ask.say(
        "The features' impurity importances add up to 1. What is that of {feature}?",
        "各特征的不纯度重要性之和为 1。{feature}的重要性是多少？",
        feature=asked(ask.lang),
    )

    def work(board: Board) -> None:
        board.say(
            "A split's credit $c$ is its node's share of the rows times its gain.",
            "每次划分的贡献 $c$，等于节点的样本占比乘以信息增益。",
        )
        for i in range(4):
            board.equation(
                f"c_{i + 1}", rf"{frac(sizes[i], n)} \times {gains[i]}", number(credits[i])
            )
        board.say(
            "Add up the feature's credit, and divide by the total.",
            "把这个特征的贡献加起来，再除以总和。",
        )
        board.equation(board.name("Total", "总和"), added(map(number, credits)), number(total))
        step = frac(added(number(credits[i]) for i in own), number(total))
        board.equation(board.name("Importance", "重要性"), step, number(credit / total))

    one_split = Phrase(
        "This feature is used in two splits. Add both.", "这个特征用于两次划分，两次都要算。"
    )
    return Draft(
        Phrase("Impurity importance", "不纯度重要性"),
        credit / total,
        work,
        slips=[
            (
                sum(gains[i] for i in own) / sum(gains),
                "Multiply each gain by its node's share of the rows first.",
                "每个信息增益要先乘以节点的样本占比。",
            ),
            (
                credit,
                "This is the feature's credit. Divide it by the credit of all the splits.",
                "这是这个特征的贡献，还要除以所有划分的贡献之和。",
            ),
            *((credits[i] / total, *one_split) for i in own),
            (
                sum(gains[i] for i in own),
                "This just adds the gains. Weight each by its share of the rows, then divide by "
                "the total.",
                "这只是把信息增益相加。应当先按样本占比加权，再除以总和。",
            ),
            (
                1 / 2,
                "This is the feature's share of the splits. Splits differ in how much they help.",
                "这是这个特征在划分次数中的占比，但每次划分的贡献并不相同。",
            ),
        ],
        hint=Phrase(
            "Start with each split's credit: its share of all the rows, times its gain.",
            "先算每次划分的贡献：它在全部样本中的占比，乘以它的信息增益。",
        ),
    )


def permutation_importance(dice: Dice, ask: Board) -> Draft:
    n = dice.pick([20, 25, 40, 50])
    right = dice.roll(n * 3 // 4, n - 1)
    shuffled = dice.rolls(dice.roll(3, 4), n // 2, right - 2)
    before, after = right / n, fmean(shuffled) / n
    ask.say(
        "A model gets {right} of {n} validation rows right. One feature is then shuffled "
        "{repeats} times, and the model gets {shuffled} right. What is that feature's permutation "
        "importance, measured in accuracy?",
        "一个模型在 {n} 个验证样本中判对 {right} 个。把某个特征打乱 {repeats} 次，"
        "模型分别判对 {shuffled} 个。以准确率为指标，这个特征的置换重要性是多少？",
        right=right,
        n=n,
        repeats=len(shuffled),
        shuffled=ask.list(shuffled),
    )

    def work(board: Board) -> None:
        board.say(
            "The importance is the score minus the mean of the shuffled scores.",
            "置换重要性等于原来的得分减去打乱后的平均得分。",
        )
        board.equation(board.name("Score", "原得分"), frac(right, n), number(before))
        step = frac(added(shuffled), rf"{len(shuffled)} \times {n}")
        board.equation(board.name("Shuffled", "打乱后"), step, number(after))
        step = f"{frac(right, n)} - {frac(sum(shuffled), len(shuffled) * n)}"
        board.equation(board.name("Importance", "重要性"), step, number(before - after))

    one_shuffle = Phrase(
        "This is one shuffle alone. Average them all.", "这只是一次打乱的结果，应当对各次取平均。"
    )
    return Draft(
        Phrase("Permutation importance", "置换重要性"),
        before - after,
        work,
        slips=[
            (
                after,
                "This is the mean accuracy after shuffling. The importance is how far it fell.",
                "这是打乱后的平均准确率。重要性是准确率下降了多少。",
            ),
            (
                1 - after,
                "This is the error rate after shuffling. Measure the fall from the model's own "
                "accuracy, which is not perfect.",
                "这是打乱后的错误率。下降量要从模型原来的准确率算起，而不是从满分算起。",
            ),
            (
                1 - after / before,
                "This is the fall as a share of the score. Just subtract.",
                "这是相对下降幅度，直接相减即可。",
            ),
            (len(shuffled) * (before - after), *NOT_AVERAGED),
            (
                n * (before - after),
                "This counts rows. Divide by the size of the validation set to get accuracy.",
                "这是少判对的个数，还要除以验证样本数，换算成准确率。",
            ),
            *((before - each / n, *one_shuffle) for each in shuffled),
        ],
        hint=Phrase(
            "First turn the counts into accuracies, and average those after shuffling.",
            "先把个数换算成准确率，再对打乱后的几次取平均。",
        ),
    )
