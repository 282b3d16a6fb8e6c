"""Stars, daily deals, puzzles and head-to-head records, worked out from the stored matches."""

from collections import Counter
from contextlib import suppress
from datetime import UTC, date, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

from game.animals import ANIMALS, Animal
from game.coach import Work
from game.records import Index, Record, Summary, note, winners
from game.records.entries import LATE
from game.seats.line_up import LineUp

from . import daily
from .earned import Earned, Par
from .puzzles import Miss, Solving, misses_in
from .skills import Chances, Moment, chances, moments
from .tour import TABLES, Stars

if TYPE_CHECKING:
    from game.coach.stored import FinishedRound

Grade = Literal["good", "slip", "mistake"]
CHOICES = "choices"  # the topic of a daily deal's note


class TourTry(NamedTuple):
    """A table of the tour that was played to its end."""

    table: str
    stars: tuple[bool, bool, bool]
    chances: tuple[Chances, Chances]
    is_helped: bool


class DailyTry(NamedTuple):
    match: Summary
    dealt: datetime
    is_over: bool
    is_played_out: bool
    points: int
    rounds_won: int
    is_helped: bool

    @property
    def keeps_the_streak(self) -> bool:
        occasion = self.match.occasion
        return self.is_played_out and not (occasion and occasion.name.endswith(LATE))

    def beats(self, par: Par | None) -> bool:
        """Which earns the day's star."""
        counts = self.is_played_out and not (self.is_helped or self.match.is_retry)
        return counts and par is not None and self.points > par.points

    @property
    def grades(self) -> list[list[Grade]] | None:
        """Of each round's choices, once they have been judged."""
        return note(self.match, CHOICES, list[list[Grade]])

    @property
    def good_share(self) -> int | None:
        """Of those choices, in per cent. Only a faultless try has 100."""
        grades = [grade for each in self.grades or () for grade in each]
        return 100 * grades.count("good") // len(grades) if grades else None


class Progress:
    """A snapshot. One that `work_out` did not make is empty."""

    def __init__(self) -> None:
        self.stars = Stars()
        self.tries: dict[str, TourTry] = {}  # by the name of the file
        self.days: dict[date, DailyTry] = {}  # only the first try of a day counts
        self.people: dict[str, str] = {}  # by the name without its case; the latest comes last
        self.solving = Solving()
        self.misses: list[Miss] = []  # in the matches that have been looked through
        self._rounds: Counter[tuple[str, str, bool]] = Counter()
        self._counted: dict[str, int] = {}  # rounds, by the name of the file

    def add(self, match: Summary, earned: Earned) -> None:
        """Matches are added in the order in which they were begun."""
        if played := note(match, "tour", TourTry):
            self.tries[match.name] = played = _with_what_is_kept(played, match, earned)
            self.stars.add(played.table, played.stars)
        if (day := daily.day_of(match)) and day not in self.days and _is_alone(match):
            self.days[day] = daily_try(match, day)
        self._counted[match.name] = len(match.rounds)
        for each in match.meetings:
            if each.rival in ANIMALS:
                who = each.person.casefold()
                self.people[who] = self.people.pop(who, each.person)
                self._rounds[who, each.rival, True] += each.won
                self._rounds[who, each.rival, False] += each.lost

    def add_round(self, path: Path, finished: "FinishedRound") -> None:
        """One that has just ended, so that a long match need not be read again after each."""
        if finished.number > self._counted.get(path.name, 0):
            self._counted[path.name] = finished.number
            for person, rival, has_won in finished.meetings():
                self._rounds[person.casefold(), rival, has_won] += 1

    def standing(self, person: str, animal: Animal) -> tuple[int, int]:
        """The rounds that a person has won and lost against an animal."""
        who, rival = person.casefold(), animal.value
        return self._rounds[who, rival, True], self._rounds[who, rival, False]

    def record_of(self, line_up: LineUp, seat: int) -> tuple[int, int] | None:
        """The rounds that the animal in `seat` has won and lost against the only person."""
        animal, people = ANIMALS.get(line_up.seats[seat].name), line_up.people
        if not animal or len(people) != 1 or seat in people:
            return None
        won, lost = self.standing(line_up.seats[people[0]].name, animal)
        return lost, won

    def kept_days(self) -> dict[date, datetime]:
        """Those that count for a streak, by their deal or by their five puzzles."""
        dealt = {day: each.dealt for day, each in self.days.items() if each.keeps_the_streak}
        return self.solving.full_days | dealt

    def streak(self, at: datetime) -> int:
        return daily.streak(self.kept_days(), at)

    def misses_due(self, today: date) -> list[Miss]:
        return self.solving.due(self.misses, today)

    def new_on(self, today: date) -> int:
        """How many challenges of this day are still to do."""
        puzzles = len(self.solving.unsolved(today)) + len(self.misses_due(today))
        return puzzles + (today not in self.days)

    def stars_before(self, path: Path) -> Stars:
        """As they would be without the match in `path`."""
        stars = Stars()
        for name, played in self.tries.items():
            if name != path.name:
                stars.add(played.table, played.stars)
        return stars


