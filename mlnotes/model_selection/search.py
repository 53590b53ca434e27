"""Grid search: cross-validate every combination of parameters, and keep the best."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from time import perf_counter
from typing import Any, ClassVar, Self

import numpy as np

from mlnotes._base.checks import check_flag, is_integer, warn
from mlnotes._base.vectors import as_weights
from mlnotes._text.language import Phrase, say, value_error
from mlnotes.model_selection.data import Data, Part
from mlnotes.model_selection.grid import list_settings, tabulate
from mlnotes.model_selection.rows import count_rows, has_rows
from mlnotes.model_selection.scoring import Scoring
from mlnotes.model_selection.trials import Experiment, Setting, check_estimator, configure
from mlnotes.model_selection.wrapper import Wrapper


@dataclass(eq=False, repr=False)
class Search(Wrapper):
    """Cross-validate some settings and keep the best. A subclass says which settings."""

    _title: ClassVar[Phrase]

    estimator: Any
    _: KW_ONLY
    scoring: Any = None
    n_jobs: int | None = None  # also for a pickled search that has no such argument
    refit: bool | str | Callable[[dict[str, Any]], int] = True
    cv: Any = None
    verbose: int = 0
    return_train_score: bool = False

    def _settings(self) -> list[Setting]:
        raise NotImplementedError

    def fit(self, X: Any, y: Any = None, *, groups: Any = None, **params: Any) -> Self:
        """Search. `params` go to the model's `fit`; a `sample_weight` weights the scores too."""
        settings, experiment = self._settings(), self._prepare(X, y, groups, params)
        splits = experiment.data.splits(self.cv, self.estimator)
        results = experiment.run(settings, splits, self.n_jobs, self.verbose, self._title)
        self._record(tabulate(settings, results), results, experiment.scoring)
        if self.refit:
            start, winner = perf_counter(), configure(self.estimator, self.best_params_)
            winner.fit(X, y, **params)
            self.best_estimator_, self.refit_time_ = winner, perf_counter() - start
        return self

    def _prepare(self, X: Any, y: Any, groups: Any, params: dict[str, Any]) -> Experiment:
        for name in [name for name in vars(self) if name.endswith("_")]:
            delattr(self, name)  # so that no result of an earlier search outlives this one
        check_estimator(self.estimator)
        check_flag("return_train_score", self.return_train_score)
        data, scoring = Data(X, y, groups, params), Scoring(self.scoring, self.estimator)
        if scoring.several or not callable(self.scoring):  # a function may yet return a dict
            self._deciding_score(list(scoring.scorers), scoring.several)
        if has_rows(params.get("sample_weight")):
            data.score_weights = as_weights(params["sample_weight"], data.n_rows)
            if not all(map(scoring.takes_weights, scoring.scorers.values())):
                warn(
                    "A scorer has no sample_weight argument, so it counts every row once "
                    "while the fits are weighted. Give it that argument.",
                    "有的评分器没有 sample_weight 参数，所以训练时加了权，"
                    "评分时每个样本却只算一次。请给它加上这个参数。",
                )
        return Experiment(self.estimator, data, scoring, self.return_train_score)

    def _deciding_score(self, names: list[str], several: bool) -> str | None:
        """The name of the score that picks the winner, or None if no score does."""
        if callable(self.refit):
            return None
        if not several:
            if not (isinstance(self.refit, str) and self.refit == self.scoring):
                check_flag("refit", self.refit)
            return "score"
        if self.refit and self.refit not in names:
            raise value_error(
                f"refit={self.refit!r} does not say which of the scores {names} picks the "
                "winner. Pass one of those names, or refit=False.",
                f"refit={self.refit!r} 没有说明按 {names} 中的哪个得分选出最优组合。"
                "请传入其中一个名称，或 refit=False。",
            )
        return str(self.refit) if self.refit else None

    def _record(self, table: dict[str, Any], results: dict[str, Any], scoring: Scoring) -> None:
        names = [key.removeprefix("test_") for key in results if key.startswith("test_")]
        several = scoring.several or names != ["score"]
        deciding = self._deciding_score(names, several)
        if deciding is not None:
            self.best_index_ = _first_of_the_best(table, deciding)
            self.best_score_ = float(table[f"mean_test_{deciding}"][self.best_index_])
        elif callable(self.refit):
            self.best_index_ = _check_position(self.refit(table), len(table["params"]))
        if hasattr(self, "best_index_"):
            self.best_params_ = table["params"][self.best_index_]
        self.cv_results_, self.n_splits_ = table, results["fit_time"].shape[1]
        self.multimetric_ = several
        self.scorer_ = scoring.scorers if scoring.several else scoring.scorers["score"]

    @property
    def _inner(self) -> Any:
        self._check_fitted()
        if not hasattr(self, "best_estimator_"):
            raise AttributeError(
                say(
                    "This search refitted no model. Fit it with refit=True.",
                    "这次搜索没有重新训练模型。请用 refit=True 再训练一次。",
                )
            )
        return self.best_estimator_

    def predict(self, X: Any) -> np.ndarray:
        """Return the winner's predictions."""
        return self._inner.predict(X)

    def score(self, X: Any, y: Any = None, sample_weight: Any = None) -> float:
        """Return the winner's score on new rows, by the scorer that chose it."""
        winner = self._inner
        if self.multimetric_ and callable(self.refit):
            raise value_error(
                "No single scorer chose the winner. Score best_estimator_ instead.",
                "最优组合不是由单个评分器选出的。请直接给 best_estimator_ 评分。",
            )
        scorer = self.scorer_[str(self.refit)] if isinstance(self.scorer_, dict) else self.scorer_
        scoring = Scoring(scorer, winner)
        weights = scoring.read_weights(sample_weight, count_rows(X=X))
        scores = scoring.of_model(winner, Part(X, y, weights))
        return scores["score" if "score" in scores else str(self.refit)]


