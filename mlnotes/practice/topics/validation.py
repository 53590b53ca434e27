"""Folds, learning curves and searches."""

import math
from statistics import fmean

import numpy as np

from mlnotes._text.language import Phrase
from mlnotes.explain.writing import Board, frac, number, write_mean, write_variance
from mlnotes.practice.dice import Dice
from mlnotes.practice.draft import Draft, require
from mlnotes.practice.topics.shared import (
    MEAN_DISTANCE,
    MSE_INSTEAD,
    NO_ROOT,
    NOT_AVERAGED,
    ROOT_OF_TOTAL,
    added,
    squares,
)

GRID = {
    "max_depth": [2, 3, 4, 6, 8],
    "min_samples_leaf": [1, 2, 5, 10, 20],
    "min_samples_split": [10, 30, 50, 80, 120],
}


def fold_rows(dice: Dice, ask: Board) -> Draft:
    k, fold, test = dice.pick([3, 4, 5, 6, 8, 10]), 10 * dice.roll(2, 15), 10 * dice.roll(4, 25)
    rest, n = k * fold, k * fold + test
    require(n / 10 <= test <= n / 3 and n % 50 == 0)
    ask.say(
        f"A table has {n} rows. You put {test} aside as the test set, and run {k}-fold "
        "cross-validation on the rest. How many rows does each round's model train on?",
        f"一张表有 {n} 个样本。先留出 {test} 个作测试集，再对其余样本做 {k} 折交叉验证。"
        "每一轮的模型用多少个样本训练？",
    )

    def work(board: Board) -> None:
        board.say(
            "The folds share the rows outside the test set. Each round hides one fold, and trains "
            "on the others.",
            "各折平分测试集以外的样本。每一轮留出一折，用其余各折训练。",
        )
        board.equation(board.name("One fold", "每折"), frac(f"{n} - {test}", k), number(fold))
        board.equation(
            board.name("Training", "训练"), rf"({k} - 1) \times {fold}", number(rest - fold)
        )

    return Draft(
        Phrase("The rows in a round", "每一轮的训练样本数"),
        rest - fold,
        work,
        slips=[
            (
                fold,
                "This is one fold, which does the scoring. The model trains on the others.",
                "这是一折的大小，这一折用来评分；模型用其余各折训练。",
            ),
            (
                rest,
                "In each round one fold is hidden, so the model cannot train on them all.",
                "每一轮都要留出一折，不能全部用来训练。",
            ),
            (
                n - n / k,
                "The test set takes no part in the folds. Remove it first.",
                "测试集不参加交叉验证，要先把它去掉。",
            ),
            (n - fold, "The test rows are never trained on.", "测试集的样本不能用来训练。"),
            (
                k * (rest - fold),
                "This adds up all the rounds. The question is about one.",
                "这是所有轮次的合计，题目只问一轮。",
            ),
        ],
        hint=Phrase(
            "First remove the test set, and find the size of one fold.",
            "先去掉测试集，再算一折有多少个样本。",
        ),
        decimals=0,
    )


def fold_mean(dice: Dice, ask: Board) -> Draft:
    y = dice.sample(6, range(1, 16))
    folds = [y[:2], y[2:4], y[4:]]
    guesses = [(sum(y) - sum(fold)) / 4 for fold in folds]
    misses = [[abs(v - guess) for v in fold] for fold, guess in zip(folds, guesses, strict=True)]
    errors = list(map(fmean, misses))
    ask.say("Six labels are dealt into three folds.", "六个样本分成三折，它们的标签如下。")
    header = [Phrase("Fold", "折"), Phrase("Labels", "标签")]
    ask.table(header, ([i, ask.list(fold)] for i, fold in enumerate(folds, 1)))
    ask.say(
        "The model always predicts the mean of its training labels. What is its cross-validated "
        "mean absolute error (MAE)?",
        "模型总是预测训练标签的均值。交叉验证得到的平均绝对误差（MAE）是多少？",
    )

    def work(board: Board) -> None:
        for i in range(3):
            board.subtitle(f"Round {i + 1}", f"第 {i + 1} 轮")
            board.say(
                f"Train on the other folds, and score on fold {i + 1}.",
                f"用其余两折训练，在第 {i + 1} 折上评分。",
            )
            write_mean(board, r"\hat y", [v for v in y if v not in folds[i]])
            distances = added(rf"\lvert {v} - {number(guesses[i])} \rvert" for v in folds[i])
            board.equation(rf"\mathrm{{MAE}}_{i + 1}", frac(distances, 2), number(errors[i]))
        board.subtitle("The mean of the rounds", "三轮的平均")
        write_mean(board, r"\mathrm{MAE}", errors)

    one_round = Phrase(
        "This is one round alone. Every fold takes a turn.", "这只是一轮的结果，每一折都要轮到。"
    )
    return Draft(
        Phrase("Cross-validation by hand", "手算交叉验证"),
        fmean(errors),
        work,
        slips=[
            (
                fmean(abs(v - fmean(y)) for v in y),
                "This predicts the mean of all six labels. A round's model must not see the fold "
                "that scores it.",
                "这是用全部六个标签的均值来预测。每一轮的模型都不能看到用来评分的那一折。",
            ),
            (
                fmean(abs(a - b) / 2 for a, b in folds),
                "This trains on the hidden fold itself. Train on the other two.",
                "这是用留出的那一折自己来训练。应当用另外两折训练。",
            ),
            (sum(errors), *NOT_AVERAGED),
            (
                2 * fmean(errors),
                "Within each fold, average the two misses instead of adding them.",
                "每一折里的两个误差要取平均，而不是相加。",
            ),
            *((error, *one_round) for error in errors),
            (fmean(m**2 for miss in misses for m in miss), *MSE_INSTEAD),
        ],
        hint=Phrase(
            "Start with the first round: its prediction is the mean of the four labels outside "
            "the first fold. Take the absolute error of each hidden label, and only then average.",
            "先看第一轮：它的预测值是第一折以外四个标签的均值。"
            "对留出的每个标签分别求绝对误差，再取平均。",
        ),
    )


