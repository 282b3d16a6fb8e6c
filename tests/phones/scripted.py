"""A phone at a real server, with the test in the game's place."""

from itertools import count

from game.phones.link import Admitted, Said

_MARKS = count()


class Scripted:
    def __init__(self, game, phone):
        self.game, self.phone = game, phone
        phone.open(game.url)
        self.socket = game.next(Admitted).socket

    def admit(self):
        """Waits for the phone to come back."""
        (admitted,) = self.phone.until(
            lambda: [each for each in self.game.rest() if isinstance(each, Admitted)], "the phone"
        )
        self.socket = admitted.socket
        return admitted

    def post(self, *messages):
        for message in messages:
            self.game.link.send(self.socket, message)

    def send(self, *messages):
        """Returns when the page has taken them in and drawn them. Only Chromium tells."""
        mark = next(_MARKS)
        self.post(*messages, {"type": "Mark", "number": mark})
        self.phone.draw_up_to(mark)

    def said(self):
        return self.game.next(Said).message

    def all_said(self):
        """What each press was for, up to a last word, behind which nothing can be on its way."""
        self.phone.run(
            "sockets.at(-1).send(JSON.stringify({ type: 'Press', offer: 'end', stamp: 0 }))"
        )
        return list(iter(lambda: self.said().offer, "end"))
