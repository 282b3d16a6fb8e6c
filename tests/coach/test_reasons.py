"""Each reason is given where it is true, and not where a detail makes it false."""

# ruff: noqa: E501 (a case to a line)

import pytest

from game.coach import finished
from game.coach.adviser import briefed
from game.records import replay
from game.rules import COLOURS, parse_action
from game.rules.events import Drew, Opened
from game.rules.forecast import forecast
from game.rules.questions import heard_by
from game.words import Cast
from tests.coach.rounds import at

CAST = Cast(("You", "Fox", "Owl", "Hare"), 0)
FIVE = "b1 b2 b3 b4 b5"
TEAMS = {"options": {"teams": True}}
GAVE = {"actions": ["0 play g7", "0 swap 1", "1 play g1"]}
IN_A_RUN = {"options": {"several": True}, "actions": ["0 play g5"]}
FOUR = {"turn": 1, "actions": ["1 play W+4", "1 colour b"]}


def said(preset, hands, better, worse, *, discard="g6", **position):
    """A move may end in `/` and the colour or seat that goes with it."""
    game, steps = at(preset, hands, discard, **position)
    history = [[Opened(game.top, 0, 0)], *(replay(game, step) for step in steps)]
    dealt = [Drew(seat, len(hand.split()), None, "deal") for seat, hand in enumerate(hands)]
    adviser = briefed([(dealt, ()), *heard_by(game, history, 0)], 0)
    lines = []
    for text in (better, worse):
        move, _, choice = text.partition("/")
        action = parse_action(f"0 {move}", game.seats)
        assert action in game.moves()
        number = int(choice) if choice.isdigit() else COLOURS.index(choice or "r")
        lines.append(forecast(game.view([0]), action, number))
    reasons = finished(adviser.reasons(lines[0], lines[1:]))
    return " ".join(str(reason.text(CAST)) for reason in reasons)


