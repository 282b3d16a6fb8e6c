"""No hand shows to the wrong person: at the real scenes, with phones that come, go and sleep."""

import pytest

from game.phones.messages import Table, Waiting
from tests.ui.handset import Handset, seated
from tests.ui.player import Player

MUMS, DADS = "r5 g1 g2", "b1 b2 b3 b4"
QUICK = {"uno": "auto"}


def cards(phone):
    return " ".join(face.code for face in getattr(phone.screen, "hand", ()))


def allow(player):
    """From the table, the pause key leads to the question. From a page, a button does."""
    if player.showing == "MatchScene":
        player.press("pause")
    player.wait(500, 250)
    if asks := [str(w.label) for w in player.scene.widgets if "asks for a seat" in str(w.label)]:
        player.choose(*asks)
    player.choose("Let in")


def in_the_lobby(player, *names):
    player.choose("Together", "Switch phones on")
    return [Handset(player, name) for name in names]


def test_a_phone_that_changes_owners_in_mid_round_shows_and_plays_its_new_owners_cards(player):
    first, second = seated(player, "classic", "phone,phone", [MUMS, DADS], discard="r3")
    before = first.screen
    first.leave()
    spare = Handset(player, "Mum")
    allow(player)
    second.leave()
    first.connect().join("Dad")
    allow(player)
    assert (cards(spare), cards(first)) == (MUMS, DADS)
    first.play("r5", on=before)
    assert player.log == []


@pytest.mark.parametrize("way", ["a person", "a phone", "a bot's seat"])
def test_a_lone_hand_is_covered_when_a_second_person_joins_between_rounds(player, way):
    player.sit("classic", "human,normal", ["r5", DADS], discard="r3", options=QUICK)
    player.click_card("r5")
    player.until(lambda: player.showing == "RoundScores", step=500)
    player.wait(5000, 1000)
    player.choose("Change the table")
    if way == "a person":
        player.choose("Add a person")
    elif way == "a phone":
        player.choose("Switch phones on")
        Handset(player, "Eve").tap("Join from the next round")
        allow(player)
    else:
        player.choose("Fox", "A person takes this seat")
        player.type("Eve")
        player.choose("Done", "Done")
    player.choose("Deal")
    player.wait(3000, 500)
    assert len(player.sight.people) == 2 and player.view.hands == {}


def test_a_lone_hand_is_covered_when_a_person_takes_a_bots_seat_in_mid_round(player):
    player.sit("classic", "human,normal", [MUMS, DADS], discard="r3").press("pause")
    player.choose("Who is playing", "Fox", "A person takes this seat")
    player.type("Eve")
    player.choose("Done", "Done", "Done", "Resume")
    assert player.view.hands == {}


def move_mums_cards(player, steps):
    """Forwards from a phone come Covered, then Open."""
    player.press("pause")
    player.choose("Who is playing", "Mum", *["Cards"] * steps, "Done", "Done")


@pytest.mark.parametrize(("steps", "place"), [(1, "covered"), (2, "open")])
def test_a_hand_leaves_its_phone_only_when_its_owner_agrees_and_the_table_is_told(
    player, steps, place
):
    mum, dad = seated(player, "classic", "phone,phone", [MUMS, DADS], discard="r3")
    move_mums_cards(player, steps)
    assert [str(widget.label) for widget in player.scene.widgets] == ["Cancel"]
    assert dad.commands == []
    mum.tap("No, keep them here")
    assert player.reads("Mum said no")
    player.choose("Done", "Resume")
    assert (player.view.hands, cards(mum)) == ({}, MUMS)
    move_mums_cards(player, steps)
    mum.tap("Agree")
    player.choose("Resume")
    told = f"The cards of Mum now lie {place}"
    assert player.sight.places[0] == place and told in dad.told()
    assert told in map(str, player.scene.picture.log)


def test_the_hand_of_a_phone_that_is_gone_can_be_covered_but_not_laid_open(player):
    mum, _ = seated(player, "classic", "phone,phone", [MUMS, DADS], discard="r3")
    mum.leave()
    move_mums_cards(player, 2)
    assert player.reads("can only lie face down")
    player.choose("Mum", "Cards", "Cards", "Done", "Done", "Resume")
    assert (player.sight.places[0], player.view.hands) == ("covered", {})


def test_a_request_leaves_the_focus_on_resume_and_its_question_starts_on_no(player):
    mum, _ = seated(player, "classic", "phone,phone", [MUMS, DADS], discard="r3")
    mum.leave()
    player.press("pause")
    other = Handset(player, "Mum")
    player.wait(1000)
    player.press("confirm")
    assert (player.showing, cards(other)) == ("MatchScene", "")
    player.press("pause")
    player.wait(1000)
    assert player.reads("That phone shows the number")
    player.press("confirm")
    assert (cards(other), other.screen.text) == ("", "Not now, says the host.")


