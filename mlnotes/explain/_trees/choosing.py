"""How one node chooses its split: the candidates, the winner, and any tie."""

import numpy as np

from mlnotes._text.language import Phrase
from mlnotes.explain._document.averages import write_mean
from mlnotes.explain._document.markup import count, exact, frac, number, quoted
from mlnotes.explain._document.working import Board
from mlnotes.explain._trees.candidates import (
    AFTER,
    GAINS,
    NodeRows,
    Option,
    write_arithmetic,
)
from mlnotes.explain._trees.impurity import BRANCH_SHARE, GAIN
from mlnotes.explain._trees.nodes import FEATURE
from mlnotes.explain._trees.ways import say_tied_ways, write_ways

_RULES = {
    "entropy": Phrase(
        "The split with the largest information gain wins. $H$ is entropy.",
        "选择信息增益最大的划分。$H$ 表示熵。",
    ),
    "gain_ratio": Phrase(
        "This is C4.5's rule as the textbooks give it: among the splits of at least average "
        "information gain, the largest gain ratio wins. $H$ is entropy.",
        "这里用的是教材上的 C4.5 规则：先留下信息增益不低于平均值的划分，"
        "再从中选择信息增益率最大的。$H$ 表示熵。",
    ),
    "gini": Phrase(
        "The split that lowers the Gini impurity $G$ most wins.",
        "哪个划分让基尼不纯度 $G$ 下降最多，就选哪个。",
    ),
    "squared_error": Phrase(
        "The split that lowers the variance $V$ most wins: $V$ is the mean squared distance of the "
        "labels from their mean.",
        "哪个划分让方差 $V$ 下降最多，就选哪个。先求每个标签与均值之差，平方后再取平均，就是 $V$。",
    ),
}


def introduce_criterion(board: Board, root: NodeRows) -> None:
    """The rule by which every node chooses."""
    symbol = root.symbol
    board.teach(*_RULES[root.trace.rules.criterion])
    board.teach(
        "$D$ is the rows at a node, and $D_v$ those that take branch $v$.",
        "$D$ 是节点上的样本，$D_v$ 是其中进入第 $v$ 个分支的样本。",
    )
    if (root.weights != 1).any():
        board.say("Each row counts by its weight.", "每个样本都按它的权重计数。")
    if symbol == "V" and root.targets.shape[1] > 1:
        board.say(
            "With several outputs, $V$ is the mean of theirs.",
            "有多个输出时，$V$ 取各输出方差的平均。",
        )
    name = GAIN if symbol == "H" else rf"\Delta {symbol}"
    board.define(name, rf"{symbol}(D) - \sum_v {BRANCH_SHARE} {symbol}(D_v)")
    if symbol == "G":
        board.teach(
            "Textbooks call the weighted sum the split's Gini index, and take the smallest. When "
            "no cell is blank, every split starts from one $G(D)$, so that is the largest fall.",
            "教材把式中的加权和称为这个划分的基尼指数，并选择基尼指数最小的划分。"
            "只要表里每一格都有值，各个划分的 $G(D)$ 就都相同，"
            "所以基尼指数最小，就是不纯度下降最多。",
        )
    board.teach(
        "Rows that all agree have ${symbol} = 0$. A feature that cannot split a node is left out.",
        "如果一组样本的标签全都相同，那么 ${symbol} = 0$。不能把样本分开的特征不参加比较。",
        symbol=symbol,
    )


def write_rows(board: Board, at: NodeRows) -> None:
    """Which rows are at a node, and how mixed they are."""
    if at.node > 0 and len(at.rows[: board.max_rows]) == len(at.rows):
        board.say(
            "Rows {rows} arrive here.", "到达这里的是第 {rows} 行。", rows=board.rows(at.rows)
        )
    parts = np.flatnonzero(at.fractions < 1)
    if len(parts):
        board.say(
            "Because of missing values, some rows arrive only in part:",
            "由于有缺失值，有些样本只有一部分到达这里：",
        )
        rows = ([str(board.row(at.rows[i])), f"${exact(at.fractions[i])}$"] for i in parts)
        board.table([Phrase("Row", "行号"), Phrase("Fraction", "所占份额")], rows, len(parts))
    classes = at.trace.data.classes
    if classes is None:
        board.say("The number of rows is {n}.", "样本数为 {n}。", n=count(at.weights.sum()))
    else:
        counts = np.bincount(at.targets, at.weights)
        one = Phrase("{n} {label}", "{label}{n} 个")
        each = [
            one(board.lang, n=count(n), label=quoted(classes[k])) for k, n in enumerate(counts) if n
        ]
        board.say("The classes are {each}.", "各类样本数：{each}。", each=board.list(each))
    at.write_impurity(board, "D", np.ones(len(at.rows), dtype=bool))


