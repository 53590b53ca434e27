"""Whoever opens the source under a formula finds that formula's arithmetic there."""

import ast
import inspect
import pkgutil
import re
import textwrap

import pytest

from mlnotes import (
    baselines,
    bias_variance,
    calibration,
    ensemble,
    information,
    inspection,
    metrics,
    model_selection,
    uncertainty,
)

# What a formula may hold, and how the code must then show it.
SIGNS = {
    r"\\log|\\ln": r"\blog2?\(",
    r"\\sqrt": r"\bsqrt\(",
    r"(?<!\\sigma)(?<!R)\^2": r"\*\* 2|mean_square\(",
    r"\\t?frac": r" / |ratio\(|mean|_score\(",
    r" - ": r" - ",
    r"\\lvert y": r"\babs\(",
    r"\\lfloor": r" // ",
    r"\\bmod": r" % ",
    r"\bTP": r"\btp\b|correct",
}


def taught():
    parts = information, metrics, bias_variance, model_selection, uncertainty
    for module in (*parts, calibration, inspection, ensemble, baselines):
        for name in module.__all__:
            yield pytest.param(getattr(module, name), id=name)
    for name, member in vars(metrics.ConfusionMatrix).items():
        if not name.startswith("_"):
            yield pytest.param(getattr(member, "fget", member), id=f"ConfusionMatrix.{name}")


def code_of(thing):
    """The statements alone: no docstring, comment, signature or decorator."""
    tree = ast.parse(textwrap.dedent(inspect.getsource(getattr(thing, "fget", thing))))
    functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    bodies = [f.body[bool(ast.get_docstring(f)) :] for f in functions]
    return "\n".join(ast.unparse(statement) for body in bodies for statement in body)


def out_of_sight(thing):
    """The signs of the docstring's formulas that the source shown on the API page lacks."""
    prose, _, rest = (thing.__doc__ or "").partition("Formula: ")
    helpers = map(pkgutil.resolve_name, re.findall(r"`([\w.]+)`", rest.partition("\n\n")[0]))
    code = "\n".join(map(code_of, [thing, *helpers]))
    formula = " ".join(re.findall(r"\$\$.*?\$\$|\$[^$]*\\(?:lfloor|bmod)[^$]*\$", prose, re.DOTALL))
    return [sign for sign in SIGNS if re.search(sign, formula) and not re.search(SIGNS[sign], code)]


@pytest.mark.parametrize("thing", [each for each in taught() if "$" in each.values[0].__doc__])
def test_the_source_shows_the_formula(thing):
    assert out_of_sight(thing) == []


def test_the_guard_catches_a_function_that_only_delegates():
    def entropy(shares):
        r"""$$H = -\sum_k p_k \log_2 p_k$$"""
        return information.entropy_of_shares(shares)  # p * log2(p)

    assert out_of_sight(entropy) == [r"\\log|\\ln"]
    entropy.__doc__ += "\n\nFormula: `mlnotes.information.entropy_of_shares`."
    assert out_of_sight(entropy) == []
