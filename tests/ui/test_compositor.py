"""A frame that is patched looks like one that is drawn whole."""

import pygame
from hypothesis import given, settings
from hypothesis import strategies as st

from game.ui.kit.drawing import Compositor

SIZE = (900, 600)


def _filled(size, colour):
    image = pygame.Surface(size, pygame.SRCALPHA if len(colour) == 4 else 0, 32)
    image.fill(colour)
    return image


GROUND = _filled(SIZE, (9, 40, 20)), 0, 0, 255
TILES = [
    (_filled((60, 40), (30 * n, 250 - 20 * n, 70, 150)[: 3 + n % 2]), 110 * n - 30, 70 * n, 255)
    for n in range(8)
]
PIECES = st.tuples(
    st.sampled_from([image for image, *_ in TILES]),
    st.sampled_from([-20, 0, 30, 500, 880]),
    st.sampled_from([0, 25, 400]),
    st.sampled_from([255, 100]),
)


def _whole(items):
    surface = pygame.Surface(SIZE, depth=32)
    for place, (image, left, top, alpha) in enumerate(items):
        if items[place] not in items[place + 1 :]:
            faded = image.copy()
            faded.set_alpha(alpha if alpha < 255 else image.get_alpha())
            surface.blit(faded, (left, top))
    return surface


@settings(max_examples=40)
@given(st.lists(PIECES, max_size=6), st.data())
def test_whatever_comes_goes_or_changes_places_the_pixels_are_right(pieces, data):
    compositor, surface = Compositor(), pygame.Surface(SIZE, depth=32)
    for _ in range(3):
        items = [GROUND, *data.draw(st.permutations(pieces))]
        compositor.compose(items, surface)
        is_right = surface.get_buffer().raw == _whole(items).get_buffer().raw
        assert is_right  # pytest would spend minutes on the difference
        pieces = pieces[data.draw(st.integers(0, 1)) :] + data.draw(st.lists(PIECES, max_size=1))


def test_a_picture_that_comes_to_the_top_is_all_that_is_drawn_again():
    compositor, surface = Compositor(), pygame.Surface(SIZE, depth=32)
    compositor.compose([GROUND, *TILES], surface)
    raised = TILES[2]
    changed = compositor.compose([GROUND, *TILES[:2], *TILES[3:], raised], surface)
    assert changed == [raised[0].get_rect(topleft=raised[1:3])]
