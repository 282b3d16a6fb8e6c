"""Random input through every scene: `python -m tests.ui.monkey [INPUTS [SEED]] [--pseudo]`."""

import argparse
import os
import tempfile
from collections import Counter, deque
from contextlib import nullcontext
from dataclasses import replace
from datetime import date
from random import Random

import pygame

from game.phones.messages import Joining, Table
from game.rules import PRESETS
from game.solo import daily
from game.solo.tour import TOUR
from game.ui.kit.devices import PAD_BUTTONS
from game.ui.kit.drawing.compositor import Compositor
from game.ui.kit.pages.menu import Menu
from game.ui.kit.window import SMALLEST, Display
from game.ui.play.round.scene import RoundScene
from game.ui.play.window import begin_match
from game.words.languages import CUSTOMS, FINISHED
from tests.records.stored import list_matches
from tests.room.party import ALL_FIVE
from tests.solo.person import YOU
from tests.ui.handset import Handset
from tests.ui.player import Player, corner
from tests.ui.proofreader import Proofreader
from tests.ui.pseudo import PSEUDO

SIZES = ((960, 540), (1024, 768), (1280, 540), (1101, 623))
USEFUL = ("confirm",) * 6 + (
    "left",
    "right",
    "up",
    "down",
    "down",
    "jump",
    "uno",
    "jump 1",
    "uno 2",
)
WAYS_ON = ("jump", "confirm", "up", "confirm", "down", "right", "confirm", "left")

PHONE_NAMES = ("Ann", "Ben", "Ida", "Kit", "Player 1", "", "שרה")


