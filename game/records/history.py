"""The stored matches at a glance. Only the files that are asked for are opened."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from game.words import Text

from . import shelf
from .entries import ANY_STEP, Ending, Header
from .faults import RecordError
from .reader import reading

_UNMARKED = 3  # how many of the newest matches are tried too, in case one was copied in by hand


@dataclass(frozen=True, slots=True)
class Summary:
    """A file that cannot be read has a `fault` and no `header`."""

    path: Path
    header: Header | None = None
    rounds: int = 0  # that have been scored
    totals: tuple[int, ...] = ()
    ended: Ending | None = None
    winners: tuple[int, ...] = ()  # seats
    fault: Text | None = None


def summarise(path: Path) -> Summary:
    try:
        with reading(path) as reader:
            for _ in reader.entries(skip=ANY_STEP):
                pass
    except RecordError as error:
        return Summary(path, fault=error.text)
    match = reader.match
    return Summary(
        path, reader.header, len(match.results), match.totals, reader.ended, reader.winners()
    )


def count_matches() -> int:
    return len(shelf.names())


def list_matches(offset: int, limit: int) -> list[Summary]:
    """A page of the history, newest first."""
    folder = shelf.folder()
    return [summarise(folder / name) for name in shelf.names()[offset : offset + limit]]


def latest_unfinished() -> Summary | None:
    """The readable match without an end that was last opened for play."""
    folder = shelf.folder()
    summaries = (summarise(folder / name) for name in _maybe_unfinished())
    return next((each for each in summaries if each.header and not each.ended), None)


def _maybe_unfinished() -> Iterator[str]:
    yield from shelf.bookmarked()
    yield from shelf.names()[:_UNMARKED]
