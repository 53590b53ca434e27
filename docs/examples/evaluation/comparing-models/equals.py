import numpy as np

from mlnotes.uncertainty import friedman

# Four equally good models on ten data sets: every score is pure luck.
results = [friedman(luck) for luck in np.random.RandomState(0).rand(1000, 10, 4)]
by_chi = np.mean([result.p_value < 0.05 for result in results])
by_f = np.mean([result.f_p_value < 0.05 for result in results])
by_pair = np.mean([np.ptp(result.mean_ranks) > result.critical_difference for result in results])
assert all(0.02 < share < 0.075 for share in (by_chi, by_f, by_pair))
print(f"χ² {by_chi:.1%}, F {by_f:.1%}, any pair {by_pair:.1%}")
