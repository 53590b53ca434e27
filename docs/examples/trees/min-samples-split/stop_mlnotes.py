import numpy as np

from mlnotes.tree import DecisionTreeClassifier

# The class changes at x = 60, and ^ flips about one label in ten.
x = np.arange(100)
y = (x >= 60) ^ (np.random.RandomState(0).rand(100) < 0.1)

for m in (2, 20, 50):
    model = DecisionTreeClassifier(min_samples_split=m)
    model.fit(x.reshape(-1, 1), y)
    print(f"min_samples_split={m}: {model.get_n_leaves()} leaves")
