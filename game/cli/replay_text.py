"""`unno replay FILE --text`: the actions of a match, in the referee's notation."""

from pathlib import Path

from .stored import print_from


def print_actions(path: Path | str) -> int:
    return print_from(path, lambda record: (s.action for each in record.rounds for s in each.steps))
