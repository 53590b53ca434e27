"""A script's asserts check the page at build time. Readers see the script without them."""

import ast
import functools
from collections.abc import Iterator

from docs.tooling.examples.translate import DRAW_MARKER, READS


def found_in(source: str) -> list[ast.Assert]:
    """A script's asserts, in order."""
    found = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Assert)]
    return sorted(found, key=lambda node: node.lineno)


def owns_up(node: ast.Assert) -> bool:
    """Whether an assert says that it holds for this seed only."""
    return getattr(node.msg, "value", None) == "one draw"


def is_one_draw(source: str) -> bool:
    return any(map(owns_up, found_in(source)))


@functools.lru_cache(maxsize=2048)
def without_asserts(source: str) -> str:
    """The script without its asserts, or the comments, loops and imports that serve only them."""
    tree = ast.parse(source)
    lines: list[str | None] = [None, *source.splitlines()]  # By line number; None is hidden.
    hidden = list(_hidden(tree, tree))
    for statement in hidden:
        _blank(lines, statement)
    for block in _blocks(tree):
        if block is not tree.body and all(each in hidden for each in block):
            lines[block[0].lineno] = " " * block[0].col_offset + "pass"
    gone = {node for statement in hidden for node in ast.walk(statement)}
    for node in gone:  # A block within a hidden statement needs no `pass`.
        if isinstance(node, ast.stmt) and node not in hidden:
            _blank(lines, node)
    names = {node for node in ast.walk(tree) if isinstance(node, ast.Name)}
    unneeded = {name.id for name in names & gone} - {name.id for name in names - gone}
    for statement in tree.body:
        if isinstance(statement, ast.Import | ast.ImportFrom):
            _drop_names(lines, statement, unneeded)
    return _close_up(lines[1:]) if hidden else source


def _blocks(tree: ast.AST) -> list[list[ast.stmt]]:
    fields = ("body", "orelse", "finalbody")
    found = [getattr(node, field, None) for node in ast.walk(tree) for field in fields]
    return [block for block in found if block and isinstance(block, list)]


def _hidden(parent: ast.AST, tree: ast.Module) -> Iterator[ast.stmt]:
    for node in ast.iter_child_nodes(parent):
        if isinstance(node, ast.stmt) and _only_checks(node, tree):
            yield node
        else:
            yield from _hidden(node, tree)


def _only_checks(statement: ast.stmt, tree: ast.Module) -> bool:
    """An assert, or a loop or branch of asserts and of variables that nothing else mentions."""
    if not isinstance(statement, ast.For | ast.If):
        return isinstance(statement, ast.Assert)
    inside = set(ast.walk(statement))
    kinds = {type(node) for node in inside if isinstance(node, ast.stmt)}
    if kinds - {ast.For, ast.If, ast.Assign} != {ast.Assert}:
        return False
    outside = {node.id for node in set(ast.walk(tree)) - inside if isinstance(node, ast.Name)}
    targets = [each for node in inside if isinstance(node, ast.Assign) for each in node.targets]
    return not any(getattr(node, "id", "") in outside for t in targets for node in ast.walk(t))


def _blank(lines: list[str | None], statement: ast.stmt) -> None:
    for number in range(statement.lineno, (statement.end_lineno or 0) + 1):
        lines[number] = None


def _drop_names(
    lines: list[str | None], statement: ast.Import | ast.ImportFrom, unneeded: set[str]
) -> None:
    names = statement.names
    statement.names = [a for a in names if (a.asname or a.name).split(".")[0] not in unneeded]
    if statement.names == names:
        return
    if statement.names and len(ast.unparse(statement)) > 79 and names[0].lineno < names[-1].lineno:
        for alias in set(names) - set(statement.names):  # One name to a line.
            lines[alias.lineno] = None
    else:
        _blank(lines, statement)
        lines[statement.lineno] = ast.unparse(statement) if statement.names else None


def _close_up(lines: list[str | None]) -> str:
    """Drop the hidden lines, the comments on them, and the empty lines that they leave behind."""
    kept: list[str] = []
    spare = 0  # Empty lines that already stand above the hidden ones.
    for index, line in enumerate(lines):
        if line is None:
            start = len(kept)
            while start and _is_remark(kept[start - 1]):
                start -= 1
            below = next((each for each in lines[index:] if each is not None), "")
            opens_paragraph = not start or not kept[start - 1]
            if not (opens_paragraph and below and not below.lstrip().startswith("#")):
                del kept[start:]
            text = "\n".join(kept)
            spare = len(lines) if text.endswith(":") else len(text) - len(text.rstrip("\n"))
        elif not line and spare:
            spare -= 1
        else:
            kept.append(line)
            spare = 0
    return "\n".join(kept).strip("\n") + "\n"


def _is_remark(line: str) -> bool:
    return line.lstrip().startswith("#") and line not in DRAW_MARKER and not READS.match(line)
