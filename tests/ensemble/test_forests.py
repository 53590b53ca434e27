import numpy as np
import pytest
from sklearn import ensemble as sklearn_ensemble
from sklearn.datasets import make_classification, make_regression
from sklearn.metrics import r2_score

from mlnotes.ensemble import RandomForestClassifier, RandomForestRegressor
from mlnotes.tree import DecisionTreeRegressor
from tests.tree.reference import random_table


@pytest.mark.parametrize("max_features", [None, 2])
def test_a_forest_is_the_mean_of_trees_fitted_on_its_resamples(max_features):
    X, y = make_regression(40, 5, n_targets=2, noise=5, random_state=0)
    forest = RandomForestRegressor(30, max_features=max_features, oob_score=True, random_state=0)
    forest.fit(X, y)
    predictions, unseen = [], []
    for member, rows in zip(forest.estimators_, forest.estimators_samples_, strict=True):
        alone = DecisionTreeRegressor(**member.get_params()).fit(X[rows], y[rows])
        predictions.append(alone.predict(X))
        unseen.append(~np.isin(np.arange(40), rows))
    np.testing.assert_allclose(forest.predict(X), np.mean(predictions, axis=0))
    out_of_bag = np.mean(predictions, axis=0, where=np.array(unseen)[:, :, None])
    np.testing.assert_allclose(forest.oob_prediction_, out_of_bag)
    assert forest.oob_score_ == pytest.approx(r2_score(y, out_of_bag))
    assert np.mean(unseen) == pytest.approx((1 - 1 / 40) ** 40, abs=0.03)


def test_scores_are_close_to_scikit_learns():
    X, y = make_classification(1500, 10, n_informative=5, random_state=0)
    settings = {"n_estimators": 60, "criterion": "gini", "oob_score": True, "random_state": 0}
    ours = RandomForestClassifier(**settings).fit(X[:500], y[:500])
    theirs = sklearn_ensemble.RandomForestClassifier(**settings).fit(X[:500], y[:500])
    assert ours.score(X[500:], y[500:]) == pytest.approx(theirs.score(X[500:], y[500:]), abs=0.02)
    assert ours.oob_score_ == pytest.approx(theirs.oob_score_, abs=0.03)
    np.testing.assert_allclose(ours.feature_importances_, theirs.feature_importances_, atol=0.03)


@pytest.mark.parametrize("seed", range(4))
def test_row_order_changes_nothing(seed):
    X, y = random_table(seed, gaps=seed % 2, n_rows=40)
    forward = RandomForestClassifier(8, random_state=0).fit(X, y)
    backward = RandomForestClassifier(8, random_state=0).fit(X[::-1], y[::-1])
    np.testing.assert_array_equal(forward.predict_proba(X), backward.predict_proba(X))


def test_a_class_absent_from_a_resample_keeps_its_column():
    X, y = [[n] for n in range(10)], ["a"] + ["b"] * 9
    forest = RandomForestClassifier(20, random_state=0).fit(X, y)
    drew_it = np.mean([0 in rows for rows in forest.estimators_samples_])
    np.testing.assert_allclose(forest.predict_proba([[0]]), [[drew_it, 1 - drew_it]])
    assert forest.apply(X).shape == (10, 20)


def test_rows_that_every_tree_drew_are_left_out_of_the_score():
    X, y = [[n % 2] for n in range(30)], [n % 2 for n in range(30)]
    with pytest.warns(UserWarning, match="drawn by every tree"):
        forest = RandomForestClassifier(2, oob_score=True, random_state=0).fit(X, y)
    assert forest.oob_score_ == 1
    assert not hasattr(forest.set_params(oob_score=False).fit(X, y), "oob_score_")


@pytest.mark.parametrize(
    "settings", [{"n_estimators": 0}, {"oob_score": True, "bootstrap": False}, {"max_depth": -1}]
)
def test_bad_settings_are_named(settings):
    with pytest.raises(ValueError, match=next(iter(settings))):
        RandomForestClassifier(**settings).fit([[0], [1]], [0, 1])


@pytest.mark.filterwarnings("ignore:.*drawn by every tree")
def test_a_tree_that_drew_every_row_has_no_out_of_bag_vote():
    X, y = np.arange(3.0)[:, None], np.array([10.0, 12.0, 17.0])
    forest = RandomForestRegressor(30, oob_score=True, random_state=0).fit(X, y)
    samples = forest.estimators_samples_
    assert any(len(set(sample)) == 3 for sample in samples)
    members = zip(forest.estimators_, samples, strict=True)
    votes = [tree.predict(X[:1])[0] for tree, sample in members if 0 not in sample]
    assert forest.oob_prediction_[0] == pytest.approx(np.mean(votes))
