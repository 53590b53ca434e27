"""The built site in a real browser: served on loopback, under a sub-path, with no way out."""

import os
import shutil
import threading
from dataclasses import dataclass, field
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urljoin

import pytest
from playwright.sync_api import Page, expect, sync_playwright

from tests.site.browser import faults

SUB_PATH = "/some/folder/"
BLANK = "assets/logo.svg"  # An address of the site's own, where no script runs.
# No other host can be reached. Playwright's routes could do that too, but turn the cache off.
NO_WAY_OUT = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server"]
# The headless shell has no windows to set up, so it opens a page in half the time.
CHROMIUM_NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "chrome",
)
expect.set_options(timeout=30_000)  # The machine may be busy.


def unavailable(reason):
    """Skip for want of a tool, unless this run has promised to have them all."""
    if os.environ.get("MLNOTES_REQUIRE_BROWSER") == "1":
        pytest.fail(f"{reason}, and MLNOTES_REQUIRE_BROWSER=1 forbids skipping")
    pytest.skip(reason)


class StaticHost(SimpleHTTPRequestHandler):
    """Serves a folder under SUB_PATH and nowhere else, with its 404.html, as a static host does."""

    protocol_version = "HTTP/1.1"  # One connection serves many files.
    disable_nagle_algorithm = True
    # Windows takes these from its registry, where they are often wrong.
    extensions_map = {
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".wasm": "application/wasm",
        ".svg": "image/svg+xml",
    }

    def translate_path(self, path):
        inside = path.removeprefix(SUB_PATH) if path.startswith(SUB_PATH) else "outside-the-site"
        return super().translate_path("/" + inside)

    def end_headers(self):
        self.send_header("Cache-Control", "max-age=600")  # as GitHub Pages does
        super().end_headers()

    def send_error(self, code, message=None, explain=None):
        body = Path(self.directory, "404.html").read_bytes()
        self.send_response(code)
        self.send_header("Content-Type", "text/html")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)

    def log_message(self, format, *args):
        pass


@dataclass
class Visit:
    """An open page, and what it has done so far."""

    page: Page
    errors: list[str] = field(default_factory=list)  # console errors and uncaught exceptions
    outside: list[str] = field(default_factory=list)  # requests to other hosts, all blocked
    requests: list[str] = field(default_factory=list)  # every address asked of the site


@pytest.fixture(scope="session")
def browser():
    executable = next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)
    if executable is None:
        unavailable("there is no Chromium on PATH")
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=executable, args=NO_WAY_OUT)
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def require_axe():
    """A function that skips the rest of a test where axe-core has not been fetched."""

    def require():
        if not faults.AXE.exists():
            unavailable(f"axe-core is not there; fetch it with `{faults.FETCH_AXE}`")

    return require


@pytest.fixture(scope="session")
def serve():
    """serve(folder) starts a host for a built site, and returns its address, ending in a slash."""
    servers = []

    def start(folder):
        server = ThreadingHTTPServer(("127.0.0.1", 0), partial(StaticHost, directory=str(folder)))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        servers.append(server)
        return f"http://127.0.0.1:{server.server_port}{SUB_PATH}"

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()


@pytest.fixture(scope="session")
def site_address(browser, site, serve):
    # `browser` comes first, so that a machine without one skips before it builds the site.
    return serve(site)


@pytest.fixture
def visit(browser, site_address):
    """visit("zh/trees/entropy/", width=360, theme="dark") opens a page and returns its Visit.

    Other keywords go to Playwright's new_context, such as has_touch=True or
    java_script_enabled=False. The test fails if a page logged an error or asked for anything
    outside the site; a test that expects an error checks `errors` and then clears it.
    """
    visits = []

    def open_page(path="", *, width=1280, height=800, theme="light", **options):
        context = browser.new_context(
            viewport={"width": width, "height": height}, color_scheme=theme, **options
        )
        visits.append(watch(context.new_page(), site_address))
        visits[-1].page.goto(site_address + path)
        return visits[-1]

    yield open_page
    for opened in visits:
        opened.page.context.close()
    insist_on_no_faults(visits)


@pytest.fixture(scope="session")
def tabs(browser):
    """The tabs that `browse` keeps open, by their options."""
    kept = {}
    yield kept
    for opened in kept.values():
        opened.page.context.close()


@pytest.fixture
def browse(browser, site_address, tabs):
    """As `visit`, at half the cost: the page opens in a used tab, whose storage has been emptied.

    Routes, listeners and init scripts would outlast the test, so one that adds them takes `visit`.
    """
    visits = []

    def open_page(path="", *, width=1280, height=800, theme="light", **options):
        if (key := repr(options)) not in tabs:
            tabs[key] = watch(browser.new_context(**options).new_page(), site_address)
        visits.append(opened := tabs[key])
        opened.requests.clear()
        opened.page.set_viewport_size({"width": width, "height": height})
        opened.page.emulate_media(media="null", color_scheme=theme)
        opened.page.goto(site_address + path)
        return opened

    yield open_page
    for opened in visits:
        opened.page.goto(site_address + BLANK)  # A page may store something as it is left.
        opened.page.evaluate("localStorage.clear(), sessionStorage.clear()")
    insist_on_no_faults(visits)


def watch(page, address):
    """Record what a page does. All that is not at the host of `address` is outside."""
    seen, inside = Visit(page), (urljoin(address, "/"), "blob:", "data:")

    def record(request):
        (seen.requests if request.url.startswith(inside) else seen.outside).append(request.url)

    def note(message):
        if message.type == "error":
            seen.errors.append(f"{message.text} ({message.location['url']})")

    page.context.on("request", record)
    page.on("console", note)
    page.on("pageerror", lambda error: seen.errors.append(str(error)))
    return seen


def insist_on_no_faults(visits):
    """Each fault is reported once, so that the next test in the same tab starts clean."""
    found = []
    for seen in visits:
        found += seen.errors + seen.outside
        seen.errors, seen.outside = [], []
    assert found == []
