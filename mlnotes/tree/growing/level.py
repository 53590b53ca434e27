"""The nodes of one depth, and the training rows that reach them."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from mlnotes.tree.growing.groups import Groups
from mlnotes.tree.growing.inputs import TrainingSet


@dataclass(frozen=True, eq=False)
class Level:
    """Rows grouped by node. A missing value can put a fraction of a row in several."""

    depth: int
    nodes: Groups
    # One for each row of each node:
    rows: np.ndarray
    fractions: np.ndarray
    # One for each node:
    tree: np.ndarray  # several trees can grow in one pass
    root_weight: np.ndarray
    branch: np.ndarray  # which of its parent's branches leads here
    seed: np.ndarray  # for drawing columns; it depends on the path alone

    @classmethod
    def of_roots(cls, data: TrainingSet, samples: list[np.ndarray], seeds: list[int]) -> Self:
        """One root for each sample of rows. A row that is listed twice running counts double."""
        runs = [Groups.of_runs(sample) for sample in samples]
        rows = [sample[run.starts] for sample, run in zip(samples, runs, strict=True)]
        return cls(
            depth=0,
            nodes=Groups(np.array([len(run) for run in runs])),
            rows=np.concatenate(rows),
            fractions=np.concatenate([run.counts for run in runs], dtype=float),
            tree=np.arange(len(samples)),
            root_weight=np.array([data.weights[sample].sum() for sample in samples]),
            branch=np.full(len(samples), -1),
            seed=np.array(seeds, dtype=np.uint64),
        )

    def keep(self, wanted: np.ndarray) -> "Level":
        """The same level with only the wanted nodes."""
        if wanted.all():
            return self
        stays, nodes = self.nodes.spread(wanted).nonzero()[0], Groups(self.nodes.counts[wanted])
        per_node = [each[wanted] for each in (self.tree, self.root_weight, self.branch, self.seed)]
        return Level(self.depth, nodes, self.rows[stays], self.fractions[stays], *per_node)

    def halves(self) -> tuple["Level", "Level"]:
        """The first half of the nodes, and the second."""
        is_first = np.arange(len(self.nodes)) < len(self.nodes) // 2
        return self.keep(is_first), self.keep(~is_first)