def work_out(index: Index) -> Work[Progress]:
    """Bring `index` up to date, judge any new try of the tour, and add everything up."""
    for match in index.update():
        if match and match.occasion and match.occasion.name in TABLES:
            yield from index.work_out(match, "tour", judge_try)
        yield
    progress, earned = Progress(), Earned.read()
    kept = dict(earned.goals)
    for match in index.matches():
        progress.add(match, earned)
        progress.misses[:0] = misses_in(match)
        yield
    for sitting in index.puzzles():
        progress.solving.add(sitting)
        yield
    if earned.goals != kept:
        earned.keep()
    return progress


def _with_what_is_kept(played: TourTry, match: Summary, earned: Earned) -> TourTry:
    """A goal that a try has once met stays met, whichever moves a later coach prefers."""
    name, (has_won, first, second) = f"{match.started} {match.seed} {match.actions}", played.stars
    had = earned.goals.get(name, (False, False))
    goals = first or had[0], second or had[1]
    if played.is_helped or not any(goals):
        return played
    earned.goals[name] = goals
    return played._replace(stars=(has_won, *goals))


def judge_try(record: Record) -> Work[TourTry | None]:
    header, match = record.header, record.match()
    if not (header.occasion and header.line_up.people == [0] and match.is_over()):
        return None
    table, is_helped = TABLES[header.occasion.name], any(each.is_helped for each in record.rounds)
    played: list[Moment] = []
    for index in range(len(record.rounds)):
        played += yield from moments(record, index, 0, [goal.skill for goal in table.goals])
    first, second = (chances(goal.skill, played) for goal in table.goals)
    stars = (
        0 in winners(header, match, "won"),
        table.goals[0].is_met(first) and not is_helped,
        table.goals[1].is_met(second) and not is_helped,
    )
    return TourTry(table.id, stars, (first, second), is_helped)


def _is_alone(match: Summary) -> bool:
    return [index for index, seat in enumerate(match.seats) if seat.is_person] == [0]


def daily_try(match: Summary, day: date) -> DailyTry:
    """A damaged one has begun and counts nothing. A round that breaks a tie is nobody else's."""
    rounds = [] if match.fault else match.rounds[: daily.ROUNDS]
    is_played_out = len(rounds) == daily.ROUNDS
    return DailyTry(
        match,
        _dealt(match.started, day),
        is_over=is_played_out or match.ended is not None,
        is_played_out=is_played_out,
        points=sum(each.points[0] for each in rounds),
        rounds_won=sum(each.winner == 0 for each in rounds),
        is_helped=any(each.is_helped for each in rounds),
    )


def _dealt(started: str, day: date) -> datetime:
    """A file that somebody wrote by hand may have no moment, or one far from its day."""
    with suppress(ValueError):
        moment = datetime.fromisoformat(started)
        if moment.tzinfo and abs(moment.date() - day).days <= 1:
            return moment
    return datetime(day.year, day.month, day.day, 12, tzinfo=UTC)
