"""Phones at the table, through the real scenes and a link without sockets."""

import gzip
import os
from itertools import count
from random import Random

import pygame
import pytest

from build.page import faces, figures
from game.animals import Animal
from game.phones.messages import (
    Farewell,
    Join,
    Joining,
    Labels,
    Notice,
    Portrait,
    Press,
    Speak,
    Table,
    Waiting,
)
from game.rules import PRESETS, Match
from tests.live.test_audiences import permuted
from tests.records.stored import list_matches
from tests.samples import some_seeds
from tests.ui.handset import Handset, seated
from tests.ui.player import Player, look_alike

FILLER = "b1 b2 b3 b4"


def names(faces):
    return [face.name for face in faces]


def test_phones_take_their_seats_in_order_and_the_last_one_starts_the_deal(player):
    player.sit(
        "classic", "phone,normal,phone,human", ["r5 g1", FILLER, "W W+4", FILLER], discard="r3"
    )
    first, second = Handset(player), Handset(player)
    assert isinstance(first.screen, Joining)
    assert isinstance(second.join("Ann").screen, Waiting) and player.showing == "LobbyPage"
    first.join("Ben")
    assert player.sight.places == ("phone", None, "phone", "covered")
    assert (names(second.screen.hand), names(first.screen.hand)) == (
        ["red 5", "green 1"],
        ["Wild", "Draw 4"],
    )
    assert player.view.hands == {} and player.scene.plates[3].keys == ("Z", "X")


def test_one_tap_plays_a_card_and_everybody_is_told(player):
    mum, dad = seated(player, "classic", "phone,phone", ["r5 g1 g2", "r1 b2 b3"], discard="r3")
    assert [face.mark for face in mum.screen.hand] == ["fits", "unfit", "unfit"]
    assert (mum.signals(), dad.signals(), dad.screen.turn) == (["turn"], [], "Mum's turn")
    mum.play("r5")
    assert (player.log, dad.screen.top.name, dad.signals()) == (["0 play r5"], "red 5", ["turn"])
    assert (mum.told()[1:], dad.told()) == (["You played red 5"], ["Mum played red 5"])
    assert "The top card is red 5. It is your turn." in dad.screen.state


@pytest.mark.parametrize(("takes", "frames"), [(0, 4), (20, 10)])
def test_ten_phones_share_the_frames_and_the_one_on_turn_is_first(
    player, monkeypatch, takes, frames
):
    hands = ["rR r1 r2", *(f"b{number} g{number}" for number in range(1, 10))]
    phones = seated(player, "classic", ",".join(["phone"] * 10), hands, discard="r3", draw="y1")
    reverse = next(each.offer for each in phones[0].screen.hand if each.code == "rR")
    monkeypatch.setattr("game.ui.kit.pace.wall_clock", count(step=takes).__next__)
    link, told = phones[0].link, []
    link.say(phones[0].socket, Press(reverse, player.clock()))
    for _ in range(frames):
        player.director.frame()
        told.append([link.screen(each.socket).top.code == "rR" for each in phones])
    assert told[0][9] and all(told[-1]) and not all(told[-2])


def test_a_phone_shows_the_face_that_the_big_screen_gives_its_seat(player):
    phones = seated(player, "classic", "normal,phone,phone")
    for seat, phone in enumerate(phones, 1):
        animal = list(Animal).index(player.scene.plates[seat].face)
        assert phone.screen.portrait == Portrait(animal, seat)
    for module, drawn in ((faces, faces.faces()), (figures, figures.figures())):
        stored = gzip.decompress(module.FILE.read_bytes()).decode()
        assert stored == drawn, f"run: python -m {module.__name__}"


def test_a_refusal_is_told_on_its_own_phone_and_nowhere_else(player):
    mum, dad = seated(player, "classic", "phone,phone", ["r5 g1 g2", FILLER], discard="r3")
    before = player.pixels(), len(dad.link.sent[dad.socket])
    mum.play("g1")
    assert "does not match" in mum.told()[-1] and mum.signals()[-1] == "refused"
    assert (player.pixels(), len(dad.link.sent[dad.socket])) == before


def test_a_phone_draws_passes_takes_names_swaps_and_challenges(player):
    hands = ["W+4 r7 r1 g2", "b1 b2 b3"]
    options = {"seven_zero": True}
    mum, dad = seated(player, "official", "phone,phone", hands, discard="r3", options=options)
    mum.play("W+4").tap("Red")
    assert [button.label for button in dad.screen.moves] == ["Take 4", "Challenge"]
    dad.tap("Challenge")
    assert (dad.screen.shown.title, mum.screen.shown) == ("A bluff! Mum had red", None)
    assert names(dad.screen.shown.cards) == ["red 1", "red 7", "green 2"]
    player.wait(1000, 500)
    assert dad.tap("Draw").told()[-1] == "You drew yellow 5" != mum.told()[-1]
    player.wait(1000, 500)
    dad.tap("Pass")
    mum.play("r7").tap("Dad")
    assert player.log[-3:] == ["1 pass", "0 play r7", "0 swap 1"]


