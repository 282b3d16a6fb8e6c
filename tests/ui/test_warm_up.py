"""Pictures are made ahead or a few at a time, and are there when the play wants them."""

from functools import partial
from inspect import unwrap
from itertools import count

import pygame
import pytest

from game.assets import ASSETS
from game.rules import PRESETS
from game.ui.kit.director import READY_WITHIN
from game.ui.kit.drawing import Canvas, Lag, Retained
from game.ui.kit.drawing.painter import PAGE, Painter
from game.ui.kit.drawing.shapes import box
from game.ui.kit.drawing.theme import INK, PAPER
from game.ui.kit.scene import Scene
from game.ui.kit.window import Display
from game.ui.play.window import at_table
from tests.ui.player import play_by_mouse


def flood(paint, screens):
    for number in range(screens):
        box(paint, PAGE, 0, (number, 0, 0))


def test_a_picture_that_was_drawn_ahead_is_held_until_it_is_let_go():
    paint = Painter(ASSETS / "fonts")
    with paint.ahead():
        wanted = box(paint, (40, 40), 4, INK)
    passing = box(paint, (50, 50), 4, INK)
    flood(paint, 15)
    assert wanted in paint.pictures.values() and passing not in paint.pictures.values()
    paint.let_go()
    flood(paint, 15)
    assert wanted not in paint.pictures.values()


def test_what_is_held_never_crowds_out_what_is_in_use():
    paint = Painter(ASSETS / "fonts")
    with paint.ahead():
        flood(paint, 15)
    paint.begin_frame()
    first, second = box(paint, PAGE, 0, INK), box(paint, PAGE, 0, PAPER)
    assert box(paint, PAGE, 0, INK) is first and box(paint, PAGE, 0, PAPER) is second


def test_once_warm_a_table_draws_no_new_face_or_eyes(player):
    player.sit("party", "human" + ",normal" * 5)
    player.director.scene.update(player.clock())
    for chore in list(player.director.chores):
        list(chore)

    def features():
        pictures = player.director.paint.pictures
        return {key for key in pictures if key[0].__name__ in ("_face", "_eyes")}

    warm = features()
    player.until(lambda: len(player.log) > 8 or play_by_mouse(player), step=100)
    assert warm and features() <= warm


def test_a_screen_that_needs_more_than_the_cache_holds_makes_each_picture_once():
    paint, frames = Painter(ASSETS / "fonts"), []
    for number in range(4):
        paint.begin_frame()
        box(paint, (40 + number, 40), 4, INK)  # something new in each frame
        frames.append([box(paint, PAGE, 0, (shade, 1, 1)) for shade in range(7)])
    assert frames[2] == frames[3] and set(frames[3]) <= set(paint.pictures.values())


def test_two_large_pictures_that_take_turns_are_both_finished(monkeypatch):
    monkeypatch.setattr("game.ui.kit.drawing.painter.wall_clock", count(step=0.4).__next__)
    paint = Painter(ASSETS / "fonts")
    tries = [
        [paint.within(1, partial(box, paint, PAGE, 0, fill)) for fill in ((1, 2, 3), (3, 2, 1))]
        for _ in range(30)
    ]
    assert (tries[0], tries[-1]) == ([False, False], [True, True])


@pytest.fixture
def slow(player, monkeypatch):
    """Each new picture takes a millisecond. Gives how many each frame has made."""
    now, made, make, frame = [0], [], unwrap(Painter.make), player.director.frame

    def make_slowly(paint, key, maker):
        def counted():
            image = maker()
            now[0] += 1
            made[-1] += 1
            return image

        return make(paint, key, counted)

    made.append(0)
    monkeypatch.setattr(Painter, "make", make_slowly)
    monkeypatch.setattr("game.ui.kit.drawing.painter.wall_clock", lambda: now[0])
    monkeypatch.setattr(player.director, "frame", lambda: made.append(0) or frame())
    return made


def is_whole(player):
    return player.surface.get_buffer().raw == player.pixels()


