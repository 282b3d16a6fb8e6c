"""What happened between one choice and the next, when the chance fell."""

from collections.abc import Iterator, Sequence

from game.rules import Event, View
from game.rules import events as ev
from game.words.alone import review as words
from game.words.alone.reasons import Reason
from game.words.names import COLOURS_IN_A_SENTENCE, card_name

_MOST = 2  # things told
_CLOSE = 3  # cards


def is_shout_penalty(event: Event, seat: int) -> bool:
    causes = "caught", "silence"
    return isinstance(event, ev.Drew) and event.seat == seat and event.cause in causes


class Sequel:
    """It hears a choice of `seat`, and then every action up to the next."""

    def __init__(self, seat: int) -> None:
        self._seat = seat
        self._start: View | None = None
        self._last: ev.Played | None = None
        self._blows: list[tuple[int, Reason]] = []  # each with the cards that it cost
        self._drawn = self._skipped = 0
        self._fault: Reason | None = None
        self._silent: int | None = None  # a rival who could have been caught, and was not

    def hear(self, view: View, events: Sequence[Event]) -> None:
        """One action, and the view just before it."""
        seat, is_the_choice = self._seat, self._start is None
        self._start = self._start or view
        goes_on = not any(isinstance(event, ev.Won) for event in events)
        for move in view.legal:
            if move.verb == "catch":
                self._silent = move.target
        for event in events:
            match event:
                case ev.Played():
                    self._last = event
                case ev.Drew() if is_shout_penalty(event, seat):
                    self._fault = Reason(words.FORGOT_UNO)
                case ev.Drew(target, count, _, "draw") if target == seat and not is_the_choice:
                    self._drawn += count
                case ev.Drew(target, count, _, "debt" | "roulette") if target == seat and goes_on:
                    if self._last and self._last.seat != seat and count:
                        self._blow(count, Reason(words.MADE_YOU_DRAW, self._last.seat, count=count))
                case ev.Challenged(challenger, target, _, True) if target == seat:
                    self._blow(view.owed, Reason(words.BLUFF_CALLED, challenger))
                case ev.Challenged(challenger, _, _, False) if challenger == seat:
                    self._blow(view.owed, Reason(words.NO_BLUFF))
                case ev.Skipped(target) if target == seat:
                    self._skipped += 1
                case ev.Caught():
                    self._silent = None
                case ev.Swapped(_, target) if target == seat:
                    self._trade(view, event.seat)
                case ev.Rotated(_, passes):
                    self._trade(view, next((a for a, b in passes if b == seat), seat))

    def told(self, view: View) -> tuple[Reason, ...]:
        """`view` is that of the next choice, or of the end of the round."""
        if self._fault:
            return (self._fault,)
        if self._silent is not None and view.counts[self._silent] < 2:
            return (Reason(words.NOT_CAUGHT, self._silent),)
        blows = sorted([*self._blows, *self._setbacks(view)], key=lambda blow: -blow[0])
        rival = self._nearest_rival(view)
        told = [*(reason for _, reason in blows[: _MOST - len(rival)]), *rival]
        if not told and self._start and view.colour and view.colour != self._start.colour:
            told = [Reason(words.COLOUR_CHANGED, colour=COLOURS_IN_A_SENTENCE[view.colour])]
        return (Reason(words.BAD_LUCK), *told) if told else ()

    def _blow(self, cards: int, reason: Reason) -> None:
        self._blows.append((cards, reason))

    def _trade(self, view: View, giver: int) -> None:
        last, count = self._last, view.counts[giver]
        if last and last.seat != self._seat:
            count -= giver == last.seat and not view.choice  # the view is from before a 0 was laid
            if (more := count - view.counts[self._seat]) > 0:
                card = card_name(last.card, view.rules)
                self._blow(2 * more, Reason(words.HAND_TRADED, last.seat, card=card, count=count))

    def _setbacks(self, view: View) -> Iterator[tuple[int, Reason]]:
        if view.owed and not view.choice and view.thrower not in (None, self._seat):
            card = card_name(view.top, view.rules)
            yield view.owed, Reason(words.HIT_YOU, view.thrower, card=card)
        if self._drawn:
            yield self._drawn, Reason(words.NOTHING_FITTED, count=self._drawn)
        if self._skipped:
            yield self._skipped, Reason(words.TURNS_LOST, count=self._skipped)

    def _nearest_rival(self, view: View) -> list[Reason]:
        start, last = self._start, self._last
        if last and view.winner == last.seat and not view.counts[last.seat]:
            return [Reason(words.WENT_OUT_WITH, last.seat, card=card_name(last.card, view.rules))]
        rivals = [each for each in view.others(self._seat) if each != view.partner(self._seat)]
        closer = [each for each in rivals if start and view.counts[each] < start.counts[each]]
        nearest = min(closer, key=view.counts.__getitem__, default=None)
        if nearest is None or view.counts[nearest] > _CLOSE:
            return []
        return [Reason(words.CAME_CLOSE, nearest, count=view.counts[nearest])]
