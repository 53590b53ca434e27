"""The picture that opens the bias and variance lesson: its numbers, and what the prose says."""

import numpy as np
import pytest

from docs.apps.interactive.figures import many_fits, polynomial

NUMBERS = many_fits.compute()
X = np.linspace(0, 1, 15)


def exact(degree, at):
    """Least squares is linear in y, so its bias and variance have closed forms."""
    train, test = (np.vander(2 * each - 1, degree + 1) for each in (X, at))
    smoother = test @ np.linalg.pinv(train)
    bias = smoother @ np.sin(2 * np.pi * X) - np.sin(2 * np.pi * at)
    return bias, 0.09 * (smoother**2).sum(axis=1)


@pytest.mark.parametrize("degree", NUMBERS)
def test_the_numbers_are_near_their_exact_values(degree):
    fits = NUMBERS[degree]
    (bias,), (variance,) = exact(degree, np.array([0.25]))
    assert fits.probed.mean() == pytest.approx(1 + bias, abs=0.03)
    assert fits.probed.var() == pytest.approx(variance, rel=0.12)
    bias, variance = exact(degree, polynomial.X_TEST)
    assert fits.new == pytest.approx(np.mean(bias**2 + variance) + 0.09, rel=0.1)
    training = np.mean(exact(degree, X)[0] ** 2) + 0.09 * (1 - (degree + 1) / 15)
    assert fits.training == pytest.approx(training, rel=0.1)
    low, high = many_fits.LINE.xlim
    assert all(low < dot < high for dot in fits.probed[: many_fits.N_DRAWN])


def test_the_second_step_fits_the_second_training_set():
    x, y = polynomial.training_sets(15)
    predicted = np.polyval(np.polyfit(x, y[-2], 3), 0.25)
    assert f"predicts {predicted:.2f}." in many_fits.draw(NUMBERS, "en").readout.draw(2, 3)


def test_the_line_underfits_and_degree_12_overfits():
    facts = many_fits.facts(NUMBERS)
    training, new = facts["training"], facts["new"]
    assert training[1] > 3 * training[3] > 9 * training[12]
    assert new[3] < new[1] < new[12]
    misses = {
        degree: abs(fits.curves.mean(axis=0) - np.sin(2 * np.pi * polynomial.X_DRAWN)).mean()
        for degree, fits in NUMBERS.items()
    }
    assert misses[12] < 0.03 and misses[3] < 0.1 and misses[1] > 0.4
