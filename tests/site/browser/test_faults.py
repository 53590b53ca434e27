"""Each check of test_every_page.py does fail, on a page spoiled for the purpose."""

import random

import pytest

from tests.site.browser import faults

SHRUNKEN_FIGURE = '<svg viewBox="0 0 900 90"><text y="50" font-size="20">tick</text></svg>'
UNCOPYABLE_CODE = '<div class="highlight"><pre>x = 1</pre></div>'
BURIED_HAT = '<math><mover accent="true"><mi>θ</mi><mo style="padding: 0">ˆ</mo></mover></math>'


def spoil(page, html):
    page.locator("article").evaluate(
        "(article, html) => article.insertAdjacentHTML('afterbegin', html)", html
    )


@pytest.mark.parametrize(
    ("check", "html", "message"),
    [
        (faults.sideways_scroll, '<p style="width: 400px">wide</p>', "56 px too wide"),
        (faults.small_figure_text, SHRUNKEN_FIGURE, "'tick' is 7.3 px"),
        (faults.wrong_copy_buttons, UNCOPYABLE_CODE, "no button copies x = 1"),
        (faults.buried_accents, BURIED_HAT, "touches its letter"),
    ],
    ids=["sideways", "small text", "copy", "accent"],
)
def test_a_fault_of_layout_is_found(browse, check, html, message):
    page = browse("install/", width=360).page
    assert check(page) == []
    spoil(page, html)
    (fault,) = check(page)
    assert message in fault


def test_pale_text_is_found(browse, require_axe):
    require_axe()
    page = browse("install/").page
    spoil(page, '<p style="color: #cccccc">pale</p>')
    (fault,) = faults.serious_axe_faults(page, faults.COLOUR_RULES)
    assert fault.startswith("color-contrast")


def test_errors_and_other_hosts_are_recorded(visit, serve, site):
    elsewhere = serve(site).replace("127.0.0.1", "localhost") + "assets/logo.svg"
    opened = visit("install/")
    with opened.page.expect_console_message():
        spoil(opened.page, f'<img src="{elsewhere}">')
    assert opened.outside == [elsewhere]
    assert "ERR_NAME_NOT_RESOLVED" in opened.errors[0]
    opened.outside.clear()
    opened.errors.clear()


def test_weight_counts_a_page_and_its_data_but_not_the_font(tmp_path):
    (tmp_path / "assets/fonts").mkdir(parents=True)
    for name in ("index.html", "data.json", "assets/fonts/math.woff2"):
        (tmp_path / name).write_bytes(random.Random(0).randbytes(200_000))
    address = "http://127.0.0.1/site/"
    requests = [address, address + "assets/fonts/math.woff2"]
    assert faults.excess_weight(requests, tmp_path, address) == []
    assert faults.excess_weight([*requests, address + "data.json?v=1"], tmp_path, address)
