"""Pick a game, every option, and the manners."""

import pytest

from game.records import load_settings
from game.rules import PRESETS
from game.rules.options import OPTIONS
from game.ui.lobby.games import SwitchTile
from game.words.setup.options import GROUPS
from tests.ui.handset import Handset

AT_HOME = (
    *("Stack Draw cards", "Several at once", "No wild to finish"),
    *("Play to the end", "7 and 0", "Beat the clock"),
)
BY_KEYS = "left left confirm down confirm right confirm right right confirm right down confirm"
BY_KEYS += " left left confirm left left confirm pause"


@pytest.fixture
def picking(player):
    player.choose("Play", "Classic")
    player.finish_chores()
    return player


def line_up(player):
    return player.scene.screen.line_up


@pytest.mark.parametrize("by", ["mouse", "keys"])
def test_six_house_rules_take_eight_clicks_from_the_lobby_and_back(player, by):
    player.choose("Play")
    if by == "mouse":
        player.choose("Classic", *AT_HOME, "Done")
    else:
        for key in BY_KEYS.split():
            player.press(key)
    assert player.showing == "LobbyPage" and player.reads("Classic, our way")
    assert line_up(player).rules.differences(PRESETS["classic"]) == {
        "stacking": "rising",
        "several": True,
        "finish": "no_wild",
        "scoring": "places",
        "length": "rounds",
        "seven_zero": True,
    }
    assert line_up(player).manners.clock == 20 and player.reads("20 seconds for a turn")


@pytest.mark.parametrize("is_still", [False, True])
def test_a_switch_acts_while_it_has_the_focus_unless_motion_is_reduced(picking, is_still):
    picking.change(reduced_motion=is_still)
    picking.wait(300, 300)
    page = picking.scene
    switches = [index for index, each in enumerate(page.widgets) if isinstance(each, SwitchTile)]
    assert len(switches) == 10
    for page.focus in switches:
        frames = set()
        for _ in range(4):
            picking.wait(550, 550)
            frames.add(tuple(picking.director.canvas().items))
        assert len(frames) == 1 if is_still else len(frames) > 2, page.focused.label
    picking.wait(40_000, 20_000)
    assert not page.update(picking.director.clock())


def test_every_value_of_every_option_can_be_picked(picking):
    picking.choose("Every option…")
    assert sorted(name for names in GROUPS.values() for name in names) == sorted(OPTIONS)
    for group, names in GROUPS.items():
        picking.choose(str(group))
        cells = iter(range(len(GROUPS) + 1, len(picking.scene.widgets)))
        for name in names:
            if name == "target":
                picking.choose("At a score")
            for value in [None] if isinstance(OPTIONS[name], range) else OPTIONS[name]:
                before = getattr(line_up(picking).rules, name)
                picking.scene.widgets[next(cells)].activate()
                now = getattr(line_up(picking).rules, name)
                assert now != before if value is None else now == value, name


def test_an_option_that_cannot_matter_says_so(picking):
    picking.choose("Ruthless", "Every option…", "Special cards", "Bluff and challenge")
    assert picking.reads("no difference with the Ruthless deck")
    picking.choose("Jumping in and UNO", "In any colour")
    assert picking.reads("no difference while nobody may jump in")
    picking.choose("Any identical card", "In any colour")
    assert picking.reads("A Draw card of any colour may jump in")


def test_each_of_many_saved_rule_sets_can_be_picked(player):
    saved = {f"Set {size}": PRESETS["party"].changed({"hand_size": size}) for size in range(3, 8)}
    player.change(rule_sets=saved)
    player.choose("Play", "Classic", "More…", "Set 7", "Done", "Set 7", "Set 6")
    assert line_up(player).rules.hand_size == 6
    player.choose("Delete", "Delete", "Set 7", "Delete", "Delete", "Set 3")
    assert list(load_settings()[0].rule_sets) == ["Set 3", "Set 4", "Set 5"]


@pytest.mark.parametrize(
    "way", [["Classic"], ["Classic", "Every option…"], ["Fox", "Handicap…"]], ids=str
)
def test_every_page_follows_the_hosts_phone_and_lets_it_deal(player, way):
    player.choose("Together", "Switch phones on", "Add a bot")
    mum = Handset(player, "Mum")
    player.choose(*way)
    player.finish_chores()
    player.wait(2000, 1000)
    before = player.pixels()
    offers = player.room.screen(line_up(player).seats[1].phone)
    mum.press(next(each.id for each in offers.offers if each.topic == "stacking"))
    assert line_up(player).rules.stacking == "rising" and player.pixels() != before
    mum.tap("Deal")
    assert player.showing == "MatchScene" and player.view.rules.stacking == "rising"


def test_the_manners_can_change_in_a_pause(player):
    player.sit("classic", "human,normal").press("pause")
    player.choose("Clock and manners", "Time for a turn", "Moves can be taken back")
    assert player.reads("10 seconds")
    player.choose("Done", "Resume")
    manners = player.match.line_up.manners
    assert (player.showing, manners.clock, manners.undo) == ("MatchScene", 10, False)
