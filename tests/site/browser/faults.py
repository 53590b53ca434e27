"""What can be wrong with an open page. Each function returns one line per fault."""

import gzip
from pathlib import Path
from urllib.parse import unquote, urlsplit

ROOT = Path(__file__).resolve().parents[3]
AXE = ROOT / ".cache/axe/node_modules/axe-core/axe.min.js"
FETCH_AXE = "npm install --prefix .cache/axe --no-save axe-core@4.14.1"
COLOUR_RULES = ["color-contrast", "link-in-text-block"]

SMALLEST_TEXT = 9  # px, after rounding
HEAVIEST_PAGE = 300_000  # bytes, gzipped
SHARED = ("assets/stylesheets/", "assets/javascripts/", "assets/fonts/")


def unfold(page):
    """Show every tab and fold, and go to the end of the page and back."""
    page.add_style_tag(content=".md-typeset .tabbed-block { display: block }")
    page.evaluate("""async () => {
        // The API's source listings are long, and are styled as any other code is.
        for (const fold of document.querySelectorAll("article details:not(.doc-object *)")) {
            fold.open = true;
        }
        await document.fonts.ready;
        for (const y of [document.body.scrollHeight, 0]) {
            scrollTo(0, y);
            await new Promise(requestAnimationFrame);
        }
    }""")


def scroll_through(page):
    """Pass each screenful, so that anything that waits to be seen would load."""
    page.evaluate("""async () => {
        for (let y = document.body.scrollHeight; y > -innerHeight; y -= innerHeight) {
            scrollTo(0, y);
            await new Promise(requestAnimationFrame);
        }
    }""")


def sideways_scroll(page):
    return page.evaluate("""() => {
        const width = document.documentElement.clientWidth;
        const extra = document.body.scrollWidth - width;
        if (extra <= 0) return [];
        const widest = [...document.querySelectorAll("body *")].find(
            (node) => Math.abs(node.getBoundingClientRect().right - width - extra) < 1);
        return [`${extra} px too wide: ${widest?.outerHTML.slice(0, 120)}`];
    }""")


def small_figure_text(page):
    labels = page.evaluate("""() => [...document.querySelectorAll("article svg text")]
        .filter((text) => text.textContent.trim() && text.getBoundingClientRect().width)
        .map((text) => {
            const { a, b } = text.getScreenCTM();
            const size = parseFloat(getComputedStyle(text).fontSize) * Math.hypot(a, b);
            return [text.textContent, size];
        })""")
    return [f"{text!r} is {size:.1f} px" for text, size in labels if round(size) < SMALLEST_TEXT]


def clipped_figures(page):
    return page.evaluate("""() => [...document.querySelectorAll("article .figure")]
        .filter((figure) => figure.scrollWidth > figure.clientWidth + 1)
        .map((figure) => `clipped: ${figure.querySelector("svg").getAttribute("aria-label")}`)""")


def buried_accents(page):
    """Hats, bars and tildes that touch their letter. In MathML, a box is as tall as its ink."""
    return page.evaluate("""() => [...document.querySelectorAll("mover[accent=true]")]
        .filter((mover) => {
            const [letter, accent] = [...mover.children].map((box) => box.getBoundingClientRect());
            const style = getComputedStyle(mover.lastElementChild);
            const gap = letter.top - accent.bottom + parseFloat(style.paddingBottom);
            return letter.height && gap < 0.08 * parseFloat(style.fontSize);
        })
        .map((mover) => `the accent touches its letter in ${mover.textContent}`)""")


def wrong_copy_buttons(page):
    return page.evaluate("""() => [...document.querySelectorAll("article .highlight pre")]
        .filter((block) => !block.closest(".no-copy, .linenos"))
        .filter((block) => {
            const target = block.querySelector("[data-md-type=copy]")?.dataset.clipboardTarget;
            return !target || !block.contains(document.querySelector(target));
        })
        .map((block) => `no button copies ${block.textContent.slice(0, 60)}`)""")


def serious_axe_faults(page, rules=None):
    if not page.evaluate("'axe' in window"):
        page.add_script_tag(path=AXE)
    options = {"resultTypes": ["violations"], "preload": False}
    if rules:
        options["runOnly"] = rules
    violations = page.evaluate("async (options) => (await axe.run(options)).violations", options)
    return [
        f"{violation['id']}: {node['html'][:120]} {node['failureSummary']}"
        for violation in violations
        for node in violation["nodes"]
        if node["impact"] in ("serious", "critical")
    ]


def excess_weight(requests, site, address):
    paths = {
        unquote(urlsplit(url.removeprefix(address)).path)
        for url in requests
        if url.startswith(address)
    }
    files = [site / path for path in paths if not path.startswith(SHARED)]
    files = [file / "index.html" if file.is_dir() else file for file in files]
    weight = sum(len(gzip.compress(file.read_bytes(), 6)) for file in files if file.exists())
    return [f"{weight:,} bytes, gzipped"] if weight >= HEAVIEST_PAGE else []
