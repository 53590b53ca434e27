import numpy as np
from sklearn.decomposition import PCA
from sklearn.feature_selection import SelectKBest
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from mlnotes.datasets import penguins
from mlnotes.model_selection import train_test_split

X, y = penguins(lang="en", as_array=True)


def accuracy(rows, *steps):
    model = make_pipeline(StandardScaler(), *steps, KNeighborsClassifier())
    scores = []
    for seed in range(15):  # fresh noise and a fresh split each time
        noise = np.random.RandomState(seed).normal(size=(len(y), 200))
        X_train, X_test, y_train, y_test = train_test_split(
            np.hstack([X, noise]), y, train_size=rows, test_size=90, random_state=seed
        )
        scores.append(model.fit(X_train, y_train).score(X_test, y_test))
    return np.mean(scores)


plain = {rows: accuracy(rows) for rows in (60, 240)}
selected = {rows: accuracy(rows, SelectKBest(k=4)) for rows in (60, 240)}
combined = {rows: accuracy(rows, PCA(2, random_state=0)) for rows in (60, 240)}
assert plain[240] > plain[60] + 0.02
assert selected[60] > 0.95 and selected[60] > plain[240] + 0.2
assert combined[60] < plain[60] and combined[240] > combined[60] + 0.1
assert combined[240] < selected[240] - 0.1
for n in plain:
    print(f"{n} rows: all {plain[n]:.0%}, best 4 {selected[n]:.0%}, PCA {combined[n]:.0%}")
