"""Why one move beats another. Each reason checks all that its sentence claims."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from game.bots.memory import Outlook
from game.rules import COLOURS, Card, Colour
from game.rules.cards import CARDS
from game.rules.forecast import Forecast
from game.rules.questions import NEARLY_OUT
from game.words import Joined, Message, Text
from game.words.alone import reasons as words
from game.words.alone.reasons import Reason
from game.words.names import COLOURS_IN_A_SENTENCE, card_name

from . import Work
from .clues import Clue, Clues
from .runs import likely_win, longest_chain, runs_to_come

_LONG = 6  # a hand this large holds a given colour about four times in five
_FAR_FROM_OUT = 4
_LIKELIER, _FAR_LIKELIER = 0.05, 0.15  # to lack one colour than another
_LACKS: dict[Clue | None, Message] = {
    "drew": words.DREW_ON,
    "wild": words.WILD_ON,
    "left": words.LEFT,
}
_MOST = 2
_MOST_COMPARED = 4  # other moves


class Known(NamedTuple):
    """Besides the view."""

    outlook: Outlook
    clues: Clues


Check = Callable[[Forecast, Forecast, Known], Reason | None]


def reasons_for(better: Forecast, others: Sequence[Forecast], known: Known) -> Work[list[Reason]]:
    """Why it beats one or another, the weightiest first. One that settles it stands alone."""
    found: list[Reason] = []
    for check in (*_DECISIVE, *_TELLING):
        for worse in others[:_MOST_COMPARED]:
            # The other checks speak of a hand that would not be kept.
            is_kept = better.giver is None and worse.giver is None
            if (is_kept or check in _ABOUT_TRADES_TOO) and (reason := check(better, worse, known)):
                found.append(reason)
                break
        if found and (check in _DECISIVE or len(found) == _MOST):
            break
        if check in _SLOW:
            yield
    return found


def _goes_out(better: Forecast, worse: Forecast, _: Known) -> Reason | None:
    if better.card and better.hand and (run := likely_win(better)) and not likely_win(worse):
        cards = words.listed(run, better.view.rules)
        return None if better.view.choice else Reason(words.LIKELY_WIN, better.next, cards=cards)
    return None


def _exchange(better: Forecast, worse: Forecast, _: Known) -> Reason | None:
    view, own = better.view, len(better.hand)
    gets, got = better.count, worse.count
    if gets >= got or view.partner(better.seat) in {better.giver, worse.giver} - {None}:
        return None
    if better.giver is not None and view.choice:
        return Reason(words.SHORTER_HAND, better.giver, count=gets, more=got)
    if better.giver is not None and gets < own:
        return Reason(words.GOOD_TRADE, better.giver, count=gets, own=own)
    if worse.giver is not None and worse.card and got > len(worse.hand) > 0:
        card = _names(worse, worse.card)
        return Reason(words.BAD_TRADE, worse.giver, card=card, count=len(worse.hand), more=got)
    return None


def _debt(better: Forecast, worse: Forecast, known: Known) -> Reason | None:
    view, memory = better.view, known.outlook.memory
    if view.choice or not view.owed or view.thrower is None:
        return None
    if better.card and worse.move.verb == "take" and _is_rival(better, better.next):
        return Reason(words.PASS_IT_ON, better.next, count=view.owed, owed=better.owed)
    cards, colour = view.counts[view.thrower], _known(memory.before_top)
    drew_on = _known(memory.drew_on[view.thrower])
    if better.move.verb == "challenge" and cards >= _LONG and colour:
        if drew_on != colour:
            return Reason(words.LIKELY_BLUFF, view.thrower, count=cards, colour=_colour(colour))
    elif worse.move.verb == "challenge" and colour:
        if drew_on == colour:
            return Reason(words.DREW_SO_NO_BLUFF, view.thrower, colour=_colour(colour))
        if cards <= NEARLY_OUT:
            return Reason(words.UNLIKELY_BLUFF, view.thrower, count=cards, colour=_colour(colour))
    return None


def _minds_the_partner(better: Forecast, worse: Forecast, _: Known) -> Reason | None:
    view, partner = better.view, better.view.partner(better.seat)
    if partner is None or view.choice:
        return None
    hits = [line.attacks and line.next == partner for line in (better, worse)]
    if worse.card and hits == [False, True]:
        return Reason(words.HITS_PARTNER, partner, card=_names(worse, worse.card))
    count = view.counts[partner]
    if better.card and better.answerer == partner != worse.answerer and count <= NEARLY_OUT:
        return Reason(words.HELPS_PARTNER, partner, card=_names(better, better.card), count=count)
    return None


def _avoids_a_trap(better: Forecast, worse: Forecast, _: Known) -> Reason | None:
    if not worse.card or worse.view.choice:
        return None
    if worse.backfires and not better.backfires:
        return Reason(words.BACKFIRES, card=_names(worse, worse.card))
    if not worse.spends_its_finish or better.spends_its_finish:
        return None
    if better.card and better.card.is_wild:
        return Reason(words.WILD_FIRST)
    return Reason(words.SPENDS_THE_FINISH, card=_names(worse, worse.card))


def _gives_a_way_out(better: Forecast, worse: Forecast, known: Known) -> Reason | None:
    """The last card of the next seat is known, because it was, or would be, this seat's own."""
    memory = known.outlook.memory

    def way_out(line: Forecast) -> Card | None:
        rival, view = line.answerer, line.view
        if line.attacks or not _is_rival(line, rival):
            return None
        if line.giver is None:
            given = memory.given[memory.hand_of[rival]]
            held = [card for card in CARDS if given[card.order] and view.counts[rival] == 1]
        else:
            gets_ours = line.giver == rival or bool(line.card and line.card.exchange == "rotate")
            held = list(line.hand) if gets_ours and len(line.hand) == 1 else []
        return next(filter(line.fits, filter(view.rules.may_finish, held)), None)

    if worse.card and (card := way_out(worse)) and not way_out(better):
        said = words.HOLDS_A_WAY_OUT if worse.giver is None else words.GETS_A_WAY_OUT
        return Reason(
            said, worse.answerer, card=_names(worse, worse.card), last=_names(worse, card)
        )
    return None


