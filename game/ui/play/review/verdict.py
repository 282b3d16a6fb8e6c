"""The one line on a round's results that says how the person played, and leads to the review."""

from game.host.sitting import Sitting
from game.review.stored import Played
from game.ui.kit.layout import Frame, Part, Row
from game.ui.kit.parts import Label
from game.ui.kit.theme import ALARM, MINT, PAPER
from game.ui.kit.widgets import Button
from game.ui.shell.app import App
from game.ui.shell.job import Job
from game.words import review as words

from .page import Onward, ReviewPage

_HEIGHT = 68


class Verdict:
    """Of the round that has just been won. Only a person who plays alone gets one."""

    def __init__(self, app: App, sitting: Sitting) -> None:
        self._app = app
        self._played = played = Played(len(sitting.match.results), sitting.round)
        is_alone = len(played.people) == 1
        self._job = Job(app.director, played.review(played.people[0])) if is_alone else None
        self.height = _HEIGHT + 8 if is_alone else 0
        self._is_shown = False

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()

    @property
    def has_news(self) -> bool:
        return bool(self._job and self._job.result) and not self._is_shown

    def line(self, onward: Onward) -> Part | None:
        """Until it is ready it only keeps its room, so that nothing moves when it comes."""
        if not (self._job and self._job.result):
            return Part(height=_HEIGHT) if self._job else None
        played, review, self._is_shown = self._played, self._job.result, True

        def open_it() -> None:
            self._app.director.push(ReviewPage(self._app, [played], played, review, onward))

        colour = ALARM if review.mistakes else MINT if review.is_good else PAPER
        said = Label(review.summary(played.cast), 22, colour, grow=1)
        button = Button(words.REVIEW, open_it, height=48, width=180, size=20)
        return Row([said, button], gap=20, pad=(22, 10), frame=Frame(16), height=_HEIGHT)
