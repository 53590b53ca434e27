"""Every printed line checks on a calculator, however many digits are asked for."""

import re

import numpy as np
import pytest

from mlnotes import datasets, ensemble, explain
from mlnotes.bias_variance import decompose_predictions
from mlnotes.ensemble import RandomForestClassifier
from mlnotes.metrics import mean_absolute_error
from mlnotes.model_selection import GridSearchCV, KFold
from mlnotes.tree import DecisionTreeClassifier, DecisionTreeRegressor
from tests.explain.arithmetic import redo_arithmetic, redo_text

NOISE = re.compile(r"\de-(1[3-9]|[2-9]\d)|0{9}[1-9]|(?<![\d.])-0(\.0*)?(?![\d.])")


def flat(working, digits=4):
    return " ".join(working.to_text(digits).split())


def calls(seed):  # noqa: C901
    """The name and the arguments of every kind of working, on one small random table."""
    rng, n = np.random.RandomState(seed), 9
    weighted = {"sample_weight": rng.rand(n) + 0.1 if seed % 3 == 2 else None}
    two, three = rng.permutation(n) % 2, rng.permutation(n) % 3
    numbers, guesses = rng.rand(2, n).round([1, 3, 17][seed % 3])
    X = {"kind": rng.choice(["a", "b", "c", None][: 3 + seed % 2], n), "size": rng.rand(n).round(2)}
    for name in ("confusion_matrix", "accuracy_score", "matthews_corrcoef", "f1_score"):
        yield name, (two, rng.randint(2, size=n)), weighted
    yield "fbeta_score", (two, rng.randint(2, size=n)), {"beta": 0.7, **weighted}
    yield "balanced_accuracy_score", (three, two), {"adjusted": True, **weighted}
    for name in ("precision_score", "recall_score"):
        yield name, (three, rng.permutation(three)), {"average": "macro", **weighted}
    yield "classification_metrics", (three, rng.permutation(three)), weighted
    for name in ("roc_curve", "precision_recall_curve", "average_precision_score", "log_loss"):
        yield name, (two, guesses), weighted
    for name in (
        "brier_score_loss",
        "cost_curve",
        "break_even_point",
        "ks_statistic",
        "lift_curve",
    ):
        yield name, (two, guesses), weighted
    yield "best_threshold", (two, guesses), {"cost_fp": 0.3, "cost_fn": 2 / 3, **weighted}
    yield "calibration_curve", (two, guesses), {"strategy": ["uniform", "quantile"][seed % 2]}
    yield "brier_score_loss", (three, np.eye(3)[two] * 0.7 + 0.1), {"scale_by_half": seed % 2 == 0}
    yield "roc_auc_score", (two, guesses), weighted
    yield "roc_auc_score", (three, rng.dirichlet([1, 1, 1], n)), {"multi_class": "ovr"}
    for name in explain.__all__:
        if re.search("error$|r2|explained|regression", name):
            true = numbers + 0.5 if "percentage" in name else numbers
            yield name, (true * 10.0 ** (seed % 4), guesses), weighted
    for name in ("entropy", "gini", "split_information"):
        yield name, (three,), weighted
    for name in ("information_gain", "gain_ratio"):
        yield name, (X["kind"], three), weighted
    criterion = ["entropy", "gini", "gain_ratio", "squared_error"][seed % 4]
    kind, y = (DecisionTreeRegressor, numbers) if seed % 4 == 3 else (DecisionTreeClassifier, three)
    model = kind(criterion=criterion, max_depth=2).fit(X, y, **weighted)
    yield "thresholds", (X["size"], y), {"criterion": criterion, **weighted}
    yield "best_split", (X, y), {"criterion": criterion, **weighted}
    for name in ("tree", "cost_complexity_pruning_path"):
        yield name, (model, X, y), weighted
    for name in ("pre_prune", "reduced_error_prune"):
        yield name, (model, X, rng.permutation(y)), {}
    yield "error_based_prune", (DecisionTreeClassifier(max_depth=2).fit(X, three, **weighted),), {}
    for fitted in (model, RandomForestClassifier(3, random_state=seed).fit(X, three)):
        yield "prediction", (fitted, [None, None]), {}
        yield "feature_importances", (fitted,), {}
    for booster, labels in (
        (ensemble.GradientBoostingRegressor(max_depth=2), numbers),
        (ensemble.GradientBoostingClassifier(max_depth=1), [two, three][seed % 2]),
        (ensemble.AdaBoostClassifier(), [three, two][seed % 2]),
    ):
        booster.set_params(n_estimators=2, learning_rate=0.5).fit(X, labels, **weighted)
        name = "boosting_round" if hasattr(booster, "start_") else "adaboost_round"
        yield name, (booster, X, labels), {"round": len(booster.estimators_), **weighted}
        yield "feature_importances", (booster,), {}
        yield "prediction", (booster, X), {"row": seed % n}
    yield "permutation_importance", (model, X, y), {"n_repeats": 3, "random_state": seed}
    yield "cross_val_score", (model, X, y), {"cv": KFold(3)}
    yield "grid_search", (GridSearchCV(model, {"max_depth": [1, 2]}, cv=KFold(3)).fit(X, y),), {}
    yield "bias_variance", (decompose_predictions(guesses.reshape(3, 3), numbers[:3]),), {}
    yield "proportion_interval", (rng.randint(n + 1), n), {"confidence": [0.95, 0.8][seed % 2]}
    yield "auc_interval", (two, guesses), {}
    yield "delong", (two, guesses, numbers), {}
    few = {"n_resamples": 30, "random_state": seed}
    yield "bootstrap_interval", (mean_absolute_error, numbers, guesses), few
    yield "mcnemar", (two, two * (guesses > 0.2), three), {"exact": seed % 3 > 0}
    yield "paired_t", (numbers, guesses), {"test_size": [None, 0.1, 0.37][seed % 3]}
    yield "five_by_two", (model, kind(max_depth=1), X, y), {"random_state": seed}
    yield "friedman", (rng.randint(4, size=(3 + seed, 4)),), {"correct_ties": seed % 2 == 0}


