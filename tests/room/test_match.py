"""People come and go, the rules change and moves are taken back, and the record follows."""

from collections import Counter
from dataclasses import replace
from math import floor

import pytest

from game.live.sight import SCREEN, Handover, Key, Private
from game.records import load
from game.rules import PRESETS, InputError, Result
from game.rules.events import Drew
from game.rules.notation import parse_position
from game.seats.line_up import HUMAN, Handicap, LineUp, Seat
from game.seats.totals import SeatedMatch
from tests.records.playing import state
from tests.records.stored import list_matches, statistics
from tests.room.live_match import NAMES, Evening, person
from tests.samples import each_seed

FOX, FILLER = Seat("Fox", "normal"), "b1 b2 b3 b4"
ANN, BEN, CAT, DAN = map(person, NAMES[:4])


def at(preset, seats, hands, draw="y1 y2 y3 y4 y5 y6", discard="r3", **options):
    rules = PRESETS[preset].changed(options)
    start = parse_position({"hands": hands, "discard": discard, "draw": draw}, rules)
    return Evening(rules, seats, position=start)


# Undo


def test_an_undo_takes_back_a_move_with_what_bots_did_after_it_and_the_piles_go_back():
    evening = at("classic", [ANN, FOX], ["r5 r6 g1 g2", FILLER])
    before = state(evening.game)
    evening.act("0 play r5").wait(9000)
    assert evening.log[1] == "1 draw"
    assert evening.undo()[:3] == (0, len(evening.log) - 1, True)
    assert (state(evening.game), evening.log[-1]) == (before, f"undo {len(evening.log) - 1}")
    assert evening.undo() is None
    assert evening.act("0 play r6").log[-1] == "0 play r6"


def test_neither_an_undo_nor_a_stand_in_forgives_a_false_jump():
    evening = (
        at("party", [ANN, BEN, CAT], ["r5 g1 g2", "r1 b2", FILLER]).act("0 play r5").wait(2000)
    )
    evening.send(2, Key.JUMP)
    benches = evening.sitting.live.sight(SCREEN).benches
    evening.undo()
    evening.reseat(1, stand_in="normal")
    assert benches[2] and evening.sitting.live.sight(SCREEN).benches == benches


def test_a_move_that_played_itself_goes_with_the_move_before_it():
    evening = at("classic", [ANN, BEN], ["r+2 g1 g2", FILLER]).act("0 play r+2").wait(9000)
    assert evening.log == ["0 play r+2", "1 take"]
    assert evening.undo()[:3] == (0, 2, True)


@pytest.mark.parametrize(("place", "showed"), [("open", False), ("phone", True)])
def test_a_card_from_a_hidden_hand_was_shown_by_its_move(place, showed):
    evening = at("classic", [person("Ann", place), BEN], ["r5 g1 g2", "r1 b2"]).act("0 play r5")
    assert evening.undo().showed_cards == showed


@pytest.mark.parametrize("drawn", ["r9", "y9"])
def test_what_an_undo_takes_back_tells_nothing_of_a_hidden_hand(drawn):
    evening = at("classic", [person("Ann", "phone"), BEN], ["g1 g2", "r1 b2"], draw=drawn)
    assert evening.act("0 draw").wait(500).act("0 pass").undo().actions == 1


def test_a_won_round_stays_won():
    evening = at("classic", [ANN, BEN], ["r5", FILLER], uno="auto").act("0 play r5")
    assert evening.undo() is None


# Who plays a seat


def test_a_stand_in_plays_for_its_person_who_keeps_the_points_and_can_come_back():
    evening = at("classic", [person("Ann", "phone"), BEN], ["r5 r6", "r1 b2 b3"], uno="auto")
    evening.reseat(0, stand_in="easy").wait(3000)
    assert evening.log[0].startswith("0 play")
    assert evening.sitting.live.sight(Private(0)).view.hands.keys() <= {0}
    evening.reseat(0, stand_in="").act("1 play r1").wait(9000)
    assert len(evening.log) == 2
    evening.reseat(0, stand_in="easy").wait(3000)
    assert evening.sitting.scores.totals == (5, 0)
    assert statistics()[0].who == ANN.who