def _stops_a_rival(better: Forecast, worse: Forecast, known: Known) -> Reason | None:
    """Whatever else is said, a rival who is nearly out comes first."""
    view, threat = better.view, worse.answerer
    card, count = _names(better, better.card) if better.card else "", view.counts[threat]
    if better.card and better.card.amount and not view.choice and _is_threat(better, better.next):
        return Reason(words.MAKE_THEM_DRAW, better.next, count=view.counts[better.next], card=card)
    if not _is_threat(worse, threat) or (worse.owed and worse.next == threat):
        return None
    if better.answerer == threat or not better.card:
        is_read = _reads_the_rival(better, worse, known)
        return Reason(words.PLAYS_NEXT, threat, count=count) if is_read else None
    is_duel = len(view.seats_in) == 2
    if better.skips and better.next == threat and (not is_duel or len(longest_chain(better)) > 1):
        return Reason(words.SKIP_THEM, threat, count=count, card=card)
    is_as_bad = _is_threat(better, better.answerer) and view.counts[better.answerer] <= count
    if is_as_bad or is_duel:
        return None
    if better.card.reverses:
        return Reason(words.TURN_AWAY, threat, count=count, card=card)
    if worse.card and (worse.skips or worse.card.reverses):
        card = _names(worse, worse.card)
        return Reason(words.HANDS_THEM_THE_TURN, threat, count=count, card=card)
    return None


def _lays_more(better: Forecast, worse: Forecast, _: Known) -> Reason | None:
    left, other = (len(line.hand) - len(line.run) for line in (better, worse))
    along = better.view.counts[better.seat] - 1 - left
    if better.card and along > 0 and left < other:
        return Reason(words.MORE_AT_ONCE, card=_names(better, better.card), count=along)
    return None


def _keeps_a_wild(better: Forecast, worse: Forecast, _: Known) -> Reason | None:
    wild, spent = worse.card, better.card
    if not (wild and wild.is_wild):
        return None
    card = _names(worse, wild)
    if spent and spent.is_wild:
        is_smaller = spent.amount < wild.amount and not spent.is_roulette
        return (
            Reason(words.SMALLER_WILD, card=_names(better, spent), other=card)
            if is_smaller
            else None
        )
    is_the_last_wild = len(worse.hand) < 4 and not any(each.is_wild for each in worse.hand)
    is_for_last = is_the_last_wild and worse.view.rules.may_finish(wild)
    return Reason(words.KEEP_THE_WILD if is_for_last else words.SAVE_THE_WILD, card=card)


