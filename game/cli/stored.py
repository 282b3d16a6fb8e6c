"""What the commands that print from a match file share."""

import sys
from collections.abc import Callable, Iterable
from pathlib import Path

from game.records import Record, RecordError, load

from .pipe import until_closed


def print_from(path: Path | str, lines: Callable[[Record], Iterable[object]]) -> int:
    """The whole file is checked first, so a faulty one prints nothing, and its status is 2."""
    try:
        record = load(path)
    except RecordError as error:
        print(error, file=sys.stderr)
        return 2
    if record.notice:
        print(record.notice, file=sys.stderr)
    with until_closed():
        for line in lines(record):
            print(line, flush=True)
    return 0
