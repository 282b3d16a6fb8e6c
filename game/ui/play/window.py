"""Keeps the window on the room's stage: the table, and above it a page for each other stage."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.bots.levels import LEVELS, bot_class
from game.bots.understudy import Understudied
from game.records import Occasion, Record, RecordError, Undo, load
from game.room import setup
from game.room.screen import (
    Finale,
    Left,
    Lobby,
    Paused,
    Playing,
    Question,
    Returning,
    Scores,
    Screen,
    Stage,
)
from game.room.setup import LobbyKind, Opening
from game.rules import Action, InputError, Position, Rules
from game.seats.line_up import PHONE, LineUp, Manners, Place
from game.ui.lobby.lobby import LobbyPage
from game.ui.shell import App, Dialog
from game.ui.shell.client import Client, StagePage
from game.words.common import CANCEL
from game.words.play import match as words

from .finale import Winner
from .match import MatchScene
from .pause import Pause, QuestionPage, WhoIsBack
from .results import RoundScores


class RoomWindow:
    """It replaces any other, and lasts until its scenes have left the window."""

    def __init__(self, app: App) -> None:
        self.client = client = Client(app)
        self.table: MatchScene | None = None
        self._app, self._director = app, app.director
        self._pages: list[tuple[object, StagePage]] = []  # each with what it stands for
        self._shown: Screen | None = None
        self._has_turned = False  # a page, since the room was last updated
        app.phones.switch_off()
        app.phones.room, client.after_a_press = client.room, self.follow
        director = app.director
        director.before_update, director.after_draw = self._hear, self._update
        director.at_the_end = self._serve

    def follow(self) -> None:
        screen = self.client.screen
        if screen is self._shown:
            return
        self._shown = screen
        self._director.redraw()
        if isinstance(screen.stage, Left):
            self._close()
            self.client.onward()
            return
        if self.table and not screen.round:  # back in the lobby, for another game
            self.table, self._pages = None, []
            self._director.unwind()
        elif screen.round and not self.table:
            self.table, self._pages = MatchScene(self.client), []
            self._director.unwind(self.table)
        elif self.table:
            self.table.sync()
        self._turn_pages(self.client.screen)

    def _turn_pages(self, screen: Screen) -> None:
        stages, director = _stages(screen.stage), self._director
        keys = [stage.text if isinstance(stage, Question) else type(stage) for stage in stages]
        kept = 0
        while kept < min(len(keys), len(self._pages)) and self._pages[kept][0] == keys[kept]:
            kept += 1
        if kept == len(stages) and kept:
            self._pages[kept - 1][1].show(screen)
        if gone := self._pages[kept:]:
            del self._pages[kept:]
            director.remove(gone[0][1])
        for key, stage in zip(keys[kept:], stages[kept:], strict=True):
            self._pages.append((key, page := self._page_for(stage)))
            director.push(page)
        has_turned = bool(gone) or kept < len(stages)
        self._has_turned |= has_turned
        if (
            (has_turned or not stages)
            and not self._app.phones.fault
            and any(seat.place == "phone" for seat in screen.line_up.seats)
        ):
            self._app.phones.switch_on()

    def _page_for(self, stage: Stage) -> StagePage:
        client = self.client
        match stage:
            case Lobby():
                return LobbyPage(client)
            case Returning():
                return WhoIsBack(client)
            case Paused() if self.table:
                return Pause(client, self.table.race_keys, self.table.presence)
            case Scores():
                if not (known := self._app.progress.current):
                    self._app.progress.catch_up()
                elif stage.path:
                    known.add_round(stage.path, stage.finished)
                return RoundScores(client, stage)
            case Finale():
                self._app.progress.catch_up()
                fixed = stage.header.occasion and self._app.ending_for(client, stage)
                return fixed or Winner(client, stage)
        return QuestionPage(client)

    def _hear(self) -> None:
        director, session = self._director, self._app.phones.session
        if (self.table or self._pages[0][1]) not in director.scenes:
            self._close()
            return
        if session and session.hear():
            director.somebody_is_there()
        self._follow_unbidden()

    def _update(self) -> None:
        """A bot's move is made in one frame and drawn in the next, as each fills most of one."""
        has_turned, self._has_turned = self._has_turned, False
        if not (has_turned and self._director.pace.is_late):  # as when a press has dealt a round
            self.client.update()
            self._follow_unbidden()

    def _follow_unbidden(self) -> None:
        self.client.is_unbidden = True
        self.follow()
        self.client.is_unbidden = False

    def _serve(self) -> None:
        if self._app.phones.session:
            self._app.phones.session.serve(has_time=self._director.pace.is_light)
        if self._director.pace.has_time:
            self.client.think()

    def _close(self) -> None:
        self._app.phones.switch_off()
        self._app.phones.room = None
        director = self._director
        director.before_update = director.after_draw = director.at_the_end = lambda: None


