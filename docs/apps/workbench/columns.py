"""Which column a tree predicts, and what it makes of each of the others."""

from docs.apps.workbench import controls, pasted
from docs.apps.workbench.notes import Offer, Problem, Reading
from docs.apps.workbench.pasted import CATEGORY, IGNORE, NUMBER
from mlnotes._text.language import say
from mlnotes.tables import Table
from mlnotes.tables.notes import quote


def settle(text: str, reading: Reading) -> tuple[Table, list[str], str, bool]:
    """The table, its features, its label, and whether that label holds classes."""
    table = pasted.read(text, reading)
    names = list(table.columns)
    filled = [name for name in names if set(table.columns[name]) != {None}] or names
    label = reading.chosen("label", names, filled[-1])
    title = say("Label to predict", "要预测的标签")
    reading.controls.append(controls.select("label", title, {n: n for n in names}, label))
    kind_of = _settle_kinds(table, label, reading)
    features = [name for name in names if name != label and kind_of[name] != IGNORE]
    if not features:
        raise Problem(say("Keep at least one feature.", "请至少保留一个特征。"))
    used = [*features, label]
    numeric = [name for name in used if kind_of[name] == NUMBER]
    chosen = {name: kind_of[name] for name in used if _choice(name) in reading.choices}
    table = pasted.with_kinds(text, table, chosen, reading)
    pasted.pass_on_notes(text, pasted.without_missing(table, label), used, numeric, reading)
    _point_out(table, label, kind_of, reading)
    _explain_label(table, label, kind_of[label], reading)
    return table, features, label, kind_of[label] == CATEGORY


def _choice(name: str) -> str:
    return f"kind:{name}"


def _settle_kinds(table: Table, label: str, reading: Reading) -> dict[str, str]:
    """Each column's kind, as chosen or else as it looks. Also adds the lists that change it."""
    kind_of, rows = {}, []
    has_others = bool(table.columns.keys() - {label, *table.ids})  # x = 1, 2, 3 may be all there is
    for name, values in table.columns.items():
        guess = NUMBER if pasted.holds_numbers(table, name) else CATEGORY
        options = {NUMBER: say("Numbers", "数值"), CATEGORY: say("Categories", "类别")}
        if name == label:
            options[CATEGORY] = say("Classes", "类别")
            guess = CATEGORY if pasted.looks_like_classes(table, name) else guess
        else:
            options[IGNORE] = say("Ignore", "忽略")
            if set(values) == {None} or (has_others and name in table.ids):
                guess = IGNORE
        kind_of[name] = reading.chosen(_choice(name), list(options), guess)
        hint = say("label: ", "标签：") * (name == label) + table.describe(name)
        rows.append(controls.select(_choice(name), name, options, kind_of[name], hint))
    title = say("How each column was read (rows: {n})", "各列的读法（{n} 行）", n=len(table.lines))
    reading.controls.append(controls.group(title, rows))
    return kind_of


def _point_out(table: Table, label: str, kind_of: dict[str, str], reading: Reading) -> None:
    for name, kind in kind_of.items():
        choice = _choice(name)
        if name == label or choice in reading.choices:
            continue
        if kind == IGNORE and name in table.ids:
            text = say(
                "{name} looks like an ID, which a tree can only memorise, so it was left out.",
                "{name}像是编号，决策树只能把它死记下来，所以没有用它。",
                name=quote(name),
            )
            reading.note(text, None, Offer(say("Use it", "仍然使用"), choice, table.kinds[name]))
        elif pasted.looks_like_classes(table, name) and len({*table.columns[name], None}) > 3:
            text = say(
                "{name} has only a few whole numbers. They were read as quantities.",
                "{name}只有几种整数取值，现在当作数值、按阈值划分。",
                name=quote(name),
            )
            offer = Offer(say("They are categories", "它们是类别"), choice, CATEGORY)
            reading.note(text, None, offer)


def _explain_label(table: Table, label: str, kind: str, reading: Reading) -> None:
    name, choice, n_classes = quote(label), _choice(label), len(set(table.columns[label]))
    if kind != CATEGORY:
        text = say(
            f"{name} was read as numbers, so this is a regression tree, split by squared error.",
            f"{name}按数值读取，所以这是一棵回归树，按平方误差划分。",
        )
        reading.note(text, None, Offer(say("They are classes", "它们是类别"), choice, CATEGORY))
    elif table.kinds[label] == NUMBER and n_classes > 2:
        text = say(f"The numbers in {name} were read as classes.", f"{name}中的数按类别读取。")
        reading.note(text, None, Offer(say("Predict a number", "改做回归"), choice, NUMBER))
    elif n_classes == len(table.lines) > 3:
        text = say(
            f"Every row has a class of its own. Is {name} really the label?",
            f"每一行的类别都不同，{name}真的是标签吗？",
        )
        reading.note(text)
