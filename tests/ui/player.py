"""Works the real scenes off screen, on a virtual clock, through device events alone."""

from dataclasses import replace
from math import dist, inf
from typing import NamedTuple
from weakref import WeakKeyDictionary

import pygame

from game.live.timing import VirtualClock
from game.phones import Address
from game.rules import PRESETS, Action
from game.rules.notation import parse_position
from game.seats.line_up import Manners
from game.ui.kit.director import READY_WITHIN
from game.ui.kit.drawing import Compositor
from game.ui.kit.window import SMALLEST, Display
from game.ui.launch import make_app
from game.ui.play.window import at_table
from game.ui.table.picker import area
from tests.phones.stand_in import StandIn

DRAW = " ".join(f"{colour}{number}" for colour in "yg" for number in range(1, 9))


class Made(NamedTuple):
    """What a picture is: the name of the function that drew it, and what that was given."""

    kind: str = ""
    given: tuple = ()


class LateCompositor(Compositor):
    """Leaves the pixels until somebody looks at them."""

    _latest = None

    def forget(self):
        super().forget()
        self._latest = None

    def compose(self, items, target):
        before, self._latest = self._latest, items
        return [target.get_rect()] * (items != before)

    def catch_up(self, target):
        super().compose(self._latest or [], target)


class Player:
    """With a `screen` of its own, every frame is really drawn on it."""

    def __init__(self, size=SMALLEST, screen=None, **settings):
        pygame.display.init()
        pygame.event.clear()
        self.clock = VirtualClock()
        self.app = make_app(screen or Display(size), self.clock)
        self.director = self.app.director
        self._made, self._is_watched = WeakKeyDictionary(), screen is not None
        self._note_pictures()
        if not screen:
            self.director._compositor = LateCompositor()
        self.log, self._clicked = [], (-inf, (0, 0))
        # No test may listen on the machine's real network.
        self.app.phones.find_addresses = lambda: [Address("127.0.0.1", "lo")]
        self.app.phones.open_link = lambda ip, port, clock: StandIn(clock)
        self.change(**settings)
        self.director.frame()

    def _note_pictures(self):
        keep, made = self.director.paint.keep, self._made

        def noted(key, image):
            made[image] = Made(key[0].__name__, key[1])
            return keep(key, image)

        self.director.paint.keep = noted

    def made(self, image):
        return self._made.get(image, Made())

    def change(self, **changes):
        for name, value in changes.items():
            with self.app.changing() as settings:
                setattr(settings, name, value)

    @property
    def keys(self):
        """Each control's scancode, by its name in the settings."""
        return {control.stored: key for control, key in self.app.bindings.keys.items()}

    @property
    def scene(self):
        return self.director.scene

    @property
    def showing(self):
        return type(self.scene).__name__

    @property
    def sight(self):
        return self.scene.sight

    @property
    def view(self):
        return self.scene.picture.view

    @property
    def room(self):
        return self.app.phones.room

    @property
    def match(self):
        """Behind the room's back, for arranging and checking what no screen shows."""
        return self.room._evening.match

    @property
    def game(self):
        return self.match.live._game

    def settle(self):
        """After a change behind the room's back."""
        self.room._settle()
        self.director.frame()

    def act(self, move):
        client = self.scene.client
        client.submit(next(each for each in client.screen.offers if each.move == move))

    def set_rules(self, changes):
        plan = self.room._evening.plan
        plan.draft = plan.draft.with_rules(plan.draft.rules.changed(changes))
        self.settle()

    def finish_chores(self):
        while self.director.chores:
            for _ in self.director.chores.popleft():
                pass
        self.director.frame()

    def alter(self, how):
        """Change the line-up behind the room's back."""
        self.room._evening.alter(how)
        self.settle()

    def set_clock(self, seconds):
        self.alter(lambda line_up: replace(line_up, manners=Manners(seconds)))

    def stand_in(self, seat):
        self.alter(lambda now: now.with_seat(seat, replace(now.seats[seat], stand_in="normal")))

    def sit(self, preset, seats, hands=None, *, table="covered", seed=1, options=None, **position):
        """Go to a table: at the position with these `hands`, or at a fresh deal."""
        rules = PRESETS[preset].changed(options or {})
        start = hands and parse_position({"hands": hands, "draw": DRAW} | position, rules)
        return self.sit_at(preset, rules, seats, start, table=table, seed=seed)

    def sit_at(self, preset, rules, seats, start, *, table="covered", seed=1):
        log = self.log.append
        at_table(
            self.app, preset, rules, seats.split(","), table, seed, start, lambda a: log(str(a))
        )
        self.wait(250)
        return self

    def wait(self, ms, step=50):
        for _ in range(round(ms / step)):
            self.clock.now += step
            self.director.frame()

    def until(self, condition, limit=60_000, step=50):
        for _ in range(limit // step):
            if condition():
                return
            self.wait(step, step)
        raise AssertionError(f"still waiting, at {self.showing}, after {self.log[-5:]}")

    def post(self, kind, **details):
        pygame.event.post(pygame.Event(kind, **details))

    def send(self, kind, **details):
        self.post(kind, **details)
        self._until_it_shows()

    def _until_it_shows(self):
        for _ in range(READY_WITHIN + 1):
            self.director.frame()
            if not self.director.is_arriving:
                return

    def press(self, *controls):
        """All in one frame, in this order. A number is a scancode."""
        for control in controls:
            self.post(pygame.KEYDOWN, scancode=self.keys.get(control, control))
        self._until_it_shows()

    def pad(self, button, pad=0):
        button = getattr(pygame, f"CONTROLLER_BUTTON_{button}")
        self.send(pygame.CONTROLLERBUTTONDOWN, button=button, instance_id=pad)

    def type(self, text):
        self.send(pygame.TEXTINPUT, text=text)

    def mouse(self, kind, at):
        self.send(kind, pos=self._in_pixels(at), button=1)

    def _in_pixels(self, at):
        return at[0] * self.director.paint.scale, at[1] * self.director.paint.scale

    def click(self, at, *, at_once=False):
        """A person who means to click the same spot again takes a moment, unless `at_once`."""
        then, spot = self._clicked
        if not at_once and dist(at, spot) < 20 and self.clock.now - then < 700:
            self.wait(700, 700)
        self._clicked = self.clock.now, at
        self.post(pygame.MOUSEMOTION, pos=self._in_pixels(at))
        self.mouse(pygame.MOUSEBUTTONDOWN, at)
        self.mouse(pygame.MOUSEBUTTONUP, at)

    def resize(self, size):
        self.director.screen = Display(size)
        self.send(pygame.WINDOWSIZECHANGED)

    def widget(self, label):
        labels = [str(widget.label) for widget in self.scene.widgets]
        assert label in labels, f"{self.showing} has only {labels}"
        return self.scene.widgets[labels.index(label)]

    def click_widget(self, widget):
        left, top = self.scene.on_page((0, 0))
        self.click((widget.rect.right - 20 - left, widget.rect.centery - top))

    def choose(self, *labels):
        """Click menu items, one after the other."""
        for label in labels:
            self.click_widget(self.widget(label))

    def click_hotspot(self, label):
        self.click(
            next(s for s in self.scene.input.hotspots() if str(s.label) == label).rect.center
        )

    def spot_of(self, card, seat=0):
        """A point on the part of a card that its neighbours leave in sight."""
        poses, _ = self.scene.picture.hands[seat].places()
        names = [each.name for each in self.view.hands[seat]]
        return corner(poses[names.index(str(card))])

    def click_card(self, card, seat=0):
        self.click(self.spot_of(card, seat))

    def click_pile(self):
        self.click(self.scene.picture.layout.draw_pile[:2])

    def click_colour(self, colour):
        self.click(area(self.scene.picture.layout, Action(0, "colour", colour=colour)).center)

    def prompt(self):
        prompt = self.scene.prompt()
        return str(prompt.text) if prompt else ""

    def texts(self):
        """Every line of text in the current frame, with its place in the frame's items."""
        items = self.director.canvas().items
        made = (self.made(item[0]) for item in items)
        return items, [(i, given) for i, (kind, given) in enumerate(made) if kind == "line"]

    def last_veil(self, items):
        """The place in the frame's `items` after which the scene on top begins."""
        veils = (i for i, item in enumerate(items) if self.made(item[0]).kind == "_gauze")
        return max(veils, default=0)

    def reads(self, text):
        """Also where it is wrapped."""
        return text in " ".join(line[0] for _, line in self.texts()[1])

    @property
    def surface(self):
        """As the last frame left it."""
        if not self._is_watched:
            self.director._compositor.catch_up(self.director.screen.surface)
        return self.director.screen.surface

    def pixels(self):
        self.director.draw()
        return self.surface.get_buffer().raw


def corner(pose):
    """Where a card's index is."""
    offset = pygame.Vector2(-0.34, 0.2 - pose.tall / 2).rotate(pose.angle) * pose.width
    return pose.x + offset.x, pose.y + offset.y


def play_by_mouse(player):
    """Make one sensible click at a solo table, if there is one to make."""
    moves = {action.verb: action for action in reversed(player.view.legal)}
    if player.view.winner is not None:
        return
    if "uno" in moves or "catch" in moves:
        player.click(next(s for s in player.scene.input.hotspots() if s.look == "race").rect.center)
    elif "colour" in moves:
        player.click_colour(moves["colour"].colour)
    elif "swap" in moves:
        player.click(player.scene.picture.layout.plates[moves["swap"].target].center)
    elif "play" in moves:
        player.click_card(moves["play"].card)
    elif moves:
        player.click_pile()


def finish_round(player, move=play_by_mouse, step=300):
    for _ in range(5000):
        if player.showing != "MatchScene":
            return
        move(player)
        player.wait(step, step)
    raise AssertionError("the round did not end")


def look_alike(one, other):
    """Whether two players' frames have the same pixels, as those with the same pictures have."""
    return one.director.canvas().items == other.director.canvas().items or (
        one.pixels() == other.pixels()
    )
