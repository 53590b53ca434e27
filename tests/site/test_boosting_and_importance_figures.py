"""Both figures' numbers against scikit-learn's, and what their lessons say under other seeds."""

import numpy as np
import pytest
from sklearn.ensemble import GradientBoostingRegressor

from docs.apps.interactive.figures import boosting, random_column
from tests.site.figures import numbers_of


@pytest.fixture(scope="module")
def runs():
    return [numbers_of(boosting), boosting.compute(seed=7)]


def test_the_stages_are_scikit_learns(runs):
    run = runs[0][0.3]
    theirs = GradientBoostingRegressor(n_estimators=10, learning_rate=0.3, max_depth=2)
    theirs.fit(run.x[:, None], run.y)
    assert run.fitted[1:11] == pytest.approx(np.array(list(theirs.staged_predict(run.x[:, None]))))
    assert run.training[1:11] == pytest.approx(theirs.train_score_)
    assert f"{theirs.train_score_[4]:.3f}" in boosting.draw(runs[0], "en").readout.draw(5, 0.3)


def test_small_steps_take_longer_and_end_lower_and_every_rate_overfits(runs):
    for numbers in runs:
        facts = boosting.facts(numbers)
        assert facts["best_round"][0.1] > 3 * facts["best_round"][1.0]
        assert facts["best_error"][0.1] < facts["best_error"][1.0]
        for run in numbers.values():
            assert np.all(np.diff(run.training) <= 1e-15)
            assert run.validation[-1] > 1.1 * run.validation.min()


def test_everything_fits_inside_its_axes(runs):
    for run in runs[0].values():
        assert abs(np.r_[run.y, run.fitted.ravel()]).max() < boosting.FIT.ylim[1]
        assert abs(run.y - run.fitted).max() < boosting.LEFT_OVER.ylim[1]
        assert max(run.training.max(), run.validation.max()) < boosting.ERRORS.ylim[1]


@pytest.mark.parametrize("seed", [0, 1])
def test_only_held_out_rows_see_through_the_random_column(seed):
    numbers = random_column.compute(seed) if seed else numbers_of(random_column)
    shares = [found.impurity[-1] for found in numbers.values()]
    assert shares == sorted(shares) and numbers[2].impurity.argmin() == 4 and shares[-1] > 0.5
    assert numbers[300].training[-1] > 0.2
    for found in numbers.values():
        assert found.impurity.sum() == pytest.approx(1)
        assert abs(found.held_out[-1]) < 0.03 and found.held_out.max() > 0.05
    assert "ranks 1 of 5 by impurity" in random_column.draw(numbers, "en").readout.draw(300, False)
