"""The Chinese version of a script: the same code, with comments and strings from zh.toml."""

import ast
import functools
import io
import itertools
import re
import tokenize
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from mlnotes._text.language import Phrase

DRAW_MARKER = Phrase("# --- Draw ---", "# --- 画图 ---")
READS = re.compile(r"^# Reads: (\S+)$", re.MULTILINE)
LITERAL = re.compile(r"""(\w*)("{3}|'{3}|"|')(.*)\2""", re.DOTALL)
WORD = re.compile(r"(?<![\w.])[A-Za-z][a-z]{2,}(?![\w(])", re.ASCII)
NAMES = {"None", "True", "False", "alpha", "beta", "gamma", "log", "sin", "cos", "exp"}
NAMES |= {"mlnotes", "scikit", "learn"}
CHINESE_FONTS = """\
# 中文字体：依次适用于 Windows、macOS 和 Linux。
plt.rcParams["font.sans-serif"][:0] = ["Microsoft YaHei", "PingFang SC", "Noto Sans CJK SC"]
plt.rcParams["font.family"] = ["sans-serif", "DejaVu Sans"]  # 补上中文字体缺的符号。
"""
_parse = functools.lru_cache(maxsize=256)(tomllib.loads)


class Text(NamedTuple):
    """A comment, or the inside of a string literal, and where it is in the source."""

    start: int
    end: int
    english: str
    opening: str  # "#", or the literal's prefix and quote.


class Catalogue(NamedTuple):
    """A folder's zh.toml: entries for all its examples, and tables for single ones."""

    shared: dict[str, str]
    own: dict[str, dict[str, str]]
    same: list[str]

    @classmethod
    def read(cls, folder: Path) -> "Catalogue":
        path = folder / "zh.toml"
        data = dict(_parse(path.read_text(encoding="utf-8"))) if path.exists() else {}
        same = data.pop("same") if isinstance(data.get("same"), list) else []
        own = {name: _entries(table) for name, table in data.items() if isinstance(table, dict)}
        return cls(_entries({key: data[key] for key in data if key not in own}), own, same)

    def entries(self, name: str) -> dict[str, str]:
        """English to Chinese, for one example."""
        return {text: text for text in self.same} | self.shared | self.own.get(name, {})


@functools.lru_cache(maxsize=2048)
def texts(source: str) -> list[Text]:
    """Every comment and string literal. Comment lines that follow one another count as one."""
    found: list[Text] = []
    joinable = False
    for start, end in _token_spans(source):
        token = source[start:end]
        if literal := LITERAL.fullmatch(token):
            inside = start + literal.start(3), start + literal.end(3)
            found.append(Text(*inside, _key(literal[3]), literal[1] + literal[2]))
            joinable = False
        elif token != DRAW_MARKER.en and not READS.match(token):
            english = token[1:].strip()
            if joinable and re.fullmatch(r"\n *", source[found[-1].end : start]):
                earlier = found.pop()
                start, english = earlier.start, f"{earlier.english} {english}"
            found.append(Text(start, end, english, "#"))
            joinable = not _line_before(source, start).strip()
    return found


def keys(source: str) -> set[str]:
    """Everything in a script that an entry could translate."""
    found = texts(source)
    inner = [_inner_strings(text).findall(text.english) for text in found if "f" in text.opening]
    return {text.english for text in found}.union(*inner)


def translate(source: str, entries: dict[str, str], *, strings: bool = True) -> str:
    """Put in the Chinese for each comment, docstring and other string that has an entry."""
    for text in reversed(texts(source)):
        if not strings and not text.opening.endswith(("#", '"""')):
            continue
        written = source[text.start : text.end]
        indent = " " * len(_line_before(source, text.start - len(text.opening.strip("#"))))
        chinese = _translate_text(text, written, entries, indent)
        source = source[: text.start] + chinese + source[text.end :]
    return source.replace(*DRAW_MARKER)


def translate_field(field: str, entries: dict[str, str]) -> str:
    """Translate the strings in an inline value's expression."""
    return re.sub(
        r"""(["'])(.*?)\1""", lambda old: old[1] + entries.get(old[2], old[2]) + old[1], field
    )


