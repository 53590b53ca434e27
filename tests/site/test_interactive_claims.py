"""The comparisons that the evaluation lessons draw from the interactive figures.

The pages insert the numbers, but the words around them ("rises", "hardly moves") are typed. If a
test here fails, reword its lesson in both languages.
"""

import numpy as np
import pytest

from docs.apps.interactive.figures import folds, heat_map, polynomial, threshold
from tests.site.figures import numbers_of


def test_classification_metrics_a_higher_threshold_trades_recall_for_precision():
    facts = threshold.facts(numbers_of(threshold))
    assert (threshold.PREVALENCE.default, threshold.THRESHOLD.default) == (0.1, 0.5)
    for name, direction in {"fp": -1, "fn": 1, "precision": 1, "recall": -1}.items():
        steps = np.diff([facts[name][0.1, cut] for cut in (0.2, 0.5, 0.8)])
        assert (direction * steps > 0).all(), name


def test_classification_metrics_rarer_positives_lower_precision_and_leave_recall():
    facts = threshold.facts(numbers_of(threshold))
    shares = threshold.PREVALENCE.values
    for cut in (0.2, 0.5, 0.8):
        assert (np.diff([facts["precision"][share, cut] for share in shares]) > 0).all()
        assert np.ptp([facts["recall"][share, cut] for share in shares]) < 0.06


def test_classification_metrics_precision_falls_because_true_positives_dwindle():
    facts = threshold.facts(numbers_of(threshold))
    assert facts["tp"][0.01, 0.5] < facts["tp"][0.1, 0.5] / 8
    assert facts["fp"][0.01, 0.5] == pytest.approx(facts["fp"][0.1, 0.5], rel=0.15)


def test_classification_metrics_accuracy_can_move_with_recall_or_against_it():
    facts = threshold.facts(numbers_of(threshold))
    for share, direction in (0.1, 1), (0.5, -1):
        assert facts["recall"][share, 0.8] < facts["recall"][share, 0.5]
        assert direction * (facts["accuracy"][share, 0.8] - facts["accuracy"][share, 0.5]) > 0


def test_bias_variance_rows_cure_variance_and_degree_cures_bias():
    facts = polynomial.facts(numbers_of(polynomial))
    bias, variance = facts["bias_squared"], facts["variance"]
    assert (polynomial.SIZE.default, polynomial.DEGREE.default) == (15, 1)
    assert bias[15, 1] > 10 * max(variance[15, 1], bias[15, 3], bias[15, 12])
    assert variance[15, 1] < variance[15, 3] < variance[15, 12]
    assert facts["best_degree"][15] == 3
    assert variance[120, 12] < variance[15, 12] / 10
    assert bias[120, 1] == pytest.approx(bias[15, 1], rel=0.1)


def test_cross_validation_a_fourth_fold_hides_the_sorted_rows():
    mean = folds.facts(numbers_of(folds))["mean"]
    assert (folds.K.default, folds.SHUFFLE.default, folds.STRATIFY.default) == (3, False, False)
    assert mean[3, False, False] == 0
    assert min(mean[3, True, False], mean[3, False, True]) > 0.9
    assert 0.8 < mean[4, False, False] < min(mean[3, True, False], mean[4, True, False])


@pytest.fixture(scope="module")
def searched():
    return numbers_of(heat_map)


def test_grid_search_the_band_stays_while_the_winner_moves(searched):
    facts, usual = heat_map.facts(searched), searched.searches[42].scores
    assert facts["ties"][42] > 1
    assert facts["wins"] < facts["n_other_seeds"] / 2 < facts["n_winners"]
    for search in searched.searches.values():
        assert np.corrcoef(usual.ravel(), search.scores.ravel())[0, 1] > 0.9
        assert usual[search.winner] > heat_map.FLOOR


def test_grid_search_a_larger_c_makes_up_for_a_smaller_gamma(searched):
    scores = searched.searches[42].scores
    best_column = searched.searches[42].winner[1]
    # The smallest gamma is left out, as no C in the grid is large enough for it.
    least_good_row = (scores[:, 1 : best_column + 1] > 0.9).argmax(axis=0)
    assert (np.diff(least_good_row) < 0).all()


def test_grid_search_the_leak_hardly_matters(searched):
    for seed, search in searched.searches.items():
        assert searched.leaky[seed].best == pytest.approx(search.best, abs=0.015)
