import matplotlib.pyplot as plt
import numpy as np

from mlnotes import datasets, plot
from mlnotes.model_selection import train_test_split
from mlnotes.tree import DecisionTreeClassifier

X, y = datasets.penguins(lang="en", as_array=True)
scores = []
for seed in range(100):
    X_train, X_test, y_train, y_test = train_test_split(X[:, [0, 2]], y, random_state=seed)
    tree = DecisionTreeClassifier(max_depth=2).fit(X_train, y_train)
    scores.append(100 * tree.score(X_test, y_test))
assert max(scores) - min(scores) > 8 and 1.5 < np.std(scores) < 3.5

ax = plot.axes("Test accuracy (%)", "Seeds", height=2)
ax.bar(*np.unique(scores, return_counts=True), color=plot.BLUE)
plt.show()
