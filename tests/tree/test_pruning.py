import copy

import numpy as np
import pytest
from sklearn import tree as sklearn_tree
from sklearn.datasets import make_regression

from mlnotes.tree import DecisionTreeClassifier, DecisionTreeRegressor, reduced_error_prune
from tests.tree.reference import random_table


@pytest.mark.parametrize("seed", range(4))
def test_the_path_and_the_pruned_trees_match_scikit_learn(seed):
    X, y = make_regression(150, 4, noise=30, random_state=seed)
    X = X.astype(np.float32)
    ours = DecisionTreeRegressor().cost_complexity_pruning_path(X, y)
    theirs = sklearn_tree.DecisionTreeRegressor().cost_complexity_pruning_path(X, y)
    np.testing.assert_allclose(ours.ccp_alphas, theirs.ccp_alphas, atol=1e-8)
    np.testing.assert_allclose(ours["impurities"], theirs.impurities, atol=1e-8)
    for alpha in ours.ccp_alphas[::25] * 1.0001:
        expected = sklearn_tree.DecisionTreeRegressor(ccp_alpha=alpha).fit(X, y).predict(X)
        np.testing.assert_allclose(
            DecisionTreeRegressor(ccp_alpha=alpha).fit(X, y).predict(X), expected
        )


def cheapest(tree, alpha, node=0):
    """The least cost + alpha × leaves of any pruning, and the fewest leaves that reach it."""
    as_leaf = tree.weight[node] / tree.weight[0] * tree.impurity[node] + alpha
    below = [cheapest(tree, alpha, child) for child in tree.children(node)]
    if not below or as_leaf <= sum(cost for cost, _ in below) + 1e-12:
        return as_leaf, 1
    return tuple(map(sum, zip(*below, strict=True)))


@pytest.mark.parametrize("seed", range(12))
def test_each_alpha_of_the_path_gives_the_smallest_cheapest_subtree(seed):
    X, y = random_table(seed, gaps=seed % 2, n_rows=60)
    full = DecisionTreeClassifier().fit(X, y)
    path = full.cost_complexity_pruning_path(X, y)
    assert (np.diff(path.ccp_alphas) > 0).all()
    assert path.n_leaves[0] == full.get_n_leaves()
    for alpha, impurity, n_leaves in list(zip(*vars(path).values(), strict=True))[1:]:
        assert (impurity + alpha * n_leaves, n_leaves) == pytest.approx(cheapest(full.tree_, alpha))
        assert DecisionTreeClassifier(ccp_alpha=alpha).fit(X, y).get_n_leaves() == n_leaves


def prune_by_trying(model, X, y, on_tie):
    """Reduced-error pruning the slow way: cut, predict everything, compare."""

    def error(keeps):
        trial = copy.copy(model)
        trial.tree_ = model.tree_.cut(keeps)
        wrong = trial.predict(X) - np.array(y)
        return round((wrong != 0).sum() if hasattr(model, "classes_") else (wrong**2).sum(), 9)

    keeps = np.ones(model.tree_.node_count, dtype=bool)
    deepest_first = np.argsort(-model.tree_.depth, kind="stable")
    for node in deepest_first[~model.tree_.is_leaf[deepest_first]]:
        before, keeps[node] = error(keeps), False
        after = error(keeps)
        keeps[node] = after > before or (after == before and on_tie == "keep")
    return model.tree_.cut(keeps)


@pytest.mark.parametrize("kind", [DecisionTreeClassifier, DecisionTreeRegressor])
@pytest.mark.parametrize("on_tie", ["keep", "prune"])
def test_reduced_error_pruning_equals_trying_each_cut(kind, on_tie):
    for seed in range(10):
        X, y = random_table(seed, gaps=seed % 2, n_rows=50)
        model = kind().fit(X[:25], y[:25])
        n_leaves = model.get_n_leaves()
        pruned = reduced_error_prune(model, X[25:], y[25:], on_tie=on_tie)
        expected = prune_by_trying(model, X[25:], y[25:], on_tie)
        assert pruned.tree_.feature.tolist() == expected.feature.tolist()
        assert model.get_n_leaves() == n_leaves


def test_validation_labels_of_another_kind_are_refused():
    model = DecisionTreeClassifier().fit([[0], [1]], [0, 1])
    with pytest.raises(ValueError, match="none of the classes"):
        reduced_error_prune(model, [[0], [1]], ["0", "1"])
