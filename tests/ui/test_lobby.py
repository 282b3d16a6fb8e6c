"""The lobby: joining by phone, key, pad or click, and what a seat's page can change."""

import pygame
import pytest

from game.animals import Animal
from game.phones import Address, ListenError
from game.phones.messages import Join, Joining, Waiting
from game.records import load_settings
from game.seats.line_up import Handicap, likeness
from game.ui.kit.scene import Scene
from tests.ui.handset import Handset
from tests.ui.player import Player


@pytest.fixture
def lobby(player):
    player.choose("Together")
    return player


def seats(player):
    return [seat.name for seat in player.scene.screen.line_up.seats]


def test_any_mix_of_hands_sits_at_one_table(lobby):
    lobby.choose("Switch phones on")
    Handset(lobby, "Mum")
    lobby.press("jump 3")
    lobby.choose("Add a person", "Add a bot", "Player 2", "Cards", "Done")
    for says in ("Phone", "Keys Q and W", "Keys Z and X", "Normal bot"):
        assert lobby.reads(says)
    lobby.choose("Deal")
    assert lobby.sight.places == ("phone", "covered", "open", None)


def test_a_phone_picks_one_of_the_faces_that_nobody_has(lobby):
    lobby.choose("Switch phones on", "Add a bot")
    mum, dad, eve = Handset(lobby), Handset(lobby), Handset(lobby)
    offered = {face.label: face.portrait.animal for face in mum.screen.faces}
    assert "Fox" not in offered
    mum.say(Join("Mum", offered["Owl"]))
    assert "Owl" not in [face.label for face in dad.screen.faces]
    dad.say(Join("Dad", offered["Owl"]))
    eve.say(Join("Eve", -1))
    lobby.choose("Add a bot", "Deal")
    faces = [plate.face.value for plate in lobby.scene.plates]
    assert faces[1] == "Owl" and len(set(faces)) == 5


def test_joining_never_takes_somebodys_keys(lobby):
    lobby.press("jump 2", "jump 1", "uno 2")
    lobby.choose("Add a person", "Deal")
    assert [plate.keys for plate in lobby.scene.plates] == [("N", "M"), ("Z", "X"), ("Q", "W")]


def test_seats_can_be_renamed_reordered_and_removed(lobby):
    lobby.choose("Add a person", "Add a bot", "Add a bot", "Player 1", "Rename")
    lobby.type("Zoë")
    lobby.choose("Done", "Sit later", "Done", "Owl", "Remove")
    assert seats(lobby) == ["Fox", "Zoë"]


def test_a_table_that_cannot_be_dealt_says_why(lobby):
    for step, says in (("Add a bot", "at least two seats"), ("Add a bot", "needs a person")):
        lobby.choose(step, "Deal")
        assert lobby.reads(says)


def test_at_a_full_table_a_person_takes_the_place_of_a_bot_until_none_is_left(lobby):
    lobby.choose("Switch phones on", *["Add a bot"] * 10)
    lobby.press(*(f"jump {pair}" for pair in range(1, 10)))
    assert isinstance(Handset(lobby, "Mum").screen, Waiting)
    assert "All ten seats" in Handset(lobby, "Dad").screen.note
    lobby.press("jump 10")
    assert lobby.reads("All ten seats") and len(lobby.scene.screen.line_up.people) == 10


@pytest.mark.parametrize(
    ("name", "note"), [("  ", "Type a name"), ("FOX", "taken"), ("you", "The game uses")]
)
def test_a_phones_name_must_be_its_own(lobby, name, note):
    lobby.choose("Switch phones on", "Add a bot")
    screen = Handset(lobby, name).screen
    assert isinstance(screen, Joining) and note in screen.note


def test_a_phone_may_leave_while_its_seat_is_being_renamed(lobby):
    lobby.choose("Switch phones on")
    mum = Handset(lobby, "Mum")
    lobby.choose("Mum", "Rename")
    mum.tap("Leave the table")
    assert (lobby.showing, seats(lobby)) == ("LobbyPage", [])


