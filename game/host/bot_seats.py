"""Bots that react like people: when they move, jump, shout and catch."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from math import inf
from random import Random

from game.bots import Bot
from game.rules import Action, Event, InputError
from game.rules.events import seen_by

from .stage import Due, Stage, is_aside
from .timing import FASTEST_BOT, HOLD

_AFTERTHOUGHT = (1600, 3000)
_THINKS_AHEAD = 120
_THINKING = (580, 840)
_FOLLOW_UP = 360  # to name a colour, or to play or pass after a draw


class BotSeats:
    def __init__(
        self, stage: Stage, bots: Mapping[int, Bot], seed: str, apply: Callable[[Action], object]
    ) -> None:
        self._stage = stage
        self._bots = bots
        self._apply = apply
        # A stream for each purpose: a wait that everyone sees must not depend on any hand.
        self._waits = Random(f"{seed}/waits")
        self._eyes = Random(f"{seed}/jumps")
        self._voices = Random(f"{seed}/shouts")
        self._wait = 0.0
        self._plans: dict[Action, float] = {}  # shouts and catches, and when each is due
        self._jumps: dict[int, float] = {}  # who has noticed a twin, and when it is due
        self._decided: dict[int, Action] = {}
        self._silent: dict[int, float] = {}

    def observe(self, events: Sequence[Event]) -> None:
        for seat, bot in self._bots.items():
            bot.observe(seen_by(events, (seat,)))

    def react(self, events: Sequence[Event]) -> None:
        """Make plans for what has just been shown."""
        stage, game = self._stage, self._stage.game
        self._plans = {action: at for action, at in self._plans.items() if not game.refusal(action)}
        self._decided.clear()
        if not is_aside(events):
            self._wait = self._turn_wait()
            self._jumps = self._notice_twins() if stage.jumpable else {}
        for seat, since in stage.silent.items():
            if self._silent.get(seat) != since:
                self._plan_for_silence(seat, since)
        self._silent = dict(stage.silent)

    def due(self) -> Iterator[Due]:
        """Catches and jumps come first, so that they win a tie with the move on turn."""
        stage, game = self._stage, self._stage.game
        for action, at in sorted(self._plans.items(), key=lambda plan: plan[1]):
            grace = -inf if action.target is None else stage.grace_ends(action.target)
            yield Due(max(self._untimed(at), grace), partial(self._carry_out, action))
        for seat, at in self._jumps.items():
            yield self._move(seat, max(self._untimed(at), stage.automatic_at(seat)))
        if game.turn in self._bots:
            at = max(stage.shown, stage.asked_at) + self._wait
            if not game.choice:
                at = max(at, stage.automatic_at(game.turn), stage.held_until)
            yield self._move(game.turn, at)

    def _untimed(self, at: float) -> float:
        """In the untimed mode there is nobody left to race once the prompt is answered."""
        stage = self._stage
        if stage.timing.untimed and stage.people:
            return max(stage.shown, stage.asked_at) + FASTEST_BOT
        return at

    def _move(self, seat: int, at: float) -> Due:
        """A bot thinks a little ahead, so that no one frame pays for both thought and card."""
        if seat in self._decided:
            return Due(at, partial(self._carry_out, self._decided[seat]))
        return Due(at - _THINKS_AHEAD, partial(self._decide, seat))

    def _turn_wait(self) -> float:
        game, timing = self._stage.game, self._stage.timing
        dice = self._waits.random()
        if game.turn not in self._bots:
            return 0.0
        if game.choice or game.has_drawn:
            return max(FASTEST_BOT, _FOLLOW_UP * timing.pace)
        if self._stage.jumpable and not timing.untimed:
            # A fast game trims the hold to its minimum, and no further.
            beyond = _between(self._bots[game.turn].temperament.hold, dice) - HOLD
            return timing.race(HOLD + beyond * min(1.0, timing.pace**2))
        return max(FASTEST_BOT, _between(_THINKING, dice) * timing.pace)

    def _notice_twins(self) -> dict[int, float]:
        game, twins = self._stage.game, self._stage.game.twins()
        return {
            seat: self._stage.shown + self._reaction(bot, self._eyes)
            for seat, bot in self._bots.items()
            if seat != game.turn
            and not twins.isdisjoint(game.hands[seat])
            and self._eyes.random() < bot.temperament.jumps
        }

    def _plan_for_silence(self, target: int, since: float) -> None:
        stage, dice = self._stage, self._voices
        if target in self._bots:
            # One card left by a penalty is no slip, so it gets the bot's usual care.
            slipped = target in stage.game.exposed or stage.game.thrower == target
            temperament = self._bots[target].temperament
            if dice.random() < (temperament.remembers if slipped else temperament.shouts):
                delay = stage.timing.race(_between(_AFTERTHOUGHT, dice.random()))
                self._plans[Action(target, "uno")] = since + delay
        for seat, bot in self._bots.items():
            catch = Action(seat, "catch", target=target)
            if not stage.game.refusal(catch) and dice.random() < bot.temperament.catches:
                self._plans[catch] = since + self._reaction(bot, dice)

    def _reaction(self, bot: Bot, dice: Random) -> float:
        delay = _between(bot.temperament.reaction, (dice.random() + dice.random()) / 2)
        return max(FASTEST_BOT, self._stage.timing.race(delay))

    def _decide(self, seat: int) -> None:
        game, bot = self._stage.game, self._bots[seat]
        view = game.view((seat,))
        if seat == game.turn:
            options = game.moves()
            move = bot.choose(view, options)
        else:
            options = [action for action in view.legal if action.verb == "play"]
            if (jump := bot.jump(view, options)) is None:
                del self._jumps[seat]
                return
            move = jump
        if move not in options:
            offered = ", ".join(map(str, options))
            raise InputError(f"the bot {type(bot).__name__} chose {move}, not one of: {offered}")
        self._decided[seat] = move

    def _carry_out(self, action: Action) -> None:
        game, seat = self._stage.game, action.seat
        self._plans.pop(action, None)
        shout = Action(seat, "uno")
        down_to_one = action.verb == "play" and len(game.hands[seat]) == 2
        may_shout = down_to_one and not game.refusal(shout)
        if may_shout and self._voices.random() < self._bots[seat].temperament.shouts:
            self._apply(shout)
        self._apply(action)


def _between(span: tuple[int, int], share: float) -> float:
    return span[0] + (span[1] - span[0]) * share
