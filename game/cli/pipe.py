"""Printing to a reader that may stop listening, as `head` does."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_CLOSED = (errno.EPIPE, errno.EINVAL)  # Windows reports a closed pipe as the second


@contextmanager
def until_closed() -> Iterator[None]:
    """End the block quietly when standard output is closed."""
    try:
        yield
    except OSError as error:
        # Or Python would try the unwritten text again on its way out, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno not in _CLOSED:
            print(f"unno: {error.strerror}", file=sys.stderr)
            raise SystemExit(1) from None
