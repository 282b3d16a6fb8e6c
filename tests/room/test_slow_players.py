"""The clock, and the bots that stand in for people who are slow or gone."""

from dataclasses import replace
from random import Random

import pytest

from game.coach import finished
from game.coach.stored import FinishedRound
from game.live.sight import SCREEN
from game.records import RecordError, load
from game.rules import PRESETS
from game.seats.line_up import Handicap, Manners
from tests.room.party import ALL_FIVE, Party

FILLER, REDS = "b1 b2 b3 b4", "r1 r2 r4 r6 r7 r8"


def table(players="phone phone", first="r5 g1 g2", second=FILLER, preset="classic", **how):
    hands = [first, second, *[FILLER] * (players.count(" ") - 1)]
    return with_clock(Party(**how.pop("settings", {})).sit(preset, players, hands, **how))


def with_clock(party, seconds=10):
    return change(party, lambda line_up: replace(line_up, manners=Manners(seconds)))


def change(party, how):
    party.room._evening.alter(how)
    party.room._settle()
    return party


def left(party, audience=SCREEN):
    """Whose time runs, and how many seconds of it are left."""
    countdown = party.screen(audience).round.sight.countdown
    return countdown and (countdown.seat, round((countdown.ends - party.room.table_time()) / 1000))


def stood_in(party):
    return [seat.name for seat in party.screen().line_up.seats if seat.stand_in]


@pytest.mark.parametrize("players", ["phone phone", "open open", "covered covered", "open easy"])
def test_at_zero_a_bot_makes_the_move_and_the_table_is_told(players):
    party = table(players)
    assert party.wait(9750).log == [] and party.wait(500).log == ["0 play r5"]
    you = ["Time is up for you", "Your bot played red 5"]
    mum = ["Time is up for Mum", "Mum's bot played red 5"]
    assert party.told(SCREEN) == (you if "easy" in players else mum)
    if "phone" in players:
        assert (party.told("Mum"), party.told("Dad")) == (you, mum)


@pytest.mark.parametrize("place", ["phone", "covered"])
@pytest.mark.parametrize(
    ("hand", "how", "turn"),
    [
        ("W g1 g2", {}, ["play W", "colour g"]),
        ("g1 g2", {"draw": "W y1"}, ["draw", "play W", "colour g"]),
        ("r7 g1 g2", {"preset": "party", "second": "b1 b2"}, ["play r7", "swap 1"]),
        ("r5 g1", {}, ["uno", "play r5"]),
    ],
)
def test_one_silence_is_one_timeout_for_the_whole_turn_with_its_shout(place, hand, how, turn):
    party = table(f"{place} phone phone", hand, **how).wait(13_000)
    assert party.log == [f"0 {each}" for each in turn] and stood_in(party) == []
    assert sum("Time is up" in line for line in party.told(SCREEN)) == 1


def test_a_bot_that_ends_a_turn_shouts_for_the_one_card_that_is_left():
    party = table(first="W g1").press("Mum", "Wild").wait(11_000)
    assert party.log == ["0 play W", "0 colour g", "0 uno"]


def test_a_bot_that_names_the_colour_of_a_card_that_comes_back_leaves_the_next_turn_alone():
    party = table(first="WR+4 W+6 y1 g2", preset="ruthless")
    party.press("Mum", "Reverse Draw 4").wait(13_000)
    assert len(party.log) == 2 and left(party) == (0, 8)


def test_a_press_in_the_middle_of_the_bots_turn_does_nothing():
    party = table(first="g1 g2", draw="r5 r6").wait(10_250)
    assert party.log == ["0 draw"] and not party.screen("Mum").alerts
    assert party.press("Mum", "pass").wait(1000).log == ["0 draw", "0 play r5"]


def test_it_counts_from_the_picture_and_afresh_for_each_choice_but_not_for_a_shout():
    party = with_clock(Party().sit("classic", "phone phone"))
    assert party.screen().round.sight.countdown.began > 1000  # the deal
    party = table(first="W g1").wait(8000).press("Mum", "uno")
    assert left(party) == (0, 2)
    assert left(party.press("Mum", "Wild")) == (0, 10)


def test_it_stops_for_a_pause_a_question_and_a_page_and_outlasts_another_seats_stand_in():
    party = table("phone phone phone").press("Mum", "red 5").wait(4250)
    party.press("Dad", "pause").wait(20_000, 5000).press("Dad", "resume")
    party.press("Mum", "undo").wait(20_000, 5000).press("Dad", "No, it stands")
    party.room.watch(is_watched=False)
    assert not party.wait(20_000, 5000).screen("Dad").round.sight.countdown.is_running
    party.room.watch(is_watched=True)
    assert left(party.press("Gran", "step-away")) == (1, 6)


def test_it_waits_for_the_answer_to_anyone():
    party = table(preset="cut-in", settings={"timing": "untimed"}).press("Mum", "red 5")
    assert party.wait(30_000, 5000).log == ["0 play r5"]
    assert left(party.press("Mum", "Go on")) == (1, 10)


def test_the_host_sets_it_in_mid_round_and_a_handicap_for_time_stretches_it():
    party = Party().sit("classic", "phone phone", ["r5 g1 g2", FILLER]).wait(30_000, 5000)
    assert left(party) is None and left(party.press("Mum", "Time for a turn", given=1)) == (0, 10)
    dad = replace(party.match.line_up.seats[1], handicap=Handicap(grace=3))
    change(party, lambda line_up: line_up.with_seat(1, dad))
    assert left(party.press("Mum", "red 5")) == (1, 30)
    assert left(party.press("Mum", "Time for a turn", given=-1)) is None