def _keeps_a_run(better: Forecast, worse: Forecast, _: Known) -> Reason | None:
    if better.answerer == better.seat or not better.card or better.view.choice:
        return None
    if (runs := runs_to_come(better)) and len(runs) > len(runs_to_come(worse)):
        return Reason(words.RUN_TO_COME, cards=words.listed(runs[0], better.view.rules))
    return None


def _saves_an_attack(better: Forecast, worse: Forecast, _: Known) -> Reason | None:
    view, spent = worse.view, worse.card
    if not (spent and worse.attacks and better.card) or better.attacks or spent.is_wild:
        return None
    card, count = _names(worse, spent), view.counts[worse.next]
    if spent.amount and view.rules.stacking != "off" and not any(c.amount for c in worse.hand):
        return Reason(words.KEEP_AN_ANSWER, card=card)
    if count >= _FAR_FROM_OUT and about_to_go_out(worse) is None:
        return Reason(words.SAVE_THE_ATTACK, worse.next, card=card, count=count)
    return None


def _bluff(better: Forecast, worse: Forecast, _: Known) -> Reason | None:
    view = better.view
    is_draw_four = worse.card and worse.card.can_bluff and worse.card != better.card
    can_be_challenged = is_draw_four and view.rules.draw_four == "challenge" and not view.owed
    if can_be_challenged and view.colour and worse.held(view.colour):
        return Reason(words.BLUFF, colour=_colour(view.colour))
    return None


def _chain(better: Forecast, worse: Forecast, _: Known) -> Reason | None:
    if better.view.choice:
        return None
    run, other = longest_chain(better), longest_chain(worse)
    if len(run) > max(1, len(other)):
        return Reason(words.CHAIN, better.next, cards=_names(better, *run))
    if not (worse.card and worse.answerer == worse.seat):
        return None
    if not worse.card.is_wild and worse.hand and not any(map(worse.fits, worse.hand)):
        return Reason(words.NOTHING_TO_FOLLOW, card=_names(worse, worse.card))
    return None


def _sheds_a_card(better: Forecast, worse: Forecast, _: Known) -> Reason | None:
    if not better.card or better.card.is_wild:
        return None
    said = {"draw": words.NO_NEED_TO_DRAW, "pass": words.NO_NEED_TO_PASS}.get(worse.move.verb)
    return Reason(said, card=_names(better, better.card)) if said else None


def _plays_a_pair(better: Forecast, worse: Forecast, _: Known) -> Reason | None:
    def has_twin(line: Forecast) -> bool:
        if not line.card or line.card.amount or line.card not in line.hand:
            return False
        return line.card in replace(line.view, top=line.card, window=True).twins()

    if better.card and has_twin(better) and not has_twin(worse):
        return Reason(words.PAIR, card=_names(better, better.card))
    return None


def _keeps_a_pair(better: Forecast, worse: Forecast, _: Known) -> Reason | None:
    pair, rules = worse.card, better.view.rules
    if not (pair and pair.is_number) or rules.jump_in == "off" or rules.exchange(pair):
        return None
    is_kept = better.hand.count(pair) == 2 and len(better.hand) < _FAR_FROM_OUT
    return Reason(words.KEEP_THE_PAIR, card=_names(worse, pair)) if is_kept else None


def _minds_the_trades(better: Forecast, worse: Forecast, _: Known) -> Reason | None:
    """Where hands change owners, a short one is not always worth having."""
    view = better.view
    if not view.rules.seven_zero or view.choice or view.owed:
        return None
    seven = next((card for card in better.hand if card.exchange == "swap"), None)
    if better.giver is None and seven and worse.card is seven:
        return Reason(words.TRADE_LATER, card=_names(worse, seven))
    if better.giver is not None and worse.giver is None and better.card:
        is_cheap = better.card.exchange == "rotate" and better.count <= len(better.hand) + 1
        return Reason(words.FORCED_TRADE, card=_names(better, better.card)) if is_cheap else None
    if better.card or not worse.card or worse.giver is not None:
        return None
    if seven:
        return Reason(words.DRAW_AND_TRADE, card=_names(worse, seven))
    is_left_with_one = len(worse.hand) == 1 and not worse.hand[0].is_wild
    return Reason(words.INVITES_A_TRADE) if is_left_with_one else None


