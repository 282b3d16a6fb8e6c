"""Two covered tables with the hidden cards permuted must look the same while no hand is open."""

from collections import Counter
from dataclasses import replace
from random import Random

import pygame
import pytest

from game.live.sight import SCREEN
from game.rules import PRESETS, Match
from game.rules.notation import parse_cards
from game.ui.table.picker import area
from tests.samples import some_seeds
from tests.ui.mixed import sit_mixed
from tests.ui.player import Player, look_alike

STEP = 125
OPTIONS = {"draw_four": "challenge", "hand_size": 6}


def permuted(start, dice):
    """Half of the hidden cards change places. The other half gives both tables moves in common."""
    cards = [card for hand in start.hands for card in hand] + list(start.draw)
    places = dice.sample(range(len(cards)), len(cards) // 2)
    for place, card in zip(places, [cards[i] for i in sorted(places)], strict=True):
        cards[place] = card
    hands = tuple(tuple(cards.pop(0) for _ in hand) for hand in start.hands)
    return replace(start, hands=hands, draw=tuple(cards))


class Twins:
    def __init__(self, seed, top_up):
        self.dice = Random(seed)
        rules = PRESETS["party"].changed(OPTIONS)
        start = Match(rules, 3, seed).deal()
        starts = [start, permuted(start, self.dice)]
        starts = [replace(s, hands=tuple(hand + top_up for hand in s.hands)) for s in starts]
        self.players = [Player().sit_at("party", rules, "human,human,human", s) for s in starts]
        self.hosts = [player.match.live for player in self.players]
        self.compared = 0

    @property
    def in_step(self):
        """Whether the public play is still the same, and the round goes on."""
        one, other = (host._game.view() for host in self.hosts)
        return one == other and one.winner is None

    def both(self, do):
        for player in self.players:
            do(player)
        self.compare()

    def wait(self, ms):
        for _ in range(ms // STEP):
            self.both(lambda player: player.wait(STEP, STEP))

    def compare(self):
        if not self.in_step:
            return
        showing, other = (host.sight(SCREEN).showing for host in self.hosts)
        assert showing == other
        if not showing:
            self.compared += 1
            same = look_alike(*self.players)
            assert same, f"the frames differ after {self.players[0].log[-3:]}"

    def move(self):
        """Do one thing that both tables allow. Returns False when there is none."""
        sight, dice = self.hosts[0].sight, self.dice
        if dice.random() < 0.12:
            self.interrupt()
        if not (sight(SCREEN).choices or sight(SCREEN).mover is not None):
            self.both(lambda player: player.press("confirm", "jump"))
            return True
        one, other = (each._game.moves() for each in self.hosts)
        common = [move for move in one if move in other]
        if common:
            move = dice.choice(common)
            self.both(lambda player: make(player, move))
        return bool(common)

    def interrupt(self):
        dice, seat = self.dice, self.dice.randint(1, 3)
        twins = {bool(host._game.twins() & set(host._game.hands[seat - 1])) for host in self.hosts}
        if dice.random() < 0.5:
            key = f"jump {seat}" if len(twins) == 1 and dice.random() < 0.5 else f"uno {seat}"
            self.both(lambda player: player.press(key))
            return
        key = dice.choice(["pause", "scores", None])
        self.both(lambda p: p.press(key) if key else p.send(pygame.WINDOWFOCUSLOST))
        self.wait(250)
        self.both(lambda player: player.press("pause"))


def make(player, move):
    if move.verb == "play":
        player.click_card(move.card, move.seat)
    elif move.verb in ("colour", "swap"):
        player.click(area(player.scene.picture.layout, move).center)
    else:
        player.press("up" if move.verb == "challenge" else "down")


@some_seeds(2, of=5)
def test_frames_do_not_depend_on_hidden_cards(seeds):
    verbs, compared = Counter(), 0
    for seed in seeds:
        twins = Twins(seed, top_up=parse_cards("W+4 W+4 r7 g7 b7 y7 r0"))
        for _ in range(70):
            twins.wait(750)
            if not (twins.in_step and twins.move()):
                break
        verbs.update(line.split()[1] for line in twins.players[0].log)
        compared += twins.compared
        for player in twins.players:
            player.director.close()
    assert compared > 200 * len(seeds)
    assert all(verbs[verb] for verb in ("play", "draw", "pass", "take", "swap", "challenge"))


def test_a_challenged_hand_shows_to_the_challenger_only_and_is_covered_again(player):
    hands = ["W+4 r1 g2", "b1 b2 b3", "y1 y2 y3"]
    player.sit("official", "random,human,human", hands, discard="b9", draw="g1 " * 9)
    player.until(lambda: "look away" in player.prompt())
    player.press("jump")
    player.wait(500)
    player.press("up")
    player.wait(300)
    assert player.reads("had no blue") and player.sight.showing == (1,)
    player.press("confirm")
    assert not player.reads("had no blue") and player.sight.showing == ()


def test_cards_that_were_given_are_tagged_and_stay_until_their_owner_is_done(player):
    player.sit(
        "party", "human,human", ["b1 b2", "r+2 g1 g2"], discard="r3", turn=0, draw="b3 y1 y2"
    )
    for key in ("jump", "down", "down", "jump", "confirm", "jump", "down"):
        player.press(key)
        player.wait(4000, 500)
    player.wait(60_000, 5000)
    assert (player.log[-1], player.sight.showing) == ("0 take", (0,))
    assert sum(line[0] == "new" for _, line in player.texts()[1]) == 2
    assert player.prompt().startswith("Player 1: remember")


@pytest.mark.parametrize("timing", ["normal", "untimed"])
def test_no_double_tap_or_stray_click_opens_a_hand(player, timing):
    player.change(timing=timing)
    player.sit("cut-in", "human,human", ["r5 g1 g2", "b1 b2"], discard="r3")
    player.wait(500)
    player.click((30, 200))
    assert player.sight.showing == ()
    for key in ("jump", "confirm"):
        player.press(key)
        player.wait(4000, 500)
    player.press(*["pause"] * (timing == "normal"), "confirm")
    player.wait(100)
    player.press("confirm")
    assert (player.log, player.sight.showing) == (["0 play r5"], ())


def test_a_refusal_goes_with_the_hand_that_it_was_about(player):
    player.sit("classic", "human,human", ["r5 g1 g2", "b1 b2"], discard="r3")
    player.press("jump")
    player.wait(500)
    player.press("down")
    assert "you have a card that fits" in player.prompt()
    player.press("pause")
    player.press("pause")
    assert "look away" in player.prompt()


@pytest.mark.parametrize(("opens", "plays"), [("jump", "confirm"), ("X", "A")])
def test_tapping_one_key_neither_opens_the_next_hand_nor_plays_a_card_unseen(player, opens, plays):
    def tap(key):
        for _ in range(12):
            player.pad(key) if key.isupper() else player.press(key)
            player.wait(450, 450)
        return player.sight.showing, player.log

    player.sit("classic", "human,human", ["r5 g1 g2", "r1 b2 b3"], discard="r3")
    assert tap(plays) == ((), [])
    assert player.scene._key_for(player.scene.prompt()) == opens.replace("jump", "Space")
    assert tap(opens) == ((0,), [])
    assert tap(plays) == ((), ["0 play r5"])


def test_the_key_that_opens_can_be_moved_and_is_nobodys_jump_key(player):
    player.change(keys={"jump": pygame.KSCAN_J})
    player = Player()
    player.sit("cut-in", "human,human", ["r5 g1 g2", "r1 b2 b3"], discard="r3")
    player.press(pygame.KSCAN_SPACE, "jump 1", "hint")
    player.pad("LEFTSHOULDER")
    player.wait(2500, 500)
    player.press("left")
    assert player.sight.showing == () and player.scene._key_for(player.scene.prompt()) == "J"
    player.press(pygame.KSCAN_J)
    assert player.sight.showing == (0,)
    player.director.close()


def test_enter_at_a_handover_plays_nothing_from_an_open_hand(player):
    sit_mixed(player, "oc", ["r5 r5 g1 g2", "r1 b2 b3"], "cut-in", discard="r3")
    player.press("confirm")
    player.until(lambda: "look away" in player.prompt())
    player.press("left", "left", "confirm")
    assert player.sight.view.counts == (3, 3) and "look away" in player.prompt()


class Mouse:
    """The system's pointer, which a system may refuse to move."""

    def __init__(self, screen):
        self.put_at, self.is_visible = [], True
        screen.hide_pointer = lambda at: (self.put_at.append(at), self.show(False))
        screen.show_pointer = lambda: self.show(True)

    def show(self, is_visible):
        self.is_visible = is_visible


def test_the_pointer_leaves_a_closing_hand_for_one_place_whatever_was_clicked(player):
    mouse = Mouse(player.director.screen)
    for card in ("r5", "b3", "W"):
        player.sit("party", "human,human", ["r5 g1 b3 W", "b1 b2"], discard="r3").press("jump")
        player.wait(1000)
        spot = player.spot_of(card)
        player.click_card(card)
        if card == "W":
            player.click_colour("g")
        player.mouse(pygame.MOUSEMOTION, spot)  # as if it had not been moved
        assert not mouse.is_visible
        player.mouse(pygame.MOUSEMOTION, (5, 5))
        assert mouse.is_visible
    assert len(mouse.put_at) == 3 and len(set(mouse.put_at)) == 1


def test_a_hidden_pointer_is_back_for_the_pause_menu_and_keys_never_move_it(player):
    mouse = Mouse(player.director.screen)
    player.sit("classic", "human,human", ["r5 g1 g2", "r1 b2 b3"], discard="r3")
    for play in (lambda: player.press("confirm"), lambda: player.click_card("r1", 1)):
        assert mouse.is_visible
        player.wait(1000)
        player.press("jump")
        player.wait(1000)
        play()
    assert not mouse.is_visible
    player.press("pause")
    assert mouse.is_visible


def listen(player):
    sounds = []
    player.director.speaker.play = lambda name, *_: sounds.append(name)
    return sounds


def test_a_chime_calls_each_first_look(player):
    sounds = listen(player)
    player.sit("cut-in", "human,human,normal,human")
    for called in (1, 2, 3):
        player.until(lambda: "take a look" in player.prompt())
        assert sounds.count("chime") == called
        for key in ("jump", "confirm"):
            player.wait(500)
            player.press(key)


def test_no_card_sounds_while_a_hand_is_open(player):
    sounds = listen(player)
    player.sit("official", "human,human", ["rS g1 g2 g3", "b1 b2"], discard="r3", draw="W")
    player.press("jump")
    for card in ("g1", "rS", None, "W"):
        player.wait(1500)
        player.click_card(card) if card else player.press("down")
    player.wait(1500)
    assert (player.log, sounds) == (["0 play rS", "0 draw", "0 play W"], [])
    player.click_colour("g")
    player.wait(1000)
    assert sounds[0] == "chime" and "play" in sounds


def test_an_extra_look_shows_in_the_log(player):
    player.sit("cut-in", "human,human", ["r5 g1 g2", "b1 b2"], discard="r3")
    player.click(player.scene.picture.layout.plates[1].move(0, -10).center)
    for key in ("jump", "confirm"):
        player.wait(500)
        player.press(key)
    assert player.reads("Player 2 took another look")
