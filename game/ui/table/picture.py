"""The whole table. It is told what is true, and moves towards it."""

from collections import deque
from collections.abc import Callable, Collection, Sequence
from math import inf

from game.rules import Card, View
from game.rules.questions import debtors
from game.ui.kit.canvas import Anchor, Canvas
from game.ui.kit.painter import Painter
from game.ui.kit.theme import PAPER, Point, Rgb
from game.words import Text
from game.words import table as words

from . import effects
from .centre import Centre
from .hand import Hand, Marks
from .layout import Layout, Pose
from .plates import Plate, cast_of, draw_badge, draw_keys, draw_plate
from .sprite import Allowance, Sprite

_ANCHORS: dict[int, Anchor] = {-1: "right", 0: "centre", 1: "left"}
_SPEECH = 1400
EVIDENCE = "evidence"


class TablePicture:
    """`home` sits at the bottom, and the seats in `trays` show their cards where they sit."""

    def __init__(
        self, paint: Painter, plates: Sequence[Plate], view: View, home: int, trays: Collection[int]
    ) -> None:
        self.paint = paint
        self.plates = plates
        self.cast = cast_of(plates)
        self.view = view
        self.now = 0.0
        self.layout = self._lay_out(home, trays)
        self.home = home
        self.bottom: int | None = home  # whose cards lie at the bottom
        self.hands = [Hand() for _ in plates]
        self.centre = Centre(self.layout)
        self.effects = effects.Effects(paint)
        self.loose: list[Sprite] = []  # on their way to the draw pile
        self.face_down: Sprite | None = None
        self.log: deque[Text] = deque(maxlen=3)
        self.opens_at = -inf  # when the opening card is turned up
        self.debt_grew_at = self.debt_arrives_at = -inf
        self.looker: int | None = None  # lit in place of the seat on turn
        self._speaks_until = [-inf] * len(plates)
        self._later: list[tuple[float, Callable[[], object]]] = []
        self._lagging = False
        self._rests_at = -inf

    def _lay_out(self, home: int, trays: Collection[int]) -> Layout:
        keyed = [seat for seat, plate in enumerate(self.plates) if plate.keys]
        return Layout(self.paint.size, len(self.plates), home, set(trays) - {home}, keyed)

    @property
    def has_more_to_do(self) -> bool:
        return bool(self._later) or self._lagging

    def later(self, at: float, what: Callable[[], object]) -> None:
        self._later.append((at, what))

    def poses(self, seat: int, count: int) -> Sequence[Pose]:
        return self.layout.poses(seat, count, seat == self.bottom)

    def show(self, view: View, bottom: int | None) -> None:
        """Make the sprites agree with `view`, whatever the events have or have not moved."""
        self.view, self.bottom = view, bottom
        for seat, hand in enumerate(self.hands):
            cards = view.hands.get(seat) if self._has_room(seat, bottom) else None
            if hand.match(cards, self.poses(seat, view.counts[seat]), self.now):
                hand.arrange(self.now, at_once=self.paint.theme.still)
        shown = [sprite for sprite in self.centre.discards if sprite is not self.face_down]
        if not shown or shown[-1].card is not view.top:
            self.centre.lay(view.discard)
        self.stir()

    def _has_room(self, seat: int, bottom: int | None) -> bool:
        return seat == bottom or seat in self.layout.trays

    def cover_all_but(self, showing: Collection[int]) -> None:
        """Call this before any cue, so that no animation starts from a card that was raised."""
        for seat, hand in enumerate(self.hands):
            if hand.is_face_up and seat not in showing:
                hand.cover(self.poses(seat, len(hand.sprites)))
                self.effects.cancel((EVIDENCE, seat))
                if self.face_down:  # its flight would show where in the hand it lay
                    self.face_down.put(self.face_down.target)

    def lay_face_down(self, seat: int, card: Card | None, duration: float) -> None:
        self.face_down = self.throw(seat, card, self.now, duration)
        self.face_down.card = None

    def throw(self, seat: int, card: Card | None, start: float, duration: float) -> Sprite:
        """Send a card from a hand to the discards."""
        sprite = self.hands[seat].remove(card) or Sprite(self.poses(seat, 1)[0])
        self.fly(sprite, self.centre.add(sprite), start, duration, arc=46)
        return sprite

    def fly(self, sprite: Sprite, to: Pose, start: float, duration: float, arc: float = 0) -> None:
        sprite.fly(to, self.now, start - 8, 0 if self.paint.theme.still else duration, arc)

    def mark(self, seat: int, marks: Marks) -> None:
        hand = self.hands[seat]
        if marks != hand.marks:
            hand.marks = marks
            hand.arrange(self.now, at_once=self.paint.theme.still)
            self.stir()

    def shake(self, seat: int, card: Card) -> None:
        hand = self.hands[seat]
        if sprite := next((s for s in (hand.chosen, *hand.sprites) if s and s.card is card), None):
            sprite.shaken_at = self.now
            self.stir()

    def say(self, seat: int, text: Text, fill: Rgb, start: float, size: float = 22) -> None:
        plate = self.layout.plates[seat]
        at = (plate.centerx, max(size, plate.top - size * 0.7))
        self.effects.add(effects.callout(text, at, size, fill), start, _SPEECH, ("say", seat))
        self._speaks_until[seat] = start + _SPEECH

    def stir(self) -> None:
        """Note how long the sprites will go on moving."""
        sprites = [*self.loose, *(sprite for hand in self.hands for sprite in hand.sprites)]
        self._rests_at = max([self.centre.rests_at, *(sprite.rests_at for sprite in sprites)])

    def fit_window(self) -> None:
        if self.layout.size == self.paint.size:
            return
        self.layout = self._lay_out(self.home, self.layout.trays)
        self.centre.move_to(self.layout)
        self.show(self.view, self.bottom)
        for hand in self.hands:
            for sprite in hand.sprites:
                sprite.put(sprite.target)

    def update(self, now: float) -> bool:
        """Returns whether anything is moving."""
        self.now = now
        due = [what for at, what in self._later if at <= now]
        self._later = [(at, what) for at, what in self._later if at > now]
        for what in due:
            what()
        self.loose = [sprite for sprite in self.loose if now < sprite.lands_at]
        return self.effects.update(now) or now <= self._rests_at or self._lagging or bool(due)

    def draw(self, canvas: Canvas, *, with_centre: bool = True) -> None:
        view, now, above = self.view, self.now, list(self.loose)
        opened = now >= self.opens_at
        colour = view.colour if opened else None
        if with_centre:
            self.centre.draw_felt(canvas, colour, view.direction, now)
            self.effects.draw(canvas, now, beneath=True)
            self.centre.draw_piles(canvas, colour, view.draw_count, now, above)
        self._lagging, lit = False, view.turn if self.looker is None else self.looker
        for seat, (hand, plate) in enumerate(zip(self.hands, self.plates, strict=True)):
            rect, on_turn = self.layout.plates[seat], opened and seat == lit
            if tray := self.layout.trays.get(seat):
                canvas.box(
                    tray.inflate(0, 6).union(rect),
                    canvas.theme.key if on_turn else canvas.theme.raised,
                    18,
                )
            self._lagging |= hand.draw(canvas, now, above)
            draw_plate(canvas, plate, rect, seat, hand.landed(now), view, on_turn=on_turn)
            draw_keys(canvas, plate, rect, view, now)
            if now >= self._speaks_until[seat]:
                draw_badge(
                    canvas, plate, rect, has_shouted=seat in view.called and view.counts[seat] <= 2
                )
        self._draw_log(canvas)
        for sprite in above:
            sprite.draw(canvas, now, Allowance(1))
        if view.owed and opened:
            self._draw_debt(canvas)

    def draw_effects(self, canvas: Canvas) -> None:
        self.effects.draw(canvas, self.now, beneath=False)

    @property
    def debt_spot(self) -> Point:
        return self.layout.discard.x + 84, self.layout.discard.y - 104

    def _draw_debt(self, canvas: Canvas) -> None:
        view = self.view
        image = effects.badge(self.paint, f"+{view.owed}", debt_size(view.owed), PAPER)
        swell = max(0.0, 1 - abs(self.now - self.debt_grew_at - 150) / 150)
        canvas.put(effects.zoomed(canvas, image, 1 + 0.45 * swell), self.debt_spot)
        for seat in debtors(view) if self.now >= self.debt_arrives_at else ():
            at, grows = self.layout.beside(seat)
            text = (words.YOU_OWE if seat == self.cast.you else words.OWES)(count=view.owed)
            canvas.pill(text, at, 18, PAPER, weight="Bold", anchor=_ANCHORS[grows])

    def _draw_log(self, canvas: Canvas) -> None:
        layout, home = self.layout, self.plates[self.home]
        # With one person the buttons are on the right; with several, a fan is on the left.
        if home.keys:
            x, y, anchor = layout.size[0] - layout.margin, layout.size[1] - 46, _ANCHORS[-1]
        else:
            x, y, anchor = layout.margin, layout.plates[self.home].top - 76, _ANCHORS[1]
        for age, line in enumerate(reversed(self.log)):
            at = (x, y - 25 * age)
            canvas.text(line, at, 17, anchor=anchor, width=290, alpha=0.7 if age else 1)


def debt_size(owed: int) -> float:
    return 22 + min(20, owed * 1.5)
