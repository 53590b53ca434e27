import matplotlib.pyplot as plt
import numpy as np

from mlnotes import datasets, plot
from mlnotes.ensemble import RandomForestClassifier
from mlnotes.inspection import permutation_importance
from mlnotes.model_selection import train_test_split

X, sex = datasets.penguins(label="sex")
y = sex == "male"
X["random"] = np.random.RandomState(0).rand(len(y))
X_train, X_val, y_train, y_val = train_test_split(X, y, test_size=0.4, random_state=0)
model = RandomForestClassifier(n_estimators=30, random_state=0).fit(X_train, y_train)

result = permutation_importance(model, X_val, y_val, n_repeats=10, random_state=0)
assert set(result.importances_mean.argsort()[-2:]) == {1, 3}
assert abs(result.importances_mean[4]) < 0.02
assert model.feature_importances_[4] > 0.04

# --- Draw ---
plot.permutation_importance(result)
plt.show()
