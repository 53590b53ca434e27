"""From four counts, or from true and predicted values, to the script that scores them."""

import re
from collections.abc import Mapping
from typing import Any

from docs.apps.workbench import controls, numbering, pasted, roles, scoring
from docs.apps.workbench.notes import Offer, Problem, Reading
from docs.apps.workbench.pasted import CATEGORY, NUMBER
from docs.apps.workbench.script import Script, as_classes
from mlnotes._text.language import say
from mlnotes.tables import Table
from mlnotes.tables.notes import quote, some

COUNTS = ("tp", "fn", "fp", "tn")
SCORES = "scores"
POSITIVE = ("1", "+", "yes", "y", "true", "t", "positive", "pos", "p", "是", "正", "正例", "阳性")
FULL_ROWS, LONGER_ROWS = 40, 300


def counts_script(typed: Mapping[str, str], reading: Reading) -> Script:
    counts = {}
    for name in COUNTS:
        text = typed.get(name, "").strip()
        if not re.fullmatch(r"\d{1,12}|\d{1,3}([,， ]\d{3}){1,3}", text):
            raise Problem(
                say(
                    "{name} must be a count: a whole number from 0 up, of at most 12 digits.",
                    "{name} 应是样本个数：不小于 0 的整数，最多 12 位。",
                    name=name.upper(),
                )
            )
        counts[name] = int(re.sub(r"\D", "", text))
    if not any(counts.values()):
        raise Problem(say("At least one count must be above 0.", "四个数不能全是 0。"))
    return scoring.of_counts(counts, reading)


def predictions_script(text: str, reading: Reading) -> Script:
    table = pasted.read(text, reading, two_lines_are_columns=True)
    truth, models = roles.choose(table, reading)
    used, choice = [truth, *models], f"task:{models[0]}"
    tasks = {
        CATEGORY: say("Classes", "类别"),
        NUMBER: say("Numbers", "数值（回归）"),
        SCORES: say("Scores", "正类的得分"),
    }
    task = reading.chosen(choice, tasks, _guess_task(table, truth, models[0]))
    title, hint = say("Read as", "预测值是"), say("rows: {n}", "{n} 行", n=len(table.lines))
    reading.controls.append(controls.select(choice, title, tasks, task, hint))

    numeric = {CATEGORY: [], NUMBER: used, SCORES: models}[task]
    table = pasted.with_kinds(text, table, dict.fromkeys(numeric, NUMBER), reading)
    numbers, numbered = numbering.row_numbers(text, table, used, reading)
    for name in used:
        table = pasted.without_missing(table, name)
    pasted.pass_on_notes(text, table, used, numeric, reading, may_change_kinds=False)

    limit, columns = _limit(len(table.lines), reading), [table.columns[name] for name in models]
    if task == NUMBER:
        data, positive = {"y_true": table.columns[truth], **numbers}, None
        script = scoring.of_numbers(data, columns, limit, reading)
    elif task == SCORES:
        y_true, positive = _two_classes(table, truth, reading)
        script = scoring.of_scores({"y_true": y_true, **numbers}, columns, positive, limit, reading)
    else:
        y_true, columns, positive = _classes(table, truth, models, reading)
        script, numbered = scoring.of_classes(y_true, columns, positive, limit, reading), ""
    caption = roles.caption(truth, models, positive, scores=task == SCORES)
    script.caption = f"{caption} {numbered}".strip()
    return script


def _limit(n_rows: int, reading: Reading) -> str:
    """The argument that says how many rows a working's tables show."""
    if n_rows <= FULL_ROWS:
        return ", max_rows=None" * (n_rows > 20)
    return f", max_rows={LONGER_ROWS if controls.longer(reading) else 20}"


def _guess_task(table: Table, truth: str, predicted: str) -> str:
    if not pasted.holds_numbers(table, predicted):
        return CATEGORY
    classes = {str(value) for value in table.columns[truth] if value is not None}
    strangers = {str(value) for value in table.columns[predicted] if value is not None} - classes
    fractional = any(re.search("[.,e]", value) for value in strangers)
    has_classes = not pasted.holds_numbers(table, truth) or pasted.looks_like_classes(table, truth)
    if has_classes and len(classes) == 2 and (fractional or len(strangers) > 2):
        return SCORES
    return CATEGORY if has_classes and not fractional else NUMBER


def _classes(
    table: Table, truth: str, models: list[str], reading: Reading
) -> tuple[list, list[list], Any]:
    """The true classes, each model's, and the positive one if there is one."""
    y_true, *columns = as_classes(*(pasted.classes(table, name) for name in [truth, *models]))
    for y_pred in columns:
        _check_spelling(table, y_true, y_pred, reading)
    classes = sorted(set(y_true).union(*columns), key=str)
    if len(classes) > 2 and table.kinds[truth] == NUMBER:
        text = say("These numbers were read as classes.", "这些数是按类别读取的。")
        offer = Offer(say("It is a regression", "这是回归"), f"task:{models[0]}", NUMBER)
        reading.note(text, None, offer)
    return y_true, columns, _positive_class(truth, classes, reading, may_take_turns=True)


def _check_spelling(table: Table, y_true: list, y_pred: list, reading: Reading) -> None:
    real = set(y_true)
    strangers = [i for i, value in enumerate(y_pred) if value not in real]
    if strangers:
        line = table.lines[strangers[0]]
        text = say(
            "Line {line}: {value} is predicted, but the true classes are {classes}.",
            "第 {line} 行：预测值{value}不在真实类别（{classes}）之中。",
            line=line,
            value=quote(str(y_pred[strangers[0]])),
            classes=some(dict.fromkeys(y_true)),
        )
        if len(strangers) == len(y_pred) and len(real) > 1:
            raise Problem(text + say(" Spell the classes alike.", "请统一类别的写法。"), line)
        reading.note(text, line)


def _two_classes(table: Table, truth: str, reading: Reading) -> tuple[list, Any]:
    """The true classes, and the one that a high score stands for."""
    [y_true] = as_classes(pasted.classes(table, truth))
    classes = sorted(set(y_true), key=str)
    if len(classes) != 2:
        raise Problem(
            say(
                "Scores need exactly two true classes, but {name} has {n}.",
                "按得分评估需要恰好两个真实类别，而{name}有 {n} 个。",
                name=quote(truth),
                n=len(classes),
            )
        )
    positive = _positive_class(truth, classes, reading, may_take_turns=False)
    if positive is None:
        text = say("Which class does a high score stand for?", "得分高代表哪一类？")
        raise Problem(text, None, *(Offer(str(c), f"positive:{truth}", f"={c}") for c in classes))
    return y_true, positive


def _positive_class(truth: str, classes: list, reading: Reading, *, may_take_turns: bool) -> Any:
    """None if there is no such class. The = keeps a class apart from "each"."""
    by_option = {f"={value}": value for value in classes}
    options = {option: str(value) for option, value in by_option.items()}
    usual = [option for option, text in options.items() if text.lower() in POSITIVE]
    guess = usual[0] if len(usual) == 1 and len(classes) <= 2 else "each"
    # The package takes 1 as the positive of 0 and 1, so there the classes cannot take turns.
    if may_take_turns and not (set(classes) <= {0, 1} or set(classes) == {-1, 1}):
        options["each"] = say("Each in turn", "各类轮流")
    chosen = reading.chosen(f"positive:{truth}", options, guess)
    title = say("Positive class", "正类")
    reading.controls.append(controls.select(f"positive:{truth}", title, options, chosen))
    return by_option.get(chosen)
