"""What went wrong with a file, a rule set or a guest bot.

A *cause* is a clause that is whole in itself, in lower case. It stands after a colon, or alone
with a capital, and never depends on the words around it. A *fault* is what a player is shown.
Keys and values are quoted as the files spell them, in every language.
"""

import errno

from game.rules import InputError
from game.rules.errors import Flaw, FlawError

from .language import Message, Text

# Faults

CANNOT_READ = Message("Cannot read {path}: {cause}.")
CANNOT_READ_LINE = Message("Cannot read {path}, line {line}: {cause}.")
TORN = Message("{path} is cut short: its unfinished line {line} is left out.")
NOT_SAVING = Message("This match is not being saved in {folder}: {cause}.")
IN_A_COPY = Message(
    "This match goes on in a copy, because its own file is in use, is from an older Unno, or cannot be added to."
)
SETTINGS_NOT_SAVED = Message("The settings are not being saved in {path}: {cause}.")
SETTINGS_KEPT = Message(
    "{fault} It is left as it is, and no settings are saved until it is mended or removed."
)
BAD_SETTING = Message("Ignoring {name} in {path}: {cause}.")
_ALONE = Message("{Cause}.")
_CRASHED = Message("Unno met an unexpected error and has to close. The details are in {path}")
_CRASHED_UNLOGGED = Message(
    "Unno met an unexpected error and has to close. The details could not be saved."
)

# Causes in any file

EMPTY = Message("the file is empty")
IN_USE = Message("another copy of Unno is using the file")
TOO_LARGE = Message("the file is larger than {size} MiB")
TOO_MANY_LINES = Message(
    "the file has more than {count} line", "the file has more than {count} lines"
)
TOO_LONG = Message(
    "the line is longer than {count} character", "the line is longer than {count} characters"
)
TOO_DEEP = Message(
    "the JSON is nested more than {count} level deep",
    "the JSON is nested more than {count} levels deep",
)
NOT_TEXT = Message("the text is neither UTF-8 nor UTF-16")
CUT_OFF = Message("the JSON ends too soon")
NOT_JSON = Message("the text is not valid JSON")
NOT_JSON_AT_COLUMN = Message("the text is not valid JSON at column {column}")
NOT_JSON_AT_LINE = Message("the text is not valid JSON at line {line}, column {column}")
NOT_AN_OBJECT = Message("a JSON object was expected")
NOT_A_POSITION = Message("a position must be a JSON object")
NEWER = Message("it is from a newer Unno (format {version}; this one reads up to {known})")
NO_SUCH_CHOICE = Message("{given} is not one of {choices}")
MISSING = Message("{key} is missing")
TOO_LOW = Message("the number must be at least {limit}")
TOO_HIGH = Message("the number must be at most {limit}")
NOT_A_NUMBER = Message("a whole number was expected")
NOT_A_SWITCH = Message("true or false was expected")
NOT_A_STRING = Message("text in quotes was expected")
NOT_A_LIST = Message("a list was expected")
BAD_VALUE = Message("the value is not allowed")
UNDER_KEY = Message("{key}: {cause}")

# Causes in a match, and in the settings

CHANGED_IN_A_ROUND = Message("within a round, the seats and the rules must stay as they are")
CHANGED_THE_SCORING = Message("the scoring and the teams must stay the same for a whole match")
PARTED_PARTNERS = Message("partners must stay opposite each other")
NOTHING_TO_UNDO = Message("more is taken back than can be")
NOT_A_MATCH = Message("it is not an Unno match")
UNKNOWN_LINE = Message("the line is not a round, an action, points or an end")
AFTER_THE_END = Message("the match has already ended")
NO_ROUND = Message("no round is being played")
NO_POINTS = Message("the round before has no points")
WRONG_ROUND = Message("round {expected} was expected, not {given}")
WRONG_HANDS = Message(
    "there is {count} hand for {seats} seats", "there are {count} hands for {seats} seats"
)
WRONG_SCORES = Message(
    "there is {count} score for {seats} seats", "there are {count} scores for {seats} seats"
)
ILLEGAL = Message('"{action}" is not allowed ({refusal})')
WRONG_RESHUFFLE = Message("the reshuffle does not match the discards")
NOT_WON = Message("the actions of this round do not lead to that winner")
NOT_SETTINGS = Message("it is not an Unno settings file")
UNKNOWN_SETTING = Message("there is no such setting")

# Causes in a guest bot

BOT_FAILED = Message("the bot {bot} failed in {method}: {error}")
BOT_FAILED_AT = Message("the bot {bot} failed in {method}, line {line}: {error}")
BOT_GAVE_NO_ACTION = Message("the bot {bot} returned {answer}, which is not an Action")
BOT_CHOSE_BADLY = Message("the bot {bot} chose {answer}, not one of: {offered}")
BOT_CHANGED_MOVES = Message(
    "the bot {bot} changed its list of moves and chose {answer}, not one of: {offered}"
)
BOT_TEMPERAMENT = Message("the temperament of the bot {bot} is not a Temperament of finite numbers")

