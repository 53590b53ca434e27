"""The working of a bias-variance decomposition: one test point in full, then all of them."""

import numpy as np

from mlnotes._text.language import Phrase, type_error
from mlnotes.bias_variance import BootstrapDecomposition, Decomposition
from mlnotes.bias_variance.results import TERM_NAMES
from mlnotes.explain._document.averages import deviations, write_mean
from mlnotes.explain._document.markup import (
    denoised,
    frac,
    given,
    number,
    operand,
    quoted,
    ratio,
    typed,
)
from mlnotes.explain._document.working import MAX_ROWS, Board, Working, check_position

_Result = Decomposition | BootstrapDecomposition
# Each term's name in `result.terms`, and its name in `result.per_point`.
_KEYS = {
    "bias²": "bias_squared",
    "bias": "bias_squared",
    "bias² + noise": "bias_squared_plus_noise",
    "bias + noise": "bias_squared_plus_noise",
    "net variance": "net_variance",
    "net noise": "net_noise",
}


def bias_variance(
    result: Decomposition | BootstrapDecomposition,
    *,
    point: int = 0,
    max_rows: int | None = MAX_ROWS,
    lang: str | None = None,
) -> Working:
    """Return the working of a decomposition: one test point in full, then the mean of all.

    Args:
        result: What a function of `mlnotes.bias_variance` returned. It is also the value.
        point: The position of the test point to work in full.
        max_rows: The most rows that a table shows, or `None` for all.
        lang: `"en"` or `"zh"`.

    Examples:
        >>> from mlnotes.bias_variance import decompose_predictions
        >>> print(bias_variance(decompose_predictions([[1.0], [3.0]], [0.0])))  # doctest: +ELLIPSIS
        Bias and variance
        ...
          Loss = Bias² + Variance + Noise = 4 + 1 + 0 = 5
        ...
    """
    if not isinstance(result, _Result):
        raise type_error(
            f"result is {type(result).__name__}, not a decomposition. Pass what "
            "decompose_by_simulation, decompose_by_bootstrap or decompose_predictions gave.",
            f"result 的类型是 {type(result).__name__}，不是分解结果。"
            "请传入 decompose_by_simulation、"
            "decompose_by_bootstrap 或 decompose_predictions 的返回值。",
        )
    n_rounds, n_points = result.predictions.shape[:2]
    check_position("point", point, n_points)
    board = Board(lang, max_rows)
    board.title("Bias and variance", "偏差与方差")
    board.teach(
        "Each round fits the model to a new training set and predicts the same test points.",
        "每一轮都换一份训练集重新训练，再预测同一批测试点。",
    )
    board.say("Rounds: {b}; test points: {n}.", "共 {b} 轮，{n} 个测试点。", b=n_rounds, n=n_points)
    if isinstance(result, BootstrapDecomposition):
        board.teach(
            "The test labels are noisy, so bias cannot be told from noise: they share one term.",
            "测试标签本身带有噪声，偏差和噪声分不开，只能合为一项。",
        )
    board.title("Test point {i}", "第 {i} 个测试点", i=point + 1)
    (_write_squared if result.loss == "squared" else _write_zero_one)(board, result, point)
    _write_all_points(board, result)
    return board.finish(result)


def _target(result: _Result) -> np.ndarray:
    return result.truth if isinstance(result, Decomposition) else result.y_test


def _symbols(board: Board, result: _Result) -> list[str]:
    """LaTeX for the name of each term."""
    names = [rf"\text{{{TERM_NAMES[term](board.lang).capitalize()}}}" for term in result.terms]
    return [name.replace("²}", "}^2").replace("² ", r"}^2\text{ ") for name in names]


