"""Which column is the truth, and which the prediction or score. Names decide, or the reader."""

import re

from docs.apps.workbench import controls, pasted
from docs.apps.workbench.belonging import NO_COLUMN
from docs.apps.workbench.notes import Offer, Problem, Reading
from mlnotes._text.language import say
from mlnotes.tables import Table
from mlnotes.tables.notes import quote

# A word that says whose values they are outweighs one that says what they are: "actual score".
# Two names that are less than such a word apart give only a guess, and the reader is told so.
WHOSE = 3
CLUES = {
    r"\btrue|truth|actual|observ|measured|\breal\b|\bgold|\bcorrect |reference"
    r"|(?<![仿为])真|实际|實際|观测|觀測|实测|實測|实验值|人工": -WHOSE,
    r"pred(ic|\b|s\b|\d)|forecast|estimat|fitted|guess|simulat|classifie|\by ?hat|ŷ"
    r"|预测|預測|预报|估计|估計|拟合|仿真": WHOSE,
    r"label|target|class(es)?\b|^y$|^y ?test$|标签|標籤|标记|类别|類別": -1,
    r"score|prob(ab|a?s?\b|\d)|confidence|output|^p ?\(|得分|分数|分數|概率|機率|置信|输出": 2,
    r"model|模型": 2,
    r"expected|期望|预期": -2,  # the right answer to a tester, but the model's to a statistician
}
NEITHER = re.compile(
    r"error|resid|diff(?!ic)|correct(ly|ness|\W*$)|误差|残差|正确$|是否(一致|相同|命中)",
    re.IGNORECASE,
)


def choose(table: Table, reading: Reading) -> tuple[str, list[str]]:
    """The true column, and those of one model or two. Also adds the lists that change them."""
    names = list(table.columns)
    lean = {name: _lean(name) for name in names}
    truth, predicted = (reading.chosen(role, names, "") for role in ("truth", "predicted"))
    is_chosen = bool(truth or predicted)
    likely = [n for n in names if lean[n] or not (n in table.ids or NEITHER.search(n))]
    likely = likely if len(likely) >= 2 else names
    truth = truth or _clearest({n: -lean[n] for n in likely if n != predicted})
    predicted = predicted or _clearest({n: lean[n] for n in likely if n != truth})
    rest = [name for name in likely if name not in (truth, predicted)]
    if len(rest) == 2 and not truth and not predicted:
        truth, predicted = sorted(rest, key=lambda name: _looks_like_scores(table, name, rest))
    elif len(rest) == 1:
        truth, predicted = truth or rest[0], predicted or rest[0]
    elif len(rest) == 2 and truth:
        predicted = max(rest, key=lambda name: pasted.holds_numbers(table, name))

    titles = {"truth": say("True values", "真实值"), "predicted": say("Predicted values", "预测值")}
    for (role, title), name in zip(titles.items(), (truth, predicted), strict=True):
        hint = table.describe(name) if name else ""
        reading.controls.append(controls.select(role, title, {n: n for n in names}, name, hint))
    if not truth:
        text = say("Which column holds the true values?", "哪一列是真实值？")
        raise Problem(text, None, *(Offer(name, "truth", name) for name in rest[:8]))
    if not predicted:
        text = say("Which column holds the predictions or scores?", "哪一列是预测值或得分？")
        raise Problem(text, None, *(Offer(name, "predicted", name) for name in rest[:8]))
    if truth == predicted:
        raise Problem(say("Choose two different columns.", "真实值和预测值请选不同的列。"))
    if not is_chosen and lean[predicted] - lean[truth] < WHOSE:
        text = say(
            "The names do not settle which column is true, so {name} was taken.",
            "单凭列名不能确定哪一列是真实值，现在取的是{name}。",
            name=quote(truth),
        )
        swap = Offer(say("Swap them", "两列对调"), "truth", predicted)
        reading.note(text, None, *[swap] * (len(likely) == 2))  # Of more, the lists must choose.
    sort = {name: (lean[name], pasted.holds_numbers(table, name)) for name in names}
    rivals = [n for n in rest if n not in (truth, predicted) and sort[n] == sort[predicted]]
    return truth, [predicted, *_versus(table, {truth, predicted}, rivals, reading)]


def _versus(table: Table, taken: set[str], rivals: list[str], reading: Reading) -> list[str]:
    """A second model's column, if there is one. `rivals` are named like the first model's."""
    options = {name: name for name in table.columns if name not in taken}
    if not options:
        return []
    options = {NO_COLUMN: say("Nothing", "不比较"), **options}
    name = reading.chosen("versus", options, rivals[0] if len(rivals) == 1 else NO_COLUMN)
    reading.controls.append(
        controls.select("versus", say("Compare with", "与之比较"), options, name)
    )
    if name != NO_COLUMN and name != reading.choices.get("versus"):
        text = say(
            "{name} was taken as a second model's.",
            "{name}被当作第二个模型的结果。",
            name=quote(name),
        )
        reading.note(text, None, Offer(say("Do not compare", "不做比较"), "versus", NO_COLUMN))
    return [name] * (name != NO_COLUMN)


def caption(truth: str, models: list[str], positive: object, *, scores: bool) -> str:
    names = [quote(name) for name in models]
    if len(names) == 2:
        names = [say("A is {a}, B is {b}", "A 是{a}，B 是{b}", a=names[0], b=names[1])]
    said = say(
        "True values: {truth}. {role}: {predicted}.",
        "真实值：{truth}；{role}：{predicted}。",
        truth=quote(truth),
        role=say("Scores", "得分") if scores else say("Predicted values", "预测值"),
        predicted=names[0],
    )
    if positive is None:
        return said
    return said + say(" Positive class: {name}.", "正类：{name}。", name=quote(str(positive)))


def _lean(name: str) -> int:
    """Below 0 for a name of true values, and above 0 for a name of predictions."""
    words = re.sub(r"_|(?<=[a-z])(?=[A-Z])", " ", name).lower()
    if NEITHER.search(words):
        return 0
    return sum(weight for clue, weight in CLUES.items() if re.search(clue, words))


def _clearest(leans: dict[str, int]) -> str:
    """The one name that leans furthest this way, or "" if there is none or a tie."""
    top = max(leans.values(), default=0)
    best = [name for name, lean in leans.items() if lean == top]
    return best[0] if top > 0 and len(best) == 1 else ""


def _looks_like_scores(table: Table, name: str, pair: list[str]) -> bool:
    """Whether it has fractions, while the other column has two classes."""
    [other] = set(pair) - {name}
    has_fractions = any(isinstance(value, float) for value in table.columns[name])
    has_classes = not pasted.holds_numbers(table, other) or pasted.looks_like_classes(table, other)
    return has_fractions and has_classes
