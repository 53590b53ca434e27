import numpy as np
import pandas as pd
import pytest
from mlxtend.evaluate import bias_variance_decomp
from numpy.testing import assert_array_equal
from sklearn.datasets import make_classification, make_regression
from sklearn.dummy import DummyClassifier
from sklearn.linear_model import Ridge
from sklearn.naive_bayes import GaussianNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

from mlnotes import tree
from mlnotes.bias_variance import decompose_by_bootstrap, decompose_by_simulation
from mlnotes.model_selection import shortcut

POINTS = np.linspace(-1, 1, 60).reshape(-1, 1)


class Mean:
    def fit(self, X, y):
        self.mean = np.mean(y)

    def predict(self, X):
        return np.full(len(X), self.mean)


def line(X):
    return X[:, 0]


def three_bands(X):
    return np.array(["low", "middle", "high"])[np.digitize(X[:, 0], [-1 / 3, 1 / 3])]


@pytest.mark.parametrize(
    ("X_train", "variance"),
    [(POINTS[[0, 20, 39, 59]], 4 / 4), (lambda rng: rng.normal(0, 2, (4, 1)), (4 + 4) / 4)],
)
def test_the_sample_mean_has_the_textbook_terms(X_train, variance):
    result = decompose_by_simulation(
        Mean(), line, X_train, POINTS, noise=2, n_rounds=3000, random_state=0
    )
    assert result.noise == 4
    assert result.bias_squared == pytest.approx(np.mean(POINTS**2), abs=0.01)
    assert result.variance == pytest.approx(variance, rel=0.08)
    assert result.total == pytest.approx(sum(result.terms.values()), rel=0.01)
    assert result.total != sum(result.terms.values())  # it is measured, not added up
    assert result.predictions.shape == (3000, 60)


def test_label_noise_by_hand():
    # Always "low": right at a third of the points, where a swap (0.3) spoils it. Elsewhere a swap
    # lands on "low" half the time. So noise adds 0.3 / 3 - 0.15 * 2 / 3 = 0.
    model = DummyClassifier(strategy="constant", constant="low")
    result = decompose_by_simulation(model, three_bands, POINTS, POINTS, noise=0.3, random_state=0)
    assert result.terms == pytest.approx({"bias": 2 / 3, "net variance": 0, "net noise": 0})
    assert result.noise == pytest.approx(0.3)
    assert result.per_point["net_noise"][[0, -1]] == pytest.approx([0.3, -0.15])
    assert result.per_point["total"][:20].mean() == pytest.approx(0.3, abs=0.02)
    assert result.per_point["total"][20:].mean() == pytest.approx(0.85, abs=0.02)


@pytest.mark.parametrize("truth", [three_bands, lambda X: X[:, 0] > 0])
@pytest.mark.parametrize(("noise", "tolerance"), [(0, 1e-12), (0.2, 0.015)])
def test_zero_one_loss_adds_up(truth, noise, tolerance):
    result = decompose_by_simulation(
        KNeighborsClassifier(1),
        truth,
        lambda rng: rng.uniform(-1, 1, (15, 1)),
        POINTS,
        noise=noise,
        n_rounds=150,
        random_state=0,
    )
    assert result.variance > 0.02
    assert result.total == pytest.approx(sum(result.terms.values()), abs=tolerance)


def halves(X, y):
    return X[:50], y[:50], X[50:], y[50:]


REGRESSION = halves(*make_regression(80, 3, noise=10, random_state=0))
CLASSES = halves(*make_classification(80, 5, flip_y=0.3, random_state=0))


@pytest.mark.parametrize(
    ("model", "data", "loss"), [(Ridge(), REGRESSION, "mse"), (GaussianNB(), CLASSES, "0-1_loss")]
)
def test_the_bootstrap_agrees_with_mlxtend(model, data, loss):
    result = decompose_by_bootstrap(model, *data, n_rounds=21, random_state=5)
    assert not hasattr(model, "n_features_in_")
    expected = bias_variance_decomp(model, *data, loss=loss, num_rounds=21, random_seed=5)
    found = (result.total, result.bias_squared_plus_noise, result.variance)
    assert found == pytest.approx(expected)
    assert sum(result.terms.values()) == pytest.approx(result.total)


