"""The options of the rules, and the sheet that tells the rules in force."""

from typing import NamedTuple

from game.rules import Rules
from game.rules.options import Value
from game.words.common import CARDS, POINTS, ROUNDS
from game.words.language import Message


class _Choice(NamedTuple):
    label: Message
    sentence: Message


TITLES = {
    "deck": Message("Deck"),
    "symbol_match": Message("A card fits by"),
    "voluntary_draw": Message("Draw by choice"),
    "draw_until_playable": Message("You draw"),
    "drawn_card": Message("A drawn card"),
    "draw_four": Message("Draw 4"),
    "penalty_skips": Message("After a debt"),
    "stacking": Message("Stacking"),
    "deflect": Message("Deflecting"),
    "several": Message("Same numbers"),
    "finish": Message("Last card"),
    "jump_in": Message("Jumping in"),
    "draw_jump": Message("A Draw 2 jumps"),
    "seven_zero": Message("7 and 0"),
    "uno": Message("Shouting UNO"),
    "uno_penalty": Message("Missed shout"),
    "two_player_reverse": Message("Reverse for two"),
    "scoring": Message("Scoring"),
    "teams": Message("Teams"),
    "hand_size": Message("Hand"),
    "opening": Message("Opening card"),
    "length": Message("Match length"),
    "target": Message("Target"),
}
_CHOICES: dict[str, dict[Value, _Choice]] = {
    "deck": {
        "classic": _Choice(Message("Classic", context="deck"), Message("The deck has 108 cards, with numbers 0 to 9 and a Draw 2 in each colour.")),
        "cut-in": _Choice(Message("Cut-In", context="deck"), Message("The deck has 105 cards, with two-colour Draw 2s and one Draw 5 that hits everyone else.")),
        "ruthless": _Choice(Message("Ruthless", context="deck"), Message("The deck has 168 cards, with Draw 10s, Sweeps and Roulette. Whoever reaches 25 cards is knocked out.")),
    },
    "symbol_match": {
        True: _Choice(Message("Symbol too"), Message("A card fits by its colour, its number or its symbol, and a wild fits anything.")),
        False: _Choice(Message("Colour, number"), Message("A card fits by its colour or its number, not its symbol, and a wild fits anything.")),
    },
    "voluntary_draw": {
        False: _Choice(Message("No", context="voluntary_draw"), Message("You draw only when nothing fits.")),
        True: _Choice(Message("Yes", context="voluntary_draw"), Message("You may draw even when a card fits.")),
    },
    "draw_until_playable": {
        False: _Choice(Message("One card"), Message("A draw is one card.")),
        True: _Choice(Message("Until one fits"), Message("You keep drawing until a card fits.")),
    },
    "drawn_card": {
        "may": _Choice(Message("May be played"), Message("If the card you drew fits, you may play it or pass.")),
        "must": _Choice(Message("Must be played"), Message("If the card you drew fits, you must play it.")),
    },
    "draw_four": {
        "restricted": _Choice(Message("Last resort"), Message("A Draw 4 fits only when you hold nothing of the colour in force.")),
        "free": _Choice(Message("Any time"), Message("A Draw 4 fits whatever else you hold.")),
        "challenge": _Choice(Message("Challenge", context="draw_four"), Message("A Draw 4 may be challenged: if its player held the colour they draw 4, and if not you draw 6.")),
    },
    "penalty_skips": {
        True: _Choice(Message("Lose the turn"), Message("Whoever draws a debt loses their turn.")),
        False: _Choice(Message("Play on"), Message("Whoever draws a debt then plays their turn.")),
    },
    "stacking": {
        "off": _Choice(Message("Off", context="stacking"), Message("Draw cards do not stack.")),
        "same": _Choice(Message("Same card"), Message("Pass a debt on, and add to it, with a Draw card of the same amount.")),
        "rising": _Choice(Message("Same or higher"), Message("Pass a debt on, and add to it, with a Draw 2 or Draw 4 that is at least as high.")),
        "any": _Choice(Message("Any Draw card"), Message("Pass a debt on, and add to it, with any Draw 2 or Draw 4.")),
    },
    "deflect": {
        False: _Choice(Message("Off", context="deflect"), Message("A Skip or a Reverse is no answer to a Draw card.")),
        True: _Choice(Message("On", context="deflect"), Message("Dodge a Draw 2 or Draw 4 with a Skip that fits, or send it back with a Reverse that fits.")),
    },
    "several": {
        False: _Choice(Message("One at a time"), Message("You play one card in a turn.")),
        True: _Choice(Message("All at once"), Message("After a number you may lay your other cards of that number, and the last one sets the colour.")),
    },
    "finish": {
        "any": _Choice(Message("Any card"), Message("You may go out on any card.")),
        "no_wild": _Choice(Message("No wild"), Message("You cannot go out on a wild: with only that left, you draw.")),
        "number": _Choice(Message("Only a number"), Message("You can go out only on a number: if your last card is anything else, you draw.")),
    },
    "jump_in": {
        "off": _Choice(Message("Off", context="jump_in"), Message("Nobody plays out of turn.")),
        "numbers_and_draws": _Choice(Message("Numbers, Draws"), Message("Anyone may throw an identical number, or an equal Draw card, out of turn; a debt grows and moves on.")),
        "identical": _Choice(Message("Any twin"), Message("Anyone may throw an identical card, or an equal Draw card, out of turn; a debt grows and moves on.")),
    },
    "draw_jump": {
        "colour": _Choice(Message("In colour"), Message("To jump in, a Draw 2 must show the colour in force.")),
        "any": _Choice(Message("In any colour"), Message("A Draw 2 of any colour may jump in on a Draw 2.")),
    },
    "seven_zero": {
        False: _Choice(Message("Plain", context="seven_zero"), Message("7 and 0 are plain numbers.")),
        True: _Choice(Message("Swap hands"), Message("A 7 swaps your hand with a seat you pick, and a 0 moves every hand one seat on.")),
    },
    "uno": {
        "catch": _Choice(Message("Catch", context="uno"), Message("Shout UNO at one card, or others may catch you until you begin your next turn.")),
        "catch_quick": _Choice(Message("Quick catch"), Message("Shout UNO at one card, or others may catch you until anyone plays or draws.")),
        "last_card": _Choice(Message("Before your turn"), Message("Shout UNO before your turn comes round, or your last card does not win.")),
        "auto": _Choice(Message("No shouts"), Message("There are no shouts and no catches.")),
    },
    "two_player_reverse": {
        "skip": _Choice(Message("Play again", context="two_player_reverse"), Message("With two seats, a Reverse lets you play again.")),
        "plain": _Choice(Message("Plain", context="two_player_reverse"), Message("With two seats, a Reverse does not skip.")),
    },
    "scoring": {
        "winner": _Choice(Message("Winner collects"), Message("The round's winner gets the points left in the rivals' hands, and the highest total wins.")),
        "lowest": _Choice(Message("Lowest wins"), Message("Everyone gets the points left in their own hand, and the lowest total wins.")),
        "places": _Choice(Message("Places"), Message("Play goes on until one is left. You get a point for each rival who finishes behind you, and the highest total wins.")),
    },
    "teams": {
        False: _Choice(Message("Off", context="teams"), Message("Everyone plays for themselves.")),
        True: _Choice(Message("On", context="teams"), Message("Opposite seats are partners: they share their points, and cannot catch each other.")),
    },
    "opening": {
        "effect": _Choice(Message("Acts"), Message("An action card may open the round, and acts on the starting seat.")),
        "number": _Choice(Message("A number"), Message("A number always opens the round.")),
    },
    "length": {
        "points": _Choice(Message("To a score"), Message("The match ends when a total reaches the target; a tie for the lead plays on.")),
        "rounds": _Choice(Message("Set rounds"), Message("The match ends after a set number of rounds; a tie for the lead plays on.")),
        "endless": _Choice(Message("Endless"), Message("The match goes on until you end it from the pause menu.")),
    },
}  # fmt: skip
_ONLY_JUMPS_STACK = Message("Only a card that could jump in passes a debt on.")
_PENALTY = Message("A missed shout costs {count} card.", "A missed shout costs {count} cards.")
_DEALT = Message("Everyone is dealt {count} card.", "Everyone is dealt {count} cards.")
_TARGETS = {
    "points": _Choice(POINTS, Message("The target is {count} point.", "The target is {count} points.")),
    "rounds": _Choice(ROUNDS, Message("The match lasts {count} round.", "The match lasts {count} rounds.")),
    "endless": _Choice(Message("None", context="target"), Message("An endless match has no target.")),
}  # fmt: skip

