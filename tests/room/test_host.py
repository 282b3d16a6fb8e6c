"""Who may do what: the host runs the evening from a phone, and each person their own seat."""

from game.live.sight import SCREEN
from game.records import load
from game.room.setup import LobbyKind, Opening, table_for_several
from game.seats.line_up import Manners
from tests.room.party import Party

FILLER = "b1 b2 b3 b4"
QUICK = {"uno": "auto"}
THREE = "phone phone phone"
OWN = {"own-name", "own-face", "give-up-seat"}


def lobby(*names):
    party = Party()
    party.room.open_lobby(table_for_several(party.settings), LobbyKind.NEW, Opening())
    for name in names:
        party.join(name)
    return party


def table(players=THREE, first="r5 r6", **options):
    hands = [first, *[FILLER] * players.count(" ")]
    return Party().sit("classic", players, hands, QUICK | options)


def scores(players=THREE, **options):
    return table(players, "r5", **options).press("Mum", "play").wait(3000)


def names(party, audience):
    return {each.name for each in party.screen(audience).offers}


def host(party):
    screen = party.screen()
    return screen.line_up.seats[screen.host].name


def test_the_first_phone_to_sit_down_is_the_host_wherever_it_sits_and_can_hand_that_on():
    party = lobby("Mum", "Dad").press("Mum", "later", seat=0)
    assert (host(party), names(party, "Dad")) == ("Mum", OWN)
    party.press("Mum", "Make them the host")
    assert (host(party), names(party, "Mum")) == ("Dad", OWN)
    assert host(party.press("Dad", "Leave the table")) == "Mum"


def test_the_host_sets_the_whole_table_and_the_record_keeps_it():
    party = lobby("Mum", "Dad").press("Mum", "add-bot", "Party", "Several at once", "Jump in")
    party.press("Mum", "Beat the clock", "Moves can be taken back").press("Mum", "length", given=1)
    party.press("Mum", "Starting cards", seat=1, given=-1).press("Mum", "level", seat=2, given=1)
    party.press("Mum", "A forgotten UNO costs", given=1).press("Mum", "Deal")
    party.match.recorder._played = True
    party.match.recorder.close()
    line_up = load(party.match.recorder.path).header.line_up
    rules, (mum, dad, bot) = line_up.rules, line_up.seats
    assert (rules.seven_zero, rules.several, rules.jump_in) == (True, True, "off")
    assert (rules.length, rules.uno_penalty) == ("points", 3)
    assert line_up.manners == Manners(clock=20, undo=False)
    assert (mum.is_host, dad.handicap.fewer_cards, bot.player) == (True, 1, "hard")


def test_a_guest_who_sends_any_of_the_hosts_presses_is_refused():
    asked = table().join("Eve").press("Eve", "ask")
    finale = scores(length="rounds", target=1).press(SCREEN, "next").wait(3000)
    paused, ready = table().press("Mum", "pause"), scores().press("Mum", "ready")
    for party in (lobby("Mum", "Dad"), asked, paused, ready, finale):
        before = party.screen(), party.screen("Mum")
        assert names(party, "Mum") - names(party, "Dad") - {"play", "draw"}
        for offer in (*before[0].offers, *before[1].offers):
            party.submit("Dad", offer, 1)
        assert (party.screen(), party.screen("Mum")) == before


def test_after_thirty_seconds_away_the_next_phone_acts_as_host_until_they_are_back():
    party = table().depart("Mum")
    assert host(party.wait(29_000)) == "Mum"
    assert host(party.wait(1500)) == "Dad" and "end" in names(party, "Dad")
    assert host(party.arrive("Mum")) == "Mum" and "end" not in names(party, "Dad")


def test_a_pause_has_a_name_and_only_the_pauser_or_the_host_ends_it():
    party = table().press("Dad", "pause")
    assert {str(party.screen(each).note) for each in (SCREEN, "Gran")} == {"Dad paused the game"}
    resumers = [each for each in ("Mum", "Dad", "Gran") if "resume" in names(party, each)]
    assert resumers == ["Mum", "Dad"]
    party.press("Mum", "resume", "Everybody may pause")
    assert "pause" in names(party, "Mum") - names(party, "Dad")


def test_only_the_mover_asks_for_an_undo_and_only_once_and_the_host_can_switch_that_off():
    party = table().press("Mum", "red 5")
    for other in ("Dad", SCREEN):
        assert "Only Mum can ask" in party.press(other, "undo").told(other)[-1]
    party.press("Mum", "undo").press("Gran", "No, it stands").press("Mum", "undo")
    assert party.stage() == "Playing" and "only once" in party.told("Mum")[-1]
    assert "undo" not in names(party.press("Mum", "Moves can be taken back"), "Dad")


