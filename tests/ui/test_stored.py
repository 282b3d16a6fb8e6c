"""What the game keeps: matches to go on with, replays, statistics, rule sets and settings."""

import pygame
import pytest

from game.records import load_settings
from game.rules import PRESETS
from game.rules.options import OPTIONS
from game.seats.line_up import LineUp, Seat
from game.words.setup.options import option_sentence, rules_in_force
from tests.records.stored import list_matches
from tests.ui.player import Player, finish_round

FILLER = "b1 b2 b3 b4"


def restarted(player):
    player.director.close()
    return Player()


@pytest.mark.parametrize("moves", [["W+4"], ["W+4", "g"]], ids=["in a choice", "in a debt"])
def test_continue_resumes_the_exact_position_paused_and_covered(player, moves):
    player.sit("party", "human,human", ["W+4 g1 g2", FILLER], table="open", discard="r3")
    player.click_card(moves[0])
    for colour in moves[1:]:
        player.click_colour(colour)
    before, player = player.view, restarted(player)
    player.choose("Continue")
    assert (player.showing, player.director.scenes[1].picture.view.hands) == ("Pause", {})
    player.choose("Resume")
    assert player.view == before
    player.director.close()


def test_people_keep_their_keys_and_look_again_when_a_match_is_continued(player):
    player.choose("Together", "Classic", "Cut-In", "Done")
    player.press("jump 1", "jump 5", "jump 3")
    player.choose("Deal")
    player.until(lambda: (player.press("confirm", "jump", "down"), player.sight.card)[1], step=500)
    player = restarted(player)
    player.choose("Continue", "Resume")
    assert [plate.keys for plate in player.scene.plates[:3]] == [("Z", "X"), ("1", "2"), ("Q", "W")]
    looked = set()
    player.until(
        lambda: (
            player.press("confirm", "jump"),
            looked.add(player.scene.picture.looker),
            len(looked) == 4,
        )[-1],
        step=500,
    )
    assert looked == {0, 1, 2, None}
    player.director.close()


def test_a_new_match_leaves_an_unfinished_one_to_go_on_with(player):
    player.sit("classic", "human,normal", ["r5 g1 g2", FILLER], discard="r3").press("confirm")
    player.sit("party", "human,easy", ["r6 g1 g2", FILLER], discard="r3").press("confirm")
    player.director.unwind()
    player.choose("Records")
    player.click_widget([each for each in player.scene.widgets if str(each.label) == "Continue"][1])
    player.choose("Resume")
    assert player.view.top.name == "r5"


def test_a_match_killed_between_rounds_goes_on_with_the_next_deal(player):
    player.sit("classic", "human,normal", ["r5", "b9"], discard="r3").press("confirm")
    player = restarted(player)
    player.choose("Continue", "Resume")
    assert (player.view.counts, player.scene.plates[0].total) == ((7, 7), 9)
    player.director.close()


def test_the_replay_steps_scrubs_and_shows_hands_only_for_finished_rounds(player):
    player.sit("cut-in", "human,normal,easy", options={"hand_size": 3})
    finish_round(player)
    first_round = list(player.log)
    player.wait(5000, 1000)
    player.choose("Next round")
    player.until(lambda: (player.press("confirm"), len(player.log) > len(first_round))[1], step=250)
    player.director.unwind()
    player.send(pygame.DROPFILE, file=str(list_matches(0, 1)[0].path))
    replay = player.scene
    player.until(lambda: replay.step == 2)
    player.choose("Pause", "Step", "Step", "Step back")
    player.wait(3000, 500)
    assert (replay.step, sorted(player.view.hands)) == (3, [0, 1, 2])
    player.choose(f"3 of {len(first_round)}")
    assert (replay.step, player.view.winner is None) == (len(first_round), False)
    player.choose("Round 1")
    assert (replay.round, player.view.hands) == (1, {})
    assert player.reads("its hands stay hidden")


