"""What is left to read on each phone, and on the big screen, after each kind of news."""

from random import Random

import pytest

from game.live.sight import SCREEN, FaceDown
from game.phones.table import TableInWords
from game.words import ENGLISH
from tests.room.party import Party

BLUE, GREEN, THREE = "b1 b2 b4", "g1 g2 g4", "phone phone phone"
SEVENS, BLUFFS = {"seven_zero": True}, {"draw_four": "challenge"}
SWAPPED = "Mum played a 7 and swapped hands with you."


def table(party, phone):
    screen = party.screen(phone)
    return TableInWords(screen, screen.round, screen.seat, ENGLISH).message("", (), (), None, None)


def news(party, audience):
    lines = party.screen().news if audience is SCREEN else table(party, audience).news
    return [str(each.text) for each in lines]


def new_cards(party, phone):
    return [each.code for each in table(party, phone).hand if each.is_new]


def play(party, presses):
    for who, _, what in (each.partition(" ") for each in presses.split(", ")):
        party.wait(3000).press(SCREEN if who == "screen" else who, what)
    return party.wait(6000)


def case(name, hands, presses, *, mum="", dad="", gran="", preset="classic", **options):
    read = [each.split("|") if each else [] for each in (mum, dad, gran)]
    return pytest.param(preset, options, hands, presses, read, id=name)


# fmt: off
CASES = [
    case("a 7", ["r7 r1 r2", BLUE, GREEN], "Mum red 7, Mum Dad", **SEVENS,
         mum="You swapped hands with Dad.", dad=SWAPPED),
    case("a 0", ["r0 r1 r2", BLUE, GREEN], "Mum red 0", **SEVENS,
         mum="You played a 0, so every hand moved on. You have the cards of Gran.",
         dad="Mum played a 0, so every hand moved on. You have the cards of Mum.",
         gran="Mum played a 0, so every hand moved on. You have the cards of Dad."),
    case("a catch", ["r1 r2", BLUE, GREEN], "Mum red 1, Gran uno", uno="catch",
         mum="Gran caught you without a shout. You drew 2 cards.",
         gran="You caught Mum without a shout. Mum drew 2 cards."),
    case("a bluff", ["W+4 r1 r2", BLUE, GREEN], "Mum Draw 4, Mum Red, Dad challenge", **BLUFFS,
         mum="Dad challenged you, and it was a bluff. You drew 4 cards.",
         dad="You challenged Mum, and it was a bluff. Mum drew 4 cards."),
    case("no bluff", ["W+4 y1 y2", BLUE, GREEN], "Mum Draw 4, Mum Red, Dad challenge", **BLUFFS,
         mum="Dad challenged you, but it was no bluff. Dad drew 6 cards.",
         dad="You challenged Mum, but it was no bluff. You drew 6 cards."),
    case("a last card in silence", ["W", BLUE, GREEN], "Mum Wild, Mum Red", uno="last_card",
         mum="You played your last card without shouting UNO. You drew 2 cards."),
    case("a jump", ["r5 r1 r2", BLUE, "r5 g1 g2"], "Mum red 5, Gran jump", preset="cut-in",
         dad="Gran jumped in past you with red 5."),
    case("a jump on one's own card", ["r5 r5 r1 r2", BLUE, GREEN], "Mum red 5, Mum jump",
         preset="cut-in"),
    case("a Skip", ["rS r1 r2", BLUE, GREEN], "Mum red Skip",
         dad="Mum played red Skip, so you missed a turn."),
    case("a Skip All", ["rE r1 r2", BLUE, GREEN], "Mum red Skip All", preset="ruthless",
         dad="Mum played red Skip All, so you missed a turn.",
         gran="Mum played red Skip All, so you missed a turn."),
    case("a Draw 2 that takes itself", ["r+2 r1 r2", BLUE, GREEN], "Mum red Draw 2",
         dad="Mum played red Draw 2 on you. You drew 2 cards."),
    case("a Draw 2 to answer", ["r+2 r1 r2", BLUE, GREEN], "Mum red Draw 2", stacking="any",
         dad="Mum played red Draw 2 on you."),
    case("a stack", ["r+2 r1 r2", "b+2 b1 b2", GREEN], "Mum red Draw 2, Dad blue Draw 2, Gran take",
         stacking="any", gran="Dad added blue Draw 2, which makes 4. You drew 4 cards."),
    case("a deflect", ["r+2 r1 r2", "rR b1 b2", GREEN], "Mum red Draw 2, Dad red Reverse",
         deflect=True, mum="Dad sent the cards to you with red Reverse."),
    case("a Draw 5", ["W+5 r1 r2", BLUE, GREEN], "Mum Draw 5, Mum Red", preset="cut-in",
         dad="Mum played Draw 5 on everybody. You drew 5 cards.",
         gran="Mum played Draw 5 on everybody. You drew 5 cards."),
    case("a Roulette to answer", ["WX r1 r2", BLUE, GREEN], "Mum Roulette", preset="ruthless",
         dad="Mum played Roulette on you."),
    case("a knock-out", ["WX r1 r2", "b1 b2 b3 b4 " * 6, GREEN], "Mum Roulette, Dad Green",
         preset="ruthless",
         dad="You reached 25 cards, and are knocked out.|Mum played Roulette on you. You drew 1 card."),  # noqa: E501
    case("a draw", ["y9 g9", BLUE, GREEN], "Mum draw", mum="You drew yellow 1"),
    case("an undo", ["r1 r2 r4", BLUE, GREEN], "Mum red 1, Mum undo, Gran Agree",
         mum="Gran agreed. Taken back: You played red 1",
         dad="Gran agreed. Taken back: Mum played red 1",
         gran="You agreed. Taken back: Mum played red 1"),
    case("no undo", ["r1 r2 r4", BLUE, GREEN], "Mum red 1, Mum undo, Dad reply",
         mum="Dad said no, so the move stands.", dad="You said no, so the move stands.",
         gran="Dad said no, so the move stands."),
]
# fmt: on


