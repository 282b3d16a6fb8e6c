"""The stack of scenes, and the frame loop."""

import gc
import time
from collections import deque
from collections.abc import Callable, Iterator
from functools import partial
from math import dist, inf

import pygame

from game.words import Text
from game.words.setup.desktop import UNKNOWN_PAD

from .devices import Bindings, ButtonPress, Devices, Input, Pointer, UnknownPad, WindowSignal
from .drawing import Canvas, Compositor, Point, Theme
from .drawing.motion import draw_curtain, draw_veil, ease_out, progress
from .drawing.painter import Painter
from .pace import FRAME, Pace
from .scene import Scene
from .sound import Speaker
from .toasts import Toasts
from .window import Display, LoopClock, wall_clock

_NEVER = -1e9
_HEARTBEAT = 250  # a still scene is looked over this often, so that notes can expire, ...
_WAKEFUL = 3000  # ... for this long after anything happened
RESTS_AFTER = 120_000  # without a press, away from the table
_DOZING, _MINIMISED = 130, 200  # from one frame to the next. The first is shorter than a blink
_CHORES_WAIT = 100  # at most, away from the table: a slow machine may have no light frame
_TRANSITION = 200
READY_WITHIN = 15  # frames. After that a scene shows what it has, and a page its change
_PATIENCE = 60  # frames. After that it is drawn whole, however long that takes
_SECOND_CLICK, _SAME_SPOT = 700, 20  # milliseconds, and units


