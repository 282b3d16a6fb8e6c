"""How long a year's puzzles take to make, and how often blind play solves them."""

import time
from datetime import date, timedelta
from functools import cache
from statistics import fmean, median

from game.coach.puzzles import DAILY_SIZES, of_the_day
from game.rules import Round
from tests.coach.test_puzzles import after


def made(day, steps):
    """Its five puzzles. The milliseconds between their pauses are added to `steps`."""
    for number in range(1, len(DAILY_SIZES) + 1):
        work, puzzle = of_the_day(day, number), None
        while not puzzle:
            began = time.process_time()
            try:
                next(work)
            except StopIteration as end:
                puzzle = end.value
            steps.append(1000 * (time.process_time() - began))
        yield puzzle


def blindly(puzzle):
    """The chance to go out, for somebody who picks any legal move."""
    games = {}

    def place(game):
        key = tuple(game.hands[0]), game.top, game.colour, game.turn, game.has_drawn, game.in_run
        return key if games.setdefault(key, game) else None

    @cache
    def chance(key):
        game = games[key]
        if game.winner is not None or (game.turn and not game.owed):
            return game.winner == 0
        return fmean(chance(place(after(game, move))) for move in game.moves())

    return chance(place(Round(puzzle.rules, puzzle.position)))


def main():
    days, longest, puzzles = [], 0, []
    for number in range(365):
        puzzles.append([*made(date(2027, 1, 1) + timedelta(number), steps := [])])
        days.append(sum(steps))
        longest = max(longest, *steps)
    print(f"a day: median {median(days):.0f} ms, worst {max(days):.0f} ms; a step {longest:.1f} ms")
    for size, alike in zip(DAILY_SIZES, zip(*puzzles[:70], strict=True), strict=True):
        print(f"{size} cards: blind play solves {fmean(map(blindly, alike)):.0%}")


if __name__ == "__main__":
    main()
