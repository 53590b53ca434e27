"""The checks on a whole set of pages that need no rendering."""

import functools
from collections.abc import Sequence
from pathlib import Path

from docs.apps.questions import syntax
from docs.tooling import jobs
from docs.tooling.examples import guards
from docs.tooling.glossary import Term
from docs.tooling.pages import lint, parity, preview, terms
from docs.tooling.pages.expand import FAILURES, Expander, report
from docs.tooling.pages.source import Source

LANGUAGES = ("en", "zh")


def read_pages(docs: Path) -> dict[str, Source]:
    """The pages of this build, by paths such as "zh/trees/entropy.md"."""
    sources = []
    for lang in LANGUAGES:
        for path in sorted((docs / lang).rglob("*.md")):
            name = path.relative_to(docs / lang).with_suffix("").as_posix()
            if preview.includes(name):
                sources.append(Source.read(docs, name, lang))
    return {source.path: source for source in sources}


def check(sources: dict[str, Source], expander: Expander) -> None:
    """Report every problem, under the name of the page that has it."""
    order = tuple(terms.reading_order())
    for path, source in sources.items():
        scripts = tuple(example.english for example in expander.used_by[path].values())
        twin = sources.get(source.twin)
        report(path, _problems(source, twin, scripts, expander.glossary, order, jobs.code()))
    _check_folders(expander)


@functools.lru_cache(maxsize=256)
def _problems(
    source: Source,
    twin: Source | None,
    scripts: Sequence[str],
    glossary: Sequence[Term],
    order: Sequence[str],
    code: jobs.Code,  # The package says which kinds of question there are.
) -> list[str]:
    found = [*terms.problems(source, glossary, order), *lint.problems(source, scripts)]
    found += syntax.problems(source)
    if twin is None:
        return [*found, f"its translation, {source.twin}, is missing"]
    if source.lang == "zh":
        found += [*parity.differences(twin, source), *syntax.differences(twin, source)]
    return found


def _check_folders(expander: Expander) -> None:
    library = expander.library
    for name in library.paths.keys() - library.used.keys():
        page = name.rpartition("/")[0]
        if preview.includes(page):
            report(f"en/{page}.md", [f"examples/{name}.py is used by no page"])
    for catalogue in sorted(library.folder.rglob("zh.toml")):
        page = catalogue.parent.relative_to(library.folder).as_posix()
        if preview.includes(page):
            try:
                report(f"zh/{page}.md", guards.orphans(library, catalogue.parent))
            except FAILURES as error:
                report(f"zh/{page}.md", [f"cannot check examples/{page}/zh.toml: {error}"])
