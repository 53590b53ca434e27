"""The search, used as a reader uses it."""

import re

import pytest
from playwright.sync_api import expect

from docs.tooling.glossary import read_terms

# Each query, and the page that must be among its first three results.
ENGLISH = {
    "precision": "evaluation/classification-metrics/",
    "sensitivity": "evaluation/classification-metrics/",
    "confusion matrices": "evaluation/classification-metrics/",
    "earthquake warnings": "evaluation/classification-metrics/",
    "harmonic mean": "evaluation/classification-metrics/",
    "查准率": "evaluation/classification-metrics/",
    "confidence interval": "evaluation/uncertainty/",
    "statistical significance": "evaluation/comparing-models/",
    "auc ties": "evaluation/roc-auc/",
    "can r2 be negative?": "evaluation/regression-metrics/",
    "outliers": "evaluation/regression-metrics/",
    "generalization": "evaluation/first-model/",
    "generalisation": "evaluation/first-model/",
    "nearest neighbors": "evaluation/shuffle-and-split/",
    "nearest neighbours": "evaluation/shuffle-and-split/",
    "dimensional": "evaluation/curse-of-dimensionality/",
    "learning curves": "evaluation/learning-curves/",
    "why shuffle the data": "evaluation/shuffle-and-split/",
    "cross validation": "evaluation/cross-validation/",
    "crossvalidation": "evaluation/cross-validation/",
    "heat map gamma": "evaluation/grid-search/",
    "GridSearchCV": "evaluation/grid-search/",
    "f1_score": "evaluation/classification-metrics/",
    "min_samples_split": "trees/min-samples-split/",
    "entro": "trees/entropy/",
    "how is information gain computed": "trees/information-gain/",
    "extrapolation": "trees/regression-trees/",
    "multiplexer": "trees/strengths-and-limits/",
    "c4.5 missing values": "trees/id3-c45-cart/",
    "ccp_alpha": "trees/pruning/",
    "random forests": "trees/forests/",
    "csv": "own-data/",
    "save model": "export/",
    "sql": "export/",
    "pip mirror": "install/",
}
CHINESE = {
    "保存模型": "export/",
    "悲观剪枝": "trees/pruning/",
    "熵": "trees/entropy/",
    "信息熵": "trees/entropy/",
    "什么是熵": "trees/entropy/",
    "基尼": "trees/entropy/",
    "entropy": "trees/entropy/",
    "查准率": "evaluation/classification-metrics/",
    "精确率和召回率的区别": "evaluation/classification-metrics/",
    "地震预警": "evaluation/classification-metrics/",
    "Ｆ１": "evaluation/classification-metrics/",
    "roc曲线": "evaluation/roc-auc/",
    "决定系数为负": "evaluation/regression-metrics/",
    "偏差 方差 噪声": "evaluation/bias-variance/",
    "过拟合怎么办": "evaluation/bias-variance/",
    "置信区间": "evaluation/uncertainty/",
    "比较检验": "evaluation/comparing-models/",
    "维数灾难": "evaluation/curse-of-dimensionality/",
    "学习曲线怎么看": "evaluation/learning-curves/",
    "为什么要打乱数据": "evaluation/shuffle-and-split/",
    "k折交叉验证": "evaluation/cross-validation/",
    "GridSearchCV": "evaluation/grid-search/",
    "信息增益计算": "trees/information-gain/",
    "信息增益比": "trees/id3-c45-cart/",
    "决策树剪枝": "trees/pruning/",
    "决策树的优点": "trees/strengths-and-limits/",
    "随机森林": "trees/forests/",
    "镜像": "install/",
    "中文字体": "install/",
}
API = {
    "f1_score": "api/metrics/#mlnotes.metrics.f1_score",
    "metrics.r2_score()": "api/metrics/#mlnotes.metrics.r2_score",
    "GridSearchCV": "api/model-selection/#mlnotes.model_selection.GridSearchCV",
    "export_text": "api/tree/#mlnotes.tree.export_text",
}
TAUGHT = {
    "min_samples_split": "trees/min-samples-split/#puzzle",
    "noise": "evaluation/bias-variance/#formula",
    "噪声": "evaluation/bias-variance/#formula",
    "剪枝": "trees/pruning/#validation",
    "过拟合": "evaluation/first-model/#overfitting",
    "split": "trees/#parts",
    "划分": "trees/#parts",
}
RESPELT = {
    "overfiting": "overfitting",
    "entrophy": "entropy",
    "prunning": "pruning",
    "percision": "precision",
    "gnii": "gini",
    "c45": "C4.5",
    "confusoin matirx": "confusion matrix",
    "pruning overfiting": "pruning overfitting",
    "random forrest": "random forest",
    "GridSerchCV": "GridSearchCV",
    "混肴矩阵": "混淆矩阵",
    "過擬合": "过拟合",
    "決策樹": "决策树",
    "什麼是熵": "什么是熵",
    "資訊增益": "信息增益",
    "機率校準": "概率校准",
}
BOTH = pytest.mark.parametrize("home", ["", "zh/"], ids=["en", "zh"])


