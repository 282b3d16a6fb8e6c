"""The position after a plan, as the numbers that the Expert's network reads.

The weights depend on every number here and on their order: after a change, train again.
"""

from game.rules.options import KNOCK_OUT

from . import codes
from .aftermath import Aftermath
from .codes import (
    A_DRAW_CARD,
    A_WILD,
    AMOUNT,
    DRAW_CARDS,
    DRAW_FOUR,
    DRAW_TWO,
    EVERY,
    FACE,
    KIND,
    KINDS,
    SHOWS,
    SIZES,
    SKIP,
    SWEEP,
    WILD,
    WILDS,
    Options,
    Vector,
    are_partners,
    brings_another_turn,
    dot,
    multiply,
    zeros,
)
from .memory import TINY
from .outlook import Outlook

FEATURES = 284
# How near a hand of each size is to a knock-out: about the chance that a Roulette would do it.
NEARNESS = tuple(0.8 ** (KNOCK_OUT - count) for count in range(KNOCK_OUT + 1))


class Prospect:
    """Writes what one plan at a time would lead to into `numbers`."""

    outlook: Outlook
    options: Options
    ahead: Aftermath
    numbers: Vector
    written: int
    replies: Vector

    def __init__(self, outlook: Outlook) -> None:
        self.outlook, self.options, self.ahead = outlook, outlook.memory.options, Aftermath(outlook)
        self.numbers, self.written, self.replies = zeros(FEATURES), 0, zeros(KINDS)

    def describe(self, move: int, choice: int) -> None:
        ahead, self.written = self.ahead, 0
        ahead.imagine(move, choice)
        self._table()
        self._move(ahead.move)
        self._hand()
        self._closing_run()
        self._colours()
        self._seat(ahead.after(1), True)
        self._seat(ahead.after(2), ahead.seats > 3)
        self._seat(ahead.after(-1), ahead.seats > 2)
        self._rarer_move(ahead.move)
        self._way_out()
        self._weapons(self.outlook.seat, True)
        self._weapons(ahead.after(1), True)
        self._weapons(ahead.after(-1), ahead.seats > 2)
        self._debt()
        self._last_word(self.outlook.seat, ahead.after(1))
        self._last_word(ahead.after(1), self.outlook.seat)
        self._tricks(ahead.after(1))
        assert self.written == FEATURES

    def _put(self, number: float) -> None:
        self.numbers[self.written] = number
        self.written += 1

    def _put_zeros(self, count: int) -> None:
        for _ in range(count):
            self._put(0.0)

    def _put_which(self, number: int, first: int, last: int) -> None:
        for each in range(first, last + 1):
            self._put(number == each)

    def _put_count(self, count: int) -> None:
        self._put_which(count, 1, 3)
        self._put(2 / (count + 1))
        self._put(min(count, 20) / 8)

    def _nearness(self, count: int) -> float:
        return self.options.ruthless * NEARNESS[min(count, KNOCK_OUT)]

    def _table(self) -> None:
        outlook, memory, ahead = self.outlook, self.outlook.memory, self.ahead
        for option in self.options:
            self._put(option)
        self._put_which(ahead.seats, 3, 4)
        self._put(ahead.seats / 10)
        self._put(dot(outlook.unseen, EVERY) / 100)
        self._put(min(outlook.owed, 12) / 4)
        self._put(memory.drawer == outlook.seat)
        seat, passed_over = outlook.turn, 0
        while seat != outlook.seat:
            seat, passed_over = memory.after(seat, outlook.direction), passed_over + 1
        self._put(passed_over / ahead.seats)
        fewest, partner = 99, 0.0
        for seat in range(memory.seats):
            if not ahead.counts[seat]:
                continue
            if are_partners(self.options, memory.seats, outlook.seat, seat):
                partner = 2 / (ahead.counts[seat] + 1)
            elif seat != outlook.seat:
                fewest = min(fewest, ahead.counts[seat])
        self._put_count(fewest)
        self._put(partner)

    def _move(self, move: int) -> None:
        outlook, memory = self.outlook, self.outlook.memory
        plays, exchanges = move < KINDS, self.ahead.source[outlook.seat] != outlook.seat
        kind = move if plays else 0  # which does nothing
        draws, is_wild = AMOUNT[kind] > 0, WILDS[kind] > 0
        self._put_which(move, codes.DRAW, codes.KEEP)
        self._put(codes.SKIPS[kind] or codes.SKIPS_ALL[kind])
        self._put(codes.REVERSES[kind])
        self._put(draws and not is_wild)
        self._put(is_wild and not draws)
        self._put(is_wild and draws)
        self._put(codes.HITS_ALL[kind])
        self._put(self.ahead.colour != memory.colour)
        self._put(memory.suspicion * (move == codes.CHALLENGE))
        could_bluff = codes.CAN_BLUFF[kind] and self.options.challenge == 1
        self._put(could_bluff and dot(outlook.hand, SHOWS[memory.colour]) > 0)
        self._put(exchanges)
        self._put(exchanges * min(dot(outlook.hand, WILDS), 3))

    def _rarer_move(self, move: int) -> None:
        outlook, face = self.outlook, FACE[move] if move < KINDS else -1
        self._put(move == codes.NAME)
        self._put_which(face, codes.COLOURED_FOUR, codes.SKIP_ALL)
        self._put_which(face, codes.REVERSE_FOUR, codes.ROULETTE)
        self._put(outlook.owed > 0 and face >= 0 and not AMOUNT[move])
        self._put((face == SWEEP) * (outlook.size - 1 - self.ahead.counts[outlook.seat]) / 3)
        self._put(self.ahead.seats == 2)

    def _hand(self) -> None:
        ahead, unseen = self.ahead, self.outlook.unseen
        hand, faces, size = ahead.hand, ahead.faces, ahead.counts[self.outlook.seat]
        self._put_count(size)
        self._put(size == 4)
        plain = faces[WILD] + faces[codes.ROULETTE]
        for wilds in (plain, dot(hand, WILDS) - plain):
            self._put(min(wilds, 1))
            self._put(min(wilds, 4) / 2)
        self._put(min(dot(hand, codes.POINTS) / 100, 4) * self.options.lowest)
        colours, variety, pairs = 0, 0.0, 0
        for colour in range(4):
            colours += ahead.held[colour] > 0.5
        for face in range(WILD):
            variety += min(faces[face], 1)
        for kind in range(KINDS):
            pairs += hand[kind] > 1
        self._put_which(colours, 1, 4)
        self._put(variety / 6)
        self._put(min(pairs, 4) / 2)
        self._put(dot(ahead.answers, unseen) / (dot(unseen, EVERY) + TINY))
        self._put(min(dot(hand, ahead.following()), 1))
        self._put(min(faces[FACE[ahead.top]], 2))
        self._put(min(hand[ahead.top], 1))
        self._put(min(self.outlook.unseen_faces[FACE[ahead.top]], 8) / 4)
        for face in (0, 7):
            self._put(min(faces[face], 2) * self.options.seven_zero)

    def _closing_run(self) -> None:
        """With two seats some cards give another turn. How far would one after another go?"""
        options, ahead, hand, faces = self.options, self.ahead, self.ahead.hand, self.ahead.faces
        wilds = faces[DRAW_FOUR] + faces[codes.DRAW_SIX] + faces[codes.DRAW_TEN]
        extra = run = wilds * options.penalty_skips
        reached = 15 if run >= 1 else 1 << ahead.colour  # one bit for each colour
        for step in range(3 * options.symbol_match):
            for face in range(SKIP, WILD):
                if faces[face] >= 1 and brings_another_turn(options, KIND[0][face]):
                    holders = 0
                    for colour in range(4):
                        holders |= (hand[KIND[colour][face]] >= 1) << colour
                    if holders & reached or (step == 0 and face == FACE[ahead.top]):
                        reached |= holders
        finish = min(faces[WILD] + faces[codes.ROULETTE], 1) * (1 - options.no_wild_last)
        for colour in range(4):
            symbols = 0.0
            for face in range(SKIP, WILD):
                kind = KIND[colour][face]
                if hand[kind]:
                    symbols += hand[kind] * brings_another_turn(options, kind)
            extra += symbols
            if reached >> colour & 1:
                run += symbols
                finish = max(finish, min(ahead.held[colour] - symbols, 1))
        size = ahead.counts[self.outlook.seat] - self._saved_by_runs() * (ahead.seats == 2)
        self._put(min(run, 6) / 2)
        self._put_which(int(size - extra + 0.5), 0, 2)
        self._put_which(int(size - run - finish + 0.5), 0, 1)

    def _saved_by_runs(self) -> float:
        """Turns, as the cards of one number take one between them."""
        saved = 0.0
        for face in range(SKIP * self.options.several):
            saved += max(self.ahead.faces[face] - 1, 0)
        return saved

    def _way_out(self) -> None:
        """The turns that the hand takes, given runs and Sweeps, and the cards that may be last."""
        options, ahead = self.options, self.ahead
        size, saved = ahead.counts[self.outlook.seat], self._saved_by_runs()
        for colour in range(4 * options.ruthless):
            saved += min(ahead.hand[KIND[colour][SWEEP]], 1) * max(ahead.held[colour] - 1, 0)
        if options.several or options.ruthless:
            self._put_count(max(int(size - saved + 0.5), min(size, 1)))
            self._put(min(saved, 12) / 3)
        else:
            self._put_zeros(6)
        if options.no_wild_last:
            finishing = codes.finishing_cards(options)
            last = dot(ahead.hand, finishing)
            self._put(1 - min(last, 1))
            self._put(min(last, 4) / 2)
            self._put(min(size - last, 1))
            self._put(min(size - last, 6) / 3)
            self._put(ahead.chance_of_none(ahead.after(1), finishing))
        else:
            self._put_zeros(5)

    def _colours(self) -> None:
        """The colour in force, then the others from the longest down."""
        ahead = self.ahead
        done, colour, before = 0, ahead.colour, ahead.after(-1)
        for _ in range(4):
            self._colour(colour, before)
            self._colour_tricks(colour)
            done |= 1 << colour
            longest = -1.0
            for other in range(4):
                if not done >> other & 1:
                    length = ahead.held[other] + ahead.lacks(before, other) / 2
                    if length > longest:
                        colour, longest = other, length

    def _colour(self, colour: int, before: int) -> None:
        ahead, unseen, kinds = self.ahead, self.outlook.unseen, KIND[colour]
        hand, held = ahead.hand, ahead.held[colour]
        self._put(min(held, 1))
        self._put(held > 1.5)
        self._put(min(held, 9) / 3)
        self._put(min(hand[kinds[SKIP]] + hand[kinds[codes.SKIP_ALL]], 2))
        self._put(min(hand[kinds[codes.REVERSE]], 2))
        self._put(min(hand[kinds[DRAW_TWO]] + hand[kinds[codes.COLOURED_FOUR]], 2))
        bridges, ways_in = 0.0, 0.0
        for face in range(WILD):
            own = hand[kinds[face]]
            if own:
                bridges += min(own, 1) * min(ahead.faces[face] - own, 1)
                ways_in += min(own, 1) * (self.outlook.unseen_faces[face] - unseen[kinds[face]])
        self._put(min(bridges, 4) / 2)
        self._put(min(ways_in, 30) / 10)
        self._put(dot(unseen, SHOWS[colour]) / 15)
        self._put(ahead.lacks(ahead.after(1), colour))
        self._put(ahead.lacks(before, colour) * (ahead.seats > 2))
        self._put(min(self.outlook.expected[ahead.holder(before)][kinds[DRAW_TWO]], 1))

    def _colour_tricks(self, colour: int) -> None:
        hand, kinds = self.ahead.hand, KIND[colour]
        sweeps = min(hand[kinds[SWEEP]], 1)
        self._put(sweeps)
        self._put(sweeps * min(self.ahead.held[colour], 9) / 3)
        self._put(min(hand[kinds[0]] + hand[kinds[7]], 1) * self.options.seven_zero)

    def _seat(self, seat: int, is_new: bool) -> None:
        """A neighbour, unless the table is so small that it has been described already."""
        if not is_new:
            self._put_zeros(20)
            return
        ahead, memory, replies = self.ahead, self.outlook.memory, self.replies
        expected, count = self.outlook.expected[ahead.holder(seat)], ahead.counts[seat]
        stuck = ahead.chance_of_none(seat, ahead.following())
        self._put_count(count)
        self._put(are_partners(self.options, memory.seats, self.outlook.seat, seat))
        self._put(stuck)
        self._put(stuck * ahead.lacks(seat, A_WILD))
        self._put(stuck * (count == 1))
        self._put(ahead.lacks(seat, ahead.colour))
        self._put(1 - ahead.lacks(seat, A_WILD))
        self._put(memory.named[ahead.source[seat]] == ahead.colour)
        self._put(min(dot(expected, DRAW_CARDS), 2))
        self._put(min(expected[ahead.top], 1))
        self._put(dot(expected, ahead.answers) / (count + TINY))
        multiply(replies, expected, ahead.following(), 1.0)
        total = dot(replies, EVERY)
        share = (1 - stuck) / (total + TINY)
        self._put(min(total, 6) / 2)
        self._put(share * dot(replies, ahead.answers))
        self._put(share * dot(replies, SHOWS[ahead.colour]))
        self._put(share * dot(replies, codes.SYMBOLS))
        self._put(share * dot(replies, DRAW_CARDS))

    def _weapons(self, seat: int, is_new: bool) -> None:
        """What a hand could stack or strike with, and how near it is to a knock-out."""
        if not (is_new and (self.options.stacking or self.options.ruthless)):
            self._put_zeros(14)
            return
        ahead = self.ahead
        hand, count = self.outlook.expected[ahead.holder(seat)], ahead.counts[seat]
        for size in range(len(SIZES)):
            self._put(1 - ahead.lacks(seat, A_DRAW_CARD + size))
        self._put(min(dot(hand, codes.AMOUNTS), 36) / 12)
        self._put(min(dot(hand, codes.TRAITS[A_DRAW_CARD + 1]), 6) / 2)
        self._put((1 - ahead.lacks(seat, codes.AN_EXCHANGE)) * self.options.seven_zero)
        if not self.options.ruthless:
            self._put_zeros(7)
            return
        for face in (SWEEP, codes.SKIP_ALL, codes.REVERSE_FOUR, codes.DRAW_TEN, codes.ROULETTE):
            self._put(min(dot(hand, codes.OF_FACE[face]), 3))
        self._put(max(min(count, KNOCK_OUT) - 12, 0) / 6)
        self._put(self._nearness(count))

    def _debt(self) -> None:
        """Whether a debt would stay where it falls, and what it would do there."""
        options, ahead, me = self.options, self.ahead, self.outlook.seat
        if not (ahead.owed and (options.stacking or options.deflect or options.ruthless)):
            self._put_zeros(10)
            return
        last = ahead.top if AMOUNT[ahead.top] else self.outlook.memory.last_draw_card
        answers, stays = codes.stacking_cards(options, last), 1.0
        if ahead.move not in (codes.TAKE, codes.CHALLENGE):
            stays = ahead.chance_of_none(ahead.debtor, answers)
            if options.deflect and not codes.HITS_ALL[last]:
                multiply(self.replies, codes.DEFLECTS, ahead.following(), 1.0)
                stays *= ahead.chance_of_none(ahead.debtor, self.replies)
        count, owed = ahead.counts[ahead.debtor] + ahead.owed, min(ahead.owed, 30) / 10
        self._put(owed)
        self._put(min(dot(ahead.hand, answers), 2))
        for chance in (stays * (ahead.debtor == me), stays * (ahead.debtor != me)):
            self._put(chance)
            self._put(chance * owed)
            self._put(chance * self._nearness(count))
            self._put(chance * options.ruthless * (count >= KNOCK_OUT))

    def _last_word(self, seat: int, victim: int) -> None:
        """The chance that `seat` has a Draw card that `victim` cannot match, and its harm."""
        ahead, best, harm = self.ahead, 0.0, 0.0
        least = AMOUNT[ahead.top] * (ahead.owed > 0) * (1 - self.options.stacks_any)
        for size in range(len(SIZES) * self.options.stacking):
            if SIZES[size] >= least:
                trait = A_DRAW_CARD + size
                chance = (1 - ahead.lacks(seat, trait)) * ahead.lacks(victim, trait)
                count = ahead.counts[victim] + ahead.owed + SIZES[size]
                best, harm = max(best, chance), max(harm, chance * self._nearness(count))
        self._put(best)
        self._put(harm)

    def _tricks(self, seat: int) -> None:
        """Whether the next seat could trade hands or sweep at once, or would draw for long."""
        options, ahead, unseen = self.options, self.ahead, self.outlook.unseen
        if not (options.seven_zero or options.ruthless):
            self._put_zeros(3)
            return
        expected = self.outlook.expected[ahead.holder(seat)]
        multiply(self.replies, expected, ahead.following(), 1.0)
        share = dot(expected, SHOWS[ahead.colour]) / (ahead.counts[seat] + TINY)
        self._put(min(dot(self.replies, codes.EXCHANGES), 1) * options.seven_zero)
        self._put(min(dot(self.replies, codes.SWEEPS), 1) * share * 2)
        self._put(3 * dot(unseen, ahead.following()) / (dot(unseen, EVERY) + TINY))
