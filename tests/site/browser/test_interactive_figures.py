"""Each interactive figure in its lesson, as a reader uses it."""

import functools
import importlib
import re

import pytest
from playwright.sync_api import expect

from tests.site.figures import numbers_of

LESSONS = {
    "threshold": "evaluation/classification-metrics/",
    "costs": "evaluation/calibration/",
    "roc-walk": "evaluation/roc-auc/",
    "tree-growth": "trees/information-gain/",
    "many-fits": "evaluation/bias-variance/",
    "polynomial": "evaluation/bias-variance/",
    "tree-size": "trees/min-samples-split/",
    "vote": "trees/forests/",
    "boosting": "trees/boosting/",
    "random-column": "trees/feature-importance/",
    "folds": "evaluation/cross-validation/",
    "heat-map": "evaluation/grid-search/",
    "coverage": "evaluation/uncertainty/",
    "false-alarms": "evaluation/comparing-models/",
}
PHONE = {"width": 360, "height": 640}
DESK = {"width": 1280, "height": 900}

pytestmark = pytest.mark.parametrize("name", LESSONS)


@functools.cache
def drawer(name):
    module = importlib.import_module(f"docs.apps.interactive.figures.{name.replace('-', '_')}")
    return functools.partial(module.draw, numbers_of(module))


class Reader:
    """A figure on an open page, and the setting that it should be showing."""

    def __init__(self, browse, name, lang, **options):
        self.page = browse(("zh/" if lang == "zh" else "") + LESSONS[name], **options).page
        self.box = self.page.locator(f"figure[data-interactive={name}]")
        self.lang, self.figure = lang, drawer(name)(lang)
        self.at = {each: each.values.index(each.default) for each in self.figure.controls}

    def inputs(self):
        for control in self.figure.controls:
            role = "checkbox" if control.is_switch else "slider"
            yield control, self.box.get_by_role(role, name=control.label(self.lang), exact=True)

    def check(self):
        """Every layer holds what Python draws for the setting, and every control says its value."""
        expected = [
            layer.draw(*(each.values[self.at[each]] for each in layer.controls))
            for layer in self.figure.layers
        ]
        wrong, shown, spoken = self.box.evaluate(
            """(figure, expected) => [
                expected.flatMap((markup, layer) => {
                    const place = figure.querySelector(`[data-layer="${layer}"]`);
                    const twin = place.cloneNode();
                    twin.innerHTML = markup;
                    return twin.isEqualNode(place) ? [] : [layer];
                }),
                [...figure.querySelectorAll(".interactive-value")].map((each) => each.textContent),
                [...figure.querySelectorAll("input")].map((field) => field.ariaValueText),
            ]""",
            expected,
        )
        texts = {control: control.texts(self.lang)[at] for control, at in self.at.items()}
        assert wrong == []
        assert shown == list(texts.values())
        assert spoken == [None if each.is_switch else text for each, text in texts.items()]

    def check_is_static(self):
        self.check()
        assert not self.box.locator(".interactive-reset").is_visible()
        assert self.box.locator("input:visible").count() == 0
        assert self.box.locator(".interactive-value:visible").count() == len(self.at)
        panels = [panel for column in self.figure.columns for panel in column]
        for panel in panels:
            assert self.box.get_by_role("img", name=panel.description).is_visible()


def test_the_keyboard_moves_each_control_and_print_shows_the_state_without_them(browse, name):
    reader = Reader(browse, name, "en")
    reader.check()
    reader.box.locator("input").first.focus()
    for control, field in reader.inputs():
        assert field.evaluate("(field) => field === document.activeElement")
        last = len(control.values) - 1
        keys = [("End", last), ("ArrowLeft", last - 1), ("Home", 0), ("ArrowRight", 1)]
        for key, position in [("Space", 1), ("Space", 0)] if control.is_switch else keys:
            reader.page.keyboard.press(key)
            reader.at[control] = position
            reader.check()
        reader.page.keyboard.press("Tab")
    reader.page.emulate_media(media="print")
    reader.check_is_static()
    reader.page.emulate_media(media="screen")
    reader.box.get_by_role("button", name="Reset").press("Enter")
    reader.at = {each: each.values.index(each.default) for each in reader.at}
    reader.check()


