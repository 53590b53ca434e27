import numpy as np
import pytest

from mlnotes import explain
from mlnotes.baselines import PolynomialRegressor
from mlnotes.model_selection import RandomizedSearchCV
from tests.explain.rendering import check, flat
from tests.explain.test_metrics import agree, draw

Y, P = [0, 1, 0, 0, 1], [0.1, 0.2, 0.4, 0.6, 0.9]


@pytest.mark.parametrize("seed", range(12))
def test_any_table_has_a_sound_working(seed):
    rng, n, weights = draw(seed)
    y, p = rng.randint(2, size=n), rng.rand(n).round(1 + seed % 2)
    names = ["best_threshold", "break_even_point", "ks_statistic", "lift_curve", "brier_score_loss"]
    for name in names + ["cost_curve"] * (len(set(y if weights is None else y[weights > 0])) == 2):
        agree(name, y, p, sample_weight=weights)
    for name in "median_absolute_error", "mean_absolute_percentage_error":
        agree(name, y * 3 - 1, p, sample_weight=weights)
    check(explain.calibration_curve, y, p)


@pytest.mark.parametrize(
    ("name", "args", "options", "line"),
    [
        ("best_threshold", (Y, P), {"cost_fn": 5}, "threshold 0.2: Cost = 1 × 2 + 5 × 0 = 2"),
        ("best_threshold", (Y, P), {"cost_fn": 5, "max_rows": 1}, "0.2 2 0 2 Only 1 of 6"),
        ("best_threshold", (Y, P), {"cost_fn": 2}, "the highest is taken"),
        ("best_threshold", ([0], [1]), {}, "flag no row"),
        ("cost_curve", (Y, P), {}, "(2/3)/(2/3 + 1/2) ≈ 0.5714"),
        ("ks_statistic", (Y, P), {}, "KS = 1/2 - 0/3 = 0.5"),
        ("ks_statistic", ([1, 0], [1, 2]), {}, "KS = 1/1 - 0/1 = 1"),
        ("lift_curve", (Y, P), {}, "0.6 2 1 1.25"),
        ("break_even_point", ([1, 1, 0, 0], [9, 5, 5, 5]), {}, "TP = 1 + 1/3 × 1 ≈ 1.333"),
        ("brier_score_loss", ([1, 0], [0.9, 0.3]), {}, "(0.01 + 0.09)/2 = 0.1/2 = 0.05"),
        ("brier_score_loss", ([1, 0], [0.9, 0.3]), {"scale_by_half": False}, "2 × 0.05 = 0.1"),
        ("calibration_curve", (Y, P), {"n_bins": 2}, "0–0.5 0.2333 1/3 ≈ 0.3333"),
        ("median_absolute_error", ([3, 5, 8, 9], [4, 5, 5, 99]), {}, "(1 + 3)/2 = 2"),
        ("mean_absolute_percentage_error", ([10, -4], [15, -4]), {}, "[5/10 + 0/4] = 0.25"),
    ],
)
def test_lines_worked_by_hand(name, args, options, line):
    assert line in flat(getattr(explain, name)(*args, **options))


def test_a_random_search_is_called_one():
    x = np.arange(10.0)
    search = RandomizedSearchCV(PolynomialRegressor(), {"degree": [1, 2, 3]}, n_iter=2)
    assert str(explain.grid_search(search.fit(x[:, None], x))).startswith("Random search")
