"""The table of a match: a round's scene, with the scores, the rules and the keys at hand."""

from game.room.screen import Playing, Prompt, Question, RoundInSight
from game.ui.kit.devices import Input, PadLost, WindowSignal
from game.ui.kit.drawing import ALARM, Canvas
from game.ui.shell.client import Client
from game.ui.table.plates import Plate
from game.words import Text, common
from game.words.names import table_title
from game.words.play import match as words
from game.words.play.prompts import KEY
from game.words.setup.desktop import key_name

from .presence import Presence
from .race_keys import RaceKeys
from .round.hud import Commands
from .round.scene import RoundScene
from .sheets import RulesSheet, ScoreSheet, plates_for


class MatchScene(RoundScene):
    """It stays beneath the pages of the other stages."""

    def __init__(self, client: Client) -> None:
        self.race_keys = RaceKeys(client)
        self.presence = Presence(client, self.race_keys.devices)
        super().__init__(client, self.race_keys.devices)

    def sit_down(self, shown: RoundInSight) -> list[Plate]:
        line_up, card = shown.line_up, self.screen.scorecard
        assert card
        number = len(card.results) + (shown.sight.view.winner is None)
        self.heading = common.dotted(
            table_title(line_up.title),
            common.ROUND_NUMBER(number=number),
            common.goal(line_up.rules),
        )
        self.race_keys.hand_out()
        totals = card.totals if line_up.seats == card.line_up.seats else [0] * len(line_up.seats)
        return plates_for(line_up, totals, shown.cast.you, self.app.progress.latest)

    def commands(self) -> Commands:
        app, screen, push = self.app, self.screen, self.app.director.push
        card = screen.scorecard
        assert card
        return {
            **super().commands(),
            "scores": (common.SCORES, lambda: push(ScoreSheet(app, card))),
            "rules": (common.RULES, lambda: push(RulesSheet(app, screen.line_up))),
            "pause": (
                words.ANSWER if self._request and screen.request else common.PAUSE,
                self._pause,
            ),
        }

    def _pause(self) -> None:
        """Whatever the table would like to ask comes first."""
        self.client.submit(self.screen.offer("open-request") or self.screen.offer("pause"))

    def leave(self) -> None:
        super().leave()
        self.client.room.close()

    def lets_quit(self) -> bool:
        """Closing the window a second time is an answer too."""
        client, stage = self.client, self.client.screen.stage
        if not client.screen.is_unsaved:
            return True
        if isinstance(stage, Question):
            if stage.text == words.LEAVE_UNSAVED_ASK:
                return True
            client.press("reply")
        client.leave(self.app.director.stop)
        return not self.app.director.running

    def handle(self, event: Input) -> None:
        if isinstance(event, PadLost) and self.sight.alone is not None and not self.devices:
            self.client.press("pause")
        elif event != WindowSignal("focus lost"):
            if not self.presence.swallows(event, self):
                super().handle(event)
        elif self.sight.at_the_screen:
            self.client.press("pause")

    def update(self, now: float) -> bool:
        self.race_keys.mind_pads()
        return super().update(now)

    @property
    def _request(self) -> Text:
        return self.screen.reminder if isinstance(self.screen.stage, Playing) else ""

    def prompt(self) -> Prompt | None:
        """A request takes the large line, if the play has no need of it."""
        request = Prompt(self._request, "open-request", "urgent")
        return super().prompt() or (request if self._request else None)

    def aside(self) -> Text:
        if not (self._request and super().prompt()):
            return super().aside()
        say = self.app.director.paint.say
        return say(self._request).replace(KEY, say(key_name(self.app.label("pause"))))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.screen.is_unsaved:
            canvas.pill(words.NOT_SAVED, (canvas.paint.size[0] / 2, 30), 18, ALARM, weight="Bold")
