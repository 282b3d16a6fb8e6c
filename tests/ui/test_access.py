import numpy as np
import pygame
import pytest

from game.ui.kit.devices import ButtonPress
from game.ui.kit.drawing.canvas import Compositor
from game.ui.kit.drawing.theme import ALARM, GOLD, INK, PAPER
from game.ui.kit.pages.menu import Menu
from game.ui.kit.pages.widgets import Slider, Stepper
from game.ui.kit.window import SMALLEST
from game.ui.table import art
from game.ui.table.faces import SEAT_COLOURS
from tests.ui.gallery import scenes
from tests.ui.player import Player, play_by_mouse


def luminance(colours):
    share = np.asarray(colours) / 255
    linear = np.where(share <= 0.04045, share / 12.92, ((share + 0.055) / 1.055) ** 2.4)
    return linear @ (0.2126, 0.7152, 0.0722)


def contrast(one, others):
    a, b = luminance(one) + 0.05, luminance(others) + 0.05
    return np.min(np.maximum(a, b) / np.minimum(a, b))


def faint_text(player):
    """Each line is measured against the very pixels that lie under its letters."""
    items, lines = player.texts()
    lines, frame = dict(lines), pygame.Surface(player.director.paint.pixels)
    veils = [i for i, (image, *_) in enumerate(items) if image.size == frame.size]
    for index, (image, left, top, alpha) in enumerate(items):
        rect = image.get_rect(topleft=(left, top))
        if index in lines and index > veils[-1] and alpha == 255 and lines[index][0].strip():
            assert frame.get_rect().contains(rect), lines[index][0]
            under = pygame.surfarray.array3d(frame.subsurface(rect))
            under = under[pygame.surfarray.array_alpha(image) > 100]
            if (ratio := contrast(lines[index][2], under)) < 4.5:
                yield lines[index][0], round(float(ratio), 2)
        Compositor().compose([items[index]], frame)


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


@pytest.mark.parametrize("access", [False, True], ids=["plain", "large text, high contrast"])
def test_every_scene_is_legible_and_can_be_worked_by_arrows(access):
    found = {}
    for name, player in scenes(SMALLEST, large_text=access, high_contrast=access):
        faults = list(faint_text(player))
        if isinstance(player.scene, Menu):
            faults += out_of_reach(player.scene) + ["no focus"] * (not shows_focus(player))
        found |= {name: faults} if faults else {}
    assert found == {}


def test_text_on_cards_and_badges_has_enough_contrast():
    pairs = [(art.LETTERING[colour], fill) for colour, fill in art.PALETTE.items()]
    pairs += [(INK, fill) for fill in (PAPER, GOLD, ALARM, *SEAT_COLOURS)]
    assert min(contrast(*pair) for pair in pairs) >= 4.5


def test_nothing_flashes_more_than_three_times_a_second():
    """A flash is a rise and a fall of a tenth in luminance, over a ninth of the window."""
    player = Player(speed="fast").sit("party", "human" + ",expert" * 5, seed=4)
    levels = []
    for frame in range(900):
        if player.showing == "MatchScene" and frame % 4 == 0:
            play_by_mouse(player)
        player.wait(40, 40)
        small = pygame.transform.smoothscale(player.director.screen.surface, (48, 27))
        cells = luminance(pygame.surfarray.array3d(small))
        levels.append(
            [cells[x : x + 16, y : y + 9].mean() for x in range(0, 33, 8) for y in (0, 9, 18)]
        )
    player.director.close()
    assert len(player.log) > 25
    for series in np.transpose(levels):
        turns, low, high, way = [], series[0], series[0], 0
        for frame, level in enumerate(series):
            low, high = min(low, level), max(high, level)
            if (way <= 0 and level - low >= 0.1) or (way >= 0 and high - level >= 0.1):
                turns.append(frame)
                way, low, high = 1 if level == high else -1, level, level
        assert all(later - earlier >= 25 for earlier, later in zip(turns, turns[6:], strict=False))


def test_with_reduced_motion_a_card_is_in_place_at_once():
    player = Player(reduced_motion=True)
    player.sit("classic", "human,normal", ["r5 g1 g2", "b1 b2"], discard="r3").press("confirm")
    picture = player.scene.picture
    assert picture.centre.discards[-1].pose(picture.now) == picture.centre.discards[-1].target
    player.director.close()
