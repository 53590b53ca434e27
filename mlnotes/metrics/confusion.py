"""The table of counts from which every classification metric is read."""

import math
from dataclasses import dataclass
from typing import Any, Self

import numpy as np

from mlnotes._base.checks import check_beta, check_number, check_table_fits, is_integer
from mlnotes._base.vectors import moderate
from mlnotes._text import tables
from mlnotes._text.language import Phrase, say, value_error
from mlnotes._text.rounding import formatted
from mlnotes.metrics.counts import (
    F1,
    F_SCORE,
    PRECISION,
    RECALL,
    ClassCounts,
    check_zero_division,
    count_pairs,
    f_beta,
    labels_in,
    sum_of_others,
    undefined,
)
from mlnotes.metrics.inputs import positive_class, read_all_labels, read_chosen_labels, read_labels

_CORNER = Phrase("true ↓ predicted →", "真实 ↓ 预测 →")
_CUT_SHORT = Phrase(
    "The first {shown} of {total} classes; .matrix holds them all.",
    "共 {total} 个类别，只显示前 {shown} 个；完整结果见 .matrix。",
)
_MOST_SHOWN = 30


@dataclass(frozen=True, init=False, repr=False, eq=False)
class ConfusionMatrix:
    """How often each true class (a row) was predicted as each class (a column).

    Args:
        y_true: The true labels.
        y_pred: The predicted labels.
        labels: Every class, in the order wanted. Sorted by default.
        pos_label: The positive class; all others are negative. Not needed for 1 or `True`.
        sample_weight: How many times each row counts.
        zero_division: The value of 0/0: `"warn"` (0.0 with a warning), 0.0, 1.0 or NaN.

    Attributes:
        labels: The classes, in the order of the rows and columns.

    Examples:
        >>> matrix = ConfusionMatrix(["a", "a", "b", "b"], ["a", "b", "b", "b"], pos_label="a")
        >>> print(matrix)
        true ↓ predicted →  a  b
                         a  1  1
                         b  0  2
        >>> matrix.tp, matrix.fn, matrix.recall
        (1, 1, 0.5)
    """

    labels: tuple[Any, ...]
    _pos_label: Any
    _zero_division: Any
    # Only the cells that occur are kept, so that 50,000 classes need no 50,000² table.
    _rows: np.ndarray
    _columns: np.ndarray
    _counts: np.ndarray

    def __init__(
        self,
        y_true: Any,
        y_pred: Any,
        *,
        labels: Any = None,
        pos_label: Any = None,
        sample_weight: Any = None,
        zero_division: str | float = "warn",
    ) -> None:
        check_zero_division(zero_division)
        true, predicted, counts = count_pairs(*read_labels(y_true, y_pred, sample_weight))
        classes = read_all_labels(labels, labels_in(true, predicted))
        position = {label: i for i, label in enumerate(classes)}
        vars(self).update(
            labels=tuple(classes),
            _pos_label=None if pos_label is None else positive_class(classes, pos_label),
            _zero_division=zero_division,
            _rows=np.array([position[label] for label in true.tolist()]),
            _columns=np.array([position[label] for label in predicted.tolist()]),
            _counts=counts,
        )

    @classmethod
    def from_counts(
        cls, *, tp: float, fp: float, fn: float, tn: float, zero_division: str | float = "warn"
    ) -> Self:
        """Build the matrix of the classes 0 and 1 from its four counts.

        Examples:
            >>> ConfusionMatrix.from_counts(tp=100, fp=150, fn=50, tn=9700).precision
            0.4
        """
        given = {"tn": tn, "fp": fp, "fn": fn, "tp": tp}
        counts = [check_number(name, count, at_least=0) for name, count in given.items()]
        if not any(counts):
            raise value_error(
                "tp, fp, fn and tn are all 0. Give at least one positive count.",
                "tp、fp、fn 和 tn 全是 0。至少要有一个计数大于 0。",
            )
        matrix = cls([0, 0, 1, 1], [0, 1, 0, 1], sample_weight=counts, zero_division=zero_division)
        if all(map(is_integer, given.values())) and sum(counts) < 2**53:
            vars(matrix).update(_counts=matrix._counts.astype(np.int64))
        return matrix

    @property
    def matrix(self) -> np.ndarray:
        """The counts as a square array, in the order of `labels`."""
        return counts_among(self, list(self.labels))

    @property
    def pos_label(self) -> Any:
        """The positive class. Asking for it is an error where it would have to be guessed."""
        return positive_class(self.labels, self._pos_label)

    @property
    def total(self) -> float:
        """The number of rows, or their total weight."""
        return self._counts.sum().item()

    @property
    def correct(self) -> float:
        """The sum of the diagonal: rows whose class was predicted."""
        return self._counts[self._rows == self._columns].sum().item()

    @property
    def tp(self) -> float:
        """True positives: positive, and predicted so."""
        return self._count(is_positive=True, predicted_positive=True)

    @property
    def fp(self) -> float:
        """False positives, or false alarms: negative, but predicted positive."""
        return self._count(is_positive=False, predicted_positive=True)

    @property
    def fn(self) -> float:
        """False negatives, or misses: positive, but predicted negative."""
        return self._count(is_positive=True, predicted_positive=False)

    @property
    def tn(self) -> float:
        """True negatives: negative, and predicted so."""
        return self._count(is_positive=False, predicted_positive=False)

    @property
    def accuracy(self) -> float:
        r"""The share of all rows that are predicted correctly.

        $$\frac{TP + TN}{TP + FP + FN + TN}$$
        """
        return self.correct / self.total

    @property
    def precision(self) -> float:
        r"""The share of predicted positives that are positive.

        $$\frac{TP}{TP + FP}$$
        """
        return self._ratio(PRECISION(), self.tp, self.tp + self.fp)

    @property
    def recall(self) -> float:
        r"""The share of positives that are found: the true positive rate.

        $$\frac{TP}{TP + FN}$$
        """
        return self._ratio(RECALL(), self.tp, self.tp + self.fn)

    @property
    def specificity(self) -> float:
        r"""The share of negatives that are left alone.

        $$\frac{TN}{TN + FP}$$
        """
        return self._ratio(say("Specificity", "特异度"), self.tn, self.tn + self.fp)

    @property
    def false_positive_rate(self) -> float:
        r"""The share of negatives that raise a false alarm.

        $$\frac{FP}{TN + FP}$$
        """
        name = say("The false positive rate", "假正例率")
        return self._ratio(name, self.fp, self.tn + self.fp)

    @property
    def f1(self) -> float:
        r"""The harmonic mean of precision and recall.

        $$\frac{2\,TP}{2\,TP + FP + FN}$$
        """
        return self._ratio(F1(), 2 * self.tp, 2 * self.tp + self.fn + self.fp)

    def fbeta(self, beta: float) -> float:
        r"""Return the F-score in which recall matters `beta` times as much as precision.

        $$\frac{(1 + \beta^2)\,TP}{(1 + \beta^2)\,TP + \beta^2 FN + FP}$$

        Formula: `mlnotes.metrics.counts.f_beta`.
        """
        return self._ratio(F_SCORE(), *f_beta(self.tp, self.fp, self.fn, check_beta(beta)))

    @property
    def balanced_accuracy(self) -> float:
        r"""The mean recall of the classes that truly occur.

        $$\frac{1}{K} \sum_{k=1}^{K} \frac{TP_k}{TP_k + FN_k}$$
        """
        _, tp, _, fn = self.per_class()
        occurs = tp + fn > 0
        return float(np.mean(tp[occurs] / (tp + fn)[occurs]))

    @property
    def mcc(self) -> float:
        """Matthews' correlation between truth and prediction, from -1 to 1."""
        # Floats, because a product of four counts soon overflows an integer.
        tp, fp, fn = moderate(np.array(self.per_class()[1:], dtype=float))
        tn = sum_of_others(tp + fn) - fp
        # For two classes, these are 2 (TP + FN)(TN + FP) and 2 (TP + FP)(TN + FN).
        true, predicted = (sizes @ sum_of_others(sizes) for sizes in (tp + fn, tp + fp))
        name = say("MCC", "马修斯相关系数")
        return self._ratio(name, (tp * tn - fp * fn).sum(), math.sqrt(true * predicted))

    def per_class(self, labels: Any = None) -> ClassCounts:
        """Return `labels`, `tp`, `fp` and `fn`, taking each class in turn as the positive one.

        Examples:
            >>> ConfusionMatrix([0, 1, 2, 2], [0, 2, 2, 2]).per_class().fp
            array([0, 0, 1])
        """
        chosen = read_chosen_labels(labels, self.labels)
        wrong = self._counts * (self._rows != self._columns)
        right, positions = self._counts - wrong, self._positions(chosen)

        def summed(by: np.ndarray, counts: np.ndarray) -> np.ndarray:
            return np.bincount(by, counts, len(self.labels) + 1)[positions].astype(counts.dtype)

        tp = summed(self._rows, right)
        return ClassCounts(chosen, tp, summed(self._columns, wrong), summed(self._rows, wrong))

    def _positions(self, labels: list[Any]) -> np.ndarray:
        """Each label's row. One that never occurs gets an empty row, past the last."""
        position = {label: i for i, label in enumerate(self.labels)}
        return np.array([position.get(label, len(self.labels)) for label in labels])

    def _count(self, *, is_positive: bool, predicted_positive: bool) -> float:
        positive = self._positions([self.pos_label])[0]
        in_rows = (self._rows == positive) == is_positive
        in_columns = (self._columns == positive) == predicted_positive
        return self._counts[in_rows & in_columns].sum().item()

    def _ratio(self, metric: str, top: float, bottom: float) -> float:
        return float(top / bottom) if bottom else undefined(metric, self._zero_division)

    def _table(self) -> tuple[list[list[str]], str]:
        """The cells to print, and a note if classes are left out."""
        shown = list(self.labels[:_MOST_SHOWN])
        names = [tables.one_line(label) for label in shown]
        rows = [[_CORNER(), *names]]
        for name, counts in zip(names, counts_among(self, shown).tolist(), strict=True):
            rows.append(
                [name, *(str(n) if isinstance(n, int) else formatted(n, ".10g") for n in counts)]
            )
        if len(shown) == len(self.labels):
            return rows, ""
        return rows, "\n\n" + _CUT_SHORT(shown=len(shown), total=len(self.labels))

    def __repr__(self) -> str:
        rows, note = self._table()
        return "\n".join(tables.text_lines(rows, right=[True] * len(rows))) + note

    def _repr_markdown_(self) -> str:
        rows, note = self._table()
        cells = [list(map(tables.escaped, row)) for row in rows]
        return tables.markdown_table(cells, right=[False] + [True] * (len(rows) - 1)) + note

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> np.ndarray:
        return np.asarray(self.matrix, dtype=dtype)


