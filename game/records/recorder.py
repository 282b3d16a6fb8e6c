"""Writes a match down as it happens."""

import os
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from io import FileIO
from pathlib import Path

from game.rules import Action, Event, InputError, Position, Result
from game.rules.events import Played, Reshuffled
from game.words import Message, faults
from game.words.faults import WordedError, cause_text

from . import migrations, shelf
from .disk import try_lock, write_whole
from .entries import End, Ending, Entry, Header, Start, Step, write_line
from .faults import shown, too_large
from .reader import MAX_FILE, fingerprint
from .record import Record
from .text import encoding_of


class Recorder:
    """No method raises, and none waits for the disk.

    A line is handed to the system before its call returns, so it outlives the process. What
    cannot be written is kept, and tried again with the next line.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self._file: FileIO | None = None
        self._encoding = "utf-8"
        self._unwritten = bytearray()
        self._played = False  # until then there is nothing worth a file
        self._rounds = 0
        self._in_round = False
        self._closed = False
        self._fault: Message | None = None
        self._has_failed = False

    @classmethod
    def create(cls, header: Header) -> "Recorder":
        recorder = cls(shelf.new_path())
        recorder._queue(header)
        return recorder

    @classmethod
    def resume(cls, record: Record) -> "Recorder":
        """Go on in the record's own file, or in a copy when that file must be left alone."""
        recorder = cls(record.path)
        if not recorder._reopen(record):
            played = sum(len(each.steps) for each in record.rounds)
            recorder = cls.create(replace(record.header, inherited=played))
            for entry in record.entries():
                recorder._queue(entry)
            recorder._fault = faults.IN_A_COPY
        recorder._rounds = len(record.rounds)
        recorder._in_round = bool(record.rounds) and record.rounds[-1].result is None
        recorder._flush()
        return recorder

    def start_round(self, position: Position) -> None:
        """Does nothing while a round is open, as after resuming in the middle of one."""
        if not self._in_round:
            self._rounds += 1
            self._in_round = True
            self._write(Start(self._rounds, position))

    def action(
        self, action: Action, at_ms: int, events: Iterable[Event], reaction_ms: int | None = None
    ) -> None:
        events = list(events)
        orders = tuple(each.order for each in events if isinstance(each, Reshuffled) and each.order)
        jumped = any(isinstance(each, Played) and each.jumped for each in events)
        reaction_ms = None if reaction_ms is None else max(0, int(reaction_ms))
        self._played = True
        self._write(Step(action, max(0, int(at_ms)), orders, reaction_ms, jumped))

    def end_round(self, result: Result) -> None:
        """Does nothing when the round has its points already."""
        if self._in_round:
            self._in_round = False
            self._write(result)

    def end_match(self, how: Ending) -> None:
        """Write the last line, and close."""
        self._write(End(how))
        if self._file and not self._unwritten:
            shelf.remove_bookmark(self.path)
        self.close()

    def close(self) -> None:
        self._flush()
        self._closed = True
        self._release()

    def take_fault(self) -> Message | None:
        """A sentence for the player, given once."""
        fault, self._fault = self._fault, None
        return fault

    def _queue(self, entry: Header | Entry) -> None:
        self._unwritten += write_line(entry).encode(self._encoding)

    def _write(self, entry: Entry) -> None:
        self._queue(entry)
        self._flush()

    def _flush(self) -> None:
        if self._closed or not self._played:
            return
        try:
            file = self._file or self._create_file()
            if file.tell() + len(self._unwritten) > MAX_FILE:
                raise too_large(MAX_FILE)
            while self._unwritten:
                del self._unwritten[: os.write(file.fileno(), self._unwritten)]
        except (OSError, InputError) as error:
            if not self._has_failed:
                self._fault = faults.NOT_SAVING(
                    folder=shown(self.path.parent), cause=cause_text(error)
                )
            self._has_failed = True

    def _create_file(self) -> FileIO:
        if not self.path.exists():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            shelf.bookmark(self.path)
            write_whole(self.path, bytes(self._unwritten), sync=False)
            self._unwritten.clear()
        return self._claim()

    def _claim(self) -> FileIO:
        file = FileIO(self.path, "r+")
        if not try_lock(file):
            file.close()
            raise WordedError(faults.IN_USE)
        file.seek(0, os.SEEK_END)
        self._file = file
        return file

    def _release(self) -> None:
        file, self._file = self._file, None
        if file:
            with suppress(OSError):
                file.close()

    def _reopen(self, record: Record) -> bool:
        source = record.source
        if record.ended or source.version != migrations.current("match"):
            return False
        try:
            if not shelf.holds(self.path):
                return False
            file = self._claim()
            if fingerprint(file.fileno()) != source.fingerprint:
                raise WordedError(faults.IN_USE)
            self._mend_last_line(file, torn=source.torn)
        except (OSError, InputError):
            self._release()
            return False
        for result in record.match().results[source.results :]:
            self._queue(result)
        self._played = True
        shelf.bookmark(self.path)
        return True

    def _mend_last_line(self, file: FileIO, *, torn: bool) -> None:
        """Drop it if it is torn, and end it if only its line end is missing."""
        file.seek(0)
        content = file.readall()
        self._encoding = encoding_of(content)
        line_ends = tuple(end.encode(self._encoding) for end in "\r\n")
        width = len(line_ends[0])
        size = len(content) - len(content) % width
        while torn and size and not content.endswith(line_ends, 0, size):
            size -= width
        if size < len(content):
            file.truncate(size)
            file.seek(size)
        if not content.endswith(line_ends, 0, size):
            self._unwritten += line_ends[1]
