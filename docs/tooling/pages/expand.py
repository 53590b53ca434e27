"""Put examples, figures and inline values into pages.

A directive becomes a placeholder, which gives way to its HTML once the page has been rendered.
"""

import logging
import re
import textwrap
import tokenize
from collections import defaultdict
from collections.abc import Collection, Iterable
from concurrent.futures import BrokenExecutor
from dataclasses import replace
from pathlib import Path

from docs.apps.interactive import catalogue
from docs.apps.questions.course import Course
from docs.apps.workbench import building
from docs.tooling.examples import embed, guards
from docs.tooling.examples.library import Example, Library
from docs.tooling.examples.run import ExampleError
from docs.tooling.glossary import read_terms
from docs.tooling.pages import terms
from docs.tooling.pages.source import CODE, DIRECTIVE, FENCE, MATH, VALUE, Source, hide

log = logging.getLogger("mkdocs.hooks.mlnotes")

VIEWS = ("folded", "output", "code")
TABS = {"numpy": "NumPy", "mlnotes": "mlnotes", "sklearn": "scikit-learn"}
OWNER = re.compile(r"(?<![\w.])((?:[a-z][\w-]*/)*)([A-Za-z_]\w*)\.(?=[A-Za-z_])")
PLACEHOLDER = re.compile(r"<p>@placed (\d+)</p>")
# What a broken script, catalogue or directive raises.
FAILURES = (ExampleError, BrokenExecutor, SyntaxError, tokenize.TokenError, ValueError, OSError)


def report(where: str, problems: Iterable[str]) -> None:
    """Errors, not warnings: these fail a strict build even when it is run with --quiet."""
    for problem in problems:
        log.error("%s: %s", where, problem)


