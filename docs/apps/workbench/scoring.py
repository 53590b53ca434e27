"""The scripts that score one model or two, with intervals, and compare the two."""

from collections import Counter
from functools import partial
from operator import eq
from typing import Any

from docs.apps.workbench.notes import Note, Reading
from docs.apps.workbench.score_summary import BOTH, NAMES, Slot, summarise
from docs.apps.workbench.script import Script, literal
from mlnotes._text.language import say
from mlnotes.metrics import ConfusionMatrix

RESAMPLING = "n_resamples=1000, random_state=0"
FEW_ROWS, MOST_RESAMPLED = 30, 20_000
# A resample that scores 0/0 is NaN here, and so is left out. F1 is counted directly, as the
# package's checks of the labels would be slow a thousand times over.
F1 = """
def f1(is_positive, called_positive):
    tp = np.count_nonzero(is_positive & called_positive)
    wrong = np.count_nonzero(is_positive != called_positive)
    return 2 * tp / (2 * tp + wrong) if tp + wrong else np.nan
"""
MACRO_F1 = """
def macro_f1(true, predicted):
    either = np.bincount(np.append(true, predicted))  # each class's 2 TP + FP + FN
    tp = np.bincount(true[true == predicted], minlength=len(either))
    return np.mean(2 * tp[either > 0] / either[either > 0])
"""
R2 = """
def r2(true, predicted):
    return r2_score(true, predicted) if true.min() < true.max() else np.nan
"""
NUMPY = "import numpy as np\n"


class Sheet:
    """Writes a script, and keeps count of what each of its workings is about."""

    def __init__(self, data: dict[str, Any], *imported: str) -> None:
        self.slots: list[Slot] = []
        imports = ["from mlnotes import explain"]
        imports += [f"from mlnotes.metrics import {', '.join(imported)}"] * bool(imported)
        self.script = Script(imports, data, partial(summarise, slots=self.slots))

    def add_models(self, variable: str, columns: list[list[Any]]) -> dict[str, str]:
        """Each model's variable, by the model's letter. One on its own needs no letter."""
        names = {"A": f"{variable}_a", "B": f"{variable}_b"} if columns[1:] else {"": variable}
        self.script.data |= zip(names.values(), columns, strict=True)
        return names

    def work(self, model: str, key: str, call: str, *, name_it: bool = False) -> None:
        """Print a working. With `name_it`, its title would not say which metric it is of."""
        subject = " · ".join(filter(None, [model, NAMES[key]() if name_it else ""]))
        about = f".about({literal(subject)})" * bool(subject)
        self.script.steps.append(f"print(explain.{call}{about})")
        self.slots.append((model, key))

    def share(self, model: str, key: str, part: str, whole: str) -> None:
        self.work(model, key, f"proportion_interval({part}, {whole})", name_it=True)

    def resample(self, model: str, key: str, arguments: str) -> None:
        self.work(model, key, f"bootstrap_interval({arguments}, {RESAMPLING})", name_it=True)

    def define(self, function: str) -> None:
        """Add a metric that uses NumPy, unless another model has needed it already."""
        if function not in self.script.steps:
            self.script.imports.insert(0, NUMPY)
            self.script.steps.append(function)


def of_counts(counts: dict[str, int], reading: Reading) -> Script:
    sheet = Sheet({}, "ConfusionMatrix")
    arguments = ", ".join(f"{name}={count}" for name, count in counts.items())
    sheet.script.steps.append(f"matrix = ConfusionMatrix.from_counts({arguments})")
    sheet.work("", "", "classification_metrics(matrix)")
    sheet.share("", "accuracy", "matrix.tp + matrix.tn", str(sum(counts.values())))
    matrix, n = ConfusionMatrix.from_counts(**counts), sum(counts.values())
    _shares(sheet, "", matrix)
    if n <= MOST_RESAMPLED:
        _f1(sheet, "", matrix, reading)
    else:
        text = say(
            f"F1 has no interval here, as the bootstrap is run on up to {MOST_RESAMPLED:,} rows.",
            f"自助法最多处理 {MOST_RESAMPLED:,} 个样本，所以这里没有给出 F1 的区间。",
        )
        reading.note(text)
    return sheet.script