class Director:
    def __init__(
        self,
        screen: Display,
        paint: Painter,
        speaker: Speaker,
        bindings: Bindings,
        clock: Callable[[], float] = wall_clock,
        seed: int = 0,
    ) -> None:
        self.screen = screen
        self.paint = paint
        self.speaker = speaker
        self.clock = LoopClock(clock)
        self.devices = Devices(bindings, self._to_units, seed)
        self.scenes: list[Scene] = []
        self.running = True
        self.has_phones = False  # or may have at any moment
        self.uses_pad = False  # whether the last press came from one
        self.chores: deque[Iterator[object]] = deque()  # slow work, a step in each light frame
        self.intercept: Callable[[Input], bool] = lambda _: False
        self.before_update: Callable[[], object] = lambda: None
        self.after_draw: Callable[[], object] = lambda: None
        self.at_the_end: Callable[[], object] = lambda: None  # when `pace` has weighed the frame
        self.toasts, self.pace = Toasts(), Pace()
        self._compositor = Compositor()
        self._changed_at = self._drawn_at = self._worked_at = self._active_at = _NEVER
        self._patience = 0  # is left for the scene on top, until it has been drawn whole
        self.is_arriving = False  # so that meanwhile nothing of it shows
        self._is_waiting = False  # the last frame was too short for it, ...
        self._was_whole = False  # ... if only for showing it
        self._wanted_at = self.clock()  # when somebody was last known to be there
        self._minimised = self._resting = False
        self._click: tuple[float, Point, object] = -inf, (0, 0), None  # the last that counted
        self._stale = True
        self.restyle(paint.theme)
        pygame.key.stop_text_input()

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def push(self, scene: Scene) -> None:
        if self.scenes:
            self.scene.suspend()
        self.scenes.append(scene)
        self._arrive()

    def pop(self) -> None:
        gone = self.scenes.pop()
        gone.leave()
        self._arrive(fade=not gone.is_overlay)

    def remove(self, scene: Scene) -> None:
        """With all that covers it. It does not come to the top on the way."""
        while scene in self.scenes:
            self.scenes.pop().leave()
        self._arrive()

    def unwind(self, onto: Scene | None = None) -> None:
        """Go back to the first scene, and from there on to `onto`."""
        while len(self.scenes) > 1:
            self.scenes.pop().leave()
        if onto:
            self.push(onto)
        else:
            self._arrive()

    def _arrive(self, *, fade: bool = True) -> None:
        self._stale = True
        self._changed_at = self.clock() if fade and not self.paint.theme.still else _NEVER
        is_the_first = self._drawn_at == _NEVER  # which should show as soon as it can
        self._patience = _PATIENCE if fade and not is_the_first else self._patience
        self.is_arriving = self._patience > 0 and (fade or self.is_arriving)
        self.scene.enter()

    def turn_the_page(self) -> None:
        """Much may have changed on a still scene, which shows as it was until all is drawn."""
        if self._drawn_at != _NEVER:
            self._patience = self._patience or READY_WITHIN

    def redraw(self) -> None:
        """Something has changed that was no input, and that the scene did not do itself."""
        self._stale = True

    def somebody_is_there(self) -> None:
        self._wanted_at = self.clock()

    def toast(self, message: Text) -> None:
        self.toasts.add(message)

    def restyle(self, theme: Theme) -> None:
        self.paint.configure(self.screen.surface.size, theme)
        self._compositor.forget()
        self._stale = True
        if not self.is_arriving:  # a new window has no last picture to keep
            self._patience = 0

    def run(self) -> None:
        real_time = self.clock.source
        while self.running:
            self.clock.beat()
            started = real_time()
            self.frame()
            if self._may_doze and self.screen.doze(_DOZING):
                continue
            pace = 2 * FRAME if self._is_still else FRAME
            pace = _MINIMISED if self._minimised and not self.scene.keeps_awake else pace
            while self.running and (left := started + pace - real_time()) > 0:
                if not self.scene.is_racing:
                    time.sleep(left / 1000)
                    break
                time.sleep(0.001)
                self.read_input()
        self.clock.beat(next_within=inf)

    @property
    def _is_still(self) -> bool:
        return self.clock() - self._active_at > _WAKEFUL and not (self._stale or self.chores)

    @property
    def _may_doze(self) -> bool:
        """A key or the mouse ends a doze at once, but pads and phones have to be asked."""
        return self._is_still and not (self.devices.pads or self.has_phones)

    def stop(self) -> None:
        self.running = False

    def close(self) -> None:
        while self.scenes:
            self.scenes.pop().leave()

    def frame(self) -> bool:
        """Input, then time, then the picture. Returns whether the picture changed."""
        self.pace.begin_frame()
        self.read_input()
        self.before_update()
        now = self.clock()
        self._rest_if_unwatched(now)
        moving = self.scene.update(now) or now - self._changed_at < _TRANSITION + FRAME
        moving |= self._is_behind
        drawn = False
        if moving or self._stale or self.toasts:
            self._active_at = now
        is_due = now - self._drawn_at >= _HEARTBEAT and self._drawn_at < self._active_at + _WAKEFUL
        if not self._minimised and (moving or self._stale or is_due or self.scene.twitches()):
            drawn = self.draw()
            self._stale = moving  # one more frame after the last that moved
        self.after_draw()
        self.pace.weigh(has_drawn=drawn)
        self.at_the_end()
        self._do_a_chore()
        if not (moving or drawn or self._stale or self.scene.is_racing) and gc.get_count()[2]:
            gc.collect()  # while nothing moves, and before there is much to free
        return drawn

    @property
    def _is_behind(self) -> bool:
        """Whether the window still lacks some picture."""
        return not self._minimised and (self._patience > 0 or self.paint.is_behind)

    def _do_a_chore(self) -> None:
        now = self.clock()
        is_overdue = now - self._worked_at >= _CHORES_WAIT and not self.scene.keeps_awake
        if not self.chores or self._is_behind:
            self._worked_at = now
        elif is_overdue or self.pace.is_still_light:
            self._worked_at = now
            if next(self.chores[0], self) is self:
                self.chores.popleft()

    def _rest_if_unwatched(self, now: float) -> None:
        """With nobody there, the music stops and the display may sleep."""
        if self.scene.keeps_awake:
            self._wanted_at = now
        resting = self._minimised or now - self._wanted_at > RESTS_AFTER
        if resting != self._resting:
            self._resting = resting
            pygame.display.set_allow_screensaver(resting)
        self.speaker.play_music(now, self.scene.tension, resting=resting)
        if self.speaker.has_new_device(now):
            self.chores.append(self.speaker.load())

    def read_input(self) -> None:
        events = self.devices.poll(self.clock)
        if self.screen.surface.size != self.paint.pixels:
            self.screen.note_shape()
            self.restyle(self.paint.theme)
        for event in events:
            self.dispatch(event)

    def dispatch(self, event: Input) -> None:
        self._stale = True
        if isinstance(event, ButtonPress | Pointer):
            self.uses_pad = isinstance(event, ButtonPress) and event.pad is not None
        if not isinstance(event, WindowSignal):
            self.somebody_is_there()
        match event:
            case WindowSignal("quit"):
                self.running = not all(scene.lets_quit() for scene in self.scenes[:])
            case WindowSignal("exposed"):
                self._compositor.forget()
            case WindowSignal("minimised"):
                self._minimised = True
                self.dispatch(WindowSignal("focus lost"))
            case WindowSignal("restored"):
                self._minimised, self._wanted_at = False, self.clock()
            case UnknownPad(name):
                self.toast(UNKNOWN_PAD(name=name))
            case Pointer(kind="down", at=at) if not self._is_meant(at):
                pass
            case _ if not self.intercept(event):
                self.scene.handle(event)

    def _is_meant(self, at: Point) -> bool:
        """A quick second click does nothing, if something else has come under the pointer."""
        (then, spot, before), now = self._click, self.clock()
        target = id(self.scene), self.scene.target_at(at)
        if now - then < _SECOND_CLICK and dist(at, spot) < _SAME_SPOT and target != before:
            return False
        self._click = now, at, target
        return True

    def draw(self) -> bool:
        paint, self._drawn_at = self.paint, self.clock()
        paint.spare, paint.is_behind = self.pace.spare(is_behind=paint.is_behind), False
        paint.begin_frame()
        items = self.canvas(self.pace.for_a_new_scene(has_waited=self._is_waiting)).items
        self._is_waiting = self._patience > 0
        paint.spare = inf
        if self._patience and not self.is_arriving:
            return False
        if changed := self._compositor.compose(items, self.screen.surface):
            self.screen.show(changed)
        return bool(changed)

    def canvas(self, time_left: float = inf) -> Canvas:
        """An arriving scene is left out until `time_left` has been enough for its new pictures."""
        canvas, top = Canvas(self.paint), self.scene
        if self.is_arriving and not self.paint.theme.still:
            self._changed_at = self.clock()
        opened = progress(self.clock(), self._changed_at, _TRANSITION)
        arrived = ease_out(opened)
        canvas.cover(self.paint.ground)
        if top.is_overlay:
            beneath = next(scene for scene in reversed(self.scenes) if not scene.is_overlay)
            beneath.draw(canvas)
            draw_veil(canvas, opened if self.scenes[-2] is beneath else 1)
        canvas.origin = (0, 24 * (1 - arrived) * top.is_overlay)
        self._draw_if_ready(top, canvas, time_left)
        canvas.origin = (0, 0)
        # A scene comes from behind the ground, never the last picture, which may show a hand.
        if opened < 1 and not top.is_overlay and not self.is_arriving:
            draw_curtain(canvas, self.paint.ground, opened)
        self.toasts.draw(canvas, self.clock())
        return canvas

    def _draw_if_ready(self, scene: Scene, canvas: Canvas, time_left: float) -> None:
        first, self._patience = len(canvas.items), max(0, self._patience - 1)
        is_ready = scene.is_ready or self._patience < _PATIENCE - READY_WITHIN
        if not self._patience:
            scene.draw(canvas)
        else:
            is_whole = is_ready and self.paint.within(time_left, partial(scene.draw, canvas))
            if is_whole and (self._was_whole or time_left == inf or not self.pace.is_late):
                self._patience = 0
            else:
                del canvas.items[first:]
            self._was_whole = is_whole and self._patience > 0
        self.is_arriving &= self._patience > 0

    def _to_units(self, at: Point) -> Point:
        factor = self.screen.density / self.paint.scale
        return at[0] * factor, at[1] * factor
