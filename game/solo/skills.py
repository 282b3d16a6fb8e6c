"""The skills that earn stars. Each is judged by the chances that came, never by the luck of a deal.

A skill is a function that says whether a chance was taken, or None where there was no
chance. It sees only the person's own view. Its name is the key to its sentence.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from game.coach import Work
from game.records import Record, replay
from game.rules import Action, Card, Colour, Event, View, events
from game.rules.actions import TURN_OPENERS
from game.rules.forecast import forecasts, shortest_trade
from game.rules.questions import NEARLY_OUT, is_attack, playable

FAR_FROM_OUT = 5


class Chances(NamedTuple):
    taken: int
    offered: int


class Moment(NamedTuple):
    """One action by anybody, and what the person knew just before it."""

    seat: int  # the person's
    view: View
    action: Action
    events: Sequence[Event]
    after: View
    lacks: Sequence[Colour | None]  # the colour on which each seat drew, until it gains or shows it
    is_advised: bool = False  # it goes against a skill, but is the move that the coach prefers

    @property
    def hand(self) -> tuple[Card, ...]:
        return self.view.hands[self.seat]

    @property
    def next_count(self) -> int:
        return self.view.counts[self.view.after(self.seat)]

    @property
    def fewest(self) -> int:
        """The cards of the rival who is nearest to going out."""
        return min(self.view.counts[seat] for seat in self.view.others(self.seat))

    @property
    def options(self) -> frozenset[Card]:
        """The cards that fit, if this is the person's own choice of a card on turn."""
        is_own_turn = self.action.seat == self.seat == self.view.turn
        is_free = is_own_turn and self.action.verb in ("play", "draw") and not self.view.owed
        return playable(self.view, self.seat) if is_free else frozenset()

    def held(self, colour: Colour) -> int:
        return sum(colour in card.colours for card in self.hand)

    def left(self, card: Card) -> int:
        """How many cards of its colour the hand has after `card`."""
        return max(map(self.held, card.colours)) - 1

    def chose(self, is_good: Callable[[Card], bool], *, wilds: bool = False) -> bool | None:
        """It is a chance only where both a good and a bad card could have been played."""
        cards = {card for card in self.options if wilds or not card.is_wild}
        if self.action.card not in cards or len(set(map(is_good, cards))) < 2:
            return None
        return is_good(self.action.card)


Skill = Callable[[Moment], bool | None]


def shout(moment: Moment) -> bool | None:
    for event in moment.events:
        match event:
            case events.Shouted(moment.seat):
                return True
            case events.Drew(moment.seat, _, _, "caught" | "silence"):
                return False
    return None


def catch(moment: Moment) -> bool | None:
    """A rival who is caught by another was no chance."""
    if moment.action.verb == "catch":
        return moment.action.seat == moment.seat or None
    got_away = moment.view.exposed - moment.after.exposed - {moment.seat}
    return False if got_away else None


def jump(moment: Moment) -> bool | None:
    view = moment.view
    if view.turn == moment.seat or moment.action.verb not in TURN_OPENERS:
        return None
    return moment.action.seat == moment.seat if playable(view, moment.seat) else None


def name_longest(moment: Moment) -> bool | None:
    action, held = moment.action, {each: moment.held(each) for each in moment.view.top.choices}
    if moment.view.top.is_roulette:  # that colour is one to be drawn, not one to be played
        return None
    if action.seat != moment.seat or not action.colour or len(set(held.values())) < 2:
        return None
    return held[action.colour] == max(held.values())


def keep_wild(moment: Moment) -> bool | None:
    if moment.fewest <= NEARLY_OUT:
        return None
    return moment.chose(lambda card: not card.is_wild, wilds=True)


def stay_long(moment: Moment) -> bool | None:
    longest = max((moment.left(card) for card in moment.options if card.colours), default=0)
    return moment.chose(lambda card: moment.left(card) == longest)


def follow_on(moment: Moment) -> bool | None:
    return moment.chose(lambda card: moment.left(card) > 0)


def chain(moment: Moment) -> bool | None:
    """For a duel by Classic's rules, where every action card brings another turn."""

    def goes_on(card: Card) -> bool:
        has_its_like = sum(each.face == card.face for each in moment.hand) > 1
        return has_its_like or moment.left(card) > 0

    return moment.chose(lambda card: not card.is_number and goes_on(card))


