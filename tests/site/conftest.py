import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """What a test asks for decides its mark, so that none can forget it."""
    for item in items:
        for fixture, mark in (("browser", "browser"), ("site", "slow")):
            if fixture in getattr(item, "fixturenames", ()):
                item.add_marker(mark)
                break


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The folder of one strict build. MLNOTES_SITE names one that is already built."""
    if prebuilt := os.environ.get("MLNOTES_SITE"):
        return Path(prebuilt).resolve()
    return build(tmp_path_factory.mktemp("site"))


def build(folder, *options, **environment):
    command = [sys.executable, "-m", "mkdocs", "build", "--strict", "-d", str(folder), *options]
    environment = os.environ | environment
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
    if done.returncode:
        pytest.fail(f"the strict build failed:\n{done.stderr}", pytrace=False)
    return folder
