"""The workbench and edit-and-run with the real runtime. One start of Python serves many cases."""

import io
import re
from itertools import compress, islice
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

from mlnotes.tree import DecisionTreeClassifier, DecisionTreeRegressor
from tests.site.browser import faults
from tests.site.browser.conftest import insist_on_no_faults, unavailable, watch
from tests.site.browser.saving import saved_figure
from tests.site.workbench.cases import HOSTILE, HOSTILE_TABLE, SETTINGS, full_tree, lesson_cases

PATIENCE = 240_000  # ms: starting Python on a busy machine
FOLDERS = {"en": "", "zh": "zh/"}
TABLE = "code,sky,wind,go\n7,sun,2,no\n3,sun,8,yes\n7,sun,9,yes\n9,rain,8,no\n3,rain,9,no"
PIECES = "**/runtime/*.bin"


@pytest.fixture(scope="module")
def runtime(browser, site):
    if not (site / "assets/runtime/manifest.json").exists():
        unavailable("the site has no runtime; run `uv run python docs/tooling/fetch_runtime.py`")


@pytest.fixture(scope="module", params=["en", "zh"])
def opened(request, runtime, browser, site_address):
    """The workbench on a phone: light in English, dark in Chinese."""
    context = browser.new_context(
        viewport={"width": 360, "height": 740},
        has_touch=True,
        color_scheme="light" if request.param == "en" else "dark",
        permissions=["clipboard-read", "clipboard-write"],
    )
    seen = watch(context.new_page(), site_address)
    seen.page.on("dialog", lambda dialog: (seen.errors.append(dialog.message), dialog.dismiss()))
    seen.page.goto(f"{site_address}{FOLDERS[request.param]}workbench/")
    seen.lang = request.param
    yield seen
    context.close()


@pytest.fixture
def bench(opened):
    yield opened
    insist_on_no_faults([opened])


@pytest.fixture
def offline(runtime, visit):
    """The workbench with a Python that never arrives, for what must work without it."""
    page = visit("workbench/", width=360, permissions=["clipboard-read", "clipboard-write"]).page
    page.context.route("**/runtime/manifest.json", lambda route: route.fulfill(body="<html>"))
    return page


def settle(page):
    page.wait_for_selector(".run-bar[data-state=busy]", state="detached", timeout=PATIENCE)


def submit(page, request):
    """Fill in the form afresh in one go, as a quick reader might, and wait for the answer."""
    fields = {"algorithm": "ID3", "pruning": ""} if request["mode"] == "tree" else {}
    page.evaluate(
        """({ mode, ...fields }) => {
            const $ = (selector) => document.querySelector(`.workbench ${selector}`);
            $(`[name=mode][value=${mode}]`).click();
            if (mode !== "counts") $("[data-action=clear]").click();
            for (const [name, value] of Object.entries(fields)) {
                const radio = $(`[name=${name}][value="${name === "algorithm" && value}"]`);
                const field = radio ?? Object.assign($(`[data-field=${name}]`), { value });
                field.dispatchEvent(new Event("input", { bubbles: true }));
            }
            $("[type=submit]").click();
        }""",
        fields | request,
    )
    settle(page)


def copied(page, name="working.md"):
    page.evaluate("navigator.clipboard.writeText('')")
    page.locator(f"[data-copy='{name}']").dispatch_event("click")
    return page.evaluate("navigator.clipboard.readText()").replace("\r\n", "\n")


def saved(page, name):
    with page.expect_download() as download:
        page.click(f"[data-save='{name}']")
    assert download.value.suggested_filename == name
    return download.value.path().read_bytes()


def link(page):
    page.click("[data-action=link]")
    expect(page.locator(".message")).not_to_be_empty()
    return page.evaluate("navigator.clipboard.readText()")


def half(cases, lang):
    """Python is slow in a browser, so the two languages take turns at the same list of cases."""
    return list(cases)[lang == "zh" :: 2]


def asked_for_runtime(seen):
    return [url for url in seen.requests if re.search("/runtime/|worker.js", url)]


