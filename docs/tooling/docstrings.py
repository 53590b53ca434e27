"""Docstrings for the API reference: in Chinese on the Chinese side, with doctests that run alone.

api_zh/<module>.toml maps each English paragraph or description to its Chinese. Edited English
therefore shows up as one missing entry and one orphan. To list both, ready to paste:

    python -m docs.tooling.docstrings [module ...]
"""

import doctest
import json
import pkgutil
import re
import sys
import tomllib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import griffe

from docs.tooling.cache import ROOT, TOOLING
from docs.tooling.examples.sessions import borrowed_names

CATALOGUES = TOOLING / "api_zh"
FORMULA = re.compile(r"^ *Formula: ((?:`[\w.]+`[,\s]*(?:and\s+)?)+)\.? *$\n?", re.MULTILINE)
IMPORTS = {"np": "import numpy as np", "plt": "import matplotlib.pyplot as plt"}


class SiteDocstrings(griffe.Extension):
    """Rewrites the public docstrings once the package is loaded."""

    def __init__(self, lang: str = "en") -> None:
        self.lang = lang

    def on_package(self, *, pkg: griffe.Module, **kwargs: Any) -> None:
        # Griffe runs this one last, but parsing a dataclass's docstring needs its parameters.
        griffe.DataclassesExtension().on_package(pkg=pkg)
        catalogues = read_catalogues(CATALOGUES) if self.lang == "zh" else {}
        for each, module in public_objects(pkg).values():
            _take_formula(each, pkg)
            _add_imports(each, module, pkg)
            if entries := catalogues.get(catalogue_name(each)):
                _rewrite(each, entries.get)
            _link_names(each, pkg)
            _drop_types(each)
            _spell_out_defaults(each)


def load(root: Path, *extensions: griffe.Extension) -> Any:
    """The package under `root`, read as mkdocstrings reads it."""
    return griffe.load(
        root / "mlnotes",
        docstring_parser="google",
        docstring_options={"returns_multiple_items": False},
        extensions=griffe.load_extensions(*extensions),
    )


def public_objects(package: griffe.Module) -> dict[str, tuple[Any, griffe.Module]]:
    """Each documented object by its path, with the public module that offers it."""
    found = {}
    for module in _public_modules(package):
        offered = [module.members[str(name)] for name in module.exports or ()]
        for each in (module, *_with_members(offered)):
            if each.docstring:
                found[each.path] = each, module
    return found


def catalogue_name(each: Any) -> str:
    """The top-level module that defines an object: "tree" for mlnotes.tree.export.export_text."""
    parts = each.module.path.split(".")
    return parts[1].lstrip("_") if len(parts) > 1 else parts[0]


def read_catalogues(folder: Path) -> dict[str, dict[str, str]]:
    """English to Chinese, by module."""
    paths = folder.glob("*.toml")
    return {path.stem: tomllib.loads(path.read_text(encoding="utf-8")) for path in paths}


def english_texts(package: griffe.Module) -> dict[str, dict[str, str]]:
    """By module, each text to translate and the first object that has it."""
    texts: dict[str, dict[str, str]] = {}
    for each, _ in public_objects(package).values():
        found: list[str] = []
        _take_formula(each, package)
        _rewrite(each, found.append)
        for text in found:
            texts.setdefault(catalogue_name(each), {}).setdefault(text, each.path)
    return texts


def gaps(root: Path = ROOT, folder: Path = CATALOGUES) -> dict[str, str]:
    """By module, what its catalogue lacks (as TOML to fill in) and what it has to spare."""
    texts, catalogues = english_texts(load(root)), read_catalogues(folder)
    reports = {}
    for name in sorted(texts.keys() | catalogues.keys()):
        wanted, entries = texts.get(name, {}), catalogues.get(name, {})
        lines, owner = [], ""
        for text in (text for text in wanted if not entries.get(text)):
            lines += [f"\n# {wanted[text]}"] * (wanted[text] != owner) + [f"{_quoted(text)} = ''"]
            owner = wanted[text]
        lines += [f"# Orphaned, so remove: {text}" for text in entries if text not in wanted]
        if lines:
            reports[name] = "\n".join(lines)
    return reports


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False) if "'" in text else f"'{text}'"


def _public_modules(package: griffe.Module) -> list[griffe.Module]:
    modules = [each for each in package.members.values() if isinstance(each, griffe.Module)]
    public = [module for module in modules if not module.name.startswith("_")]
    return [package, *sorted(public, key=lambda module: module.name)]


