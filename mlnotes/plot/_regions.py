"""Classes as marks on a plane, and the regions into which a classifier cuts that plane."""

from typing import Any

import numpy as np

from mlnotes._base.checks import check_flag, check_integer, check_same_length
from mlnotes._base.vectors import as_labels, encode_labels
from mlnotes._text.language import Phrase, say, value_error
from mlnotes.plot import _palette, _parts
from mlnotes.plot._palette import INK, MUTED
from mlnotes.plot._parts import Axes
from mlnotes.plot._tables import Features, read_features
from mlnotes.tree.base import BaseTree
from mlnotes.tree.regions import node_boxes, split_line

NOT_DRAWN = Phrase(
    "{x}\n(rows with a missing value, not drawn: {n})", "{x}\n（另有 {n} 个样本含缺失值，未画出）"
)
TINT = 0.18
MOST_IN_LEGEND = 12


def classes(
    X: Any,
    y: Any,
    *,
    xlabel: str | None = None,
    ylabel: str | None = None,
    ax: Axes | None = None,
    lang: str | None = None,
) -> Axes:
    """Draw rows with two features, each class in its own colour and shape.

    Args:
        X: A table of two columns, of numbers or categories.
        y: The labels.
        xlabel: The label of the horizontal axis. By default, the first column's name.
        ylabel: The label of the vertical axis. By default, the second column's name.
        ax: The Axes to draw on. By default, a new figure.
        lang: `"en"` or `"zh"`.

    Examples:
        >>> from mlnotes import plot
        >>> ax = plot.classes({"wind": [5, 20, 25], "sun": [8, 2, 9]}, ["stay", "stay", "surf"])
    """
    features, labels = read_features(X, 2), as_labels(y, "y")
    check_same_length(X=features.matrix, y=labels)
    ax = _parts.begin(ax, lang, height=3.5, grid=None)
    _scatter(ax, features, labels, encode_labels(labels)[0].tolist())
    return _frame(ax, features, xlabel, ylabel, lang)


def decision_regions(
    model: Any,
    X: Any,
    y: Any = None,
    *,
    show_splits: bool = True,
    resolution: int = 140,
    xlabel: str | None = None,
    ylabel: str | None = None,
    ax: Axes | None = None,
    lang: str | None = None,
) -> Axes:
    """Tint the plane by the class that a model predicts, and draw the rows on top.

    Our trees' regions are exact. Any other model is asked at the points of a grid.

    Args:
        model: A classifier that was fitted on two features.
        X: A table of those two columns. It sets the stretch of both axes.
        y: The labels. Without them, no rows are drawn.
        show_splits: For our trees, draw each split as a line.
        resolution: The number of grid points along each axis.
        xlabel: The label of the horizontal axis. By default, the first column's name.
        ylabel: The label of the vertical axis. By default, the second column's name.
        ax: The Axes to draw on. By default, a new figure.
        lang: `"en"` or `"zh"`.

    Examples:
        >>> from mlnotes import plot
        >>> from mlnotes.tree import DecisionTreeClassifier
        >>> X, y = {"wind": [5, 20, 25], "sun": [8, 2, 9]}, ["stay", "stay", "surf"]
        >>> ax = plot.decision_regions(DecisionTreeClassifier().fit(X, y), X, y)
    """
    check_flag("show_splits", show_splits)
    check_integer("resolution", resolution, at_least=2)
    features = read_features(X, 2)
    labels = None if y is None else as_labels(y, "y")
    known = _known_classes(model, features, labels)
    ax = _parts.begin(ax, lang, height=3.5, grid=None)
    if any(column.categories for column in features.columns):
        _paint_cells(ax, model, features, known, resolution)
    elif isinstance(model, BaseTree):
        _paint_leaves(ax, model, features, show_splits)
    else:
        _paint_contours(ax, model, features, known, resolution)
    _scatter(ax, features, labels, known)
    return _frame(ax, features, xlabel, ylabel, lang)


def _known_classes(model: Any, features: Features, labels: np.ndarray | None) -> list[Any]:
    """The model's classes in its own order, as in its drawn tree, and then any others."""
    if not hasattr(model, "predict"):
        raise value_error(
            f"model is a {type(model).__name__}. Pass a fitted classifier first.",
            f"model 是 {type(model).__name__}。第一个参数应是训练好的分类器。",
        )
    # One prediction lets the model itself object, if it is not fitted or X is not its kind.
    model.predict(features.table_of(*np.nanmin(features.matrix, axis=0)[:, None]))
    if not hasattr(model, "classes_"):
        raise value_error(
            "model has no classes_. Pass a classifier, or use regression_fit.",
            "model 没有 classes_。请传入分类器，或改用 regression_fit。",
        )
    known = np.asarray(model.classes_).tolist()
    if labels is None:
        return known
    check_same_length(X=features.matrix, y=labels)
    return known + [label for label in encode_labels(labels)[0].tolist() if label not in known]


