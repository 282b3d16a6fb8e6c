"""Now and then an animal says a line. Whether and which depends on public facts alone."""

from collections.abc import Sequence
from math import inf
from random import Random
from typing import Literal

from game.rules import View
from game.words import Message
from game.words.rivals import LEVEL, VOICES

from .plates import Plate

Occasion = Literal["deal", "gloat", "groan", "last card", "won", "lost"]
_CHANCES: dict[Occasion, float] = {
    "deal": 0.7,
    "gloat": 0.4,
    "groan": 0.4,
    "last card": 0.6,
    "won": 0.9,
    "lost": 0.5,
}
QUIET = 9000  # after a line, until the round is over


class Banter:
    def __init__(self, plates: Sequence[Plate], view: View) -> None:
        self.is_on = True
        self._plates = plates
        self._dice = Random(f"{view.top.name} {[plate.total for plate in plates]}")
        self._spoke_at = -inf
        self._said: set[Message] = set()

    def line(
        self, occasion: Occasion, seats: Sequence[int], at: float
    ) -> tuple[int, Message] | None:
        """Which of `seats` speaks, and what. Nobody puts words into a person's mouth."""
        bots = [seat for seat in seats if self._plates[seat].level]
        is_too_soon = at - self._spoke_at < (1 if occasion in ("won", "lost") else QUIET)
        if not (self.is_on and bots) or is_too_soon or self._dice.random() > _CHANCES[occasion]:
            return None
        seat = self._dice.choice(bots)
        lines = [each for each in _lines(self._plates[seat], occasion) if each not in self._said]
        if not lines:
            return None
        line, self._spoke_at = self._dice.choice(lines), at
        self._said.add(line)
        return seat, line


def _lines(plate: Plate, occasion: Occasion) -> tuple[Message, ...]:
    voice = VOICES[plate.face]
    if occasion == "deal" and plate.record and any(plate.record):
        won, lost = plate.record
        tally = LEVEL if won == lost else voice.ahead if won > lost else voice.behind
        return voice.habit, tally(won=won, lost=lost)
    return {
        "deal": (voice.habit,),
        "gloat": voice.gloats,
        "groan": voice.groans,
        "last card": (voice.last_card,),
        "won": (voice.won,),
        "lost": (voice.lost,),
    }[occasion]
