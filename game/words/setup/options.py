"""The options of the rules, and the sheet that tells a table's rules."""

from typing import NamedTuple

from game.rules import Rules
from game.rules.options import Value
from game.words.common import CARDS, POINTS, ROUNDS
from game.words.language import Message


class _Choice(NamedTuple):
    label: Message
    sentence: Message


TITLES = {  # each is read together with one of its choices
    "deck": Message("Deck"),
    "symbol_match": Message("Same symbol, other colour"),
    "voluntary_draw": Message("When you may draw"),
    "draw_until_playable": Message("How many you draw"),
    "drawn_card": Message("If the card you drew fits"),
    "draw_four": Message("Playing a wild Draw 4"),
    "penalty_skips": Message("After a Draw card hits you"),
    "stacking": Message("Stack Draw cards"),
    "deflect": Message("Send a Draw card back"),
    "several": Message("Cards of the same number"),
    "finish": Message("Your last card"),
    "jump_in": Message("Jump in out of turn"),
    "draw_jump": Message("Jump in with a Draw card"),
    "seven_zero": Message("7 and 0"),
    "uno": Message("If you forget to shout UNO"),
    "uno_penalty": Message("A forgotten UNO costs"),
    "two_player_reverse": Message("A Reverse with two players"),
    "scoring": Message("Scoring"),
    "teams": Message("Partners"),
    "hand_size": Message("Cards to start with"),
    "opening": Message("The first card on the pile"),
    "length": Message("The match ends"),
    "target": Message("Play up to"),
}
GROUPS = {
    Message("Your turn", context="rules"): ("symbol_match", "several", "voluntary_draw", "draw_until_playable", "drawn_card", "finish"),
    Message("Special cards"): ("stacking", "deflect", "penalty_skips", "draw_four", "seven_zero", "two_player_reverse"),
    Message("Jumping in and UNO"): ("jump_in", "draw_jump", "uno", "uno_penalty"),
    Message("The match"): ("deck", "hand_size", "opening", "scoring", "teams", "length", "target"),
}  # fmt: skip
_CHOICES: dict[str, dict[Value, _Choice]] = {
    "deck": {
        "classic": _Choice(Message("Classic", context="deck"), Message("The deck has 108 cards, with numbers 0 to 9 and a Draw 2 in each colour.")),
        "cut-in": _Choice(Message("Cut-In", context="deck"), Message("The deck has 105 cards, with two-colour Draw 2s and one Draw 5 that hits everyone else.")),
        "ruthless": _Choice(Message("Ruthless", context="deck"), Message("The deck has 168 cards, with Draw 10s, Sweeps and Roulette. Whoever reaches 25 cards is knocked out.")),
    },
    "symbol_match": {
        True: _Choice(Message("It fits"), Message("A card fits by its colour, its number or its symbol, and a wild fits anything.")),
        False: _Choice(Message("It does not fit"), Message("A card fits by its colour or its number, not its symbol, and a wild fits anything.")),
    },
    "voluntary_draw": {
        False: _Choice(Message("Only if nothing fits"), Message("You draw only when nothing fits.")),
        True: _Choice(Message("Whenever you like"), Message("You may draw even when a card fits.")),
    },
    "draw_until_playable": {
        False: _Choice(Message("One card"), Message("When you draw, you take one card.")),
        True: _Choice(Message("Until one fits"), Message("You keep drawing until a card fits.")),
    },
    "drawn_card": {
        "may": _Choice(Message("You may play it"), Message("If the card you drew fits, you may play it or pass.")),
        "must": _Choice(Message("You must play it"), Message("If the card you drew fits, you must play it.")),
    },
    "draw_four": {
        "restricted": _Choice(Message("Only without the colour"), Message("You may play a Draw 4 only if you have no card of the colour to match.")),
        "free": _Choice(Message("At any time"), Message("You may play a Draw 4 whatever else you have.")),
        "challenge": _Choice(Message("Bluff and challenge"), Message("A Draw 4 may be challenged: if its player had the colour they draw 4, and if not you draw 6.")),
    },
    "penalty_skips": {
        True: _Choice(Message("You miss your turn"), Message("When a Draw card makes you draw, you also miss your turn.")),
        False: _Choice(Message("You still play"), Message("When a Draw card makes you draw, you still play your turn.")),
    },
    "stacking": {
        "off": _Choice(Message("No stacking"), Message("Draw cards do not stack.")),
        "same": _Choice(Message("Only the same"), Message("Answer a Draw card with one of the same amount, and the next player draws for both.")),
        "rising": _Choice(Message("Same or higher"), Message("Answer a Draw 2 or Draw 4 with one at least as high, and the next player draws for both.")),
        "any": _Choice(Message("Any Draw card"), Message("Answer a Draw 2 or Draw 4 with either, and the next player draws for both.")),
    },
    "deflect": {
        False: _Choice(Message("Not allowed"), Message("A Skip or a Reverse is no answer to a Draw card.")),
        True: _Choice(Message("With a Skip or a Reverse"), Message("Dodge a Draw 2 or Draw 4 with a Skip that fits, or send it back with a Reverse that fits.")),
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
        "off": _Choice(Message("Never", context="jump_in"), Message("Nobody plays out of turn.")),
        "numbers_and_draws": _Choice(Message("Numbers and Draw cards"), Message("Anyone may throw an identical number, or an equal Draw card, out of turn. Draw cards then add up.")),
        "identical": _Choice(Message("Any identical card"), Message("Anyone may throw an identical card, or an equal Draw card, out of turn. Draw cards then add up.")),
    },
    "draw_jump": {
        "colour": _Choice(Message("Only in the right colour"), Message("To jump in, a Draw card must be wild, or show the colour to match.")),
        "any": _Choice(Message("In any colour"), Message("A Draw card of any colour may jump in on one of the same amount.")),
    },
    "seven_zero": {
        False: _Choice(Message("Plain numbers"), Message("7 and 0 are plain numbers.")),
        True: _Choice(Message("Swap hands"), Message("A 7 swaps your hand with a player you pick, and a 0 moves every hand one seat on.")),
    },
    "uno": {
        "catch": _Choice(Message("Caught until your next turn"), Message("Shout UNO at one card, or others may catch you until you begin your next turn.")),
        "catch_quick": _Choice(Message("Caught until the next move"), Message("Shout UNO at one card, or others may catch you until anyone plays or draws.")),
        "last_card": _Choice(Message("Your last card does not win"), Message("Shout UNO before your turn comes round, or your last card does not win.")),
        "auto": _Choice(Message("Nobody has to shout"), Message("There are no shouts and no catches.")),
    },
    "two_player_reverse": {
        "skip": _Choice(Message("You play again"), Message("With two players, a Reverse lets you play again.")),
        "plain": _Choice(Message("It is the other's turn"), Message("With two players, a Reverse does not skip.")),
    },
    "scoring": {
        "winner": _Choice(Message("The winner collects"), Message("The round's winner gets the points left in the rivals' hands, and the highest total wins.")),
        "lowest": _Choice(Message("Fewest points win"), Message("Everyone gets the points left in their own hand, and the lowest total wins.")),
        "places": _Choice(Message("Play to the end"), Message("Play goes on until one is left. You get a point for each rival who finishes behind you, and the highest total wins.")),
    },
    "teams": {
        False: _Choice(Message("Everyone for themselves"), Message("Everyone plays for themselves.")),
        True: _Choice(Message("With the player opposite"), Message("Opposite seats are partners: they share their points, and cannot catch each other.")),
    },
    "opening": {
        "effect": _Choice(Message("May be an action card"), Message("The round may start on an action card, which then counts against the first player.")),
        "number": _Choice(Message("Is always a number"), Message("The round always starts on a number.")),
    },
    "length": {
        "points": _Choice(Message("At a score"), Message("The match ends when a total reaches the target; a tie for the lead plays on.")),
        "rounds": _Choice(Message("After some rounds"), Message("The match ends after a set number of rounds; a tie for the lead plays on.")),
        "endless": _Choice(Message("When you stop"), Message("The match goes on until you end it from the pause menu.")),
    },
}  # fmt: skip
_ONLY_JUMPS_STACK = Message("You can answer a Draw card only with a card that could jump in on it.")
_PENALTY = Message("A missed shout costs {count} card.", "A missed shout costs {count} cards.")
_DEALT = Message("Everyone is dealt {count} card.", "Everyone is dealt {count} cards.")
_TARGETS = {
    "points": _Choice(POINTS, Message("The target is {count} point.", "The target is {count} points.")),
    "rounds": _Choice(ROUNDS, Message("The match lasts {count} round.", "The match lasts {count} rounds.")),
    "endless": _Choice(Message("No end"), Message("An endless match has no target.")),
}  # fmt: skip

