"""Subset splits and `missing="side"`, against brute force, rpart and scikit-learn."""

import pickle
from decimal import Decimal
from itertools import combinations
from pathlib import Path

import numpy as np
import pandas as pd
import polars as pl
import pytest
from sklearn import tree as sklearn_tree
from sklearn.datasets import make_classification, make_regression

from mlnotes import explain, plot
from mlnotes.ensemble import RandomForestClassifier
from mlnotes.tree import DecisionTreeClassifier, export_python, export_text, reduced_error_prune
from mlnotes.tree.growing import grow, tallying
from mlnotes.tree.trace import Trace
from tests.tree.reference import impurity, random_table, total
from tests.tree.test_grower import CRITERIA, assert_identical, new_tree

STYLES = ["multiway", "binary", "subset"]


def every_partition(values, style):
    """Every way to share these distinct values among branches."""
    if not isinstance(values[0], str):
        return [[values[:i], values[i:]] for i in range(1, len(values) + 1)]
    if style == "multiway":
        return [[[value] for value in values]]
    sizes = [1] if style == "binary" else range(1, len(values) + 1)
    lefts = [left for size in sizes for left in combinations(values, size)]
    return [[left, [value for value in values if value not in left]] for left in lefts]


def best_gain(rows, j, criterion, style, missing, least=1):
    known, gaps = ([r for r in rows if (r["x"][j] is None) == lacks] for lacks in (False, True))
    scored, gains = rows if missing == "side" else known, []
    for groups in every_partition(sorted({r["x"][j] for r in known}), style) if known else ():
        for side in range(len(groups)) if missing == "side" else [None]:
            branches = [
                [r for r in known if r["x"][j] in group] + gaps * (v == side)
                for v, group in enumerate(groups)
            ]
            if len(branches) > 1 and min(map(len, branches)) >= least:
                after = sum(total(branch) * impurity(branch, criterion) for branch in branches)
                gains.append((total(scored) * impurity(scored, criterion) - after) / total(rows))
    return float(max(gains)) if gains else None


@pytest.mark.parametrize("criterion", ["entropy", "gini", "squared_error"])
@pytest.mark.parametrize(
    ("style", "missing"), [("subset", "fractional"), *((style, "side") for style in STYLES)]
)
def test_each_columns_gain_is_the_best_that_brute_force_finds(criterion, style, missing):
    for seed in range(8):
        X, y = random_table(seed, regression=criterion == "squared_error", gaps=seed % 4 > 0)
        weights = np.random.RandomState(seed).randint(1, 5, len(y)) ** (seed % 2) / 4
        least = 1 if style == "subset" else 1 + seed % 3
        model = new_tree(criterion, categorical_split=style, missing=missing, max_depth=3)
        model.set_params(min_samples_leaf=least).fit(X, y, weights)
        trace, tree = Trace(model, X, y, weights), model.tree_
        for node in np.flatnonzero(~tree.is_leaf)[: 3 if missing == "side" else 1]:
            rows = [
                {"x": X[i], "y": Decimal(y[i]), "weight": Decimal(weights[i]), "fraction": 1}
                for i in trace.rows(node)[0]
            ]
            gains = {
                j: best_gain(rows, j, criterion, style, missing, least) for j in range(len(X[0]))
            }
            gains = {j: gain for j, gain in gains.items() if gain is not None}
            assert {c.feature: c.gain for c in trace.candidates(node)} == pytest.approx(gains)
            assert tree.gain[node] == pytest.approx(max(gains.values()))
            if missing == "side":  # the rows really went where the gain says
                cost, children = tree.weight * tree.impurity, list(tree.children(node))
                saved = (cost[node] - cost[children].sum()) / tree.weight[node]
                assert saved == pytest.approx(tree.gain[node])


RPART = Path(__file__).with_name("rpart.txt").read_text(encoding="utf-8").split("\n\n")[1:]


