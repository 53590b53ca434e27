"""The frame around the pages: language, theme, menu, copying, installing, printing and 404."""

import io
import re
import zipfile

import pytest
from playwright.sync_api import expect

from tests.site.browser import faults

CLIPBOARD = ["clipboard-read", "clipboard-write"]


def copied(page, button):
    button.click()
    return page.evaluate("navigator.clipboard.readText()").replace("\r\n", "\n")


def test_the_theme_follows_the_system_until_the_reader_chooses(browse):
    page = browse("install/", theme="dark").page
    body = page.locator("body")
    expect(body).to_have_attribute("data-md-color-scheme", "slate")
    page.emulate_media(color_scheme="light")
    expect(body).to_have_attribute("data-md-color-scheme", "default")

    page.locator(".theme-switch").click()
    page.locator(".language-switch").click()
    expect(page.locator("html")).to_have_attribute("lang", "zh")
    expect(body).to_have_attribute("data-md-color-scheme", "slate")

    page.wait_for_load_state()
    page.locator(".theme-switch").click()
    page.emulate_media(color_scheme="dark")
    expect(body).to_have_attribute("data-md-color-scheme", "slate")


@pytest.mark.parametrize("scripts", [True, False], ids=["JavaScript", "no JavaScript"])
def test_a_phone_reaches_other_pages_by_the_menu(browse, site_address, scripts):
    page = browse("zh/install/", width=360, has_touch=True, java_script_enabled=scripts).page
    menu = page.locator(".site-menu")
    expect(menu).to_be_hidden()
    page.get_by_label("目录").tap()
    menu.get_by_text("速查", exact=True).tap()
    menu.get_by_role("link", name="术语表").tap()
    expect(page).to_have_url(site_address + "zh/glossary/")


@pytest.mark.parametrize("scripts", [True, False], ids=["script on its way", "no JavaScript"])
def test_the_drawer_opens_and_closes_without_its_script(visit, scripts):
    page = visit("install/", width=360, has_touch=True, java_script_enabled=scripts).page
    page.route("**/site.js", lambda route: route.fulfill(body="", content_type="text/javascript"))
    page.reload()
    menu = page.locator(".site-menu")
    page.evaluate("scrollTo(0, 300)")
    for spot in (345, 400), (26, 28):  # The shade, and the menu's button again.
        page.touchscreen.tap(26, 28)
        expect(menu).to_be_visible()
        page.touchscreen.tap(*spot)
        expect(menu).to_be_hidden()
    assert page.evaluate("scrollY") == 300


def test_a_drawer_opened_before_its_script_came_still_closes(visit):
    page = visit("install/#menu-shade", width=360).page
    expect(page.locator(".site-menu")).to_be_visible()
    page.get_by_label("Menu").click()
    expect(page.locator(".site-menu")).to_be_hidden()
    page.reload()
    expect(page.locator(".site-menu")).to_be_hidden()


def test_the_chinese_frame_has_no_english(browse):
    page = browse("zh/trees/information-gain/").page
    expect(page.locator(".md-skip")).to_have_text("跳到正文")
    hints = page.locator("[title], [aria-label]").evaluate_all(
        "all => all.map(each => each.getAttribute('title') ?? each.getAttribute('aria-label'))"
    )
    assert {"本节的链接", "返回正文"} <= set(hints)
    assert [hint for hint in hints if not re.search(r"[一-鿿]|^mlnotes\.", hint)] == []


@pytest.mark.parametrize("home", ["", "zh/"], ids=["en", "zh"])
def test_a_squeezed_link_keeps_a_name_such_as_c45_whole(browse, home):
    page = browse(home + "trees/", width=320).page
    lines = page.locator("article a", has_text="C4.5").evaluate_all("""all => all.map((link) => {
        link.style.cssText = "display: block; width: min-content";
        const [name, at] = [new Range(), link.firstChild.data.indexOf("C4.5")];
        name.setStart(link.firstChild, at);
        name.setEnd(link.firstChild, at + 4);
        return name.getClientRects().length;
    })""")
    assert set(lines) == {1}


def test_a_line_parts_the_columns_of_a_table_on_a_phone(browse):
    page = browse("trees/information-gain/", width=360).page
    expect(page.locator(".working td + td").first).not_to_have_css("box-shadow", "none")


