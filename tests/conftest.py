import csv
import os
import sys
from pathlib import Path

import pytest

os.environ.setdefault("OMP_NUM_THREADS", "1")  # the tests' workers already fill the cores
# Docker images often set this, and each of the many Pythons started here would compile anew.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

PUBLISHED_TABLES = Path(__file__).resolve().parents[2] / "shared" / "data"
# These start first, so that no worker is still busy with one when the others have finished.
LONGEST_FILES = {
    "test_authoring",
    "test_cache",
    "test_every_figure",
    "test_every_page",
    "test_from_a_folder",
    "test_grower",
    "test_guards",
    "test_interactive_figures",
    "test_notebooks",
    "test_other_browsers",
    "test_published",
    "test_workbench",
}


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: item.path.stem not in LONGEST_FILES)


@pytest.fixture
def published():
    """Read a published table as {column name: cells}, with None for an empty cell.

    Several of these tables have no open licence, so they live outside the repository.
    """
    if not PUBLISHED_TABLES.is_dir():
        pytest.skip("the published tables are not beside this checkout")

    def read(name):
        with (PUBLISHED_TABLES / name).open(encoding="utf-8", newline="") as file:
            rows = list(csv.DictReader(file))
        return {column: [row[column] or None for row in rows] for column in rows[0]}

    return read
