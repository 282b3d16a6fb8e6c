"""Plays a match through again, and finds a true award for each person, no two alike."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from game.records import RoundRecord, Step
from game.records.record import replay
from game.rules import Card, Event, Match, Result, Round
from game.rules import events as ev
from game.seats.line_up import LineUp

from .screen import Award

_AT_LEAST = 4  # awards: bots get some, where there are fewer people
# How much each kind is worth telling, and the least figure for which it is.
_MERITS = {
    "escape": (100, 10),
    "reflex": (90, 1),
    "bluffs": (85, 1),
    "catches": (80, 1),
    "hits": (75, 4),
    "run": (70, 3),
    "jumps": (65, 1),
    "stacks": (60, 1),
    "swaps": (55, 1),
    "wins": (50, 1),
    "taken": (48, 4),
    "wilds": (45, 1),
    "skips": (42, 1),
    "reverses": (40, 1),
    "shouts": (35, 1),
    "plays": (20, 1),
    # Ten of these hold for anybody who was dealt a card, so ten people can each have their own.
    "dealt-wilds": (4, 1),
    "one-colour": (3.5, 3),
    "dealt-actions": (3, 1),
    "rich-hand": (2.8, 0),
    "colours": (2.6, 1),
    "dealt-numbers": (2.4, 1),
    "held": (2, 1),
    "kinds": (1.5, 1),
    "rich-card": (1.2, 0),
    "dealt": (0.3, 1),
    "rounds": (0.2, 1),
    "company": (0.1, 1),
    "seat": (0.01, 1),
}


class _Feats(dict[str, int]):
    """One player's figure for each kind of award."""

    def add(self, kind: str, count: int = 1) -> None:
        self[kind] = self.get(kind, 0) + count

    def reach(self, kind: str, figure: int) -> None:
        best = min if kind == "reflex" else max
        self[kind] = best(self.get(kind, figure), figure)

    def are_dealt(self, hand: Sequence[Card]) -> None:
        colours = Counter(colour for card in hand for colour in card.colours)
        self.add("rounds")
        self.add("dealt", len(hand))
        self.add("dealt-wilds", sum(card.is_wild for card in hand))
        self.add("dealt-numbers", sum(card.is_number for card in hand))
        self.add("dealt-actions", sum(not card.is_number for card in hand))
        self.reach("one-colour", max(colours.values(), default=0))
        self.reach("colours", len(colours))
        self.reach("rich-hand", sum(card.points for card in hand))
        self.reach("rich-card", max((card.points for card in hand), default=0))
        self.reach("kinds", len(set(hand)))
        self.reach("held", len(hand))


class _Players:
    """Feats follow a player from seat to seat, and through a change of name."""

    def __init__(self, line_up: LineUp) -> None:
        self._line_up = line_up
        self._feats = defaultdict[object, _Feats](_Feats)

    def at(self, line_up: LineUp) -> list[_Feats]:
        """By the seats of `line_up`, which follows the last one that was given."""
        if line_up is not self._line_up:
            before = {(each.id, each.player, each.phone): each.who for each in self._line_up.seats}
            self._feats |= {
                each.who: self._feats.pop(was, _Feats())
                for each in line_up.seats
                if (was := before.get((each.id, each.player, each.phone))) and each.is_person
            }
            self._line_up = line_up
        return [self._feats[each.who] for each in line_up.seats]