def test_a_dropped_file_that_is_no_match_gets_a_message(player, tmp_path):
    (path := tmp_path / "notes.txt").write_text("milk\neggs\n")
    player.send(pygame.DROPFILE, file=str(path))
    assert player.showing == "Title" and player.reads("notes.txt")


def test_statistics_come_from_the_records(player):
    hands = ["r5", "r5 g1 g2", FILLER]
    player.sit("cut-in", "human,random,random", hands, discard="r3", turn=1, called=[0])
    player.until(lambda: player.view.window)
    player.wait(450)
    player.press("jump")
    player.director.unwind()
    player.choose("Records", "Players")
    player.wait(100)
    assert player.reads("0.45 s") and player.reads("1 of 1")


def test_rule_sets_can_be_named_saved_played_and_deleted(player):
    player.choose("Play", "Classic", "Every option…", "Special cards", "Only the same")
    assert [str(each.label) for each in player.scene.widgets if each.marked] == ["Special cards"]
    player.choose("Done", "Save as our rules")
    player.type("Granny's")
    player.press("confirm")
    player.choose("Done", "Deal")
    assert player.view.rules.stacking == "same" and player.reads("Granny's")
    player = restarted(player)
    player.choose("Play")
    assert player.reads("Granny's")
    player.choose("Granny's", "Delete", "Delete")
    assert load_settings()[0].rule_sets == {}
    player.director.close()


def test_each_value_of_an_option_has_its_own_sentence():
    for name, values in OPTIONS.items():
        mixes = [PRESETS["party"].changed({name: value}) for value in values[:4]]
        assert len({str(option_sentence(rules, name)) for rules in mixes}) == len(mixes)
        assert len({repr(rules_in_force(rules, 2)) for rules in mixes}) == len(mixes)


def test_teams_need_a_fitting_table_and_are_marked(player):
    player.choose("Play", "Classic", "Partners", "Done", "Add a bot", "Deal")
    assert player.reads("Partners need 4, 6, 8 or 10 seats, not 5")
    player.choose("Add a bot", "Deal")
    player.press()
    assert sum(line[0] == "Team A" for _, line in player.texts()[1]) == 2
    player.press("scores")
    assert player.reads("You and Hare")


def test_a_bot_named_in_a_file_is_never_imported(player, tmp_path, monkeypatch):
    (tmp_path / "trap.py").write_text("raise SystemExit")
    monkeypatch.chdir(tmp_path)
    seats = (Seat("Ada", "human"), Seat("Guest", "trap:Bot"))
    player.change(last_table=LineUp("Classic", PRESETS["classic"], seats))
    player = restarted(player)
    player.choose("Play", "Deal")
    assert player.view.counts == (7, 7)


def test_an_absurd_hand_from_a_file_can_still_be_drawn(player):
    player.sit("classic", "human,human", ["r1 " * 1000] * 2, table="open", discard="r3")
    assert player.reads("1000")


def test_settings_persist(player):
    player.choose("Settings", "Game speed", "High contrast")
    player = restarted(player)
    assert (player.app.settings.speed, player.director.paint.theme.panel) == ("fast", (0, 0, 0))


def test_with_nowhere_to_save_play_goes_on_and_says_so_once(tmp_path, monkeypatch):
    (blocked := tmp_path / "file").write_text("")
    monkeypatch.setenv("UNNO_HOME", str(blocked))
    player = Player().sit("classic", "human,normal", options={"hand_size": 3})
    player.director.toast = (told := []).append
    finish_round(player)
    assert player.showing == "RoundScores" and len(told) == 1


def test_clashing_keys_in_the_settings_file_fall_back_alone(unno_home, player):
    player.change(keys={"jump": pygame.KSCAN_J, "uno": pygame.KSCAN_Z})
    player = restarted(player)
    assert player.app.bindings.changes() == {"jump": pygame.KSCAN_J}
    assert player.reads("uno")
