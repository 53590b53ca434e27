from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from mlnotes import explain
from mlnotes.datasets import penguins
from mlnotes.tree import DecisionTreeClassifier

X, y = penguins(lang="en", label="sex", as_array=True)
a = make_pipeline(StandardScaler(), LogisticRegression())
b = DecisionTreeClassifier(max_depth=2)
working = explain.five_by_two(a, b, X, y, random_state=0)
print(working)
assert working.value.differences.mean() > 0
