"""People who leave, return or change something, at the worst moment."""

from random import Random
from types import SimpleNamespace

import pytest

from game.live.sight import SCREEN
from game.phones.screens import phone_view
from game.words import ENGLISH
from tests.room.test_host import host, lobby, scores, table

FOUR = "phone phone phone phone"
LINK = SimpleNamespace(address="127.0.0.1:1", code="a b", url="http://127.0.0.1:1/#a")
NEW = "Join from the next round"


def winners(party):
    card = party.screen().scorecard
    return [card.line_up.seats[seat].name for seat in card.winners]


def sheets(party, phone):
    return {each.key for each in phone_view(party.screen(phone), ENGLISH, LINK).sheets}


def test_whoever_left_at_the_scores_does_not_win_a_match_that_is_ended():
    party = scores().press("Mum", "Leave the table").press("Dad", "end", "End the match")
    assert "Mum" not in winners(party)


def test_the_bot_that_plays_out_a_leavers_hand_does_not_win_on_their_total():
    party = scores().press(SCREEN, "next").press("Mum", "Leave the table")
    assert "Fox" not in winners(party.press("Dad", "end", "End the match"))


def test_continue_does_not_deal_in_and_wait_for_somebody_who_left_at_the_scores():
    party = scores().press("Gran", "Leave the table").kill_and_continue().wait(5000)
    assert (party.stage(), [*party.totals()]) == ("Playing", ["Mum", "Dad"])


def test_a_leavers_seat_goes_after_the_round_also_after_continue():
    party = scores(hand_size=3).press(SCREEN, "next").press("Dad", "Leave the table")
    party.kill_and_continue().wait(3000).finish_round(Random(1)).press(SCREEN, "next")
    assert [*party.totals()] == ["Mum", "Gran"]


def test_somebody_who_left_and_came_back_is_waited_for():
    party = scores().press("Dad", "Leave the table").join("Dad").press("Mum", "Let in")
    assert party.press("Mum", "ready").press("Gran", "ready").stage() == "Scores"


def test_after_somebody_left_and_came_back_the_next_to_leave_does_not_stop_the_table():
    party = table("phone phone").press("Dad", "Leave the table")
    party.join("Dad").press("Dad", "Take the seat of Fox").press("Mum", "Let in")
    party.press("Mum", "Leave the table")
    assert (party.stage(), party.match.line_up.seats[0].is_person) == ("Playing", False)


def test_somebody_who_is_let_back_in_while_the_lobby_is_open_is_dealt_in():
    party = scores().press("Dad", "Leave the table").press("Mum", "Change the table")
    party.join("Dad").press("Mum", "Let in", "deal")
    assert "Dad" in party.totals(), str(party.screen("Dad").stage.note)


def test_a_latecomer_who_is_given_a_leavers_seat_while_the_lobby_is_open_is_dealt_in():
    party = table(first="r5").press("Dad", "Leave the table").press("Mum", "play").wait(3000)
    party.press("Mum", "Change the table").join("Eve").press("Eve", "Take the seat of Fox")
    party.press("Mum", "Let in", "deal")
    assert "Eve" in party.totals(), str(party.screen("Eve").stage.note)


def test_a_guests_new_face_does_not_undo_their_removal():
    party = table().press("Mum", "Who is playing").press("Mum", "remove", seat=1)
    party.press("Dad", "own-face", given=1).press("Mum", "Done")
    assert "Dad" not in party.totals()


def test_a_guests_new_face_does_not_wipe_the_handicap_that_the_host_has_set():
    party = scores().press("Mum", "Change the table")
    party.press("Mum", "Starting cards", seat=1, given=-1).press("Dad", "own-face", given=1)
    assert len(party.press("Mum", "deal").hand("Dad").split()) == 6


def test_with_teams_a_latecomer_who_leaves_an_open_lobby_takes_their_bot_along():
    party = scores(FOUR, teams=True).join("Eve").press("Eve", NEW).press("Mum", "Let in")
    party.press("Mum", "Change the table").press("Eve", "Leave the table")
    assert len(party.screen().line_up.seats) == 4


def test_with_teams_deal_does_not_crash_after_a_latecomer_has_left_an_open_lobby():
    party = scores(FOUR, teams=True)
    for name in ("Eve", "Ivy", "Joe"):
        party.join(name).press(name, NEW).press("Mum", "Let in")
    party.press("Mum", "Change the table").press("Eve", "Leave the table")
    party.press("Joe", "Leave the table").press("Mum", "deal")
    assert len(party.totals()) == 6 and "Ivy" in party.totals()


