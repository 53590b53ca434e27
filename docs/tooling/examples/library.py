"""The examples that a build needs: finding them, starting them, and asking what they showed."""

import importlib
import inspect
import re
import sys
import time
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from docs.tooling import cache, jobs
from docs.tooling.examples import asserts, excerpts, translate, values
from docs.tooling.examples.capture import Piece
from docs.tooling.examples.run import run, speaking
from docs.tooling.pages.source import HAN

IN_BROWSER = {"numpy", "mlnotes", *sys.stdlib_module_names}
NEEDS_SCIPY = re.compile(r"\b(paired_t|five_by_two|friedman)\b")  # which the browser lacks
IMPORTED = re.compile(r"^ *(?:from (?=\S+ import )|import )(\w+)", re.MULTILINE)
SLOW_IMPORTS = re.compile(r"^(?:from|import) ((?:sklearn|pandas|matplotlib|mlnotes)\S*)", re.M)
CHINESE = re.compile(f"[{HAN}]+")


class Outcome(NamedTuple):
    """What the pages need from one run of an example."""

    pieces: list[Piece]
    values: dict[str, values.Value]
    result: Any
    needs_language: bool
    seconds: float


@dataclass
class Example:
    """One script, with the inline values that the pages ask of it as (language, expression)."""

    name: str
    path: Path
    english: str
    chinese: str
    files: tuple[tuple[str, bytes], ...]
    entries: dict[str, str]
    fields: set[tuple[str, str]] = field(default_factory=set, compare=False)
    runs: dict[str, Future[Outcome]] = field(default_factory=dict, compare=False)

    def start(self, lang: str) -> Future[Outcome]:
        """Start the run in one language, once the pages have asked for all their values."""
        if lang not in self.runs:
            source, path = self.english if lang == "en" else self.chinese, str(self.path)
            asked = sorted(expression for each, expression in self.fields if each == lang)
            self.runs[lang] = jobs.submit(run_and_answer, source, path, lang, self.files, asked)
        return self.runs[lang]

    def outcome(self, lang: str) -> Outcome:
        return self.start(lang).result()

    def in_language(self, lang: str, expression: str) -> str:
        """An expression's strings are translated like the script's, so keys still match."""
        return expression if lang == "en" else translate.translate_field(expression, self.entries)

    def source(self, lang: str) -> str:
        """The script as a reader sees and copies it."""
        if lang == "en":
            return asserts.without_asserts(self.english)
        outcome, chinese = self.outcome(lang), asserts.without_asserts(self.chinese)
        labels = " ".join(word for svg in self.figures(lang) for word in svg.words)
        strings = [text.english for text in translate.texts(self.chinese) if text.opening != "#"]
        own_labels = any(text in labels for text in CHINESE.findall(" ".join(strings)))
        # A figure from mlnotes.plot finds its own font.
        fonts = own_labels and bool(re.search(r"\bplt\.(?!show\b)", chinese))
        return translate.with_setup(chinese, language=outcome.needs_language, fonts=fonts)

    def figures(self, lang: str) -> list[Any]:
        return [piece.rich for piece in self.outcome(lang).pieces if piece.kind == "figure"]

    def imports(self) -> set[str]:
        """The top-level packages that the shown script imports."""
        return set(IMPORTED.findall(self.source("en")))

    def runs_in_browser(self) -> bool:
        """Whether it needs only NumPy, mlnotes and the standard library, and draws nothing."""
        is_light = self.imports() <= IN_BROWSER and not NEEDS_SCIPY.search(self.source("en"))
        return is_light and not self.figures("en") and not self.files


class Library:
    """The scripts under one folder, by names such as "trees/entropy/coin"."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        scripts = sorted(folder.rglob("*.py"))
        self.paths = {path.relative_to(folder).with_suffix("").as_posix(): path for path in scripts}
        self.used: dict[str, Example] = {}
        self.excerpts: dict[Path, str] = {}  # The package's source that each folder's page shows.

    def find(self, page: str, name: str) -> str | None:
        """The full name of the page's own example `name`, or of another page's by its path."""
        full = name if "/" in name else f"{page}/{name}"
        return full if full in self.paths else None

    def use(self, name: str) -> Example:
        """The example of that full name, which this build will now run."""
        if name not in self.used:
            path = self.paths[name]
            english = path.read_text(encoding="utf-8")
            entries = translate.Catalogue.read(path.parent).entries(path.stem)
            chinese = translate.translate(english, entries)
            self.used[name] = Example(name, path, english, chinese, files_read(english), entries)
        return self.used[name]

    def excerpt(self, page: str, names: list[str], lang: str) -> tuple[str, bool]:
        """Source from the package, and whether it is a whole module. zh.toml may translate it."""
        source, whole = jobs.remember(excerpts.read, tuple(names))
        folder = self.folder / page
        self.excerpts[folder] = self.excerpts.get(folder, "") + source
        entries = translate.Catalogue.read(folder).entries("source") if lang == "zh" else {}
        return translate.translate(source, entries, strings=False), whole


def files_read(source: str) -> tuple[tuple[str, bytes], ...]:
    """The name and content of each file that a script's `# Reads:` comments ask for."""
    paths = [cache.ROOT / file for file in translate.READS.findall(source)]
    return tuple((path.name, path.read_bytes()) for path in paths)


def run_and_answer(
    source: str, path: str, lang: str, files: tuple[tuple[str, bytes], ...], fields: list[str]
) -> Outcome:
    """The job: one run, and the inline values that the pages ask of it."""
    for name in SLOW_IMPORTS.findall(source):  # Paid once a worker, so not timed.
        with suppress(Exception):  # The run will say what is wrong.
            importlib.import_module(name)
    started = time.process_time()
    pieces, variables = run(source, path, lang, files)
    with speaking(lang):
        answers = {each: values.evaluate(each, variables) for each in fields}
    compared = "result" in variables and path.endswith(("_numpy.py", "_mlnotes.py", "_sklearn.py"))
    result = values.plain(variables["result"]) if compared else None
    needs_language = lang == "zh" and _needs_language(source, pieces)
    return Outcome(pieces, answers, result, needs_language, time.process_time() - started)


def _needs_language(source: str, pieces: list[Piece]) -> bool:
    """Whether the package gave the script Chinese: in what it shows, or in a table it loads."""
    from mlnotes import datasets

    shown = [" ".join(each.rich.words) if each.kind == "figure" else each.text for each in pieces]
    borrowed = any(text not in source for text in CHINESE.findall(" ".join(shown)))
    loaders = [getattr(datasets, name) for name in datasets.__all__ if f"{name}(" in source]
    has_language = any("lang" in inspect.signature(loader).parameters for loader in loaders)
    return "mlnotes" in source and (borrowed or has_language)
