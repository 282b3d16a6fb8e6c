"""Why one move beats another. Each reason checks all that its sentence claims."""

from collections.abc import Callable
from itertools import islice

from game.rules import Card, Colour
from game.rules.cards import DRAW_FOUR, REVERSE
from game.words import Joined, Text
from game.words import reasons as words
from game.words.names import COLOURS_IN_A_SENTENCE, card_name
from game.words.reasons import Reason

from .clues import Clues
from .lines import Line

SHORT = 2  # a seat with so few cards is about to go out
_LONG = 6  # a hand this large holds a given colour about four times in five
_MOST = 2

Check = Callable[[Line, Line, Clues], Reason | None]


def reasons_for(better: Line, worse: Line, clues: Clues) -> list[Reason]:
    """The weightiest first. One that settles the matter stands alone."""
    for check in _DECISIVE:
        if reason := check(better, worse, clues):
            return [reason]
    if better.giver is not None or worse.giver is not None:
        return []  # the others speak of a hand that would not be kept
    found = (check(better, worse, clues) for check in _TELLING)
    return list(islice(filter(None, found), _MOST))


def _goes_out(better: Line, worse: Line, _: Clues) -> Reason | None:
    view = better.view
    if not better.card or (view.rules.uno == "last_card" and better.seat in view.late):
        return None
    if not better.hand:
        return Reason(words.LAST_CARD)
    run = better.run()
    if len(run) > len(better.hand) and len(run) > len(worse.run()):
        return Reason(words.RUN_OUT, better.next, cards=_names(better, *run))
    return None


def _exchange(better: Line, worse: Line, _: Clues) -> Reason | None:
    view, own = better.view, len(better.hand)
    gets, got = (
        len(line.hand) if line.giver is None else view.counts[line.giver]
        for line in (better, worse)
    )
    if gets >= got or view.partner(better.seat) in {better.giver, worse.giver} - {None}:
        return None
    if better.giver is not None and view.choice:
        return Reason(words.SHORTER_HAND, better.giver, count=gets, more=got)
    if better.giver is not None and gets < own:
        return Reason(words.GOOD_TRADE, better.giver, count=gets, own=own)
    if worse.giver is not None and worse.card and got > len(worse.hand):
        card = _names(worse, worse.card)
        return Reason(words.BAD_TRADE, worse.giver, card=card, count=len(worse.hand), more=got)
    return None


def _debt(better: Line, worse: Line, clues: Clues) -> Reason | None:
    view = better.view
    if view.choice or not view.owed or view.thrower is None:
        return None
    if better.card and worse.move.verb == "take" and _is_rival(better, better.next):
        owed = view.owed + better.card.amount
        return Reason(words.PASS_IT_ON, better.next, count=view.owed, owed=owed)
    cards, colour = view.counts[view.thrower], clues.before_top
    if better.move.verb == "challenge" and cards >= _LONG and colour:
        if clues.drew_on.get(view.thrower) != colour:
            return Reason(words.LIKELY_BLUFF, view.thrower, count=cards, colour=_colour(colour))
    elif worse.move.verb == "challenge" and colour:
        if clues.drew_on.get(view.thrower) == colour:
            return Reason(words.DREW_SO_NO_BLUFF, view.thrower, colour=_colour(colour))
        if cards <= SHORT:
            return Reason(words.UNLIKELY_BLUFF, view.thrower, count=cards, colour=_colour(colour))
    return None


def _spares_partner(better: Line, worse: Line, _: Clues) -> Reason | None:
    hits = [line.attacks and not _is_rival(line, line.next) for line in (better, worse)]
    if worse.card and hits == [False, True]:
        return Reason(words.HITS_PARTNER, worse.next, card=_names(worse, worse.card))
    return None


def _stops_a_rival(better: Line, worse: Line, _: Clues) -> Reason | None:
    view, threat = better.view, worse.answerer
    if not better.card or view.choice or not _is_threat(worse, threat):
        return None
    if worse.card and worse.card.amount:
        return None
    count, card = view.counts[threat], _names(better, better.card)
    if better.card.amount and better.next == threat:
        return Reason(words.MAKE_THEM_DRAW, threat, count=count, card=card)
    if better.skips and better.next == threat and (view.seats > 2 or len(better.run()) > 1):
        return Reason(words.SKIP_THEM, threat, count=count, card=card)
    if _is_threat(better, better.answerer) or view.seats == 2:
        return None
    if better.card.face == REVERSE:
        return Reason(words.TURN_AWAY, threat, count=count, card=card)
    if worse.card and (worse.skips or worse.card.face == REVERSE):
        return Reason(
            words.HANDS_THEM_THE_TURN, threat, count=count, card=_names(worse, worse.card)
        )
    return None


