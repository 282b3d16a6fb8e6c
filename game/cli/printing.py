"""`unno referee`, `puzzles` and `replay --text`, and the printing that the commands share."""

import errno
import json
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from datetime import date
from io import BufferedIOBase
from pathlib import Path
from typing import cast

from game.coach import finished
from game.coach.puzzles import DAILY_SIZES, of_the_day
from game.records import Record, RecordError, decode_line, lines, load
from game.rules import InputError
from game.rules.notation import judge

_CLOSED = (errno.EPIPE, errno.EINVAL)  # Windows reports a closed pipe as the second


@contextmanager
def until_closed() -> Iterator[None]:
    """End the block quietly when standard output is closed, as by `head`."""
    try:
        yield
    except OSError as error:
        # Or Python would try the unwritten text again on its way out, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno not in _CLOSED:
            print(f"unno: {error.strerror}", file=sys.stderr)
            raise SystemExit(1) from None


def referee() -> int:
    """Answer each line as it arrives. The status is 2 if any was not a valid position."""
    status = 0
    with until_closed():
        for line in lines(cast(BufferedIOBase, sys.stdin.buffer)):
            if not line.text:
                continue
            try:
                answer = judge(decode_line(line.text))
            except InputError as error:
                answer, status = {"error": str(error)}, 2
            print(json.dumps(answer), flush=True)
    return status


def print_puzzles(day: date | None) -> int:
    day = day or date.today()
    with until_closed():
        for number in range(1, len(DAILY_SIZES) + 1):
            print(json.dumps(finished(of_the_day(day, number)).for_the_referee()), flush=True)
    return 0


def print_from(path: Path | str, output: Callable[[Record], Iterable[object]]) -> int:
    """The whole file is checked first, so a faulty one prints nothing, and its status is 2."""
    try:
        record = load(path)
    except RecordError as error:
        print(error, file=sys.stderr)
        return 2
    if record.notice:
        print(record.notice, file=sys.stderr)
    with until_closed():
        for line in output(record):
            print(line, flush=True)
    return 0


def print_actions(path: Path | str) -> int:
    """The actions of a match, in the referee's notation."""
    return print_from(path, lambda record: (s.action for each in record.rounds for s in each.steps))
