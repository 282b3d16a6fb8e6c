"""Format versions, and the one place where an old file becomes a current one.

To change a format, append a step to its list; that raises its version. A step takes an object of
the version before, with its keys in lower case, and returns it in the new form. It sees the
settings whole, and a match line by line. Then add a real file to `tests/records/files/`.
"""

from collections.abc import Callable
from typing import Annotated, Literal

import msgspec

from game.rules.errors import quoted
from game.words import Message, faults
from game.words.faults import WordedError

from .text import Data, checked, keyword

Kind = Literal["match", "settings"]
STEPS: dict[Kind, list[Callable[[Data], Data]]] = {"match": [], "settings": []}
FOREIGN: dict[Kind, Message] = {"match": faults.NOT_A_MATCH, "settings": faults.NOT_SETTINGS}


class _Label(msgspec.Struct):
    version: Annotated[int, msgspec.Meta(ge=1)]


def current(kind: Kind) -> int:
    return len(STEPS[kind]) + 1


def label(kind: Kind) -> Data:
    """The keys with which a file starts."""
    return {"format": f"unno-{kind}", "version": current(kind)}


def version_of(kind: Kind, data: Data) -> int:
    """The version in a file's label, if this program can read it."""
    if keyword(data.get("format")) != label(kind)["format"]:
        raise WordedError(FOREIGN[kind])
    version = checked(data, _Label).version
    if version > current(kind):
        raise WordedError(faults.NEWER(version=quoted(version), known=current(kind)))
    return version


def upgraded(kind: Kind, data: Data, version: int) -> Data:
    for step in STEPS[kind][version - 1 :]:
        data = step(data)
    return data
