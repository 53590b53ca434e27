"""On random input, every metric gives what scikit-learn gives."""

import re

import numpy as np
import pytest
from sklearn import metrics as theirs

from mlnotes import metrics as ours
from tests.metrics.kinds import METRICS, ON_LABELS, ON_NUMBERS, needed_by

pytestmark = [
    pytest.mark.filterwarnings("ignore::UserWarning"),
    pytest.mark.parametrize("seed", range(12)),
]

NAMES = [
    np.arange(5),
    np.array([-7, -1, 0, 3, 12], dtype=np.int8),
    np.array([3, 150, 151, 10**6, 10**12]),
    np.array(["maybe", "no", "yes", "否", "是"]),
    np.array([1.0, 2.0, 5.0, 8.0, 900.0]),
    np.array([0, 1, 2, 200, 255], dtype=np.uint8),
]


def agree(name, *args, **kwargs):
    expected = getattr(theirs, name)(*args, **kwargs)
    actual = getattr(ours, name)(*args, **kwargs)
    if np.isscalar(expected):
        assert type(actual) is float
    parts = zip(actual, expected, strict=True) if type(expected) is tuple else [(actual, expected)]
    for got, wanted in parts:
        assert np.shape(got) == np.shape(wanted)
        np.testing.assert_allclose(got, wanted, rtol=1e-10, atol=1e-12, err_msg=f"{name} {kwargs}")


def draw_weights(rng, n):
    """None, whole weights with zeros among them, or fractions."""
    weights = [None, rng.randint(0, 4, n), rng.uniform(0.1, 2, n)][rng.randint(3)]
    if weights is not None:
        weights[:5] += 1
    return weights


def draw_labels(seed, n_classes):
    """The first rows hold every class, and have weight."""
    rng = np.random.RandomState(seed)
    n = rng.randint(6, 40)
    names = NAMES[seed % len(NAMES)][:n_classes]
    true = np.append(names, rng.choice(names, n - n_classes))
    return rng, names, true, draw_weights(rng, n)


def test_metrics_of_all_classes(seed):
    rng, names, true, weights = draw_labels(seed, 2 + seed % 4)
    pair = true, rng.choice(NAMES[seed % len(NAMES)][: rng.randint(1, 6)], len(true))
    for name in ("accuracy_score", "balanced_accuracy_score", "matthews_corrcoef"):
        agree(name, *pair, sample_weight=weights)
    agree("accuracy_score", *pair, sample_weight=weights, normalize=False)
    agree("balanced_accuracy_score", *pair, sample_weight=weights, adjusted=True)
    chosen = rng.permutation([names[0], *NAMES[seed % len(NAMES)][3:]])
    for normalize in (None, "true", "pred", "all"):
        for labels in (None, chosen):
            agree(
                "confusion_matrix", *pair, labels=labels, normalize=normalize, sample_weight=weights
            )


