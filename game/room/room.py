"""The room's two ends: each audience is handed its screen, and its presses name an offer."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from itertools import count, islice

from game.animals import Animal
from game.bots.certain import cards_of
from game.coach.adviser import briefed
from game.coach.attempt import Attempt, Bystander
from game.coach.stored import FinishedRound
from game.live.round import LiveRound
from game.live.sight import SCREEN, Intent, Private, Sight
from game.live.timing import Clock, Timing
from game.records import Hint, Record, Settings
from game.rules import Position, Round
from game.seats.line_up import LineUp
from game.words import phone_table as words
from game.words.play import prompts
from game.words.play.match import PHONE_ASKS
from game.words.play.table import HINT

from . import dealing
from .buttons import Buttons
from .evening import Evening
from .headlines import Headlines, Story
from .joining import Visitor
from .offers import OfferBook, Proposal, button
from .people import People
from .reactions import Reactions
from .round_offers import RoundOffers
from .rounds import Guests, seats_with_habits, start_round
from .screen import (
    Audience,
    Headline,
    Left,
    News,
    Offer,
    Paused,
    Playing,
    Question,
    RoundInSight,
    Screen,
)
from .setup import LobbyKind, Opening
from .stages import outcome, screen_for
from .stand_ins import StandIns

_HINT_STEPS = 6  # of thought in a frame


@dataclass(slots=True)
class _Listener:
    """How far one audience has got."""

    book: OfferBook
    screen: Screen | None = None
    edition: int = -1  # of the room, when that screen was made
    hears: tuple[int, int | None] | None = None  # which round, and from which seat
    since: int = 0


class Room:
    """An evening from the lobby to the finale, or one round that is not recorded.

    Start it in one of the six ways below, and call `update` in every frame.
    """

    def __init__(
        self,
        settings: Settings,
        clock: Clock,
        new_seed: Callable[[], int],
        now: Callable[[], datetime],
    ) -> None:
        self.edition = 0  # rises whenever any screen may have changed
        self._settings, self._clock, self._new_seed = settings, clock, new_seed
        self._evening = Evening(settings, clock, new_seed, now)
        self._people, self._stand_ins = People(self._evening), StandIns(self._evening)
        self._reactions = Reactions(self._evening)
        self._listeners: dict[Audience, _Listener] = {}
        self._numbers = count()
        self._live: LiveRound | None = None
        self._headlines: Headlines | None = None  # of that round
        self._first_phones: list[str] = []  # of each seat, when that round was started
        self._rehearsal: LineUp | None = None
        self._round_serial = self._stage_number = 0
        self._last_layers: tuple[object, ...] = (None, None, None)
        self._last_summary: object = None
        self._sight: Sight | None = None  # the big screen's
        self._advising: Iterator[None] = iter(())

    # Ways to start

    def open_lobby(self, line_up: LineUp, kind: LobbyKind, opening: Opening) -> None:
        self._evening.opening = opening
        self._evening.open_lobby(line_up, kind)
        self._settle()

    def begin(self, line_up: LineUp, opening: Opening) -> None:
        self._evening.opening = opening
        self._evening.begin(line_up)
        self._settle()

    def resume(self, record: Record) -> None:
        self._evening.resume(record)
        self._settle()

    def teach(self, line_up: LineUp, position: Position, bots: Guests) -> None:
        """At the usual pace whatever the settings, with these `bots` in place of the levels."""
        game = Round(line_up.rules, position)
        self._rehearse(line_up, start_round(game, line_up.seats, "", self._clock, guests=bots))

    def practise(self, finished: FinishedRound, step: int, seat: int) -> None:
        """The hidden cards lie as they did. `normal` stands in for any other person."""
        seats = [
            replace(
                each, place="open", stand_in="normal" if each.is_person and index != seat else ""
            )
            for index, each in enumerate(finished.seats)
        ]
        game, past = finished.rebuild(step)
        seed, timing = str(self._new_seed()), Timing.of(self._settings)
        live = start_round(
            game, seats, seed, self._clock, has_habits=finished.has_habits, timing=timing, past=past
        )
        self._rehearse(LineUp("", finished.rules, tuple(seats)), live)

    def pose(self, attempt: Attempt) -> None:
        """A puzzle, also again after a wrong move."""
        (game, past), seats = attempt.set_out(), attempt.line_up.seats
        bots = {seat.played_by: Bystander for seat in seats}
        start = partial(start_round, guests=bots, witness=attempt.witness, past=past)
        live = start(game, seats, "", self._clock, timing=Timing.of(self._settings))
        self._rehearse(attempt.line_up, live)

    def _rehearse(self, line_up: LineUp, live: LiveRound) -> None:
        self._rehearsal, self._live, self._evening.stage = line_up, live, Playing()
        self._headlines = Headlines(live, line_up.rules)
        self._round_serial += 1
        self._settle()

    def close(self) -> None:
        if self._evening.is_dealt:
            self._evening.match.recorder.close()

    # Who is there

    def watch(self, *, is_watched: bool) -> None:
        """While the big screen shows a page of its own, play waits, and phones cannot go on."""
        evening = self._evening
        if is_watched != evening.is_watched:
            evening.is_watched = is_watched
            if evening.is_dealt:
                evening.match.retime(Timing.of(self._settings))
            self._settle()

    def arrive(self, phone: str, *, has_token_of: str = "") -> None:
        """A phone has connected, perhaps with the token of another that is still here."""
        self._people.arrive(phone, has_token_of)
        self._settle()
        self._unheard(phone)  # it is sent the table as it is, and not all that led to it

    def doze(self, phone: str, *, is_asleep: bool) -> None:
        self._people.doze(phone, is_asleep=is_asleep)
        self._settle()

    def depart(self, phone: str) -> None:
        self._people.depart(phone)
        if phone not in self._evening.visitors:
            self._listeners.pop(phone, None)
        self._settle()

    def forget_phones(self) -> None:
        """At another address every phone is a newcomer."""
        self._evening.visitors.clear()
        self._settle()

    def notice(self, audience: Audience, seat: int | None = None) -> None:
        """Somebody has touched their phone, or that seat's keys or cards on the big screen."""
        self._stand_ins.notice(seat if audience is SCREEN else self.screen(audience).seat)

    # In

    def join(self, phone: str, name: str, face: Animal | None = None) -> None:
        self._people.join(self._evening.visitors[phone], name, face)
        self._settle()

    def submit(
        self,
        audience: Audience,
        offer_id: str,
        at: float,
        given: object = None,
        *,
        is_aimed: bool = True,
    ) -> None:
        """A press on an offer that has gone does nothing, unless it is late for a race.

        `given` is what the offer asks for. A card that the game's own cursor chose is not aimed.
        """
        shown, book = self.screen(audience).round, self._listener(audience).book
        proposal = book.find(offer_id) or (shown and book.find_late(offer_id, shown.sight.card))
        if not proposal:
            return
        self.notice(audience)
        if self._evening.plan:
            self._evening.plan.complaint = ""
        if isinstance(effect := proposal.effect, Intent):
            assert self._live
            self._live.submit(effect._replace(at=at, answers=effect.answers if is_aimed else None))
        elif proposal.offer.asks:
            effect(given)
        else:
            effect()
        self._settle()

    # Time

    def update(
        self, has_time: Callable[[], bool] = lambda: True, *, lets_time_pass: bool = True
    ) -> None:
        """Let everything happen that is due. A lesson may hold the bots back."""
        live, evening = self._live, self._evening
        if live and not live.is_at_rest:
            if lets_time_pass:
                live.update(has_time)
            self._sight = live.sight(SCREEN)
        if self._sight and evening.is_dealt and not isinstance(evening.stage, Left):
            evening.update(self._sight)
            self._stand_ins.update(self._sight)
        elif evening.stage is None:
            dealing.deal_when_all_have_scanned(evening)
        self._think_of_a_hint()
        if self._has_moved_on() or self._last_summary != self._summary():
            self._settle()

    def think(self) -> bool:
        """One step of what can be done ahead of time. Returns whether there was one."""
        return bool(self._live and self._live.think())

    def table_time(self) -> float:
        return self._live.now() if self._live else 0

    def _has_moved_on(self) -> bool:
        evening = self._evening
        now = evening.stage, evening.plan, evening.question
        return any(new is not old for new, old in zip(now, self._last_layers, strict=True))

    def _summary(self) -> object:
        """Whatever can change a screen without a press."""
        evening, settings = self._evening, self._settings
        return (
            self._sight,
            self._live and self._live.edition,
            evening.is_dealt and (evening.match.live, evening.match.line_up),
            self._stand_ins.overdue,
            self._reactions.spent,
            evening.host,
            evening.may_play_again,
            evening.is_dealt and evening.match.recorder.unsaved,
            len(evening.untold[SCREEN]),
            (settings.mark_playable, settings.prompt_jumps, settings.prompt_shouts),
        )

    def _settle(self) -> None:
        """Bring the round in step with the stage, after any change."""
        evening = self._evening
        self._people.settle()
        if evening.question and evening.question.is_moot():
            evening.question = None
        if evening.stage is None:
            self._live = self._sight = self._headlines = None
        if evening.is_dealt and evening.match.live is not self._live:
            self._live, self._round_serial = evening.match.live, self._round_serial + 1
            self._headlines = Headlines(self._live, evening.match.line_up.rules)
            self._first_phones = [seat.phone for seat in evening.match.round.last_line_up.seats]
        if self._has_moved_on():
            self._last_layers = evening.stage, evening.plan, evening.question
            self._stage_number += 1
        if self._live:
            is_in_play = isinstance(evening.stage, Playing) and not evening.question
            self._live.pause(not (is_in_play and evening.is_watched))
            self._sight = self._live.sight(SCREEN)
        self._last_summary = self._summary()
        self.edition += 1

    # Out

    def screen(self, audience: Audience) -> Screen:
        """The same object, until the room's `edition` rises."""
        listener = self._listener(audience)
        if listener.screen is None or listener.edition != self.edition:
            listener.screen, listener.edition = self._make_screen(audience, listener), self.edition
        return listener.screen

    def take_news(self, audience: Audience) -> list[News]:
        """What this audience has not been told yet. It is told once."""
        return [*self._unheard(audience), *self._evening.untold.pop(audience, ())]

    def phone_on_turn(self) -> str:
        shown = self.screen(SCREEN).round
        return shown.line_up.seats[shown.sight.view.turn].phone if shown else ""

    def _unheard(self, audience: Audience) -> list[News]:
        listener, screen = self._listener(audience), self.screen(audience)
        shown, seat = screen.round, screen.seat
        if not (shown and self._live):
            return []
        # Whoever takes a seat over in mid-round is not told all that has happened in it.
        was_there = seat is None or self._first_phones[seat] == audience
        is_told = listener.hears == (self._round_serial, seat)
        listener.hears = self._round_serial, seat
        viewer = SCREEN if seat is None else Private(seat)
        notices, listener.since = self._live.notices(viewer, listener.since if is_told else 0)
        play = RoundOffers(shown.sight, shown.cast, self._settings, seat)
        return [play.news(each) for each in notices if is_told or was_there]

    def _listener(self, audience: Audience) -> _Listener:
        if audience not in self._listeners:
            self._listeners[audience] = _Listener(OfferBook(next(self._numbers)))
        return self._listeners[audience]

    def _make_screen(self, audience: Audience, listener: _Listener) -> Screen:
        if isinstance(self._evening.stage, Left):
            listener.book.publish(None, ())
            last = listener.screen or Screen(Left(), self._evening.line_up)
            return last._replace(stage=Left(), offers=(), is_unsaved=False)
        if isinstance(audience, str):
            screen, proposals = self._for_a_phone(self._evening.visitors[audience])
        else:
            screen, proposals = self._for_the_big_screen()
        stage = (
            self._stage_number,
            self._round_serial,
            screen.seat if screen.round else screen.seat is None,
        )
        return screen._replace(offers=listener.book.publish(stage, proposals))

    def _for_the_big_screen(self) -> tuple[Screen, list[Proposal]]:
        evening, proposals = self._evening, list[Proposal]()
        if self._rehearsal:
            screen = Screen(Playing(), self._rehearsal)
        else:
            screen, proposals = self._without_the_round(SCREEN)
            asks = screen.request and PHONE_ASKS(name=screen.request.name, key=prompts.KEY)
            screen = screen._replace(reminder=asks or self._stand_ins.reminder())
        if not self._sight:
            return screen, proposals
        line_up = self._rehearsal or evening.match.round.last_line_up
        you = self._sight.alone if self._rehearsal else line_up.alone
        has_habits = evening.is_dealt and not evening.match.header.is_daily
        habits = seats_with_habits(line_up) if has_habits else frozenset()
        shown = RoundInSight(self._round_serial, line_up, line_up.cast(you), self._sight, habits)
        proposals += self._reactions.proposals(shown.sight, None)
        play = RoundOffers(shown.sight, shown.cast, self._settings, None)
        if you is not None and you == shown.sight.alone and isinstance(screen.stage, Playing):
            proposals.append(button("hint", HINT, partial(self._hint, shown, you), "menu"))
        news = self._news(shown, shown.sight.at_the_screen)
        screen = screen._replace(round=shown, prompt=play.prompt(), news=news)
        return screen, [*proposals, *play.proposals()]

    def _for_a_phone(self, visitor: Visitor) -> tuple[Screen, list[Proposal]]:
        evening, admissions = self._evening, self._evening.admissions
        if (seat := admissions.line_up.seat_of(visitor.phone)) is None:
            proposals = [*admissions.proposals(visitor)]
            if admissions.has_a_seat(visitor):
                proposals += self._people.own_offers(visitor.phone)
            return Screen(admissions.stage(visitor), admissions.everybody), proposals
        screen, proposals = self._without_the_round(visitor.phone)
        stage = screen.stage.over if isinstance(screen.stage, Question) else screen.stage
        if screen.request or (
            evening.question and any(each.offer.rank == "main" for each in proposals)
        ):
            screen = screen._replace(alerts=frozenset(["turn"]))  # its answer is wanted
        if screen.scorecard:
            screen = screen._replace(alerts=screen.alerts | outcome(stage, seat, screen.scorecard))
        if not (isinstance(stage, Playing | Paused) and self._live and self._headlines):
            return screen, proposals
        line_up, sight = admissions.line_up, self._live.sight(Private(seat))
        if evening.match.round.result and sight.view.winner is None:  # a win that is yet to show
            screen = screen._replace(scorecard=evening.match.scorecard_before_the_win)
        shown = RoundInSight(self._round_serial, line_up, line_up.cast(seat), sight)
        play = RoundOffers(sight, shown.cast, self._settings, seat)
        # Whoever cannot see the table needs this sound, whatever the others' assists are.
        tells = (
            play.assists(seat).prompt_jumps if visitor.tells_twins is None else visitor.tells_twins
        )
        if line_up.rules.jump_in != "off":
            switch = Offer("twin-sound", words.TWIN_SOUND, "menu", value=tells)
            proposals.append(Proposal(switch, partial(visitor.tell_twins, not tells), tells))
        proposals += self._reactions.proposals(sight, seat)
        alerts = screen.alerts | {*play.alerts(tells_twins=tells)}
        screen = screen._replace(
            round=shown,
            prompt=play.prompt(),
            alerts=alerts,
            news=self._news(shown, [seat]),
            new_cards=self._headlines.new_cards(seat, sight.view),
        )
        return screen, [*play.proposals(), *proposals]

    def _news(self, shown: RoundInSight, seats: list[int]) -> tuple[Headline, ...]:
        def announced(seat: int) -> list[Story]:
            seats = shown.line_up.seats
            return [] if self._rehearsal else self._evening.match.announced(seats[seat])

        assert self._headlines
        return self._headlines.of(seats, shown.sight.view, shown.cast, announced)

    def _without_the_round(self, audience: Audience) -> tuple[Screen, list[Proposal]]:
        request = None if self._evening.question else self._people.request(audience)
        screen = screen_for(self._evening, audience)._replace(request=request)
        return screen, [
            *Buttons(self._evening, self._people, self._stand_ins, audience).proposals()
        ]

    def _hint(self, shown: RoundInSight, seat: int) -> None:
        self._advising = self._advise(shown, seat)
        self._think_of_a_hint()

    def _think_of_a_hint(self) -> None:
        for _ in islice(self._advising, _HINT_STEPS):
            pass

    def _advise(self, shown: RoundInSight, seat: int) -> Iterator[None]:
        """What the Expert would do now, knowing only what the person knows."""
        view, evening = shown.sight.view, self._evening
        moves = [action for action in view.legal if action.verb not in ("uno", "catch")]
        news = News("hint", prompts.hint(None, view, shown.cast))
        if self._live and moves and view.turn == seat:
            if evening.is_dealt:
                evening.match.note(Hint(seat))
            adviser = briefed(self._live.heard_by(seat), seat)
            move, reason, win = yield from adviser.hint(view, moves)
            said = prompts.hint(move, view, shown.cast)
            why = reason.text(shown.cast) if reason else ""
            news = News("hint", said, move=move, reason=why, run=cards_of(win))
        if self._sight and self._sight.view == view:  # or else play has gone on meanwhile
            evening.untold[SCREEN].append(news)
            self._settle()
