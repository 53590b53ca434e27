import math

z = 1.96
errors = {truth: (truth * (100 - truth) / 20) ** 0.5 / 100 for truth in (90, 80)}
away = {truth: (1 - truth / 100) / error for truth, error in errors.items()}
assert away[90] < z < away[80]

rows = {(p, m): math.ceil(z**2 * p * (100 - p) / m**2) for p in (50, 90) for m in (5, 2, 1)}
drawn = 1 - (1 - 1 / 10_000) ** 10_000
