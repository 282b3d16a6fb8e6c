from dataclasses import replace
from random import Random

import pytest

from game.coach import finished
from game.coach.adviser import briefed, chance
from game.coach.appraisal import appraise
from game.coach.remarks import remarks
from game.records import replay
from game.rules import PRESETS
from game.rules.questions import heard_by
from game.words import Cast
from tests.bots.tables import HOUSE_RULES, any_table
from tests.coach.rounds import at, fresh, played, reviewed

CAST = Cast(("You", "Fox", "Owl", "Hare"), 0)
FIVE = "b1 b2 b3 b4 b5"


def told(choice):
    return " ".join(map(str, remarks(choice, CAST)))


def test_missing_a_sure_way_out_is_a_mistake():
    review = reviewed(*at("classic", ["gS W", "b1"], "g6", ["0 play W"]))
    [mistake] = review.mistakes
    assert (mistake.step, str(mistake.played), str(mistake.best)) == (0, "0 play W", "0 play gS")
    assert mistake.chance == 1 > mistake.cost > 0
    assert told(mistake) == (
        "That let a certain win go. Better: play the green Skip."
        " You can go out, and nobody can stop you: green Skip, Wild."
    )
    assert str(review.summary(CAST)).endswith("0 of 1 choice. 1 was a real mistake.")


def test_letting_a_certain_win_go_is_a_mistake_however_little_it_costs(taste):
    taste["r4"] = 0.99
    [choice] = reviewed(*at("classic", ["r4 rR yR W+4", FIVE], "r7", ["0 play r4"])).choices
    assert choice.is_mistake and choice.lets_a_win_go and choice.cost < 0.02
    assert [str(move.card or move.colour) for move in choice.win] == ["rR", "yR", "W+4", "r", "r4"]


def test_any_order_that_wins_is_right_and_finding_it_is_praised():
    for first, second in (("gS", "gR"), ("gR", "gS")):
        actions = [f"0 play {card}" for card in (first, second, "g1")]
        review = reviewed(*at("classic", ["gS gR g1", FIVE], "g6", actions))
        assert review.is_good and review.matched == 2
        assert [told(each)[:12] for each in review.choices] == ["Well spotted", "Right: the w"]


def test_the_colour_for_an_honest_draw_four_can_let_a_win_go():
    actions = ["1 play W", "1 colour r", "0 play W+4", "0 colour b"]
    game, steps = at("official", ["W+4 gS g1", f"W {FIVE}"], "r6", actions, turn=1)
    [mistake] = reviewed(game, steps).mistakes
    assert mistake.lets_a_win_go and str(mistake.best) == "0 colour g"


def test_a_certain_win_is_judged_with_the_ruthless_deck():
    actions = ["0 play g1", "1 play g2", "0 play gA"]
    review = reviewed(*at("ruthless", ["gE gA g1 g3", f"g2 {FIVE}"], "g6", actions))
    [mistake] = review.mistakes
    assert mistake.lets_a_win_go and str(mistake.best) in ("0 play gE", "0 play gA")


@pytest.mark.parametrize(
    ("chance", "card", "said"),
    [
        (0.53, "g4", "The Expert would play the red 6 A matter of taste: 53% became 50%."),
        (0.57, "g4", "The Expert would play the red 6 A small slip: 57% became 50%."),
        (0.501, "g4", "The Expert would play the red 6 A matter of taste: your move was as good."),
        (0.7, "g4", "Better: play the red 6."),
        (0.7, "r6", "Well played: the only right card."),
        (0.53, "r6", "The Expert would have done the same."),
    ],
)
def test_the_verdict_goes_by_the_cost(taste, chance, card, said):
    taste["r6"] = chance
    game, steps = at("classic", ["g4 r6 r1 r2 b2", FIVE], "g6", [f"0 play {card}"])
    [choice] = reviewed(game, steps).choices
    reason = " You have 2 cards left in red, and none in green." if chance > 0.51 else ""
    assert told(choice).startswith(said + reason)


