"""What the room does when people come, go and ask, at each stage of an evening."""

from random import Random

from game.coach.stored import finished_rounds
from game.live.sight import SCREEN
from game.records import Occasion, load
from game.records.recorder import MatchFile
from game.room.setup import LobbyKind, Opening
from game.rules import PRESETS
from game.seats.line_up import HUMAN, Keys, LineUp, Seat
from tests.room.party import Party

FILLER = "b1 b2 b3 b4"
QUICK = {"uno": "auto"}
ONE_ROUND = {"length": "rounds", "target": 1}


def mum_goes_out(players="phone normal", **options):
    party = Party().sit("classic", players, ["r5", *[FILLER] * players.count(" ")], QUICK | options)
    return party.press("Mum", "play").wait(3000)


def test_a_deal_asks_about_a_phone_that_has_not_come_until_it_does():
    party, mum = Party(), Seat("Mum", HUMAN, place="phone", phone="mum")
    line_up = LineUp("Ours", PRESETS["classic"], (mum, Seat("Dad", HUMAN), Seat("Fox", "easy")))
    party.room.open_lobby(line_up, LobbyKind.NEW, Opening())
    assert str(party.press(SCREEN, "deal").screen().stage.text) == "No phone has scanned for Mum."
    assert party.labels(SCREEN) == ["Keep waiting", "Deal without them"]
    assert party.arrive("Mum").stage() == "Lobby"


def test_everybody_is_told_of_another_look_at_a_covered_hand():
    party = Party().sit("party", "phone covered", ["r5 g1 g2", FILLER]).wait(500)
    party.press(SCREEN, "look").wait(500).press(SCREEN, "lift")
    assert "Dad took another look" in party.told("Mum")


def test_a_whole_match_and_the_next_are_played_on_phones_alone():
    options, dice = {"length": "rounds", "target": 2, "hand_size": 3}, Random(1)
    party = Party().sit("party", "phone easy phone", options=options)
    while party.stage() != "Finale":
        if party.finish_round(dice).screen().stage.is_last:
            party.wait(4750)
        else:
            party.press("Dad", "ready").press("Mum", "ready")
    assert load(party.screen().stage.path).ended == "won" and party.labels("Mum") == []
    party.wait(2500).press("Mum", "Play again")
    assert [len(party.hand(phone).split()) for phone in ("Mum", "Dad")] == [3, 3]


def test_while_the_big_screen_shows_a_page_of_its_own_no_phone_moves_the_evening_on():
    party = mum_goes_out()
    party.room.watch(is_watched=False)
    assert party.labels("Mum") == []
    party.room.watch(is_watched=True)
    assert party.labels("Mum") == ["Next round", "Change the table"]


# The lobby, in the middle of a match


def test_when_the_lobby_is_left_unchanged_the_phones_get_their_screens_back():
    party = mum_goes_out("phone phone").press(SCREEN, "change")
    assert (party.stage("Mum"), party.stage("Dad")) == ("Lobby", "Watching")
    assert party.press(SCREEN, "back").labels("Dad") == ["Next round"]


def test_a_change_that_seats_a_phone_and_ends_the_match_shows_it_the_winner():
    party = (
        mum_goes_out().press(SCREEN, "change").join("Eve").press("Eve", "Join from the next round")
    )
    party.press(SCREEN, "open-request", "Let in").press(SCREEN, "length", given=1)
    assert party.press(SCREEN, "deal").stage("Eve") == "Finale"
    assert party.screen("Eve").scorecard.winners == (0,)


def test_a_latecomer_who_is_let_in_from_a_lobby_is_dealt_in_though_that_is_left_by_back():
    party = Party().sit("classic", "phone normal", ["r5", FILLER], QUICK)
    party.press(SCREEN, "pause", "change").join("Eve").press("Eve", "Join from the next round")
    party.press(SCREEN, "open-request", "Let in")
    assert "next deal" in str(party.screen("Eve").stage.text) and party.labels("Eve") == []
    party.press(SCREEN, "back", "resume").press("Mum", "play").wait(3000).press("Mum", "ready")
    assert (party.totals(), len(party.hand("Eve").split())) == ({"Mum": 10, "Fox": 0, "Eve": 5}, 7)


def test_a_latecomer_keeps_their_promise_through_a_sleep_and_a_kill_between_rounds():
    party = mum_goes_out().join("Eve").press("Eve", "Join from the next round")
    party.press(SCREEN, "open-request", "Let in").depart("Eve")
    assert len(party.kill_and_continue().hand("Eve").split()) == 7


def test_leaving_and_coming_straight_back_wipes_out_no_bad_total():
    party = mum_goes_out("phone phone").press(SCREEN, "change").press(SCREEN, "remove", seat=1)
    party.press(SCREEN, "add-person", given=Keys(1)).press(SCREEN, "rename", seat=1, given="Dad")
    assert party.press(SCREEN, "deal").totals() == {"Mum": 10, "Dad": 0}


def test_with_teams_a_bot_fills_a_partners_place_and_a_newcomer_brings_a_partner():
    party = mum_goes_out("phone open open open", teams=True).press(SCREEN, "change")
    party.press(SCREEN, "remove", seat=2).press(SCREEN, "add-person", given=Keys(9))
    totals = {"Mum": 20, "Dad": 0, "Player 1": 10, "Fox": 20, "Kit": 0, "Owl": 10}
    assert party.press(SCREEN, "deal").totals() == totals


