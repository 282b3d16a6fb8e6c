"""A phone in somebody's hand, at the real scenes, on the virtual clock."""

import msgspec

from game.phones.messages import (
    Chosen,
    Join,
    Move,
    Narration,
    Notice,
    Press,
    Screen,
    Signal,
    Table,
    Token,
    ToPhone,
)

HOUSEHOLD = ("Mum", "Dad", "Gran", "Kit", "Lou", "Max", "Noa", "Oli", "Pia", "Ray")


class Handset:
    def __init__(self, player, name=None, token="", languages=("en",)):
        self.player, self.token, self.languages = player, token, languages
        self.connect()
        if name:
            self.join(name)

    def connect(self):
        self._screen = None
        self.link = self.player.app.phones.roster.link
        self.socket = self.link.connect(self.token, self.languages)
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
        self._screen = next((each for each in heard if isinstance(each, Screen)), self._screen)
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

    def press(self, what, ago=0, answers=None):
        answers = self.screen.card if answers is None else answers
        return self.say(Press(what, answers, self.player.clock.now - ago))

    def play(self, card, **when):
        return self.press(Move("play", card), **when)

    def tap(self, label):
        screen = self.screen
        buttons = (*getattr(screen, "moves", ()), *getattr(screen, "choices", ()))
        for button in (each for each in buttons if each.label == label):
            return self.press(button.move)
        assert label in self.commands, f"the phone shows {screen}"
        return self.say(Chosen(screen.commands[self.commands.index(label)].id))

    def play_on(self):
        """Make one sensible tap, if there is one to make. It goes by the screen alone."""
        screen = self._last()
        if not isinstance(screen, Table):
            return
        cards = [Move("play", each.code) for each in screen.hand if each.mark in ("fits", "twin")]
        moves = [each.move for each in screen.choices] or cards or [b.move for b in screen.moves]
        for what in (["uno"] if screen.uno == "lit" else []) + moves[:1]:
            self.link.say(self.socket, Press(what, screen.card, self.player.clock.now))


def seated(player, preset, seats, hands=None, **how):
    """Go to a table with `phone` seats, and give the phone of each."""
    player.sit(preset, seats, hands, **how)
    names = iter(HOUSEHOLD)
    phones = [Handset(player, next(names)) for _ in range(seats.count("phone"))]
    player.wait(250)
    return phones