def _stages(stage: Stage | None) -> list[Stage]:
    """Those that have a page, from the bottom up."""
    if stage is None or isinstance(stage, Playing):
        return []
    return [*_stages(stage.over), stage] if isinstance(stage, Lobby | Question) else [stage]


# The ways to a table


def begin_match(
    app: App, line_up: LineUp, *, seed: int | None = None, occasion: Occasion | None = None
) -> None:
    open_room(app, line_up, None, Opening(seed, occasion))


def play_alone(app: App) -> None:
    _set_a_table(app, setup.table_for_one(app.settings), listens=False)


def play_together(app: App) -> None:
    app.phones.get_ready()
    _set_a_table(app, setup.table_for_several(app.settings), listens=app.settings.allows_phones)


def _set_a_table(app: App, line_up: LineUp, *, listens: bool) -> None:
    def remember(dealt: LineUp) -> None:
        with app.changing() as settings:
            setup.remember(settings, dealt)

    window = RoomWindow(app)
    window.client.room.open_lobby(line_up, LobbyKind.NEW, Opening(on_deal=remember))
    if listens:
        app.phones.switch_on()
    window.follow()


def open_room(app: App, line_up: LineUp, lobby: LobbyKind | None, opening: Opening) -> None:
    """In a lobby of that kind, or straight at the table."""
    window = RoomWindow(app)
    if lobby:
        window.client.room.open_lobby(line_up, lobby, opening)
    else:
        window.client.room.begin(line_up, opening)
    window.follow()


def resume_match(app: App, path: Path) -> None:
    """Go on where the record ends, paused."""
    try:
        record = load(path)
    except RecordError as error:
        if error.salvage is None:
            app.director.toast(error.text)
            return
        answers = (words.GO_ON, partial(_resume, app, error.salvage)), (CANCEL, None)
        app.director.push(Dialog(app, words.SALVAGE_ASK(fault=error.text), *answers))
    else:
        _resume(app, record)


def _resume(app: App, record: Record) -> None:
    if not record.match().line_up.people:
        app.director.toast(words.CANNOT_RESUME)
        return
    app.tell_once(record.notice)
    window = RoomWindow(app)
    window.client.room.resume(record)
    window.follow()
    screen, table = window.client.screen, window.table
    has_pads = any(seat.pad for seat in screen.line_up.seats)
    if has_pads and table and table.devices and isinstance(screen.stage, Paused):
        table.race_keys.ask()  # pads look alike to a new start


def at_table(
    app: App,
    preset: str,
    rules: Rules,
    players: list[str],
    table: Place = "covered",
    seed: int | None = None,
    position: Position | None = None,
    log: Callable[[Action | Undo], object] = lambda _: None,
    announce: Callable[[str], object] = lambda _: None,
    clock: int = 0,
) -> None:
    """For `unno play`."""
    title = setup.PRESET_SETS[preset].title_for(rules)
    line_up = LineUp(title, rules, setup.named_seats(players, table), manners=Manners(clock))
    outside = (player for player in players if ":" in player)
    guests = {player: Understudied(bot_class(player), LEVELS["normal"]) for player in outside}
    lobby = LobbyKind.GIVEN if PHONE in players else None
    open_room(app, line_up, lobby, Opening(seed, position=position, guests=guests, log=log))
    if app.phones.session:
        announce(f"join: {app.phones.session.link.url}")
    elif lobby:
        raise InputError(str(app.phones.fault))
