"""What the host's helpers ask of it. They never call it: they yield these, and it acts on each."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from game.rules import Action, Event
from game.rules import events as ev

from .notices import Notice


class Apply(NamedTuple):
    action: Action
    pressed_at: float | None = None  # None when nobody pressed


class Show(NamedTuple):
    events: Sequence[Event]
    was_face_down: bool = False


Deed = Apply | Show | Notice
Deeds = Iterator[Deed]


class Due(NamedTuple):
    """Something that happens by itself when its time has come."""

    at: float
    run: Callable[[], Iterable[Deed]]


def is_aside(events: Sequence[Event]) -> bool:
    """Whether these events come from a shout or a catch, which leave the turn as it is."""
    return bool(events) and isinstance(events[0], ev.Shouted | ev.Caught)
