import functools
import pickle

import numpy as np
import pandas as pd
import pytest

from mlnotes import explain
from mlnotes.datasets import houseplants
from mlnotes.tree import (
    DecisionTreeClassifier,
    DecisionTreeRegressor,
    export_text,
    pre_prune,
    reduced_error_prune,
)


@functools.cache
def conditions_of(model):
    return model.conditions()


def naive_value(model, splits, row, node=0):
    """One row's prediction, by the printed conditions, when only these nodes split."""
    tree, conditions = model.tree_, conditions_of(model)
    if node not in splits:
        return tree.value[node]
    children, column = tree.children(node), model.columns_[tree.feature[node]]
    cell = row[column.name]
    if cell is None:
        parts = [tree.weight[c] * naive_value(model, splits, row, c) for c in children]
        return sum(parts) / tree.weight[node]
    if column.categories is None:
        return naive_value(model, splits, row, children[int(cell > tree.threshold[node])])
    for child in children if cell in column.categories else ():
        if (cell == conditions[child].value) == (conditions[child].operator == "="):
            return naive_value(model, splits, row, child)
    return tree.value[node]


def naive_splits(model, rows, y, on_tie):
    """Score the whole validation set anew, with and without each split."""

    def error(splits):
        values = np.array([naive_value(model, splits, row) for row in rows])
        if hasattr(model, "classes_"):
            return np.sum(model.classes_[values.round(10).argmax(axis=1)] != y)
        return np.sum((values - y.reshape(len(y), -1)) ** 2)

    splits = set()
    for node in np.flatnonzero(~model.tree_.is_leaf).tolist():
        if node == 0 or model.tree_.parent[node] in splits:
            fall = error(splits) - error(splits | {node})
            if fall > 1e-9 or (on_tie == "keep" and fall > -1e-9):
                splits.add(node)
    return splits


def draw(rng, n, colours, missing):
    X = {
        "colour": rng.choice(list(colours), n),
        "size": rng.randint(6, size=n),
        "dust": rng.rand(n),
    }
    target = 2.0 * (X["colour"] == "a") + X["size"] / 2 + rng.randn(n) / 2
    return {k: np.where(rng.rand(n) < missing, None, v).tolist() for k, v in X.items()}, target


@pytest.mark.parametrize("on_tie", ["prune", "keep"])
@pytest.mark.parametrize("seed", range(12))
def test_it_agrees_with_a_naive_version(seed, on_tie):
    rng, missing = np.random.RandomState(seed), 0.15 * (seed % 2)
    (X, y), (X_new, y_new) = draw(rng, 50, "abc", missing), draw(rng, 25, "abcd", missing)
    if seed % 3:
        kind, y, y_new = DecisionTreeClassifier, np.digitize(y, [1, 2]), np.digitize(y_new, [1, 2])
    else:
        kind = DecisionTreeRegressor
        y, y_new = (np.c_[v, v**2] if seed > 5 else v for v in (y, y_new))
    model = kind(max_depth=4, categorical_split=["multiway", "binary"][seed // 2 % 2])
    model.fit(X, y, rng.rand(50) + 0.2 if seed % 4 == 3 else None)
    rows = [dict(zip(X_new, cells, strict=True)) for cells in zip(*X_new.values(), strict=True)]
    model.predict(X_new)  # fills the caches, which are pickled too
    splits, before = naive_splits(model, rows, y_new, on_tie), pickle.dumps(model)
    stopped = pre_prune(model, X_new, y_new, on_tie=on_tie)
    assert stopped.tree_.gain[~stopped.tree_.is_leaf].tolist() == [
        model.tree_.gain[node] for node in sorted(splits)
    ]
    found = getattr(stopped, "predict_proba", stopped.predict)(X_new).reshape(len(rows), -1)
    np.testing.assert_allclose(found, [naive_value(model, splits, row) for row in rows])
    assert pickle.dumps(model) == before


def test_the_watermelons_stop_after_the_root(published):
    table = pd.DataFrame(published("watermelon_2.csv"))
    table = table.merge(pd.DataFrame(published("watermelon_2_split.csv")))
    train, held = sorted((r for _, r in table.groupby(table.columns[-1])), key=len, reverse=True)
    columns = ["脐部", "色泽", "根蒂", "敲声", "纹理", "触感"]
    model = DecisionTreeClassifier().fit(train[columns], train["好瓜"])
    stopped = pre_prune(model, held[columns], held["好瓜"])
    assert (stopped.get_depth(), stopped.get_n_leaves()) == (1, 3)
    assert stopped.conditions()[1].name == "脐部"
    assert stopped.score(held[columns], held["好瓜"]) == pytest.approx(5 / 7)


def test_it_cannot_see_past_a_split_that_only_pays_later():
    X, y = [[0, 0], [0, 1], [1, 0], [1, 1]], [0, 1, 1, 0]
    model = DecisionTreeClassifier().fit(X, y)
    assert pre_prune(model, X, y).get_n_leaves() == 1
    assert pre_prune(model, X, y, on_tie="keep").get_n_leaves() == 4
    assert reduced_error_prune(model, X, y).get_n_leaves() == 4


def test_the_working_follows_the_decisions():
    model = DecisionTreeClassifier().fit([[1], [2], [3], [4], [5], [6]], [0, 0, 0, 1, 1, 0])
    text = " ".join(str(explain.pre_prune(model, [[2], [5], [7]], [0, 1, 1])).split())
    assert "from 1/3 to 3/3. The leaf is worse: split." in text
    assert "from 3/3 to 2/3. The leaf is better: stop here." in text
    model, validation = model.fit(*houseplants()), houseplants(part="validation")
    working = explain.pre_prune(model, *validation)
    assert export_text(working.value) == export_text(pre_prune(model, *validation))


def test_a_lone_leaf_and_bad_input():
    leaf = DecisionTreeClassifier().fit([[1], [2]], ["a", "a"])
    assert explain.pre_prune(leaf, [[1]], ["a"]).value.get_n_leaves() == 1
    for args, options, message in [
        ((DecisionTreeClassifier(), [[1]], ["a"]), {}, "not fitted"),
        ((leaf, [[1]], ["a", "a"]), {}, "X has 1, y has 2"),
        ((leaf, [[1]], ["b"]), {}, "none of the classes"),
        ((leaf, [[1]], ["a"]), {"on_tie": "stop"}, "on_tie='stop'"),
    ]:
        with pytest.raises(ValueError, match=message):
            pre_prune(*args, **options)
