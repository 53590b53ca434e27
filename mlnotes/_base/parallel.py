"""Share a loop among processes, so that nothing but the time differs from running it here."""

import os
import platform
import warnings
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

from mlnotes._base.checks import is_integer, warn_at_caller
from mlnotes._text.language import get_language, set_language, value_error

Step = TypeVar("Step")
Result = TypeVar("Result")


def run_jobs(
    function: Callable[[Step], Result], steps: Iterable[Step], n_jobs: int | None
) -> Iterator[Result]:
    """`map(function, steps)` in `n_jobs` processes; -1 is one for each core.

    Each process works on copies. So `function` must return all that it finds, and every seed
    must be drawn beforehand and be part of its step.
    """
    if n_jobs is not None and (not is_integer(n_jobs) or n_jobs == 0):
        raise value_error(
            f"n_jobs={n_jobs!r} is not allowed. Use a number of processes, or -1 for one on "
            "each core.",
            f"n_jobs={n_jobs!r} 不合要求。请填进程数；填 -1 表示每个核心一个进程。",
        )
    return map(function, steps) if n_jobs in (None, 1) else _share_out(function, steps, n_jobs)


def _share_out(function: Callable[[Any], Any], steps: Iterable[Any], n_jobs: Any) -> Iterator[Any]:
    from joblib import Parallel, delayed

    jobs = (delayed(_work)(function, step, get_language(), _process()) for step in steps)
    heard = []
    for result, caught in Parallel(int(n_jobs), return_as="generator")(jobs):
        heard += caught
        yield result
    for message in heard:  # only now, as the caller's filters may turn one into an error
        warn_at_caller(message, type(message))


def _work(function: Callable[[Any], Any], step: Any, lang: str, caller: Any) -> tuple[Any, Any]:
    """One step's result, and the warnings that the caller would not otherwise hear."""
    if _process() == caller:  # a thread, which shares the caller's language and filters
        return function(step), []
    set_language(lang)
    with warnings.catch_warnings(record=True, action="always") as caught:
        return function(step), [each.message for each in caught or ()]


def _process() -> tuple[str, int]:
    return platform.node(), os.getpid()
