"""Which puzzles there are to solve, and what the stored sittings at them come to."""

from contextlib import suppress
from datetime import date, datetime, timedelta
from pathlib import Path
from typing import Literal, NamedTuple
from zlib import crc32

from game.coach.puzzles import DAILY_SIZES, SIZES
from game.records import Occasion, Summary, note

Mark = Literal["untried", "tried", "hinted", "retried", "clean"]
SOLVED: tuple[Mark, ...] = ("hinted", "retried", "clean")
MISSES = "misses"  # the topic of a match's note

_FIRST_RATING, _SWING = 900, 80
_EASIEST, _A_CARD_MORE = 600, 200  # as ratings
_A_LITTLE_EASIER = 100  # than the person's rating, so that about two in three are solved
_COMES_BACK = timedelta(days=3)
_MISSES_A_DAY = 3


class DayPuzzle(NamedTuple):
    day: date
    number: int  # from 1

    @property
    def size(self) -> int:
        return DAILY_SIZES[self.number - 1]

    @property
    def name(self) -> str:
        return f"{self.day}/{self.number}"


class StreamPuzzle(NamedTuple):
    number: int  # from 1
    size: int

    @property
    def name(self) -> str:
        return f"stream/{self.number}/{self.size}"


class Miss(NamedTuple):
    """A certain win that was let go."""

    name: str
    path: Path  # of its match
    round: int  # its index
    step: int
    day: date


Task = DayPuzzle | StreamPuzzle | Miss


def occasion(task: Task) -> Occasion:
    return Occasion("puzzle", task.name)


def five_of(day: date) -> list[DayPuzzle]:
    return [DayPuzzle(day, number) for number in range(1, len(DAILY_SIZES) + 1)]


def mark_for(*, is_solved: bool, is_hinted: bool, went_wrong: bool) -> Mark:
    if not is_solved:
        return "tried"
    return "hinted" if is_hinted else "retried" if went_wrong else "clean"


class _Sittings(NamedTuple):
    """At one puzzle, up to the first that solved it."""

    is_solved: bool
    is_hinted: bool
    went_wrong: bool


class Solving:
    def __init__(self) -> None:
        self._rating = float(_FIRST_RATING)
        self._streamed = 0
        self._sittings: dict[str, _Sittings] = {}  # by the name of the puzzle
        self._last_seen: dict[str, date] = {}
        self._mastered: set[str] = set()  # in a sitting without a hint or a wrong card
        self.full_days: dict[date, datetime] = {}  # whose five were solved on that very day

    def add(self, sitting: Summary) -> None:
        """They are added in the order in which they were begun."""
        if sitting.fault or not (sitting.occasion and (began := _moment(sitting))):
            return
        name, is_solved = sitting.occasion.name, sitting.ended == "won"
        is_clean = is_solved and not (sitting.hints or sitting.undos)
        self._last_seen[name] = began.date()
        self._mastered.update([name] * is_clean)
        task, before = _made(name), self._sittings.get(name)
        if task and not before:
            expected = 1 / (1 + 10 ** ((_rating_of(task.size) - self._rating) / 400))
            self._rating += _SWING * (is_clean - expected)
        if isinstance(task, StreamPuzzle):
            self._streamed = max(self._streamed, task.number)
        before = before or _Sittings(False, False, False)
        if not before.is_solved:
            marks = before.is_hinted or sitting.hints > 0, before.went_wrong or sitting.undos > 0
            self._sittings[name] = _Sittings(is_solved, *marks)
        if isinstance(task, DayPuzzle) and task.day == began.date() and not self.unsolved(task.day):
            self.full_days.setdefault(task.day, began)

    @property
    def rating(self) -> int:
        """The first sitting at a made puzzle is a game against it, won only without any help."""
        return round(self._rating)

    def mark(self, task: Task) -> Mark:
        sittings = self._sittings.get(task.name)
        return mark_for(**sittings._asdict()) if sittings else "untried"

    def unsolved(self, day: date) -> list[DayPuzzle]:
        return [each for each in five_of(day) if self.mark(each) not in SOLVED]

    def next_in_the_stream(self, after: int = 0) -> StreamPuzzle:
        wanted = self._rating - _A_LITTLE_EASIER
        size = min(SIZES, key=lambda size: abs(_rating_of(size) - wanted))
        return StreamPuzzle(max(after, self._streamed) + 1, size)

    def due(self, misses: list[Miss], today: date) -> list[Miss]:
        """A few a day, some days after each was made or last tried, until it is got right."""
        seen = self._last_seen
        room = _MISSES_A_DAY - sum(seen.get(each.name) == today for each in misses)
        unmastered = (each for each in misses if each.name not in self._mastered)
        due = [each for each in unmastered if today - seen.get(each.name, each.day) >= _COMES_BACK]
        return due[: max(0, room)]


def misses_in(match: Summary) -> list[Miss]:
    """None, until it has been looked through."""
    return [
        Miss(_name_of(match, index, step), match.path, index, step, began.date())
        for index, step in note(match, MISSES, list[tuple[int, int]]) or ()
        if (began := _moment(match))
    ]


def _name_of(match: Summary, index: int, step: int) -> str:
    """It is the same in every copy of the match."""
    return f"miss/{crc32(f'{match.started} {match.seed}'.encode()):08x}/{index + 1}/{step + 1}"


def _made(name: str) -> DayPuzzle | StreamPuzzle | None:
    with suppress(ValueError):
        match name.split("/"):
            case ["stream", number, size] if int(size) in SIZES:
                return StreamPuzzle(int(number), int(size))
            case [day, number] if 0 < int(number) <= len(DAILY_SIZES):
                return DayPuzzle(date.fromisoformat(day), int(number))
    return None


def _rating_of(size: int) -> int:
    return _EASIEST + _A_CARD_MORE * (size - SIZES[0])


def _moment(match: Summary) -> datetime | None:
    with suppress(ValueError, OverflowError, OSError):
        moment = datetime.fromisoformat(match.started)
        return moment if moment.tzinfo else moment.astimezone()
    return None
