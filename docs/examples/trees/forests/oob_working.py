import numpy as np

from mlnotes import explain
from mlnotes.ensemble import RandomForestRegressor

km = [[1], [2], [3], [4], [5], [6]]
minutes = np.array([10, 12, 14, 24, 26, 34])
forest = RandomForestRegressor(5, oob_score=True, random_state=8).fit(km, minutes)

# A trip that every tree drew has no prediction, which is marked nan.
scored = ~np.isnan(forest.oob_prediction_)
assert scored.all() and forest.oob_prediction_[3] == 14, "one draw"
print(explain.mean_absolute_error(minutes[scored], forest.oob_prediction_[scored]))
