"""The figures of the tree lessons: gains, regions, and the drawn tree's geometry."""

import itertools
import math
import re
from collections import Counter

import numpy as np
import pandas as pd
import polars as pl
import pytest
from matplotlib import pyplot
from numpy.testing import assert_allclose
from sklearn import neighbors, svm
from sklearn import tree as their_tree

from mlnotes import datasets, plot
from mlnotes.plot import _fonts, diagram
from mlnotes.plot.svg import PAGE
from mlnotes.tree import DecisionTreeClassifier, DecisionTreeRegressor
from mlnotes.tree.regions import node_boxes
from tests.plot.reading import AWKWARD, boxes, faults, line, part, svg_of, text_boxes, words

SURF = {"wind": [5, 6, 20, 25, 30], "sun": [8, 9, 2, 9, 8]}, ["stay"] * 3 + ["surf"] * 2


def texts(ax):
    return [text.get_text() for text in ax.texts]


def test_impurity_curves_follow_their_formulas():
    ax = plot.impurity_curves()
    p, bits = line(ax, "entropy (bits)")[1:-1].T
    assert_allclose(bits, [-q * math.log2(q) - (1 - q) * math.log2(1 - q) for q in p])
    assert_allclose(line(ax, "Gini")[1:-1, 1], 2 * p * (1 - p))
    assert_allclose(line(ax, "error rate")[1:-1, 1], np.minimum(p, 1 - p))


def test_gains_of_the_driving_table():
    X, y = datasets.driving("en")
    assert texts(plot.feature_gains(X, y)) == ["0.3113", "0.0000", "1.0000 ★"]
    ax = plot.split(X["grade"], y)
    assert {"entropy 1", "entropy 0", "entropy 0.9183", "Information gain 0.3113"} < set(texts(ax))
    marks = [patch.get_path() for patch in ax.patches if patch.get_facecolor()[2] == 0]
    assert Counter(marks[-1].codes)[marks[-1].MOVETO] == 1 + 2 + 2  # key, parent, children


def test_gain_ratio_stars_the_trees_choice_and_shows_who_is_ruled_out():
    X = {"rare": list("abbbbbbb"), "good": list("ppqqrrss"), "flat": list("kkkkkkkk")}
    ax = plot.feature_gains(X, list("xxyyyyyy"), criterion="gain_ratio")
    # Gains are 0.2936 and 0.8113, over split informations of 0.5436 and 2.
    assert texts(ax) == ["0.5401", "0.4056 ★", "0.0000"]
    assert [label.get_text() for label in ax.get_yticklabels()] == ["rare †", "good", "flat"]


def test_threshold_gains_by_hand():
    ax = plot.threshold_gains([120, 30, 80, 50], ["fast", "slow", "fast", "slow"])
    assert_allclose(ax.lines[0].get_xydata(), [(40, 0.3113), (65, 1), (100, 0.3113)], atol=5e-5)
    assert line(ax, "best: 1 at 65").tolist() == [[65, 1]]


def test_classes_are_drawn_where_they_are_and_gaps_are_counted():
    ax = plot.classes({"a": [1, 2, None], "b": [4, 5, 6]}, ["y", "x", "y"])
    assert line(ax, "x").tolist() == [[2, 5]] and "not drawn: 1" in ax.get_xlabel()
    assert len({(marks.get_marker(), marks.get_color()) for marks in ax.lines}) == 2


def random_points(ax, n=1500):
    low, high = np.transpose([ax.get_xlim(), ax.get_ylim()])
    return np.random.RandomState(0).uniform(low, high, (n, 2))


def in_rectangles(patch, points):
    corners = boxes(patch)[:, None]
    return ((corners[..., :2] < points) & (points <= corners[..., 2:])).all(axis=2).sum(axis=0)


@pytest.mark.parametrize("shown", [slice(None), slice(8)])
def test_a_trees_regions_are_exact(shown):
    X, y = datasets.moons(150)
    model = DecisionTreeClassifier().fit(X, y)
    ax = plot.decision_regions(model, X[shown], y[shown])
    points = random_points(ax)
    for k in 0, 1:
        assert (
            in_rectangles(part(ax, f"region-{k}"), points) == (model.predict(points) == k)
        ).all()


def test_regions_over_categories():
    X = {"sky": ["clear", "rain", "rain", "snow"], "wind": [1, 1, 9, 9]}
    model = DecisionTreeClassifier().fit(X, [1, 1, 0, 1])
    ax = plot.decision_regions(model, X)
    assert_allclose(boxes(part(ax, "region-0")), [[0.5, 5, 1.5, 9.4]])


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("model", [svm.SVC(gamma=3), neighbors.KNeighborsClassifier(1)])
@pytest.mark.parametrize("frame", [pd.DataFrame, pl.DataFrame])
def test_other_models_regions_are_painted_where_they_predict(model, frame):
    X, y = datasets.moons(100)
    table = frame({"a": X[:, 0], "b": X[:, 1]})
    ax = plot.decision_regions(model.fit(table, y), table)
    ax.figure.canvas.draw()
    points, image = random_points(ax), np.asarray(ax.figure.canvas.buffer_rgba())[::-1].astype(int)
    x, row = ax.transData.transform(points).astype(int).T
    looks_orange = image[row, x, 0] > image[row, x, 2]
    predicted = model.predict(frame({"a": points[:, 0], "b": points[:, 1]}))
    assert (looks_orange == predicted).mean() > 0.975
    assert sum(len(patch.get_path()) for patch in ax.patches) < 600


