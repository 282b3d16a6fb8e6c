"""A host on a virtual clock, with a log of what it accepted and when."""

from random import Random

from game.bots import Bot, Temperament
from game.host.clock import VirtualClock
from game.host.host import Host
from game.host.notices import Cue
from game.rules import parse_action
from tests.rules.positions import position

ALERT = Temperament(jumps=1, shouts=1, catches=1)
ASLEEP = Temperament(jumps=0, shouts=0, catches=0, remembers=0)


def bot(temperament):
    class FirstMove(Bot):
        def choose(self, view, moves):
            return moves[0]

    FirstMove.temperament = temperament
    return FirstMove


class Table:
    def __init__(self, game, bots, **how):
        self.game, self.clock, self.times, self.log = game, VirtualClock(), {}, []
        seated = {seat: kind(seat, Random(seat)) for seat, kind in bots.items()}
        self.host = Host(game, seated, self.clock, witness=self._witness, **how)

    def _witness(self, action, at, events, reaction):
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

    def act(self, text):
        self.host.act(parse_action(text, self.game.seats))
        return self

    def answers(self):
        """The notices that are not events."""
        return [notice for notice in self.host.notices() if not isinstance(notice, Cue)]

    def shown_at(self):
        return max(each.shown for each in self.host.notices() if isinstance(each, Cue))


def sit(preset, hands, bots=None, options=None, *, table="solo", seed="", timing=None, **more):
    game = position(preset, hands, options, **more)
    kinds = {seat: bot(temperament) for seat, temperament in (bots or {}).items()}
    return Table(game, kinds, table=table, seed=seed, **({"timing": timing} if timing else {}))
