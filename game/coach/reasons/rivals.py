"""Reasons that lie with the other seats."""

from game.bots.codes import SHOWS
from game.rules import COLOURS, Card, Colour
from game.rules.cards import CARDS
from game.rules.forecast import Forecast
from game.rules.questions import NEARLY_OUT
from game.words import Message
from game.words.alone import reasons as words
from game.words.alone.reasons import Reason

from .clues import Clue
from .runs import longest_chain
from .terms import FAR_FROM_OUT, Known, card_names, colour_name, is_rival, is_threat, is_yet_to_name

_LONG = 6  # a hand this large holds a given colour about four times in five
_LIKELIER, _FAR_LIKELIER = 0.05, 0.1  # to lack one colour than another
_UNLIKELY = 0.4
_LACKS: dict[Clue | None, Message] = {
    "drew": words.DREW_ON,
    "wild": words.WILD_ON,
    "left": words.LEFT,
}


def gives_a_way_out(better: Forecast, worse: Forecast, known: Known) -> Reason | None:
    """The last card of the next seat is known, because it was, or would be, this seat's own."""
    memory = known.outlook.memory

    def way_out(line: Forecast) -> Card | None:
        rival, view = line.answerer, line.view
        if line.attacks or not is_rival(line, rival):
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
            said, worse.answerer, card=card_names(worse, worse.card), last=card_names(worse, card)
        )
    return None


def exchange(better: Forecast, worse: Forecast, _: Known) -> Reason | None:
    view, own = better.view, len(better.hand)
    gets, got = better.count, worse.count
    if gets >= got or view.partner(better.seat) in {better.giver, worse.giver} - {None}:
        return None
    if better.giver is not None and view.choice:
        return Reason(words.SHORTER_HAND, better.giver, count=gets, more=got)
    if better.giver is not None and gets < own:
        return Reason(words.GOOD_TRADE, better.giver, count=gets, own=own)
    if worse.giver is not None and worse.card and got > len(worse.hand) > 0:
        card = card_names(worse, worse.card)
        return Reason(words.BAD_TRADE, worse.giver, card=card, count=len(worse.hand), more=got)
    return None


def debt(better: Forecast, worse: Forecast, known: Known) -> Reason | None:
    view, memory = better.view, known.outlook.memory
    if view.choice or not view.owed or view.thrower is None:
        return None
    if better.card and worse.move.verb == "take" and is_rival(better, better.next):
        return Reason(words.PASS_IT_ON, better.next, count=view.owed, owed=better.owed)
    cards, colour = view.counts[view.thrower], _known(memory.before_top)
    drew_on = _known(memory.drew_on[view.thrower])
    if better.move.verb == "challenge" and cards >= _LONG and colour:
        if drew_on != colour:
            return Reason(words.LIKELY_BLUFF, view.thrower, count=cards, colour=colour_name(colour))
    elif worse.move.verb == "challenge" and colour:
        if drew_on == colour:
            return Reason(words.DREW_SO_NO_BLUFF, view.thrower, colour=colour_name(colour))
        if cards <= NEARLY_OUT:
            return Reason(
                words.UNLIKELY_BLUFF, view.thrower, count=cards, colour=colour_name(colour)
            )
    return None


def minds_the_partner(better: Forecast, worse: Forecast, _: Known) -> Reason | None:
    view, partner = better.view, better.view.partner(better.seat)
    if partner is None or view.choice:
        return None
    hits = [line.attacks and line.next == partner for line in (better, worse)]
    if worse.card and hits == [False, True]:
        return Reason(words.HITS_PARTNER, partner, card=card_names(worse, worse.card))
    count = view.counts[partner]
    if better.card and better.answerer == partner != worse.answerer and count <= NEARLY_OUT:
        return Reason(
            words.HELPS_PARTNER, partner, card=card_names(better, better.card), count=count
        )
    return None


def stops_a_rival(better: Forecast, worse: Forecast, _: Known) -> Reason | None:
    # A Draw card stops the next seat too, but it is worth saying that a cheaper card does.
    view, threat = (
        better.view,
        worse.next if worse.owed and is_threat(worse, worse.next) else worse.answerer,
    )
    card, count = card_names(better, better.card) if better.card else "", view.counts[threat]
    if better.card and better.card.amount and not view.choice and is_threat(better, better.next):
        return Reason(words.MAKE_THEM_DRAW, better.next, count=view.counts[better.next], card=card)
    if not is_threat(worse, threat) or view.choice:
        return None
    if better.answerer == threat or not better.card:
        return None
    is_duel = len(view.seats_in) == 2
    if better.skips and better.next == threat and (not is_duel or len(longest_chain(better)) > 1):
        return Reason(words.SKIP_THEM, threat, count=count, card=card)
    is_as_bad = is_threat(better, better.answerer) and view.counts[better.answerer] <= count
    if is_as_bad or is_duel:
        return None
    if better.card.reverses:
        return Reason(words.TURN_AWAY, threat, count=count, card=card)
    if worse.card and worse.answerer == threat and (worse.skips or worse.card.reverses):
        card = card_names(worse, worse.card)
        return Reason(words.HANDS_THEM_THE_TURN, threat, count=count, card=card)
    return None


