"""An evening at the real scenes: undoing, standing in, joining, leaving, and the standings."""

import pygame

from game.phones.messages import Table
from game.records import load
from tests.records.stored import list_matches
from tests.ui.handset import Handset, seated
from tests.ui.player import Player, finish_round

FILLER = "b1 b2 b3 b4"
QUICK = {"uno": "auto"}


def first_round_won(player, seats, **options):
    """Seat 0 has gone out, and the scores are up."""
    hands = ["r5", *[FILLER] * seats.count(",")]
    phones = seated(
        player, "classic", seats, hands, table="open", discard="r3", options=QUICK | options
    )
    player.act(player.game.moves()[0])
    player.scene.sync()
    player.until(lambda: player.showing == "RoundScores", step=500)
    player.wait(5000, 1000)
    return phones


def line_up(player):
    sitting = player.match
    return dict(
        zip((seat.name for seat in sitting.line_up.seats), sitting.scores.totals, strict=True)
    )


# Undo


def test_alone_an_undo_just_happens_and_the_table_says_what_it_took_back(player):
    player.sit("classic", "human,normal", ["r5 r6 g1", FILLER], discard="r3").press("undo")
    assert player.prompt() == "There is no move to take back"
    before = player.view
    player.click_card("r5")
    player.wait(4000, 500)
    played = len(player.log)
    player.press("undo")
    assert (player.view, player.log[-1]) == (before, f"undo {played}")
    assert player.prompt() == "Taken back: You played red 5"
    assert load(list_matches(0, 1)[0].path).rounds[0].steps == []


def test_a_rival_at_the_screen_agrees_or_not_and_is_told_whether_cards_were_shown(player):
    player.sit("classic", "human,human", ["r5 r6 g1", FILLER], table="open", discard="r3")
    player.click_card("r5")
    player.press("undo")
    assert player.reads("Player 2 has to") and player.reads("no hidden")
    player.choose("No, it stands")
    player.press("down", "undo")
    assert player.reads("had been hidden")
    player.choose("Agree")
    assert player.log == ["0 play r5", "1 draw", "undo 1"]


def test_a_rival_on_a_phone_agrees_there_and_nobody_can_agree_for_them(player):
    mum, dad = seated(player, "classic", "phone,phone", ["r5 r6 g1", FILLER], discard="r3")
    mum.play("r5").tap("Undo")
    assert [str(widget.label) for widget in player.scene.widgets] == mum.commands == ["Cancel"]
    assert "Take back the last move of Mum?" in dad.screen.banner
    dad.tap("Agree")
    assert (player.log[-1], len(mum.screen.hand)) == ("undo 1", 3)
    assert dad.told()[-1] == "You agreed. Taken back: Mum played red 5"


def test_an_undo_never_names_a_card_that_still_lay_face_down(player):
    player.sit("classic", "human,human", ["r5 g1 g2", FILLER], discard="r3").press("jump")
    player.wait(500)
    player.press("confirm", "undo")
    player.choose("Agree")
    assert player.log == ["0 play r5", "undo 1"] and not player.reads("red 5")


def test_a_key_that_somebody_had_bound_to_backspace_keeps_it():
    Player(keys={"uno": pygame.KSCAN_BACKSPACE}).director.close()
    player = Player()
    assert (player.keys["uno"], player.keys["undo"]) == (
        pygame.KSCAN_BACKSPACE,
        pygame.KSCAN_DELETE,
    )
    player.director.close()


# Within a round


def test_the_table_offers_a_stand_in_for_somebody_who_has_been_away_for_a_while(player):
    player.sit("classic", "human,human", ["r5 r6 g1", FILLER], table="open", discard="r3")
    player.wait(40_000, 1000)
    assert not player.reads("Waiting for")
    player.wait(6000, 1000)
    assert player.reads("Waiting for Player 1")
    player.press("pause")
    player.choose("Let a bot play for Player 1", "Resume")
    player.until(lambda: player.log)
    assert player.log[0].startswith("0 play") and str(player.scene.plates[0].stand_in) == "Normal"


def test_a_bot_can_stand_in_for_the_only_person_and_the_table_plays_on(player):
    player.sit("classic", "human,normal", ["r5 r6 r1", "r2 r4 r7"], discard="r3").press("pause")
    player.choose("Who is playing", "You", "A bot fills in", "Done", "Done", "Resume")
    player.until(lambda: player.reads("played red"))
    player.until(lambda: player.showing == "RoundScores", step=500)