class _RoundFeats:
    """Credits what happens in one round. What a bot does for a person is credited to nobody."""

    def __init__(self, game: Round, dealt: list[_Feats]) -> None:
        self._game, self._dealt = game, dealt
        self._most = [len(hand) for hand in game.hands]
        self._helped: set[int] = set()  # seats that were not played by one player throughout
        self._hitter: tuple[int, _Feats] | None = None  # who last added to what is to be drawn
        self._run = 0
        for feats, hand in zip(dealt, game.hands, strict=True):
            feats.are_dealt(hand)

    def follow(self, step: Step, line_up: LineUp, feats: list[_Feats]) -> None:
        index = step.action.seat
        seat, own = line_up.seats[index], feats[index]
        if seat.stand_in or step.timed_out:
            own = _Feats()
        if own is not self._dealt[index]:
            self._helped.add(index)
        if step.jumped and step.reaction_ms:
            own.reach("reflex", step.reaction_ms)
        for event in replay(self._game, step):
            if not (isinstance(event, ev.Shouted) and seat.handicap.shouts_made):
                self._credit(event, index, own)
        self._most = list(map(max, self._most, map(len, self._game.hands)))
        own.reach("held", len(self._game.hands[index]))

    def _credit(self, event: Event, mover: int, own: _Feats) -> None:
        match event:
            case ev.Played(_, card, jumped, owed, in_run):
                self._run = self._run + 1 if in_run else 1
                self._hitter = (mover, own) if owed else None
                own.reach("run", self._run)
                own.add("plays")
                own.add("jumps", jumped)
                own.add("stacks", 0 < card.amount < owed)
                own.add("wilds", card.is_wild)
                own.add("skips", card.skips)
                own.add("reverses", card.reverses and not card.is_wild)
            case ev.Drew(seat, count, _, "debt"):
                if self._hitter and self._hitter[0] != seat:
                    self._hitter[1].add("hits", count)
                if seat == mover and seat not in self._game.knocked_out:
                    own.reach("taken", count)
            case ev.Challenged(bluffed=True):
                own.add("bluffs")
            case ev.Caught():
                own.add("catches")
            case ev.Swapped():
                own.add("swaps")
            case ev.Shouted():
                own.add("shouts")
            case ev.Won(seat) if seat not in self._helped:
                self._dealt[seat].add("wins")
                if partner := self._partner_of(seat):
                    partner.add("wins")
                self._dealt[seat].reach("escape", self._most[seat])

    def _partner_of(self, seat: int) -> _Feats | None:
        partner = self._game.partner(seat)
        return None if partner is None or partner in self._helped else self._dealt[partner]


class MatchFeats:
    """The feats of a match. It keeps no round, so that a long match does not grow."""

    def __init__(self, seed: int, first_line_up: LineUp) -> None:
        self._seed, self._players = seed, _Players(first_line_up)
        self._results: list[Result] = []

    def add(self, played: RoundRecord) -> Iterator[None]:
        """The next round. It pauses after each action."""
        players = self._players
        match = Match(played.line_up.rules, len(played.line_up.seats), self._seed)
        match.results = self._results  # which decide the seed of a reshuffle
        watched = _RoundFeats(match.start(played.position), players.at(played.line_up))
        for index, step in enumerate(played.steps):
            seated = played.line_up_at(index)
            watched.follow(step, seated, players.at(seated))
            yield
        self._results += filter(None, [played.result])

    def feats(self, line_up: LineUp) -> list[dict[str, int]]:
        """For each seat of `line_up`, every award that it could get."""
        others = len(line_up.seats) - 1
        return [
            {kind: figure for kind, figure in feats.items() if figure >= _MERITS[kind][1]}
            | {"company": others, "seat": seat}
            for seat, feats in enumerate(self._players.at(line_up), 1)
        ]


def shared_out(feats: Sequence[dict[str, int]], people: Sequence[int]) -> tuple[Award, ...]:
    """The most telling claim is granted first, and people's before those of bots."""
    granted: dict[int, Award] = {}
    claims = sorted(_claims(feats), key=lambda each: (each[1].seat not in people, -each[0]))
    for _, award in claims:
        is_free = award.seat not in granted and all(a.kind != award.kind for a in granted.values())
        if is_free and (award.seat in people or len(granted) < _AT_LEAST):
            granted[award.seat] = award
    return tuple(granted.values())


def _claims(feats: Sequence[dict[str, int]]) -> Iterator[tuple[float, Award]]:
    """A claim counts for less, the further it falls short of the table's best."""
    for kind, (merit, least) in _MERITS.items():
        figures = {seat: own[kind] for seat, own in enumerate(feats) if kind in own}
        for seat, figure in figures.items():
            if kind == "reflex":
                share = min(figures.values()) / figure
            else:  # and one of a thing is less to tell than several
                share = (figure + 1) / (max(*figures.values(), least + 2) + 1)
            yield merit * share, Award(seat, kind, figure)
