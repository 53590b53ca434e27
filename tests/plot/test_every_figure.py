"""What all figures promise: palette, size, language, no global state, users' text as typed."""

import inspect
import re
import subprocess
import sys
import warnings

import matplotlib
import numpy as np
import pytest
from matplotlib import font_manager, pyplot

import mlnotes
from mlnotes import plot
from mlnotes.model_selection import KFold
from mlnotes.plot import _fonts
from mlnotes.tree import DecisionTreeClassifier
from tests.plot.gallery import gallery
from tests.plot.reading import AWKWARD, faults, svg_of, text_boxes, words

PALETTE = {"#0072b2", "#e69f00", "#009e73", "#d55e00", "#cc79a7", "#56b4e9"}
PALETTE |= {"#000000", "#767676", "#dddddd", "#ffffff"}
KINDS = sorted({n for n in plot.__all__ if n.islower()} - {"axes", "legend", "tree_svg"})
CHINESE = re.compile("[\u4e00-\u9fff]")
NO_WORDS_OF_OURS = {"lines", "bars", "classes", "decision_regions"}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("lang", ["en", "zh"])
@pytest.mark.parametrize("kind", KINDS)
def test_a_figure_is_small_tidy_and_in_the_palette(kind, lang):
    settings = repr(matplotlib.rcParams)
    ax = gallery(lang)[kind](lang=lang)
    assert faults(ax) == []
    ax.figure.set_layout_engine(None)  # That drawing has placed everything.
    svg = svg_of(ax)
    assert set(re.findall(r"(?:fill|stroke): (#\w+)", svg)) <= PALETTE
    assert "<image" not in svg and len(svg) < 70_000
    assert min(map(float, re.findall(r"font-size: ([\d.]+)px", svg))) >= 10
    assert kind == "tree" or ax.figure.get_figwidth() <= 4.61
    assert bool(CHINESE.search("".join(words(svg)))) == (
        lang == "zh" and kind not in NO_WORDS_OF_OURS
    )
    assert repr(matplotlib.rcParams) == settings


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("kind", KINDS)
def test_a_figure_goes_on_the_callers_axes(kind):
    figure, (ax, other) = pyplot.subplots(1, 2, figsize=(10, 4), layout="constrained")
    other.set_axis_off()  # Its ticks would take time to draw.
    assert gallery("zh")[kind](ax=ax, lang="zh") is ax
    assert faults(ax) == []
    assert figure.get_size_inches().tolist() == [10, 4] and figure.axes == [ax, other]
    assert pyplot.get_fignums()[-1] == figure.number and not other.has_data()


def test_the_overlap_check_can_fail():
    ax = plot.axes()
    ax.text(0.5, 0.5, "one"), ax.text(0.51, 0.5, "two")
    assert faults(ax) == [("one", "two")]


def test_the_catalogue_lists_every_function():
    for name in plot.__all__:
        assert name.isupper() or f"`{name}(" in plot.__doc__
    for kind in KINDS:
        assert {"ax", "lang"} <= set(inspect.signature(getattr(plot, kind)).parameters)


def test_the_default_language_is_followed():
    mlnotes.set_language("zh")
    try:
        assert plot.impurity_curves().get_ylabel() == "不纯度"
        assert plot.impurity_curves(lang="en").get_ylabel() == "Impurity"
    finally:
        mlnotes.set_language("en")


