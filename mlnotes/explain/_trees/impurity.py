"""The arithmetic of impurity and gain, for one feature on its own and for a tree's nodes alike."""

from collections.abc import Sequence

import numpy as np

from mlnotes._text.language import Phrase
from mlnotes.explain._document.averages import write_weighted
from mlnotes.explain._document.markup import count, frac, number, ratio, typed
from mlnotes.explain._document.working import Board
from mlnotes.information import BranchCounts, entropy_of_shares, gini_of_shares

GAIN, SPLIT_INFO, GAIN_RATIO = r"\mathrm{Gain}", r"\mathrm{SplitInfo}", r"\mathrm{GainRatio}"
BRANCH_SHARE = r"\frac{\lvert D_v \rvert}{\lvert D \rvert}"
TOTAL = Phrase("Total", "合计")


def impurity_of(counts: np.ndarray, symbol: str) -> float:
    """Entropy if the symbol is H, and Gini impurity if it is G."""
    of_shares = entropy_of_shares if symbol == "H" else gini_of_shares
    return float(of_shares(counts / counts.sum()))


def substituted(board: Board, counts: np.ndarray, symbol: str) -> str:
    """LaTeX for the entropy (H) or Gini impurity (G) of these counts, with the shares put in."""
    present, total = counts[counts > 0], counts.sum()

    def term(k: int) -> str:
        share = ratio(present[k], total)
        return rf"{share} \log_2 {share}" if symbol == "H" else rf"\left({share}\right)^2"

    return ("-" if symbol == "H" else "1 - ") + board.sum(term, len(present), "-")


def write_impurity(board: Board, rows: str, counts: np.ndarray, symbol: str) -> None:
    """H(rows) or G(rows), from the class counts to the result."""
    value = number(impurity_of(counts, symbol))
    board.equation(f"{symbol}({rows})", substituted(board, counts, symbol), value)


def known_rows(missing: float) -> str:
    """The symbol for the rows where a feature has a value."""
    return r"\tilde{D}" if missing else "D"


def write_counts(board: Board, table: BranchCounts, heading: str, branches: Sequence[str]) -> None:
    """The classes in each branch, and in all of them together."""
    shown = slice(board.max_rows)
    sets = [f"D_{{{v + 1}}}" for v in range(len(branches))]
    rows = [
        [f"${s}$", name, *map(count, row[shown]), count(row.sum()), _add_up(row[shown])]
        for s, name, row in zip(sets[shown], branches, table.counts, strict=False)
    ]
    totals, cells = table.counts.sum(axis=0), table.counts[shown, shown]
    margin = [
        *map(count, totals[shown]),
        count(totals.sum()),
        *map(_add_up, [*cells.T, cells.ravel()]),
    ]
    rows.append([f"${known_rows(table.missing)}$", TOTAL(board.lang), *margin])
    board.table([Phrase("Set", "集合"), heading, *map(typed, table.classes[shown]), TOTAL], rows)
    board.note_cut(len(rows) - 1, len(branches))
    if len(table.classes[shown]) < len(table.classes):
        board.say("The classes are cut short too.", "类别没有列全。")
        board.note_cut(len(table.classes[shown]), len(table.classes))


def _add_up(counts: np.ndarray) -> str:
    return f"{' + '.join(map(count, counts))} = {count(counts.sum())}"


def say_known_share(board: Board) -> None:
    """How C4.5 scales the gain of a feature with missing values."""
    board.say("This feature has missing values.", "这个特征有缺失值。")
    board.teach(
        r"The gain is worked out on the rows $\tilde{D}$ that have a value, then scaled by their "
        "share of all the rows.",
        r"先在没有缺失的样本 $\tilde{D}$ 上计算增益，再乘以这些样本所占的比例。",
    )


def write_gain(
    board: Board,
    sizes: np.ndarray,
    impurities: Sequence[float],
    *,
    before: float,
    missing: float,
    gain: float,
    symbol: str,
) -> None:
    """The branches' weighted impurity, and how far it lies below the impurity before."""
    known, rows = sizes.sum(), known_rows(missing)
    name = symbol + "_{" + board.name("after", "划分后") + "}"
    after = write_weighted(board, name, sizes, impurities)
    steps = [f"{symbol}({rows}) - {name}", f"{number(before)} - {number(after)}"]
    if missing:
        shares = frac(rf"\lvert {rows} \rvert", r"\lvert D \rvert"), ratio(known, known + missing)
        steps = [rf"{share} \times ({step})" for share, step in zip(shares, steps, strict=True)]
    board.equation(GAIN if symbol == "H" else rf"\Delta {symbol}", *steps, number(gain))


def write_split_information(board: Board, table: BranchCounts) -> None:
    """The entropy of the branch sizes."""
    step = substituted(board, table.sizes, "H")
    board.equation(SPLIT_INFO, step, number(table.split_information))


def write_gain_ratio(board: Board, table: BranchCounts) -> None:
    """Gain over split information."""
    gain, spread = number(table.information_gain), number(table.split_information)
    steps = frac(GAIN, SPLIT_INFO), frac(gain, spread)
    if table.split_information > 0:
        board.equation(GAIN_RATIO, *steps, number(table.gain_ratio))
        return
    board.equation(GAIN_RATIO, *steps)
    board.say(
        "0/0 is undefined. The feature splits nothing, so its ratio is taken to be 0.",
        "0/0 没有定义。这个特征分不开任何样本，按惯例把信息增益率记为 0。",
    )
