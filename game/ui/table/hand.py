"""The sprites of one seat's cards."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import inf

from pygame import Vector2

from game.rules import Card
from game.ui.kit.drawing import GOLD, INK, MINT, PAPER, Canvas, Point, Retained, Rgb
from game.words.common import NUMBER
from game.words.play import table as words

from . import art
from .layout import CARD, Pose
from .sprite import FLIP, Sprite

_FANNED = 100  # narrower cards lie side by side
_LEGIBLE = 44  # a narrower one grows when it is pointed at
_UNSETTLED = 550  # for this long after a hand shifts, a click may be meant for what lay there
_NUMBERED = 9  # cards of a run
_Spots = list[tuple[Sprite, Pose]]


@dataclass(frozen=True, slots=True)
class Marks:
    """What stands out in a hand."""

    playable: frozenset[Card] | None = None  # with None, nothing is raised or dimmed
    golden: frozenset[Card] = frozenset()  # they can jump in, or go on with a run
    hint: Card | None = None
    run: tuple[Card, ...] = ()  # they are numbered in this order
    focus: Sprite | None = None  # under the pointer, or the keyboard's cursor
    by_keys: bool = False  # then the cards part, to show the cursor's whole
    dragged_to: Point | None = None

    def raises(self, sprite: Sprite) -> bool:
        return sprite.card in {self.hint, *self.run, *self.golden, *(self.playable or ())} - {None}

    def aura(self, sprite: Sprite) -> Rgb | None:
        if sprite.card is not None and sprite.card is self.hint:
            return MINT
        return PAPER if sprite is self.focus else GOLD if sprite.card in self.golden else None


class Hand:
    def __init__(self) -> None:
        self.sprites: list[Sprite] = []
        self.marks = Marks()
        self.is_face_up = False
        self.chosen: Sprite | None = None  # the one that a player last tried to play
        self.rests_at = -inf  # as of the last `stir`
        self._retained = Retained()
        self._seen: Counter[Card] = Counter()  # when it was last face up
        self._new: list[Sprite] = []
        self._slots: dict[Sprite, Pose] = {}
        self._echoes: dict[Sprite, Pose] = {}
        self._earlier: list[tuple[float, _Spots]] = []

    def stir(self) -> float:
        """Note how long the cards will go on moving."""
        self.rests_at = max((sprite.rests_at for sprite in self.sprites), default=-inf)
        return self.rests_at

    def landed(self, now: float) -> int:
        """How many cards there are, not counting those still on their way from the pile."""
        if now > self.rests_at:
            return len(self.sprites)
        return sum(sprite.appears_at == -inf or now >= sprite.lands_at for sprite in self.sprites)

    def remove(self, card: Card | None) -> Sprite | None:
        """Take out the sprite of `card`. Of hidden cards it is always the last."""
        candidates = [self.chosen, *self.sprites] if self.is_face_up else self.sprites[::-1]
        for sprite in candidates:
            if sprite in self.sprites and (sprite.card is card or not self.is_face_up):
                self.sprites.remove(sprite)
                sprite.dim, sprite.aura = False, None
                sprite.appears_at = sprite.hidden_until = -inf
                return sprite
        return None

    def cover(self, poses: Sequence[Pose]) -> None:
        """Turn face down at once. New sprites keep no trace of what was raised or moving."""
        self.sprites = [Sprite(pose) for pose in poses]
        self.marks, self.is_face_up, self._echoes = Marks(), False, {}

    def match(
        self, cards: Sequence[Card] | None, poses: Sequence[Pose], now: float, tray: Sequence[Pose]
    ) -> bool:
        """Hold exactly `cards`, or a back for each pose. Returns whether to `arrange` again.

        While an open hand lies large, it is also still in its `tray`, where a racer aims.
        """
        if cards is None and self.is_face_up:
            self.cover(poses)
        if cards is not None:
            self._turn_up(cards, poses, now)
        del self.sprites[len(poses) :]
        self.sprites += [Sprite(pose) for pose in poses[len(self.sprites) :]]
        slots = dict(zip(self.sprites, poses, strict=True))
        echoes = dict(zip(self.sprites, tray, strict=False)) if self.is_face_up else {}
        if shifted := (slots, echoes) != (self._slots, self._echoes):
            self._earlier = [each for each in self._earlier if now - each[0] < _UNSETTLED]
            self._earlier.append((now, self._spots))
            self._slots, self._echoes = slots, echoes
        return shifted or self.is_face_up

    def places(self) -> tuple[list[Pose], list[Pose]]:
        """Where the cards that it still holds were last laid out, and their echoes."""
        slots, echoes = self._slots, self._echoes
        return (
            [slots[each] for each in self.sprites if each in slots],
            [echoes[each] for each in self.sprites if each in echoes],
        )

    @property
    def _spots(self) -> _Spots:
        return [*self._slots.items(), *self._echoes.items()]

    def _turn_up(self, cards: Sequence[Card], poses: Sequence[Pose], now: float) -> None:
        spare, self.sprites, self.is_face_up = self.sprites, [], True
        for place, (card, pose) in enumerate(zip(cards, poses, strict=True)):
            sprite = next((each for each in spare if each.card is card), None)
            sprite = sprite or next((each for each in spare if each.card is None), None)
            if sprite is None:
                sprite = Sprite(pose, card)
            else:
                spare.remove(sprite)
            if sprite.card is None:
                sprite.card = card
                sprite.flips_at = max(sprite.lands_at - 190, now + min(30 * place, 12 * place + 90))
            self.sprites.append(sprite)
        self._note_new(Counter(cards))

    def _note_new(self, held: Counter[Card]) -> None:
        """Cards that came since the last look are tagged, unless the whole hand is new."""
        if held != self._seen:
            came = (held - self._seen) if held & self._seen else Counter()
            self._seen, self._new = held, []
            for sprite in sorted(self.sprites, key=lambda each: -each.appears_at):
                if sprite.card and came[sprite.card]:
                    came[sprite.card] -= 1
                    self._new.append(sprite)

    def arrange(self, now: float, *, at_once: bool) -> None:
        marks = self.marks
        # The hand makes room for new cards only when they are about to come.
        coming = [sprite.appears_at for sprite in self.sprites if sprite.appears_at > now]
        start = min(coming) - 150 if coming and min(coming) > now + 600 else now
        for sprite, slot in self._slots.items():
            if sprite is marks.focus and marks.dragged_to:
                sprite.put(Pose(*marks.dragged_to, CARD))
                sprite.dim, sprite.aura = False, None
            else:
                sprite.dim = marks.playable is not None and not marks.raises(sprite)
                sprite.aura = marks.aura(sprite)
                sprite.aim(self._marked_pose(sprite, slot), now, start, at_once=at_once)

    def _marked_pose(self, sprite: Sprite, slot: Pose) -> Pose:
        marks = self.marks
        focused, raised = sprite is marks.focus, marks.raises(sprite)
        if focused and slot.width < _LEGIBLE:
            return slot._replace(y=slot.y + (60 - slot.width) * slot.tall / 2, width=60)
        if slot.width < _FANNED:
            return slot._replace(y=slot.y - 3 * raised)
        lift = 0.19 if focused or sprite.card in marks.golden else 0.11 * raised
        cursor = self._slots.get(marks.focus) if marks.focus and marks.by_keys else None
        parted = 0 if cursor is None else 30 if slot.x > cursor.x else -10
        return slot._replace(x=slot.x + parted, y=slot.y - slot.width * lift)

    def under(self, at: Point) -> Sprite | None:
        """By where the cards belong, not by where they are just now."""
        return _under(self._spots, at) if self.is_face_up else None

    def is_steady(self, at: Point, now: float) -> bool:
        """Whether the card at `at` has been lying there long enough to be meant."""
        sprite = self.under(at)
        recent = [slots for since, slots in self._earlier if now - since < _UNSETTLED]
        arrived = sprite is not None and now >= sprite.lands_at
        return arrived and all(_under(slots, at) is sprite for slots in recent if slots)

    def draw(self, canvas: Canvas, now: float, above: list[Sprite]) -> None:
        """Cards that belong on top of everything go into `above`."""
        if now <= self.rests_at or self.marks.dragged_to or self._is_focus_small:
            self._retained.forget("cards")
            self._draw(canvas, now, above)
            return
        cards = [(each.target, each.card, each.dim, each.aura) for each in self.sprites]
        state = cards, self.marks.run, self._echoes, self._new
        self._retained.draw(canvas, "cards", state, lambda: self._draw(canvas, now, above))

    @property
    def _is_focus_small(self) -> bool:
        return self.marks.focus is not None and self.marks.focus.target.width < _FANNED

    def _draw(self, canvas: Canvas, now: float, above: list[Sprite]) -> None:
        for sprite, pose in self._echoes.items():
            if sprite.card and now >= sprite.flips_at:
                canvas.put(art.face(canvas.paint, sprite.card, pose.width, pose.tall), pose[:2])
        for sprite in self.sprites:
            small = sprite.target.width < _FANNED
            held = sprite is self.marks.focus and (small or self.marks.dragged_to is not None)
            if held or (now < sprite.lands_at and small):
                above.append(sprite)
            else:
                sprite.draw(canvas, now)
        for sprite in self._new:
            pose = sprite.pose(now)
            if sprite in self.sprites and now >= sprite.flips_at + FLIP and pose.width == CARD:
                at = Vector2(-0.29, -0.23).rotate(pose.angle) * CARD + pose[:2]
                canvas.pill(words.NEW, (at.x, at.y), 15, PAPER, weight="Bold")
        self._number_the_run(canvas, now)

    def _number_the_run(self, canvas: Canvas, now: float) -> None:
        places = list(enumerate(self.marks.run[:_NUMBERED], 1)) if self.marks.run[1:] else []
        for sprite in self.sprites if places else ():
            if place := next((each for each in places if each[1] is sprite.card), None):
                places.remove(place)
                pose = sprite.pose(now)
                # Beneath its index, where neither a neighbour nor the prompt covers it.
                spot = (-0.29, -0.2) if pose.width >= _FANNED else (0.3, -pose.tall / 2)
                at = Vector2(spot).rotate(pose.angle) * pose.width + pose[:2]
                canvas.pill(NUMBER(number=place[0]), (at.x, at.y), 18, INK, MINT)


def _under(slots: _Spots, at: Point) -> Sprite | None:
    """Above the cards there is room for them to rise into, which counts as theirs."""
    for lift in (0, 0.2):
        for sprite, slot in reversed(slots):
            if slot.contains(at, slot.width * lift * (slot.width >= _FANNED)):
                return sprite
    return None