def write_choice(board: Board, at: NodeRows, detail: str) -> Option:
    """Work out the candidates, compare them, and return the winner."""
    options = [Option(at, candidate, board.lang) for candidate in at.trace.candidates(at.node)]
    top = [option for option in options if option.candidate.is_top]
    drawn = [option for option in options if option.candidate.drawn]
    others = [option for option in drawn if not option.candidate.is_top]
    others.sort(key=lambda option: -(option.candidate.score or 0))
    shown = sorted([*top, *others][: board.max_rows], key=lambda option: option.candidate.feature)
    for option in {"all": shown, "best": top[:1], "table": []}[detail]:
        board.subtitle("Try {name}", "尝试按{name}划分", name=quoted(option.name))
        if detail == "all" and len(option.candidate.gains) > 1:
            write_ways(board, option)
        write_arithmetic(board, option)
    if detail != "table":
        board.subtitle("Compare the features", "比较各个特征")
    _write_comparison(board, shown, top[0], len(drawn))
    if len(drawn) < len(options):
        board.say(
            "`max_features` drew only these at random, out of {n} that could split the node.",
            "能划分这个节点的特征有 {n} 个，`max_features` 只随机抽取了表中这些。",
            n=len(options),
        )
    if at.trace.rules.criterion == "gain_ratio" and len(drawn) > 1:
        _write_average_rule(board, drawn)
    _announce(board, top)
    if detail != "all":
        say_tied_ways(board, top[0])
    return top[0]


def _write_comparison(board: Board, options: list[Option], winner: Option, total: int) -> None:
    symbol = winner.at.symbol
    by_ratio = winner.at.trace.rules.criterion == "gain_ratio"

    def row(option: Option) -> list[str]:
        candidate = option.candidate
        label = option.label() + " ✓" * (option is winner)
        if not by_ratio:
            return [label, *option.gain_cells(candidate.best_ways[0])]
        table = option.counts()
        gain, spread, share = map(
            number, (candidate.gain, table.split_information, table.gain_ratio)
        )
        return [label, gain, spread, share, f"{frac(gain, spread)} = {share}"]

    ratio_header = [Phrase("Split information", "分裂信息"), Phrase("Gain ratio", "信息增益率")]
    header = [
        FEATURE,
        *([GAINS["H"], *ratio_header] if by_ratio else [AFTER[symbol], GAINS[symbol]]),
    ]
    before = winner.at.impurity(np.ones(len(winner.at.rows), dtype=bool))
    board.table(header, map(row, options), total, uses="" if by_ratio else number(before))
    if incomplete := [quoted(option.name) for option in options if option.missing]:
        board.say(
            "For {names}, only the rows with a value count, and the result is scaled by their "
            "share.",
            "{names}有缺失值，只用无缺失的样本计算，结果再乘以这些样本所占的比例。",
            names=board.list(incomplete),
        )


def _write_average_rule(board: Board, options: list[Option]) -> None:
    write_mean(board, board.name("Average gain", "平均增益"), [o.candidate.gain for o in options])
    if out := [quoted(option.name) for option in options if option.candidate.score is None]:
        board.say(
            "Below the average, and so out of the running: {names}.",
            "{names}的信息增益低于平均值，不参加比较。",
            names=board.list(out),
        )
    else:
        board.say("No feature is below the average.", "没有特征低于平均值。")


def _announce(board: Board, top: list[Option]) -> None:
    winner = top[0]
    if len(top) > 1:
        board.say(
            "{names} tie, and the tie goes to the first column.",
            "{names}并列最优，按列的先后顺序取最前面的一个。",
            names=board.list([quoted(option.name) for option in top]),
        )
    board.say("So split on {split}.", "因此按{split}划分。", split=f"“{winner.label()}”")
    if winner.candidate.gain == 0:
        board.say(
            "It gains nothing yet, but it may open the way to splits that do.",
            "这一步的增益是 0，但划分之后，下一层可能就有增益了。",
        )