def test_the_earlier_touch_wins_though_it_arrives_later_and_the_loser_gets_the_margin(player):
    hands = ["r5 g1 g2", FILLER, "r5 b1 b2", "r5 y1 y2"]
    mum, _, gran, kit = seated(player, "cut-in", "phone,phone,phone,phone", hands, discard="r3")
    mum.play("r5")
    player.wait(1000)
    assert (gran.screen.jump.state, gran.signals(), gran.screen.hand[0].mark) == (
        "lit",
        ["twin"],
        "twin",
    )
    gran.touch("jump")
    player.wait(50)
    kit.touch("jump", ago=80)
    player.wait(300)
    assert (player.log[1:], gran.told()[-1]) == (["3 play r5"], "Too slow by 30 ms")
    hands[1:3] = ["r1 b2 b3", "r5 b1 b2"]
    mum, dad, gran, _ = seated(player, "cut-in", "phone,phone,phone,phone", hands, discard="r3")
    mum.play("r5")
    player.wait(1000)
    gran.touch("jump")
    player.wait(50)
    dad.play("r1", ago=80)
    player.wait(300)
    assert (player.log[-1], gran.told()[-1]) == ("1 play r1", "Too slow by 30 ms")


def test_beside_a_covered_hand_a_phone_is_told_to_look_away_and_gets_no_jump_prompt(player):
    (mum,) = seated(
        player, "cut-in", "human,normal,phone", ["r5 g1 g2", FILLER, "r5 b1 b2"], discard="r3"
    )
    assert "Look away" in mum.screen.banner and mum.signals() == ["look-away"]
    player.wait(250)
    player.press("jump")
    player.wait(500)
    player.press("confirm")
    player.wait(200)
    assert (mum.screen.top, mum.screen.banner) == (None, "")
    player.wait(1800)
    assert (mum.screen.top.name, mum.screen.jump.state) == ("red 5", "ready")
    assert "twin" not in mum.signals()
    before = player.pixels()
    assert (mum.tap("A sound when you can jump in").signals()[-1], player.pixels()) == (
        "twin",
        before,
    )


def test_a_reload_a_second_tab_and_a_sleep_cost_nothing(player):
    mum, _ = seated(player, "classic", "phone,phone", ["r5 g1 g2", FILLER], discard="r3")
    before = mum.screen
    mum.leave()
    assert player.scene.plates[0].is_away
    assert mum.connect().screen == before and not player.scene.plates[0].is_away
    tab = Handset(player, token=mum.token)
    assert (tab.screen, mum.heard(Farewell)) == (before, [Farewell("replaced")])
    tab.link.fall_silent(tab.socket)
    assert tab.screen.seats[0].away
    tab.link.wake(tab.socket)
    assert tab.play("r5").screen.top.name == "red 5"


def test_the_big_screen_goes_on_without_the_focus_when_no_hand_is_on_it(player):
    for seats, showing in (("phone,phone", "MatchScene"), ("phone,human", "Pause")):
        seated(player, "classic", seats)
        player.send(pygame.WINDOWFOCUSLOST)
        assert player.showing == showing


def test_a_phone_picks_its_language_and_types_a_name_into_the_menu(player):
    mum, dad = seated(player, "classic", "phone,phone")
    (box, _) = next(each for each in dad.screen.sheets if each.key == "own").commands
    dad.say(Speak("de")).say(Press(box.offer, 0, typed="Papa"))
    assert dad.heard(Labels)[-1].language == "de" and dad.screen.name == "Papa"
    assert "Karten" in dad.screen.summary and "cards" in mum.screen.summary


def test_pause_shows_the_code_and_a_phone_can_pause_and_resume(player):
    mum, dad = seated(player, "classic", "phone,phone")
    dad.tap("Pause")
    assert player.reads("Scan with") and mum.screen.banner == "Dad paused the game"
    dad.tap("Resume")
    assert player.showing == "MatchScene"


def test_continue_after_a_restart_gives_a_phone_its_seat_by_one_scan(player):
    mum, _ = seated(player, "classic", "phone,phone", ["r5 g1 g2", FILLER], discard="r3")
    mum.play("r5")
    player.director.close()
    again = Player()
    again.choose("Continue")
    assert again.reads("Scan with")
    assert names(Handset(again, token=mum.token).screen.hand) == ["green 1", "green 2"]
    assert mum.token not in list_matches(0, 1)[0].path.read_text("utf-8")
    again.director.close()


def test_nothing_listens_until_somebody_asks_nor_after_the_table_is_left(player):
    player.choose("Together")
    assert player.app.phones.session is None and player.reads("may ask")
    player.choose("Switch phones on", "Add a bot")
    mum = Handset(player, "Mum")
    player.choose("Deal")
    player.press("pause")
    assert not mum.link.closed
    player.choose("Save and leave")
    assert mum.link.closed and player.app.phones.session is None
    player.choose("Together")
    assert isinstance(Handset(player, token=mum.token).screen, Waiting)


