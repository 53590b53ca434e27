import numpy as np

from mlnotes import datasets
from mlnotes.ensemble import RandomForestClassifier

X, sex = datasets.penguins(label="sex")
y = sex == "male"
X = {name: values > np.median(values) for name, values in X.items()}
X["random"] = np.random.RandomState(0).rand(len(y))

shares = []
for size in (1, 20):
    model = RandomForestClassifier(n_estimators=30, min_samples_leaf=size, random_state=0)
    shares.append(model.fit(X, y).feature_importances_[-1])
    print(f"min_samples_leaf={size}: {shares[-1]:.0%}")
assert 0.1 < shares[1] < shares[0] - 0.15
