"""One seat's round, choice by choice."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from game.bots.attentive import is_bare_choice
from game.bots.certain import Run
from game.records import Step, replay
from game.rules import Action, Colour, Round, View
from game.rules.events import seen_by
from game.rules.scoring import side_of
from game.words import Cast, Text
from game.words.alone import review as words
from game.words.alone.reasons import Reason

from . import Work
from .adviser import Adviser, chance, way_out
from .luck import Sequel, is_shout_penalty
from .reasons.terms import is_yet_to_name, sheds_points

# With more seats there is less chance to lose.
_MISTAKE, _MISTAKE_IN_A_DUEL = 0.08, 0.1
_SLIP = 0.5  # of a mistake's cost
ALIKE = 0.01  # moves that differ by less are as good as each other
_FALL = 0.15  # from one choice to the next, which wants explaining
_LOSING = 0.5
_CLOSE = 0.01  # a choice, on average


@dataclass(frozen=True, slots=True)
class Choice:
    step: int  # the action's index in its round
    view: View  # what the person saw
    played: Action
    best: Action  # the Expert's
    chance: float  # of going out first, after `best`
    cost: float  # how much less it was after `played`
    is_excused: bool = False  # it shed costly cards before a likely loss
    reasons: tuple[Reason, ...] = ()  # for `best`
    names: Colour | None = None  # the colour that would go with `best`, if it asks for one
    merits: tuple[Reason, ...] = ()  # for `played`, if that was another move and as good
    second: Action | None = None  # the best of the other moves
    lead: float = 0.0  # how much less the chance would have been after that
    win: Run = ()  # a certain one that was on offer. It begins with `best`
    finds_a_win: bool = False  # it is the first move of one, and not the only
    fall: tuple[Reason, ...] = ()  # what happened next, if the chance then fell far

    @property
    def lets_a_win_go(self) -> bool:
        return bool(self.win) and self.played != self.best

    @property
    def a_mistakes_cost(self) -> float:
        return _MISTAKE_IN_A_DUEL if self.view.seats == 2 else _MISTAKE

    @property
    def is_mistake(self) -> bool:
        return self.lets_a_win_go or (self.cost >= self.a_mistakes_cost and not self.is_excused)

    @property
    def is_faulty(self) -> bool:
        """A mistake or a slip. Any less is a matter of taste."""
        is_a_slip = self.cost >= _SLIP * self.a_mistakes_cost and not self.is_excused
        return self.is_mistake or is_a_slip

    @property
    def is_the_only_right_one(self) -> bool:
        return self.played == self.best and self.lead >= self.a_mistakes_cost


@dataclass(frozen=True, slots=True)
class Review:
    seat: int
    choices: tuple[Choice, ...]
    won: bool
    missed_a_shout: bool  # and drew cards for it

    @property
    def mistakes(self) -> list[Choice]:
        return [choice for choice in self.choices if choice.is_mistake]

    @property
    def matched(self) -> int:
        return sum(choice.played == choice.best for choice in self.choices)

    @property
    def cost(self) -> float:
        return sum(choice.cost for choice in self.choices if not choice.is_excused)

    @property
    def is_good(self) -> bool:
        """No mistake, and not so many small differences that they add up to one."""
        is_close = self.cost < max(_MISTAKE, _CLOSE * len(self.choices))
        return is_close and not (self.mistakes or self.missed_a_shout)

    def most_telling(self) -> int:
        """The index of the worst mistake, or else of why it was lost, or else of the best find."""

        def weight(choice: Choice) -> tuple[float, ...]:
            is_unlucky = bool(choice.fall) and not self.won
            mistake = choice.lets_a_win_go, choice.is_mistake * choice.cost
            return *mistake, is_unlucky * choice.chance, choice.finds_a_win, choice.lead

        return max(range(len(self.choices)), key=lambda at: weight(self.choices[at]), default=0)

    def summary(self, cast: Cast) -> Text:
        if self.mistakes:
            verdict = words.MISTAKES(count=len(self.mistakes))
        elif self.is_good:
            verdict = words.PLAYED_WELL if self.won else words.PLAYED_WELL_AND_LOST
        else:
            verdict = words.MISSED_SHOUT if self.missed_a_shout else words.SMALL_SLIPS
        return words.summary(cast, self.seat, len(self.choices), self.matched, verdict)


def appraise(
    game: Round, steps: Sequence[Step], seat: int, players: Sequence[str], own: Collection[int]
) -> Work[Review]:
    """Play `game` through `steps`, judging those of `seat` whose index is in `own`.

    `players` holds who plays each seat. The judge gets that seat's views and events, and no more.
    """
    adviser, missed_a_shout = Adviser(seat), False
    side = side_of(game.rules, seat, game.seats)
    rivals = [player for other, player in enumerate(players) if other not in side]
    choices: list[Choice] = []
    sequel = Sequel(seat)
    adviser.observe(seen_by(game.opening, (seat,)), ())
    for index, step in enumerate(steps):
        view, moves, move = game.view((seat,)), game.moves(), step.action
        if index in own and move.seat == seat and len(moves) > 1 and move in moves:
            unjudged = Choice(index, view, move, move, chance=1, cost=0)
            if choice := (yield from _judge(adviser, unjudged, moves, rivals)):
                _explain_a_fall(choices, choice.chance, sequel, view)
                is_new = not (choices and choices[-1].win and not choices[-1].lets_a_win_go)
                is_a_find = is_new and len(choice.win) > 1 and not choice.lets_a_win_go
                choices.append(replace(choice, finds_a_win=is_a_find))
                sequel = Sequel(seat)
        events = seen_by(replay(game, step), (seat,))
        missed_a_shout |= any(is_shout_penalty(event, seat) for event in events)
        sequel.hear(view, events)
        adviser.observe(events, view.hands[seat])
        yield
    if game.winner is not None:
        _explain_a_fall(choices, game.winner in side, sequel, game.view((seat,)))
    return Review(seat, tuple(choices), game.winner in side, missed_a_shout)


def _explain_a_fall(choices: list[Choice], now: float, sequel: Sequel, view: View) -> None:
    """What follows a fault is not put down to luck."""
    last = choices[-1] if choices else None
    if last and not last.is_faulty and last.chance - last.cost - now >= _FALL:
        choices[-1] = replace(last, fall=sequel.told(view))


def _can_be_weighed(view: View, seat: int) -> bool:
    """The network knows nothing of a missed shout, and its chance is that of being first."""
    if len(view.left) > len(view.knocked_out):
        return False
    is_silent = view.rules.uno == "last_card" and seat not in view.called
    hangs_on_a_shout = is_silent and view.counts[seat] == 1 and not view.choice
    return not (is_bare_choice(view) or hangs_on_a_shout)


def _judge(
    adviser: Adviser, choice: Choice, moves: Sequence[Action], rivals: Sequence[str]
) -> Work[Choice | None]:
    """`choice` comes as if it were the best move, and sure to win."""
    view, move = choice.view, choice.played
    if win := (yield from adviser.certain_win(view)):
        kept = yield from adviser.certain_win(view, move)
        if kept is None:  # too many ways to try, so nobody can say that it was let go
            return None
        win = kept or win
        choice = replace(choice, best=win[0], win=win, reasons=(way_out(win, view),))
    if not _can_be_weighed(view, move.seat):
        return choice if choice.lets_a_win_go else None
    if win and not choice.lets_a_win_go:
        return choice
    best, *others = options = yield from adviser.weigh(view, moves)
    chances = {option.move: chance(option.verdict, rivals, view.rules) for option in options}
    if win:
        return replace(choice, cost=max(ALIKE, 1 - chances[move]))
    before, played = chances[best.move], next(each for each in options if each.move == move)
    second = max(others, key=lambda each: chances[each.move], default=best)
    cost, rated = max(0.0, before - chances[move]), others if played is best else [played]
    worse = [each for each in rated if before - chances[each.move] >= ALIKE]
    # Where two cards are as good as each other, it teaches little that a draw is worse.
    worse = worse if any(each.move.verb == second.move.verb for each in worse) else rated
    reasons = yield from adviser.reasons(best.ahead, [each.ahead for each in worse])
    is_as_good = played is not best and cost < ALIKE
    own = replace(played.ahead, colour=None) if is_yet_to_name(played.ahead) else played.ahead
    merits = (yield from adviser.reasons(own, [best.ahead])) if is_as_good else ()
    return replace(
        choice,
        best=best.move,
        chance=before,
        cost=cost,
        is_excused=before < _LOSING and sheds_points(played.ahead, best.ahead),
        reasons=tuple(reasons),
        names=best.ahead.colour if is_yet_to_name(best.ahead) else None,
        merits=tuple(merits),
        second=second.move,
        lead=before - chances[second.move],
    )
