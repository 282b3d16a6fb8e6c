import shutil
from dataclasses import replace
from datetime import date, datetime

import pytest

from game.animals import Animal
from game.coach import finished
from game.coach.stored import finished_rounds
from game.live.sight import SCREEN
from game.live.timing import Timing
from game.records import Index, load, match_folder
from game.records.entries import Hint, Undo
from game.room.match import LiveMatch
from game.room.setup import Opening
from game.rules import PRESETS
from game.seats.line_up import LineUp, Seat
from game.solo import daily, skills
from game.solo.earned import Earned, Par
from game.solo.par import Pars, grade_choices
from game.solo.progress import work_out
from game.solo.tour import TOUR
from tests.solo.person import YOU, Person

TABLE, DAY = TOUR[2], date(2026, 12, 25)


def progress():
    return finished(work_out(Index()))


def at_the_table(seed, level="hard"):
    return Person(TABLE.line_up(YOU), seed, TABLE.occasion, level)


def at_the_daily_deal(level="normal", started="2026-12-25T09:00:00+00:00"):
    return Person(daily.line_up(DAY, YOU), daily.seed(DAY), daily.occasion(DAY), level, started)


def resumed(person, path=None):
    person.sitting.recorder.close()
    person.sitting = LiveMatch.resume(load(path or person.path), person.clock, Timing(), Opening())
    return person


def everything(found):
    standings = [found.standing("You", animal) for animal in Animal]
    return [found.stars.at(table) for table in TOUR], found.days, standings


def test_the_first_star_is_for_winning_and_the_others_can_come_with_a_loss():
    people = [at_the_table(seed).play_match() for seed in range(8)]
    found = progress()
    stars = [found.tries[person.path.name].stars for person in people]
    assert [each[0] for each in stars] == [
        person.sitting.scorecard.winners == (0,) for person in people
    ]
    assert any(not won and any(skills) for won, *skills in stars)
    assert found.stars.at(TABLE) == tuple(map(any, zip(*stars, strict=True)))


@pytest.mark.parametrize("help_", [Hint(0), Undo(1)], ids=["hint", "undo"])
def test_help_costs_the_skill_stars_and_not_the_win(help_):
    person = next(
        person
        for person in (at_the_table(seed).play_match() for seed in range(40))
        if progress().tries[person.path.name].stars == (True, True, True)
    )
    header, start, first, *rest = person.path.read_text().splitlines(keepends=True)
    added = ['{"hint":0}\n'] if isinstance(help_, Hint) else [first, '{"undo":1}\n']
    person.path.write_text("".join([header, start, *added, first, *rest]))
    assert progress().tries[person.path.name].stars == (True, False, False)


def test_a_table_that_is_ended_early_or_left_gives_nothing():
    for seed in range(4):
        at_the_table(seed).play_round().sitting.stop()
    at_the_table(5).play_round().sitting.recorder.close()
    assert (progress().stars.total, progress().stars.is_played(TABLE)) == (0, False)


def test_the_index_holds_nothing_that_the_matches_do_not(unno_home, monkeypatch):
    at_the_table(1).play_match(), at_the_daily_deal().play_match()
    before = everything(progress())
    with monkeypatch.context() as patch:
        patch.setattr("game.solo.progress.judge_try", None)
        assert everything(progress()) == before
    shutil.rmtree(unno_home / "cache")
    assert everything(progress()) == before != everything(type(progress())())


def test_an_edited_daily_deal_counts_nothing_and_is_not_dealt_again():
    path = at_the_daily_deal().play_match().path
    path.write_text(path.read_text().replace('{"end"', '{"action":"0 draw","ms":0}\n{"end"'))
    result = progress().days[DAY]
    assert (result.is_played_out, result.is_over, result.points) == (False, False, 0)


def test_a_match_that_is_deleted_or_unreadable_counts_no_more():
    first, second = at_the_table(1).play_match(), at_the_daily_deal().play_match()
    assert progress().days
    first.path.unlink()
    second.path.write_text("milk\n")
    assert everything(progress()) == everything(type(progress())())


def test_the_try_begins_at_the_deal_and_can_be_continued():
    person = at_the_daily_deal()
    hand = person.sitting.live.sight(SCREEN).view.hands
    assert not progress().days[DAY].is_over
    assert (
        resumed(person, progress().days[DAY].match.path).sitting.live.sight(SCREEN).view.hands
        == hand
    )
    person.play_match()
    result = progress().days[DAY]
    assert (result.is_played_out, result.points) == (True, person.sitting.scores.totals[0])
    assert len(match_folder.names()) == 1


