"""Whole matches through the real scenes, by one kind of device at a time."""

from itertools import cycle

import pytest

from game.records import load
from tests.records.stored import list_matches
from tests.ui.player import finish_round


def play_to_the_winner(player, go_on, move=None):
    for _ in range(20):
        finish_round(player, move) if move else finish_round(player)
        assert player.showing == "RoundScores"
        player.wait(7000, 1000)
        if player.showing == "RoundScores":
            go_on()
        if player.showing == "Winner":
            (summary,) = list_matches(0, 5)
            assert summary.ended == "won"
            assert player.reads(f"{summary.seats[summary.winners[0]].name} won the match")
            return summary
    raise AssertionError("the match did not end")


def test_two_presses_deal_a_game(player):
    player.press("confirm")
    player.press("confirm")
    assert (player.showing, player.view.counts) == ("MatchScene", (7, 7, 7, 7))


@pytest.mark.parametrize("title", ["Classic", "Cut-In", "Party"])
def test_a_match_by_mouse_alone(player, title):
    player.choose("Play", "Classic", title, "Every option…", "The match", "After some rounds")
    while player.scene.screen.line_up.rules.target != 2:
        player.click_widget(player.scene.widgets[-2])
    player.choose("Done", "Done", "Deal")
    summary = play_to_the_winner(player, lambda: player.click_widget(player.scene.focused))
    assert (summary.title, load(summary.path).header.line_up.rules.target) == (title, 2)
    player.choose("Play again")
    assert player.showing == "MatchScene"
    assert not any(plate.total for plate in player.scene.plates)


@pytest.mark.parametrize("preset", ["classic", "cut-in", "official"])
def test_a_match_by_keys_alone(player, preset):
    player.sit(preset, "human,normal,easy", options={"length": "rounds", "target": 2})
    keys = cycle(["confirm", "uno", "confirm", "up", "confirm", "right", "left", "up", "down"])
    play_to_the_winner(player, lambda: player.press("confirm"), lambda p: p.press(next(keys)))
    assert {"play", "draw"} <= {line.split()[1] for line in player.log if line[0] == "0"}


@pytest.mark.parametrize("seats", ["human,normal", "human,human,normal"])
def test_a_match_by_pad_alone(player, seats):
    player.sit("party", seats, options={"length": "rounds", "target": 1, "hand_size": 4})
    buttons = cycle(["A", "RIGHTSHOULDER", "A", "A", "DPAD_RIGHT", "DPAD_UP", "A", "B", "X"])
    play_to_the_winner(player, lambda: player.pad("A"), lambda p: p.pad(next(buttons)))


def test_an_endless_match_ends_from_the_pause_menu(player):
    player.sit(
        "classic", "human,normal", ["r1", "b9 W"], discard="r5", options={"length": "endless"}
    )
    player.press("confirm")
    player.until(lambda: player.showing == "RoundScores")
    assert not player.reads("+59")
    player.wait(1500)
    assert player.reads("+59")
    player.choose("Next round")
    player.press("pause")
    player.choose("End the match", "End the match")
    assert player.reads("You won the match")
    assert list_matches(0, 1)[0].ended == "stopped"


def test_the_tutorial_can_be_played_to_its_end(player):
    player.choose("New here? Learn to play")
    lessons = [
        lambda: player.click_card("r2"),
        lambda: (player.click_pile(), player.wait(700), player.click_card("g7")),
        lambda: player.click_card("gS"),
        lambda: (player.click_card("W"), player.click_colour("b")),
        lambda: player.press("uno"),
        lambda: (player.until(lambda: player.view.exposed), player.press("uno")),
        lambda: (
            player.until(lambda: player.view.window),
            player.wait(5000, 250),
            player.press("jump"),
        ),
        lambda: (
            player.until(lambda: player.view.window),
            player.click_card("rb+2"),
            player.click_colour("b"),
        ),
    ]
    tutorial = player.scene
    for number, lesson in enumerate(lessons):
        assert tutorial.number == number
        lesson()
        assert tutorial.passed, tutorial.lesson.texts.title.english
        player.wait(3750, 250)
    assert player.showing == "EveryCard"
    player.choose("Done")
    assert player.showing == "Title" and not player.reads("New here?")


def test_a_missed_lesson_comes_again_and_any_can_be_skipped(player):
    player.choose("How to play", "Start the tutorial")
    player.press(*["scores"] * 6)
    player.until(lambda: player.scene.passed is False, step=250)
    player.wait(2000, 250)
    assert (player.reads("Jumping in"), player.scene.passed) == (True, None)
    player.press("pause")
    player.choose("Leave the tutorial", "Back")
    assert player.showing == "Title"
