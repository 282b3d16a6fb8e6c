"""The folder of matches. Names alone give their order, so that no file is opened to list them."""

import os
import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

from .disk import STAMP, home, stamp

_SUFFIX = ".jsonl"
PUZZLE = "-puzzle" + _SUFFIX  # so that Continue need not open it
_BOOKMARKS = "unfinished"
_STAMPED = re.compile(r"\d{8}-\d{6}-\d{6}", re.ASCII)


def folder() -> Path:
    return home() / "matches"


def new_path(*, is_puzzle: bool = False) -> Path:
    end = PUZZLE if is_puzzle else _SUFFIX
    return folder() / f"{_next_stamp(folder())}-{os.urandom(2).hex()}{end}"


def holds(path: Path) -> bool:
    return path.name.lower().endswith(_SUFFIX) and path.parent.resolve() == folder().resolve()


def names() -> list[str]:
    """The file name of every match, newest first."""
    found = [name for name in _listing(folder()) if name.lower().endswith(_SUFFIX)]
    return sorted(found, key=_age, reverse=True)


def bookmarked() -> list[str]:
    """The matches that were opened for play and not ended, the last one opened first."""
    marks = sorted(_listing(folder() / _BOOKMARKS), reverse=True)
    return [mark.partition("+")[2] for mark in marks]


def bookmark(path: Path) -> None:
    """A bookmark is an empty file. It is only a short cut, so failing to make one is no fault."""
    remove_bookmark(path)
    with suppress(OSError):
        marks = path.with_name(_BOOKMARKS)
        marks.mkdir(exist_ok=True)
        (marks / f"{_next_stamp(marks)}+{path.name}").touch()


def remove_bookmark(path: Path) -> None:
    marks = path.with_name(_BOOKMARKS)
    for mark in _listing(marks):
        if mark.endswith("+" + path.name):
            with suppress(OSError):
                (marks / mark).unlink()


def _next_stamp(path: Path) -> str:
    """The time now, but later than any name in `path`: the clock may have been set back."""
    now = stamp()
    for name in sorted((name for name in _listing(path) if name >= now), reverse=True):
        with suppress(ValueError, OverflowError):
            if found := _STAMPED.match(name):
                return stamp(datetime.strptime(found[0], STAMP) + timedelta(microseconds=1))
    return now


def _listing(path: Path) -> list[str]:
    try:
        return os.listdir(path)  # noqa: PTH208 (a Path for each name takes several times as long)
    except OSError:
        return []


def _age(name: str) -> str:
    """A file that somebody has named by hand is placed by when it was last changed."""
    if name[:8].isdigit():
        return name
    try:
        return stamp(datetime.fromtimestamp((folder() / name).stat().st_mtime, UTC))
    except (OSError, ValueError, OverflowError):
        return ""