def test_the_first_download_survives_a_drop_and_ends_with_the_forms_answer(bench):
    """This comes first, as it needs a page that has no Python yet."""
    page, arrived, held = bench.page, [], []
    if page.workers:
        pytest.skip("another test has already started Python")
    assert page.locator(".controls [data-choice=label]").is_visible()
    assert asked_for_runtime(bench) == []

    def drop_late(route):
        if len(arrived) < 35:
            arrived.append(route.request.url)
            route.continue_()
        else:
            held.append(route)

    page.route(PIECES, drop_late)
    page.fill("#text", TABLE)
    page.click(".workbench [type=submit]")
    status = page.locator(".status")
    expect(status).to_have_text(re.compile("Nothing is arriving|收不到数据"), timeout=15_000)
    expect(status).to_be_in_viewport()
    page.check("[name=algorithm][value=CART]")
    held[0].abort()
    expect(status).to_have_text(re.compile("download failed|下载失败"))
    assert len(bench.errors) == 1 and "ERR_FAILED" in bench.errors.pop()
    page.unroute_all(behavior="ignoreErrors")

    page.click(".retry")
    page.fill("[data-field=depth]", "1")
    page.check("[name=algorithm][value='C4.5']")
    settle(page)
    assert [bench.requests.count(url) for url in arrived] == [1] * 35
    assert 'criterion="gain_ratio", max_depth=1' in copied(page, "workbench.py")
    expect(page.locator(".result .figure")).to_be_in_viewport()
    page.fill("[data-field=depth]", "")
    expect(status).to_have_text(re.compile("form has changed|表单已改动"))


def test_the_lessons_tables_give_the_native_working(bench):
    for request, expected in half(lesson_cases(bench.lang), bench.lang):
        submit(bench.page, request)
        assert expected in copied(bench.page)
        bench.page.locator(".working details").evaluate_all("d => d.forEach(e => e.open = true)")
        assert bench.page.locator(".working math").count() > 3
        assert "\\" not in "".join(bench.page.locator(".working").all_inner_texts())
        assert faults.sideways_scroll(bench.page) == []


def test_the_published_tables_give_the_native_working(bench, published):
    cases = [
        ("weather", SETTINGS, "0.2467"),
        ("watermelon_2", SETTINGS, "0.3806"),
        ("watermelon_2_split", ["ID3"], "0.2755"),
        ("watermelon_2_alpha", SETTINGS, "0.4236"),
        ("lihang_regression_8_2", ["CART"], "6.2367"),
    ]
    for case in half(cases, bench.lang):
        check_published_table(bench, published, *case)


def check_published_table(bench, published, name, algorithms, figure):
    table, page = published(f"{name}.csv"), bench.page
    if "split" in table:
        kept, whole = [part == "train" for part in table["split"]], published("watermelon_2.csv")
        table = {column: list(compress(cells, kept)) for column, cells in whole.items()}
    rows = [list(table), *zip(*table.values(), strict=True)]
    text = "\n".join("\t".join(cell or "" for cell in row) for row in rows)
    *features, label = (column for column in table if column != "编号")
    X, y, shown = {column: table[column] for column in features}, table[label], ""
    numbers = list(map(int, table["编号"])) if name == "watermelon_2_split" else None
    for algorithm in algorithms:
        model = DecisionTreeClassifier(**SETTINGS[algorithm])
        if "regression" in name:
            X, y = {key: list(map(float, X[key])) for key in X}, list(map(float, y))
            model = DecisionTreeRegressor(categorical_split="binary")
        submit(page, {"mode": "tree", "text": text, "algorithm": algorithm})
        assert full_tree(model, X, y, bench.lang, numbers) in copied(page)
        shown += page.text_content(".working")
    assert figure in shown


def test_nists_table_gives_its_certified_means(bench, published):
    table = published("nist_smls04.csv")
    rows = [list(table), *zip(*table.values(), strict=True)]
    submit(bench.page, {"mode": "tree", "text": "\n".join(map(",".join, rows))})
    bench.page.select_option(".controls [data-choice='kind:treatment']", "category")
    settle(bench.page)
    means = re.findall(r"100000\d\.\d+", bench.page.text_content(".rules"))
    assert [round(float(mean) - 1e6, 4) for mean in means] == [0.4, *[0.3, 0.5] * 4]


def test_every_runnable_example_prints_what_its_page_shows(bench, site, site_address):
    """Two converters set the formulas, so within those only the digits are compared."""
    pages = [
        site_address + path.relative_to(site).as_posix()
        for path in sorted(site.rglob("index.html"))
        if (path.relative_to(site).parts[0] == "zh") == (bench.lang == "zh")
        and " data-runnable>" in path.read_text(encoding="utf-8")
    ]
    pages = half(pages, bench.lang)
    results = bench.page.evaluate(
        Path(__file__).with_name("run_examples.js").read_text(encoding="utf-8"),
        {"pages": pages, "lang": bench.lang, "runtime": f"{site_address}assets/python/runtime.js"},
    )
    assert len(results) >= len(pages) > 0
    wrong = [each for each in results if each["failed"] or each["differs"]]
    assert not wrong, "\n\n".join("{name}\npage: {page}\n run: {run}".format(**w) for w in wrong)


