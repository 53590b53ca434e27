"""Tell in advance when a fit is going to be slow, or too large to hold."""

import math

import numpy as np

from mlnotes._base.checks import warn, warn_at_caller
from mlnotes._text.language import say
from mlnotes.tree.growing.inputs import Rules, TrainingSet

MOST_IDS = 5_000  # every node holds a share for every class, so memory grows as their square
MANY_CELLS = 10**8  # scoring this many takes several seconds


def check_not_ids(n_classes: int, n_rows: int) -> None:
    """Labels that hardly ever repeat are more likely IDs, or numbers to predict, than classes."""
    if n_classes <= max(50, n_rows / 2):
        return
    message = say(
        f"y has {n_classes} classes in {n_rows} rows, so its labels look like IDs or "
        f"measurements, of which a tree takes at most {MOST_IDS}. Pass the column that holds the "
        "classes, or use a regressor to predict a number.",
        f"y 的 {n_rows} 个样本里有 {n_classes} 个类别，看起来像编号或测量值，这样的标签最多只能有 "
        f"{MOST_IDS} 个。请传入真正表示类别的那一列；如果要预测的是数值，请改用回归模型。",
    )
    if n_classes > MOST_IDS:
        raise ValueError(message)
    warn_at_caller(message)


def warn_of_slow_fractions(data: TrainingSet, rules: Rules, n_trees: int = 1) -> None:
    """C4.5 copies a row with a missing value into every branch, so each level has more rows."""
    if rules.missing == "side" or not data.has_gaps:
        return
    n_rows, n_values = len(data.matrix), np.maximum(data.ranking.n_known, 2)
    n_branches = np.where(data.is_categorical & rules.multiway, n_values, 2)
    growth = 1 + np.mean(np.isnan(data.matrix).mean(axis=0) * (n_branches - 1))
    # Uneven splits make a tree about half as deep again as a balanced one.
    n_leaves = max(n_rows / max(rules.min_samples_leaf, rules.min_samples_split / 2), 2)
    depth = min(rules.max_depth, 1.5 * math.log(n_leaves) / np.log(n_branches).mean())
    visits_per_row = (growth**depth - 1) / (growth - 1)
    n_cells = visits_per_row * n_rows * rules.max_features * n_trees
    if visits_per_row > 4 * depth and n_cells > MANY_CELLS:
        warn(
            "This fit is likely to be slow: a row with a missing value is copied into every "
            "branch, so the rows multiply at each level. Pass missing='side' to send it down "
            "one branch, or raise min_samples_leaf to grow a smaller tree.",
            "这次训练可能会很慢：带缺失值的样本会被复制到每个分支，样本数逐层增多。"
            "请传入 missing='side'，让它只进入一个分支；或增大 min_samples_leaf，让树小一些。",
        )
