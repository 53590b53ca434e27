"""Read back what a figure shows."""

import io
import itertools
from xml.etree import ElementTree

import numpy as np
from matplotlib.text import Text

AWKWARD = ["_a $x$", "5% \\$ \\n", "<b>\"q\" & 'r'", "中文 $1$|{0}"]


def svg_of(ax):
    buffer = io.StringIO()
    ax.figure.savefig(buffer, format="svg")
    return buffer.getvalue()


def words(svg):
    root = ElementTree.fromstring(svg)
    return ["".join(text.itertext()) for text in root.iter("{http://www.w3.org/2000/svg}text")]


def line(ax, label):
    [found] = [line for line in ax.lines if line.get_label() == label]
    return found.get_xydata()


def legend(ax):
    return {text.get_text() for text in ax.get_legend().get_texts()}


def part(ax, gid):
    [found] = [artist for artist in ax.get_children() if artist.get_gid() == gid]
    return found


def boxes(patch):
    """The (left, bottom, right, top) of each rectangle in a compound patch."""
    corners = patch.get_path().vertices.reshape(-1, 5, 2)[:, :4]
    return np.hstack([corners.min(axis=1), corners.max(axis=1)])


def cell_texts(ax):
    found = {}
    for text in ax.texts:
        x, y = text.get_position()
        found.setdefault((round(y), round(x)), []).append(text.get_text())
    return found


def text_boxes(ax):
    """Each piece of text that is really drawn, with its place in pixels."""
    drawn, draw = [], Text.draw

    def record(text, renderer):
        draw(text, renderer)
        if text.get_visible() and text.get_text():
            drawn.append((text, text.get_window_extent(renderer)))

    Text.draw = record
    try:
        ax.figure.draw_without_rendering()
    finally:
        Text.draw = draw
    return drawn


def faults(ax):
    """Text that leaves the figure or runs into other text."""
    drawn, paper = text_boxes(ax), ax.figure.bbox.padded(0.5)
    cut = [t.get_text() for t, box in drawn if not all(paper.contains(*p) for p in box.corners())]
    # The upright box of a slanted label says little about where its ink is.
    upright = [(t.get_text(), box.padded(-1)) for t, box in drawn if t.get_rotation() % 90 == 0]
    pairs = itertools.combinations(upright, 2)
    return cut + [(a, b) for (a, first), (b, second) in pairs if first.overlaps(second)]