RULES_IN_FORCE, UNLIKE_CLASSIC = Message("Rules in force"), Message("differs from Classic")
HEADINGS = {  # "aim" and "points" go by the deck
    Message("Your turn", context="rules"): (
        "aim", "symbol_match", "voluntary_draw", "draw_until_playable", "drawn_card", "draw_four",
        "several", "finish", "seven_zero", "two_player_reverse",
    ),
    Message("Races and debts"): ("jump_in", "draw_jump", "stacking", "deflect", "penalty_skips", "uno", "uno_penalty"),
    Message("The match"): ("deck", "hand_size", "opening", "scoring", "points", "teams", "length", "target"),
}  # fmt: skip
_BASICS = {  # by deck
    "ruthless": {
        "aim": Message("Be first to empty your hand, or the last one left. A Sweep takes its colour along, and a Skip All gives you another turn."),
        "points": Message("Numbers count their face, action cards 20, wilds 50, a knock-out 250."),
        "draw_four": Message("After a Roulette, the next seat names a colour, and draws until it comes."),  # that option governs none of its cards
    },
    "classic": {
        "aim": Message("Be first to empty your hand. A Skip skips, a Reverse turns play round, and a Draw card makes a debt."),
        "points": Message("Numbers count their face, action cards 20, wilds 50."),
    },
    "cut-in": {
        "aim": Message("Be first to empty your hand. A Stop skips, a Reverse turns play round, and a Draw card makes a debt."),
        "points": Message("Numbers count their face, action cards 20, wilds 50, the Draw 5 100."),
    },
}  # fmt: skip
_WITH_RUTHLESS_CARDS: dict[tuple[str, Value], Message] = {
    ("stacking", "rising"): Message("Pass a debt on, and add to it, with a Draw card that is at least as high."),
    ("stacking", "any"): Message("Pass a debt on, and add to it, with any Draw card."),
    ("deflect", True): Message("Dodge a debt with a Skip that fits, or send it back with a Reverse that fits."),
}  # fmt: skip
# Cards for each value: `>` shows that the next may be played on the last, and `x` that it may not.
# A bare number is a medal, and `?` a card that lies face down.
_EXAMPLES: dict[tuple[str, Value], str] = {
    ("deck", "classic"): "r9 g+2 W+4",
    ("deck", "cut-in"): "ry+2 gb+2 W+5",
    ("deck", "ruthless"): "gA WX W+10",
    ("symbol_match", True): "rS > gS",
    ("symbol_match", False): "rS x gS",
    ("draw_four", "restricted"): "W+4",
    ("draw_four", "free"): "r5 > W+4",
    ("draw_four", "challenge"): "W+4",
    ("stacking", "off"): "r+2 x b+2",
    ("stacking", "same"): "r+2 > b+2 x W+4",
    ("stacking", "rising"): "r+2 > b+2 > W+4",
    ("stacking", "any"): "r+2 > W+4 > b+2",
    ("deflect", False): "r+2 x rS rR",
    ("deflect", True): "r+2 > rS rR",
    ("several", False): "r5",
    ("several", True): "r5 b5 g5",
    ("finish", "any"): "g4 gS W",
    ("finish", "no_wild"): "g4 gS x W",
    ("finish", "number"): "g4 x gS W",
    ("jump_in", "numbers_and_draws"): "g4 > g4",
    ("jump_in", "identical"): "bR > bR",
    ("draw_jump", "colour"): "r+2 x b+2",
    ("draw_jump", "any"): "r+2 > b+2",
    ("seven_zero", True): "y7 b0",
    ("two_player_reverse", "skip"): "gR",
    ("two_player_reverse", "plain"): "gR",
    ("scoring", "places"): "1 2 3",
    ("opening", "effect"): "yS bR r+2",
    ("opening", "number"): "y3",
}
_IN_RUTHLESS = {"W": "WX", "W+4": "W+6"}  # for the cards that this deck lacks


