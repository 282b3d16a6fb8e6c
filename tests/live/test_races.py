from random import Random

import pytest

from game.bots import Temperament
from game.bots.levels import LEVELS
from game.live.notices import Benched, MustTake, Refused, TooSlow
from game.live.sight import Asking
from game.live.timing import PACES, PROMPT, Timing
from game.records import Settings
from game.rules import PRESETS, Match, Refusal, parse_card
from tests.live.table import ALERT, ASLEEP, Table, sit

FILLER = "b1 b2 b3 b4"


def first_bot_move(hands, seed, timing=None, bots=None):
    """How long after seat 0's red 5 was shown a bot acted, and what it did."""
    table = sit(
        "cut-in", hands, bots or {1: ASLEEP, 2: ASLEEP}, discard="r3", seed=seed, timing=timing
    )
    shown = table.act("0 play r5").shown_at()
    action = table.wait(5000).log[1]
    return table.times[action] - shown, action


@pytest.mark.parametrize("pace", PACES.values())
def test_a_bot_holds_for_the_same_time_whoever_has_a_twin(pace):
    waits = set()
    for seed in "abcdefgh":
        plain = first_bot_move(["r5 g1 g2", "r1 b2 b3", FILLER], seed, Timing(pace=pace))
        twin = first_bot_move(["r5 r5 g2", "r1 b2 b3", "r5 b2 b3 b4"], seed, Timing(pace=pace))
        assert plain == twin
        waits.add(plain[0])
    assert 900 <= min(waits) < max(waits) <= 1600


def test_no_bot_reacts_in_under_350_ms_at_any_speed():
    bots = {1: ASLEEP, 2: Temperament(reaction=(1, 2), jumps=1)}
    hands = ["r5 g1 g2", FILLER, "r5 b2 b3"]
    assert first_bot_move(hands, "", Timing(0.75, 0.6), bots) == (350, "2 play r5")


def test_the_timing_setting_stretches_the_hold():
    hands = ["r5 g1 g2", "r1 b2 b3", FILLER]
    assert first_bot_move(hands, "", Timing(2))[0] == pytest.approx(
        2 * first_bot_move(hands, "")[0], abs=2
    )


def test_an_ordinary_turn_takes_little_more_than_a_second():
    table = sit(
        "classic", ["b9 b9", "r1 r2 r3", "r4 r6 r7"], {1: ASLEEP, 2: ASLEEP}, discard="r5", turn=1
    )
    table.wait(4000)
    assert 800 < table.times["2 play r4"] - table.times["1 play r1"] < 1200


def test_a_person_wins_a_tie_with_a_bot():
    bots = {1: ASLEEP, 2: Temperament(reaction=(500, 500), jumps=1)}
    table = sit("cut-in", ["r5 r5 g2 g3", FILLER, "r5 b2 b3"], bots, discard="r3")
    shown = table.act("0 play r5").shown_at()
    table.wait(shown + 499).clock.now += 1
    assert table.host.next_due() == table.host.now()
    table.jump(0)
    table.host.update()
    assert table.log == ["0 play r5", "0 play r5"]


def test_a_jump_counts_long_after_the_hold_while_the_window_is_open():
    table = sit("cut-in", ["r5 g1 g2", FILLER, "r5 b2 b3"], table="open", discard="r3")
    table.act("0 play r5").wait(60_000).jump(2)
    assert table.log[-1] == "2 play r5"


def test_the_loser_of_a_race_is_told_the_margin_and_pays_nothing():
    hands = ["ry+2 g1 g2", "b1 b2 rb+2", "rb+2 b2 b3", "ry+2 b2 b3"]
    table = sit("cut-in", hands, table="open", discard="r3")
    table.act("0 play ry+2").act("0 colour r").wait(300).jump(2)
    table.wait(84).jump(3)
    assert table.answers() == [TooSlow(3, 84)]
    assert not table.bench(3)


