"""The Expert on a daily deal: what it averages in the person's seat, and how they chose."""

from datetime import date

from game.coach import Work
from game.coach.appraisal import Choice
from game.coach.stored import finished_rounds
from game.live.timing import VirtualClock
from game.records import Record
from game.room.rounds import start_round
from game.rules import Match, Result
from game.seats.line_up import Seat

from . import daily
from .earned import Earned, Par
from .progress import Grade

PLAYS = 20


class Pars:
    """Those that have been worked out so far. Each is kept for good."""

    def __init__(self) -> None:
        self.known = Earned.read().pars

    def work_out(self, *days: date) -> Work[None]:
        for day in days:
            if day not in self.known:
                self.known[day] = yield from par_of(day)
                Earned(pars=self.known).keep()


def par_of(day: date, plays: int = PLAYS) -> Work[Par]:
    """All its dice follow from the date, and none of its waits from the settings."""
    line_up = daily.line_up(day, Seat("", "expert"))
    points = rounds_won = 0
    for play in range(plays):
        match = Match(line_up.rules, len(line_up.seats), daily.seed(day))
        for number in range(daily.ROUNDS):
            name, game, clock = f"{match.seed}/par {play}/{number}", match.start(), VirtualClock()
            live = start_round(game, line_up.seats, name, clock)
            while game.winner is None and (due := live.next_due()) is not None:
                clock.now = due
                live.update()
                yield
            assert game.winner is not None
            match.score(Result(game.winner, game.points()))
            rounds_won += game.winner == 0
        points += match.totals[0]
    return Par(round(points / plays), round(rounds_won / plays, 1))


def grade_choices(record: Record) -> Work[list[list[Grade]]]:
    """Round by round, as the review judges them."""
    grades = []
    for played in finished_rounds(record)[: daily.ROUNDS]:
        review = yield from played.review(0)
        grades.append([*map(_grade, review.choices)])
    return grades


def _grade(choice: Choice) -> Grade:
    return "mistake" if choice.is_mistake else "slip" if choice.is_faulty else "good"
