"""What a tap on a term does in a lesson."""

from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from docs.tooling.glossary import read_terms

HOMES = {"en": "", "zh": "zh/"}


@pytest.mark.parametrize("lang", HOMES)
def test_a_tap_on_a_term_shows_its_definition_in_place(browse, lang):
    page = browse(f"{HOMES[lang]}evaluation/", width=390, has_touch=True).page
    address, meanings = page.url, {f"means-{t.key}": t.means[lang] for t in read_terms()}
    links = page.locator("a.term:visible").all()
    assert links
    for link in links[:: max(len(links) // 5, 1)]:
        link.tap()
        card = page.locator(".definition:visible")
        expect(card).to_be_in_viewport(ratio=0.99)
        expect(card).to_contain_text(meanings[link.get_attribute("data-definition")][:8])
        assert page.url == address
        page.locator("h1").dispatch_event("click")
        expect(card).to_have_count(0)


def test_a_definition_works_by_keyboard(browse):
    page = browse("evaluation/").page
    link = page.locator("a.term").first
    lesson = urljoin(page.url, link.get_attribute("href"))
    link.press("Enter")
    expect(link).to_have_attribute("aria-expanded", "true")
    page.keyboard.press("Escape")
    expect(link).to_be_focused()
    expect(page.locator(".definition:visible")).to_have_count(0)
    for key in ("Enter", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page).to_have_url(lesson)


def test_without_javascript_a_term_leads_to_its_lesson(browse):
    page = browse("evaluation/", java_script_enabled=False).page
    link = page.locator("a.term").first
    lesson = urljoin(page.url, link.get_attribute("href"))
    link.click()
    expect(page).to_have_url(lesson)
