from itertools import product

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.animals import ANIMALS, Animal
from game.assets import ASSETS
from game.seats.line_up import faces_of
from game.ui.kit.drawing.painter import Painter
from game.ui.table.characters.moods import Mood
from game.ui.table.faces import portrait


@pytest.fixture(scope="module")
def paint():
    pygame.font.init()
    return Painter(ASSETS / "fonts")


def test_every_animal_has_six_faces_of_its_own(paint):
    faces = [portrait(paint, 0, 64, *each) for each in product(Animal, Mood)]
    assert {face.size for face in faces} == {(64, 64)}
    assert len({face.get_buffer().raw for face in faces}) == 60


@given(st.lists(st.sampled_from([*ANIMALS, "You", "Zoë", "Yeti", ""]), max_size=10))
def test_a_pick_is_kept_and_anybody_else_gets_an_animal_that_no_other_seat_has(wishes):
    faces = faces_of(*wishes)
    for wish, face in zip(wishes, faces, strict=True):
        assert face.value == wish if wish in ANIMALS else faces.count(face) == 1
