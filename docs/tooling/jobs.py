"""Run functions in worker processes, behind the disk cache.

A job is a module-level function and arguments of plain data. Jobs start in the order in which
they are submitted. One that raises is not stored, and raises again from `Future.result`.
"""

import gc
import multiprocessing
import os
import sys
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from docs.tooling import cache

T = TypeVar("T")

# In the build and its workers alike, the default would scan long-lived objects over and over.
gc.set_threshold(50_000)

# One thread each, as the workers already fill the cores; and nothing that varies between runs.
WORKER_ENVIRONMENT = {
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "MKL_NUM_THREADS": "1",
    "VECLIB_MAXIMUM_THREADS": "1",
    "PYTHONHASHSEED": "0",
    "MPLBACKEND": "agg",
    "COLUMNS": "80",
}


class Code(NamedTuple):
    """The state of the code that a build started with."""

    stamp: str
    folder: Path


_code: Code | None = None
_pool: ProcessPoolExecutor | None = None
_futures: dict[str, Future] = {}


def begin_build() -> bool:
    """Look at the code afresh, and say whether it changed. Workers and results last until then."""
    global _code
    before, _code = _code, Code(cache.code_stamp(), cache.open_folder())
    if _code != before:
        stop()
        _futures.clear()
    for key, job in list(_futures.items()):
        if job.cancelled() or (job.done() and job.exception()):
            del _futures[key]
    return _code != before


def code() -> Code:
    """The state of the code in this build."""
    if _code is None:
        begin_build()
    assert _code is not None
    return _code


def submit(function: Callable[..., T], *args: Any) -> Future[T]:
    """Start `function(*args)` in a worker, unless its result is known or on its way."""
    key = cache.digest(function.__module__, function.__qualname__, args)
    if not _is_known(key):
        _futures[key] = _start(key, function, args)
    return _futures[key]


def remember(function: Callable[..., T], *args: Any) -> T:
    """Call `function(*args)` in this process, unless its result is known."""
    key = cache.digest(function.__module__, function.__qualname__, args)
    return _futures[key].result() if _is_known(key) else _compute(key, function, args)


def stop() -> None:
    """End the workers."""
    global _pool
    if _pool is not None:
        _pool.shutdown(cancel_futures=True)
        _pool = None


def _is_known(key: str) -> bool:
    """Whether `_futures` has that job, if need be from the disk."""
    if key not in _futures:
        with suppress(KeyError):
            stored: Future = Future()
            stored.set_result(cache.load(code().folder / key))
            _futures[key] = stored
    return key in _futures


def _compute(key: str, function: Callable[..., T], args: tuple) -> T:
    result = function(*args)
    if cache.code_stamp() == code().stamp:  # The code may have been edited meanwhile.
        cache.store(code().folder / key, result)
    return result


def _start(key: str, function: Callable[..., T], args: tuple) -> Future[T]:
    global _pool
    if _pool is None:
        os.environ.update(WORKER_ENVIRONMENT)
        _pool = ProcessPoolExecutor(
            max_workers=min(max(os.cpu_count() or 2, 2), 6),
            mp_context=multiprocessing.get_context("spawn"),
            initializer=_enter_worker,
            initargs=(code(),),
        )
    if sys.path[0] != str(cache.ROOT):  # A new worker copies this path.
        sys.path.insert(0, str(cache.ROOT))
    try:
        return _pool.submit(_compute, key, function, args)
    except BrokenExecutor:  # An earlier job killed its worker.
        stop()
        return _start(key, function, args)


def _enter_worker(state: Code) -> None:
    global _code
    _code = state