@pytest.fixture
def open_search(browse, site_address):
    """open_search(home) returns the page, and a function from a query to its results' paths."""

    def open_on(home, **options):
        page = browse(home + "install/", **options).page
        page.locator(".search-open").click()
        page.get_by_role("searchbox").fill("pip")
        expect(page.locator(".search-results a").first).to_be_visible()

        def find(query):
            page.get_by_role("searchbox").fill(query)
            links = page.locator(".search-results a").evaluate_all("all => all.map(a => a.href)")
            return [link.removeprefix(site_address) for link in links]

        return page, find

    return open_on


def answers(page, queries):
    """Each query's paths and status line. There may be hundreds, so they are typed in the page."""
    return page.get_by_role("searchbox").evaluate(
        """(box, queries) => Object.fromEntries(queries.map((query) => {
            box.value = query;
            box.dispatchEvent(new InputEvent("input"));
            const links = [...document.querySelectorAll(".search-results a")];
            const paths = links.map((link) => link.href.replace(new URL("..", mlnotes.assets), ""));
            return [query, { paths, status: document.querySelector(".search-status").textContent }];
        }))""",
        list(queries),
    )


def misses(find, home, expected):
    """The queries whose page is not among the first three, with the three that are."""
    top = {query: [path.partition("#")[0] for path in find(query)[:3]] for query in expected}
    return {query: top[query] for query, path in expected.items() if home + path not in top[query]}


@pytest.mark.parametrize(("home", "expected"), [("", ENGLISH), ("zh/", CHINESE)], ids=["en", "zh"])
def test_the_right_lesson_is_in_the_top_three(open_search, home, expected):
    page, _ = open_search(home)
    found = answers(page, expected)
    assert misses(lambda query: found[query]["paths"], home, expected) == {}


@BOTH
def test_every_name_in_the_glossary_opens_where_it_is_taught(open_search, home):
    page, _ = open_search(home)
    names, others = {}, {}
    for term in read_terms():
        lesson = f"{home}{term.lesson}/".removesuffix("index/")
        place = f"{lesson}#{term.section}".removesuffix("#")
        names |= dict.fromkeys(term.names["en"] + term.names["zh"], place)
        others |= dict.fromkeys(term.search, place)
    found = answers(page, names | others)
    assert {name: found[name]["paths"][0] for name in names} == names
    # Many of the others are functions, whose entries in the reference go first.
    lessons = {
        name: [path for path in found[name]["paths"] if "api/" not in path] for name in others
    }
    assert {name: paths[0] for name, paths in lessons.items()} == others
    assert [name for name, each in found.items() if "“" in each["status"]] == []


