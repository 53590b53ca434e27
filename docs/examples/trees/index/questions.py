import matplotlib.pyplot as plt
import numpy as np

from mlnotes import datasets, plot
from mlnotes.tree import DecisionTreeClassifier

days, surfed = datasets.surfing()
X = {"wind": days[:, 0], "sun": days[:, 1]}
y = np.where(surfed, "surf", "stay")

model = DecisionTreeClassifier().fit(X, y)
assert model.score(X, y) == 1 and model.get_n_leaves() == 3

# tree_ holds what was learned, with one entry for each node.
wind_cut, _, sun_cut, _, _ = model.tree_.threshold
_, calm, windy, dull, sunny = model.tree_.size
assert not surfed[X["wind"] <= wind_cut].any()
assert abs(wind_cut / 20 - 1) < 0.1 and abs(sun_cut / 5 - 1) < 0.1
majority = "surf" if sunny > dull else "stay"

# --- Draw ---
plot.decision_regions(model, X, y, xlabel="Wind (km/h)", ylabel="Sun (hours)")
plot.tree(model, node_ids=True)
plt.show()
