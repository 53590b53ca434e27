import numpy as np
from sklearn.datasets import load_digits
from sklearn.neighbors import KNeighborsClassifier

from mlnotes.model_selection import ShuffleSplit, cross_val_score

knn = KNeighborsClassifier(n_neighbors=1)
X, y = load_digits(return_X_y=True)
cv = ShuffleSplit(3, test_size=len(y) - 100, random_state=0)
digits = cross_val_score(knn, X, y, cv=cv).mean()

# This time class 1 is shifted in every column.
y = np.arange(400) % 2
X = np.random.RandomState(0).normal(size=(400, 502)) + 2 * y[:, None]
cv = ShuffleSplit(1, test_size=300, random_state=0)
informative = cross_val_score(knn, X, y, cv=cv).mean()
assert digits > 0.8 and informative == 1
