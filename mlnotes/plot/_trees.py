"""A fitted tree as a diagram, and what else can be read off it."""

import math
from typing import Any

import numpy as np

from mlnotes._base.checks import check_integer, check_number, check_option
from mlnotes._base.vectors import as_numbers
from mlnotes._text.language import Phrase, value_error
from mlnotes._text.notebook import Picture
from mlnotes.plot import _parts
from mlnotes.plot._palette import BLUE, PAPER
from mlnotes.plot._parts import Axes
from mlnotes.plot._simple import draw_bars
from mlnotes.plot._text import number
from mlnotes.plot.diagram import tree_scene
from mlnotes.plot.svg import FILE
from mlnotes.tree.cost_complexity import SAME_ALPHA
from mlnotes.tree.naming import feature_names_of

LEAVES = Phrase("Leaves", "叶节点数")
IMPURITY = Phrase("Impurity of the leaves", "叶节点的总不纯度")
CHOSEN = Phrase("ccp_alpha = {alpha}, leaves: {n}", "ccp_alpha = {alpha}，{n} 个叶节点")
IMPORTANCE = Phrase("Share of the impurity removed", "对不纯度下降的贡献占比")
OTHERS = Phrase("the other {n}", "其余 {n} 个")


def tree(
    model: Any,
    *,
    max_depth: int | None = None,
    max_branches: int = 10,
    row: Any = None,
    show_impurity: bool = False,
    node_ids: Any = False,
    title: str = "",
    ax: Axes | None = None,
    lang: str | None = None,
) -> Axes:
    """Draw a tree. Each box has its question or answer, and its training rows class by class.

    Whatever is left out of a large tree is counted in dashed boxes and in a line underneath.

    Args:
        model: A fitted tree, ours or scikit-learn's.
        max_depth: How many levels of questions to draw. By default, what stays legible.
        max_branches: How many branches of one node to draw. The largest are kept.
        row: One row of features, as a list or a dict, whose path to draw in bold.
        show_impurity: Write each node's impurity too.
        node_ids: Show each node's number, as in `tree_`, `apply` and the workings. Pruning
            renumbers the nodes: to keep the old numbers, pass the unpruned tree instead of True.
        title: A line above the figure.
        ax: The Axes to draw on. By default, a new figure that is as large as the tree needs.
        lang: `"en"` or `"zh"`.

    Examples:
        >>> from mlnotes import plot
        >>> from mlnotes.tree import DecisionTreeClassifier
        >>> X, y = {"wind": [5, 20, 25], "sun": [8, 2, 9]}, ["stay", "stay", "surf"]
        >>> ax = plot.tree(DecisionTreeClassifier().fit(X, y), row={"wind": 30, "sun": 7})
    """
    from mlnotes.plot import _stage

    scene = tree_scene(model, max_depth, max_branches, row, show_impurity, node_ids, title, lang)
    return _stage.show(scene, ax, lang)


def tree_svg(
    model: Any,
    *,
    max_depth: int | None = None,
    max_branches: int = 10,
    row: Any = None,
    show_impurity: bool = False,
    node_ids: Any = False,
    title: str = "",
    lang: str | None = None,
) -> str:
    """Return the picture that `tree` draws as SVG text, without using matplotlib.

    The arguments are those of [`tree`][mlnotes.plot.tree].

    Returns:
        One `<svg>` element, to save as a file or to put in a web page. Jupyter draws it.

    Examples:
        >>> from mlnotes import plot
        >>> from mlnotes.tree import DecisionTreeClassifier
        >>> model = DecisionTreeClassifier().fit({"wind": [5, 25]}, ["stay", "surf"])
        >>> "≤ 15" in plot.tree_svg(model)
        True
    """
    scene = tree_scene(model, max_depth, max_branches, row, show_impurity, node_ids, title, lang)
    width, height = math.ceil(scene.width), math.ceil(scene.height)
    paper = FILE.fill(f"M0 0H{width}V{height}H0z", PAPER)
    return Picture(FILE.picture(scene.description, width, height, paper + scene.markup(FILE)), lang)


