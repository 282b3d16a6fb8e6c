"""How the animals take each event: faces, lines, and the motion and sound of a moment."""

from collections.abc import Callable, Sequence
from functools import partial
from math import inf
from random import Random
from typing import Literal

from game.rules import Event, View
from game.rules import events as ev
from game.ui.kit.drawing import ALARM, GOLD, PAPER
from game.words import Message
from game.words.play import narrator
from game.words.play import table as words
from game.words.play.rivals import LEVEL, VOICES

from . import effects, figures, moments
from .characters.moods import Mood
from .faces import SEAT_COLOURS
from .picture import TablePicture
from .plates import MEDAL, Plate, medal_spot

Sound = Callable[[str, int | None], None]
_HEAVY = 4  # cards, from which a debt is a blow
_LAST = "last card"
_FEELING, _LINE, _AWARD = 1300, 2800, 1400


Moment = Literal["deal", "gloat", "groan", "last card", "won", "lost"]
_CHANCES: dict[Moment, float] = {
    "deal": 0.7,
    "gloat": 0.4,
    "groan": 0.4,
    "last card": 0.6,
    "won": 0.9,
    "lost": 0.5,
}
QUIET = 9000  # after a line, until the round is over


class Banter:
    def __init__(self, plates: Sequence[Plate], view: View) -> None:
        self.is_on = True
        self._plates = plates
        self._dice = Random(f"{view.top.name} {[plate.total for plate in plates]}")
        self._spoke_at = -inf
        self._said: set[Message] = set()

    def line(self, occasion: Moment, seats: Sequence[int], at: float) -> tuple[int, Message] | None:
        """Which of `seats` speaks, and what. Nobody puts words into a person's mouth."""
        bots = [seat for seat in seats if self._plates[seat].level]
        is_too_soon = at - self._spoke_at < (1 if occasion in ("won", "lost") else QUIET)
        if not (self.is_on and bots) or is_too_soon or self._dice.random() > _CHANCES[occasion]:
            return None
        seat = self._dice.choice(bots)
        lines = [each for each in _lines(self._plates[seat], occasion) if each not in self._said]
        if not lines:
            return None
        line, self._spoke_at = self._dice.choice(lines), at
        self._said.add(line)
        return seat, line


def _lines(plate: Plate, occasion: Moment) -> tuple[Message, ...]:
    voice = VOICES[plate.face]
    habit = (voice.habit,) * plate.has_habit
    if occasion == "deal" and plate.record and any(plate.record):
        won, lost = plate.record
        tally = LEVEL if won == lost else voice.ahead if won > lost else voice.behind
        return *habit, tally(won=won, lost=lost)
    return {
        "deal": habit,
        "gloat": voice.gloats,
        "groan": voice.groans,
        "last card": (voice.last_card,),
        "won": (voice.won,),
        "lost": (voice.lost,),
    }[occasion]