@BOTH
def test_a_topic_opens_at_its_definition_and_drills_come_last(open_search, home):
    page, _ = open_search(home)
    found = answers(page, [*TAUGHT, *ENGLISH, *CHINESE])
    assert {query: found[query]["paths"][0].removeprefix(home) for query in TAUGHT} == TAUGHT
    first = {query: each["paths"][0] for query, each in found.items() if each["paths"]}
    own = CHINESE if home else ENGLISH
    assert [
        query for query in own if re.search("#exercises|revision/|practice/", first[query])
    ] == []


@BOTH
def test_a_slip_or_a_traditional_spelling_finds_what_the_right_one_does(open_search, home):
    page, _ = open_search(home)
    found = answers(page, [*RESPELT, *RESPELT.values()])
    for typed, meant in RESPELT.items():
        assert found[typed]["paths"] == found[meant]["paths"] != [], typed
        assert f"“{meant}”" in found[typed]["status"]


def test_a_correct_word_is_not_corrected_and_a_missing_one_is_named(open_search):
    page, _ = open_search("")
    # The first four are one slip from naive, isotonic, bagging and Gini.
    lacking = ["native", "isotopic", "begging", "gina", "zzyzx", "量子"]
    found = answers(page, [f"{word} entropy" for word in lacking] + ["multiplexer", "决策树的"])
    for word in lacking:
        assert found[f"{word} entropy"]["status"].startswith(f"No page has “{word}”. Results: ")
        assert found[f"{word} entropy"]["paths"][0] == "trees/entropy/#formula"
    assert found["multiplexer"]["status"].startswith("Results: ")
    assert found["决策树的"]["status"].startswith("Results: ")


def test_a_method_is_titled_with_its_class_and_the_main_estimators_come_first(open_search):
    page, find = open_search("")
    for method, second in (
        ("fit", "DecisionTreeRegressor"),
        ("predict_proba", "RandomForestClassifier"),
    ):
        find(method)
        titles = page.locator(".search-results b").all_inner_texts()
        assert [title.split(" › ")[1] for title in titles[:2]] == [
            f"DecisionTreeClassifier.{method}",
            f"{second}.{method}",
        ]


def test_a_parameter_finds_its_entry(open_search):
    _, find = open_search("")
    assert "api/tree/#mlnotes.tree.DecisionTreeClassifier" in find("max_depth")[:2]
    assert "api/ensemble/#mlnotes.ensemble.RandomForestClassifier" in find("n_jobs")[:2]
    assert find("best_params_")[0].startswith(API["GridSearchCV"])
    assert find("cv")[1].startswith("api/model-selection/#mlnotes.model_selection.")


@BOTH
def test_an_api_name_leads_first_to_its_definition(open_search, home):
    _, find = open_search(home)
    assert {query: find(query)[0].removeprefix(home) for query in API} == API


@BOTH
def test_results_are_in_the_current_language(open_search, home):
    _, find = open_search(home)
    paths = find("mlnotes") + find("决策树") + find("tree")
    assert {path.startswith("zh/") for path in paths} == {home == "zh/"}


def test_a_synonym_shows_the_term_that_the_site_uses(open_search):
    page, find = open_search("zh/")
    find("查准率")
    definition = page.locator(".search-definition a")
    expect(definition).to_contain_text("精确率 · precision")
    definition.click()
    page.wait_for_url("**/glossary/#term-precision")
    expect(page.locator("dt:target")).to_contain_text("精确率")


def test_what_is_not_there_finds_nothing(open_search):
    page, find = open_search("")
    for query in ("zzyzx", "量子色动", "mfrac", "(((", "<zzyzx>"):
        assert find(query) == []
        expect(page.locator(".search-status")).to_contain_text("Nothing found")