def untranslated(source: str, entries: dict[str, str]) -> list[str]:
    """Comments, docstrings and printed strings that have English words and no entry."""
    missing = []
    for text in texts(source):
        before = source[: text.start - len(text.opening)].rstrip()
        for_readers = text.opening in ("#", '"""') or before.endswith("print(")
        prose = re.sub(r"\{.*?\}|\\n", " ", text.english) if text.opening != "#" else text.english
        if for_readers and text.english not in entries and english_words(prose):
            missing.append(text.english)
    return missing


def english_words(text: str) -> set[str]:
    """Ordinary words, as opposed to abbreviations (AUC) and names from code (max_depth)."""
    return set(WORD.findall(text)) - NAMES


def with_setup(source: str, *, language: bool, fonts: bool) -> str:
    """Add, after the imports, the lines that make a reader's own run come out in Chinese."""
    shown, marker, drawing = source.partition(f"\n{DRAW_MARKER.zh}\n")
    if fonts and marker and "plt." not in shown:  # Then the fonts can be folded away too.
        source, fonts = f"{shown}{marker}{CHINESE_FONTS}\n{drawing}", False
    body = ast.parse(source).body
    start = 1 if body and isinstance(body[0], ast.Expr) else 0
    imports = list(itertools.takewhile(_is_import, body[start:]))
    if not imports or not (language or fonts):
        return source
    lines = source.splitlines(keepends=True)
    setup = 'mlnotes.set_language("zh")\n' * language + CHINESE_FONTS * fonts
    lines.insert(imports[-1].end_lineno or 0, "\n" + setup)
    if language and "import mlnotes\n" not in lines:
        ours = [node for node in imports if "mlnotes" in ast.unparse(node)]
        lines.insert((ours or imports)[0].lineno - 1, "import mlnotes\n")
    return "".join(lines)


def _entries(table: dict[str, str]) -> dict[str, str]:
    """Keys are strings as the script spells them, so a line break is a backslash and an n."""
    if wrong := [key for key, value in table.items() if not isinstance(value, str)]:
        raise ValueError(f"the entry {wrong[0]!r} is not text (`same` goes above any [table])")
    return {key.replace("\n", "\\n"): value for key, value in table.items()}


def _is_import(node: ast.stmt) -> bool:
    return isinstance(node, ast.Import | ast.ImportFrom)


def _key(written: str) -> str:
    return " ".join(written.split()) if "\n" in written else written


def _line_before(source: str, position: int) -> str:
    return source[source.rfind("\n", 0, position) + 1 : position]


def _inner_strings(text: Text) -> re.Pattern[str]:
    """Matches a subscript such as ['steep'] in the braces of an f-string."""
    quote = "'" if text.opening.endswith('"') else '"'
    return re.compile(rf"(?<=\[{quote})[^{quote}]*(?={quote}\])")


def _translate_text(text: Text, written: str, entries: dict[str, str], indent: str) -> str:
    chinese = entries.get(text.english, text.english)
    if chinese == text.english:
        chinese = written
    elif text.opening == "#":
        chinese = f"\n{indent}".join(f"# {line}" for line in chinese.strip().splitlines())
    elif text.opening.endswith(('"""', "'''")):
        chinese = chinese.strip().replace("\n", f"\n{indent}")
    else:
        quote = text.opening[-1]
        chinese = re.sub(rf"(?<!\\){quote}", rf"\\{quote}", chinese).replace("\n", "\\n")
    if "f" in text.opening:
        chinese = _inner_strings(text).sub(lambda found: entries.get(found[0], found[0]), chinese)
    return chinese


def _token_spans(source: str) -> Iterator[tuple[int, int]]:
    """Offsets of comments and whole strings. From Python 3.12 an f-string is many tokens."""
    line_starts = [0, 0, *itertools.accumulate(map(len, io.StringIO(source)))]
    opened: list[int] = []
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        kind = tokenize.tok_name[token.type]
        if kind not in ("FSTRING_START", "FSTRING_END", "STRING", "COMMENT"):
            continue
        start, end = (line_starts[row] + column for row, column in (token.start, token.end))
        if kind == "FSTRING_START":
            opened.append(start)
        elif kind == "FSTRING_END":
            start = opened.pop()
        if not opened:
            yield start, end
