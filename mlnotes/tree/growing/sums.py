"""All that a criterion needs to know about some rows, in a form that can be added up.

The numbers are whole, so their sums are exact: the order of the rows cannot break a tie, and a
large node leaves no rounding error in the next.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

PARTS = 2.0**57  # unless its rows can be counted, a node's weight is this many whole parts


@dataclass(eq=False, slots=True)
class Sums:
    """Sums over many sets of rows. The arrays broadcast against each other."""

    amounts: np.ndarray  # along the first axis, each class's weight or each output's residuals
    weight: np.ndarray
    size: np.ndarray | None  # the rows, whatever they weigh; None if they all weigh the same

    def map(self, function: Callable[..., np.ndarray], *others: "Sums") -> "Sums":
        """Apply a function to each array, along with its counterparts in the others."""
        return Sums(
            function(self.amounts, *[other.amounts for other in others]),
            function(self.weight, *[other.weight for other in others]),
            None if self.size is None else function(self.size, *[other.size for other in others]),
        )

    def __add__(self, other: "Sums") -> "Sums":
        return self.map(np.add, other)

    def __sub__(self, other: "Sums") -> "Sums":
        return self.map(np.subtract, other)


def add_into_slots(slots: np.ndarray, per_row: np.ndarray, shape: tuple[int, ...]) -> np.ndarray:
    """Add each row's number to the slot that it has on each line of `slots`."""
    if (per_row == 1).all():
        return np.bincount(slots.ravel(), minlength=math.prod(shape)).reshape(shape)
    sums = np.zeros(shape, dtype=np.int64)
    np.add.at(sums.ravel(), slots.ravel(), per_row.repeat(len(slots), axis=0).ravel())
    return sums
