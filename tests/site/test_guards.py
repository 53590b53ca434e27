"""Each guard fails the strict build and names the page. One site holds a page for each fault."""

import re

import pytest

from docs.tooling.pages import doctests
from docs.tooling.pages.source import Source
from tests.site.scratch import Scratch, page

DRAW = "import matplotlib.pyplot as plt\nplt.title({!r})\nplt.show()"
WORKING = """
    class Working:
        def _repr_markdown_(self):
            return r"$\\fracc12$"
    print(Working())
"""

# Page name: (English text, Chinese text if it differs, its example files, the message expected).
FAULTS = {
    "raises": ("@example a", None, {"a.py": "1 / 0"}, "ZeroDivisionError"),
    "false-claim": ("@example a", None, {"a.py": "assert 1 > 2"}, "AssertionError"),
    "syntax": ("@example a", None, {"a.py": "print(1"}, "@example a"),
    "exits": ("@example a", None, {"a.py": "raise SystemExit(3)"}, "SystemExit"),
    "exec-block": ('```python exec="on"\n1 / 0\n```', None, {}, "ZeroDivisionError"),
    "warns": ("@example a", None, {"a.py": "import warnings\nwarnings.warn('hm')"}, "Warning: hm"),
    "is-silent": ("@example a warns", None, {"a.py": "print(1)"}, "gives no warning"),
    "no-script": ("@example a", None, {}, "there is no examples/no-script/a.py"),
    "bad-option": ("@example a hiden", None, {"a.py": "print(1)"}, "the options are"),
    "unused": ("1", None, {"a.py": "print(1)"}, "used by no page"),
    "unchecked-code": ("```python\nx = 1\n```", None, {}, "nothing runs this code"),
    "bad-latex": (r"$\fracc{1}{2}$", None, {}, "bad LaTeX"),
    "bad-percent": ("$p = 5% + 1$", None, {}, "write % as"),
    "bad-working": ("@example a", None, {"a.py": WORKING}, "bad LaTeX"),
    "bar-in-table": ("| a |\n|---|\n| $|D|$ |", None, {}, "cuts a formula"),
    "dead-link": ("[a](nowhere.md)", None, {}, "nowhere.md"),
    "dead-anchor": ("[a](index.md#nowhere)", None, {}, "#nowhere"),
    "dead-api-link": ("[a][mlnotes.nothing]", None, {}, "mlnotes.nothing"),
    "no-kind": ("@question rocket", None, {}, "@question rocket: there is no such kind"),
    "other-question": ("@question gini", "@question entropy", {}, "differ in questions"),
    "no-figure": ("@interactive rocket", None, {}, "'rocket': choose from"),
    "no-fact": ("{{= interactive.tree_growth.colour }}", None, {}, "colour"),
    "no-source": ("@source mlnotes.nothing", None, {}, "is no function, class or module"),
    "sources": ("@source mlnotes.information.gini", "1", {}, "differ in examples"),
    "no-group": ("@glossary nothing", None, {}, "has no group"),
    "untitled": ("!!! note\n    1", None, {}, "give the box a title"),
    "no-id": ("## A", None, {}, "give the heading an id"),
    "headings": ("## A {#a}", "## A {#b}", {}, "differ in headings"),
    "examples": ("@example a", "@example a code", {"a.py": "print(1)"}, "differ in examples"),
    "formulas": ("$$a + b$$", "$$a - b$$", {}, "differ in display formulas"),
    "inline-formulas": ("$k = 5$", "$k = 6$", {}, "differ in inline formulas"),
    "values": ("{{= a.x }}", "{{= a.x + 1 }}", {"a.py": "x = 1"}, "differ in inline values"),
    "doctests": (
        "```pycon\n>>> 1\n1\n```",
        "```pycon\n>>> 2\n2\n```",
        {},
        "differ in code blocks",
    ),
    "unknown-value": ("{{= a.y }}", None, {"a.py": "x = 1"}, "'y' is not defined"),
    "unknown-owner": ("{{= b.x }}", None, {}, "exactly one example"),
    "raw-float": ("{{= a.x }}", None, {"a.py": "x = 1 / 3"}, "a format"),
    "typed": ("It is 0.9184.", None, {}, "0.9184 is typed"),
    "term": ("Precision", "精度", {}, "never 精度"),
    "undescribed": ("@example a", None, {"a.py": DRAW.format("1")}, "0 @figure line"),
    "unshown": ("@example a", None, {"a.py": DRAW.format("1")[:-10]}, "never shown"),
    "english-figure": ("@example a\n@figure A", None, {"a.py": DRAW.format("Hi there")}, "still"),
    "english-comment": ("@example a", None, {"a.py": "x = 1  # the start"}, "has no Chinese"),
    "english-output": ("@example a", None, {"a.py": "print('the end')"}, "has no Chinese"),
    "orphan": ("@example a", None, {"a.py": "x = 1", "zh.toml": '"gone" = "无"'}, "'gone'"),
    "bad-toml": ("@example a", None, {"a.py": "x = 1", "zh.toml": "= ="}, "zh.toml"),
    "chinese-raises": (
        "@example a",
        None,
        {"a.py": "print(dict(key=1)['key'])", "zh.toml": '"key" = "键"'},
        "KeyError",
    ),
    "tabs-print": (
        "@compare a",
        None,
        {"a_numpy.py": "print(1)", "a_mlnotes.py": "print(1)", "a_sklearn.py": "print(2)"},
        "disagree",
    ),
    "tabs-result": (
        "@compare a",
        None,
        {"a_numpy.py": "result = [1, 2]", "a_mlnotes.py": "result = [1, 2.001]"},
        "disagree",
    ),
    "tabs-empty": ("@compare a", None, {"a_numpy.py": "", "a_mlnotes.py": ""}, "nothing to comp"),
    "tabs-cheat": (
        "@compare a",
        None,
        {"a_numpy.py": "import mlnotes\nprint(1)", "a_mlnotes.py": "print(1)"},
        "from scratch",
    ),
}


