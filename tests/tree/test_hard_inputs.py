"""Small inputs of the kinds that break tree libraries."""

import copy
import pickle

import numpy as np
import pandas as pd
import polars as pl
import pytest

from mlnotes import NotFittedError
from mlnotes.ensemble import RandomForestClassifier
from mlnotes.tree import DecisionTreeClassifier, DecisionTreeRegressor, export_python, export_text

COLOURS = [["red"], ["red"], ["blue"]]


@pytest.mark.parametrize(
    "x",
    [
        np.array([1, 2, 3, 4]) * 1e-9,
        [0.3, 0.3, 0.1 + 0.2, 0.1 + 0.2],
        [1e308, 1.1e308, 1.6e308, 1.7e308],
        [-1.7e308, -1.7e308, 1.7e308, 1.7e308],
        [0, 0, 5e-324, 5e-324],
        np.array([3, 200, 250, 255], dtype=np.uint8),
    ],
)
def test_extreme_features_split_perfectly(x):
    X = np.array(x)[:, None]
    model = DecisionTreeClassifier().fit(X, [0, 0, 1, 1])
    assert model.tree_.size.tolist() == [4, 2, 2]
    assert model.predict(X).tolist() == [0, 0, 1, 1]
    assert X[1, 0] <= float(model.conditions()[1].value) < X[2, 0]


@pytest.mark.parametrize(("offset", "step"), [(1e8, 1), (1e15, 1), (0, 1e-100), (0, 1e100)])
def test_offset_or_extreme_targets(offset, step):
    X, y = [[1], [2], [3], [4]], offset + step * np.array([0.0, 0, 1, 1])
    model = DecisionTreeRegressor().fit(X, y)
    assert (model.tree_.threshold[0], model.get_n_leaves()) == (2.5, 2)
    assert model.predict(X).tolist() == y.tolist()


def test_a_constant_target_is_one_leaf():
    model = DecisionTreeRegressor().fit([[1], [2], [3]], [3.3] * 3)
    assert (model.get_n_leaves(), model.predict([[9]]).tolist()) == (1, [3.3])
    assert model.feature_importances_.tolist() == [0]


@pytest.mark.parametrize("cell", [1, "a", None])
def test_no_usable_split(cell):
    model = DecisionTreeClassifier().fit([[cell]] * 3, ["b", "a", "b"])
    assert model.get_n_leaves() == 1
    np.testing.assert_allclose(model.predict_proba([[cell]]), [[1 / 3, 2 / 3]])


@pytest.mark.parametrize("criterion", ["entropy", "gain_ratio", "gini"])
@pytest.mark.parametrize("kind", [int, str, bool])
def test_xor_is_learned_past_a_constant_column(criterion, kind):
    X = [[kind(1), kind(a), kind(b)] for a in (0, 1) for b in (0, 1)]
    model = DecisionTreeClassifier(criterion=criterion).fit(X, [0, 1, 1, 0])
    assert model.predict(X).tolist() == [0, 1, 1, 0]
    assert model.tree_.feature[:3].tolist() == [1, 2, 2]


def test_rounding_noise_is_not_gain():
    X, y = [["a"]] * 5 + [["b"]] * 20, [0] * 2 + [1] * 3 + [0] * 8 + [1] * 12
    assert DecisionTreeClassifier().fit(X, y).tree_.gain[0] == 0


def test_rounding_noise_does_not_choose_the_class():
    model = DecisionTreeClassifier().fit([[0]] * 3, ["a", "b", "b"], [0.3, 0.1, 0.2])
    assert model.predict([[0]]).tolist() == ["a"]


@pytest.mark.parametrize("categorical_split", ["multiway", "binary"])
def test_an_unseen_category_takes_the_nodes_distribution(categorical_split):
    model = DecisionTreeClassifier(categorical_split=categorical_split).fit(COLOURS, [1, 1, 0])
    assert model.predict([["green"]]).tolist() == [1]
    np.testing.assert_allclose(model.predict_proba([["green"]]), [[1 / 3, 2 / 3]])
    assert model.apply([["green"], ["blue"], [None]]).tolist() == [0, 1, 2]


def test_a_gap_blends_the_branches():
    X = [[0, 0], [0, 0], [0, 1], [1, 0], [1, 1]]
    model = DecisionTreeRegressor().fit(X, [0, 0, 10, 100, 120])
    assert model.predict([[None, 1], [0, None]]) == pytest.approx([0.6 * 10 + 0.4 * 120, 10 / 3])


def test_a_very_deep_tree_fits_prints_pickles_and_copies():
    X, y = np.arange(1500)[:, None], np.arange(1500) % 2  # Python stops recursing at 1,000.
    model = DecisionTreeClassifier().fit(X, y)
    assert model.get_depth() == 1499
    assert export_text(model).count("class:") == 1500
    for twin in (pickle.loads(pickle.dumps(model)), copy.deepcopy(model)):
        np.testing.assert_array_equal(twin.predict(X), y)
    module = {}
    exec(export_python(model), module)
    assert [module["predict"]([x]) for x in (1498, 1499)] == [0, 1]


def test_labels_are_never_cut():
    model = DecisionTreeClassifier().fit([[0], [1]], ["no", "yes"])
    assert model.predict([[0], [1]]).tolist() == ["no", "yes"]


def test_a_share_of_the_rows_is_read_as_written():
    y = [0] * 7 + [1] * 93
    model = DecisionTreeClassifier(min_samples_leaf=0.07).fit(np.arange(100)[:, None], y)
    assert model.tree_.size.tolist() == [100, 7, 93]


