"""Check what a metric is given, so that the metric itself is only its formula."""

from collections.abc import Sequence
from numbers import Real
from typing import Any

import numpy as np

from mlnotes._base.checks import check_same_kind, check_same_length
from mlnotes._base.vectors import (
    as_labels,
    as_numbers,
    as_weights,
    encode_labels,
    is_missing,
    moderate,
)
from mlnotes._text.language import either, value_error

Arrays = tuple[np.ndarray, np.ndarray, np.ndarray | None]  # truth, prediction, weights


def read_labels(y_true: Any, y_pred: Any, sample_weight: Any, name: str = "y_pred") -> Arrays:
    """True and predicted labels of one kind, and the rows' weights."""
    true, predicted = as_labels(y_true, "y_true"), as_labels(y_pred, name)
    check_same_length(**{"y_true": true, name: predicted})
    check_same_kind(name, predicted[0].item(), true[0].item())
    return true, predicted, as_weights(sample_weight, len(true))


def read_numbers(y_true: Any, y_pred: Any, sample_weight: Any) -> tuple[Any, Any, Any]:
    """True and predicted numbers, each of shape (outputs, rows), and the rows' weights."""
    true = as_numbers(y_true, "y_true", columns=True)
    predicted = as_numbers(y_pred, "y_pred", columns=True)
    check_same_length(y_true=true, y_pred=predicted)
    if true.shape != predicted.shape:
        raise value_error(
            f"y_true has shape {true.shape} but y_pred has shape {predicted.shape}. "
            "Give both one column for each output.",
            f"y_true 的形状是 {true.shape}，y_pred 的形状却是 {predicted.shape}。"
            "两者都应当每个输出占一列。",
        )
    weights = as_weights(sample_weight, len(true))
    weights = None if weights is None else moderate(weights)
    return np.atleast_2d(true.T), np.atleast_2d(predicted.T), weights


def read_scores(y_true: Any, y_score: Any, sample_weight: Any, name: str = "y_score") -> Arrays:
    """True labels, a score for each row (or for each row and class), and the rows' weights."""
    true = as_labels(y_true, "y_true")
    scores = as_numbers(y_score, name, columns=True, finite=False)  # log(0) still has a rank
    check_same_length(**{"y_true": true, name: scores})
    return true, scores, as_weights(sample_weight, len(true))


def read_probabilities(
    y_true: Any, y_proba: Any, sample_weight: Any, name: str = "y_proba"
) -> Arrays:
    """As `read_scores`, for scores that must lie between 0 and 1."""
    true, probabilities, weights = read_scores(y_true, y_proba, sample_weight, name)
    # Sums of fractions can pass 1 by a rounding error, which is no reason to refuse them.
    outside = (probabilities < -1e-12) | (probabilities > 1 + 1e-12)
    if outside.any():
        raise value_error(
            f"{name} holds {probabilities[outside][0]}, which is not between 0 and 1. "
            "Pass probabilities, such as those of model.predict_proba(X).",
            f"{name} 含有 {probabilities[outside][0]}，不在 0 到 1 之间。"
            "请传入概率，例如 model.predict_proba(X) 的结果。",
        )
    return true, probabilities, weights


def read_chosen_labels(labels: Any, present: Sequence[Any]) -> list[Any]:
    """The `labels` argument as a list, which defaults to the classes that are present."""
    if labels is None:
        return list(present)
    chosen: list[Any] = as_labels(labels, "labels").tolist()
    check_same_kind("labels", chosen[0], present[0])
    if len(set(chosen)) < len(chosen):
        raise value_error(
            f"labels={listed(chosen)} repeats a class. Name each class once.",
            f"labels={listed(chosen)} 中有重复的类别。每个类别只写一次。",
        )
    return chosen


def read_all_labels(labels: Any, present: Sequence[Any]) -> list[Any]:
    """The `labels` argument, where it may add classes but must not leave any out."""
    chosen = read_chosen_labels(labels, present)
    if left_out := sorted(set(present) - set(chosen)):
        raise value_error(
            f"labels leaves out {listed(left_out)}, which the data holds. List all.",
            f"labels 漏掉了数据中的 {listed(left_out)}。请列出全部类别。",
        )
    return chosen