def test_the_enter_that_was_meant_for_a_card_agrees_to_no_undo(player):
    (mum,) = seated(
        player, "classic", "phone,human", ["r5 r6 g1", "r1 b2"], table="open", discard="r3"
    )
    mum.play("r5").tap("Undo")
    player.press("confirm")
    assert player.reads("has to agree")
    player.wait(1000)
    player.press("confirm")
    assert player.log == ["0 play r5"]


def test_a_phone_that_sleeps_in_the_lobby_keeps_its_seat_unless_somebody_says_yes(player):
    ann, _ = in_the_lobby(player, "Ann", "Ben")
    ann.link.fall_silent(ann.socket)
    ann.settle()
    other = Handset(player, "Ann")
    assert player.reads("Phone, asleep") and "Leave the table" not in other.commands
    player.choose("Deal")
    ann.link.wake(ann.socket)
    assert isinstance(ann.screen, Table) and not isinstance(other.screen, Table)


@pytest.mark.parametrize("sleep", ["fall_silent", "leave"])
def test_deal_does_not_wait_for_phones_that_have_joined_and_gone_to_sleep(player, sleep):
    ann, _ = in_the_lobby(player, "Ann", "Ben")
    getattr(ann.link, sleep)(ann.socket)
    ann.settle()
    player.choose("Deal")
    assert player.showing == "MatchScene" and len(ann.connect().screen.hand) == 7


def test_with_a_yes_a_spare_phone_takes_a_sleepers_seat_in_the_lobby(player):
    ann, _ = in_the_lobby(player, "Ann", "Ben")
    ann.leave()
    spare = Handset(player, "ann")
    allow(player)
    player.choose("Deal")
    assert isinstance(spare.screen, Table) and not isinstance(ann.connect().screen, Table)


@pytest.mark.parametrize("who", ["Player 2", "Player 3"])
def test_a_stand_in_leaves_a_face_down_card_face_down_until_play_goes_on(player, who):
    hands = ["b1 b2 b3", "r5 g1 g2", "y1 y2 y3", "y4 y5 y6"]
    (mum,) = seated(player, "cut-in", "phone,human,human,human", hands, discard="r3", turn=1)
    player.wait(500)
    player.press("jump")
    player.wait(500)
    player.press("confirm")
    player.wait(200)
    player.press("pause")
    player.choose("Who is playing", who, "A bot fills in", "Done", "Done")
    player.wait(5000, 1000)
    assert "red 5" not in mum.screen.state and not any("red 5" in line for line in mum.told())
    player.choose("Resume")
    player.wait(1500)
    assert mum.screen.top.name == "red 5" and "Player 2 played red 5" in mum.told()


def test_a_token_from_a_second_address_needs_a_yes_while_its_phone_answers(player):
    mum, _ = seated(player, "classic", "phone,phone", [MUMS, DADS], discard="r3")
    other = Handset(player, token=mum.token, address="127.0.0.2")
    player.wait(3000, 500)
    assert isinstance(other.screen, Waiting) and not other.heard(Table)
    mum.link.fall_silent(mum.socket)
    mum.link.wake(mum.socket)
    assert cards(mum) == MUMS and mum.socket in mum.link.connected
    allow(player)
    assert (cards(other), cards(mum)) == (MUMS, "")


def test_a_phone_that_has_only_changed_its_address_has_its_hand_back_unasked(player):
    mum, _ = seated(player, "classic", "phone,phone", [MUMS, DADS], discard="r3")
    moved = Handset(player, token=mum.token, address="127.0.0.2")
    player.wait(1900, 100)
    mum.link.fall_silent(mum.socket)
    assert cards(moved) == MUMS


@pytest.mark.parametrize("name", ["Ann\ufe0f", "\u3164", "\u2800", "Аnn", "A" * 30, "Katze"])
def test_a_phones_name_that_is_blank_too_long_or_like_another_is_refused_with_the_reason(
    player, name
):
    in_the_lobby(player, "Ann")
    player.choose(*["Add a bot"] * 5)
    assert Handset(player, name).screen.note


def test_a_person_called_cat_is_no_katze_on_a_german_phone(player):
    in_the_lobby(player, "Cat")
    german = Handset(player, "Uwe", languages=("de",))
    assert [seat.name for seat in german.screen.seats] == ["Cat", "Uwe"]


def test_a_latecomers_promised_seat_outlasts_save_and_leave(player):
    (mum,) = seated(
        player,
        "classic",
        "phone,normal",
        ["r5 r6", DADS],
        discard="r3",
        options=QUICK | {"two_player_reverse": "plain"},
    )
    mum.play("r5")
    eve = Handset(player, "Eve").tap("Join from the next round")
    allow(player)
    player.press("pause")
    player.choose("Save and leave")
    again = Player()
    again.choose("Continue")
    assert "next deal" in Handset(again, token=eve.token).screen.text
    again.director.close()


def test_a_challenged_hand_is_gone_from_the_phone_after_a_few_seconds(player):
    mum, dad, _ = seated(
        player, "official", "phone,phone,phone", ["W+4 g1 g2", DADS, DADS], discard="r3"
    )
    mum.play("W+4").tap("Red")
    assert dad.tap("Challenge").screen.shown
    player.wait(9000, 500)
    assert dad.screen.shown is None
