"""All that passes between the game and a phone, as JSON.

The page knows no rules and makes no sentences. It is sent its whole view whenever that changes,
and `News` once. Every text is already said in the phone's language, and an empty one is not shown.
"""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from game.rules import Colour

Millis = Annotated[float, Meta(ge=-1e13, le=1e13)]
Id = Annotated[str, Meta(max_length=64, pattern=r"^[A-Za-z0-9_.:-]*\Z")]


class Piece(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Tagged(Piece, frozen=True, tag=True):
    """A whole message. Its class's name travels under the key `type`."""


# From the phone


class Hello(Tagged, frozen=True):
    secret: Annotated[str, Meta(max_length=64)]  # the table's secret, or its short code
    token: Id = ""  # the last `Token` that this phone was given
    languages: Annotated[tuple[Id, ...], Meta(max_length=8)] = ()  # such as "pt-BR", best first


class Join(Tagged, frozen=True):
    name: Annotated[str, Meta(max_length=100)]  # as typed: it still has to be cleaned
    animal: int | None = None  # of one of the faces that were offered


class Press(Tagged, frozen=True, omit_defaults=True):
    """It names no seat and no move, so a phone can do only what it was offered."""

    offer: Id  # the id that the card or the button had when the finger came down
    stamp: Millis  # of the touch, by the phone's clock
    step: Literal[-1, 1] = 1  # for a stepper
    typed: Annotated[str, Meta(max_length=100)] = ""  # for a name box


class Speak(Tagged, frozen=True):
    language: Id  # that the player has picked


class Trip(Piece, frozen=True):
    """A ping's way there and back. Only `turned` is by the game's clock."""

    sent: Millis
    turned: Millis
    back: Millis


class Ping(Tagged, frozen=True):
    sent: Millis
    last: Trip | None = None
    touched: bool = False  # the page has been, since the last ping


# Parts of a screen


class Face(Piece, frozen=True):
    """A card as the page shows it. Only in the hand do `mark` and `is_new` mean anything."""

    code: str  # `Card.name`
    name: str  # as in the log: "red 5"
    mark: Literal["none", "fits", "unfit", "twin"] = "none"
    offer: Id = ""  # without one, a tap does nothing
    about: str = ""  # what it does, for whoever holds it down
    is_new: bool = False  # it has come since its owner last moved


class CardNote(Piece, frozen=True):
    """Two fans of cards, an arrow between them and a sentence. A phone shows each face's once."""

    face: str
    left: tuple[str, ...]  # codes. An empty one lies face down
    arrow: Literal[1, -1]  # 1 points to the right
    right: tuple[str, ...]
    text: str


class MoveButton(Piece, frozen=True):
    offer: Id
    label: str
    detail: str = ""  # a second line, such as the cards that a swap would bring
    lit: bool = False
    colour: Colour | None = None  # that it names


class Command(Piece, frozen=True):
    """Anything to tap that is no move."""

    offer: Id
    label: str
    place: Literal["main", "aside", "menu"] = "main"  # a gold button, a plain one, or tucked away
    kind: Literal["button", "switch", "choice", "stepper", "name"] = "button"
    on: bool = False  # of a switch or a choice
    value: str = ""  # of a stepper or a name box
    note: str = ""
    cards: str = ""  # that show what it does, as `words.setup.options.example` writes them
    heading: str = ""  # over it and those that follow
    anywhere: bool = False  # a tap on any other part of the screen stands for it


class Request(Piece, frozen=True):
    """Another phone asks for a seat."""

    question: str
    number: str
    commands: tuple[Command, ...]  # the no, and then the yes


class Portrait(Piece, frozen=True):
    """Two columns of `faces.svgz`: a head, and the disc behind it."""

    animal: int
    seat: int


class Likeness(Piece, frozen=True):
    """A face that is free to pick."""

    label: str
    portrait: Portrait


class NewsLine(Piece, frozen=True):
    text: str
    tone: Literal["plain", "good", "bad"] = "plain"
    portrait: Portrait | None = None  # of whoever did it


Peril = Literal["none", "danger", "knocked-out"]


class SeatRow(Piece, frozen=True):
    name: str
    count: int | None = None  # of its cards
    summary: str = ""  # "3 cards, away". Shown in the lobby; at the table it is for screen readers
    on_turn: bool = False
    is_you: bool = False
    away: bool = False
    place: int | None = None  # once it has gone out, and the others play on
    peril: Peril = "none"
    portrait: Portrait | None = None
    sheet: str = ""  # the key of the one that a tap on it opens
    has_shouted: bool = False


class SheetRow(Piece, frozen=True):
    label: str
    value: str = ""
    detail: str = ""
    strong: bool = False
    cards: str = ""  # as a command's


class Sheet(Piece, frozen=True):
    """A page of the menu: something to read, such as the rules, or things to change."""

    key: str  # it stays open for as long as a sheet has this key
    title: str
    rows: tuple[SheetRow, ...] = ()
    note: str = ""
    commands: tuple[Command, ...] = ()
    under: str | None = ""  # the key of the sheet that leads to it. Empty: the menu. None: neither
    portrait: Portrait | None = None
    code: tuple[str, ...] = ()  # a QR code's rows, with 1 for dark


class Game(Piece, frozen=True):
    """What will be played."""

    title: str
    about: str
    cards: str  # as a command's
    sheet: str


class Shown(Piece, frozen=True):
    """A challenged hand."""

    title: str
    cards: tuple[Face, ...]


class ReactionButton(Piece, frozen=True):
    """Its picture is in `faces.svgz`: the animal's column, and a row for each in this order."""

    offer: Id
    label: str
    is_ready: bool = True


class RaceKey(Piece, frozen=True):
    state: Literal["absent", "ready", "lit", "benched"] = "absent"
    offer: Id = ""


# Screens


class Joining(Tagged, frozen=True):
    """A name box, which holds the name that the phone used last, and "Join"."""

    note: str = ""
    faces: tuple[Likeness, ...] = ()


class Waiting(Tagged, frozen=True):
    name: str  # the phone's own
    title: str
    text: str = ""
    seats: tuple[SeatRow, ...] = ()
    commands: tuple[Command, ...] = ()
    sheets: tuple[Sheet, ...] = ()
    portrait: Portrait | None = None  # without a seat, the name's first letter shows
    summary: str = ""  # "You are the host"
    request: Request | None = None
    adders: tuple[Command, ...] = ()  # below the seats
    game: Game | None = None


class Table(Tagged, frozen=True, kw_only=True):
    name: str
    summary: str  # "8 cards · 45 pts"
    card: int  # how many have been played, so that an identical one is seen to land
    hand: tuple[Face, ...]  # sorted. Any of them can be tapped, whatever its mark
    top: Face | None  # None while a card lies face down
    colour: Colour | None  # in force
    turn: str  # "Your turn", "Grandpa's turn"
    on_turn: bool = False
    place: int | None = None  # its own, once it has gone out
    peril: Peril = "none"
    needs: str = ""  # beside the colour's shape: "Green, or a 6"
    owed: int = 0  # by whoever is on turn
    seats: tuple[SeatRow, ...] = ()
    direction: Literal[1, -1] = 1
    prompt: str = ""  # "Draw 6, or add a Draw card". It is the heading of any choices
    news: tuple[NewsLine, ...] = ()  # the newest first. Without any, the narrator shows there
    banner: str = ""  # "Look away from the big screen", "Paused"
    moves: tuple[MoveButton, ...] = ()  # "Draw", "Pass", "Take 4", "Challenge"
    choices: tuple[MoveButton, ...] = ()  # colours, or seats to swap with
    shown: Shown | None = None  # stays until it is None again, or the player closes it
    introductions: tuple[CardNote, ...] = ()  # of the top card and the hand
    jump: RaceKey = RaceKey()
    uno: RaceKey = RaceKey()
    reactions: tuple[ReactionButton, ...] = ()
    state: str = ""  # the whole table in a few sentences, read out on request
    commands: tuple[Command, ...] = ()
    sheets: tuple[Sheet, ...] = ()
    portrait: Portrait | None = None
    request: Request | None = None


class Sitter(Piece, frozen=True):
    """A whole animal: a column and a row of `figures.svgz`."""

    animal: int
    mood: Literal["happy", "beaten", "calm"]


class ResultRow(Piece, frozen=True):
    name: str
    portrait: Portrait
    total: str
    before: str = ""  # its total a round ago
    was: int = 0  # the row that it had then
    gain: str = ""
    pays: int | None = None  # the row whose total its cards go to
    cards: tuple[Face, ...] = ()
    detail: str = ""  # "Out first!", "Ready"
    place: int | None = None  # for a medal
    is_you: bool = False


class Prize(Piece, frozen=True):
    heading: str
    title: str
    reason: str


class Results(Tagged, frozen=True):
    """A round's end, the drum roll after the last one, and the finale."""

    name: str
    title: str
    caption: str  # the round's number, or the owner's place
    rows: tuple[ResultRow, ...]
    outcome: Literal["won", "lost", "open"] = "open"
    is_final: bool = False
    sitters: tuple[Sitter, ...] = ()
    award: Prize | None = None
    text: str = ""
    commands: tuple[Command, ...] = ()
    sheets: tuple[Sheet, ...] = ()
    portrait: Portrait | None = None
    summary: str = ""
    request: Request | None = None


# News


class Narration(Tagged, frozen=True):
    text: str


class Notice(Tagged, frozen=True):
    """The answer to this phone's own tap: a refusal, or "Too slow" with its margin."""

    text: str
    is_refusal: bool = True


class Signal(Tagged, frozen=True):
    name: Literal[
        "turn", "twin", "refused", "look-away", "chime", "round-won", "round-lost", "won", "lost"
    ]
    sound: bool = True
    buzz: bool = True


class TimeLeft(Tagged, frozen=True):
    """For this phone's own move, in milliseconds. The page counts it down by itself."""

    whole: int = 0  # with none, the ring goes
    left: int = 0  # more than the whole, until the big screen has caught up
    is_running: bool = False
    warns_from: int = 0
    name: str = ""  # of the ring, for a screen reader ...
    warning: str = ""  # ... which says this once


class Token(Tagged, frozen=True):
    """For the phone to keep, and to greet with from now on."""

    token: Id


class Labels(Tagged, frozen=True):
    """The page's fixed words. It is served with those of the browser's language."""

    language: str
    words: dict[str, str]
    languages: dict[str, str]  # to pick from, each with its own name


# What the server says by itself


class Welcome(Tagged, frozen=True):
    secret: str  # so that a phone that typed the short code never needs it again


class Pong(Tagged, frozen=True):
    sent: Millis
    turned: Millis


Reason = Literal["replaced", "closed", "unknown", "wait"]


class Farewell(Tagged, frozen=True):
    """The last message on a socket. After it the page stops retrying."""

    reason: Reason


PhoneView = Joining | Waiting | Table | Results
Told = Narration | Notice | Signal | TimeLeft | Token | Labels
ToPhone = PhoneView | Told | Welcome | Pong | Farewell
FromPhone = Hello | Join | Press | Speak | Ping

encode = msgspec.json.encode
