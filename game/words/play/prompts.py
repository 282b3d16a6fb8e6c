"""What to do now: the line above a hand, on the big screen or on a phone."""

from typing import NamedTuple

from game.rules import Action, Card, Refusal, View
from game.rules.questions import debt_after_jump, has_missed_shout, last_card_bar, playable
from game.words.language import Cast, Joined, Message, Text
from game.words.names import COLOURS_IN_A_SENTENCE, card_name

KEY = "\ue000"  # the value of `{key}`: the big screen draws a key in its place

# The big screen puts "Your turn" or a name before these.
_PLAY_OR_DRAW, _PLAY = Message("Play a card, or draw"), Message("Play a card")
_MUST_DRAW = Message("Nothing fits, so draw")
_PLAY_OR_PASS = Message("Play the card you drew, or pass")
_PLAY_DRAWN = Message("Play the card you drew")
_MUST_PASS = Message("It does not fit, so pass")
_TOO_LATE = Message("It is too late to shout, so your last card will not win")
_RUN = Message("Lay another {number}, or keep the rest")
_BARRED = {
    Refusal.NO_WILD_FINISH: Message("You cannot go out on a wild, so draw"),
    Refusal.NUMBER_FINISH: Message("Only a number can be your last card, so draw"),
}
_MUST_TAKE = {  # by what else is open: a Draw card, a Skip or a Reverse, and a challenge
    (False, False, False): Message("Draw {count} card", "Draw {count} cards"),
    (True, False, False): Message("Draw {count}, or add a Draw card"),
    (False, True, False): Message("Draw {count}, or send the cards on"),
    (True, True, False): Message("Draw {count}, add a Draw card, or send them on"),
    (False, False, True): Message("Draw {count}, or challenge"),
    (True, False, True): Message("Draw {count}, add a Draw card, or challenge"),
    (False, True, True): Message("Draw {count}, send the cards on, or challenge"),
    (True, True, True): Message("Draw {count}, play a card on it, or challenge"),
}
_NAME_COLOUR = Message("Choose a colour")
_NAME_FOR_ROULETTE = Message("Choose a colour: you draw until it comes up")
_PICK_SWAP = Message("Swap hands with whom?")

ANYONE = Message("Anyone? {key} goes on")(key=KEY)
OPEN_TO_PLAY = Message("{name}, your turn: press {key} when the others look away")
OPEN_TO_LOOK = Message("{name}, take a look: press {key} when the others look away")
END_LOOK = Message("{name}: remember your cards, then press {key}")
LOOK_BACK = Message("Everybody look!")
NEXT_UP = Message("Next is {name}")
NEXT_UP_AFTER_A_RACE = Message("Got the same card? Jump in! Next is {name}")


class RacePrompts(NamedTuple):
    shout: Message
    jump: Message
    catch: Message


RACES = {  # by who reads the line
    "alone": RacePrompts(
        Message("One card left: shout UNO with {key}"),
        Message("Same card! Jump in with {key}"),
        Message("{name} has not shouted: catch with {key}"),
    ),
    "shared": RacePrompts(
        Message("{name}, one card left: shout UNO with {key}"),
        Message("Same card, {name}! Jump in with {key}"),
        Message("{name}, catch {target} with {key}"),
    ),
    "phone": RacePrompts(
        Message("One card left: shout UNO!"),
        Message("Same card! Jump in"),
        Message("{name} has not shouted: catch with UNO!"),
    ),
}
_CAN_CUT_IN = Message("Same card! Jump in, and {name} draws {count}")
WATCHING = Message("You finished in place {place}. The others play on.")
KNOCKED_OUT = Message("You are knocked out of this round. The others play on.")
HURRY = Message("{key} hurries the bots")(key=KEY)
HURRY_THE_DRAW = Message("{key} hurries the draw")(key=KEY)  # of many cards, one by one
# True also of a covered hand whose matching card may not be its last, which nobody may learn.
BENCHED = Message("You have no card that can jump in. Wait two cards to try again")

_NO_HINT = Message("A hint needs your turn")
_HINT_TO_KEEP = Message("The Expert would keep the rest")
_HINTS = {
    "play": Message("The Expert would play the {card}"),
    "colour": Message("The Expert would choose {colour}"),
    "swap": Message("The Expert would swap with {name}"),
    "draw": Message("The Expert would draw"),
    "pass": Message("The Expert would pass"),
    "take": Message("The Expert would take the cards"),
    "challenge": Message("The Expert would challenge"),
}


def for_the_turn(view: View, *, tells_what_fits: bool) -> Message:
    """For the seat on turn, whose hand is in `view`."""
    seat = view.turn
    verbs = {action.verb for action in view.legal if action.seat == seat}
    fitting = playable(view, seat)
    if view.owed:
        adds, deflects = any(c.amount for c in fitting), any(not c.amount for c in fitting)
        return _MUST_TAKE[adds, deflects, view.can_challenge](count=view.owed)
    if view.in_run:
        return _RUN(number=view.top.face)
    if view.has_drawn:
        return _MUST_PASS if not fitting else _PLAY_OR_PASS if "pass" in verbs else _PLAY_DRAWN
    if bar := last_card_bar(view, seat):
        return _BARRED[bar]
    if fitting and has_missed_shout(view, seat):
        return _TOO_LATE
    if not tells_what_fits or verbs >= {"play", "draw"}:
        return _PLAY_OR_DRAW
    return _PLAY if fitting else _MUST_DRAW


def for_a_choice(choice: Action, top: Card) -> Message:
    if top.is_roulette:
        return _NAME_FOR_ROULETTE
    return _NAME_COLOUR if choice.colour else _PICK_SWAP


def cutting_in(view: View, seat: int, cast: Cast) -> Message | None:
    """What a jump by `seat` would do to the debt, if there is one."""
    twin = min(view.twins() & playable(view, seat), key=lambda card: card.order, default=None)
    if twin and (debt := debt_after_jump(view, seat, twin)) and debt[0] != seat:
        return _CAN_CUT_IN(name=cast.names[debt[0]], count=debt[1])
    return None


def addressed(seat: int, text: Text, cast: Cast) -> Text:
    return text if seat == cast.you else Joined(": ", (cast.names[seat], text))


def hint(move: Action | None, view: View, cast: Cast) -> Message:
    if move is None:
        return _NO_HINT
    if view.in_run and move.verb == "pass":
        return _HINT_TO_KEEP
    return _HINTS[move.verb](
        card=card_name(move.card, view.rules) if move.card else "",
        colour=COLOURS_IN_A_SENTENCE[move.colour] if move.colour else "",
        name="" if move.target is None else cast.names[move.target],
    )