def _with_members(objects: list[Any]) -> Iterator[Any]:
    for each in objects:
        each = each.final_target if each.is_alias else each
        yield each
        if each.is_class:
            members = each.all_members.items()
            shown = [member for name, member in members if name == "__init__" or name[0] != "_"]
            yield from _with_members(shown)


def _take_formula(each: Any, package: griffe.Module) -> None:
    """A line "Formula: `dotted.path`." leaves the text, and the template shows that source."""
    for path in re.findall(r"`(.+?)`", "".join(FORMULA.findall(each.docstring.value))):
        try:
            helper = package[path.removeprefix("mlnotes.")] if "." in path else each.module[path]
        except KeyError:
            raise ValueError(f"{each.path} names a formula, {path}, that does not exist") from None
        each.extra["mlnotes"].setdefault("formula", []).append(helper)
    each.docstring.value = FORMULA.sub("", each.docstring.value).strip()


def _rewrite(each: Any, chinese_for: Callable[[str], str | None]) -> None:
    """Replace each paragraph that has words; formulas and doctests serve both languages."""

    def paragraphs(text: str) -> str:
        parts = re.split(r"\n\s*\n", text)
        for index, part in enumerate(parts):
            wordless = re.fullmatch(r"\$\$((?!\\text).)*\$\$|\s*|```.*```", part.strip(), re.DOTALL)
            if not wordless:
                parts[index] = chinese_for(" ".join(part.split())) or part
        return "\n\n".join(parts)

    for section in each.docstring.parsed:
        if section.kind.value == "text":
            section.value = paragraphs(section.value)
        elif section.kind.value == "examples":
            section.value = [
                (kind, paragraphs(text) if kind.value == "text" else text)
                for kind, text in section.value
            ]
        elif section.kind.value == "admonition":
            section.title = paragraphs(section.title)
            section.value.description = paragraphs(section.value.description)
        else:
            for item in section.value:
                item.description = paragraphs(item.description)


def _link_names(each: Any, package: griffe.Module) -> None:
    """Link `metrics.f1_score` anywhere, and `f1_score(...)` in its own module's docstring."""

    def link(found: re.Match[str]) -> str:
        module = package.members.get(found[1]) if found[1] else each
        if isinstance(module, griffe.Module) and found[2] in (module.exports or ()):
            label = found[0] if found[1] else f"`{found[2]}`"  # Arguments would not fit a phone.
            return f"[{label}][{module.path}.{found[2]}]"
        return found[0]

    for section in each.docstring.parsed:
        if section.kind.value == "text":
            section.value = re.sub(r"`(?:(\w+)\.)?(\w+)(?:\([^`]*\))?`", link, section.value)


def _drop_types(each: Any) -> None:
    """Most are `Any`. The descriptions say more, and the signature has the defaults."""
    for section in each.docstring.parsed:
        if section.kind.value in ("parameters", "attributes", "returns"):
            for item in section.value:
                if section.kind.value != "returns" or str(item.annotation) in ("Any", "Axes"):
                    item.annotation = None


def _spell_out_defaults(each: Any) -> None:
    """Show `max_rows=20`, not `max_rows=MAX_ROWS`."""
    for parameter in each.parameters if each.is_function else ():
        if isinstance(parameter.default, griffe.ExprName) and parameter.default.name.isupper():
            constant = f"{each.module.path}:{parameter.default.name}"
            parameter.default = repr(pkgutil.resolve_name(constant))


def _add_imports(each: Any, module: griffe.Module, package: griffe.Module) -> None:
    """A doctest sees its module's names for free. A reader who copies it needs the imports."""
    homes = {
        str(name): f"from {home.path} import {name}"
        for home in (*_public_modules(package), module)
        for name in home.exports or ()
    }
    homes |= IMPORTS
    for section in each.docstring.parsed:
        if section.kind.value == "examples":
            section.value = [
                (kind, _imports_for(text, homes) + text if kind.value == "examples" else text)
                for kind, text in section.value
            ]


def _imports_for(session: str, homes: dict[str, str]) -> str:
    code = "".join(example.source for example in doctest.DocTestParser().get_examples(session))
    lines = sorted(homes[name] for name in borrowed_names(code) & homes.keys())
    return "".join(f">>> {line}\n" for line in sorted(lines, key=lambda line: "from " in line))


if __name__ == "__main__":
    reports = {name: text for name, text in gaps().items() if name in (sys.argv[1:] or [name])}
    for name, text in reports.items():
        print(f"\n# ---- {CATALOGUES.relative_to(ROOT).as_posix()}/{name}.toml ----\n{text}")
    sys.exit(bool(reports))
