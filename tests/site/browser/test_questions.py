"""Answering in a lesson and on the practice page, and the progress that the browser keeps."""

import json
import math
import re

import pytest
from playwright.sync_api import expect

from tests.site.browser import faults

LESSON = "trees/entropy/"
KEY = "mlnotes-v1-progress"
STORED = (faults.ROOT / "tests/stored/progress-v1.json").read_text(encoding="utf-8")
IN_MENU = '.site-menu [data-lesson="trees/entropy"] .progress'


def option(page, name, text):
    return page.locator(f"#q-{name}").get_by_role("button", name=text)


def entropy(question, log=math.log2):
    """Worked out from the table that the reader sees."""
    counts = [int(cell) for cell in question.locator(".prompt td:last-child").all_inner_texts()]
    return f"{-sum(n / sum(counts) * log(n / sum(counts)) for n in counts):.4f}"


def answer(question, text):
    question.locator("input").fill(text)
    question.locator("input").press("Enter")
    return question.get_by_role("status")


def another(question):
    before = question.locator(".prompt").text_content()
    question.locator(".another").click()
    expect(question.locator(".prompt")).not_to_have_text(before)


def progress(page):
    return json.loads(page.evaluate("key => localStorage.getItem(key)", KEY) or "null")


def store(page, key, text):
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, text])
    page.reload()


def test_choices_by_keyboard(browse, require_axe):
    page = browse(LESSON, width=390).page
    question, feedback = page.locator("#q-nats"), page.locator("#q-nats [role=status]")
    assert question.bounding_box()["height"] <= 0.35 * 800
    expect(question.locator(".solution")).to_be_hidden()

    option(page, "nats", "skips a class").press("Enter")
    expect(feedback).to_contain_text("Not quite. Each side of the coin")
    expect(option(page, "nats", re.compile("skips a class.*Not quite"))).to_be_focused()
    expect(question.locator(".solution")).to_be_hidden()
    option(page, "nats", "np.log").press("Space")
    expect(feedback).to_contain_text("Right. That is the natural logarithm")
    expect(page.locator(IN_MENU)).to_contain_text("1 of 5 questions")
    assert progress(page)["missed"] == ["trees/entropy#q-nats"]

    expect(page.locator("#q-steepest .figure")).to_be_hidden()
    option(page, "steepest", "Both the same").click()
    expect(page.locator("#q-steepest .figure")).to_be_visible()
    expect(page.locator("#q-steepest .reasons")).to_be_hidden()

    answer(page.locator("#q-entropy"), "9")
    require_axe()
    assert faults.serious_axe_faults(page) == []

    page.emulate_media(media="print")
    expect(page.locator(".question :is(button, input, .feedback):visible")).to_have_count(0)
    expect(question).to_contain_text("It skips a class", use_inner_text=True)


def test_a_number_is_marked_and_its_slip_named(visit):
    opened = visit(LESSON, width=390)
    page, question = opened.page, opened.page.locator("#q-entropy")
    expect(answer(question, "about one")).to_contain_text("Type one number")
    assert progress(page) is None
    expect(answer(question, entropy(question, math.log))).to_contain_text("natural logarithm")
    expect(answer(question, entropy(question))).to_contain_text("Right.")
    assert (progress(page)["solved"], progress(page)["missed"]) == (["entropy"], ["entropy"])
    assert not [url for url in opened.requests if re.search("assets/(questions/en|runtime)/", url)]

    page.route("**/questions/en/*", lambda route: route.abort(), times=1)
    question.locator(".another").click()
    expect(question.get_by_role("status")).to_contain_text("did not load")
    assert "entropy.js" in opened.errors.pop()

    another(question)
    expect(question.locator(".prompt")).to_be_focused()
    question.locator("summary").click()
    expect(question.locator(".working .scroll-box math").first).to_be_visible()
    expect(answer(question, entropy(question))).to_contain_text("saw the working first")
    assert progress(page)["missed"] == ["entropy"]

    another(question)
    expect(question.locator(".working")).to_be_hidden()
    expect(answer(question, f"{float(entropy(question)) * 100:.2f}％")).to_contain_text("Right.")
    assert progress(page)["missed"] == []

    cases = json.loads((faults.ROOT / "tests/practice/answers.json").read_text(encoding="utf-8"))
    texts, values = zip(*cases["read"], *((text, None) for text in cases["refused"]), strict=True)
    assert page.evaluate("texts => texts.map(mlnotes.readNumber)", list(texts)) == list(values)


def test_the_language_switch_keeps_the_problem_and_the_choice(browse):
    page = browse(LESSON).page
    question = page.locator("#q-entropy")
    option(page, "ceiling", "1 bit").click()
    another(question)
    right, slip = entropy(question), entropy(question, math.log)
    answer(question, slip)
    page.locator(".language-switch").click()
    page.wait_for_url("**/zh/**")
    expect(question.get_by_role("status")).to_contain_text("自然对数")
    expect(question.locator("input")).to_have_value(slip)
    expect(page.locator("#q-ceiling [role=status]")).to_contain_text("只有两类时")
    expect(answer(question, right)).to_contain_text("答对了")
    assert "entropy" in progress(page)["missed"]  # It was still a second try.


