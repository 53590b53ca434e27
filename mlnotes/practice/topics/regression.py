"""How far predicted numbers are from the true ones."""

import math
from statistics import correlation, fmean

from mlnotes import explain
from mlnotes._text.language import Phrase
from mlnotes.explain.writing import Board
from mlnotes.practice.dice import Dice
from mlnotes.practice.draft import Draft, require
from mlnotes.practice.topics.shared import (
    MSE_INSTEAD,
    NO_ROOT,
    NOT_AVERAGED,
    ROOT_OF_TOTAL,
    squares,
)

ONE_TOO_FEW = Phrase(
    "You divided by one less than the number of orders. Every order counts, even an exact one.",
    "除数少了一个。每一单都要算，误差为 0 的也不例外。",
)


def _ask_about_deliveries(dice: Dice, ask: Board) -> tuple[list[int], list[int], list[int]]:
    """The true times, whose mean is whole; the predictions; and the errors."""
    true = dice.rolls(dice.roll(4, 5), 20, 40)
    require(sum(true) % len(true) == 0 and len(set(true)) == len(true))
    errors = dice.rolls(len(true), -7, 7)
    predicted = [y - e for y, e in zip(true, errors, strict=True)]
    ask.say(
        f"An app predicted how many minutes {len(true)} deliveries would take.",
        f"外卖应用预测了 {len(true)} 单的送达时间，单位是分钟。",
    )
    header = [Phrase("True $y$", "真实值 $y$"), Phrase(r"Predicted $\hat y$", r"预测值 $\hat y$")]
    ask.table(header, zip(true, predicted, strict=True))
    return true, predicted, errors


def mae(dice: Dice, ask: Board) -> Draft:
    true, predicted, errors = _ask_about_deliveries(dice, ask)
    ask.say("What is the mean absolute error (MAE)?", "平均绝对误差（MAE）是多少？")
    total, mse = sum(map(abs, errors)), fmean(e**2 for e in errors)
    cancelled = Phrase(
        "Early and late have cancelled. Drop each error's sign before you add.",
        "正负误差互相抵消了。要先取绝对值，再相加。",
    )
    return Draft(
        Phrase("Mean absolute error", "平均绝对误差"),
        total / len(true),
        lambda board: board.include(explain.mean_absolute_error(true, predicted, lang=board.lang)),
        slips=[
            (fmean(errors), *cancelled),
            (-fmean(errors), *cancelled),
            (total, *NOT_AVERAGED),
            (total / (len(true) - 1), *ONE_TOO_FEW),
            (mse, *MSE_INSTEAD),
            (
                math.sqrt(mse),
                "This is the RMSE. MAE does not square the errors.",
                "这是 RMSE。MAE 不对误差求平方。",
            ),
        ],
        hint=Phrase(
            "First write down how far off each prediction is, without its sign.",
            "先写出每一单的预测差了多少，不带正负号。",
        ),
    )


def rmse(dice: Dice, ask: Board) -> Draft:
    true, predicted, errors = _ask_about_deliveries(dice, ask)
    ask.say("What is the root mean squared error (RMSE)?", "均方根误差（RMSE）是多少？")
    total, n = sum(e**2 for e in errors), len(true)
    return Draft(
        Phrase("Root mean squared error", "均方根误差"),
        math.sqrt(total / n),
        lambda board: board.include(
            explain.root_mean_squared_error(true, predicted, lang=board.lang)
        ),
        slips=[
            (total / n, *NO_ROOT),
            (math.sqrt(total), *ROOT_OF_TOTAL),
            (
                math.sqrt(total) / n,
                "The order is swapped: average first, and take the root last.",
                "顺序反了：先求平均，最后才开平方。",
            ),
            (math.sqrt(total / (n - 1)), *ONE_TOO_FEW),
            (
                fmean(map(abs, errors)),
                "This is the MAE. Square the errors, and take one root after averaging.",
                "这是 MAE。应当先把误差平方，求平均之后再开一次平方。",
            ),
        ],
        hint=Phrase(
            "First square each error. A negative error has a positive square.",
            "先求每个误差的平方，注意负数的平方是正数。",
        ),
    )


def r2(dice: Dice, ask: Board) -> Draft:
    true, predicted, errors = _ask_about_deliveries(dice, ask)
    ask.say("What is $R^2$, the coefficient of determination?", "决定系数 $R^2$ 是多少？")
    sse, sst = sum(e**2 for e in errors), squares(true)
    require(sse < 2 * sst and squares(predicted))
    distances = sum(abs(y - fmean(true)) for y in true)
    return Draft(
        Phrase("R², the coefficient of determination", "决定系数 R²"),
        1 - sse / sst,
        lambda board: board.include(explain.r2_score(true, predicted, lang=board.lang)),
        slips=[
            (
                sse / sst,
                "This is SSE / SST, the share of the error that is left. R² is the share removed.",
                "这是 SSE / SST，即剩下的误差所占的比例。R² 是被消除的比例。",
            ),
            (
                1 - sse / squares(predicted),
                "SST comes from the true values, not from the predictions.",
                "SST 要用真实值来算，而不是预测值。",
            ),
            (
                sum((guess - fmean(true)) ** 2 for guess in predicted) / sst,
                "The regression sum of squares over SST equals R² only for a least-squares fit "
                "with an intercept. Use 1 − SSE / SST.",
                "回归平方和除以 SST，只对带截距的最小二乘拟合才等于 R²。这里要用 1 − SSE / SST。",
            ),
            (
                correlation(true, predicted) ** 2,
                "The squared correlation equals R² only for a least-squares fit with an "
                "intercept. Use 1 − SSE / SST.",
                "相关系数的平方，只对带截距的最小二乘拟合才等于 R²。这里要用 1 − SSE / SST。",
            ),
            (
                1 - squares(errors) / sst,
                "This is the explained variance. R² does not take the mean error out first.",
                "这是可解释方差。R² 不先扣除误差的均值。",
            ),
            (
                1 - sum(map(abs, errors)) / distances,
                "Both sums need squares, not absolute values.",
                "SSE 和 SST 都是平方和，不是绝对值之和。",
            ),
            (
                1 - sse / len(true) / sst,
                "You divided a mean by a sum. Use sums for both SSE and SST.",
                "分子用了平均值，分母却是总和。SSE 和 SST 都应当是总和。",
            ),
        ],
        hint=Phrase(
            "First find the mean of the true values, and their squared distances from it. R² can "
            "be negative.",
            "先求真实值的均值，以及各真实值与它之差的平方。R² 可以是负数。",
        ),
    )
