"""The steps that the figures share. matplotlib is imported inside them, on first use."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

import numpy as np

from mlnotes._base.vectors import as_array, as_numbers, is_missing, is_number_type
from mlnotes._text.language import resolve_language, value_error
from mlnotes._text.width import text_width, wrap, wrapped
from mlnotes.plot import _palette
from mlnotes.plot._palette import AS_TYPED, DASHES, HEIGHT, INK, MUTED, PAPER, SMALL, WIDTH
from mlnotes.plot._text import needs_powers, number, power_of_ten

if TYPE_CHECKING:
    from matplotlib.axes import Axes as Axes
else:
    Axes = Any  # so that a signature does not load matplotlib

NAME_WIDTH = 110  # points, past which the name of a row wraps
GUIDE: dict[str, Any] = {"color": MUTED, "linewidth": 1, "linestyle": (0, (3, 3))}
RING: dict[str, Any] = {"linestyle": "none", "marker": "o", "markersize": 13, "zorder": 4}
RING |= {"markerfacecolor": "none", "color": INK, "markeredgewidth": 1.4, "clip_on": False}


def begin(
    ax: Axes | None,
    lang: str | None,
    *,
    width: float = WIDTH,
    height: float = HEIGHT,
    grid: str | None = "y",
) -> Axes:
    """The caller's Axes or a new one, in our style."""
    from mlnotes.plot import _canvas

    resolve_language(lang)
    if ax is None:
        ax = _canvas.new_axes((width, height))
    elif not isinstance(ax, _canvas.Axes):
        raise value_error(
            f"ax is {type(ax).__name__}. Pass one matplotlib Axes, or leave it out.",
            f"ax 是 {type(ax).__name__}。请传入一个 matplotlib 的 Axes，或者不传。",
        )
    _canvas.apply_style(ax, grid)
    return ax


def finish(ax: Axes, xlabel: str = "", ylabel: str = "", title: str = "") -> Axes:
    """Add the labels, the legend and the fonts."""
    from mlnotes.plot import _canvas

    _canvas.label(ax, xlabel, ylabel, title)
    return ax


def write(ax: Axes, x: float, y: float, text: str, nudge: Any = (0, 0), **options: Any) -> Any:
    """Text as typed, `nudge` points away from (x, y)."""
    from matplotlib.transforms import offset_copy

    frame, (right, up) = options.pop("transform", ax.transData), nudge
    place = offset_copy(frame, ax.get_figure(root=True), right, up, units="points")
    options = {"ha": "center", "va": "center", "color": INK, "fontsize": SMALL, **options}
    return ax.text(x, y, text, transform=place, **options, **AS_TYPED)


def line_style(index: int) -> dict[str, Any]:
    """The colour and dashes of the series at this position."""
    dashes = DASHES[index % len(DASHES)]
    return {"color": _palette.colour(index), "linestyle": dashes, "linewidth": 2}


def dots(index: int, size: float = 6, **changes: Any) -> dict[str, Any]:
    """The colour and shape of the class at this position, as options of `ax.plot`."""
    shape = _palette.marker(index)
    mark = {"marker": shape, "markersize": size * {"o": 1, "s": 0.9, "D": 0.85}.get(shape, 1.15)}
    edge = {"markeredgecolor": PAPER, "markeredgewidth": size / 14}
    return {"linestyle": "none", "color": _palette.colour(index), **mark, **edge, **changes}


def dot_size(n_dots: int) -> float:
    """Smaller dots for a crowd."""
    return float(np.interp(n_dots, [10, 60, 400, 3000], [8.5, 6.5, 4.8, 2.5]))


def series(ax: Axes, x: Any, y: Any, index: int, label: str | None, **options: Any) -> None:
    """A line, with a mark at each point while they are few enough to tell apart."""
    marks = dots(index, 5.5) if len(x) <= 21 else {}
    ax.plot(x, y, label=label, **marks | line_style(index) | options)


def named(values: Any, name: str) -> dict[str | None, Any]:
    """A dict of series as it is, or a lone series under no name."""
    if not isinstance(values, Mapping):
        return {None: values}
    if not values:
        raise value_error(
            f"{name} is empty. Pass at least one entry.", f"{name} 是空的。请至少传入一项。"
        )
    return {str(key): value for key, value in values.items()}


def numbers_or_nan(values: Any, name: str) -> np.ndarray:
    """One number per row, or a table of them, where NaN is allowed and breaks the line."""
    cells = as_array(values, name)
    missing = np.vectorize(is_missing, otypes=[bool])(cells)
    filled = np.where(missing, 0, cells) if missing.any() else cells
    numbers = as_numbers(filled, name, columns=True)
    return np.where(missing.reshape(numbers.shape), np.nan, numbers)


def setting_texts(values: Collection[Any]) -> list[str]:
    """A parameter's values, short enough for ticks."""
    floats: Any = float | np.floating
    as_powers = needs_powers(value for value in values if isinstance(value, floats))
    short = power_of_ten if as_powers else partial(number, digits=4)
    texts = [short(value) if isinstance(value, floats) else str(value) for value in values]
    return texts if len(set(texts)) == len(texts) else [str(value) for value in values]