def strike(moment: Moment) -> bool | None:
    def keeps_them_waiting(card: Card) -> bool:
        ahead = forecasts(moment.view, moment.seat, card)[0]
        return ahead.attacks or ahead.answerer != moment.view.after(moment.seat)

    if moment.next_count > NEARLY_OUT:
        return None
    return moment.chose(keeps_them_waiting)


def save_attack(moment: Moment) -> bool | None:
    if moment.next_count < FAR_FROM_OUT:
        return None
    return moment.chose(lambda card: not is_attack(card))


def starve(moment: Moment) -> bool | None:
    lacked = moment.lacks[moment.view.after(moment.seat)]
    return moment.chose(lambda card: lacked in card.colours)


def no_bluff(moment: Moment) -> bool | None:
    if not (moment.view.colour and moment.held(moment.view.colour)):
        return None
    return moment.chose(lambda card: not card.can_bluff, wilds=True)


def stack(moment: Moment) -> bool | None:
    view, action = moment.view, moment.action
    is_answer = action.seat == moment.seat == view.turn and action.verb in ("play", "take")
    if is_answer and view.owed and playable(view, moment.seat):
        return action.verb == "play"
    return None


def lay_run(moment: Moment) -> bool | None:
    action = moment.action
    is_a_choice = (
        moment.view.in_run and action.seat == moment.seat and action.verb in ("play", "pass")
    )
    return action.verb == "play" if is_a_choice else None


def sweep(moment: Moment) -> bool | None:
    return moment.chose(lambda card: card.sweeps and moment.left(card) >= 2, wilds=True)


def trade(moment: Moment) -> bool | None:
    view, action = moment.view, moment.action
    if action.seat == moment.seat and action.verb == "swap" and action.target is not None:
        return view.counts[action.target] == moment.fewest if view.seats > 2 else None
    seat, held = moment.seat, len(moment.hand)
    return moment.chose(lambda card: (shortest_trade(view, seat, card) or 0) < held, wilds=True)


def shed(moment: Moment) -> bool | None:
    dearest = max((card.points for card in moment.options if card.colours), default=0)
    if moment.fewest > NEARLY_OUT:
        return None
    return moment.chose(lambda card: card.points >= dearest, wilds=True)


_RACES = (shout, catch, jump)  # which no choice of a card excuses


def chances(skill: Skill, moments: Iterable[Moment]) -> Chances:
    """The coach's own move misses no chance."""
    counted = (each for each in moments if not each.is_advised or skill in _RACES or skill(each))
    judged = [each for each in map(skill, counted) if each is not None]
    return Chances(sum(judged), len(judged))


def moments(record: Record, index: int, seat: int, skills: Sequence[Skill]) -> Work[list[Moment]]:
    """The coach is asked only about the moves that go against one of `skills`."""
    from game.coach.adviser import Adviser  # it needs the bots, and the title does not

    (game, _), adviser, found = record.rebuild(index, 0), Adviser(seat), []
    view, lacks = game.view((seat,)), list[Colour | None]([None] * game.seats)
    adviser.observe(events.seen_by(game.opening, (seat,)), ())
    for step in record.rounds[index].steps:
        moves, happened = game.moves(), replay(game, step)
        after = game.view((seat,))
        moment = Moment(seat, view, step.action, happened, after, tuple(lacks))
        is_own_move = view.turn == seat and step.action in moves
        if is_own_move and any(skill(moment) is False for skill in skills):
            is_advised = yield from adviser.prefers(view, moves, step.action)
            moment = moment._replace(is_advised=is_advised)
        found.append(moment)
        adviser.observe(events.seen_by(happened, (seat,)), view.hands[seat])
        _note_lacks(lacks, view.colour, happened)
        view = after
        yield
    return found


def _note_lacks(lacks: list[Colour | None], colour: Colour | None, told: Sequence[Event]) -> None:
    for event in told:
        match event:
            case events.Drew(seat, _, _, cause):
                lacks[seat] = colour if cause == "draw" else None
            case events.Played(seat, card) if lacks[seat] in card.colours:
                lacks[seat] = None
            case events.Swapped() | events.Rotated():
                lacks[:] = [None] * len(lacks)
