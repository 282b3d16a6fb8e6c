"""Sittings at puzzles, and what the stored ones come to."""

from datetime import date, datetime, timedelta

import pytest

from game.coach import finished
from game.coach.attempt import Attempt
from game.records import Header, Index, Occasion, Recorder, latest_unfinished
from game.rules import PRESETS, Result, Round, parse_action
from game.rules.notation import parse_position, write_cards
from game.seats.line_up import LineUp, Seat
from game.solo import daily
from game.solo.posing import look_for_misses, pose
from game.solo.progress import work_out
from game.solo.puzzles import five_of, occasion
from tests.solo.person import YOU

DAY = date(2026, 12, 25)
SEATS = YOU, Seat("Fox", "normal")


@pytest.fixture(autouse=True)
def on(monkeypatch):
    def set_to(days):
        moment = datetime.fromisoformat(f"{DAY + timedelta(days)}T12:00+00:00")
        monkeypatch.setattr(daily, "now", lambda: moment)
        return moment.date()

    set_to(0)
    return set_to


def progress():
    found = finished(work_out(index := Index()))
    finished(look_for_misses(index, found))
    return found


def play(attempt, *moves):
    """From the last right move on. A rival takes what it must."""
    game, _ = attempt.set_out()
    for move in moves:
        action = parse_action(move, game.seats) if isinstance(move, str) else move
        while action:
            attempt.witness(action, 0, game.apply(action))
            finished(attempt.think())
            must_take = game.owed and game.turn and attempt.lets_play_go_on
            action = must_take and parse_action("1 take", game.seats)
    return attempt


def solve(task, seed=1, *, errs=False, hints=False):
    """A sitting that stores nothing finds the moves."""
    attempt, guide = (finished(pose(task, YOU, seed)) for _ in range(2))
    guide._store = lambda: None
    while not attempt.is_solved:
        for each in (guide, attempt)[: 1 + hints]:
            each.ask_for_a_hint()
            finished(each.think())
        if errs and not attempt.went_wrong:
            play(attempt, next(m for m in attempt.set_out()[0].moves() if m != guide.hint))
        play(attempt, guide.hint), play(guide, guide.hint)
    return attempt


def table(hand, top, rules=PRESETS["classic"], draw="y1 y2 y3 y4 y5 y7 y8 y9"):
    data = {"hands": [hand, "g1"], "draw": draw, "discard": top}
    return LineUp("Classic", rules, SEATS), parse_position(data, rules)


def sitting(hand, top, **options):
    line_up, position = table(hand, top, PRESETS["classic"].changed(options))
    return Attempt(Header(line_up, 1, "", Occasion("puzzle", "test")), position)


@pytest.mark.parametrize("order", ["rS rR r5", "rR rS r5"])
def test_any_winning_order_counts(order):
    attempt = play(sitting("rS rR r5", "r1"), *(f"0 play {card}" for card in order.split()))
    assert attempt.is_solved and not attempt.went_wrong


@pytest.mark.parametrize(
    ("hand", "options", "moves", "laid", "left", "why"),
    [
        ("rS r5", {}, "play r5", "r5", "rS", "After the red 5, Fox gets a move"),
        ("rS rR gS g5", {}, "play rS", "rS gS g5", "rR", "After the green 5, Fox gets a move"),
        ("rS rR gR g5", {}, "play rR,play rS", "rR gR g5", "rS", "green 5"),
        ("rS gS b5", {}, "play rS", "rS gS", "b5", "Nothing that is left fits on the green Skip"),
        ("W+4 gS g5", {}, "play W+4,colour b", "W+4", "g5 gS", "Nothing that is left fits"),
        ("r5 g5 rS", {"several": True}, "play r5", "r5 g5", "rS", "After the green 5"),
        ("r+2 rS r5", {"stacking": "same"}, "play r+2", "r+2", "r5 rS", "might hold a card"),
        ("rS r5", {"voluntary_draw": True}, "draw", "", "r5 rS", "lays no card"),
    ],
)
def test_a_wrong_move_shows_why_the_run_ends(hand, options, moves, laid, left, why):
    attempt = play(sitting(hand, "r1", **options), *(f"0 {each}" for each in moves.split(",")))
    end = attempt.dead_end
    assert (write_cards(end.laid), write_cards(end.left)) == (laid, left)
    assert why in str(end.why) and not attempt.lets_play_go_on


def test_a_wrong_move_that_ends_the_round_is_stored_too():
    rules = PRESETS["ruthless"].changed({"voluntary_draw": True})
    draw = " ".join(f"{colour}{number}" for colour in "ygb" for number in range(2, 10))
    line_up, position = table("r5", "r1", rules, draw)
    task = five_of(DAY)[0]
    attempt = Attempt(Header(line_up, 1, daily.now().isoformat(), occasion(task)), position)
    assert play(attempt, "0 draw").must_go_back  # and knocked out
    assert progress().solving.mark(task) == "tried"


def test_marks_and_the_rating_follow_the_first_sitting_and_clutter_nothing():
    first, second, third, *_ = five = five_of(DAY)
    ratings = [progress().solving.rating]
    for seed, (task, how) in enumerate([(first, {}), (second, {"errs": 1}), (third, {"hints": 1})]):
        solve(task, seed, **how)
        ratings.append(progress().solving.rating)
    solve(second, 9)
    found, index = progress(), Index()
    assert [*map(found.solving.mark, five)] == ["clean", "retried", "hinted", "untried", "untried"]
    assert ratings[0] < ratings[1] > ratings[2] > ratings[3] == found.solving.rating
    assert found.new_on(DAY) == 3
    list(index.update())
    assert (index.files(), index.statistics(), latest_unfinished()) == ([], [], None)


def test_five_solved_on_their_own_day_keep_the_streak_and_the_stream_gets_harder():
    easy = progress().solving.next_in_the_stream()
    for seed, task in enumerate([*five_of(DAY - timedelta(1)), *five_of(DAY)]):
        assert progress().streak(daily.now()) == 0
        solve(task, seed)
    assert progress().streak(daily.now()) == 1
    solve(harder := progress().solving.next_in_the_stream(), 99)
    assert harder.size > easy.size and progress().solving.next_in_the_stream().number == 2


def store_a_miss(*, timed_out=False):
    """Under rules with a shout, the Wild is named wrongly in the middle of a turn."""
    line_up, position = table("W+4 bS b5", "r1")
    game = Round(line_up.rules, position)
    recorder = Recorder.create(Header(line_up, 7, daily.now().isoformat()))
    recorder.start_round(position)
    wrong = [parse_action(each, 2) for each in ("0 colour y", "0 play W+4")]
    while game.winner is None:
        move = wrong.pop() if wrong else game.moves()[0]
        recorder.action(move, 0, game.apply(move), timed_out=timed_out)
    recorder.end_round(Result(game.winner, game.points()))
    recorder.end_match("stopped")


def test_a_miss_comes_back_some_days_later_until_it_is_got_right(on):
    store_a_miss()
    assert progress().misses_due(on(2)) == []
    (miss,) = progress().misses_due(on(3))
    assert finished(pose(miss, YOU, 1)).set_out()[0].choice == "colour"
    solve(miss, 1, errs=True)
    assert [len(progress().misses_due(on(days))) for days in (3, 5, 6)] == [0, 0, 1]
    solve(miss, 2)
    assert progress().misses_due(on(60)) == []


def test_a_move_that_a_bot_made_when_the_time_ran_out_is_no_miss():
    store_a_miss(timed_out=True)
    assert progress().misses == []