def test_a_late_press_never_turns_a_draw_into_taking_a_debt():
    hands = ["r+2 r+2 g1 g2", "b1 b2 b+2"]
    table = sit("party", hands, table="open", discard="r3")
    table.act("0 play r+2").wait(300).jump(0)
    table.wait(599).pile(1)
    assert (len(table.log), table.answers()) == (2, [TooSlow(1, 599)])
    table.wait(1).pile(1)
    assert table.log[-1] == "1 take"


def test_a_click_meant_for_the_old_card_plays_nothing_and_is_not_scolded():
    table = sit("cut-in", ["r5 g1 g2", "r1 b2 b3", "r5 b2 b3"], table="open", discard="r3")
    table.act("0 play r5").wait(300).jump(2)
    table.wait(100).act("1 play r1")
    assert table.answers() == [TooSlow(1, 100)]


def test_a_jump_that_is_right_for_the_new_card_counts_at_once():
    table = sit("cut-in", ["r5 g1 g2", "r1 b2 b3", "r1 b2 b3"], table="open", discard="r3")
    table.act("0 play r5").act("1 play r1").jump(2)
    assert table.log[-1] == "2 play r1"


def test_a_false_jump_benches_the_key_for_the_next_two_cards():
    hands = ["r5 r2 g1 g2", "r1 r4 b2 b3", "r1 r2 r4 r6 r7 b9", "r6 r7 b1 b2"]
    table = sit("cut-in", hands, table="open", discard="r3")
    table.act("0 play r5").wait(700).jump(2)
    assert table.answers() == [Benched(2)]
    table.act("1 play r1").jump(2)
    table.act("2 play r6").jump(2)
    assert table.bench(2) == 1
    table.act("3 play r7").jump(2)
    assert table.log[1:] == ["1 play r1", "2 play r6", "3 play r7", "2 play r7"]


def test_with_several_twins_jump_plays_the_first_in_the_hand():
    table = sit("cut-in", ["ry+2 g1 g2", FILLER, "rb+2 ry+2 b1"], table="open", discard="r3")
    table.act("0 play ry+2").act("0 colour r").jump(2)
    assert table.log[-1] == "2 play ry+2"


def test_a_jump_while_the_colour_is_being_named_costs_nothing():
    table = sit("cut-in", ["W+4 g1 g2", FILLER, "W+4 b1 b2"], table="open", discard="r3")
    table.act("0 play W+4").jump(2)
    assert (table.answers(), table.bench(2)) == ([Refused(2, Refusal.CHOICE_FIRST)], 0)


def test_a_person_has_grace_to_shout_before_a_bot_catches():
    bots = {1: Temperament(reaction=(350, 350), catches=1)}
    late = sit("classic", ["r5 g1", FILLER], bots, discard="r3")
    shown = late.act("0 play r5").shown_at()
    assert late.wait(3000).times["1 catch 0"] == shown + 1200
    quick = sit("classic", ["r5 g1", FILLER], bots, discard="r3")
    quick.act("0 play r5").wait(shown + 1199).uno(0)
    assert "1 catch 0" not in quick.wait(3000).log


@pytest.mark.parametrize("order", [(1, 2), (2, 1)])
def test_catches_pressed_during_the_grace_queue_in_order(order):
    table = sit("classic", ["r5 g1", FILLER, FILLER], table="open", discard="r3")
    table.act("0 play r5")
    for seat in order:
        table.wait(120).uno(seat)
    assert table.log == ["0 play r5"]
    assert table.wait(2000).log[1:] == [f"{order[0]} catch 0"]
    assert table.answers()[-1] == TooSlow(order[1], 120)


def test_a_shout_within_the_grace_beats_a_queued_catch():
    table = sit("classic", ["r5 g1", FILLER], table="open", discard="r3")
    table.act("0 play r5").uno(1)
    table.wait(1000).uno(0)
    assert table.wait(2000).log == ["0 play r5", "0 uno"]


