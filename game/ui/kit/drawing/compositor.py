"""Redraws only the parts of a frame that differ from the last."""

from bisect import bisect
from itertools import chain, compress, count, repeat
from operator import is_

from pygame import Rect, Surface

from .canvas import Item

_CHEAP_AREA = 10_000  # pixels that cost about as much to draw as one more patch
_SORTING = 5_000  # pixels that cost as much to draw as one of many changes costs to sort out


class Compositor:
    """Brings a surface up to date with a list of items."""

    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        self._shown: list[Item] = []
        self._places: dict[Item, int] = {}  # in `_rects`
        self._rects: list[Rect] = []

    def compose(self, items: list[Item], target: Surface) -> list[Rect]:
        """Returns the parts that changed."""
        before, self._shown = self._shown, items
        if items == before:
            return []
        places = dict(zip(items, count()))
        if len(places) < len(items):  # of cards that lie exactly on each other, the top one will do
            items = sorted(places, key=places.__getitem__)
            places = dict(zip(items, count()))
        were_at, old = [*map(self._places.get, items)], self._rects
        rects = [
            Rect(item[1:3], item[0].size) if place is None else old[place]
            for item, place in zip(items, were_at, strict=True)
        ]
        self._places, self._rects = places, rects
        came = compress(rects, map(is_, were_at, repeat(None)))
        in_order = _longest_rising([place for place in were_at if place is not None])
        gone_or_moved = map(old.__getitem__, set(range(len(old))).difference(in_order))
        patches = _patches([*map(target.get_rect().clip, chain(came, gone_or_moved))])
        for patch in patches:
            target.set_clip(patch)
            hits = patch.collidelistall(rects)
            for index in hits[_last_opaque(patch, hits, items, rects) :]:
                _blit(target, items[index])
        target.set_clip(None)
        return patches


def _longest_rising(numbers: list[int]) -> list[int]:
    """As many of `numbers` as can stay in their order and rise. They come in no order."""
    if numbers == sorted(numbers):
        return numbers
    ends: list[int] = []  # the lowest end of a run of each length
    follows: dict[int, int] = {}
    for number in numbers:
        length = bisect(ends, number)
        ends[length : length + 1] = [number]
        follows[number] = ends[length - 1]
    run = ends[-1:]
    while len(run) < len(ends):
        run.append(follows[run[-1]])
    return run


def _patches(rects: list[Rect]) -> list[Rect]:
    """Fewer rectangles that cover `rects`: two are joined wherever that adds little area."""
    rects = list(filter(None, rects))
    if rects and len(rects) * _SORTING > _area(whole := rects[0].unionall(rects)):
        return [whole]
    patches: list[Rect] = []
    for rect in sorted(rects, key=_area, reverse=True):
        while near := [each for each in rect.collideobjectsall(patches) if _may_join(rect, each)]:
            patches.remove(near[0])
            rect.union_ip(near[0])
        patches.append(rect)
    if len(patches) > 1:
        whole = patches[0].unionall(patches)
        if _area(whole) <= sum(_area(patch) + _CHEAP_AREA for patch in patches):
            return [whole]
    return patches


def _may_join(one: Rect, other: Rect) -> bool:
    return _area(one.union(other)) <= _area(one) + _area(other) + _CHEAP_AREA


def _area(rect: Rect) -> int:
    return rect.width * rect.height


def _last_opaque(patch: Rect, hits: list[int], items: list[Item], rects: list[Rect]) -> int:
    """The last place in `hits` from which on opaque pictures, whole or in strips, fill `patch`."""
    bare = patch.copy()
    for place in reversed(range(len(hits))):
        rect = rects[hits[place]]
        if rect.width >= bare.width and rect.bottom >= bare.bottom:
            image, _, _, alpha = items[hits[place]]
            spans = rect.left <= bare.left and rect.right >= bare.right
            if spans and alpha == 255 and not image.get_masks()[3]:
                if rect.top <= bare.top:
                    return place
                bare.height = min(bare.height, rect.top - bare.top)
    return 0


def _blit(target: Surface, item: Item) -> None:
    image, left, top, alpha = item
    if alpha == 255:
        target.blit(image, (left, top))
        return
    image.set_alpha(alpha)
    target.blit(image, (left, top))
    image.set_alpha(255 if image.get_masks()[3] else None)
