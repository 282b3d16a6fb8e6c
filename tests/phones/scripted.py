"""A phone at a real server, with the test in the game's place."""

from itertools import count

from msgspec.structs import replace

from game.phones.link import Admitted, Said
from game.phones.page import labels
from game.words import ENGLISH
from tests.phones.browsers import until


class Scripted:
    def __init__(self, game, phone):
        self.game, self.phone = game, phone
        self._marks = count()
        phone.open(game.url)
        self.admit()

    def admit(self):
        admitted = self.game.next(Admitted)
        self.socket = admitted.socket
        return admitted

    def send(self, *messages):
        """Returns when the page has taken them in, which a last change of language shows."""
        mark = f"en-x-{next(self._marks)}"
        for message in (*messages, replace(labels(ENGLISH), language=mark)):
            self.game.link.send(self.socket, message)
        until(lambda: self.phone.run("return document.documentElement.lang") == mark)

    def said(self):
        return self.game.next(Said).message

    def all_said(self):
        """What each press was for, up to a last word, behind which nothing can be on its way."""
        self.phone.run(
            "sockets.at(-1).send(JSON.stringify({ type: 'Press', offer: 'end', stamp: 0 }))"
        )
        return list(iter(lambda: self.said().offer, "end"))