def test_no_bot_makes_a_shout_late_within_the_grace():
    hasty = Temperament(hold=(900, 900))
    table = sit("cut-in", ["r5 g1", "r1 b2 b3"], {1: hasty}, discard="r3")
    shown = table.act("0 play r5").shown_at()
    table.wait(shown + 1199).uno(0)
    assert table.log == ["0 play r5", "0 uno"]


def test_a_shout_works_while_the_colour_is_being_picked_and_after_a_wasted_press():
    table = sit("classic", ["b1 b2", "W g1"], table="open", discard="r3", draw="g9")
    table.uno(1)
    table.pile(0).wait(450)
    table.act("0 pass").act("1 play W").uno(1)
    assert table.log[-1] == "1 uno"


def test_a_play_that_would_end_an_exposure_waits_for_the_catchers():
    table = sit("official", ["r5 g1", "r1 b2 b3", FILLER], {0: ASLEEP}, table="open", discard="r3")
    shown = table.wait(900).shown_at()
    assert table.act("1 play r1").log == ["0 play r5"]
    assert table.wait(3000).times["1 play r1"] == round(shown + 900)


def test_of_two_moves_made_during_that_wait_the_first_counts_and_the_other_seat_is_told():
    hands = ["r5 g1", "r1 r2 b3", "r5 b1 b2"]
    table = sit("official", hands, {0: ASLEEP}, {"jump_in": "identical"}, discard="r3")
    table.wait(900).act("1 play r1").wait(10).act("1 play r2").act("2 play r5").wait(3000)
    assert table.log == ["0 play r5", "1 play r1"]
    assert [(type(each), each.seat) for each in table.answers()] == [(TooSlow, 2)]


def test_an_uno_key_with_nothing_to_do_rests_for_a_second():
    table = sit("classic", [FILLER, "r5 g1"], {1: ASLEEP}, discard="r3", turn=1)
    table.wait(500).uno(0)
    table.wait(999).uno(0)
    assert table.log == ["1 play r5"]
    table.wait(1000).uno(0)
    assert table.log[-1] == "0 catch 1"


def test_forced_moves_play_themselves_and_choices_do_not():
    table = sit(
        "cut-in", ["b1 b2", "ry+2 g1 g2"], {1: ASLEEP}, discard="r3", turn=1, draw="b3 b4 b5"
    )
    table.wait(9000)
    assert table.log[-1] == "0 take"
    assert table.times["0 take"] - table.times["1 colour r"] >= 900
    table.pile(0)
    assert table.wait(1200).log[-2:] == ["0 draw", "0 pass"]
    answerable = sit("party", ["b1 b+2", "r+2 g1 g2"], {1: ASLEEP}, discard="r3", turn=1)
    assert answerable.wait(60_000).log == ["1 play r+2"]


def test_a_pause_stops_table_time_and_covers_the_hand():
    table = sit("cut-in", ["r5 r5 g1 g2", "r1 b2 b3"], {1: ASLEEP}, discard="r3")
    table.act("0 play r5").host.pause()
    table.wait(60_000).jump(0)
    assert (table.log, table.sight.view.hands, table.host.now()) == (["0 play r5"], {}, 0)
    table.host.pause(False)
    assert table.wait(900).log == ["0 play r5"]
    assert table.wait(1000).log[-1] == "1 play r1"


@pytest.mark.parametrize(("hand", "answer"), [("r5 g1 g2", "2 play r5"), ("r6 g1", "2 catch 0")])
def test_untimed_bots_jump_and_catch_only_after_the_prompt(hand, answer):
    untimed, bots = Timing.of(Settings(timing="untimed", speed="normal")), {1: ASLEEP, 2: ALERT}
    table = sit("party", [hand, FILLER, "r5 b1 b2"], bots, discard="r3", timing=untimed)
    table.act(f"0 play {hand[:2]}").wait(600_000)
    assert (table.sight.phase, len(table.log)) == (Asking(), 1)
    table.confirm()
    assert table.wait(400).log[1:] == [answer]


