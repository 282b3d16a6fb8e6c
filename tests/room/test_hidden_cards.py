"""Nothing that an audience or a bot is handed changes when only cards hidden from it do."""

from collections import Counter
from functools import wraps
from random import Random

import pytest

from game.bots.attentive import AttentiveBot
from game.coach import finished
from game.coach.adviser import Adviser
from game.coach.stored import FinishedRound
from game.live.sight import SCREEN
from game.rules import PRESETS, Match
from tests.live.test_audiences import permuted
from tests.room.party import ALL_FIVE, Party
from tests.samples import some_seeds

# The table, the seats whose cards the watcher knows, and the watcher. None is the bot in seat 0.
WATCHES = {
    "a phone": ("phone phone covered", [0], "mum"),
    "the big screen": ("covered phone phone", [0], SCREEN),
    "a bot": ("hard phone phone", [0], None),
    "the hint and the review": ("open easy easy", [0], SCREEN),
}


def is_same(one, other):
    return (one.name, one.move, one.label) == (other.name, other.move, other.label)


class Twins:
    """Two evenings, which differ only in cards that the watcher has not seen."""

    def __init__(self, watch, seed, handed):
        players, self.known, self.watcher = WATCHES[watch]
        self.dice, self.handed = Random(seed), handed
        preset = self.dice.choice(list(PRESETS))
        house = ALL_FIVE if seed % 3 == 2 else {}
        start = Match(PRESETS[preset], 3, seed).deal()
        starts = start, permuted(start, self.known, self.dice, spared=seed % 2 * 12)
        self.parties = [
            Party(seed).sit(preset, players, options=house, start=each) for each in starts
        ]
        self.seen = Counter()
        self.both(lambda party: None)  # offers are numbered as they are first shown

    def both(self, do):
        """Returns whether the play that everybody sees is still the same."""
        got = []
        for party in self.parties:
            self.handed.clear()
            do(party)
            room = party.room
            shown = self.watcher and (room.screen(self.watcher), room.take_news(self.watcher))
            got.append((shown, self.handed[:]))
        one, other = self.parties
        views = [party.match.live._game.view(self.known) for party in self.parties]
        has_evidence = any(f"{seat} challenge" in one.log for seat in self.known)
        if (
            one.log != other.log
            or views[0] != views[1]
            or views[0].winner is not None
            or has_evidence
        ):
            return False
        assert got[0] == got[1]
        self.seen += Counter(name for name, _ in got[0][1]) + Counter(looks=1)
        return True

    def common_press(self):
        """One that is open in both, and does in both what the rules allow."""
        (one, other), presses = self.parties, []
        games = [party.match.live._game for party in self.parties]
        for audience in (SCREEN, *one.phones):
            for offer in one.screen(audience).offers:
                is_legal = offer.move and not any(game.refusal(offer.move) for game in games)
                gets_on = is_legal or offer.name in ("lift", "go-on", "reply", "resume", "hint")
                presses += [(audience, offer)] * (6 if gets_on else offer.name in ("undo", "pause"))
        self.dice.shuffle(presses)
        return next(
            (audience, offer)
            for audience, offer in presses
            if any(is_same(each, offer) for each in other.screen(audience).offers)
        )

    def step(self):
        (audience, offer), what = self.common_press(), self.dice.random()
        wait = self.dice.choice((50, 450, 1350))

        def do(party):
            offers = party.screen(audience).offers
            party.submit(audience, next(each for each in offers if is_same(each, offer)))
            if what < 0.03 and party.phones:
                party.depart(phone := party.phones[-1]).arrive(phone)
            elif what < 0.05 and party.log:
                party.kill_and_continue()
            party.wait(wait, 150)

        return self.both(do)

    def review(self):
        self.both(lambda party: finished(FinishedRound(1, party.match.round).review(0)))


def compare(watch, seed, handed):
    """Counts what was compared."""
    twins = Twins(watch, seed, handed)
    for step in range(60):
        if not twins.step():
            break
        if "review" in watch and step % 5 == 0:
            twins.review()
    return twins.seen


@pytest.fixture
def handed(monkeypatch):
    """All that a bot with a memory, or the coach, is given."""
    calls = []

    def spy(kind, name):
        method = getattr(kind, name)

        @wraps(method)
        def spying(self, *given):
            calls.append((f"{kind.__name__}.{name}", repr(given)))
            return method(self, *given)

        monkeypatch.setattr(kind, name, spying)

    for name in ("observe", "ponder", "choose", "jump"):
        spy(AttentiveBot, name)
    for name in ("observe", "weigh", "hint"):
        spy(Adviser, name)
    return calls


@pytest.mark.parametrize(
    ("watch", "must_see"),
    [
        ("a phone", ["looks"]),
        ("the big screen", ["looks"]),
        ("a bot", ["AttentiveBot.observe", "AttentiveBot.ponder", "AttentiveBot.choose"]),
        ("the hint and the review", ["Adviser.observe", "Adviser.weigh", "Adviser.hint"]),
    ],
)
@some_seeds(6, of=20)
def test_only_what_was_seen_is_handed_on(handed, watch, must_see, seeds):
    seen = sum((compare(watch, seed, handed) for seed in seeds), Counter())
    assert all(seen[name] >= len(seeds) / 2 for name in must_see), seen
