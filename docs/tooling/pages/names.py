"""Link the package's public names, in code and in prose, to their entries in the API reference."""

import ast
import html
import importlib
import pkgutil
import re
from collections import Counter

# A block of code, by what its copy button gives. The block ends with its last listing.
BLOCK = (
    r'(?P<block>data-copy="(?P<source>[^"]*)".*?</pre></div>'
    r'(?:<details class="example-fold">.*?</details>)?)'
)
# Where a link cannot stand, or where a name is a parameter or scikit-learn's.
LEFT_ALONE = (
    r"<(?P<tag>a|autoref|h[1-6]|summary|label|button|pre|svg|script|form)\b.*?</(?P=tag)>"
    r"|<b><code>|scikit-learn(?:'s|’s| [中里]?的)\s*<code>"
)
INLINE = r"<code>(?P<name>[\w.]+)(?:\([^<]*\))?</code>"
PLACES = re.compile(f"{BLOCK}|{LEFT_ALONE}|{INLINE}", re.DOTALL)
WORD, DOT = r'<span class="n">\w+</span>', '<span class="o">.</span>'
# A highlighted name, with its attributes; neither an attribute itself nor a keyword argument.
DOTTED = re.compile(rf'(?<!{DOT}){WORD}(?:{re.escape(DOT)}{WORD})*+(?!<span class="o">=</span>)')
# Their functions borrow the names of what they show, so prose writes `explain.entropy`.
ALWAYS_QUALIFIED = ("mlnotes.explain.", "mlnotes.plot.")


def public() -> frozenset[str]:
    """The dotted path of every name in the reference."""
    import mlnotes

    found = [each.name for each in pkgutil.iter_modules(mlnotes.__path__) if each.name[0] != "_"]
    modules = [mlnotes, *(importlib.import_module(f"mlnotes.{name}") for name in found)]
    return frozenset(f"{each.__name__}.{name}" for each in modules for name in each.__all__)


def api_page(path: str) -> str:
    """The page that has a name such as "mlnotes.tree.Node.walk": "api/tree"."""
    module = re.match(r"mlnotes\.([a-z_]+)\.", path)
    return f"api/{module[1].replace('_', '-') if module else 'index'}"


def link(page: str, api: frozenset[str], lang: str) -> str:
    """The page with each name linked to the reference in its language."""
    home = "/" if lang == "en" else f"/{lang}/"
    in_prose = {name: path for path in api for name in (path, path.removeprefix("mlnotes."))}
    bare = [path for path in api if not path.startswith(ALWAYS_QUALIFIED)]
    uses = Counter(path.rpartition(".")[2] for path in bare)
    in_prose |= {name: path for path in bare if uses[name := path.rpartition(".")[2]] == 1}

    def anchor(path: str, text: str) -> str:
        return f'<a class="api-name" href="{home}{api_page(path)}.html#{path}">{text}</a>'

    def in_code(found: re.Match[str], imported: dict[str, str]) -> str:
        parts = found[0].split(DOT)
        first, *rest = re.findall(r">(\w+)<", found[0])
        for length in range(1, len(parts) + 1):
            if (path := ".".join([imported.get(first, ""), *rest[: length - 1]])) in api:
                return DOT.join([anchor(path, DOT.join(parts[:length])), *parts[length:]])
        return found[0]

    def replace(found: re.Match[str]) -> str:
        if found["block"]:
            imported = _imported(html.unescape(found["source"]))
            return DOTTED.sub(lambda name: in_code(name, imported), found[0])
        return anchor(in_prose[found["name"]], found[0]) if found["name"] in in_prose else found[0]

    return PLACES.sub(replace, page)


def _imported(source: str) -> dict[str, str]:
    """The dotted path behind each name that the script imports and gives no second meaning."""
    meanings: set[tuple[str, str]] = set()
    try:
        nodes = list(ast.walk(ast.parse(source)))
    except SyntaxError:  # A doctest may show one on purpose.
        return {}
    for node in nodes:
        if isinstance(node, ast.Import | ast.ImportFrom):
            prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            for alias in node.names:
                name = alias.name if alias.asname else alias.name.partition(".")[0]
                meanings.add((alias.asname or name, prefix + name))
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            meanings.add((node.id, ""))
        elif isinstance(node, ast.arg):
            meanings.add((node.arg, ""))
    uses = Counter(name for name, _ in meanings)
    return {name: path for name, path in meanings if uses[name] == 1}
