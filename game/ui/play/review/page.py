"""The review: the chance to go out first, choice by choice, and what would have been better."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from pathlib import Path

from game.bots.certain import cards_of
from game.coach import Work
from game.coach.appraisal import Choice, Review
from game.coach.remarks import remarks
from game.coach.stored import FinishedRound, finished_rounds
from game.records import Record, RecordError, load
from game.room.setup import cycled
from game.rules.scoring import side_of
from game.ui.kit.drawing import ALARM, MINT, PAPER
from game.ui.kit.pages import Button, Label, Stepper, muted
from game.ui.kit.pages.layout import Column, Frame, Part, Row, footer
from game.ui.play.round.hud import Commands
from game.ui.play.round.scene import RoundScene
from game.ui.shell import App
from game.ui.shell.client import Client
from game.ui.shell.page import Dialog, DialogAnswer, Page, main_button
from game.words import Text, common
from game.words.alone import review as words
from game.words.common import NEXT_ROUND, ROUND_NUMBER

from .graph import Graph
from .position import coach, position

Onward = tuple[Text, Callable[[], object]]
_BEFORE_A_RUN, _A_CARD = 900, 750  # milliseconds
_AFTER_A_RUN = 2  # in cards
_HEIGHT = 68  # of the line under the scores


def review_match(app: App, path: Path, index: int = 0) -> None:
    try:
        open_review(app, load(path), index)
    except RecordError as error:
        app.director.toast(error.text)
        if error.salvage:  # a damaged match, up to its last good line
            open_review(app, error.salvage, index)


def open_review(app: App, record: Record, index: int = 0) -> None:
    """At round `index`, or at the nearest one that can be reviewed."""
    rounds = [each for each in finished_rounds(record) if each.people]
    if rounds:
        nearest = min(rounds, key=lambda each: abs(each.number - 1 - index))
        app.director.push(ReviewPage(app, rounds, nearest))
    else:
        app.director.toast(words.NOTHING_TO_REVIEW)


class ReviewPage(Page):
    """It starts work at once, even before it is shown. `onward` leads on with the match."""

    def __init__(
        self,
        app: App,
        rounds: Sequence[FinishedRound],
        played: FinishedRound,
        onward: Onward | None = None,
    ) -> None:
        super().__init__(app)
        self._rounds, self._onward = rounds, onward
        self.played, self.seat, self.at = played, played.people[0], 0
        self.review: Review | None = None
        self._shown: Review | None = None
        self._has_settled = False
        self._in_sight: Choice | None = None
        self._run_starts: float | None = None  # while a certain win is being played out
        self._now = 0.0
        self.job.start(self._work())

    def _ask(self, played: FinishedRound, seat: int) -> None:
        self.played, self.seat, self.review = played, seat, None
        self.job.start(self._work())

    def _work(self) -> Work[None]:
        review = yield from self.played.review(self.seat)
        self.review, self.at = review, review.most_telling()

    def update(self, now: float) -> bool:
        self._now, was_moving = now, self._run_starts is not None
        choice = self.review.choices[self.at] if self.review and self.review.choices else None
        if choice is not self._in_sight:
            self._in_sight, self._run_starts = choice, None
            if choice and choice.lets_a_win_go and not self.app.settings.reduced_motion:
                self._run_starts = now + _BEFORE_A_RUN
        if not choice or self._laid(choice) > len(cards_of(choice.win)) + _AFTER_A_RUN:
            self._run_starts = None
        if self.review is self._shown:
            return was_moving or self._run_starts is not None
        self.refresh()
        return True

    def _laid(self, choice: Choice) -> float:
        """How many cards of its run have been played. With reduced motion none is in the air."""
        if self._run_starts is None or choice is not self._in_sight:
            return 0
        laid = max(0, self._now - self._run_starts) / _A_CARD
        return ceil(laid) if self.app.settings.reduced_motion else laid

    def _show_the_run(self) -> None:
        self._run_starts = self._now

    def refresh(self) -> None:
        super().refresh()
        self._shown = self.review
        if self.review and not self._has_settled:
            self._has_settled = True
            self.focus_first()

    def build(self) -> Part:
        review, at = self.review, self.at
        choice, cast = review.choices[at] if review and review.choices else None, self.played.cast
        summary = review.summary(cast) if review else words.REVIEWING
        parts: list[Part] = [muted(summary, 24)]
        if review and choice:
            title = cast.about(self.seat, words.CHANCE)
            parts.append(Graph(title, review, at, self._go_to, height=216, first=True))
            shown = [
                position(choice, self.played.seats, cast, partial(self._laid, choice)),
                coach(remarks(choice, cast), is_stern=choice.is_mistake),
            ]
            parts.append(Row(shown, gap=20, pad=(28, 16), frame=Frame(), grow=1))
        else:
            why = "" if review is None else words.CARDS_DECIDED
            said = muted(why, 24, anchor="centre", grow=1)
            parts.append(Row([said], frame=Frame(), grow=1))
        heading, foot = words.HEADING(number=self.played.number), self._foot(review, choice)
        return self.page(heading, Column(parts, gap=18), foot, self._pickers())

    def _pickers(self) -> Part:
        played, pickers = self.played, []
        if len(played.people) > 1:
            name = played.seats[self.seat].label
            pickers.append(Stepper("", name, self._step_person, width=260, takes_arrows=False))
        if len(self._rounds) > 1:
            number = ROUND_NUMBER(number=played.number)
            pickers.append(Stepper("", number, self._step_round, width=220, takes_arrows=False))
        return Row(pickers)

    def _foot(self, review: Review | None, choice: Choice | None) -> Part:
        buttons = []
        if review and any(each is not choice for each in review.mistakes):
            buttons.append(Button(words.NEXT_MISTAKE, self._next_mistake))
        if choice and len(choice.win) > 1:
            buttons.append(Button(words.SHOW_THE_RUN, self._show_the_run))
        if choice:
            buttons.append(Button(words.TRY_AGAIN, partial(self._practise, choice)))
        if self._onward:
            buttons.append(main_button(self._onward[0], self._go_on, first=False))
        elif self.played is not self._rounds[-1]:
            buttons.append(main_button(NEXT_ROUND, partial(self._step_round, 1), first=False))
        return footer([self.back_button()], None, buttons)

    def scroll(self, steps: int) -> None:
        self._go_to(self.at + steps)

    def _go_to(self, at: int) -> None:
        if self.review:
            self.at = max(0, min(len(self.review.choices) - 1, at))

    def _next_mistake(self) -> None:
        assert self.review
        places = [at for at, each in enumerate(self.review.choices) if each.is_mistake]
        self.at = next((at for at in places if at > self.at), places[0])

    def _step_person(self, by: int) -> None:
        self._ask(self.played, cycled(self.played.people, self.seat, by))

    def _step_round(self, by: int) -> None:
        """It stays with the same person, wherever they sit in that round."""
        name, played = self.played.seats[self.seat].name, cycled(self._rounds, self.played, by)
        same = (seat for seat in played.people if played.seats[seat].name == name)
        self._ask(played, next(same, played.people[0]))

    def _practise(self, choice: Choice) -> None:
        self.director.push(Practice(self.app, self.played, choice))

    def _go_on(self) -> None:
        assert self._onward
        self.director.pop()
        self._onward[1]()


class ReviewLine:
    """Of the round that has just been won. Only a person who plays alone gets one."""

    def __init__(self, app: App, played: FinishedRound, onward: Onward) -> None:
        self._page = ReviewPage(app, [played], played, onward) if len(played.people) == 1 else None
        self.height = _HEIGHT + 8 if self._page else 0
        self._is_shown = False

    def cancel(self) -> None:
        if self._page:
            self._page.leave()
        self._page = None

    @property
    def has_news(self) -> bool:
        return bool(self._page and self._page.review) and not self._is_shown

    def line(self) -> Part | None:
        """Until it is ready it only keeps its room, so that nothing moves when it comes."""
        page = self._page
        if not (page and (review := page.review)):
            return Part(height=_HEIGHT) if page else None
        self._is_shown = True
        colour = ALARM if review.mistakes else MINT if review.is_good else PAPER
        said = Label(review.summary(page.played.cast), 22, colour, grow=1)
        opens = partial(page.director.push, page)
        button = Button(words.REVIEW, opens, height=48, width=180, size=20)
        return Row([said, button], gap=20, pad=(22, 10), frame=Frame(16), height=_HEIGHT)


class Practice(RoundScene):
    """Playing on from one choice of a stored round. Nothing is scored, and nothing is recorded."""

    def __init__(self, app: App, played: FinishedRound, choice: Choice) -> None:
        client, self._seat = Client(app), choice.played.seat
        self._begin = partial(client.room.practise, played, choice.step, self._seat)
        self._begin()
        super().__init__(client, {})
        self.heading = common.dotted(words.PRACTICE, common.ROUND_NUMBER(number=played.number))

    def commands(self) -> Commands:
        return {**super().commands(), "pause": (common.PAUSE, self._pause)}

    def update(self, now: float) -> bool:
        self.client.update()
        if self.app.director.pace.has_time:
            self.client.think()
        moving, view = super().update(now), self.sight.view
        if self.sight.is_over and view.winner is not None:
            said = words.PRACTICE_LOST(name=self.picture.cast.names[view.winner])
            if view.winner in side_of(view.rules, self._seat, view.seats):
                said = words.PRACTICE_WON
            again = words.ONCE_MORE, self._begin
            self.app.director.push(_Outcome(self.app, said, self._leave, again))
        return moving

    @property
    def _leave(self) -> DialogAnswer:
        return words.TO_THE_REVIEW, self.app.director.pop

    def _pause(self) -> None:
        answers = (common.RESUME, None), (words.ONCE_MORE, self._begin), self._leave
        self.app.director.push(Dialog(self.app, words.PRACTICE_PAUSED, *answers))


class _Outcome(Dialog):
    def back(self) -> None:
        """There is no round to go back to, so Esc leaves."""
        self.answer(self.director.pop)