@pytest.mark.parametrize(
    ("home", "letter", "first"), [("", "E", "early stopping"), ("zh/", "C", "C4.5 算法")]
)
def test_the_glossary_is_reached_by_letter_and_by_topic(browse, home, letter, first):
    page = browse(home + "glossary/", width=360).page
    page.get_by_role("link", name=letter, exact=True).click()
    expect(page.locator(":target + dl > dt").first).to_contain_text(first)
    page.locator("#trees + .glossary a[href='#term-entropy']").click()
    expect(page.locator("#term-entropy")).to_be_in_viewport()


def test_the_menu_works_by_keyboard(browse):
    page = browse("install/", width=360).page
    page.get_by_label("Menu").press("Enter")
    expect(page.locator(".site-menu [aria-current]")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.locator(".site-menu")).to_be_hidden()
    expect(page.get_by_label("Menu")).to_be_focused()


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_the_menu_and_the_search_are_accessible(browse, require_axe, theme):
    require_axe()
    page = browse("install/", theme=theme).page
    assert faults.serious_axe_faults(page) == []
    page.keyboard.press("/")
    page.keyboard.type("tree")
    expect(page.locator(".search-results mark").first).to_be_visible()
    assert faults.serious_axe_faults(page) == []


@pytest.mark.parametrize("home", ["", "zh/"], ids=["en", "zh"])
def test_the_copy_button_gives_the_whole_script(browse, home):
    page = browse(home, permissions=CLIPBOARD).page
    code = page.locator(".example-code").first
    script = copied(page, code.locator("[data-md-type=copy]").first)
    assert script.startswith(code.locator("code").first.text_content().strip())
    assert "plot.tree(" in script
    compile(script, "copied", "exec")


@pytest.mark.parametrize("home", ["", "zh/"], ids=["en", "zh"])
def test_the_install_line_and_the_download_link_lead_to_the_wheel(browse, site_address, home):
    page = browse(home + "install/", permissions=CLIPBOARD).page
    command = copied(page, page.locator("[data-md-type=copy]").first)
    address = page.locator("a[download]").evaluate("link => link.href")
    wheel = zipfile.ZipFile(io.BytesIO(page.request.get(address).body()))
    assert "mlnotes/information.py" in wheel.namelist()

    # A build that was told its address names that one, and not the one it is tested at.
    canonical = page.evaluate("document.querySelector('link[rel=canonical]')?.href")
    root = canonical.removesuffix(home + "install/") if canonical else site_address
    assert f"pip install {root}{address.removeprefix(site_address)} " in command


def test_the_install_page_shows_no_marker_without_javascript(browse):
    page = browse("install/", java_script_enabled=False).page
    assert not re.search("%[A-Z_]+%", page.locator("article").inner_text())


@pytest.mark.parametrize("home", ["", "zh/"], ids=["en", "zh"])
def test_the_cheat_sheet_prints_on_the_two_sides_of_one_sheet(browse, home):
    page = browse(home + "cheat-sheet/", theme="dark").page
    page.evaluate("document.fonts.ready")
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format="A4"))) == 2


@pytest.mark.parametrize("home", ["", "zh/"], ids=["en", "zh"])
def test_the_cheat_sheet_needs_no_sideways_scrolling(browse, home):
    page = browse(home + "cheat-sheet/").page
    for width in 360, 768, 1024, 1250:
        page.set_viewport_size({"width": width, "height": 800})
        boxes = page.locator("article .scroll-box")
        hidden = boxes.evaluate_all("all => all.map(box => box.scrollWidth - box.clientWidth)")
        assert (width, set(hidden)) == (width, {0})


def test_a_missing_page_leads_home_in_both_languages(browse, site_address):
    opened = browse("install/", width=360)
    page = opened.page
    canonical = page.evaluate("document.querySelector('link[rel=canonical]')?.href")
    root = canonical.removesuffix("install/") if canonical else site_address
    page.goto(site_address + "zh/no/such/page/")
    expect(page.get_by_role("link", name="回到中文首页")).to_have_attribute("href", root + "zh/")
    expect(page.get_by_role("link", name="home page")).to_have_attribute("href", root)
    assert faults.sideways_scroll(page) == []
    assert all("404" in error for error in opened.errors)
    opened.errors.clear()