def test_hostile_text_stays_text_and_stays_here(bench):
    page = bench.page
    submit(page, {"mode": "counts", "tp": "1"})
    before = len(bench.requests)
    submit(page, {"mode": "tree", "text": HOSTILE_TABLE})
    assert page.locator(".controls .choices b").all_text_contents() == HOSTILE
    assert all(text in page.text_content(".working") for text in HOSTILE[:4])
    assert page.locator(".workbench :is(img, script, .result a)").count() == 0
    assert faults.sideways_scroll(page) == []
    submit(page, {"mode": "tree", "text": f"x\ty\n1.5\ta\n2\tb\n{HOSTILE[0]}\ta"})
    assert HOSTILE[0] in page.inner_text(".outcome > .problem")
    assert page.locator(".workbench img").count() == 0
    assert bench.requests[before:] == []


def test_a_problem_keeps_the_text_and_leads_to_its_line(bench):
    page, text = bench.page, "size,ripe\n1.5,no\n\n2,no\n3o,yes\n4,yes"
    submit(page, {"mode": "tree", "text": text})
    assert {"en": "Line 5", "zh": "第 5 行"}[bench.lang] in page.inner_text(".outcome > .problem")
    assert page.inner_text(".result") == ""
    page.click(".problem [data-line]")
    selected = "box => box.value.slice(box.selectionStart, box.selectionEnd)"
    assert page.locator("#text").evaluate(selected) == "3o,yes"
    page.click(".problem [data-choice='kind:size']")
    settle(page)
    assert "size = 3o" in page.text_content(".result")
    page.check("[name=mode][value=predictions]")
    page.check("[name=mode][value=tree]")
    assert page.input_value("#text") == text


def test_quick_changes_end_with_the_last_ones_result_and_no_restart(bench):
    page, (request, expected) = bench.page, next(lesson_cases(bench.lang))
    submit(page, request)
    [worker] = page.workers
    page.evaluate("""() => ["C4.5", "CART", "ID3"].forEach(
        (name) => document.querySelector(`[name=algorithm][value="${name}"]`).click())""")
    settle(page)
    assert expected in copied(page)
    assert page.workers == [worker]


def test_choices_appear_on_pasting_and_belong_to_their_columns(bench):
    page, code = bench.page, bench.page.locator(".controls [data-choice='kind:code']")
    submit(page, {"mode": "tree", "text": ""})
    page.click("[data-action=clear]")
    page.fill("#text", TABLE)
    code.select_option("ignore")
    settle(page)
    assert page.inner_text(".result") == ""
    page.fill("#text", TABLE.replace("sky", "air"))
    page.wait_for_selector(".controls [data-choice='kind:air']")
    assert code.input_value() == "ignore"
    page.click("[data-action=clear]")
    page.click("[data-action=undo]")
    expect(code).to_have_value("ignore")
    page.click("[data-action=clear]")
    page.fill("#text", TABLE)
    expect(code).to_have_value("number")


def test_homework_from_pruning_to_the_files_handed_in(bench):
    page = bench.page
    submit(page, {"mode": "tree", "text": TABLE})
    page.select_option("[data-field=pruning]", "post")
    page.fill("#validation", "3,sun,8,yes\n7,rain,3,no")
    page.click(".workbench [type=submit]")
    settle(page)
    assert "2/2" in page.inner_text(".verdict")
    plain = saved_figure(page.locator(".result figure").first, "svg")

    page.click(".new-row summary")
    page.select_option("[data-choice='ask:sky']", "=sun")
    page.fill("[data-choice='ask:wind']", "7")
    page.press("[data-choice='ask:wind']", "Enter")
    expect(page.locator(".prediction b")).to_have_text("yes")
    expect(page.locator(".prediction")).to_be_in_viewport()
    lit = saved_figure(page.locator(".result figure").first, "svg")
    assert lit.startswith(b"<svg") and lit != plain
    picture = Image.open(io.BytesIO(saved_figure(page.locator(".result figure").first, "png")))
    assert picture.width == 3 * int(re.search(rb'width="(\d+)"', lit)[1])
    assert picture.convert("L").getextrema() == (35, 255)  # the theme's ink, on white
    assert saved(page, "working.tex").endswith(b"\\end{document}\n")
    assert saved(page, "working.md").decode() == copied(page)
    assert faults.sideways_scroll(page) == []

    address, working = link(page), copied(page)
    submit(page, {"mode": "predictions", "text": "true,a,b\n1,.9,.4\n1,.4,.7\n0,.5,.1\n0,.2,.8"})
    assert page.locator(".result .figure").count() == 2
    assert faults.sideways_scroll(page) + faults.small_figure_text(page) == []
    page.goto(address)
    page.wait_for_selector(".prediction")
    assert copied(page) == working