@pytest.mark.parametrize(
    ("table", "position", "reason"),
    [
        (("classic", ["gS rS r2 W", FIVE], "play gS", "play W/r"), {}, "Keep the Wild for last"),
        (("party", ["g+2 gR g2", FIVE], "play g+2", "play g2"), {}, "Unless Fox has an answer, you go out in this turn: green Draw 2, green Reverse, green 2."),
        (("classic", ["g3 rS r4", FIVE], "play g3", "play r4"), {"discard": "g4"}, "That keeps a run to go out with in one turn: red Skip, red 4."),
        (("classic", ["g+2 g2 r1", FIVE, "b1"], "play g2", "play g+2"), {}, "The green Draw 2 hands the turn to Owl"),
        (("classic", ["gS g2 r1", FIVE, "b1", FIVE], "play gS", "play g2"), TEAMS, "gives the turn to Owl, your partner"),
        (("classic", ["g+2 g2 r1", FIVE, FIVE], "play g2", "play g+2"), {}, "Fox still holds 5 cards. Save the green Draw 2"),
        (("classic", ["g4 g8 r8 b1", FIVE], "play g8", "play g4"), {}, "You hold another 8"),
        (("classic", ["W W+4 r1 b2", FIVE], "play W/r", "play W+4/r"), {}, "The Wild changes the colour just as well, and you keep the Draw 4."),
        (("classic", ["W g1", FIVE], "play W/g", "play g1"), {"options": {"finish": "no_wild"}}, "A wild cannot be your last card"),
        (("ruthless", ["gA g1 g2 r1", FIVE], "play gA", "play g1"), {}, "The green Sweep takes 2 more cards along."),
        (("ruthless", ["WR+4 g1 r1", FIVE], "play g1", "play WR+4/r"), {}, "comes back to you"),
        (("cut-in", ["g2 g2 g3 r1", FIVE], "play g3", "play g2"), {}, "Keep both for the end"),
        (("classic", ["W+4 g1 r1", FIVE], "colour r/r", "colour b/b"), {"actions": ["0 play W+4"], "discard": "y6"}, "you can go on: red 1."),
        (("official", ["g2 r1 r3 r4", "b1 b2"], "draw", "play g2"), {}, "A draw may bring a card that stops them."),
        (("classic", ["gR g2 r1", "b1 b2 b3", FIVE], "play gR", "play g2"), {}, "Owl plays next with 5 cards, and not a rival with only 3."),
        (("official", ["gR W+4 r1", "b1", FIVE], "play gR", "play W+4/r"), {}, "Fox is down to 1 card, and the green Reverse turns play away from them. Keep the Draw 4"),
        (("party", ["g2 r7 b1", FIVE], "draw", "play g2"), {}, "the red 7 can trade your hand away"),
        (("classic", ["gS g2 r1", FIVE], "play gS", "play g2"), {}, "chain while Fox waits: green Skip, green 2."),
        (("classic", ["gS r6 r1", FIVE], "play r6", "play gS"), {}, "with nothing to follow it"),
        (("classic", ["g+2 g2 r1", "b1", FIVE], "play g+2", "play g2"), {}, "Fox is down to 1 card, and the green Draw 2 makes them draw"),
        (("classic", ["gS g2 r1", "b1 b2", FIVE], "play gS", "play g2"), {}, "Fox is down to 2 cards, and the green Skip takes"),
        (("classic", ["gR g2 r1", "b1", FIVE], "play gR", "play g2"), {}, "turns play away"),
        (("classic", ["gS g2 r1", FIVE, "b1"], "play g2", "play gS"), {}, "hands the turn to Owl"),
        (("classic", ["r6 r1 r2 g2", FIVE], "play r6", "play g2"), {}, "You have 2 cards left in red, and none in green."),
        (("cut-in", ["g2 g2 g3 r1", FIVE], "play g2", "play g3"), {}, "You hold the green 2 twice"),
        (("official", ["g2 r1", FIVE], "play g2", "draw"), {}, "two cards fewer than after a draw"),
        (("party", ["g7 g2 r1 r2", "b1", FIVE], "play g7/1", "play g2"), {}, "You give away 3 cards, and get the 1 that Fox holds."),
        (("party", ["g0 r6", "b1", FIVE], "play r6", "play g0"), {}, "trades your 1 card for the 5 that Owl holds"),
        (("party", ["W+4 r1", "W+4 b1", FIVE], "play W+4/r", "take"), FOUR | {"direction": -1}, "instead of you drawing 4, Owl faces 8"),
        (("official", ["r1 r2", f"W+4 {FIVE} b6"], "challenge", "take"), FOUR, "With 6 cards, Fox may well hold green"),
        (("official", ["r1 r2", "W+4 b1"], "take", "challenge"), FOUR, "With only 1 card, Fox probably holds no green"),
        (("official", ["W+4 g2 r1 b3", FIVE], "play g2", "play W+4/r"), {}, "You hold green, so the Draw 4 is a bluff"),
        (("classic", ["g1 g2 r1 r2 W", FIVE], "play g1", "play W/g"), {}, "Save the Wild for a turn when nothing else fits."),
        (("classic", ["W b2", FIVE], "colour b/b", "colour y/y"), {"actions": ["0 play W"]}, "Your last card needs blue, not yellow."),
        (("party", ["g0 g4", "b1"], "play g4", "play g0"), {}, "The green 0 hands your green 4 to Fox, who can go out"),
        (("party", ["g7 g1 y5", "y1 b1 r1 r2"], "play b1", "play y1"), GAVE, "The last card of Fox is the yellow 5 that you gave away"),
    ],
)  # fmt: skip
def test_a_reason_is_given(table, position, reason):
    assert reason in said(*table, **position)


@pytest.mark.parametrize(
    ("table", "position"),
    [
        (("classic", ["g4 g8 r1", FIVE], "play g4", "play g8"), {}),
        (("classic", ["gS gR g2", FIVE, FIVE], "play gS", "play g2"), {}),  # no second turn
        (("party", ["g+2 g2 r1", FIVE], "play g+2", "play g2"), {}),  # Fox may stack on it
        (("classic", ["gR g2 r1", "b1", "b2"], "play gR", "play g2"), {}),  # Owl is as short
        (("classic", ["g2 g2 g3 r1", FIVE], "play g3", "play g2"), {}),  # no jumping in
        (("party", ["g7 W r1 r2", "b1 b2 b3"], "play g7/1", "play W/r"), {}),  # the Wild is given away
        (("official", ["r1 r2", "W+4 b1 b2 b3"], "challenge", "take"), FOUR),
        (("classic", ["gS g2 r1", "b1 b2 b3", "b1", FIVE], "play g2", "play gS"), TEAMS),  # a partner
        (("classic", ["g5 r5 b5 r1 r2", FIVE], "play r5", "play b5"), IN_A_RUN),  # it ends on blue
        (("classic", ["g5 r5 b1", FIVE], "play r5", "pass"), IN_A_RUN),  # nothing was drawn
    ],
)  # fmt: skip
def test_none_is_given_where_none_applies(table, position):
    assert said(*table, **position) == ""


