"""Random search: cross-validate a few combinations drawn at random, and keep the best."""

import math
from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass
from typing import Any

import numpy as np

from mlnotes._base.checks import as_random_state, check_integer, warn
from mlnotes._text.language import Phrase, value_error
from mlnotes.model_selection.grid import list_grids, list_values
from mlnotes.model_selection.search import Search
from mlnotes.model_selection.trials import Setting

Space = dict[str, Any]  # each parameter's list of values or distribution, in sorted order


@dataclass(eq=False, repr=False)
class RandomizedSearchCV(Search):
    """Cross-validate `n_iter` random combinations of parameters, then refit the best.

    If every parameter has a list, no combination is drawn twice. The other arguments, and the
    fitted attributes such as `best_params_`, are those of `GridSearchCV`.

    Args:
        estimator: Any model with `fit` and `set_params`. It is copied, never changed.
        param_distributions: A dict from parameter names to lists of values or to distributions,
            such as `scipy.stats.loguniform(0.01, 100)`. Or a list of such dicts.
        n_iter: How many combinations to draw.
        random_state: The seed of the draws.

    Examples:
        >>> from mlnotes.tree import DecisionTreeClassifier
        >>> X, y = [[0, 0], [0, 1], [1, 0], [1, 1]] * 2, [0, 1, 1, 0] * 2
        >>> tree, depths = DecisionTreeClassifier(), {"max_depth": range(1, 11)}
        >>> search = RandomizedSearchCV(tree, depths, n_iter=3, cv=2, random_state=0)
        >>> search.fit(X, y).cv_results_["params"]
        [{'max_depth': 3}, {'max_depth': 9}, {'max_depth': 5}]
    """

    _title = Phrase("Random search", "随机搜索")

    param_distributions: Any
    _: KW_ONLY
    n_iter: int = 10
    random_state: Any = None

    def _settings(self) -> list[Setting]:
        spaces = list(map(_read_space, list_grids(self.param_distributions, "param_distributions")))
        n_iter = check_integer("n_iter", self.n_iter, at_least=1)
        rng = as_random_state(self.random_state)
        if any(hasattr(values, "rvs") for space in spaces for values in space.values()):
            return [_draw(spaces[rng.randint(len(spaces))], rng) for _ in range(n_iter)]
        cells = _distinct_numbers(n_iter, sum(map(_size, spaces)), rng)
        return [_cell(spaces, number) for number in cells]


def _read_space(grid: Mapping[str, Any]) -> Space:
    return {
        name: values
        if hasattr(values, "rvs") or (isinstance(values, range) and values)
        else list_values(values, f"param_distributions[{name!r}]")
        for name, values in sorted(grid.items())
    }


def _draw(space: Space, rng: "np.random.RandomState") -> Setting:
    """A value for each parameter, independently of the others."""
    return {
        name: values.rvs(random_state=rng)
        if hasattr(values, "rvs")
        else values[rng.randint(len(values))]
        for name, values in space.items()
    }


def _size(space: Space) -> int:
    return math.prod(map(len, space.values()))


def _cell(spaces: list[Space], number: int) -> Setting:
    """The combination that a grid search would try at this place, without listing them all."""
    for space in spaces:
        if number < _size(space):
            break
        number -= _size(space)
    places = np.unravel_index(number, [len(values) for values in space.values()])
    return {name: space[name][place] for name, place in zip(space, places, strict=True)}


def _distinct_numbers(n_iter: int, size: int, rng: "np.random.RandomState") -> list[int]:
    """Draw without replacement. The three ways are scikit-learn's, so that seeds agree."""
    if size >= 2**63:
        raise value_error(
            "param_distributions has 2**63 combinations or more, too many to number. "
            "Replace a long list with a distribution, such as scipy.stats.randint.",
            "param_distributions 的组合不少于 2**63 个，多得无法编号。"
            "请把很长的列表换成分布，如 scipy.stats.randint。",
        )
    if n_iter > size:
        warn(
            f"n_iter={n_iter} is more than the {size} combination(s), so each is tried once. "
            "GridSearchCV does the same.",
            f"n_iter={n_iter} 超过了组合总数 {size}，所以每个组合各试一次。"
            "这与 GridSearchCV 相同。",
        )
    if n_iter / size <= 0.01:  # a few of very many: draw again after a repeat
        drawn: dict[int, None] = {}
        while len(drawn) < n_iter:
            drawn[int(rng.randint(size, dtype=np.int64))] = None
        return list(drawn)
    if n_iter / size < 0.99:
        return rng.permutation(size)[:n_iter].tolist()
    kept = list(range(min(n_iter, size)))  # nearly all: each of the rest may take a place
    for number in range(n_iter, size):
        if (place := rng.randint(number + 1)) < n_iter:
            kept[place] = number
    return kept
