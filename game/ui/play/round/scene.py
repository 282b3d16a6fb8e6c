"""The table: it draws the room's screen and news, and sends it presses."""

from collections.abc import Generator, Sequence
from functools import partial

from game.live.sight import SCREEN, Handover, Looking, Sight, Stopped
from game.live.timing import DEAD, TableClock
from game.room.screen import Headline, News, Prompt, RoundInSight, Screen
from game.ui.kit.devices import ButtonPress, Input, Pointer, WindowSignal
from game.ui.kit.drawing import Canvas, Lag, Point, Retained
from game.ui.kit.scene import Scene
from game.ui.play.sheets import plates_for
from game.ui.shell.client import Client
from game.ui.shell.controls import RACE_KEYS, Device, key_labels
from game.ui.table import picker
from game.ui.table.picture import TablePicture
from game.ui.table.plates import Plate
from game.ui.table.warm_up import warm_up
from game.words import Text
from game.words.play import table as words
from game.words.play.introductions import explain
from game.words.play.prompts import HURRY_THE_DRAW

from . import hud
from .clock import ClockRing
from .headlines import draw_headlines
from .hud import CONTROLS, Commands
from .input import RoundInput, opener
from .introducer import Introducer, area
from .news import NewsView

_ON_THE_SCREEN = ("open", "covered")


def _is_left_to_bots(sight: Sight) -> bool:
    """Whether every person has gone out, and has no colour left to name."""
    view, people = sight.view, set(sight.people)
    is_theirs = view.winner is None and view.turn not in people
    return is_theirs and bool(people) and people <= set(view.left)


