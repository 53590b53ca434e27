"""Seeded properties of the grower."""

from fractions import Fraction
from unittest.mock import Mock

import numpy as np
import pytest
from sklearn import tree as sklearn_tree
from sklearn.datasets import make_classification, make_regression

from mlnotes.tree import DecisionTreeClassifier, DecisionTreeRegressor
from mlnotes.tree.growing import grow, scoring, tallying
from mlnotes.tree.growing.ranking import Ranking
from mlnotes.tree.trace import Trace
from tests.tree.reference import in_preorder, random_table, reference_tree

CRITERIA = ["entropy", "gain_ratio", "gini", "squared_error"]
every_kind = pytest.mark.parametrize(
    ("criterion", "categorical_split", "gaps"),
    [(c, s, g) for c in CRITERIA for s in ("multiway", "binary") for g in (False, True)],
)


def new_tree(criterion, **settings):
    kind = DecisionTreeRegressor if criterion == "squared_error" else DecisionTreeClassifier
    return kind(criterion=criterion, **settings)


def assert_same_nodes(ours, expected):
    assert [node[:3] for node in ours] == [node[:3] for node in expected]
    assert [node[3] for node in ours] == pytest.approx([node[3] for node in expected])


def assert_identical(first, second):
    for name, array in first.tree_.__getstate__().items():
        np.testing.assert_array_equal(array, getattr(second.tree_, name), err_msg=name)


@every_kind
def test_equals_a_plain_recursive_grower(criterion, categorical_split, gaps):
    for seed in range(30):
        rng = np.random.RandomState(seed)
        X, y = random_table(seed, regression=criterion == "squared_error", gaps=gaps)
        weights = [1.0, *(rng.randint(6, size=len(y) - 1) / 4)] if seed % 2 else None
        settings = {
            "criterion": criterion,
            "categorical_split": categorical_split,
            "max_depth": [None, None, 3][seed % 3],
            "min_samples_split": int(rng.choice([2, 2, 5])),
            "min_samples_leaf": int(rng.choice([1, 1, 2, 3])),
            "min_weight_fraction_leaf": float(rng.choice([0, 0, 0.125])),
        }
        model = new_tree(**settings).fit(X, y, weights)
        assert_same_nodes(in_preorder(model), reference_tree(X, y, weights, **settings))


@pytest.mark.parametrize("criterion", ["entropy", "gain_ratio", "gini"])
@pytest.mark.parametrize("gaps", [False, True])
@pytest.mark.parametrize("weighted", [False, True])
def test_many_classes_equal_a_plain_recursive_grower(criterion, gaps, weighted, monkeypatch):
    crossings = Mock(wraps=scoring.terms_at_cuts)
    monkeypatch.setattr(scoring, "terms_at_cuts", crossings)
    rng = np.random.RandomState(0)
    X = np.where(rng.rand(40, 3) < 0.1 * gaps, None, rng.randint(60, size=(40, 3))).tolist()
    y, weights = rng.randint(16, size=40).tolist(), rng.randint(1, 5, size=40) / 4
    weights = weights.tolist() if weighted else None
    model = new_tree(criterion).fit(X, y, weights)
    crossed = any(call.args[0].classes is not None for call in crossings.call_args_list)
    assert crossed == (criterion != "gain_ratio")
    limits = ("max_depth", "min_samples_split", "min_samples_leaf", "min_weight_fraction_leaf")
    settings = {name: getattr(model, name) for name in ("criterion", "categorical_split", *limits)}
    assert_same_nodes(in_preorder(model), reference_tree(X, y, weights, **settings))


@every_kind
def test_row_order_changes_not_one_bit(criterion, categorical_split, gaps):
    for seed in range(8):
        rng = np.random.RandomState(seed)
        X, y = random_table(seed, gaps=gaps, n_rows=80)
        X, y = np.array(X, dtype=object), np.array(y)
        if criterion == "squared_error":
            y = y + rng.rand(80)
        weights, order = rng.rand(80) ** (seed % 2), rng.permutation(80)
        settings = {
            "categorical_split": categorical_split,
            "max_features": [None, 1][seed % 3 == 0],
        }
        first = new_tree(criterion, random_state=0, **settings).fit(X, y, weights)
        second = new_tree(criterion, random_state=0, **settings)
        assert_identical(first, second.fit(X[order], y[order], weights[order]))


