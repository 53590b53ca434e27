"""The working of a grid search."""

from typing import Any

import numpy as np

from mlnotes._base.estimator import not_fitted
from mlnotes._text.language import Phrase, type_error, value_error
from mlnotes.explain._document.markup import frac, number, typed
from mlnotes.explain._document.working import MAX_ROWS, Board, Working
from mlnotes.explain._validation.cross_validation import write_mean_score

NUMBERED = Phrase("No.", "序号")


def grid_search(
    search: Any, *, max_rows: int | None = MAX_ROWS, lang: str | None = None
) -> Working:
    """Return the working of a fitted grid or random search: each combination, and the winner.

    Returns:
        A working whose value is `search.best_params_`.

    Examples:
        >>> from mlnotes.model_selection import GridSearchCV
        >>> from mlnotes.tree import DecisionTreeClassifier
        >>> X, y = [[0, 0], [0, 1], [1, 0], [1, 1]] * 2, [0, 1, 1, 0] * 2
        >>> search = GridSearchCV(DecisionTreeClassifier(), {"max_depth": [1, 2, 3]}, cv=2)
        >>> grid_search(search.fit(X, y)).value
        {'max_depth': 2}
    """
    board, name = Board(lang, max_rows), _deciding_score(search)
    results, best, k = search.cv_results_, int(search.best_index_), search.n_splits_
    settings, ranks = results["params"], results[f"rank_test_{name}"]
    folds = np.array([results[f"split{i}_test_{name}"] for i in range(k)]).T
    if hasattr(search, "param_distributions"):
        board.title("Random search", "随机搜索")
        board.teach("The combinations are drawn at random.", "参数组合是随机抽取的。")
    else:
        board.title("Grid search", "网格搜索")
    board.say(
        "Every combination is cross-validated on the same folds: {n} × {k} = {fits} scores in all.",
        "每个参数组合都在同样的划分上做交叉验证，一共得到 {n} × {k} = {fits} 个得分。",
        n=len(settings),
        k=k,
        fits=len(settings) * k,
    )
    if name != "score":
        board.say("The score {name} decides.", "以 {name} 的得分为准。", name=typed(name))
    _write_tables(board, results, name, folds)
    board.title("The winner", "最优组合")
    board.say(
        "Combination {i} wins: {what}.",
        "第 {i} 个组合胜出：{what}。",
        i=best + 1,
        what=_describe(settings[best]),
    )
    write_mean_score(board, folds[best])
    tied = np.flatnonzero(ranks == ranks[best])
    if callable(search.refit):
        board.say("The `refit` function chose it.", "它是由 `refit` 函数选出的。")
    elif len(tied) > 1:
        board.say(
            "Combinations {tied} tie, and the first of them is taken.",
            "第 {tied} 个组合并列第一，取最前面的一个。",
            tied=board.list([str(i + 1) for i in tied]),
        )
    if len(settings) > 1:
        board.teach(
            "Picking the best of several scores makes it optimistic: judge the winner on fresh "
            "rows.",
            "这个得分是从多个得分里挑出来的，难免偏乐观；最终效果要另用测试集评估。",
        )
    return board.finish(search.best_params_)


def _deciding_score(search: Any) -> str:
    if not hasattr(search, "refit"):
        raise type_error(
            f"search is {type(search).__name__}, not a search. Pass a fitted GridSearchCV.",
            f"search 的类型是 {type(search).__name__}，不是参数搜索。请传入已训练的 GridSearchCV。",
        )
    if not hasattr(search, "cv_results_"):
        raise not_fitted(search)
    if not hasattr(search, "best_index_"):
        raise value_error(
            "This search has no winner. Fit it with refit= naming the deciding score.",
            "这个搜索没有选出最优组合。请用 refit= 指定以哪个得分为准，再重新训练。",
        )
    names = [
        key.removeprefix("rank_test_") for key in search.cv_results_ if key.startswith("rank_test_")
    ]
    return str(search.refit if search.refit in names else names[0])


def _value(value: Any) -> str:
    return typed(f"{value:.6g}" if isinstance(value, float) else value)


def _describe(setting: dict[str, Any]) -> str:
    return ", ".join(f"{typed(key)} = {_value(value)}" for key, value in setting.items()) or "{}"


def _write_tables(board: Board, results: dict[str, Any], name: str, folds: np.ndarray) -> None:
    settings = results["params"]
    means, ranks, spreads = (results[f"{kind}_test_{name}"] for kind in ("mean", "rank", "std"))
    order = np.arange(len(settings))
    if len(order[: board.max_rows]) < len(order):
        board.say("The best are listed first.", "下表按名次排列。")
        order = np.argsort(ranks, kind="stable")
    keys = list(dict.fromkeys(key for setting in settings for key in setting))

    def row(i: int) -> list[str]:
        values = (_value(settings[i][key]) if key in settings[i] else "—" for key in keys)
        return [str(i + 1), *values, number(means[i]), str(ranks[i])]

    header = [NUMBERED, *map(typed, keys), Phrase("Mean", "平均分"), Phrase("Rank", "名次")]
    board.table(header, map(row, order.tolist()), len(order))
    if np.isnan(means).any():
        board.say("A mean of NaN never wins.", "平均分为 NaN 的组合不会胜出。")
    _write_folds(board, order[: board.max_rows], folds, spreads)


def _write_folds(board: Board, shown: np.ndarray, folds: np.ndarray, spreads: np.ndarray) -> None:
    """The scores behind the means, in a table of their own so that both fit a phone."""
    if folds.shape[1] <= 5:
        board.say("Each mean comes from these scores:", "平均分来自各折的得分：")
        header = [board.words("Fold {i}", "第 {i} 折", i=i + 1) for i in range(folds.shape[1])]
    else:
        board.say("How much the score varies from fold to fold:", "各折得分的波动：")
        header, folds = [board.words("Standard deviation", "标准差")], spreads[:, None]

    def row(i: int) -> list[str]:
        scores = list(map(number, folds[i]))
        claim = f"{frac(' + '.join(scores), len(scores))} = {number(folds[i].mean())}"
        return [str(i + 1), *scores, claim]

    board.table([NUMBERED, *header], map(row, shown))
