"""A fitted tree as a Python function that needs no library."""

import builtins
import keyword
import sys
from typing import Any

from mlnotes._base.table import Column
from mlnotes._base.ties import NOISE
from mlnotes._text.language import value_error
from mlnotes._text.notebook import Lines
from mlnotes.tree.base import BaseTree
from mlnotes.tree.converting import as_our_tree
from mlnotes.tree.structure import Tree

# The tree is written as a table and a loop. Nested ifs could neither share a row with a missing
# value among several branches, nor go past Python's limit of 100 indents.
TEMPLATE = '''\
def {name}(row):
    """Predict for one row: a dict by column name, or a list in the order of `columns`."""
    columns = {columns}
    categories = {categories}
    # A node: (training weight, {holds}[, column, test, operand, children, if missing]).
    nodes = (
{nodes}
    )

    if not hasattr(row, "keys") and len(row) != len(columns):
        raise ValueError(f"row has {{len(row)}} cells. Pass one for each of {{columns}}.")
    pairs = dict(row).items() if hasattr(row, "keys") else zip(columns, row)
    cells = {{str(column): cell for column, cell in pairs}}
    blend = [0.0] * len(nodes[0][1])
    visits = [(0, 1.0)]
    for node, fraction in visits:
        weight, value, *split = nodes[node]
        if split:
            column, test, operand, children, if_missing = split
            cell = cells[column]
            if cell is None or type(cell).__name__ == "NAType" or cell != cell:
                # A missing value goes where the training rows did: down one branch, or down all.
                for child in if_missing:
                    share = nodes[child][0] / weight if len(if_missing) > 1 else 1
                    visits.append((child, fraction * share))
                continue
            if test == "<=":
                visits.append((children[0 if float(cell) <= operand else 1], fraction))
                continue
            if test == "==" and cell in categories[column]:
                visits.append((children[0 if cell == operand else 1], fraction))
                continue
            if test == "one of" and cell in operand:
                visits.append((children[operand.index(cell)], fraction))
                continue
        # A leaf answers, and so does a node that never saw this category.
        blend = [total + fraction * part for total, part in zip(blend, value)]
{answer}
'''
CLASS_ANSWER = """\
    classes = {classes}
    return next(label for label, share in zip(classes, blend) if share >= max(blend) - {noise})"""


def export_python(decision_tree: Any, *, function_name: str = "predict") -> str:
    """Return the source of a stand-alone function that predicts what the tree does.

    The function imports nothing, and treats missing values and unseen categories as the tree does.

    Args:
        decision_tree: A fitted tree, ours or scikit-learn's.
        function_name: What to call the function.

    Examples:
        >>> from mlnotes.tree import DecisionTreeClassifier
        >>> model = DecisionTreeClassifier().fit({"wind": [2, 3, 8]}, ["stay", "stay", "surf"])
        >>> module = {}
        >>> exec(export_python(model), module)
        >>> module["predict"]({"wind": 7})
        'surf'
    """
    decision_tree = as_our_tree(decision_tree)
    name, tree, columns = function_name, decision_tree.tree_, _keyed_columns(decision_tree)
    if not isinstance(name, str) or not name.isidentifier() or keyword.iskeyword(name):
        raise value_error(
            f"function_name={name!r} is not a Python name. Use one like 'predict'.",
            f"function_name={name!r} 不是合法的 Python 名称。请用 'predict' 这样的名称。",
        )
    if name in vars(builtins):
        raise value_error(
            f"function_name={name!r} would hide Python's own. Use one like 'predict'.",
            f"function_name={name!r} 会遮住 Python 的内置名称。请用 'predict' 这样的名称。",
        )
    if hasattr(decision_tree, "classes_"):
        holds = "class shares"
        answer = CLASS_ANSWER.format(classes=decision_tree.classes_.tolist(), noise=NOISE)
    else:
        holds = "mean targets"
        answer = "    return blend" + ("[0]" if decision_tree.n_outputs_ == 1 else "")
    singled_out = [columns[j] for j in sorted(set(tree.feature[tree.category >= 0]))]
    source = TEMPLATE.format(
        name=name,
        columns=tuple(column.name for column in columns),
        categories={column.name: _literals(column.categories) for column in singled_out},
        holds=holds,
        nodes="\n".join(
            f"        {_node(tree, columns, node)!r},  # {node}" for node in range(tree.node_count)
        ),
        answer=answer,
    )
    return Lines(source)


def _keyed_columns(model: BaseTree) -> list[Column]:
    """The columns under the keys that a row of the training table has, be they only 0, 1, 2."""
    keys = model._schema.headers or [column.name for column in model.columns_]
    return [Column(key, c.categories) for key, c in zip(keys, model.columns_, strict=True)]


def _node(tree: Tree, columns: list[Column], node: int) -> tuple[Any, ...]:
    """Only tuples of plain values, which Python builds once and not at every call."""
    summary = tree.weight[node].item(), tuple(tree.value[node].tolist())
    if tree.is_leaf[node]:
        return summary
    column, children = columns[tree.feature[node]], tuple(tree.children(node))
    if_missing = tuple(c for c in children if tree.branch[c] == tree.missing_branch[node])
    return *summary, column.name, *_question(tree, column, node), if_missing or children


def _question(tree: Tree, column: Column, node: int) -> tuple[str, Any, tuple[int, ...]]:
    """The test, its operand, and the child for each outcome."""
    children = tuple(tree.children(node))
    if column.categories is None:  # `inf` is no literal, but the largest float serves as well
        return "<=", min(tree.threshold[node].item(), sys.float_info.max), children
    if tree.category[node] >= 0:
        return "==", _literals([column.categories[tree.category[node]]])[0], children
    subsets = tree.subsets[node] or [[tree.branch[child]] for child in children]
    child_of = {
        code: child for child, codes in zip(children, subsets, strict=True) for code in codes
    }
    values = _literals([column.categories[code] for code in child_of])
    return "one of", values, tuple(child_of.values())


def _literals(categories: Any) -> tuple[Any, ...]:
    for category in categories:
        if type(category) not in (str, int, float, bool):
            raise value_error(
                f"The category {category!r} cannot be written without its library. Convert "
                "that column to text, and fit again.",
                f"取值 {category!r} 离开它所属的库就写不出来。请把该列转成文本，再重新训练。",
            )
    return tuple(categories)
