"""Every page of both languages, on a phone.

The slow accessibility audit takes one page of each kind, in one language, and the pages changed
since the commit that MLNOTES_SINCE names (by default, the last but one).
"""

import os
import shutil
import subprocess

import pytest

from docs.tooling.pages import preview
from tests.site.browser import faults

NAMES = sorted(
    file.relative_to(faults.ROOT / "docs/en").with_suffix("").as_posix()
    for file in (faults.ROOT / "docs/en").rglob("*.md")
)
NAMES = [name for name in NAMES if preview.includes(name)]
ONE_OF_EACH_KIND = [
    "en/index",
    "zh/install",
    "zh/evaluation/index",
    "en/evaluation/classification-metrics",
    "zh/trees/information-gain",
    "en/workbench",
    "zh/practice",
    "en/homework",
    "zh/cheat-sheet",
    "en/glossary",
    "zh/api/information",
]
HOMES = {"en": "", "zh": "zh/"}
PHONE, SMALL_PHONE = {"width": 390, "height": 800}, {"width": 360, "height": 800}
MOST_SCREENS = 14  # of a PHONE, for a lesson with its folds closed


def changed_files():
    """Outside a clone git prints nothing, and only the kinds are audited."""
    command = ["git", "diff", "--name-only", os.environ.get("MLNOTES_SINCE") or "HEAD~1", "--"]
    return subprocess.run(command, cwd=faults.ROOT, capture_output=True, text=True).stdout


CHANGED = changed_files() if shutil.which("git") else ""
AUDITED = [
    (lang, name)
    for lang in HOMES
    for name in NAMES
    if f"{lang}/{name}" in ONE_OF_EACH_KIND
    or f"docs/{lang}/{name}.md" in CHANGED
    or f"docs/examples/{name}/" in CHANGED
]


def path_of(name):
    return f"{name}/".removesuffix("index/")


def check_is_short_and_has_a_recap(page, name):
    height = page.evaluate("document.fonts.ready.then(() => document.documentElement.scrollHeight)")
    assert height / PHONE["height"] <= MOST_SCREENS
    assert name.endswith("index") or 3 <= page.locator("#recap + :is(ul, ol) > li").count() <= 5
    assert "\nassert " not in page.locator("article").text_content()


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize(("own", "other"), [("", "zh/"), ("zh/", "")], ids=["en", "zh"])
def test_page(browse, site, site_address, own, other, name):
    is_lesson = name.startswith(("evaluation/", "trees/"))
    opened = browse(own + path_of(name), **PHONE if is_lesson else SMALL_PHONE)
    page = opened.page
    if is_lesson:
        check_is_short_and_has_a_recap(page, name)
        page.set_viewport_size(SMALL_PHONE)
    faults.unfold(page)

    switch = page.locator(".language-switch")
    assert switch.is_visible()
    assert switch.evaluate("link => link.href") == site_address + other + path_of(name)
    assert page.locator("html").get_attribute("lang") == (own.strip("/") or "en")
    assert not [url for url in opened.requests if url.endswith(("search/en.js", "search/zh.js"))]

    found = faults.sideways_scroll(page) + faults.small_figure_text(page)
    found += faults.clipped_figures(page)
    found += faults.wrong_copy_buttons(page) + faults.buried_accents(page)
    found += faults.excess_weight(opened.requests, site, site_address)
    assert not found, "\n".join(found)


@pytest.mark.parametrize(("lang", "name"), AUDITED)
def test_accessibility(browse, require_axe, lang, name):
    require_axe()
    page = browse(HOMES[lang] + path_of(name), **SMALL_PHONE).page
    faults.unfold(page)
    found = faults.serious_axe_faults(page)
    # Only colours differ in the dark. A wide window adds the menu and the contents.
    page.add_style_tag(content="* { transition: none !important }")
    page.emulate_media(color_scheme="dark")
    page.set_viewport_size({"width": 1280, "height": 800})
    page.wait_for_selector("body[data-md-color-scheme=slate]")
    found += faults.serious_axe_faults(page, faults.COLOUR_RULES)
    assert not found, "\n".join(found)
