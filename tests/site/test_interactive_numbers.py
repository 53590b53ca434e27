"""What the interactive figures show, against scikit-learn and plain arithmetic."""

import itertools
import re
from decimal import ROUND_HALF_UP, Decimal

import numpy as np
import pytest
from sklearn import model_selection
from sklearn.datasets import load_iris
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier as TheirTree

from docs.apps.interactive import regions, svg, svm
from docs.apps.interactive.figures import (
    folds,
    heat_map,
    polynomial,
    roc_walk,
    threshold,
    tree_growth,
    tree_size,
)
from mlnotes import datasets
from mlnotes.tree import DecisionTreeClassifier
from tests.site.figures import numbers_of


def words(figure, *setting):
    """The text of every layer at one setting of the controls."""
    value = dict(zip(figure.controls, setting, strict=True))
    markup = "".join(layer.draw(*map(value.get, layer.controls)) for layer in figure.layers)
    return re.findall(r">([^<>]+)</text>", markup)


def entropy(labels):
    shares = np.unique(labels, return_counts=True)[1] / len(labels)
    return -(shares * np.log2(shares)).sum()


def by_hand(top, bottom, step):
    return str((Decimal(int(top)) / int(bottom)).quantize(Decimal(step), ROUND_HALF_UP))


def test_threshold_counts():
    numbers = numbers_of(threshold)
    facts, figure = threshold.facts(numbers), threshold.draw(numbers, "en")
    for p in threshold.PREVALENCE.values:
        y, scores = datasets.imbalanced_scores(10_000, prevalence=p, random_state=0)
        for t in threshold.THRESHOLD.values:
            tn, fp, fn, tp = np.bincount(2 * y + (scores >= t), minlength=4)
            assert [facts[name][p, t] for name in ("tn", "fp", "fn", "tp")] == [tn, fp, fn, tp]
            cells = ["TN", f"{tn:,}", "FP", f"{fp:,}", "FN", f"{fn:,}", "TP", f"{tp:,}"]
            precision = f"{by_hand(100 * tp, tp + fp, '0.1')}%" if tp + fp else "undefined"
            recall, f1 = (
                by_hand(100 * tp, tp + fn, "0.1"),
                by_hand(2 * tp, 2 * tp + fp + fn, "0.001"),
            )
            expected = [*cells, precision, f"{recall}%", f1, f"{by_hand(tp + tn, 100, '0.1')}%"]
            assert " ".join(expected) in " ".join(words(figure, t, p))


def test_the_histograms_name_their_corners_in_the_matrix_layout():
    labels = re.findall(r"x='(.*?)' y='(.*?)'.*?>(\w\w)<", threshold._cut(0.5))
    in_reading_order = sorted(labels, key=lambda label: (float(label[1]), float(label[0])))
    assert [name for _, _, name in in_reading_order] == ["TN", "FP", "FN", "TP"]


def test_the_roc_walk_rings_the_point_of_each_threshold():
    figure = roc_walk.draw(numbers_of(roc_walk), "en")
    by_hand = [(0, 0), (0, 1), (0, 2), (1, 2), (1, 3), (2, 3), (2, 4), (3, 4), (4, 4)]
    for t, (fp, tp) in zip(roc_walk.THRESHOLD.values, by_hand, strict=True):
        drawn = "".join(layer.draw(t) for layer in figure.layers)
        assert svg.ring(*roc_walk.ROC.at(fp / 4, tp / 4), 8) in drawn
        assert f"TPR = {tp}/4" in drawn and f"FPR = {fp}/4" in drawn


def test_each_split_is_the_best_by_brute_force():
    growth = numbers_of(tree_growth)
    facts, figure = tree_growth.facts(growth), tree_growth.draw(growth, "en")
    waiting, made = [np.arange(len(growth.y))], 0
    for rows in waiting:
        X, y = growth.X[rows], growth.y[rows]
        if entropy(y) == 0:
            continue
        gains = {}
        for feature, column in enumerate(X.T):
            for below, above in itertools.pairwise(np.unique(column)):
                sides = y[column <= below], y[column > below]
                after = sum(len(side) * entropy(side) for side in sides) / len(y)
                gains[feature, (below + above) / 2] = round(entropy(y) - after, 12)
        drawn = np.concatenate([each.gains for each in growth.splits[made].candidates])
        assert drawn == pytest.approx(list(gains.values()), abs=1e-9)
        (feature, cut), gain = max(gains.items(), key=lambda item: item[1])
        assert f"{gain:.3f}" in words(figure, made)
        assert growth.after(made).get_n_leaves() == made + 1
        made += 1
        assert facts["feature"][made] == regions.FEATURES[feature]
        assert [facts["threshold"][made], facts["gain"][made]] == pytest.approx([cut, gain])
        assert [facts["size"][made], facts["n_candidates"][made]] == [len(rows), len(gains)]
        waiting += [rows[X[:, feature] <= cut], rows[X[:, feature] > cut]]
    assert made == facts["n_splits"] == 6


def test_polynomial_terms_are_near_their_exact_values():
    """Least squares is linear in y, so its mean and variance have closed forms."""
    numbers, x_test = numbers_of(polynomial), polynomial.X_TEST
    for (n, degree), fits in numbers.items():
        x = np.linspace(0, 1, n)
        train, test = (np.vander(2 * each - 1, degree + 1) for each in (x, x_test))
        smoother = test @ np.linalg.pinv(train)
        bias = smoother @ np.sin(2 * np.pi * x) - np.sin(2 * np.pi * x_test)
        variance = 0.09 * (smoother**2).sum(axis=1).mean()
        assert fits.variance == pytest.approx(variance, rel=0.12)
        assert fits.bias_squared == pytest.approx((bias**2).mean(), abs=0.001 + variance / 200)
        assert fits.error == pytest.approx(fits.bias_squared + fits.variance + 0.09)
        assert fits.error < polynomial.BARS.ylim[1]
    x, y = polynomial.training_sets(15)
    cubic = np.polyval(np.polyfit(x, y[0], 3), polynomial.X_DRAWN)
    assert numbers[15, 3].curves[0] == pytest.approx(cubic)


