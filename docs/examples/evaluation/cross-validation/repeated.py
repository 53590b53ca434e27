from mlnotes import datasets
from mlnotes.model_selection import RepeatedStratifiedKFold, cross_val_score
from mlnotes.tree import DecisionTreeClassifier

X, y = datasets.penguins(lang="en", label="sex", as_array=True)
folds = RepeatedStratifiedKFold(n_splits=5, n_repeats=6, random_state=0)
scores = cross_val_score(DecisionTreeClassifier(max_depth=3), X, y, cv=folds)

means = scores.reshape(6, 5).mean(axis=1)  # one for each shuffle
print(means.round(3))
print(f"mean of all {len(scores)}: {scores.mean():.3f}")
assert means.max() > means.min()
