"""The pause menu. Table time stands still, and every hand is covered."""

from collections.abc import Callable, Sequence
from functools import partial

from game.host.intent import Intent, Key
from game.host.sight import SCREEN
from game.host.sitting import Sitting
from game.ui.shell.app import App
from game.ui.shell.controls import Device
from game.ui.shell.dialog import Dialog, Panel
from game.ui.shell.settings import SettingsPage
from game.ui.table.plates import Plate
from game.words import Text, common
from game.words import match as words

from .rules_sheet import RulesSheet
from .score_sheet import ScoreSheet
from .seating import Seating


class Pause(Panel):
    heading = words.PAUSED

    def __init__(
        self, app: App, sitting: Sitting, plates: Sequence[Plate], devices: dict[int, Device]
    ) -> None:
        super().__init__(app)
        self._sitting = sitting
        self._plates = plates
        self._devices = devices

    def answers(self) -> Sequence[tuple[Text, Callable[[], object]]]:
        app, sitting, push = self.app, self._sitting, self.director.push
        may_look = sitting.host.sight(SCREEN).may_look
        offers: list[tuple[bool, Text, Callable[[], object]]] = [
            (True, common.RESUME, self.back),
            (may_look, words.LOOK_AGAIN, self._ask_who_looks),
            (True, common.SCORES, lambda: push(ScoreSheet(app, sitting))),
            (True, common.RULES, lambda: push(RulesSheet(app, sitting.line_up))),
            (
                bool(self._devices),
                words.DEVICES,
                lambda: push(Seating(app, self._plates, self._devices)),
            ),
            (True, words.SETTINGS, lambda: push(SettingsPage(app))),
            (not sitting.is_over, words.END_MATCH, self._ask_to_end),
            (True, words.LEAVE, self.director.unwind),
        ]
        return [(label, action) for offered, label, action in offers if offered]

    def _ask_who_looks(self) -> None:
        seats = self._sitting.host.sight(SCREEN).seats_with("covered")
        people = [(self._plates[seat].name, partial(self._look, seat)) for seat in seats]
        self.director.push(Dialog(self.app, words.WHO_LOOKS, *people, (common.CANCEL, None)))

    def _look(self, seat: int) -> None:
        self.back()
        self._sitting.host.submit(Intent(seat, Key.LOOK, None, self.director.clock()))

    def _ask_to_end(self) -> None:
        answers = (common.CANCEL, None), (words.END_MATCH, self._end)
        self.director.push(Dialog(self.app, words.END_MATCH_ASK, *answers))

    def _end(self) -> None:
        self._sitting.stop()
        self.back()