@pytest.mark.parametrize(
    ("rival", "actions", "said"),
    [
        (
            "g+2 g1",
            "1 uno, 1 play g+2, 0 take, 1 play g1",
            "Then came bad luck. Fox made you draw 2 cards. Fox went out with the green 1.",
        ),
        (
            "b4 b1",
            "1 uno, 1 play b4, 0 draw, 0 pass, 1 play b1",
            "bad luck. Nothing fitted, and you drew 1 card. Fox went out with the blue 1.",
        ),
        ("b4 b1", "1 play b4, 0 draw, 0 pass, 1 play b1", "and you did not catch them."),
    ],
)
def test_a_fall_is_told_with_what_happened(taste, rival, actions, said):
    actions = ["0 play g4", *actions.split(", ")]
    game, steps = at("classic", ["g4 g5 r2 r3", rival], "g6", actions, {"uno": "catch"})
    assert told(reviewed(game, steps).choices[0]).endswith(said)


def test_a_move_that_is_as_good_is_given_its_due(taste):
    taste["g4"] = 0.505
    game, steps = at("classic", ["g4 r6 r1 r2 b2", FIVE], "g6", ["0 play r6"])
    assert "as good. For yours: You have 2 cards left in red" in told(
        reviewed(game, steps).choices[0]
    )


@pytest.mark.parametrize("chance", [0.57, 0.8])
def test_what_follows_a_slip_or_a_mistake_is_not_called_luck(taste, chance):
    taste["gS"] = chance
    game, steps = at("classic", ["g4 gS g5 r2", "g1"], "g6", ["0 play g4", "1 play g1"])
    assert "luck" not in told(reviewed(game, steps).choices[0])


def test_good_play_that_loses_is_told_so(taste):
    review = reviewed(*at("classic", ["g4 g5 W r1", "g1"], "g6", ["0 play g4", "1 play g1"]))
    assert str(review.summary(CAST)).endswith("Well played, and lost all the same.")


def test_a_forgotten_shout_is_not_good_play(taste):
    actions = ["0 play g4", "1 catch 0", "1 play g1"]
    review = reviewed(*at("classic", ["g4 g5", "g1"], "g6", actions, {"uno": "catch"}))
    assert not review.mistakes and "a missed UNO" in str(review.summary(CAST))
    assert told(review.choices[0]).endswith("Then you missed your UNO, and had to draw.")


def test_not_going_out_costs_from_certainty():
    [mistake] = reviewed(*at("official", ["g4", "g1 b2"], "g6", ["0 draw"])).mistakes
    assert mistake.chance == pytest.approx(1)


def test_shedding_before_a_loss_is_no_mistake_where_points_left_count(taste):
    taste.update({"g+2": 0.4, "g3": 0.1, "y6": 0.1, "W": 0.1})

    def choice(scoring, card, rival="b1"):
        hands = ["g+2 g3 W r4 r8 b5 y1 y2 y6 r1", rival]
        game, steps = at("classic", hands, "g6", [f"0 play {card}"], {"scoring": scoring})
        return reviewed(game, steps).choices[0]

    shed = choice("lowest", "W")
    assert shed.is_excused and not shed.is_mistake
    assert not choice("lowest", "g3").is_excused
    assert not choice("winner", "W").is_excused
    assert not choice("lowest", "W", rival="b1 b2 b3").is_excused


def test_forced_moves_races_and_a_stand_ins_moves_are_not_judged():
    actions = ["0 play g4", "1 play g1", "0 play g1", "1 play g7", "2 play g8", "0 play g2"]
    hands = ["g4 g1 g2 g3 b8", "g1 g7 b2", "g8 b1"]
    game, steps = at("cut-in", hands, "g6", actions)
    assert [choice.step for choice in reviewed(game, steps).choices] == [0, 5]
    game, steps = at("cut-in", hands, "g6", actions)
    assert [c.step for c in finished(appraise(game, steps, 0, ["normal"] * 3, {5})).choices] == [5]
    assert not reviewed(*at("classic", ["g4 b1", "g1"], "g6", ["0 play g4"])).choices


def test_the_chance_is_against_the_levels_at_the_table():
    def against(rival):
        game, steps = at("classic", ["g4 g8 r1 b2 y3", "b1 b2 b3 y9 r7"], "g6", ["0 play g4"])
        return reviewed(game, steps, ["human", rival]).choices[0].chance

    assert against("easy") > against("normal") > against("hard") > against("expert")
    assert against("human") == against("mybot:Thrifty") == against("normal")


