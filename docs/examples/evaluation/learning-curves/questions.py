import matplotlib.pyplot as plt

from mlnotes import plot
from mlnotes.datasets import penguins
from mlnotes.model_selection import ShuffleSplit, validation_curve
from mlnotes.tree import DecisionTreeClassifier

X, y = penguins(lang="en", label="sex")
limits = [1, 2, 3, 4, 6, 8, 12]
cv = ShuffleSplit(20, test_size=83, random_state=0)
train, valid = validation_curve(
    DecisionTreeClassifier(), X, y, param_name="max_depth", param_range=limits, cv=cv
)
assert train[-1].mean() > 0.99 and valid[2].mean() > valid[0].mean() + 0.15
assert valid.mean(axis=1).max() < valid[2].mean() + 0.035

# --- Draw ---
ax = plot.axes(height=2.6)
plot.validation_curve(limits, train, valid, xlabel="max_depth", ylabel="Accuracy", ax=ax)
plt.show()