def _write_squared(board: Board, result: _Result, point: int) -> None:
    rounds = result.predictions[:, point].reshape(len(result.predictions), -1)
    if rounds.shape[1] > 1:
        board.say(
            "Its first output is worked here; the table averages all.",
            "这里计算第一个输出，下表是各输出的平均。",
        )
    rounds, truth = rounds[:, 0], np.ravel(_target(result)[point])[0]
    target = "f" if isinstance(result, Decomposition) else "y"
    board.say(
        "The true value is ${y} = {value}$.",
        "真实值是 ${y} = {value}$。",
        y=target,
        value=given(truth),
    )
    board.teach(
        r"Bias is how far the mean prediction $\bar{f}$ of the $B$ rounds misses it, and variance "
        "is how widely the predictions scatter around that mean.",
        r"$B$ 轮预测的均值 $\bar{f}$ 偏离真实值多少，就是偏差；"
        "各轮预测围绕这个均值有多分散，就是方差。",
    )
    bias, variance, *_ = _symbols(board, result)
    centre = write_mean(board, r"\bar{f}", rounds)
    miss = denoised(centre - truth, abs(rounds).max())
    step = f"({number(centre)} - {operand(truth)})^2"
    board.equation(bias, rf"(\bar{{f}} - {target})^2", step, number(miss**2))
    formula = frac(1, "B") + r" \sum (\hat{y}_i - \bar{f})^2"
    write_mean(board, variance, deviations(rounds), formula=formula, power=2)
    if isinstance(result, Decomposition) and result.noise:
        board.say(
            "The noise has the variance $\\sigma^2 = {v}$.",
            "噪声的方差是 $\\sigma^2 = {v}$。",
            v=number(result.noise),
        )


def _write_zero_one(board: Board, result: _Result, point: int) -> None:
    rounds, main = result.predictions[:, point], result.main_prediction[point]
    truth = _target(result)[point]
    labels, votes = np.unique(rounds, return_counts=True)
    rows = zip(map(typed, labels), map(str, votes), strict=True)
    board.table([Phrase("Prediction", "预测"), Phrase("Rounds", "轮数")], rows, len(labels))
    board.say(
        "The label is {truth}, and the main prediction, the most common one, is {main}. Bias is 1 "
        "if they differ. Variance is the share of rounds that depart from the main prediction.",
        "标签是{truth}，出现最多的预测（主预测）是{main}。两者不同则偏差为 1，相同则为 0；"
        "方差是偏离主预测的轮数所占的比例。",
        truth=quoted(truth),
        main=quoted(main),
    )
    if np.count_nonzero(votes == votes.max()) > 1:
        board.say(
            "The votes tie, so the first label in sorted order is taken.",
            "票数并列，取排序在前的标签。",
        )
    bias, net, *_ = _symbols(board, result)
    variance, n = board.name("Variance", "方差"), len(rounds)
    board.equation(bias, str(int(main != truth)))
    board.equation(variance, ratio(n - votes.max(), n), number(result.per_point["variance"][point]))
    if main == truth:
        board.say(
            "Here every departure is a mistake, so all of it counts.",
            "这里主预测是对的，一偏离就出错，所以方差全部计入损失。",
        )
        step = variance
    else:
        board.say(
            "Here the main prediction is wrong, so the rounds that depart to the label lower the "
            "loss.",
            "这里主预测是错的，偏离之后恰好猜对的那些轮次反而降低了损失，所以要减去。",
        )
        step = "-" + ratio(np.count_nonzero(rounds == truth), n)
    board.equation(net, step, number(result.per_point["net_variance"][point]))
    if isinstance(result, Decomposition) and result.noise:
        board.say(
            "A label is swapped with chance {p}. That spoils right predictions and mends some "
            "wrong ones; the difference is the net noise.",
            "标签以 {p} 的概率被换成别的类别。"
            "这会让对的预测变错，也会让一些错的预测变对，两者之差就是净噪声。",
            p=number(result.noise),
        )


def _write_all_points(board: Board, result: _Result) -> None:
    board.title("The mean over the test points", "对所有测试点取平均")
    columns = [denoised(result.per_point[_KEYS.get(t, t)], result.total) for t in result.terms]
    rows = ([str(i), *map(number, row)] for i, row in enumerate(zip(*columns, strict=True), 1))
    header = [TERM_NAMES[term](board.lang).capitalize() for term in result.terms]
    board.table([Phrase("Point", "测试点"), *header], rows, len(columns[0]))
    names = [f"({name})" if " + " in name else name for name in _symbols(board, result)]
    means = denoised(np.array(list(result.terms.values())), result.total)
    for name, column in zip(_symbols(board, result), columns, strict=True):
        if np.ptp(column) > 0:
            write_mean(board, name, column)
    total = number(denoised(means.sum(), abs(means).max()))
    steps = " + ".join(names), " + ".join(map(operand, means))
    board.equation(board.name("Loss", "损失"), *steps, total)
    board.say(
        "Measured directly, the loss is {total}.",
        "直接测得的损失是 {total}。",
        total=number(result.total),
    )
    if isinstance(result, Decomposition) and result.noise:
        board.teach(
            "The two differ only by the luck of the noise drawn.",
            "两者的差别只来自噪声抽样的偶然性。",
        )
