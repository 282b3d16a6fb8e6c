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
    for old in (seat for seat in before.seats if seat.is_person and not seat.is_leaving):
        if (new := staying.get(old.id)) is None or (new.is_person and new.is_leaving):
            yield partial(_to_all, words.HAS_LEFT(name=old.label))
        elif not new.is_person:
            yield partial(_to_all, words.LEFT_TO_A_BOT(name=old.label, bot=new.label))
    for index, seat in ((index, after.seats[index]) for index in after.people):
        was = known.get(seat.id)
        for told in _what_happened(was, seat, match):
            total, name = match.totals[index], was.label if was else ""
            yield partial(Cast.about, seat=index, told=told, count=total, before=name)


def _what_happened(old: Seat | None, seat: Seat, match: SeatedMatch) -> Iterator[About]:
    if old is None:
        yield words.RETURNS_WITH if match.has_returned(seat) else words.JOINS_WITH
        return
    if not old.is_person:
        yield words.TAKES_OVER
        return
    if old.name != seat.name:
        yield words.RENAMED
    if old.place != seat.place or seat.phone not in ("", old.phone):
        yield words.CARDS_MOVED[seat.place]
    elif bool(old.stand_in) != bool(seat.stand_in):
        yield words.STOOD_IN if seat.stand_in else words.IS_BACK


def _to_all(sentence: Text, _: Cast) -> Text:
    return sentence
