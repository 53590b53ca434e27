"""The one adapter between MkDocs and the tooling.

MkDocs builds English and then Chinese, so each event comes twice.
"""

import logging
import sys
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemBytecodeCache
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import event_priority
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils import CountHandler

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from docs.tooling import jobs, words  # noqa: E402
from docs.tooling.build import Build  # noqa: E402
from docs.tooling.pages import polish, preview  # noqa: E402

build: Build
lang: str
complaints = CountHandler(level=logging.WARNING)  # About the page in hand.
logging.getLogger("mkdocs").addHandler(complaints)


@event_priority(100)
def on_config(config: Any) -> None:
    global build, lang
    i18n, mkdocstrings = config.plugins["i18n"], config.plugins["mkdocstrings"]
    lang = i18n.current_language if i18n.building else "en"
    mkdocstrings.config.locale = lang
    config.mdx_configs["toc"]["permalink_title"] = words.FRAME["permalink"](lang)
    config.mdx_configs["footnotes"] = {"BACKLINK_TITLE": words.FRAME["backlink"](lang)}
    options = mkdocstrings.config.handlers["python"]["options"]
    options["extensions"] = [{"docs.tooling.docstrings:SiteDocstrings": {"lang": lang}}]
    if lang == "en":
        addresses = {"SITE_URL": config.site_url, "REPO_URL": config.repo_url}
        build = Build(Path(config.docs_dir), addresses, not config.use_directory_urls)
        config.nav = preview.narrow(config.nav or [])
        config.markdown_extensions.append(polish.Formulas())


def on_files(files: Files, config: MkDocsConfig) -> None:
    """Also the examples and the tooling, which the i18n plugin would take its time over."""
    for file in list(files):
        in_build = not file.is_documentation_page() or preview.includes(file.src_uri)
        if file.inclusion.is_excluded() or not in_build:
            files.remove(file)


@event_priority(-200)
def on_nav(nav: Navigation, config: MkDocsConfig, files: Files) -> None:
    for section in (item for item in nav if item.children):
        section.title = words.SECTIONS[str(section.title)](lang)
    for page in nav.pages:
        source = build.sources[page.file.src_uri]
        page.title = source.title
        # A section's first page goes by the section's name.
        shown = page.parent if page.is_index and page.parent else page
        build.titles[source.path] = str(shown.title)


@event_priority(100)
def on_page_markdown(markdown: str, page: Page, config: MkDocsConfig, files: Files) -> str:
    complaints.counts.clear()
    return "" if page.file.src_uri in build.finished else build.markdown(page.file.src_uri)


@event_priority(100)
def on_page_content(html: str, page: Any, config: Any, files: Files) -> str:
    path, handler = page.file.src_uri, config.plugins["mkdocstrings"].get_handler("python")
    if path not in build.finished:
        anchors = {name: handler.get_aliases(name) for name in sorted(page.present_anchor_ids)}
        build.finish(path, page.url, page.markdown, html, (page.toc, anchors))
        if not complaints.counts:  # A fault is told again at every build, until it is mended.
            build.keep(path)
    page.toc, anchors = build.finished[path].outline
    page.present_anchor_ids = set(anchors)
    for name, aliases in anchors.items():  # Other pages link to these, even if this one was kept.
        for alias in (name, *aliases):
            config.plugins["autorefs"].register_anchor(page, alias, name, primary=alias == name)
    page.meta["notebook"] = build.publish_notebook(path, Path(config.site_dir))
    return build.finished[path].html


def on_env(env: Environment, config: MkDocsConfig, files: Files) -> None:
    env.globals["words"] = words.in_language(words.FRAME, lang)
    env.globals["questions"] = build.expander.questions.for_scripts(lang)
    env.globals["not_found"] = words.NOT_FOUND
    # Compiling the theme's templates anew would be much of a rebuild.
    env.bytecode_cache = FileSystemBytecodeCache(str(jobs.code().folder))
    paths = [file.src_uri for file in files.documentation_pages()]
    build.publish(Path(config.site_dir), lang, paths)


def on_shutdown() -> None:
    jobs.stop()
