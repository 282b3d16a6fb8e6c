"""All that the room hands to the big screen or to a phone. It is frozen, and hides nothing more."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

from game.animals import Animal, Reaction
from game.coach.stored import FinishedRound
from game.live.notices import Notice
from game.live.sight import BigScreen, Sight
from game.records import Header
from game.rules import Action, Card, View
from game.seats.line_up import LineUp
from game.seats.totals import Scorecard
from game.words import Cast, Text
from game.words.play.awards import AWARDS

from .setup import Draft, LobbyKind

Audience = BigScreen | str  # a phone goes by the digest of its token

# Where an offer is shown. An `unseen` one has no button, but a key or a click on the table.
Rank = (
    Literal["main", "plain", "menu", "unseen", "request", "own"]
    | Literal["card", "choice", "race", "reaction"]  # of a round
    | Literal["seat", "handicap", "game", "switch", "option", "manners"]  # of the lobby
)
# What a phone makes its owner notice.
Alert = Literal["turn", "twin", "look-away", "round-won", "round-lost", "won", "lost"]
Mark = Literal["none", "fits", "unfit", "twin"]  # a race key that fits is lit; an unfit one is out
Tone = Literal["plain", "good", "bad"]  # of news, for its reader


class Offer(NamedTuple):
    """A button, or a card that can be pressed."""

    name: str  # what it does, for a screen that has a key or a place of its own for that
    label: Text = ""
    rank: Rank = "plain"
    seat: int | None = None  # that it moves for, or changes
    move: Action | None = None
    mark: Mark = "none"
    note: Text = ""
    value: Text | bool | None = None  # a stepper's text, or a switch's state
    asks: Literal["step", "name", "keys"] | None = None  # what a press must bring along
    topic: str = ""  # the option or the preset that it is about
    cards: str = ""  # that show what it does, as `words.setup.options.example` writes them
    warning: Text = ""  # to be agreed to, before it is pressed
    id: str = ""  # never used again once its meaning has gone


class Prompt(NamedTuple):
    text: Text
    offer: str = ""  # the name of the one whose key stands where the text has `KEY`
    tone: Literal["plain", "urgent", "quiet", "good", "bad"] = "plain"
    seat: int | None = None  # whose own key that is


class Request(NamedTuple):
    """A phone asks for a seat. That waits for an answer, and meanwhile stops nothing."""

    name: Text
    question: Text
    number: Text  # which that phone shows


class Headline(NamedTuple):
    """News that stays until its reader moves: what was done, by whom, and why."""

    text: Text
    by: int | None  # the seat whose face goes with it
    tone: Tone


class News(NamedTuple):
    """Something that is told once."""

    kind: Literal["event", "answer", "announcement", "hint", "fault", "reaction"]
    text: Text = ""
    notice: Notice | None = None  # what the live round said, for motion and sound
    move: Action | None = None  # that a hint advises
    reason: Text = ""
    run: tuple[Card, ...] = ()  # with which it goes out for certain
    reaction: tuple[int, Reaction] | None = None  # a seat's animal pulls this face


class Award(NamedTuple):
    seat: int
    kind: str
    figure: int  # a count, or milliseconds

    @property
    def title(self) -> Text:
        return AWARDS[self.kind][0]

    def reason(self, cast: Cast) -> Text:
        told = AWARDS[self.kind][1]
        sentence = told.you if self.seat == cast.you else told.other
        seconds = round(self.figure / 1000, 2)
        return sentence(name=cast.names[self.seat], count=self.figure, seconds=seconds)


# Stages


@dataclass(frozen=True, slots=True)
class Lobby:
    kind: LobbyKind
    draft: Draft
    note: Text  # what can be done here
    complaint: Text  # why the last press came to nothing
    warning: Text  # why the rules do not fit these seats
    unscanned: frozenset[int]  # seats whose phones have not been here this evening
    about: tuple[Text, ...]  # each seat: who plays it, and on what
    keys: tuple[str, ...]  # that stay with each seat when it moves, or its phone's owner is renamed
    over: "Stage | None" = None


@dataclass(frozen=True, slots=True)
class Playing:
    pass


@dataclass(frozen=True, slots=True)
class Paused:
    by: int | None = None  # the seat of a phone


@dataclass(frozen=True, slots=True)
class Returning(Paused):
    """A match that is continued waits for its phones."""


@dataclass(frozen=True, slots=True)
class Unattended(Paused):
    """Bots play for every person, so the match waits for one of them."""


@dataclass(frozen=True, slots=True)
class Question:
    """Its first offer is the no."""

    text: Text
    over: "Stage"


@dataclass(frozen=True, slots=True)
class Scores:
    """After the last round it is a drum roll: the scorecard is still that of the round before."""

    finished: FinishedRound
    view: View  # with every hand
    is_last: bool
    path: Path | None  # of the match, unless it is a retry, which counts for nothing


@dataclass(frozen=True, slots=True)
class Finale:
    header: Header
    path: Path
    awards: tuple[Award, ...] = ()  # those of a long match may come a moment late


@dataclass(frozen=True, slots=True)
class Left:
    """The evening is over."""


@dataclass(frozen=True, slots=True)
class Naming:
    """A phone is asked who it is."""

    faces: tuple[Animal, ...]  # that are free
    note: Text  # why the last name would not do


@dataclass(frozen=True, slots=True)
class Watching:
    """A phone has a name, and no hand to play just now."""

    name: Text
    title: Text
    text: Text


Stage = Lobby | Playing | Paused | Question | Scores | Finale | Left | Naming | Watching


@dataclass(frozen=True, slots=True)
class RoundInSight:
    """The round on the table, also while it is paused or just won."""

    serial: int  # changes when the cards have to be laid out afresh, as after an undo
    line_up: LineUp  # who plays it
    cast: Cast
    sight: Sight
    habits: frozenset[int] = frozenset()  # the seats whose animals' habits can be seen in it


class Screen(NamedTuple):
    stage: Stage
    line_up: LineUp  # in the lobby, as it is being set
    offers: tuple[Offer, ...] = ()
    prompt: Prompt | None = None
    news: tuple[Headline, ...] = ()  # the newest first
    new_cards: tuple[Card, ...] = ()  # that have come to a phone's hand since its owner moved
    note: Text = ""  # why nothing moves: who has paused, or who is waited for
    reminder: Text = ""  # of what the big screen's pause key leads to
    request: Request | None = None  # that this audience may answer
    seat: int | None = None  # a phone's own
    host: int | None = None  # the seat whose phone runs the evening
    ready: frozenset[int] = frozenset()  # for the next round
    away: frozenset[int] = frozenset()  # seats whose phones are asleep or gone
    alerts: frozenset[Alert] = frozenset()
    round: RoundInSight | None = None
    scorecard: Scorecard | None = None
    is_unsaved: bool = False

    def offer(self, name: str, seat: int | None = None) -> Offer | None:
        """The first of that name; for that seat, if one is given."""
        named = (each for each in self.offers if each.name == name)
        return next((each for each in named if seat in (None, each.seat)), None)

    def ranked(self, *ranks: Rank) -> list[Offer]:
        return [each for each in self.offers if each.rank in ranks]