@pytest.mark.parametrize("criterion", CRITERIA)
@pytest.mark.parametrize("categorical_split", ["multiway", "binary"])
def test_integer_weights_equal_repeated_rows(criterion, categorical_split):
    for seed in range(15):
        X, y = random_table(seed, regression=criterion == "squared_error")
        X, counts = np.array(X, dtype=object), np.random.RandomState(seed).randint(4, size=len(y))
        counts[0] = 1
        weighted = new_tree(criterion, categorical_split=categorical_split).fit(X, y, counts)
        repeated = new_tree(criterion, categorical_split=categorical_split)
        repeated.fit(X.repeat(counts, axis=0), np.repeat(y, counts))
        assert_same_nodes(in_preorder(weighted), in_preorder(repeated))
        np.testing.assert_allclose(weighted.predict(X), repeated.predict(X), atol=1e-12)


@every_kind
def test_growing_in_pieces_changes_nothing(criterion, categorical_split, gaps, monkeypatch):
    X, y = random_table(3, regression=criterion == "squared_error", gaps=gaps, n_rows=150)
    settings = {"categorical_split": categorical_split, "max_features": 2, "random_state": 1}
    whole = new_tree(criterion, **settings).fit(X, y)
    monkeypatch.setattr(grow, "LEVEL_ROWS", 10)
    monkeypatch.setattr(tallying, "BLOCK_CELLS", 10)
    assert_identical(whole, new_tree(criterion, **settings).fit(X, y))