def test_every_kind_of_working_is_drawn():
    assert {name for name, _, _ in calls(0)} == set(explain.__all__) - {"Working"}


@pytest.mark.filterwarnings("ignore::mlnotes.metrics.UndefinedMetricWarning")
@pytest.mark.parametrize("seed", range(4))
def test_every_line_checks(seed):
    n_steps = 0
    for name, args, options in calls(seed):
        working = getattr(explain, name)(*args, **options)
        text = str(working)
        n_steps += redo_text(text) + redo_arithmetic(working, [1, 2, 20, 6][seed])
        assert not NOISE.search(text), text
        if isinstance(working.value, float) and "threshold" not in name:
            printed = re.findall(r"[=≈] (-?[\d.]+(?:e-?\d+)?)(?= |$)", flat(working, 6))
            assert pytest.approx(working.value, abs=5.1e-7) in map(float, printed), name
    assert n_steps > 150


@pytest.mark.parametrize(
    ("name", "args", "line"),
    [
        ("r2_score", ([0.1, 0.2, 0.3], [0.12, 0.21, 0.26]), "(-0.1)² + 0² + 0.1² = 0.02"),
        # 0.011078/0.01269267 is 0.872787
        ("r2_score", ([0.1, 0.215, 0.253], [0.125, 0.113, 0.26]), "1 - 0.011078/0.012693 ≈ 0.1272"),
        ("information_gain", (list("aaabbb"), list("xxxxyy")), "0.918296 - 0.459148 ≈ 0.4591"),
        ("mean_squared_error", ([0.3], [0.1 + 0.2]), "= 0²/1 = 0/1 = 0"),
        ("r2_score", ([0.1, 0.2, 0.3], [0.2, 0.2, 0.2]), "1 - 0.02/0.02 = 0"),
        ("r2_score", ([0.1, 0.2, -0.3], [0, 0, 0]), "(0.1 + 0.2 + (-0.3))/3 = 0 "),
        ("mean_absolute_error", ([1e9 + 0.1, 1e9], [1e9, 1e9]), "(0.1 + 0)/2 = 0.1/2 = 0.05"),
        ("mean_absolute_error", ([2e15 + 1], [2e15]), "= 1/1 = 1"),
    ],
)
def test_hard_inputs(name, args, line):
    working = getattr(explain, name)(*args)
    assert line in flat(working)
    for digits in range(1, 18):
        redo_arithmetic(working, digits)


@pytest.mark.parametrize("criterion", ["entropy", "gini", "squared_error"])
@pytest.mark.parametrize("seed", range(5))
def test_a_table_of_gains_checks_against_the_impurity_above_it(seed, criterion):
    X, y = np.hsplit(np.random.RandomState(seed).randint(4, size=(7 + seed, 4)), [3])
    kind = DecisionTreeRegressor if criterion == "squared_error" else DecisionTreeClassifier
    model = kind(criterion=criterion, max_depth=2).fit(X, y.ravel())
    working = explain.tree(model, X, y.ravel(), detail=["all", "table"][seed % 2])
    assert re.search("Entropy after|Gini index|Variance after", str(working))
    for digits in (2, 4):
        redo_arithmetic(working, digits)


def test_the_entropy_above_a_table_gets_the_digits_that_its_gains_need():
    """0.9183 - 0.4591 would be 0.4592, but the gain is 0.459148."""
    text = flat(explain.best_split({"a": list("aaabbb")}, list("xxxxyy"), detail="table"))
    assert "log₂(2/6) ≈ 0.918296" in text


def test_a_result_that_equals_its_operand_has_the_digits_of_its_column():
    """Node 4 has two pure leaves, so its alpha is its own cost: 3/14 × 0.918296."""
    working = explain.cost_complexity_pruning_path(DecisionTreeClassifier(), *datasets.buns())
    assert "4 0.196778 0.000000 2 0.1968 " in flat(working)


def test_a_small_result_has_the_digits_that_the_next_line_uses():
    models = DecisionTreeClassifier(), DecisionTreeClassifier(max_depth=1)
    text = flat(explain.five_by_two(*models, *datasets.penguins(), random_state=0))
    result, operand = re.search(r"≈ ([\d.]+) Its root .*? √\(?([\d.]+)", text).groups()
    assert result == operand and float(result) < 0.01


def test_an_exact_half_gets_one_more_digit():
    """The classes' precisions are 1/3, 1/3, 1/3 and 0. No decimals for 1/3 make 0.25 round up."""
    working = explain.precision_score(
        list("abcbcacaba"), list("aaabbbcccz"), average="macro", labels=list("abcz")
    )
    assert flat(working, 1).endswith("1/4 × [0.33 + 0.33 + 0.33 + 0] ≈ 0.25")


def test_digits_beyond_a_float_are_not_made_up():
    assert flat(explain.accuracy_score([0, 0, 1], [0, 1, 0]), 30).endswith("≈ 0.333333333333")
