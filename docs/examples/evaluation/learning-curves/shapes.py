import matplotlib.pyplot as plt
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from mlnotes import plot
from mlnotes.datasets import penguins
from mlnotes.model_selection import StratifiedShuffleSplit, learning_curve
from mlnotes.tree import DecisionTreeClassifier

X, y = penguins(lang="en", label="sex", as_array=True)
sizes = [15, 30, 60, 120, 250]
cv = StratifiedShuffleSplit(20, test_size=83, random_state=0)
models = [
    DecisionTreeClassifier(max_depth=1),
    make_pipeline(StandardScaler(), LogisticRegression()),
    DecisionTreeClassifier(),
]
curves = [learning_curve(model, X, y, train_sizes=sizes, cv=cv) for model in models]

# For each model, the mean score at each size.
train = [curve[1].mean(axis=1) for curve in curves]
valid = [curve[2].mean(axis=1) for curve in curves]
assert train[0][-1] < 0.75 and train[0][-1] - valid[0][-1] < 0.08
assert abs(valid[0][-1] - valid[0][2]) < 0.03
assert valid[1][-1] > 0.88 and train[1][-1] - valid[1][-1] < 0.03
assert (train[2] == 1).all() and valid[2][-1] < 0.9
assert valid[2][-1] > valid[2][-2]

# --- Draw ---
titles = ["A tree with one question", "Logistic regression", "A tree with no limit"]
for title, curve in zip(titles, curves, strict=True):
    ax = plot.learning_curve(*curve, ylabel="Accuracy", ax=plot.axes(height=2.6))
    ax.set(title=title, ylim=(0.55, 1.02))
plt.show()
