"""The pause menu. Table time stands still, and every hand is covered."""

from collections.abc import Callable, Sequence
from functools import partial

from game.host.sitting import Sitting
from game.ui import words
from game.ui.shell.app import App
from game.ui.shell.controls import Device
from game.ui.shell.dialog import Dialog, Panel
from game.ui.shell.settings import SettingsPage
from game.ui.table.plates import Plate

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

    def answers(self) -> Sequence[tuple[str, Callable[[], object]]]:
        app, sitting, push = self.app, self._sitting, self.director.push
        cover = sitting.host.cover
        may_look = cover is not None and not (cover.is_looking or cover.face_down)
        offers: list[tuple[bool, str, Callable[[], object]]] = [
            (True, words.RESUME, self.back),
            (may_look, words.LOOK_AGAIN, self._ask_who_looks),
            (True, words.SCORES, lambda: push(ScoreSheet(app, sitting))),
            (True, words.RULES, lambda: push(RulesSheet(app, sitting.header))),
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
        seats = sorted(self._sitting.host.people)
        people = [(self._plates[seat].name, partial(self._look, seat)) for seat in seats]
        self.director.push(Dialog(self.app, words.WHO_LOOKS, *people, (words.CANCEL, None)))

    def _look(self, seat: int) -> None:
        self.back()
        self._sitting.host.look(seat)

    def _ask_to_end(self) -> None:
        answers = (words.CANCEL, None), (words.END_MATCH, self._end)
        self.director.push(Dialog(self.app, words.END_MATCH_ASK, *answers))

    def _end(self) -> None:
        self._sitting.stop()
        self.back()
