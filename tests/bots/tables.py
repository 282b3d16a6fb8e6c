"""Tables for the bots' tests."""

from random import Random

from game.bots.levels import LEVELS
from game.rules import DECKS, PRESETS, Action, Position, Round, Rules, parse_action
from game.rules.dealing import deal
from game.rules.events import seen_by
from game.rules.notation import parse_cards, parse_position
from game.rules.options import OPTIONS, preset

ALL_FIVE = {
    "several": True,
    "deflect": True,
    "finish": "number",
    "stacking": "any",
    "scoring": "places",
}
HOUSE_RULES = Rules().changed(ALL_FIVE)
_FIELDS = [name for kind in Round.__mro__[:-1] for name in kind.__slots__]


def any_table(seed):
    """A random mix of options, and a number of seats that suits it."""
    rng = Random(seed)
    values = {name: rng.choice(allowed) for name, allowed in OPTIONS.items()}
    rules = Rules().changed(values | {"target": 1})
    return rules, rng.choice((4, 6, 8, 10) if rules.teams else (2, 2, 3, 4, 5, 7, 10))


def dealt(rules, seats, seed):
    return Round(rules, deal(rules, seats, 0, str(seed)), str(seed))


def clone(game):
    twin = Round.__new__(Round)  # `copy` would take as long as the searches that need this
    for name in _FIELDS:
        setattr(twin, name, getattr(game, name))
    twin.hands = [hand[:] for hand in game.hands]
    twin.draw, twin.discard = game.draw[:], game.discard[:]
    return twin


def can_go_out(game):
    """A plain search of a Classic duel."""
    if game.turn and game.owed:
        game.apply(Action(1, "take"))
    if game.winner is not None or game.turn:
        return game.winner == 0
    for move in game.moves():
        if move.verb != "draw" and (after := clone(game)).apply(move) and can_go_out(after):
            return True
    return False


def action_duel(rng, size):
    deck = DECKS["classic"]
    number, top = rng.sample([card for card in deck if card.is_number], 2)
    hand = rng.sample([card for card in deck if card.amount or card.points == 20], size - 1)
    hands = ((*hand, number), parse_cards("b1 b2 b3"))
    draw = parse_cards("y1 " * 60)
    return Round(PRESETS["classic"], Position(hands, draw, (top,), top.colours[0]))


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