def _keeps_a_wild(better: Line, worse: Line, _: Clues) -> Reason | None:
    if not (worse.card and worse.card.is_wild) or (better.card and better.card.is_wild):
        return None
    return Reason(words.KEEP_THE_WILD, card=_names(worse, worse.card))


def _bluff(better: Line, worse: Line, _: Clues) -> Reason | None:
    view = better.view
    is_draw_four = worse.card and worse.card.face == DRAW_FOUR and worse.card != better.card
    can_be_challenged = is_draw_four and view.rules.draw_four == "challenge" and not view.owed
    if can_be_challenged and view.colour and worse.held(view.colour):
        return Reason(words.BLUFF, colour=_colour(view.colour))
    return None


def _chain(better: Line, worse: Line, _: Clues) -> Reason | None:
    run, other = better.run(), worse.run()
    if len(run) > max(1, len(other)):
        return Reason(words.CHAIN, better.next, cards=_names(better, *run))
    if better.view.choice or not (worse.card and worse.skips and worse.view.seats == 2):
        return None
    if not worse.card.is_wild and worse.hand and not any(map(_follows(worse), worse.hand)):
        return Reason(words.NOTHING_TO_FOLLOW, card=_names(worse, worse.card))
    return None


def _sheds_a_card(better: Line, worse: Line, _: Clues) -> Reason | None:
    if not better.card or better.card.is_wild:
        return None
    said = {"draw": words.NO_NEED_TO_DRAW, "pass": words.NO_NEED_TO_PASS}.get(worse.move.verb)
    return Reason(said, card=_names(better, better.card)) if said else None


def _plays_a_pair(better: Line, worse: Line, _: Clues) -> Reason | None:
    def has_twin(line: Line) -> bool:
        kind = line.view.rules.jump_in
        if not line.card or line.card.amount or line.card not in line.hand:
            return False
        return kind == "identical" or (kind != "off" and line.card.is_number)

    if better.card and has_twin(better) and not has_twin(worse):
        return Reason(words.PAIR, card=_names(better, better.card))
    return None


def _reads_the_rival(better: Line, worse: Line, clues: Clues) -> Reason | None:
    if not (better.colour and worse.colour) or better.colour == worse.colour:
        return None
    rival = better.answerer
    if not _is_rival(better, rival) or (better.card and better.card.amount and not better.skips):
        return None
    if clues.drew_on.get(rival) == better.colour:
        return Reason(words.DREW_ON, rival, colour=_colour(better.colour))
    if clues.named.get(rival) == worse.colour and rival == worse.answerer:
        return Reason(words.NAMED, rival, colour=_colour(worse.colour))
    return None


def _keeps_its_colour(better: Line, worse: Line, _: Clues) -> Reason | None:
    if not (better.card and worse.card and better.colour and worse.colour):
        return None
    held, other = better.held(better.colour), worse.held(worse.colour)
    if better.colour == worse.colour or held <= other or (other and held < other + 2):
        return None
    said = words.LONGER_COLOUR if other else words.OWN_COLOUR
    return Reason(said, colour=_colour(better.colour), count=held, other=_colour(worse.colour))


def _sheds_points(better: Line, worse: Line, _: Clues) -> Reason | None:
    rival = about_to_go_out(better)
    if rival is None or not better.card or better.view.rules.scoring != "lowest":
        return None
    if better.card.points >= points_shed(worse) + 10:
        return Reason(words.SHED_POINTS, rival, count=better.card.points)
    return None


def about_to_go_out(line: Line) -> int | None:
    """The rival who is nearest to it, if any is near."""
    threats = [seat for seat in range(line.view.seats) if _is_threat(line, seat)]
    return min(threats, key=line.view.counts.__getitem__, default=None)


def points_shed(line: Line) -> int:
    return line.card.points if line.card else 0


def _follows(line: Line) -> Callable[[Card], bool]:
    assert line.card
    face, by_symbol = line.card.face, line.view.rules.symbol_match
    return lambda card: (
        card.is_wild or line.colour in card.colours or (by_symbol and card.face == face)
    )


def _is_rival(line: Line, seat: int) -> bool:
    return seat not in (line.seat, line.view.partner(line.seat))


def _is_threat(line: Line, seat: int) -> bool:
    return _is_rival(line, seat) and line.view.counts[seat] <= SHORT


def _names(line: Line, *cards: Card) -> Text:
    return Joined(", ", tuple(card_name(card, line.view.rules) for card in cards))


def _colour(colour: Colour) -> Text:
    return COLOURS_IN_A_SENTENCE[colour]


_DECISIVE: tuple[Check, ...] = (_goes_out, _exchange, _debt, _spares_partner)
_TELLING: tuple[Check, ...] = (
    _stops_a_rival,
    _keeps_a_wild,
    _bluff,
    _chain,
    _plays_a_pair,
    _sheds_a_card,
    _reads_the_rival,
    _keeps_its_colour,
    _sheds_points,
)
