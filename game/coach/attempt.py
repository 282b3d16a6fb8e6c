"""Going out in one run: the chances that a person let go, and one sitting at such a position."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from game.bots import Bot, Temperament
from game.bots.certain import Search, certain_win
from game.records import Header, Hint, Record, RoundRecord, Step, Undo, match_folder, replay
from game.records.entries import End, Entry, Start
from game.records.recorder import store_whole
from game.rules import COLOURS, Action, Card, Colour, Event, Match, Position, Result, Round, View
from game.rules.events import Reshuffled
from game.rules.forecast import forecast, forecasts
from game.rules.state import same_number
from game.words import Message, Text
from game.words.alone import puzzles as words
from game.words.names import COLOURS_IN_A_SENTENCE, card_name

from . import Work
from .reasons.runs import longest_chain

_PATIENCE = 50_000  # cards laid in thought, so that no winning order is turned down


class _Follower:
    """A round as it is played through, with what a search must know besides a view."""

    def __init__(self, game: Round) -> None:
        self.game = game
        self._beneath: Colour | None = None

    def follow(self, step: Step) -> None:
        self._beneath = self.game.colour if step.action.card else self._beneath
        replay(self.game, step)

    def search(self, seat: int, first: Action | None = None, **limit: int) -> Search:
        return certain_win(self.game.view((seat,)), seat, first, beneath=self._beneath, **limit)


def wins_let_go(record: Record) -> Work[list[tuple[int, int]]]:
    """The index of each round and step at which somebody who played alone let a certain win go."""
    found = []
    for index, played in enumerate(record.rounds):
        table = _Follower(record.rebuild(index, 0)[0])
        for at, step in enumerate(played.steps if played.result else ()):
            line_up, move = played.line_up_at(at), step.action
            is_own = line_up.people == [move.seat] and played.is_by_a_person(at)
            if is_own and move in table.game.moves():
                could_win = yield from table.search(move.seat)
                if could_win and (yield from table.search(move.seat, move)) == ():
                    found.append((index, at))
            table.follow(step)
            yield
    return found


class Bystander(Bot):
    """A rival in a puzzle. It only ever gets to draw."""

    temperament = Temperament(jumps=0, shouts=1, catches=0)

    def choose(self, view: View, moves: Sequence[Action]) -> Action:
        return next((move for move in moves if move.verb == "take"), moves[0])


class DeadEnd(NamedTuple):
    """How far a wrong move leads."""

    laid: tuple[Card, ...]  # the wrong card first
    left: tuple[Card, ...]
    why: Text


class Attempt:
    """It judges each move from the person's own view, and stores itself as a match.

    `lead_in` are the actions from `position` to the puzzle. A wrong move is taken back.
    """

    def __init__(self, header: Header, position: Position, lead_in: Sequence[Step] = ()) -> None:
        self.line_up, self.seat = header.line_up, header.line_up.people[0]
        self.hint: Action | None = None  # until the next move
        self.dead_end: DeadEnd | None = None  # likewise
        self.must_go_back = False
        self.laid: list[Card] = []
        self.is_hinted = self.went_wrong = False
        self.fault: Message | None = None  # of the last saving
        self._header, self._path = header, match_folder.new_path(is_puzzle=True)
        self._standing = RoundRecord(position, header.line_up, list(lead_in))
        self._entries: list[Entry] = [Start(1, position), *lead_in]
        self._unjudged: list[Step] = []
        self._wants_a_hint = False
        self._table = _Follower(self._standing.rebuild(self._match(), 0)[0])
        for step in lead_in:
            self._table.follow(step)

    def _match(self) -> Match:
        return Match(self.line_up.rules, len(self.line_up.seats), self._header.seed)

    def set_out(self) -> tuple[Round, list[list[Event]]]:
        """A round to play on, after the last right move."""
        self._unjudged, self.must_go_back = [], False
        return self._standing.rebuild(self._match())

    def witness(self, action: Action, at: int, events: Sequence[Event], *_: object) -> None:
        orders = tuple(each.order for each in events if isinstance(each, Reshuffled) and each.order)
        self._unjudged.append(Step(action, at, orders))
        if action.seat == self.seat and not self.must_go_back:
            self.hint = self.dead_end = None

    def ask_for_a_hint(self) -> None:
        self._wants_a_hint = not (self.is_solved or self.hint)

    @property
    def is_solved(self) -> bool:
        game = self._table.game
        has_left = self.seat in game.left and self.seat not in game.knocked_out
        return has_left or game.winner == self.seat

    @property
    def lets_play_go_on(self) -> bool:
        """No rival may move before the last card has been found right."""
        return not (self._unjudged or self.must_go_back or self.is_solved)

    def think(self) -> Work[None]:
        """Judge what has been played, and then answer a wish for a hint."""
        while self._unjudged and not (self.must_go_back or self.is_solved):
            yield from self._judge(self._unjudged[0])
        if self._wants_a_hint and self.lets_play_go_on and self._table.game.turn == self.seat:
            run = yield from self._table.search(self.seat, most_tries=_PATIENCE)
            self._wants_a_hint = False
            if run and not self._unjudged:
                self.hint, self.is_hinted = run[0], True
                self._entries.append(Hint(self.seat))
                self._store()

    def _judge(self, step: Step) -> Work[None]:
        game, move = self._table.game, step.action
        is_a_choice = move.seat == self.seat and move.verb not in ("uno", "catch")
        if is_a_choice and not (
            yield from self._table.search(self.seat, move, most_tries=_PATIENCE)
        ):
            self.dead_end = dead_end(game.view((self.seat,)), move, self.line_up.cast(None).names)
            self.must_go_back = self.went_wrong = True
            self._entries += self._taken_back(step)
            self._store()
            return
        self._table.follow(self._unjudged.pop(0))
        self._standing.follow(step)
        self._entries.append(step)
        self.laid += [move.card] if move.card else []
        if game.winner is not None:
            self._entries.append(Result(game.winner, game.points()))
        if self.is_solved:
            self._store()

    def _taken_back(self, step: Step) -> list[Entry]:
        """No file can take back the end of a round, so such a move is stored as a hint."""
        game, _ = self._standing.rebuild(self._match())
        replay(game, step)
        return [step, Undo(1)] if game.winner is None else [Hint(self.seat)]

    def _store(self) -> None:
        end = End("won" if self.is_solved else "stopped")
        self.fault = store_whole(self._path, self._header, [*self._entries, end])


def dead_end(view: View, move: Action, names: Sequence[Text]) -> DeadEnd:
    """A long way on from a move that cannot go out for certain, and what stops it."""
    seat, hand = move.seat, view.hands[move.seat]
    if move.card:
        ways = forecasts(view, seat, move.card)
    elif move.colour and view.thrower_chooses:
        ways, hand = [forecast(view, move, COLOURS.index(move.colour))], (view.top, *hand)
    else:
        return DeadEnd((), hand, words.NOT_THAT_COLOUR if move.colour else words.LAYS_NOTHING)
    laid, left = max(map(longest_chain, ways), key=len), list(hand)
    for card in laid:
        left = card.leaves(left)
    if view.rules.several:
        laid += tuple(card for card in left if card in same_number(laid[-1]))
        left = [card for card in left if card not in same_number(laid[-1])]
    last, rules = laid[-1], view.rules
    before = replace(view, choice=None, owed=0, hands={seat: (last, *left)})
    after = forecasts(before, seat, last)[0]
    after.colour = move.colour if move.colour and len(laid) == 1 else after.colour
    said, fitting = card_name(last, rules), [card for card in left if after.fits(card)]
    if left and after.answerer != seat:
        why = words.GIVES_A_MOVE(card=said, name=names[after.answerer])
    elif left and not fitting:
        why = words.NOTHING_FITS(card=said)
    elif fitting and after.colour and after.held(after.colour) and rules.draw_four != "free":
        why = words.DRAW_FOUR_BARRED(colour=COLOURS_IN_A_SENTENCE[after.colour])
        why = why if fitting[0].can_bluff else words.MAY_BE_ANSWERED
    else:
        why = words.MAY_BE_ANSWERED
    return DeadEnd(laid, tuple(left), why)
