"""No text crashes drawing or measuring."""

import shutil
import sys
import unicodedata
from pathlib import Path

import pygame
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from game.assets import ASSETS
from game.ui.kit.drawing import Canvas, Compositor
from game.ui.kit.drawing import text as texts
from game.ui.kit.drawing.painter import Painter
from game.ui.kit.drawing.theme import PAPER, Theme
from game.ui.kit.toasts import Toasts
from game.ui.kit.window import SMALLEST
from tests.ui.player import Player

FILES = Path(__file__).parent / "files"
AWKWARD = "\0\n\r\t \ud800\udfff\ufe0f\u200b\u200d\u034f\u0301\u3164\u202e\u05b0\u064b\uffffאبW"
CHARACTERS = st.integers(0, sys.maxunicode).map(chr) | st.characters() | st.sampled_from(AWKWARD)
TEXTS = st.builds(
    lambda chars, times: "".join(chars) * times,
    st.lists(CHARACTERS, max_size=12),
    st.sampled_from((1, 1, 1, 1, 40, 400)),
)


@pytest.fixture(scope="module")
def paint():
    pygame.font.init()
    paint = Painter(ASSETS / "fonts")
    paint.configure(SMALLEST, Theme())
    return paint


@settings(max_examples=150)
@given(text=TEXTS)
@example(text="\ufe0f")
@example(text="א\ufe0fא")
@example(text="0\u05b0" * 40)
@example(text="a\0b\ud800")
@example(text="W" * 1_000_000)
@example(text="ab \n" * 100_000)
@example(text="\ufe0f " * 20_000)
@example(text="a" + "\u0301" * 100_000)
def test_any_text_is_drawn_and_keeps_to_its_width(paint, text):
    canvas, toasts = Canvas(paint), Toasts()
    assert canvas.text(text, (0, 50), 38, width=200) <= 200
    assert canvas.measure(text, 64, "Black") > 0
    canvas.write(text, pygame.FRect(0, 100, 400, 300))
    assert texts.glyphs(paint, text, 30, PAPER, "Bold").height > 0
    canvas.pill(text, (800, 450), 20, PAPER)
    canvas.keycap(text, (0, 800))
    toasts.add(text)
    toasts.draw(canvas, 0)
    assert Compositor().compose(canvas.items, pygame.Surface(SMALLEST))


def test_every_mark_and_format_character_is_drawn_alone(paint):
    """These are the ones that can be without width."""
    every = map(chr, range(sys.maxunicode + 1))
    marks = [char for char in every if unicodedata.category(char) in ("Mn", "Me", "Cf")]
    assert all(texts.glyphs(paint, char, 20, PAPER, "Medium").width for char in marks)


def test_a_name_without_width_in_a_match_is_replayed(player):
    player.send(pygame.DROPFILE, file=str(FILES / "zero-width-name.jsonl"))
    player.wait(1000)
    assert player.showing == "Replay" and player.reads("Ben")


def test_a_name_without_width_in_the_settings_is_dealt_in(unno_home):
    shutil.copy(FILES / "zero-width-settings.json", unno_home / "settings.json")
    player = Player()
    player.choose("Play", "Deal")
    player.wait(1000)
    assert player.reads("Ben") and player.reads("Ada")
    player.director.close()