class Monkey:
    """With a proofreader, it starts in the pseudo-language and has every picture read."""

    def __init__(self, seed, reader=None, **settings):
        self.dice, self.visits = Random(seed), Counter()
        self.player = Player(screen=Display(SMALLEST), **settings)
        self.reader = reader
        self.phones = []
        if reader:
            reader.learn(" ".join(PHONE_NAMES))
            self.player.director.paint.speak(PSEUDO)
        kinds = {
            self.useful_key: 40,
            self.aimed_click: 28,
            self.any_key: 6,
            self.any_mouse: 10,
            self.pad: 10,
            self.text: 2,
            self.language: 0.3,
            self.resize: 0.4,
            self.focus: 0.6,
            self.drop: 0.1,
            self.new_table: 0.15,
            self.fixed_table: 0.15,
            self.phone: 12,
        }
        self.kinds, self.weights = list(kinds), list(kinds.values())

    def useful_key(self):
        self.player.press(self.dice.choice(USEFUL))

    def any_key(self):
        self.player.press(self.dice.choice([*self.player.keys, 42, 225, 13, 300]))

    def aimed_click(self):
        scene, dice = self.player.scene, self.dice
        if isinstance(scene, Menu):
            self.player.click_widget(dice.choice(scene.widgets))
            return
        picture = scene.picture
        spots = [spot.rect.center for spot in scene.input.hotspots() if spot.look != "corner"]
        spots += [
            corner(each.target) for hand in picture.hands for each in hand.sprites if each.card
        ]
        self.player.click(dice.choice([*spots, dice.choice(picture.layout.plates).center]))

    def any_mouse(self):
        kind = self.dice.choice((pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP))
        self.player.mouse(kind, (self.dice.uniform(-20, 1900), self.dice.uniform(-20, 1000)))
        if self.dice.random() < 0.1:
            self.player.send(pygame.MOUSEWHEEL, y=self.dice.choice((-1, 1)))

    def pad(self):
        button, pad = self.dice.choice(list(PAD_BUTTONS)), self.dice.randrange(3)
        self.player.send(pygame.CONTROLLERBUTTONDOWN, button=button, instance_id=pad)

    def text(self):
        self.player.type(
            self.dice.choice(("a", "É", " ", "{x}", "שם", "猫", "\u200b", "\u0301", "%s", "🦊"))
        )

    def language(self):
        """Also where no player can: whatever is on the screen must follow."""
        if self.dice.random() < 0.5:
            self.player.director.paint.speak(PSEUDO)
        else:
            self.player.app.choose_language(
                self.dice.choice(FINISHED if self.reader else [*CUSTOMS])
            )
        self.player.send(pygame.WINDOWEXPOSED)

    def resize(self):
        self.player.resize(self.dice.choice(SIZES))

    def focus(self):
        self.player.send(self.dice.choice((pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED)))

    def drop(self):
        paths = [each.path for each in list_matches(0, 3)]
        self.player.send(pygame.DROPFILE, file=str(self.dice.choice([*paths, __file__])))

    def phone(self):
        """Phones come, go, and tap what they are shown."""
        dice, session = self.dice, self.player.app.phones.session
        if session is None:
            self.player.director.frame()
            return
        if len(self.phones) < 4:
            self.phones.append(Handset(self.player))
        phone = dice.choice(self.phones)
        if phone.link is not session.link or phone.socket not in phone.link.connected:
            phone.connect()
        elif (what := dice.random()) < 0.04:
            phone.leave()
        elif isinstance(screen := phone.screen, Joining):
            phone.join(dice.choice(PHONE_NAMES))
        elif what < 0.3 and screen.commands:
            phone.press(dice.choice(screen.commands).offer)
        elif what < 0.4 and isinstance(screen, Table):
            phone.touch(dice.choice(("jump", "uno")))
        else:
            phone.play_on()
            phone.settle()
        del phone.link.sent[phone.socket][:-40]

    def new_table(self):
        """Short matches, so that the scenes after them are reached too."""
        dice = self.dice
        seats = ["human", *dice.choices(("human", "easy", "expert"), k=dice.choice((1, 1, 3, 9)))]
        if dice.random() < 0.4:
            seats[:2] = "phone", dice.choice(("phone", seats[1]))
        options = {"hand_size": 3, "length": "rounds", "target": dice.randint(1, 2)}
        options["draw_four"] = dice.choice(("challenge", "free"))
        options |= {name: value for name, value in ALL_FIVE.items() if dice.random() < 0.3}
        table, preset = dice.choice(("covered", "open")), dice.choice(list(PRESETS))
        self.player.sit(
            preset, ",".join(seats), table=table, seed=dice.randrange(9999), options=options
        )

    def fixed_table(self):
        """Of the tour, or a daily deal, but cut short."""
        table, day = self.dice.choice(TOUR), date(2026, 9, self.dice.randint(1, 30))
        line_up, occasion = self.dice.choice(
            [(table.line_up(YOU), table.occasion), (daily.line_up(day, YOU), daily.occasion(day))]
        )
        rules = line_up.rules.changed({"hand_size": 3, "target": 1})
        begin_match(self.player.app, replace(line_up, rules=rules), occasion=occasion)
        self.player.wait(250)

    def hurry(self, one_in):
        """Drawing is most of the cost, so a long run draws only some of its frames."""
        director, dice = self.player.director, Random(0)
        draw, frame = director.draw, director.frame

        def sometimes():
            is_drawn = dice.randrange(one_in) == 0
            chores, director.chores = director.chores, director.chores if is_drawn else deque()
            director.draw = draw if is_drawn else bool
            drawn = frame()
            if not is_drawn:
                chores.extend(director.chores)
            director.draw, director.chores = draw, chores
            return drawn

        director.frame = sometimes
        return self

    def run(self, inputs):
        for count in range(1, inputs + 1):
            self.player.clock.now += self.dice.choice((0, 16, 120, 450, 900))
            self.dice.choices(self.kinds, self.weights)[0]()
            self.visits[self.player.showing] += 1
            if self.reader:
                self.check_words()
            if count % 100 == 0:
                self.check_picture()
                self.check_way_on()
            if count % 700 == 0:
                self.check_way_out()
        self.player.director.close()
        return self.visits

    def check_words(self):
        faults = self.reader.faults(self.player)
        assert not faults, f"on {self.player.showing}: {faults}"

    def check_picture(self):
        """Redrawing only what changed must give the same pixels as redrawing everything."""
        director, patched = self.player.director, self.player.pixels()
        whole = pygame.Surface(director.paint.pixels, depth=32)
        Compositor().compose(director._compositor._shown, whole)
        assert patched == whole.get_buffer().raw, f"stale pixels on {self.player.showing}"

    def check_way_on(self):
        player, scene = self.player, self.player.scene
        if not isinstance(scene, RoundScene):
            return
        if "phone" in scene.sight.places:  # a table may rightly wait for a phone that is away
            return
        room = scene.client.room
        live, before = room._live, len(room._live._history)
        for step in range(400):
            if player.scene is not scene or room._live is not live or len(live._history) > before:
                return
            player.press(WAYS_ON[step % len(WAYS_ON)])
            player.wait(500, 500)
        raise AssertionError(f"the table is stuck at {player.view}")

    def check_way_out(self):
        player = self.player
        for _ in range(20):
            if player.showing == "Title":
                return
            player.wait(500, 500)
            labels = [str(each.label) for each in getattr(player.scene, "widgets", ())]
            leave = {"Save and leave", "Leave the tutorial"}.intersection(labels)
            player.choose(*leave) if leave else player.pad("START")
        raise AssertionError(f"no way out of {player.showing}")


if __name__ == "__main__":
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("inputs", nargs="?", type=int, default=100_000)
    parser.add_argument("seed", nargs="?", type=int, default=1)
    parser.add_argument("--pseudo", action="store_true", help="proofread a longer language")
    parser.add_argument("--draw-one-in", type=int, default=1, metavar="N", help="frames")
    args = parser.parse_args()
    reading = Proofreader() if args.pseudo else nullcontext()
    with tempfile.TemporaryDirectory() as os.environ["UNNO_HOME"], reading as reader:
        monkey = Monkey(args.seed, reader).hurry(args.draw_one_in)
        print(dict(monkey.run(args.inputs).most_common()))
