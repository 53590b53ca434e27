from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from mlnotes import datasets
from mlnotes.model_selection import train_test_split

X, y = datasets.penguins(lang="en", as_array=True)
parts = train_test_split(X, y, stratify=y, random_state=0)
X_train, X_test, y_train, y_test = parts

knn = KNeighborsClassifier(n_neighbors=5)
raw = knn.fit(X_train, y_train).score(X_test, y_test)

pipeline = make_pipeline(StandardScaler(), knn)
scaled = pipeline.fit(X_train, y_train).score(X_test, y_test)
assert scaled > raw + 0.1

print(f"raw: {raw:.0%}, standardised: {scaled:.0%}")
