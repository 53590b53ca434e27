from mlnotes.datasets import penguins
from mlnotes.model_selection import RepeatedKFold, cross_val_score
from mlnotes.tree import DecisionTreeClassifier
from mlnotes.uncertainty import paired_t

X, y = penguins(lang="en", label="sex")
cv = RepeatedKFold(n_splits=10, n_repeats=3, random_state=0)
a, b = (cross_val_score(DecisionTreeClassifier(max_depth=d), X, y, cv=cv) for d in (5, 4))

plain, corrected = paired_t(a, b), paired_t(a, b, test_size=0.1)
print(plain)
print(corrected)
assert corrected.low < 0 < corrected.high
assert plain.low < 0 < plain.high, "one draw"
assert 2 < corrected.standard_error / plain.standard_error < 2.1
