import inspect
import warnings

import numpy as np
import pytest
from numpy.testing import assert_equal

from mlnotes import explain, information, metrics, model_selection
from mlnotes.metrics import ConfusionMatrix
from tests.explain.rendering import check, flat

RATIOS = ["precision_score", "recall_score", "f1_score", "fbeta_score"]
WHOLE = ["confusion_matrix", "accuracy_score", "balanced_accuracy_score", "matthews_corrcoef"]
SCORES = ["roc_curve", "precision_recall_curve", "roc_auc_score", "average_precision_score"]
NUMBERS = ["mean_absolute_error", "mean_squared_error", "root_mean_squared_error", "r2_score"]
NUMBERS += ["explained_variance_score"]


def agree(name, *args, **options):
    """The working is sound, gives no warning about 0/0, and has exactly the function's value."""
    with warnings.catch_warnings(action="error"):
        working = check(getattr(explain, name), *args, **options)
    with warnings.catch_warnings(record=True, action="always") as caught:
        assert_equal(working.value, getattr(metrics, name)(*args, **options))
    if caught:
        assert "undefined" in str(working)
    return working


def draw(seed):
    rng = np.random.RandomState(seed)
    n = rng.choice([1, 2, 4, 9, 30])
    weights = [None, rng.randint(0, 3, n), rng.rand(n)][seed % 3]
    if weights is not None:
        weights[0] = 2
    return rng, n, weights


@pytest.mark.parametrize("seed", range(12))
def test_class_metrics(seed):
    rng, n, weights = draw(seed)
    is_binary = seed % 2 == 0
    true, predicted = rng.choice([0, 1] if is_binary else list("abcd"), (2, n))
    for name in RATIOS:
        averages = ["binary"] if is_binary else ["macro", "micro", "weighted", None]
        options = {"beta": rng.choice([0, 0.5, 2])} if name == "fbeta_score" else {}
        options |= {} if is_binary or seed % 4 == 1 else {"labels": ["d", "a", "unseen"]}
        options |= {"zero_division": ["warn", 1.0, np.nan][rng.randint(3)]}
        average = averages[rng.randint(len(averages))]
        agree(name, true, predicted, average=average, sample_weight=weights, **options)
    for name in WHOLE:
        agree(name, true, predicted, sample_weight=weights)
    agree("accuracy_score", true, predicted, sample_weight=weights, normalize=False)
    agree("balanced_accuracy_score", true, predicted, sample_weight=weights, adjusted=True)
    agree("confusion_matrix", true, predicted, normalize=["true", "pred", "all"][seed % 3])
    every = check(explain.classification_metrics, true, predicted, sample_weight=weights).value
    f1 = explain.f1_score(
        true, predicted, sample_weight=weights, average="binary" if is_binary else "macro"
    )
    assert every["f1" if is_binary else "f1_macro"] == f1.value


@pytest.mark.parametrize("seed", range(12))
def test_score_metrics(seed):
    rng, n, weights = draw(seed)
    true, scores = rng.randint(2, size=n), rng.randint(0, 6, n) / 5
    for name in [*SCORES, "log_loss"]:
        agree(name, true, scores, sample_weight=weights)
    true, scores = rng.choice(list("abc"), n), rng.dirichlet([1, 1, 1], n)
    options = {"labels": list("abc"), "sample_weight": weights}
    average = ["macro", "weighted", "micro", None][seed % 4]
    agree("log_loss", true, scores, normalize=seed % 2 == 0, **options)
    agree("average_precision_score", true, scores, average=average, **options)
    agree("roc_auc_score", true, scores, multi_class="ovr", average=average, **options)
    agree(
        "roc_auc_score",
        true,
        scores,
        multi_class="ovo",
        average=["macro", "weighted"][seed % 2],
        **options,
    )


@pytest.mark.parametrize("seed", range(8))
def test_regression_metrics(seed):
    rng, n, weights = draw(seed)
    true, predicted = rng.randn(2, n, 2).round(seed % 4) * 10.0 ** rng.choice([-9, 0, 0, 14])
    every = check(explain.regression_metrics, true[:, 0], predicted[:, 0], sample_weight=weights)
    for name, value in zip(NUMBERS, every.value.values(), strict=True):
        one_output = agree(name, true[:, 0], predicted[:, 0], sample_weight=weights)
        np.testing.assert_equal(one_output.value, value)
        choices = ["uniform_average", "raw_values", [1, 3], "variance_weighted"]
        multioutput = choices[seed % (4 if name.endswith("score") else 3)]
        agree(name, true, predicted, sample_weight=weights, multioutput=multioutput)


def test_the_insurer_from_four_counts():
    model = check(
        explain.classification_metrics, ConfusionMatrix.from_counts(tp=100, fp=150, fn=50, tn=9700)
    )
    for step in ["9800/10000 = 0.98", "100/250 = 0.4", "100/150 ≈ 0.6667", "200/400 = 0.5"]:
        assert step in flat(model)
    nobody = ConfusionMatrix.from_counts(tp=0, fp=0, fn=150, tn=9850)
    assert "by convention (see zero_division). No row is predicted positive." in flat(
        explain.precision_score(nobody)
    )
    assert "无定义" in str(explain.precision_score(nobody, lang="zh"))
    assert "F₁ = (2 × TP)/(2 × TP + FP + FN) = (2 × 0)/(2 × 0 + 0 + 150)" in flat(
        explain.f1_score(nobody)
    )


