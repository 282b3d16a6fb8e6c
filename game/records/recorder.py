"""Writes a match down as it happens, and puts back what the disk loses."""

import errno
import json
import os
from collections.abc import Iterable
from contextlib import suppress
from io import FileIO
from pathlib import Path
from threading import Thread
from time import monotonic

from game.rules import Action, Event, InputError, Position, Result
from game.rules.events import Played, Reshuffled
from game.words import Message, faults
from game.words.faults import WordedError, cause_text

from . import match_folder, migrations
from .disk import retrying, sync, try_lock, write_whole
from .entries import MAX_COUNT, End, Ending, Entry, Header, Start, Step, write_line
from .record import MAX_FILE, MAX_LINES, Fingerprint, Record, fingerprint
from .text import shown, too_large

_LOSSES = (errno.EIO, errno.ENOSPC, errno.EDQUOT)  # any other error: this drive cannot be synced


class TakenError(WordedError):
    """The file has another's lines in it, or is in use or read-only, and must be left alone."""

    def __init__(self) -> None:
        super().__init__(faults.IN_USE)


class MatchFile:
    """The file of a match in play. It keeps every byte, so that it can write them all again."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._content = bytearray()
        self._encoding = "utf-8"
        self._lines = 0
        self._saved = 0  # how many bytes of the content the system has taken
        self._file: FileIO | None = None
        self._left_as: tuple[int, ...] | None = None
        self._sync_error: OSError | None = None  # set by the thread that waits for the disk

    @classmethod
    def reopen(cls, path: Path, as_read: Fingerprint, *, torn: bool) -> "MatchFile":
        """Go on in a file that is still as it was read. Raises `OSError` or `TakenError`."""
        opened = cls(path)
        try:
            file = opened._claim()
            if fingerprint(file.fileno()) != as_read:
                raise TakenError
            opened._adopt(file, torn=torn)
        except (OSError, TakenError):
            opened.release()
            raise
        return opened

    def copy_at(self, path: Path) -> "MatchFile":
        """With the same lines, none of them saved yet."""
        copy = MatchFile(path)
        copy._content, copy._encoding, copy._lines = self._content[:], self._encoding, self._lines
        return copy

    @property
    def is_saved(self) -> bool:
        return self._saved == len(self._content) and not self._sync_error

    def add(self, line: str) -> None:
        self._content += line.encode(self._encoding)
        self._lines += 1

    def save(self) -> None:
        """Hand the system all that the file lacks. Raises `OSError` or `InputError`."""
        if error := self._sync_error:
            self._sync_error, self._saved = None, 0  # any part may be missing: write it all again
            raise error
        if len(self._content) > MAX_FILE:
            raise too_large(MAX_FILE)
        if self._lines > MAX_LINES:
            raise WordedError(faults.TOO_MANY_LINES(count=MAX_LINES))
        file = self._file if self._file and self._is_as_left() else self._open()
        file.seek(self._saved)
        try:
            while self._saved < len(self._content):
                self._saved += os.write(file.fileno(), self._content[self._saved :])
        finally:
            self._left_as = _state(os.fstat(file.fileno()))

    def sync(self) -> None:
        """Have the disk catch up, in the background. The program's exit waits for it."""
        with suppress(RuntimeError):  # no thread can be started
            Thread(target=self._wait_for_disk, name="sync", daemon=False).start()

    def release(self) -> None:
        file, self._file = self._file, None
        if file:
            with suppress(OSError):
                file.close()

    def _wait_for_disk(self) -> None:
        try:
            sync(self.path)
        except OSError as error:
            if error.errno in _LOSSES:
                self._sync_error = error

    def _is_as_left(self) -> bool:
        """Whether the path still leads to the open file, and nobody else has written to it."""
        try:
            return _state(self.path.stat()) == self._left_as
        except OSError:
            return False

    def _open(self) -> FileIO:
        """Take up whatever is at the path now: nothing, or an earlier state of this file."""
        self.release()
        saved, self._saved = self._saved, 0  # until the file has been seen
        if not self.path.exists():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            match_folder.bookmark(self.path)
            write_whole(self.path, bytes(self._content), sync=False)
            saved = len(self._content)
        file = self._claim()
        stored = file.readall()
        if not self._content.startswith(stored):
            raise TakenError
        self._saved = min(saved, len(stored))
        return file

    def _claim(self) -> FileIO:
        self._left_as = None
        if not os.access(self.path, os.W_OK):
            raise TakenError
        self._file = file = retrying(lambda: FileIO(self.path, "r+"))
        if not try_lock(file):
            raise TakenError
        file.seek(0)
        return file

    def _adopt(self, file: FileIO, *, torn: bool) -> None:
        """Drop the last line if it is torn, and end it if only its line end is missing."""
        content = file.readall()
        self._encoding = json.detect_encoding(content[4:8])  # past any BOM, which is not added
        cr, lf = (end.encode(self._encoding) for end in "\r\n")
        size = len(content) - len(content) % len(lf)
        while torn and size and not content.endswith((cr, lf), 0, size):
            size -= len(lf)
        if size < len(content):
            file.truncate(size)
        self._content, self._saved = bytearray(content[:size]), size
        self._lines = content.count(cr) + content.count(lf) - content.count(cr + lf)
        self._left_as = _state(os.fstat(file.fileno()))
        if not self._content.endswith((cr, lf)):
            self.add("\n")


def _state(status: os.stat_result) -> tuple[int, ...]:
    return status.st_dev, status.st_ino, status.st_size, status.st_mtime_ns


