"""An audience's screen, less the round and the offers: its stage, and what the table waits for."""

from game.live.sight import SCREEN
from game.seats.line_up import LineUp, Seat
from game.seats.totals import Scorecard
from game.words import Cast, Text, phone_table
from game.words.common import joined
from game.words.names import level_name
from game.words.play import match as words
from game.words.play.slow import NOBODY_PLAYS
from game.words.setup import lobby

from .evening import Evening
from .lobby import Plan
from .screen import (
    Alert,
    Audience,
    Finale,
    Lobby,
    Paused,
    Playing,
    Question,
    Returning,
    Scores,
    Screen,
    Stage,
    Unattended,
    Watching,
)


def screen_for(evening: Evening, audience: Audience) -> Screen:
    """For the big screen, or a phone with a seat. Only the host sees changes that are planned."""
    line_up, seat = evening.line_up, None
    if isinstance(audience, str):
        if not evening.is_host(audience) or line_up.seat_of(audience) is None:
            line_up = evening.admissions.line_up
        seat = line_up.seat_of(audience)
    stage, host = _stage(evening, audience, line_up, seat), evening.host
    screen = Screen(
        stage,
        line_up,
        seat=seat,
        host=line_up.seat_of(host) if host else None,
        away=evening.admissions.away(line_up),
        ready=frozenset(evening.ready),
    )
    screen = screen._replace(note=_note(evening, screen))
    if question := evening.question:
        text = question.text if audience is SCREEN or evening.answers_for(audience) else ""
        text = question.on_phones.get(audience, text) if isinstance(audience, str) else text
        screen = screen._replace(stage=Question(text, stage) if text else stage)
    if not evening.is_dealt:
        return screen
    return screen._replace(scorecard=_scorecard(evening), is_unsaved=evening.match.recorder.unsaved)


def _scorecard(evening: Evening) -> Scorecard:
    """The round that decides a match is on no screen's scorecard until the finale."""
    match, before = evening.match, evening.match.scorecard_before_the_win
    if before and match.is_over and not isinstance(evening.stage, Finale):
        return before._replace(line_up=match.line_up)
    return match.scorecard


def outcome(stage: Stage, seat: int, card: Scorecard) -> frozenset[Alert]:
    """How a round or the match has gone for a phone's owner, once that may be told."""
    if isinstance(stage, Finale) and card.winners:
        return frozenset(["won" if seat in card.winners else "lost"])
    if isinstance(stage, Scores) and not stage.is_last:
        return frozenset(["round-won" if seat in card.winners else "round-lost"])
    return frozenset()


def _stage(evening: Evening, audience: Audience, line_up: LineUp, index: int | None) -> Stage:
    plan, stage = evening.plan, evening.stage
    if plan and (not evening.is_dealt or (evening.is_host(audience) and line_up == plan.line_up)):
        return _lobby(evening, plan, stage if index is None else None)
    assert stage
    if index is None:
        return stage
    seat = line_up.seats[index]
    if plan:
        return Watching(seat.label, phone_table.SEATED, phone_table.TABLE_IS_CHANGING)
    if not isinstance(stage, Playing | Paused):
        return stage
    if evening.match.round.last_line_up.seats[index].phone != seat.phone:
        return Watching(seat.label, phone_table.SEATED, phone_table.FROM_THE_NEXT_DEAL)
    return stage


def _lobby(evening: Evening, plan: Plan, over: Stage | None) -> Lobby:
    away, unscanned = evening.away(), evening.unscanned()
    about = (
        _about(seat, is_away=index in away, is_unscanned=index in unscanned)
        for index, seat in enumerate(plan.seats)
    )
    notes = plan.note, plan.complaint, plan.warning
    numbers = {phone: visitor.number for phone, visitor in evening.visitors.items()}
    keys = tuple(f"seat {numbers.get(seat.phone) or seat.who}" for seat in plan.seats)
    return Lobby(plan.kind, plan.draft, *notes, unscanned, tuple(about), keys, over)


def _about(seat: Seat, *, is_away: bool, is_unscanned: bool) -> Text:
    if not seat.is_person:
        return lobby.A_BOT(level=level_name(seat.player))
    if seat.stand_in:
        return lobby.STAND_IN_PLAYS(level=level_name(seat.stand_in))
    if seat.place != "phone":
        return lobby.AT_THE_COMPUTER
    if is_unscanned:
        return lobby.PHONE_AWAY if seat.phone else lobby.SCAN_FOR_IT
    return lobby.PHONE_ASLEEP if is_away else lobby.PHONE


def _note(evening: Evening, screen: Screen) -> Text:
    cast, host = screen.line_up.cast(screen.seat), screen.host
    if screen.seat is not None and not evening.is_watched:
        return phone_table.BIG_SCREEN_IS_BUSY
    is_a_guest = screen.seat is not None and host is not None and host != screen.seat
    match screen.stage:
        case Returning():
            return _waiting_for(evening.awaited(), cast)
        case Scores() if evening.ready:
            return _waiting_for(evening.awaited(), cast)
        case Unattended():
            return NOBODY_PLAYS
        case Paused(by):
            return words.PAUSED if by is None else cast.about(by, words.PAUSED_BY)
        case Lobby() if is_a_guest and host is not None:
            return phone_table.HOST_DEALS(name=cast.names[host])
        case Finale() if is_a_guest and host is not None:
            return phone_table.HOST_PLAYS_AGAIN(name=cast.names[host])
    return ""


def _waiting_for(late: list[int], cast: Cast) -> Text:
    if cast.you in late:
        return ""
    names = joined([cast.names[seat] for seat in late])
    return words.WAITING_FOR(names=names) if late else words.ALL_ARE_BACK
