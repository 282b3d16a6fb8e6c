"""One round. `apply` is the only way to change it."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from functools import partial

from . import events as ev
from .actions import TURN_OPENERS, Action, Refusal
from .cards import Card, Colour
from .dealing import Position, shuffle
from .legality import finish_bar, fits, holds_colour, legal, moves, refusal
from .options import KNOCK_OUT, Rules
from .questions import ends_exposure, owing
from .scoring import round_points
from .state import State, same_number
from .view import View, in_order, view_of


class Round(State):
    """A round in play. Its attributes are for reading."""

    __slots__ = ("_events", "_evidence", "_orders", "_reshuffles", "_seed", "opening")

    def __init__(self, rules: Rules, position: Position, seed: str = "") -> None:
        rules.check_seats(len(position.hands))
        *covered, top = position.discard
        super().__init__(
            rules=rules,
            seats=len(position.hands),
            top=top,
            colour=position.colour,
            turn=position.turn,
            direction=position.direction,
            called=position.called,
            hands=[list(hand) for hand in position.hands],
            draw=list(reversed(position.draw)),
            discard=[card for card in covered if not card.one_use] + [top],
        )
        self._seed = seed
        self._reshuffles = 0
        self._orders: Sequence[Sequence[Card]] = ()
        # What a challenge would find: the colour before the Draw 4, a bluff or not, and the hand.
        self._evidence: tuple[Colour | None, bool, tuple[Card, ...]] = (None, False, ())
        self._events: list[ev.Event] = []
        if position.dealer is not None:
            self._open(position.dealer)
        self.opening = self._events  # the deal, and what the opening card did

    def moves(self) -> list[Action]:
        """What the seat on turn may do, apart from shouts and catches."""
        return moves(self)

    def legal(self, seat: int | None = None) -> list[Action]:
        """Every action that `seat`, or any seat, may take now."""
        if seat is not None:
            return legal(self, seat)
        return [action for each in range(self.seats) for action in legal(self, each)]

    def refusal(self, action: Action) -> Refusal | None:
        return refusal(self, action)

    def view(self, seats: Collection[int] = ()) -> View:
        return view_of(self, seats)

    def points(self) -> tuple[int, ...]:
        """What each seat adds to its total. All zero until the round is won."""
        if self.winner is None:
            return (0,) * self.seats
        return round_points(self, self.hands)

    def apply(
        self, action: Action, reshuffles: Sequence[Sequence[Card]] = ()
    ) -> list[ev.Event] | Refusal:
        """Carry out `action` and say what happened, or change nothing and say why not.

        A replay passes the recorded order, top first, of each reshuffle that the action caused.
        An order that is not of the discards is passed over, as the `Reshuffled` event shows.
        """
        if refused := refusal(self, action):
            return refused
        self._events, self._orders = [], reshuffles
        seat, verb = action.seat, action.verb
        if verb in TURN_OPENERS:
            self.window = self.can_challenge = False
            if self.exposed:
                self.exposed -= {each for each in self.exposed if ends_exposure(self, seat, each)}
        if verb == "play" and action.card:
            self._play(seat, action.card)
        elif verb == "draw":
            self._draw(seat)
        elif verb == "pass":
            self._pass(seat)
        elif verb == "take":
            self._take(seat)
        elif verb == "colour" and action.colour:
            self._name(seat, action.colour)
        elif verb == "swap" and action.target is not None:
            self._swap(seat, action.target)
        elif verb == "catch" and action.target is not None:
            self._catch(seat, action.target)
        elif verb == "uno":
            self._shout(seat)
        else:
            self._challenge(seat)
        if self.knocked_out and self.winner is None:
            self._go_on_without_the_knocked_out()
        return self._events

    def _open(self, dealer: int) -> None:
        for seat in self.round_from(self.turn):
            hand = self.hands[seat]
            self._events.append(ev.Drew(seat, len(hand), tuple(hand), "deal"))
        effects: list[ev.Event] = []
        if self.top.skips:
            effects.append(ev.Skipped(self.turn))
            self.turn = self.after(self.turn)
        elif self.top.reverses:
            self.turn, self.direction = dealer, -1
            effects.append(ev.Reversed(-1))
        elif self.top.is_wild:
            self.choice = "colour"
        if self.top.amount:
            self.owed, self.last_draw_card = self.top.amount, self.top
        self._events += [ev.Opened(self.top, dealer, self.turn), *effects]

    def _play(self, seat: int, card: Card) -> None:
        hand, rules, debtor = self.hands[seat], self.rules, self.turn
        hand.remove(card)
        if card.can_bluff and rules.draw_four == "challenge":
            self._evidence = self.colour, holds_colour(self, seat), in_order(hand)
        if self.top.one_use:
            self.discard.pop()
        swept = self._sweep(hand, card.colours[0]) if card.sweeps else ()
        self.discard.append(card)
        if card.amount:
            self.owed, self.last_draw_card = self.owed + card.amount, card
        passed = self._jumped_past(seat) if seat != debtor else ()
        self._events.append(ev.Played(seat, card, seat != debtor, self.owed, self.in_run, passed))
        if swept:
            self._events.append(ev.Swept(seat, swept))
        self.top, self.thrower, self.turn = card, seat, seat
        self.colour = card.colours[0] if len(card.colours) == 1 else None

        if seat in self.called:
            if len(hand) > 1:
                self.called -= {seat}
        elif len(hand) < 2:
            self._mind_silence(seat)
        self.has_drawn, self.drawn = False, None
        self.in_run = rules.several and not same_number(card).isdisjoint(hand)
        if self.in_run or (not hand and self._go_out(seat)):
            return
        self._ask_or_settle(seat)
        if self.owed and not card.amount:
            self._events.append(ev.Deflected(seat, debtor, self.turn, self.owed))

    def _jumped_past(self, jumper: int) -> tuple[int, ...]:
        passed, seat = [], self.turn
        while seat != jumper and self.after(jumper) != self.turn:
            passed.append(seat)
            seat = self.after(seat)
        return tuple(passed)

    def _sweep(self, hand: list[Card], colour: Colour) -> tuple[Card, ...]:
        swept = in_order([card for card in hand if colour in card.colours])
        hand[:] = [card for card in hand if colour not in card.colours]
        self.discard += swept
        return swept

    def _pass(self, seat: int) -> None:
        if self.in_run:
            self.in_run = False
            self._events.append(ev.Kept(seat))
            self._ask_or_settle(seat)
        else:
            self._events.append(ev.Passed(seat))
            self._pass_turn(seat)

    def _ask_or_settle(self, seat: int) -> None:
        if self.colour is None:
            self.choice = "colour"
            if self.top.is_roulette:
                self._pass_turn(seat)
        elif self.top.exchange == "swap" and self.rules.seven_zero and self.hands[seat]:
            self.choice = "swap"
        else:
            self._settle(seat)

    def _mind_silence(self, seat: int) -> None:
        if self.hands[seat] and self.rules.uno in ("catch", "catch_quick"):
            self.exposed |= {seat}
        elif not self.hands[seat] and self.rules.uno == "last_card":
            self._give([seat], self.rules.uno_penalty, "silence")

    def _name(self, seat: int, colour: Colour) -> None:
        self.colour, self.choice = colour, None
        self._events.append(ev.Named(seat, colour))
        if self.top.is_roulette:
            self._draw_until(seat, lambda card: colour in card.colours, "roulette")
            self.window = True
            if self.rules.penalty_skips:
                self._pass_turn(seat)
        elif self.thrower is not None:  # whoever names an opening Wild goes on to play
            self._settle(seat)

    def _swap(self, seat: int, target: int) -> None:
        self.choice = None
        self.hands[seat], self.hands[target] = self.hands[target], self.hands[seat]
        self._events.append(ev.Swapped(seat, target))
        self._changed_hands({seat, target})
        self._settle(seat)

    def _settle(self, seat: int) -> None:
        card, rules = self.top, self.rules
        if card.reverses:
            self.direction = -self.direction
            self._events.append(ev.Reversed(self.direction))
        if card.can_bluff:
            self.can_challenge = rules.draw_four == "challenge" and self.owed == card.amount
        if card.exchange == "rotate" and rules.seven_zero:
            self._rotate()
        steps = 1
        if card.skips_all and seat not in self.left:
            steps = 0
            self._events.append(ev.SkippedAll(seat, tuple(s for s in self.seats_in if s != seat)))
        elif not card.is_number and self.skips(card, seat):
            steps = 2
            self._events.append(ev.Skipped(self.after(seat)))
        self.window = True
        self._pass_turn(seat, steps)

    def _rotate(self) -> None:
        hands, passes = self.hands[:], tuple((each, self.after(each)) for each in self.seats_in)
        for giver, taker in passes:
            self.hands[taker] = hands[giver]
        self._events.append(ev.Rotated(self.direction, passes))
        self._changed_hands(set(self.seats_in))

    def _changed_hands(self, seats: set[int]) -> None:
        self.exposed -= seats
        self.late -= seats
        self.called = (self.called - seats) | {s for s in seats if len(self.hands[s]) == 1}

    def _pass_turn(self, seat: int, steps: int = 1) -> None:
        self.turn = turn = self.after(seat, steps)
        self.has_drawn, self.drawn = False, None
        if self.rules.uno == "last_card" and turn != seat and len(self.hands[turn]) == 1:
            self.late |= {turn}

    def _draw(self, seat: int) -> None:
        is_enough = partial(self._would_play, seat) if self.rules.draw_until_playable else None
        cards = self._draw_until(seat, is_enough, "draw")
        self.has_drawn, self.drawn = True, cards[-1] if cards else None

    def _would_play(self, seat: int, card: Card) -> bool:
        return fits(self, seat, card) and not finish_bar(self.rules, self.hands[seat], card)

    def _draw_until(
        self, seat: int, is_enough: Callable[[Card], bool] | None, cause: ev.Cause
    ) -> list[Card]:
        """Without `is_enough`, one card."""
        cards: list[Card] = []
        while card := self._next_card(seat):
            cards.append(card)
            if not is_enough or is_enough(card) or self._holds_too_many(seat):
                break
        self._events.append(_drew(seat, cards, cause))
        if cards and self._holds_too_many(seat):
            self._knock_out(seat)
        return cards

    def _take(self, seat: int) -> None:
        self._collect_debt(seat)
        if self.rules.penalty_skips:
            self._pass_turn(seat)

    def _collect_debt(self, seat: int) -> None:
        self._give(owing(self, seat), self.owed, "debt")
        self.owed = 0

    def _challenge(self, seat: int) -> None:
        assert self.thrower is not None
        challenged = ev.Challenged(seat, self.thrower, *self._evidence)
        self._events.append(challenged)
        if challenged.bluffed:
            self._give([self.thrower], self.owed, "bluff")
            self.owed = 0
        else:
            self.owed += 2
            self._take(seat)

    def _shout(self, seat: int) -> None:
        self.called |= {seat}
        self.exposed -= {seat}
        self._events.append(ev.Shouted(seat))

    def _catch(self, seat: int, target: int) -> None:
        self.exposed -= {target}
        self._events.append(ev.Caught(seat, target))
        self._give([target], self.rules.uno_penalty, "caught")

    def _go_out(self, seat: int) -> bool:
        """Whether the empty hand of `seat` has ended the round."""
        if self.rules.scoring == "places":
            self.left += (seat,)
            self._changed_hands({seat})
            self._events.append(ev.WentOut(seat, len(self.left) - len(self.knocked_out)))
            if not self._is_one_side_left():
                return False
        if self.owed:
            self._collect_debt(self.after(seat))
        self._win(self.ranking[0] if self.rules.scoring == "places" else seat)
        return True

    def _go_on_without_the_knocked_out(self) -> None:
        if self.turn in self.knocked_out:
            self._pass_turn(self.turn)
        if self._is_one_side_left():
            self._win(self.ranking[0])

    def _is_one_side_left(self) -> bool:
        seats = self.seats_in
        return all(seat == self.partner(seats[0]) for seat in seats[1:])

    def _win(self, seat: int) -> None:
        self.winner, self.exposed = seat, frozenset()
        self._events.append(ev.Won(seat, self.points()))

    def _give(self, seats: list[int], count: int, cause: ev.Cause) -> None:
        """Deal `count` cards round to `seats`. What the piles cannot pay is forgiven."""
        given: dict[int, list[Card]] = {seat: [] for seat in seats}
        for seat in seats * count:
            if seat in given and (card := self._next_card(seat)):
                given[seat].append(card)
                if self._holds_too_many(seat):
                    self._events.append(_drew(seat, given.pop(seat), cause))
                    self._knock_out(seat)
                    if self._is_one_side_left():
                        break
        self._events += (_drew(seat, cards, cause) for seat, cards in given.items())

    def _holds_too_many(self, seat: int) -> bool:
        return len(self.hands[seat]) >= KNOCK_OUT and self.rules.knocks_out

    def _knock_out(self, seat: int) -> None:
        lost, self.hands[seat] = in_order(self.hands[seat]), []
        self.discard[:0] = lost
        self.left, self.knocked_out = (*self.left, seat), self.knocked_out | {seat}
        self._events.append(ev.KnockedOut(seat, lost))

    def _next_card(self, seat: int) -> Card | None:
        """Move the top of the draw pile into a hand."""
        if not self.draw and len(self.discard) > 1:
            self._reshuffle()
        if not self.draw:
            return None
        card = self.draw.pop()
        self.hands[seat].append(card)
        if seat in self.called or seat in self.exposed or seat in self.late:
            self.called -= {seat}
            self.exposed -= {seat}
            self.late -= {seat}
        return card

    def _reshuffle(self) -> None:
        cards, self.discard = self.discard[:-1], [self.top]
        self._reshuffles += 1
        if self._orders and Counter(self._orders[0]) == Counter(cards):
            cards = list(self._orders[0])
        else:
            shuffle(cards, f"{self._seed}/reshuffle {self._reshuffles}")
        self._orders = self._orders[1:]
        self.draw = cards[::-1]
        self._events.append(ev.Reshuffled(len(cards), tuple(cards)))


def _drew(seat: int, cards: list[Card], cause: ev.Cause) -> ev.Drew:
    return ev.Drew(seat, len(cards), tuple(cards), cause)
