import numpy as np

from mlnotes.datasets import penguins
from mlnotes.model_selection import cross_validate
from mlnotes.tree import DecisionTreeClassifier

X, y = penguins(lang="en", label="sex")
rng, n = np.random.RandomState(0), len(y)
drawn = rng.randint(n, size=(50, n))
splits = [(rows, np.setdiff1d(range(n), rows)) for rows in drawn]

tree = DecisionTreeClassifier(max_depth=3)
scores = cross_validate(tree, X, y, cv=splits, return_train_score=True)
share = np.mean([len(set(rows)) / n for rows in drawn])
seen, unseen = scores["train_score"].mean(), scores["test_score"].mean()
print(f"Drawn at least once: {share:.1%}")
print(f"Accuracy on drawn rows: {seen:.1%}, on the others: {unseen:.1%}")
assert abs(share - 0.632) < 0.01 and seen > unseen
