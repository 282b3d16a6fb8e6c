"""People round a room, on a virtual clock: no window and no sockets."""

from dataclasses import replace
from datetime import UTC, datetime
from itertools import count

from game.live.sight import SCREEN
from game.live.timing import VirtualClock
from game.records import Settings, load
from game.room.room import Room
from game.room.screen import Paused, Playing, Question, Scores
from game.room.setup import Opening
from game.rules import PRESETS
from game.rules.notation import parse_position
from game.seats.line_up import HUMAN, LineUp, Seat

NOW = datetime(2026, 1, 2, 20, tzinfo=UTC)
DRAW = " ".join(f"{colour}{number}" for colour in "yg" for number in range(1, 9))
ALL_FIVE = {
    "several": True,
    "deflect": True,
    "finish": "no_wild",
    "stacking": "any",
    "scoring": "places",
}
PEOPLE, BOTS = ("Mum", "Dad", "Gran", "Kit", "Lou", "Max"), ("Fox", "Owl", "Hare", "Bear")


def _id(audience):
    """Files keep a phone's id in lower case."""
    return audience.lower() if isinstance(audience, str) else audience


class Party:
    """A phone goes by its owner's name."""

    def __init__(self, seed=1, **settings):
        self.clock, self.settings, self.log = VirtualClock(), Settings(**settings), []
        self._seeds = count(seed)
        self._opening = Opening(log=lambda entry: self.log.append(str(entry)))
        self.room = self._new_room()

    def _new_room(self):
        return Room(self.settings, self.clock, self._seeds.__next__, lambda: NOW)

    def sit(self, preset, players, hands=None, options=None, start=None, **position):
        """`players` are places for people, and levels for bots."""
        rules, people, bots = PRESETS[preset].changed(options or {}), iter(PEOPLE), iter(BOTS)
        seats = [
            Seat(name := next(people), HUMAN, place=each, phone=name.lower() * (each == "phone"))
            if each in ("open", "covered", "phone")
            else Seat(next(bots), each)
            for each in players.split()
        ]
        if hands:
            start = parse_position(
                {"hands": hands, "draw": DRAW, "discard": "r3"} | position, rules
            )
        opening = replace(self._opening, position=start)
        self.room.begin(LineUp("House Rules", rules, tuple(seats)), opening)
        for seat in (each for each in seats if each.phone):
            self.room.arrive(seat.phone)
        return self

    @property
    def match(self):
        """Behind the room's back, to check what no screen shows."""
        return self.room._evening.match

    @property
    def phones(self):
        return list(self.room._evening.visitors)

    def screen(self, audience=SCREEN):
        return self.room.screen(_id(audience))

    def stage(self, audience=SCREEN):
        return type(self.screen(audience).stage).__name__

    def labels(self, audience):
        return [str(each.label) for each in self.screen(audience).ranked("main", "plain")]

    def told(self, audience):
        return [str(each.text) for each in self.room.take_news(_id(audience)) if each.text]

    def hand(self, phone):
        screen = self.screen(phone)
        return " ".join(map(str, screen.round.sight.view.hands[screen.seat]))

    def totals(self):
        card = self.screen().scorecard
        return dict(zip((seat.name for seat in card.line_up.seats), card.totals, strict=True))

    def join(self, name, phone=None):
        self.arrive(phone or name).room.join(_id(phone or name), name)
        return self

    def arrive(self, phone):
        self.room.arrive(_id(phone))
        return self

    def depart(self, phone):
        self.room.depart(_id(phone))
        return self

    def submit(self, audience, offer, given=None):
        self.room.submit(_id(audience), offer.id, self.clock(), given)
        return self

    def press(self, audience, *names, seat=None, given=None):
        """By an offer's name, or by its label."""
        for name in names:
            offers = [each for each in self.screen(audience).offers if seat in (None, each.seat)]
            named = [each for each in offers if name in (each.name, str(each.label))]
            assert named, f"no {name} among {[(each.name, str(each.label)) for each in offers]}"
            self.submit(audience, named[0], given)
        return self

    def wait(self, ms, step=250):
        for _ in range(max(1, ms // step)):
            self.clock.now += min(ms, step)
            self.room.update()
            self.room.think()
        return self

    def kill_and_continue(self):
        """Nothing is closed or saved on the way, but for the lock that dies with a process."""
        recorder, phones = self.match.recorder, self.phones
        recorder._file.release()
        self.room = self._new_room()
        self.room.resume(load(recorder.path))
        self.match._opening = self._opening
        for phone in phones:
            self.room.arrive(phone)
        return self

    def play_on(self, dice):
        """Everybody does what gets the round on, going by their own screen alone."""
        for audience in (SCREEN, *self.phones):
            screen = self.screen(audience)
            shouts = [each for each in screen.ranked("race") if each.mark == "fits"]
            sight = screen.round and screen.round.sight
            legal = sight.view.legal if sight and sight.mover is not None else ()
            cards = [each for each in screen.ranked("card") if each.move in legal]
            moves = [each for each in screen.ranked("main", "plain") if each.move in legal]
            steps = [each for each in screen.offers if each.name in ("lift", "go-on", "hurry")]
            for offer in shouts[:1]:
                self.submit(audience, offer)
            if offers := screen.ranked("choice") or cards or moves or steps:
                self.submit(audience, dice.choice(offers))
        return self.wait(1000, 500)

    def finish_round(self, dice):
        for _ in range(4000):
            if isinstance(self.screen().stage, Paused):  # as a table of stand-ins does
                self.press(SCREEN, "resume")
            if not isinstance(self.screen().stage, Playing):
                assert isinstance(self.screen().stage, Scores)
                return self
            self.play_on(dice)
        raise AssertionError(f"the round is stuck at {self.screen().round.sight}")

    def say_no(self):
        """To any question that is open."""
        return self.press(SCREEN, "reply") if isinstance(self.screen().stage, Question) else self
