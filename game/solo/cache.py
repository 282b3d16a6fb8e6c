"""What has been worked out once. A cache that is missing, damaged or outdated is only empty."""

from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import msgspec

from game.records import home
from game.records.disk import write_whole

_T = TypeVar("_T")


def cache_file(name: str) -> Path:
    return home() / "cache" / f"{name}.json"


def read_cache(name: str, edition: str, kind: type[_T]) -> _T | None:
    with suppress(OSError, ValueError, msgspec.DecodeError):
        found, body = msgspec.json.decode(
            cache_file(name).read_bytes(), type=tuple[str, msgspec.Raw]
        )
        if found == edition:
            return msgspec.json.decode(body, type=kind)
    return None


def write_cache(name: str, edition: str, body: object) -> None:
    with suppress(OSError, UnicodeError):  # a file's name need not be valid Unicode
        cache_file(name).parent.mkdir(exist_ok=True)
        write_whole(cache_file(name), msgspec.json.encode((edition, body)), sync=False)
