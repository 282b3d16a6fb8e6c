"""What holds for every level, and the good sense of the stronger ones."""

import subprocess
import sys
from itertools import pairwise
from random import Random

import pytest

from game.arena import play_round
from game.bots.levels import LEVELS
from game.bots.outlook import FREE_DRAWS
from game.live.timing import FASTEST_BOT
from game.rules import PRESETS, Rules, parse_action
from game.rules.events import seen_by
from tests.bots.tables import Sitting, any_table, clone, dealt
from tests.samples import each_seed

SENSIBLE = ["normal", "hard", "expert"]
ATTENTIVE = ["hard", "expert"]


def with_hidden_cards_permuted(game, seat, rng):
    twin = clone(game)
    piles = [twin.draw, *(hand for other, hand in enumerate(twin.hands) if other != seat)]
    hidden = [card for pile in piles for card in pile]
    rng.shuffle(hidden)
    for pile in piles:
        pile[:] = [hidden.pop() for _ in pile]
    return twin


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("seed", range(4))
def test_a_choice_does_not_change_when_hidden_cards_are_permuted(level, seed):
    game, rng = dealt(list(PRESETS.values())[seed], 3, seed), Random(seed)
    bots = [LEVELS[level](0, Random(seed)) for _ in range(2)]
    events, compared = game.opening, 0
    while game.winner is None and compared < 12:
        for bot in bots:
            bot.observe(seen_by(events, [0]))
        move = rng.choice(game.moves())
        if game.turn == 0:
            twin = with_hidden_cards_permuted(game, 0, rng)
            assert twin.hands != game.hands
            move = bots[0].choose(game.view([0]), game.moves())
            assert bots[1].choose(twin.view([0]), twin.moves()) == move
            compared += 1
        events = game.apply(move)
    assert compared >= 4


@pytest.mark.parametrize("level", LEVELS)
@each_seed(3, of=10)
def test_rounds_among_bots_end_under_any_mix_of_options(level, seed):
    rules, seats = any_table(f"{level} {seed}")
    if level in ATTENTIVE:  # they think long, so their large table is the next test's
        seats = min(seats, 4)
    assert play_round(rules, [LEVELS[level]] * seats, seed, 0).winner is not None


def test_all_levels_play_together_in_five_teams():
    rules = PRESETS["party"].changed({"teams": True})
    assert play_round(rules, [*LEVELS.values()] * 2, 1, 0).winner is not None


@pytest.mark.parametrize("level", LEVELS)
def test_a_position_that_no_deck_could_make_is_played_to_its_end(level):
    hands = ["r5 " * 20 + "W+5 W+5 ry+2 r7 r0 W", "g9 b9 r9 r7 y+2"]
    table = Sitting(level, "party", hands, "W+5 r5 r5 r5 r5")
    for _ in range(200):
        if table.game.winner is None:
            table.run(table.choice() if table.game.turn == 0 else str(table.game.moves()[0]))
    assert table.game.winner is not None


@pytest.mark.parametrize("level", ["easy", *SENSIBLE])
@pytest.mark.parametrize("rivals", [1, 3])
def test_it_names_a_colour_that_it_holds(level, rivals):
    table = Sitting(level, "classic", ["W g1 g4"] + ["b1 b2 y7 y8"] * rivals, "r5")
    assert table.run("0 play W").choice() == "0 colour g"


@pytest.mark.parametrize("level", SENSIBLE)
def test_it_stacks_rather_than_taking_a_debt(level):
    table = Sitting(level, "party", ["g+2 g1 g4", "y1 y4 y5", "r+2 b1 b2"], "r5", turn=2)
    assert table.run("2 play r+2").choice() == "0 play g+2"


@pytest.mark.parametrize("level", SENSIBLE)
def test_it_swaps_with_the_shortest_hand(level):
    hands = ["r7 g1 g4 b2 b3 y8 y9", "b1 b4 b5 y2 y3 y4", "g5 g6", "y1 y5 y6 b8 b9"]
    assert Sitting(level, "party", hands, "r5").run("0 play r7").choice() == "0 swap 2"


@pytest.mark.parametrize("level", SENSIBLE)
def test_it_attacks_a_rival_on_its_last_card(level):
    hands = ["r+2 r1 g4 b2", "b1", "g5 g6 g7 g8", "y1 y5 y6 b8"]
    assert Sitting(level, "classic", hands, "r5").choice() == "0 play r+2"


@pytest.mark.parametrize("level", ATTENTIVE)
@pytest.mark.parametrize("teams", [False, True])
def test_it_skips_the_turn_to_a_last_card_only_for_a_partner(level, teams):
    hands = ["rS r1 g4 b2 y3", "b1 b3 b4 b5 b6 b7", "g5", "y1 y5 y6 b8 b9 g1"]
    table = Sitting(level, "classic", hands, "r5", options={"teams": teams})
    assert (table.choice() == "0 play rS") == teams


def test_normal_skips_a_rival_to_give_its_partner_the_turn():
    hands = ["rS r1 g4 b2 y3", "b1 b3 b4", "g5 g6", "y1 y5 y6"]
    assert (
        Sitting("normal", "classic", hands, "r5", options={"teams": True}).choice() == "0 play rS"
    )


