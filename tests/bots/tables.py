"""Tables for the bots' tests."""

from random import Random

from game.bots.levels import LEVELS
from game.rules import Round, Rules, parse_action
from game.rules.dealing import deal
from game.rules.events import seen_by
from game.rules.notation import parse_position
from game.rules.options import OPTIONS, preset


def any_table(seed):
    """A random mix of options, and a number of seats that suits it."""
    rng = Random(seed)
    values = {name: rng.choice(allowed) for name, allowed in OPTIONS.items()}
    rules = Rules().changed(values | {"target": 1})
    return rules, rng.choice((4, 6, 8, 10) if rules.teams else (2, 2, 3, 4, 5, 7, 10))


def dealt(rules, seats, seed):
    return Round(rules, deal(rules, seats, 0, str(seed)), str(seed))


class Sitting:
    """A bot at a position in the referee's format."""

    def __init__(self, level, name, hands, discard, *, seat=0, options=(), **position):
        rules = preset(name).changed(dict(options))
        data = {"hands": hands, "discard": discard, "draw": "y1 y2 y3 y4 y5 y6 y7 y8"} | position
        self.game = Round(rules, parse_position(data, rules))
        self.bot = LEVELS[level](seat, Random(1))

    def run(self, *actions):
        for text in actions:
            events = self.game.apply(parse_action(text, self.game.seats))
            self.bot.observe(seen_by(events, [self.bot.seat]))
        return self

    def choice(self):
        return str(self.bot.choose(self.game.view([self.bot.seat]), self.game.moves()))