# Guards


def test_once_dealt_a_phone_without_a_seat_sees_no_card_and_moves_nothing(player):
    mum, _ = seated(player, "classic", "phone,phone", ["r5 g1 g2", FILLER], discard="r3")
    stranger = Handset(player, "Mum")
    assert stranger.screen.note == "That name is taken."
    stranger.join("Eve").play("r5", on=mum.screen).tap("Undo", on=mum.screen)
    assert player.log == [] and player.showing == "MatchScene"
    assert not stranger.heard(Table)


@pytest.mark.parametrize(("answer", "screen"), [("Let in", Table), ("Not now", Waiting)])
def test_a_phone_that_has_lost_its_token_gets_its_seat_only_when_confirmed(player, answer, screen):
    mum, _ = seated(player, "classic", "phone,phone", ["r5 g1 g2", FILLER], discard="r3")
    mum.leave()
    other = Handset(player, "mum")
    assert isinstance(other.screen, Waiting) and "asks for a seat" in player.prompt()
    player.press("pause")
    player.choose(answer)
    assert isinstance(other.screen, screen)
    assert isinstance(mum.connect().screen, Table) == (answer == "Not now")


def test_what_is_confirmed_is_what_was_asked(player):
    seated(player, "classic", "phone,normal,normal")
    eve = Handset(player, "Eve").tap("Take the seat of Fox")
    player.press("pause")
    assert player.reads("Fox")
    eve.tap("Cancel")
    assert player.showing == "MatchScene"


def fuzzed(dice):
    """Any id that the big screen or a phone may have been given, and some that nobody was."""
    offer = dice.choice((f"{dice.randrange(6)}.{dice.randrange(40)}", "", "next", "1.1.1"))
    letters = (dice.choice((dice.randrange(0x250), dice.randrange(0xD7FF))) for _ in range(9))
    return dice.choice([Press(offer, dice.uniform(-1e12, 1e12)), Join("".join(map(chr, letters)))])


def fuzz(player, messages, seed):
    """Strangers, and a seated phone that has nothing to do, say anything at all."""
    dice, hands = Random(seed), ["r5 g1 g2", FILLER, "y7 y8 y9"]
    *_, idle = seated(player, "classic", "phone,normal,phone", hands, discard="r3")
    phones, before = (
        [idle, Handset(player), Handset(player)],
        player.game.view(range(3)),
    )
    menu = [each.offer for each in idle.screen.commands]  # it may rightly pause
    step = 10_000 / messages  # after a longer wait, a phone may rightly ask for a stand-in
    for _ in range(messages):
        phone = dice.choice(phones)
        message = fuzzed(dice)
        if not (phone is idle and getattr(message, "offer", "") in menu):
            phone.link.say(phone.socket, message)
        if dice.random() < 0.02:
            phone.connect()
        player.wait(step, step)
        phone.link.sent.clear()
    assert (player.log, player.game.view(range(3))) == ([], before)


def test_a_fuzz_of_the_messages_raises_nothing_and_changes_no_game(player):
    fuzz(player, int(os.environ.get("UNNO_FUZZ", 600)), seed=1)


@some_seeds(2, of=4)
def test_other_hands_change_neither_a_phones_bytes_nor_the_screens_pixels(seeds):
    rules, actions = PRESETS["party"].changed({"hand_size": 9}), 0
    for seed in seeds:
        start, dice = Match(rules, 3, seed).deal(), Random(seed)
        players = [
            Player().sit_at("party", rules, "phone,phone,phone", each)
            for each in (start, permuted(start, [0], dice))
        ]
        tables = [[Handset(player, name) for name in ("Mum", "Dad", "Gran")] for player in players]
        games = [player.game for player in players]
        while common := [move for move in games[0].moves() if move in games[1].moves()]:
            move = dice.choice(common)
            for player, phones in zip(players, tables, strict=True):
                make(phones[move.seat], move)
                player.wait(1500, 250)
            if games[0].view([0]) != games[1].view([0]) or games[0].winner is not None:
                break
            one, other = (without_tokens(phones[0]) for phones in tables)
            assert one == other
            assert look_alike(*players)
            actions += 1
        for player in players:
            player.director.close()
    assert actions > 6.25 * len(seeds)


def make(phone, move):
    offers = phone.player.room.screen(phone.player.match.line_up.seats[move.seat].phone).offers
    phone.press(next(each.id for each in offers if each.move == move))


def without_tokens(phone):
    return [data for data in phone.link.sent[phone.socket] if b'"Token"' not in data]


def test_a_catch_that_has_to_wait_is_no_error(player):
    mum, dad = seated(player, "classic", "phone,phone", ["r1 r2", "b1 b2 b3"], discard="r3")
    mum.play("r1")
    player.wait(200)
    dad.touch("uno")
    player.wait(250)
    (notice,) = dad.heard(Notice)
    assert notice.text.startswith("Catching!") and not notice.is_refusal
    assert "refused" not in dad.signals()
    player.until(lambda: "1 catch 0" in player.log)