@pytest.mark.parametrize("level", SENSIBLE)
@pytest.mark.parametrize(("scoring", "sheds"), [("winner", False), ("lowest", True)])
def test_it_sheds_a_costly_card_when_about_to_lose_under_lowest(level, scoring, sheds):
    hands = ["W r1 r2 g3 g4 b1 b2 y1 y2", "b3 b4 b5 g1 g2", "g5", "y3"]
    table = Sitting(level, "classic", hands, "r5", options={"scoring": scoring})
    assert (table.choice() == "0 play W") == sheds


@pytest.mark.parametrize("level", ATTENTIVE)
@pytest.mark.parametrize(("lacking", "other"), ["gb", "bg"])
def test_it_names_the_colour_that_a_rival_could_not_follow(level, lacking, other):
    hands = [f"{lacking}1 W g4 g6 b4 b6", f"{other}2"]
    table = Sitting(level, "classic", hands, f"{lacking}5", draw="y8 y9")
    assert table.choice()
    table.run(f"0 play {lacking}1", "1 draw", "1 pass", "0 play W")
    assert table.choice() == f"0 colour {lacking}"


@pytest.mark.parametrize(
    ("level", "held", "answer"),
    # Against a last card the Expert has nothing to lose by a challenge.
    [
        ("normal", 1, "0 take"),
        ("hard", 1, "0 take"),
        *((each, 12, "0 challenge") for each in SENSIBLE),
    ],
)
def test_it_challenges_a_draw_four_from_a_large_hand(level, held, answer):
    table = Sitting(level, "official", ["g1 g2 b3 y4", "W+4" + " b1" * held], "r5")
    table.run("0 draw")
    assert table.choice() == "0 pass"
    assert table.run("0 pass", "1 play W+4", "1 colour b").choice() == answer


@pytest.mark.parametrize(
    ("hands", "actions", "good"),
    [
        (["W+10 r1 g2 g3", "b1 b2 y3 y4 " * 5], [], "0 play W+10"),  # it knocks out
        (["r7 r1 g2 b3 y4 y5 y6 b8 b9", "g1"], [], "0 play r7"),
        (["rA r1 r2 r3 r4 g2 g3", "b1 b2 y3 y4 y5"], [], "0 play rA"),
        (["W+6 " + "g1 b2 " * 10, "r+4 b1 b3 b4"], ["1 play r+4"], "0 play W+6"),
    ],
)
def test_the_expert_knows_the_ruthless_cards(hands, actions, good):
    table = Sitting("expert", "ruthless", hands, "r5", turn=len(actions))
    assert table.run(*actions).choice() == good


@pytest.mark.parametrize("last", "rygb")
def test_for_a_roulette_the_expert_avoids_the_colour_of_a_last_card_that_it_knows(last):
    table = Sitting("expert", "ruthless", [f"r7 WX {last}1", "y1 y2 y3 r4 r6"], "r5")
    assert table.choice()
    table.run("0 play r7", "0 swap 1", "1 play WX")
    assert table.choice() != f"0 colour {last}"


@pytest.mark.parametrize("level", ATTENTIVE)
def test_it_stops_drawing_by_choice(level, monkeypatch):
    def loves_drawing(self, view, outlook, plan):
        return float(plan[0])

    monkeypatch.setattr(LEVELS[level], "rate", loves_drawing)
    table = Sitting(level, "official", ["r1 r2", "b1 b2"], "r5", draw="g7 " * 20)
    for _ in range(FREE_DRAWS):
        assert table.choice() == "0 draw"
        table.run("0 draw", "0 pass", "1 draw", "1 pass")
    assert table.choice().startswith("0 play")


@pytest.mark.parametrize("level", ATTENTIVE)
def test_it_plays_its_last_card(level):
    table = Sitting(level, "party", ["r5", "r5 b1 b2", "g1 g2"], "r3", turn=1)
    twin = parse_action("0 play r5", 3)
    assert table.run("1 play r5").bot.jump(table.game.view([0]), [twin]) == twin


def test_a_late_start_remembers_as_much_as_having_watched():
    """After a resumed match the first view comes when many events have been heard."""
    game, rng = dealt(Rules(), 2, 7), Random(7)
    watcher, history = LEVELS["expert"](0, rng), list(game.opening)
    watcher.observe(seen_by(history, [0]))
    while game.winner is None:
        move = rng.choice(game.moves())
        if game.turn == 0:
            latecomer = LEVELS["expert"](0, rng)
            latecomer.observe(seen_by(history, [0]))
            move = watcher.choose(game.view([0]), game.moves())
            assert latecomer.choose(game.view([0]), game.moves()) == move
        history += (events := game.apply(move))
        watcher.observe(seen_by(events, [0]))


def test_each_level_races_better_than_the_one_below():
    ladder = [LEVELS[level].temperament for level in ("easy", *SENSIBLE)]
    for lower, higher in pairwise(ladder):
        assert FASTEST_BOT <= higher.reaction[0] < lower.reaction[0]
        assert lower.jumps < higher.jumps < 1
        assert lower.shouts < higher.shouts < 1
        assert lower.catches < higher.catches < 1


def test_importing_the_levels_loads_no_weights_and_no_numpy():
    program = (
        "import sys, game.bots.levels, game.bots.expert as n;"
        "sys.exit('numpy' in sys.modules or n.network.cache_info().currsize)"
    )
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0