@pytest.mark.parametrize("block", RPART, ids=range(len(RPART)))
def test_subsets_make_the_same_leaves_as_rpart(block):
    criterion, ordered, a, b, labels, leaves = block.split("\n")[:6]
    X = pd.DataFrame({"a": pd.Categorical(list(a), ordered=ordered == "TRUE"), "b": list(b)})
    y = [int(cell) if criterion == "squared_error" else cell for cell in labels.split()]
    ours = new_tree(criterion, categorical_split="subset", max_depth=2).fit(X, y).apply(X)
    assert len(set(zip(ours, leaves, strict=True))) == len(set(ours)) == len(set(leaves)) == 4


def test_past_ten_values_the_class_that_varies_most_gives_the_order():
    """Half of every value's rows are "common", so only the other two classes tell values apart."""
    values = list("abcdefghijkl")
    y = ["common"] * 12 + ["odd", "even"] * 6
    model = DecisionTreeClassifier(categorical_split="subset", max_depth=1)
    model.fit({"v": values * 2}, y)
    assert [str(c) for c in model.conditions()[1:]] == [
        "v in {b, d, f, h, j, l}",
        "v in {a, c, e, g, i, k}",
    ]
    assert "too many groupings" in " ".join(str(explain.tree(model, {"v": values * 2}, y)).split())


SIZES = ["S", "M", "L", "XL", "XXL"]


@pytest.mark.parametrize(
    "table",
    [
        lambda cells: pd.DataFrame({"size": pd.Categorical(cells, SIZES, ordered=True)}),
        lambda cells: pl.DataFrame({"size": pl.Series(cells, dtype=pl.Enum(SIZES))}),
    ],
)
def test_ordered_categories_are_cut_in_order_and_only_as_subsets(table):
    cells, y = ["S", "S", "M", "XL", "XL", "XL"], [1, 1, 0, 1, 1, 1]
    model = DecisionTreeClassifier(categorical_split="subset", max_depth=1).fit(table(cells), y)
    assert [str(c) for c in model.conditions()[1:]] == ["size in {S, M, L}", "size in {XL, XXL}"]
    assert model.apply({"size": [*SIZES, "tiny"]}).tolist() == [1, 1, 1, 2, 2, 0]
    assert str(model.fit({"size": cells}, y).conditions()[1]) == "size in {M}"
    for style in ("multiway", "binary"):
        as_text = DecisionTreeClassifier(categorical_split=style).fit({"size": cells}, y)
        assert_identical(
            as_text, DecisionTreeClassifier(categorical_split=style).fit(table(cells), y)
        )


def test_a_category_that_a_subset_node_never_saw_gets_its_answer():
    X = {"size": [1, 1, 1, 9, 9, 9], "colour": ["red", "red", "blue", "green", "red", "red"]}
    model = DecisionTreeClassifier(categorical_split="subset").fit(X, list("aabccc"))
    row = {"size": [1], "colour": ["green"]}
    assert model.predict_proba(row)[0] == pytest.approx([2 / 3, 1 / 3, 0])
    assert "colour = (any other value)" in export_text(model)
    assert "never saw that value" in " ".join(str(explain.prediction(model, row)).split())


@pytest.mark.parametrize("criterion", ["entropy", "gini", "squared_error"])
@pytest.mark.parametrize("seed", range(4))
def test_sides_predict_as_scikit_learn_does(criterion, seed):
    rng, limits = np.random.RandomState(seed), {"max_depth": 4, "min_samples_leaf": 25}
    if criterion == "squared_error":
        X, y = make_regression(1000, 5, noise=20, random_state=seed)
        theirs = sklearn_tree.DecisionTreeRegressor(**limits)
    else:
        X, y = make_classification(1000, 5, flip_y=0.5, random_state=seed)
        theirs = sklearn_tree.DecisionTreeClassifier(criterion=criterion, **limits)
    X = np.round(X * 256) / 256  # exact in float32, which scikit-learn works in
    new = np.where(rng.rand(*X.shape) < 0.2, np.nan, X)
    X[:, :3] = new[:, :3]  # the last columns first miss a value in `predict`
    X[(y > np.median(y) - 0.5) & (rng.rand(1000) < 0.4), 0] = np.nan  # being missing says something
    weights = rng.rand(1000) + 0.5
    ours = new_tree(criterion, missing="side", **limits).fit(X, y, weights)
    theirs.fit(X, y, weights)
    method = "predict" if criterion == "squared_error" else "predict_proba"
    for rows in (X, new):
        np.testing.assert_allclose(getattr(ours, method)(rows), getattr(theirs, method)(rows))