def test_a_partner_cannot_agree_to_an_undo():
    party = table("phone phone phone normal", teams=True).press("Mum", "red 5", "undo")
    assert (party.labels("Gran"), party.labels("Dad")) == (["Cancel"], ["No, it stands", "Agree"])


def test_the_next_round_comes_when_all_are_ready_or_the_host_says_so():
    party = scores().press("Dad", "ready").press("Gran", "ready")
    assert (str(party.screen("Dad").note), party.labels("Dad")) == ("Waiting for Mum", [])
    assert party.press("Mum", "ready").stage() == "Playing"
    assert scores().press("Mum", "Next round", "Go on without waiting").stage() == "Playing"


def test_a_request_names_the_number_on_the_asking_phone_and_stops_no_play():
    party = table().join("Eve").press("Eve", "Join from the next round").join("Ivy")
    number = str(party.screen("Eve").stage.title).split()[-1]
    assert len(number) == 2 and str(party.screen("Mum").request.number).endswith(number)
    assert party.screen("Dad").request is None and party.press("Mum", "red 5").log == ["0 play r5"]
    let_in = party.screen("Mum").offer("let-in")
    party.press("Eve", "cancel").press("Ivy", "Join from the next round").submit("Mum", let_in)
    assert party.match.line_up.waiting == ()
    assert number not in str(party.screen("Ivy").stage.title)


def test_a_latecomer_and_everybody_else_are_told_where_the_points_come_from():
    party = scores().join("Eve").press("Eve", "Join from the next round").press("Mum", "Let in")
    party.press(SCREEN, "next")
    assert "You start on 7 points, the table's average" in party.told("Eve")
    assert "Eve joins on 7 points, the table's average" in party.told(SCREEN)


def test_no_phone_decides_over_a_hand_whose_owner_is_at_the_computer():
    party = table("phone covered").join("Dad", "spare")
    assert party.screen().request and party.screen("Mum").request is None
    assert party.press("Mum", "Who is playing").screen("Mum").offer("place", 1) is None


def test_a_removed_phone_is_told_also_after_a_reload_and_needs_a_yes_under_any_name():
    party = lobby("Mum", "Dad").press("Mum", "remove", seat=1).depart("Dad").arrive("Dad")
    assert "removed you" in str(party.screen("Dad").stage.note)
    party.join("Dave", "Dad").join("Dad", "private tab")
    assert len(party.screen().line_up.seats) == 1
    party.press("Dad", "Ask for a seat").press("Mum", "Let in")
    assert [seat.name for seat in party.screen().line_up.seats] == ["Mum", "Dave"]


def test_a_bot_plays_out_the_hand_of_whoever_leaves_or_is_removed_and_the_seat_then_goes():
    left = table(first="r5").press("Dad", "Leave the table")
    removed = table(first="r5").press("Mum", "Who is playing").press("Mum", "remove", seat=1)
    for party in (left, removed.press("Mum", "Done", "Resume")):
        assert "Dad has left the table, and Fox plays in that seat" in party.told("Gran")
        assert party.stage("Dad") == "Naming"
        party.press("Mum", "play").wait(3000).press(SCREEN, "next")
        assert party.totals() == {"Mum": 20, "Gran": 0}


def test_leaving_at_the_scores_keeps_nobody_waiting_and_the_last_person_keeps_the_match():
    party = scores().press("Mum", "ready").press("Gran", "ready").press("Dad", "Leave the table")
    assert [*party.wait(250).totals()] == ["Mum", "Gran"]
    party.press("Mum", "Leave the table").press("Gran", "Leave the table")
    assert party.stage() == "Paused" and party.totals()["Gran"] == 0


def test_a_person_changes_their_own_name_and_face_in_mid_round():
    party = table().press("Dad", "own-name", given="gran")
    assert "name" in party.told("Dad")[-1] and "Dad" in party.totals()
    party.press("Dad", "own-name", given=" Papa ").press("Dad", "own-face", given=1)
    assert party.told("Mum")[-1] == "Dad is now called Papa"
    assert party.match.line_up.seats[1].face and party.hand("Dad") == FILLER


def test_change_the_game_keeps_every_phone_in_its_seat():
    party = scores(length="rounds", target=1).press(SCREEN, "next").wait(3000)
    party.press("Mum", "Change the game", "Ruthless", "Deal")
    assert party.screen("Gran").round.sight.view.rules.deck == "ruthless"
    assert party.totals() == {"Mum": 0, "Dad": 0, "Gran": 0}


def test_continue_waits_until_all_are_back_or_the_host_goes_on():
    party = table().press("Mum", "red 5").kill_and_continue().depart("Gran").wait(9000)
    assert (party.stage(), str(party.screen().note)) == ("Returning", "Waiting for Gran")
    assert party.arrive("Gran").wait(2500).stage() == "Playing"
    assert party.kill_and_continue().depart("Gran").press("Mum", "Resume").stage() == "Playing"
