import numpy as np

# A is Adelie, C Chinstrap, G Gentoo.
y_true = np.array(["A", "G", "C", "A", "G"])
y_pred = np.array(["A", "G", "A", "A", "G"])

# == compares row by row, and True counts as 1.
right = np.sum(y_true == y_pred)
print(right / len(y_true))