def test_a_table_comes_whole_from_behind_the_wall_and_no_frame_makes_much_of_it(player, slow):
    wall = player.director.paint.ground.get_buffer().raw
    player.change(reduced_motion=True)
    at_table(player.app, "party", PRESETS["party"], ["human", *["easy"] * 9], seed=1)
    for _ in range(50):
        player.wait(10, 10)
        if not player.director.is_arriving:
            break
        assert player.surface.get_buffer().raw == wall
    assert not player.director.is_arriving and sum(slow) > 100 and max(slow) < 20
    assert player.surface.get_buffer().raw != wall and is_whole(player)


def test_a_page_stays_as_it_was_until_all_of_its_change_is_drawn(player, slow):
    player.choose("Play", "Classic", "Every option…")
    player.wait(1000)
    before = player.pixels()
    player.widget("The match").activate()
    player.scene.refresh()
    player.wait(10, 10)
    assert player.surface.get_buffer().raw == before
    player.wait(200, 10)
    assert player.surface.get_buffer().raw != before and is_whole(player)


def test_what_has_had_to_wait_for_its_picture_comes_without_another_press(player, slow):
    hands = ["rS r1 r2 r3 g4 g5 g6 b7 b8", "b1 b2 b3"]
    player.sit("classic", "human,easy", hands, discard="r9").finish_chores()
    player.wait(1000, 20)
    player.click_card("rS")
    lags = [player.wait(20, 20) or player.director.paint.is_behind for _ in range(150)]
    assert any(lags) and not lags[-1] and is_whole(player) and player.reads("8")


def test_a_still_scene_is_drawn_again_until_nothing_lags(player, slow):
    scene, kept, shade = Scene(), Retained(Lag.FOR_NEW_PICTURES), [0]

    def draw(canvas):
        for part in range(8):
            dot = partial(canvas.dot, (100 * part, 100), 40, (*shade, part, 0))
            kept.draw(canvas, part, [*shade], dot)

    scene.draw = draw
    player.director.push(scene)
    player.wait(1000)
    shade[0] = 255
    player.director.redraw()
    player.wait(100, 5)
    assert max(slow[-20:]) < 4 and player.surface.get_at((420, 60))[:3] == (255, 7, 0)


@pytest.fixture
def options(player):
    """A page of which nearly everything is about to change."""
    player.choose("Play", "Classic", "Every option…")
    player.wait(1000)
    return player.widget("The match")


def test_a_change_shows_soon_although_each_frame_is_used_up_before_it_is_drawn(
    player, options, slow, monkeypatch
):
    monkeypatch.setattr("game.ui.kit.pace.wall_clock", count(step=10).__next__)
    before = player.pixels()
    options.activate()
    player.scene.refresh()
    player.wait(10 * READY_WITHIN, 10)
    assert player.surface.get_buffer().raw != before and max(slow) < sum(slow) / 2


def test_a_window_that_is_resized_in_the_middle_of_a_change_is_never_blank(player, options, slow):
    options.activate()
    player.scene.refresh()
    player.director.screen = Display((1024, 768))
    assert player.director.frame() and is_whole(player)


def test_a_page_that_waits_for_the_matches_answers_at_once_when_it_has_come(player, monkeypatch):
    monkeypatch.setattr("game.ui.shell.progress.work_out", lambda _: (_ for _ in count()))
    monkeypatch.setattr("game.ui.shell.progress.wall_clock", count().__next__)
    player.choose("Records")
    player.wait(300)
    player.scene.refresh()
    player.post(pygame.KEYDOWN, scancode=player.keys["down"])
    assert player.director.frame()


def test_with_reduced_motion_every_card_that_is_dealt_comes_to_show(player):
    player.change(reduced_motion=True)
    at_table(player.app, "classic", PRESETS["classic"], ["human", "easy"], seed=1)
    player.until(lambda: player.scene.picture.now > player.scene.picture.opens_at, step=5)
    for hand in player.scene.picture.hands:
        hand.draw(canvas := Canvas(player.director.paint), player.scene.picture.now, [])
        assert len(canvas.items) == 7
