"""Every sentence that a player may read from this package.

A *cause* is a phrase in lower case. A *fault* is a sentence that names the file and the cause.
"""

import errno
from collections.abc import Iterable
from pathlib import Path

from game.rules import Action, InputError, Refusal
from game.rules.cards import quoted

from .names import plain


class RecordError(InputError):
    """A file that cannot be read. The message names the file, the line and the cause."""


EMPTY = "the file is empty"
NOT_TEXT = "the text is neither UTF-8 nor UTF-16"
NOT_AN_OBJECT = "a JSON object was expected"
NOT_A_POSITION = "a position must be a JSON object"
UNKNOWN_LINE = "the line is not a round, an action, points or an end"
UNKNOWN_SETTING = "there is no such setting"
AFTER_THE_END = "the match has already ended"
NO_ROUND = "no round is being played"
NO_POINTS = "the round before has no points"
NOT_WON = "the actions of this round do not lead to that winner"
WRONG_RESHUFFLE = "the reshuffle does not match the discards"
IN_USE = "another copy of Unno is using the file"
IN_A_COPY = "This match goes on in a copy, because its own file is in use or cannot be added to."

_KINDS = {"match": "an Unno match", "settings": "an Unno settings file"}
_NO_PERMISSION = "permission is denied"
_IN_THE_WAY = "a file is in the place of a folder"
_SYSTEM = {
    errno.ENOENT: "there is no such file",
    errno.ENOSPC: "the disk is full",
    errno.EDQUOT: "the disk is full",
    errno.EROFS: "the disk is read-only",
    errno.EACCES: _NO_PERMISSION,
    errno.EPERM: _NO_PERMISSION,
    errno.EISDIR: "it is a folder",
    errno.ENOTDIR: _IN_THE_WAY,
    errno.EEXIST: _IN_THE_WAY,
}


def cause_of(error: Exception) -> str:
    if isinstance(error, OSError):
        return _SYSTEM.get(error.errno or 0) or plain(error.strerror or str(error)).lower()
    return str(error)


def foreign(kind: str) -> str:
    return f"it is not {_KINDS[kind]}"


def newer(version: int, known: int) -> str:
    return f"it is from a newer Unno (format {quoted(version)}; this one reads up to {known})"


def too_large(limit: int) -> str:
    return f"the file is larger than {limit >> 20} MiB"


def too_many_lines(limit: int) -> str:
    return f"the file has more than {limit:,} lines"


def too_long(limit: int) -> str:
    return f"the line is longer than {limit:,} characters"


def too_deep(limit: int) -> str:
    return f"the JSON is nested more than {limit} levels deep"


def not_json(detail: str, text: str) -> str:
    """The decoder's complaint, with its count of bytes turned into a place that an editor shows."""
    complaint, _, offset = detail.removeprefix("JSON is malformed: ").partition(" (byte ")
    complaint = plain(complaint).lower()[:80]
    if not offset:
        return f"not valid JSON: {complaint}"
    before = text.encode()[: int(offset.removesuffix(")"))].decode(errors="ignore").split("\n")
    line = f"line {len(before)}, " if "\n" in text else ""
    return f"not valid JSON at {line}column {len(before[-1]) + 1}: {complaint}"


def invalid(detail: str) -> str:
    """The validator's complaint, reworded to start with the key."""
    complaint, _, key = plain(detail).replace("`", "").partition(" - at $.")
    complaint = complaint.lower()[:80]
    return f"{key[:40]}: {complaint}" if key else complaint


def no_such_choice(value: object, choices: Iterable[str]) -> str:
    return f"{quoted(value)} is not one of {', '.join(choices)}"


def wrong_count(what: str, count: int, seats: int) -> str:
    return f"there are {count} {what} for {seats} seats"


def wrong_round(number: int, expected: int) -> str:
    return f"round {expected} was expected, not {quoted(number)}"


def illegal(action: Action, refusal: Refusal) -> str:
    return f'"{action}" is not allowed ({refusal.reason})'


def unreadable(path: Path, error: Exception, line: int | None = None) -> RecordError:
    place = f"{_shown(path)}, line {line}" if line else _shown(path)
    return RecordError(f"Cannot read {place}: {cause_of(error)}.")


def torn(path: Path, line: int) -> str:
    return f"{_shown(path)} is cut short: its unfinished line {line} is left out."


def not_saving(path: Path, error: Exception) -> str:
    return f"Not saving this match, because {cause_of(error)} ({_shown(path.parent)})."


def settings_not_saved(path: Path, error: Exception) -> str:
    return f"Not saving the settings, because {cause_of(error)} ({_shown(path)})."


def settings_kept(error: RecordError) -> str:
    return f"{error} It is left as it is, and no settings are saved until it is mended or removed."


def bad_setting(path: Path, name: str, error: Exception) -> str:
    return f"Ignoring {quoted(name)} in {_shown(path)}: {cause_of(error)}."


def _shown(path: Path) -> str:
    return plain(str(path))
