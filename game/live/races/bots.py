"""Bots that react like people: when they move, jump, shout and catch."""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from math import inf
from random import Random

from game.bots import Bot
from game.bots.attentive import AttentiveBot
from game.bots.habits import Habitual
from game.live.notices import Apply, Due, Effects, is_aside
from game.live.timeline import Timeline
from game.live.timing import FASTEST_BOT, FOLLOW_UP, HOLD
from game.rules import Action, Event, Round
from game.rules.events import seen_by
from game.rules.questions import first_twin, is_down_to_a_shout

_AFTERTHOUGHT = (1600, 3000)
_THINKS_AHEAD = 120
_THINKING = (580, 840)


class BotSeats:
    def __init__(self, game: Round, timeline: Timeline, bots: Mapping[int, Bot], seed: str) -> None:
        self._game = game
        self._timeline = timeline
        self._bots = bots
        # A stream for each purpose: a wait that everyone sees must not depend on any hand.
        self._waits = Random(f"{seed}/waits")
        self._eyes = Random(f"{seed}/jumps")
        self._voices = Random(f"{seed}/shouts")
        self._wait = 0.0
        self._plans: dict[Action, float] = {}  # shouts and catches, and when each is due
        self._jumps: dict[int, float] = {}  # who has noticed a twin, and when it is due
        self._decided: dict[int, Action] = {}
        self._silent: dict[int, float] = {}
        self._thoughts: Iterator[None] = iter(())
        self._unheard: deque[tuple[int, Sequence[Event]]] = deque()

    def observe(self, events: Sequence[Event]) -> None:
        """Each bot is told in one of the next frames, or else before it decides anything."""
        self._thoughts = iter(())
        self._unheard += [(seat, events) for seat in self._bots]
        if self._game.winner is not None:
            self._tell(len(self._unheard))

    def _tell(self, count: int) -> None:
        for _ in range(min(count, len(self._unheard))):
            seat, events = self._unheard.popleft()
            self._bots[seat].observe(seen_by(events, (seat,)))

    def react(self, events: Sequence[Event]) -> None:
        """Make plans for what has just been shown."""
        timeline, game = self._timeline, self._game
        self._plans = {action: at for action, at in self._plans.items() if not game.refusal(action)}
        self._decided.clear()
        if not is_aside(events):
            self._wait = self._turn_wait()
            self._jumps = self._notice_twins() if timeline.is_jumpable else {}
        for seat, since in timeline.silent.items():
            if self._silent.get(seat) != since:
                self._plan_for_silence(seat, since)
        self._silent = dict(timeline.silent)
        # It must not refer to these seats, or only the cycle collector could free them.
        self._thoughts = _ponder(game, self._bots, (*self._jumps, game.turn), self._decided)

    def think(self) -> bool:
        """One step towards the decisions to come, if any is left. It changes none of them."""
        if self._unheard:
            self._tell(1)
            return True
        return any(True for _ in self._thoughts)

    def due(self) -> Iterator[Due]:
        """Catches and jumps come first, so that they win a tie with the move on turn."""
        timeline, game = self._timeline, self._game
        for action, at in sorted(self._plans.items(), key=lambda plan: plan[1]):
            grace = -inf if action.target is None else timeline.grace_ends(action.target)
            yield Due(max(self._untimed(at), grace), partial(self._carry_out, action))
        for seat, at in self._jumps.items():
            yield self._move(seat, max(self._untimed(at), timeline.automatic_at(seat)))
        if game.turn in self._bots:
            at = timeline.ready_at + self._wait
            if not (game.choice or game.in_run):
                at = max(at, timeline.automatic_at(game.turn), timeline.held_until)
            yield self._move(game.turn, at)

    def _untimed(self, at: float) -> float:
        """In the untimed mode there is nobody left to race once the prompt is answered."""
        timeline = self._timeline
        if timeline.timing.untimed and timeline.people:
            return timeline.ready_at + FASTEST_BOT
        return at

    def _move(self, seat: int, at: float) -> Due:
        """A bot thinks a little ahead, so that no one frame pays for both thought and card."""
        if seat in self._decided:
            return Due(at, partial(self._carry_out, self._decided[seat]))
        return Due(at - _THINKS_AHEAD, partial(self._decide, seat))

    def _turn_wait(self) -> float:
        game, timing = self._game, self._timeline.timing
        dice = self._waits.random()
        if game.turn not in self._bots:
            return 0.0
        if game.choice or game.has_drawn or game.in_run:
            return max(FASTEST_BOT, FOLLOW_UP * timing.pace)
        if self._timeline.is_jumpable and not timing.untimed:
            # A fast game trims the hold to its minimum, and no further.
            beyond = _between(self._bots[game.turn].temperament.hold, dice) - HOLD
            return timing.race(HOLD + beyond * min(1.0, timing.pace**2)) * self._timeline.patience
        return max(FASTEST_BOT, _between(_THINKING, dice) * timing.pace)

    def _notice_twins(self) -> dict[int, float]:
        game = self._game
        return {
            seat: self._timeline.shown_at + self._reaction(bot, self._eyes)
            for seat, bot in self._bots.items()
            if seat != game.turn
            and first_twin(game, seat)
            and self._eyes.random() < bot.temperament.jumps
        }

    def _plan_for_silence(self, target: int, since: float) -> None:
        timeline, dice = self._timeline, self._voices
        if target in self._bots:
            # One card left by a penalty is no slip, so it gets the bot's usual care.
            slipped = target in self._game.exposed or self._game.thrower == target
            temperament = self._bots[target].temperament
            if dice.random() < (temperament.remembers if slipped else temperament.shouts):
                delay = timeline.timing.race(_between(_AFTERTHOUGHT, dice.random()))
                self._plans[Action(target, "uno")] = since + delay
        for seat, bot in self._bots.items():
            catch = Action(seat, "catch", target=target)
            if not self._game.refusal(catch) and dice.random() < bot.temperament.catches:
                self._plans[catch] = since + self._reaction(bot, dice)

    def _reaction(self, bot: Bot, dice: Random) -> float:
        delay = _between(bot.temperament.reaction, (dice.random() + dice.random()) / 2)
        return max(FASTEST_BOT, self._timeline.timing.race(delay))

    def _decide(self, seat: int) -> tuple[()]:
        self._tell(len(self._unheard))
        game, bot = self._game, self._bots[seat]
        view, options = game.view((seat,)), _options(game, seat)
        if seat == game.turn:
            move = bot.choose(view, options)
        else:
            if (jump := bot.jump(view, options)) is None:
                del self._jumps[seat]
                return ()
            move = jump
        self._decided[seat] = move
        return ()

    def _carry_out(self, action: Action) -> Effects:
        game, seat = self._game, action.seat
        self._plans.pop(action, None)
        shout = Action(seat, "uno")
        may_shout = (
            is_down_to_a_shout(game, action)
            and len(game.hands[seat]) > 1
            and not game.refusal(shout)
        )
        if may_shout and self._voices.random() < self._bots[seat].temperament.shouts:
            yield Apply(shout)
        yield Apply(action)


def _ponder(
    game: Round, bots: Mapping[int, Bot], seats: Sequence[int], decided: Mapping[int, Action]
) -> Iterator[None]:
    for seat in seats:
        bot = bots.get(seat)
        options = [] if seat in decided else _options(game, seat)
        if isinstance(bot, AttentiveBot | Habitual) and options:
            yield from bot.ponder(game.view((seat,)), options)


def _options(game: Round, seat: int) -> list[Action]:
    if seat == game.turn:
        return game.moves()
    return [action for action in game.legal(seat) if action.verb == "play"]


def _between(span: tuple[int, int], share: float) -> float:
    return span[0] + (span[1] - span[0]) * share