def test_by_keyboard_alone_and_with_no_index_until_then(visit, site_address):
    opened = visit("glossary/")
    page = opened.page
    before = [url.rpartition("/")[2] for url in opened.requests if "assets/search/" in url]
    assert sorted(before) == ["open.js", "search.css"]
    page.keyboard.press("/")
    page.keyboard.type("mirror")
    expect(page.locator(".search-results mark").first).to_have_text("mirror")
    assert [url for url in opened.requests if url.endswith(("search/en.js", "search/zh.js"))] == [
        site_address + "assets/search/en.js"
    ]
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_be_hidden()
    page.keyboard.press("Control+k")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page).to_have_url(site_address + "install/#mirror")


def test_an_input_method_is_left_alone_until_it_commits(open_search):
    page, find = open_search("zh/")
    find("")
    keyboard = page.context.new_cdp_session(page)
    keyboard.send(
        "Input.imeSetComposition", {"text": "jing'xiang", "selectionStart": 10, "selectionEnd": 10}
    )
    expect(page.locator(".search-status")).to_be_empty()
    for key in ("ArrowDown", "Enter"):
        keyboard.send(
            "Input.dispatchKeyEvent",
            {"type": "rawKeyDown", "key": key, "windowsVirtualKeyCode": 229},
        )
    expect(page.get_by_role("searchbox")).to_be_focused()
    keyboard.send("Input.insertText", {"text": "镜像"})
    expect(page.locator(".search-results mark").first).to_have_text("镜像")


def test_on_a_phone(open_search, site_address):
    page, find = open_search("zh/", width=360, has_touch=True, is_mobile=True)
    find("镜像")
    assert page.get_by_role("dialog").bounding_box()["width"] == 360
    page.locator(".search-results a").first.tap()
    expect(page).to_have_url(site_address + "zh/install/#mirror")
    expect(page.get_by_role("dialog")).to_be_hidden()


@pytest.mark.parametrize("dropped", ["en.js", "rank.js"])
def test_a_failed_download_can_be_tried_again(visit, dropped):
    opened = visit("install/")
    page = opened.page
    page.route(f"**/search/{dropped}", lambda route: route.abort())
    page.keyboard.press("/")
    page.keyboard.type("mirror")  # Each key may try again.
    expect(page.locator(".search-status")).to_contain_text("did not load")
    page.unroute_all()
    page.keyboard.press("Enter")
    expect(page.locator(".search-results a").first).to_be_visible()
    assert opened.errors and all(dropped in error for error in opened.errors)
    opened.errors.clear()


def test_opened_offline_it_says_so_and_works_once_the_network_is_back(visit):
    opened = visit("zh/install/")
    page = opened.page
    page.context.set_offline(True)
    page.locator(".search-open").click()
    page.get_by_role("searchbox").fill("镜像")
    expect(page.locator(".search-status")).to_contain_text("需要联网")
    page.context.set_offline(False)
    expect(page.locator(".search-results mark").first).to_have_text("镜像")
    assert all("ERR_INTERNET_DISCONNECTED" in error for error in opened.errors)
    opened.errors.clear()


def test_in_a_browser_that_does_not_know_the_dialog_element(visit):
    def with_an_unknown_tag(route):
        html = re.sub(r"<(/?)dialog\b", r"<\1unknown", route.fetch().text())
        route.fulfill(body=html, content_type="text/html")

    page = visit("install/").page
    page.route("**/install/", with_an_unknown_tag)
    page.reload()
    dialog, button = page.locator("unknown.search"), page.locator(".search-open")
    expect(dialog).to_have_css("display", "none")
    for close in (
        lambda: page.keyboard.press("Escape"),
        lambda: page.locator(".search-close").click(),
        lambda: page.mouse.click(5, 790),
    ):
        button.click()
        page.keyboard.type("mirror")
        expect(page.locator(".search-results a").first).to_be_in_viewport()
        page.keyboard.press("Shift+Tab")
        expect(page.locator(".search-results a").last).to_be_focused()
        close()
        expect(dialog).to_be_hidden()
        expect(button).to_be_focused()