def test_a_missed_kind_comes_back(visit, require_axe):
    page = visit("practice/", width=390).page
    question, tag = page.locator("#q-practice"), page.locator("#q-practice .tag")
    for chapter in page.locator(".topics > label input").all():
        chapter.uncheck()
    expect(page.locator(".no-topic")).to_have_text("Tick at least one topic.")
    expect(question).to_be_hidden()
    page.locator(".topics summary").click()
    page.locator('.kinds [data-kinds="entropy"]').check()
    expect(question.locator(".prompt")).to_contain_text("entropy")
    expect(page.locator(".source a")).to_have_attribute("href", re.compile(f"/{LESSON}$"))
    missed = question.locator(".prompt").text_content()
    answer(question, "9")

    for kind in ("gini", "information_gain"):
        page.locator(f'[data-kinds="{kind}"]').check()
    for expected in ("Work it out", "Work it out", "Once more"):
        another(question)
        expect(tag).to_have_text(expected)
    assert question.locator(".prompt").text_content() != missed
    require_axe()
    assert faults.serious_axe_faults(page) == []

    later = page.context.new_page()
    later.goto(page.url)
    expect(later.locator("#q-practice .tag")).to_have_text("Once more")
    expect(page.locator(".missed li:visible")).to_have_count(1)
    answer(later.locator("#q-practice"), entropy(later.locator("#q-practice")))
    expect(page.locator(".missed")).to_be_hidden()  # The first tab hears of it.


def test_a_stored_record_is_shown_and_a_reset_can_be_undone(browse):
    page = browse("zh/practice/").page
    store(page, KEY, STORED)
    expect(page.locator(IN_MENU)).to_contain_text("2/5")
    expect(page.locator('[data-kinds="information_gain"]')).not_to_be_checked()
    expect(page.locator(".missed li:visible")).to_have_count(2)
    page.locator(".reset").click()
    expect(page.locator(IN_MENU)).to_have_count(0)
    assert progress(page)["solved"] == progress(page)["missed"] == []
    page.get_by_role("button", name="撤销").click()

    page.locator(".missed").get_by_role("link", name="算出 0.6931").click()
    page.wait_for_url(f"**/zh/{LESSON}#q-nats")
    expect(page.locator("#q-nats")).to_be_in_viewport()
    option(page, "nats", "np.log").click()
    assert progress(page)["missed"] == ["entropy"]


@pytest.mark.parametrize("spoilt", ["{", '{"solved": 1, "missed": [{}], "shown": {"gini": -4}}'])
def test_spoilt_storage_is_replaced_and_a_newer_version_left_alone(browse, spoilt):
    page = browse(LESSON).page
    page.evaluate("localStorage.setItem('mlnotes-v2-progress', 'newer')")
    page.evaluate("text => sessionStorage.setItem('mlnotes-v1-answering', text)", spoilt)
    store(page, KEY, spoilt)
    option(page, "ceiling", "2 bits").click()
    another(page.locator("#q-gini"))
    assert progress(page)["solved"] == ["trees/entropy#q-ceiling"]
    assert page.evaluate("localStorage.getItem('mlnotes-v2-progress')") == "newer"


def test_with_storage_blocked_practice_works_and_says_so(visit):
    page = visit("practice/").page
    page.add_init_script("""for (const method of ["getItem", "setItem", "removeItem"]) {
        const own = Storage.prototype[method];
        Storage.prototype[method] = function (key, ...rest) {
            if (key.startsWith("mlnotes")) throw new DOMException("blocked", "SecurityError");
            return own.call(this, key, ...rest);
        };
    }""")
    page.reload()
    expect(page.locator(".unsaved")).to_be_visible()
    expect(answer(page.locator("#q-practice"), "-987")).to_contain_text("Not quite.")
    expect(page.locator(".missed li:visible")).to_have_count(1)


def test_without_javascript_each_is_a_question_and_a_folded_answer(browse, site_address):
    page = browse(LESSON, java_script_enabled=False).page
    expect(page.locator(".question :is(button, input):visible")).to_have_count(0)
    expect(page.locator("#q-ceiling .reasons")).to_be_hidden()
    page.locator("#q-ceiling summary").click()
    expect(page.locator("#q-ceiling")).to_contain_text("The answer is B.", use_inner_text=True)

    page.goto(f"{site_address}practice/")
    expect(page.locator(":is(.practice, .your-progress) :is(button, input):visible")).to_have_count(
        0
    )
    page.locator("noscript summary").filter(has_text=re.compile("^Entropy$")).click()
    question = page.locator("#q-entropy")
    question.locator("summary").click()
    worked = f"Answer. {float(entropy(question)):.2f}"
    expect(question.locator(".working p").last).to_have_text(worked, use_inner_text=True)
