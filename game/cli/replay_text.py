"""`unno replay FILE --text`: the actions of a match, in the referee's notation."""

import sys
from pathlib import Path

from game.records import RecordError, load

from .pipe import until_closed


def print_actions(path: Path | str) -> int:
    """The whole file is checked first, so a faulty one prints no action, and its status is 2."""
    try:
        record = load(path)
    except RecordError as error:
        print(error, file=sys.stderr)
        return 2
    if record.notice:
        print(record.notice, file=sys.stderr)
    with until_closed():
        for each in record.rounds:
            print("".join(f"{step.action}\n" for step in each.steps), end="", flush=True)
    return 0