@pytest.mark.parametrize(("preset", "options", "hands", "presses", "read"), CASES)
def test_each_phone_says_what_happened_and_still_does_after_a_reload(
    preset, options, hands, presses, read
):
    party = play(Party().sit(preset, THREE, hands, options), presses)
    phones = ("Mum", "Dad", "Gran")
    assert [news(party, phone) for phone in phones] == read
    assert [news(party.depart(phone).arrive(phone), phone) for phone in phones] == read
    assert not news(party, SCREEN)


def swapped(players=THREE, presses="Mum red 7, Mum Dad"):
    return play(Party().sit("classic", players, ["r7 r1 r2 r4", BLUE, "r5 g1 g2"], SEVENS), presses)


def test_it_has_the_doers_face_and_marks_the_new_cards_until_that_person_moves():
    party = swapped()
    (line,) = table(party, "Dad").news
    assert (line.portrait, line.tone) == (table(party, "Mum").seats[0].portrait, "bad")
    assert new_cards(party.press("Dad", "pause"), "Dad") == ["r1", "r2", "r4"]
    play(party, "Dad resume, Dad red 1")
    assert (news(party, "Dad"), new_cards(party, "Dad")) == ([], [])
    assert news(party, "Mum") and len(new_cards(party, "Mum")) == 3


def test_an_undo_brings_it_back_and_a_stand_in_loses_none():
    party = play(swapped(), "Dad red 1, Dad undo, Mum Agree")
    assert news(party, "Dad") == ["Mum agreed. Taken back: You played red 1", SWAPPED]
    play(party, "Dad step-away, Dad come-back")
    assert party.log[-1].startswith("1 play") and news(party, "Dad")[-1] == SWAPPED
    assert news(party, "Dad")[0] == "You are back in the game" not in news(party, "Gran")


def test_a_move_that_the_clock_makes_adds_to_it():
    party = swapped()
    party.match.live.limit_turns(10)
    party.wait(14_000)
    assert news(party, "Dad") == ["Your time ran out, so a bot moved for you.", SWAPPED]


@pytest.mark.parametrize(("card", "name"), [("W", "Wild"), ("r7", "red 7")])
def test_a_choice_that_the_clock_makes_is_not_taken_for_the_persons_own(card, name):
    party = Party().sit("classic", THREE, [f"{card} r1 r2 r4", BLUE, GREEN], SEVENS)
    party.match.live.limit_turns(10)
    party.press("Mum", name).wait(12_000)
    assert len(party.log) == 2
    assert "Your time ran out, so a bot moved for you." in news(party, "Mum")