def test_a_newcomer_with_a_covered_hand_looks_at_it_and_nobody_else_has_to():
    seats = [person("Ann", "covered"), FOX]
    evening = at("cut-in", seats, ["r5 g1 g2", FILLER]).reseat(0, stand_in="easy").wait(1900)
    evening.sitting.change(evening.sitting.line_up.with_seat(1, replace(
        person("Ben", "covered"), id=evening.seats[1].id
    )))  # fmt: skip
    assert evening.wait(9000).sitting.live.sight(SCREEN).phase == Handover(1, to_play=False)


def test_within_a_round_neither_the_seats_nor_the_rules_change():
    evening = at("classic", [ANN, BEN, CAT], [FILLER] * 3)
    for seats, options in (
        (evening.seats[::-1], {}),
        (evening.seats[:2], {}),
        (None, {"uno": "auto"}),
    ):
        with pytest.raises(InputError, match="within a round"):
            evening.change(seats, **options)


# Totals


def ledger(seats, totals, **options):
    match = SeatedMatch(LineUp("", PRESETS["classic"].changed(options), tuple(seats)), 1)
    match.score(Result(0, totals))
    return match


def reseated(match, *seats):
    """A number is the seat that stays."""
    seats = (match.line_up.seats[each] if isinstance(each, int) else each for each in seats)
    match.change(match.line_up.with_seats(seats), in_round=False)
    return match.totals


def test_totals_follow_people_and_a_newcomer_starts_on_the_average():
    match = ledger([ANN, BEN, FOX], (100, 0, 51))
    assert reseated(match, 2, CAT, 0, 1) == (51, 50, 100, 0)
    assert reseated(match, replace(DAN, id=match.line_up.seats[0].id), 2) == (51, 100)
    assert [scores[0] and scores[0].points for scores in match.sheet] == [51, 100]


@pytest.mark.parametrize(
    ("scoring", "totals"), [("winner", (10, 50)), ("places", (10, 50)), ("lowest", (50, 90))]
)
def test_one_who_returns_has_the_worse_of_their_old_total_and_the_average(scoring, totals):
    match = ledger([ANN, BEN, CAT, DAN], (10, 90, 40, 60), scoring=scoring)
    reseated(match, 2, 3)
    assert reseated(match, person("ANN"), BEN, 0, 1)[:2] == totals


def test_only_those_still_seated_can_win():
    match = ledger([ANN, BEN, CAT], (400, 20, 30))
    reseated(match, 1, 2)
    assert match.leaders() == (1,)


def test_pairs_join_together_and_partners_stay_opposite():
    match = ledger([ANN, BEN, CAT, DAN], (10, 90, 10, 90), teams=True)
    with pytest.raises(InputError, match="partners"):
        reseated(match, 0, 2, 1, 3)
    assert reseated(match, 0, 1, person("Eve"), 2, 3, FOX) == (10, 90, 50, 10, 90, 50)


@pytest.mark.parametrize("option", [{"scoring": "lowest"}, {"teams": True}])
def test_the_scoring_and_the_teams_never_change(option):
    match = ledger([ANN, BEN, CAT, DAN], (1, 2, 3, 4))
    with pytest.raises(InputError, match="whole match"):
        match.change(replace(match.line_up, rules=match.rules.changed(option)), in_round=False)


@pytest.mark.parametrize(("fewer", "dealt"), [(0, 7), (2, 5), (20, 3)])
def test_a_handicap_is_dealt_fewer_cards_and_none_leaves_the_deck(fewer, dealt):
    usual = ledger([ANN, BEN], (0, 0)).deal()
    start = ledger([replace(ANN, handicap=Handicap(fewer)), BEN], (0, 0)).deal()
    assert [len(hand) for hand in start.hands] == [dealt, 7]
    assert Counter(start.hands[0] + start.draw) == Counter(usual.hands[0] + usual.draw)


def test_a_match_that_is_ended_early_has_its_winner_everywhere():
    evening = at("classic", [ANN, BEN], ["r5", FILLER], uno="auto").act("0 play r5").deal()
    evening.sitting.stop()
    ann = statistics()[0]
    assert evening.sitting.scorecard.winners == list_matches(0, 1)[0].winners == (0,)
    assert (ann.name, ann.matches_won, ann.matches_played) == ("Ann", 1, 1)


