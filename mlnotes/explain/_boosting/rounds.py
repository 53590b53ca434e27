"""What the workings of both kinds of boosting share."""

from typing import Any

from mlnotes._base.checks import check_integer
from mlnotes._text.language import Phrase, value_error

ROW = Phrase("Row", "样本")


def check_round(number: Any, n_rounds: int) -> int:
    """Insist on a round that was run. Returns its position, counted from 0."""
    if check_integer("round", number, at_least=1) > n_rounds:
        raise value_error(
            f"round={number} was never run. Use 1 to {n_rounds}.",
            f"round={number} 超出了实际的轮数。请使用 1 到 {n_rounds}。",
        )
    return int(number) - 1
