"""Error-based pruning, from C4.5: distrust a leaf the more, the fewer rows it rests on."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from mlnotes._base.checks import check_share, warn
from mlnotes._base.ties import NOISE
from mlnotes._text.language import type_error
from mlnotes.tree.base import BaseTree, check_fitted_tree
from mlnotes.tree.structure import Tree
from mlnotes.tree.validation import Model, pruned_copy


@dataclass(frozen=True)
class Estimate:
    """One split on trial. An error is a number of rows times the upper bound on their rate."""

    node: int
    error_as_subtree: float
    error_as_leaf: float
    pruned: bool


def error_based_prune(model: Model, confidence: float = 0.25) -> Model:
    r"""Return a copy of a fitted classification tree, pruned as in C4.5, with no validation set.

    A leaf that gets $e$ of its $n$ training rows wrong is charged $n \times U$ errors, where $U$
    is the error rate at which so few mistakes would have the probability `confidence`:

    $$\sum_{i=0}^{e} \binom{n}{i} U^i (1 - U)^{n - i} = \text{confidence}$$

    From the deepest node up, a subtree becomes a leaf unless its leaves are charged less in total.
    Weights count as rows. The bound is exact, where the C4.5 program approximates it; that program
    may also replace a subtree by its largest branch, which is not done here.

    Formula: `mlnotes.tree.error_based.upper_bound`.

    Args:
        model: A fitted classification tree. It is left as it is.
        confidence: C4.5's confidence factor, between 0 and 1. A smaller one usually prunes more.

    Examples:
        >>> from mlnotes.tree import DecisionTreeClassifier
        >>> X, y = {"sky": ["clear"] * 6 + ["cloud"] * 9 + ["fog"]}, ["surf"] * 15 + ["stay"]
        >>> model = DecisionTreeClassifier().fit(X, y)
        >>> model.get_n_leaves(), error_based_prune(model).get_n_leaves()
        (3, 1)
    """
    return pruned_copy(model, error_based_decisions(model, confidence))


def upper_bound(errors: np.ndarray, n: np.ndarray, confidence: float) -> np.ndarray:
    """The rate U at which P(at most this many errors in n rows) = confidence."""
    from scipy.special import betainccinv

    # The binomial sum is the upper tail of a beta distribution, which takes fractions of rows too.
    return betainccinv(errors + 1, n - errors, confidence)


def training_errors(tree: Tree) -> np.ndarray:
    """The weight of the training rows that each node would get wrong as a leaf."""
    return tree.weight * (1 - tree.value.max(axis=1)).clip(min=0)


def error_based_decisions(model: BaseTree, confidence: float) -> list[Estimate]:
    """The decision at every split, in the order taken: deepest first, left to right."""
    _check(model, confidence)
    tree, decisions = model.tree_, []
    charge = (tree.weight * upper_bound(training_errors(tree), tree.weight, confidence)).tolist()
    for node in np.argsort(-tree.depth, kind="stable").tolist():
        if not tree.is_leaf[node]:
            as_leaf, as_subtree = charge[node], sum(charge[c] for c in tree.children(node))
            pruned = as_leaf <= as_subtree * (1 + NOISE)
            decisions.append(Estimate(node, as_subtree, as_leaf, pruned))
            charge[node] = as_leaf if pruned else as_subtree
    return decisions


def _check(model: Any, confidence: Any) -> None:
    check_fitted_tree(model)
    if not hasattr(model, "classes_"):
        raise type_error(
            "model is a regression tree, which has no error rate. "
            "Use ccp_alpha or reduced_error_prune.",
            "model 是回归树，没有错误率可言。请改用 ccp_alpha 或 reduced_error_prune。",
        )
    check_share("confidence", confidence, 0.25)
    weight, n = model.tree_.weight[0], model.tree_.size[0]
    if weight < n / 10:
        warn(
            f"The weights add up to {weight:g}, so the {n:g} training rows count as that many, "
            "and much will be pruned. Fit with weights that average 1.",
            f"权重之和只有 {weight:g}，{n:g} 个训练样本就只算这么多个，会剪掉很多分支。"
            "请改用平均值为 1 的权重训练。",
        )
