"""Sentences about seats. The reader's own seat has sentences of its own."""

from dataclasses import dataclass
from typing import NamedTuple

from .language import Message, Text


class About(NamedTuple):
    """One thing, said of the reader and of somebody with a `{name}`."""

    you: Message
    other: Message


class Between(NamedTuple):
    """One thing that `{name}` does to `{target}`."""

    by_you: Message
    to_you: Message
    others: Message


@dataclass(frozen=True, slots=True)
class Cast:
    """Who sits where. `you` is the reader's seat, if the reader is one person."""

    names: tuple[Text, ...]
    you: int | None = None

    def about(self, seat: int, told: About, **places: Text | int) -> Message:
        if seat == self.you:
            return told.you(**places)
        return told.other(name=self.names[seat], **places)

    def between(self, seat: int, target: int, told: Between, **places: Text | int) -> Message:
        sentence = {seat: told.by_you, target: told.to_you, None: told.others}
        chosen = sentence[self.you if self.you in sentence else None]
        return chosen(name=self.names[seat], target=self.names[target], **places)
