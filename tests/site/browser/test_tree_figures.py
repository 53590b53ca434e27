"""The tree lessons' pictures on a phone."""

import pytest

in_both_languages = pytest.mark.parametrize("folder", ["", "zh/"])


@in_both_languages
def test_the_growing_tree_and_its_points_are_in_sight_together(browse, folder):
    page = browse(f"{folder}trees/information-gain/", width=375, height=553).page
    figure = page.locator("figure[data-interactive=tree-growth]")
    points, tree, _ = figure.locator("svg").all()
    page.evaluate("async () => { await document.fonts.ready }")
    points.evaluate("(panel) => scrollBy(0, panel.getBoundingClientRect().top - 60)")
    seen, console = tree.bounding_box(), figure.locator(".interactive-console").bounding_box()
    assert seen["y"] + seen["height"] <= console["y"] <= 554 - console["height"]


@in_both_languages
@pytest.mark.parametrize("lesson", ["information-gain", "id3-c45-cart", "pruning"])
def test_no_drawn_tree_needs_scrolling_sideways(browse, folder, lesson):
    figures = browse(f"{folder}trees/{lesson}/", width=320).page.locator(".figure")
    hidden = figures.evaluate_all("(all) => all.map((each) => each.scrollWidth - each.clientWidth)")
    assert hidden and max(hidden) <= 1