def _paint_leaves(ax: Axes, model: Any, features: Features, cuts: bool) -> None:
    tree = model.tree_
    boxes = node_boxes(tree, features.limits(0), features.limits(1))
    lines = [split_line(tree, node, boxes[node]) for node in np.flatnonzero(~tree.is_leaf).tolist()]
    predictions = np.asarray(model.node_predictions())
    for index, label in enumerate(np.asarray(model.classes_).tolist()):
        leaves = boxes[(tree.feature < 0) & (predictions == label)]
        _parts.rectangles(ax, leaves, _palette.colour(index), TINT, gid=f"region-{index}")
    if cuts and lines:
        is_small = tree.node_count < 32
        points = np.concatenate([[*line, (np.nan, np.nan)] for line in lines])
        ax.plot(*points.T, color=INK if is_small else MUTED, lw=1 if is_small else 0.6)


def _predict_grid(model: Any, features: Features, known: list[Any], xs: Any, ys: Any) -> Any:
    """The position in `known` of the class at each point, with one row per y."""
    across, up = np.meshgrid(xs, ys)
    predicted = model.predict(features.table_of(across.ravel(), up.ravel()))
    found, codes = encode_labels(as_labels(predicted, say("The model's prediction", "模型的预测")))
    return np.array([known.index(label) for label in found.tolist()])[codes].reshape(across.shape)


def _paint_contours(ax: Axes, model: Any, features: Features, known: list[Any], n: int) -> None:
    """Trace each region, then drop the corners that move its edge by less than a grid step."""
    from contourpy import contour_generator
    from matplotlib.patches import PathPatch
    from matplotlib.path import Path

    xs, ys = np.linspace(*features.limits(0), n), np.linspace(*features.limits(1), n)
    codes = _predict_grid(model, features, known, xs, ys)
    for index in np.unique(codes):
        inside = np.pad(codes == index, 2, mode="edge")
        tracer = contour_generator(z=np.pad(inside, 1).astype(float), line_type="Separate")
        loops = [_straightened(np.asarray(loop)) - 3 for loop in tracer.lines(0.5)]
        step, origin = (xs[1] - xs[0], ys[1] - ys[0]), (xs[0], ys[0])
        paths = [Path(loop * step + origin, closed=True) for loop in loops]
        paint = _palette.colour(index)
        outline = Path.make_compound_path(*paths)
        ax.add_artist(PathPatch(outline, fc=(paint, TINT), ec=paint, lw=0.7, gid=f"region-{index}"))


def _straightened(points: np.ndarray, tolerance: float = 0.6) -> np.ndarray:
    """Ramer, Douglas and Peucker: keep a point only if it lies far from the chord across it."""
    if len(points) < 10:
        return points
    keep = np.zeros(len(points), dtype=bool)
    middle, last = len(points) // 2, len(points) - 1
    stretches = [(0, middle), (middle, last)]
    while stretches:
        a, b = stretches.pop()
        keep[a] = keep[b] = True
        chord, offsets = points[b] - points[a], points[a:b] - points[a]
        along = np.clip(offsets @ chord / (chord @ chord), 0, 1)
        distances = np.hypot(*(offsets - along[:, None] * chord).T)
        if distances.max() > tolerance:
            farthest = a + int(distances.argmax())
            stretches += [(a, farthest), (farthest, b)]
    return points[keep] if keep.sum() > 3 else points


def _paint_cells(ax: Axes, model: Any, features: Features, known: list[Any], n: int) -> None:
    """With categories on an axis, a region is a set of cells."""
    edges = []
    for j, column in enumerate(features.columns):
        low, high = features.limits(j)
        if column.categories:
            edges.append(np.arange(low, high + 1))
        elif isinstance(model, BaseTree):
            cuts = model.tree_.threshold[model.tree_.feature == j]
            edges.append(np.unique(np.clip([low, high, *cuts], low, high)))
        else:
            edges.append(np.linspace(low, high, n))
    xs, ys = edges
    codes = _predict_grid(model, features, known, (xs[1:] + xs[:-1]) / 2, (ys[1:] + ys[:-1]) / 2)
    for index in np.unique(codes):
        row, column_ = np.nonzero(codes == index)
        boxes = np.column_stack([xs[column_], ys[row], xs[column_ + 1], ys[row + 1]])
        _parts.rectangles(ax, boxes, _palette.colour(index), TINT, gid=f"region-{index}")


def _scatter(ax: Axes, features: Features, labels: np.ndarray | None, known: list[Any]) -> None:
    points = features.matrix.copy()
    for j, column in enumerate(features.columns):
        if column.categories and len(np.unique(points, axis=0)) < len(points):
            # Rows of one category would all hide under one mark.
            points[:, j] += np.random.RandomState(j).uniform(-0.3, 0.3, len(points))
    size = _parts.dot_size(len(points))
    for index, label in enumerate(known):
        rows = points[:0] if labels is None else points[labels == label]
        name = str(label) if len(known) <= MOST_IN_LEGEND else None
        ax.plot(*rows.T, label=name, zorder=3, **_parts.dots(index, size))


def _frame(
    ax: Axes, features: Features, xlabel: str | None, ylabel: str | None, lang: str | None
) -> Axes:
    ax.set(xlim=features.limits(0), ylim=features.limits(1))
    for name, column in zip((_parts.name_columns, _parts.name_rows), features.columns, strict=True):
        if column.categories:
            name(ax, [str(category) for category in column.categories])
    xlabel = features.columns[0].name if xlabel is None else xlabel
    if missing := np.isnan(features.matrix).any(axis=1).sum():
        xlabel = NOT_DRAWN(lang, x=xlabel, n=missing)
    return _parts.finish(ax, xlabel, features.columns[1].name if ylabel is None else ylabel)
