import ast
import inspect
import re
from importlib import import_module

import pytest

from game.rules import PRESETS, Refusal, parse_action, parse_card
from game.rules.events import Deflected
from game.words import Cast
from game.words.play.explanations import refusal_text, why_refused, why_taken
from game.words.play.narrator import line
from game.words.play.prompts import for_the_turn
from tests.rules.positions import position, run

JARGON = re.compile(r"\b(debts?|twins?|dearest|in force|owes?|owing|grace|hold|exposed)\b", re.I)


@pytest.mark.parametrize("refusal", Refusal)
def test_every_refusal_has_a_message_in_a_players_words(refusal):
    assert not JARGON.search(str(refusal_text(refusal)))


@pytest.mark.parametrize(
    "name", ["narrator", "news", "prompts", "explanations", "introductions", "table"]
)
def test_so_is_all_that_is_said_during_a_round(name):
    tree = ast.parse(inspect.getsource(import_module(f"game.words.play.{name}")))
    calls = (each for each in ast.walk(tree) if isinstance(each, ast.Call))
    said = [text.value for c in calls if getattr(c.func, "id", "") == "Message" for text in c.args]
    assert said and not [each for each in said if JARGON.search(each)]


@pytest.mark.parametrize(
    ("preset", "options", "first", "tried", "says"),
    [
        ("classic", {}, "r+2", "1 play b+2", "No stacking in this game: you cannot"),
        ("classic", {}, "r+2", "1 play r1", "does not stop a Draw card"),
        ("classic", {"stacking": "same"}, "r+2", "1 play W+4", "of the same amount"),
        ("party", {}, "W+4", "1 play b+2", "on the same amount or less"),
        ("cut-in", {}, "r+2", "1 play b+2", "has the current colour"),
        ("cut-in", {}, "r+2", "1 play W+4", "only the very same card"),
        ("cut-in", {}, "W+5", "1 play W+4", "Nothing stops a Draw 5"),
        ("classic", {}, "r1", "2 play r1", "No jumping in"),
        ("classic", {}, "r1", "2 play b+2", "It is not your turn"),
        ("cut-in", {}, "rS", "1 play rS", "only numbers and Draw cards"),
        ("classic", {}, "r1", "1 draw", "No drawing by choice"),
    ],
)
def test_a_refusal_names_the_rule_behind_it(preset, options, first, tried, says):
    game = position(preset, [f"{first} g1 g2", *["r1 rS b+2 W+4"] * 2], options, discard="r3")
    game.apply(parse_action(f"0 play {first}", 3))
    game.apply(parse_action("0 colour r", 3))
    action = parse_action(tried, 3)
    assert says in str(why_refused(game.refusal(action), action.card, game.view()))


@pytest.mark.parametrize(
    ("preset", "top", "says"),
    [
        ("classic", "r+2", "No stacking"),
        ("cut-in", "ry+2", "Only the very same card"),
        ("cut-in", "W+5", "Nothing stops"),
        ("party", "W+4", "no Draw card to add"),
    ],
)
def test_so_does_a_debt_that_is_taken_by_itself(preset, top, says):
    assert says in str(why_taken(parse_card(top), 4, PRESETS[preset]))


@pytest.mark.parametrize(
    ("options", "hand", "first", "says"),
    [
        ({"deflect": True}, "bS b1", "r+2", "your card must fit"),
        ({"finish": "no_wild"}, "W", "r1", "cannot go out on a wild, so draw a card"),
        ({"finish": "number"}, "rS", "r1", "only on a number, so draw a card"),
        ({"finish": "number", "stacking": "any"}, "b+2", "r+2", "last card must be a number"),
        ({"stacking": "any"}, "W+5 b1", "r+2", "A Draw 5 cannot be added"),
    ],
)
def test_a_house_rule_says_why_and_what_to_do(options, hand, first, says):
    game = position("classic", [f"{first} g1 g2", hand], options, discard="r3")
    game.apply(parse_action(f"0 play {first}", 2))
    action = parse_action(f"1 play {hand.split()[0]}", 2)
    assert says in str(why_refused(game.refusal(action), action.card, game.view([1])))


def test_the_house_rules_are_narrated_and_prompted():
    options = {"several": True, "deflect": True, "finish": "no_wild", "scoring": "places"}
    game = position("classic", ["b5 r5 g5 rR", "r+2", "W"], options, discard="b3")
    cast, said = Cast(("You", "Fox", "Owl"), 0), []
    for text in ("0 play b5", "0 play r5", "0 pass", "1 play r+2", "2 take"):
        said += filter(None, (line(event, cast, game.rules) for event in run(game, text)))
    assert list(map(str, said)) == [
        *("You played blue 5", "You added red 5", "You kept the rest", "Fox played red Draw 2"),
        *("Fox finished in place 1", "Owl drew 2 cards"),
    ]
    assert str(line(Deflected(1, 1, 0, 4), cast, game.rules)) == "Fox sent 4 cards to you"

    def prompt(hand, *actions):
        game = position("classic", [hand, "g1"], options, discard="b3")
        for text in actions:
            run(game, text)
        return str(for_the_turn(game.view([0]), tells_what_fits=False))

    assert prompt("b5 r5 g1", "0 play b5") == "Lay another 5, or keep the rest"
    assert prompt("W") == "You cannot go out on a wild, so draw"
