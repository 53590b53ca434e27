"""How large a table may be. A larger one is refused before most of it is read."""

from typing import NamedTuple

from mlnotes.tables.notes import table_error

MAX_ROWS, MAX_COLUMNS = 500_000, 2_000
MAX_TEXT = 50_000_000
MAX_PYTHON_TEXT = 1_000_000  # a syntax tree takes hundreds of bytes for each cell


class Limits(NamedTuple):
    rows: int
    columns: int

    def check(self, n_rows: int = 0, n_columns: int = 0) -> None:
        if n_rows > self.rows or n_columns > self.columns:
            raise table_error(
                f"The table is larger than max_rows={self.rows} by max_columns={self.columns}. "
                "Read a part of it, or raise the limit.",
                f"表格超出了 max_rows={self.rows} 行、max_columns={self.columns} 列的上限。"
                "请只读取一部分，或调高上限。",
                topic="size",
            )


def check_length(length: int, most: int = MAX_TEXT) -> None:
    if length > most:
        raise table_error(
            f"The text is over {most // 10**6} MB, the most that is read in this format. "
            "Read a part of it, or load it with pandas: every model takes a DataFrame.",
            f"文本超过了这种格式的上限 {most // 10**6} MB。"
            "请只读取一部分，或改用 pandas 读取：所有模型都接受 DataFrame。",
            topic="size",
        )
