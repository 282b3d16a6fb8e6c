"""How long frames are taking, and so what each has time for. Times are in milliseconds."""

from .drawing.motion import lerp
from .window import wall_clock

FRAME = 1000 / 60
_LIGHT = (FRAME / 8, FRAME / 4)  # between these, a frame is light if it is shorter than usual
_LONGEST_RUN, _LONGEST_LAG = 10, 2  # frames
_IMPATIENCE = 0.5  # a frame may be this much heavier, for each that work has waited
_SPARE = 1  # of a light frame, for pictures that can wait
_DRAWN_BY = 6  # into a frame, a new or changed scene begins no more new pictures
_AT_LEAST = 3  # for those from its second frame on, as a slow machine may have no time left


class Pace:
    def __init__(self) -> None:
        self.is_light = True  # the last frame that was weighed
        self.has_time = True  # for work that can wait. A slow machine has only heavy frames
        self._began = wall_clock()
        self._usual = 0.0  # what the last frames that drew anything have taken
        self._waited = 0  # frames since one had time
        self._lags = 0  # frames in a row in which a picture has had to wait

    def begin_frame(self) -> None:
        self._began = wall_clock()

    @property
    def used(self) -> float:
        return wall_clock() - self._began

    @property
    def is_still_light(self) -> bool:
        return self.used < max(_LIGHT[0], self._usual)

    def spare(self, *, is_behind: bool) -> float:
        """This frame's time for what may lag. `is_behind` tells of the last frame."""
        self._lags = self._lags + 1 if is_behind else 0
        looks_light = self.is_light and self.used < _LIGHT[0] / 2
        return _SPARE if looks_light or self._lags >= _LONGEST_LAG else 0

    def for_a_new_scene(self, *, has_waited: bool) -> float:
        """This frame's time for its pictures."""
        return max(_DRAWN_BY - self.used, _AT_LEAST if has_waited else 0)

    @property
    def is_late(self) -> bool:
        """Whether the frame has no time left to change the whole window."""
        return self.used > _DRAWN_BY

    def weigh(self, *, has_drawn: bool) -> None:
        """All that the frame had to do is done."""
        used, allowed = self.used, max(_LIGHT[0], self._usual)
        self.is_light = used < allowed
        self.has_time = used < allowed + _IMPATIENCE * self._waited or self._waited >= _LONGEST_RUN
        self._waited = 0 if self.has_time else self._waited + 1
        if has_drawn:
            self._usual = lerp(self._usual, min(used, _LIGHT[1]), 0.05)
