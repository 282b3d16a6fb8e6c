"""What the director asks of anything that fills the window, or lies over it."""

from .devices import Input
from .drawing import Canvas, Point


class Scene:
    is_overlay = False  # the scene beneath shows through
    keeps_awake = False  # the display stays on and the music plays, however long nobody presses
    tension = 0  # up to 2, for the music

    def enter(self) -> None:
        """It has come to the top, for the first time or again."""

    def suspend(self) -> None:
        """Another scene is about to cover it."""

    def leave(self) -> None:
        """It is gone for good."""

    def lets_quit(self) -> bool:
        """The window is being closed. A scene that says no must say why."""
        return True

    def handle(self, event: Input) -> None:
        """Answer one input."""

    def update(self, now: float) -> bool:
        """Move on to `now`, and say whether anything is moving."""
        return False

    def target_at(self, at: Point) -> object:
        """What a click there would act on. Two targets are the same if they are equal."""
        return None

    def twitches(self) -> bool:
        """Whether a still scene needs one frame, as for a blink. It keeps nothing awake."""
        return False

    def draw(self, canvas: Canvas) -> None:
        """Put this frame's pictures on `canvas`."""

    @property
    def is_ready(self) -> bool:
        """Whether it has what it is to show. If not, the curtain stays closed for a moment."""
        return True

    @property
    def wants_every_key(self) -> bool:
        """Whether even those that work on every screen should come to it."""
        return False

    @property
    def is_racing(self) -> bool:
        """Whether input should be read every millisecond."""
        return False
