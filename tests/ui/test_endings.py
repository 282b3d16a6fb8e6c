"""A round's end and the finale, on the big screen and the phones."""

import pytest

from game.phones.messages import Narration, Results, Signal, encode
from tests.ui.handset import seated

FILLER = "b1 b2 b3 b4"
QUICK = {"uno": "auto"}
ONE_ROUND = QUICK | {"length": "rounds", "target": 1}


def with_totals(player, totals):
    player.match.scores.totals, player.match._scorecard = totals, None
    player.settle()


def at_the_count(player, hands, totals=None, **how):
    player.sit("classic", "human,normal", hands, discard="r3", **{"options": QUICK} | how)
    if totals:
        with_totals(player, totals)
    player.press("confirm")
    player.until(lambda: player.showing == "RoundScores", step=100)
    player.wait(100, 100)


def from_the_top(player, names):
    items, texts = player.texts()
    return [name for _, name in sorted((items[i][2], t[0]) for i, t in texts if t[0] in names)]


def heard(player, monkeypatch):
    sounds = []
    monkeypatch.setattr(player.director.speaker, "play", lambda name, *_: sounds.append(name))
    return sounds


def test_the_cards_turn_up_and_are_counted_until_the_lead_changes(player):
    at_the_count(player, ["r5", "b9 W"], totals=(10, 40))
    count = player.scene.count
    assert (count.totals, from_the_top(player, ("You", "Fox"))) == ([10, 40], ["Fox", "You"])
    player.until(lambda: count.totals != [10, 40])
    assert count.totals == [19, 40] and not player.reads("take the lead")
    player.wait(1000, 250)
    assert from_the_top(player, ("You", "Fox")) == ["You", "Fox"]
    assert all(map(player.reads, ("You take the lead!", "+59", "69")))


def test_a_press_finishes_the_count_and_the_next_goes_on(player):
    at_the_count(player, ["r5", "b1 b2 b3 b4 b5 b6 b7 b8 b9"])
    player.wait(450)
    player.press("confirm")
    assert player.showing == "RoundScores" and player.reads("+45")
    player.press("confirm")
    assert player.showing == "MatchScene"


@pytest.mark.parametrize(
    ("hands", "turn", "sounds", "prop"),
    [
        (["r5", FILLER], 0, ["count-won", "drum-roll", "win"], False),
        ([FILLER, "r5"], 1, ["count-lost", "drum-roll", "lose"], True),
    ],
)
def test_winning_and_losing_look_and_sound_different(
    player, monkeypatch, hands, turn, sounds, prop
):
    played, rained = heard(player, monkeypatch), []
    for options in (QUICK, ONE_ROUND):
        player.director.unwind()
        at_the_count(player, hands, turn=turn, options=options)
        monkeypatch.setattr("game.ui.table.moments.rain", lambda _: lambda *_: rained.append(1))
        rained.clear()
        player.wait(6000, 500)
        assert bool(rained) == prop
    assert [name for name in played if name in {*sounds, "win", "count-won"}] == sounds


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_both_pages_come_to_rest(player, reduced_motion):
    player.change(reduced_motion=reduced_motion)
    at_the_count(player, ["r5", FILLER])
    assert player.reads("+10") == reduced_motion
    for _ in range(2):
        player.wait(1000 if reduced_motion else 6000, 500)
        player.until(lambda: not player.scene.update(player.clock.now), limit=100, step=1)
        before = player.pixels()
        player.wait(500, 500)
        assert player.pixels() == before
        player.room._evening.end_the_match()
        player.settle()


def before_the_reveal(player, totals):
    """Mum goes out in the last round, and then the totals decide. All that was sent or shown."""
    player.director.unwind()
    phones = seated(
        player, "classic", "phone,phone", ["r5", FILLER], discard="r3", options=ONE_ROUND
    )
    with_totals(player, totals)
    phones[0].play("r5")
    seen = []
    while player.showing != "Winner":
        cards = [player.room.screen(who).scorecard for who in player.room._listeners]
        assert {(card.totals, card.winners, card.is_over) for card in cards} == {
            (totals, (), False)
        }
        seen += [encode(phone.screen).decode() for phone in phones]
        seen += [str(each) for phone in phones for each in phone.heard(Signal | Narration)]
        seen += [line[0] for _, line in player.texts()[1]]
        player.wait(500, 500)
    return phones, " ".join(seen)


def test_nothing_tells_who_has_won_until_every_screen_does(player):
    (mum, dad), seen = before_the_reveal(player, (777, 780))
    assert "And the match goes to" in seen and "blue 4" in seen
    assert not [word for word in ("787", "won the match", "'won'", "lost", "+10") if word in seen]
    assert player.reads("Mum won the match!")
    assert (mum.screen.title, dad.screen.title) == ("You won the match!", "Mum won the match!")
    assert (mum.signals()[-1], dad.signals()[-1]) == ("won", "lost")
    assert (mum.screen.award.reason, dad.screen.caption) == (
        "You won 1 round",
        "You finished in place 2",
    )
    player.wait(2000, 500)
    assert all(map(player.reads, ("787 points", "Mum won 1 round", dad.screen.award.title)))


def test_a_phone_shows_the_hands_the_round_and_who_is_ready(player):
    mum, dad = seated(player, "classic", "phone,phone", ["r5", "b9 W"], discard="r3", options=QUICK)
    mum.play("r5")
    player.until(lambda: isinstance(dad.screen, Results), step=250)
    dad.tap("Next round")
    rows = [
        (row.name, [c.code for c in row.cards], row.gain, row.detail) for row in mum.screen.rows
    ]
    assert rows == [("Mum", [], "+59", "Out first!"), ("Dad", ["b9", "W"], "", "Ready")]
    assert dad.screen.caption.startswith("Round 1")
    assert (mum.screen.outcome, dad.screen.outcome) == ("won", "lost")
    assert (mum.signals()[-1], dad.signals()[-1]) == ("round-won", "round-lost")
    player.wait(250)
    assert player.reads("Ready") and player.reads("Waiting for Mum")


def test_a_tie_shares_a_place_and_the_review_is_behind_the_scores(player):
    hands = ["r5", "b1", "b2", "b3"]
    player.sit("classic", "human,easy,easy,easy", hands, discard="r3", options=ONE_ROUND)
    with_totals(player, (0, 2, 2, 1))
    player.press("confirm")
    player.until(lambda: player.showing == "Winner", step=500)
    card = player.scene.match
    assert [card.place(side) for side in card.sides] == [1, 2, 2, 4]
    player.wait(2000, 500)
    assert player.reads("1 point ") and not player.reads("1 points")
    player.choose("Scores and review", "Review")
    assert player.showing == "ReviewPage"
