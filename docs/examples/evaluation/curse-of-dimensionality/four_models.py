import matplotlib.pyplot as plt
import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.naive_bayes import GaussianNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from mlnotes import plot
from mlnotes.datasets import penguins
from mlnotes.model_selection import ShuffleSplit, cross_val_score
from mlnotes.tree import DecisionTreeClassifier

X, y = penguins(lang="en", as_array=True)
X = np.hstack([X, np.random.RandomState(0).normal(size=(len(y), 500))])
useless = [0, 5, 20, 100, 500]
cv = ShuffleSplit(10, train_size=100, test_size=200, random_state=0)


def accuracies(model):
    model = make_pipeline(StandardScaler(), model)
    scores = [cross_val_score(model, X[:, : 4 + n], y, cv=cv) for n in useless]
    return np.mean(scores, axis=1)


knn = accuracies(KNeighborsClassifier())
tree = accuracies(DecisionTreeClassifier())
bayes = accuracies(GaussianNB())
linear = accuracies(LogisticRegression())
assert knn[0] - knn[-1] > max(c[0] - c[-1] for c in (tree, bayes, linear))
assert all(curve[-1] < curve[0] - 0.1 for curve in (knn, bayes, linear))
assert 0 < tree[0] - tree[-1] < 0.08
assert tree[0] < min(knn[0], bayes[0], linear[0])
assert tree[-1] > max(knn[-1], bayes[-1], linear[-1])

# --- Draw ---
curves = {"kNN": knn, "tree": tree, "naive Bayes": bayes, "logistic": linear}
ticks = [str(n) for n in useless]
plot.lines(ticks, curves, xlabel="Useless features added", ylabel="Accuracy")
plt.show()
