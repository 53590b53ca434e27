"""What the classification workings share: their input, the confusion matrix, and 0/0."""

import warnings
from collections.abc import Callable
from typing import Any, NamedTuple

from mlnotes._text.language import Phrase
from mlnotes.explain._document.markup import count, number, quoted, ratio, typed
from mlnotes.explain._document.working import Board
from mlnotes.metrics import ConfusionMatrix, UndefinedMetricWarning
from mlnotes.metrics.confusion import as_arguments, counts_among, is_matrix

TP, FP, FN, TN = (rf"\mathrm{{{name}}}" for name in ("TP", "FP", "FN", "TN"))
UNDEFINED = Phrase("undefined", "无定义")
POSITIVES, NEGATIVES = "n_{+}", "n_{-}"
CLASS = Phrase("Class", "类别")
CORNER = Phrase("True ↓ Predicted →", "真实 ↓ 预测 →")
EACH_IN_TURN = Phrase(
    "Each class takes its turn as the positive one, against all the others.",
    "让每个类别轮流当正类，其余类别都算负类。",
)


def quietly(function: Callable[..., Any], /, *args: Any, **options: Any) -> Any:
    """Call a metric without its warning about 0/0, since the working says so itself."""
    with warnings.catch_warnings(action="ignore", category=UndefinedMetricWarning):
        return function(*args, **options)


class Outcomes(NamedTuple):
    """True and predicted labels with their weights, and the choices that go with them."""

    y_true: Any
    y_pred: Any
    sample_weight: Any
    pos_label: Any
    zero_division: Any

    def score(self, metric: Callable[..., Any], **options: Any) -> Any:
        return quietly(
            metric, self.y_true, self.y_pred, sample_weight=self.sample_weight, **options
        )

    def matrix(self, pos_label: Any = None) -> ConfusionMatrix:
        return self.score(ConfusionMatrix, pos_label=pos_label, zero_division=self.zero_division)


def read_outcomes(
    y_true: Any, y_pred: Any, sample_weight: Any, pos_label: Any = None, zero_division: Any = "warn"
) -> Outcomes:
    """Labels as they are, or a ConfusionMatrix as one weighted row for each of its cells."""
    if not is_matrix(y_true, y_pred, sample_weight=sample_weight):
        return Outcomes(y_true, y_pred, sample_weight, pos_label, zero_division)
    true, predicted, counts, own_label, own_zero = as_arguments(y_true)
    pos_label = own_label if pos_label is None else pos_label
    zero_division = own_zero if zero_division == "warn" else zero_division
    return Outcomes(true, predicted, counts, pos_label, zero_division)


def has_positive_class(matrix: ConfusionMatrix) -> bool:
    """Whether the positive class was named, or goes without saying."""
    try:
        return len(matrix.labels) <= 2 and matrix.pos_label is not None
    except ValueError:
        return False


def write_four_counts(board: Board, matrix: ConfusionMatrix) -> None:
    """The matrix of a positive class against everything else."""
    board.say("The positive class is {label}.", "正类是{label}。", label=quoted(matrix.pos_label))
    board.teach(
        "TP and TN count right answers, FP false alarms, and FN misses.",
        "TP、TN 分别是判对的正例和负例，FP 是假正例（误报），FN 是假负例（漏报）。",
    )
    positive, negative = board.words("Positive", "正类"), board.words("Negative", "负类")
    rows = [
        [negative, f"TN = {count(matrix.tn)}", f"FP = {count(matrix.fp)}"],
        [positive, f"FN = {count(matrix.fn)}", f"TP = {count(matrix.tp)}"],
    ]
    board.table([CORNER, negative, positive], rows)


def write_matrix(board: Board, matrix: ConfusionMatrix, labels: list[Any] | None = None) -> None:
    """The matrix with a row and a column for each class."""
    labels = labels or list(matrix.labels)
    shown = labels[: board.max_rows]
    board.teach(
        "Each row is a true class and each column a predicted one, so the diagonal is correct.",
        "每一行是真实类别，每一列是预测类别，对角线上是预测正确的样本。",
    )
    counts = zip(shown, counts_among(matrix, shown), strict=True)
    rows = ([typed(label), *map(count, row)] for label, row in counts)
    board.table([CORNER, *map(typed, shown)], rows, len(labels))


def write_counts(board: Board, matrix: ConfusionMatrix) -> None:
    """The four counts, or else the whole matrix, unless the working has shown its counts."""
    if not board.has_table():
        (write_four_counts if has_positive_class(matrix) else write_matrix)(board, matrix)


def write_quotient(
    board: Board, name: str, steps: list[str], top: float, bottom: float, value: float
) -> None:
    """Some steps that end in one count over another, which may be 0/0."""
    board.equation(name, *steps, ratio(top, bottom), *[number(value)] * bool(bottom))
    if not bottom:
        say_undefined(board, value)


def say_undefined(board: Board, value: float) -> None:
    """Own up to 0/0, and to what stands in for it."""
    board.say(
        "0/0 is undefined; {value} is returned by convention⟦ (see `zero_division`)⟧.",
        "0/0 无定义，返回 {value} 只是一种约定⟦（可用 `zero_division` 指定）⟧。",
        value=number(value),
    )
