"""A `Link` with no sockets and no threads, for tests on the virtual clock."""

from collections import defaultdict
from itertools import count

import msgspec

from game.phones import messages
from game.phones.link import BELIEVED_MS, Admitted, Awake, Gone, Said, Silent, Socket, Touched


class StandIn:
    """Messages go through JSON both ways, so only what a real phone could say gets through."""

    url, address, code = "http://127.0.0.1:8866/#stand-in-secret", "127.0.0.1:8866", "234 567"

    def __init__(self, clock):
        self.clock = clock
        self.connected = set()
        self.sent = defaultdict(list)  # each phone's messages, as bytes
        self.closed = False
        self._arrivals = []
        self._numbers = count(1)

    # The game's end

    def poll(self):
        arrivals, self._arrivals = self._arrivals, []
        return arrivals

    def send(self, phone, message):
        if phone in self.connected:
            self.sent[phone].append(messages.encode(message))

    def drop(self, phone, reason):
        if reason:
            self.send(phone, messages.Farewell(reason))
        self.leave(phone)

    def close(self):
        self.closed = True
        for phone in sorted(self.connected):
            self.drop(phone, "closed")

    # The phones' end

    def connect(self, token="", languages=("en",), address="127.0.0.1"):
        phone = Socket(next(self._numbers))
        self.connected.add(phone)
        self._arrivals.append(Admitted(phone, token, tuple(languages), address))
        return phone

    def say(self, phone, message):
        """A press's stamp is by the host's clock."""
        if phone not in self.connected:
            return
        message = msgspec.json.decode(messages.encode(message), type=messages.FromPhone)
        now = self.clock()
        stamp = message.stamp if isinstance(message, messages.Press) else now
        self._arrivals.append(Said(phone, message, now, min(now, max(stamp, now - BELIEVED_MS))))

    def touch(self, phone):
        self._arrivals.append(Touched(phone))

    def fall_silent(self, phone):
        self._arrivals.append(Silent(phone))

    def wake(self, phone):
        self._arrivals.append(Awake(phone))

    def leave(self, phone):
        if phone in self.connected:
            self.connected.remove(phone)
            self._arrivals.append(Gone(phone))

    def heard(self, phone, kind=messages.ToPhone):
        heard = [msgspec.json.decode(data, type=messages.ToPhone) for data in self.sent[phone]]
        return [message for message in heard if isinstance(message, kind)]

    def screen(self, phone):
        return self.heard(phone, messages.PhoneView)[-1]
