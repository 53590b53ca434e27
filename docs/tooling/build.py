"""One build of the site, in both languages: all that a site generator has to ask of us."""

import base64
import re
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from docs.apps.workbench import building
from docs.tooling import cache, fetch_runtime, glossary, jobs, package_wheel, search
from docs.tooling.notebooks import lesson
from docs.tooling.notebooks.prose import Site
from docs.tooling.pages import guards, links, names, polish, preview, terms
from docs.tooling.pages.expand import Expander, report
from docs.tooling.pages.source import FRONT_MATTER, Source

LISTS_OTHER_PAGES = re.compile(r"^@(glossary|practice) ", re.MULTILINE)


@dataclass
class Finished:
    """All that was made of a page. `outline` is the generator's own: its headings and anchors."""

    html: str
    notebook: bytes
    search_entry: dict[str, Any]
    outline: Any


# Under `mkdocs serve`: each page's inputs when it last had no fault, and what they gave.
_kept: dict[str, tuple[object, Finished]] = {}


class Build:
    """Making one checks every page, and starts all that the changed pages need computed."""

    def __init__(self, docs: Path, addresses: dict[str, str | None], for_folders: bool) -> None:
        """A build `for_folders` opens with no server, and so cannot run Python."""
        if jobs.begin_build():  # Otherwise `mkdocs serve` would go on using the old package.
            for name in [name for name in sys.modules if name.partition(".")[0] == "mlnotes"]:
                del sys.modules[name]
        self.addresses = {"WHEEL": package_wheel.path_in_site(), **addresses}
        self.for_folders = for_folders
        self.sources = guards.read_pages(docs)
        self.titles: dict[str, str] = {}  # Each page's name in the menu.
        self.expander = Expander(docs, self.sources.values())
        self.wheel = package_wheel.start()
        hosting = self.addresses, for_folders, fetch_runtime.is_fetched()
        self.setting = jobs.code(), cache.settings(), hosting, list(self.sources)
        self.inputs = {path: self._inputs(source) for path, source in self.sources.items()}
        self.finished = {
            path: page for path, (inputs, page) in _kept.items() if inputs == self.inputs.get(path)
        }
        # In the order of rendering, so that English pages are made while Chinese examples run.
        for path, source in self.sources.items():
            if path not in self.finished:
                self.expander.start(source)
        if not for_folders:
            fetch_runtime.fetch()  # While the workers are busy.
        guards.check(self.sources, self.expander)

    def markdown(self, path: str) -> str:
        """A page such as "zh/trees/entropy.md", ready to be rendered."""
        source = self.sources[path]
        text = FRONT_MATTER.sub("", self.expander.expand(source))
        try:
            text = glossary.expand(text, source.lang, self.titles)
        except ValueError as error:
            report(path, [str(error)])
        for name, value in self.addresses.items():
            text = text.replace(f"%{name}%", value) if value else text
        return text

    def finish(self, path: str, url: str, markdown: str, rendered: str, outline: Any) -> None:
        """Fill in and polish the rendered page, and make its notebook and its search entry."""
        source = self.sources[path]
        page = polish.polish(self.expander.fill(source, rendered), source.lang)
        page = names.link(page, jobs.remember(names.public), source.lang)
        report(path, polish.bad_formulas(page))
        if preview.chosen():  # What these point at may be left out.
            page = page.replace("<autoref ", "<autoref optional ")
        page = links.relative(building.with_python(page, source.lang, self.for_folders), url)
        notebook = ""
        if source.name.startswith(lesson.SECTIONS):
            site = Site(self.addresses["SITE_URL"], self.for_folders)
            notebook = lesson.Lesson(source, self.expander, self.addresses, site).notebook(markdown)
        entry = search.page_entry(url, self.titles.get(path, ""), source.meta, page)
        self.finished[path] = Finished(page, notebook.encode(), entry, outline)

    def keep(self, path: str) -> None:
        """Let later builds use the finished page, for as long as its inputs stay the same."""
        runs_code = any('exec="' in fence.info for fence in self.sources[path].fences)
        if not runs_code:  # Such a block could read anything.
            _kept[path] = self.inputs[path], self.finished[path]

    def publish_notebook(self, path: str, site: Path) -> dict[str, str] | None:
        """Write a lesson's notebook, and give its link. Other pages have none."""
        source, notebook = self.sources[path], self.finished[path].notebook
        if not notebook:
            return None
        name = f"{source.name.replace('/', '-')}-{source.lang}.ipynb"
        _write(site / "assets/notebooks" / name, notebook)
        if self.for_folders:  # From a folder a browser would only show the file.
            encoded = base64.b64encode(notebook).decode()
            return {"href": f"data:application/x-ipynb+json;base64,{encoded}", "name": name}
        return {"href": f"assets/notebooks/{name}", "name": name}

    def publish(self, site: Path, lang: str, paths: list[str]) -> None:
        """Add these pages' search index and, once, the wheel, the problems and the runtime."""
        searched = [path for path in paths if self.sources[path].meta.get("search") is not False]
        pages = [self.finished[path].search_entry for path in searched]
        _write(site / f"assets/search/{lang}.js", search.index(pages, lang))
        if lang == "en":
            _write(site / package_wheel.path_in_site(), self.wheel.result())
            self.expander.questions.publish(site)
            if not self.for_folders:
                building.publish_runtime(site / "assets" / "runtime", self.wheel.result())

    def _inputs(self, source: Source) -> object:
        """All that a page is made from."""
        expander = self.expander
        text = terms.with_definitions(source, expander.glossary)
        own = self.setting, text, expander.used_by[source.path], expander.excerpts[source.path]
        if not LISTS_OTHER_PAGES.search(source.prose):
            return own
        asked = expander.questions.asked
        others = [(page.title, [(q.key, q.prompt) for q in asked[page]]) for page in asked]
        return own, others, expander.glossary, expander.library.used


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
