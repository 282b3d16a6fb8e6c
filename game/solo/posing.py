"""Sets a puzzle out for a person, and looks through the stored matches for new ones."""

from zlib import crc32

from game.animals import Animal
from game.coach import Work
from game.coach.attempt import Attempt, wins_let_go
from game.coach.puzzles import make, of_the_day
from game.records import Header, Index
from game.records.record import play_through
from game.seats.line_up import HUMAN, Handicap, LineUp, Seat
from game.words.alone.puzzles import GO_OUT_NOW

from . import daily
from .progress import Progress
from .puzzles import MISSES, DayPuzzle, Miss, Task, misses_in, occasion

_TITLE = GO_OUT_NOW.english
_SHOUTS_MADE = Handicap(shouts_made=True)


def pose(task: Task, person: Seat, seed: int) -> Work[Attempt]:
    """Raises `RecordError` if the match of a miss can no longer be read."""
    started = daily.now().isoformat(timespec="seconds")
    if isinstance(task, Miss):
        for record, _ in play_through(task.path):  # noqa: B007 (the last one is whole)
            yield
        played = record.rounds[task.round]
        table = played.line_up_at(task.step)
        line_up = LineUp(_TITLE, table.rules, tuple(map(_as_in_a_puzzle, table.seats)))
        header = Header(line_up, seed, started, occasion(task))
        return Attempt(header, played.position, played.steps[: task.step])
    if isinstance(task, DayPuzzle):
        puzzle = yield from of_the_day(*task)
    else:
        puzzle = yield from make(task.name, task.size, task.number)
    rival = list(Animal)[crc32(task.name.encode()) % len(Animal)]
    line_up = LineUp(_TITLE, puzzle.rules, (person, Seat(rival.value, "normal")))
    return Attempt(Header(line_up, seed, started, occasion(task)), puzzle.position)


def _as_in_a_puzzle(seat: Seat) -> Seat:
    if seat.is_person:
        return Seat(seat.name, HUMAN, face=seat.face, handicap=_SHOUTS_MADE)
    return Seat(seat.name, seat.player, face=seat.face)


def look_for_misses(index: Index, progress: Progress) -> Work[None]:
    """The newest match first. What it has found is kept, even if it is closed halfway."""
    for match in reversed(index.matches()):
        if MISSES not in match.notes and sum(seat.is_person for seat in match.seats) == 1:
            yield from index.work_out(match, MISSES, wins_let_go)
            progress.misses += misses_in(match)
        yield