def fold_spread(dice: Dice, ask: Board) -> Draft:
    scores = dice.rolls(dice.roll(4, 5), 8, 20)
    k, total = len(scores), squares(scores)
    require(sum(scores) % k == 0)
    answer = math.sqrt(total / k)
    ask.say(
        "In {k}-fold cross-validation, the folds' errors are {scores} minutes. What is their "
        "standard deviation, with the number of folds as the divisor?",
        "做 {k} 折交叉验证，各折的误差分别是 {scores} 分钟。它们的标准差是多少（以折数为除数）？",
        k=k,
        scores=ask.list(scores),
    )

    def work(board: Board) -> None:
        board.say(
            "Average the squared distances from the mean, then take the root to get $s$.",
            "先求各折与均值之差的平方，取平均，再开平方，就得到标准差 $s$。",
        )
        variance = write_variance(board, (board.name("mean", "均值"), "s^2"), np.array(scores))
        board.equation("s", rf"\sqrt{{{number(variance)}}}", number(answer))

    return Draft(
        Phrase("The spread of the folds", "各折得分的标准差"),
        answer,
        work,
        slips=[
            (
                math.sqrt(total / (k - 1)),
                "You divided by one less than the number of folds. A calculator's s key does "
                "that: use its σ key.",
                "除数用成了折数减一。计算器的 s 键就是这样算的，这里要用 σ 键。",
            ),
            (total / k, *NO_ROOT),
            (math.sqrt(total), *ROOT_OF_TOTAL),
            (fmean(abs(s - fmean(scores)) for s in scores), *MEAN_DISTANCE),
            (
                answer / math.sqrt(k),
                "Divide by the number of folds just once, under the root. Dividing outside it, or "
                "twice, gives a standard error.",
                "折数只除一次，而且要放在根号里面。放在根号外面，或者除了两次，得到的是标准误。",
            ),
        ],
        hint=Phrase(
            "First find the mean, and each fold's distance from it.",
            "先求均值，再求各折与均值的差。",
        ),
    )


