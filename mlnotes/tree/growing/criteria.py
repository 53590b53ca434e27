"""Entropy, Gini impurity and squared error, from sums that can be added and subtracted.

Take some rows of total weight w, of which class k holds c_k. Then

    -w × entropy  = Σ c_k log c_k - w log w
    -w × Gini     = Σ c_k² / w    - w
    -w × variance = (Σ residuals)² / w - Σ residuals²

The last term of Gini and of variance is the same however the rows are split, so it drops out.
Call what is left the rows' purity. It needs only w, and a term for each class or output. Then

    gain = (Σ purity(branch) - purity(all the branches together)) / the node's weight.
"""

import operator
from functools import reduce

import numpy as np

from mlnotes.tree.growing.inputs import x_log_x
from mlnotes.tree.growing.labels import Labels
from mlnotes.tree.growing.sums import Sums


def term(amount: np.ndarray, labels: Labels) -> np.ndarray:
    """c log c for entropy, and c² for the others."""
    if not labels.rules.uses_entropy:
        amount = amount.astype(float)
        return np.square(amount, out=amount)
    if labels.are_counted:  # looking a count up is quicker than taking its logarithm
        return labels.data.n_log_n.take(amount, mode="clip")  # past the last cut, sums are unused
    return x_log_x(amount)


def purity(sums: Sums, labels: Labels, terms: np.ndarray | None = None) -> np.ndarray:
    """`terms` is the total of the classes' terms, if crossing.py has found it already."""
    if terms is None:
        terms = reduce(operator.iadd, (term(each, labels) for each in labels.amounts(sums)))
    if labels.rules.uses_entropy:
        terms -= term(sums.weight, labels)
    else:
        terms *= 1 / np.maximum(sums.weight, 1.0)
    return terms
