import matplotlib.pyplot as plt
import numpy as np

from mlnotes import datasets, plot
from mlnotes.ensemble import RandomForestClassifier
from mlnotes.inspection import permutation_importance
from mlnotes.model_selection import train_test_split

X, sex = datasets.penguins(label="sex")
y = sex == "male"
with_copy = X | {"kg": X["body mass"] / 1000}


def importances(X, features):
    """The mean over five splits of the data."""
    falls = []
    for seed in range(5):
        X_train, X_val, y_train, y_val = train_test_split(X, y, test_size=0.4, random_state=seed)
        model = RandomForestClassifier(n_estimators=20, random_state=seed).fit(X_train, y_train)
        result = permutation_importance(
            model, X_val, y_val, features=features, n_repeats=3, random_state=seed
        )
        falls.append(result.importances_mean)
    return np.mean(falls, axis=0)


[alone] = importances(X, ["body mass"])
grams, kg, both = importances(
    with_copy, {"g": "body mass", "kg": "kg", "both": ["body mass", "kg"]}
)
assert max(grams, kg) < 0.75 * alone and both > 0.9 * alone

# --- Draw ---
bars = {"Grams, no copy": alone, "Grams": grams, "Kilograms": kg, "Both together": both}
plot.bars(bars, xlabel="Fall in accuracy when shuffled", decimals=3)
plt.show()
