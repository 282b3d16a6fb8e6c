"""The review, by the real scenes."""

from itertools import groupby

import pytest

from game.records import home
from tests.coach.rounds import store
from tests.records.stored import count_matches, list_matches
from tests.ui.player import play_by_mouse


def blunder(player):
    """Spend the Wild, and lose to Fox's last card."""
    player.sit("classic", "human,normal", ["gS W", "b1"], discard="g6", options={"uno": "auto"})
    player.click_card("W")
    player.wait(500)
    player.click_colour("b")
    player.until(lambda: player.showing == "RoundScores" and player.reads("You matched"))


def stored_files():
    return {path: path.read_bytes() for path in home().rglob("*") if path.is_file()}


def test_a_round_alone_ends_in_a_line_that_leads_to_the_review_and_on(player):
    blunder(player)
    assert player.reads("real mistake")
    player.choose("Review")
    assert player.reads("Round 1, reviewed") and player.reads("% became ")
    while player.scene.at:
        player.press("left")
    assert player.reads("Better: play the green") and player.reads("You can go out")
    player.choose("Next round")
    assert player.showing == "MatchScene" and player.reads("Round 2")


def test_practice_goes_on_from_the_choice_and_counts_for_nothing(player):
    blunder(player)
    player.choose("Review")
    player.press("left")
    before, log = stored_files(), player.log[:]
    player.choose("Try again from here")
    assert [card.name for card in player.view.hands[0]] == ["gS", "W"]
    assert player.view.counts == (2, 1) and list(player.view.hands) == [0]
    for _ in range(2):
        player.until(lambda: player.showing != "Practice" or play_by_mouse(player), step=300)
        assert player.reads("You went out first this time")
        player.choose("Once more")
    player.press("pause")
    player.choose("Back to the review", "Back")
    assert player.showing == "RoundScores" and player.reads("Fox won")
    assert (stored_files(), player.log, count_matches()) == (before, log, 1)


def test_a_hint_in_practice_has_its_reason_and_marks_no_record(player):
    blunder(player)
    player.choose("Review")
    player.press("left")
    before = stored_files()
    player.choose("Try again from here")
    player.press("hint")
    assert "would play the green Skip" in player.prompt() and player.reads("You can go out")
    assert stored_files() == before


def test_a_table_of_several_gets_no_line(player):
    player.sit("classic", "human,human", ["g4", "b1"], table="open", discard="g6")
    player.click_card("g4")
    player.until(lambda: player.showing == "RoundScores")
    player.wait(2000)
    assert "Review" not in [str(widget.label) for widget in player.scene.widgets]


def test_any_person_of_a_stored_match_in_any_finished_round(player):
    store(["random", "easy", "random"], 2, people=(0, 2), unfinished=5)
    player.choose("Records", "Review")
    player.until(lambda: player.reads("Ann matched"))
    player.click_widget(player.scene.widgets[0])
    player.choose("Next round")
    player.until(lambda: player.reads("Ben matched"))
    assert player.reads("Round 2, reviewed") and player.scene.review.seat == 2
    player.choose("Try again from here")
    assert list(player.view.hands) == [2]
    player.press("pause")
    player.choose("Back to the review")
    player.click_widget(player.scene.widgets[1])
    assert player.reads("Round 1, reviewed")


def test_the_replay_opens_the_review_of_its_round_but_never_of_one_in_play(player):
    store(["easy", "easy"], 0, unfinished=3)
    player.choose("Records", "Replay", "Review")
    assert player.showing == "Replay" and player.reads("No person has finished")
    player.choose("Back", "Back")
    store(["easy", "easy"], 2)
    player.choose("Records", "Replay")
    player.scene.go_to(1, 0)
    player.choose("Review")
    assert player.reads("Round 2, reviewed")


def test_the_quality_of_play_says_that_higher_is_better_and_draws_it_so(player):
    player.sit("classic", "human,easy", ["r1 r2", "b1 b2"], discard="r3").press("confirm")
    player.director.unwind()
    player.choose("Records", "Quality of play")
    assert player.reads("Finish a round")
    player.choose("Back")
    list_matches(0, 1)[0].path.unlink()
    store(["expert", "easy"], 9)
    player.choose("Records", "Quality of play")
    player.until(lambda: player.reads("at this level: Expert"))
    assert player.reads("gives away 0% of a win") and player.reads("rounds rated")
    items, lines = player.texts()
    tops = {line[0]: items[index][2] for index, line in lines}
    assert player.reads("The higher the line, the better") and tops["Expert"] < tops["Easy"]


def test_the_hint_numbers_the_cards_of_a_certain_win_until_one_is_played(player):
    def numbers():
        return [line[0] for _, line in player.texts()[1] if line[0] in ("1", "2", "3", "4")]

    player.sit("classic", "human,normal", ["r9 rR yR W+4", "b5 b6 b7 b8 b9 g9"], discard="r7")
    player.press("hint")
    assert "would play the red Reverse" in player.prompt()
    assert player.reads("red Reverse, yellow Reverse, Draw 4 (red), red 9.")
    assert "4 1 2 3" in " ".join(numbers())
    player.click_card("rR")
    assert not player.reads("You can go out") and not {"1", "2"} & {*numbers()}


def test_the_hint_for_a_huge_hand_takes_several_frames(player):
    actions = " ".join(f"{colour}{face}" for colour in "rygb" for face in ("S", "R", "+2"))
    hand = f"{actions} {actions} W+4 W+4 W+4 W+4 g1"
    player.sit("classic", "human,normal", [hand, "b1"], discard="r7")
    player.press("hint")
    assert not player.reads("You can go out")
    player.until(lambda: player.reads("26 more cards"), limit=400, step=16)


@pytest.mark.parametrize("is_still", [False, True])
def test_the_review_plays_a_certain_win_out(player, is_still):
    def on_the_pile():
        made = (player.made(item[0]) for item in player.director.canvas().items)
        return next(given[0].name for kind, given in made if kind == "face")

    player.change(reduced_motion=is_still)
    blunder(player)
    player.choose("Review")
    while player.scene.at:
        player.press("left")
    if is_still:
        player.wait(1500)
        assert on_the_pile() == "g6"
        player.choose("Show the run")
    seen = []
    for _ in range(50):
        seen.append(on_the_pile())
        player.wait(100, 100)
    assert [name for name, _ in groupby(seen)][-3:] == ["gS", "W", "g6"]