# Causes that the system and the rules find

_DISK_FULL = Message("the disk is full")
_NO_PERMISSION = Message("permission is denied")
_IN_THE_WAY = Message("a file is in the place of a folder")
_OTHER_ERROR = Message("the system reports error {code}")
_SYSTEM = {
    errno.ENOENT: Message("there is no such file"),
    errno.ENOSPC: _DISK_FULL,
    errno.EDQUOT: _DISK_FULL,
    errno.EROFS: Message("the disk is read-only"),
    errno.EIO: Message("the disk reports an input/output error"),
    errno.EACCES: _NO_PERMISSION,
    errno.EPERM: _NO_PERMISSION,
    errno.EISDIR: Message("it is a folder"),
    errno.ENOTDIR: _IN_THE_WAY,
    errno.EEXIST: _IN_THE_WAY,
}
_FLAWS = {
    Flaw.UNKNOWN_CARD: Message("there is no card {given}"),
    Flaw.UNKNOWN_COLOUR: Message("there is no colour {given}, only {choices}"),
    Flaw.UNKNOWN_SEAT: Message("there is no seat {given}, only 0 to {last}"),
    Flaw.UNKNOWN_VERB: Message("there is no action {given}, only {choices}"),
    Flaw.UNKNOWN_PRESET: Message("there is no preset {given}, only {choices}"),
    Flaw.UNKNOWN_OPTION: Message("there is no option {given}"),
    Flaw.NO_SUCH_VALUE: Message("the option {option} cannot be {given}, only one of {choices}"),
    Flaw.OUT_OF_RANGE: Message("the option {option} cannot be {given}, only {least} to {most}"),
    Flaw.TARGET_TOO_HIGH: Message("the target of such a match can be at most {most}"),
    Flaw.SEAT_COUNT: Message("a table has 2 to 10 seats, not {seats}"),
    Flaw.TEAM_SEATS: Message("teams need 4, 6, 8 or 10 seats, not {seats}"),
    Flaw.NOT_AN_ACTION: Message('{given} is not an action such as "0 play r5"'),
    Flaw.TAKES_A_CARD: Message("the action {given} must end in one card"),
    Flaw.TAKES_A_COLOUR: Message("the action {given} must end in one colour"),
    Flaw.TAKES_A_SEAT: Message("the action {given} must end in one seat"),
    Flaw.TAKES_NOTHING: Message("the action {given} must end after {verb}"),
    Flaw.NOT_A_POSITION: NOT_A_POSITION,
    Flaw.NO_PRESET: Message('"preset" must name a rule set, such as "classic"'),
    Flaw.NOT_OPTIONS: Message('"options" must be an object of options and their values'),
    Flaw.NOT_A_LIST: Message('"{key}" must be a list'),
    Flaw.NOT_CARDS: Message('"{key}" must be a string of cards, such as "r5 W"'),
    Flaw.TOO_MANY_CARDS: Message('"{key}" has too many cards; the most is {most}'),
    Flaw.NO_HANDS: Message("the hands are missing"),
    Flaw.NOT_A_HAND: Message('a hand must be a string of cards, such as "r5 W"'),
    Flaw.HAND_TOO_LARGE: Message("a hand has too many cards; the most is {most}"),
    Flaw.EMPTY_HAND: Message("the hand of seat {seat} is empty"),
    Flaw.NO_DISCARD: Message("the discards need at least one card"),
    Flaw.NOT_A_DIRECTION: Message("the direction must be 1 or -1, not {given}"),
    Flaw.WILD_ON_TOP: Message("the wild {card} is on top, so a colour is needed"),
    Flaw.TWO_COLOURS_ON_TOP: Message("the two-colour card {card} is on top, so a colour is needed"),
}


class WordedError(InputError):
    """An error with its cause for a player. `str` is English, and may have more `detail`."""

    def __init__(self, text: Text, detail: str = "") -> None:
        super().__init__(detail or str(text))
        self.text = text


class FileError(WordedError):
    """Its text is a whole fault: it names the file as well as the cause."""


def fault_text(error: Exception) -> Text:
    """What to show a player for an `InputError` or an `OSError`."""
    return error.text if isinstance(error, FileError) else _ALONE(cause=cause_text(error))


def cause_text(error: Exception) -> Text:
    if isinstance(error, WordedError):
        return error.text
    if isinstance(error, FlawError):
        return _FLAWS[error.flaw](**error.places)
    if isinstance(error, OSError) and error.errno:
        code = errno.errorcode.get(error.errno, str(error.errno))
        return _SYSTEM.get(error.errno) or _OTHER_ERROR(code=code)
    return str(error)


def crashed(log: str | None) -> Message:
    return _CRASHED(path=log) if log else _CRASHED_UNLOGGED