def test_with_teams_the_next_latecomer_can_be_dealt_in_after_that():
    party = scores(FOUR, teams=True).join("Eve").press("Eve", NEW).press("Mum", "Let in")
    party.press("Mum", "Change the table").press("Eve", "Leave the table")
    party.join("Ivy").press("Ivy", NEW).press("Mum", "Let in")
    assert party.press("Mum", "deal").stage() == "Playing", party.screen().stage.complaint


def test_a_latecomer_does_not_become_the_host_by_sitting_further_up():
    party = table().press("Mum", "Leave the table")
    assert host(party) == "Dad"
    party.join("Eve").press("Eve", "Take the seat of Fox").press("Dad", "Let in")
    assert host(party) == "Dad"


def test_the_new_host_stays_the_host_when_they_move_a_seat():
    party = scores().press("Mum", "Leave the table").press("Dad", "Change the table")
    assert host(party.press("Dad", "later", seat=0).press("Dad", "deal")) == "Dad"


@pytest.mark.parametrize("how", ["away", "handed on"])
def test_a_phone_is_told_in_play_that_it_has_become_the_host(how):
    party = table()
    if how == "away":
        party.depart("Mum").wait(31_000)
    else:
        party.press("Mum", "Who is playing").press("Mum", "host", seat=1).press("Mum", "Done")
    assert "You are now the host" in party.told("Dad")


def test_a_blind_host_hears_who_sits_down_in_the_lobby():
    assert lobby("Mum", "Dad").told("Mum") == ["Dad has sat down"]


def test_leaving_at_the_scores_is_announced_then():
    assert "Dad has left the table" in scores().press("Dad", "Leave the table").told("Gran")


def test_a_pause_is_not_put_down_to_whoever_has_the_pausers_seat_now():
    party = table().press("Dad", "pause", "Leave the table")
    assert "Fox" not in str(party.screen("Gran").note)


def test_a_newcomer_with_a_name_that_somebody_has_dropped_starts_on_the_average():
    party = scores().press("Dad", "own-name", given="Papa")
    party.join("Dad", "new").press("new", NEW).press("Mum", "Let in").press(SCREEN, "next")
    assert party.totals()["Dad"] == 7, party.told("new")[-1]


def test_a_latecomer_is_not_dropped_because_a_leavers_bot_took_their_name():
    party = table("phone phone", "r5").join("Fox").press("Fox", NEW).press("Mum", "Let in")
    party.press("Dad", "Leave the table").press("Mum", "play").wait(3000).press("Mum", "ready")
    assert party.stage("Fox") == "Playing", str(party.screen("Fox").stage.note)


def test_the_hosts_phone_cannot_lay_open_the_hand_of_a_person_at_the_computer():
    party = scores("phone covered").press("Mum", "Change the table")
    assert party.screen("Mum").offer("place", 1) is None and party.screen().offer("place", 1)


def test_a_waiting_latecomer_can_go_on_when_the_last_person_leaves():
    party = scores("phone normal").join("Eve").press("Eve", NEW).press("Mum", "Let in")
    party.press("Mum", "Leave the table").wait(40_000)
    assert party.stage("Eve") == "Playing" and host(party) == "Eve"


def test_the_default_answer_to_an_undo_is_no():
    party = table().press("Mum", "red 5", "undo")
    assert [str(each.label) for each in party.screen("Dad").ranked("main")] == ["No, it stands"]


def test_the_hosts_sheet_of_a_seat_stays_when_that_seat_is_renamed():
    party = lobby("Mum", "Dad")
    before = sheets(party, "Mum")
    assert before <= sheets(party.press("Dad", "own-name", given="Papa"), "Mum")


def test_a_guests_own_sheets_stay_while_others_are_asked_a_question():
    party = table()
    before = sheets(party, "Gran")
    assert before <= sheets(party.press("Mum", "end"), "Gran")


def test_who_is_back_gives_way_when_no_phone_is_left_to_wait_for():
    party = table("phone covered").press("Mum", "red 5").kill_and_continue()
    party.room.forget_phones()
    party.press(SCREEN, "change").press(SCREEN, "remove", seat=0).press(SCREEN, "deal")
    assert party.stage() != "Returning"


def test_whoever_leaves_after_the_finale_keeps_their_win_and_misses_the_next_match():
    party = scores(length="rounds", target=1).wait(8000).press("Mum", "Leave the table")
    assert winners(party) == ["Mum"]
    assert [*party.press("Dad", "Play again").totals()] == ["Dad", "Gran"]