def test_an_untimed_player_is_not_hurried_by_naming_a_colour():
    untimed = Timing.of(Settings(timing="untimed", speed="normal"))
    table = sit("classic", ["W g2", FILLER], {1: ALERT}, discard="r3", timing=untimed)
    assert len(table.act("0 play W").act("0 colour g").wait(600_000).log) == 2


def test_a_late_press_is_forgiven_across_two_quick_cards():
    hands = ["r5 r+2 g1 g2", FILLER, "r5 y1 y2", "r5 g6 g7"]
    table = sit("party", hands[:3], table="open", discard="r3")
    table.act("0 play r5").wait(800).jump(2)
    table.wait(250).act("0 play r+2").wait(100).pile(1)
    assert table.answers() == [TooSlow(1, 350)]
    table = sit("party", [hands[0], "r6 b1 b2", "r8 b1 b2", hands[3]], table="open", discard="r3")
    table.act("0 play r5").wait(700).act("1 play r6").wait(250).act("2 play r8").wait(100).jump(3)
    assert table.answers() == [TooSlow(3, 350)]


def test_lateness_counts_from_when_a_held_card_appears():
    hands = ["r5 g1", "r6 b2 b3", "r5 y1 y2"]
    table = sit("party", hands, options={"uno": "catch_quick"}, table="open", discard="r3")
    table.act("0 play r5").wait(300).act("1 play r6").wait(910).jump(2)
    assert (table.log[-1], table.bench(2)) == ("1 play r6", 0)


def test_the_quickest_bot_gets_the_catch_whatever_its_seat():
    bots = {seat: Temperament(reaction=(ms, ms), catches=1) for seat, ms in ((1, 900), (2, 400))}
    table = sit("classic", ["r5 g1", FILLER, FILLER], bots, discard="r3").act("0 play r5")
    assert [line for line in table.wait(3000).log if "catch" in line] == ["2 catch 0"]


def test_two_exposed_seats_can_both_be_caught_within_their_grace():
    table = sit("classic", ["r5 g1", "r6 b1", FILLER], table="open", discard="r3")
    table.act("0 play r5").act("1 play r6").uno(2)
    table.wait(150).uno(2)
    assert table.wait(3000).log[2:] == ["2 catch 0", "2 catch 1"]


def test_the_bounce_of_a_jump_that_worked_is_no_false_jump():
    table = sit("cut-in", ["r5 g1 g2", FILLER, "r5 b2 b3"], discard="r3")
    table.act("0 play r5").wait(300).jump(2).wait(80).jump(2)
    assert (table.log[-1], table.answers(), table.bench(2)) == ("2 play r5", [], 0)
    assert table.wait(600).jump(2).answers() == [Benched(2)]


@pytest.mark.parametrize(("discard", "is_held"), [("r3", True), ("r5 r3", False)])
def test_no_bot_holds_when_the_discards_show_that_no_twin_is_left(discard, is_held):
    table = sit("cut-in", ["r5 g1 g2", "r1 b2 b3"], {1: ASLEEP}, discard=discard)
    shown = table.act("0 play r5").shown_at()
    assert (table.sight.hold is not None) == is_held
    assert (table.wait(3000).times["1 play r1"] - shown >= 900) == is_held


def test_prompts_come_a_moment_after_the_card_but_the_jump_counts_before():
    table = sit("party", ["r5 g1", FILLER, "r5 b1 b2"], discard="r3")
    table.wait(table.act("0 play r5").shown_at() + 399)
    assert (table.sight.twins(2), table.sight.to_catch(2)) == (frozenset(), None)
    table.wait(1)
    assert (table.sight.twins(2), table.sight.to_catch(2)) == ({parse_card("r5")}, 0)
    table = sit("party", ["r5 g1", FILLER, "r5 b1 b2"], discard="r3")
    assert table.act("0 play r5").jump(2).log[-1] == "2 play r5"