def test_a_thumb_moves_each_control_while_the_first_panel_is_in_sight(browse, name):
    reader = Reader(browse, name, "zh", has_touch=True, is_mobile=True, theme="dark", **PHONE)
    screen = reader.page.context.new_cdp_session(reader.page)
    reader.page.evaluate("async () => { await document.fonts.ready }")
    panel = reader.box.locator("svg").first
    panel.evaluate("(panel) => scrollBy(0, panel.getBoundingClientRect().top - 60)")
    seen, console = panel.bounding_box(), reader.box.locator(".interactive-console").bounding_box()
    assert seen["y"] + seen["height"] <= console["y"]
    assert console["y"] + console["height"] <= PHONE["height"] + 1

    def touch(kind, *xs):
        points = [{"x": x, "y": target["y"] + target["height"] / 2} for x in xs]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        reader.page.evaluate("new Promise(requestAnimationFrame)")

    for control, field in reader.inputs():
        target = (field.locator("..") if control.is_switch else field).bounding_box()
        assert min(target["width"], target["height"]) >= 44
        middle, reach = target["x"] + target["width"] / 2, target["width"] / 2
        if control.is_switch:
            reader.page.touchscreen.tap(middle, target["y"] + target["height"] / 2)
            expect(field).to_be_checked()
            reader.at[control] = 1
            reader.check()
            continue
        touch("touchStart", middle)
        ends = [(-1, 0), (1, len(control.values) - 1)]
        # The far end first, so that a change of value tells us that the touch has arrived.
        for direction, position in ends[:: -1 if reader.at[control] == 0 else 1]:
            for share in 0.5, 1:
                touch("touchMove", middle + direction * share * reach)
            expect(field).to_have_value(str(position))  # A touch may arrive a few frames late.
            reader.at[control] = position
            reader.check()
        # Come to rest first. Chromium takes a flick for a fling, which the next tap only stops.
        reader.page.wait_for_timeout(200)
        touch("touchEnd")


def faults_in_any_state(box):
    return box.evaluate("""(figure) => {
        const faults = new Set(), height = figure.offsetHeight;
        const inspect = () => {
            if (figure.offsetHeight !== height) faults.add(`height ${figure.offsetHeight}`);
            if (document.body.scrollWidth > innerWidth) faults.add("scrolls sideways");
            for (const panel of figure.querySelectorAll("svg")) {
                const frame = panel.getBoundingClientRect();
                const scale = frame.width / panel.viewBox.baseVal.width;
                for (const text of panel.querySelectorAll("text")) {
                    const { left, right } = text.getBoundingClientRect();
                    const size = parseFloat(getComputedStyle(text).fontSize) * scale;
                    if (size < 9.99) faults.add(`${text.textContent} is ${size} px`);
                    if (text.textContent && (left < frame.left - 4 || right > frame.right + 4)) {
                        faults.add(`${text.textContent} spills`);
                    }
                }
            }
        };
        const sweep = ([input, ...rest]) => {
            if (!input) {
                figure.dispatchEvent(new Event("input"));
                return inspect();
            }
            const isSwitch = input.type === "checkbox";
            for (let position = 0; position <= (isSwitch ? 1 : input.max); position++) {
                input[isSwitch ? "checked" : "value"] = position;
                sweep(rest);
            }
        };
        sweep([...figure.querySelectorAll("input")]);
        return [...faults];
    }""")


@pytest.mark.parametrize(
    ("home", "screens"), [("", [PHONE, DESK]), ("zh/", [PHONE])], ids=["en", "zh"]
)
def test_the_title_stays_clear_and_no_state_jumps_spills_or_is_tiny(browse, name, home, screens):
    page = browse(home + LESSONS[name], **PHONE).page
    box = page.locator(f"figure[data-interactive={name}]")
    for screen in screens:
        page.set_viewport_size(screen)
        box.evaluate("""async (figure) => {
            await document.fonts.ready;
            await new Promise(requestAnimationFrame);
            scrollBy(0, figure.getBoundingClientRect().top - innerHeight + 150);
        }""")
        assert box.locator(".interactive-console").bounding_box()["y"] >= screen["height"]
        assert faults_in_any_state(box) == []


def test_without_javascript_the_default_state_stands_in(browse, name):
    reader = Reader(browse, name, "en", java_script_enabled=False, **PHONE)
    reader.check_is_static()
    said = reader.box.inner_text()
    assert "JavaScript is off" in said
    assert not re.search(r"(?i)\b(drag|slider|reset|try it)\b", said)
