"""`unno referee`: the rules as a filter, from standard input to standard output."""

import json
import sys
from io import BufferedIOBase
from typing import cast

from game.records import decode_line, lines
from game.rules import InputError
from game.rules.notation import judge

from .pipe import until_closed


def run(args: object = None) -> int:
    """Answer each line as it arrives. The status is 2 if any was not a valid position."""
    status = 0
    if sys.stdin is None:
        return status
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