def test_a_phone_can_leave_or_be_removed_and_is_then_asked_to_join_again(lobby):
    lobby.choose("Switch phones on")
    mum, dad = Handset(lobby, "Mum"), Handset(lobby, "Dad")
    lobby.choose("Dad")
    mum.tap("Leave the table")
    lobby.choose("Remove")
    assert seats(lobby) == [] and type(mum.screen) is type(dad.screen) is Joining


def test_the_same_company_sits_down_again_and_need_not_wait_for_whoever_stays_away(lobby):
    lobby.choose("Switch phones on")
    mum, _ = Handset(lobby, "Mum"), Handset(lobby, "Dad")
    lobby.press("jump 4")
    lobby.choose("Deal")
    lobby.director.close()
    again = Player()
    again.choose("Together")
    Handset(again, token=mum.token)
    again.choose("Deal")
    assert again.reads("No phone has scanned for Dad")
    again.choose("Deal without them")
    plates = [(str(plate.name), plate.keys) for plate in again.scene.plates]
    assert plates == [("Mum", None), ("Player 1", ("O", "P"))]
    again.director.close()


def test_the_lobby_offers_three_lengths_with_their_minutes_and_starts_on_three_rounds(lobby):
    lobby.press("jump 1", "jump 2")
    lengths = []
    for _ in range(3):
        stepper = next(
            each for each in lobby.scene.widgets if "about" in str(getattr(each, "value", ""))
        )
        length, time = str(stepper.value).split("  ·  about ")
        lengths.append((length, int(time.split()[0]) * (60 if "hour" in time else 1)))
        lobby.click_widget(stepper)
    assert [length for length, _ in lengths] == ["3 rounds", "Full match", "1 round"]
    assert lengths[2][1] < lengths[0][1] < lengths[1][1]


def test_from_the_menus_cut_in_starts_on_three_rounds_and_classic_alone_does_not(player):
    for steps, length in (([], ("points", 500)), (["Classic", "Cut-In", "Done"], ("rounds", 3))):
        player.choose("Play", *steps, "Deal")
        assert (player.view.rules.length, player.view.rules.target) == length
        player.director.unwind()


def test_a_handicap_is_set_on_the_seats_page_and_kept(lobby):
    lobby.choose("Add a person", "Add a bot", "Player 1", "Handicap…")
    lobby.choose("Starting cards", "Time to shout")
    lobby.choose("Time to jump in", "Automatic UNO", "Help with jumping in", "Done", "Done")
    assert lobby.reads("Handicap")
    lobby.choose("Deal")
    wanted = Handicap(fewer_cards=4, grace=2, hold=2, shouts_made=True, prompt_jumps=True)
    assert (lobby.view.counts, lobby.sight.handicaps[0]) == ((3, 7), wanted)
    assert load_settings()[0].last_table.seats[0].handicap == wanted


def test_with_no_network_it_says_so_and_all_else_works(lobby):
    lobby.app.phones.find_addresses = list
    lobby.choose("Switch phones on")
    assert lobby.reads("not on a network")
    lobby.choose("Add a person", "Add a bot", "Deal")
    assert lobby.showing == "MatchScene"


@pytest.mark.parametrize("onto", [None, Scene()], ids=["the title", "past the title"])
def test_the_server_closes_once_no_screen_would_answer_a_phone(lobby, onto):
    lobby.choose("Switch phones on")
    link = lobby.app.phones.session.link
    lobby.director.unwind(onto)
    lobby.wait(50)
    assert link.closed


def test_an_address_that_cannot_be_listened_on_is_named_with_the_cause(lobby):
    def refuse(*_):
        raise ListenError("Address already in use")

    lobby.app.phones.open_link = refuse
    lobby.choose("Switch phones on")
    assert lobby.reads("127.0.0.1") and lobby.reads("already")


