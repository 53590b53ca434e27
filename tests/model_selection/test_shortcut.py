"""The shortcut must give the scores of refitting to the last bit, or not be taken."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_array_equal
from sklearn.base import clone
from sklearn.metrics import get_scorer as their_scorer
from sklearn.pipeline import make_pipeline
from sklearn.utils.estimator_checks import check_estimator

from mlnotes import metrics
from mlnotes.model_selection import GridSearchCV, KFold, validation_curve
from mlnotes.tree import DecisionTreeClassifier, DecisionTreeRegressor

CV = KFold(3)
DEPTHS = {"max_depth": [1, 2, 4, None]}
GRIDS = [
    {"max_depth": [1, 3, None], "min_samples_split": [2, 7, 30]},
    {"ccp_alpha": [0, 0.003, 0.02, 0.1, 5], "max_depth": [3, None]},
    {"min_impurity_decrease": [0, 0.01, 0.05], "ccp_alpha": [0, 0.02]},
    {"max_depth": [2, None], "min_samples_leaf": [1, 5]},
    {"max_depth": [2, 5], "max_features": [1, None], "random_state": [0]},
    [{"max_depth": [1, 3]}, {"categorical_split": ["binary"], "ccp_alpha": [0, 0.02]}, {}],
]
# Each grid meets gaps and none, and weights and none.
on_random_tables = pytest.mark.parametrize(
    ("grid", "seed"),
    [(grid, seed) for at, grid in enumerate(GRIDS) for seed in [(0, 3), (1, 2)][at // 3]],
)


def random_table(seed, n_rows=60):
    """Numbers with ties and text; odd seeds have gaps, and every third is a data frame."""
    rng = np.random.RandomState(seed)
    numbers, colours = rng.randn(2, n_rows).round(1), rng.randint(3, size=n_rows)
    target = numbers[0] + (colours == 1) + rng.randn(n_rows) / 2
    table = {"a": numbers[0].tolist(), "b": numbers[1].tolist()}
    table["colour"] = np.array(["red", "green", "蓝"])[colours].tolist()
    for cells in table.values() if seed % 2 else ():
        for row in rng.choice(n_rows, 8):
            cells[row] = None
    return table if seed % 3 else pd.DataFrame(table), target, rng.rand(n_rows) * 3


def rows_of(table, rows):
    if isinstance(table, dict):
        return {name: [cells[row] for row in rows] for name, cells in table.items()}
    return table.iloc[rows]


def assert_equals_refitting(tree, grid, X, y, scoring=None, weights=None):
    params = {} if weights is None else {"sample_weight": weights}
    search = GridSearchCV(tree, grid, cv=CV, scoring=scoring, return_train_score=True)
    results = search.fit(X, y, **params).cv_results_
    scorer = metrics.get_scorer(scoring) or type(tree).score
    for split, (train, test) in enumerate(CV.split(y)):
        sides = {
            side: (
                (rows_of(X, rows), y[rows]),
                {name: values[rows] for name, values in params.items()},
            )
            for side, rows in (("train", train), ("test", test))
        }
        for row, setting in enumerate(results["params"]):
            model = clone(tree).set_params(**setting).fit(*sides["train"][0], **sides["train"][1])
            for side, ((table, truth), named) in sides.items():
                expected = scorer(model, table, truth.copy(), **named)
                assert results[f"split{split}_{side}_score"][row] == expected, setting


@on_random_tables
def test_a_classifier_scores_as_if_refitted(grid, seed):
    X, target, weights = random_table(seed + 4 * GRIDS.index(grid))
    y = np.array(["no", "maybe", "yes"])[np.digitize(target, [0, 1])]
    tree = DecisionTreeClassifier(
        criterion=["entropy", "gini", "gain_ratio"][(seed + GRIDS.index(grid)) % 3],
        class_weight="balanced" if seed == 1 else None,
    )
    scoring = [None, "f1_macro", "neg_log_loss", their_scorer("accuracy")][
        seed - GRIDS.index(grid) % 4
    ]
    assert_equals_refitting(tree, grid, X, y, scoring, weights if seed >= 2 else None)


@on_random_tables
def test_a_regressor_scores_as_if_refitted(grid, seed):
    X, target, weights = random_table(seed + 4 * GRIDS.index(grid), n_rows=45)
    y = np.c_[target, target**2] if (seed + GRIDS.index(grid)) % 4 == 0 else target
    scoring = [None, "neg_mean_absolute_error"][GRIDS.index(grid) % 2]
    assert_equals_refitting(
        DecisionTreeRegressor(), grid, X, y, scoring, weights if seed >= 2 else None
    )


@pytest.fixture
def calls(monkeypatch):
    """The shortcuts that a classification tree was asked for and granted."""
    granted = []
    for name in ("_fit_family", "_predict_family"):

        def spy(self, *args, name=name, real=getattr(DecisionTreeClassifier, name), **params):  # noqa: B008
            answer = real(self, *args, **params)
            granted.extend([] if answer is None else [name])
            return answer

        monkeypatch.setattr(DecisionTreeClassifier, name, spy)
    return granted


X, TARGET, _ = random_table(1)
y = (TARGET > 0.3).astype(int)


@pytest.mark.parametrize(
    ("scoring", "shortcut"),
    [
        (None, "_predict_family"),
        (["f1", "accuracy"], "_predict_family"),
        (["f1", "roc_auc"], "_fit_family"),
        (their_scorer("f1"), "_fit_family"),
        (lambda model, X, y: model.tree_.node_count, "_fit_family"),
    ],
)
def test_the_quickest_exact_shortcut_is_taken_once_a_fold(calls, scoring, shortcut):
    GridSearchCV(DecisionTreeClassifier(), DEPTHS, cv=CV, scoring=scoring, refit=False).fit(X, y)
    assert calls.count(shortcut) == 3
    assert shortcut == "_predict_family" or "_predict_family" not in calls


def test_a_validation_curve_takes_the_shortcut_and_a_pipeline_does_not(calls):
    options = {"param_range": DEPTHS["max_depth"], "cv": CV}
    name = "decisiontreeclassifier__max_depth"
    slow = validation_curve(
        make_pipeline(DecisionTreeClassifier()), X, y, param_name=name, **options
    )
    assert calls == []
    fast = validation_curve(DecisionTreeClassifier(), X, y, param_name="max_depth", **options)
    assert calls.count("_predict_family") == 3
    assert_array_equal(fast, slow)


class Contrary(DecisionTreeClassifier):
    def predict(self, X):
        return 1 - super().predict(X)


class Misled(DecisionTreeClassifier):
    def fit(self, X, y):
        return super().fit(X, np.roll(y, 1))


class Fussy(DecisionTreeClassifier):
    def score(self, X, y):
        return super().score(X, y) - self.tree_.node_count / 100


@pytest.mark.parametrize("subclass", [Contrary, Misled, Fussy])
def test_a_subclass_is_refitted(calls, subclass):
    assert_equals_refitting(subclass(), DEPTHS, X, y)
    assert calls == []


def test_a_scorers_subclass_is_called_as_it_is():
    class Halved(type(metrics.get_scorer("accuracy"))):
        def __call__(self, estimator, X, y):
            return super().__call__(estimator, X, y) / 2

    scorer = Halved(metrics.accuracy_score, 1, "predict", {})
    assert_equals_refitting(DecisionTreeClassifier(), DEPTHS, X, y, scorer)


def test_a_metric_that_writes_to_its_arguments():
    def shifted_error(truth, predicted):
        truth += 1
        return abs(truth - predicted).mean()

    scorer = metrics.make_scorer(shifted_error)
    assert_equals_refitting(DecisionTreeRegressor(), DEPTHS, X, TARGET, scorer)


@pytest.mark.parametrize(
    "grid",
    [
        {"max_depth": [2, -1]},
        {"min_samples_split": [2, "3"]},
        {"ccp_alpha": [0, np.nan]},
        {"depth": [1, 2]},
    ],
)
@pytest.mark.parametrize("scoring", [None, "roc_auc"])
def test_a_bad_setting_raises_as_a_fit_would(grid, scoring):
    with pytest.raises(ValueError, match=next(iter(grid))):
        GridSearchCV(DecisionTreeClassifier(), grid, scoring=scoring, refit=False).fit(X, y)


@pytest.mark.parametrize("tree", [DecisionTreeClassifier(), DecisionTreeRegressor()])
def test_a_search_over_our_trees_passes_scikit_learns_checks(tree, recwarn):
    results = check_estimator(GridSearchCV(tree, {"max_depth": [3, 6]}, cv=2), on_fail=None)
    assert len(results) > 30
    assert {r["check_name"]: r["exception"] for r in results if r["status"] == "failed"} == {}
