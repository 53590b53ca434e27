"""What all three boosting models check before they start."""

from typing import Any

import numpy as np

from mlnotes._base.checks import as_random_state, check_integer, check_number
from mlnotes._text.language import value_error
from mlnotes.tree.growing.inputs import TrainingSet


def seeds_of_rounds(model: Any) -> list[int]:
    """Check `n_estimators` and `learning_rate`, and draw a seed for each round."""
    n_rounds = check_integer("n_estimators", model.n_estimators, at_least=1)
    if check_number("learning_rate", model.learning_rate) <= 0:
        raise value_error(
            f"learning_rate={model.learning_rate!r} would learn nothing. Use a number above 0, "
            "such as 0.1.",
            f"learning_rate={model.learning_rate!r} 什么也学不到。请用大于 0 的数，例如 0.1。",
        )
    return as_random_state(model.random_state).randint(2**31 - 1, size=n_rounds).tolist()


def count_classes(data: TrainingSet) -> int:
    """The number of classes, of which two at least must have some weight."""
    if np.ptp(data.targets[data.weights > 0]) == 0:
        raise value_error(
            "y has only one class among the rows that have weight. Pass at least two.",
            "在权重不为 0 的样本中，y 只有一个类别。请至少提供两个类别。",
        )
    return int(data.targets.max()) + 1


def softmax(scores: np.ndarray) -> np.ndarray:
    """Each row's scores as probabilities. Taking off the largest keeps `exp` from overflowing."""
    powers = np.exp(scores - scores.max(axis=1, keepdims=True))
    return powers / powers.sum(axis=1, keepdims=True)
