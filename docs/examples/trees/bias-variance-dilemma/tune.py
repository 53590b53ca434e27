import matplotlib.pyplot as plt
import numpy as np

from mlnotes import plot
from mlnotes.model_selection import validation_curve
from mlnotes.tree import DecisionTreeRegressor

rng = np.random.RandomState(0)
X = rng.rand(200, 1)
y = 60 + 20 * np.sin(2 * np.pi * X[:, 0]) + 8 * rng.randn(200)

depths = [1, 2, 3, 4, 5, 6, 8, 10]
train, valid = validation_curve(
    DecisionTreeRegressor(),
    X,
    y,
    param_name="max_depth",
    param_range=depths,
    scoring="neg_mean_squared_error",
)
# The errors come with a minus sign, so that higher is better.
train, valid = -train, -valid
best = depths[valid.mean(axis=1).argmin()]
print(f"Best depth: {best}")
assert np.all(np.diff(train.mean(axis=1)) < 0) and depths[0] < best < depths[-1]

# --- Draw ---
plot.validation_curve(
    depths, train, valid, xlabel="max_depth", ylabel="MSE", greater_is_better=False
)
plt.show()
