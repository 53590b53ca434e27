"""A disk cache with one folder for each state of the package, the tooling and the dependencies."""

import functools
import hashlib
import os
import pickle
import shutil
import sys
import time
import uuid
from contextlib import suppress
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
TOOLING = ROOT / "docs" / "tooling"
APPS = ROOT / "docs" / "apps"
KEEP_SECONDS = 3 * 3600


def digest(*parts: object) -> str:
    """A short name for plain data."""
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:24]


def digest_files(paths: list[Path]) -> str:
    """A short name for the names and contents of files in the repository."""
    return digest([(path.relative_to(ROOT).as_posix(), path.read_bytes()) for path in paths])


def settings() -> str:
    """A short name for the configuration, and the API reference's templates and translations."""
    api = [*TOOLING.rglob("*.jinja"), *TOOLING.rglob("*.toml")]
    return digest_files([ROOT / "mkdocs.yml", *sorted(api)])


def code_files() -> list[str]:
    """The package's and the tooling's source: what any result may depend on."""
    found = []
    for top, ending in ((ROOT / "mlnotes", ""), (TOOLING, ".py"), (APPS, (".py", ".csv"))):
        for folder, _, names in os.walk(top):  # Each job asks, and Path.rglob is far slower.
            if not folder.endswith("__pycache__"):
                wanted = [name for name in names if name.endswith(ending) and name[0] != "."]
                found += [f"{folder}{os.sep}{name}" for name in wanted]
    return sorted(found)


def code_stamp() -> str:
    """Changes whenever the code is saved, even if the edit is then undone."""
    try:
        return digest([(name, os.stat(name).st_mtime_ns) for name in code_files()])  # noqa: PTH116
    except FileNotFoundError:  # An editor is replacing a file at this moment.
        return uuid.uuid4().hex


@functools.cache
def loaded_tooling() -> str:
    """The tooling when this process began: `mkdocs serve` keeps that, whatever is saved later."""
    return digest_files(sorted([*TOOLING.rglob("*.py"), *APPS.rglob("*.py")]))


@functools.cache
def dependencies() -> list[str]:
    """Python and every installed distribution, with versions."""
    installed = [record.name for folder in sys.path for record in Path(folder).glob("*.dist-info")]
    return [sys.version, *sorted(set(installed))]


def home() -> Path:
    """Where the cache lives. Point MLNOTES_CACHE at an empty folder for a cold build."""
    return Path(os.environ.get("MLNOTES_CACHE") or ROOT / ".cache").resolve()


def open_folder() -> Path:
    """The folder for the code as it is now. Folders that no build has used lately are dropped."""
    code = digest_files([Path(name) for name in code_files()])
    folder = home() / "results" / digest(code, loaded_tooling(), dependencies())
    folder.mkdir(parents=True, exist_ok=True)
    os.utime(folder)
    for other in folder.parent.iterdir():
        with suppress(FileNotFoundError):  # Another build dropped it first.
            if time.time() - other.stat().st_mtime > KEEP_SECONDS:
                shutil.rmtree(other, ignore_errors=True)
    return folder


def load(path: Path) -> Any:
    """What was stored at `path`. Raises KeyError if nothing sound is there."""
    try:
        return pickle.loads(path.read_bytes())
    except (OSError, EOFError, pickle.UnpicklingError):
        raise KeyError(path) from None


def store(path: Path, value: object) -> None:
    """Write under another name and rename, so that no other build reads half an entry."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(uuid.uuid4().hex)
    draft.write_bytes(pickle.dumps(value))
    with suppress(PermissionError):  # On Windows: another build is reading the same entry.
        draft.replace(path)