class Drama:
    def __init__(self, picture: TablePicture, sound: Sound) -> None:
        self._picture = picture
        self._sound = sound
        self.banter = Banter(picture.plates, picture.view)
        self._thrower: int | None = None

    def cue(self, event: Event, start: float, duration: float) -> None:
        picture = self._picture
        match event:
            case ev.Opened():
                picture.company.watch_the_pile(start)
                self._speak("deal", range(len(picture.plates)), start + duration)
            case ev.Played():
                self._played(event, start, duration)
            case ev.Drew() if event.count and event.cause not in ("deal", "draw"):
                self._hit(event, start)
            case ev.Skipped():
                picture.company.react(event.seat, Mood.BEATEN, figures.nod, start, 900)
                self._gloat(self._thrower, event.seat, start)
            case ev.SkippedAll():
                for seat in picture.view.others(event.seat):
                    picture.company.react(seat, Mood.BEATEN, figures.nod, start, 1200)
                self._gloat(event.seat, picture.view.after(event.seat), start)
            case ev.KnockedOut():
                self._knocked_out(event.seat, start, duration)
            case ev.Swapped():
                self._gloat(event.seat, event.target, start)
            case ev.Challenged():
                self._thrower = event.seat if event.bluffed else event.target
            case ev.Shouted():
                self._play("uno", start)
                picture.say(event.seat, words.UNO, GOLD, start, 40)
                picture.company.react(event.seat, Mood.HAPPY, figures.nod, start, 700)
                head = picture.layout.stations[event.seat].head
                picture.effects.flourish(moments.shout(head), start, 700)
            case ev.Caught():
                self._caught(event, start)
            case ev.Deflected():
                self._gloat(event.seat, event.target, start)
            case ev.WentOut():
                self._went_out(event, start, ends_the_round=not duration)
            case ev.Won():
                self._won(event, start, duration)

    def _play(self, sound: str, at: float) -> None:
        self._picture.later(at, partial(self._sound, sound, None))

    def _speak(self, occasion: Moment, seats: Sequence[int], at: float) -> None:
        picture = self._picture
        if not (spoken := self.banter.line(occasion, seats, at)):
            return
        seat, line = spoken
        if room := picture.layout.bubble(seat):
            mouth = picture.layout.stations[seat].figure.at(0, 20)
            picture.effects.add(moments.speech(line, room, mouth), at, _LINE, "line", beneath=True)
            self._play("speak", at)

    def _gloat(self, seat: int | None, victim: int, start: float) -> None:
        if seat is not None and victim not in (seat, self._picture.view.partner(seat)):
            self._picture.company.react(seat, Mood.SMUG, figures.chuckle, start, _FEELING)
            self._speak("gloat", [seat], start)

    def _played(self, event: ev.Played, start: float, duration: float) -> None:
        picture, seat, lands = self._picture, event.seat, start + duration
        self._thrower, layout = seat, picture.layout
        picture.company.watch_the_pile(start)
        if event.jumped:
            pile, colour = layout.discard[:2], SEAT_COLOURS[seat]
            picture.say(seat, words.JUMPED, PAPER, start, 28)
            picture.company.react(seat, Mood.SMUG, figures.lunge, start, 900)
            streak = effects.trail(picture.poses(seat, 1)[0][:2], pile, colour)
            picture.effects.flourish(streak, start, 560)
            picture.effects.flourish(moments.shock(pile, moments.SLAM, 130, 290), lands, 420)
            self._speak("gloat", [seat], lands)
        else:
            picture.company.react(seat, Mood.SMUG if event.owed else None, figures.nod, start, 400)
        if event.card.sweeps:  # what it takes along is still in the hand
            picture.later(lands, partial(self._mind_last_card, seat, lands))
        else:
            self._mind_last_card(seat, lands)

    def _mind_last_card(self, seat: int, at: float) -> None:
        picture = self._picture
        if len(picture.hands[seat].sprites) == 1:
            self._play("last-card", at)
            beat = moments.heartbeat(picture.layout.plates[seat])
            picture.effects.flourish(beat, at, 1100, (_LAST, seat))
            self._speak("last card", [seat], at)

    def _knocked_out(self, seat: int, start: float, duration: float) -> None:
        picture, layout = self._picture, self._picture.layout
        head, (x, y) = layout.stations[seat].head, layout.stations[seat].tag
        self._play("knock-out", start)
        picture.company.react(seat, Mood.NERVOUS, None, picture.now, start - picture.now)
        picture.company.react(seat, Mood.HIT, figures.flinch, start, duration)
        picture.later(start, partial(picture.effects.cancel, ("say", seat)))
        blow = moments.shock(head.center, moments.BLOW_TO_THE_HAND, head.width / 2, 520)
        picture.effects.flourish(blow, start, 800, beneath=False)
        picture.effects.add(moments.daze(head), start, duration)
        is_yours = seat == picture.home == picture.cast.you
        at, size = (layout.hand_area.center, 72) if is_yours else ((x, y - 6), 46)
        picture.effects.add(effects.callout(words.KNOCKED_OUT, at, size, ALARM), start, duration)
        self._speak("lost", [seat], start + duration / 2)

    def _hit(self, event: ev.Drew, start: float) -> None:
        picture, seat = self._picture, event.seat
        self._play("take", start)
        picture.company.react(seat, Mood.HIT, figures.flinch, start, 900)
        picture.company.react(seat, Mood.BEATEN, None, start + 900, 800)
        if event.cause == "caught":
            return
        # A Draw 5 has had its burst, and falls on everybody: only the large hand is singled out.
        is_shared = picture.view.top.hits_all and seat != picture.bottom
        is_heavy = event.count >= _HEAVY and not is_shared
        text = words.NO_SHOUT if event.cause == "silence" else f"+{event.count}"
        picture.say(seat, text, ALARM, start, 40 if is_heavy else 28)
        if is_heavy:
            head = picture.layout.stations[seat].head
            blow = moments.shock(head.center, moments.BLOW, head.width / 2, head.width / 2 + 100)
            picture.effects.flourish(blow, start, 520)
            if seat == picture.bottom:
                hand = moments.shock(
                    picture.layout.hand_area.center, moments.BLOW_TO_THE_HAND, 200, 560
                )
                picture.effects.flourish(hand, start, 640)
            self._play("blow-you" if seat == picture.cast.you else "blow", start)
            for place, sprite in enumerate(picture.hands[seat].sprites):
                sprite.shaken_at = min(start, picture.now) + 14 * place
        self._speak("groan", [seat], start)
        if event.cause != "silence":
            self._gloat(self._thrower, seat, start)

    def _caught(self, event: ev.Caught, start: float) -> None:
        picture, stations = self._picture, self._picture.layout.stations
        catcher, caught = stations[event.seat].head, stations[event.target].head
        self._play("catch", start)
        picture.say(event.target, words.CAUGHT, ALARM, start, 34)
        picture.company.react(event.target, Mood.NERVOUS, None, start, 900)
        picture.effects.flourish(effects.trail(catcher.center, caught.center, ALARM), start, 500)
        picture.effects.flourish(moments.sights(caught), start, 1100)
        self._gloat(event.seat, event.target, start)

    def _went_out(self, event: ev.WentOut, start: float, *, ends_the_round: bool) -> None:
        picture, layout, seat = self._picture, self._picture.layout, event.seat
        station = layout.stations[seat]
        at, size = station.figure.at(0, 130), 10 * round(8 + 4 * station.figure.scale)
        if seat == picture.home and not station.tray:
            at, size = layout.hand_area.center, 120
        if not ends_the_round:  # medals that come thick and fast share one fanfare
            is_quiet = all(each <= start for each in picture.medal_at.values())
            self._play("round" if is_quiet else "select", start)
        picture.effects.cancel((_LAST, seat))
        picture.medal_at[seat] = start + _AWARD
        spot = medal_spot(station.plate, layout.zoom)
        award = moments.award(event.place, at, size, spot, MEDAL * layout.zoom)
        picture.effects.add(award, start, _AWARD)
        picture.effects.flourish(effects.burst(at, 220), start, 900)
        picture.company.react(seat, Mood.HAPPY, figures.bounce, start, _AWARD)
        self._speak("won", [seat] * (event.place == 1), start)

    def _won(self, event: ev.Won, start: float, duration: float) -> None:
        """Where only bots have won and somebody here has lost, nothing celebrates."""
        picture, layout, plates = self._picture, self._picture.layout, self._picture.plates
        side = (event.seat, picture.view.partner(event.seat))
        winners = [seat for seat in range(len(plates)) if seat in side]
        losers = [seat for seat in range(len(plates)) if seat not in side]
        beaten = [seat for seat in losers if not plates[seat].level]
        is_loss = bool(beaten) and all(plates[seat].level for seat in winners)
        # A medal is nothing to be sad about.
        placed = {*picture.view.left, *picture.medal_at} - picture.view.knocked_out
        losers = [seat for seat in losers if seat not in placed]
        picture.company.ends_at, lasts = start, duration + 400
        self._play("round-lost" if is_loss else "round", start)
        text = picture.cast.about(event.seat, narrator.WON_ROUND)
        callout = effects.callout(text, layout.prompt, 46, PAPER if is_loss else GOLD)
        picture.effects.add(callout, start, lasts)
        for seat in winners:
            figure = layout.stations[seat].figure
            picture.company.react(seat, None, figures.bounce, start, duration)
            picture.effects.add(moments.crown(figure), start, lasts)
            if not is_loss:
                fountain = moments.fountain(figure[:2], layout.centre[0])
                picture.effects.flourish(fountain, start, duration, beneath=False)
        for seat in losers:
            picture.company.react(seat, None, figures.slump, start, lasts)
        for seat in set(beaten) - placed if is_loss else ():
            picture.effects.add(moments.rain(layout.stations[seat].figure), start, lasts)
        self._speak("won", winners, start)
        self._speak("lost", losers, start)