def reads_a_threat(better: Forecast, worse: Forecast, known: Known) -> Reason | None:
    rival = better.answerer
    if not is_threat(better, rival) or better.owed or not better.colour:
        return None
    read, follows = _read(better, worse, known), _can_follow(better, known)
    is_a_risk = worse.attacks and not better.attacks
    is_safer = worse.answerer == rival and follows < _can_follow(worse, known) - _LIKELIER
    if not read and (is_a_risk or is_safer) and follows <= _UNLIKELY:
        read = Reason(words.UNLIKELY_TO_FOLLOW, rival, share=max(5, 5 * round(20 * follows)))
    return read and Reason(words.PLAYS_NEXT, rival, read, count=better.view.counts[rival])


def reads_a_rival(better: Forecast, worse: Forecast, known: Known) -> Reason | None:
    return None if is_threat(better, better.answerer) else _read(better, worse, known)


def reads_a_number(better: Forecast, worse: Forecast, known: Known) -> Reason | None:
    good, bad, rival = better.card, worse.card, better.answerer
    if not (good and bad and good.is_number and bad.is_number and is_rival(better, rival)):
        return None
    is_safer = _can_follow(better, known) <= _can_follow(worse, known) - _LIKELIER
    if good.colours == bad.colours and is_safer:
        return Reason(words.UNLIKELY_NUMBER, rival, number=good.face, other=bad.face)
    return None


def looks_for_an_attack(better: Forecast, worse: Forecast, known: Known) -> Reason | None:
    view, rival = better.view, better.answerer
    has_one = any(move.card and move.card.amount for move in view.legal)
    is_behind = is_threat(better, rival) and view.counts[rival] < len(worse.hand)
    if (
        better.move.verb == "draw"
        and is_behind
        and not (has_one or reads_a_threat(better, worse, known))
    ):
        return Reason(words.DRAW_FOR_AN_ATTACK, rival, count=view.counts[rival])
    return None


def turns_to_a_longer_hand(better: Forecast, worse: Forecast, _: Known) -> Reason | None:
    longer, shorter, counts = better.answerer, worse.answerer, better.view.counts
    are_rivals = is_rival(better, longer) and is_rival(worse, shorter)
    is_clear = NEARLY_OUT < counts[shorter] <= min(FAR_FROM_OUT, counts[longer] - 2)
    if not (better.card and are_rivals and is_clear):
        return None
    card = card_names(better, better.card)
    return Reason(
        words.LONGER_HAND_NEXT, longer, card=card, count=counts[longer], fewer=counts[shorter]
    )


def minds_the_trades(better: Forecast, worse: Forecast, _: Known) -> Reason | None:
    """Where hands change owners, a short one is not always worth having."""
    view = better.view
    if not view.rules.seven_zero or view.choice or view.owed:
        return None
    seven = next((card for card in better.hand if card.exchange == "swap"), None)
    if better.giver is None and seven and worse.card is seven:
        return Reason(words.TRADE_LATER, card=card_names(worse, seven))
    if better.giver is not None and worse.giver is None and better.card:
        is_cheap = better.card.exchange == "rotate" and better.count <= len(better.hand) + 1
        return (
            Reason(words.FORCED_TRADE, card=card_names(better, better.card)) if is_cheap else None
        )
    if better.card or not worse.card or worse.giver is not None:
        return None
    if seven:
        return Reason(words.DRAW_AND_TRADE, card=card_names(worse, seven))
    is_left_with_one = len(worse.hand) == 1 and not worse.hand[0].is_wild
    return Reason(words.INVITES_A_TRADE) if is_left_with_one else None


def _read(better: Forecast, worse: Forecast, known: Known) -> Reason | None:
    """A clue is quoted only while the odds still bear it out."""
    rival, good, bad = better.answerer, better.colour, worse.colour
    if not (good and bad and is_rival(better, rival)) or (better.owed and better.next == rival):
        return None
    lacks = (known.outlook.chance_of_none(rival, SHOWS[COLOURS.index(c)]) for c in (good, bad))
    likelier, clues = next(lacks) - next(lacks), known.clues.about[rival]
    if likelier < _LIKELIER:
        return None
    colours = {"colour": colour_name(good), "other": colour_name(bad)}
    if said := _LACKS.get(clues.get(good)):
        return Reason(said, rival, **colours)
    if rival != worse.answerer or is_yet_to_name(worse):
        return None
    if clues.get(bad) == "named":
        return Reason(words.NAMED, rival, colour=colour_name(bad))
    return Reason(words.UNLIKELY_COLOUR, rival, **colours) if likelier >= _FAR_LIKELIER else None


def _can_follow(line: Forecast, known: Known) -> float:
    """The chance that the next to play holds a card that fits."""
    fitting = [float(line.fits(card)) for card in CARDS]
    return 1 - known.outlook.chance_of_none(line.answerer, fitting)


def _known(colour: int) -> Colour | None:
    return COLOURS[colour] if colour >= 0 else None
