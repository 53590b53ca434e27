"""The cache saves work, notices every change, and never alters the site."""

import os
import re
import shutil
import signal
import socket
import subprocess
import time
import urllib.request

import pytest

from docs.tooling import cache
from tests.site.scratch import ROOT, Scratch, page

# The script leaves a mark in a file outside the site each time that one of its parts runs.
SCRIPT = """
    import os

    import mlnotes

    def mark(part):
        with open(os.environ["RUN_LOG"], "a") as log:
            log.write(part)

    mark("C")
    rows = [1]
    rows = [*rows, mark("P") or "label"]
    print(rows, mlnotes.__version__)
"""
TERM = "- {en: [zed], zh: [泽], group: trees, means: {en: Old meaning., zh: 含义。}}"
QUESTION = """
    # Asks

    ## Why {#why}

    @choice so
        Is it so?

        - [x] Yes
            It is.
        - [ ] No
            But it is.
"""


def lesson(prose):
    return page("lesson", f"# Lesson\n\n{prose}\n\n@example marks\n")


@pytest.fixture
def checkout(tmp_path):
    """A one-lesson site on a copy of the package and the tooling, so that both can be edited."""
    root = tmp_path / "checkout"
    drafts = shutil.ignore_patterns("*.pyc.*")  # Another worker may be writing bytecode.
    for folder in ("mlnotes", "docs/tooling", "docs/apps", "docs/glossary"):
        shutil.copytree(ROOT / folder, root / folder, ignore=drafts)
    for name in ("mkdocs.yml", "pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, root / name)
    files = {"examples/lesson/marks.py": SCRIPT, "examples/lesson/zh.toml": '"label" = "标签"'}
    return Scratch(tmp_path, files | lesson("First."), root)


def append(path, line):
    path.write_text(path.read_text(encoding="utf-8") + line + "\n", encoding="utf-8")


def replace(path, old, new):
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")


@pytest.mark.slow
def test_an_example_reruns_exactly_when_something_that_it_depends_on_changes(checkout, tmp_path):
    log = tmp_path / "log"

    def parts_run(**environment):
        log.write_text("", encoding="utf-8")
        checkout.built(RUN_LOG=str(log), **environment)
        return log.read_text(encoding="utf-8")

    assert parts_run() == "CPCP"
    assert "[1, '标签']" in checkout.html("zh/lesson")

    checkout.write(lesson("Only the prose changes."))
    assert parts_run() == ""

    checkout.write(lesson("There are {{= len(marks.rows) }} rows."))
    assert parts_run() == "CPCP"
    assert "There are 2 rows." in checkout.html("lesson")

    checkout.write({"examples/lesson/marks.py": SCRIPT.replace("[1]", "[7]")})
    assert parts_run() == "CPCP"
    assert "[7, 'label']" in checkout.html("lesson")

    checkout.write({"examples/lesson/zh.toml": '"label" = "标记"'})
    assert parts_run() == "CP"  # Only the Chinese.
    assert "[7, '标记']" in checkout.html("zh/lesson")

    append(checkout.root / "docs/tooling/examples/run.py", "# An edit.")
    assert parts_run() == "CPCP"

    record = tmp_path / "installed" / "extra-1.0.dist-info"
    record.mkdir(parents=True)
    (record / "METADATA").write_text("Name: extra\nVersion: 1.0\n", encoding="utf-8")
    assert parts_run(PYTHONPATH=str(record.parent)) == "CPCP"


def test_half_an_entry_is_a_miss(tmp_path):
    cache.store(tmp_path / "entry", list(range(100)))
    assert cache.load(tmp_path / "entry") == list(range(100))
    (tmp_path / "entry").write_bytes((tmp_path / "entry").read_bytes()[:50])
    with pytest.raises(KeyError):
        cache.load(tmp_path / "entry")


@pytest.mark.slow
@pytest.mark.skipif(os.name == "nt", reason="stops the server with a POSIX signal")
def test_serve_shows_an_edit_to_anything_that_a_page_is_made_from(checkout, tmp_path):
    api = page("api/information", "# API\n\n::: mlnotes.information")
    checkout = Scratch(tmp_path, api, checkout.root)  # The same site, with one more page.
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{probe.getsockname()[1]}"
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    output, ours = tmp_path / "serve.log", checkout.root / "docs"
    (ours / "glossary/lesson.yml").write_text(TERM, encoding="utf-8")
    checkout.write(page("about", "# About\n\n[It](term:zed) is {{= lesson/marks.rows[0] }}."))
    checkout.write(page("asks", QUESTION) | page("practice", "# Practice\n\n@practice progress"))

    def wait_for(pattern, page="lesson/"):
        deadline = time.monotonic() + 120  # Only so that a failure ends.
        while time.monotonic() < deadline and server.poll() is None:
            if "Serving on" in output.read_text(encoding="utf-8"):
                with direct.open(f"http://{address}/{page}") as response:
                    if re.search(pattern, response.read().decode(), re.DOTALL):
                        return
            time.sleep(0.2)
        pytest.fail(f"never saw {pattern}:\n{output.read_text(encoding='utf-8')}")

    with output.open("w", encoding="utf-8") as sink:
        server = subprocess.Popen(
            checkout.command("serve", "--dev-addr", address, "--watch", str(ours)),
            cwd=checkout.root,
            env=checkout.environment(RUN_LOG=str(tmp_path / "log")),
            stdout=sink,
            stderr=sink,
            # A test run in the background inherits an ignored SIGINT.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
    try:
        wait_for("First")
        checkout.write(lesson("Second, [a][mlnotes.information.gini], [b][why], [c](gone.md)."))
        # The pages that these lead to are not rendered again.
        wait_for(r"Second, <a [^>]*information/#mlnotes.information.gini.*<a [^>]*asks/#why")
        wait_for(r"<h1[^>]*>Home", page="")

        checkout.write({"examples/lesson/marks.py": SCRIPT.replace("[1]", "[7]")})
        checkout.write(page("asks", QUESTION.replace("Is it", "Was it")))
        wait_for("is 7", page="about/")
        wait_for(r"<samp>\[7, ")
        wait_for("Was it", page="practice/")

        told = output.read_text(encoding="utf-8").count("gone.md")
        (ours / "glossary/lesson.yml").write_text(TERM.replace("Old", "New"), encoding="utf-8")
        replace(ours / "tooling/overrides/main.html", "<footer ", "<footer data-edited ")
        wait_for("New meaning.*<footer data-edited", page="about/")
        assert output.read_text(encoding="utf-8").count("gone.md") > told  # It is still a fault.

        replace(ours / "tooling/api_zh/information.toml", "返回标签的熵", "改过的译文")
        wait_for("改过的译文", page="zh/api/information/")

        own_block = '```python exec="on"\nimport mlnotes\nprint("v", mlnotes.__version__)\n```'
        checkout.write(page("practice", f"# Practice\n\n{own_block}"))
        append(checkout.root / "mlnotes/__init__.py", '__version__ = "edited"')
        wait_for(r"\] edited</samp>")
        wait_for("v edited", page="practice/")
    finally:
        server.send_signal(signal.SIGINT)
        server.wait(60)
