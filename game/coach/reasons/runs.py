"""Cards that go one after another in a turn, where that is not a certain win."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from game.bots.certain import Run, certain_win
from game.coach import finished
from game.rules import COLOURS, Action, Card, View, parse_card
from game.rules.forecast import Forecast, forecasts
from game.rules.legality import allowed

# A hand full of Skips has more orders than a frame has time for.
_CHAINS_TRIED, _CARDS_TRIED = 60, 25
_WILD = parse_card("W")


def likely_win(line: Forecast) -> Run:
    """A run that goes out unless a rival stacks, deflects or jumps in."""
    view = line.view
    rules = replace(view.rules, stacking="off", deflect=False, jump_in="off")
    return _search(replace(view, rules=rules), line.seat, line.move)


def runs_to_come(line: Forecast) -> list[Run]:
    """For each colour on which the next turn would empty the hand, the run that does it."""
    if len(line.hand) < 2:
        return []
    rules = replace(line.view.rules, jump_in="off", stacking="off", deflect=False)
    later = replace(_with_the_hand_left(line), rules=rules, top=_WILD, window=False)
    runs = []
    for colour in COLOURS:
        view = replace(later, colour=colour)
        cards = allowed(view, line.seat).intersection(line.hand)
        view.legal = tuple(Action(line.seat, "play", card) for card in cards)
        runs.append(_search(view, line.seat))
    return [run for run in runs if run]


def longest_chain(line: Forecast) -> tuple[Card, ...]:
    """The most cards that can be played in a row from here, this one first."""
    return max(islice(_chains(line), _CHAINS_TRIED), key=len, default=())


def _search(view: View, seat: int, first: Action | None = None) -> Run:
    return finished(certain_win(view, seat, first, most_tries=_CARDS_TRIED)) or ()


def _with_the_hand_left(line: Forecast) -> View:
    hands = {line.seat: line.hand}
    return replace(line.view, hands=hands, choice=None, owed=0, has_drawn=False, in_run=False)


def _chains(line: Forecast) -> Iterator[tuple[Card, ...]]:
    top, rules = line.card, line.view.rules
    if top is None:
        return
    yield (top,)
    can_be_answered = rules.stacking != "off" or rules.jump_in != "off" or rules.deflect
    if line.answerer != line.seat or (line.owed and can_be_answered) or line.colour is None:
        return
    then = replace(_with_the_hand_left(line), top=top, colour=line.colour)
    for card in filter(allowed(then, line.seat).__contains__, dict.fromkeys(line.hand)):
        is_a_bluff = card.can_bluff and line.held(line.colour) and rules.draw_four != "free"
        ways = [] if is_a_bluff else forecasts(then, line.seat, card)
        for way in ways if ways and ways[0].skips else ways[:1]:
            if way.giver is None or not way.hand:
                yield from ((top, *rest) for rest in _chains(way))