COLUMNS = {
    "colour": ["red", "blue", None, "red", "blue", "red"],
    "size": [1.5, 10, 2, None, 9, 30],
    "ripe": [True, False, True, None, True, False],
    "grade": [1, 2, 3, 1, None, 2],
}


@pytest.mark.parametrize(
    "X",
    [
        [list(row) for row in zip(*COLUMNS.values(), strict=True)],
        np.array(list(COLUMNS.values()), dtype=object).T,
        pd.DataFrame(COLUMNS, index=range(6, 0, -1)),
        pd.DataFrame(COLUMNS).convert_dtypes(),
        pd.DataFrame(COLUMNS).astype({"colour": "category"}),
        pl.DataFrame(COLUMNS, strict=False),
        pl.DataFrame(COLUMNS, strict=False).cast({"colour": pl.Categorical}),
        pl.DataFrame(COLUMNS, strict=False).cast({"colour": pl.Enum(["red", "blue"])}),
    ],
)
def test_every_kind_of_table_gives_the_same_tree(X):
    y = pd.Series(list("ababca"), index=range(6, 0, -1))
    model, expected = DecisionTreeClassifier().fit(X, y), DecisionTreeClassifier().fit(COLUMNS, y)
    assert [c.categories for c in model.columns_] == [("blue", "red"), None, (False, True), None]
    np.testing.assert_array_equal(model.predict_proba(X), expected.predict_proba(COLUMNS))
    if hasattr(X, "columns"):
        assert model.feature_names_in_.tolist() == list(COLUMNS)


def test_numbers_declared_as_categories_split_as_categories():
    X = pd.DataFrame({"zone": pd.Categorical([10, 20, 30, None])})
    model = DecisionTreeClassifier().fit(X, [0, 1, 0, 0])
    assert [str(c) for c in model.conditions()[1:]] == ["zone = 10", "zone = 20", "zone = 30"]
    assert model.predict({"zone": [20, 30]}).tolist() == [1, 0]


@pytest.mark.parametrize("kind", [DecisionTreeClassifier, RandomForestClassifier])
@pytest.mark.parametrize(
    ("X", "y", "weights", "message"),
    [
        (COLOURS, ["cat", np.nan, "dog"], None, "y has a missing value"),
        (COLOURS, [1, "2", 1], None, "mixed"),
        (COLOURS, [0.2, 0.9, 0.4], None, "continuous"),
        (COLOURS, [0, 1], None, "X has 3, y has 2"),
        (COLOURS, [0, 1, 1], [2, -1, 1], "sample_weight is negative"),
        ([], [], None, "X is empty"),
        ([1, 2], [0, 1], None, "rows and columns"),
        ([[1, 2], [3]], [0, 1], None, "different lengths"),
        ([[1], ["n/a"]], [0, 1], None, "'x0' mixes types"),
        ({"a": [1, np.inf]}, [0, 1], None, "'a' holds infinity"),
    ],
)
def test_bad_training_data_names_the_cause(kind, X, y, weights, message):
    with pytest.raises(ValueError, match=message):
        kind().fit(X, y, weights)


@pytest.mark.parametrize(
    "settings",
    [
        {"criterion": "gain"},
        {"categorical_split": "all"},
        {"max_depth": 0},
        {"max_depth": 2.5},
        {"min_samples_split": 1},
        {"min_samples_leaf": 1.5},
        {"min_impurity_decrease": -1},
        {"max_features": "auto"},
        {"class_weight": "even"},
        {"class_weight": {"1": 2}},
        {"ccp_alpha": np.nan},
        {"random_state": "seed"},
    ],
)
def test_bad_settings_are_named(settings):
    with pytest.raises(ValueError, match=next(iter(settings))):
        DecisionTreeClassifier(**settings).fit(COLOURS, [1, 1, 0])


@pytest.mark.parametrize(
    ("X", "message"),
    [
        (pd.DataFrame({"b": [1], "a": ["x"]}), r"\['b', 'a'\].*\['a', 'b'\]"),
        ([["x"]], "1 features"),
        ([["x", "1"]], "'b' held no text"),
        ([[1, 1]], "'a' held text"),
        ({"a": [np.nan, 1.0], "b": [1, 2]}, "'a' held text"),
    ],
)
def test_bad_rows_at_predict_name_the_cause(X, message):
    model = DecisionTreeClassifier().fit(pd.DataFrame({"a": ["x", "y"], "b": [1, 2]}), [0, 1])
    with pytest.raises(ValueError, match=message):
        model.predict(X)


@pytest.mark.parametrize("method", ["predict", "predict_proba", "apply"])
def test_use_before_fit(method):
    with pytest.raises(NotFittedError, match="Call fit"):
        getattr(DecisionTreeClassifier(), method)(COLOURS)


@pytest.mark.parametrize(("pattern", "message"), [("id-{}", "like an ID"), ("{}.5", "as text")])
def test_suspect_text_columns_are_pointed_out(pattern, message):
    with pytest.warns(UserWarning, match=message) as caught:
        DecisionTreeClassifier().fit({"c": [pattern.format(n) for n in range(20)]}, [0, 1] * 10)
    assert caught[0].filename == __file__


def test_the_callers_arrays_are_only_read():
    X, y, weights = np.array([[2.0], [np.nan], [1.0]]), np.array([1.0, 0, 0]), np.array([1.0, 1, 2])
    for array in (X, y, weights):
        array.flags.writeable = False
    for model in (DecisionTreeClassifier(class_weight="balanced"), DecisionTreeRegressor()):
        assert model.fit(X, y, weights).get_n_leaves() == 2
