"""Rounds on the real host, played by people who take their time. Times are milliseconds.

The times are assumptions: nobody was timed. People choose their cards as `normal` does.
"""

from dataclasses import dataclass
from math import inf
from random import Random

from game.bots.levels import LEVELS
from game.live.round import LiveRound
from game.live.sight import SCREEN, Handover, Intent, Key, Looking, Private
from game.live.timing import VirtualClock
from game.rules import Match, Result
from game.rules import events as ev
from game.rules.actions import TURN_OPENERS
from game.rules.events import seen_by
from game.rules.questions import first_twin

HAND_OVER = 2000
CHOOSE = {"covered": 3000, "open": 2500, "phone": 2500}
FOLLOW_UP = 1500  # for a colour, or for cards that have just been drawn
FIRST_LOOK = {True: 8000, False: 3000}  # with jump-ins, and without
NOTICES = {"covered": 0.7, "open": 0.85, "phone": 0.85}  # a twin
REACTION = (800, 1800)
SCORES = 10_000  # to read them, and ask for the next round

# A real deck, for the same moves.
TURN, JUMP, PENALTY, PENALTY_CARD = 3000, 1200, 1000, 700
DEAL_AND_SCORE, FOR_EACH_SEAT = 45_000, 3500


@dataclass
class Played:
    time: float = SCORES
    real_deck: float = DEAL_AND_SCORE
    turns: int = 0  # plays, draws, takes and challenges
    result: Result | None = None


class _Round:
    """`seats` has each person's place, or None for a `normal` bot."""

    def __init__(self, game, seats, seed):
        self.game, self.seats, self.dice = game, seats, Random(seed)
        self.clock, self.played = VirtualClock(), Played()
        self.played.real_deck += FOR_EACH_SEAT * len(seats)
        self.people = {seat: place for seat, place in enumerate(seats) if place}
        self.minds = [
            LEVELS["normal"](seat, Random(f"{seed}/{seat}")) for seat in range(len(seats))
        ]
        bots = {seat: mind for seat, mind in enumerate(self.minds) if not seats[seat]}
        self.host = LiveRound(
            game, bots, self.clock, seed=seed, places=self.people, witness=self.witness
        )
        self.tell(game.opening)
        self.steps, self.has_drawn = 0, False
        self.task, self.task_ends = None, inf
        self.raced, self.jumps = None, {}

    def tell(self, events):
        for seat in self.people:
            self.minds[seat].observe(seen_by(events, (seat,)))

    def witness(self, action, _, events, *__):
        self.tell(events)
        played, first = self.played, events[0]
        if action.verb in TURN_OPENERS:
            played.turns += 1
            self.jumps = {}
        if isinstance(first, ev.Played) and first.jumped:
            played.real_deck += JUMP
        elif action.verb in ("play", "draw") and not self.has_drawn:
            played.real_deck += TURN
        elif action.verb in ("play", "pass", "colour", "swap"):
            played.real_deck += FOLLOW_UP
        for event in events:
            if isinstance(event, ev.Drew) and event.cause != "draw":
                played.real_deck += PENALTY + PENALTY_CARD * event.count
        self.steps += action.verb not in ("uno", "catch")
        self.has_drawn = self.game.has_drawn

    def play(self):
        host, clock, timeline = self.host, self.clock, self.host._timeline
        while not (sight := host.sight(SCREEN)).is_over:
            self.look_for_twins(sight)
            self.take_up_a_task(sight)
            due, skipped = host.next_due(), host.now() - clock.now  # as bots finish a round alone
            moments = (at for at in (timeline.shown_at, timeline.lifts_at) if at > host.now())
            clock.now = 1e-6 + min(
                min([inf if due is None else due, *moments]) - skipped,
                self.task_ends,
                *self.jumps.values(),
            )
            assert clock.now < inf, "the table is stuck"
            self.act()
            host.update()
        self.played.time += clock.now
        self.played.result = Result(self.game.winner, self.game.points())
        return self.played

    def look_for_twins(self, sight):
        if sight.is_shown and sight.view.twins() and self.raced != sight.card:
            self.raced = sight.card
            self.jumps = {
                seat: self.clock.now + self.dice.uniform(*REACTION)
                for seat, place in self.people.items()
                if seat != self.game.turn
                and first_twin(self.game, seat)
                and self.dice.random() < NOTICES[place]
            }

    def take_up_a_task(self, sight):
        what, takes = self.next_task(sight)
        if (task := what and (what, sight.phase, self.steps)) != self.task:
            self.task, self.task_ends = task, self.clock.now + takes

    def next_task(self, sight):
        game, place = self.game, self.seats[self.game.turn]
        if isinstance(sight.phase, Handover):
            return Key.OPEN, HAND_OVER
        if isinstance(sight.phase, Looking):
            return Key.CONFIRM, FOLLOW_UP if self.steps else FIRST_LOOK[game.rules.jump_in != "off"]
        own = self.host.sight(Private(game.turn)) if place == "phone" else sight
        if not (sight.is_shown and (own.choices or own.mover is not None)):
            return None, inf
        return "move", FOLLOW_UP if game.choice or game.has_drawn else CHOOSE[place]

    def act(self):
        game, now = self.game, self.clock.now
        for seat in [seat for seat, at in self.jumps.items() if at <= now]:
            if self.jumps.pop(seat, None):
                self.throw(seat, Key.JUMP)
        if self.task_ends > now or self.task[2] != self.steps:
            return
        what, seat, self.task_ends = self.task[0], game.turn, inf
        if what != "move":
            self.press(None, what)
        elif (move := self.minds[seat].choose(game.view((seat,)), game.moves())).card:
            self.throw(seat, move)
        else:
            self.press(seat, move)
        self.task = None

    def throw(self, seat, what):
        if len(self.game.hands[seat]) == 2 and self.game.rules.uno != "auto":
            self.press(seat, Key.UNO)
        self.press(seat, what)

    def press(self, seat, what):
        self.host.submit(Intent(seat, what, self.host.sight(SCREEN).card, self.clock.now))


def play_round(rules, seats, seed):
    return _Round(Match(rules, len(seats), seed).start(), seats, str(seed)).play()


def rounds_in_a_match(rules, results, matches=200):
    """On average, were each round's result one of `results`, at a seat drawn by lot."""
    dice, seats, rounds = Random(0), len(results[0].points), 0
    for _ in range(matches):
        match = Match(rules, seats, 0)
        while not match.is_over():
            result, by = dice.choice(results), dice.randrange(seats)
            match.score(
                Result((result.winner - by) % seats, result.points[by:] + result.points[:by])
            )
        rounds += len(match.results)
    return rounds / matches


def match_minutes(rules, seats, rounds):
    """How long a match takes, going by so many rounds."""
    played = [play_round(rules, seats, seed) for seed in range(rounds)]
    each = sum(one.time for one in played) / rounds / 60_000
    if rules.length == "endless":
        return each
    return each * rounds_in_a_match(rules, [one.result for one in played])