@dataclass(eq=False, repr=False)
class GridSearchCV(Search):
    r"""Cross-validate every combination of parameters, then refit the best on all the rows.

    $$\lambda^* = \arg\max_{\lambda} \frac{1}{k} \sum_{i=1}^{k} \text{score}_i(\lambda)$$

    Every combination $\lambda$ meets the same splits. The first of a tie wins, and NaN never does.

    Formula: `mlnotes.model_selection.grid.rank_means`.

    Args:
        estimator: Any model with `fit` and `set_params`. It is copied, never changed.
        param_grid: A dict from parameter names to lists of values, or a list of such dicts.
        scoring: One scorer, a list of names, or a dict from names to scorers.
        n_jobs: The number of processes, as in `cross_val_score`.
        refit: Whether to refit the winner. With several scorers, the name of the one that
            decides. Or a function from `cv_results_` to the winner's position.
        cv: The splits, as in `cross_val_score`.
        verbose: 1 shows a progress bar.
        return_train_score: Whether to score the training rows too.

    Attributes:
        cv_results_: A dict of columns, with a row for each combination: `params`,
            `mean_test_score`, `rank_test_score` and more.
        best_params_: The winning combination.
        best_score_: Its mean validation score, which is optimistic because it was chosen.
        best_index_: Its row in `cv_results_`.
        best_estimator_: The winner, refitted on all the rows.
        n_splits_: The number of splits.
        refit_time_: The seconds that the refit took.
        scorer_: The scorer or, if there are several, a dict of them.
        multimetric_: Whether there are several scorers.

    Examples:
        >>> from mlnotes.tree import DecisionTreeClassifier
        >>> X, y = [[0, 0], [0, 1], [1, 0], [1, 1]] * 2, [0, 1, 1, 0] * 2
        >>> search = GridSearchCV(DecisionTreeClassifier(), {"max_depth": [1, 2, 3]}, cv=2)
        >>> search.fit(X, y).best_params_
        {'max_depth': 2}
        >>> search.cv_results_["mean_test_score"]
        array([0.5, 1. , 1. ])
    """

    _title = Phrase("Grid search", "网格搜索")

    param_grid: Any

    def _settings(self) -> list[Setting]:
        return list_settings(self.param_grid)


def _first_of_the_best(table: dict[str, Any], name: str) -> int:
    if np.isnan(table[f"mean_test_{name}"]).all():
        raise value_error(
            "Every combination has a mean score of NaN, so none can win. "
            "Check that scoring is defined on every test fold: R² of one row is undefined, "
            "so with LeaveOneOut pass scoring='neg_mean_squared_error'.",
            "所有参数组合的平均得分都是 NaN，选不出最优的。"
            "请检查 scoring 是否在每个测试折上都有定义：一个样本的 R² 无定义，"
            "所以用 LeaveOneOut 时请传入 scoring='neg_mean_squared_error'。",
        )
    return int(table[f"rank_test_{name}"].argmin())


def _check_position(position: Any, n_settings: int) -> int:
    if not is_integer(position) or not 0 <= position < n_settings:
        raise value_error(
            f"refit returned {position!r}. Return a row from 0 to {n_settings - 1}.",
            f"refit 返回了 {position!r}。请返回 0 到 {n_settings - 1} 的行号。",
        )
    return int(position)
