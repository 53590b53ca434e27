"""Every error and warning of the package speaks both languages."""

import ast
import re
import string
import warnings

import pytest

import mlnotes
from mlnotes import metrics, plot
from mlnotes._text.width import width
from mlnotes.baselines import MeanRegressor
from mlnotes.model_selection import KFold, cross_val_score, train_test_split
from mlnotes.tree import DecisionTreeClassifier
from tests.test_layers import MODULES

CHINESE, ENGLISH = re.compile("[\u4e00-\u9fff]"), re.compile(r"[A-Za-z]{2,} [a-z]{2,}")
# These take the English, then the Chinese. Only the first three's keywords fill in fields.
SAYERS = ("say", "value_error", "type_error", "table_error", "warn", "warn_undefined")


def name_of(call):
    return ast.unparse(call.func).rpartition(".")[2] if isinstance(call, ast.Call) else None


def nodes(tree, kind):
    return [node for node in ast.walk(tree) if isinstance(node, kind)]


# A function that takes a `message` passes it on, so its callers are checked in its place.
SPEAKERS = {"add_note", "warn"} | {
    function.name
    for tree in MODULES.values()
    for function in nodes(tree, ast.FunctionDef)
    if [argument.arg for argument in function.args.args[:1]] == ["message"]
}


def fields(template, has_values):
    if isinstance(template, ast.JoinedStr):
        shown = [part for part in template.values if isinstance(part, ast.FormattedValue)]
        return {(ast.unparse(part.value), part.conversion) for part in shown}
    parsed = string.Formatter().parse(template.value if has_values else "")
    return {(name, conversion) for _, name, _, conversion in parsed if name is not None}


def fault_in(message, tree):
    """Why this is not a sound `say(en, zh)` or call of a `Phrase`; None if it is."""
    if isinstance(message, ast.Name) and message.id == "message":
        return None
    if not isinstance(message, ast.Call):
        return "not bilingual"
    assigned = {ast.unparse(node.targets[0]): node.value for node in nodes(tree, ast.Assign)}
    pair = message if name_of(message) in SAYERS else assigned.get(name_of(message), message.func)
    if name_of(pair) not in (*SAYERS, "Phrase"):
        return "not bilingual"
    en, zh, *_ = pair.args
    given = {keyword.arg for keyword in message.keywords if name_of(pair) not in SAYERS[3:]}
    if not CHINESE.search(ast.unparse(zh)) or CHINESE.search(ast.unparse(en)):
        return "not English, then Chinese"
    if given and ast.JoinedStr in (type(en), type(zh)):
        return "an f-string is formatted again"  # which breaks on a brace in a user's text
    if fields(en, bool(given)) != fields(zh, bool(given)):
        return "the fields differ"
    if (
        given
        and None not in given
        and {re.split(r"\W", f)[0] for f, _ in fields(en, True)} != given
    ):
        return "the fields are not the values"
    inserted = [*message.keywords, *nodes(zh, ast.FormattedValue)]
    for value in (each.value for each in inserted if not nodes(each, ast.Call)):
        if any(ENGLISH.search(str(text.value)) for text in nodes(value, ast.Constant)):
            return "English is inserted"
    return None


def faults(tree):
    found = {}
    for call in nodes(tree, ast.Call):
        speaks = name_of(call) in SPEAKERS or re.search("(Error|Exception)$", name_of(call))
        is_sayer = ast.unparse(call.func) in SAYERS[1:]
        if is_sayer and ast.unparse(call.args[0]) == "en":  # both are only passed on
            continue
        messages = [call] if is_sayer else call.args if speaks else []
        if messages and (fault := fault_in(messages[0], tree)):
            found[call.lineno] = fault
    return found


