"""The state of an evening, and how it goes from one stage to the next."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import datetime
from functools import partial
from itertools import islice
from math import inf
from typing import NamedTuple

from game.coach.stored import FinishedRound
from game.live.sight import SCREEN, Sight
from game.live.timing import Clock, Timing
from game.records import Header, Record, Settings
from game.seats import seating
from game.seats.line_up import LineUp
from game.words import Cast, Text
from game.words.play import match as words

from . import announcements
from .joining import Admissions, Visitor
from .lobby import Plan
from .match import LiveMatch
from .offers import Answer
from .screen import Audience, Finale, Left, News, Paused, Playing, Returning, Scores
from .setup import LobbyKind, Opening

_DRUM_ROLL = 4500  # from the last round to the winner
_FINALE = 2500  # until a phone can play again, so that everybody sees who has won
_AWARD_STEPS = 60  # actions that are looked through in a frame
_HOST_AWAY = 30_000  # until the next phone acts as host
_ALL_BACK = 2000  # for the last to return, to look at their cards
_SAVE_AGAIN = 1000


class OpenQuestion(NamedTuple):
    text: Text
    answers: tuple[Answer, ...]  # for each audience, the no comes first
    on_phones: Mapping[str, Text]  # those that read it in other words, or without an answer
    is_moot: Callable[[], bool]


class Evening:
    """A `question` lies over the lobby's `plan`, and that over the match's `stage`."""

    def __init__(
        self,
        settings: Settings,
        clock: Clock,
        new_seed: Callable[[], int],
        now: Callable[[], datetime],
    ) -> None:
        self.stage: Playing | Paused | Scores | Finale | Left | None = None
        self.plan: Plan | None = None
        self.question: OpenQuestion | None = None
        self.is_watched = True  # the big screen shows the room, and no page of its own
        self.visitors: dict[str, Visitor] = {}
        self.removed: dict[str, str] = {}  # phones that need a yes to return, and their names
        self.ready: set[int] = set()  # seats, for the next round
        self.untold: defaultdict[Audience, list[News]] = defaultdict(list)
        self.opening = Opening()
        self.settings, self.clock = settings, clock
        self._match: LiveMatch | None = None
        self._new_seed, self._now = new_seed, now
        self._opened_at = self._incomplete_at = clock()
        self._finale_at = self._saved_at = -inf

    @property
    def is_dealt(self) -> bool:
        return self._match is not None

    @property
    def match(self) -> LiveMatch:
        assert self._match
        return self._match

    @property
    def line_up(self) -> LineUp:
        return (self.plan or self.match).line_up

    @property
    def admissions(self) -> Admissions:
        """Once it is dealt, phones go by the match's seats, whatever a lobby may be planning."""
        if not self.is_dealt:
            return Admissions(self.visitors, self.removed, self.line_up, is_dealt=False)
        return Admissions(self.visitors, self.removed, self.match.line_up, True, self.match.is_over)

    @property
    def host(self) -> str:
        """The phone that runs the evening, or the next one while that has been long away."""
        if not self.visitors:
            return ""
        seats = [seat for seat in self.admissions.line_up.seats if seat.phone]
        first = next((place for place, seat in enumerate(seats) if seat.is_host), 0)
        for seat in seats[first:] + seats[:first]:
            visitor = self.visitors.get(seat.phone)
            away_since = visitor.away_since if visitor else self._opened_at
            if away_since is None or self.clock() - away_since < _HOST_AWAY:
                return seat.phone
        return ""

    def is_host(self, audience: Audience) -> bool:
        return audience in (SCREEN, self.host)

    @property
    def may_play_again(self) -> bool:
        return self.clock() >= self._finale_at + _FINALE

    def away(self) -> frozenset[int]:
        return self.admissions.away(self.line_up)

    def unscanned(self) -> frozenset[int]:
        seats = self.line_up.seats
        return frozenset(index for index in self.away() if seats[index].phone not in self.visitors)

    def awaited(self) -> list[int]:
        """The people who have yet to return, or to be ready. A stand-in keeps nobody waiting."""
        line_up = self.match.line_up
        if isinstance(self.stage, Returning):
            late = set(self.admissions.away(line_up))
        else:
            late = set(line_up.people) - self.ready
        seats = line_up.seats
        return [i for i in sorted(late) if not (seats[i].stand_in or seats[i].is_leaving)]

    # From stage to stage

    def open_lobby(self, line_up: LineUp, kind: LobbyKind) -> None:
        self.plan = Plan.of(line_up, self.settings, kind)

    def begin(self, line_up: LineUp) -> None:
        opening, started = self.opening, self._now().isoformat(timespec="seconds")
        seed = self._new_seed() if opening.seed is None else opening.seed
        header = Header(seating.settled(line_up), seed, started, occasion=opening.occasion)
        self._match = LiveMatch.begin(header, self.clock, Timing.of(self.settings), opening)
        self.stage, self.plan = Playing(), None

    def resume(self, record: Record) -> None:
        """Paused, where the record ends."""
        self.opening = Opening(occasion=record.header.occasion)
        self._match = match = LiveMatch.resume(
            record, self.clock, Timing.of(self.settings), self.opening
        )
        for guest in sorted(match.absent_guests()):
            self.untold[SCREEN].append(News("fault", words.GUEST_IS_ABSENT(guest=guest)))
        if match.round.result or match.is_over:
            self.go_on()
        if not match.is_over:
            self.stage = Returning() if self.away() else Paused()

    def enter(self, stage: Playing | Paused | Left) -> None:
        self.stage = stage

    def next_line_up(self) -> LineUp:
        """Those who have left are gone, and those who were waiting sit down."""
        line_up = self.match.line_up
        if self.match.is_over and any(seat.phone for seat in (*line_up.seats, *line_up.waiting)):
            # Whoever left once it was decided kept their result, and only let go of their phone.
            line_up = line_up.with_seats(
                replace(seat, is_leaving=True) if seat.place == "phone" and not seat.phone else seat
                for seat in line_up.seats
            )
        return seating.with_latecomers(seating.without_leavers(line_up))

    def go_on(self) -> None:
        match = self.match
        self.ready.clear()
        if not match.is_over:
            self.change(self.next_line_up())
        if match.is_over:
            self.stage = Finale(match.header, match.recorder.path, match.awards)
            self._finale_at = self.clock()
        else:
            match.deal()
            self.stage = Playing()

    def get_ready(self, seat: int) -> None:
        self.ready.add(seat)
        if not self.awaited():
            self.go_on()

    def end_the_match(self) -> None:
        self.match.stop()
        self.go_on()

    def play_again(self) -> None:
        """A seat's stand-in goes on until its person is back."""
        self.match.recorder.close()
        self.opening = self.opening.again()
        self.begin(self.next_line_up())

    def change_the_game(self) -> None:
        """Back to the lobby, where everybody keeps their seat."""
        self.match.recorder.close()
        line_up, self.opening = self.next_line_up(), self.opening.again()
        self._match = self.stage = None
        self.open_lobby(seating.without_stand_ins(line_up), LobbyKind.NEW)

    def once_saved(self, then: Callable[[], object]) -> None:
        self.match.recorder.retry()
        if not self.match.recorder.unsaved:
            then()
            return
        again = Answer(words.TRY_AGAIN, partial(self.once_saved, then))
        self.ask(
            words.LEAVE_UNSAVED_ASK, Answer(words.STAY), again, Answer(words.LEAVE_ANYWAY, then)
        )

    def update(self, sight: Sight) -> None:
        """What happens to a match by itself. `sight` is the big screen's."""
        match, faults, now = self.match, self.untold[SCREEN], self.clock()
        if match.recorder.unsaved and now - self._saved_at > _SAVE_AGAIN:
            self._saved_at = now
            match.recorder.retry()
        match.recorder.sync_now_and_then()
        for guest in self.opening.guests.values():
            if failure := guest.take_fault():
                faults.append(News("fault", words.GUEST_FAILED(fault=failure)))
        if fault := match.recorder.take_fault():
            faults.append(News("fault", fault))
        self._work_on_the_awards()
        if sight.is_over and isinstance(self.stage, Playing):
            number, has_habits = len(match.scores.results), not match.header.is_daily
            finished = FinishedRound(number, match.round, has_habits=has_habits)
            occasion = match.header.occasion
            path = None if occasion and occasion.is_retry else match.recorder.path
            self.stage, self._incomplete_at = Scores(finished, sight.view, match.is_over, path), now
        elif isinstance(self.stage, Scores) and self.stage.is_last:
            self._roll_the_drum()
        elif isinstance(self.stage, Returning | Scores):
            self._go_on_when_all_are_there()

    def _work_on_the_awards(self) -> None:
        for _ in islice(self.match.awarding, _AWARD_STEPS if self.match.is_over else 2):
            pass
        if isinstance(self.stage, Finale) and self.stage.awards != self.match.awards:
            self.stage = replace(self.stage, awards=self.match.awards)

    def _roll_the_drum(self) -> None:
        if self.question or not self.is_watched:
            self._incomplete_at = self.clock()
        elif self.clock() - self._incomplete_at >= _DRUM_ROLL:
            self.go_on()

    def _go_on_when_all_are_there(self) -> None:
        if self.awaited() or self.plan or self.question or not self.is_watched:
            self._incomplete_at = self.clock()
        elif isinstance(self.stage, Scores):
            line_up = self.match.line_up
            if self.ready or (line_up.waiting and not line_up.staying):
                self.go_on()
        elif self.visitors and self.clock() - self._incomplete_at >= _ALL_BACK:
            self.stage = Playing()

    # Questions

    def ask(
        self,
        text: Text,
        *answers: Answer,
        on_phones: Mapping[str, Text] | None = None,
        is_moot: Callable[[], bool] = lambda: False,
    ) -> None:
        self.question = OpenQuestion(text, answers, on_phones or {}, is_moot)

    def answers_for(self, audience: Audience) -> list[Answer]:
        answers, is_host = self.question.answers if self.question else (), self.is_host(audience)
        return [each for each in answers if (is_host if each.by is None else audience in each.by)]

    def answer(self, answer: Answer) -> None:
        self.question = None
        answer.effect()

    # Changes that everybody is told of

    def announce(
        self, sentence: Callable[[Cast], Text], *, topic: str = "", by: int | None = None
    ) -> None:
        """To the big screen, and to every seated phone, also one that is away.

        It stays for whomever it calls "you". With a `topic` it stays for everybody.
        """
        line_up = self.admissions.line_up
        if self.is_dealt:
            self.untold[SCREEN].append(News("announcement", sentence(line_up.cast(line_up.alone))))
        to_others = sentence(line_up.cast(None))
        for index, seat in enumerate(line_up.seats):
            said = sentence(line_up.cast(index))
            if seat.phone:
                self.untold[seat.phone].append(News("announcement", said))
            if self.is_dealt and (topic or said != to_others):
                self.match.announce(seat, topic, partial(_either, said, to_others), by)

    def change(self, line_up: LineUp) -> None:
        """Of the match. If the host's phone loses its seat, another is host for good."""
        match, phones = self.match, [seat.phone for seat in line_up.seats if seat.phone]
        before, has_a_host = match.line_up, any(seat.is_host for seat in line_up.seats)
        if phones and not has_a_host and self.host not in ("", *phones):
            line_up = seating.with_host(line_up, max(phones, key=self.admissions.is_here))
        match.change(line_up)
        if isinstance(stage := self.stage, Paused):
            pauser_left = stage.by is not None and not line_up.seats[stage.by].phone
            none_to_return = isinstance(stage, Returning) and not phones
            self.stage = Paused() if pauser_left or none_to_return else stage
        for sentence in announcements.of_a_change(before, match.scores):
            self.announce(sentence)

    def alter(self, how: Callable[[LineUp], LineUp]) -> None:
        """At once, also under a lobby, so that it holds if that is then left by Back."""
        before = self.admissions.line_up
        if self.is_dealt:
            self.change(how(before))
        if self.plan and self.is_dealt:
            self.plan.follow(before, self.match.line_up)
        elif self.plan:
            self.plan.become(how(before))


def _either(to_them: Text, to_others: Text, cast: Cast) -> Text:
    """Said once and for all, as the seats may have moved by the time that it is read."""
    return to_others if cast.you is None else to_them