def test_a_long_working_is_folded_by_node(bench):
    page, (request, _) = bench.page, next(islice(lesson_cases(bench.lang), 4, None))
    submit(page, request)
    folded = page.locator(".working").bounding_box()["height"]
    page.click("[data-action=unfold]")
    assert folded < 740 < page.locator(".working").bounding_box()["height"] / 10


def test_the_table_outlives_reload_back_the_other_language_clear_and_examples(offline):
    page, text = offline, offline.locator("#text")
    example = text.input_value()
    page.select_option(".controls [data-choice=label]", "grade")
    page.reload()
    assert '"label":"grade"' in page.evaluate("localStorage['mlnotes-v1-workbench']")
    text.fill(TABLE)
    page.check("[name=algorithm][value=CART]")
    for leave in (page.reload, lambda: page.click(".language-switch"), page.go_back):
        leave()
        page.wait_for_load_state()
        expect(text).to_have_value(TABLE)
        assert page.is_checked("[name=algorithm][value=CART]")
    page.click("[data-action=clear]")
    assert text.input_value() == ""
    page.select_option(".starting-points", "1")
    page.select_option(".starting-points", "0")
    assert text.input_value() == example
    page.reload()
    page.click("[data-action=undo]")
    assert text.input_value() == TABLE
    for damaged in ("{", '{"mode": "constructor", "current": {"tree": 3, "x": null}}'):
        page.evaluate("value => { localStorage['mlnotes-v1-workbench'] = value }", damaged)
        page.reload()
        assert page.is_visible("#text") and page.is_checked("[name=algorithm][value=ID3]")


def test_a_link_carries_a_small_table_and_spares_the_one_it_finds(offline):
    page, text = offline, offline.locator("#text")
    text.fill("天气,去\n晴,是\n雨,否")
    address = link(page)
    text.fill(" ".join(str(i**5 % 99991) for i in range(2000)))
    page.click("[data-action=link]")
    expect(page.locator(".message")).to_contain_text("too large for a link")
    text.fill(TABLE)
    page.goto(address[:-9])
    expect(page.locator(".message")).to_contain_text("damaged")
    page.goto("about:blank")
    page.goto(address)
    expect(text).to_have_value("天气,去\n晴,是\n雨,否")
    assert "#" not in page.url
    page.click("[data-action=undo]")
    assert text.input_value() == TABLE


def test_a_file_is_opened_in_the_encoding_chosen(offline):
    page, table = offline, "天气,去\n晴,是\n雨,否"
    page.fill("#text", TABLE)
    content = table.replace("\n", "\r\n").encode("gbk")
    with page.expect_file_chooser() as chooser:
        page.click("[data-action=open]")
    chooser.value.set_files({"name": "a.csv", "mimeType": "text/csv", "buffer": content})
    expect(page.locator(".message")).to_contain_text("not text in this encoding")
    assert page.input_value("#text") == TABLE
    page.select_option(".encoding select", "windows-1252")
    expect(page.locator(".message")).to_contain_text("garbled")
    page.select_option(".encoding select", "gb18030")
    expect(page.locator("#text")).to_have_value(table)
    page.click("[data-action=undo]")
    assert page.input_value("#text") == TABLE


def test_a_lost_script_is_reported(runtime, visit):
    seen = visit("workbench/")
    assert seen.page.locator(".no-script").count() == 0
    seen.page.route("**/python/drafts.js", lambda route: route.abort())
    seen.page.reload()
    expect(seen.page.locator(".no-script a")).to_be_visible(timeout=10_000)
    assert len(seen.errors) == 1 and "drafts.js" in seen.errors.pop()