@pytest.fixture(scope="module")
def broken(tmp_path_factory):
    files = {"en/only-english.md": "# A", "zh/only-chinese.md": "# A"}
    for name, (english, chinese, scripts, _) in FAULTS.items():
        files |= page(name, f"# T\n\n{english}\n", chinese and f"# T\n\n{chinese}\n")
        files |= {f"examples/{name}/{file}": text for file, text in scripts.items()}
    return Scratch(tmp_path_factory.mktemp("broken"), files)


def problems(done):
    """Each message that strict mode counts, with its continuation lines."""
    messages = re.split(r"^(?=[A-Z]+ +- )", done.stderr, flags=re.MULTILINE)
    return [message for message in messages if message.startswith(("ERROR", "WARNING"))]


@pytest.fixture(scope="module")
def reported(broken):
    done = broken.build()
    assert done.returncode == 1
    assert "in strict mode" in done.stdout + done.stderr, done.stderr
    return problems(done)


@pytest.mark.slow
@pytest.mark.parametrize("name", FAULTS)
def test_the_fault_is_reported_under_the_name_of_its_page(reported, name):
    on_page = [message for message in reported if re.search(rf"(en|zh).{name}\.md", message)]
    assert any(FAULTS[name][3] in message for message in on_page), on_page


@pytest.mark.slow
def test_a_missing_translation_is_reported_either_way(reported):
    text = "".join(reported)
    assert "en/only-english.md: its translation, zh/only-english.md, is missing" in text
    assert "zh/only-chinese.md: its translation, en/only-chinese.md, is missing" in text


@pytest.mark.slow
def test_the_sound_page_is_not_blamed(reported):
    assert not [message for message in reported if re.search(r"- +(en|zh)/index\.md", message)]


@pytest.mark.slow
def test_the_cache_hides_no_fault(broken, reported):
    def headlines(messages):
        return sorted(message.partition("\n")[0] for message in messages)

    assert headlines(problems(broken.build())) == headlines(reported)


def test_a_raising_example_fails_even_a_quiet_build(broken):
    done = broken.build("--quiet", MLNOTES_PAGES="raises")
    assert done.returncode == 1
    assert "ZeroDivisionError" in done.stderr


@pytest.mark.slow
def test_a_preview_checks_its_own_pages_and_accepts_links_to_the_others(tmp_path):
    files = page("a", "# A\n\n[b](b.md#later)") | page("b", "# B\n\n$\\oops$")
    scratch = Scratch(tmp_path, files | page("c", "# C\n\n[typo](bb.md)"))
    scratch.built(MLNOTES_PAGES="a")
    assert (scratch.site / "zh" / "a").exists()
    assert not (scratch.site / "b").exists()
    assert "bb.md" in "".join(problems(scratch.build(MLNOTES_PAGES="c")))


@pytest.mark.parametrize(
    "blocks",
    [[">>> round(2 / 3, 4)\n0.6666"], [">>> x = 1", ">>> x\n1"], ["1 + 1"]],
    ids=["wrong digit", "needs an earlier block", "no prompt"],
)
def test_a_bad_doctest_is_reported_under_the_name_of_its_page(blocks):
    text = "".join(f"```pycon\n{block}\n```\n\n" for block in blocks)
    (failure,) = doctests.failures(Source("trees/entropy", "zh", text))
    assert "zh/trees/entropy.md" in failure
