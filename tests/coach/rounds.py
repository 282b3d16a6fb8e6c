"""Rounds that bots have played through the host, for a review to look at."""

from random import Random

from game.animals import ANIMALS
from game.bots.levels import LEVELS
from game.coach import finished
from game.coach.appraisal import appraise
from game.live.round import LiveRound
from game.live.timing import VirtualClock
from game.records import Header, Recorder, Step
from game.rules import PRESETS, Result, Round, parse_action
from game.rules.dealing import deal
from game.rules.notation import parse_position
from game.seats.line_up import HUMAN, LineUp, Seat
from game.seats.totals import SeatedMatch

MOST_ACTIONS = 3000
DRAW = "y1 y2 y3 y4 y5 y6 y7 y8"
PEOPLE = ("Ann", "Ben")
DAY = "2026-01-02T03:04:05+00:00"


def fresh(rules, seats, seed):
    dealer = Random(seed).randrange(seats)
    return Round(rules, deal(rules, seats, dealer, seed), seed)


def play_on(game, players, seed, past=None, thoughts=0):
    """Returns the steps."""
    bots = {seat: LEVELS[name](seat, Random(f"{seed}/{seat}")) for seat, name in enumerate(players)}
    clock, steps = VirtualClock(), []

    def witness(action, at, *_):
        steps.append(Step(action, at))

    host = LiveRound(game, bots, clock, seed=seed, witness=witness, past=past)
    while len(steps) < MOST_ACTIONS and (due := host.next_due()) is not None:
        clock.now = due
        host.update()
        for _ in range(thoughts):
            host.think()
    return steps


def played(rules, players, seed):
    return play_on(fresh(rules, len(players), seed), players, seed)


def at(preset, hands, discard, actions=(), options=(), **position):
    """A round from a position in the referee's format, and `actions` as its steps."""
    rules = PRESETS[preset].changed({"uno": "auto", **dict(options)})
    data = {"hands": hands, "discard": discard, "draw": DRAW} | position
    steps = [Step(parse_action(text, len(hands)), 0) for text in actions]
    return Round(rules, parse_position(data, rules)), steps


def reviewed(game, steps, players=None, seat=0):
    players = players or ["normal"] * game.seats
    return finished(appraise(game, steps, seat, players, range(len(steps))))


def store(
    players, rounds=1, *, rules=PRESETS["classic"], seed=1, people=(0,), unfinished=0, notes=()
):
    """A match on disk, in which `players` have played as the `people`. Returns its path.

    `notes` makes, from the line-up, an entry for the start of the rounds with these indices.
    """
    names = [
        (["You"] if len(people) == 1 else PEOPLE)[people.index(seat)] if seat in people else name
        for seat, name in zip(range(len(players)), ANIMALS, strict=False)
    ]
    seats = tuple(
        Seat(name, HUMAN if seat in people else players[seat]) for seat, name in enumerate(names)
    )
    match = SeatedMatch(LineUp("Classic", rules, seats), seed)
    recorder = Recorder.create(Header(match.line_up, seed, DAY))
    for number in range(rounds + bool(unfinished)):
        recorder.start_round(match.deal())
        if number in notes:
            recorder.note(notes[number](match.line_up))
        steps, game = play_on(match.start(), players, f"{seed}/{number}"), match.start()
        for step in steps if number < rounds else steps[:unfinished]:
            recorder.action(step.action, step.at_ms, game.apply(step.action))
        if game.winner is not None:
            match.score(result := Result(game.winner, game.points()))
            recorder.end_round(result)
    recorder.close()
    return recorder.path
