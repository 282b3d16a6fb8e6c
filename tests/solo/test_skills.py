import pytest

from game.coach import finished
from game.coach.adviser import briefed
from game.records import Header, Recorder, load
from game.rules import PRESETS, Match, Refusal, parse_action
from game.rules.notation import parse_position
from game.seats.line_up import LineUp, Seat
from game.solo import skills
from game.solo.skills import chances, moments
from tests.coach.rounds import at
from tests.solo.person import STARTED, YOU

MANY, TWO = "g1 g2 g3 g4 g5 g6 y7", "g1 g2"
TAKEN, MISSED, NO_CHANCE = (1, 1), (0, 1), (0, 0)


RULES = PRESETS | {"several": PRESETS["classic"].changed({"several": True})}


def judged(skill, preset, hands, actions, *, asks_the_coach=False):
    """From a stored round that starts on a red 3, with seat 0 on turn."""
    rules, seats = RULES[preset], (YOU, *[Seat("Rival", "easy")] * (len(hands) - 1))
    position = parse_position({"hands": hands, "draw": "y8 " * 12, "discard": "r3"}, rules)
    game = Match(rules, len(hands), 0).start(position)
    recorder = Recorder.create(Header(LineUp("Test", rules, seats), 0, STARTED))
    recorder.start_round(position)
    for text in actions.split(", "):
        events = game.apply(action := parse_action(text, len(hands)))
        assert not isinstance(events, Refusal), (text, events)
        recorder.action(action, 0, events)
    recorder.close()
    asked = [skill] if asks_the_coach else []
    return chances(skill, finished(moments(load(recorder.path), 0, 0, asked)))