def place_along_x(ax: Axes, values: Any, name: str, log: bool | None = None) -> np.ndarray:
    """Set up the x axis for these values, and return where each one goes.

    Numbers stand where they belong, on a log scale if that spaces them better. Anything else,
    such as depths that end in None, is spaced evenly.
    """
    from mlnotes.plot._canvas import RoundTicks, plain_log_ticks

    cells = values if isinstance(values, list | tuple) else as_array(values, name).tolist()
    if cells and not all(is_number_type(type(cell)) for cell in cells):
        name_columns(ax, setting_texts(cells))
        return np.arange(len(cells))
    x = as_numbers(cells, name)
    if log and x.min() <= 0:
        raise value_error(
            f"{name} holds {x.min():g}, which a log scale lacks. Use log=False.",
            f"{name} 含有 {x.min():g}，对数刻度上画不出来。请用 log=False。",
        )
    if log or (log is None and _suits_log_scale(x)):
        ax.set_xscale("log")
        plain_log_ticks(ax.xaxis, x.min(), x.max())
    elif (x == np.round(x)).all():
        n_bins = 9 if x.max() < 100 else 6
        ax.xaxis.set_major_locator(RoundTicks(n_bins, integer=True, min_n_ticks=1))
    return x


def _suits_log_scale(x: np.ndarray) -> bool:
    low, high = x.min(), x.max()
    return bool(len(x) > 2 and low > 0 and high >= 30 * low and np.median(x) < high / 5)


def name_rows(ax: Axes, names: Sequence[str]) -> None:
    """Write names at y = 0, 1, 2, ...: wrapped, and thinned out if they would collide."""
    from mlnotes.plot._canvas import room

    names = [wrapped(name, NAME_WIDTH, SMALL) for name in names]
    tallest = 11 * (max(name.count("\n") for name in names) + 1)
    step = int(np.ceil(len(names) * tallest / max(room(ax)[1] - 40, 40)))
    ax.set_yticks(range(len(names))[::step], names[::step], **AS_TYPED)


def frame_rows(ax: Axes, names: Sequence[str], numbers: Sequence[str]) -> None:
    """Write each row's name to the left of the plot, and its number to the right."""
    for row, text in enumerate(numbers):
        write(ax, 1, row, text, (6, 0), ha="left", transform=ax.get_yaxis_transform())
    ax.spines["left"].set_visible(False)
    name_rows(ax, names)


def rows_height(names: Sequence[str]) -> float:
    """The inches that `name_rows` needs to show every name."""
    return len(names) * max(len(wrap(name, NAME_WIDTH, SMALL)) for name in names) * 12 / 72


def width_beside(ax: Axes | None, row_names: Sequence[str]) -> float:
    """About how many points of width these names and an axis label leave for the plot."""
    from mlnotes.plot._canvas import Sheet, room

    if ax is not None and not isinstance(ax.figure, Sheet):
        return room(ax)[0]
    names = min(NAME_WIDTH, max(text_width(name, SMALL) for name in row_names))
    return max(60, (WIDTH * 72 if ax is None else room(ax)[0]) - 40 - names)


def name_columns(ax: Axes, names: Sequence[str], width: float | None = None) -> None:
    """Write names at x = 0, 1, 2, ...: wrapped, slanted or thinned out if they would collide."""
    from mlnotes.plot._canvas import grow

    slot = (width or width_beside(ax, ["0.000"])) / len(names)
    if slot >= 40:
        names = [wrapped(name, max(slot - 4, 90), SMALL) for name in names]
    widest = max(text_width(name, SMALL) for name in names) + 3
    is_scale = len(names) > 8 and all(name[-1:].isdigit() and len(name) < 8 for name in names)
    step = int(np.ceil((widest if is_scale else min(widest, 17)) / slot))
    slant: dict[str, Any] = {}
    if widest > slot * step:
        slant = {"rotation": 45, "ha": "right", "rotation_mode": "anchor"}
        grow(ax, 0.7 * widest - 8)
    ax.set_xticks(range(len(names))[::step], names[::step], **slant, **AS_TYPED)


def bare(ax: Axes) -> None:
    """No axis lines, for a figure that is a diagram."""
    ax.spines[:].set_visible(False)


def rectangles(ax: Axes, boxes: Any, colour: str, alpha: float = 1, **options: Any) -> Any:
    """Rows of (left, bottom, right, top) as one shape, which keeps an SVG small."""
    from matplotlib.patches import PathPatch
    from matplotlib.path import Path

    corners = np.reshape(boxes, (-1, 4))[:, [0, 1, 2, 1, 2, 3, 0, 3]].reshape(-1, 4, 2)
    outline = Path.make_compound_path_from_polys(corners)
    return ax.add_artist(PathPatch(outline, fc=colour, alpha=alpha, linewidth=0, **options))


def tint_cells(ax: Axes, colour: str, alphas: np.ndarray, gap: float = 0.03) -> None:
    """A heat map: cell (row, column) is centred on (column, row). NaN leaves a cell out."""
    alphas = np.round(alphas * 50) / 50
    for alpha in np.unique(alphas[~np.isnan(alphas)]):
        y, x = np.nonzero(alphas == alpha)
        half = 0.5 - gap / 2
        rectangles(ax, np.column_stack([x - half, y - half, x + half, y + half]), colour, alpha)


def runs(values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Where each stretch of equal values starts, and where it stops."""
    starts = np.flatnonzero(np.append(True, values[1:] != values[:-1]))
    return starts, np.append(starts[1:], len(values))


def stems(x: np.ndarray, low: np.ndarray, high: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Upright strokes as the x and y of one line, which NaN breaks between them."""
    return np.repeat(x, 3), np.column_stack([low, high, np.full(len(x), np.nan)]).ravel()


def read_span(span: Any, default: tuple[float, float]) -> tuple[float, float]:
    ends = default if span is None else as_numbers(span, "span")
    if len(ends) != 2 or not ends[0] < ends[1]:
        raise value_error(
            f"span={span!r} is not a stretch of axis. Pass (lowest, highest).",
            f"span={span!r} 不是坐标轴上的一段。请传入 (最小值, 最大值)。",
        )
    return ends[0], ends[1]
