"""The faces, the lines and the moments."""

import gc
import weakref

import pytest

from game.animals import Animal
from game.rules import PRESETS, Match
from game.ui.kit.drawing.canvas import Retained
from game.ui.table.characters.moods import Mood
from game.ui.table.drama import QUIET, Banter
from game.ui.table.plates import Plate
from game.words.play.rivals import VOICES
from tests.ui.player import Player, finish_round, play_by_mouse

FILLER = "b1 b2 b3 b4"


@pytest.fixture
def heard(player):
    heard = []
    player.director.speaker.play = lambda name, *_: heard.append(name)
    return heard


def moods(player):
    picture = player.scene.picture
    return [picture.company.mood(seat, picture.now) for seat in range(player.view.seats)]


def test_a_debt_is_feared_then_felt_and_its_thrower_gloats(player, heard):
    player.sit("classic", "human,easy,easy", ["W+4 g1 g2 g3", FILLER, FILLER], discard="r3")
    player.click_card("W+4")
    player.click_colour("g")
    player.wait(450)
    assert moods(player)[1:] == [Mood.NERVOUS, Mood.CALM]
    player.until(lambda: "blow" in heard)
    assert moods(player) == [Mood.SMUG, Mood.HIT, Mood.CALM]


def test_a_person_flinches_too_and_to_a_sound_of_their_own(player, heard):
    player.sit("classic", "human,random", [FILLER, "W+4 g1 g2"], discard="r3", turn=1)
    player.until(lambda: "blow-you" in heard)
    assert moods(player)[0] is Mood.HIT and "blow" not in heard


def test_one_card_makes_the_room_tense(player, heard):
    player.sit("classic", "human,easy", ["r5 rS g1", FILLER], discard="r3")
    picture, wall, seen = player.scene.picture, (330, 110), []
    for card in ("rS", "r5", None):
        seen.append((picture.tension, player.surface.get_at(wall).g))
        if card:
            player.click_card(card)
            player.wait(700)
    assert [tension for tension, _ in seen] == [0, 1, 2] and heard.count("last-card") == 1
    assert seen[0][1] == seen[1][1] > 2 * seen[2][1]
    assert moods(player) == [Mood.SMUG, Mood.NERVOUS]


def test_the_eyes_follow_the_turn(player):
    player.sit("classic", "human,human,human,human", ["r5 g1 g2"] * 4, table="open", discard="r3")
    picture, gazes = player.scene.picture, []
    for seat in (0, 1, 2):
        player.click_card("r5", seat)
        player.wait(1200)
        gazes.append(picture.company.gaze(2, picture.layout, picture.now))
    assert gazes == [(-1, 0), (0, 1), (1, 0)]


@pytest.mark.parametrize(("winner", "sounds"), [(0, {"round", "win"}), (1, {"round-lost", "lose"})])
def test_losing_has_neither_the_winners_sounds_nor_their_face(player, heard, winner, sounds):
    hands, once = [FILLER, FILLER], {"length": "rounds", "target": 1}
    hands[winner] = "r5"
    player.sit(
        "classic", "human,easy", hands, options=once, discard="r3", turn=winner, called=[winner]
    )
    play_by_mouse(player)
    player.until(lambda: set(heard) & {"round", "round-lost"})
    assert moods(player)[winner] is Mood.HAPPY and moods(player)[1 - winner] is Mood.BEATEN
    finish_round(player)
    player.wait(3000, 500)
    player.press("confirm")
    assert player.showing == "Winner"
    assert set(heard) & {"round", "win", "round-lost", "lose"} == sounds


def test_a_wild_stays_in_sight_while_its_colour_is_named_and_then_wears_it(player):
    player.sit("classic", "human,easy", ["W g1 g2", FILLER], discard="r3")
    x, y = player.scene.picture.layout.discard[:2]
    spot = round(x * 0.6), round((y + 88) * 0.6)
    player.click_card("W")
    player.wait(600)
    assert max(player.surface.get_at(spot)[:3]) < 50
    player.click_colour("y")
    player.wait(300)
    assert min(player.surface.get_at(spot)[:2]) > 190


