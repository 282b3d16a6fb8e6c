"""What can be wrong with a card, an action, a position or a rule set that is given as text."""

from enum import Enum


class InputError(ValueError):
    """Text or data that is not valid. The message names the cause."""


class Flaw(Enum):
    """Each value is the English for programs. `game.words.faults` has the one for players."""

    UNKNOWN_CARD = "unknown card {given}"
    UNKNOWN_COLOUR = "unknown colour {given}; choose from {choices}"
    UNKNOWN_SEAT = "unknown seat {given}; the seats are 0 to {last}"
    UNKNOWN_VERB = "unknown verb {given}; choose from {choices}"
    UNKNOWN_PRESET = "unknown preset {given}; choose from {choices}"
    UNKNOWN_OPTION = "unknown option {given}; choose from {choices}"
    NO_SUCH_VALUE = "{option} cannot be {given}; choose from {choices}"
    OUT_OF_RANGE = "{option} cannot be {given}; choose from {least} to {most}"
    TARGET_TOO_HIGH = "target must be 1 to {most} with length={length}"
    SEAT_COUNT = "a table has 2 to 10 seats, not {seats}"
    TEAM_SEATS = "teams need 4, 6, 8 or 10 seats, not {seats}"
    NOT_AN_ACTION = '{given} is not an action such as "0 play r5"'
    TAKES_A_CARD = "in {given}, {verb} takes one card"
    TAKES_A_COLOUR = "in {given}, {verb} takes one colour"
    TAKES_A_SEAT = "in {given}, {verb} takes one seat"
    TAKES_NOTHING = "in {given}, {verb} takes nothing after it"
    NOT_A_POSITION = "a position must be a JSON object"
    NO_PRESET = 'preset must name a rule set, such as "classic"'
    NOT_OPTIONS = "options must be an object of options and their values"
    NOT_A_LIST = "{key} must be a list"
    NOT_CARDS = '{key} must be a string of cards, such as "r5 W"'
    TOO_MANY_CARDS = "{key} has more than {most} cards"
    NO_HANDS = "hands is missing"
    NOT_A_HAND = 'a hand must be a string of cards, such as "r5 W"'
    HAND_TOO_LARGE = "a hand has more than {most} cards"
    EMPTY_HAND = "the hand of seat {seat} is empty"
    NO_DISCARD = "discard needs at least one card"
    NOT_A_DIRECTION = "direction must be 1 or -1, not {given}"
    WILD_ON_TOP = "the wild {card} is on top, so colour is needed"
    TWO_COLOURS_ON_TOP = "the two-colour card {card} is on top, so colour is needed"

    def error(self, **places: str | int) -> "FlawError":
        return FlawError(self, places)


class FlawError(InputError):
    """It keeps its flaw and the values apart, so that it can be told in another language."""

    def __init__(self, flaw: Flaw, places: dict[str, str | int]) -> None:
        super().__init__(flaw, places)
        self.flaw = flaw
        self.places = places

    def __str__(self) -> str:
        return self.flaw.value.format_map(self.places)


def quoted(text: object) -> str:
    """Untrusted input for a message: short, and with no control characters."""
    shown = repr(text)
    return shown if len(shown) <= 40 else shown[:37] + "..."
