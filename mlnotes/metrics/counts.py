"""From labels to counts, and from counts to ratios that may be 0/0."""

import math
from numbers import Real
from typing import Any, NamedTuple

import numpy as np

from mlnotes._base.formulas import warn_undefined
from mlnotes._base.vectors import encode_labels
from mlnotes._text.language import Phrase, say, value_error
from mlnotes.metrics.inputs import listed

PRECISION, RECALL = Phrase("Precision", "精确率"), Phrase("Recall", "召回率")
F1, F_SCORE = Phrase("F1", "F1 分数"), Phrase("The F-score", "F 分数")


def f_beta(tp: Any, fp: Any, fn: Any, beta: float) -> tuple[Any, Any]:
    """The F-score's numerator and denominator, kept apart because both may be 0."""
    hits = (1 + beta**2) * tp
    return hits, hits + beta**2 * fn + fp


def count_pairs(
    true: np.ndarray, predicted: np.ndarray, weights: np.ndarray | None
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Each pair of a true and a predicted label that occurs, and how often it does.

    Numbering the pairs lets one `bincount` do all the counting, with no sort.
    """
    (row_labels, rows), (column_labels, columns) = _numbered(true), _numbered(predicted)
    pairs = np.multiply(rows, len(column_labels), dtype=np.int64)
    pairs += columns
    if len(row_labels) * len(column_labels) <= len(pairs) + 10_000:
        pairs = pairs.astype(np.intp, copy=False)
        counts = np.bincount(pairs).astype(np.int64)
        occurring = np.flatnonzero(counts)
        counts = (counts if weights is None else np.bincount(pairs, weights))[occurring]
    else:  # so many classes that nearly all pairs never occur
        occurring, positions = np.unique(pairs, return_inverse=True)
        counts = np.bincount(positions, weights)
    row, column = np.divmod(occurring, len(column_labels))
    return row_labels[row.astype(np.intp)], column_labels[column.astype(np.intp)], counts


def _numbered(labels: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Possible labels, and each row's position among them. Small numbers need no look-up."""
    if labels.dtype.kind != "U":
        low, high = min(int(labels.min()), 0), int(labels.max())
        if low > -100 and high < 100:
            codes = labels.astype(np.int64, copy=False)
            return np.arange(low, high + 1).astype(labels.dtype), codes - low if low else codes
    return encode_labels(labels)


def labels_in(true: np.ndarray, predicted: np.ndarray) -> list[Any]:
    """The labels on either side, sorted. NumPy would join int64 and uint64 as rounded floats."""
    integers = {true.dtype.kind, predicted.dtype.kind} == {"i", "u"}
    both = np.concatenate([true, predicted], dtype=object if integers else None)
    return sorted(set(both.tolist()))


def sum_of_others(sizes: np.ndarray) -> np.ndarray:
    """The total without each size in turn. Subtracting a dominant size would leave only noise."""
    others = sizes.sum() - sizes
    others[sizes.argmax()] = np.delete(sizes, sizes.argmax()).sum()
    return others


def check_zero_division(zero_division: Any) -> None:
    """Insist on one of the values that may stand in for 0/0."""
    if isinstance(zero_division, Real):
        if zero_division in (0, 1) or math.isnan(zero_division):
            return
    elif isinstance(zero_division, str) and zero_division == "warn":
        return
    raise value_error(
        f"zero_division={zero_division!r} is not an option. Use 'warn', 0.0, 1.0 or numpy.nan.",
        f"zero_division={zero_division!r} 不是可选的值。请用 'warn'、0.0、1.0 或 numpy.nan。",
    )


def undefined(metric: str, zero_division: Any) -> float:
    """What stands in for 0/0."""
    if zero_division != "warn":
        return float(zero_division)
    warn_undefined(
        f"{metric} is undefined (0/0), so 0.0 is returned. Pass zero_division=0.0, "
        "1.0 or numpy.nan to choose the value and silence this warning.",
        f"{metric}无定义（0/0），因此返回 0.0。"
        "传入 zero_division=0.0、1.0 或 numpy.nan，可以自己指定这个值，也不会再有此警告。",
    )
    return 0.0


class ClassCounts(NamedTuple):
    """TP, FP and FN of each class in turn, taken as positive against all the others."""

    labels: list[Any]
    tp: np.ndarray
    fp: np.ndarray
    fn: np.ndarray

    def ratio(
        self, metric: str, top: Any, bottom: Any, average: str | None, zero_division: Any
    ) -> Any:
        """`top / bottom` for each class, combined as `average` says."""
        if average == "micro":
            top, bottom = top.sum(keepdims=True), bottom.sum(keepdims=True)
        empty = bottom == 0
        ratios = top / np.where(empty, 1, bottom)
        if empty.any():
            culprits = self.labels if empty.all() else np.array(self.labels)[empty].tolist()
            name = say(f"{metric} for {listed(culprits)}", f"{metric}（类别 {listed(culprits)}）")
            ratios[empty] = undefined(name, zero_division)
        if average is None:
            return ratios
        return mean_of_defined(ratios, self.tp + self.fn if average == "weighted" else None)


def mean_of_defined(scores: np.ndarray, support: np.ndarray | None) -> float:
    """The mean over the classes whose score is not NaN, weighted by their sizes if given."""
    defined = ~np.isnan(scores)
    if not defined.any():
        return math.nan
    if support is None or support[defined].sum() == 0:
        return float(scores[defined].mean())
    return float(np.average(scores[defined], weights=support[defined]))
