"""A reader with a calculator: redo every step of a working from its printed text alone."""

import re
from decimal import ROUND_HALF_UP, Decimal, localcontext

NUMBER = r"\d+(?:\.\d+)?(?:e-?\d+)?"
SIGN = re.compile(" ([=≈]) ")
INLINE = re.compile(rf"{NUMBER}(?:(?:/| × ){NUMBER})+ [=≈] {NUMBER}")
FUNCTIONS = {"D": Decimal, "LOG": lambda x: x.ln() / Decimal(2).ln(), "ROOT": Decimal.sqrt}
FUNCTIONS["ln"] = Decimal.ln
# By the headings of a table: what its other cells make of its last one.
ROWS = {
    ("yᵢ", "ŷᵢ", "eᵢ"): lambda y, y_hat: y - y_hat,
    ("P(yᵢ)", "-ln P(yᵢ)"): lambda p: -max(p, Decimal(2) ** -52).ln(),
    ("Gain", "Split information", "Gain ratio"): lambda gain, spread: gain / spread,
    ("R(D)", "R(T_D)", "|T_D|", "α"): lambda leaf, subtree, n: (leaf - subtree) / (n - 1),
    ("yᵢ", "pᵢ", "(pᵢ - yᵢ)²"): lambda y, p: (p - y) ** 2,
    ("y", "F₁", "e"): lambda y, so_far: y - so_far,
    ("F₁", "T", "F₂"): lambda so_far, tree: so_far + tree / 2,  # at a learning rate of 0.5
    ("TP", "FP", "Precision"): lambda tp, fp: tp / (tp + fp),
}
# By a column's heading and the name of a later equation: what that makes of the whole column.
COLUMNS = {
    ("eᵢ", "MAE"): lambda e: sum(map(abs, e)) / len(e),
    ("-ln P(yᵢ)", "Loss"): lambda losses: sum(losses) / len(losses),
    ("Gain", "Average gain"): lambda gains: sum(gains) / len(gains),
    ("Accuracy", "Mean"): lambda scores: sum(scores) / len(scores),
    ("R²", "Mean"): lambda scores: sum(scores) / len(scores),
    ("Precision", "Macro"): lambda scores: sum(scores) / len(scores),
    ("Bias²", "Bias²"): lambda squares: sum(squares) / len(squares),
}
GAINS = {
    "Entropy after": "Gain",
    "Gini index": "Fall in Gini",
    "Variance after": "Fall in variance",
}


def evaluate(step):
    """The value of one step, or None if it has symbols in it, is cut short or divides by 0."""
    if re.sub(rf"{NUMBER}|log₂|ln|[-+×/()\[\]²√ ]", "", step):
        return None
    source = re.sub(NUMBER, r"D('\g<0>')", re.sub(rf"√({NUMBER})", r"√(\1)", step))
    for printed, python in zip(
        [" log₂", "√", "×", "²", "[", "]", ")("],
        ["*LOG", "ROOT", "*", "**2", "(", ")", ")*("],
        strict=True,
    ):
        source = source.replace(printed, python)
    try:
        return eval(source, FUNCTIONS)
    except ArithmeticError:
        return None


def assert_rounds_to(found, printed, where):
    # Cutting off the 60th digit keeps 1/3 × 3/32 a half.
    found, printed = Decimal(f"{found:.45e}"), Decimal(printed)
    assert found.quantize(printed, ROUND_HALF_UP) == printed, f"{found:.12g} in {where}"


def redo_line(line):
    """Every numeric step rounds to the result, and = joins only equals. Returns how many did."""
    parts = SIGN.split(line)
    values, result = [evaluate(step) for step in parts[::2]], parts[-1]
    for left, sign, right in zip(values, parts[1::2], values[1:], strict=False):
        if sign == "=" and None not in (left, right):
            assert abs(left - right) <= abs(right) / 10**40 + Decimal("1e-55"), line
    steps = [v for v in values[:-1] if v is not None and re.fullmatch(f"-?{NUMBER}", result)]
    for value in steps:
        assert_rounds_to(value, result, line)
    return len(steps)


def read_table(block):
    """{heading: cells}, or nothing if a cell is empty or takes two lines."""
    header, _, *rows = block.split("\n")
    header = re.split(" {2,}", header.strip())
    header[1] += " " * (header[0] == "Set")  # a feature may be named like a class
    rows = [re.split(" {2,}", row.strip()) for row in rows]
    whole = all(len(row) == len(header) for row in rows)
    return dict(zip(header, zip(*rows, strict=True), strict=False)) if whole else {}


def numbers(cells):
    """The number that each cell ends in, or None unless all do."""
    ends = [SIGN.split(cell)[-1] for cell in cells]
    return list(map(Decimal, ends)) if all(re.fullmatch(f"-?{NUMBER}", e) for e in ends) else None


def redo_table(table):
    for headings, formula in ROWS.items():
        if set(headings) <= set(table) and "FN" not in table:
            for *operands, result in zip(*(table[heading] for heading in headings), strict=True):
                assert_rounds_to(formula(*map(Decimal, operands)), result, (operands, result))
    if list(table)[-1:] == ["Total"]:
        *classes, totals = (numbers(cells) for cells in list(table.values())[2:])
        for *cells, total in [*list(zip(*classes, totals, strict=True))[:-1], *classes]:
            assert_rounds_to(sum(cells), total, table)


def redo_gains(table, before):
    """Each gain is the impurity printed above the table, minus that of its own row."""
    for after, gain in GAINS.items():
        if {after, gain} <= set(table):
            for cells in zip(table[after], table[gain], strict=True):
                assert_rounds_to(Decimal(before) - Decimal(cells[0]), cells[1], (before, cells))


def redo_arithmetic(working, digits=4):
    return redo_text(working.to_text(digits))


def redo_text(text):  # noqa: C901
    """Check an English working's equations, sentences and tables. Returns how many steps."""
    n_steps, columns, before, early = 0, {}, None, {}
    is_scaled = re.search("ha(s|ve) missing values|scaled by", " ".join(text.split()))
    blocks = text.split("\n\n")
    with localcontext(prec=60):
        for block, following in zip(blocks, [*blocks[1:], ""], strict=True):
            line, is_table = " ".join(block.split()), re.search("^  -+  -", block, re.MULTILINE)
            if is_table or not block.startswith("  "):
                n_steps += sum(map(redo_line, INLINE.findall(line)))
            else:
                n_steps += redo_line(line)
                name, *_, result = SIGN.split(line) if SIGN.search(line) else (line, "")
                if name in ("H(D)", "G(D)", "V(D)"):
                    redo_gains(early, before := result)
                for (heading, of), formula in COLUMNS.items():
                    if of == name and (column := numbers(columns.pop(heading, ["none"]))):
                        assert_rounds_to(formula(column), result, (column, line))
            if is_table and not re.search("Only|cut short", following):
                redo_table(table := read_table(block))
                if before is None and not is_scaled:  # `thresholds` shows the impurity later
                    early |= table
                elif not is_scaled:
                    redo_gains(table, before)
                columns |= {} if "wᵢ" in table or "= -Σ" in following else table
            elif is_table:
                columns = {}
    return n_steps
