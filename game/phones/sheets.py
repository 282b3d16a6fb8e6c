"""A phone's buttons, and the pages of its menu: what can be read, and what can be changed."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from game.animals import Animal
from game.room.screen import Lobby, Offer, Rank, Screen, Stage
from game.rules import Rules
from game.seats.line_up import likeness
from game.seats.totals import Scorecard
from game.words import Language, Text
from game.words import phone_table as words
from game.words.common import NUMBER, RULES, SCORES, goal, joined
from game.words.names import table_title
from game.words.setup import games, lobby
from game.words.setup.options import GROUPS, example, rules_in_force

from . import qr_code
from .link import Link
from .messages import Command, Portrait, Sheet, SheetRow

_PLACES: dict[str, Literal["main", "aside", "menu"]] = {"main": "main", "menu": "menu"}


def portrait(animal: Animal, seat: int | None = None) -> Portrait:
    column = list(Animal).index(animal)
    return Portrait(column, column if seat is None else seat)


@dataclass(frozen=True, slots=True)
class Sheets:
    screen: Screen
    stage: Stage  # under any question
    language: Language
    link: Link

    @property
    def is_host(self) -> bool:
        return self.screen.seat is not None and self.screen.seat == self.screen.host

    def portrait(self, seat: int) -> Portrait:
        return portrait(likeness(self.screen.line_up.seats, seat), seat)

    def command(self, offer: Offer, heading: Text = "") -> Command:
        say, value = self.language.say, offer.value
        kind: Literal["button", "switch", "choice", "stepper", "name"] = "button"
        if isinstance(value, bool):
            kind = "choice" if offer.rank == "game" else "switch"
        elif offer.asks:
            kind = "name" if offer.asks == "name" else "stepper"
        return Command(
            offer.id,
            say(offer.label),
            _PLACES.get(offer.rank, "aside"),
            kind,
            value is True,
            "" if isinstance(value, bool | None) else say(value),
            say(offer.note),
            offer.cards,
            say(heading),
            anywhere=offer.name == "come-back",
        )

    def commands(self) -> tuple[Command, ...]:
        """Those that are on no sheet."""
        offers = self.screen.ranked("main", "plain", "menu")
        return tuple(
            self.command(each)
            for each in offers
            if not (each.move or each.warning or each.name == "add-bot")
        )

    def of_rank(self, rank: Rank, seat: int | None = None) -> tuple[Command, ...]:
        return tuple(self.command(each) for each in self.screen.ranked(rank) if each.seat == seat)

    def all(self) -> tuple[Sheet, ...]:
        screen, say, sheets = self.screen, self.language.say, list[Sheet]()
        if screen.scorecard:
            sheets.append(self.scores(screen.scorecard))
        line_up = screen.line_up
        sheets.append(_rules(line_up.title, line_up.rules, len(line_up.seats), self.language))
        if (own := self.of_rank("own")) and screen.seat is not None:
            face = self.portrait(screen.seat)
            sheets.append(Sheet("own", say(words.NAME_AND_FACE), commands=own, portrait=face))
        if self.is_host:
            sheets += self._for_the_host()
        for offer in (each for each in screen.offers if each.warning):
            yes = (self.command(offer),)
            sheets.append(Sheet(offer.name, say(offer.label), (), say(offer.warning), yes))
        return tuple(sheets)

    def scores(self, card: Scorecard) -> Sheet:
        """The leaders first, each with the points of the last round."""
        say, rows = self.language.say, []
        for side in card.sides:
            names = joined([card.line_up.seats[each].label for each in side])
            last = next(reversed(card.sheet[side[0]]), None)
            total, gain = (
                say(NUMBER(number=card.totals[side[0]])),
                f"+{last.points}" if last else "",
            )
            rows.append(SheetRow(say(names), total, gain, self.screen.seat in side))
        return Sheet("scores", say(SCORES), tuple(rows), say(goal(card.rules)))

    def _for_the_host(self) -> Iterator[Sheet]:
        say, link = self.language.say, self.link
        how = lobby.or_type(link.address, link.code)
        yield Sheet("invite", say(words.INVITE), note=say(how), code=_code(link.url))
        if manners := self.of_rank("manners"):
            yield Sheet("manners", say(games.AT_THE_TABLE), commands=manners)
        if not isinstance(self.stage, Lobby):
            return
        if presets := self.of_rank("game"):
            switches = self._headed(games.AT_HOME, self.screen.ranked("switch"))
            yield Sheet("game", say(games.PICK_A_GAME), commands=(*presets, *switches), under=None)
            yield Sheet("options", say(games.EVERY_OPTION), commands=self._options(), under="game")
        for index, seat in enumerate(self.screen.line_up.seats):
            if own := self.of_rank("seat", index):
                key, note = self.stage.keys[index], say(self.stage.complaint)
                yield Sheet(key, say(seat.label), (), note, own, None, self.portrait(index))
                helps = self.of_rank("handicap", index)
                yield Sheet(f"help {key}", say(lobby.HANDICAP), commands=helps, under=key)

    def _options(self) -> tuple[Command, ...]:
        offers = {each.topic: each for each in self.screen.ranked("option")}
        return tuple(
            command
            for heading, names in GROUPS.items()
            for command in self._headed(heading, (offers[name] for name in names if name in offers))
        )

    def _headed(self, heading: Text, offers: Iterable[Offer]) -> list[Command]:
        return [self.command(each, "" if place else heading) for place, each in enumerate(offers)]


@lru_cache(maxsize=16)
def _rules(title: str, rules: Rules, seats: int, language: Language) -> Sheet:
    say, rows = language.say, []
    for heading, sentences in rules_in_force(rules, seats).items():
        rows.append(SheetRow(say(heading), strong=True))
        rows += (
            SheetRow(say(each), cards=example(rules, name)) for name, each in sentences.items()
        )
    return Sheet("rules", say(RULES), tuple(rows), say(table_title(title)))


@lru_cache(maxsize=1)
def _code(url: str) -> tuple[str, ...]:
    return tuple("".join("01"[dark] for dark in row) for row in qr_code(url))