def bots_turns(preset, own, hurried, **more):
    """When each bot has played, by the clock on the wall."""
    hands, bots = [own, "r1 b2 b3", "r2 b2 b3", "r4 b2 b3"], dict.fromkeys((1, 2, 3), ASLEEP)
    table = sit(preset, hands, bots, discard="r3", **more).act("0 play r5")
    if hurried:
        table.hurry()
    while len(table.log) < 4:
        table.wait(10)
    return table


@pytest.mark.parametrize(
    ("preset", "own", "place", "least", "most"),
    [
        ("classic", "r5 g1 g2", "open", 0.2, 0.4),
        ("classic", "r5 g1 g2", "phone", 0.2, 0.4),
        ("cut-in", "r5 g1 g2", "open", 0.2, 0.4),
        ("cut-in", "r5 r1 g2", "open", 0.4, 0.7),  # one of the three cards has its twin here
        ("cut-in", "r5 g1 g2", "phone", 1, 1),  # the room cannot tell that none has
        ("classic", "r5 g1", "open", 1, 1),  # there is a shout to make
    ],
)
def test_bots_are_hurried_only_while_no_person_has_a_race(preset, own, place, least, most):
    slow, quick = (bots_turns(preset, own, hurried, table=place) for hurried in (False, True))
    assert least <= quick.clock.now / slow.clock.now <= most


def test_hurrying_ends_with_a_persons_move():
    table = bots_turns("classic", "r5 r6 g1 g2", True)
    assert not table.sight.may_hurry and not table.hurry().sight.may_hurry
    assert table.wait(500).act("0 play r6").sight.may_hurry
    assert table.wait(700).log[-1] == "0 play r6"


@pytest.mark.parametrize("preset", ["cut-in", "party"])
def test_hurrying_changes_no_move(preset):
    def play(seed, hurried):
        game = Match(PRESETS[preset], 4, seed).start()
        table = Table(game, dict.fromkeys((1, 2, 3), LEVELS["normal"]), seed=str(seed))
        while game.winner is None and len(game.hands[0]) > 2:
            if table.host.next_due() is None:
                table.wait(5000).act(game.moves()[0])
            else:
                (table.hurry() if hurried else table).wait(250)
        return table.log, table.clock.now

    for seed in range(6):
        (log, time), (hurried_log, hurried_time) = play(seed, False), play(seed, True)
        assert (hurried_log, hurried_time < time) == (log, True)


def test_a_person_is_told_of_a_debt_that_was_taken_for_them():
    table = sit("classic", ["b+2 g1", "r+2 g1 g2"], {1: ASLEEP}, discard="r3", turn=1)
    assert table.wait(2000).answers() == [MustTake(0, parse_card("r+2"), 2)]


@pytest.mark.parametrize(("level", "share"), [("easy", 0.9), ("normal", 0.67), ("expert", 0.25)])
def test_a_jump_700_ms_after_the_prompt_is_a_real_race_against_the_bot_on_turn(level, share):
    def wins(seed):
        bots, hands = {1: LEVELS[level].temperament}, ["r5 r5 g1 g2", "r1 b2 b3"]
        table = sit("cut-in", hands, bots, discard="r3", seed=str(seed)).act("0 play r5")
        assert table.wait(table.shown_at() + PROMPT).sight.may_jump(0)
        return table.wait(700).jump(0).log[1] == "0 play r5"

    assert sum(map(wins, range(300))) / 300 == pytest.approx(share, abs=0.07)


def test_the_earlier_press_wins_each_of_a_thousand_races_among_ten_seats():
    dice = Random(1)
    for _ in range(1000):
        table = sit("cut-in", ["r5 r5 g1 g2", *["r5 g1 g2"] * 9], discard="r3").act("0 play r5")
        for seat in (order := dice.sample(range(10), dice.randint(2, 4))):
            table.clock.now += dice.choice((0, 0, 1, 17))
            table.jump(seat)
        assert table.log[1:] == [f"{seat} play r5" for seat in order]
