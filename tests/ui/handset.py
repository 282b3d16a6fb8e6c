"""A phone in somebody's hand, at the real scenes, on the virtual clock."""

import msgspec

from game.phones.messages import (
    Join,
    Narration,
    Notice,
    PhoneView,
    Press,
    Signal,
    Table,
    Token,
    ToPhone,
)

HOUSEHOLD = ("Mum", "Dad", "Gran", "Kit", "Lou", "Max", "Noa", "Oli", "Pia", "Ray")


class Handset:
    def __init__(self, player, name=None, token="", languages=("en",), address="127.0.0.1"):
        self.player, self.token, self.languages = player, token, languages
        self.address = address
        self.connect()
        if name:
            self.join(name)

    def connect(self):
        self._screen = None
        self.link = self.player.app.phones.session.link
        self.socket = self.link.connect(self.token, self.languages, self.address)
        self.settle()
        self.token = next((each.token for each in self.heard(Token)), self.token)
        return self

    def leave(self):
        self.link.leave(self.socket)
        self.settle()

    def settle(self):
        """The phones are served a few in each frame."""
        for _ in range(6):
            self.player.director.frame()

    def say(self, message):
        self.link.say(self.socket, message)
        self.settle()
        return self

    def heard(self, kind):
        return self.link.heard(self.socket, kind)

    @property
    def screen(self):
        self.settle()
        return self._last()

    def _last(self):
        sent = reversed(self.link.sent[self.socket])
        heard = (msgspec.json.decode(data, type=ToPhone) for data in sent)
        self._screen = next((each for each in heard if isinstance(each, PhoneView)), self._screen)
        return self._screen

    @property
    def commands(self):
        return [command.label for command in self.screen.commands]

    def told(self):
        return [each.text for each in self.heard(Narration | Notice)]

    def signals(self):
        return [each.name for each in self.heard(Signal)]

    def join(self, name):
        return self.say(Join(name))

    def press(self, offer, ago=0):
        return self.say(Press(offer, self.player.clock.now - ago))

    def touch(self, key, on=None, **when):
        """JUMP or UNO!. A press goes by the phone's screen, or by one that it showed: `on`."""
        return self.press(getattr(on or self.screen, key).offer, **when)

    def play(self, card, on=None, **when):
        hand = (on or self.screen).hand
        return self.press(next(each.offer for each in hand if each.code == card), **when)

    def tap(self, label, on=None):
        screen = on or self.screen
        buttons = (*getattr(screen, "moves", ()), *getattr(screen, "choices", ()), *screen.commands)
        buttons += tuple(each for sheet in screen.sheets for each in sheet.commands)
        offers = [each.offer for each in buttons if each.label == label]
        assert offers, f"the phone shows {screen}"
        return self.press(offers[0])

    def play_on(self):
        """Make one sensible tap, if there is one to make. It goes by the screen alone."""
        screen = self._last()
        if not isinstance(screen, Table):
            return
        cards = [each for each in screen.hand if each.mark in ("fits", "twin")]
        moves = screen.choices or cards or screen.moves
        for each in [screen.uno] * (screen.uno.state == "lit") + [*moves[:1]]:
            self.link.say(self.socket, Press(each.offer, self.player.clock.now))


def seated(player, preset, seats, hands=None, **how):
    """Go to a table with `phone` seats, and give the phone of each."""
    player.sit(preset, seats, hands, **how)
    names = iter(HOUSEHOLD)
    phones = [Handset(player, next(names)) for _ in range(seats.count("phone"))]
    player.wait(250)
    return phones
