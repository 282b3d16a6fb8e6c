"""Filters a live round for each audience: its sight, and its share of the notices."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from math import inf
from typing import NamedTuple

from game.rules import Action, Round, View
from game.rules.events import seen_by
from game.seats.line_up import Place

from .cover import Cover
from .notices import Answer, Cue, LaidFaceDown, Notice
from .races.hurry import Hurry
from .races.judge import Judge
from .races.turn_clock import TurnClock
from .sight import Asking, Choosing, Hold, Over, Phase, Private, Sight, Stopped, Turn, Viewer
from .timeline import Timeline

_RACE = 2500  # after a card is shown, for how long its race is likely


class Sights:
    def __init__(
        self,
        game: Round,
        places: Mapping[int, Place],
        timeline: Timeline,
        cover: Cover,
        judge: Judge,
        hurry: Hurry,
        turn_clock: TurnClock,
        stood_in: Mapping[int, Place],
    ) -> None:
        self._game = game
        self._places = tuple(map(places.get, range(game.seats)))
        self._timeline = timeline
        self._cover = cover
        self._judge = judge
        self._hurry = hurry
        self._turn_clock = turn_clock
        self._usual_places = tuple(map({**places, **stood_in}.get, range(game.seats)))
        self._at_screen = tuple(seat for seat, place in places.items() if place != "phone")
        self._views: dict[tuple[int, ...], View] = {}
        self._before_roulette: View | None = None  # with every hand

    def forget(self) -> None:
        """The round has changed."""
        self._views.clear()

    def prepare(self, action: Action) -> None:
        """Call this just before `action` is applied."""
        game = self._game
        if action.colour and game.top.is_roulette:
            before = game.view(range(game.seats))
            self._before_roulette = replace(before, colour=action.colour, choice=None, legal=())

    def in_suspense(self, audience: Viewer) -> View | None:
        """What a phone goes on showing while the big screen turns a Roulette's cards."""
        before, timeline = self._before_roulette, self._timeline
        if before and isinstance(audience, Private) and timeline.is_in_suspense:
            return replace(before, hands={seat: before.hands[seat] for seat in self.own(audience)})
        return None

    @property
    def is_live(self) -> bool:
        """Whether presses count."""
        return not self._cover.is_looking and self._game.winner is None

    def own(self, audience: Viewer) -> tuple[int, ...]:
        """The seats for which `audience` presses."""
        if not isinstance(audience, Private):
            return self._at_screen
        return () if audience.seat in self._at_screen else (audience.seat,)

    def showing(self, audience: Viewer, *, is_paused: bool) -> tuple[int, ...]:
        if is_paused and not isinstance(audience, Private):
            return ()
        return tuple(seat for seat in self.own(audience) if not self._cover.hides(seat))

    def sight(self, audience: Viewer, *, is_paused: bool) -> Sight:
        cover, timeline = self._cover, self._timeline
        showing = self.showing(audience, is_paused=is_paused)
        if showing not in self._views:
            self._views[showing] = cover.view(showing)
        held_back = self.in_suspense(audience)
        view = held_back or self._views[showing]
        is_live = self.is_live and not (is_paused or held_back)
        turn = self._game.turn
        is_theirs = is_live and self._places[turn] and self._turn_clock.plays_for is None
        choices = self._judge.choices() if is_theirs and turn in self.own(audience) else ()
        may_move = is_theirs and not (view.choice or cover.holds_the_turn) and view.turn in showing
        challenge = timeline.challenge
        is_open = bool(view.twins() or view.exposed) or cover.is_face_down
        return Sight(
            view=view,
            phase=Stopped() if is_paused else self._phase(view),
            places=self._places,
            usual_places=self._usual_places,
            handicaps=timeline.handicaps,
            showing=showing,
            mover=view.turn if may_move else None,
            choices=tuple(choices),
            card=timeline.card,
            moves=timeline.moves,
            challenged=challenge if challenge and challenge.seat in showing else None,
            hold=None if is_paused else self._hold(),
            countdown=None if held_back else self._turn_clock.countdown(is_paused=is_paused),
            benches=tuple(map(self._judge.bench, range(view.seats))),
            prompted_jumpers=self._prompted_jumpers(view) if is_live else (),
            prompted_catches=self._prompted_catches(view) if is_live else (),
            may_hurry=is_live and self._hurry.is_offered,
            lifted=cover.lifted,
            unseen=cover.unseen(),
            looks=cover.looks(),
            may_look=bool(cover.seats & timeline.people)
            and not (cover.is_looking or cover.is_face_down),
            is_shown=timeline.now() >= timeline.shown_at,
            is_racing=is_open and is_live and timeline.now() < timeline.shown_at + _RACE,
        )

    def _prompted_jumpers(self, view: View) -> tuple[int, ...]:
        timeline = self._timeline
        if not (view.twins() and timeline.is_prompted(timeline.card_shown_at)):
            return ()
        return tuple(filter(self._judge.may_jump, sorted(timeline.people)))

    def _prompted_catches(self, view: View) -> tuple[int, ...]:
        timeline = self._timeline
        since = {seat: timeline.silent.get(seat, inf) for seat in sorted(view.exposed)}
        return tuple(seat for seat in since if timeline.is_prompted(since[seat]))

    def _phase(self, view: View) -> Phase:
        if self._judge.is_asking:
            return Asking()
        if phase := self._cover.phase():
            return phase
        if view.winner is not None:
            return Over(view.winner)
        return Choosing(view.turn) if view.choice else Turn(view.turn)

    def _hold(self) -> Hold | None:
        timeline = self._timeline
        if timeline.timing.untimed or self._cover.holds_the_turn:
            return None
        waits = timeline.is_jumpable and (
            self._game.turn not in timeline.people or self._judge.forced_move() is not None
        )
        ends = max(timeline.held_until, timeline.hold_ends() if waits else -inf)
        return Hold(timeline.card_at, ends) if timeline.now() < ends else None


class _Pinned(NamedTuple):
    notice: Notice
    lifted: int | None  # the covered hand that was face up then


class NoticeBoard:
    def __init__(self, covered: Collection[int]) -> None:
        self._covered = covered
        self._pinned: list[_Pinned] = []

    def __len__(self) -> int:
        return len(self._pinned)

    def pin(self, notice: Notice, lifted: int | None) -> None:
        self._pinned.append(_Pinned(notice, lifted))

    def read(self, since: int, own: Collection[int], showing: Collection[int]) -> list[Notice]:
        """For an audience that presses for the seats in `own`, and now sees those in `showing`."""
        notices = []
        for notice, lifted in self._pinned[since:]:
            # What was told of a covered hand goes with it, and lifting it again brings none back.
            seen = [seat for seat in showing if seat == lifted or seat not in self._covered]
            if isinstance(notice, Cue):
                notice = replace(notice, event=seen_by([notice.event], seen)[0])
            elif isinstance(notice, LaidFaceDown) and notice.seat not in seen:
                notice = replace(notice, card=None)
            elif isinstance(notice, Answer):
                is_shut = notice.seat == lifted and lifted not in seen
                if notice.seat not in own or is_shut:
                    continue
            notices.append(notice)
        return notices