class Recorder:
    """No method raises, and none waits for the disk.

    A line is handed to the system before its call returns, so it outlives the process. What
    cannot be written is kept, and tried again with the next line or by `retry`.
    """

    def __init__(self, header: Header, file: MatchFile) -> None:
        self._header = header
        self._file = file
        self._played = False  # until then there is nothing worth a file
        self._rounds = 0
        self._in_round = False
        self._ended = False
        self._closed = False
        self._failing = False
        self._fault: Message | None = None
        self._is_ahead_of_the_disk, self._synced_at = False, monotonic()

    @classmethod
    def create(cls, header: Header) -> "Recorder":
        return cls(header, _new_file(header, []))

    @classmethod
    def resume(cls, record: Record) -> "Recorder":
        """Go on in the record's own file, or in a copy when that file must be left alone."""
        own_file = _own_file(record)
        recorder = cls(record.header, own_file or _new_file(record.header, record.entries))
        recorder._rounds = len(record.rounds)
        recorder._in_round = bool(record.rounds) and record.rounds[-1].result is None
        # The copy of a damaged or an old file is written at once, to take its place under Continue.
        succeeds = record.source is None or record.source.version < migrations.current("match")
        recorder._played = own_file is not None or succeeds
        recorder._fault = None if own_file or record.is_salvage else faults.IN_A_COPY
        recorder._save()
        if succeeds and not recorder.unsaved and match_folder.holds(record.path):
            match_folder.remove_bookmark(record.path)
        return recorder

    @property
    def path(self) -> Path:
        return self._file.path

    @property
    def unsaved(self) -> bool:
        """Whether something that was played is not in the file."""
        return self._played and (self._failing or not self._file.is_saved)

    def start_round(self, position: Position) -> None:
        """Does nothing while a round is open, as after resuming in the middle of one."""
        if not self._in_round:
            self._rounds += 1
            self._in_round = True
            self._played |= self._header.is_daily  # its one try begins at the deal
            self.note(Start(self._rounds, position))

    def action(
        self,
        action: Action,
        at_ms: int,
        events: Iterable[Event],
        reaction_ms: int | None = None,
        *,
        timed_out: bool = False,
    ) -> Step:
        events = list(events)
        orders = tuple(each.order for each in events if isinstance(each, Reshuffled) and each.order)
        jumped = any(isinstance(each, Played) and each.jumped for each in events)
        reaction_ms = None if reaction_ms is None else _readable(reaction_ms)
        self._played = True
        self.note(step := Step(action, _readable(at_ms), orders, reaction_ms, jumped, timed_out))
        return step

    def end_round(self, result: Result) -> None:
        """Does nothing when the round has its points already."""
        if self._in_round:
            self._in_round = False
            self.note(result)
            self._sync_and_release()

    def end_match(self, how: Ending) -> None:
        """Write the last line, and close."""
        if not self._closed:
            self._ended = True
            self.note(End(how))
        self.close()

    def close(self) -> None:
        """Take no more lines, and let go of the file. What is `unsaved` can still be retried."""
        if self._closed:
            self.retry()
            return
        self._closed = True
        self._save()
        self._sync_and_release()

    def retry(self) -> None:
        """Try again to save what is `unsaved`, even after `close`."""
        if self.unsaved:
            self._save()
            self._sync_and_release()

    def sync_now_and_then(self) -> None:
        """Call it in every frame, and a power cut loses no more than the last second."""
        if self._is_ahead_of_the_disk and monotonic() >= self._synced_at + 1 and not self._closed:
            self._sync_and_release()

    def take_fault(self) -> Message | None:
        """A sentence for the player, given once for each time that saving starts to fail."""
        fault, self._fault = self._fault, None
        return fault

    def note(self, entry: Entry) -> None:
        if not self._closed:
            self._file.add(write_line(entry))
            self._is_ahead_of_the_disk = True
            self._save()

    def _save(self) -> None:
        if not self._played:
            return
        was_failing, self._failing = self._failing, False
        try:
            try:
                self._file.save()
            except TakenError:
                self._move_to_a_copy()
                self._file.save()
        except (OSError, InputError) as error:
            self._failing = True
            if not was_failing:
                folder = shown(self.path.parent)
                self._fault = faults.NOT_SAVING(folder=folder, cause=cause_text(error))

    def _sync_and_release(self) -> None:
        self._is_ahead_of_the_disk, self._synced_at = False, monotonic()
        if self._played and not self._failing:
            self._file.sync()
            if self._ended:
                match_folder.remove_bookmark(self.path)
        if self._closed:
            self._file.release()

    def _move_to_a_copy(self) -> None:
        self._file.release()
        self._file = self._file.copy_at(match_folder.new_path())
        self._fault = faults.IN_A_COPY


def store_whole(path: Path, header: Header, entries: Iterable[Entry]) -> Message | None:
    """A short match with its end, in place of what `path` held. Says why, if that fails."""
    content = write_line(header) + "".join(map(write_line, entries))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, content.encode(), sync=False)
    except OSError as error:
        return faults.NOT_SAVING(folder=shown(path.parent), cause=cause_text(error))
    return None


def _new_file(header: Header, entries: list[Entry]) -> MatchFile:
    file = MatchFile(match_folder.new_path())
    file.add(write_line(header))
    for entry in entries:
        file.add(write_line(entry))
    return file


def _own_file(record: Record) -> MatchFile | None:
    source = record.source
    if source is None or record.ended or source.version != migrations.current("match"):
        return None
    try:
        if not match_folder.holds(record.path):
            return None
        file = MatchFile.reopen(record.path, source.fingerprint, torn=source.torn)
    except (OSError, TakenError):
        return None
    for result in record.match().results[len(source.match.results) :]:  # worked out, not read
        file.add(write_line(result))
    match_folder.bookmark(file.path)
    return file


def _readable(ms: int) -> int:
    return min(max(0, int(ms)), MAX_COUNT)
