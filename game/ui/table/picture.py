"""The whole table. It is told what is true, and moves towards it."""

from collections import Counter, deque
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import partial
from math import inf

from pygame import FRect

from game.rules import Card, View
from game.rules.view import in_order
from game.ui.kit.drawing import ALARM, GOLD, Canvas, Lag, Painter, Point, Retained, Rgb, draw_strips
from game.words import Text
from game.words.phone_table import TURN

from . import effects
from .centre import Centre
from .faces import SEAT_COLOURS
from .figures import Figures
from .hand import Hand, Marks
from .layout import Layout, Pose
from .plates import Plate, cast_of
from .scenery.light import Lights
from .scenery.stage import Furniture, stage, tense_stage
from .seats import Seats
from .sprite import Sprite

_SPEECH, _RUSH = 1400, 300
_LOG_LINE = 28
_A_LEVEL = 45  # for each card that a debt's tower grows by
EVIDENCE, ROULETTE = "evidence", "roulette"


class TablePicture:
    """`home` sits at the bottom, and the seats in `trays` show their cards where they sit.

    With no `home`, no hand is ever on this screen, and the table is drawn for a sofa.
    """

    def __init__(
        self,
        paint: Painter,
        plates: Sequence[Plate],
        view: View,
        home: int | None,
        trays: Collection[int],
    ) -> None:
        self.paint = paint
        self.plates = plates
        self.cast = cast_of(plates)
        self.view = view
        self.now = 0.0
        self.home = home
        self.bottom = home  # whose cards lie at the bottom
        self._lay_out(trays)
        self.hands = [Hand() for _ in plates]
        self.company = Figures([plate.face for plate in plates])
        self.centre = Centre(self.layout)
        self.effects = effects.Effects(paint)
        self.loose: list[Sprite] = []  # on their way to a pile, and gone when they land
        self.face_down: Sprite | None = None
        self.log: deque[Text] = deque(maxlen=3)
        self.opens_at = -inf  # when the opening card is turned up
        self.debt_was = 0
        self.debt_grew_at = self.debt_arrives_at = -inf
        self.looker: int | None = None  # lit in place of the seat on turn
        self.tells_turn = True  # in large letters
        # The view has told how a Roulette or a knock-out ends. The picture has yet to.
        self.to_come: dict[int, list[Card | None]] = {}
        self.drawer: int | None = None  # the table waits for this seat, ...
        self.waits_until = -inf
        self.drawn_at = -inf  # ... and until then its draw can be hurried
        self.is_rushing, self._next_bottom = False, home
        self._seats = Seats(plates, self.hands, self.company)
        self.to_lose = self._seats.to_lose
        self.medal_at = self._seats.medal_at
        self._later: list[tuple[float, Callable[[], object]]] = []
        self._lights = Lights(view)
        self._retained = Retained(Lag.IN_BUSY_FRAMES)
        self._opened: int | None = None  # the rack that was enlarged at the last `show`
        self._lit: int | None = None
        self._rests_at = -inf

    def _lay_out(self, trays: Collection[int]) -> None:
        keyed = [seat for seat, plate in enumerate(self.plates) if plate.keys]
        self.layout = layout = Layout(self.paint.size, len(self.plates), self.home, trays, keyed)
        self._is_laid_out = False
        sitters = [(self.plates[seat].face, each.figure) for seat, each in layout.stations.items()]
        self.setting = Furniture(layout.table, tuple(sitters))

    @property
    def tension(self) -> int:
        """2 while a seat is on one card, 1 while one is on two, and else 0."""
        if self.view.winner is not None or self.now < self.opens_at:
            return 0
        return max(0, 3 - min(filter(None, self.view.counts)))

    @property
    def has_more_to_do(self) -> bool:
        return bool(self._later)

    def later(self, at: float, what: Callable[[], object]) -> None:
        self._later.append((at, what))

    def poses(self, seat: int, count: int) -> Sequence[Pose]:
        return self.layout.poses(seat, count, seat == self.bottom)

    def show(self, view: View, bottom: int | None) -> None:
        """Make the sprites agree with `view`, whatever the events have or have not moved."""
        self._next_bottom = bottom
        if self.is_waiting and self.bottom == self.drawer and bottom in (None, *self.layout.trays):
            bottom = self.bottom
        is_settled = self._is_laid_out and bottom == self.bottom
        was_opened, self._opened = self._opened, self.layout.opened
        self.view, self.bottom, self._is_laid_out, self.is_rushing = view, bottom, True, False
        for seat, hand in enumerate(self.hands):
            cards, count = self._held(seat)
            is_echoed = seat == bottom and seat in self.layout.trays
            tray = self.layout.poses(seat, count, False) if is_echoed else ()
            poses = self.poses(seat, count)
            # A hand closes its gaps only after a run, so that each card stays where it was seen.
            stays = is_settled and (seat == was_opened) == (seat == self._opened)
            if view.in_run and stays and hand.is_face_up and len(hand.places()[0]) == count:
                poses, tray = hand.places()
            if hand.match(cards, poses, self.now, tray):
                hand.arrange(self.now, at_once=self.paint.theme.still)
        shown = [sprite for sprite in self.centre.discards if sprite is not self.face_down]
        if not shown or shown[-1].card is not view.top:
            self.centre.lay(view)
        if view.top.is_wild and not self.face_down:
            self.centre.discards[-1].named = view.colour
        self.company.follow(view, self.now)
        self._lights.follow(view, self.now)
        self.stir()

    def _held(self, seat: int) -> tuple[Sequence[Card] | None, int]:
        """The cards that may show in a hand by now, and how many it has."""
        cards, coming = self.view.hands.get(seat), self.to_come.get(seat, [])
        lost, has_room = (
            self.to_lose.get(seat, ()),
            seat == self.bottom or seat in self.layout.trays,
        )
        count = (len(lost) or self.view.counts[seat]) - len(coming)
        if cards is None or None in coming or not has_room:
            return None, count
        if lost or coming:
            cards = in_order([*(Counter(lost or cards) - Counter(filter(None, coming))).elements()])
        return cards, count

    @property
    def is_waiting(self) -> bool:
        return self.now < self.waits_until

    def wait_for(self, seat: int, until: float) -> None:
        self.drawer, self.waits_until = seat, until
        self.later(until, self.show_again)

    def stop_waiting(self) -> None:
        """Somebody has played on, so a Roulette's cards are in the hand at once."""
        self.waits_until = self.drawn_at = -inf
        self.effects.cancel((ROULETTE, self.drawer))
        for coming in self.to_come.values():
            coming.clear()
        self.show_again()

    def show_again(self) -> None:
        self.show(self.view, self._next_bottom)

    def rush(self, view: View) -> None:
        """Play too quick to follow: backs rain on the pile, and of `view` only who is out shows."""
        held = enumerate(self.view.counts)
        counts = tuple(0 if seat in view.left else count for seat, count in held)
        steady = replace(self.view, left=view.left, knocked_out=view.knocked_out, counts=counts)
        self.show(replace(steady, owed=0), self.bottom)
        self.is_rushing = True
        if all(each.lands_at < self.now + _RUSH * 0.8 for each in self.loose):
            self.loose.append(sprite := Sprite(self.poses(view.turn, 1)[0]))
            self.fly(sprite, self.layout.discard, self.now, _RUSH, arc=46)

    def cover_all_but(self, showing: Collection[int]) -> None:
        """Call this before any cue, so that no animation starts from a card that was raised."""
        for seat, hand in enumerate(self.hands):
            if hand.is_face_up and seat not in showing:
                hand.cover(self.poses(seat, len(hand.sprites)))
                self.effects.cancel((EVIDENCE, seat))
                self.effects.cancel((ROULETTE, seat))
                if self.face_down:  # its flight would show where in the hand it lay
                    self.face_down.put(self.face_down.target)

    def lay_face_down(self, seat: int, card: Card | None, duration: float) -> None:
        self.face_down = self.throw(seat, card, self.now, duration, in_run=self.view.in_run)
        self.face_down.card = None
        self.stir()

    def throw(
        self, seat: int, card: Card | None, start: float, duration: float, *, in_run: bool
    ) -> Sprite:
        """Send a card from a hand to the discards."""
        sprite = self.hands[seat].remove(card) or Sprite(self.poses(seat, 1)[0])
        self.fly(sprite, self.centre.add(sprite, in_run=in_run), start, duration, arc=46)
        self.centre.arrange(self.now, start, at_once=self.paint.theme.still)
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
        x, y = self.layout.stations[seat].tag
        at = (x, y + 18 - size * 0.82)
        self.effects.add(effects.callout(text, at, size, fill), start, _SPEECH, ("say", seat))
        self._seats.speaks_until[seat] = start + _SPEECH

    def stir(self) -> None:
        """Note how long the sprites will go on moving."""
        loose = (sprite.rests_at for sprite in self.loose)
        self._rests_at = max([self.centre.rests_at, *loose, *(hand.stir() for hand in self.hands)])

    def fit_window(self) -> None:
        if self.layout.size != self.paint.size:
            self.reseat(self.home, self.layout.trays)

    def reseat(self, home: int | None, trays: Collection[int]) -> None:
        self.home = home
        self.bottom = None if home is None else self.bottom
        self._lay_out(trays)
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
        busy = [each.update(now) for each in (self.effects, self.company, self._lights)]
        return any(busy) or bool(due) or now <= self._rests_at

    def blinks(self, now: float) -> bool:
        """Returns whether a frame is needed for that."""
        return not self.paint.theme.still and self.company.blinks(now)

    def draw(
        self,
        canvas: Canvas,
        *,
        for_picker: bool = False,
        keep_clear: FRect | None = None,
        is_narrow: bool = False,
    ) -> None:
        """The colour picker takes the place of all in the middle but the discards.

        With `is_narrow`, the left arrow makes room for something beside the piles.
        """
        view, now, above, centre = self.view, self.now, list(self.loose), self.centre
        opened = now >= self.opens_at
        colour = view.colour if opened else None
        lights = self._lights
        canvas.cover(stage(self.paint, self.setting))
        if opened and any(tense := [strip.value for strip in lights.tense_strips]):
            dimmed = partial(tense_stage, self.paint, self.setting)
            self.paint.if_there_is_time(lambda: draw_strips(canvas, dimmed(), tense))
        centre.draw_glow(canvas, self.setting, lights.glow.value if opened else None)
        if not for_picker:
            centre.draw_ring(canvas, colour, view.direction, now, is_narrow=is_narrow)
        lit = (view.turn if self.looker is None else self.looker) if opened else None
        if self.is_rushing or (lit in view.left and not view.choice):
            lit = None
        lit = self.drawer if self.is_waiting else lit
        lamp = lights.lamp.value if lit == view.turn else lit
        self._seats.draw_faces(canvas, self.layout, lamp, now)
        self.effects.draw(canvas, now, beneath=True)
        if not for_picker:
            centre.draw_pile(canvas, view.draw_count + sum(map(len, self.to_come.values())))
            if view.rules.knocks_out:
                grown = inf if canvas.theme.still else max(0, now - self.debt_grew_at) / _A_LEVEL
                centre.draw_stack(canvas, int(min(view.owed, self.debt_was + grown)))
        centre.draw_discards(canvas, now, above)
        if colour:
            centre.draw_colour(canvas, colour)
        if now < self.company.ends_at:
            area = self.layout.log
            if not (keep_clear and keep_clear.colliderect(area)):
                log = (self.layout, *self.log)
                self._retained.draw(canvas, "log", log, partial(self._draw_log, canvas))
        if self.tells_turn and lit is not None and view.winner is None:
            turn = self.drawer if self.is_waiting else view.turn
            state = (self.layout, turn, self.cast)
            self._retained.draw(canvas, "turn", state, partial(self._draw_turn, canvas, turn or 0))
        self._lit = lit
        self._seats.draw_hands(canvas, self.layout, view, lit, now, above)
        for sprite in above:
            sprite.draw(canvas, now)
        if view.owed and opened:
            self._draw_debt(canvas)

    def draw_opened_rack(self, canvas: Canvas) -> None:
        if (seat := self.layout.opened) is not None:
            above: list[Sprite] = []
            self._seats.draw_cards(canvas, self.layout, seat, self._lit, self.now, above)
            for sprite in above:
                sprite.draw(canvas, self.now)

    def _draw_turn(self, canvas: Canvas, seat: int) -> None:
        area, text = self.layout.turn, self.cast.about(seat, TURN)
        colour, size = GOLD if seat == self.cast.you else SEAT_COLOURS[seat], 44 * self.layout.zoom
        width = min(area.width, 8 * round(canvas.measure(text, size, "Black") / 8) + 56)
        sign = area.inflate(width - area.width, 0)
        canvas.box(sign, canvas.theme.panel, 20, colour, 3)
        canvas.write(text, sign.inflate(-34, 0), round(size), colour, "Black", "centre")

    def draw_effects(self, canvas: Canvas) -> None:
        self.effects.draw(canvas, self.now, beneath=False)

    @property
    def debt_spot(self) -> Point:
        pile = self.layout.discard
        return pile.x + pile.width * 0.62, pile.y - pile.width * 0.56

    def _draw_debt(self, canvas: Canvas) -> None:
        view = self.view
        image = effects.badge(self.paint, f"+{view.owed}", debt_size(view.owed), ALARM)
        swell = max(0.0, 1 - abs(self.now - self.debt_grew_at - 150) / 150)
        canvas.put(effects.zoomed(canvas, image, 1 + 0.45 * swell), self.debt_spot)
        if self.now >= self.debt_arrives_at:
            self._seats.draw_debtors(canvas, self.layout, view)

    def _draw_log(self, canvas: Canvas) -> None:
        """The latest lines that there is room for, the last at the bottom."""
        area, size = self.layout.log, round(17 * self.layout.zoom)
        bottom = area.bottom
        for age, line in enumerate(reversed(self.log)):
            width = 8 * round(canvas.measure(line, size) / 8) + 24
            more_lines = min(2, int(width / (area.width + 1)))
            height = _LOG_LINE * self.layout.zoom + 18 * more_lines
            row = FRect(0, 0, min(width, area.width), height)
            row.midbottom = (self.layout.log_edge, bottom)
            if age and row.top < area.top:
                return
            row.clamp_ip(area)
            canvas.box(row, canvas.theme.panel, 12)
            canvas.write(
                line,
                row.inflate(-16, -4 * bool(more_lines)),
                size,
                anchor="centre",
                alpha=0.7 if age else 1,
            )
            bottom = row.top - 2


def debt_size(owed: int) -> float:
    return 28 + min(36, owed * 1.5)