def test_tree_sizes_equal_refitting_and_scikit_learn():
    facts = tree_size.facts(numbers_of(tree_size))
    X, y = datasets.moons(1300, noise=0.35, random_state=0)
    for (least, depth), score in facts["validation"].items():
        limits = {"min_samples_split": least, "max_depth": depth, "criterion": "entropy"}
        ours = DecisionTreeClassifier(**limits).fit(X[:300], y[:300])
        assert score == (ours.predict(X[300:]) == y[300:]).mean() > tree_size.ACCURACIES[0]
        if least >= 30:  # Smaller nodes have ties, which scikit-learn breaks at random.
            theirs = TheirTree(**limits, random_state=0).fit(X[:300], y[:300])
            assert score == pytest.approx(theirs.score(X[300:], y[300:]))
            assert facts["train"][least, depth] == pytest.approx(theirs.score(X[:300], y[:300]))
            assert facts["leaves"][least, depth] == theirs.get_n_leaves()


def test_the_lessons_three_steps_hold_when_followed_in_order():
    facts = tree_size.facts(numbers_of(tree_size))
    train, validation = facts["train"], facts["validation"]
    assert train[50, None] < train[2, None] and validation[50, None] > validation[2, None]
    assert validation[200, None] < validation[2, None]
    *steps, last = [(facts["leaves"][m, 2], validation[m, 2]) for m in tree_size.MIN_SPLIT.values]
    assert set(steps) == {steps[0]} != {last}


def test_the_growing_tree_shows_the_questions_asked_and_every_point():
    growth = numbers_of(tree_growth)
    (layer,) = tree_growth.draw(growth, "en").columns[1][0].parts
    for made, drawing in enumerate(layer.states()):
        texts = re.findall(r">([^<]+)</text>", drawing)
        assert sum("≤" in text for text in texts) == made
        assert sum(int(text) for text in texts if text.isdigit()) == len(growth.y)


def test_the_rectangles_hold_what_the_tree_predicts():
    X, y = datasets.moons(200)
    model = DecisionTreeClassifier().fit(X, y)
    corners = regions.node_boxes(model.tree_, (-3.0, 4.0), (-2.0, 3.0))
    probes = np.random.RandomState(0).uniform((-3, -2), (4, 3), size=(500, 1, 2))
    inside = ((probes > corners[:, :2]) & (probes <= corners[:, 2:])).all(axis=2)
    assert np.nonzero(inside & model.tree_.is_leaf)[1].tolist() == list(model.apply(probes[:, 0]))


def test_folds_equal_scikit_learns():
    numbers, (X, y) = numbers_of(folds), load_iris(return_X_y=True)
    for (k, shuffle, stratify), result in numbers.items():
        kind = model_selection.StratifiedKFold if stratify else model_selection.KFold
        cv = kind(k, shuffle=shuffle, random_state=0 if shuffle else None)
        for at, (train, test) in enumerate(cv.split(X, y)):
            assert np.flatnonzero(result.held_out[at]).tolist() == test.tolist()
            assert result.counts[at].tolist() == [(y[test] == label).sum() for label in range(3)]
            predicted = DecisionTreeClassifier().fit(X[train], y[train]).predict(X[test])
            assert result.scores[at] == pytest.approx((predicted == y[test]).mean())
    assert folds.facts(numbers)["scores"][3, False, False] == [0, 0, 0]
    say = folds.draw(numbers, "en").readout.draw
    assert "never trained on" in say(3, False, False)
    assert "lacks a species" in say(5, False, False)
    assert "by chance" in say(5, True, False)
    assert all("fair share" in say(k, True, True) for k in folds.K.values)


# Seed, scaler inside, row and column. The solver needs over 100,000 steps in the last two, and
# stopping it there changes their scores.
CELLS = [
    (42, True, 2, 8),
    (42, False, 2, 8),
    (5, True, 0, 9),
    (9, False, 12, 10),
    (42, True, 10, 6),
    (0, False, 10, 6),
]


@pytest.mark.parametrize(("seed", "inside", "row", "column"), CELLS)
def test_a_stored_cell_equals_scikit_learns_and_a_fresh_search(seed, inside, row, column):
    X, y = load_iris(return_X_y=True)
    setting = {"C": 10.0 ** (row - 2), "gamma": 10.0 ** (column - 9)}
    model = make_pipeline(StandardScaler(), SVC(**setting)) if inside else SVC(**setting)
    X = X if inside else StandardScaler().fit_transform(X)
    cv = model_selection.StratifiedShuffleSplit(5, test_size=0.2, random_state=seed)
    theirs = model_selection.cross_val_score(model, X, y, cv=cv).mean()
    (fresh,) = svm.search(seed, inside, {name: [value] for name, value in setting.items()})
    assert [svm.stored(inside)[seed][row, column], fresh] == pytest.approx([theirs, theirs])


def test_the_well_known_search_on_iris_standardised_beforehand():
    facts = heat_map.facts(numbers_of(heat_map))
    assert [facts["leaky_C"], facts["leaky_gamma"]] == pytest.approx([1, 0.1])
    assert round(facts["leaky_score"], 4) == 0.9667
    assert [facts["leaky_ties"], facts["leaky_wins"], facts["n_other_seeds"]] == [5, 2, 10]