def learning_gap(dice: Dice, ask: Board) -> Draft:
    n, held = dice.pick([40, 50, 80, 100]), dice.pick([10, 20, 25])
    train, valid = dice.rolls(3, n * 17 // 20, n), dice.rolls(3, held // 2, held * 17 // 20)
    high, low = fmean(train) / n, fmean(valid) / held
    require(high > low)
    ask.say(
        f"For one point of a learning curve, a model trains on {n} rows and is validated on {held} "
        "others, three times over. The table counts its right answers.",
        f"为了得到学习曲线上的一个点，模型用 {n} 个样本训练，用另外 {held} 个验证，共做三次。"
        "下表是判对的个数。",
    )
    header = [Phrase("Split", "划分"), Phrase("Training", "训练"), Phrase("Validation", "验证")]
    ask.table(header, zip(range(1, 4), train, valid, strict=True))
    ask.say(
        "How far is the curve of training accuracy above that of validation accuracy here?",
        "在这个点上，训练准确率的曲线比验证准确率的曲线高多少？",
    )

    def work(board: Board) -> None:
        board.say(
            "Each curve's point is the mean accuracy over the three splits.",
            "每条曲线上的点，都是三次划分的平均准确率。",
        )
        board.equation(
            board.name("Training", "训练"), frac(added(train), rf"3 \times {n}"), number(high)
        )
        board.equation(
            board.name("Validation", "验证"), frac(added(valid), rf"3 \times {held}"), number(low)
        )
        step = f"{frac(sum(train), 3 * n)} - {frac(sum(valid), 3 * held)}"
        board.equation(board.name("Gap", "差距"), step, number(high - low))

    one_total = Phrase(
        "The two sets differ in size. Divide each count by the size of its own set.",
        "两个集合大小不同，判对的个数要除以各自的样本数。",
    )
    one_split = Phrase(
        "This is one split alone. Average all three.", "这只是一次划分的结果，三次要取平均。"
    )
    return Draft(
        Phrase("The gap between learning curves", "两条学习曲线的差距"),
        high - low,
        work,
        slips=[
            (
                low,
                "This is the validation point. Compare it with the training point.",
                "这是验证曲线上的点，还要和训练曲线上的点比较。",
            ),
            (
                1 - low,
                "This is the validation error rate. It is the gap only if the training accuracy "
                "is perfect, so work that out too.",
                "这是验证错误率。训练准确率是满分时，它才等于差距，所以训练准确率也要算出来。",
            ),
            *(((fmean(train) - fmean(valid)) / size, *one_total) for size in (1, n, n + held)),
            (3 * (high - low), *NOT_AVERAGED),
            *((a / n - b / held, *one_split) for a, b in zip(train, valid, strict=True)),
        ],
        hint=Phrase(
            "First turn the counts into accuracies, then average each column.",
            "先把个数换算成准确率，再对每一列取平均。",
        ),
    )


def search_fits(dice: Dice, ask: Board) -> Draft:
    sizes, k = dice.rolls(dice.roll(2, 3), 2, 5), dice.pick([3, 4, 5, 10])
    cells = math.prod(sizes)
    ask.say(
        "A grid search tunes a decision tree over these values. You need not know what each "
        "hyperparameter does.",
        "用网格搜索给决策树调参，候选值如下。不必知道各个超参数的含义。",
    )
    rows = ([f"`{name}`", ask.list(GRID[name][:n])] for name, n in zip(GRID, sizes, strict=False))
    ask.table([Phrase("Hyperparameter", "超参数"), Phrase("Values", "候选值")], rows)
    ask.say(
        f"It uses {k}-fold cross-validation. How many fits does it make, counting the winner's "
        "final one on all the rows?",
        f"搜索采用 {k} 折交叉验证。算上最后用全部样本重新训练最优组合，一共要训练多少次？",
    )

    def work(board: Board) -> None:
        board.say(
            "Every combination is fitted once for each fold, and the winner once more.",
            "每个组合在每一折上各训练一次，最优组合最后再训练一次。",
        )
        board.equation(
            board.name("Combinations", "组合数"), r" \times ".join(map(str, sizes)), number(cells)
        )
        board.equation(
            board.name("Fits", "训练次数"), rf"{cells} \times {k} + 1", number(cells * k + 1)
        )

    summed = Phrase(
        "Each value is tried with every value of the others, so multiply the lists' lengths "
        "instead of adding them.",
        "每个候选值都要和其他超参数的所有候选值搭配，所以个数要相乘，而不是相加。",
    )
    return Draft(
        Phrase("The fits in a grid search", "网格搜索的训练次数"),
        cells * k + 1,
        work,
        slips=[
            (
                cells * k,
                "The winner's final fit is still to be counted.",
                "还没有算上最优组合最后的那次训练。",
            ),
            (
                cells,
                "This is the number of combinations. Each is fitted once for every fold.",
                "这是组合的个数。每个组合在每一折上都要训练一次。",
            ),
            (
                cells + 1,
                "Each combination is fitted once for every fold.",
                "每个组合在每一折上都要训练一次。",
            ),
            (sum(sizes) * k + 1, *summed),
            (
                cells * (k + 1),
                "Only the winner is fitted again, not every combination.",
                "只有最优组合需要重新训练，不是每个组合都要。",
            ),
            (
                cells * k + k,
                "The final fit uses all the rows at once, with no folds.",
                "最后的训练一次用上全部样本，不再分折。",
            ),
        ],
        hint=Phrase(
            "First count the combinations: one value from each list.",
            "先数一数有多少个组合：从每个列表里各取一个值。",
        ),
        decimals=0,
    )
