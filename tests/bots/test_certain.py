"""The search for certain wins, held against the real rules."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from game.animals import Animal
from game.bots.certain import certain_win
from game.bots.expert import ExpertBot
from game.bots.habits import HABITS, Habitual
from game.coach import finished
from game.rules import DECKS, Action, Position, Round
from tests.bots.tables import Sitting, action_duel, any_table, can_go_out, clone

RIVAL = "b1 b2 b3"
RUTHLESS = {"deck": "ruthless"}


def found(hand, top, *actions, rivals=(RIVAL,), preset="classic", position=(), **options):
    table = Sitting("easy", preset, [hand, *rivals], top, options=options, **dict(position))
    run = finished(certain_win(table.run(*actions).game.view([0]), 0))
    return " ".join(str(move.card or move.colour) for move in run)


@pytest.mark.parametrize(
    ("hand", "top", "options", "run"),
    [
        ("rS r+2 g+2 y+2 y6", "r4", {}, "rS r+2 g+2 y+2 y6"),
        ("r4 rR yR W+4", "r7", {}, "rR yR W+4 r r4"),
        ("rR r4", "r7", {"two_player_reverse": "plain"}, ""),
        ("r+2 r4", "r7", {"penalty_skips": False}, ""),
        ("r+2 r4", "r7", {"stacking": "same"}, ""),
        ("W+4 g4", "W+4 W+4 W+4 r7", {"stacking": "rising"}, "W+4 g g4"),
        ("r+2 r4", "r7", {"deflect": True}, ""),
        ("r+2 r4", "rS rS rR rR r7", {"deflect": True}, "r+2 r4"),
        ("rS r4", "r7", {"jump_in": "identical"}, ""),
        ("rS r4", "rS r7", {"jump_in": "identical"}, "rS r4"),
        ("W+4 r4", "r7", {}, ""),
        ("W+4 r4", "r7", {"draw_four": "free"}, "W+4 r r4"),
        ("W+4 r4", "r7", {"draw_four": "challenge"}, ""),
        ("W+4 g4", "r7", {"draw_four": "challenge"}, "W+4 g g4"),
        ("rS W", "r7", {"finish": "no_wild"}, ""),
        ("rS r7 g7", "r1", {"several": True, "seven_zero": True}, "rS r7 g7"),
        ("rS gS gA g1 g2", "r1", RUTHLESS, "rS gS gA"),
        ("WX g1", "r1", RUTHLESS, ""),
        ("WX W+6 g1", "r1", RUTHLESS, "WX W+6 g g1"),
        ("WR+4 g1", "r1", RUTHLESS, ""),
        ("WR+4 g+4", "r1", RUTHLESS | {"stacking": "same"}, "WR+4 g g+4"),
        ("rS r1", "r2", {"rivals": [RIVAL] * 2}, ""),
        ("rE gE g1", "r2", RUTHLESS | {"rivals": [RIVAL] * 5}, "rE gE g1"),
    ],
)
def test_each_option_has_its_say(hand, top, options, run):
    assert found(hand, top, **options) == run


def test_it_begins_wherever_the_turn_has_got_to():
    assert found("W+4 gS g1", "r1", "0 play W+4") == "g gS g1"
    assert found("gS g1", "r2", "0 draw", position={"draw": "rS"}) == "rS gS g1"
    owes = {"rivals": ["r+2 b1"], "position": {"turn": 1}, "stacking": "same"}
    assert found("g+2", "r1", "1 play r+2", **owes) == "g+2"
    late = {"rivals": ["r2 b1"], "position": {"turn": 1}, "preset": "cut-in"}
    assert found("r5", "r1", "1 play r2", **late) == ""


def test_among_three_a_reverse_draw_four_gives_the_third_seat_a_move():
    assert not found("WR+4 r5", "g1", "0 play WR+4", rivals=[RIVAL] * 2, **RUTHLESS)


def test_a_reshuffle_can_give_a_rival_the_card_to_jump_in_with():
    assert found("g+2 r+2 rS r1", "g+2 r+2 rS g2", jump_in="identical")
    short = {"jump_in": "identical", "position": {"draw": "y1"}}
    assert not found("g+2 r+2 rS r1", "g+2 r+2 rS g2", **short)


def rich_table(seed):
    """Any rules, a hand of action cards, and often so many discards that the rest can be told."""
    rng, (rules, seats) = Random(seed), any_table(seed)
    if rng.random() < 0.7:
        rules, seats = replace(rules, teams=False, penalty_skips=rng.random() < 0.85), 2
    deck = list(DECKS[rules.deck])
    rng.shuffle(deck)
    actions = [card for card in deck if not card.is_number]
    numbers = [card for card in deck if card.is_number]
    reds = [card for card in actions if not set(card.colours) & {"y", "b"}]
    hand = rng.sample(reds, rng.randint(1, 4))
    actions = [*(Counter(actions) - Counter(hand)).elements()]
    numbers.sort(key=lambda card: "r" in card.colours)
    hand, top = hand + [numbers.pop()] * rng.randint(0, 1), numbers.pop()
    gone = int(len(actions) * rng.choice((0, 0.8, 0.95)))
    rest = actions[gone:] + numbers[: rng.choice((3 * seats + 1, 50))]
    rng.shuffle(rest)
    rivals = [tuple(rest.pop() for _ in range(rng.randint(1, 3))) for _ in range(seats - 1)]
    discard = (
        *actions[:gone],
        *(Counter(numbers) - Counter(rest) - Counter(sum(rivals, ()))).elements(),
    )
    position = Position((tuple(hand), *rivals), tuple(rest), (*discard, top), top.colours[0])
    return Round(rules, replace(position, turn=rng.choice((0, 0, seats - 1))), str(seed)), rng


def dealt_again(game):
    """The same view for seat 0, with each unseen action card in turn in the next hand."""
    hidden = [*game.draw, *(card for hand in game.hands[1:] for card in hand)]
    for card in dict.fromkeys(sorted(hidden, key=lambda card: card.is_number)[:12]):
        other, pool = clone(game), hidden[:]
        pool.append(pool.pop(pool.index(card)))
        for hand in other.hands[1:]:
            hand[:] = [pool.pop() for _ in hand]
        other.draw = pool
        yield other


def holds(game, run, *, is_first=True):
    """Whether seat 0 goes out with `run`, whatever the others do after its first move."""
    if game.winner is not None or not game.hands[0]:
        return 0 not in game.knocked_out and (not game.hands[0] or len(game.seats_in) == 1)
    game.apply(Action(0, "uno"))
    theirs = [each for each in game.legal() if each.seat and each.verb != "uno"]
    is_mine = game.turn == 0 or (is_first and run and not game.refusal(run[0]))
    if is_mine:
        after = clone(game)
        if not run or not isinstance(after.apply(run[0]), list):
            return False
        if not holds(after, run[1:], is_first=False):
            return False
    for action in [] if is_mine and is_first else theirs:
        if action.verb in ("play", "draw"):
            return False
        (after := clone(game)).apply(action)
        if not holds(after, run, is_first=False):
            return False
    return True


def test_no_rival_can_break_a_run_under_any_rules():
    lengths = Counter()
    for seed in range(2500):
        game, rng = rich_table(seed)
        for _ in range(4):
            if game.winner is not None or game.left:
                break
            if run := finished(certain_win(game.view([0]), 0)):
                lengths[sum(move.verb == "play" for move in run)] += 1
                assert all(holds(other, run) for other in dealt_again(game)), (seed, run)
            game.apply(rng.choice(game.moves()))
    assert lengths[2] > 50 and lengths[3] > 20 and lengths[4] > 3


@pytest.mark.parametrize("animal", [None, Animal.FOX, Animal.PIG, Animal.CAT])
def test_the_expert_never_lets_one_go(animal):
    rng, wins = Random(str(animal)), 0
    for _ in range(30):
        game, bot = action_duel(rng, rng.randint(4, 7)), ExpertBot(0, rng)
        bot = Habitual(bot, HABITS[animal]) if animal else bot
        is_on = can_go_out(clone(game))
        assert bool(finished(certain_win(game.view([0]), 0))) == is_on
        while is_on and game.winner is None:
            moves = game.moves()
            assert game.turn == 0 or game.owed
            game.apply(moves[0] if game.turn else bot.choose(game.view([0]), moves))
        wins += is_on
    assert wins > 4


def test_even_the_hare_does_not_jump_out_of_its_own_run():
    table = Sitting(
        "expert",
        "classic",
        ["r+2 r+2 rS g+2 g1", RIVAL],
        "g+2 rS r1",
        options={"jump_in": "identical"},
    )
    hare = Habitual(table.bot, HABITS[Animal.HARE])
    view = table.run("0 play r+2").game.view([0])
    assert hare.jump(view, [move for move in view.legal if move.card]) is None


def test_a_huge_hand_is_searched_in_short_steps_and_only_so_far():
    view = action_duel(Random(3), 29).view([0])
    assert sum(move.verb == "play" for move in finished(certain_win(view, 0))) == 29
    assert len(list(certain_win(view, 0))) > 10
    assert finished(certain_win(view, 0, most_tries=10)) is None
