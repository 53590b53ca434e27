"""Checks on the real pages, and on the site that they build into."""

import html
import re
import unicodedata
from urllib.parse import urlsplit

import pytest
from fontTools.ttLib import TTFont

from docs.tooling import math_font
from docs.tooling.pages import doctests, guards, preview
from docs.tooling.pages.source import Source
from tests.site import links, notebooks, reader
from tests.site.scratch import ROOT

SOURCES = guards.read_pages(ROOT / "docs")
SOURCES["README.md"] = Source("README", ".", (ROOT / "README.md").read_text(encoding="utf-8"))
WITH_DOCTESTS = [path for path, source in SOURCES.items() if "```pycon" in source.text]


@pytest.fixture(scope="module")
def pages(site):
    paths = sorted(site.rglob("index.html"))
    return {path.relative_to(site).as_posix(): path.read_text(encoding="utf-8") for path in paths}


@pytest.mark.parametrize("path", WITH_DOCTESTS)
def test_doctests(path):
    failures = list(doctests.failures(SOURCES[path]))
    assert not failures, "\n".join(failures)


def test_what_each_copy_button_gives_runs_alone_and_shows_what_the_page_shows(site, pages):
    assert any("data-copy=" in page for page in pages.values())
    mismatches = list(reader.mismatches(pages, notebooks.run_by_a_kernel(site)))
    assert not mismatches, "\n\n".join(mismatches)


def test_nothing_is_left_unrendered(pages):
    leftover = re.compile(r"\{\{=|\$\$|<p>@[a-z]+ |<p>:::|class=\"arithmatex|\\(frac|text|sum)\b")
    for name, page in pages.items():
        page = re.sub(
            r"<(code|script|textarea)\b.*?</\1>| data-copy=\"[^\"]*\"", "", page, flags=re.S
        )
        assert not leftover.search(page), name


@pytest.mark.skipif(bool(preview.chosen()), reason="a preview lacks the pages that it links to")
def test_every_link_is_relative_and_leads_somewhere(site, pages):
    """MkDocs checks only the links written in Markdown, not those from templates or raw HTML."""
    assert not list(links.dead(site, pages))


def test_the_sitemap_has_whole_addresses_or_none(site):
    addresses = re.findall("<loc>(.*?)</loc>", (site / "sitemap.xml").read_text(encoding="utf-8"))
    assert all(urlsplit(address).scheme for address in addresses)


def test_the_math_font_has_every_symbol_in_use_and_comes_with_its_licence(site, pages):
    assert "SIL OPEN FONT LICENSE" in (site / "assets/fonts/OFL.txt").read_text(encoding="utf-8")
    drawn = set(map(chr, TTFont(math_font.FONT).getBestCmap()))
    for name, page in pages.items():
        symbols = set(html.unescape("".join(re.findall(r"<m[ion]\b[^>]*>([^<]*)", page))))
        visible = {each for each in symbols if unicodedata.category(each)[0] not in "CZM"}
        assert not visible - drawn, f"{name}: extend RANGES in docs/tooling/math_font.py"
