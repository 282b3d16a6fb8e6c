"""The game's own window and loop, with a scene that prints each press and its key's label."""

from game.ui import launch
from game.ui.kit.devices import ButtonPress, key_label
from game.ui.kit.scene import Scene
from game.ui.kit.sdl import sdl
from tests.ui.proofreader import undrawn


class Probe(Scene):
    def __init__(self, app):
        self.paint = app.director.paint

    def handle(self, event):
        if not isinstance(event, ButtonPress):
            return
        if event.name == "rules":
            labels = [key_label(scancode) for scancode in range(1, 512)]
            boxes = set(undrawn(self.paint.fonts, "".join(labels)))
            print(ascii(sorted(boxes)), flush=True)
        elif event.name == "scores":
            print(sdl().SDL_GetHintBoolean(b"SDL_ENABLE_SCREEN_KEYBOARD", 1), flush=True)
        else:
            print(ascii(key_label(event.key))[1:-1] + " again" * event.repeat, flush=True)


if __name__ == "__main__":
    launch.run(lambda app: app.director.push(Probe(app)))