def test_when_nobody_gets_in_it_says_what_to_try_and_offers_the_other_addresses(lobby):
    phones = lobby.app.phones
    phones.find_addresses = lambda: [Address("127.0.0.1", "lo"), Address("127.0.0.2", "lo")]
    lobby.choose("Switch phones on")
    first = phones.session.link
    lobby.wait(41_000, 1000)
    lobby.choose("Nobody in yet? See what to try", "Address")
    assert all(map(lobby.reads, ("firewall", "Public", "nearby devices", "hotspot")))
    assert (first.closed, phones.ip, phones.session.link.closed) == (True, "127.0.0.2", False)


def test_the_code_follows_the_network_from_wifi_to_none_to_a_hotspot(player):
    phones, networks = player.app.phones, [Address("127.0.0.1", "wlan0")]
    phones.find_addresses = lambda: list(networks)
    player.choose("Together", "Switch phones on")
    ann = Handset(player, "Ann")
    networks.append(Address("127.0.0.3", "eth0"))
    networks.reverse()
    player.wait(2500, 500)
    assert phones.ip == "127.0.0.1" and not ann.link.closed
    networks.clear()
    player.wait(2500, 500)
    assert not ann.link.closed and player.reads("not on a network")
    networks.append(Address("127.0.0.1", "wlan0"))
    player.wait(2500, 500)
    assert not ann.link.closed and player.reads("Scan to sit down")
    networks.clear()
    networks.append(Address("127.0.0.2", "wlan0"))
    player.wait(2500, 500)
    assert phones.ip == "127.0.0.2" and player.reads("Scan to sit down")
    assert "Deal" in Handset(player, "Ann").commands and seats(player) == ["Ann"]


def test_people_who_join_by_phone_keep_the_display_awake(player):
    player.choose("Together", "Switch phones on")
    for name in ("Ann", "Ben"):
        player.wait(100_000, 10_000)
        Handset(player, name)
    assert not pygame.display.get_allow_screensaver()
    player.wait(130_000, 10_000)
    assert pygame.display.get_allow_screensaver()


def test_play_listens_to_nobody_until_asked_and_remembers_one_person_apart_from_several(player):
    player.change(allows_phones=True)
    player.choose("Play")
    assert player.app.phones.session is None and str(player.scene.focused.label) == "Deal"
    player.choose("Switch phones on", "You", "Remove")
    Handset(player, "Mum")
    player.choose("Deal")
    player.director.unwind()
    player.choose("Play")
    assert player.app.phones.session is None and seats(player) == ["Fox", "Owl", "Hare", "Mum"]
    player.choose("Add a person", "Deal")
    stored = load_settings()[0]
    assert [len(each.people) for each in (stored.last_table, stored.last_company)] == [1, 2]


def test_two_to_ten_seats_each_have_room_of_their_own_and_nobodys_animal_changes(lobby):
    lobby.choose("Switch phones on", "Add a person")
    for _ in range(9):
        lobby.choose("Add a bot")
        rects = [widget.rect for widget in lobby.scene.widgets]
        assert all(len(rect.collidelistall(rects)) == 1 for rect in rects)
        assert all(pygame.FRect(0, 0, 1600, 900).contains(rect) for rect in rects)
        assert likeness(lobby.scene.seats, 0) is Animal.PANDA
    assert len(seats(lobby)) == 10 and str(lobby.scene.focused.label) == "Deal"


def test_an_animal_sits_down_and_then_the_lobby_rests(lobby):
    lobby.finish_chores()
    lobby.choose("Add a bot")
    lobby.finish_chores()

    def frames_drawn(count):
        drawn = 0
        for _ in range(count):
            lobby.clock.now += 50
            drawn += lobby.director.frame()
        return drawn

    assert frames_drawn(20) > 8
    assert frames_drawn(100) <= 8  # blinks


def test_the_host_and_a_sleeping_phone_show(lobby):
    lobby.choose("Switch phones on")
    Handset(lobby, "Mum")
    Handset(lobby, "Dad").leave()
    assert lobby.reads("Mum Phone Host Dad Phone, asleep")
