"""The build for classrooms, opened with no server and no network."""

import re

import pytest
from playwright.sync_api import expect

from tests.site import links
from tests.site.browser.conftest import watch
from tests.site.conftest import ROOT, build

# Addresses come from MkDocs and the tooling, so a page of each kind shows them all.
PAGES = (
    "index install evaluation/index evaluation/classification-metrics trees/entropy "
    "trees/information-gain practice revision homework workbench cheat-sheet glossary "
    "api/index api/information"
)


@pytest.fixture(scope="module")
def folder(browser, tmp_path_factory):
    return build(tmp_path_factory.mktemp("课堂 copy"), "--no-directory-urls", MLNOTES_PAGES=PAGES)


@pytest.fixture
def page(browser, folder):
    with browser.new_context(viewport={"width": 1280, "height": 800}) as context:
        seen = watch(context.new_page(), folder.as_uri())
        yield seen.page
    assert (seen.errors, seen.outside) == ([], [])


def left_out(folder):
    """The files of the other pages. MkDocs leaves a link to one of those as it was written."""
    sources = ROOT / "docs/en"
    names = {path.relative_to(sources).with_suffix("").as_posix() for path in sources.rglob("*.md")}
    return {
        folder.resolve() / f"{home}{name}{ending}"
        for name in names - set(PAGES.split())
        for home in ("", "zh/")
        for ending in (".html", ".md")
    }


def test_every_link_leads_to_a_file(folder):
    paths = [path for path in folder.rglob("*.html") if path.name != "404.html"]
    pages = {str(path.relative_to(folder)): path.read_text(encoding="utf-8") for path in paths}
    assert "install.html" in pages
    assert not list(links.dead(folder, pages, served=False, left_out=left_out(folder)))


def test_a_lesson_with_its_figure_questions_and_search(page, folder):
    page.goto((folder / "evaluation/classification-metrics.html").as_uri())
    page.locator(".language-switch").click()
    expect(page).to_have_url(re.compile(r"/zh/evaluation/classification-metrics\.html"))
    figure = page.locator("figure.interactive").first
    before = figure.inner_text()
    figure.locator("[type=range]").first.press("End")
    expect(figure).not_to_have_text(before, use_inner_text=True)

    question = page.locator(".question[data-form=question]").first
    before = question.locator(".prompt").text_content()
    question.locator(".another").click()
    expect(question.locator(".prompt")).not_to_have_text(before)
    question.locator("input").fill("-7")
    question.locator("input").press("Enter")
    expect(question.locator(".feedback")).not_to_be_empty()

    with page.expect_download() as saved:
        page.locator(".notebook-link").click()
    assert saved.value.suggested_filename.endswith(".ipynb")

    page.locator(".search-open").click()
    page.locator(".search input").fill("信息增益")
    page.locator(".search-results a").first.click()
    expect(page).to_have_url(re.compile(r"/zh/trees/information-gain\.html"))


def test_the_practice_page_asks(page, folder):
    page.goto((folder / "practice.html").as_uri())
    expect(page.locator(".question input:visible")).to_have_count(1)


@pytest.mark.parametrize("name", ["workbench", "homework", "trees/entropy"])
def test_what_needs_a_server_says_so(page, folder, name):
    page.goto((folder / f"{name}.html").as_uri())
    expect(page.get_by_text("needs a server")).to_be_visible()
