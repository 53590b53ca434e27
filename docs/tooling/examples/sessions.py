"""A `>>>` block as a script that prints what the block shows, since only a prompt echoes values."""

import ast
import builtins
import doctest
import html
import re
import textwrap
from collections.abc import Iterator

from docs.tooling.examples.embed import copy_attribute

BLOCK = re.compile(r'<div class="[^"]*\blanguage-pycon\b[^"]*"(?=>(.*?)</div>)', re.DOTALL)
DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Lambda)
CAUGHT = "try:\n{}\nexcept Exception:\n    traceback.print_exc(file=sys.stdout)\n"


def make_copyable(page: str) -> str:
    """Have the copy button of each such block give its script."""
    earlier: list[doctest.Example] = []

    def add_script(block: re.Match[str]) -> str:
        shown = html.unescape(re.sub("<[^>]*>", "", block[1][block[1].find("<pre") :]))
        steps = doctest.DocTestParser().get_examples(shown)
        if not borrowed_names("".join(step.source for step in steps if not step.exc_msg)):
            earlier.clear()
        silent = [step.source for step in earlier if not step.exc_msg and not _prints(step.source)]
        earlier.extend(steps)
        return f"{block[0]} {copy_attribute(''.join(silent) + script(shown))}"

    return BLOCK.sub(add_script, page)


def script(session: str) -> str:
    """The statements of a session, with a `print` wherever the prompt would have answered."""
    steps = doctest.DocTestParser().get_examples(session)
    body = "".join(_printing(step, has_functions="def " in session) for step in steps)
    needed = [name for name in ("sys", "traceback") if re.search(rf"(?<![\w.]){name}\.", body)]
    return "".join(f"import {name}\n" for name in needed if f"import {name}" not in body) + body


def _printing(step: doctest.Example, *, has_functions: bool) -> str:
    if not step.want:
        return step.source
    try:
        tree = ast.parse(step.source)
    except SyntaxError:  # Shown on purpose, and it must not spoil the rest of the file.
        return CAUGHT.format(f"    exec({step.source.rstrip()!r})")
    if step.exc_msg:
        return CAUGHT.format(textwrap.indent(ast.unparse(tree), "    "))
    source = step.source.encode()  # The parser counts columns in bytes.
    line_starts = [0, 0, *(found.end() for found in re.finditer(b"\n", source))]
    for echoed in reversed(list(_echoed(tree))):
        if tree.body != [echoed] or has_functions:  # The value may be None, which stays silent.
            form = b"sys.displayhook(%b)"
        else:
            form = b"print(%b)" if _prints_as_its_repr(step.want) else b"print(repr(%b))"
        start = line_starts[echoed.lineno] + echoed.col_offset
        end = line_starts[echoed.end_lineno or 0] + (echoed.end_col_offset or 0)
        value = source[start:end]
        if isinstance(echoed.value, ast.Tuple):
            value = b"(%b)" % value  # `a, b` is one value, not two arguments.
        source = source[:start] + form % value + source[end:]
    return source.decode()


def _echoed(parent: ast.AST) -> Iterator[ast.Expr]:
    """The expressions whose values a prompt shows: those in loops too, but none in a function."""
    for node in ast.iter_child_nodes(parent):
        if isinstance(node, ast.Expr):
            if not _prints(ast.unparse(node)):
                yield node
        elif not isinstance(node, DEFINITIONS):
            yield from _echoed(node)


def _prints(source: str) -> bool:
    return bool(re.search(r"^\s*(?:[\w.]*print|help)\(", source, re.MULTILINE))


def _prints_as_its_repr(shown: str) -> bool:
    """True of numbers, lists and the like. Text would lose its quotes, and an array its name."""
    try:
        return not isinstance(ast.literal_eval(shown), str)
    except (SyntaxError, ValueError):
        return False


def borrowed_names(code: str) -> set[str]:
    """The names that some code uses and never defines."""
    used: set[str] = set()
    defined = set(dir(builtins))
    for node in ast.walk(ast.parse(code)):
        if isinstance(node, ast.Name):
            (used if isinstance(node.ctx, ast.Load) else defined).add(node.id)
        elif isinstance(node, ast.alias):
            defined.add(node.asname or node.name.partition(".")[0])
        elif isinstance(node, ast.arg):
            defined.add(node.arg)
        elif name := getattr(node, "name", None):  # Of a function, a class or a caught error.
            defined.add(name)
    return used - defined
