import numpy as np

from mlnotes.bias_variance import decompose_by_simulation
from mlnotes.datasets import sine_truth
from mlnotes.tree import DecisionTreeRegressor


def variance(n):
    return decompose_by_simulation(
        DecisionTreeRegressor(),
        truth=sine_truth,
        X_train=lambda rng: rng.uniform(size=(n, 1)),  # new x each time
        X_test=np.linspace(0, 1, 101).reshape(-1, 1),
        noise=0.05,
        n_rounds=50,
        random_state=0,
    ).variance


few, many = variance(30), variance(300)
assert few > 3 * many and abs(many - 0.05**2) < 0.0004
print(f"{few:.4f} → {many:.4f}")
