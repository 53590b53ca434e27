import numpy as np

from mlnotes.datasets import noisy_sine
from mlnotes.tree import DecisionTreeRegressor

X, y = noisy_sine(200, random_state=0)
order, n = X[:, 0].argsort(), len(y)
size = np.arange(1, n)
left_sum = (y[order] - y.mean()).cumsum()[:-1]
gains = left_sum**2 / (size * (n - size))
best = gains.argmax()
threshold = X[order[best : best + 2], 0].mean()

stump = DecisionTreeRegressor(max_depth=1).fit(X, y).tree_
assert np.isclose(threshold, stump.threshold[0]) and np.isclose(gains[best], stump.gain[0])
print(f"Threshold {threshold:.4f}, gain {gains[best]:.4f}")
print(f"The tree's: {stump.threshold[0]:.4f}, gain {stump.gain[0]:.4f}")