@pytest.mark.parametrize("preset", PRESETS)
def test_the_hidden_cards_change_no_verdict(preset):
    """Just before each choice is judged, all that the person cannot see is dealt anew."""
    rules, dice = PRESETS[preset], Random(1)
    steps = played(rules, ["random", "easy", "easy"], "hidden")

    def scrambled(last):
        game = fresh(rules, 3, "hidden")

        def scrambling():
            yield from steps[:last]
            hidden = [*game.hands[1], *game.hands[2], *game.draw]
            dice.shuffle(hidden)
            for cards in (game.hands[1], game.hands[2], game.draw):
                cards[:] = [hidden.pop() for _ in cards]
            yield steps[last]

        return finished(appraise(game, scrambling(), 0, ["normal"] * 3, {last})).choices[0]

    def verdict(choice):
        bare = replace(choice, fall=())  # which is of what came after
        return told(bare), replace(bare, reasons=(), merits=())

    choices = reviewed(fresh(rules, 3, "hidden"), steps).choices[:6]
    assert len(choices) > 2
    for choice in choices:
        assert verdict(scrambled(choice.step)) == verdict(choice)


def test_another_deal_that_looks_the_same_gets_the_same_review():
    def choices(rival, pile):
        actions = ["0 play g4", "1 draw", "1 pass", "0 play W", "0 colour b"]
        game, steps = at("party", ["g4 g5 W b1", rival], "g6", actions, draw=pile)
        return [(c.best, c.chance, c.cost) for c in reviewed(game, steps).choices]

    assert choices("b1 b2 b3", "y1 y2") == choices("W+4 gS r7", "r9 W")


@pytest.mark.parametrize("seed", range(6))
def test_any_table_can_be_reviewed_and_the_hint_agrees(seed):
    rules, seats = any_table(seed)
    steps = played(rules, ["easy"] * seats, str(seed))[:150]
    review = reviewed(fresh(rules, seats, str(seed)), steps)
    assert all(0 <= choice.cost <= choice.chance <= 1 for choice in review.choices)
    for choice in review.choices[::4]:
        game = fresh(rules, seats, str(seed))
        history = [game.opening, *(replay(game, step) for step in steps[: choice.step])]
        adviser = briefed(heard_by(game, history, 0), 0)
        assert finished(adviser.prefers(choice.view, game.moves(), choice.best))


@pytest.mark.parametrize("seats", [2, 3])
def test_the_hint_remembers_the_cards_that_were_given_away_as_the_review_does(seats):
    rules, seed = PRESETS["party"], "given"
    steps = played(rules, ["random"] * seats, seed)
    assert {"swap", "0"} <= {s.action.card.face if s.action.card else s.action.verb for s in steps}
    for choice in reviewed(fresh(rules, seats, seed), steps).choices[:30]:
        game = fresh(rules, seats, seed)
        history = [game.opening, *(replay(game, step) for step in steps[: choice.step])]
        best = finished(briefed(heard_by(game, history, 0), 0).weigh(choice.view, game.moves()))[0]
        said = 1 if choice.win else chance(best.verdict, ["normal"], rules)
        assert said == pytest.approx(choice.chance, abs=1e-3)


def test_under_places_nothing_is_weighed_once_a_seat_has_gone_out():
    hands = ["g4 g5 g8 r1", "g1", FIVE]
    actions = ["0 play g4", "1 play g1", "2 play b1", "0 play r1"]
    game, steps = at("official", hands, "g6", actions, {"scoring": "places"})
    assert [choice.step for choice in reviewed(game, steps).choices] == [0]


@pytest.mark.parametrize("rules", [PRESETS["ruthless"], HOUSE_RULES])
def test_the_newer_rules_get_verdicts_and_reasons(rules):
    game, steps = at("classic", ["g4 g5 W r1 r2", FIVE], "g6", ["0 play g4"], rules.options())
    move, reason, _ = finished(briefed([], 0).hint(game.view([0]), game.moves()))
    [choice] = reviewed(game, steps).choices
    assert choice.best == move and 0.3 < choice.chance < 0.9
    assert reason is not None
