import numpy as np

from mlnotes.model_selection import learning_curve
from mlnotes.tree import DecisionTreeClassifier

# One question gives the true class, but 30% of the labels are flipped.
rng = np.random.RandomState(0)
X = rng.normal(size=(3000, 1))
y = (X[:, 0] > 0) != (rng.uniform(size=3000) < 0.3)

train, valid = {}, {}
for limit in (1, 8):
    tree = DecisionTreeClassifier(max_depth=limit)
    _, on_train, on_valid = learning_curve(tree, X, y, train_sizes=[1.0], cv=5)
    train[limit], valid[limit] = on_train.mean(), on_valid.mean()
assert abs(train[1] - 0.7) < 0.025 and abs(train[1] - valid[1]) < 0.01
assert valid[8] < valid[1]
for limit in train:
    print(f"max_depth={limit}: training {train[limit]:.1%}, validation {valid[limit]:.1%}")
