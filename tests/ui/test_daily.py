import errno
import os
import shutil
import time
from datetime import date, datetime
from types import SimpleNamespace

import pytest

from game.solo import daily, par
from game.solo.earned import Par
from game.ui.menus.daily import DailyPage
from tests.records.stored import count_matches
from tests.ui.player import Player
from tests.ui.solo import caught_up, play_out

DAY = date(2026, 12, 25)
needs_zones = pytest.mark.skipif(not hasattr(time, "tzset"), reason="the zone cannot be changed")


@pytest.fixture
def set_clock(monkeypatch):
    """Takes a moment, and puts the machine into the zone of that moment's offset."""
    tzset = getattr(time, "tzset", None)

    def set_to(text):
        moment = datetime.fromisoformat(text)
        if tzset:
            monkeypatch.setenv("TZ", f"XXX{-moment.utcoffset().total_seconds() / 3600:+.0f}")
            tzset()
        else:
            moment = moment.replace(tzinfo=None)
        monkeypatch.setattr(daily, "time", SimpleNamespace(time=moment.timestamp))

    set_to("2026-12-25T12:00+00:00")
    yield set_to
    monkeypatch.undo()
    if tzset:
        tzset()


@pytest.fixture(autouse=True)
def quick_expert(monkeypatch, set_clock):
    def sixty(day):
        yield
        return Par(60, 1.5)

    def three_in_four(record):
        yield
        return [["good", "good"], ["mistake"], ["good"]]

    monkeypatch.setattr(par, "par_of", sixty)
    monkeypatch.setattr("game.ui.menus.daily.grade_choices", three_in_four)


def labels(player):
    return [str(widget.label) for widget in player.scene.widgets]


def on_the_page(player):
    player.director.unwind()
    player.choose("Challenges", "Daily deal")
    return caught_up(player)


def dealt(player):
    on_the_page(player).choose("Deal")
    return player


def restarted(player):
    player.director.close()
    return caught_up(Player())


def test_the_result_leads_with_the_choices_and_a_retry_counts_nothing(player):
    sitting = dealt(player).match
    play_out(player).until(lambda: player.reads("60 points"))
    assert player.reads(f"{abs(sitting.scores.totals[0] - 60)} points")
    assert player.reads("Rounds won: 1.5")
    assert player.reads("1 day in a row")
    assert player.reads("75%") and player.reads("3 of 4 choices were good")
    assert labels(player) == ["Challenges", "Play it again", "Review"]
    player.choose("Review")
    assert player.showing == "ReviewPage"
    player.choose("Back")
    first, figures = player.app.progress.latest.days[DAY], player.app.progress.index.statistics()
    caught_up(player).choose("Play it again")
    assert player.match.header.seed == sitting.header.seed
    assert play_out(player, "random").reads("This was a retry")
    assert player.app.progress.current.days == {DAY: first}
    assert player.app.progress.index.statistics() == figures
    player.choose("Challenges", "Daily deal")
    assert not {"Deal", "Continue"} & set(labels(caught_up(player)))


def test_a_try_is_continued_after_a_restart_and_never_dealt_again(player):
    hands = dealt(player).match.round.position.hands
    player = on_the_page(restarted(player))
    assert "Deal" not in labels(player)
    player.choose("Continue", "Resume")
    assert (player.match.round.position.hands, count_matches()) == (hands, 1)
    player.director.close()


def test_a_try_that_could_not_be_saved_to_its_end_says_so(player, monkeypatch):
    def read_only(*_):
        raise OSError(errno.EROFS, "Read-only file system")

    dealt(player)
    monkeypatch.setattr(os, "write", read_only)
    assert play_out(player).reads("so it cannot be counted")
    assert not player.reads("Your try is waiting")


def test_nothing_is_dealt_before_the_matches_have_been_read(player):
    dealt(player).director.unwind()
    player.director.push(DailyPage(player.app, DAY))
    assert "Deal" not in labels(player)


def test_ending_early_spends_the_try_and_wins_nothing(player):
    dealt(player).press("pause")
    player.choose("End the match", "End the match")
    player.until(lambda: player.showing == "DailyResult")
    assert caught_up(player).reads("counts nothing")
    assert player.reads("No streak yet")
    assert "Deal" not in labels(on_the_page(player))


def test_a_try_belongs_to_the_day_of_its_deal_and_midnight_brings_the_next(player, set_clock):
    set_clock("2026-12-25T23:59+01:00")
    dealt(player)
    set_clock("2026-12-26T00:04+01:00")
    assert play_out(player).reads("25 December")
    assert on_the_page(player).reads("26 December")
    player.choose("Deal")
    assert play_out(player).reads("2 days in a row")
    assert "Deal" not in labels(on_the_page(player))
    player.choose("Back")
    set_clock("2026-12-27T00:00+01:00")
    caught_up(player).choose("Daily deal")
    assert caught_up(player).reads("27 December") and str(player.scene.focused.label) == "Deal"
    assert player.reads("2 days in a row")
    set_clock("2026-12-28T00:00+01:00")
    player.wait(50)
    assert not player.reads("in a row")


@needs_zones
def test_the_streak_survives_a_restart_and_a_flight_there_and_back(player, set_clock, unno_home):
    set_clock("2026-12-24T20:00-10:00")
    play_out(dealt(player))
    set_clock("2026-12-26T08:00+13:00")
    player = restarted(player)
    assert play_out(dealt(player)).reads("2 days in a row")
    set_clock("2026-12-26T09:00-10:00")
    shutil.rmtree(unno_home / "cache")
    player = on_the_page(restarted(player))
    assert (player.reads("2 days in a row"), "Deal" in labels(player)) == (True, False)
    player.director.close()


def test_a_past_day_can_be_played_and_earns_no_streak(player):
    player.choose("Challenges")
    caught_up(player).choose("24", "Daily deal")
    assert caught_up(player).reads("24 December") and player.reads("earns no streak")
    player.choose("Deal")
    assert player.match.header.seed == 20261224
    assert play_out(player).reads("No streak yet")
    assert player.app.progress.current.days[date(2026, 12, 24)].is_played_out


def test_the_calendar_turns_back_but_not_beyond_today(player):
    player.choose("Challenges")
    caught_up(player).scene.focus = labels(player).index("")
    assert "25" in labels(player) and "26" not in labels(player)
    player.press("left")
    assert player.reads("November 2026") and "30" in labels(player)
    player.press("right", "right")
    assert player.reads("December 2026")


def test_no_animal_announces_a_habit_as_the_days_bots_have_none(player):
    assert not any(plate.has_habit for plate in dealt(player).scene.plates)