def test_being_missing_can_be_the_whole_question():
    X, y = {"income": [1, 2, 3, None, None]}, ["no", "no", "no", "yes", "yes"]
    model = DecisionTreeClassifier(missing="side").fit(X, y)
    assert model.predict({"income": [1e300, None]}).tolist() == ["no", "yes"]
    assert export_text(model).splitlines()[::2] == [
        "|--- income is not missing",
        "|--- income is missing",
    ]
    assert export_text(model, lang="zh").splitlines()[2] == "|--- income 缺失"
    assert "缺失" in plot.tree_svg(model, lang="zh")


def test_the_branch_for_missing_values_says_so():
    model = DecisionTreeClassifier(missing="side").fit({"wind": [2, 8, 9, None]}, [0, 1, 1, 0])
    assert [str(c) for c in model.conditions()[1:]] == ["wind <= 5 or missing", "wind > 5"]
    assert "或缺失" in str(explain.prediction(model, {"wind": None}, lang="zh"))
    assert "missing" in plot.tree_svg(model)


@pytest.mark.parametrize("criterion", CRITERIA)
@pytest.mark.parametrize(
    ("style", "missing"), [("subset", "fractional"), *((s, "side") for s in STYLES)]
)
def test_every_reader_of_a_tree_agrees_with_predict(criterion, style, missing):
    for seed in range(4):
        X, y = random_table(seed, regression=criterion == "squared_error", gaps=True, n_rows=50)
        model = new_tree(criterion, categorical_split=style, missing=missing).fit(X[:30], y[:30])
        if missing == "side":
            reached = np.bincount(model.apply(X[:30]), minlength=model.tree_.node_count)
            assert reached.tolist() == (model.tree_.size * model.tree_.is_leaf).tolist()
        pruned = reduced_error_prune(model, X[30:], y[30:])
        assert pruned.score(X[30:], y[30:]) >= model.score(X[30:], y[30:]) - 1e-12
        for fitted in (pickle.loads(pickle.dumps(model)), pruned):
            module = {}
            exec(export_python(fitted), module)
            assert [module["predict"](row) for row in X] == pytest.approx(fitted.predict(X))


@pytest.mark.parametrize("criterion", CRITERIA)
@pytest.mark.parametrize("style", STYLES)
def test_neither_row_order_nor_growing_in_pieces_changes_a_bit(criterion, style, monkeypatch):
    X, y = random_table(3, regression=criterion == "squared_error", gaps=True, n_rows=120)
    settings = {"categorical_split": style, "missing": "side", "max_features": 2, "random_state": 1}
    whole = new_tree(criterion, **settings).fit(X, y)
    monkeypatch.setattr(grow, "LEVEL_ROWS", 10)
    monkeypatch.setattr(tallying, "BLOCK_CELLS", 10)
    assert_identical(whole, new_tree(criterion, **settings).fit(X[::-1], y[::-1]))


def test_a_picture_shows_only_the_ends_of_a_long_subset():
    X = {"city": [f"city{n:03}" for n in range(200)] * 2}
    model = DecisionTreeClassifier(categorical_split="subset").fit(X, [0, 1] * 200)
    picture = plot.tree_svg(model)
    assert "city000" in picture and "city198" in picture and "city100" not in picture
    assert "city100" in export_text(model)


def test_a_forest_passes_both_settings_to_its_trees():
    X = {"v": [*"abcd" * 10, *[None] * 10]}
    y = [0, 1, 0, 1] * 10 + [1] * 10
    forest = RandomForestClassifier(5, categorical_split="subset", missing="side", random_state=0)
    assert forest.fit(X, y).predict_proba(X)[:, 1].tolist() == y
    assert {str(tree.conditions()[2]) for tree in forest.estimators_} == {"v in {b, d} or missing"}
