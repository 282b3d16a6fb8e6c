"""A host on a virtual clock, with a log of what it accepted and when."""

from random import Random

from game.bots import Bot, Temperament
from game.live.notices import Cue
from game.live.round import LiveRound
from game.live.sight import SCREEN, Intent, Key
from game.live.timing import VirtualClock
from game.rules import parse_action
from game.rules.questions import pile_move
from tests.rules.positions import position

ALERT = Temperament(jumps=1, shouts=1, catches=1)
ASLEEP = Temperament(jumps=0, shouts=0, catches=0, remembers=0)
_HOW = ("seed", "timing", "handicaps")


def bot(temperament):
    class FirstMove(Bot):
        def choose(self, view, moves):
            return moves[0]

    FirstMove.temperament = temperament
    return FirstMove


class Table:
    """`table` is the place of every person's hand, or a place for each seat."""

    def __init__(self, game, bots, table="open", **how):
        self.game, self.clock, self.times, self.log = game, VirtualClock(), {}, []
        self.bots = {seat: kind(seat, Random(seat)) for seat, kind in bots.items()}
        places = dict(enumerate([table] * game.seats if isinstance(table, str) else table))
        self.host = LiveRound(
            game, self.bots, self.clock, places=places, witness=self._witness, **how
        )
        self._read = {}

    def _witness(self, action, at, events, *_):
        self.log.append(str(action))
        self.times.setdefault(str(action), at)

    def wait(self, ms):
        end = self.clock.now + ms
        while (due := self.host.next_due()) is not None:
            if (at := self.clock.now + due - self.host.now()) > end:
                break
            self.clock.now = at + 1e-6
            self.host.update()
        self.clock.now = end
        return self

    @property
    def sight(self):
        return self.host.sight(SCREEN)

    def send(self, seat, what, ago=0, answers=None):
        if answers is None:
            answers = self.host._timeline.card  # a whole sight would cost more than the press
        self.host.submit(Intent(seat, what, answers, self.clock.now - ago))
        return self

    def act(self, text, **when):
        action = parse_action(str(text), self.game.seats)
        return self.send(action.seat, action, **when)

    def jump(self, seat, **when):
        return self.send(seat, Key.JUMP, **when)

    def uno(self, seat, **when):
        return self.send(seat, Key.UNO, **when)

    def pile(self, seat, **when):
        return self.send(seat, pile_move(self.game, seat), **when)

    def look(self, seat):
        return self.send(seat, Key.LOOK)

    def open(self):
        return self.send(None, Key.OPEN)

    def hurry(self, seat=None):
        return self.send(seat, Key.HURRY)

    def confirm(self):
        return self.send(None, Key.CONFIRM)

    def showing(self):
        return list(self.sight.showing)

    def bench(self, seat):
        return self.sight.benches[seat]

    def notices(self, audience=SCREEN):
        """Those since the last call."""
        notices, self._read[audience] = self.host.notices(audience, self._read.get(audience, 0))
        return notices

    def answers(self, audience=SCREEN):
        """The notices that are not events."""
        return [notice for notice in self.notices(audience) if not isinstance(notice, Cue)]

    def shown_at(self):
        return max(each.shown for each in self.notices() if isinstance(each, Cue))


def sit(preset, hands, bots=None, options=None, *, table="open", **more):
    how = {name: value for name in _HOW if (value := more.pop(name, None))}
    game = position(preset, hands, options, **more)
    kinds = {seat: bot(temperament) for seat, temperament in (bots or {}).items()}
    return Table(game, kinds, table=table, **how)
