"""Arithmetic and wording that several topics use."""

import math
from collections.abc import Iterable, Sequence
from statistics import fmean

from mlnotes._text.language import Phrase

TREE, ROWS = Phrase("Tree", "树"), Phrase("Rows", "样本数")
NO_ROOT = Phrase("The square root is still to be taken.", "还差最后一步：开平方。")
NOT_AVERAGED = Phrase(
    "This is a total. Divide by the number of terms to get their mean.",
    "这是总和，还要除以项数，才是平均值。",
)
ROOT_OF_TOTAL = Phrase(
    "This is the root of the total. Average the squares first.",
    "这是平方和的平方根。要先求平均，再开平方。",
)
MSE_INSTEAD = Phrase(
    "This is the MSE. MAE does not square the errors.", "这是 MSE。MAE 不对误差求平方。"
)
MEAN_DISTANCE = Phrase(
    "This is the mean distance. Square the distances before you average.",
    "这是平均距离。应当先平方，再求平均。",
)
ERROR_RATE = Phrase(
    "This is the error rate, the share of wrong answers. Count the right ones.",
    "这是错误率，即判错的比例。应当数判对的样本。",
)


def added(terms: Iterable[object]) -> str:
    """LaTeX for a sum."""
    return " + ".join(map(str, terms))


def repeated(names: Sequence[Phrase], counts: Sequence[int], lang: str) -> list[str]:
    """The labels that some counts stand for."""
    return [names[k](lang) for k, n in enumerate(counts) for _ in range(n)]


def totals(table: Sequence[Sequence[int]]) -> list[int]:
    """The sum of each column."""
    return [sum(column) for column in zip(*table, strict=True)]


def squares(values: Sequence[float]) -> float:
    """The sum of the squared distances from the mean."""
    mean = fmean(values)
    return sum((value - mean) ** 2 for value in values)


def bits(counts: Sequence[float]) -> float:
    """The entropy of some class counts."""
    return -sum(n / sum(counts) * math.log2(n / sum(counts)) for n in counts if n)
