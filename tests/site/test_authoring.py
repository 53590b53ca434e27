"""What each thing that an author can write turns into."""

import re
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from xml.etree import ElementTree

import pytest

from tests.site import reader
from tests.site.sample import FILES
from tests.site.scratch import Scratch, contents

pytestmark = pytest.mark.slow


def build(scratch, folder):
    scratch.built("--site-dir", str(folder), SITE_URL="https://example.org/sub/path/")
    return folder


@pytest.fixture(scope="module")
def sample(tmp_path_factory):
    """Built from cold, while a second build into the folder "twin" fills the same cache."""
    scratch = Scratch(tmp_path_factory.mktemp("sample"), FILES)
    with ThreadPoolExecutor() as threads:
        list(threads.map(partial(build, scratch), [scratch.site, scratch.folder / "twin"]))
    return scratch


@pytest.fixture(scope="module")
def english(sample):
    return sample.html("sample")


@pytest.fixture(scope="module")
def chinese(sample):
    return sample.html("zh/sample")


def block(page, name):
    return next(each for each in reader.blocks_of(page) if each.name.endswith(name))


def test_cold_concurrent_and_cached_builds_are_the_same_byte_for_byte(sample, tmp_path):
    cold = contents(sample.site)
    assert any(name.endswith(".whl") for name in cold)
    assert cold == contents(sample.folder / "twin") == contents(build(sample, tmp_path))


def test_inline_values_suit_the_place_where_they_stand(english):
    assert re.search(r'<h2 id="rows">Of 2,000 rows', english)
    assert "It is 25.0%, off by −1500" in english
    assert "<code>&lt;b&gt;*x*&lt;/b&gt;</code>" in english
    assert "<b>*x*</b>" not in english
    assert "<em>x</em>" not in english
    assert "<mfrac><mn>500</mn>" in english
    assert "<mn>25.0</mn><mi>%</mi>" in english


def test_an_inline_value_uses_the_same_key_in_both_languages(english, chinese):
    assert all("</math></td>\n<td>3</td>" in page for page in (english, chinese))


def test_another_page_can_show_and_quote_an_example(sample):
    other = sample.html("other")
    assert "<p>250.0</p>" in other
    assert block(other, "sample/counts").output is None


def test_an_example_can_read_a_file_from_the_repository(sample):
    assert "<samp>MIT License</samp>" in sample.html("zh/reads")


def test_printed_text_workings_and_tables_keep_their_forms(english):
    assert "<samp>Share: 25% | 3</samp>" in english
    assert re.search(r'<div class="working">.*<math display="block">', english, re.DOTALL)
    assert "<tr><th>grade</th><th>rows</th></tr>" in english
    assert "<samp>UserWarning: 0/0</samp>" in english


def test_users_text_stays_text(english):
    working = block(english, "counts").output
    assert all(label in working for label in ("<i>a</i>", "[b](c)", "$x$"))
    assert "<td>&lt;u&gt;</td>" in english


def test_the_chinese_script_is_translated_and_sets_the_language(chinese):
    code = block(chinese, "counts").code
    assert 'mlnotes.set_language("zh")\n\n# 逐行计数。\nhits' in code
    assert "比例：25%|3" in block(chinese, "counts").output
    assert "set_language" not in block(chinese, "table").code
    assert "font.sans-serif" in block(chinese, "panels").code


def test_drawing_code_is_folded_but_copied(english):
    assert re.search(r"linspace.*<details[^>]*><summary>The code that draws.*legend", english, re.S)
    assert block(english, "panels").code.endswith("plt.show()\n")


def test_a_doctest_is_copied_without_prompts_or_output(english):
    assert block(english, "doctest").code == "total = sum(\n    [1, 2])\nprint(total / 4)\n"


def test_only_what_needs_no_more_than_numpy_and_draws_nothing_is_runnable(english):
    runnable = {each.name for each in reader.blocks_of(english) if each.runnable}
    assert runnable == {
        f"sample/{name}" for name in ("counts", "undefined", "mean_numpy", "mean_mlnotes")
    }