def counts_among(matrix: ConfusionMatrix, labels: list[Any]) -> np.ndarray:
    """The square of counts for these classes alone, in this order."""
    check_table_fits(len(labels), len(labels))
    place = np.full(len(matrix.labels) + 1, -1)
    place[matrix._positions(labels)] = np.arange(len(labels))
    rows, columns = place[matrix._rows], place[matrix._columns]
    kept = (rows >= 0) & (columns >= 0)
    block = np.zeros((len(labels), len(labels)), dtype=matrix._counts.dtype)
    block[rows[kept], columns[kept]] = matrix._counts[kept]
    return block


def is_matrix(y_true: Any, y_pred: Any, **others: Any) -> bool:
    """Whether `y_true` is a whole matrix, with nothing beside it, or labels with their `y_pred`."""
    if not isinstance(y_true, ConfusionMatrix):
        if y_pred is None:
            raise value_error(
                "y_pred is missing. Pass the true and the predicted labels, or one "
                "ConfusionMatrix, such as ConfusionMatrix.from_counts(tp=8, fp=2, fn=1, tn=9).",
                "缺少 y_pred。请同时传入真实标签和预测标签，或者传入一个 ConfusionMatrix，"
                "例如 ConfusionMatrix.from_counts(tp=8, fp=2, fn=1, tn=9)。",
            )
        return False
    if any(given is not None for given in (y_pred, *others.values())):
        names = say(", ", "、").join(["y_pred", *others])
        raise value_error(
            f"A ConfusionMatrix already holds all that is needed. Drop {names}.",
            f"ConfusionMatrix 已经包含所需的全部信息。请去掉 {names}。",
        )
    return True


def as_arguments(matrix: ConfusionMatrix) -> tuple[Any, Any, Any, Any, Any]:
    """`y_true`, `y_pred`, `sample_weight`, `pos_label` and `zero_division`: a row for each cell."""
    true, predicted = np.array(matrix.labels).take([matrix._rows, matrix._columns])
    return true, predicted, matrix._counts, matrix._pos_label, matrix._zero_division