def test_a_tree_shows_questions_answers_and_counts():
    ax = plot.tree(DecisionTreeClassifier().fit(*SURF), show_impurity=True)
    assert texts(ax) == [
        *["stay", "surf"],
        *["wind", "3", "2", "entropy 0.971"],
        *["≤ 22.5", "stay", "3", "entropy 0"],
        *["> 22.5", "surf", "2", "entropy 0"],
    ]


def test_regression_leaves_can_be_told_apart():
    model = DecisionTreeRegressor().fit([[0], [1]], [[1e8, 0.12345], [1e8 + 1, 5]])
    assert {"100000000", "100000001", "0.123", "5"} < set(words(plot.tree_svg(model)))


def test_both_drawings_agree_and_keep_text_as_text():
    model = DecisionTreeClassifier().fit({AWKWARD[2]: AWKWARD}, AWKWARD)
    svg, ax = plot.tree_svg(model, row=[AWKWARD[0]]), plot.tree(model, row=[AWKWARD[0]])
    assert words(svg) == texts(ax) and set(AWKWARD) < set(words(svg))
    colours = re.compile(r"(?:fill|stroke): ?(#\w+)")
    assert set(colours.findall(svg)) == set(colours.findall(svg_of(ax)))
    assert "<b>" not in svg


@pytest.fixture
def cards_of(monkeypatch):
    """Draw a tree, and return the drawing with its cards in their final places."""
    seen, draw_cards = [], diagram.draw_cards
    monkeypatch.setattr(diagram, "draw_cards", lambda *a: seen.append(a[0]) or draw_cards(*a))
    return lambda draw, model, **options: (draw(model, **options), seen[-1])


def random_tree(seed):
    rng = np.random.RandomState(seed)
    # With no Chinese font, matplotlib would measure stand-in boxes, which are wider than the text.
    long = "一个相当长的中文名称，而且还没有完" if _fonts._installed_font() else "m" * 17
    names = ["是", long, "WWWWWWWWWWWWWWWW", "a name of five words", "i"]
    X = {name: rng.choice(names[: 2 + j], 18) for j, name in enumerate(names[:4])}
    X["x"] = np.where(rng.rand(18) < 0.2, np.nan, rng.normal(size=18))
    how = {"categorical_split": ["multiway", "binary"][seed % 2], "max_depth": 3}
    if seed % 3 == 0:
        return DecisionTreeRegressor(**how).fit(X, rng.normal(size=(18, 1 + seed % 2 * 5)))
    return DecisionTreeClassifier(**how).fit(X, rng.choice([*names, "j", "k"], 18))


