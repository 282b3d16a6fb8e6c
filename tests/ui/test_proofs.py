"""Every screen in the smallest window: in each finished language, and in a longer, made-up one."""

from dataclasses import replace

import pytest
from pygame import FRect

from game.rules import PRESETS
from game.seats.line_up import LineUp, Seat
from game.ui.kit.drawing import HIGH_CONTRAST, Theme
from game.ui.kit.drawing.theme import INK
from game.ui.kit.scene import Scene
from game.ui.shell.app import LARGE_TEXT
from game.words import ENGLISH, Message, languages
from game.words.languages import FINISHED
from game.words.setup.options import GROUPS
from tests.coach.rounds import PEOPLE
from tests.ui.access import barriers
from tests.ui.gallery import TYPED, scenes
from tests.ui.proofreader import Proofreader, undrawn
from tests.ui.pseudo import ALPHABET, PSEUDO

FOREIGN = [PSEUDO, *(languages.language(code) for code in FINISHED if code != "en")]
LARGE = Theme(text_scale=LARGE_TEXT)


@pytest.fixture
def reader():
    with Proofreader() as reader:
        yield reader


def test_every_scene_is_whole_legible_in_reach_and_in_its_language(reader, player):
    """The gallery is played once, and each scene is then drawn in every style and language."""
    reader.learn(" ".join((*TYPED, *PEOPLE)))
    director, read, found = player.director, reader.faults_with_each_note, []
    styles = [
        *((each, LARGE, read) for each in (ENGLISH, *FOREIGN)),
        (ENGLISH, replace(HIGH_CONTRAST, text_scale=LARGE.text_scale), barriers),
        (PSEUDO, Theme(), read),
        (ENGLISH, Theme(), lambda player: read(player) + barriers(player)),
    ]
    for name in scenes(player):
        for language, theme, faults_of in styles:
            director.paint.speak(language)
            director.restyle(theme)
            found += (f"{name}, in {language.code}: {each}" for each in faults_of(player))
    assert not found, "\n".join(found)


def in_each_language(player, faults_of):
    """With larger text."""
    found = []
    for language in (*FOREIGN, ENGLISH):
        player.director.paint.speak(language)
        player.director.restyle(LARGE)
        found += (f"in {language.code}: {each}" for each in faults_of(player))
    return found


def test_every_value_of_every_option_fits_its_page(reader, player):
    player.choose("Play", "Classic", "Party", "Every option…")
    for group in (*map(str, GROUPS), "Clock and manners"):
        player.choose(group)
        assert in_each_language(player, reader.faults_with_each_note) == []


@pytest.mark.parametrize("preset", PRESETS)
def test_the_longest_rules_fit_their_sheet(reader, player, preset):
    wordy = {
        "draw_four": "challenge",
        "seven_zero": True,
        "stacking": "rising",
        "jump_in": "identical",
    }
    player.sit(preset, "human,easy", options=wordy).press("rules")
    assert (player.showing, in_each_language(player, reader.faults)) == ("RulesSheet", [])


def test_the_longest_names_push_nothing_else_aside(reader, player):
    title, name = (
        "The rules that we always play at home with Grandmother on Sunday",
        "Wolfgang Amadeus Mozart",
    )
    reader.learn(f"{title} {name}")
    seats = tuple(Seat(f"{name}{seat}", "easy" if seat else "human") for seat in range(10))
    rules = PRESETS["party"].changed({"teams": True})
    player.change(last_table=LineUp(title, rules, seats))
    player.director.unwind()
    found = in_each_language(player, reader.faults)
    for way in (["Play"], ["Deal", "Scores"], ["Back", "Rules"]):
        for label in way:
            if player.showing == "MatchScene":
                player.press("pause")
            player.choose(label)
        found += in_each_language(player, reader.faults)
    assert found == []


def test_the_language_is_longer_keeps_its_places_and_can_be_drawn(player):
    assert PSEUDO.say(Message("{Name} took the pile")(name="ada")) == "Ada ťóóóóóķ ťĥéé þííľéé"
    assert not undrawn(player.director.paint.fonts, ALPHABET)


def _on_a_box(canvas, words):
    canvas.box(FRect(90, 80, 120, 40), INK)
    canvas.text(words, (100, 100))


@pytest.mark.parametrize(
    ("fault", "draw"),
    [
        ("English", lambda canvas, _: canvas.text("Next round", (100, 100))),
        ("cut short", lambda canvas, words: canvas.text(words, (100, 100), width=80)),
        ("too small", lambda canvas, words: canvas.text(words, (100, 100), 12)),
        ("over an edge", lambda canvas, words: canvas.text(words, (1500, 100))),
        ("over an edge", _on_a_box),
        ("no glyph", lambda canvas, _: canvas.text("অ", (100, 100))),
        ("overlapping", lambda canvas, words: [canvas.text(words, (x, 100)) for x in (100, 200)]),
    ],
)
def test_the_proofreader_notices(reader, player, fault, draw):
    player.change(large_text=True)
    player.director.paint.speak(PSEUDO)
    scene = Scene()
    scene.draw = lambda canvas: draw(canvas, Message("See the winner"))
    player.director.push(scene)
    [found] = reader.faults(player)
    assert found.startswith(fault)
