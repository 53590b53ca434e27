import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_equal

from mlnotes import explain, information
from mlnotes.ensemble import RandomForestClassifier, RandomForestRegressor
from mlnotes.tree import (
    DecisionTreeClassifier,
    DecisionTreeRegressor,
    export_text,
    reduced_error_prune,
)
from tests.explain.arithmetic import redo_arithmetic
from tests.explain.rendering import check, flat

CRITERIA = ["entropy", "gain_ratio", "gini", "squared_error"]


def random_table(rng, n, gaps):
    X = {
        "colour": rng.choice(list("abcd"), n).astype(object),
        "size": rng.randint(0, 6, n) / 2,
        "flag": (rng.rand(n) < 0.5).astype(object),
    }
    for column in X.values() if gaps else ():
        column[rng.rand(n) < 0.2] = None
    return X


def random_problem(seed):
    rng, criterion = np.random.RandomState(seed), CRITERIA[seed % 4]
    n = rng.choice([3, 8, 14])
    X = random_table(rng, n, gaps=rng.rand() < 0.5)
    is_regression = criterion == "squared_error"
    y = rng.randn(n, 2).round(1) if is_regression else rng.choice(list("xyz"), n)
    y = y[:, 0] if seed % 8 == 3 else y
    settings = {"criterion": criterion, "categorical_split": rng.choice(["multiway", "binary"])}
    limits = [
        {},
        {"min_samples_leaf": 2},
        {"max_features": 2, "random_state": 0},
        {"ccp_alpha": 0.05},
    ]
    kind = DecisionTreeRegressor if is_regression else DecisionTreeClassifier
    weights = [None, rng.rand(n) + 0.1, np.arange(1, n + 1) % 3][seed % 3]
    settings |= [{}, {}, {"categorical_split": "subset"}][rng.randint(3)]
    settings["missing"] = rng.choice(["fractional", "side"])
    return kind(max_depth=3, **settings, **limits[rng.randint(4)]), X, y, weights


@pytest.mark.parametrize("seed", range(12))
def test_information_equals_the_function(seed):
    rng = np.random.RandomState(seed)
    n = rng.choice([1, 3, 12])
    X, y = random_table(rng, n, gaps=seed % 2), rng.choice(list("xyz"), n)
    weights = rng.rand(n) if seed % 3 == 0 else None
    calls = [("entropy", [y], {}), ("gini", [y], {})]
    for feature, options in [(X["colour"], {}), (X["size"], {"threshold": 1.25}), ([None] * n, {})]:
        calls += [(name, [feature, y], options) for name in ("information_gain", "gain_ratio")]
        calls += [("split_information", [feature], options)]
    for name, args, options in calls:
        working = check(getattr(explain, name), *args, sample_weight=weights, **options)
        assert working.value == getattr(information, name)(*args, sample_weight=weights, **options)


@pytest.mark.parametrize("seed", range(8))
def test_a_tree_and_all_that_follows_from_it(seed):
    model, X, y, weights = random_problem(seed)
    model.fit(X, y, weights)
    assert check(explain.tree, model, X, y, sample_weight=weights, detail="all").value is model
    assert_equal(check(explain.feature_importances, model).value, model.feature_importances_)
    path = check(explain.cost_complexity_pruning_path, model, X, y, weights).value
    assert_equal(vars(path), vars(model.cost_complexity_pruning_path(X, y, weights)))
    new = random_table(np.random.RandomState(seed + 100), len(y), gaps=True)
    if model.columns_[0].categories:
        new["colour"][0] = "never seen"
    pruned = check(explain.reduced_error_prune, model, new, y).value
    assert export_text(pruned) == export_text(reduced_error_prune(model, new, y))
    for row in range(3):
        assert_equal(check(explain.prediction, model, new, row=row).value, model.predict(new)[row])


@pytest.mark.parametrize("seed", range(8))
def test_one_split_is_the_trees_own(seed):
    model, X, y, weights = random_problem(seed)
    options = {"criterion": model.criterion, "sample_weight": weights}
    stump = type(model)(criterion=model.criterion, max_depth=1)
    feature = stump.fit(X, y, weights).tree_.feature[0]
    assert check(explain.best_split, X, y, **options).value == (
        list(X)[feature] if feature >= 0 else None
    )
    threshold = stump.fit({"x": X["size"]}, y, weights).tree_.threshold[0]
    assert check(explain.thresholds, X["size"], y, **options).value == (
        threshold if threshold >= 0 else None
    )


def test_the_driving_table():
    grade, speed = ["steep", "steep", "flat", "steep"], ["slow", "slow", "fast", "fast"]
    text = flat(explain.information_gain(pd.Series(grade, name="grade"), speed))
    assert "Set grade fast slow Total" in text
    assert "H(D₂) = -1/3 log₂(1/3) - 2/3 log₂(2/3) ≈ 0.9183" in text
    assert text.endswith("≈ 1 - 0.6887 ≈ 0.3113")