def test_the_bootstrap_does_not_call_noise_bias():
    X, y = np.zeros((2000, 1)), np.random.RandomState(0).randn(2000)
    result = decompose_by_bootstrap(Mean(), X, y, X, y[::-1], n_rounds=20, random_state=0)
    assert result.terms["bias² + noise"] == pytest.approx(1, abs=0.06)
    assert "bias² + noise" in str(result)
    assert not hasattr(result, "bias_squared")


def test_rows_go_by_position_and_are_never_overwritten():
    careless, careful = (make_pipeline(StandardScaler(copy=c), Ridge()) for c in (False, True))
    options = {"n_rounds": 4, "random_state": 0}
    expected = decompose_by_bootstrap(careful, *REGRESSION, **options).total
    frames = [pd.DataFrame(part, index=np.arange(len(part))[::-1]) for part in REGRESSION]
    assert decompose_by_bootstrap(careful, *frames, **options).total == pytest.approx(expected)
    assert decompose_by_bootstrap(careless, *REGRESSION, **options).total == expected
    points = POINTS.copy()
    decompose_by_simulation(careless, line, points, points, noise=1, **options)
    assert_array_equal(points, POINTS)


def mixed_table(rng, n_rows=40):
    sizes = np.where(rng.rand(n_rows) < 0.1, np.nan, rng.randn(n_rows).round(1))
    return {"size": sizes, "colour": rng.choice(["red", "blue", "绿"], n_rows).tolist()}


@pytest.mark.parametrize("rows_per_batch", [100, 100_000])
@pytest.mark.parametrize("mixed", [False, True])
@pytest.mark.parametrize("name", ["DecisionTreeClassifier", "DecisionTreeRegressor"])
def test_trees_grown_together_equal_trees_grown_one_by_one(
    name, mixed, rows_per_batch, monkeypatch
):
    monkeypatch.setattr(shortcut, "ROWS_PER_BATCH", rows_per_batch)
    model, rng = getattr(tree, name)(), np.random.RandomState(0)
    X, y, X_test, y_test = CLASSES if name == "DecisionTreeClassifier" else REGRESSION
    if mixed:
        X, X_test = mixed_table(rng, 50), mixed_table(rng, 30)
    together, apart = (
        decompose_by_bootstrap(each, X, y, X_test, y_test, n_rounds=5, random_state=0)
        for each in (model, make_pipeline(model))
    )
    assert_array_equal(together.predictions, apart.predictions)


class Offering(Mean):
    def _predict_refits(self, training_sets, X_test):
        return np.full((len(training_sets), len(X_test)), 7.0)


class Declining(Mean):
    def _predict_refits(self, training_sets, X_test):
        return None


class Inheriting(Offering):
    pass


@pytest.mark.parametrize(("kind", "expected"), [(Offering, 7), (Declining, 1), (Inheriting, 1)])
def test_the_shortcut_is_taken_only_where_it_is_promised(kind, expected, capsys):
    result = decompose_by_bootstrap(kind(), [[0]], [1], [[0]], [0], n_rounds=3, verbose=1)
    assert result.predictions.tolist() == [[expected]] * 3
    assert "3/3" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"noise": -1}, "noise=-1"),
        ({"n_rounds": 1}, "n_rounds=1"),
        ({"loss": "mse"}, "loss='mse'"),
        ({"truth": POINTS[:, 0]}, "not a function"),
        ({"truth": lambda X: [1, 2]}, r"truth\(X_test\) has 2"),
        ({"X_train": 50}, "X_train is int"),
        ({"estimator": SVC(kernel="precomputed")}, "precomputed kernel"),
        ({"estimator": SVC(), "truth": three_bands, "noise": 0.7}, "below 0.666667"),
        ({"estimator": SVC(), "truth": three_bands, "X_test": POINTS[:30]}, "X_test lacks"),
    ],
)
def test_bad_input_is_named(changes, message):
    arguments = {"estimator": Mean(), "truth": line, "X_train": POINTS, "X_test": POINTS}
    with pytest.raises(ValueError, match=message):
        decompose_by_simulation(**arguments | {"noise": 0.1} | changes)


def test_the_bootstrap_names_a_wrong_order_of_arguments():
    X_train, y_train, X_test, y_test = REGRESSION
    with pytest.raises(ValueError, match="X_train has 50, y_train has 30"):
        decompose_by_bootstrap(Ridge(), X_train, X_test, y_train, y_test)
