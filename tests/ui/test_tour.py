import shutil

from game.animals import Animal
from game.records import load
from game.solo.tour import TOUR
from game.words.alone.tour import LESSONS, NAMES
from tests.records.stored import list_matches
from tests.ui.player import Player, finish_round, play_by_mouse
from tests.ui.solo import caught_up, play_out, stored_tables


def labels(player):
    return [str(widget.label) for widget in player.scene.widgets]


def test_the_whole_tour_is_played_by_its_scenes_and_survives_a_restart(unno_home):
    player, taught = caught_up(Player(reduced_motion=True)), []
    player.choose("Challenges", "The tour")
    for _ in range(60):
        if player.showing == "LessonPage":
            taught.append(player.scene.table)
            assert player.reads(str(LESSONS[taught[-1].id].idea))
            player.press("confirm")
        assert player.match.header.occasion == taught[-1].occasion
        assert play_out(player).showing == "TourResult"
        if player.reads("You have finished the tour!"):
            break
        player.wait(750, 750)  # sooner, an Enter was meant for the page before
        player.press("confirm")
    stars = player.app.progress.current.stars
    assert stars.is_finished
    assert list(dict.fromkeys(taught)) == list(TOUR[:20])
    player.director.close()
    for _ in ("from the cache", "from the matches alone"):
        again = Player()
        again.choose("Challenges")
        caught_up(again)
        assert again.reads(f"{stars.total} of 72")
        assert [again.app.progress.current.stars.at(each) for each in TOUR] == list(
            map(stars.at, TOUR)
        )
        again.director.close()
        shutil.rmtree(unno_home / "cache")


def test_a_table_played_by_mouse_shows_its_new_stars_and_the_next_table(player):
    caught_up(player).choose("Challenges", "The tour", "Deal")
    while player.showing != "TourResult":
        finish_round(player, step=900)
        player.wait(500, 500)
        player.press("confirm")
    earned = caught_up(player).app.progress.current.stars.total
    lines = [line[0] for _, line in player.texts()[1]]
    assert lines.count("New star") == earned > 0
    assert str(player.scene.focused.label) == "Next: Loose lips"
    player.choose("Leave", "Challenges")
    assert caught_up(player).reads("2. Loose lips")


def test_a_star_that_was_earned_before_is_not_new(player):
    stored_tables(1)
    player.director.unwind()
    had = caught_up(player).app.progress.current.stars.total
    player.choose("Challenges", "The tour", "All tables", "1. First steps", "Deal")
    lines = [line[0] for _, line in play_out(player).texts()[1]]
    assert lines.count("Already yours") == had > 0
    assert lines.count("New star") == player.app.progress.current.stars.total - had


def test_a_closed_table_says_what_opens_it(player):
    caught_up(player).choose("Challenges", "The tour", "All tables")
    caught_up(player).choose("2. Loose lips")
    assert player.showing == "TourPage"
    assert player.reads(f"you have played “{NAMES['first-steps']}”")
    player.choose("20. The Expert")
    assert player.reads(f"Opens with {TOUR[19].stars_to_open} stars")


def test_a_hint_costs_the_skill_stars_and_says_so(player):
    caught_up(player).choose("Challenges", "The tour", "Deal")
    player.until(lambda: player.sight.mover == 0 and player.sight.is_shown)
    player.press("hint")
    assert play_out(player).reads("Not with a hint or an undo")
    assert player.app.progress.current.stars.at(TOUR[0])[1:] == (False, False)


def test_a_table_is_fixed_and_ending_it_early_gives_nothing(player):
    player.change(timing="untimed")
    caught_up(player).choose("Challenges", "The tour", "Deal")
    player.press("pause")
    assert not [label for label in labels(player) if "table" in label or "people" in label.lower()]
    player.choose("End the match", "End the match")
    assert caught_up(player.until(lambda: player.showing == "TourResult") or player).reads(
        "no stars"
    )
    assert labels(player) == ["Leave", "Scores and review", "Play again"]
    assert player.app.progress.current.stars.next_table() is TOUR[0]


def test_the_head_to_head_record_is_in_the_statistics_and_at_the_table(player):
    stored_tables(1)
    winners = [each.result.winner for each in load(list_matches(0, 1)[0].path).rounds]
    won, lost = winners.count(0), winners.count(1)
    assert (TOUR[0].rivals[0][0], won != lost) == (Animal.MOUSE, True)
    player.choose("Records", "Head to head")
    assert caught_up(player).reads(f"{won} : {lost}")
    player.director.unwind()
    caught_up(player).choose("Challenges", "The tour", "All tables", "1. First steps", "Deal")
    assert [plate.record for plate in player.scene.plates] == [None, (lost, won)]
    finish_round(player, step=900)
    while caught_up(player).showing == "RoundScores":
        player.wait(500, 500)
        player.press("confirm")
    assert sum(player.scene.plates[1].record) == won + lost + 1


def test_the_record_at_the_table_keeps_up_with_the_match_and_counts_no_round_twice(player):
    def record():
        return player.scene.plates[1].record

    options = {"hand_size": 3, "length": "endless"}
    caught_up(player).sit("classic", "human,easy", options=options)
    for number in range(1, 4):
        player.until(lambda: play_by_mouse(player) or player.view.winner is not None, 10**6, 300)
        if number == 2:  # the stored matches are read just before the scores come
            player.app.progress.catch_up()
            player.finish_chores()
        player.until(lambda: player.showing == "RoundScores", step=500)
        while player.showing != "MatchScene":
            player.wait(800, 800)
            player.press("confirm")
        winners = [each.winner for each in player.match.scores.results]
        assert record() == (winners.count(1), winners.count(0)) and len(winners) == number