def test_a_newcomer_at_the_keyboard_takes_over_a_bots_seat(player):
    player.sit("classic", "human,normal", ["r5 r6 g1", FILLER], discard="r3").press("pause")
    player.choose("Who is playing", "Fox", "A person takes this seat")
    player.type("Ben")
    player.choose("Done", "Done", "Done", "Resume")
    assert [(str(plate.name), plate.keys) for plate in player.scene.plates] == [
        ("Player 1", ("Z", "X")),
        ("Ben", ("N", "M")),
    ]
    assert player.sight.places == ("covered", "covered") and not player.view.hands


def test_a_phone_takes_a_bots_seat_when_the_big_screen_confirms_and_never_a_second(player):
    (mum,) = seated(
        player, "classic", "phone,normal,normal", ["r5 g1", FILLER, FILLER], discard="r3"
    )
    eve = Handset(player, "Eve").tap("Take the seat of Fox")
    assert not eve.heard(Table)
    player.press("pause")
    player.choose("Let in")
    assert [face.code for face in eve.screen.hand] == FILLER.split()
    assert not any("seat of" in label for phone in (mum, eve) for label in phone.commands)


def test_a_latecomer_is_confirmed_in_the_round_and_dealt_in_at_the_next(player):
    (mum,) = seated(player, "classic", "phone,normal", ["r5", FILLER], discard="r3", options=QUICK)
    eve = Handset(player, "Eve").tap("Join from the next round")
    player.press("pause")
    player.choose("Let in")
    assert "next deal" in eve.screen.text
    mum.play("r5")
    player.until(lambda: player.showing == "RoundScores", step=500)
    mum.tap("Next round")
    assert (line_up(player), len(eve.screen.hand)) == ({"Mum": 10, "Fox": 0, "Eve": 5}, 7)


# Between rounds


def test_between_rounds_people_join_leave_and_change_places_and_the_rules_change(player):
    first_round_won(player, "human,human,normal")
    player.choose("Change the table", "Fox", "Remove", "Player 1", "Sit later", "Done")
    player.press("jump 5")
    player.choose("Classic, our way", "Cut-In", "Play to the end", "Done", "Deal")
    assert line_up(player) == {"Player 2": 0, "Player 1": 20, "Player 3": 10}
    assert (player.view.rules.deck, player.view.rules.scoring) == ("cut-in", "winner")
    assert [plate.keys for plate in player.scene.plates] == [("N", "M"), ("Z", "X"), ("1", "2")]
    player.press("scores")
    assert player.reads("-")


def test_a_shorter_match_that_is_already_decided_ends_there(player):
    first_round_won(player, "human,human,normal")
    player.choose("Change the table", "Fox", "Remove")
    player.set_rules({"length": "rounds", "target": 1})
    player.choose("Deal")
    player.wait(500)
    assert player.reads("Player 1 won the match") and list_matches(0, 1)[0].winners == (0,)


# Keys


def test_keys_that_were_changed_in_mid_match_stay_on_continue_and_play_again(player):
    player.sit("classic", "human,human", ["r5 r6 g1", FILLER], table="open", discard="r3")
    player.click_card("r5")
    player.press("pause")
    player.choose("Keys and gamepads")
    player.press("jump 7")
    player.choose("Resume", "Save and leave", "Continue", "End the match", "End the match")
    player.wait(100)
    player.choose("Play again")
    assert [plate.keys for plate in player.scene.plates] == [("A", "S"), ("N", "M")]


# The standings


def test_after_each_match_the_standings_of_tonight_are_shown(player):
    one_round = {"length": "rounds", "target": 1, "uno": "auto"}
    for seed, hands in enumerate((["r+2", FILLER], ["r5 r5", FILLER])):
        player.sit("party", "human,normal", hands, discard="r3", options=one_round, seed=seed)
        player.press("confirm")
        player.wait(450)
        player.press("jump")
        finish_round(player)
        player.wait(7000, 1000)
        player.choose("Scores and review")
        player.wait(500)
    assert all(map(player.reads, ("You: 2", "You: 450 ms", "Fox: 2 cards")))
