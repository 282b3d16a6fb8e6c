"""A phone at a real server, with the test in the game's place."""

from itertools import count

from game.phones.link import Admitted, Said

_MARKS = count()


def catch_up(phone, link, sockets):
    """Returns when the page has drawn all that was sent to it. Only Chromium tells."""
    mark = next(_MARKS)
    for socket in sockets:
        link.send(socket, {"type": "Mark", "number": mark})
    phone.draw_up_to(mark)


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
        self.post(*messages)
        catch_up(self.phone, self.game.link, [self.socket])

    def said(self):
        return self.game.next(Said).message

    def all_said(self):
        """What each press was for, up to a last word, behind which nothing can be on its way."""
        self.phone.run(
            "sockets.at(-1).send(JSON.stringify({ type: 'Press', offer: 'end', stamp: 0 }))"
        )
        return list(iter(lambda: self.said().offer, "end"))
