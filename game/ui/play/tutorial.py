"""The tutorial: eight short positions on the real table, and then the page of every card."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from math import inf

from pygame import FRect

from game.bots import Bot, Temperament
from game.live.notices import Cue
from game.room.screen import News, Prompt
from game.rules import PRESETS, Action, Event, View
from game.rules import events as ev
from game.rules.notation import parse_position
from game.seats.line_up import HUMAN, LineUp, Seat
from game.ui.kit.devices import Name
from game.ui.kit.drawing import ALARM, GOLD, MINT, PAPER, Canvas
from game.ui.shell import App, Dialog
from game.ui.shell.client import Client
from game.words import common, names
from game.words.alone import tutorial as words
from game.words.setup.desktop import key_name

from .every_card import EveryCard
from .round.hud import Commands
from .round.scene import RoundScene

_READING = 4500  # before a bot makes the move that a lesson is about
_PRAISE, _RETRY = 3400, 1800
_SEATS = (Seat(names.STORED_YOU, HUMAN), Seat("Fox", "easy"), Seat("Owl", "easy"))
_KEYS: tuple[Name, ...] = ("confirm", "back", "uno", "jump")


@dataclass(frozen=True, slots=True)
class _Lesson:
    texts: words.Lesson
    hands: tuple[str, str, str]
    discard: str
    goal: type[Event]  # what the player has to bring about
    moves: int = 1  # how many plays and draws it may take, anybody's
    turn: int = 0
    preset: str = "classic"


_cut_in = partial(_Lesson, preset="cut-in")
LESSONS = (
    _Lesson(words.MATCHING, ("r2 y8 g5 b1 b7", "y1 g1 b2 b4", "y2 g3 b3 b8"), "r5", ev.Played),
    _Lesson(words.DRAWING, ("y1 y8 b2 b6", "y4 r1 b1 b4", "y2 r3 b3 b8"), "g5", ev.Played, 2),
    _Lesson(words.ACTION_CARDS, ("y3 gS b2 b6", "g4 g1", "y2 r3 b3 b8"), "g5", ev.Skipped),
    _Lesson(words.WILDS, ("y3 b2 b4 b6 W", "y4 r1 g1 g4", "y2 r3 g3 b8"), "r5", ev.Named),
    _Lesson(words.SHOUTING, ("y7 b3", "y4 r1 g1 g4", "y2 r3 g3 b8"), "b5", ev.Shouted, 2),
    _Lesson(words.CATCHING, ("r2 y7 b3 b6", "y4 r1 g1 g4", "y2 g8"), "y5", ev.Caught, 2, turn=2),
    _cut_in(words.JUMPING, ("r2 y7 g4 b6", "g4 y1 b1 b2", "g2 r3 b8"), "g6", ev.Played, 2, 1),
    _cut_in(words.STACKING, ("y7 g2 rb+2 b6", "y4 r1 g1", "ry+2 y2 g8"), "r6", ev.Named, 2, 2),
)


class _Helper(Bot):
    """Plays the first card that it can. It never jumps or shouts, and waits long for a jumper."""

    temperament = Temperament(hold=(8000, 8000), jumps=0, shouts=0, catches=0, remembers=0)

    def choose(self, view: View, moves: Sequence[Action]) -> Action:
        return moves[0]


def how_to_play(app: App) -> None:
    app.director.push(EveryCard(app, lambda: app.director.push(Tutorial(app))))


class Tutorial(RoundScene):
    def __init__(self, app: App) -> None:
        self.app, self.client = app, Client(app)
        self.begin(0)
        super().__init__(self.client, {})
        self.heading = common.TUTORIAL

    def begin(self, number: int) -> None:
        self.number, self.lesson = number, LESSONS[number]
        lesson, rules = self.lesson, PRESETS[self.lesson.preset]
        self.passed: bool | None = None
        self._moves, self._ends_at = 0, inf
        self._starts_at = self.app.director.clock() + (_READING if lesson.turn else 0)
        data = {"hands": list(lesson.hands), "discard": lesson.discard, "turn": lesson.turn}
        position = parse_position(data | {"draw": "g7 " + "y6 r8 b3 " * 9}, rules)
        self.client.room.teach(LineUp("", rules, _SEATS), position, {"easy": _Helper})
        self.app.director.turn_the_page()

    def commands(self) -> Commands:
        return {"scores": (words.NEXT_LESSON, self._next), "pause": (common.PAUSE, self._pause)}

    def hear(self, news: Sequence[News]) -> None:
        """Judge the lesson by what everybody sees happen."""
        for event in (each.notice.event for each in news if isinstance(each.notice, Cue)):
            if self.passed is not None:
                return
            is_drawn = isinstance(event, ev.Drew) and event.cause in ("draw", "debt")
            self._moves += is_drawn or isinstance(event, ev.Played)
            is_own = isinstance(event, ev.Skipped) or getattr(event, "seat", None) == 0
            if is_own and isinstance(event, self.lesson.goal):
                self._judge(passed=True)
        if self.passed is None and self._moves >= self.lesson.moves and not self.sight.view.choice:
            self._judge(passed=False)

    def _judge(self, *, passed: bool) -> None:
        self.passed = passed
        self._ends_at = self.app.director.clock() + (_PRAISE if passed else _RETRY)

    def prompt(self) -> Prompt | None:
        """A lesson sets its own pace, so nobody is offered to hurry it."""
        prompt = super().prompt()
        return None if prompt and prompt.tone == "quiet" else prompt

    def update(self, now: float) -> bool:
        if now >= self._ends_at and self.passed:
            self._next()
        elif now >= self._ends_at:
            self.begin(self.number)
        self.client.room.update(lets_time_pass=self.passed is None and now >= self._starts_at)
        return super().update(now)

    def _next(self) -> None:
        if self.number + 1 < len(LESSONS):
            self.begin(self.number + 1)
        else:
            self.app.director.unwind(EveryCard(self.app))

    def _pause(self) -> None:
        answers = (common.RESUME, None), (words.LEAVE, self.app.director.pop)
        self.app.director.push(Dialog(self.app, words.PAUSED, *answers))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        title, task, praise = self.lesson.texts
        keys = {str(name): key_name(self.app.label(name)) for name in _KEYS}
        outcomes = {
            None: (task(**keys), PAPER),
            True: (praise, MINT),
            False: (words.TRY_AGAIN, ALARM),
        }
        (text, colour), x = outcomes[self.passed], self.picture.layout.centre[0]
        rules = names.PRESETS[self.lesson.preset]
        place = {"number": self.number + 1, "count": len(LESSONS)}
        heading = words.HEADING(title=title, rules=rules, **place)
        panel = FRect(x - 360, 62, 720, 216)
        canvas.box(panel, canvas.theme.panel, 24, GOLD, 2)
        canvas.write(heading, FRect(x - 336, 76, 672, 44), 26, GOLD, "Black", "centre")
        canvas.write(text, FRect(x - 336, 120, 672, 144), 23, colour, anchor="centre")
