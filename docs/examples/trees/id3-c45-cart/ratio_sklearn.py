from sklearn.metrics import homogeneity_score

from mlnotes import datasets

X, y = datasets.deliveries()
for feature in (X["rider"], X["rush hour"]):
    # This score happens to be the gain over the entropy of its first argument.
    print(f"{homogeneity_score(feature, y):.4f}")
