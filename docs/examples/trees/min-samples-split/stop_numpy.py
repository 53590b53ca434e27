import numpy as np


def disorder(y):
    """How mixed the labels are (their entropy), times their number."""
    counts = np.unique(y, return_counts=True)[1]
    return -np.sum(counts * np.log2(counts / len(y)))


def leaf_sizes(y, min_samples_split):
    """Grow a tree on labels that are sorted by their only feature."""
    if len(y) < min_samples_split or len(set(y)) == 1:
        return [len(y)]
    costs = [disorder(y[:i]) + disorder(y[i:]) for i in range(1, len(y))]
    cut = 1 + np.argmin(np.round(costs, 9))
    left = leaf_sizes(y[:cut], min_samples_split)
    right = leaf_sizes(y[cut:], min_samples_split)
    return left + right


# The class changes at x = 60, and ^ flips about one label in ten.
x = np.arange(100)
y = (x >= 60) ^ (np.random.RandomState(0).rand(100) < 0.1)

for m in (2, 20, 50):
    print(f"min_samples_split={m}: {len(leaf_sizes(y, m))} leaves")