@pytest.mark.parametrize(
    ("rival", "actions", "reason"),
    [
        ("b1", ["1 draw", "1 pass"], "Fox drew a card on green, and may still hold none."),
        ("b1 b2 W", ["1 play W", "1 colour r"], "Fox spent a wild to get away from green, and may hold none."),
        ("b1 b2 r6", ["1 play r6"], "Fox changed the colour away from green, and may hold none."),
    ],
)  # fmt: skip
def test_what_a_rival_gave_away_is_quoted(rival, actions, reason):
    position = {"discard": "g3", "actions": ["0 play g6", *actions, "0 play W"]}
    told = said("classic", ["g6 W g1 r1", rival], "colour g/g", "colour r/r", **position)
    assert told == f"Fox plays next, and is down to 2 cards. {reason}"


def test_a_draw_also_tells_of_a_number():
    position = {
        "discard": "g3",
        "actions": ["0 play g6", "1 draw", "1 pass", "0 play g1", "1 play b1"],
    }
    hands = ["g6 g1 b6 b4 r2", "b1 y3 r3 r9 y8"]
    told = said("classic", hands, "play b6", "play b4", **position)
    assert told.endswith("Fox is less likely to match the number 6 than the number 4.")


def test_a_rival_on_one_card_is_named_even_where_the_better_move_takes_a_risk():
    told = said("official", ["g1 r7 W+4", "b1"], "play g1", "play W+4/r")
    assert told.startswith("Fox plays next, and is down to 1 card. By the play so far, the chance")


def test_a_clue_goes_once_the_rival_has_shown_the_colour():
    moves = ["0 play g6", "1 draw", "1 pass", "0 play g2", "1 play g9", "0 play W"]
    hands, position = ["g6 g2 W g1 r1", "b1 b2 b3"], {"discard": "g3", "draw": "g9"}
    told = said("classic", hands, "colour g/g", "colour r/r", actions=moves, **position)
    assert "drew" not in told


def test_a_rival_on_one_card_is_named_before_a_wild_is_saved():
    game, _ = at("official", ["r6 y6 yS g4 g7 gR b2 b+2 W+4", "r1", FIVE], "bR")
    view, moves = game.view([0]), ("b+2", "W+4", "gR", "b2")
    lines = [forecast(view, parse_action(f"0 play {card}", 3), 2) for card in moves]
    first, second = (
        str(each.text(CAST)) for each in finished(briefed([], 0).reasons(lines[0], lines[1:]))
    )
    assert first.startswith("Fox is down to 1 card") and second.startswith("Save the Draw 4")


@pytest.mark.parametrize(
    ("hand", "top", "options", "run"),
    [
        ("rS r+2 g+2 y+2 y6", "r4", {}, "red Skip, red Draw 2, green Draw 2, 2 more cards"),
        ("r4 rR yR W+4", "r7", {}, "red Reverse, yellow Reverse, Draw 4 (red), red 4"),
        ("g6 gR g+2 rR r+2 b+2", "g3", {}, "green Reverse, red Reverse, red Draw 2, 3 more cards"),
        ("r4 rS g4", "r7", {"several": True}, "red Skip, red 4, green 4"),
        ("rS rS rR rR r+2 r+2 gS gS gR g1", "r7", {}, ", 7 more cards"),
    ],
)  # fmt: skip
def test_the_hint_shows_a_certain_win(hand, top, options, run):
    game, _ = at("classic", [hand, FIVE], top, options=options)
    move, reason, win = finished(briefed([], 0).hint(game.view([0]), game.moves()))
    told = str(reason.text(CAST))
    assert move == win[0] and told.startswith("You can go out") and told.endswith(f"{run}.")


def test_only_a_hint_speaks_of_points(taste):
    hands, taste["gR"] = ["gR g2 r1 r3 b1 b3 y1 y3", FIVE, "b1", FIVE], 0.6
    assert said("cut-in", hands, "play gR", "play g2") == ""
    game, _ = at("cut-in", hands, "g6")
    move, reason, _ = finished(briefed([], 0).hint(game.view([0]), game.moves()))
    assert str(move) == "0 play gR"
    assert str(reason.text(CAST)).startswith("Owl is close to going out, so get rid of 20 points")
