"""What seats, levels, presets and cards are called, and which typed names will do.

Files hold the names that the game gives in English, whatever the language, and never change them.
So a stored name is an id, which `seat_name` or `table_title` turns into a message.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from threading import Thread

from game.animals import Animal
from game.assets import ASSETS
from game.rules import Card, Colour, Rules
from game.rules.cards import REVERSE, REVERSE_DRAW, ROULETTE, SKIP, SKIP_ALL, SWEEP, WILD

from .alone.daily import DAILY_DEAL
from .alone.puzzles import GO_OUT_NOW
from .alone.tour import NAMES as TOUR_NAMES
from .fonts import Fonts
from .language import ENGLISH, Joined, Message, Text
from .languages import FINISHED, language
from .letters import MAX_NAME, clean_name, is_blank, shortened, skeleton, visible
from .scripts import runs

STORED_YOU = "You"
STORED_PLAYERS = {f"Player {number}": number for number in range(1, 12)}

YOU = Message("You")
_PLAYER = Message("Player {number}")
_PEOPLE = {STORED_YOU: YOU} | {name: _PLAYER(number=n) for name, n in STORED_PLAYERS.items()}
_ANIMALS = {
    "Fox": Message("Fox", context="animal"),
    "Owl": Message("Owl", context="animal"),
    "Hare": Message("Hare", context="animal"),
    "Bear": Message("Bear", context="animal"),
    "Cat": Message("Cat", context="animal"),
    "Frog": Message("Frog", context="animal"),
    "Panda": Message("Panda", context="animal"),
    "Pig": Message("Pig", context="animal"),
    "Wolf": Message("Wolf", context="animal"),
    "Mouse": Message("Mouse", context="animal"),
}

_LEVELS = {
    "easy": Message("Easy"),
    "normal": Message("Normal", context="level"),
    "hard": Message("Hard"),
    "expert": Message("Expert"),
    "random": Message("Random"),
}
PRESETS = {
    "classic": Message("Classic"),
    "cut-in": Message("Cut-In"),
    "official": Message("Official"),
    "party": Message("Party"),
    "ruthless": Message("Ruthless"),
}
STORED_PRESETS = {preset: title.english for preset, title in PRESETS.items()}
STORED_CHANGED = ", changed"  # ends the title of a table that has house rules of its own
_GIVEN_TITLES = {
    each.english: each for each in (*PRESETS.values(), DAILY_DEAL, GO_OUT_NOW, *TOUR_NAMES.values())
}
_CHANGED = Message("{title}, our way")  # a game with house rules added
TEAM_LETTERS = "ABCDE"
_TEAM = Message("Team {letter}")

COLOURS: dict[Colour, Message] = {
    "r": Message("Red"),
    "y": Message("Yellow"),
    "g": Message("Green"),
    "b": Message("Blue"),
}
# The colour by itself, as in "named red": a noun, in its dictionary form.
COLOURS_IN_A_SENTENCE: dict[Colour, Message] = {
    "r": Message("red"),
    "y": Message("yellow"),
    "g": Message("green"),
    "b": Message("blue"),
}
# As in "red 5" or "red-blue Draw 2": it cannot agree with what it stands beside.
_COLOURS_OF_A_CARD: dict[Colour, Message] = {
    "r": Message("red", context="of a card"),
    "y": Message("yellow", context="of a card"),
    "g": Message("green", context="of a card"),
    "b": Message("blue", context="of a card"),
}
# The names of cards. Each has one form, in whatever sentence it stands as `{card}`.
_WILDS = {
    WILD: Message("Wild"),
    ROULETTE: Message("Roulette"),
    REVERSE_DRAW: Message("Reverse Draw 4"),
    **dict.fromkeys(("+4", "+5", "+6", "+10"), Message("Draw {amount}")),
}
_SYMBOLS = {
    SKIP: Message("{colour} Skip"),
    REVERSE: Message("{colour} Reverse"),
    SWEEP: Message("{colour} Sweep"),
    SKIP_ALL: Message("{colour} Skip All"),
    "+2": Message("{colour} Draw 2"),
    "+4": Message("{colour} Draw 4"),
}
_NUMBER_CARD, _STOP = Message("{colour} {number}"), Message("{colour} Stop")

NAME_TAKEN, NAME_EMPTY = Message("That name is taken."), Message("Type a name first.")
NAME_TOO_LONG = Message("A name can have {count} characters at most.")(count=MAX_NAME)
_RESERVED = Message("The game uses that name itself. Type another.")
_LOOKS_EMPTY = Message("That name looks empty.")
_LOOKS_LIKE = Message("That looks too much like “{other}”.")
_DRAWN_LIKE = Message("On the big screen that would look like “{other}”. Add a letter.")
_FONTS = Fonts(ASSETS / "fonts", ENGLISH.code)


def get_ready_for_names() -> Iterator[object]:
    """Loads, a step at a time, what `name_fault` needs."""
    _start_unpacking_han()
    yield from map(language, FINISHED)


@cache
def _start_unpacking_han() -> None:
    Thread(target=_drawn, args=["한"]).start()  # other threads run meanwhile


def name_fault(typed: str, taken: Iterable[Text]) -> Message | None:
    """Why a typed name will not do beside these labels. If it will, keep `clean_name(typed)`."""
    name = clean_name(typed, len(typed) + MAX_NAME)
    if is_blank(name):
        return _LOOKS_EMPTY if typed.strip() else NAME_EMPTY
    if len(name) > MAX_NAME:
        return NAME_TOO_LONG
    if fault := next(filter(None, (clash(name, label) for label in taken)), None):
        return fault
    return _RESERVED if any(same_name(name, given) for given in _PEOPLE) else None


def clash(name: str, label: Text) -> Message | None:
    """Why `name` cannot be told from `label`, which some phone may show in any language."""
    wordings = [label] if isinstance(label, str) else [language(c).say(label) for c in FINISHED]
    for other in wordings:
        if same_name(name, other):
            return NAME_TAKEN
        if skeleton(name) == skeleton(other):
            return _LOOKS_LIKE(other=other)
    if isinstance(label, str) and _drawn(name) == _drawn(label):
        return _DRAWN_LIKE(other=label)
    return None


def _drawn(name: str) -> str:
    """As the big screen has it: from left to right, with a mark for what no font has."""
    return skeleton("".join(run.text for run in runs(_FONTS, name, "Bold")))


def same_name(a: str, b: str) -> bool:
    """Letter case, invisible characters and compatibility forms do not make another name."""
    return visible(a).casefold() == visible(b).casefold()


def seat_name(stored: str, *, is_person: bool) -> Text:
    """A name that somebody typed stays as it is, also when it is an animal's."""
    return (_PEOPLE if is_person else _PEOPLE | _ANIMALS).get(stored, stored)


def animal_name(animal: Animal) -> Message:
    return _ANIMALS[animal.value]


def table_title(stored: str, longest: int | None = None) -> Text:
    """The name of a rule set that somebody saved stays as it is, but for its length."""
    base = stored.removesuffix(STORED_CHANGED)
    own = base if longest is None or len(base) <= longest else shortened(base, longest - 1) + "…"
    title = _GIVEN_TITLES.get(base, own)
    return title if base == stored else _CHANGED(title=title)


def level_name(player: str) -> Text:
    """A guest bot goes by its `module:Class`."""
    return _LEVELS.get(player, player)


def team(side: int) -> Message:
    return _TEAM(letter=TEAM_LETTERS[side])


def card_name(card: Card, rules: Rules) -> Message:
    return _card_name(card, rules.deck)


@cache
def _card_name(card: Card, deck: str) -> Message:
    if card.is_wild:
        return _WILDS[card.face](amount=card.amount)
    colour = Joined("-", tuple(_COLOURS_OF_A_CARD[each] for each in card.colours))
    if card.is_number:
        return _NUMBER_CARD(colour=colour, number=card.face)
    is_stop = card.face == SKIP and deck == "cut-in"
    return (_STOP if is_stop else _SYMBOLS[card.face])(colour=colour)