_IDLE = {
    "draw_four": Message("This makes no difference with the Ruthless deck: its Draw 4s have rules of their own."),
    "draw_jump": Message("This makes no difference while nobody may jump in."),
    "uno_penalty": Message("This makes no difference while nobody has to shout."),
    "two_player_reverse": Message("This makes no difference with more than two players."),
    "target": Message("This makes no difference in a match that goes on until you stop."),
}  # fmt: skip

UNLIKE_CLASSIC = Message("differs from Classic")
_HEADINGS = {  # "aim" and "points" go by the deck
    Message("Your turn", context="rules"): (
        "aim", "symbol_match", "voluntary_draw", "draw_until_playable", "drawn_card", "draw_four",
        "several", "finish", "seven_zero", "two_player_reverse",
    ),
    Message("Draw cards and races"): ("jump_in", "draw_jump", "stacking", "deflect", "penalty_skips", "uno", "uno_penalty"),
    Message("The match"): ("deck", "hand_size", "opening", "scoring", "points", "teams", "length", "target"),
}  # fmt: skip
_BASICS = {  # by deck
    "ruthless": {
        "aim": Message("Be first to empty your hand, or the last one left. A Sweep takes its colour along, and a Skip All gives you another turn."),
        "points": Message("Numbers count their value, action cards 20, wilds 50, a knock-out 250."),
        "draw_four": Message("After a Roulette, the next player names a colour, and draws until it comes."),  # that option governs none of its cards
    },
    "classic": {
        "aim": Message("Be first to empty your hand. A Skip skips, a Reverse turns play round, and a Draw card makes the next player draw."),
        "points": Message("Numbers count their value, action cards 20, wilds 50."),
    },
    "cut-in": {
        "aim": Message("Be first to empty your hand. A Stop skips, a Reverse turns play round, and a Draw card makes the next player draw."),
        "points": Message("Numbers count their value, action cards 20, wilds 50, the Draw 5 100."),
    },
}  # fmt: skip
_WITH_RUTHLESS_CARDS: dict[tuple[str, Value], Message] = {
    **dict.fromkeys([("draw_four", each) for each in ("restricted", "free", "challenge")], _IDLE["draw_four"]),
    ("stacking", "rising"): Message("Answer a Draw card with one at least as high, and the next player draws for both."),
    ("stacking", "any"): Message("Answer a Draw card with any other, and the next player draws for both."),
    ("deflect", True): Message("Dodge a Draw card with a Skip that fits, or send it back with a Reverse that fits."),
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


def why_idle(rules: Rules, name: str, seats: int) -> Message | None:
    """If this option cannot matter, with the others as they are."""
    is_idle = {
        "draw_four": rules.knocks_out,
        "draw_jump": rules.jump_in == "off",
        "uno_penalty": rules.uno == "auto",
        "two_player_reverse": seats > 2 and rules.scoring != "places" and not rules.knocks_out,
        "target": rules.length == "endless",
    }
    return _IDLE[name] if is_idle.get(name) else None


def rules_in_force(rules: Rules, seats: int) -> dict[Message, dict[str, Message]]:
    """Under each heading, every rule that can matter at this table, by option."""
    goes_without_saying = {
        "points": rules.scoring == "places",
        "deflect": not rules.deflect,
        "several": not rules.several,
        "finish": rules.finish == "any",
        "teams": not rules.teams,
        "seven_zero": not rules.seven_zero,
    }
    basics = _BASICS[rules.deck]
    return {
        heading: {
            name: basics.get(name) or option_sentence(rules, name)
            for name in names
            if not goes_without_saying.get(name)
            and (name in basics or not why_idle(rules, name, seats))
        }
        for heading, names in _HEADINGS.items()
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
