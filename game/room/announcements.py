"""What the whole table is told when somebody else comes to play a hand, or to see it."""

from collections.abc import Callable, Iterator
from functools import partial

from game.seats.line_up import LineUp, Seat
from game.seats.totals import SeatedMatch
from game.words import Cast, Text
from game.words.language import About
from game.words.play import match as words


def of_a_change(before: LineUp, match: SeatedMatch) -> Iterator[Callable[[Cast], Text]]:
    """Each sentence, from the line-up `before` to that of the `match`."""
    known, after = {seat.id: seat for seat in before.seats}, match.line_up
    staying = {seat.id: seat for seat in after.seats}
    for old in (seat for seat in before.seats if seat.is_person):
        if (new := staying.get(old.id)) is None:
            yield partial(_to_all, words.HAS_LEFT(name=old.label))
        elif not new.is_person:
            yield partial(_to_all, words.LEFT_TO_A_BOT(name=old.label, bot=new.label))
    for index, seat in ((index, after.seats[index]) for index in after.people):
        was = known.get(seat.id)
        if told := _what_happened(was, seat, match):
            total, name = match.totals[index], was.label if was else ""
            yield partial(Cast.about, seat=index, told=told, count=total, before=name)


def _what_happened(old: Seat | None, seat: Seat, match: SeatedMatch) -> About | None:
    if old is None:
        return words.RETURNS_WITH if match.has_returned(seat) else words.JOINS_WITH
    if not old.is_person:
        return words.TAKES_OVER
    if (old.place, old.phone) != (seat.place, seat.phone):
        return words.CARDS_MOVED[seat.place] if seat.phone or old.place != seat.place else None
    if bool(old.stand_in) != bool(seat.stand_in):
        return words.STOOD_IN if seat.stand_in else words.IS_BACK
    return words.RENAMED if old.name != seat.name else None


def _to_all(sentence: Text, _: Cast) -> Text:
    return sentence
