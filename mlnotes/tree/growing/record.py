"""Collect nodes as they are grown, and lay them out as flat trees at the end."""

import numpy as np

from mlnotes.tree.growing.inputs import Rules, TrainingSet
from mlnotes.tree.growing.labels import Summary
from mlnotes.tree.growing.level import Level
from mlnotes.tree.splits import AT_A_LEAF, Splits
from mlnotes.tree.structure import Tree


class Record:
    """The nodes of every level so far, and the splits of those that have one."""

    def __init__(self) -> None:
        self._nodes: list[dict[str, np.ndarray]] = []
        self._splits: list[dict[str, np.ndarray]] = []
        self._n_nodes = 0

    def add_nodes(self, level: Level, nodes: Summary) -> np.ndarray:
        """Note a level's nodes, and return the ids by which their splits can be added."""
        depth = np.full(len(level.nodes), level.depth)
        self._nodes.append(dict(nodes._asdict(), tree=level.tree, depth=depth, branch=level.branch))
        self._n_nodes += len(depth)
        return np.arange(self._n_nodes - len(depth), self._n_nodes)

    def add_splits(self, ids: np.ndarray, splits: Splits, n_children: np.ndarray) -> None:
        arrays = {name: getattr(splits, name) for name in AT_A_LEAF}
        self._splits.append(dict(arrays, ids=ids, n_children=n_children))

    def trees(self, data: TrainingSet, rules: Rules) -> list[Tree]:
        """The finished trees. Each depth was grown left to right, so sorting is all it takes."""
        tree, depth = _joined(self._nodes, "tree"), _joined(self._nodes, "depth")
        order = np.lexsort([depth, tree])
        arrays = {"depth": depth[order]}
        for name in ("branch", "size", "weight", "value", "impurity"):
            arrays[name] = _joined(self._nodes, name)[order]
        places = order.argsort()[_joined(self._splits, "ids")]
        for name, at_a_leaf in (AT_A_LEAF | {"n_children": 0}).items():
            arrays[name] = np.full(self._n_nodes, at_a_leaf)
            arrays[name][places] = _joined(self._splits, name)
        stops = np.bincount(tree).cumsum()
        return [
            Tree(
                **{name: values[start:stop] for name, values in arrays.items()},
                is_categorical=data.is_categorical,
                multiway=rules.multiway,
            )
            for start, stop in zip([0, *stops], stops, strict=False)
        ]


def _joined(levels: list[dict[str, np.ndarray]], name: str) -> np.ndarray:
    """One array from the levels' pieces, which are let go to save memory."""
    return np.concatenate([level.pop(name) for level in levels] or [np.empty(0, dtype=np.intp)])
