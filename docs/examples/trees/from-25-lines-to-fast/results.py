# Reads: tests/benchmarks/results.json
import json
from pathlib import Path

import pandas as pd

saved = json.loads(Path("results.json").read_text(encoding="utf-8"))
machine, memory = saved["default"]["machine"], max(saved["default"]["memory"].values())
ratio = {name: case["ratio"] for name, case in saved["default"]["cases"].items()}
slowest = {
    name: max(run["cases"][name]["ratio"] for run in saved.values())
    for name in saved["no-vectors"]["cases"]
}

assert all(
    slowest[name] < 1
    for name in slowest
    if name.endswith("0k") and name not in ("flags-10k", "predict-100k")
)
assert all(ratio[name] > 1 for name in ("flags-10k", "entropy-iris", "fractions-10k"))
assert all(slowest[name] < 1.5 * ratio[name] for name in slowest)
assert ratio["fractions-10k"] > 3 * ratio["side-10k"]
assert ratio["100-classes-10k"] < 1

labels = {
    "entropy-10k": "Entropy tree, 10k rows",
    "entropy-100k": "Entropy tree, 100k rows",
    "regression-10k": "Regression tree, 10k rows",
    "regression-100k": "Regression tree, 100k rows",
    "forest-10k": "Forest of 30, 10k rows",
    "forest-digits": "Forest of 30, digits",
    "flags-10k": "0/1 features, 10k rows",
    "entropy-digits": "Entropy tree, digits",
    "side-10k": "Missing to one side, 10k rows",
    "side-100k": "Missing to one side, 100k rows",
    "words-multiway-10k": "Text, branch per value, 10k rows",
    "words-subset-10k": "Text, subsets, 10k rows",
    "entropy-iris": "Entropy tree, iris",
    "predict-100k": "Predict 100k rows",
}
settings = {"default": "A", "no-avx512": "B", "no-vectors": "C"}
table = {"Work": list(labels.values())}
for setting, letter in settings.items():
    table[letter] = [f"{saved[setting]['cases'][name]['ratio']:.2f}" for name in labels]
print(pd.DataFrame(table))
