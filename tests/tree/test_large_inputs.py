"""Inputs that could take a great deal of time or memory."""

import tracemalloc
import warnings
from contextlib import contextmanager

import numpy as np
import pytest

from mlnotes.ensemble import RandomForestClassifier
from mlnotes.information import gain_ratio, information_gain
from mlnotes.metrics import confusion_matrix
from mlnotes.tree import DecisionTreeClassifier, walking
from mlnotes.tree.growing import tallying


@contextmanager
def at_most(megabytes):
    tracemalloc.start()
    try:
        yield
        assert tracemalloc.get_traced_memory()[1] < megabytes * 1e6
    finally:
        tracemalloc.stop()


def words_with_gaps(n_rows, n_values=50):
    rng = np.random.RandomState(0)
    cells = np.char.add("v", rng.randint(n_values, size=(n_rows, 8)).astype(str))
    return np.where(rng.rand(n_rows, 8) < 0.2, None, cells), rng.randint(2, size=n_rows)


def test_rows_that_are_shared_among_many_branches_are_predicted_in_little_memory():
    X, y = words_with_gaps(2000)
    model = DecisionTreeClassifier().fit(X, y)
    blank = np.full((1200, 8), None)  # each reaches every leaf, so gets the root's own shares
    assert model.get_n_leaves() * len(blank) > 2_000_000
    with at_most(40):
        shares = model.predict_proba(blank)
    np.testing.assert_allclose(shares[:, 1], y.mean())


def test_walking_in_pieces_changes_not_one_bit(monkeypatch):
    X, y = words_with_gaps(100, n_values=4)
    model = DecisionTreeClassifier().fit(X, y)
    shares, ends = model.predict_proba(X), model.apply(X)
    monkeypatch.setattr(walking, "MOST_VISITS", 20)
    np.testing.assert_array_equal(model.predict_proba(X), shares)
    np.testing.assert_array_equal(model.apply(X), ends)


def test_ranks_past_sixteen_bits_are_sorted_by_both_digits():
    """The root parts the two halves of the table, so the next level has to sort."""
    x = np.random.RandomState(0).permutation(70_000)
    X, y = np.c_[x % 2, x], 2 * (x % 2) + (x > 68_000)
    tree = DecisionTreeClassifier().fit(X, y).tree_
    assert tree.threshold[:3].tolist() == [0.5, 68_001, 68_000]
    assert tree.n_leaves == 4


@pytest.mark.parametrize(
    ("model", "n_rows", "is_slow"),
    [
        (DecisionTreeClassifier(), 40_000, True),
        (RandomForestClassifier(), 5_000, True),
        (DecisionTreeClassifier(), 5_000, False),
        (DecisionTreeClassifier(missing="side"), 40_000, False),
        (DecisionTreeClassifier(min_samples_leaf=50), 40_000, False),
        (DecisionTreeClassifier(max_depth=8), 40_000, False),
    ],
)
def test_slow_fractions_are_foretold_before_anything_is_grown(model, n_rows, is_slow, monkeypatch):
    rng = np.random.RandomState(0)
    X = np.where(rng.rand(n_rows, 20) < 0.2, np.nan, rng.randint(100, size=(n_rows, 20)))
    monkeypatch.setattr(tallying, "Tally", lambda *_, **__: 1 / 0)
    with warnings.catch_warnings(record=True) as caught, pytest.raises(ZeroDivisionError):
        warnings.simplefilter("always")
        model.fit(X, rng.randint(2, size=n_rows))
    advice = [
        "missing='side'" in str(w.message) and "min_samples_leaf" in str(w.message) for w in caught
    ]
    assert advice == [True] * is_slow


def test_a_tree_warns_of_labels_like_ids_and_refuses_very_many():
    X = np.arange(50_000)[:, None]
    with pytest.warns(UserWarning, match="100 classes in 100 rows.*IDs"):
        assert DecisionTreeClassifier().fit(X[:100], X[:100, 0]).get_n_leaves() == 100
    with at_most(20), pytest.raises(ValueError, match="IDs.*at most 5000"):
        DecisionTreeClassifier().fit(X, X[:, 0])


def test_the_gain_of_ids_needs_only_linear_memory():
    ids = np.arange(2**16)
    with at_most(30):
        assert information_gain(ids // 4, ids) == pytest.approx(14)  # 16 bits, and 2 are left
        assert gain_ratio(ids // 4, ids) == pytest.approx(1)


def test_a_confusion_matrix_of_ids_is_refused_before_it_is_made():
    ids = np.arange(50_000)
    with at_most(30), pytest.raises(ValueError, match="50000 × 50000.*100 million.*IDs"):
        confusion_matrix(ids, ids)
