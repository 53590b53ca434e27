"""The published notebooks, and which of them the tests run."""

import os
import re

import nbformat

from docs.tooling.pages import preview, terms

NAMES = [name for name in terms.reading_order() if name.startswith(("evaluation/", "trees/"))]
LESSONS = [(name, lang) for name in NAMES if preview.includes(name) for lang in ("en", "zh")]
# Every lesson in one language, every fourth in Chinese. MLNOTES_ALL_NOTEBOOKS=1 runs both.
TO_RUN = [
    (name, lang)
    for name, lang in LESSONS
    if os.environ.get("MLNOTES_ALL_NOTEBOOKS") or (lang == "zh") == (NAMES.index(name) % 4 == 0)
]


def page_path(name, lang):
    return f"{'zh/' * (lang == 'zh')}{name.removesuffix('/index')}/index.html"


def read(site, name, lang):
    """A lesson's page, and the notebook that its link leads to."""
    path = site / page_path(name, lang)
    page = path.read_text(encoding="utf-8")
    link = re.search(r'class="notebook-link[^"]*" href="([^"]+)" download', page)[1]
    return page, nbformat.read(path.parent / link, as_version=nbformat.NO_CONVERT)


def run_by_a_kernel(site):
    """(English page, example) for each that a kernel runs, in either language.

    Its Chinese twin is the same script with more to go wrong, so that one is also run alone.
    """
    return {
        (page_path(name, "en"), cell.metadata["name"])
        for name, lang in TO_RUN
        for cell in read(site, name, lang)[1].cells
        if "name" in cell.metadata
    }
