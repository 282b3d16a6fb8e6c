"""Picking a card, with the pointer or with the cursor."""

from dataclasses import dataclass
from math import dist, inf

from pygame import FRect

from game.live.timing import DEAD
from game.room.screen import Offer
from game.rules import Action, Card
from game.rules.questions import playable
from game.ui.kit.devices import Pointer
from game.ui.kit.drawing import Point
from game.ui.shell.client import Client
from game.ui.table.hand import Marks
from game.ui.table.picture import TablePicture
from game.ui.table.sprite import Sprite

_DRAG_FROM = 14
_BRISK = 140  # in a run, only a press sooner than this is a double tap
_DWELL = 650  # before a card that is pointed at explains itself
_OPENS = 350  # before a rack of small cards that is pointed at grows
_SHUTS = 550  # for so long after that has shrunk, a click where it was does nothing


@dataclass(slots=True)
class _Grip:
    seat: int
    sprite: Sprite
    at: Point
    offer: Offer | None  # as it was when the card was picked up
    dragging: bool = False


class Steering:
    def __init__(self, client: Client, picture: TablePicture) -> None:
        self._client = client
        self._picture = picture
        self.pointer: Point | None = None  # None while the keys are in use
        self.hint: Action | None = None
        self.run: tuple[Card, ...] = ()  # with which that hint goes out
        self._cursor: Sprite | None = None
        self._browsing = False  # the cursor is where the player put it
        self._grip: _Grip | None = None
        self._played_at = -inf
        self._focus: Sprite | None = None
        self._focus_since = 0.0
        self._rack: int | None = None  # under the pointer, ...
        self._rack_since = 0.0
        self._shut: tuple[FRect, float] = FRect(), -inf

    @property
    def seat(self) -> int | None:
        """Whose hand the shared keys steer."""
        sight = self._client.sight
        showing, turn = sight.showing, sight.view.turn
        if sight.lifted is not None:
            return sight.lifted
        return showing[0] if len(showing) == 1 else turn if turn in showing else None

    @property
    def is_on_turn(self) -> bool:
        return self._client.sight.mover is not None

    def view_changed(self) -> None:
        """Put the cursor on a card that can be played."""
        self.hint = None
        seat = self.seat
        sprites = self._picture.hands[seat].sprites if seat is not None else []
        if self._grip and self._grip.sprite not in self._picture.hands[self._grip.seat].sprites:
            self._grip = None
        cards = playable(self._picture.view, seat) if seat is not None and self.is_on_turn else ()
        keeps = self._browsing and not self.is_on_turn
        if self._cursor not in sprites or not (keeps or self._cursor.card in cards):
            self._cursor = next((sprite for sprite in sprites if sprite.card in cards), None)
            self._browsing = False

    def move(self, by: int, *, only_playable: bool = False) -> None:
        self.pointer = None
        if (seat := self.seat) is None:
            return
        cards = playable(self._picture.view, seat)
        sprites = self._picture.hands[seat].sprites
        if self._cursor in sprites:
            after = sprites.index(self._cursor) + (by > 0)
            sprites = sprites[after:] + sprites[:after]
        offered = [each for each in sprites if each.card in cards or not only_playable]
        if offered:
            self._cursor, self._browsing = offered[0 if by > 0 else -1], True

    def deaden(self) -> None:
        """The shared key has just done something else, and a double tap must not play a card."""
        self._played_at = self._picture.now

    def confirm(self) -> None:
        """Play the card under the cursor, or with none to play, go to the pile."""
        seat, now, cursor = self.seat, self._picture.now, self._cursor
        dead = _BRISK if self._picture.view.in_run else DEAD
        if seat is None or now - self._played_at < dead or now < self._picture.opens_at:
            return
        if self.pointer and cursor:  # the cursor was out of sight, so first bring it back
            self.pointer = None
        elif cursor is None:
            self._played_at = now
            self._client.submit(self.pile(seat))
        else:
            self._play(seat, cursor, self._offer(seat, cursor), is_aimed=self._browsing)

    def point(self, event: Pointer) -> bool:
        """Returns whether the pointer was on a card."""
        self.pointer, grip = event.at, self._grip
        if event.kind == "down":
            return self._pick_up(event.at)
        if grip is None:
            return False
        grip.dragging |= dist(grip.at, event.at) > _DRAG_FROM
        if event.kind == "up":
            self._let_go(grip, event.at)
            self._grip = None
        return True

    def _pick_up(self, at: Point) -> bool:
        seat, sprite = self.under(at)
        if seat is None or sprite is None:
            return False
        view, offer = self._picture.view, self._offer(seat, sprite)
        if self._picture.hands[seat].is_steady(at, self._picture.now):
            if seat != view.turn and sprite.card in playable(view, seat):
                self._play(seat, sprite, offer)  # a race does not wait for the button to come up
            else:
                self._grip = _Grip(seat, sprite, at, offer)
        return True

    def _let_go(self, grip: _Grip, at: Point) -> None:
        layout = self._picture.layout
        on_pile = dist(at, layout.centre) < layout.ring[0] and at[1] < layout.hand_area.top - 30
        if self.under(at)[1] is grip.sprite:
            self._play(grip.seat, grip.sprite, self._offer(grip.seat, grip.sprite))
        elif on_pile:
            self._play(grip.seat, grip.sprite, grip.offer)

    def _play(
        self, seat: int, sprite: Sprite, offer: Offer | None, *, is_aimed: bool = True
    ) -> None:
        self._played_at = self._picture.now
        # Of two identical cards, it is this one that should fly.
        self._picture.hands[seat].chosen = sprite
        self._client.submit(offer, is_aimed=is_aimed)

    def _offer(self, seat: int, sprite: Sprite) -> Offer | None:
        move = Action(seat, "play", sprite.card)
        return next((each for each in self._client.screen.offers if each.move == move), None)

    def pile(self, seat: int | None) -> Offer | None:
        """To draw, to pass or to take what is owed."""
        offers = (each for each in self._client.screen.offers if each.seat == seat)
        return next((each for each in offers if each.name in ("draw", "pass", "take")), None)

    def under(self, at: Point) -> tuple[int | None, Sprite | None]:
        opened, seats = self._picture.layout.opened, self._client.sight.showing
        if self.is_on_an_opened_rack(at):
            seats = tuple(seat for seat in seats if seat == opened)
        for seat in seats:
            if sprite := self._picture.hands[seat].under(at):
                return seat, sprite
        return None, None

    def is_on_an_opened_rack(self, at: Point) -> bool:
        """Nothing that lies beneath one can be clicked."""
        layout, (was, until) = self._picture.layout, self._shut
        rack = None if layout.opened is None else layout.rack(layout.opened)
        has_just_shut = self._picture.now < until and was.collidepoint(at)
        return has_just_shut or (rack is not None and rack.collidepoint(at))

    def follow_the_pointer(self) -> None:
        """A rack of small cards opens while the pointer rests on it."""
        picture, layout, at = self._picture, self._picture.layout, self.pointer
        sight = self._client.sight
        at = None if sight.choices else at
        if self._grip:
            return
        if (seat := layout.opened) is not None and (rack := layout.rack(seat)):
            if at and seat in sight.showing and rack.union(layout.trays[seat]).collidepoint(at):
                return
            layout.opened = None
            if not at or rack.collidepoint(at):  # it was not left, so it may still be aimed at
                self._shut = rack, picture.now + _SHUTS
            picture.show_again()
        racks = (each for each in layout.trays if at and layout.trays[each].collidepoint(at))
        if (seat := next(racks, None)) != self._rack:
            self._rack, self._rack_since = seat, picture.now
            picture.later(picture.now + _OPENS, lambda: None)
        elif seat is not None and picture.now >= self._rack_since + _OPENS:
            count = len(picture.hands[seat].sprites)
            if seat in sight.showing and layout.is_cramped(seat, count):
                layout.open_rack(seat, count)
                picture.show_again()

    def pointed_card(self) -> Card | None:
        """The card that has been pointed at for a moment."""
        settled = self._picture.now - self._focus_since > _DWELL and not self._grip
        return self._focus.card if self._focus and settled else None

    def mark(self) -> None:
        picture, grip, sight = self._picture, self._grip, self._client.sight
        choosing, cards = bool(picture.view.choice), self._client.screen.ranked("card")
        focus = self.under(self.pointer)[1] if self.pointer else self._cursor
        focus = None if choosing else grip.sprite if grip else focus
        pointed = focus if self.pointer or self._browsing else None
        if self.pointer and not choosing and picture.layout.discard.contains(self.pointer):
            pointed = picture.centre.discards[-1]
        if pointed is not self._focus:
            self._focus, self._focus_since = pointed, picture.now
        dealt, golden = picture.now >= picture.opens_at, "fits" if picture.view.in_run else "twin"
        for seat in sight.showing:
            own = {
                each.move.card: each.mark
                for each in cards
                if each.move and each.move.card and each.seat == seat
            }
            marked = dealt and not {"fits", "unfit"}.isdisjoint(own.values())
            is_here = dealt and focus in picture.hands[seat].sprites
            marks = Marks(
                playable=frozenset(card for card in own if own[card] != "unfit")
                if marked
                else None,
                golden=frozenset(card for card in own if own[card] == golden),
                hint=self.hint.card if self.hint else None,
                run=self.run if self.hint else (),
                focus=focus if is_here else None,
                by_keys=self.pointer is None,
                dragged_to=self.pointer if grip and grip.dragging and is_here else None,
            )
            picture.mark(seat, marks)