def positive_class(classes: Sequence[Any], pos_label: Any) -> Any:
    """The class that counts as positive. Only 1 and True go without saying."""
    if pos_label is None:
        if set(classes) <= {0, 1} or set(classes) <= {-1, 1}:
            return True if isinstance(classes[0], bool) else 1
        calls = either(f"pos_label={label!r}" for label in classes[:2])
        raise value_error(
            f"Which of the labels {listed(classes)} is the positive class? Pass {calls}. "
            "For scoring=, put it in a scorer, as in make_scorer(f1_score, pos_label=...).",
            f"标签 {listed(classes)} 中哪一个是正类？请传入 {calls}。"
            "用于 scoring= 时，请写在评分器里，如 make_scorer(f1_score, pos_label=...)。",
        )
    pos_label = pos_label.item() if isinstance(pos_label, np.generic) else pos_label
    if not isinstance(pos_label, str | Real) or is_missing(pos_label):
        raise value_error(
            f"pos_label={pos_label!r} is not a label. Use one of {listed(classes)}.",
            f"pos_label={pos_label!r} 不是标签。请从 {listed(classes)} 中选一个。",
        )
    check_same_kind("pos_label", pos_label, classes[0])
    # A small fold may hold negatives only, so a lone class need not be the positive one.
    if len(classes) > 1 and pos_label not in classes:
        raise value_error(
            f"pos_label={pos_label!r} never occurs. Use one of {listed(classes)}.",
            f"pos_label={pos_label!r} 没有出现过。请从 {listed(classes)} 中选一个。",
        )
    return pos_label


def mark_positives(
    true: np.ndarray, scores: np.ndarray, pos_label: Any, labels: Any = None
) -> np.ndarray:
    """Which rows are positive, where each row has one score: that of the positive class."""
    if scores.ndim != 1:
        raise value_error(
            f"The scores have {scores.shape[1]} columns. "
            "Pass only the positive class's column, as in model.predict_proba(X)[:, 1].",
            f"得分有 {scores.shape[1]} 列。请只传入正类的那一列，如 model.predict_proba(X)[:, 1]。",
        )
    present, codes = encode_labels(true)
    classes = read_all_labels(labels, present.tolist())
    if len(classes) > 2:
        raise value_error(
            f"y_true has {len(classes)} classes, but one score per row can only tell two "
            f"apart. Compare one class with the rest, as in y_true == {classes[-1]!r}, or "
            "give a score for each class to a metric that takes them.",
            f"y_true 有 {len(classes)} 个类别，但每个样本只有一个得分时，只能区分两类。"
            f"请拿一类与其余各类比较，如 y_true == {classes[-1]!r}；或者给出每个类别的得分，"
            "交给支持多分类的指标。",
        )
    return (present == positive_class(classes, pos_label))[codes]


def find_columns(true: np.ndarray, scores: np.ndarray, labels: Any) -> tuple[list[Any], Any]:
    """The class of each column of scores, and for each row the column of its true class."""
    present, codes = encode_labels(true)
    classes = read_all_labels(labels, present.tolist())
    if classes != sorted(classes):
        raise value_error(
            f"labels={listed(classes)} is not sorted. Put the labels, and the columns of "
            "scores, in sorted order, as model.classes_ and predict_proba do.",
            f"labels={listed(classes)} 没有排序。"
            "请像 model.classes_ 和 predict_proba 那样，把标签和得分的各列都按升序排列。",
        )
    if len(classes) != scores.shape[1]:
        raise value_error(
            f"The scores have {scores.shape[1]} columns for the classes {listed(classes)}. "
            "Give one column for each class, and labels=model.classes_ if y_true lacks some.",
            f"得分有 {scores.shape[1]} 列，类别却是 {listed(classes)}。"
            "每个类别应占一列；如果 y_true 缺少某些类别，请传入 labels=model.classes_。",
        )
    return classes, np.searchsorted(classes, present)[codes]


def listed(labels: Sequence[Any]) -> str:
    """Labels for a message, cut short if there are many."""
    shown = [repr(label) for label in labels[:8]] + ["..."] * (len(labels) > 8)
    return f"[{', '.join(shown)}]"
