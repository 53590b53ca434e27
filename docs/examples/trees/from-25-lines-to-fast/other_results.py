# Reads: tests/benchmarks/results.json
import json
from pathlib import Path

import pandas as pd

saved = json.loads(Path("results.json").read_text(encoding="utf-8"))
cases = saved["default"]["cases"]

labels = {
    "entropy-1k": "Entropy tree, 1k rows",
    "predict-1": "Predict 1 row",
    "grid-size": "Search 10 depths × 6 sizes",
    "grid-alpha": "Search 30 values of α",
    "confusion-integers": "Confusion matrix, integers",
    "confusion-text": "Confusion matrix, text",
    "f1-integers": "F1, integers",
    "f1-text": "F1, text",
    "roc-auc": "Area under the ROC curve",
    "mse": "Mean squared error",
    "r2": "R²",
    "bias-variance-entropy": "Bias–variance, entropy tree",
    "bias-variance-regression": "Bias–variance, regression tree",
    "import": "Importing",
    "gini-10k": "Gini tree, 10k rows",
    "10-classes-10k": "10 classes, 10k rows",
    "100-classes-10k": "100 classes, 10k rows",
    "text-multiway-10k": "5,000 text values, a branch each",
    "text-binary-10k": "5,000 text values, binary",
    "fractions-10k": "Missing in fractions, 10k rows",
    "1000-columns-2k": "1,000 columns, 2k rows",
    "boosting-regression": "Gradient boosting, regression",
    "boosting-log-loss": "Gradient boosting, two classes",
    "boosting-adaboost": "AdaBoost",
}
assert labels.keys() == cases.keys() - saved["no-vectors"]["cases"].keys()
print(
    pd.DataFrame(
        {
            "Work": list(labels.values()),
            "Ours, ms": [
                f"{float(format(cases[name]['ours'] * 1000, '.3g')):g}" for name in labels
            ],
            "Ratio": [f"{cases[name]['ratio']:.2f}" for name in labels],
        }
    )
)
