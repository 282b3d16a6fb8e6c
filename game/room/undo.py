"""Taking a move back: which it is, who may ask, and who has to agree."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from game.live.sight import SCREEN
from game.records import RoundRecord, Step, replay
from game.rules import Event, Match, Round
from game.rules import events as ev
from game.rules.questions import forced_move, is_plainly_forced
from game.rules.scoring import side_of
from game.seats.line_up import HUMAN, LineUp
from game.words import Cast, Joined, Text
from game.words.common import CANCEL
from game.words.language import About
from game.words.play import match as words
from game.words.play import narrator

from .headlines import Sentence
from .offers import Answer
from .screen import Audience, News, Playing

if TYPE_CHECKING:
    from .evening import Evening


class LastMove(NamedTuple):
    seat: int
    actions: int  # itself, and whatever followed by itself or by bots
    showed_cards: bool  # that had been hidden from somebody
    event: Event  # its first, as everybody saw it
    was_covered: bool
    step: Step


def has_a_move(stored: RoundRecord) -> bool:
    """A quick look, which does not tell forced moves apart."""
    return not stored.result and any(_is_a_move(stored, i) for i in range(len(stored.steps)))


def last_move(stored: RoundRecord, match: Match) -> LastMove | None:
    """The last that a person made. A won round stays won."""
    if stored.result:
        return None
    game, last = match.start(stored.position), None
    for index, step in enumerate(stored.steps):
        line_up = stored.line_up_at(index)
        is_own = _is_a_move(stored, index) and not _plays_itself(game, line_up, step.action.seat)
        events = replay(game, step)
        if is_own:
            first = next(e for e in ev.seen_by(events, ()) if not isinstance(e, ev.Reshuffled))
            seat = step.action.seat
            last = LastMove(
                seat,
                len(stored.steps) - index,
                False,
                first,
                line_up.seats[seat].place == "covered",
                step,
            )
        if last and any(_shows_a_card(event, line_up) for event in events):
            last = last._replace(showed_cards=True)
    return last


def ask(evening: "Evening", asker: int | None) -> None:
    """The mover asks, once, and a rival agrees. Without an `asker` the big screen asks."""
    match, line_up = evening.match, evening.match.line_up
    evening.enter(Playing())
    move = match.last_move()
    judges = _rivals(line_up, move.seat) if move else []
    if refusal := _refusal(move, line_up, asker, match.contested, has_judges=bool(judges)):
        audience = SCREEN if asker is None else line_up.seats[asker].phone
        evening.untold[audience].append(News("answer", refusal))
        return
    assert move

    def take_back(agrees: Sentence | None = None, by: int | None = None) -> None:
        match.undo(move)
        evening.announce(partial(_what_was_undone, move, line_up, agrees), topic="undo", by=by)

    def answers(audience: Audience, judge: int | None) -> Iterator[Answer]:
        no = partial(_answer, judge, words.SAID_NO, words.SCREEN_SAID_NO)
        yes = partial(_answer, judge, words.AGREED, words.SCREEN_AGREED)
        refuse = partial(evening.announce, no, topic="undo", by=judge)
        yield Answer(words.DISAGREE, refuse, {audience}, "main")
        yield Answer(words.AGREE, partial(take_back, yes, judge), {audience})

    if not judges:
        take_back()
        return
    match.contested.add(move.step)
    phones = {phone: seat for seat in judges if (phone := line_up.seats[seat].phone)}
    here = [seat for seat in judges if seat not in phones.values()]
    deciders: dict[Audience, int | None] = dict(phones.items())
    if here or not all(map(evening.admissions.is_here, phones)):
        deciders[SCREEN] = here[0] if len(here) == 1 else None
    everybody: set[Audience] = {SCREEN, *(seat.phone for seat in line_up.seats)}
    evening.ask(
        text := _question(move, line_up, judges),
        Answer(CANCEL, by=everybody - deciders.keys()),
        *(answer for each in deciders.items() for answer in answers(*each)),
        on_phones={seat.phone: text for seat in line_up.seats},
    )


def _answer(judge: int | None, told: About, of_the_screen: Text, cast: Cast) -> Text:
    """Where several share the big screen, nobody knows which of them pressed."""
    return of_the_screen if judge is None else cast.about(judge, told)


def _refusal(
    move: LastMove | None,
    line_up: LineUp,
    asker: int | None,
    contested: set[Step],
    *,
    has_judges: bool,
) -> Text:
    if move is None:
        return words.NOTHING_TO_UNDO
    mover = line_up.seats[move.seat]
    if asker != move.seat and (asker is not None or (mover.place == "phone" and has_judges)):
        return words.NOT_YOUR_MOVE(name=mover.label)
    return words.ASKED_ALREADY if move.step in contested else ""


def _rivals(line_up: LineUp, mover: int) -> list[int]:
    side = side_of(line_up.rules, mover, len(line_up.seats))
    playing = (index for index, seat in enumerate(line_up.seats) if seat.played_by == HUMAN)
    return [seat for seat in playing if seat not in side]


def _question(move: LastMove, line_up: LineUp, judges: Sequence[int]) -> Text:
    name, names = line_up.seats[move.seat].label, [line_up.seats[seat].label for seat in judges]
    asks = words.UNDO_ASK_ONE(name=name, other=names[0])
    if len(names) > 1:
        asks = words.UNDO_ASK(name=name, names=Joined(", ", tuple(names)))
    return Joined(" ", (asks, words.SHOWED_CARDS if move.showed_cards else words.SHOWED_NONE))


def _what_was_undone(move: LastMove, line_up: LineUp, agrees: Sentence | None, cast: Cast) -> Text:
    """A covered hand's card may not have been shown yet, so it is never named."""
    line = narrator.line(move.event, cast, line_up.rules)
    undone = cast.about(move.seat, words.UNDONE_UNSEEN)
    if line and not move.was_covered:
        undone = words.UNDONE(move=line)
    return Joined(" ", (agrees(cast), undone)) if agrees else undone


def _is_a_move(stored: RoundRecord, index: int) -> bool:
    return stored.is_by_a_person(index) and stored.steps[index].action.verb not in ("uno", "catch")


def _plays_itself(game: Round, line_up: LineUp, seat: int) -> bool:
    """As the live round decides it, so that the answer tells nothing of a hidden hand."""
    is_public = line_up.seats[seat].place == "open" or is_plainly_forced(game)
    return seat == game.turn and is_public and forced_move(game) is not None


def _shows_a_card(event: Event, line_up: LineUp) -> bool:
    if isinstance(event, ev.Played):
        seat = line_up.seats[event.seat]
        return seat.played_by != HUMAN or seat.place != "open"
    if isinstance(event, ev.Drew):
        return event.count > 0
    return isinstance(event, ev.Challenged | ev.Swapped | ev.Rotated)
