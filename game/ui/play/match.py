"""A match at the table: round after round, with the pause menu and the scores around it."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from game.host.sight import SCREEN
from game.host.sitting import NO_EXTRAS, Extras, Sitting
from game.records import Header, LineUp, RecordError, load
from game.rules import Position
from game.ui.kit.bindings import Name
from game.ui.kit.input import Input, PadLost
from game.ui.kit.theme import MINT
from game.ui.shell.app import App
from game.ui.shell.controls import Device, free_pair, stored_pairs
from game.words import Text, common, prompts
from game.words import match as words
from game.words.names import table_title
from game.words.table import HINT

from .pause import Pause
from .prompts import Prompt
from .results import RoundScores, Winner
from .round_scene import RoundScene
from .rules_sheet import RulesSheet
from .score_sheet import ScoreSheet, plates_for
from .seating import Seating


class MatchScene(RoundScene):
    def __init__(
        self, app: App, sitting: Sitting, devices: dict[int, Device] | None = None
    ) -> None:
        commands: dict[Name, tuple[Text, Callable[[], object]]] = {
            "scores": (common.SCORES, lambda: app.director.push(ScoreSheet(app, sitting))),
            "rules": (common.RULES, lambda: app.director.push(RulesSheet(app, sitting.line_up))),
            "pause": (common.PAUSE, self.pause),
        }
        if len(sitting.line_up.people) == 1:
            super().__init__(app, {}, {"hint": (HINT, self._hint), **commands})
        else:
            super().__init__(app, devices or stored_pairs(sitting.line_up.seats), commands)
        self.sitting = sitting
        self._why: Text = ""  # the reason for the last hint
        self._sit_down()

    def _sit_down(self) -> None:
        line_up, match = self.sitting.line_up, self.sitting.match
        number = common.ROUND_NUMBER(number=len(match.results) + 1)
        self.heading = common.dotted(table_title(line_up.title), number, common.goal(line_up.rules))
        self.sit(self.sitting.host, plates_for(line_up, match.totals))

    def enter(self) -> None:
        self.sitting.retime(self.app.timing)
        super().enter()

    def leave(self) -> None:
        self.sitting.recorder.close()

    def update(self, now: float) -> bool:
        moving = super().update(now)
        self.app.tell_once(self.sitting.recorder.take_fault())
        director = self.app.director
        if self.sitting.stopped:
            self._go_on()
        elif self.sight.is_over:
            director.push(RoundScores(self.app, self.sitting, self._go_on))
        else:
            self._mind_pads()
        return moving

    def _go_on(self) -> None:
        if self.sitting.is_over:
            self.app.director.unwind(Winner(self.app, self.sitting, self._play_again))
        else:
            self.sitting.deal()
            self._sit_down()

    def _play_again(self) -> None:
        header = replace(self.sitting.header, seed=self.app.new_seed(), started=_now(), inherited=0)
        again = Sitting.begin(header, self.app.director.clock, self.app.timing, self.sitting.extras)
        self.app.director.unwind(MatchScene(self.app, again, self.devices))

    def _mind_pads(self) -> None:
        """A seat whose pad has gone gets keys, and the game waits."""
        pads = self.app.director.devices.pads
        for seat, device in self.devices.items():
            if device.kind == "pad" and device.number not in pads:
                self.devices[seat] = free_pair(self.devices.values())
                self.app.director.push(Seating(self.app, self.plates, self.devices, lost=seat))
                return

    def handle(self, event: Input) -> None:
        if isinstance(event, PadLost) and not self.devices:
            self.pause()
        else:
            super().handle(event)

    def pause(self) -> None:
        self.app.director.push(Pause(self.app, self.sitting, self.plates, self.devices))

    def _hint(self) -> None:
        move, reason = self.sitting.hint(SCREEN) or (None, None)
        self.input.steering.hint, self._why = move, reason.text(self.picture.cast) if reason else ""
        self.note(Prompt(prompts.hint(move, self.sight.view, self.picture.cast), colour=MINT))

    def aside(self) -> Text:
        return (self._why if self.input.steering.hint else "") or super().aside()


def begin_match(
    app: App,
    line_up: LineUp,
    devices: dict[int, Device] | None = None,
    seed: int | None = None,
    extras: Extras = NO_EXTRAS,
    position: Position | None = None,
) -> None:
    header = Header(line_up, app.new_seed() if seed is None else seed, _now())
    sitting = Sitting.begin(header, app.director.clock, app.timing, extras, position)
    app.director.unwind(MatchScene(app, sitting, devices))


def resume_match(app: App, path: Path) -> None:
    """Go on where the record ends, paused."""
    try:
        record = load(path)
    except RecordError as error:
        app.director.toast(error.text)
        return
    if not record.match().line_up.people:
        app.director.toast(words.CANNOT_RESUME)
        return
    app.tell_once(record.notice)
    scene = MatchScene(app, Sitting.resume(record, app.director.clock, app.timing))
    app.director.unwind(scene)
    if not scene.sitting.is_over:
        scene.pause()


def _now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")
