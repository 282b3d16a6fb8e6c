"""Passes each phone's presses to the room, and sends it its screen."""

import re
import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from hashlib import sha256
from math import ceil

from game.animals import Animal
from game.live.notices import Chime, MustTake, NotYet
from game.live.sight import Countdown
from game.room.room import Room
from game.room.screen import Alert, News
from game.words import ENGLISH, Language
from game.words.play.slow import SECONDS_LEFT, TIME_LEFT

from .guards import LIMITS
from .link import Admitted, Awake, Gone, Link, Said, Silent, Socket, Touched
from .messages import Join, Narration, Notice, PhoneView, Press, Signal, Speak, TimeLeft, Token
from .page import ChooseLanguage, labels
from .screens import phone_view

_TOKEN = re.compile(r"[0-9a-f]{32}")
# Phones whose screens are made in a frame: ten at once would cost the big screen one.
_IN_A_LIGHT_FRAME, _IN_A_HEAVY_FRAME = 3, 1
# A phone that has only changed its address is silent at the old one by then.
_SECOND_ADDRESS_WAITS = 1000 * LIMITS.seconds_until_silent + 500


@dataclass(eq=False, slots=True)
class _Connection:
    phone: str  # what a seat keeps. Files get passed round, so it is a digest of the token
    socket: Socket
    address: str
    language: Language = ENGLISH
    is_silent: bool = False
    view: PhoneView | None = None  # the last that it was sent
    alerts: frozenset[Alert] = frozenset()
    countdown: Countdown | None = None


class PhoneSession:
    """`clock` is the room's, and `room_time` moves the link's stamps onto it."""

    def __init__(
        self,
        link: Link,
        room: Room,
        language: ChooseLanguage,
        clock: Callable[[], float],
        room_time: Callable[[float], float],
    ) -> None:
        self.link = link
        self.has_had_a_phone = False
        self._room, self._language = room, language
        self._clock, self._room_time = clock, room_time
        self._connections: dict[Socket, _Connection] = {}
        self._arriving: dict[Socket, tuple[Admitted, float]] = {}  # and since when
        self._behind: list[_Connection] = []
        self._edition = -1

    def close(self) -> None:
        self.link.close()
        self._room.forget_phones()

    def hear(self) -> bool:
        """Returns whether somebody has done anything on a phone."""
        room, is_active = self._room, False
        for arrival in self.link.poll():
            connection = self._connections.get(arrival.socket)
            is_active |= not isinstance(arrival, Silent | Gone)
            match arrival:
                case Admitted():
                    self._arriving[arrival.socket] = arrival, self._clock()
                case Said(message=Join(name, animal)) if connection:
                    face = dict(enumerate(Animal)).get(-1 if animal is None else animal)
                    room.join(connection.phone, name, face)
                case Said(message=Press() as press) if connection:
                    self._press(connection.phone, press, arrival.at)
                case Said(message=Speak(code)) if connection:
                    self._speak(connection, [code])
                case Touched() if connection:
                    room.notice(connection.phone)
                case Silent() | Awake() if connection:
                    connection.is_silent = isinstance(arrival, Silent)
                    room.doze(connection.phone, is_asleep=connection.is_silent)
                case Gone():
                    self._arriving.pop(arrival.socket, None)
                    if self._connections.pop(arrival.socket, None) and connection:
                        room.depart(connection.phone)
            self._admit()
        self._admit()
        return is_active

    def _press(self, phone: str, press: Press, at: float) -> None:
        offers = self._room.screen(phone).offers
        asks = next((each.asks for each in offers if each.id == press.offer), None)
        given = press.typed if asks == "name" else press.step
        self._room.submit(phone, press.offer, self._room_time(at), given)

    def _speak(self, connection: _Connection, tags: Sequence[str]) -> None:
        connection.language = self._language(tags)
        self.link.send(connection.socket, labels(connection.language))
        if connection not in self._behind:
            self._behind.append(connection)

    def _admit(self) -> None:
        """A token from a second address, while its phone still answers, may have been overheard."""
        for socket, (arrival, since) in list(self._arriving.items()):
            token, owner = arrival.token, ""
            old = next(
                (each for each in self._connections.values() if each.phone == _digest(token)), None
            )
            if old and not old.is_silent and old.address != arrival.address:
                if self._clock() - since < _SECOND_ADDRESS_WAITS:
                    continue
                token, owner, old = "", old.phone, None
            del self._arriving[socket]
            if old:  # the newest tab takes over
                del self._connections[old.socket]
                self.link.drop(old.socket, "replaced")
            if not _TOKEN.fullmatch(token):
                token = secrets.token_hex(16)
                self.link.send(socket, Token(token))
            connection = _Connection(_digest(token), socket, arrival.address)
            self._connections[socket] = connection
            self._speak(connection, arrival.languages)
            self.has_had_a_phone = True
            self._room.arrive(_digest(token), has_token_of=owner)

    def serve(self, *, has_time: bool) -> None:
        """Bring a few phones up to date, the one on turn first."""
        if self._edition != self._room.edition:
            self._edition, first = self._room.edition, self._room.phone_on_turn()
            fresh = [each for each in self._connections.values() if each not in self._behind]
            self._behind = sorted(self._behind + fresh, key=lambda each: each.phone != first)
        most = _IN_A_LIGHT_FRAME if has_time else _IN_A_HEAVY_FRAME
        due, self._behind = self._behind[:most], self._behind[most:]
        for connection in (each for each in due if each.socket in self._connections):
            self._show(connection)

    def _show(self, connection: _Connection) -> None:
        socket, language = connection.socket, connection.language
        screen = self._room.screen(connection.phone)
        for news in self._room.take_news(connection.phone):
            for message in _told(news, language):
                self.link.send(socket, message)
        for alert in sorted(screen.alerts - connection.alerts):
            self.link.send(socket, Signal(alert, sound=alert != "look-away"))
        connection.alerts = screen.alerts
        if (view := phone_view(screen, language, self.link)) != connection.view:
            connection.view = view
            self.link.send(socket, view)
        countdown = screen.round.sight.countdown if screen.round else None
        countdown = countdown if countdown and countdown.seat == screen.seat else None
        if countdown != connection.countdown:
            connection.countdown = countdown
            self.link.send(socket, _time_left(countdown, self._room.table_time(), language))


def _time_left(countdown: Countdown | None, now: float, language: Language) -> TimeLeft:
    if not countdown:
        return TimeLeft()
    whole, left = round(countdown.ends - countdown.began), round(countdown.ends - now)
    warning = SECONDS_LEFT(count=ceil(min(left, countdown.warning) / 1000))
    said = language.say(TIME_LEFT), language.say(warning)
    return TimeLeft(whole, left, countdown.is_running, countdown.warning, *said)


def _told(news: News, language: Language) -> list[Narration | Notice | Signal]:
    if isinstance(news.notice, Chime):
        return [Signal("chime", sound=False)]  # the big screen has that sound
    if news.kind != "answer":
        return [Narration(language.say(news.text))] if news.text else []
    said, notice = language.say(news.text), news.notice
    if isinstance(notice, MustTake) or (isinstance(notice, NotYet) and notice.why == "grace"):
        return [Notice(said, is_refusal=False)]
    return [Notice(said), Signal("refused")]


def _digest(token: str) -> str:
    return sha256(token.encode()).hexdigest()[:32]