def test_a_roulette_that_wins_the_round_comes_back_to_nobody():
    party = Party().sit("ruthless", "phone phone", ["WX", BLUE], {"uno": "auto"})
    party.press("Mum", "Roulette").wait(500)
    assert party.match.round.result and news(party, "Mum") == news(party, "Dad") == []


def test_whoever_takes_a_bots_seat_reads_nothing_from_before_its_last_move():
    party = Party().sit("classic", "phone easy", ["r+2 r1 r2 r4", "r5 b7 b8"], {"uno": "auto"})
    play(party, "Mum red Draw 2, Mum red 1")
    assert party.log[-1].startswith("1 play")
    party.join("Eve").press("Eve", "Take the seat of Fox").press("Mum", "Let in")
    assert "Draw 2" not in " ".join(news(party, "Eve")) and not new_cards(party, "Eve")


def test_a_forced_move_leaves_it_also_in_a_round_that_is_rebuilt():
    hands = ["rS r+2 r1 r2", BLUE, "r5 g1 g2"]
    party = play(Party().sit("classic", THREE, hands), "Mum red Skip, Gran red 5, Mum red Draw 2")
    assert party.log[-1] == "1 take"
    play(party, "Mum step-away")
    assert [each[-14:] for each in news(party, "Dad")] == [" drew 2 cards.", "missed a turn."]
    assert new_cards(party, "Dad") == ["y1", "y2"]


def test_the_solo_player_reads_the_same_and_a_shared_screen_names_no_card():
    solo = Party().sit("classic", "open easy", ["r1 r2", "r+2 g5 g6"], {"uno": "auto"})
    play(solo, "screen red 1")
    assert "Fox played red Draw 2 on you. You drew 2 cards." in news(solo, SCREEN)
    shared = swapped("phone covered open")
    assert news(shared, SCREEN) == ["Mum played a 7 and swapped hands with Dad."]
    drew = play(Party().sit("classic", "open open", ["y9 g9", BLUE]), "screen draw")
    assert "0 draw" in drew.log and not news(drew, SCREEN)


def test_it_waits_behind_a_card_that_lies_face_down():
    party = Party().sit("party", "covered phone phone", ["r7 r1 r2", BLUE, GREEN])
    party.wait(3000).press(SCREEN, "lift")
    party.wait(3000).press(SCREEN, "red 7").wait(1000).press(SCREEN, "Dad")
    assert isinstance(party.wait(250).screen("Dad").round.sight.phase, FaceDown)
    assert not (news(party, "Dad") or new_cards(party, "Dad") or news(party, SCREEN))
    assert news(party.wait(5000), "Dad") == [SWAPPED]


@pytest.mark.parametrize(("players", "who"), [("phone phone", "Dad"), ("phone open", "screen")])
def test_it_waits_for_a_roulette_to_be_turned(players, who):
    party = Party().sit("ruthless", players, ["WX r1 r2", BLUE], draw="y1 y2 y3 g1 g2")
    audience = SCREEN if who == "screen" else who
    play(party, "Mum Roulette").press(audience, "Green").wait(500)
    assert party.log[-1] == "1 colour g" and not party.screen(audience).news
    assert not party.screen(audience).new_cards
    assert news(party.wait(6000), audience)[0].endswith("drew 4 cards.")


def test_a_latecomers_points_stay_through_the_deal_and_no_longer_than_that_round():
    party, dice = Party().sit("classic", "phone phone", ["r1", BLUE], {"uno": "auto"}), Random(1)
    party.join("Eve").press("Eve", "Join from the next round").press("Mum", "Let in")
    play(party, "Mum red 1, screen next")
    assert news(party, "Eve")[-1] == "You start on 4 points, the table's average"
    assert "average" not in " ".join(news(party, "Mum"))
    party.finish_round(dice).press(SCREEN, "next")
    assert "average" not in " ".join(news(party, "Eve"))


def test_a_covered_jump_is_told_the_same_truth_whether_or_not_its_last_card_matches():
    def told(last):
        hands, options = ["ry+2 r1 r2", BLUE, last], {"finish": "number", "uno": "auto"}
        party = Party().sit("cut-in", "phone phone covered", hands, options)
        party.press("Mum", "red-yellow Draw 2").wait(500).press("Mum", "Red").wait(500)
        return party.press(SCREEN, "jump").wait(500).told(SCREEN)[-1]

    assert told("ry+2") == told("g1")
    assert told("ry+2").startswith("Gran: You have no card that can jump in")