def features_and_labels(table, *dropped):
    *features, (_, y) = [pair for pair in table.items() if pair[0] not in ("编号", *dropped)]
    return dict(features), y


def assert_shows(working, *figures):
    text = working.to_text(digits=6)
    assert [figure for figure in figures if f"{figure:.6f}" not in text] == []


def test_quinlans_weather(published):
    X, y = features_and_labels(published("weather.csv"))
    working = check(explain.best_split, X, y, criterion="gain_ratio")
    assert_shows(
        working, 0.940286, 0.246750, 0.029223, 0.151836, 0.048127, 0.156428, 0.018773, 0.048849
    )


def test_watermelons(published):
    X, y = features_and_labels(published("watermelon_2.csv"))
    working = check(explain.tree, DecisionTreeClassifier(), X, y)
    assert_shows(
        working, 0.997503, 0.108125, 0.142675, 0.140781, 0.380592, 0.289159, 0.006046, 0.458106
    )
    assert "“根蒂”, “脐部” and “触感” tie, and the tie goes to the first column" in flat(working)
    assert "The rows here lack “浅白” for “色泽”" in flat(working)
    assert redo_arithmetic(working) > 50


def test_watermelons_with_gaps(published):
    X, y = features_and_labels(published("watermelon_2_alpha.csv"))
    working = check(explain.tree, DecisionTreeClassifier(), X, y, max_nodes=3)
    assert_shows(working, 0.251966, 0.171178, 0.144803, 0.423560, 0.288825, 0.005713)
    assert "3/15, 7/15 and 5/15" in flat(working)
    assert "8 7/15 10 7/15" in flat(working)


def test_pruning_the_watermelons(published):
    table = pd.DataFrame(published("watermelon_2.csv")).merge(
        pd.DataFrame(published("watermelon_2_split.csv"))
    )
    columns = ["脐部", "色泽", "根蒂", "敲声", "纹理", "触感"]
    part = table.columns[-1]
    train, validation = sorted((rows for _, rows in table.groupby(part)), key=len, reverse=True)
    model = DecisionTreeClassifier().fit(train[columns], train["好瓜"])
    text = flat(check(explain.reduced_error_prune, model, validation[columns], validation["好瓜"]))
    assert text.index("3/7 ≈ 0.4286") < text.index("5/7 ≈ 0.7143")
    assert "“脐部” and “色泽” tie" in flat(explain.best_split(train[columns], train["好瓜"]))


@pytest.mark.parametrize("offset", [0, 1e8])
def test_li_hangs_regression(published, offset):
    x, y = (
        np.array(column, dtype=float) for column in published("lihang_regression_8_2.csv").values()
    )
    working = explain.thresholds(x, y + offset, criterion="squared_error")
    assert working.value == 6.5
    assert "≤ 6.5 ✓ 6 + 4 1.9300" in flat(working)
    assert f"{offset + 6.236667:.4f}" in str(working)
    assert f"{offset + 8.9125:.4f}" in str(working)


@pytest.mark.parametrize(
    ("settings", "reason"),
    [
        ({}, "no feature can tell the rows apart"),
        ({"max_depth": 1}, "the depth has reached max_depth = 1"),
        ({"min_samples_split": 6}, "fewer rows than min_samples_split = 6"),
        ({"min_samples_leaf": 3}, "fewer rows than min_samples_leaf = 3"),
        ({"min_impurity_decrease": 0.9}, "is below min_impurity_decrease = 0.9"),
        ({"min_weight_fraction_leaf": 0.4}, "than min_weight_fraction_leaf = 0.4"),
        ({"ccp_alpha": 0.9}, "was pruned"),
    ],
)
def test_why_a_leaf_stops(settings, reason):
    X, y = [[1], [1], [2], [3], [4], [5], [6]], list("abaabbb")
    assert reason in flat(check(explain.tree, DecisionTreeClassifier(**settings), X, y))


def test_ties_and_zero_gain_are_named():
    text = flat(
        explain.tree(DecisionTreeClassifier(), [[0, 0], [0, 1], [1, 0], [1, 1]], [0, 1, 1, 0])
    )
    assert "“x0” and “x1” tie" in text
    assert "It gains nothing yet" in text
    assert "≤ 1.5 and ≤ 3.5 tie, and the lowest" in flat(
        explain.thresholds([1, 2, 3, 4], list("abba"))
    )
    leaf = flat(explain.tree(DecisionTreeClassifier(), [[1], [1]], ["b", "a"]))
    assert (
        "“a” and “b” tie at node 0, and the first in sorted order is taken. It predicts “a”" in leaf
    )


def test_the_average_gain_rule_can_overrule_the_best_ratio():
    X, y = {"wide": list("abcdefgh"), "lopsided": list("uuuvvvvv")}, list("xxxxyyyy")
    working = explain.best_split(X, y, criterion="gain_ratio")
    assert "wide ✓ 1.0000 3.0000 0.3333 lopsided 0.5488 0.9544 0.5750" in flat(working)
    assert "out of the running: “lopsided”" in flat(working)


