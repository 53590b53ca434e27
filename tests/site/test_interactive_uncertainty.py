"""The figures of coverage and of false alarms: their numbers, and what the lessons say of them."""

import numpy as np
import pytest
from scipy import stats
from statsmodels.stats.proportion import proportion_confint

from docs.apps.interactive import contests
from docs.apps.interactive.figures import coverage, false_alarms


@pytest.fixture(scope="module")
def shares():
    return coverage.facts(coverage.compute())["share"]


def test_the_simulated_coverage_is_the_binomial_one(shares):
    for (truth, n, is_wilson), share in shares.items():
        right = np.arange(n + 1)
        low, high = proportion_confint(right, n, method="wilson" if is_wilson else "normal")
        exact = stats.binom.pmf(right, n, truth)[(low <= truth) & (truth <= high)].sum()
        assert share == pytest.approx(exact, abs=0.015)


def test_only_the_plain_interval_fails_near_the_top(shares):
    assert shares[0.8, 100, False] > 0.92 and shares[0.99, 100, False] < 0.7
    wilson = [share for (_, n, is_wilson), share in shares.items() if is_wilson and n == 100]
    assert min(wilson) > 0.91 and np.mean(wilson) == pytest.approx(0.95, abs=0.005)


@pytest.mark.parametrize("row", [0, 7, 999, 1000, 1300, 1599])
def test_a_stored_contest_comes_out_the_same_again(row):
    stored = contests.stored()[row]
    found = contests.contest(stored["handicap"], int(stored["seed"]))
    assert tuple(found.values()) == stored.item()


def test_what_the_lesson_says_of_the_contests():
    handicaps, counts = np.unique(contests.stored()["handicap"], return_counts=True)
    assert dict(zip(handicaps, counts, strict=True)) == contests.CONTESTS
    equal, _, doubled, _ = false_alarms.compute().values()
    assert abs(equal["lead"]) < 0.005 and doubled["lead"] > 0.05
    assert max(equal["mcnemar"], equal["delong"], equal["five_by_two"]) < 0.07
    assert 0.08 < equal["corrected"] < equal["folds"] < equal["repeated"]
    assert doubled["five_by_two"] < doubled["corrected"] < 0.5


def test_a_bar_rounds_a_half_up_as_the_prose_does():
    shares = {at: dict.fromkeys(["lead", *contests.TESTS], 1 / 8) for at in contests.CONTESTS}
    html = false_alarms.draw(shares, "en").html("false-alarms", "en")
    assert ">13%<" in html and ">12%<" not in html
