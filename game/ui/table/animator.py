"""What each event looks and sounds like."""

from functools import partial

from pygame import FRect

from game.rules import Card, Colour, Event
from game.rules import events as ev
from game.rules.questions import debtors
from game.ui.kit.drawing import ALARM, MINT, PAPER, Canvas, Point, fade
from game.words import Text
from game.words.play import narrator
from game.words.play import table as words
from game.words.play.slow import credited

from . import art, effects, moments
from .characters.moods import Mood
from .drama import Drama, Sound
from .layout import grid
from .picture import EVIDENCE, ROULETTE, TablePicture, debt_size
from .sprite import FLIP, Sprite

_DEBT_FLIGHT = 400
_PACK = 2
_SPILL = "spill"
_LONG = 6  # cards, from which a draw can be hurried
_SLACK = 100  # cues of one move are stamped a moment apart
_LOGGED = 35  # after the event, so that its frame has no words to set


class Animator:
    """Call `cue` for each event, and then `picture.show` with the view that they led to."""

    def __init__(self, picture: TablePicture, sound: Sound) -> None:
        self._picture = picture
        self._sound = sound
        self._named: Colour | None = None
        self.drama = Drama(picture, sound)

    def cue(self, event: Event, delay: float, duration: float, *, by_bot: bool = False) -> None:
        picture = self._picture
        start = picture.now + max(0, delay)
        if start < picture.waits_until - _SLACK and not isinstance(event, ev.Shouted):
            picture.stop_waiting()
        told_at = start
        match event:
            case ev.Drew(cause="roulette") if event.count:
                told_at = self._roulette(event, start, duration)
            case ev.Drew():
                self._drew(event, start, duration)
            case ev.Opened():
                self._opened(event, start, duration)
            case ev.Played():
                self._played(event, start, duration)
            case ev.Swept():
                self._swept(event, start, duration)
            case ev.KnockedOut():
                self._knocked_out(event, start, duration)
            case ev.Named():
                self._named = event.colour
                self._play("colour", start)
                if not picture.centre.discards:  # the first news at a table that was just set
                    picture.centre.lay(picture.view)
                top = picture.centre.discards[-1]
                top.named_at = max(start, top.lands_at, top.flips_at + FLIP)
                picture.effects.flourish(moments.dye(self._pile, event.colour), top.named_at, 520)
                if picture.view.owed:
                    self._send_debt(start)
            case ev.Deflected():
                self._deflected(event, start, duration)
            case ev.Skipped():
                self._skip([event.seat], start, 0)
            case ev.SkippedAll():
                others = [s for s in picture.view.round_from(event.seat) if s != event.seat]
                self._skip(others, start, duration * 0.7)
            case ev.Reversed():
                self._play("reverse", start)
                picture.centre.swung_at = start
            case ev.Swapped():
                self._exchange(
                    {event.seat: event.target, event.target: event.seat}, start, duration
                )
            case ev.Rotated():
                self._exchange(dict(event.moves), start, duration)
            case ev.Challenged():
                self._challenged(event, start, duration)
            case ev.Reshuffled():
                self._reshuffled(start, duration)
        self.drama.cue(event, told_at, duration)
        picture.stir()
        cast = credited(picture.cast, event, by_bot=by_bot)
        if line := narrator.line(event, cast, picture.view.rules):
            picture.later(told_at + _LOGGED, partial(picture.log.append, line))

    @property
    def _pile(self) -> Point:
        pile = self._picture.layout.discard
        return pile.x, pile.y

    def _play(self, sound: str, at: float, variation: int | None = None) -> None:
        self._picture.later(at, partial(self._sound, sound, variation))

    def _skip(self, seats: list[int], start: float, duration: float) -> None:
        """One after the other, until all are stamped."""
        for number, seat in enumerate(seats):
            (x, y), late = self._picture.layout.stations[seat].tag, duration * number / len(seats)
            stamp = effects.skip_stamp((x, y - 16))
            self._picture.effects.add(stamp, start + late, 1000 + duration - late)
            if number % (1 + len(seats) // 4) == 0:
                self._play("skip", start + late)

    def _flick(self, sound: str, at: float) -> None:
        """The sound of one card of many, which is left out if the picture has leapt past it."""
        picture, play = self._picture, self._sound
        picture.later(at, lambda: picture.now < at + 2 * _SLACK and play(sound, None))

    def _roulette(self, event: ev.Drew, start: float, duration: float) -> float:
        """The hand grows card by card, so that nothing tells how long. Returns when it ends."""
        picture, seat, beat = self._picture, event.seat, duration / (event.count + 1)
        cards = event.cards if picture.hands[seat].is_face_up else None
        coming = picture.to_come[seat] = list(cards or [None] * event.count)
        turning = moments.roulette(tuple(coming), self._named, picture.layout)
        picture.effects.add(turning, start, duration, (ROULETTE, seat))
        picture.company.react(seat, Mood.NERVOUS, None, picture.now, start + duration - picture.now)

        def take() -> None:
            if coming:
                sprite, hand = (
                    Sprite(picture.layout.beside_pile, coming.pop(0)),
                    picture.hands[seat],
                )
                sprite.card, sprite.appears_at = (
                    sprite.card if hand.is_face_up else None,
                    picture.now,
                )
                picture.fly(sprite, picture.poses(seat, 1)[0], picture.now, 260, arc=24)
                hand.sprites.append(sprite)
                picture.show_again()

        for number in range(1, event.count + 1):
            self._flick("draw", start + beat * (number - 1))
            picture.later(start + beat * (number + (number == event.count)), take)
        picture.drawn_at = start + duration - beat
        picture.wait_for(seat, start + duration)
        return picture.drawn_at

    def _swept(self, event: ev.Swept, start: float, duration: float) -> None:
        picture, hand = self._picture, self._picture.hands[event.seat]
        anywhere = picture.poses(event.seat, 1)[0]
        sprites = [hand.remove(card) or Sprite(anywhere) for card in event.cards]
        poses, gap = picture.centre.tuck(sprites), duration / 2 / len(sprites)
        for number, (sprite, card) in enumerate(zip(sprites, event.cards, strict=True)):
            leaves = start + gap * number
            if sprite.card is None:
                sprite.card, sprite.flips_at = card, leaves
            picture.fly(sprite, poses[number], leaves, duration / 2, arc=70)
            self._flick("deal", leaves)
        picture.centre.arrange(picture.now, start, at_once=picture.paint.theme.still)
        gathering = moments.dye(self._pile, event.cards[0].colours[0])
        picture.effects.flourish(
            lambda canvas, share: gathering(canvas, 1 - share), start, duration
        )
        self._play("swap", start)

    def _knocked_out(self, event: ev.KnockedOut, start: float, duration: float) -> None:
        """The hand stays, and fills up, until its moment."""
        picture, seat = self._picture, event.seat
        picture.to_lose[seat] = event.cards
        spilt = moments.spill(event.cards, picture.poses(seat, len(event.cards)), picture.layout)
        picture.effects.add(spilt, start, duration, _SPILL)
        picture.later(start, partial(picture.to_lose.pop, seat))
        picture.wait_for(seat, start)

    def _drew(self, event: ev.Drew, start: float, duration: float) -> None:
        picture, seats = self._picture, len(self._picture.hands)
        flight = min(duration, 300)
        # Dealt round: each seat's cards leave in the gaps between the others'.
        gap = (duration - flight) / max(1, event.count)
        offset = gap * event.seat / seats if event.cause == "deal" else 0
        # Where many seats draw at once, every third card is enough to be seen flying.
        is_crowd = seats > 5 and (event.cause == "deal" or picture.view.top.hits_all)
        for number in range(event.count):
            sprite = Sprite(picture.layout.draw_pile)
            sprite.appears_at = leaves = start + offset + gap * number
            picture.fly(sprite, picture.poses(event.seat, 1)[0], leaves, flight, arc=24)
            if is_crowd and number % 3 and event.seat != picture.bottom:
                sprite.hidden_until = sprite.lands_at
            picture.hands[event.seat].sprites.append(sprite)
            if event.cause != "deal" and event.count >= _LONG:
                picture.drawn_at = start + duration
                self._flick("deal", leaves)
            elif event.cause != "deal" or event.seat % 3 == 0:
                self._play("deal" if event.count > 1 else "draw", leaves)

    def _opened(self, event: ev.Opened, start: float, duration: float) -> None:
        picture = self._picture
        sprite = Sprite(picture.layout.draw_pile, event.card)
        sprite.appears_at = sprite.flips_at = picture.opens_at = start
        picture.centre.discards = []
        picture.fly(sprite, picture.centre.add(sprite), start, duration, arc=50)
        self._play("play", start + duration / 2)

    def _played(self, event: ev.Played, start: float, duration: float) -> None:
        picture, card = self._picture, event.card
        picture.effects.cancel(_SPILL)  # it would hide this card
        sprite, picture.face_down = picture.face_down, None
        if sprite is None:
            sprite = picture.throw(event.seat, card, start, duration * 1.2, in_run=event.in_run)
        if sprite.card is None:
            # Turned over at once, so that the race for its twin starts the same for everybody.
            sprite.card, sprite.flips_at = card, start - FLIP * 0.4
        self._play("jump" if event.jumped else "play", start + duration * 0.6)
        sprite.slams = event.jumped
        if card.amount:
            self._owe(event, start + duration / 2)

    def _owe(self, event: ev.Played, start: float) -> None:
        picture = self._picture
        picture.debt_grew_at, picture.debt_was = start, event.owed - event.card.amount
        picture.effects.add(lambda *_: None, start, 520)  # keeps frames coming while it swells
        if event.owed >= 10:
            blow = moments.shock(self._pile, moments.BLOW, 140, 200 + 10 * min(30, event.owed))
            picture.effects.flourish(blow, start, 560)
        is_stacked = event.owed > event.card.amount
        self._play("stack" if is_stacked else "debt", start, min(3, (event.owed - 1) // 3))
        if event.card.hits_all:
            self._play("burst", start)
            picture.effects.flourish(effects.burst(self._pile, 620, 28), start, 700)
        elif len(event.card.choices) == 1:
            self._send_debt(start + 150)

    def _send_debt(self, start: float) -> None:
        picture = self._picture
        if picture.paint.theme.still:
            return
        picture.debt_arrives_at = start + _DEBT_FLIGHT

        def send() -> None:
            owed = picture.view.owed
            for seat in debtors(picture.view):
                to = picture.layout.stations[seat].tag
                flying = effects.travelling(f"+{owed}", debt_size(owed), picture.debt_spot, to)
                picture.effects.flourish(flying, start, _DEBT_FLIGHT, beneath=False)

        picture.later(start, send)

    def _deflected(self, event: ev.Deflected, start: float, duration: float) -> None:
        """The debt waits at its debtor until the card has acted, and then bounces on."""
        picture, top = self._picture, self._picture.centre.discards[-1].card
        self._play("swap", start)
        picture.say(
            event.seat, words.SENT_BACK if top and top.reverses else words.DODGED, MINT, start, 28
        )
        if picture.paint.theme.still:
            return
        old, new = (picture.layout.stations[seat].tag for seat in (event.debtor, event.target))
        debt = partial(effects.travelling, f"+{event.owed}", debt_size(event.owed) + 6, old)
        picture.effects.flourish(debt(old), picture.now, start - picture.now, beneath=False)
        picture.effects.flourish(debt(new, self._pile), start, duration, beneath=False)
        picture.debt_arrives_at = start + duration
        picture.effects.flourish(moments.shock(new, moments.BLOW, 50, 130), start + duration, 380)

    def _exchange(self, moves: dict[int, int], start: float, duration: float) -> None:
        picture = self._picture
        self._play("swap", start)
        moved = {to: picture.hands[seat].sprites for seat, to in moves.items()}
        for seat, sprites in moved.items():
            picture.hands[seat].sprites, picture.hands[seat].is_face_up = sprites, False
            for sprite, pose in zip(sprites, picture.poses(seat, len(sprites)), strict=True):
                sprite.card = None
                picture.fly(sprite, pose, start, duration, arc=60)
            # A hand travels as a small pack, and fans out card by card where it arrives.
            for place, sprite in enumerate(sprites[:-_PACK]):
                sprite.hidden_until = sprite.lands_at - min(duration / 4, 20 * place)

    def _challenged(self, event: ev.Challenged, start: float, duration: float) -> None:
        picture = self._picture
        self._play("challenge", start)
        picture.say(event.seat, words.CHALLENGED, PAPER, start, 26)
        if event.hand is not None:
            verdict = narrator.verdict(event, picture.cast)
            panel = partial(_evidence, event.hand, verdict, event.bluffed, picture.layout.centre)
            picture.effects.add(panel, start, duration, (EVIDENCE, event.seat))

    def _reshuffled(self, start: float, duration: float) -> None:
        picture = self._picture
        self._play("shuffle", start)
        under, picture.centre.discards = picture.centre.discards[:-1], picture.centre.discards[-1:]
        for number in range(max(4, len(under))):
            sprite = Sprite(picture.layout.discard._replace(angle=9 - 6 * number))
            sprite.appears_at = leaves = start + duration * number / 12
            picture.fly(sprite, picture.layout.draw_pile, leaves, duration / 2, arc=90)
            picture.loose.append(sprite)


def _evidence(
    hand: tuple[Card, ...], verdict: Text, bluffed: bool, at: Point, canvas: Canvas, share: float
) -> None:
    alpha = fade(share, 0.03, 0.04)
    panel = FRect(0, 0, 780, 230).move_to(center=at)
    canvas.box(panel, canvas.theme.panel, 22, PAPER, 2, alpha)
    colour = MINT if bluffed else ALARM
    if alpha == 1:
        heading = FRect(panel.left + 20, panel.top + 12, panel.width - 40, 62)
        canvas.write(verdict, heading, 24, colour, "Bold", "centre")
    area = FRect(panel.left + 20, panel.top + 82, panel.width - 40, 128)
    for card, pose in zip(hand, grid(area, len(hand)), strict=True):
        canvas.put(art.face(canvas.paint, card, pose.width, pose.tall), pose[:2], alpha=alpha)