def of_classes(
    y_true: list, columns: list[list], positive: Any, limit: str, reading: Reading
) -> Script:
    """`positive` is None where the classes take turns."""
    sheet = Sheet({"y_true": y_true}, *["ConfusionMatrix"] * (positive is not None))
    models, steps = sheet.add_models("y_pred", columns), sheet.script.steps
    named = f", pos_label={literal(positive)}" * (positive is not None)
    for (model, y_pred), column in zip(models.items(), columns, strict=True):
        sheet.work(model, "", f"classification_metrics(y_true, {y_pred}{named}{limit})")
        steps.append(f"right = sum(true == guess for true, guess in zip(y_true, {y_pred}))")
        sheet.share(model, "accuracy", "right", "len(y_true)")
        if positive is not None:
            steps.append(f"matrix = ConfusionMatrix(y_true, {y_pred}{named})")
            matrix = ConfusionMatrix(y_true, column, pos_label=positive)
            _shares(sheet, model, matrix)
            _f1(sheet, model, matrix, reading)
        elif 0 < sum(map(eq, y_true, column)) < len(y_true):
            sheet.define(MACRO_F1)
            steps.append(f"_, codes = np.unique(y_true + {y_pred}, return_inverse=True)")
            sheet.resample(model, "f1_macro", "macro_f1, *codes.reshape(2, -1)")
            _say_if_few(len(y_true), reading)
    if len(models) == 2:
        sheet.work(BOTH, "accuracy", "mcnemar(y_true, y_pred_a, y_pred_b)")
    return sheet.script


def _shares(sheet: Sheet, model: str, matrix: ConfusionMatrix) -> None:
    """Wilson's interval for each metric that is a share of some rows, if there are such rows."""
    shares = {"precision": ("tp", "fp"), "recall": ("tp", "fn"), "specificity": ("tn", "fp")}
    for key, (part, rest) in shares.items():
        if getattr(matrix, part) + getattr(matrix, rest):
            sheet.share(model, key, f"matrix.{part}", f"matrix.{part} + matrix.{rest}")


def _f1(sheet: Sheet, model: str, matrix: ConfusionMatrix, reading: Reading) -> None:
    """The rows are made from the counts, so that both ways of giving them get one interval."""
    if not matrix.tp or not matrix.fp + matrix.fn:  # F1 is then 0, or 1, in every resample.
        return
    sheet.define(F1)
    sheet.script.steps += [
        "cells = [matrix.tn, matrix.fp, matrix.fn, matrix.tp]",
        "is_positive = np.repeat([False, False, True, True], cells)",
        "called_positive = np.repeat([False, True, False, True], cells)",
    ]
    sheet.resample(model, "f1", "f1, is_positive, called_positive")
    _say_if_few(matrix.tp + matrix.fp + matrix.fn, reading)


def of_scores(
    data: dict[str, list], columns: list[list], positive: Any, limit: str, reading: Reading
) -> Script:
    sheet, options = Sheet(data), f"pos_label={literal(positive)}{limit}"
    models = sheet.add_models("y_score", columns)
    has_intervals = min(Counter(data["y_true"]).values()) >= 2
    for (model, y_score), column in zip(models.items(), columns, strict=True):
        given = f"y_true, {y_score}, {options}"
        sheet.work(model, "roc", f"roc_curve({given}, drop_intermediate=False)")
        sheet.work(model, "auc", f"roc_auc_score({given})")
        if has_intervals:
            sheet.work(model, "auc", f"auc_interval({given})")
        sheet.work(model, "pr", f"precision_recall_curve({given})")
        sheet.work(model, "ap", f"average_precision_score({given})")
        if all(0 <= score <= 1 for score in column):
            sheet.work(model, "log_loss", f"log_loss({given}{_numbered(data)})")
    if not has_intervals:
        reading.note(
            say(
                "An interval or a comparison needs at least 2 rows of each class.",
                "每一类至少要有 2 个样本，才能给出区间或做比较。",
            )
        )
    elif len(models) == 2:
        sheet.work(BOTH, "auc", f"delong(y_true, y_score_a, y_score_b, {options})")
    return sheet.script


def of_numbers(data: dict[str, list], columns: list[list], limit: str, reading: Reading) -> Script:
    errors = {"mae": "mean_absolute_error", "rmse": "root_mean_squared_error"}
    n = len(data["y_true"])
    has_r2 = n > 2 and len(set(data["y_true"])) > 1  # Or too many resamples have no variance.
    sheet = Sheet(data, *errors.values(), *["r2_score"] * has_r2)
    models = sheet.add_models("y_pred", columns)
    for model, y_pred in models.items():
        sheet.work(model, "", f"regression_metrics(y_true, {y_pred}{limit}{_numbered(data)})")
        for key, metric in errors.items() if n > 1 else ():
            sheet.resample(model, key, f"{metric}, y_true, {y_pred}")
        if has_r2:
            sheet.define(R2)
            sheet.resample(model, "r2", f"r2, y_true, {y_pred}")
    if len(models) == 2 and n > 1:
        sheet.resample(BOTH, "mae", f"{errors['mae']}, y_true, y_pred_a, versus=y_pred_b")
    _say_if_few(n, reading)
    return sheet.script


def _say_if_few(n: float, reading: Reading) -> None:
    text = say(
        "With so few rows, the bootstrap's intervals tend to be too narrow.",
        "样本这么少，自助法给出的区间往往偏窄。",
    )
    if 1 < n < FEW_ROWS and Note(text) not in reading.notes:
        reading.note(text)


def _numbered(data: dict[str, list]) -> str:
    return ", row_numbers=row_numbers" * ("row_numbers" in data)