def example(rules: Rules, name: str) -> str:
    """Cards that show this option as it is set."""
    parts = _EXAMPLES.get((name, getattr(rules, name, "")), "").split()
    swaps = _IN_RUTHLESS if rules.knocks_out and name != "draw_four" else {}
    return " ".join(swaps.get(each, each) for each in parts)


def option_value(rules: Rules, name: str) -> Message:
    return _choice(rules, name).label


def option_sentence(rules: Rules, name: str) -> Message:
    if (
        name == "stacking"
        and rules.stacking == "off"
        and rules.jump_in != "off"
        and not rules.deflect
    ):
        return _ONLY_JUMPS_STACK
    reworded = rules.deck == "ruthless" and _WITH_RUTHLESS_CARDS.get((name, getattr(rules, name)))
    return reworded or _choice(rules, name).sentence


def rules_in_force(rules: Rules, seats: int) -> dict[Message, dict[str, Message]]:
    """Under each heading, every rule that can matter at this table, by option."""
    idle = {
        "draw_jump": rules.jump_in == "off",
        "uno_penalty": rules.uno == "auto",
        "two_player_reverse": seats > 2 and rules.scoring != "places" and not rules.knocks_out,
        "points": rules.scoring == "places",
        "deflect": not rules.deflect,
        "several": not rules.several,
        "finish": rules.finish == "any",
        "target": rules.length == "endless",
        "teams": not rules.teams,
        "seven_zero": not rules.seven_zero,
    }
    basics = _BASICS[rules.deck]
    return {
        heading: {
            name: basics.get(name) or option_sentence(rules, name)
            for name in names
            if not idle.get(name)
        }
        for heading, names in HEADINGS.items()
    }


def _choice(rules: Rules, name: str) -> _Choice:
    value = getattr(rules, name)
    counted = {
        "uno_penalty": _Choice(CARDS, _PENALTY),
        "hand_size": _Choice(CARDS, _DEALT),
        "target": _TARGETS[rules.length],
    }
    if choice := counted.get(name):
        return _Choice(choice.label(count=value), choice.sentence(count=value))
    return _CHOICES[name][value]