def test_figures_are_described_themed_and_keep_their_ids_apart(chinese):
    drawings = re.findall(r'<svg role="img".*?</svg>', chinese, re.DOTALL)
    labels = [ElementTree.fromstring(svg).get("aria-label") for svg in drawings]
    assert labels == ["在 500 处的线。", "一些点。", "在 500 处的线。"]
    markup = "".join(drawings)
    assert ">陡</text>" in markup
    assert "var(--fig-blue)" in markup
    assert not re.search(r":#[0-9a-f]{6}|<style|font-family", markup)
    ids = re.findall(r' id="([^"]+)"', markup)
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'(?:url\(|href=")#([^)"]+)', markup)) == set(ids)


def test_what_may_be_too_wide_scrolls_in_a_focusable_box(english):
    assert english.count('<figure class="figure wide" tabindex="0"') == 1
    assert english.count("<table>") == english.count('tabindex="0"><table>') == 3
    assert english.count('<math display="block">') == english.count('formula" tabindex="0"><math')


def test_a_line_break_in_chinese_shows_no_space_except_beside_latin(chinese):
    assert "25.0%，相差" in chinese
    assert "里面<strong>接着" in chinese
    assert "写在\n<code>" in chinese


def test_the_api_reference_has_formula_doctest_source_and_chinese_headings(sample):
    english, chinese = sample.html("api/information"), sample.html("zh/api/information")
    assert '<math display="block">' in chinese
    assert "mkdocstrings-source" in chinese
    assert "参数：" in chinese
    assert "Parameters:" in english
    assert block(chinese, "doctest").code.startswith("from mlnotes.information import ")


def test_an_api_link_stays_in_its_language(chinese):
    assert 'href="../api/information/#mlnotes.information.entropy"' in chinese


def test_a_page_places_an_interactive_figure_and_quotes_its_facts(sample):
    for url, label in ("figure", "Splits made"), ("zh/figure", "已划分次数"):
        html = sample.html(url)
        assert html.count("data-interactive=") == 1 and label in html
        assert "Leaves: 7" in html and "@interactive folds" in html


def test_an_assert_is_not_shown_but_one_draw_is_owned_up_to(english, chinese):
    assert "assert" not in english and "assert" not in chinese
    assert english.count("This is one random draw") == chinese.count("一次随机抽样") == 1


def test_source_is_shown_by_name(english):
    fold = english.partition('class="example excerpt no-copy"><details')[2].partition("</details")[
        0
    ]
    assert re.findall(
        r"^def (\w+)", re.sub("<[^>]*>|The code", "", fold[fold.index("<pre") :]), re.M
    ) == ["entropy", "gini"]


def test_the_menu_lists_a_page_by_its_own_title(english, chinese):
    assert 'aria-current="page">Sample</a>' in english
    assert 'aria-current="page">样例</a>' in chinese
    assert 'api/information/">information</a>' in chinese


def test_a_name_in_code_links_to_the_reference_in_its_language(sample):
    page = sample.html("zh/api/information")
    assert 'class="api-name" href="../information/#mlnotes.information.gini"' in page


def test_the_copy_check_passes_true_pages_and_catches_false_ones(english, chinese):
    pages = {
        "en": english,
        "zh": chinese,
        "other output": english.replace("<samp>Share: 25%", "<samp>Share: 26%"),
        "silent session": english.replace("print(total / 4)", "total / 4"),
        "no import": english.replace('data-copy="import pandas as pd', 'data-copy="'),
    }
    assert [text.partition(":")[0] for text in reader.mismatches(pages)] == list(pages)[2:]


def test_the_sitemap_lists_each_page_once_in_each_language(sample):
    sitemap = ElementTree.parse(sample.site / "sitemap.xml")
    listed = [each.text for each in sitemap.iterfind(".//{*}loc")]
    root = "https://example.org/sub/path/"
    assert {root, f"{root}zh/", f"{root}sample/", f"{root}zh/sample/"} <= set(listed)
    assert len(set(listed)) == len(listed)
