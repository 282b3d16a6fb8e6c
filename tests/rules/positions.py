"""Short ways to set up a round, and random ones for the properties."""

from dataclasses import replace
from random import Random

from hypothesis import strategies as st

from game.rules import PRESETS, Position, Refusal, Round, Rules, parse_action
from game.rules.notation import parse_position
from game.rules.options import OPTIONS

DRAW = "y1 y2 y3 y4 y5 y6 y7 y8 g1 g2 g3 g4 g5 g6 g7 g8"


def position(preset, hands, options=None, dealer=None, **more):
    rules = PRESETS[preset].changed(options or {})
    return Round(rules, parse_position({"hands": hands, "draw": DRAW} | more, rules, dealer))


def run(game, *actions):
    """Returns the events of the last action."""
    for text in actions:
        events = game.apply(parse_action(text, game.seats))
        assert not isinstance(events, Refusal), f"{text}: {events.reason}"
    return events


def refused(game, text):
    return game.refusal(parse_action(text, game.seats))


@st.composite
def tables(draw):
    """Any mix of options, with a seat count that suits it."""
    options = {name: draw(st.sampled_from(OPTIONS[name])) for name in OPTIONS if name != "target"}
    rules = Rules().changed(options)
    return rules, draw(st.sampled_from((4, 6, 8, 10) if rules.teams else range(2, 11)))


def permuted(start: Position, keep, seed):
    """The same position, but for the cards that the seats in `keep` cannot see."""
    hidden = [card for seat, hand in enumerate(start.hands) if seat not in keep for card in hand]
    hidden += start.draw
    Random(seed).shuffle(hidden)
    hands = tuple(
        hand if seat in keep else tuple(hidden.pop() for _ in hand)
        for seat, hand in enumerate(start.hands)
    )
    return replace(start, hands=hands, draw=tuple(hidden))