def test_importing_and_tree_svg_need_no_matplotlib():
    script = (
        "import sys; sys.modules['matplotlib'] = None\n"
        "from mlnotes import plot, tree\n"
        "print(plot.tree_svg(tree.DecisionTreeClassifier().fit([[0], [1]], [0, 1]))[:4])"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "<svg"


def awkward_calls():
    table = {AWKWARD[0]: AWKWARD, AWKWARD[1]: [1, 2, 3, 4]}
    by_name = dict.fromkeys(AWKWARD, [0.1, 0.9])
    columns = {name: [0, 1] for name in AWKWARD}
    return [
        lambda: plot.confusion_matrix(AWKWARD, AWKWARD),
        lambda: plot.roc_curve([0, 1], by_name),
        lambda: plot.calibration_curve([0, 1], by_name),
        lambda: plot.cost_curve([0, 1], by_name),
        lambda: plot.lift_curve([0, 1], by_name),
        lambda: plot.lines([1, 2], by_name),
        lambda: plot.lines(AWKWARD, [1, 2, 3, 4]),
        lambda: plot.bars(dict.fromkeys(AWKWARD, 1)),
        lambda: plot.fold_scores(by_name),
        lambda: plot.folds(KFold(2), 4, AWKWARD),
        lambda: plot.classes(table, AWKWARD),
        lambda: plot.split(AWKWARD, AWKWARD),
        lambda: plot.tree(DecisionTreeClassifier().fit(table, AWKWARD)),
        lambda: plot.feature_gains(columns, [0, 1]),
        lambda: plot.feature_importances(DecisionTreeClassifier().fit(columns, [0, 1])),
        lambda: plot.regression_fit([0, 1], [0, 1], dict.fromkeys(AWKWARD, np.sin)),
        lambda: plot.grid_search(
            {"params": [{"$k$": name} for name in AWKWARD], "mean_test_score": [1, 2, 3, 4]}
        ),
    ]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("draw", awkward_calls())
def test_users_text_is_shown_as_typed(draw):
    shown = words(svg_of(draw()))
    for name in AWKWARD:
        assert any(name in text for text in shown), name


@pytest.mark.parametrize("own_figure", [True, False])
def test_a_title_added_later_clears_the_legend(own_figure):
    ax = None if own_figure else pyplot.subplots(layout="constrained")[1]
    ax = plot.lines([1, 2], {f"a long name, number {n}": [n, 1] for n in range(5)}, ax=ax)
    ax.set_title("A title that is long enough to reach them")
    assert faults(ax) == []


@pytest.fixture
def no_chinese_font(monkeypatch):
    fonts = font_manager.fontManager
    bundled = [font for font in fonts.ttflist if font.fname.startswith(matplotlib.get_data_path())]
    monkeypatch.setattr(fonts, "ttflist", bundled)
    _fonts._warn_once.cache_clear()


def draw_chinese():
    custom = plot.axes("深度")
    custom.text(0.5, 0.5, "后加的文字")
    theirs = plot.confusion_matrix(["是", "否"], ["是", "是"], ax=pyplot.subplots()[1], lang="en")
    theirs.set_title("标题")
    return [plot.impurity_curves(lang="zh"), custom, theirs]


@pytest.mark.parametrize(("fonttype", "n_warnings"), [("path", 1), ("none", 0)])
def test_without_a_font_there_is_one_warning(no_chinese_font, fonttype, n_warnings, caplog):
    matplotlib.rcParams["svg.fonttype"] = fonttype
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        for ax in draw_chinese():
            ax.figure.canvas.draw(), svg_of(ax)
    assert ["fonts-noto-cjk" in str(warning.message) for warning in caught] == [True] * n_warnings
    assert not caplog.records


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("fonttype", ["path", "none"])
def test_an_installed_font_draws_the_chinese(fonttype):
    if (installed := _fonts._installed_font()) is None:
        pytest.skip("no Chinese font is installed")
    matplotlib.rcParams["svg.fonttype"] = fonttype
    for ax in draw_chinese():
        chinese = [text for text, _ in text_boxes(ax) if CHINESE.search(text.get_text())]
        assert chinese and all(text.get_fontfamily()[-1] == installed for text in chinese)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("own_figure", [True, False])
def test_signs_that_the_readers_font_lacks_come_from_another(own_figure):
    matplotlib.rcParams["font.sans-serif"] = ["cmss10"]  # like a Chinese font, it has no ₁ or −
    ax = None if own_figure else pyplot.subplots(layout="constrained")[1]
    ax = plot.lines([-2, -1], {"ŷ₂": [-3, 1]}, xlabel="x₁", ax=ax)
    ax.figure.canvas.draw()
    assert {"x₁", "−2"} <= {text.get_text() for text, _ in text_boxes(ax)}


def test_svg_text_does_not_depend_on_installed_fonts(request):
    matplotlib.rcParams["svg.hashsalt"] = "fixed"

    def drawings():
        return [re.sub("<dc:date>.*", "", svg_of(ax)) for ax in draw_chinese()]

    before = drawings()
    request.getfixturevalue("no_chinese_font")
    assert drawings() == before


TREE = DecisionTreeClassifier().fit([[0, 0], [1, 1]], [0, 1])


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: plot.impurity_curves(lang="fr"), "lang='fr'"),
        (lambda: plot.impurity_curves("chaos"), "measures='chaos'"),
        (lambda: plot.impurity_curves(ax=pyplot.subplots(2)[1]), "ax is ndarray"),
        (lambda: plot.confusion_matrix([0, 1]), "y_pred is missing"),
        (lambda: plot.confusion_matrix([0, 1], [0.2, 0.7]), "continuous"),
        (lambda: plot.confusion_matrix([0, 1], [0, 1], names=["a"]), "one name for each"),
        (lambda: plot.outcomes(["是", "否"], ["是", "是"]), "pos_label"),
        (lambda: plot.roc_curve(["sick", "well"], [0.9, 0.1]), "pos_label"),
        (lambda: plot.residuals([1, 2], [1]), "lengths differ"),
        (lambda: plot.regression_fit([[1, 2]], [1]), "X has 2 columns"),
        (lambda: plot.regression_fit([1, 2], [1, 2], span=(2, 1)), "span="),
        (lambda: plot.regression_fit([1, 2], [1, 2], [1, 2]), "models holds a list"),
        (lambda: plot.fitted_curves([1, 2, 3], [[1, 2]]), "predictions has shape"),
        (lambda: plot.bias_variance([1], [0.5]), "decompositions"),
        (lambda: plot.learning_curve([1, 2], [1], [1]), "train_scores has 1"),
        (lambda: plot.lines([0, 1], [1, 2], log=True), "log scale"),
        (lambda: plot.lines([0, 1], {"a": [1]}), "series 'a' has 1"),
        (lambda: plot.bars({"a": 1}, highlight="b"), "highlight='b'"),
        (lambda: plot.folds(5, 10), "not a splitter"),
        (lambda: plot.folds([([0], [10])], 10), "cv names rows"),
        (lambda: plot.grid_search(TREE), "no cv_results_"),
        (lambda: plot.threshold_gains(["a", "b"], [0, 1]), "no threshold"),
        (lambda: plot.decision_regions(DecisionTreeClassifier(), [[0, 1]]), "not fitted"),
        (lambda: plot.tree(DecisionTreeClassifier()), "not fitted"),
        (lambda: plot.tree_svg(TREE, max_depth=-1), "max_depth=-1"),
        (lambda: plot.tree_svg(TREE, row=[[0, 0], [1, 1]]), "2 rows"),
    ],
)
def test_bad_input_names_the_cause(call, message):
    with pytest.raises(ValueError, match=message):
        call()
