"""What the classification tree and the regression tree have in common."""

from functools import partial
from typing import Any, ClassVar, Self

import numpy as np

from mlnotes._base.checks import as_random_state
from mlnotes._base.estimator import Estimator, clone
from mlnotes._base.fitting import note_features
from mlnotes._base.table import Column
from mlnotes._base.ties import first_largest
from mlnotes._text.language import type_error
from mlnotes._text.notebook import Picture
from mlnotes.tree.conditions import Condition, condition
from mlnotes.tree.cost_complexity import PruningPath, pruning_path, surviving_splits
from mlnotes.tree.forewarning import warn_of_slow_fractions
from mlnotes.tree.growing.grow import grow
from mlnotes.tree.growing.inputs import Rules, TrainingSet
from mlnotes.tree.settings import read_rules
from mlnotes.tree.structure import Tree
from mlnotes.tree.walking import predicted_answers, stopping_nodes


class BaseTree(Estimator):
    """A decision tree. Subclasses say how to read `y`."""

    _criteria: ClassVar[tuple[str, ...]]
    classes_: np.ndarray  # only in a classifier
    n_outputs_: int
    criterion: str
    ccp_alpha: float
    random_state: Any

    def fit(self, X: Any, y: Any, sample_weight: Any = None) -> Self:
        """Grow the tree, prune it if `ccp_alpha` is set, and return the model.

        This grower is built for speed. To learn the algorithm, read
        [`mlnotes.tree.plain`][plain], which grows the same classification trees.

        Args:
            X: A list of rows, a dict of columns, an array, or a pandas or polars table. Text,
                boolean and categorical columns need no encoding, and cells may be missing.
            y: One label or target per row.
            sample_weight: How many times each row counts.
        """
        data = self._read_training_set(X, y, sample_weight)
        return self._adopt(data, *self._grow(data))

    def apply(self, X: Any) -> np.ndarray:
        """Return the number of the node where each row ends.

        That is a leaf, unless the row has a category that a node never saw. A row that a missing
        value sends down several branches gets the node that receives most of it.
        """
        matrix = read_rows(self, X)
        return stopping_nodes(self.tree_, matrix)

    def cost_complexity_pruning_path(
        self, X: Any, y: Any, sample_weight: Any = None
    ) -> PruningPath:
        r"""Return each `ccp_alpha` at which the tree grown on these rows shrinks.

        A node with the rows $D$, whose subtree $T_D$ has $\lvert T_D \rvert$ leaves, is cut at

        $$\alpha = \frac{R(D) - R(T_D)}{\lvert T_D \rvert - 1}$$

        where $R$ is impurity times the share of the rows. The result has the arrays `ccp_alphas`,
        `impurities` and `n_leaves`. The model itself is left as it is.
        """
        tree, _ = self._grow(self._read_training_set(X, y, sample_weight))
        return pruning_path(tree)

    def get_depth(self) -> int:
        """Return the number of questions on the longest path."""
        self._check_fitted()
        return self.tree_.max_depth

    def get_n_leaves(self) -> int:
        """Return the number of leaves."""
        self._check_fitted()
        return self.tree_.n_leaves

    @property
    def feature_importances_(self) -> np.ndarray:
        """Each column's share of all the impurity that the splits remove."""
        self._check_fitted()
        return self.tree_.importances()

    @property
    def columns_(self) -> tuple[Column, ...]:
        """How each column was read: its `name`, and its `categories` unless it is numeric."""
        self._check_fitted()
        return self._schema.columns

    def conditions(self) -> list[Condition | None]:
        """Return the condition on the branch into each node, with None for the root.

        Each has a `name`, an `operator` and a `value`, all text, and prints like `wind <= 5.5`.
        """
        columns = self.columns_
        return [None, *(condition(self.tree_, columns, n) for n in range(1, self.tree_.node_count))]

    def node_predictions(self) -> np.ndarray:
        """Return what each node would predict as a leaf."""
        self._check_fitted()
        return as_predictions(self, self.tree_.value)

    def _read_training_set(self, X: Any, y: Any, sample_weight: Any = None) -> TrainingSet:
        raise NotImplementedError

    def _rules(self, data: TrainingSet) -> Rules:
        return read_rules(self, int(np.count_nonzero(data.weights)), len(data.schema.columns))

    def _grow(self, data: TrainingSet) -> tuple[Tree, int]:
        """The unpruned tree, and the seed that drew its columns."""
        rules = self._rules(data)
        warn_of_slow_fractions(data, rules)
        draws_columns = rules.max_features < len(data.schema.columns)
        seed = self._draw_seed() if draws_columns else 0
        [tree] = grow(data, rules, [data.rows_in_order()], [seed])
        return tree, seed

    def _draw_seed(self) -> int:
        return int(as_random_state(self.random_state).randint(2**31 - 1))

    def _adopt(self, data: TrainingSet, tree: Tree, seed: int) -> Self:
        """Become the fitted model that has this tree, pruned by `ccp_alpha`."""
        if self.ccp_alpha > 0:
            tree = tree.cut(surviving_splits(tree, [self.ccp_alpha])[0])
        self.tree_, self._schema, self._seed = tree, data.schema, seed
        note_training_set(self, data)
        return self

    def _predict(self, X: Any) -> np.ndarray:
        matrix = read_rows(self, X)
        return predicted_answers(self.tree_, matrix, partial(as_predictions, self))

    def _repr_svg_(self) -> str | None:
        """Jupyter shows a fitted tree as its picture. Nothing else here depends on `plot`."""
        from mlnotes.plot import tree_svg

        return Picture(tree_svg(self))._repr_svg_() if hasattr(self, "tree_") else None

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.allow_nan = True
        tags.target_tags.multi_output = tags.estimator_type == "regressor"
        return tags


