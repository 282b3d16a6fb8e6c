"""Whether a scene can be read by weak eyes, and worked by arrows alone."""

import numpy as np
import pygame

from game.ui.kit.devices import ButtonPress
from game.ui.kit.drawing.compositor import _blit
from game.ui.kit.pages.menu import Menu
from game.ui.kit.pages.widgets import Slider, Stepper

_SHARES = np.arange(256) / 255
_LINEAR = np.where(_SHARES <= 0.04045, _SHARES / 12.92, ((_SHARES + 0.055) / 1.055) ** 2.4)


def luminance(colours):
    return _LINEAR[np.asarray(colours)] @ (0.2126, 0.7152, 0.0722)


def contrast(one, others):
    a, b = luminance(one) + 0.05, luminance(others) + 0.05
    return np.min(np.maximum(a, b) / np.minimum(a, b))


def faint_text(player):
    """Each line is measured against the very pixels that lie under its letters."""
    items, lines = player.texts()
    lines, frame = dict(lines), pygame.Surface(player.director.paint.pixels, depth=32)
    veil = player.last_veil(items)
    for index, (image, left, top, alpha) in enumerate(items):
        rect = image.get_rect(topleft=(left, top))
        if index in lines and index > veil and alpha == 255 and lines[index][0].strip():
            assert frame.get_rect().contains(rect), lines[index][0]
            under = pygame.surfarray.array3d(frame.subsurface(rect))
            under = under[pygame.surfarray.array_alpha(image) > 100]
            if (ratio := contrast(lines[index][2], under)) < 4.5:
                yield lines[index][0], round(float(ratio), 2)
        _blit(frame, items[index])


def out_of_reach(menu):
    """The widgets that the arrows, or a d-pad, never get to."""
    start = menu.focus
    seen, edge = {start}, [start]
    while edge:
        origin = edge.pop()
        widget = menu.widgets[origin]
        keeps_arrows = isinstance(widget, Slider) or (
            isinstance(widget, Stepper) and widget.takes_arrows
        )
        for arrow in ("up", "down") if keeps_arrows else ("up", "down", "left", "right"):
            menu.focus = origin
            menu.handle(ButtonPress(arrow, pad=0))
            if menu.focus not in seen:
                seen.add(menu.focus)
                edge.append(menu.focus)
    menu.focus = start
    return [str(each.label) for index, each in enumerate(menu.widgets) if index not in seen]


def shows_focus(player):
    menu, focused = player.scene, player.pixels()
    start, menu.focus = menu.focus, menu.focus - len(menu.widgets)  # the same widget, unmarked
    plain, menu.focus = player.pixels(), start
    return plain != focused


def barriers(player):
    found = [f"faint, at {ratio}: {line}" for line, ratio in faint_text(player)]
    if isinstance(player.scene, Menu):
        found += [f"out of reach: {label}" for label in out_of_reach(player.scene)]
        found += ["no focus"] * (not shows_focus(player))
    return found
