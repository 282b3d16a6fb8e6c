"""The switch for phones. Nothing listens until somebody asks, and only until the room is left."""

import gc
import sys
from collections.abc import Iterator
from math import inf
from typing import TYPE_CHECKING

from game import phones
from game.ui.kit.director import Director
from game.words import Text
from game.words.languages import preferred
from game.words.names import get_ready_for_names
from game.words.setup import lobby as words

if TYPE_CHECKING:
    from game.phones.session import PhoneSession
    from game.room.room import Room

Listen = tuple[str, int | None]  # an address, and a port if it matters
_LOOK_AGAIN = 2000  # for the computer's addresses


def _load() -> Iterator[object]:
    yield from phones.get_ready()
    yield from get_ready_for_names()
    gc.freeze()  # as after the game's own modules


class Phones:
    def __init__(self, director: Director) -> None:
        self.listen: Listen | None = None  # from the command line
        self.find_addresses, self.open_link = phones.private_addresses, phones.listen
        self.room: Room | None = None  # that they join
        self.session: PhoneSession | None = None
        self.addresses: list[str] = []  # on offer, the likeliest first
        self.ip = ""
        self.fault: Text = ""  # why they are not on, though somebody asked
        self.since = 0.0
        self.edition = 0  # rises when the code, the fault or the addresses change
        self._director = director
        self._is_chosen = False  # the address, by a person
        self._passed_over: list[str] = []  # were there too, while the address in use was
        self._looked_at = -inf

    def get_ready(self) -> None:
        """Phones may soon be wanted. Nothing listens yet."""
        if "game.phones.session" not in sys.modules:
            self._director.chores.append(_load())

    def switch_on(self) -> None:
        """Or, after a fault, try again."""
        if self.fault or not self.session:
            self._look()
            if self.session and self.ip in self.addresses:
                self.fault = ""
            else:
                self._listen_at(self.addresses[0] if self.addresses else "")

    def choose(self, ip: str) -> None:
        self._listen_at(ip)
        self._is_chosen = True

    def switch_off(self) -> None:
        if self.session:
            self.session.close()
        self.session, self.fault, self._is_chosen = None, "", False
        self._director.has_phones = False

    def follow_the_network(self) -> None:
        """Call it while the code is on screen. An address stays while it works for somebody."""
        is_due = self._director.clock() - self._looked_at >= _LOOK_AGAIN
        if not (is_due and (self.session or self.fault)):
            return
        before = self.addresses
        self._look()
        if self.addresses == before:
            return
        self.edition += 1
        is_in_use = self.session and (self._is_chosen or self.session.has_had_a_phone)
        if self.session and self.ip in (self.addresses if is_in_use else self.addresses[:1]):
            self.fault, self._passed_over = "", self.addresses
            return
        # The phones' network may be back in a moment, and a new address would lose them all.
        others = [ip for ip in self.addresses if not (is_in_use and ip in self._passed_over)]
        if others:
            self._listen_at(others[0])
        else:
            self.fault = words.NO_NETWORK

    def _look(self) -> None:
        self._looked_at = self._director.clock()
        self.addresses = (
            [self.listen[0]] if self.listen else [each.ip for each in self.find_addresses()]
        )

    def _listen_at(self, ip: str) -> None:
        from game.phones.session import PhoneSession

        self.switch_off()
        self.ip, self.edition, clock = ip, self.edition + 1, self._director.clock
        if not (ip and self.room):
            self.fault = words.NO_NETWORK
            return
        try:
            link = self.open_link(ip, self.listen[1] if self.listen else None, clock.source)
        except phones.ListenError as error:
            self.fault = words.CANNOT_LISTEN(address=ip, cause=str(error))
            return
        # The link goes by real time, and the loop's clock leaves out stalls.
        self.session = PhoneSession(
            link, self.room, preferred, clock, lambda stamp: clock() - (clock.source() - stamp)
        )
        self.since, self._passed_over, self._director.has_phones = clock(), self.addresses, True
