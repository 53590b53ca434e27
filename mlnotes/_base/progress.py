"""A progress bar for long loops."""

from collections.abc import Iterable
from typing import TypeVar

from mlnotes._text.language import Phrase

Step = TypeVar("Step")


def progress(steps: Iterable[Step], total: int, verbose: int, title: Phrase) -> Iterable[Step]:
    """The same steps, behind a tqdm bar if `verbose` is on."""
    if not verbose:
        return steps
    from tqdm import tqdm

    return tqdm(steps, desc=title(), total=total)