def test_only_the_first_try_of_a_day_counts_even_if_it_was_ended_early():
    first = at_the_daily_deal()
    first.sitting.stop()
    at_the_daily_deal(started="2026-12-25T09:05:00+00:00").play_match()
    found = progress()
    assert (found.days[DAY].match.path, found.days[DAY].is_played_out) == (first.path, False)
    assert found.streak(datetime.fromisoformat("2026-12-25T10:00:00+00:00")) == 0


def test_a_try_that_goes_on_in_a_copy_is_the_same_try(tmp_path):
    person = at_the_daily_deal().play_round()
    resumed(person, shutil.copy(person.path, tmp_path)).play_match()
    found = progress()
    assert len(match_folder.names()) == 2
    assert (found.days[DAY].match.path, found.days[DAY].is_played_out) == (person.path, True)
    rounds = [each.winner for each in person.sitting.scores.results]
    rival = Animal(person.sitting.line_up.seats[1].name)
    assert found.standing("You", rival) == (rounds.count(0), rounds.count(1))


def test_head_to_head_counts_the_rounds_that_one_of_the_two_won():
    rules = PRESETS["classic"].changed({"length": "rounds", "target": 9, "hand_size": 3})
    seats = (replace(YOU, name="Ada"), Seat("Fox", "easy"), Seat("Owl", "hard"))
    results = Person(LineUp("Classic", rules, seats), 3).play_match().sitting.scores.results
    wins = [sum(each.winner == seat for each in results) for seat in range(3)]
    found = progress()
    assert all(wins)
    assert found.standing("ADA", Animal.FOX) == (wins[0], wins[1])
    assert found.standing("Ada", Animal.OWL) == (wins[0], wins[2])
    assert found.standing("Ada", Animal.CAT) == found.standing("You", Animal.FOX) == (0, 0)


def test_a_partner_is_no_rival():
    rules = PRESETS["classic"].changed({"length": "rounds", "target": 3, "teams": True})
    seats = (YOU, Seat("Fox", "easy"), Seat("Owl", "easy"), Seat("Cat", "easy"))
    match = Person(LineUp("Classic", rules, seats), 3).play_match().sitting.scores
    assert progress().standing("You", Animal.OWL) == (0, 0)
    assert sum(progress().standing("You", Animal.CAT)) == len(match.results)


def test_stars_stay_when_the_coach_comes_to_prefer_other_moves(monkeypatch, unno_home):
    def coach_that_says(answer):
        def prefers(*_):
            yield
            return answer

        monkeypatch.setattr("game.coach.adviser.Adviser.prefers", prefers)
        shutil.rmtree(unno_home / "cache", ignore_errors=True)
        return progress().stars.at(TABLE)[1:]

    monkeypatch.setattr(
        skills.Moment, "chose", lambda moment, *_, **__: False if moment.options else None
    )
    at_the_table(1).play_match()
    assert [coach_that_says(each)[0] for each in (False, True, False)] == [False, True, True]


def test_the_par_that_an_earlier_expert_set_stays(unno_home):
    (unno_home / "cache").mkdir()
    (unno_home / "cache" / "pars.json").write_text('["0.1 0badf00d",{"2026-12-25":[7,1.5]}]')
    finished((pars := Pars()).work_out(DAY))
    assert pars.known == {DAY: Par(7, 1.5)}
    shutil.rmtree(unno_home / "cache")
    assert Pars().known == pars.known


def test_a_daily_deals_choices_are_graded_as_the_review_judges_them():
    record = load(at_the_daily_deal("random").play_round().path)
    review, (grades,) = (
        finished(finished_rounds(record)[0].review(0)),
        finished(grade_choices(record)),
    )
    assert [each == "good" for each in grades] == [not each.is_faulty for each in review.choices]
    assert grades and grades.count("mistake") == len(review.mistakes)


def test_what_was_earned_reads_as_an_editor_saves_it_and_is_never_written_over(unno_home):
    path, kept = unno_home / "earned.json", Earned({date(2026, 1, 2): Par(40, 1.5)})
    kept.keep()
    path.write_text(whole := path.read_text(), "utf-16")
    assert Earned.read() == kept
    path.write_text(whole[:-2])
    Earned(goals={"x": (True, False)}).keep()
    assert [each.read_text() for each in unno_home.glob("earned-damaged*")] == [whole[:-2]]