def test_a_large_tree_is_summarised():
    rng = np.random.RandomState(0)
    X, y = rng.rand(300, 30), rng.randint(2, size=300)
    model = DecisionTreeClassifier().fit(X, y)
    text = str(explain.tree(model, X, y))
    assert len(text.splitlines()) < 500
    assert all(hint in text for hint in ("max_nodes=None", "max_rows=None", 'detail="all"'))
    assert text.count("✓") == 10
    everything = str(explain.tree(model, X, y, max_nodes=None, detail="table"))
    assert everything.count("✓") == model.get_n_leaves() - 1
    last = model.tree_.node_count - 1
    assert f"Node {last} is a leaf" in flat(explain.tree(model, X, y, nodes=[last]))


def test_an_unfitted_tree_is_left_unfitted():
    model = DecisionTreeClassifier()
    assert explain.tree(model, [[1], [2]], [0, 1]).value.get_n_leaves() == 2
    assert not hasattr(model, "tree_")


@pytest.fixture
def colours():
    return DecisionTreeClassifier().fit({"colour": ["red", "red", "blue"]}, [1, 1, 0])


@pytest.mark.parametrize(
    "row",
    [
        ["green"],
        [["green"]],
        {"colour": "green"},
        pd.Series({"colour": "green"}),
        np.array(["green"]),
    ],
)
def test_an_unseen_category_in_any_shape_of_row(colours, row):
    working = check(explain.prediction, colours, row)
    assert working.value == 1
    assert "“colour” is “green”. Training never saw that value" in flat(working)
    assert "0 3 0.3333 0.6667" in flat(working)


def test_a_missing_value_goes_down_every_branch(colours):
    text = flat(check(explain.prediction, colours, [None]))
    assert "1/3 to node 1 (colour = blue) and 2/3 to node 2 (colour = red)" in text
    assert "Probability = 1/3 × 0 + 2/3 × 1 ≈ 0.6667" in text


def test_a_value_is_never_printed_on_the_wrong_side_of_its_threshold():
    model = DecisionTreeClassifier().fit([[0.3], [0.1 + 0.2]], [0, 1])
    assert "is 0.30000000000000004. Take the branch x0 > 0.3" in flat(
        explain.prediction(model, [0.1 + 0.2])
    )


def test_a_rounded_threshold_is_given_in_full_where_it_matters():
    model = DecisionTreeClassifier().fit([[0], [2 / 3]], [0, 1])
    assert "exact threshold is 0.3333333333333333" in flat(explain.prediction(model, [0.3333331]))
    assert "exact threshold" not in flat(explain.prediction(model, [0.3]))


@pytest.mark.parametrize("kind", [RandomForestClassifier, RandomForestRegressor])
def test_a_forest(kind):
    rng = np.random.RandomState(0)
    X, y = random_table(rng, 30, gaps=True), rng.randint(3, size=30)
    forest = kind(7, random_state=0).fit(X, y)
    working = check(explain.prediction, forest, X, row=4)
    assert working.value == forest.predict(X)[4]
    assert redo_arithmetic(working) > 0
    assert_equal(check(explain.feature_importances, forest).value, forest.feature_importances_)
    check(explain.prediction, forest.estimators_[0], X, row=4)


def test_bad_input(colours):
    X, y = {"colour": ["red", "red", "blue"]}, [1, 1, 0]
    for call, message in [
        (lambda: explain.tree(colours, X, [0, 0, 1]), "not what this tree was fitted on"),
        (lambda: explain.tree(colours, X, y, detail="full"), "detail='full' is not an option"),
        (lambda: explain.tree(colours, X, y, nodes=[3]), "Use 0 to 2"),
        (lambda: explain.tree(colours, X, y, nodes=1), "nodes=1 is not a list"),
        (lambda: explain.tree(colours, X, y, max_nodes=0), "max_nodes=0"),
        (lambda: explain.prediction(colours, X), "X has 3 rows"),
        (lambda: explain.prediction(colours, X, row=3), "Use 0 to 2"),
        (lambda: explain.prediction(DecisionTreeClassifier(), [1]), "not fitted"),
        (lambda: explain.feature_importances(RandomForestRegressor()), "not fitted"),
        (lambda: explain.thresholds(X["colour"], y), "not numeric"),
        (lambda: explain.thresholds([1, 2], y), "feature has 2, labels has 3"),
        (lambda: explain.best_split(X, y, criterion="id3"), "criterion='id3'"),
        (lambda: explain.information_gain([0.5, 1.5], [0, 1]), "Pass threshold="),
    ]:
        with pytest.raises(ValueError, match=message):
            call()
    with pytest.raises(TypeError, match="not a tree"):
        explain.tree("model", X, y)