def test_it_runs_alike_whatever_a_hidden_hand_holds():
    hands = (FILLER, "r+2 b1 b2 b3")
    parties = [table(first="r+2 g1 g2", second=hand, preset="cut-in") for hand in hands]
    for party in parties:
        party.press("Mum", "red Draw 2")
    for _ in range(20):
        one, other = (party.wait(500).screen().round.sight for party in parties)
        assert one.countdown == other.countdown and one.countdown.seat == 1


def test_a_covered_hand_has_its_time_again_when_it_is_opened_but_only_once():
    party = table("covered covered").wait(6000).press(SCREEN, "lift")
    assert left(party) == (0, 10)
    party.wait(3000).press(SCREEN, "pause", "resume").wait(1000).press(SCREEN, "lift")
    assert left(party) == (0, 6)
    assert party.wait(6250).log == ["0 play r5"] and party.screen().round.sight.lifted is None


def test_a_look_that_nobody_takes_is_passed_over_and_costs_no_turn():
    party = with_clock(Party().sit("cut-in", "covered covered")).wait(23_000)
    sight = party.screen().round.sight
    assert party.log == [] and sight.phase.to_play and set(sight.unseen) == {0, 1}


def test_after_two_in_a_row_the_bot_stands_in_and_the_phone_follows_the_table():
    party = table(first=REDS, second="r3 r5 r9 r0 g1 g2")
    for card, moves_herself in (("red 3", False), ("red 5", True), ("red 9", False)):
        party.press("Mum", "play") if moves_herself else party.wait(10_750)
        party.wait(1000).press("Dad", card).wait(250)
    assert stood_in(party) == [] and stood_in(party.wait(11_500)) == ["Mum"]
    assert party.told("Dad")[-1] == "A bot now plays for Mum"
    party.press("Dad", "red 0").wait(3000)
    assert any(line.startswith("Your bot played") for line in party.told("Mum"))
    assert len(party.hand("Mum").split()) == 1 and party.labels("Mum") == ["Take my seat back"]
    assert not party.screen("Mum").ranked("card", "race")
    assert stood_in(party.press("Mum", "come-back").wait(2000)) == []


def test_the_record_says_who_played_and_neither_undo_nor_the_review_takes_it_for_the_persons():
    party = table("open easy", first="r5 r6 g1", second=FILLER).wait(10_250)
    assert party.press(SCREEN, "undo").told(SCREEN)[-1] == "There is no move to take back"
    path = party.match.recorder.path
    assert '"timeout":true' in path.read_text()
    stored = load(path).rounds[0]
    assert not stored.is_by_a_person(0) and not finished(FinishedRound(1, stored).review(0)).choices
    stored.steps[0] = replace(stored.steps[0], timed_out=False)
    assert finished(FinishedRound(1, stored).review(0)).choices


def test_a_stored_clock_of_under_five_seconds_is_refused():
    path = table().wait(10_250).match.recorder.path
    path.write_text(path.read_text().replace('"clock":10', '"clock":4'))
    with pytest.raises(RecordError, match="clock: the number must be at least 5"):
        load(path)


@pytest.mark.parametrize(("players", "presser"), [("open easy", SCREEN), ("phone phone", "Dad")])
def test_a_table_of_nothing_but_stand_ins_pauses_until_somebody_is_back(players, presser):
    many = " ".join([FILLER, REDS] * 3)
    party = table(players, many, many).wait(90_000, 500)
    assert (party.stage(), str(party.screen().note)) == (
        "Unattended",
        "Paused: only bots are playing",
    )
    party.press(presser, "resume" if presser is SCREEN else "come-back")
    assert party.stage() == "Playing" and stood_in(party) == ["Mum"] * (presser == "Dad")


def test_a_stand_in_is_offered_only_without_a_clock_and_not_for_somebody_who_is_pressing():
    party = with_clock(table("phone phone phone", turn=1), 0).wait(47_000, 1000)
    assert (party.labels("Mum"), party.labels("Gran")) == (["Let a bot play for Dad"], [])
    party.room.notice("gran")
    assert party.wait(250).labels("Mum") and party.screen().reminder
    party.room.notice("dad")
    assert not (party.wait(44_000, 1000).labels("Mum") or party.screen().reminder)
    assert not party.press("Dad", "blue 1").wait(44_000, 1000).labels("Mum")
    assert party.wait(2000).labels("Mum")
    assert not with_clock(party, 60).wait(50_000, 1000).labels("Mum")


@pytest.mark.parametrize("seed", range(5))
def test_with_a_clock_any_round_ends_whoever_dawdles(seed):
    dice, preset = Random(seed), list(PRESETS)[seed]
    party = Party(seed).sit(preset, "covered phone open", options=ALL_FIVE if seed % 2 else {})
    with_clock(party, 5)
    for _ in range(3000):
        if party.stage() == "Scores":
            break
        for seat, name in enumerate(("Mum", "Dad", "Gran")):
            if name in stood_in(party):
                party.press(SCREEN, "come-back", seat=seat)
        party.play_on(dice) if dice.random() < 0.5 else party.wait(7000, 1000)
    steps = load(party.match.recorder.path).rounds[0].steps
    assert party.stage() == "Scores" and any(step.timed_out for step in steps)
