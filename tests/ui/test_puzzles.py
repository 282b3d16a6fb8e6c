from datetime import datetime, timedelta

import pygame
import pytest

from game.coach import finished
from game.coach.puzzles import of_the_day
from game.solo import daily
from tests.solo.test_puzzles import store_a_miss
from tests.ui.solo import caught_up, make_move, open_puzzle, solve

NOON = datetime.fromisoformat("2026-12-25T12:00+00:00")


@pytest.fixture(autouse=True)
def at_noon(monkeypatch):
    monkeypatch.setattr(daily, "now", lambda: NOON)


def solution(number):
    return finished(of_the_day(NOON.date(), number)).solution


def test_a_wrong_card_is_explained_and_taken_back_and_a_hint_gives_one_card(player):
    player.choose("Challenges")
    hand, (right, *_) = open_puzzle(player, "Puzzle 1").view.hands[0], solution(1)
    player.click_card(next(move for move in player.view.legal if move != right).card)
    player.wait(1200, 100)
    assert player.reads("That way the run ends") and player.view.hands[0] == hand
    assert player.view.counts[1] == 1
    player.press("hint")
    player.wait(100)
    steering = player.scene.input.steering
    assert (steering.hint, steering.run) == (right, ())
    assert solve(player, solution(1)).reads("With a hint")


def test_the_five_lead_on_to_the_stream_and_the_line_to_copy_names_no_card(player, monkeypatch):
    player.choose("Challenges")
    open_puzzle(player, "Puzzle 1")
    for number in range(1, 6):
        assert solve(player, solution(number)).reads("All five solved") == (number == 5)
        open_puzzle(player, "Next puzzle")
    assert player.reads("Endless puzzles")
    player.press("pause")
    player.choose("Leave the puzzle")
    copied = []
    monkeypatch.setattr(pygame.scrap, "put_text", copied.append)
    caught_up(player).choose("Copy")
    assert copied == [
        "Unno · 25 December 2026 · Puzzles: 5 of 5, 5 at the first try · 1 day in a row"
    ]
    player.choose("Back", "Records")
    assert caught_up(player).reads("Play a match.")


def test_a_miss_is_played_from_your_own_view_without_a_shout(player, monkeypatch):
    store_a_miss()
    monkeypatch.setattr(daily, "now", lambda: NOON + timedelta(3))
    player.choose("Challenges")
    player.until(lambda: player.reads("1 win that you let go"))
    assert list(open_puzzle(player, "1 win that you let go").view.hands) == [0]
    while player.showing == "PuzzleTable" and player.sight.view.winner is None:
        player.until(lambda: player.sight.view.turn == 0, step=250)
        make_move(
            player,
            max(player.sight.view.legal, key=lambda m: (m.colour == "b", m.verb == "play", str(m))),
        )
    player.until(lambda: player.showing == "Solved", step=250)
    assert caught_up(player).reads("will not come back")