def _reads_the_rival(better: Forecast, worse: Forecast, known: Known) -> Reason | None:
    """A clue is quoted only while the odds still bear it out."""
    rival, good, bad = better.answerer, better.colour, worse.colour
    if not (good and bad and _is_rival(better, rival)) or (better.owed and better.next == rival):
        return None
    lacks, clues = known.outlook.lacks[rival], known.clues.about[rival]
    likelier = lacks[COLOURS.index(good)] - lacks[COLOURS.index(bad)]
    if likelier < _LIKELIER:
        return None
    colours = {"colour": _colour(good), "other": _colour(bad)}
    if said := _LACKS.get(clues.get(good)):
        return Reason(said, rival, **colours)
    if rival != worse.answerer:
        return None
    if clues.get(bad) == "named":
        return Reason(words.NAMED, rival, colour=_colour(bad))
    return Reason(words.UNLIKELY_COLOUR, rival, **colours) if likelier >= _FAR_LIKELIER else None


def _keeps_its_colour(better: Forecast, worse: Forecast, _: Known) -> Reason | None:
    if not (better.card and worse.card and better.colour and worse.colour):
        return None
    held, other = better.held(better.colour), worse.held(worse.colour)
    if better.colour == worse.colour or held <= other:
        return None
    said = words.LONGER_COLOUR if other else words.OWN_COLOUR
    if len(better.hand) == 1:
        said = words.LAST_COLOUR
    colours = {"colour": _colour(better.colour), "other": _colour(worse.colour)}
    return Reason(said, None, count=held, fewer=other, **colours)


def _keeps_more_that_fits(better: Forecast, worse: Forecast, _: Known) -> Reason | None:
    spent, kept = better.card, worse.card
    if not (spent and kept and len(spent.colours) == len(kept.colours) == 1):
        return None
    if better.held(better.colour) and not worse.held(worse.colour):
        return Reason(
            words.ONLY_OF_ITS_COLOUR, card=_names(worse, kept), colour=_colour(kept.colours[0])
        )
    is_spare = [
        any(c.face == line.card.face for c in line.hand if line.card) for line in (better, worse)
    ]
    if spent.is_number and kept.is_number and is_spare == [True, False]:
        return Reason(words.SPARE_NUMBER, card=_names(better, spent), number=spent.face)
    return None


def about_to_go_out(line: Forecast) -> int | None:
    """The rival who is nearest to it, if any is near."""
    threats = [seat for seat in range(line.view.seats) if _is_threat(line, seat)]
    return min(threats, key=line.view.counts.__getitem__, default=None)


def sheds_points(line: Forecast, other: Forecast) -> bool:
    """Whether it gets rid of a clearly costlier card, when that is about to matter."""
    shed, instead = (each.card.points if each.card else 0 for each in (line, other))
    matters = line.view.rules.scoring == "lowest" and about_to_go_out(line) is not None
    return matters and shed >= instead + 10


def _is_rival(line: Forecast, seat: int) -> bool:
    return seat not in (line.seat, line.view.partner(line.seat))


def _is_threat(line: Forecast, seat: int) -> bool:
    return _is_rival(line, seat) and 0 < line.view.counts[seat] <= NEARLY_OUT


def _names(line: Forecast, *cards: Card) -> Text:
    return Joined(", ", tuple(card_name(card, line.view.rules) for card in cards))


def _known(colour: int) -> Colour | None:
    return COLOURS[colour] if colour >= 0 else None


def _colour(colour: Colour) -> Text:
    return COLOURS_IN_A_SENTENCE[colour]


_DECISIVE: tuple[Check, ...] = (
    _goes_out,
    _gives_a_way_out,
    _exchange,
    _debt,
    _avoids_a_trap,
    _minds_the_partner,
)
_TELLING: tuple[Check, ...] = (
    _stops_a_rival,
    _lays_more,
    _keeps_a_run,
    _keeps_a_wild,
    _bluff,
    _chain,
    _plays_a_pair,
    _keeps_a_pair,
    _reads_the_rival,
    _saves_an_attack,
    _keeps_its_colour,
    _keeps_more_that_fits,
    _minds_the_trades,
    _sheds_a_card,
)
_ABOUT_TRADES_TOO = (*_DECISIVE, _stops_a_rival, _minds_the_trades)
_SLOW = (_goes_out, _keeps_a_run, _chain)
