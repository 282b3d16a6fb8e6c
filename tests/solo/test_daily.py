import os
import subprocess
import sys
from datetime import date, datetime, timedelta

import pytest

from game.coach import finished
from game.records import load
from game.rules import PRESETS
from game.solo import daily, par
from game.solo.earned import Par
from game.solo.par import Pars, par_of
from tests.solo.person import YOU, Person

DAY = date(2026, 12, 25)
WEEK = [DAY + timedelta(days) for days in range(7)]
FOUR_DAYS = [f"2026-12-{day}T12:00+00:00" for day in range(22, 26)]


def streak(deals, now):
    moments = map(datetime.fromisoformat, deals)
    return daily.streak({each.date(): each for each in moments}, datetime.fromisoformat(now))


def test_a_day_has_the_same_table_for_everybody_and_a_week_has_four_presets():
    seats = daily.line_up(DAY, YOU).seats
    assert (daily.seed(DAY), [seat.name for seat in seats]) == (20261225, ["You", "Panda", "Cat"])
    assert {daily.preset(day) for day in WEEK} == set(PRESETS) - {"ruthless"}
    assert len({daily.line_up(day, YOU).seats for day in WEEK}) > 4


@pytest.mark.parametrize(
    ("deals", "now", "days"),
    [
        ([], "2026-12-25T12:00+00:00", 0),
        (["2026-12-24T23:59+01:00", "2026-12-25T00:01+01:00"], "2026-12-25T00:10+01:00", 2),
        # Today's is still to come until midnight, and no longer.
        (["2026-12-23T00:01+01:00", "2026-12-24T00:01+01:00"], "2026-12-25T23:59+01:00", 2),
        (["2026-12-23T23:59+01:00", "2026-12-24T23:59+01:00"], "2026-12-26T00:00+01:00", 0),
        (["2026-12-23T23:59+01:00", "2026-12-25T00:01+01:00"], "2026-12-25T12:00+01:00", 1),
        (["2026-12-31T12:00+00:00", "2027-01-01T12:00+00:00"], "2027-01-02T12:00+00:00", 2),
        # Summer time begins.
        (["2026-03-28T00:30+01:00", "2026-03-29T23:30+02:00"], "2026-03-30T23:30+02:00", 2),
        # From Honolulu to Auckland the 25th never comes, but a day on the beach there is missed.
        (["2026-12-24T20:00-10:00"], "2026-12-26T08:00+13:00", 1),
        (["2026-12-24T20:00-10:00", "2026-12-26T08:00+13:00"], "2026-12-26T09:00+13:00", 2),
        (["2026-12-24T20:00-10:00", "2026-12-27T08:00+13:00"], "2026-12-27T09:00+13:00", 1),
        # On the way back, tomorrow's has been played already.
        (["2026-12-25T08:00+13:00", "2026-12-26T08:00+13:00"], "2026-12-25T19:00-10:00", 2),
        # A clock that was once a day, two days or years ahead.
        ([*FOUR_DAYS[:3], "2026-12-26T12:00+00:00"], "2026-12-25T13:00+00:00", 3),
        ([*FOUR_DAYS, "2026-12-27T12:00+00:00"], "2026-12-25T13:00+00:00", 4),
        (["2026-12-24T12:00+00:00", "2031-01-01T12:00+00:00"], "2026-12-25T12:00+00:00", 1),
    ],
)
def test_the_streak(deals, now, days):
    assert streak(deals, now) == days


def test_the_experts_average_is_the_same_in_another_process_and_zone():
    days = [day for day in WEEK if daily.preset(day) in ("party", "cut-in")][:2]
    code = (
        "import datetime; from game.coach import finished; from game.solo.par import par_of;"
        f"print([finished(par_of(day, plays=2)) for day in {days}])"
    )
    elsewhere = os.environ | {"PYTHONHASHSEED": "7", "TZ": "XXX-13", "LANG": "tr_TR.UTF-8"}
    there = subprocess.check_output([sys.executable, "-c", code], env=elsewhere, text=True)
    here = [finished(par_of(day, plays=2)) for day in days]
    assert there.strip() == str(here)
    assert any(each.points for each in here)


def test_the_expert_is_dealt_the_persons_cards(monkeypatch):
    dealt, host = [], par.start_round

    def watched(game, *others, **options):
        dealt.append([list(hand) for hand in game.hands])
        return host(game, *others, **options)

    monkeypatch.setattr(par, "start_round", watched)
    finished(par_of(DAY, plays=2))
    person = Person(daily.line_up(DAY, YOU), daily.seed(DAY), daily.occasion(DAY)).play_match()
    own = [[list(hand) for hand in each.position.hands] for each in load(person.path).rounds]
    assert dealt == 2 * own[: daily.ROUNDS]


def test_an_average_is_worked_out_once(monkeypatch):
    asked = []

    def quick(day):
        asked.append(day)
        yield
        return Par(day.day, 1.5)

    monkeypatch.setattr(par, "par_of", quick)
    finished(Pars().work_out(*WEEK[:2]))
    finished((again := Pars()).work_out(*WEEK[:3]))
    assert (asked, again.known[DAY]) == (WEEK[:3], Par(25, 1.5))