def test_a_draw_that_reshuffles_is_taken_back_as_a_draw():
    evening = at("classic", [ANN, BEN], ["g1 g2", FILLER], draw="", discard="y1 y2 r3")
    before = state(evening.game)
    assert isinstance(evening.act("0 draw").undo().event, Drew)
    assert state(evening.game) == before


# All of it at once


def upset(evening, totals, gone):
    """Change the table between rounds, and keep `totals` by docs/rules.md."""
    dice, seats, scoring = evening.dice, list(evening.seats), evening.sitting.scores.rules.scoring
    if len(seats) > 2 and dice.random() < 0.5:
        left = seats.pop(dice.randrange(len(seats)))
        gone[left.who] = totals.pop(left.who)
    if len(seats) < 6 and dice.random() < 0.6:
        new = person(free_name(evening), dice.choice(["open", "covered", "phone"]))
        average = floor(sum(totals.values()) / len(totals) + 0.5)
        totals[new.who] = (min if scoring == "winner" else max)(average, gone.get(new.who, average))
        seats.append(new)
    dice.shuffle(seats)
    evening.change(seats, stacking=dice.choice(["off", "same"]), hand_size=dice.choice([3, 4]))


def free_name(evening):
    return evening.dice.choice([n for n in NAMES[:7] if n not in {s.name for s in evening.seats}])


def meddle(evening, totals):
    dice, index = evening.dice, evening.dice.randrange(len(evening.seats))
    seat, what = evening.seats[index], dice.random()
    if what < 0.1:
        if evening.undo():
            assert state(evening.game) == evening.states[-1]
    elif what < 0.15 and seat.is_person:
        evening.reseat(index, stand_in="" if seat.stand_in else "easy")
    elif what < 0.13:
        evening.reseat(index, name=free_name(evening), player=HUMAN, place="covered")
        totals[evening.seats[index].who] = totals.pop(seat.who)
    elif what > 0.96 and evening.log:
        evening.stop_and_continue()
        assert state(evening.game) == evening.states[-1]


@each_seed(5, of=10)
def test_the_totals_the_replay_and_the_statistics_agree_with_what_was_played(seed):
    preset = list(PRESETS)[seed % len(PRESETS)]
    rules = PRESETS[preset].changed({"hand_size": 3, "length": "endless"})
    evening = Evening(rules, [ANN, FOX, person("Ben", "phone"), Seat("Owl", "easy")], seed)
    totals, gone, counts = dict.fromkeys((seat.who for seat in evening.seats), 0), {}, Counter()
    for _ in range(4):
        while not evening.sitting.round.result:
            meddle(evening, totals)
            evening.play_on()
        for index, (seat, points) in enumerate(
            zip(evening.seats, evening.game.points(), strict=True)
        ):
            totals[seat.who] += points
            counts[seat.who, "rounds_played"] += 1
            counts[seat.who, "rounds_won"] += index == evening.game.winner
        upset(evening, totals, gone)
        assert evening.sitting.scores.totals == tuple(totals[seat.who] for seat in evening.seats)
        evening.stop_and_continue() if evening.dice.random() < 0.4 else evening.deal()
    evening.sitting.stop()

    record, (summary,) = load(evening.sitting.recorder.path), list_matches(0, 9)
    assert record.match().totals == summary.totals == evening.sitting.scores.totals
    replayed = [
        [(s.action, each.line_up_at(i).seats[s.action.seat]) for i, s in enumerate(each.steps)]
        for each in record.rounds
    ]
    assert replayed == [[step[:2] for step in steps] for steps in evening.rounds]
    best = (max if rules.scoring == "winner" else min)(totals.values())
    for who, total in totals.items():
        counts[who, "matches_played"], counts[who, "matches_won"] = 1, total == best
    counts += evening.races()
    names = {name for _, name in counts}
    tallies = statistics()
    assert +Counter({(t.who, name): getattr(t, name) for t in tallies for name in names}) == counts