def pruning_path(
    path: Any,
    *,
    alpha: float | None = None,
    show: str = "leaves",
    ax: Axes | None = None,
    lang: str | None = None,
) -> Axes:
    """Draw how a tree shrinks, step by step, as `ccp_alpha` grows.

    Args:
        path: What `cost_complexity_pruning_path` returns.
        alpha: A `ccp_alpha` to mark.
        show: `"leaves"` for their number, or `"impurity"` for their total impurity.
        ax: The Axes to draw on. By default, a new figure.
        lang: `"en"` or `"zh"`.

    Examples:
        >>> from mlnotes import datasets, plot
        >>> from mlnotes.tree import DecisionTreeClassifier
        >>> path = DecisionTreeClassifier().cost_complexity_pruning_path(*datasets.moons())
        >>> ax = plot.pruning_path(path, alpha=0.02)
    """
    check_option("show", show, ("leaves", "impurity"))
    if not hasattr(path, "n_leaves"):
        raise value_error(
            "path must be what our trees' cost_complexity_pruning_path(X, y) returns.",
            "path 应是 mlnotes 的树调用 cost_complexity_pruning_path(X, y) 得到的结果。",
        )
    alphas, heights = path.ccp_alphas, path.n_leaves if show == "leaves" else path.impurities
    chosen = None if alpha is None else check_number("alpha", alpha, at_least=0)
    marked = np.append(alphas[1:], [chosen] if chosen else [])
    ax = _parts.begin(ax, lang, height=2.9)
    start, end = 0.0, marked.max(initial=0) * 1.12 or 1
    if len(marked) > 5 and marked.max() > 15 * marked.min():  # most steps would crowd round 0
        start, end = marked.min() / 1.6, marked.max() * 1.6
        _parts.place_along_x(ax, [start, end], "path", log=True)
    x, y = np.r_[start, alphas[1:], end], np.r_[heights, heights[-1]]
    ax.plot(x, y, drawstyle="steps-post", color=BLUE, linewidth=2)
    if len(alphas) <= 30:
        ax.plot(alphas[1:], heights[1:], **_parts.dots(0, 5.5))
    if chosen is not None:
        step = np.searchsorted(alphas, chosen * SAME_ALPHA, side="right") - 1
        label = CHOSEN(lang, alpha=number(chosen), n=path.n_leaves[step])
        ax.axvline(max(chosen, start), **_parts.GUIDE)
        ax.plot(max(chosen, start), heights[step], label=label, **_parts.RING)
    ax.set(xlim=(start, end), ylim=(0, heights.max() * 1.07 or 1))
    ax.locator_params(axis="y", integer=show == "leaves")
    return _parts.finish(ax, "ccp_alpha", (LEAVES if show == "leaves" else IMPURITY)(lang))


def feature_importances(
    model: Any,
    *,
    names: Any = None,
    max_features: int = 12,
    ax: Axes | None = None,
    lang: str | None = None,
) -> Axes:
    """Draw a model's `feature_importances_`, largest first.

    Args:
        model: A fitted tree or forest, ours or scikit-learn's.
        names: The features' names. By default, those of the table that it was fitted on.
        max_features: How many bars to draw. The last adds up all that remain.
        ax: The Axes to draw on. By default, a new figure.
        lang: `"en"` or `"zh"`.

    Examples:
        >>> from mlnotes import datasets, plot
        >>> from mlnotes.tree import DecisionTreeClassifier
        >>> ax = plot.feature_importances(DecisionTreeClassifier().fit(*datasets.driving()))
    """
    limit = check_integer("max_features", max_features, at_least=2)
    if not hasattr(model, "feature_importances_"):
        raise value_error(
            "model has no feature_importances_. Pass a tree or forest, after its fit.",
            "model 没有 feature_importances_。请传入训练好的树或森林。",
        )
    values = as_numbers(model.feature_importances_, "feature_importances_")
    names = feature_names_of(model, len(values), "names", names)
    order = np.argsort(-values, kind="stable")
    kept = order if len(order) <= limit else order[: limit - 1]
    rows = {names[j]: {None: values[j]} for j in kept}
    if len(kept) < len(order):
        rows[OTHERS(lang, n=len(order) - len(kept))] = {None: values[order[len(kept) :]].sum()}
    return _parts.finish(draw_bars(ax, lang, rows, [], 3), IMPORTANCE(lang))
