"""One way to round, to measure text and to lay out a table."""

from fractions import Fraction

import numpy as np
import pytest

from mlnotes import explain
from mlnotes._text.language import Phrase, get_language, speaking, value_error
from mlnotes._text.rounding import formatted
from mlnotes._text.tables import text_lines
from mlnotes._text.width import text_width, width, wrap
from mlnotes.metrics import classification_report
from mlnotes.tree import DecisionTreeRegressor, export_text


def test_every_small_fraction_rounds_as_by_hand():
    for bottom in (8, 16, 40, 200, 7):
        for top in range(1, 3 * bottom):
            hundredths = int(Fraction(100 * top, bottom) + Fraction(1, 2))
            by_hand = f"{hundredths // 100}.{hundredths % 100:02}"
            assert formatted(top / bottom, ".2f") == by_hand
            assert formatted(-top / bottom, ".2f") == f"-{by_hand}"
            assert formatted(top / bottom, ".0%") == f"{hundredths}%"


@pytest.mark.parametrize("style", [".2f", "z.4f", ".3e", ".6g", ".16g", ".30f", ",.1%"])
def test_what_is_no_half_is_formatted_as_usual(style):
    rng = np.random.default_rng(0)
    for value in [*rng.normal(size=50) * 10.0 ** rng.integers(-9, 6, 50), 0, np.inf, np.nan, 1e300]:
        assert formatted(value, style) == format(value, style)


def test_an_eighth_is_0_13_wherever_it_is_printed():
    y_true, y_pred = [1] + [0] * 8, [1] * 8 + [0]
    tree = DecisionTreeRegressor().fit([[0]] * 8, y_true[:8])
    assert "0.13" in explain.precision_score(y_true, y_pred).to_text(digits=2)
    assert "1       0.13" in classification_report(y_true, y_pred)
    assert export_text(tree, decimals=2) == "|--- value: 0.13"


def test_a_table_lines_up_whatever_its_script():
    lines = text_lines([["名称", "n"], ["e\u0301", "10"], ["a\nb", "2"]], [False, True], ruled=True)
    assert lines == ["名称   n", "----  --", "e\u0301     10", "a      2", "b"]
    assert width("名e\u0301") == 3


def test_wrapping_keeps_every_letter_within_the_room():
    text = "min_samples_leaf of a 很长很长很长很长的名字"
    lines = wrap(text, 60, 10)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    assert max(text_width(line, 10) for line in lines) <= 60


def test_a_phrase_rounds_a_half_by_hand_and_leaves_the_rest_to_format():
    phrase = Phrase("{share:.2f} of {n:,} {name!r} at {t}", "")
    assert phrase("en", share=1 / 8, n=2500, name="a", t=0.125) == "0.13 of 2,500 'a' at 0.125"


def test_a_language_lasts_for_its_block_even_if_that_fails():
    with pytest.raises(ValueError, match="不"), speaking("zh"):
        raise value_error("No.", "不。")
    assert get_language() == "en"
