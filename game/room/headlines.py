"""News that stays: what has been done to or by each person since they last moved.

It is read from the round's history, so a reload, an undo or a stand-in loses none of it.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from game.live.round import LiveRound
from game.rules import Card, Event, Rules, View
from game.rules import events as ev
from game.rules.questions import debtors
from game.words import Cast, Joined, Text
from game.words.language import About, Between
from game.words.names import card_name
from game.words.play import narrator
from game.words.play import news as words

from .screen import Headline, Tone

_MOST = 4  # headlines on a screen. More than that pile up only while a stand-in plays
Sentence = Callable[[Cast], Text]


class Story(NamedTuple):
    """A headline, before it is known who reads it."""

    after: float  # so many entries of the round's history, of which the deal is the first
    sentences: tuple[Sentence, ...]
    by: int | None = None
    tone: Tone = "plain"
    is_private: bool = False  # it names cards of that hand

    def headline(self, cast: Cast) -> Headline:
        said = (each(cast) for each in self.sentences)
        return Headline(Joined(" ", tuple(filter(None, said))), self.by, self.tone)


@dataclass(slots=True)
class _SinceMoving:
    moved_at: int = 0  # the entry of the history
    stories: list[Story] = field(default_factory=list)
    drawn: Counter[Card] = field(default_factory=Counter)
    has_another_hand: bool = False


class Headlines:
    def __init__(self, live: LiveRound, rules: Rules) -> None:
        self._live, self._rules = live, rules
        self._read = 0
        self._seats: defaultdict[int, _SinceMoving] = defaultdict(_SinceMoving)
        self._last: ev.Played | ev.Opened | None = None  # the card on top

    def of(
        self,
        seats: Collection[int],
        view: View,
        cast: Cast,
        announced: Callable[[int], list[Story]],
    ) -> tuple[Headline, ...]:
        """The newest first, for those who read one screen."""
        self._catch_up()
        stories = list[Story]()
        for seat in seats:
            since, is_alone_with_it = self._seats[seat], seat == cast.you and seat in view.hands
            stories += (each for each in since.stories if is_alone_with_it or not each.is_private)
            stories += (each for each in announced(seat) if each.after > since.moved_at)
            is_to_move = view.turn == seat and view.winner is None
            is_spinning = view.top.is_roulette and not view.colour and is_to_move
            if self._last and (is_spinning or (seat in debtors(view) and not view.choice)):
                stories.append(Story(self._read, (self._attack(seat),), self._player, "bad"))
        stories.sort(key=lambda story: story.after)
        once = {(each := story.headline(cast)).text: each for story in reversed(stories)}
        return tuple(once.values())[:_MOST]

    def new_cards(self, seat: int, view: View) -> tuple[Card, ...]:
        self._catch_up()
        since, hand = self._seats[seat], view.hands.get(seat, ())
        if since.has_another_hand:
            return tuple(hand)
        return tuple((since.drawn & Counter(hand)).elements()) if since.drawn else ()

    def _catch_up(self) -> None:
        for events, made in self._live.shown_history(self._read):
            mover = None if made == "by itself" else self._mover(events)
            if mover is not None and made == "pressed":
                self._seats[mover] = _SinceMoving(self._read)
            self._read += 1
            if made == "timed out" and (mover := _chooser(events[0], mover)) is not None:
                late = Story(self._read, (_about(words.TIMED_OUT, mover),), mover, "bad")
                self._seats[mover].stories.append(late)
            for event in events:
                self._follow(event)
                for seat, story in self._stories(event, events[0]):
                    self._seats[seat].stories.append(story)

    def _mover(self, events: Sequence[Event]) -> int | None:
        """Not of a shout or a catch, nor of what only finishes a move."""
        match next(each for each in events if not isinstance(each, ev.Reshuffled)):
            case ev.Played(seat, in_run=False) | ev.Drew(seat) | ev.Passed(seat):
                return seat
            case ev.Challenged(seat):
                return seat
            case ev.Named(seat) if self._last and self._last.card.is_roulette:
                return seat
        return None

    def _follow(self, event: Event) -> None:
        match event:
            case ev.Played() | ev.Opened():
                self._last = event
            case ev.Drew(seat, _, cards, cause) if cause != "deal":
                self._seats[seat].drawn.update(cards or ())
            case ev.Swapped(seat, target):
                self._seats[seat].has_another_hand = self._seats[target].has_another_hand = True
            case ev.Rotated(moves=moves):
                for _, taker in moves:
                    self._seats[taker].has_another_hand = True

    @property
    def _player(self) -> int | None:
        return self._last.seat if isinstance(self._last, ev.Played) else None

    def _stories(self, event: Event, first: Event) -> Iterator[tuple[int, Story]]:
        """Each with the seat that it is for. `first` is the first event of the same action."""
        story, last, player = partial(Story, self._read), self._last, self._player
        match event:
            case ev.Drew(_, _, _, cause) if cause != "deal":
                yield from self._draw(event, first)
            case ev.Played(seat, passed=passed):
                for each in passed:
                    yield (
                        each,
                        story((self._with_card(words.JUMPED_PAST, seat, each),), seat, "bad"),
                    )
            case ev.Skipped(seat) if isinstance(last, ev.Opened):
                yield (
                    seat,
                    story((partial(narrator.opening, last, rules=self._rules),), None, "bad"),
                )
            case ev.Skipped(seat) if player is not None and player != seat:
                yield seat, story((self._with_card(words.SKIPPED, player, seat),), player, "bad")
            case ev.SkippedAll(seat, skipped):
                for each in skipped:
                    yield each, story((self._with_card(words.SKIPPED, seat, each),), seat, "bad")
            case ev.Swapped(seat, target):
                swapped = (_between(words.SWAPPED, seat, target),)
                yield seat, story(swapped, seat)
                yield target, story(swapped, seat, "bad")
            case ev.Rotated(moves=moves) if player is not None:
                for giver, taker in moves:
                    said = _about(words.ROTATED, player), partial(_whose_hand, giver)
                    yield taker, story(said, player, "plain" if taker == player else "bad")
            case ev.KnockedOut(seat):
                yield seat, story((_about(words.KNOCKED_OUT, seat),), seat, "bad")

    def _draw(self, drew: ev.Drew, first: Event) -> Iterator[tuple[int, Story]]:
        story, seat = partial(Story, self._read), drew.seat
        outcome = _about(words.DREW, seat, count=drew.count)
        if isinstance(first, ev.Caught | ev.Challenged):
            told = words.CAUGHT
            if isinstance(first, ev.Challenged):
                told = words.A_BLUFF if first.bluffed else words.NO_BLUFF
            said = _between(told, first.seat, first.target), outcome
            for each in (first.seat, first.target):
                yield each, story(said, first.seat, "bad" if each == seat else "good")
        elif drew.cause == "silence":
            yield seat, story((_about(words.NO_LAST_SHOUT, seat), outcome), seat, "bad")
        elif drew.cause != "draw":
            yield seat, story((self._attack(seat), outcome), self._player, "bad")
        elif drew.cards:
            named = narrator.own_draw(drew.cards, self._rules)
            yield seat, story((lambda _: named,), seat, is_private=True)

    def _attack(self, target: int) -> Sentence:
        """How the top card has come to make `target` draw."""
        last = self._last
        assert last
        card, name = last.card, card_name(last.card, self._rules)
        if isinstance(last, ev.Opened):
            return lambda _: words.OPENED_WITH(card=name)
        if last.seat == target:
            return _about(words.CAME_BACK, target, card=name)
        if card.hits_all:
            return _about(words.PLAYED_ON_ALL, last.seat, card=name)
        if card.amount and last.owed > card.amount:
            return _about(words.STACKED, last.seat, card=name, total=last.owed)
        is_own = card.amount or card.is_roulette
        return self._with_card(words.PLAYED_ON if is_own else words.DEFLECTED, last.seat, target)

    def _with_card(self, told: Between, seat: int, target: int) -> Sentence:
        assert self._last
        return _between(told, seat, target, card=card_name(self._last.card, self._rules))


def _chooser(first: Event, mover: int | None) -> int | None:
    """The `mover`, or whoever only finishes a move: with a colour, a swap or more of a run."""
    return first.seat if isinstance(first, ev.Named | ev.Swapped | ev.Played | ev.Kept) else mover


def _about(told: About, seat: int, **places: Text | int) -> Sentence:
    return lambda cast: cast.about(seat, told, **places)


def _between(told: Between, seat: int, target: int, **places: Text | int) -> Sentence:
    return lambda cast: cast.between(seat, target, told, **places)


def _whose_hand(giver: int, cast: Cast) -> Text:
    """Those who share a screen have one headline between them."""
    return "" if cast.you is None else words.HAND_OF(name=cast.names[giver])
