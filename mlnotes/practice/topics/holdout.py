"""One training set and one test set."""

import math

from mlnotes._text.language import Phrase
from mlnotes.explain.writing import Board, frac, number
from mlnotes.practice.dice import Dice
from mlnotes.practice.draft import Draft, require
from mlnotes.practice.topics.shared import ERROR_RATE, NO_ROOT, added

SPECIES = [
    Phrase("Adelie", "阿德利企鹅"),
    Phrase("Chinstrap", "帽带企鹅"),
    Phrase("Gentoo", "巴布亚企鹅"),
]


def baseline_accuracy(dice: Dice, ask: Board) -> Draft:
    train, test = dice.sample(3, range(20, 41)), dice.sample(3, range(6, 15))
    guess = train.index(max(train))
    answer = test[guess] / sum(test)
    ask.say("Some penguins were dealt into two sets.", "一批企鹅被分成了训练集和测试集。")
    header = [Phrase("Species", "种类"), Phrase("Training", "训练集"), Phrase("Test", "测试集")]
    ask.table(header, zip(SPECIES, train, test, strict=True))
    ask.say(
        "A baseline learns which class is commonest, and always predicts it. What is its accuracy "
        "on the test set?",
        "基线模型只学一件事：哪个类别最多，然后总是预测这个类别。它在测试集上的准确率是多少？",
    )

    def work(board: Board) -> None:
        board.say(
            "The commonest class in the training set is {name}. The baseline is right on just "
            "those test rows.",
            "训练集里最多的是{name}，所以测试集里只有这一类会被判对。",
            name=SPECIES[guess](board.lang),
        )
        board.equation(
            board.name("Accuracy", "准确率"), frac(test[guess], added(test)), number(answer)
        )

    return Draft(
        Phrase("A baseline's accuracy", "基线的准确率"),
        answer,
        work,
        slips=[
            (
                max(test) / sum(test),
                "The baseline never sees the test labels. Choose its class from the training set.",
                "基线看不到测试集的标签，预测哪一类要由训练集决定。",
            ),
            (
                max(train) / sum(train),
                "This is its accuracy on the training set. Mark it on the test set.",
                "这是训练集上的准确率，应当在测试集上评分。",
            ),
            (
                max(train) / sum(train + test),
                "The training set only chooses the class. Both counts come from the test set.",
                "训练集只用来决定预测哪一类，分子和分母都要从测试集里数。",
            ),
            (1 - answer, *ERROR_RATE),
            (
                1 / 3,
                "That would be a random guess. This baseline always names the same class.",
                "这是随机乱猜的准确率。这个基线总是预测同一个类别。",
            ),
        ],
        hint=Phrase(
            "First find the commonest class of the training set, then count it in the test set.",
            "先找出训练集里最多的类别，再数一数测试集里这一类有多少。",
        ),
    )


def stratified_split(dice: Dice, ask: Board) -> Draft:
    n, ill, percent = 20 * dice.roll(5, 25), dice.roll(10, 80), dice.pick([10, 20, 25, 30, 40])
    require(ill * percent % 100 == 0 and 3 * ill < n)
    held, kept = ill * percent // 100, n * (100 - percent) // 100
    ask.say(
        f"Of {n} patients, {ill} are ill. A stratified split puts {percent}% of the patients in "
        "the test set, and the rest in the training set. How many ill patients are in the "
        "training set?",
        f"{n} 名就诊者中有 {ill} 人患病。用分层抽样取 {percent}% 作测试集，其余作训练集。"
        "训练集里有多少名患病者？",
    )

    def work(board: Board) -> None:
        board.say(
            "Stratifying cuts each class separately, in the same proportion. So for the ill "
            "patients:",
            "分层抽样对每个类别分别按同样的比例划分。对患病者来说：",
        )
        board.equation(board.name("Test", "测试集"), rf"{ill} \times {percent / 100}", number(held))
        board.equation(board.name("Training", "训练集"), f"{ill} - {held}", number(ill - held))

    return Draft(
        Phrase("A stratified split", "分层抽样"),
        ill - held,
        work,
        slips=[
            (
                held,
                "That many go to the test set. The question is about the training set.",
                "这是测试集里的患病人数，题目问的是训练集。",
            ),
            (
                kept,
                "This is the whole training set. Count only the ill.",
                "这是整个训练集的人数，题目只问患病者。",
            ),
            (
                n - kept,
                "This is the whole test set. Count only the ill, in the training set.",
                "这是整个测试集的人数，题目问的是训练集里的患病者。",
            ),
            (
                kept - ill + held,
                "These are the healthy patients of the training set.",
                "这是训练集里健康者的人数。",
            ),
            (
                kept / 2,
                "Stratifying keeps each class's share. It does not make the classes equal.",
                "分层抽样保持各类原有的比例，并不是让各类一样多。",
            ),
            (
                ill / 2,
                "The ill are not shared out equally: the larger set gets more of them.",
                "患病者不是两边对半分，较大的集合分到的也多。",
            ),
        ],
        hint=Phrase(
            "Take the ill patients alone, and cut them in the same proportion as the whole table.",
            "单独看患病者，按整张表的划分比例把他们分成两份。",
        ),
        decimals=0,
    )


def standard_error(dice: Dice, ask: Board) -> Draft:
    n = 10 * dice.roll(4, 15)
    right = dice.roll(n * 3 // 5, n - 10)
    score, rest = right / n, (n - right) / n
    variance = score * rest / n
    answer = math.sqrt(variance)
    # The variance is tiny, and rounding it to four decimals must not change the answer.
    require(abs(math.sqrt(round(variance + 1e-12, 4)) - answer) < 0.00019)
    ask.say(
        f"A model gets {right} of {n} independent test rows right. What is the standard error of "
        "its accuracy?",
        f"一个模型在 {n} 个相互独立的测试样本中判对了 {right} 个。它的准确率的标准误是多少？",
    )

    def work(board: Board) -> None:
        board.say(
            r"The accuracy $\hat\theta$ was measured on $n$ rows.",
            r"准确率 $\hat\theta$ 是在 $n$ 个样本上测得的。",
        )
        board.equation(r"\hat\theta", frac(right, n), number(score))
        product = rf"{number(score)} \times {number(rest)}"
        fractions = frac(r"\hat\theta(1 - \hat\theta)", "n"), frac(product, n)
        board.equation(r"\mathrm{SE}", *(rf"\sqrt{{{f}}}" for f in fractions), number(answer))

    return Draft(
        Phrase("The standard error of an accuracy", "准确率的标准误"),
        answer,
        work,
        slips=[
            (variance, *NO_ROOT),
            (
                math.sqrt(score * rest),
                "This is the spread of a single row. Divide by the number of rows, under the root.",
                "这是单个样本的标准差。根号里还要除以样本数。",
            ),
            (
                math.sqrt(score * rest) / n,
                "The number of rows belongs under the square root too.",
                "样本数也要放在根号里面。",
            ),
            (
                math.sqrt(score / n),
                "Multiply the accuracy by the error rate before you divide.",
                "分子是准确率乘以错误率，你漏了错误率。",
            ),
            (
                1.96 * answer,
                "This is the margin of a confidence interval. Give one standard error.",
                "这是置信区间的半宽，题目只问一个标准误。",
            ),
        ],
        hint=Phrase(
            "Start by multiplying the accuracy by the error rate, both as decimals. Divide by "
            "the number of rows, not by one less, and take the root.",
            "先把准确率和错误率都写成小数，相乘后除以样本数（不用减一），再开平方。",
        ),
        decimals=3,
    )
