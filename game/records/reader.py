"""A match file, read line by line and checked for its form and order, but not for legal play."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from io import BufferedReader
from pathlib import Path

from game.rules import InputError, Match, Result
from game.rules.errors import quoted
from game.words import faults
from game.words.faults import WordedError

from . import migrations, text
from .entries import End, Ending, Entry, Header, Start, Step, read_entry, read_header
from .faults import too_large, unreadable

MAX_FILE = 64 << 20  # bytes
MAX_LINES = 2_000_000

Fingerprint = tuple[int, int]


def fingerprint(handle: int) -> Fingerprint:
    """What changes when an open file does."""
    status = os.fstat(handle)
    return status.st_size, status.st_mtime_ns


class Reader:
    """Use it through `reading`, which names the file and the line in any error."""

    header: Header
    version: int
    match: Match  # with the results read so far

    def __init__(self, file: BufferedReader) -> None:
        self.fingerprint = fingerprint(file.fileno())
        self.line = 0
        self.actions = 0
        self.torn = False  # the last line was cut short, and left out
        self.ended: Ending | None = None
        self._in_round = False
        self._lines = self._filled_lines(file)

    def read_header(self) -> None:
        first = next(self._lines, None)
        if first is None:
            raise WordedError(faults.EMPTY)
        if first.text == "{" or not first.text.startswith("{"):
            raise WordedError(faults.NOT_A_MATCH)
        data = text.folded(text.decode_line(first.text))
        self.version = migrations.version_of("match", data)
        self.header = header = read_header(migrations.upgraded("match", data, self.version))
        self.match = Match(header.rules, len(header.seats), header.seed)

    def entries(self, skip: re.Pattern[str] | None = None) -> Iterator[Entry]:
        """The lines after the header. For speed, the actions that match `skip` are only counted."""
        for line in self._lines:
            if skip and line.whole and skip.match(line.text):
                self.actions += 1
                continue
            try:
                decoded = text.decode_line(line.text)
            except InputError:
                if line.whole:
                    raise
                self.torn = True
                return
            data = migrations.upgraded("match", text.folded(decoded), self.version)
            entry = read_entry(data, self.header)
            self._follow(entry)
            yield entry

    def winners(self) -> tuple[int, ...]:
        """Stopping is how an endless match is decided; any other is then left without a winner."""
        match = self.match
        decided = self.ended == "won" or (self.ended and match.rules.length == "endless")
        return match.leaders() if decided and match.results else ()

    def _follow(self, entry: Entry) -> None:
        if self.ended:
            raise WordedError(faults.AFTER_THE_END)
        if isinstance(entry, Step | Result) and not self._in_round:
            raise WordedError(faults.NO_ROUND)
        if isinstance(entry, Step):
            self.actions += 1
        elif isinstance(entry, Start):
            expected = len(self.match.results) + 1
            if self._in_round:
                raise WordedError(faults.NO_POINTS)
            if entry.number != expected:
                raise WordedError(faults.WRONG_ROUND(expected=expected, given=quoted(entry.number)))
            self._in_round = True
        elif isinstance(entry, Result):
            self.match.score(entry)
            self._in_round = False
        elif isinstance(entry, End):
            self.ended = entry.how

    def _filled_lines(self, file: BufferedReader) -> Iterator[text.Line]:
        if self.fingerprint[0] > MAX_FILE:
            raise too_large(MAX_FILE)
        for line in text.lines(file):
            if line.number > MAX_LINES:
                raise WordedError(faults.TOO_MANY_LINES(count=MAX_LINES))
            if line.text:
                self.line = line.number
                yield line


@contextmanager
def reading(path: Path) -> Iterator[Reader]:
    """A reader that is past the header. An `InputError` in the block is laid to the last line."""
    reader = None
    try:
        with path.open("rb") as file:
            reader = Reader(file)
            reader.read_header()
            yield reader
    except (OSError, ValueError) as error:
        raise unreadable(path, error, reader.line if reader else None) from None
