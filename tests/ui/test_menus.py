"""What the menus do with held keys, with another language, and with a damaged match."""

import msgspec
import pygame
import pytest

from game.records import Settings, load_settings
from game.ui.kit.devices import ButtonPress
from game.ui.kit.pages.widgets import Button
from tests.records.stored import list_matches
from tests.ui.pseudo import PSEUDO, translated


def hold(player, control, repeats=3):
    """The repeats of a key that is already down."""
    key = player.keys.get(control, control)
    held = player.app.bindings.holder(key)
    for _ in range(repeats):
        player.director.dispatch(
            ButtonPress(held and held.name, key, pair=held.pair if held else 0, repeat=True)
        )


def focus(player):
    return str(player.scene.focused.label)


def test_a_held_arrow_goes_on_moving_the_focus_or_changing_a_value(player):
    player.choose("Settings")
    player.press("down")
    hold(player, "down", 2)
    assert focus(player) == "Music"
    player.press("right")
    hold(player, "right")
    assert player.app.settings.music_volume == Settings().music_volume + 4


def test_a_held_arrow_changes_no_value_that_it_runs_into(player):
    player.choose("Play", "Classic", "Every option…", "Clock and manners")
    player.press("up", "up", "up", "up", "right")
    hold(player, "right", 1)
    assert (focus(player), player.scene.screen.line_up.manners.clock) == ("Time for a turn", 0)


@pytest.mark.parametrize("control", ["confirm", "pause", "jump 2"])
@pytest.mark.parametrize("way", [["Play"], ["Play", "You"], ["Settings", "Mute"]], ids=str)
def test_a_repeat_activates_nothing_and_leaves_no_page(player, way, control):
    player.choose(*way)
    player.finish_chores()
    player.wait(1200, 400)
    before = player.scene, player.pixels()
    hold(player, control)
    assert (player.scene, player.pixels()) == before


def test_backspace_repeats_in_a_name(player):
    player.choose("Play", "You", "Rename")
    player.type("Adalbert")
    hold(player, pygame.KSCAN_BACKSPACE, 5)
    assert player.scene.name == "Ada"


def test_the_key_that_chose_a_control_is_not_taken_for_its_new_key(player):
    player.choose("Settings", "Keys")
    player.press("confirm")
    hold(player, "confirm")
    assert player.reads("Press the new key")


def test_a_key_held_through_the_key_test_starts_no_new_try(player):
    player.choose("Settings", "Keys", "Key test")
    player.press("jump 1", "jump 2", "jump 3", "jump 4")
    player.wait(800)
    hold(player, "jump 4")
    assert player.reads("Every key works")


def test_a_repeat_neither_hands_over_a_seat_nor_pauses_a_replay(player):
    player.sit("party", "human,human", ["r5 g1 g2", "b1 b2"], table="open", discard="r3")
    player.click_card("r5")
    player.press("pause")
    player.choose("Keys and gamepads")
    hold(player, "jump 5")
    assert player.reads("Keys Z and X")
    player.director.unwind()
    player.choose("Records", "Replay")
    hold(player, "jump")
    assert player.scene.playing


def test_each_setting_changes_itself_and_no_other(player):
    player.choose("Settings")
    changed = []
    for label in [str(each.label) for each in player.scene.widgets if not isinstance(each, Button)]:
        before = msgspec.structs.asdict(player.app.settings)
        player.choose(label)
        after = msgspec.structs.asdict(load_settings()[0])
        changed += [(label, name) for name in before if before[name] != after[name]]
    assert changed == [
        ("Game speed", "speed"),
        ("Time to react", "timing"),
        ("Sounds", "sound_volume"),
        ("Music", "music_volume"),
        ("Mute", "mute"),
        ("Full screen", "fullscreen"),
        ("Reduced motion", "reduced_motion"),
        ("Larger text", "large_text"),
        ("High contrast", "high_contrast"),
        ("Mark playable cards", "mark_playable"),
        ("Help with jumping in", "prompt_jumps"),
        ("Help with UNO", "prompt_shouts"),
        ("Rivals talk", "rival_lines"),
    ]


def test_what_is_stored_does_not_depend_on_the_language(player):
    player.director.paint.speak(PSEUDO)
    player.choose("Play", "You", "Rename", "Done", "Done")
    player.choose("Classic", "Cut-In", "7 and 0", "Done", "Deal")
    stored = load_settings()[0].last_table
    assert stored.title == "Cut-In, changed"
    assert [seat.name for seat in stored.seats] == ["You", "Fox", "Owl", "Hare"]


@pytest.mark.parametrize("name", ["Party", translated("Party")], ids=["as stored", "as shown"])
def test_saved_rules_cannot_take_a_presets_name(player, name):
    player.director.paint.speak(PSEUDO)
    player.choose("Play", "Classic", "Save as our rules")
    player.type(name)
    player.choose("Done")
    assert (player.showing, player.app.settings.rule_sets) == ("NameEntry", {})


def test_history_marks_a_damaged_match_and_replays_what_is_left_of_it(player):
    player.sit("classic", "human,human", ["r5 g1 g2", "b1 b2"], table="open", discard="r3")
    player.click_card("r5")
    player.director.unwind()
    path = list_matches(0, 1)[0].path
    path.write_text(path.read_text("utf-8") + "milk\neggs\n", "utf-8")
    player.choose("Records")
    assert player.reads("Damaged") and player.reads(path.name) and player.reads("line 4")
    player.choose("Replay", "Step")
    assert player.view.top.name == "r5"