@pytest.mark.parametrize("criterion", ["entropy", "gini", "squared_error"])
@pytest.mark.parametrize("seed", range(4))
def test_picks_scikit_learns_split_or_an_exact_tie(criterion, seed):
    if criterion == "squared_error":
        X, y = make_regression(120, 5, n_targets=1 + seed % 2, noise=20, random_state=seed)
        stump = sklearn_tree.DecisionTreeRegressor(max_depth=1, min_samples_leaf=1 + seed)
    else:
        X, y = make_classification(200, 6, n_informative=4, n_classes=3, random_state=seed)
        stump = sklearn_tree.DecisionTreeClassifier(
            criterion=criterion, max_depth=1, min_samples_leaf=1 + seed
        )
    X = np.round(X * 16) / 16  # exact in float32, which scikit-learn works in
    weights = np.random.RandomState(seed).rand(len(X)) ** (seed // 2)
    model = new_tree(criterion, min_samples_leaf=1 + seed).fit(X, y, weights)
    trace, tree = Trace(model, X, y, weights), model.tree_
    for node in np.flatnonzero(~tree.is_leaf):
        rows, _ = trace.rows(node)
        theirs = stump.fit(X[rows], y[rows], weights[rows]).tree_
        cost = theirs.impurity * theirs.weighted_n_node_samples / weights[rows].sum()
        assert tree.impurity[node] == pytest.approx(cost[0])
        assert tree.gain[node] == pytest.approx(cost[0] - cost[1] - cost[2], abs=1e-9)


@pytest.mark.parametrize("settings", [{"max_depth": 3}, {"min_impurity_decrease": 0.03}])
@pytest.mark.parametrize("class_weight", [None, "balanced", {0: 3.5}])
def test_probabilities_and_importances_match_scikit_learn(settings, class_weight):
    X, y = make_classification(900, 6, weights=[0.7], flip_y=0.2, random_state=1)
    X = X.astype(np.float32)
    settings = settings | {"criterion": "entropy", "class_weight": class_weight}
    ours = DecisionTreeClassifier(min_samples_leaf=0.05, **settings).fit(X, y)
    theirs = sklearn_tree.DecisionTreeClassifier(min_samples_leaf=0.05, **settings).fit(X, y)
    np.testing.assert_allclose(ours.predict_proba(X), theirs.predict_proba(X))
    np.testing.assert_allclose(ours.feature_importances_, theirs.feature_importances_)


@pytest.mark.parametrize("n_rows", [200, 70_000])
def test_ranks_equal_numpys(n_rows):
    rng = np.random.RandomState(0)
    edges = [0.0, -0.0, 5e-324, -5e-324, 1e308, -1e308, 1.0, np.nextafter(1.0, 2), -1.0, np.nan]
    columns = [
        rng.randn(n_rows) * 10.0 ** rng.randint(-300, 300, n_rows),
        rng.choice([-1e9, 1e9], n_rows) + rng.rand(n_rows),  # alike in their first 32 bits
        rng.choice(edges, n_rows),
    ]
    ranks = Ranking(np.transpose(columns)).ranks
    np.testing.assert_array_equal(ranks, [np.unique(c, return_inverse=True)[1] for c in columns])


@pytest.mark.parametrize("n_classes", [2, 8])
def test_gini_gains_stay_exact_when_weights_differ_by_a_trillion(n_classes):
    rng = np.random.RandomState(0)
    X, y, weights = (
        rng.randn(100, 3),
        rng.randint(n_classes, size=100),
        10 ** rng.uniform(-6, 6, 100),
    )
    model = new_tree("gini").fit(X, y, weights)
    tree, trace = model.tree_, Trace(model, X, y, weights)

    def weight_and_gini(node):
        rows, _ = trace.rows(node)
        classes = [sum(map(Fraction, weights[rows][y[rows] == k])) for k in range(n_classes)]
        return sum(classes), 1 - sum(c**2 for c in classes) / sum(classes) ** 2

    for node in np.flatnonzero(~tree.is_leaf):
        (whole, before), children = weight_and_gini(node), map(weight_and_gini, tree.children(node))
        exact = before - sum(weight / whole * gini for weight, gini in children)
        assert tree.gain[node] == pytest.approx(float(exact), rel=0, abs=1e-12)


@pytest.mark.parametrize("missing", ["fractional", "side"])
def test_trying_columns_of_zeros_last_changes_nothing(missing, monkeypatch):
    rng = np.random.RandomState(0)
    X, y = rng.choice([0, 1, 2, np.nan], (200, 30), p=[0.9, 0.04, 0.04, 0.02]), rng.rand(200) < 0.5
    settings = {"max_features": 4, "missing": missing, "random_state": 0}
    first = new_tree("entropy", **settings).fit(X, y)
    monkeypatch.setattr(Ranking, "rises", lambda _, rows, nodes: np.ones((30, len(nodes)), bool))
    assert_identical(first, new_tree("entropy", **settings).fit(X, y))


def test_max_features_draws_each_usable_column_equally_often():
    X = [[7, 0, 0, 0], [7, 1, 1, 1]]
    roots = [
        DecisionTreeClassifier(max_features=1, random_state=seed).fit(X, [0, 1]).tree_.feature[0]
        for seed in range(300)
    ]
    constant, *usable = np.bincount(roots)
    assert constant == 0
    assert all(70 < count < 130 for count in usable)


@every_kind
def test_the_trace_names_the_split_that_was_made(criterion, categorical_split, gaps):
    for seed in range(4):
        X, y = random_table(seed, regression=criterion == "squared_error", gaps=gaps)
        model = new_tree(criterion, categorical_split=categorical_split, max_features=2).fit(X, y)
        trace, tree = Trace(model, X, y), model.tree_
        for node in np.flatnonzero(~tree.is_leaf):
            winner = next(candidate for candidate in trace.candidates(node) if candidate.is_top)
            assert (winner.feature, winner.gain) == (
                tree.feature[node],
                pytest.approx(tree.gain[node]),
            )
            assert trace.rows(node)[1].sum() == pytest.approx(tree.size[node])


@pytest.mark.parametrize(
    ("settings", "reason"),
    [
        ({"min_samples_split": 5}, "min_samples_split"),
        ({"min_samples_leaf": 3}, "min_samples_leaf"),
        ({"min_impurity_decrease": 2}, "min_impurity_decrease"),
        ({"ccp_alpha": 2}, "pruned"),
    ],
)
def test_the_trace_says_why_a_leaf_stopped(settings, reason):
    X, y = [[1], [2], [3], [4]], [0, 0, 1, 1]
    assert Trace(DecisionTreeClassifier(**settings).fit(X, y), X, y).why_leaf(0) == reason


def test_the_trace_refuses_other_data():
    model = DecisionTreeClassifier().fit([[1], [2], [3]], [0, 0, 1])
    with pytest.raises(ValueError, match="not what this tree was fitted on"):
        Trace(model, [[1], [2], [3]], [0, 1, 1])
    with pytest.raises(ValueError, match="not what this tree was fitted on"):
        Trace(model, [[10], [20], [30]], [0, 0, 1]).rows(1)
