"""Bots play single rounds through the host, on a virtual clock and on every core."""

import os
import signal
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from math import sqrt
from random import Random
from traceback import walk_tb

from game.bots import Bot
from game.bots.levels import bot_class, one_line
from game.rules import Action, InputError, Round, Rules
from game.rules.dealing import deal

from .clock import VirtualClock
from .host import Host

MOST_ACTIONS = 10_000  # a round that takes more is given up, and reported as unfinished
_CHUNK = 25  # rounds for one core at a time
_Z95 = 1.959964


@dataclass(frozen=True, slots=True)
class Outcome:
    winner: int | None
    decisions: int


@dataclass(frozen=True, slots=True)
class Standing:
    bot: str
    wins: int  # with teams, a partner's wins count too
    rate: float
    ci95: tuple[float, float]


@dataclass(frozen=True, slots=True)
class Report:
    rounds: int
    seconds: float
    decisions: int
    seats: tuple[Standing, ...]
    unfinished: int
    seed: int


def compete(
    rules: Rules,
    names: Sequence[str],
    rounds: int,
    seed: int,
    *,
    cores: int | None = None,
    progress: Callable[[int], object] = lambda done: None,
) -> Report:
    """Play `rounds` rounds. All but `seconds` follows from the seed, whatever `cores` is."""
    rules.check_seats(len(names))
    if rounds < 1:
        raise InputError(f"the arena needs at least one round, not {rounds}")
    for name in names:
        bot_class(name)
    started = time.perf_counter()
    wins, decisions, unfinished, done = [0] * len(names), 0, 0, 0
    for outcomes in _chunks(partial(_play_chunk, rules, names, seed), rounds, cores or _cores()):
        for outcome in outcomes:
            decisions += outcome.decisions
            if outcome.winner is None:
                unfinished += 1
                continue
            wins[outcome.winner] += 1
            if (partner := rules.partner(outcome.winner, len(names))) is not None:
                wins[partner] += 1
        done += len(outcomes)
        progress(done)
    seats = tuple(
        Standing(name, won, won / rounds, interval(won, rounds))
        for name, won in zip(names, wins, strict=True)
    )
    return Report(rounds, time.perf_counter() - started, decisions, seats, unfinished, seed)


def interval(wins: int, rounds: int) -> tuple[float, float]:
    """Wilson's 95% interval for the rate of wins."""
    square = _Z95**2
    middle = (wins + square / 2) / (rounds + square)
    margin = _Z95 * sqrt(wins * (rounds - wins) / rounds + square / 4) / (rounds + square)
    return middle - margin if wins else 0.0, middle + margin if wins < rounds else 1.0


def play_round(rules: Rules, classes: Sequence[type[Bot]], seed: int, number: int) -> Outcome:
    """Round `number` of a competition. The start moves on by one seat with each number."""
    name, seats = f"{seed}/arena {number}", len(classes)
    game = Round(rules, deal(rules, seats, (number - 1) % seats, name), name)
    bots = {seat: made(seat, Random(f"{name}/bot {seat}")) for seat, made in enumerate(classes)}
    clock, actions = VirtualClock(), list[Action]()
    host = Host(game, bots, clock, seed=name, witness=lambda action, *_: actions.append(action))
    while len(actions) < MOST_ACTIONS and (due := host.next_due()) is not None:
        clock.now = due
        host.update()
    return Outcome(game.winner, len(actions))


def _play_chunk(rules: Rules, names: Sequence[str], seed: int, numbers: range) -> list[Outcome]:
    classes = [bot_class(name) for name in names]
    try:
        return [play_round(rules, classes, seed, number) for number in numbers]
    except InputError:
        raise
    except (Exception, SystemExit) as error:
        if blame := _blame(error):
            raise InputError(blame) from None
        raise


def _blame(error: BaseException) -> str | None:
    """Which bot raised `error`, and where."""
    frames = list(walk_tb(error.__traceback__))
    for frame, line in reversed(frames):
        if isinstance(bot := frame.f_locals.get("self"), Bot):
            place = f"{frame.f_code.co_name}, line {line}"
            return f"the bot {type(bot).__name__} failed in {place}: {one_line(error)}"
    if isinstance(error, TypeError):  # a method that takes other arguments is never entered
        return f"a bot does not match game.bots.Bot: {one_line(error)}"
    return None


def _chunks(
    play: Callable[[range], list[Outcome]], rounds: int, cores: int
) -> Iterator[list[Outcome]]:
    size = max(_CHUNK, rounds // 10_000)
    chunks = [range(first, min(first + size, rounds)) for first in range(0, rounds, size)]
    workers = min(cores, len(chunks), 61)  # Windows allows no more
    if workers == 1:
        yield from map(play, chunks)
        return
    pool = ProcessPoolExecutor(workers, initializer=_leave_interrupts_to_the_parent)
    try:
        yield from pool.map(play, chunks)
    except BrokenExecutor:
        raise InputError("a process of the arena ended abruptly; did a bot exit it?") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _leave_interrupts_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