# Requests


def test_a_request_goes_with_the_name_in_which_it_was_made():
    party = Party().sit("classic", "phone normal").join("Eve").press("Eve", "Take the seat of Fox")
    assert party.press(SCREEN, "open-request").stage() == "Question"
    assert party.join("Ivy", "Eve").stage() == "Playing"


def test_a_request_for_a_lost_seat_lapses_when_its_own_phone_is_back():
    party = Party().sit("classic", "phone phone")
    party.depart("Mum")
    party.join("Mum", "spare").press(SCREEN, "open-request").arrive("Mum")
    assert (party.stage(), party.screen().request) == ("Playing", None)


def test_once_the_match_is_decided_nobody_takes_over_a_bots_result():
    party = mum_goes_out(**ONE_ROUND).join("Eve")
    assert party.labels("Eve") == ["Join from the next round", "Use another name"]
    party.press("Eve", "ask").press(SCREEN, "open-request", "Let in", "next", "again")
    assert party.stage("Eve") == "Playing"


def test_a_lost_phone_gets_a_stand_in_from_the_host_and_takes_its_seat_back():
    party = Party().sit("classic", "phone phone phone", [FILLER, "r5 r6 g1", FILLER], turn=1)
    assert party.depart("Dad").wait(7000).labels("Mum") == []
    assert party.wait(2000).labels("Gran") == []
    party.press("Mum", "Let a bot play for Dad").wait(2000).arrive("Dad")
    assert "A bot now plays for Dad" in party.told("Gran")
    assert len(party.press("Dad", "Take my seat back").hand("Dad").split()) == 2


def test_a_phone_that_a_lobby_plans_to_remove_keeps_its_seat_until_that_is_done():
    party = (
        mum_goes_out("phone phone normal").press(SCREEN, "change").press(SCREEN, "remove", seat=1)
    )
    party.join("Daddy", "Dad")
    assert (party.stage("Dad"), party.labels("Dad")) == ("Watching", [])
    assert "removed you" in str(party.press(SCREEN, "deal").screen("Dad").stage.note)


def test_names_that_a_lobby_plans_to_swap_give_nobody_the_hand_of_a_phone_that_is_here():
    party = Party().sit("classic", "phone phone").depart("Dad").press(SCREEN, "pause", "change")
    party.press(SCREEN, "rename", seat=0, given="Ann").press(SCREEN, "rename", seat=1, given="Mum")
    assert party.join("Mum", "spare").stage("spare") == "Naming"


# A hand that leaves its phone


def test_a_hand_that_was_covered_while_its_phone_slept_is_not_laid_open_in_a_second_step():
    party = Party().sit("classic", "phone phone").depart("Mum").press(SCREEN, "pause", "change")
    party.press(SCREEN, "rename", seat=0, given="Ann").press(SCREEN, "place", seat=0, given=1)
    party.press(SCREEN, "deal")
    assert "The cards of Ann now lie covered" in [
        str(each.text) for each in party.room.take_news("dad")
    ]
    party.press(SCREEN, "change").press(SCREEN, "place", seat=0, given=1).press(SCREEN, "deal")
    assert "can only lie face down" in str(party.screen().stage.complaint)


# A card that lies face down


def test_an_undo_of_a_covered_wilds_colour_leaves_the_wild_face_down():
    party = Party().sit("cut-in", "covered phone", ["W+4 g1 g2", FILLER]).wait(500)
    party.press(SCREEN, "lift").wait(500).press(SCREEN, "Draw 4").wait(500).press(SCREEN, "Red")
    party.press(SCREEN, "undo").press("Dad", "Agree").wait(3000)
    assert (party.log[-1], party.screen("Dad").round.sight.view.top.name) == ("undo 1", "r3")
    party.press(SCREEN, "lift").wait(500).press(SCREEN, "Green").wait(1500)
    assert party.screen("Dad").round.sight.view.top.name == "W+4"


# Practice


def test_practice_gives_the_rivals_habits_only_where_they_had_them():
    seats = (Seat("You", HUMAN), Seat("Fox", "easy"))
    line_up = LineUp("Ours", PRESETS["classic"].changed({"hand_size": 3}), seats)
    for occasion in (None, Occasion("daily", "2026-01-02")):
        party = Party()
        party.room.begin(line_up, Opening(occasion=occasion))
        had = type(party.match.live._bots._bots[1])
        at_the_scores = party.finish_round(Random(1)).screen().stage.finished
        for played in (at_the_scores, *finished_rounds(load(party.match.recorder.path))):
            practice = Party().room
            practice.practise(played, 0, 0)
            assert type(practice._live._bots._bots[1]) is had


def test_a_move_reaches_the_disk_within_a_second_and_only_once(monkeypatch):
    party, syncs = Party(), []
    monkeypatch.setattr("game.records.recorder.monotonic", lambda: party.clock.now / 1000)
    monkeypatch.setattr(MatchFile, "sync", lambda file: syncs.append(file.path.read_text("utf-8")))
    party.sit("classic", "phone phone", ["r5 g1 g2", "b1 b2 b3"]).press("Mum", "play").wait(1000)
    assert "0 play r5" in syncs[-1]
    before = len(syncs)
    party.wait(5000)
    assert len(syncs) == before
