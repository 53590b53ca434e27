"""The working of Friedman's test and of Nemenyi's critical difference."""

import math
from itertools import combinations
from typing import Any

from mlnotes import uncertainty
from mlnotes._text.language import Phrase
from mlnotes.explain._document.markup import frac, number, quoted, typed
from mlnotes.explain._document.working import MAX_ROWS, Board, Working
from mlnotes.explain._uncertainty.steps import percent, say_verdict
from mlnotes.uncertainty import Ranking
from mlnotes.uncertainty.ranks import nemenyi_q, spread_kept


def friedman(
    scores: Any,
    *,
    correct_ties: bool = False,
    confidence: float = 0.95,
    max_rows: int | None = MAX_ROWS,
    lang: str | None = None,
) -> Working:
    """Return the working of `uncertainty.friedman`.

    Examples:
        >>> friedman({"A": [9, 8, 9, 7], "B": [8, 6, 7, 6], "C": [7, 6, 5, 4]}).value.statistic
        7.125
    """
    result = uncertainty.friedman(scores, correct_ties=correct_ties, confidence=confidence)
    board, (N, M) = Board(lang, max_rows), result.ranks.shape
    board.title("Friedman's test", "Friedman 检验")
    board.teach(
        "Rank the $M$ models on each of $N$ data sets. The best gets 1, and models that tie share "
        "the mean of their ranks.",
        "在 $N$ 个数据集上分别给 $M$ 个模型排名次：最好的序值为 1，并列的平分序值。",
    )
    rows = ([str(i), *map(number, ranks)] for i, ranks in enumerate(result.ranks, 1))
    board.table([Phrase("Data set", "数据集"), *map(typed, result.names)], rows, N)
    means = (
        [typed(name), f"${frac(number(total), N)} = {number(total / N)}$"]
        for name, total in zip(result.names, result.ranks.sum(axis=0), strict=True)
    )
    board.table([Phrase("Model", "模型"), Phrase("Mean rank", "平均序值")], means, M)
    _write_statistics(board, result, spread_kept(result.ranks) if correct_ties else 1)
    _write_nemenyi(board, result)
    return board.finish(result)


def _write_statistics(board: Board, result: Ranking, kept: float) -> None:
    (N, M), chi_squared = result.ranks.shape, number(result.statistic)
    board.teach(
        "Equally good models would all have mean ranks near $(M + 1)/2$. Add up the squared "
        "distances from it.",
        "如果各模型一样好，平均序值都应接近 $(M + 1)/2$。把它们与这个值之差的平方加起来。",
    )
    total, name = ((result.mean_ranks - (M + 1) / 2) ** 2).sum(), board.name("Sum", "平方和")
    summed = board.sum(lambda j: f"({number(result.mean_ranks[j])} - {number((M + 1) / 2)})^2", M)
    board.equation(name, summed, number(total))
    formula = rf"\frac{{12 N}}{{M (M + 1)}} \times {name}"
    step = frac(rf"12 \times {N}", rf"{M} \times {M + 1}") + rf" \times {number(total)}"
    if 0 < kept < 1 - 1e-12:
        board.say(
            "Ties leave the ranks only {kept} of their usual variance, so divide by that too.",
            "由于有并列，序值的方差只有通常的 {kept} 倍，所以还要除以这个数。",
            kept=number(kept),
        )
        formula, step = r"\chi^2", f"{step}/{number(kept)}"
    board.equation(r"\chi^2", formula, step, chi_squared)
    board.say(
        "Look it up in the $\\chi^2$ distribution (degrees of freedom: {freedom}).",
        "查自由度为 {freedom} 的 $\\chi^2$ 分布。",
        freedom=M - 1,
    )
    say_verdict(board, result.p_value, result.confidence)
    if math.isfinite(result.f_statistic):
        board.teach(
            "That p-value is an approximation, and rough with few data sets. Many textbooks use "
            "another, which can be as rough: convert $\\chi^2$ to a number $F$, and look that up "
            "in a table of its own, the F distribution, by two numbers of degrees of freedom.",
            "这个 p 值是近似值，数据集少时比较粗略。许多教材改用另一种近似，同样可能很粗略："
            "把 $\\chi^2$ 换算成另一个数 $F$，再查它专用的表，即 F 分布；查这张表要用两个自由度。",
        )
        formula = frac(r"(N - 1) \chi^2", r"N (M - 1) - \chi^2")
        step = frac(rf"{N - 1} \times {chi_squared}", rf"{N} \times {M - 1} - {chi_squared}")
        board.equation("F", formula, step, number(result.f_statistic))
        board.say(
            "The F distribution with $M - 1 = {top}$ and $(M - 1)(N - 1) = {bottom}$ degrees of "
            "freedom gives $p = {p}$.",
            "查自由度为 $M - 1 = {top}$ 和 $(M - 1)(N - 1) = {bottom}$ 的 F 分布，得 $p = {p}$。",
            top=M - 1,
            bottom=(M - 1) * (N - 1),
            p=number(result.f_p_value),
        )


def _write_nemenyi(board: Board, result: Ranking) -> None:
    (N, M), ranks = result.ranks.shape, result.mean_ranks
    q = number(nemenyi_q(result.confidence, M))
    board.title("Nemenyi's critical difference", "Nemenyi 临界差")
    board.say(
        "For {M} models at {level} confidence, the tables give $q = {q}$.",
        "有 {M} 个模型、置信水平为 {level} 时，查表得 $q = {q}$。",
        M=M,
        level=percent(result.confidence),
        q=q,
    )
    step = rf"{q} \times \sqrt{{\frac{{{M} \times {M + 1}}}{{6 \times {N}}}}}"
    formula = r"q \sqrt{\frac{M (M + 1)}{6 N}}"
    board.equation(r"\text{CD}", formula, step, number(result.critical_difference))
    apart = [
        board.words(
            "{a} over {b}", "{a}优于{b}", a=quoted(result.names[i]), b=quoted(result.names[j])
        )
        for i, j in combinations(ranks.argsort(kind="stable"), 2)
        if ranks[j] - ranks[i] > result.critical_difference
    ]
    if apart:
        board.say(
            "These leads in mean rank are larger than that: {pairs}.",
            "平均序值之差超过临界差的有：{pairs}。",
            pairs=board.list(apart),
        )
    else:
        board.say(
            "No two mean ranks are further apart than that.", "任何两个平均序值之差都没有超过它。"
        )
