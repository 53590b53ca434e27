"""From standard errors to intervals and p-values, with nothing but the standard library."""

import math
from statistics import NormalDist
from typing import Any

from mlnotes._base.checks import check_share
from mlnotes._base.formulas import warn_undefined


def check_confidence(confidence: Any) -> float:
    """Insist on a confidence level."""
    return check_share("confidence", confidence, 0.95)


def normal_multiplier(confidence: Any) -> float:
    """How many standard errors to each side hold this share of a bell curve: 1.96 for 95%."""
    return -NormalDist().inv_cdf((1 - check_confidence(confidence)) / 2)


def normal_p_value(z: float) -> float:
    """The share of a bell curve that is `z` or more standard errors out, on either side."""
    return math.erfc(abs(z) / math.sqrt(2))


def in_standard_errors(difference: float, standard_error: float) -> float:
    """A difference over its standard error. Where that is 0, the limit, with a warning."""
    if standard_error > 0:
        return difference / standard_error
    p = int(difference == 0)
    warn_undefined(
        f"The difference between the models shows no variance, so the p-value is {p} by "
        "convention and the interval has no width. Trust neither: compare on more data.",
        f"两个模型之差没有任何波动，所以按惯例把 p 值记为 {p}，区间宽度为 0。"
        "这两个结果都不可信，请用更多的数据来比较。",
    )
    return math.copysign(math.inf, difference) if difference else 0.0