@pytest.mark.parametrize("classes", ["ab", "abc"])
def test_a_matrix_keeps_its_own_choices(classes):
    true, predicted = np.random.RandomState(0).choice(list(classes), (2, 25))
    matrix = ConfusionMatrix(true, predicted, pos_label="b", labels=list(classes[::-1]))
    every = check(explain.classification_metrics, matrix).value
    assert every == {key: getattr(matrix, key) for key in every}
    assert check(explain.precision_score, matrix).value == matrix.precision
    assert check(explain.fbeta_score, matrix, beta=2).value == matrix.fbeta(2)
    assert check(explain.matthews_corrcoef, matrix).value == matrix.mcc
    assert_equal(check(explain.confusion_matrix, matrix).value, matrix.matrix)
    macro = check(explain.recall_score, matrix, average="macro").value
    assert macro == pytest.approx(matrix.balanced_accuracy)


@pytest.mark.parametrize(
    ("name", "args", "step"),
    [
        ("mean_squared_error", np.array([[3, 200], [23, 10]], np.uint8), "36500/2 = 18250"),
        ("r2_score", 1e9 + np.array([[1, 2, 3, 4], [1, 2, 4, 4]]), "1 - 1/5 = 0.8"),
        ("r2_score", ([0.1, 0.1, 0.1], [0.1, 0.1, 0.2]), "1 - 0.01/0 The true values are all"),
        ("roc_auc_score", ([0, 1, 1, 0, 1], [0.3, 0.3, 0.8, 0.1, 0.3]), "= 5/6"),
        ("roc_curve", ([0, 1], [0.3, 0.1 + 0.2]), "0.30000000000000004 0 1"),
        ("mean_absolute_error", ([1.00001, 1.00002], [1, 1]), "= 1.5e-5"),
        ("log_loss", ([1, 0], [0.0, 0.0]), "counts as 2⁻⁵²"),
    ],
)  # fmt: skip
def test_hard_inputs(name, args, step):
    assert step in flat(agree(name, *args))


def test_large_counts_do_not_overflow():
    matrix = ConfusionMatrix.from_counts(tp=60000, fp=20000, fn=20000, tn=60000)
    assert flat(check(explain.matthews_corrcoef, matrix)).endswith("80000 × 80000) = 0.5")


@pytest.mark.parametrize(
    ("name", "args", "options"),
    [
        *[
            (name, ([0, 1], [0]), {})
            for name in [*RATIOS[:3], *WHOLE, *SCORES, *NUMBERS, "log_loss"]
        ],
        ("f1_score", (["是", "否"], ["是", "是"]), {}),
        ("f1_score", ([0, 1], [0.2, 0.7]), {}),
        ("f1_score", ([0, 1, 2], [0, 1, 2]), {}),
        ("fbeta_score", ([0, 1], [0, 1]), {"beta": -1}),
        ("recall_score", ([0, 1], [0, 1]), {"average": "mean"}),
        ("accuracy_score", ([0, 1], [0, 1]), {"sample_weight": [2, -1]}),
        ("roc_auc_score", (["sick", "well"], [0.2, 0.7]), {}),
        ("r2_score", ([], []), {}),
    ],
)
def test_bad_input_gets_the_functions_own_error(name, args, options):
    with pytest.raises(ValueError) as expected:
        getattr(metrics, name)(*args, **options)
    with pytest.raises(ValueError) as found:
        getattr(explain, name)(*args, **options)
    assert str(found.value) == str(expected.value)


def test_labels_or_a_matrix_but_not_half_of_each():
    with pytest.raises(ValueError, match="y_pred is missing"):
        explain.accuracy_score([0, 1])
    with pytest.raises(ValueError, match="Drop y_pred"):
        explain.accuracy_score(ConfusionMatrix([0], [0]), [0])


@pytest.mark.parametrize("module", [metrics, information, model_selection])
def test_a_working_takes_every_argument_of_its_function(module):
    names = set(module.__all__) & set(explain.__all__)
    assert names
    for name in names:
        theirs, ours = (inspect.signature(getattr(m, name)).parameters for m in (module, explain))
        assert list(ours)[: len(theirs)] == list(theirs)
        assert all(ours[key].default == p.default for key, p in theirs.items() if key != "y_pred")


@pytest.mark.parametrize("name", [*SCORES, "log_loss", "r2_score"])
def test_a_long_table_is_cut_and_says_how_to_get_the_rest(name):
    true, scores = np.arange(300) % 2, np.linspace(0.01, 0.99, 300)
    short, whole = (getattr(explain, name)(true, scores, max_rows=n) for n in (20, None))
    assert len(str(short).splitlines()) < 70 < len(str(whole).splitlines())
    assert "max_rows=None" in str(short)
    assert "max_rows" not in str(whole)
    assert "…" not in str(whole)


def test_thousands_of_classes_print_a_summary():
    labels = np.arange(3000)
    assert len(str(explain.classification_metrics(labels, labels))) < 15_000
