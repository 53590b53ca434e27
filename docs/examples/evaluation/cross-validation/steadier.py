import matplotlib.pyplot as plt
import numpy as np

from mlnotes import plot
from mlnotes.datasets import penguins
from mlnotes.model_selection import KFold, cross_val_score
from mlnotes.tree import DecisionTreeClassifier

X, y = penguins(lang="en", label="sex")
tree = DecisionTreeClassifier(max_depth=3)
splitters = [KFold(5, shuffle=True, random_state=seed) for seed in range(20)]
scores = np.array([cross_val_score(tree, X, y, cv=cv) for cv in splitters])

# The first fold alone is an ordinary 80/20 split.
single, averaged = scores[:, 0], scores.mean(axis=1)
assert averaged.std() < single.std() / 2

# --- Draw ---
ax = plot.axes("Seed of the shuffle", "Accuracy", height=2.7)
ax.plot(single, "^", color=plot.ORANGE, label="one split")
ax.plot(averaged, "o-", color=plot.BLUE, label="5-fold mean")
ax.set_xticks(range(0, 20, 5))
plot.legend(ax)
plt.show()
