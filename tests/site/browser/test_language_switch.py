"""Switching language halfway down a page loses nothing."""

import pytest
from playwright.sync_api import expect

LESSON = "evaluation/classification-metrics/"
HEADER = 57  # px


def bring_to_top(block):
    block.page.evaluate("async () => { await document.fonts.ready }")
    block.evaluate(f"(block) => scrollBy(0, block.getBoundingClientRect().top - {HEADER})")


def switch(page):
    with page.expect_navigation():
        page.locator(".language-switch").dispatch_event("click")


def expect_at_top(block):
    block.page.wait_for_function(
        f"(block) => Math.abs(block.getBoundingClientRect().top - {HEADER}) < 3",
        arg=block.element_handle(),
        timeout=5000,
    )


def test_the_place_the_folds_the_tabs_and_the_figure_come_along(browse):
    page = browse(LESSON, width=390).page
    sliders, folds = page.locator(".interactive input"), page.locator("details.solution")
    tab = page.locator(".tabbed-set > input").nth(1)
    sliders.nth(1).press("Home")
    tab.evaluate("(tab) => tab.click()")
    folds.last.locator("summary").first.click()
    paragraph = page.locator("#recap + * > li").nth(2)
    bring_to_top(paragraph)
    for lang in "zh", "en":
        switch(page)
        expect(page.locator("html")).to_have_attribute("lang", lang)
        expect_at_top(paragraph)
        expect(tab).to_be_checked()
        expect(page.locator(".interactive-value").nth(1)).to_have_text("1%")
        opened = folds.evaluate_all("(all) => all.map((fold) => fold.open)")
        assert opened == [False] * (len(opened) - 1) + [True]


def test_every_kind_of_field_comes_along_and_tells_its_listeners(visit):
    page = visit("install/").page
    page.add_init_script("""addEventListener("DOMContentLoaded", () => {
        const word = document.documentElement.lang;
        document.querySelector("article").insertAdjacentHTML("beforeend", `
            <input id="typed"><input id="untouched" value="${word}">
            <input type="radio" name="r" checked><input type="radio" name="r" id="second">
            <select id="list"><option>a ${word}<option>b ${word}</select>`);
        window.told = [];
        addEventListener("input", ({ target }) => told.push(target.id));
    })""")
    page.reload()
    page.fill("#typed", "3/4")
    page.check("#second")
    page.select_option("#list", index=1)
    switch(page)
    assert page.evaluate("told") == ["typed", "second", "list"]
    values = [page.input_value(name) for name in ("#typed", "#untouched", "#list")]
    assert values == ["3/4", "zh", "b zh"]


def test_the_glossary_stays_at_the_same_term_in_another_order(browse, site_address):
    page = browse("glossary/", width=390).page
    bring_to_top(page.locator("#term-entropy"))
    switch(page)
    expect_at_top(page.locator("#term-entropy"))
    page.wait_for_function("document.fonts.ready.then(() => new Promise(requestAnimationFrame))")
    page.evaluate("scrollTo(0, 0)")
    switch(page)
    expect(page).to_have_url(site_address + "glossary/")


@pytest.mark.parametrize(
    "fault",
    [
        "Object.defineProperty(window, 'sessionStorage', { get() { throw new Error('off') } })",
        "sessionStorage.setItem('mlnotes-v1-place', '{')",
    ],
    ids=["blocked", "spoilt"],
)
def test_without_storage_the_section_is_kept(visit, fault):
    page = visit("glossary/#trees", width=390).page
    page.add_init_script(fault)
    page.reload()
    bring_to_top(page.locator("#trees"))
    switch(page)
    expect(page.locator("#trees")).to_be_in_viewport()
