from sklearn.linear_model import LogisticRegression

from mlnotes import datasets, metrics
from mlnotes.model_selection import train_test_split

X, y = datasets.penguins(as_array=True)
flipper = X[:, [2]]
X_train, X_test, y_train, y_test = train_test_split(flipper, y, random_state=0)
model = LogisticRegression(max_iter=1000).fit(X_train, y_train)
p = model.predict_proba(X_test)  # a column for each species

each = metrics.roc_auc_score(y_test, p, multi_class="ovr", average=None)
for name, auc in zip(model.classes_, each, strict=True):
    print(f"{name}: {auc:.3f}")
for way in ["ovr", "ovo"]:
    print(f"{way}: {metrics.roc_auc_score(y_test, p, multi_class=way):.3f}")
assert each.max() > 0.98 and each.min() < 0.9