@pytest.mark.parametrize("talk", [True, False])
def test_lines_can_be_turned_off(player, heard, talk):
    player.change(rival_lines=talk)
    lines, read = [str(voice.habit)[:12] for voice in VOICES.values()], False
    for seed in range(4):
        player.sit("classic", "human,easy,easy", seed=seed).wait(1500, 250)
        read |= any(map(player.reads, lines))
    assert read == ("speak" in heard) == talk


def banter(record=None, total=0):
    plates = [
        Plate("You", total=total),
        Plate("Fox", "Easy", face=Animal.FOX, record=record, has_habit=True),
    ]
    return Banter(plates, Match(PRESETS["classic"], 2, 1).start().view())


def test_only_bots_speak_seldom_and_never_the_same_line_twice():
    talk, said = banter(), {}
    for at in range(0, 120_000, 500):
        if spoken := talk.line(("gloat", "groan")[at % 1000 > 0], [0, 1], at):
            said[at] = spoken
    times = list(said)
    assert {seat for seat, _ in said.values()} == {1} and len(set(said.values())) == len(said) == 4
    assert all(times[index + 1] - times[index] >= QUIET for index in range(3))


@pytest.mark.parametrize(
    ("record", "line"), [((5, 2), "5 to 2."), ((2, 5), "You lead 5 to 2"), ((3, 3), "3 all")]
)
def test_an_animal_mentions_its_record(record, line):
    said = filter(None, (banter(record, total).line("deal", [1], 0) for total in range(30)))
    assert any(line in str(text) for _, text in said)


def test_what_is_kept_from_frame_to_frame_is_never_out_of_date(player, monkeypatch):
    player.change(speed="fast")
    player.sit("party", "human" + ",normal" * 4, seed=4, options={"teams": False})
    for frame in range(400):
        if frame % 5 == 0:
            play_by_mouse(player)
        player.wait(60, 60)
        while player.showing == "MatchScene" and player.director.paint.is_behind:
            player.director.draw()
        kept = player.pixels()
        with monkeypatch.context() as patch:
            patch.setattr(Retained, "draw", lambda _, _canvas, _name, _state, draw: draw())
            is_same = player.pixels() == kept
        assert is_same, player.log[-3:]
        if player.showing != "MatchScene":
            break
    assert len(player.log) > 20


@pytest.mark.parametrize(("preset", "label"), [("classic", "Target"), ("cut-in", "Limit")])
def test_the_chart_shows_the_target(player, preset, label):
    player.sit(preset, "human,easy", ["r5", FILLER], discard="r3", called=[0])
    finish_round(player)
    player.wait(3000, 500)
    player.press("confirm", "scores")
    assert player.reads(f"{label}: 500")


def test_a_round_that_is_over_keeps_no_pictures(player, request):
    gc.disable()  # a full collection may be many rounds away
    request.addfinalizer(gc.enable)
    player.sit("classic", "human,easy", ["r5", FILLER], discard="r3", called=[0])
    first = weakref.ref(player.scene.picture)
    finish_round(player, step=1000)
    player.wait(3000, 1000)
    player.press("confirm")
    player.wait(50)
    assert player.showing == "MatchScene" and first() is None


def test_no_face_or_line_depends_on_a_bots_hidden_cards():
    """The bots have one card that fits, so both tables see the same play."""
    spoken = []
    for top in ("r3", "r4", "r6"):
        films = []
        for rest in ("b1 b2 g9", "y0 g8 y8"):
            player, film = Player(), []
            player.director.speaker.play = lambda name, *_: spoken.append(name)
            hands = ["r1 g1 g2", f"r+2 {rest}", f"{rest} y9"]
            player.sit("classic", "human,easy,easy", hands, discard=top, turn=1)
            for _ in range(30):
                player.wait(150, 150)
                film.append(hash(player.pixels()))
            films.append((player.log, film))
            player.director.close()
        assert films[0] == films[1]
    assert "speak" in spoken