def test_precision_and_recall_of_two_classes(seed):
    rng, names, true, weights = draw_labels(seed, 2)
    predicted = rng.choice(names[: rng.randint(1, 3)], len(true))
    options = {"pos_label": names[seed // 6 % 2].item(), "sample_weight": weights}
    for name in ("precision_score", "recall_score", "f1_score"):
        agree(name, true, predicted, **options)
    agree("fbeta_score", true, predicted, beta=rng.choice([0, 0.5, 3]), **options)


@pytest.mark.parametrize("average", ["micro", "macro", "weighted", None])
def test_precision_and_recall_of_several_classes(seed, average):
    rng, _, true, weights = draw_labels(seed, 3)
    names = NAMES[seed % len(NAMES)]
    predicted = rng.choice(names[1:4], len(true))
    options = {
        "average": average,
        "labels": rng.permutation(names)[: rng.randint(1, 6)] if rng.rand() < 0.6 else None,
        "sample_weight": weights,
        "zero_division": ["warn", 0, 1.0, np.nan][rng.randint(4)],
    }
    for name in ("precision_score", "recall_score", "f1_score"):
        agree(name, true, predicted, **options)
    agree("fbeta_score", true, predicted, beta=2, **options)


def test_report(seed):
    rng, names, true, weights = draw_labels(seed, 3)
    predicted = rng.choice(names[:2], len(true))
    options = {"labels": names[:0:-1] if seed % 2 else None, "digits": 1 + seed % 4}
    expected = theirs.classification_report(true, predicted, **options)
    actual, number = ours.classification_report(true, predicted, **options), r"\d\.\d+"
    assert re.sub(number, "", actual) == re.sub(number, "", expected)
    for got, wanted in zip(re.findall(number, actual), re.findall(number, expected), strict=True):
        assert int(got.replace(".", "")) - int(wanted.replace(".", "")) in (0, 1)  # 1 for a half

    options |= {"sample_weight": weights, "output_dict": True, "zero_division": np.nan}
    expected = theirs.classification_report(true, predicted, **options)
    actual = ours.classification_report(true, predicted, **options)
    assert list(actual) == list(expected)
    for row in expected:
        assert actual[row] == pytest.approx(expected[row], nan_ok=True)


def test_rankings_of_two_classes(seed):
    rng, names, true, weights = draw_labels(seed, 2)
    scores = rng.randn(len(true)).round(seed % 3)  # coarse scores tie
    options = {"pos_label": names[seed // 6 % 2].item(), "sample_weight": weights}
    agree("average_precision_score", true, scores, **options)
    agree("roc_auc_score", true == names[1], scores, sample_weight=weights)
    for drop in (True, False):
        agree("roc_curve", true, scores, drop_intermediate=drop, **options)
        agree("precision_recall_curve", true, scores, drop_intermediate=drop, **options)


def test_probabilities_of_several_classes(seed):
    rng, names, true, weights = draw_labels(seed, 3 + seed % 3)
    votes = rng.multinomial(8, np.ones(len(names)) / len(names), len(true)) / 8
    for average in ("macro", "weighted", "micro", None):
        options = {"average": average, "sample_weight": weights}
        agree("roc_auc_score", true, votes, multi_class="ovr", **options)
        agree("average_precision_score", true, votes, **options)
    for average in ("macro", "weighted"):
        agree("roc_auc_score", true, votes, multi_class="ovo", average=average)
    agree("log_loss", true, votes, sample_weight=weights, normalize=bool(seed % 2))
    for scale in ("auto", True, False):
        options = {"sample_weight": weights, "scale_by_half": scale}
        agree("brier_score_loss", true, votes, **options)
        agree("brier_score_loss", true == names[0], votes[:, 0], **options)
        agree("brier_score_loss", true == names[0], np.c_[1 - votes[:, 0], votes[:, 0]], **options)
    agree("brier_score_loss", true[2:4], votes[2:4], labels=names)
    agree("log_loss", true[2:4], votes[2:4], labels=names)
    agree("log_loss", true == names[0], votes[:, 0], sample_weight=weights)


def test_regression(seed):
    rng = np.random.RandomState(seed)
    shape = [(12,), (12, 1), (12, 3)][seed % 3]
    true, weights = rng.randn(*shape) * 10.0 ** rng.randint(-3, 4), draw_weights(rng, 12)
    predicted = true + rng.randn(*shape)
    ways = ["uniform_average", "raw_values"] + [[1, 0, 3]] * (shape == (12, 3))
    for name in (metric.__name__ for metric in ON_NUMBERS):
        for way in ways + ["variance_weighted"] * name.endswith("_score"):
            agree(name, true, predicted, sample_weight=weights, multioutput=way)


def test_every_metric_as_it_comes(seed):
    rng, _, true, weights = draw_labels(seed * len(NAMES), 2)
    for metric in METRICS:
        second = rng.permutation(true) if metric in ON_LABELS else rng.rand(len(true))
        if hasattr(theirs, metric.__name__) and metric is not ours.classification_report:
            y = true + 1 if metric in ON_NUMBERS else true  # MAPE refuses a 0
            agree(metric.__name__, y, second, sample_weight=weights, **needed_by(metric))
