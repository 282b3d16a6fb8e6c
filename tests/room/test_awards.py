"""Each award is true of a match in which the answer is known, and no two are alike."""

import gc
from dataclasses import replace

import pytest

from game.live.sight import SCREEN
from game.records import RoundRecord, Step
from game.room import awards
from game.room.screen import Award
from game.rules import PRESETS, Match, parse_action
from game.rules.notation import parse_position
from game.seats.line_up import HUMAN, Handicap, LineUp, Seat
from game.words.play.awards import AWARDS
from tests.room.party import DRAW, Party

FILLER = "b1 b2 b3 b4"
DEALT, UNFIT = "r5 r5 r9 gS W", "g1 g2 g4 g5 g6"
BLUFF, STACK = "0 play r5, 1 play W+4, 1 colour g, 0 challenge", "0 play r+2, 1 play b+2, "
# The kind, the options, the first two hands, the actions, and the figure of seat 0 alone.
KNOWN = [
    ("escape", {"several": True}, "r5 r5 g5 g5 b5 b5 y5 y5 g1 g2", "g3 g4 g6 r9", None, 10),
    ("reflex", {"jump_in": "identical"}, "r5 r5 g1", FILLER, "0 play r5, 0 play r5 !", 410),
    ("jumps", {"jump_in": "identical"}, "r5 r5 g1", FILLER, "0 play r5, 0 play r5 !", 1),
    ("bluffs", {"draw_four": "challenge"}, "r5 g1 g2", "W+4 r1 r2", BLUFF, 1),
    ("catches", {"uno": "catch"}, "r5 g1 g2", "r1 r2", "0 play r5, 1 play r1, 0 catch 1", 1),
    ("hits", {"stacking": "any"}, "r+2 g+2 g1", "b+2 b1 b2", STACK + "0 play g+2, 1 take", 6),
    ("taken", {"stacking": "same"}, "r+2 g1 g2", "b+2 b1 b2", STACK + "0 take", 4),
    ("stacks", {"stacking": "any"}, "r5 g+2 g1", "r+2 b1", "0 play r5, 1 play r+2, 0 play g+2", 1),
    ("run", {"several": True}, "r5 g5 b5 g1", FILLER, "0 play r5, 0 play g5, 0 play b5", 3),
    ("swaps", {"seven_zero": True}, "r7 g1 g2", FILLER, "0 play r7, 0 swap 1", 1),
    ("wins", {}, "r5", FILLER, "0 play r5", 1),
    ("wilds", {}, "W g1 g2", FILLER, "0 play W, 0 colour g", 1),
    ("skips", {}, "rS gS g1 g2", FILLER, "0 play rS, 0 play gS", 2),
    ("reverses", {}, "rR g1 g2", FILLER, "0 play rR", 1),
    ("shouts", {"uno": "catch"}, "r5 g1", FILLER, "0 uno, 0 play r5", 1),
    ("plays", {}, "rS r1 g1 g2", FILLER, "0 play rS, 0 play r1", 2),
    ("dealt-wilds", {}, DEALT, FILLER, "", 1),
    ("dealt-actions", {}, DEALT, FILLER, "", 2),
    ("dealt-numbers", {}, DEALT, FILLER, "", 3),
    ("one-colour", {}, DEALT, FILLER, "", 3),
    ("colours", {}, DEALT, FILLER, "", 2),
    ("rich-hand", {}, DEALT, FILLER, "", 89),
    ("rich-card", {}, DEALT, FILLER, "", 50),
    ("kinds", {}, DEALT, "b1", "", 4),
    ("held", {}, UNFIT, FILLER, "0 draw", 6),
    ("dealt", {}, UNFIT, FILLER, "0 draw", 5),
    ("rounds", {}, DEALT, FILLER, "", 1),
    ("company", {}, DEALT, FILLER, "", 1),
    ("seat", {}, DEALT, FILLER, "", 1),
]  # fmt: skip
ESCAPE = ", ".join(f"0 play {colour}5" for colour in "rrbbyygg")
ESCAPE += ", 1 play g3, 0 play g1, 1 play g4, 0 play g2"
MUM, DAD = Seat("Mum", HUMAN, id=1), Seat("Dad", HUMAN, id=2)


def played(options, hands, actions, seats=(MUM, DAD)):
    """An action that ends in "!" is a jump."""
    rules = PRESETS["classic"].changed({"uno": "auto"} | options)
    position = parse_position({"hands": hands, "draw": DRAW, "discard": "r3"}, rules)
    record = RoundRecord(position, LineUp("", rules, seats))
    for line in filter(None, actions.split(", ")):
        jumped = line.endswith("!")
        record.follow(Step(parse_action(line.strip(" !"), 2), 0, (), 410 * jumped, jumped))
    return record


