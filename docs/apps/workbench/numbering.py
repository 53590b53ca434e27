"""What a working calls the rows: the numbers that the reader would, looking at their own table."""

from docs.apps.workbench import overrides
from docs.apps.workbench.notes import Reading
from mlnotes._text.language import say
from mlnotes.tables import Table
from mlnotes.tables.notes import quote


def row_numbers(
    text: str, table: Table, needed: list[str], reading: Reading
) -> tuple[dict[str, list[int]], str]:
    """The script's `row_numbers` for the rows that have every needed value, and a caption.

    Both are empty if the rows simply count from 1.
    """
    rows = zip(*(table.columns[name] for name in needed), strict=True)
    kept = [i for i, cells in enumerate(rows) if None not in cells]
    places = _places(text, table, reading)
    numbers = [places[i] for i in kept]
    caption = say(
        "Rows are counted as you pasted them, including any that were left out.",
        "样本按粘贴时的顺序编号，不参与计算的行也占一个号。",
    )
    for name in table.ids:
        ids = [str(table.columns[name][i]) for i in kept]
        if all(each.isdecimal() and len(each) < 10 for each in ids):
            own = list(map(int, ids))
            if len(set(own)) == len(own) and name not in needed:
                numbers = own
                caption = say("Rows go by {name}.", "样本用{name}一列编号。", name=quote(name))
                break
    if numbers == list(range(1, len(numbers) + 1)):
        return {}, ""
    return {"row_numbers": numbers}, caption


def _places(text: str, table: Table, reading: Reading) -> list[int]:
    """Each row's place under the header, where a line that the reader had skipped counts too."""
    skipped = overrides.arguments(text, reading).get("skip_lines", [])
    lines = enumerate(text.split("\n"), 1)
    top = next(n for n, line in lines if line.strip() and n not in skipped)
    among_rows = [n for n in skipped if n > top and not table.sideways]
    return [i + sum(n < line for n in among_rows) for i, line in enumerate(table.lines, 1)]
