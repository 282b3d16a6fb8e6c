"""The phones that are connected, each known by its token whatever socket it comes on."""

import re
import secrets
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from hashlib import sha256
from typing import Literal, NamedTuple

from game.words import Language, Text

from .link import Admitted, Awake, Gone, Link, Phone, Said, Silent
from .messages import Chosen, Command, Join, News, Press, Screen, Token
from .page import ChooseLanguage

_TOKEN = re.compile(r"[0-9a-f]{32}")


class Offer(NamedTuple):
    """Something that a phone may tap just now, other than a move."""

    id: str
    label: Text
    action: Callable[[], object]
    place: Literal["main", "aside", "menu"] = "main"
    on: bool | None = None  # makes it a switch


@dataclass(eq=False, slots=True)
class Caller:
    id: str  # what a seat keeps. Files get passed round, so it is a digest of the token
    socket: Phone
    language: Language
    is_silent: bool = False
    name: str = ""  # that it has given, while it has no seat
    face: str = ""  # that it has picked with that name
    note: Text = ""  # why that name would not do
    wish: int | None = None  # the id of the seat that it asks for, or 0 for a new one
    screen: Screen | None = None  # the last that it was sent

    def commands(self, offers: Sequence[Offer]) -> tuple[Command, ...]:
        say = self.language.say
        return tuple(Command(each.id, say(each.label), each.place, each.on) for each in offers)


class Heard(NamedTuple):
    caller: Caller
    message: Join | Press | Chosen
    at: float  # by the link's clock


class Roster:
    def __init__(self, link: Link, language: ChooseLanguage) -> None:
        self.link = link
        self.callers: dict[str, Caller] = {}  # in the order in which they came
        self.edition = 0  # rises when one comes, goes, falls silent or asks for something
        self.has_had_a_caller = False
        self._language = language
        self._by_socket: dict[Phone, Caller] = {}

    def poll(self) -> Iterator[Heard]:
        for arrival in self.link.poll():
            caller = self._by_socket.get(arrival.phone)
            self.edition += not (isinstance(arrival, Said) and isinstance(arrival.message, Press))
            match arrival:
                case Admitted():
                    self._admit(arrival)
                case Said() if caller:
                    yield Heard(caller, arrival.message, arrival.at)
                case Silent() | Awake() if caller:
                    caller.is_silent = isinstance(arrival, Silent)
                case Gone() if caller:
                    del self._by_socket[caller.socket], self.callers[caller.id]

    def is_here(self, phone: str) -> bool:
        return phone in self.callers and not self.callers[phone].is_silent

    def show(self, caller: Caller, screen: Screen) -> None:
        if screen != caller.screen:
            caller.screen = screen
            self.link.send(caller.socket, screen)

    def tell(self, caller: Caller, news: News) -> None:
        self.link.send(caller.socket, news)

    def _admit(self, arrival: Admitted) -> None:
        socket, token = arrival.phone, arrival.token
        if not _TOKEN.fullmatch(token):
            token = secrets.token_hex(16)
            self.link.send(socket, Token(token))
        digest = sha256(token.encode()).hexdigest()[:32]
        if caller := self.callers.get(digest):  # the newest tab takes over
            del self._by_socket[caller.socket]
            self.link.drop(caller.socket, "replaced")
            caller.socket, caller.is_silent, caller.screen = socket, False, None
        else:
            caller = Caller(digest, socket, self._language(arrival.languages))
        self.callers[digest] = self._by_socket[socket] = caller
        self.has_had_a_caller = True


def take_up(chosen: Chosen, offers: Sequence[Offer]) -> None:
    """A tap on something that is no longer on offer does nothing."""
    if offer := next((each for each in offers if each.id == chosen.id), None):
        offer.action()