def test_every_error_and_warning_is_bilingual():
    assert "warn_at_caller" in SPEAKERS
    assert {module: found for module, tree in MODULES.items() if (found := faults(tree))} == {}


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("raise ValueError('No.')", "not bilingual"),
        ("warnings.warn(f'No {x}.')", "not bilingual"),
        ("error.add_note(str(x))", "not bilingual"),
        ("raise TypeError(say('No.', 'No.'))", "not English, then Chinese"),
        ("raise value_error('No.', 'No.')", "not English, then Chinese"),
        ("raise value_error(f'No {x}.', f'不 {y}。')", "the fields differ"),
        ("warn(f'No {x!r}.', f'不 {x}。')", "the fields differ"),
        ("NO = Phrase('No {x}.', '不。')\nwarn_at_caller(NO(x=1))", "the fields differ"),
        ("warn_at_caller(say('No {x}.', '不 {x}。', y=1))", "the fields are not the values"),
        (
            "warn_at_caller(say(f'{y} {{x}}', f'不 {y} {{x}}', x=1))",
            "an f-string is formatted again",
        ),
        ("warn_at_caller(say('No {x}.', '不 {x}。', x='the rows'))", "English is inserted"),
    ],
)
def test_the_guard_sees_each_fault(source, expected):
    assert list(faults(ast.parse(source)).values()) == [expected]


@pytest.fixture
def chinese():
    mlnotes.set_language("zh")
    yield
    mlnotes.set_language("en")


IDS, BITS = [f"n{i}" for i in range(12)], [0, 1] * 6


@pytest.mark.parametrize(
    "call",
    [
        lambda: mlnotes.set_language("fr"),
        lambda: metrics.f1_score(["a", "b"], ["a", "b"]),
        lambda: metrics.fbeta_score([0, 1], [0, 1], beta=-1),
        lambda: metrics.precision_score([0, 1], [0, 0]),
        lambda: metrics.matthews_corrcoef([0, 1], [0, 0]),
        lambda: metrics.ConfusionMatrix([1], [1]).false_positive_rate,
        lambda: metrics.explained_variance_score([1, 1], [1, 2]),
        lambda: metrics.roc_curve([1, 1], [0.1, 0.2]),
        lambda: metrics.accuracy_score([1, "{a}"], [1, 1]),
        lambda: train_test_split([1, 2], [1]),
        lambda: train_test_split({"a": [1, 2], "b": [1]}),
        lambda: MeanRegressor().set_params(depth=1),
        lambda: MeanRegressor().fit({"a": [1, 2], "b": [1]}, [1, 2]),
        lambda: MeanRegressor().fit({"a": [1]}, [1]).predict({"a": ["{x}"]}),
        lambda: DecisionTreeClassifier().fit({"a": IDS}, BITS),
        lambda: cross_val_score(MeanRegressor(), [[1]] * 12, IDS),
    ],
)
def test_no_english_fragment_is_left_in_a_chinese_message(chinese, call):
    with warnings.catch_warnings(action="error"), pytest.raises((ValueError, Warning)) as caught:
        call()
    for text in [str(caught.value), *getattr(caught.value, "__notes__", [])]:
        assert CHINESE.search(text)
        assert not ENGLISH.search(text)
        assert not re.search(r"\b(or|and|has|column|argument|negative|Precision)\b", text, re.I)


def test_the_fold_plot_silences_its_warning_in_chinese_too(chinese):
    with warnings.catch_warnings(record=True, action="always") as caught:
        plot.folds(KFold(2), IDS, groups=BITS)
    assert not [each for each in caught if "groups" in str(each.message)]


def test_the_report_is_chinese_and_aligned_but_keeps_its_keys(chinese):
    labels = ["猫", "猫", "accuracy?"], ["猫", "accuracy?", "accuracy?"]
    lines = list(filter(None, metrics.classification_report(*labels).splitlines()))
    assert lines[0].split() == ["精确率", "召回率", "F1", "分数", "样本数"]
    names = [line.split()[0] for line in lines[1:]]
    assert names == ["accuracy?", "猫", "准确率", "宏平均", "加权平均"]
    assert len(set(map(width, lines))) == 1
    report = metrics.classification_report(*labels, output_dict=True)
    assert list(report) == ["accuracy?", "猫", "accuracy", "macro avg", "weighted avg"]
    assert list(report["猫"]) == ["precision", "recall", "f1-score", "support"]