CASES = [
    (skills.shout, "classic", ["r1 b2", MANY], {
        "0 uno, 0 play r1": TAKEN, "0 play r1, 1 catch 0": MISSED, "0 play r1": NO_CHANCE}),
    (skills.catch, "classic", ["r1 b2 b3", "r2 g1", MANY], {
        "0 play r1, 1 play r2, 0 catch 1": TAKEN,
        "0 play r1, 1 play r2, 1 uno": MISSED,
        "0 play r1, 1 play r2, 2 catch 1": NO_CHANCE,
        "0 play r1, 1 uno, 1 play r2": NO_CHANCE}),
    (skills.jump, "party", ["r1 r2 b3 b4", "r2 r5 g1 g2", MANY], {
        "0 play r1, 1 play r2, 0 play r2": TAKEN,
        "0 play r1, 1 play r2, 2 play g2": MISSED,
        "0 play r1, 1 play r5, 2 play g5": NO_CHANCE}),
    (skills.lay_run, "several", ["r5 g5 b1 b2", MANY], {
        "0 play r5, 0 play g5": TAKEN, "0 play r5, 0 pass": MISSED, "0 play r5": NO_CHANCE}),
    (skills.sweep, "ruthless", ["rA r1 r2 b1 b2", MANY], {"0 play rA": TAKEN, "0 play r1": MISSED}),
    (skills.sweep, "ruthless", ["rA r1 b1 b2", MANY], {"0 play r1": NO_CHANCE}),
    (skills.name_longest, "ruthless", ["r1 b1 b2 y1", "WX g1 g2"], {
        "0 play r1, 1 play WX, 0 colour y": NO_CHANCE}),
    (skills.name_longest, "classic", ["W b1 b2 y1 y2 g4", MANY], {
        "0 play W, 0 colour b": TAKEN, "0 play W, 0 colour y": TAKEN,
        "0 play W, 0 colour g": MISSED}),
    (skills.keep_wild, "classic", ["W r1 b2", MANY], {"0 play r1": TAKEN, "0 play W": MISSED}),
    (skills.keep_wild, "classic", ["W b1 b2", MANY], {"0 play W": NO_CHANCE}),
    (skills.keep_wild, "classic", ["W r1 b2", TWO], {"0 play W": NO_CHANCE}),
    (skills.stay_long, "classic", ["r1 r2 b3 b4 b5 W", MANY], {
        "0 play b3": TAKEN, "0 play r1": MISSED, "0 play W": NO_CHANCE}),
    (skills.follow_on, "classic", ["r1 r2 b3", MANY], {"0 play r1": TAKEN, "0 play b3": MISSED}),
    (skills.chain, "classic", ["rS r1 b2", MANY], {"0 play rS": TAKEN, "0 play r1": MISSED}),
    (skills.chain, "classic", ["rS b3 b2", MANY], {"0 play b3": NO_CHANCE}),
    (skills.strike, "classic", ["rS rR r1", TWO, MANY], {
        "0 play rS": TAKEN, "0 play rR": TAKEN, "0 play r1": MISSED}),
    (skills.strike, "classic", ["rS rR r1", MANY, TWO], {"0 play r1": NO_CHANCE}),
    (skills.save_attack, "classic", ["rS r1 b2", MANY], {"0 play r1": TAKEN, "0 play rS": MISSED}),
    (skills.save_attack, "classic", ["rS r1 b2", TWO], {"0 play rS": NO_CHANCE}),
    (skills.starve, "classic", ["r9 r1 b9 b2", TWO], {
        "0 play r9, 1 draw, 1 pass, 0 play r1": TAKEN,
        "0 play r9, 1 draw, 1 pass, 0 play b9": MISSED}),
    (skills.no_bluff, "official", ["W+4 r1 b2", MANY], {"0 play r1": TAKEN, "0 play W+4": MISSED}),
    (skills.no_bluff, "official", ["W+4 b3 b2", MANY], {"0 play W+4": NO_CHANCE}),
    (skills.stack, "party", ["r1 b+2 b2", "r+2 g1 g2"], {
        "0 play r1, 1 play r+2, 0 play b+2": TAKEN, "0 play r1, 1 play r+2, 0 take": MISSED}),
    (skills.trade, "party", ["r7 r0 r1", MANY], {
        "0 play r1": TAKEN, "0 play r0": MISSED, "0 play r7, 0 swap 1": MISSED}),
    (skills.trade, "party", ["r7 b1 b2 b4", MANY, TWO], {
        "0 play r7, 0 swap 2": TAKEN, "0 play r7, 0 swap 1": MISSED}),
    (skills.shed, "cut-in", ["r1 rS W", TWO], {
        "0 play rS": TAKEN, "0 play W": TAKEN, "0 play r1": MISSED}),
    (skills.shed, "cut-in", ["r1 rS W", MANY], {"0 play r1": NO_CHANCE}),
]  # fmt: skip


@pytest.mark.parametrize(("skill", "preset", "hands", "plays"), CASES)
def test_a_skill_counts_the_chances_that_came(skill, preset, hands, plays):
    assert {actions: judged(skill, preset, hands, actions) for actions in plays} == plays


def test_the_move_that_the_coach_prefers_misses_no_chance():
    def saved(hand, actions):
        return judged(skills.save_attack, "classic", [hand, MANY], actions, asks_the_coach=True)

    assert saved("rS r1", "0 play rS") == NO_CHANCE  # a certain win
    assert saved("rS r1", "0 play r1") == TAKEN
    game, _ = at("classic", ["rS r+2 r1 b2 y4", MANY], "r3", options={"uno": "catch"})
    hint = finished(briefed([], 0).hint(game.view([0]), game.moves())).move
    for move in ("0 play rS", "0 play r+2"):
        assert saved("rS r+2 r1 b2 y4", move) == (NO_CHANCE if move == str(hint) else MISSED)


def test_the_coach_excuses_no_lost_race():
    hands, actions = ["r1 r2", "r5 g1"], "0 uno, 0 play r1, 1 play r5, 0 play r2"
    assert judged(skills.catch, "official", hands, actions, asks_the_coach=True) == MISSED