def note_training_set(model: Any, data: TrainingSet) -> None:
    """Set the fitted attributes that describe the features and the labels."""
    note_features(model, data.schema)
    model.n_outputs_ = data.targets.shape[1] if data.classes is None else 1
    if data.classes is not None:
        model.classes_, model.n_classes_ = data.classes, len(data.classes)


def read_rows(model: BaseTree, X: Any, owner: Estimator | None = None) -> np.ndarray:
    """New rows, encoded as the training rows were. An error names `owner`, such as a forest."""
    model._check_fitted()
    return model._schema.read(X, type(owner or model).__name__)


def as_predictions(model: Any, values: np.ndarray) -> np.ndarray:
    """Class shares as classes, or target means in the shape that `predict` returns."""
    if hasattr(model, "classes_"):
        return model.classes_[first_largest(values)]
    return values[:, 0] if model.n_outputs_ == 1 else values


def fit_unpruned(model: BaseTree, X: Any, y: Any, sample_weight: Any = None) -> BaseTree:
    """A copy of the model, fitted as if `ccp_alpha` were 0."""
    whole = clone(model)
    data = whole._read_training_set(X, y, sample_weight)
    grown = whole._grow(data)
    return whole.set_params(ccp_alpha=0.0)._adopt(data, *grown)


def check_fitted_tree(model: Any) -> None:
    """Insist on one of our trees, already fitted."""
    if hasattr(model, "best_estimator_"):
        raise type_error(
            "model is a search, not a tree from mlnotes.tree. Pass its best_estimator_.",
            "model 是一次搜索，不是 mlnotes.tree 中的树。请传入它的 best_estimator_。",
        )
    if not isinstance(model, BaseTree):
        kind = f"{type(model).__module__}.{type(model).__name__}"
        raise type_error(
            "model is a {kind}, not a tree from mlnotes.tree. Pass one of those; for a "
            "forest, pipeline or search, pass the tree inside it. For a scikit-learn "
            "tree, pass from_sklearn(model).",
            "model 是 {kind}，不是 mlnotes.tree 中的树。请传入这样的树；"
            "如果是森林、流水线或搜索，请传入其中的树；"
            "如果是 scikit-learn 的树，请传入 from_sklearn(model)。",
            kind=kind,
        )
    model._check_fitted()
