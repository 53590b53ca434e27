"""A fitted tree as one SQL expression."""

from typing import Any

from mlnotes._base.checks import check_integer, check_option, warn
from mlnotes._base.table import Column
from mlnotes._text.language import Phrase, resolve_language, value_error
from mlnotes._text.notebook import Lines
from mlnotes.tree.base import BaseTree
from mlnotes.tree.converting import as_our_tree
from mlnotes.tree.merging import Allowed, Path, branch_codes, excluded, paths
from mlnotes.tree.naming import read_names, renamed_columns
from mlnotes.tree.splits import EVERY_BRANCH
from mlnotes.tree.sql_text import Dialect, all_of, check_distinct
from mlnotes.tree.structure import Tree

SHARED_OUT = Phrase(
    'a needed value is NULL: predict would blend branches. missing="side" avoids this',
    '要用到的值是 NULL，predict 会对各分支加权；用 missing="side" 训练可避免',
)
BACKSLASH = Phrase(
    "not for MySQL, Hive or Spark, which would read a backslash below as an escape",
    "不适用于 MySQL、Hive 和 Spark：它们会把下面的反斜杠当成转义符",
)


def export_sql(
    decision_tree: Any,
    *,
    feature_names: Any = None,
    class_names: Any = None,
    output: int | None = None,
    dialect: str = "sqlite",
    lang: str | None = None,
) -> str:
    """Return one `CASE` expression that predicts what the tree does, to put after `SELECT`.

    Thresholds are exact, and an unseen category gets its node's answer, as in `predict`.

    There is one difference. By default a tree shares a row with a missing value among several
    branches. The SQL gives NULL for such a row, and says so in a comment. A tree fitted with
    `missing="side"`, or by scikit-learn, matches on every row.

    Args:
        decision_tree: A fitted tree, ours or scikit-learn's.
        feature_names: The columns' names in the database, if they differ.
        class_names: Text to return in place of `classes_`, in the same order.
        output: Which output to predict, counted from 0, if the tree has several.
        dialect: `"sqlite"` puts names in backticks, and writes booleans as 1 and 0. `"standard"`
            uses double quotes, `TRUE` and `FALSE`, as PostgreSQL needs.
        lang: `"en"` or `"zh"`, for the comments.

    Examples:
        >>> from mlnotes.tree import DecisionTreeClassifier
        >>> X, y = {"wind": [2, 3, 8]}, ["stay", "stay", "surf"]
        >>> print(export_sql(DecisionTreeClassifier(missing="side").fit(X, y)))
        CASE
          WHEN (`wind` <= 5.5 OR `wind` IS NULL) THEN 'stay'
          WHEN `wind` > 5.5 THEN 'surf'
        END
    """
    check_option("dialect", dialect, ("sqlite", "standard"))
    model, sql, lang = as_our_tree(decision_tree), Dialect(dialect), resolve_language(lang)
    tree, columns = model.tree_, renamed_columns(model, feature_names)
    check_distinct([column.name for column in columns])
    answers = _answers(model, class_names, output)

    def when(path: Path, node: int, *more: str) -> str:
        tests = [_test(sql, tree, columns[j], allowed) for j, allowed in path.items()]
        return f"  WHEN {all_of([*tests, *more])} THEN {sql.value(answers[node])}"

    # Flat, since databases allow few nested CASEs. The first WHEN that holds wins, so a node
    # catches the categories that it never saw before any `<>` below it can.
    lines = ["CASE"]
    for node, path in paths(tree, columns):
        if tree.is_leaf[node]:
            lines.append(when(path, node))
        elif tree.splits_categories[node]:
            j = int(tree.feature[node])
            seen = set().union(*(branch_codes(tree, columns[j], c) for c in tree.children(node)))
            if j not in path:
                lines.append(when(path, node, sql.among(columns[j], sorted(seen), negated=True)))
            elif unseen := (path[j].codes or frozenset()) - seen:
                stray = Allowed(codes=unseen, only_excludes=False, missing=False)
                lines.append(when(path | {j: stray}, node))
    if (tree.missing_branch[~tree.is_leaf] == EVERY_BRANCH).any():
        lines.append(f"  ELSE NULL /* {SHARED_OUT(lang)} */")
        _warn_if_training_had_missing_values(tree)
    if any("\\" in line for line in lines):
        lines.insert(1, f"  /* {BACKSLASH(lang)} */")
    return Lines("\n".join([*lines, "END"]), lang)


def _test(sql: Dialect, tree: Tree, column: Column, allowed: Allowed) -> str:
    name, tests = sql.name(column.name), []
    if not allowed.known:
        return f"{name} IS NULL"
    if allowed.codes is not None:
        others = excluded(allowed, column)
        tests.append(sql.among(column, others or sorted(allowed.codes), negated=bool(others)))
    if allowed.over is not None:
        tests.append(f"{name} > {sql.value(tree.threshold[allowed.over].item())}")
    if allowed.up_to is not None:
        tests.append(f"{name} <= {sql.value(tree.threshold[allowed.up_to].item())}")
    test = " AND ".join(tests) or f"{name} IS NOT NULL"
    return f"({test} OR {name} IS NULL)" if allowed.missing else test


def _answers(model: BaseTree, class_names: Any, output: int | None) -> list[Any]:
    """What each node predicts, as plain Python values."""
    n_outputs = model.n_outputs_
    k = 0 if output is None else check_integer("output", output, at_least=0)
    if k >= n_outputs or (output is None and n_outputs > 1):
        raise value_error(
            f"output={output} names none of the tree's outputs, and a CASE has one value. "
            f"Pass a number from 0 to {n_outputs - 1}.",
            f"output={output} 没有指明树的哪个输出，而一个 CASE 只能有一个值。"
            f"请传入 0 到 {n_outputs - 1} 之间的整数。",
        )
    if not hasattr(model, "classes_"):
        return model.tree_.value[:, k].tolist()
    classes = model.classes_.tolist()
    names = classes if class_names is None else read_names("class_names", class_names, classes)
    name_of = dict(zip(classes, names, strict=True))
    return [name_of[label] for label in model.node_predictions().tolist()]


def _warn_if_training_had_missing_values(tree: Tree) -> None:
    if (tree.size.round(9) % 1).any():
        warn(
            "The training rows had missing values. Where the tree needs one, this SQL gives "
            'NULL, unlike predict. Fit with missing="side" for SQL that matches on every row.',
            "训练样本含有缺失值。树要用到的值缺失时，这段 SQL 会返回 NULL，与 predict 不同。"
            '用 missing="side" 训练，导出的 SQL 就能逐行一致。',
        )