class Expander:
    """Expands the pages of one build."""

    def __init__(self, docs: Path, sources: Collection[Source]) -> None:
        """Find every example that the pages place or quote, and start their figures."""
        self.glossary = read_terms()
        self.placed: list[str] = []
        self.library = Library(docs / "examples")
        self.used_by: dict[str, dict[str, Example]] = {}
        self.excerpts: dict[str, list[str]] = defaultdict(list)  # Their HTML, by page.
        # By page and example: the words of the directives that place it there.
        self.placed_with: dict[tuple[str, str], list[str]] = defaultdict(list)
        for source in sources:
            self._collect(source)
        self.questions = Course(docs, sources, self._insert_values)

    def start(self, source: Source) -> None:
        """Have workers run a page's examples."""
        for example in self.used_by[source.path].values():
            example.start(source.lang)

    def expand(self, source: Source) -> str:
        """The Markdown with its directives and inline values replaced."""
        for example in self.used_by[source.path].values():
            self._check(source, example)
        source = replace(source, text=terms.with_definitions(source, self.glossary))
        text = FENCE.sub(lambda fence: _name_block(fence, source), self._insert_values(source))
        text = self.questions.mark(replace(source, text=text))
        directives = list(DIRECTIVE.finditer(hide(FENCE, text)))
        for number, found in reversed(list(enumerate(directives))):
            try:
                blocks = self._blocks(source, found, f"fig{number}")
            except FAILURES as error:
                if not isinstance(error, ExampleError):  # That one is already reported.
                    report(source.path, [f"@{found['kind']} {found['words']}: {error}"])
                blocks = _failure(str(error))
            blocks = textwrap.indent(blocks, found["indent"])
            text = text[: found.start()] + blocks + text[found.end() :]
        return text

    def fill(self, source: Source, rendered: str) -> str:
        """The rendered page with the HTML of its directives."""
        page = PLACEHOLDER.sub(lambda found: self.placed[int(found[1])], rendered)
        page = self.questions.fill(source, page)
        if re.search(r"@placed \d|@asked \w", page):
            report(source.path, ["a directive stands where Markdown makes no paragraph of it"])
        return page

    def _place(self, html: str) -> str:
        self.placed.append(html)
        return f"\n@placed {len(self.placed) - 1}\n"

    def _collect(self, source: Source) -> None:
        used = self.used_by.setdefault(source.path, {})
        for found in (*DIRECTIVE.finditer(source.prose), *VALUE.finditer(source.prose)):
            try:
                kind = found["kind"] if found.re is DIRECTIVE else "value"
                if kind in ("example", "compare"):
                    for example in self._examples(source, found):
                        used[example.name] = example
                        self.placed_with[source.path, example.name] += found["words"].split()
                elif kind == "source":
                    self.excerpts[source.path].append(self._excerpt(source, found))
                elif kind == "workbench":
                    building.form(source.lang)
                elif kind == "interactive":
                    catalogue.start(found["words"].strip())
                elif quoted := catalogue.quoted(found[1]):
                    catalogue.start(quoted.pop())
                else:
                    example, field = self._field(source, found[1])
                    example.fields.add((source.lang, field))
                    used[example.name] = example
            except FAILURES:
                continue  # Reported when the page is expanded.

    def _check(self, source: Source, example: Example) -> None:
        try:
            # A page that only quotes another's example leaves its warnings to that page.
            words = self.placed_with[source.path, example.name]
            if words or example.name.startswith(f"{source.name}/"):
                report(source.path, guards.warned(example, source.lang, "warns" in words))
            if source.lang == "zh":
                report(source.path, guards.in_chinese(example))
            example.outcome(source.lang)
        except FAILURES as error:
            report(source.path, [f"{example.name}.py failed:\n{error}"])

    def _examples(self, source: Source, directive: re.Match[str]) -> list[Example]:
        name = directive["words"].split()[0]
        names = [name] if directive["kind"] == "example" else [f"{name}_{tab}" for tab in TABS]
        found = [self.library.find(source.name, each) for each in names]
        for each, full in zip(names[:2], found, strict=False):  # scikit-learn's is optional.
            if full is None:
                folder = "" if "/" in each else f"{source.name}/"
                raise ValueError(f"there is no examples/{folder}{each}.py")
        return [self.library.use(full) for full in found if full]

    def _excerpt(self, source: Source, directive: re.Match[str]) -> str:
        words = directive["words"].split()
        names = [word for word in words if word != "folded"]
        code, whole = self.library.excerpt(source.name, names, source.lang)
        return embed.excerpt(code, source.lang, whole=whole, folded=names != words)

    def _blocks(self, source: Source, directive: re.Match[str], prefix: str) -> str:
        if directive["kind"] == "source":
            return self._place(self._excerpt(source, directive))
        if directive["kind"] == "workbench":
            return self._place(building.form(source.lang).result())
        if directive["kind"] == "interactive":
            return self._place(catalogue.built(directive["words"].strip()).html[source.lang])
        examples = self._examples(source, directive)
        options = [word for word in directive["words"].split()[1:] if word != "warns"]
        if len(options) > 1 or not set(options) <= set(VIEWS):
            raise ValueError(f"the options are `warns` and one of {', '.join(VIEWS)}")
        view = options[0] if options else "both"
        descriptions = re.findall(r"@figure +(.+)", directive["figures"])
        if directive["kind"] == "example":
            return self._place(_html(examples[0], source.lang, view, descriptions, prefix))
        report(source.path, guards.disagreements(examples))
        tabs: list[str] = []
        for example, title in zip(examples, TABS.values(), strict=False):
            html = _html(example, source.lang, view, descriptions, f"{prefix}-{len(tabs)}")
            opening = "===" if tabs else "===!"
            tabs.append(f'\n{opening} "{title}"\n{textwrap.indent(self._place(html), "    ")}')
        return "".join(tabs)

    def _field(self, source: Source, written: str) -> tuple[Example, str]:
        """The example that an inline value names, and the expression without that name."""
        owners = set()

        def strip_owner(found: re.Match[str]) -> str:
            if found[1] and (full := self.library.find(source.name, found[1] + found[2])):
                owners.add(full)
                return ""
            if full := self.library.find(source.name, found[2]):
                owners.add(full)
                return found[1]  # Not a path after all, but a division.
            return found[0]

        expression = OWNER.sub(strip_owner, written)
        if len(owners) != 1:
            raise ValueError("it must name exactly one example, as in `example.variable`")
        example = self.library.use(owners.pop())
        return example, example.in_language(source.lang, expression)

    def _insert_values(self, source: Source) -> str:
        plain = hide(VALUE, source.prose, "0")
        code = [found.span() for found in CODE.finditer(plain)]
        code += [found.span() for found in DIRECTIVE.finditer(plain)]
        math = [found.span() for found in MATH.finditer(hide(CODE, plain))]
        text = source.text
        for found in reversed(list(VALUE.finditer(source.prose))):
            value = self._value(source, found)
            if any(start < found.start() < end for start, end in math):
                value = re.sub(r"(?<=\d),(?=\d{3})", "{,}", value).replace("%", r"\%")
            elif not any(start < found.start() < end for start, end in code):
                value = re.sub(r"^-(?=\d)", "−", value)
                value = re.sub(r"[\\`*_\[\]|$<>&]", lambda sign: f"&#{ord(sign[0])};", value)
            text = text[: found.start()] + value + text[found.end() :]
        return text

    def _value(self, source: Source, found: re.Match[str]) -> str:
        try:
            if catalogue.quoted(found[1]):
                text, error = catalogue.value(found[1])
            else:
                example, field = self._field(source, found[1])
                text, error = example.outcome(source.lang).values[field]
        except ExampleError:
            return "??"  # Already reported.
        except FAILURES as failure:
            text, error = "??", str(failure)
        if error:
            report(source.path, [f"the inline value {found[0]} is unknown: {error}"])
        return text


def _html(example: Example, lang: str, view: str, descriptions: list[str], prefix: str) -> str:
    drawn = 0 if view == "code" else len(example.figures(lang))
    if drawn != len(descriptions):
        raise ValueError(f"it shows {drawn} figure(s), but {len(descriptions)} @figure line(s)")
    if example.files and view != "output":
        raise ValueError("it reads a file that readers lack, so place it with `output`")
    if view == "output" and not example.outcome(lang).pieces:
        raise ValueError("it shows nothing")
    return embed.embed(example, lang, view, descriptions, prefix)


def _name_block(fence: re.Match[str], source: Source) -> str:
    """markdown-exec reports a block that raises by its id, so make that the page's name."""
    if 'exec="' not in fence[3] or " id=" in fence[3]:
        return fence[0]
    return fence[0].replace('exec="', f'id="{source.path}" exec="', 1)


def _failure(message: str) -> str:
    """Under `mkdocs serve` the page itself shows what went wrong."""
    return '\n!!! failure "Example"\n\n' + textwrap.indent(f"```text\n{message}\n```\n", "    ")
