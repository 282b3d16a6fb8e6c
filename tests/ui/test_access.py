import numpy as np
import pygame

from game.ui.kit.drawing.theme import ALARM, GOLD, INK, PAPER
from game.ui.table import art
from game.ui.table.faces import SEAT_COLOURS
from tests.ui.access import contrast, luminance
from tests.ui.player import Player, play_by_mouse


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
        small = pygame.transform.smoothscale(player.surface, (48, 27))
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
