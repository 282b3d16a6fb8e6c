"""The file of a match in play. It keeps every byte, so that it can put back what the disk loses."""

import errno
import os
from contextlib import suppress
from io import FileIO
from pathlib import Path
from threading import Thread

from game.words import faults
from game.words.faults import WordedError

from . import shelf
from .disk import patiently, sync, try_lock, write_whole
from .faults import too_large
from .reader import MAX_FILE, MAX_LINES, Fingerprint, fingerprint
from .text import encoding_of

_LOSSES = (errno.EIO, errno.ENOSPC, errno.EDQUOT)  # any other error: this drive cannot be synced


class TakenError(WordedError):
    """The file has another's lines in it, or is in use or read-only, and must be left alone."""

    def __init__(self) -> None:
        super().__init__(faults.IN_USE)


class MatchFile:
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
            shelf.bookmark(self.path)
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
        self._file = file = patiently(lambda: FileIO(self.path, "r+"))
        if not try_lock(file):
            raise TakenError
        file.seek(0)
        return file

    def _adopt(self, file: FileIO, *, torn: bool) -> None:
        """Drop the last line if it is torn, and end it if only its line end is missing."""
        content = file.readall()
        self._encoding = encoding_of(content)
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