class RoundScene(Scene):
    keeps_awake = True
    picture: TablePicture

    def __init__(self, client: Client, devices: dict[int, Device]) -> None:
        self.app, self.client = client.app, client
        self.devices = devices  # of each person, where several play
        self.heading: Text = ""
        self._clock = TableClock(self.app.director.clock)
        self._warming: Generator[None] | None = None
        self._retained, self._retained_words = Retained(), Retained(Lag.FOR_NEW_PICTURES)
        self.introducer = Introducer()
        self.ring = ClockRing(client)
        self._at_rest = self._was_covered = False
        self._deaf_until = 0.0  # to the mouse
        self._warmed = 0  # the painter's edition
        self._laid_out: object = None  # for which round, and whose seats
        self._shown: Screen | None = None
        self.sync()

    @property
    def screen(self) -> Screen:
        return self.client.screen

    @property
    def sight(self) -> Sight:
        return self.client.sight

    def sit_down(self, shown: RoundInSight) -> list[Plate]:
        """The plates for a new round, or for other players."""
        return plates_for(shown.line_up, [0] * len(shown.line_up.seats), shown.cast.you)

    def commands(self) -> Commands:
        """The buttons in the corner, by their keys. One of them must be `pause`."""
        offers = (each for each in self.screen.ranked("menu") if each.name in CONTROLS)
        return {
            CONTROLS[each.name]: (each.label, partial(self.client.submit, each)) for each in offers
        }

    def hear(self, news: Sequence[News]) -> None:
        """For a scene that follows the play itself."""

    def _lay_out(self, shown: RoundInSight) -> None:
        self.plates = self.sit_down(shown)
        for seat in shown.habits:
            self.plates[seat].has_habit = True
        self._label_keys()
        view, before = shown.sight.view, self._shown and self._shown.round
        # Where only the players have changed, the log goes on.
        is_same = before and before.line_up != shown.line_up and before.sight.view.winner is None
        log = self.picture.log if is_same else ()
        self.picture = TablePicture(self.app.director.paint, self.plates, view, *self._seating())
        self.picture.log += log
        self._warmed, self._shown = 0, None
        self.input = RoundInput(self.client, self.picture, self.devices, self.commands)
        self.news = NewsView(self.client, self.picture)

    def _seating(self) -> tuple[int | None, list[int]]:
        """Who sits at the bottom, and whose cards lie in racks because they share that place."""
        places = self.sight.usual_places
        here = [seat for seat, place in enumerate(places) if place in _ON_THE_SCREEN]
        return next(iter(here), None), [
            seat for seat in here if here[1:] and places[seat] == "open"
        ]

    def _label_keys(self) -> None:
        for seat, device in self.devices.items():
            self.plates[seat].keys = key_labels(self.app.director.devices, device)

    def enter(self) -> None:
        self._label_keys()
        self._clock.run(True)
        self.client.room.watch(is_watched=True)
        self.sync()
        if self._was_covered:  # a press on its way was meant for what covered it
            self.input.steering.deaden()
            self._deaf_until = self._clock() + DEAD * self.client.is_unbidden

    def suspend(self) -> None:
        self.client.room.watch(is_watched=False)
        self.sync()
        self._clock.run(False)
        self._was_covered = True

    def leave(self) -> None:
        self._stop_warming()
        self.picture.paint.let_go()

    def _stop_warming(self) -> None:
        if self._warming:
            self._warming.close()  # unfinished, it would keep the round's pictures

    @property
    def is_racing(self) -> bool:
        return self.sight.is_racing and len(self.sight.people) > 1

    def handle(self, event: Input) -> None:
        self.picture.now = self._clock()
        if self.picture.now < self.picture.drawn_at and self.input.hurries(event):
            self._clock.skip_to(self.picture.drawn_at)
            self.picture.now = self._clock()
        elif isinstance(event, ButtonPress):
            self.input.press(event)
        elif isinstance(event, Pointer) and self.picture.now >= self._deaf_until:
            self.input.point(event)
        elif event == WindowSignal("focus lost"):
            self.commands()["pause"][1]()
        self.sync()

    def target_at(self, at: Point) -> object:
        return self.input.target_at(at)

    def update(self, now: float) -> bool:
        if self._warmed != (paint := self.picture.paint).edition:
            self.picture.fit_window()
            self._warmed = paint.edition
            self._stop_warming()
            self._warming = warm_up(self.picture, self.input.faces.warm_up())
            self.app.director.chores.append(self._warming)
        is_idle = not self.picture.has_more_to_do and not self.introducer.is_busy
        has_turned = self.ring.update()
        if self._at_rest and self.screen is self._shown and is_idle:
            self.picture.now = self._clock()
            return has_turned
        changed, sight = self.sync(), self.sight
        if self.client.room.table_time() >= self.news.drawn_at:  # sooner, if it was hurried
            self._clock.skip_to(self.picture.drawn_at)
        lit = any(self.picture.now < until for plate in self.plates for until in plate.lit)
        moving = self.picture.update(self._clock()) or changed or lit or sight.hold is not None
        moving |= self.introducer.update(self.picture.now, has_room=self._has_room_to_introduce)
        if sight.lifted is None:  # like a card's sound, a change in the music would turn heads
            self.tension = self.picture.tension
        self._at_rest = sight.is_shown and not moving  # until the next screen
        return moving or has_turned

    def twitches(self) -> bool:
        return self.picture.blinks(self.picture.now)

    def sync(self) -> bool:
        """Bring the picture up to the room's screen. Returns whether that was a new one."""
        screen = self.screen
        if not (shown := screen.round):
            return False
        if self._laid_out != (shown.serial, shown.line_up.seats):
            self._laid_out = shown.serial, shown.line_up.seats
            self._lay_out(shown)
        self.picture.now, self._at_rest = self._clock(), False
        before, self._shown = self._shown, screen
        if screen is not before:
            self._show(screen, shown.sight, before.round.sight if before and before.round else None)
        self.input.follow()
        return screen is not before

    def _show(self, screen: Screen, sight: Sight, before: Sight | None) -> None:
        picture, news = self.picture, self.client.room.take_news(SCREEN)
        changed = before is None or sight.view is not before.view or sight.phase != before.phase
        picture.cover_all_but(sight.showing)
        self.news.tell(news, has_changed=changed)
        if changed and before and _is_left_to_bots(before) and _is_left_to_bots(sight):
            picture.rush(sight.view)
        elif changed:
            picture.show(sight.view, self._bottom())
            self.input.steering.view_changed()
        for hint in (each for each in news if each.kind == "hint"):
            self.input.steering.hint, self.input.steering.run = hint.move, hint.run
        for seat, plate in enumerate(self.plates):
            plate.bench, plate.has_unseen_cards = sight.benches[seat], seat in sight.unseen
            plate.is_away = seat in screen.away
        match sight.phase:
            case Looking(seat) | Handover(seat, to_play=False):
                picture.looker = seat
            case _:
                picture.looker = None
        self.news.call(before)
        if not _is_left_to_bots(sight):
            self.introducer.notice(sight)
        self.hear(news)

    def _bottom(self) -> int | None:
        """Whose cards lie large at the bottom."""
        sight, home = self.sight, self.picture.home
        if isinstance(sight.phase, Handover):
            return sight.phase.seat
        if sight.lifted is not None:
            return sight.lifted
        opened = [seat for seat in sight.seats_with("open") if seat not in sight.view.left]
        # The large cards stay where they are until it is the turn of another open hand.
        wishes = (sight.view.turn, self.picture.bottom, home, *opened)
        return next((seat for seat in wishes if seat in opened), None)

    @property
    def _is_in_play(self) -> bool:
        return not isinstance(self.sight.phase, Stopped) and self.sight.view.winner is None

    @property
    def _has_room_to_introduce(self) -> bool:
        """Not under a picker, over a debt or a Roulette, nor while all but one look away."""
        picture, sight = self.picture, self.sight
        if not (self.introducer.is_busy and self._is_in_play) or picture.now < picture.opens_at:
            return False
        is_in_the_way = area(picture.layout).collidepoint(picture.layout.beside_pile[:2])
        if is_in_the_way and (sight.view.owed or picture.is_waiting):
            return False
        return not sight.choices and sight.lifted is None

    def prompt(self) -> Prompt | None:
        picture = self.picture
        if not self._is_in_play:
            return None
        if picture.is_waiting and not (self.screen.prompt and self.screen.prompt.tone == "urgent"):
            is_long = picture.now < picture.drawn_at
            return Prompt(HURRY_THE_DRAW, "hurry", "quiet") if is_long else None
        is_dazed = picture.cast.you in picture.view.knocked_out and not picture.is_rushing
        if _is_left_to_bots(self.sight) and not is_dazed:
            return Prompt(words.PLAYING_OUT, tone="good")
        if note := self.news.standing_note:
            return note
        return None if picture.now < picture.opens_at else self.screen.prompt

    def _key_for(self, prompt: Prompt) -> str:
        lifts = opener(on_a_pad=self.app.director.uses_pad)
        control = lifts if prompt.offer == "lift" else CONTROLS.get(prompt.offer, "confirm")
        own = None if prompt.seat is None else self.plates[prompt.seat].keys
        return own[RACE_KEYS.index(control)] if own else self.app.label(control)

    def aside(self) -> Text:
        """A quieter line above the prompt: what a card does, or why something happened."""
        picture, card = self.picture, self.input.steering.pointed_card()
        if not self._is_in_play or picture.now < picture.opens_at:
            return ""
        explained = explain(card, picture.view.rules, len(picture.view.seats_in)) if card else ""
        why = self.news.reason if self.input.steering.hint else ""
        return why or self.news.remark or explained or self.news.opening

    def headlines(self) -> tuple[Headline, ...]:
        """While the picture has yet to show how a long draw ends, they stay as they were."""
        picture = self.picture
        if not picture.is_waiting:
            self.news.headlines = self.screen.news
        is_in_sight = self._is_in_play and picture.now >= picture.opens_at
        return self.news.headlines if is_in_sight and not _is_left_to_bots(self.sight) else ()

    def draw(self, canvas: Canvas) -> None:
        picture, sight, steering = self.picture, self.sight, self.input.steering
        picture.fit_window()
        layout, choices, swaps = picture.layout, sight.choices, self.input.swaps()
        aside = self.aside()
        aside_area = hud.aside_area(canvas, aside, layout) if aside else None
        if aside_area and self.introducer.showing and aside_area.colliderect(area(layout)):
            aside_area.left = 2 * layout.discard.x - aside_area.right  # the top card's other side
        picture.draw(
            canvas,
            for_picker=bool(choices) and not swaps,
            keep_clear=aside_area,
            is_narrow=self.introducer.is_beside_the_piles(layout),
        )
        self.input.faces.draw(canvas)
        self.ring.draw(canvas, picture)
        news, prompt, keep = self.headlines(), self.prompt(), self._retained_words.draw
        draw_new_card = partial(self.introducer.draw, canvas, layout)
        keep(canvas, "new card", (self.introducer.showing, layout), draw_new_card)
        draw_news = partial(draw_headlines, canvas, news, self.plates, layout)
        keep(canvas, "news", (news, layout), draw_news)
        self._draw_buttons(canvas)
        if aside_area:
            draw_aside = partial(hud.draw_aside, canvas, aside, aside_area)
            self._retained.draw(canvas, "aside", (aside, aside_area), draw_aside)
        if prompt:
            shown = prompt, self._key_for(prompt), layout.prompt
            self._retained.draw(canvas, "prompt", shown, partial(hud.draw_prompt, canvas, *shown))
        if hold := sight.hold:
            left = (hold.ends - self.client.room.table_time()) / (hold.ends - hold.began)
            hud.draw_hold(canvas, left, layout.prompt)
        if swaps:
            pointer = steering.pointer or layout.plates[swaps[0]].center
            picker.draw_swaps(canvas, layout, choices, pointer, steering.hint)
        elif choices:
            picker.draw_colours(
                canvas, layout, choices, steering.pointer, steering.hint, self.app.label
            )
        picture.draw_opened_rack(canvas)
        picture.draw_effects(canvas)

    def _draw_buttons(self, canvas: Canvas) -> None:
        layout, spots = self.picture.layout, self.input.hotspots()
        pointer = self.input.steering.pointer

        def draw() -> None:
            right = min(spot.rect.left for spot in spots if spot.look == "corner") - 20
            right = min(right, layout.centre[0] - 130)
            hud.draw_heading(canvas, self.heading, layout.margin, right)
            for spot in spots:
                spot.draw(canvas, pointer)

        looks = [spot.appearance(pointer) for spot in spots]
        self._retained.draw(canvas, "buttons", (self.heading, looks), draw)
