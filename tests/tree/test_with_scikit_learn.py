import numpy as np
import pandas as pd
import pytest
from sklearn.datasets import load_iris
from sklearn.ensemble import AdaBoostClassifier, BaggingClassifier
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.utils.estimator_checks import parametrize_with_checks

from mlnotes.ensemble import RandomForestClassifier, RandomForestRegressor
from mlnotes.tree import DecisionTreeClassifier, DecisionTreeRegressor

pytestmark = pytest.mark.filterwarnings("ignore:Estimator .* does not inherit")


def checks_that_cannot_apply(estimator):
    if not getattr(estimator, "bootstrap", False):
        return {}
    reason = "a bootstrap of n weighted rows and one of their repeats are different random draws"
    return {"check_sample_weight_equivalence_on_dense_data": reason}


@parametrize_with_checks(
    [
        DecisionTreeClassifier(),
        DecisionTreeClassifier(criterion="gain_ratio", categorical_split="binary"),
        DecisionTreeRegressor(),
        RandomForestClassifier(3),
        RandomForestClassifier(2, bootstrap=False),
        RandomForestRegressor(3),
    ],
    expected_failed_checks=checks_that_cannot_apply,
    xfail_strict=True,
)
def test_check_estimator(estimator, check):
    check(estimator)


def test_in_a_pipeline_in_a_parallel_search():
    X, y = load_iris(return_X_y=True)
    pipeline = make_pipeline(StandardScaler(), DecisionTreeClassifier())
    search = GridSearchCV(pipeline, {"decisiontreeclassifier__max_depth": [1, 3]}, n_jobs=2)
    scores = search.fit(X, y).cv_results_["mean_test_score"]
    assert scores[0] == pytest.approx(2 / 3)  # one question tells only two of three species apart
    assert scores[1] > 0.9


def test_in_its_bagging_on_a_mixed_table():
    X = pd.DataFrame({"sky": ["sun", "rain"] * 20, "wind": np.arange(40.0)})
    y = (X.sky == "sun") & (X.wind > 19)
    assert BaggingClassifier(DecisionTreeClassifier(), random_state=0).fit(X, y).score(X, y) > 0.9


def test_in_its_boosting():
    X, y = load_iris(return_X_y=True)
    assert AdaBoostClassifier(DecisionTreeClassifier(max_depth=1)).fit(X, y).score(X, y) > 0.95
