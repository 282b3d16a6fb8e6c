"""The daily deal: one table for each date, and the streak of days on which it was played out."""

import time
from collections.abc import Mapping
from contextlib import suppress
from datetime import date, datetime, timedelta
from random import Random

from game.animals import Animal
from game.records import Header, Occasion, Summary
from game.records.entries import LATE, RETRY
from game.rules import PRESETS
from game.seats.line_up import LineUp, Seat
from game.words.alone.daily import DAILY_DEAL

ROUNDS = 3
_WEEK = ("classic", "official", "classic", "party", "classic", "party", "cut-in")  # from Monday
_DAY = timedelta(days=1)


def now() -> datetime:
    """By this machine's clock, with its offset from UTC."""
    return datetime.fromtimestamp(time.time()).astimezone()


def seed(day: date) -> int:
    return day.year * 10_000 + day.month * 100 + day.day


def preset(day: date) -> str:
    return _WEEK[day.weekday()]


def line_up(day: date, person: Seat) -> LineUp:
    """The winner collects under every preset, so that more points are always better."""
    options = {"scoring": "winner", "length": "rounds", "target": ROUNDS}
    dice, animals = Random(f"{seed(day)}/rivals"), list(Animal)
    rivals = [animals.pop(int(dice.random() * len(animals))) for _ in range(2)]
    seats = (person, *(Seat(animal.value, "normal") for animal in rivals))
    return LineUp(DAILY_DEAL.english, PRESETS[preset(day)].changed(options), seats)


def occasion(day: date, *, is_late: bool = False, is_retry: bool = False) -> Occasion:
    """A late try is one that was dealt when its day was past."""
    return Occasion("daily", day.isoformat() + (RETRY if is_retry else LATE if is_late else ""))


def day_of(match: Header | Summary) -> date | None:
    with suppress(ValueError):
        if match.occasion and match.occasion.kind == "daily":
            return date.fromisoformat(match.occasion.name.removesuffix(LATE).removesuffix(RETRY))
    return None


def streak(played: Mapping[date, datetime], at: datetime) -> int:
    """The days in a row up to `at`, of those `played` out, each with the moment of its deal.

    Today's may be still to come. A date that a journey east has skipped breaks nothing. Nor
    does a deal by a clock that was ahead: it counts once its day has come.
    """
    count, later, later_moment = 0, at.date(), at
    for day in sorted((day for day in played if day <= later or played[day] <= at), reverse=True):
        by_the_old_clock = later_moment.astimezone(played[day].tzinfo).date()
        if min(later, by_the_old_clock) - day > _DAY:
            break
        count, later, later_moment = count + 1, day, played[day]
    return count