def test_the_filled_in_page_is_accessible_on_a_phone(bench, require_axe):
    page, text = bench.page, "Title\nid,x,y\n1,a,no\n2,b,no\n3,?,yes\n4,c,yes\n5,d,yes"
    submit(page, {"mode": "tree", "text": text})
    assert page.locator(".notes p").count() == 3
    assert copied(page, "workbench.py") == page.text_content(".script")
    assert faults.sideways_scroll(page) + faults.small_figure_text(page) == []
    require_axe()
    assert faults.serious_axe_faults(page) == []


@pytest.mark.parametrize("text", ["a,b\n" * 10_100, ("a," * 300 + "a\n") * 3], ids=["long", "wide"])
def test_a_table_that_is_too_large_is_refused_without_a_download(runtime, visit, text):
    seen = visit("zh/workbench/")
    submit(seen.page, {"mode": "tree", "text": text})
    assert seen.page.locator(".problem a").evaluate("a => a.href").endswith("/zh/own-data/")
    assert asked_for_runtime(seen) == []


def test_without_javascript_there_is_an_example_and_no_control(visit):
    page = visit("workbench/", java_script_enabled=False).page
    assert page.locator(".workbench .working math").first.is_visible()
    assert page.locator(".workbench .admonition").is_visible()
    assert page.locator(".workbench :is(button, textarea, select):visible").count() == 0


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_only_runnable_examples_have_a_button_and_reading_downloads_nothing(runtime, visit, lang):
    seen = visit(f"{FOLDERS[lang]}trees/entropy/", width=360)
    faults.unfold(seen.page)
    faults.scroll_through(seen.page)
    count = seen.page.locator(".example[data-runnable]:has(.edit)").count()
    assert count == seen.page.locator(".example[data-runnable]").count()
    assert 0 < count == seen.page.locator(".edit").count() < seen.page.locator(".example").count()
    assert asked_for_runtime(seen) == []


def test_editing_from_a_failed_download_to_reset(runtime, visit, require_axe):
    seen = visit("zh/trees/entropy/", width=360, has_touch=True)
    page = seen.page
    name = page.locator(".example:has(.edit:visible)").first.get_attribute("data-example")
    example = page.locator(f"[data-example='{name}']").first
    original = example.inner_text()

    def run(source):
        example.locator("textarea").fill(source)
        example.locator(".run").tap()

    def output(source):
        run(source)
        settle(page)
        return example.locator(".live-output").inner_text()

    # Some hosts answer for a missing file with a page and status 200.
    page.route("**/worker-*.bin", lambda route: route.fulfill(body="<html>"), times=1)
    example.locator(".edit").tap()
    settle(page)
    assert "下载失败" in example.locator(".status").inner_text()
    example.locator(".retry").tap()
    example.locator(".status").get_by_text(re.compile("MB|启动")).wait_for()
    settle(page)
    assert example.locator(".status").inner_text() == "完成。"
    downloads = len([url for url in seen.requests if "/runtime/" in url])

    assert output("import logging\nlogging.warning('careful')") == "WARNING:root:careful"
    assert "输出太多" in output("while True: print('again')")
    trace = output("import mlnotes\nmlnotes.set_language('zh')\nmlnotes.set_language('xx')")
    assert re.findall(r'File "(.*?)", line (\d+)', trace) == [("example.py", "3")]
    assert example.locator(".gutter").get_attribute("data-numbers") == "1\n2\n3"
    assert output("import mlnotes\nprint(mlnotes.get_language())") == "en"
    assert "自己的电脑" in output("import matplotlib")

    run("print('entering')\nwhile True: pass")
    example.locator(".live-output").get_by_text("entering").wait_for()
    example.locator(".stop").tap()
    settle(page)
    assert example.locator(".status").inner_text() == "已停止。"
    assert output("print('<b>', 6 * 7)") == "<b> 42"
    assert len([url for url in seen.requests if "/runtime/" in url]) == downloads

    example.locator("textarea").fill("if True:")
    example.locator("textarea").press("Enter")
    assert example.locator("textarea").input_value() == "if True:\n    "
    assert faults.sideways_scroll(page) == []
    found = faults.serious_axe_faults(page) if faults.AXE.exists() else []
    page.reload()
    assert example.locator(".edit").inner_text() == "继续上次的修改"
    example.locator(".edit").tap()
    assert example.locator("textarea").input_value() == "if True:\n    "
    example.locator(".reset").tap()
    assert page.evaluate("localStorage.length") == 0
    assert example.inner_text() == original
    assert found == []
    require_axe()
