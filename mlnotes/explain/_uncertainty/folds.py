"""The workings of the t-tests on splits."""

from typing import Any

import numpy as np

from mlnotes import uncertainty
from mlnotes._base.vectors import as_numbers
from mlnotes._text.language import Phrase
from mlnotes.explain._document.averages import write_mean
from mlnotes.explain._document.markup import denoised, exact, frac, given, number, operand, squared
from mlnotes.explain._document.working import MAX_ROWS, Board, Working
from mlnotes.explain._uncertainty.steps import SE, percent, say_verdict, write_ends, write_statistic
from mlnotes.uncertainty import FoldComparison
from mlnotes.uncertainty.folds import t_multiplier


def paired_t(
    scores_a: Any,
    scores_b: Any,
    *,
    test_size: float | None = None,
    confidence: float = 0.95,
    max_rows: int | None = MAX_ROWS,
    lang: str | None = None,
) -> Working:
    """Return the working of `uncertainty.paired_t`.

    Examples:
        >>> paired_t([5, 9], [4, 6]).value.statistic
        2.0
    """
    result = uncertainty.paired_t(scores_a, scores_b, test_size=test_size, confidence=confidence)
    board, k = Board(lang, max_rows), len(result.differences)
    a, b = as_numbers(scores_a, "scores_a"), as_numbers(scores_b, "scores_b")
    size = abs(np.append(a, b)).max()
    differences = denoised(result.differences, size)
    board.title("Paired t-test", "配对 t 检验")
    board.teach(
        "On each of $k$ splits, $\\Delta$ is A's score minus B's. The test measures their mean in "
        "standard errors.",
        "在 $k$ 次划分中的每一次上，用 A 的得分减去 B 的得分，记作 $\\Delta$。"
        "检验要看的是：它们的平均值相当于几个标准误。",
    )

    def row(i: int) -> list[str]:
        claim = f"{given(a[i])} - ({given(b[i])}) = {number(differences[i])}"
        return [str(i + 1), given(a[i]), given(b[i]), number(differences[i]), claim]

    board.table([Phrase("Split", "划分"), "A", "B", r"$\Delta$"], map(row, range(k)), k)
    write_mean(board, r"\bar\Delta", differences)
    distances = denoised(result.differences - result.difference, size)
    summed = board.sum(lambda i: squared(distances[i]), k)
    variance = distances @ distances / (k - 1)
    board.equation("s^2", rf"{frac(1, k - 1)} \times [{summed}]", number(variance))
    if test_size is None:
        board.teach(
            "This standard error takes the splits to be independent. If they share rows, as folds "
            "do, it is too small: pass `test_size`.",
            "下面的标准误假定各次划分互相独立。如果它们像交叉验证那样共用样本，标准误就会偏小，"
            "这时请传入 `test_size`。",
        )
        steps = r"\sqrt{\frac{s^2}{k}}", rf"\sqrt{{{frac(number(variance), k)}}}"
    else:
        board.teach(
            "The splits share rows, so Nadeau and Bengio add the ratio of scored rows to training "
            "rows to $1/k$.",
            "各次划分共用样本，所以按 Nadeau 和 Bengio 的校正，在 $1/k$ 上再加验证样本数与"
            "训练样本数之比。",
        )
        factor = f"({frac(1, k)} + {exact(test_size / (1 - test_size))})"
        steps = SE, rf"\sqrt{{{number(variance)} \times {factor}}}"
    board.equation(SE, *steps, number(result.standard_error))
    _write_test(board, result, k - 1)
    return board.finish(result)


def five_by_two(
    model_a: Any, model_b: Any, X: Any, y: Any, *, lang: str | None = None, **options: Any
) -> Working:
    """Return the working of `uncertainty.five_by_two`, whose arguments it takes.

    Examples:
        >>> from mlnotes.datasets import penguins
        >>> from mlnotes.tree import DecisionTreeClassifier
        >>> deep, stump = DecisionTreeClassifier(), DecisionTreeClassifier(max_depth=1)
        >>> five_by_two(deep, stump, *penguins(), random_state=0).value.differences.shape
        (5, 2)
    """
    board = Board(lang)
    result = uncertainty.five_by_two(model_a, model_b, X, y, **options)
    differences = denoised(result.differences, max(abs(result.differences).max(), 1))
    board.title("5×2 cross-validation test", "5×2 交叉验证检验")
    board.teach(
        "Each round cuts the rows in half, and each half scores the models trained on the other. "
        "$\\Delta_1$ and $\\Delta_2$ are A's score minus B's on the two halves, and their variance "
        "is $s^2$, half the square of $\\Delta_1 - \\Delta_2$.",
        "每一轮把样本分成两半，轮流用一半训练、另一半打分。$\\Delta_1$ 和 $\\Delta_2$ 是两次的 "
        "A 得分减 B 得分；它们的方差 $s^2$ 等于 $\\Delta_1 - \\Delta_2$ 的平方的一半。",
    )
    variances = denoised(differences[:, 0] - differences[:, 1], abs(differences).max()) ** 2 / 2
    rows = (
        [str(i), number(one), number(two), number(s2)]
        + [f"({number(one)} - {operand(two)})^2/2 = {number(s2)}"]
        for i, ((one, two), s2) in enumerate(zip(differences, variances, strict=True), 1)
    )
    board.table([Phrase("Round", "轮次"), r"$\Delta_1$", r"$\Delta_2$", "$s^2$"], rows)
    variance = write_mean(board, board.name("Mean variance", "平均方差"), variances)
    board.teach("Its root is the standard error.", "开方就得到标准误。")
    board.equation(SE, rf"\sqrt{{{number(variance)}}}", number(result.standard_error))
    board.teach("Only the very first difference is tested.", "接受检验的只是第一轮的第一个差值。")
    _write_test(board, result, 5)
    return board.finish(result)


def _write_test(board: Board, result: FoldComparison, freedom: int) -> None:
    multiplier = t_multiplier(result.confidence, freedom)
    write_statistic(board, result, result.standard_error)
    board.say(
        "Look it up in the t distribution (degrees of freedom: {freedom}).",
        "查自由度为 {freedom} 的 t 分布。",
        freedom=freedom,
    )
    say_verdict(board, result.p_value, result.confidence)
    board.say(
        "The {level} interval reaches {multiplier} standard errors to each side.",
        "{level} 置信区间向两侧各延伸 {multiplier} 个标准误。",
        level=percent(result.confidence),
        multiplier=number(multiplier),
    )
    write_ends(board, result.difference, multiplier, result.standard_error)