def feats(*rounds, line_up=None):
    tally = awards.MatchFeats(1, rounds[0].line_up)
    for each in rounds:
        list(tally.add(each))
    return tally.feats(line_up or rounds[-1].last_line_up)


@pytest.mark.parametrize(
    ("kind", "options", "own", "other", "actions", "figure"), KNOWN, ids=[k[0] for k in KNOWN]
)
def test_each_kind_has_the_right_figure_and_the_right_owner(
    kind, options, own, other, actions, figure
):
    record = played(options, [own, other], ESCAPE if actions is None else actions)
    mum, dad = feats(record)
    assert mum[kind] == figure
    assert kind in ("rounds", "company") or dad.get(kind) != figure
    said = str(Award(0, kind, figure).reason(record.line_up.cast(1))).replace("once", "1 time")
    assert said.startswith("Mum ") and ("0.41" if kind == "reflex" else str(figure)) in said


def test_every_kind_is_checked_and_has_words():
    assert {each[0] for each in KNOWN} == set(AWARDS) == set(awards._MERITS)


def test_a_person_is_not_credited_with_what_was_done_for_them():
    moves = "0 play rS, 0 uno, 0 play r1, 1 draw, 1 pass, 0 play r2"
    deeds = {"skips", "plays", "shouts", "wins"}

    def credited(seat, **marks):
        record = played({"uno": "catch"}, ["rS r1 r2", "b5 b6 b7"], moves, (seat, DAD))
        record.steps = [replace(step, **marks) for step in record.steps]
        return deeds & set(feats(record)[0])

    assert credited(MUM) == deeds
    assert credited(replace(MUM, stand_in="normal")) == credited(MUM, timed_out=True) == set()
    assert credited(replace(MUM, handicap=Handicap(shouts_made=True))) == deeds - {"shouts"}


def test_feats_follow_a_person_to_a_new_seat_and_name_but_stay_with_a_bot_that_is_replaced():
    first = played({}, ["r5", FILLER], "0 play r5")
    mum, dad = feats(first, line_up=first.line_up.with_seats([DAD, replace(MUM, name="Ma")]))[::-1]
    assert (mum["wins"], dad.get("wins")) == (1, None)
    by_a_bot = played({}, ["r5", FILLER], "0 play r5", (Seat("Fox", "easy", id=1), DAD))
    assert "wins" not in feats(by_a_bot, line_up=first.line_up)[0]


def test_the_best_at_a_thing_gets_its_award_and_bots_get_what_people_leave():
    claims = [{"hits": 4, "skips": 2}, {"hits": 12, "skips": 1}, {"hits": 30, "plays": 1}]
    granted = awards.shared_out(claims, people=[0, 1])
    assert sorted(granted) == [(0, "skips", 2), (1, "hits", 12), (2, "plays", 1)]


@pytest.mark.parametrize(("preset", "hand_size"), [("classic", 7), ("ruthless", 3)])
def test_ten_people_who_have_not_made_a_move_get_ten_different_awards(preset, hand_size):
    rules = PRESETS[preset].changed({"hand_size": hand_size})
    line_up = LineUp("", rules, tuple(Seat(f"P{n}", HUMAN, id=n + 1) for n in range(10)))
    for seed in range(30):
        dealt = RoundRecord(Match(rules, 10, seed).deal(), line_up)
        granted = awards.shared_out(feats(dealt), line_up.people)
        assert len({each.seat for each in granted}) == len({each.kind for each in granted}) == 10


def test_a_continued_match_is_awarded_for_all_its_rounds_a_little_in_each_frame(monkeypatch):
    party = Party().sit("classic", "phone phone", ["r5", FILLER], {"uno": "auto"})
    party.press("Mum", "play").wait(3000)
    monkeypatch.setattr("game.room.evening._AWARD_STEPS", 1)
    party.kill_and_continue().press(SCREEN, "end", "End the match")
    assert party.wait(16).screen("Mum").stage.awards == ()
    assert party.wait(1000).screen("Mum").stage.awards[0] == (0, "wins", 1)


def test_a_long_match_does_not_keep_the_rounds_that_it_has_tallied():
    party = Party().sit("classic", "phone phone", ["r5", FILLER], {"uno": "auto"})
    match = party.room._evening.match
    first = match.round
    party.press("Mum", "play").wait(3000).press(SCREEN, "next").wait(1000)
    step = first.steps[0]
    del first
    for audience in (SCREEN, "Mum", "Dad"):
        party.screen(audience)
    gc.collect()
    assert not [each for each in gc.get_referrers(step) if isinstance(each, list)]
    party.press(SCREEN, "pause").press(SCREEN, "end", "End the match")
    assert party.wait(1000).screen("Mum").stage.awards[0] == (0, "wins", 1)
