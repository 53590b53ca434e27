"""Fit and score every setting on every split: the loop under all the tools here."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain
from time import perf_counter
from typing import Any

import numpy as np

from mlnotes._base.estimator import clone
from mlnotes._base.parallel import run_jobs
from mlnotes._base.progress import progress
from mlnotes._text.language import Phrase, say, type_error, value_error
from mlnotes.model_selection.data import Data
from mlnotes.model_selection.scoring import Scores, Scoring
from mlnotes.model_selection.shortcut import offers
from mlnotes.model_selection.splitter import Split

Setting = dict[str, Any]  # parameter names and their values
Trial = dict[str, Any]  # how one setting did on one split: its times and scores, by name


def check_estimator(estimator: Any) -> None:
    """Insist on something that can be fitted."""
    if isinstance(estimator, type):
        raise type_error(
            f"estimator is a class, not a model. Pass {estimator.__name__}().",
            f"estimator 是一个类，还不是模型。请传入 {estimator.__name__}()。",
        )
    if not hasattr(estimator, "fit"):
        raise type_error(
            f"estimator is {type(estimator).__name__}, which has no fit method. "
            "Pass the model first, then X and y.",
            f"estimator 是 {type(estimator).__name__}，没有 fit 方法。请先传模型，再传 X 和 y。",
        )


def configure(estimator: Any, setting: Setting) -> Any:
    """An unfitted copy with this setting. Its values are copied too: they may be estimators."""
    model = clone(estimator)
    if setting:
        model.set_params(**clone(setting))
    return model


def fit_rows(model: Any, data: Data, train: np.ndarray) -> Any:
    """Fit the model on the training rows of one split."""
    X, y, _ = data.part(train, train, model)
    model.fit(X, y, **data.fit_params(train))
    return model


@dataclass
class Experiment:
    """An estimator, its data, and how it is scored."""

    estimator: Any
    data: Data
    scoring: Scoring
    score_training_rows: bool = False
    keep_models: bool = False

    def run(
        self,
        settings: list[Setting],
        splits: Iterable[Split],
        n_jobs: int | None,
        verbose: int,
        title: Phrase,
    ) -> dict[str, np.ndarray]:
        """Return "test_<name>", "train_<name>" and the times, each as (settings, splits)."""
        splits = list(splits) if verbose else splits
        # Settings stay in one job only if one fit may serve them all.
        has_shortcut = any(offers(self.estimator, m) for m in ("_fit_family", "_predict_family"))
        batches = [settings] if has_shortcut else [[setting] for setting in settings]
        jobs = ((batch, split) for split in splits for batch in batches)
        trials: Iterable[Trial] = chain.from_iterable(run_jobs(self._try, jobs, n_jobs))
        if isinstance(splits, list):
            trials = progress(trials, len(splits) * len(settings), verbose, title)
        done = list(trials)
        columns = {
            name: np.fromiter((t[name] for t in done), object if name == "estimator" else float)
            for name in done[0]
        }
        return {name: column.reshape(-1, len(settings)).T for name, column in columns.items()}

    def _try(self, job: tuple[list[Setting], Split]) -> list[Trial]:
        """Some settings on one split, by the quickest way that is exact."""
        (settings, split), trials = job, None
        if len(settings) > 1:
            trials = self._predict_at_once(settings, split) or self._fit_at_once(settings, split)
        return trials or list(self._fit_one_by_one(settings, split))

    def _fit_one_by_one(self, settings: list[Setting], split: Split) -> Iterator[Trial]:
        for setting in settings:
            start = perf_counter()
            try:
                model = fit_rows(configure(self.estimator, setting), self.data, split[0])
                trial = self._score(model, split, fit_time=perf_counter() - start)
            except Exception as error:
                with_setting = say(f" with {setting}", f"，参数为 {setting}") if setting else ""
                error.add_note(
                    say(
                        f"Raised on a split of {len(split[0])} training rows{with_setting}.",
                        f"出错的那次划分有 {len(split[0])} 个训练样本{with_setting}。",
                    )
                )
                raise
            yield trial

    def _fit_at_once(self, settings: list[Setting], split: Split) -> list[Trial] | None:
        if not offers(self.estimator, "_fit_family"):
            return None
        start = perf_counter()
        models = self._ask("_fit_family", settings, split[0])
        fit_time = (perf_counter() - start) / len(settings)
        return None if models is None else [self._score(m, split, fit_time) for m in models]

    def _predict_at_once(self, settings: list[Setting], split: Split) -> list[Trial] | None:
        is_offered = offers(self.estimator, "_predict_family")
        if not is_offered or self.keep_models or not self.scoring.needs_only_predictions():
            return None
        start = perf_counter()
        parts = [self.data.part(rows, split[0], self.estimator) for rows in self._scored(split)]
        families = self._ask("_predict_family", settings, split[0], [part.X for part in parts])
        if families is None:
            return None
        fit_time, trials = (perf_counter() - start) / len(settings), []
        for predictions in zip(*families, strict=True):
            start = perf_counter()
            scores = list(map(self.scoring.of_predictions, predictions, parts))
            trials.append(self._trial(scores, fit_time, start, None))
        return trials

    def _ask(self, shortcut: str, settings: list[Setting], train: np.ndarray, *more: Any) -> Any:
        X, y, _ = self.data.part(train, train, self.estimator)
        method = getattr(clone(self.estimator), shortcut)
        # One copy of each value, so that settings that shared it still do.
        copies = {id(value): clone(value) for setting in settings for value in setting.values()}
        settings = [{name: copies[id(value)] for name, value in s.items()} for s in settings]
        return method(settings, X, y, *more, **self.data.fit_params(train))

    def _scored(self, split: Split) -> list[np.ndarray]:
        train, test = split
        return [test, train] if self.score_training_rows else [test]

    def _score(self, model: Any, split: Split, fit_time: float) -> Trial:
        start = perf_counter()
        parts = [self.data.part(rows, split[0], model) for rows in self._scored(split)]
        scores = [self.scoring.of_model(model, part) for part in parts]
        return self._trial(scores, fit_time, start, model)

    def _trial(self, scores: list[Scores], fit_time: float, start: float, model: Any) -> Trial:
        """`scores` are those of the test rows and then, if asked for, of the training rows."""
        trial = {"fit_time": fit_time, "score_time": perf_counter() - start}
        if self.keep_models:
            trial["estimator"] = model
        sides = list(zip(("test", "train"), scores, strict=False))
        return trial | {f"{side}_{name}": got[name] for name in scores[0] for side, got in sides}


def only_score(results: dict[str, Any], side: str) -> np.ndarray:
    """The test or training scores, for the tools that take a single scorer."""
    if f"{side}_score" not in results:
        raise value_error(
            "scoring gave a dict of scores. Return one, or use cross_validate.",
            "scoring 返回了含多个得分的字典。请只返回一个，或改用 cross_validate。",
        )
    return results[f"{side}_score"]
