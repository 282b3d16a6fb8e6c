"""What each seat's play has given away about its colours, as facts that a reason can quote."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Literal

from game.rules import Colour, Event
from game.rules import events as ev

# It drew on the colour, spent a wild on it, changed away from it, or named it.
Clue = Literal["drew", "wild", "left", "named"]


class Clues:
    """One for each seat and colour. It goes when the seat plays that colour, or trades hands."""

    def __init__(self) -> None:
        self.about: defaultdict[int, dict[Colour, Clue]] = defaultdict(dict)
        self._colour: Colour | None = None
        self._drawer: int | None = None  # whose next card will be one just drawn

    def hear(self, events: Sequence[Event]) -> None:
        for event in events:
            match event:
                case ev.Opened(card):
                    self._colour = card.colours[0] if card.colours else None
                case ev.Drew(seat, _, _, "draw") if self._colour:
                    self.about[seat][self._colour], self._drawer = "drew", seat
                case ev.Passed():
                    self._drawer = None
                case ev.Played():
                    self._played(event)
                case ev.Named(seat, colour):
                    self.about[seat][colour], self._colour = "named", colour
                case ev.Swapped(seat, target):
                    self.about[seat], self.about[target] = {}, {}
                case ev.Rotated():
                    self.about.clear()

    def _played(self, play: ev.Played) -> None:
        card, known, before = play.card, self.about[play.seat], self._colour
        was_drawn, self._drawer = play.seat == self._drawer, None
        self._colour = card.colours[0] if len(card.colours) == 1 else None
        if was_drawn:
            return
        for colour in card.colours:
            known.pop(colour, None)
        had_choice = not (play.jumped or play.in_run or play.owed > card.amount)
        if had_choice and before and before not in card.colours and known.get(before) != "drew":
            known[before] = "wild" if card.is_wild else "left"
