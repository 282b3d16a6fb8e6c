"""Each audience knows what it may, and nothing that it does takes anything from another."""

import gc
import weakref
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from game.bots import Bot, Temperament
from game.live.notices import Cue, Refused
from game.live.sight import SCREEN, FaceDown, Key, Private
from game.rules import PRESETS, Action, Match, Refusal, Round, parse_card
from game.rules import events as ev
from game.rules.actions import VERBS
from tests.bots.tables import any_table
from tests.live.table import ASLEEP, Table, bot, sit

FILLER = "b1 b2 b3 b4"
SHORT = {"hand_size": 3, "teams": False, "voluntary_draw": False, "finish": "any"}
SECRETS = ("cards", "hand", "order")


def permuted(start, known, dice, *, spared=12):
    """A third of the cards that are not in the `known` hands change places."""
    piles = [list(hand) for hand in (*start.hands, start.draw)]
    hidden = [(n, i) for n, pile in enumerate(piles) if n not in known for i in range(len(pile))]
    # With the top of the pile spared the two rounds keep in step for longer. Without, draws differ.
    hidden = [(n, i) for n, i in hidden if n < len(start.hands) or i >= spared]
    places = dice.sample(hidden, len(hidden) // 3)
    for (n, i), card in zip(places, [piles[n][i] for n, i in sorted(places)], strict=True):
        piles[n][i] = card
    return replace(start, hands=tuple(map(tuple, piles[:-1])), draw=tuple(piles[-1]))


def watch(rules, places, audience, seed):
    """Play the same presses on two rounds that `audience` cannot tell apart. Counts looks."""
    dice, seats = Random(seed), len(places)
    # An open hand lies before everybody in the room, whatever their phones show.
    known = [s for s in range(seats) if places[s] == "open" or audience == Private(s)]
    start = Match(rules, seats, seed).deal()
    twin = permuted(start, known, dice, spared=12 if seed % 4 else 0)
    pair = [Table(Round(rules, each), {}, places) for each in (start, twin)]
    seen = Counter()
    for _ in range(150):
        press_the_same(pair, dice)
        wait = dice.choice((0, 60, 450, 1300))
        one, other = (table.wait(wait).game.view(known) for table in pair)
        if one != other or one.winner is not None or shows_evidence(pair[0], known):
            break  # the rules themselves have now shown a difference
        sight, other_sight = (table.host.sight(audience) for table in pair)
        if set(sight.showing) <= set(known):
            assert sight == other_sight
            assert pair[0].notices(audience) == pair[1].notices(audience)
            seen["looks"] += 1
    seen["gone out"] = not all(pair[0].game.hands)
    return seen + Counter(line.split()[1] for line in pair[0].log)


def press_the_same(pair, dice):
    game, other = pair[0].game, pair[1].game
    seat = dice.randrange(game.seats)
    keys = [Key.UNO] * (game.refusal(Action(seat, "uno")) == other.refusal(Action(seat, "uno")))
    twins = [each.twins() & set(each.hands[seat]) for each in (game, other)]
    keys += [Key.JUMP] * (twins[0] == twins[1] and not pair[0].sight.view.choice)
    moves = [move for move in game.moves() if move in other.moves()]
    what = dice.choice(keys if keys and (dice.random() < 0.15 or not moves) else moves or [None])
    for table in pair:
        table.confirm().open()
        if what:
            table.send(seat if isinstance(what, Key) else what.seat, what)


def shows_evidence(table, known):
    return any(line in table.log for line in (f"{seat} challenge" for seat in known))


def watch_any_table(audience, seed):
    rules, seats = any_table(seed)
    if seed % 2:  # so that rounds end, too
        rules, seats = rules.changed(SHORT), 2 + seed % 3 // 2
    others = Random(seed).choices(["open", "covered", "phone"], k=seats - 1)
    return watch(rules, ["phone", *others], audience, seed)


@pytest.mark.parametrize("audience", [SCREEN, Private(0)])
def test_no_sight_or_notice_changes_when_the_cards_hidden_from_it_are_permuted(audience):
    seen = sum((watch_any_table(audience, seed) for seed in range(120)), Counter())
    assert seen["looks"] > 1000
    assert all(seen[verb] for verb in (*VERBS, "gone out")), seen


@pytest.mark.parametrize("place", ["phone", "covered"])
def test_nobody_can_tell_by_waiting_whether_a_hidden_hand_has_drawn_a_card_that_fits(place):
    tables = [
        sit("classic", ["g1 g2", FILLER], table=[place, "phone"], discard="r3", draw=card)
        for card in ("r9", "y9")
    ]
    for table in tables:
        table.open().wait(400).pile(0).wait(9000)
        assert table.log == ["0 draw"]
    assert tables[0].host.sight(Private(1)) == tables[1].host.sight(Private(1))


def draws(notices):
    events = [each.event for each in notices if isinstance(each, Cue)]
    return [event.cards for event in events if isinstance(event, ev.Drew)]


def test_two_audiences_read_the_same_draw_and_only_its_owner_sees_the_card():
    table = sit("classic", ["g1 g2", FILLER], table=["phone", "open"], discard="r3", draw="y9")
    table.pile(0)
    for _ in range(2):
        assert draws(table.host.notices(SCREEN)[0]) == [None]
        assert draws(table.host.notices(Private(0))[0]) == [(parse_card("y9"),)]
    assert (table.sight.view.hands.keys(), table.sight.view.drawn) == ({1}, None)
    assert table.host.sight(Private(0)).view.hands.keys() == {0}


def test_a_refusal_goes_only_to_whoever_pressed():
    table = sit(
        "classic", ["r1 g2", FILLER, FILLER], table=["phone", "phone", "open"], discard="r3"
    )
    table.pile(0)
    assert table.answers(Private(0)) == [Refused(0, Refusal.CARD_FITS)]
    assert table.answers(Private(1)) == table.answers(SCREEN) == []


@pytest.mark.parametrize("place", ["open", "covered"])
def test_asking_as_a_phone_shows_no_hand_that_is_elsewhere(place):
    table = sit("classic", ["g1 g2", FILLER], table=place, discard="r3").open()
    assert table.host.sight(Private(0)).view.hands == {}


def test_an_intent_acts_only_for_its_own_seat():
    table = sit("classic", ["r1 g2 g3", FILLER], table="phone", discard="r3")
    assert table.send(1, Action(0, "play", parse_card("r1"))).wait(500).log == []


def test_a_face_down_card_is_face_down_on_phones_and_its_colour_is_not_theirs_to_name():
    table = sit("party", ["W g1 g2", FILLER], table=["covered", "phone"], discard="r3")
    table.open().wait(400).act("0 play W")
    sight = table.host.sight(Private(1))
    assert (sight.view.top.name, sight.view.choice, sight.choices) == ("r3", None, ())
    sight = table.act("0 colour g").host.sight(Private(1))
    assert (sight.phase, sight.view.colour) == (FaceDown(0), "r")
    assert table.wait(1001).host.sight(Private(1)).view.colour == "g"


class Spy(Bot):
    temperament = Temperament(jumps=1)

    def __init__(self, seat, dice):
        super().__init__(seat, dice)
        self.hands_seen, self.heard = set(), []

    def observe(self, events):
        self.heard += events

    def choose(self, view, moves):
        self.hands_seen |= view.hands.keys()
        return moves[-1]

    def jump(self, view, moves):
        return self.choose(view, moves)


def test_a_bot_sees_and_hears_of_no_hand_but_its_own():
    rules, kinds = PRESETS["party"].changed({"draw_four": "challenge"}), Counter()
    for seed in range(6):
        table = Table(Match(rules, 8, seed).start(), dict.fromkeys(range(8), Spy)).wait(400_000)
        for seat, spy in table.bots.items():
            assert spy.hands_seen <= {seat}
            for event in spy.heard:
                secret = next((getattr(event, n) for n in SECRETS if hasattr(event, n)), None)
                assert secret is None or event.seat == seat
                kinds[type(event), secret is None] += 1
    assert all(kinds[each, True] for each in (ev.Drew, ev.Challenged, ev.Reshuffled))
    assert kinds[ev.Drew, False]


def test_a_finished_host_is_freed_without_the_cycle_collector():
    game = Match(PRESETS["cut-in"], 3, 1).start()
    table = Table(game, {0: bot(ASLEEP), 1: bot(ASLEEP)}, table="covered").wait(9000).open()
    parts = [weakref.ref(part) for part in (table.host, table.host._cover, table.bots[0])]
    gc.disable()
    try:
        table.host = table.bots = None
        assert [part() for part in parts] == [None] * 3
    finally:
        gc.enable()
