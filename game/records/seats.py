"""Who sits at a table."""

from dataclasses import dataclass
from typing import Annotated, Literal

from msgspec import Meta

HUMAN = "human"
Place = Literal["open", "covered", "phone"]  # where a person's hand is
_Times = Annotated[int, Meta(ge=1, le=4)]


@dataclass(frozen=True, slots=True)
class Handicap:
    """What makes the game easier for one seat. An assist that is None follows the settings."""

    fewer_cards: Annotated[int, Meta(ge=0, le=20)] = 0
    grace: _Times = 1  # times the usual time to shout
    hold: _Times = 1  # times as long that bots hold at this table
    shouts_made: bool = False
    mark_playable: bool | None = None
    prompt_jumps: bool | None = None
    prompt_shouts: bool | None = None


NO_HANDICAP = Handicap()


@dataclass(frozen=True, slots=True)
class Seat:
    name: str
    player: str  # "human", or the name of a bot
    pair: int = 0  # which pair of keys a person races with, from 1
    face: str = ""  # the animal that a person has picked, by its stored name
    handicap: Handicap = NO_HANDICAP
