"""Who may press what, at each stage. The round's own cards and buttons are in `round_offers`."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.live.sight import SCREEN, Intent, Key
from game.seats.line_up import Keys
from game.words import common
from game.words.play import match as words
from game.words.play.scores import SEE_WINNER, TO_TITLE
from game.words.setup import menus

from . import dealing, rule_offers, undo
from .evening import Evening
from .offers import Answer, Proposal, button
from .people import People
from .screen import Audience, Finale, Left, Offer, Paused, Playing, Rank, Scores
from .seat_offers import SeatOffers
from .setup import LobbyKind
from .stand_ins import StandIns


class Buttons:
    """Of one audience. The big screen has the host's powers, and no seat."""

    def __init__(
        self, evening: Evening, people: People, stand_ins: StandIns, audience: Audience
    ) -> None:
        self._evening, self._people, self._stand_ins = evening, people, stand_ins
        self._audience, self._is_host = audience, evening.is_host(audience)
        self._phone = audience if isinstance(audience, str) else ""
        self._seat = evening.admissions.line_up.seat_of(self._phone) if self._phone else None

    def proposals(self) -> Iterator[Proposal]:
        evening = self._evening
        if evening.question:
            for answer in (answers := evening.answers_for(self._audience)):
                yield button("reply", answer.label, partial(evening.answer, answer), answer.rank)
            if self._phone and not answers:
                yield from self._people.own_offers(self._phone)
            return
        yield from self._people.answers(self._audience)
        if evening.plan and self._is_host:
            yield from self._in_the_lobby()
        elif evening.is_dealt and not evening.plan and self._may_move_on:
            yield from self._in_the_match()
        if self._is_host and (evening.plan or evening.match.is_open_to_change):
            yield from rule_offers.manners(evening)
        if self._phone:
            yield from self._people.own_offers(self._phone)
        elif evening.is_dealt:
            label = TO_TITLE if isinstance(evening.stage, Finale) else words.LEAVE
            leave = partial(evening.once_saved, partial(evening.enter, Left()))
            yield button("leave", label, leave, "unseen")

    @property
    def _may_move_on(self) -> bool:
        return not self._phone or (self._seat is not None and self._evening.is_watched)

    def _in_the_lobby(self) -> Iterator[Proposal]:
        evening, plan = self._evening, self._evening.plan
        assert plan
        if self._may_move_on:
            label = common.DONE if plan.kind is LobbyKind.DURING else menus.DEAL
            yield button("deal", label, partial(dealing.deal, evening), "main")
            if evening.is_dealt or not self._phone:
                yield button("back", common.BACK, partial(dealing.back_out, evening))
        if plan.kind.is_open:
            yield from rule_offers.rules(evening, plan)
        if plan.kind.is_open and not self._phone:
            yield from rule_offers.saving(evening.settings, plan)
        yield from plan.proposals(self._phone)
        for index in range(len(plan.seats)):
            yield from SeatOffers(plan, index, self._phone).proposals()

    def _in_the_match(self) -> Iterator[Proposal]:
        evening, seat = self._evening, self._seat
        if seat is not None and evening.match.is_open_to_change:
            yield from self._stand_ins.for_a_person(seat)
        elif evening.match.is_open_to_change:
            yield from self._stand_ins.for_the_big_screen()
        match evening.stage:
            case Playing():
                yield from self._playing()
            case Paused(by):
                yield from self._paused(by)
            case Scores(is_last=True):
                if seat is None:
                    yield button("next", SEE_WINNER, evening.go_on, "main")
            case Scores():
                yield from self._scores()
            case Finale() if self._is_host and (seat is None or evening.may_play_again):
                again = partial(evening.once_saved, evening.play_again)
                yield button("again", common.PLAY_AGAIN, again, "main")
                if evening.match.header.occasion is None:
                    change = partial(evening.once_saved, evening.change_the_game)
                    yield button("change", words.CHANGE_THE_GAME, change)
        for index in evening.match.line_up.people if seat is None else ():
            keys = Offer("keys", rank="unseen", seat=index, asks="keys")
            yield Proposal(keys, partial(self._give_keys, index), index)

    def _playing(self) -> Iterator[Proposal]:
        evening, manners = self._evening, self._evening.match.line_up.manners
        if manners.undo:
            yield button("undo", words.UNDO, partial(undo.ask, evening, self._seat), "menu")
        if self._is_host or manners.guests_pause:
            yield button("pause", common.PAUSE, partial(evening.enter, Paused(self._seat)), "menu")
        if self._is_host and self._phone:
            yield from self._stand_ins.for_the_host(self._seat)
            yield from self._change_or_end("menu")

    def _paused(self, by: int | None) -> Iterator[Proposal]:
        evening, match = self._evening, self._evening.match
        if self._is_host or by == self._seat:
            yield button("resume", common.RESUME, self._stand_ins.resume, "main")
        if not self._is_host:
            return
        yield from self._stand_ins.for_the_host(self._seat)
        if not self._phone and match.live.sight(SCREEN).may_look:
            yield button("who-looks", words.LOOK_AGAIN, self._ask_who_looks)
        if not self._phone and match.line_up.manners.undo and undo.has_a_move(match.round):
            yield button("undo", words.UNDO, partial(undo.ask, evening, None))
        yield from self._change_or_end("menu" if self._phone else "plain")

    def _scores(self) -> Iterator[Proposal]:
        evening, match, seat = self._evening, self._evening.match, self._seat
        if seat is None:
            yield button("next", common.NEXT_ROUND, evening.go_on, "main")
        elif seat not in evening.ready and not match.line_up.seats[seat].stand_in:
            yield button("ready", common.NEXT_ROUND, partial(evening.get_ready, seat), "main")
        elif self._is_host:
            yield button("next", words.DO_NOT_WAIT, evening.go_on)
        if self._is_host and match.is_open_to_change:
            change = partial(evening.open_lobby, evening.next_line_up(), LobbyKind.BETWEEN)
            yield button("change", words.CHANGE_THE_TABLE, change)
            if self._phone:
                yield button("end", words.END_MATCH, self._ask_to_end, "menu")

    def _change_or_end(self, rank: Rank) -> Iterator[Proposal]:
        match = self._evening.match
        if match.is_open_to_change and not match.round.result:
            yield button("change", words.PEOPLE, self._change_who_plays, rank)
        if not match.is_over:
            yield button("end", words.END_MATCH, self._ask_to_end, "menu")

    def _pause(self) -> None:
        if isinstance(self._evening.stage, Playing):
            self._evening.enter(Paused(self._seat))

    def _change_who_plays(self) -> None:
        self._pause()
        self._evening.open_lobby(self._evening.match.line_up, LobbyKind.DURING)

    def _ask_to_end(self) -> None:
        evening = self._evening
        self._pause()
        asks = words.END_MATCH_NOW_ASK if evening.match.round.result else words.END_MATCH_ASK
        evening.ask(asks, Answer(common.CANCEL), Answer(words.END_MATCH, evening.end_the_match))

    def _ask_who_looks(self) -> None:
        def look(seat: int) -> None:
            evening.enter(Playing())
            evening.match.live.pause(False)
            evening.match.live.submit(Intent(seat, Key.LOOK, None, evening.clock()))

        evening = self._evening
        live, seats = evening.match.live, evening.line_up.seats
        sight = live.sight(SCREEN)
        covered = (seat for seat in sight.seats_with("covered") if seat not in sight.view.left)
        people = (Answer(seats[seat].label, partial(look, seat), [SCREEN]) for seat in covered)
        evening.ask(words.WHO_LOOKS, Answer(common.CANCEL), *people)

    def _give_keys(self, index: int, keys: Keys) -> None:
        self._evening.alter(
            lambda now: now.with_seat(index, replace(now.seats[index], **keys._asdict()))
        )
