"""The records, also with copies, edited files and a missing index."""

import os
import shutil
from datetime import date
from itertools import count

import pytest

from game.records import Settings, save_settings
from game.room.setup import Opening
from game.rules import PRESETS
from game.rules.notation import parse_position
from game.seats.line_up import LineUp, Seat
from game.solo import daily
from game.solo.tour import TOUR
from game.ui.play.window import open_room
from tests.records.samples import MATCH, store
from tests.solo.person import YOU, Person
from tests.ui.player import Player
from tests.ui.solo import caught_up, fill_folder, play_out, stored_days, stored_tables


def said(player):
    return [line[0] for _, line in player.texts()[1]]


def every_page():
    player = Player()
    player.choose("Challenges")
    player.wait(1000)
    pages = [said(caught_up(player))]
    player.choose("Back", "Records")
    for label in ("Players", "Head to head"):
        player.choose(label)
        player.wait(1000)
        pages.append(said(caught_up(player)))
    player.choose("Quality of play")
    player.until(lambda: player.reads("rounds rated"), limit=600_000)
    player.until(lambda: not player.reads("Looking at your matches"), limit=600_000)
    pages.append(said(player))
    player.director.close()
    return pages


def test_a_duplicated_file_changes_no_figure(unno_home):
    save_settings(Settings(tutorial_offered=True))
    stored_tables(1)
    stored_days(date.today(), ago=[1])
    before = every_page()
    for path in list(unno_home.glob("matches/*.jsonl")):
        shutil.copy(path, path.with_stem(f"{path.stem} - Copy"))
    assert every_page() == before
    player = Player()
    player.choose("Records")
    assert said(caught_up(player)).count("A copy, not counted") == 2
    player.director.close()


def test_a_match_that_goes_on_in_two_copies_counts_where_it_was_finished_first(unno_home):
    store(unno_home, MATCH.replace('"ms":', '"ms":1'), "20260102.jsonl")
    os.utime(store(unno_home, MATCH.replace("Zoë", "Ann"), "20260101.jsonl"), (0, 0))
    player = Player()
    player.choose("Records", "Players")
    player.wait(1000)
    assert player.reads("Ann") and not player.reads("Zoë")
    assert said(player).count("1 of 1") == 1
    player.director.close()


def test_an_edited_match_that_loading_refuses_is_damaged_and_not_counted(unno_home):
    store(unno_home, MATCH.replace('{"winner":1,', '{"winner":0,'))
    player = Player()
    player.choose("Records")
    assert caught_up(player).reads("Damaged") and player.reads("line 53")
    player.choose("Players")
    assert caught_up(player).reads("1 file could not be read") and not player.reads("Zoë")
    player.director.close()


@pytest.mark.parametrize("page", [("Records",), ("Challenges", "Daily deal")], ids=str)
def test_a_page_tells_how_far_the_reading_has_got_and_answers_meanwhile(page, monkeypatch):
    stored_tables(1)
    fill_folder(200)
    monkeypatch.setattr("game.ui.shell.progress.wall_clock", count(step=0.5).__next__)
    player = Player()
    player.choose(*page)
    player.until(lambda: player.reads("Reading your matches") and player.reads(" of 200"))
    player.choose("Back")
    assert not player.app.progress.latest
    player.director.close()


def test_a_table_that_another_copy_has_finished_first_says_so(player, unno_home):
    table, started = TOUR[0], daily.now().isoformat(timespec="seconds")
    first = Person(table.line_up(YOU), 1, table.occasion, started=started).play_round()
    shutil.copy(first.path, first.path.with_stem("copy"))
    first.sitting.deal()
    first.play_match()
    player.choose("Records")
    caught_up(player).choose("Continue", "Resume")
    assert play_out(player).reads("finished first")


def test_empty_records_say_how_to_fill_them_and_lead_to_a_table(player):
    player.choose("Records")
    assert player.reads("Play a match.")
    player.press("confirm")
    player.choose("Deal")
    assert player.showing == "MatchScene"


def test_the_records_lead_with_the_last_persons_wins_and_best_run(player):
    one_round = PRESETS["classic"].changed({"length": "rounds", "target": 1, "uno": "auto"})
    for name, winner in [("Ben", 0), *(("Ann", seat) for seat in (0, 0, 1, 0, 0, 0, 1))]:
        seats = (Seat(name, "human"), Seat("Fox", "easy"))
        start = parse_position({"hands": ["r5", "r6"], "discard": "r3", "turn": winner}, one_round)
        open_room(player.app, LineUp("Classic", one_round, seats), None, Opening(position=start))
        player.until(lambda: (player.press("confirm"), player.match.is_over)[1], step=1000)
        player.director.unwind()
    player.choose("Records")
    assert caught_up(player).reads("Ann 5 of 7 Matches won 5 of 7 Rounds won 3 Most wins in a row")
    player.choose("")  # the arrow beside the name
    assert player.reads("Ben 1 of 1 Matches won")