@pytest.mark.parametrize("seed", range(6))
def test_nothing_overlaps_in_a_drawn_tree(seed, cards_of):
    options = {"max_depth": 2 + seed % 2, "show_impurity": True, "lang": ["en", "zh"][seed // 3]}
    ax, cards = cards_of(plot.tree, random_tree(seed), **options)
    for a, b in itertools.combinations(cards, 2):
        apart_across = abs(a.x - b.x) >= (a.width + b.width) / 2 + 4
        assert apart_across or a.y + a.height < b.y or b.y + b.height < a.y
    assert faults(ax) == []
    for text, box in text_boxes(ax):  # no label crosses the side of a box
        (left, _), (right, _) = ax.transData.inverted().transform(box)
        for card in (card for card in cards if 0 < text.get_position()[1] - card.y < card.height):
            sides = card.x - card.width / 2, card.x + card.width / 2
            assert not any(left < side < right for side in sides), text


def test_a_tree_shrinks_to_fit_the_callers_axes():
    ax = plot.tree(random_tree(2), ax=pyplot.subplots(figsize=(6, 4))[1])
    assert faults(ax) == []


def test_four_leaves_fit_a_phone():
    X = {"petal length": [0, 0, 1, 1], "petal width": [0, 1, 0, 1]}
    model = DecisionTreeClassifier().fit(X, ["versicolor", "virginica", "virginica", "versicolor"])
    assert model.get_n_leaves() == 4 and plot.tree(model).figure.get_figwidth() <= 4.6


@pytest.mark.parametrize(
    ("row", "lit"),
    [
        ({"sun": 1, "wind": 30}, [0, 2]),
        ([3, 1], [0, 1]),
        (pd.Series({"wind": 30, "sun": 1}), [0, 2]),
        (pd.DataFrame({"wind": [3], "sun": [1]}), [0, 1]),
        ({"wind": None, "sun": 1}, [0, 1, 2]),
    ],
)
def test_a_rows_path_is_highlighted(row, lit, cards_of):
    _, cards = cards_of(plot.tree_svg, DecisionTreeClassifier().fit(*SURF), row=row)
    assert [node for node, card in enumerate(cards) if card.highlighted] == lit


def test_a_deep_tree_is_summarised_or_drawn_whole():
    x = np.arange(1100)  # deeper than Python's recursion limit
    model = DecisionTreeClassifier().fit(x[:, None], x % 2)
    shown = " ".join(words(plot.tree_svg(model)))
    assert "Showing 17 of 2,199 nodes. The whole tree has depth 1,099." in shown
    assert "+2,182 nodes" in shown
    assert words(plot.tree_svg(model, max_depth=1100)).count("x0") == 1099


def test_of_many_branches_the_largest_and_the_rows_own_are_kept():
    ids = [f"u{n}" for n in range(5000)] + ["u77"]
    model = DecisionTreeClassifier().fit({"id": ids}, np.arange(5001) % 2)
    shown = words(plot.tree_svg(model, row=["u4999"], max_branches=3))
    assert [word for word in shown if word.startswith("u")] == ["u4999", "u77"]
    assert "4,998 more" in shown


def test_a_lone_leaf_is_drawn():
    assert words(plot.tree_svg(DecisionTreeRegressor().fit([[0], [1]], [3.3, 3.3]))) == [
        "3.3",
        "n = 2",
    ]


def test_the_pruning_path_gives_the_leaves_of_a_refit():
    X, y = datasets.moons(80)
    path = DecisionTreeClassifier().cost_complexity_pruning_path(X, y)
    for alpha in 0, path.ccp_alphas[2], 0.06, 5:
        leaves = DecisionTreeClassifier(ccp_alpha=alpha).fit(X, y).get_n_leaves()
        steps, *_, ring = plot.pruning_path(path, alpha=alpha).lines
        assert ring.get_ydata() == [leaves]
        x, height = steps.get_xydata().T
        assert height[x <= ring.get_xdata()[0]][-1] == leaves


def test_importances_are_sorted_and_the_rest_is_summed():
    X = np.random.RandomState(0).rand(60, 5)
    model = their_tree.DecisionTreeRegressor(random_state=0).fit(X, X @ [1, 9, 1, 5, 1])
    ax, shares = plot.feature_importances(model, max_features=3), model.feature_importances_
    assert [label.get_text() for label in ax.get_yticklabels()] == ["x1", "x3", "the other 3"]
    assert_allclose([bar.get_width() for bar in ax.patches], [*shares[[1, 3]], shares[::2].sum()])


def test_a_tree_shows_its_title_and_the_numbers_that_the_workings_cite():
    X, y = {"a": ["x"] * 4 + ["y"] * 4, "b": [1, 1, 1, 2] * 2}, [0, 0, 1, 0, 1, 1, 1, 2]
    whole = DecisionTreeClassifier().fit(X, y)
    pruned = DecisionTreeClassifier(min_impurity_decrease=0.2).fit(X, y)
    for node_ids, expected in (False, []), (True, [0, 1, 2, 3, 4]), (whole, [0, 1, 2, 5, 6]):
        shown = words(plot.tree_svg(pruned, node_ids=node_ids, title="<Pruned>"))
        assert [int(word[1:]) for word in shown if word[0] == "#"] == expected
        assert shown[0] == "<Pruned>"
    ax = plot.tree(pruned, node_ids=whole, title="a title that is far too long " * 3)
    assert "#6" in texts(ax) and faults(ax) == []


def test_a_long_name_breaks_at_a_hyphen():
    model = DecisionTreeClassifier().fit({"spore-print-color": ["a", "b"]}, [0, 1])
    assert {"spore-print-", "color"} < set(words(plot.tree_svg(model)))


def test_a_page_gets_theme_colours_and_a_users_colour_stays_text():
    model = DecisionTreeClassifier().fit({"paint": [plot.BLUE, "none"]}, [0, 1])
    markup = diagram.tree_scene(model).markup(PAGE)
    assert "fill:var(--fig-blue)" in markup
    assert re.findall(".#[0-9a-f]{6}.", markup) == [f">{plot.BLUE}<"]
    assert "var(" not in plot.tree_svg(model)


def test_regions_stay_inside_a_view_that_misses_a_threshold():
    tree = DecisionTreeClassifier().fit([[0, 0], [10, 0]], [0, 1]).tree_
    assert node_boxes(tree, (0, 8), (1, 2)).tolist() == [[0, 1, 8, 2], [0, 1, 5, 2], [5, 1, 8, 2]]
    assert node_boxes(tree, (0, 3), (1, 2)).tolist() == [[0, 1, 3, 2], [0, 1, 3, 2], [3, 1, 3, 2]]
