"""What to do now: the line above a hand, on the big screen or on a phone."""

from typing import NamedTuple

from game.rules import Action, Card, Refusal, View
from game.rules.questions import debt_after_jump, has_missed_shout, last_card_bar, playable
from game.words.language import About, Cast, Joined, Message, Text
from game.words.names import COLOURS_IN_A_SENTENCE, card_name

KEY = "\ue000"  # the value of `{key}`: the big screen draws a key in its place

_PLAY_OR_DRAW = About(
    Message("Your turn: play a card, or draw"), Message("{name}: play a card, or draw")
)
_PLAY = About(Message("Your turn: play a card"), Message("{name}: play a card"))
_MUST_DRAW = About(
    Message("Your turn: nothing fits, so draw"), Message("{name}: nothing fits, so draw")
)
_PLAY_OR_PASS = About(
    Message("Your turn: play the card you drew, or pass"),
    Message("{name}: play the card you drew, or pass"),
)
_PLAY_DRAWN = About(
    Message("Your turn: play the card you drew"), Message("{name}: play the card you drew")
)
_MUST_PASS = About(
    Message("Your turn: it does not fit, so pass"), Message("{name}: it does not fit, so pass")
)
_TOO_LATE = About(
    Message("Your turn: too late to shout, so your last card will not win"),
    Message("{name}: too late to shout, so your last card will not win"),
)
_RUN = About(
    Message("Your turn: lay another {number}, or keep the rest"),
    Message("{name}: lay another {number}, or keep the rest"),
)
_BARRED = {
    Refusal.NO_WILD_FINISH: About(
        Message("Your turn: you cannot go out on a wild, so draw"),
        Message("{name}: you cannot go out on a wild, so draw"),
    ),
    Refusal.NUMBER_FINISH: About(
        Message("Your turn: only a number can be your last card, so draw"),
        Message("{name}: only a number can be your last card, so draw"),
    ),
}
_DEBT = {  # by whether it can be passed on, and whether it can be challenged
    (False, False): About(
        Message("Your turn: take {count} card", "Your turn: take {count} cards"),
        Message("{name}: take {count} card", "{name}: take {count} cards"),
    ),
    (True, False): About(
        Message("Your turn: pass the debt on, or take {count}"),
        Message("{name}: pass the debt on, or take {count}"),
    ),
    (False, True): About(
        Message("Your turn: challenge the Draw 4, or take {count}"),
        Message("{name}: challenge the Draw 4, or take {count}"),
    ),
    (True, True): About(
        Message("Your turn: pass the debt on, challenge the Draw 4, or take {count}"),
        Message("{name}: pass the debt on, challenge the Draw 4, or take {count}"),
    ),
}
_NAME_COLOUR = About(Message("Your turn: name a colour"), Message("{name}: name a colour"))
_NAME_FOR_ROULETTE = About(
    Message("Roulette! Name a colour: you draw until it comes"),
    Message("Roulette! {name}: name a colour, and draw until it comes"),
)
_PICK_SWAP = About(
    Message("Your turn: pick a seat to swap hands with"),
    Message("{name}: pick a seat to swap hands with"),
)

ANYONE = Message("Anyone? {key} goes on")(key=KEY)
OPEN_TO_PLAY = Message("{name}, your turn: press {key} when the others look away")
OPEN_TO_LOOK = Message("{name}, take a look: press {key} when the others look away")
END_LOOK = Message("{name}: remember your cards, then press {key}")
LOOK_BACK = Message("Everybody look!")
NEXT_UP = Message("Next is {name}")
NEXT_UP_AFTER_A_RACE = Message("Got its twin? Jump in! Next is {name}")


class RacePrompts(NamedTuple):
    shout: Message
    jump: Message
    catch: Message


RACES = {  # by who reads the line
    "alone": RacePrompts(
        Message("One card left: shout UNO with {key}"),
        Message("You can jump in: {key}"),
        Message("{name} has not shouted: catch with {key}"),
    ),
    "shared": RacePrompts(
        Message("{name}, one card left: shout UNO with {key}"),
        Message("{name}, you can jump in: {key}"),
        Message("{name}, catch {target} with {key}"),
    ),
    "phone": RacePrompts(
        Message("One card left: shout UNO!"),
        Message("You can jump in!"),
        Message("{name} has not shouted: catch with UNO!"),
    ),
}
_CAN_CUT_IN = Message("You can cut in: {name} would draw {count}")
WATCHING = Message("You finished in place {place}. The others play on.")
KNOCKED_OUT = Message("You are knocked out of this round. The others play on.")
HURRY = Message("{key} hurries the bots")(key=KEY)
HURRY_THE_DRAW = Message("{key} hurries the draw")(key=KEY)  # of many cards, one by one
BENCHED = Message("No twin in your hand: JUMP is out for the next two cards")

_NO_HINT = Message("A hint needs your turn")
_HINT_TO_KEEP = Message("The Expert would keep the rest")
_HINTS = {
    "play": Message("The Expert would play the {card}"),
    "colour": Message("The Expert would name {colour}"),
    "swap": Message("The Expert would swap with {name}"),
    "draw": Message("The Expert would draw"),
    "pass": Message("The Expert would pass"),
    "take": Message("The Expert would take the cards"),
    "challenge": Message("The Expert would challenge"),
}


def for_the_turn(view: View, cast: Cast, *, tells_what_fits: bool) -> Message:
    """For the seat on turn, whose hand is in `view`."""
    seat = view.turn
    verbs = {action.verb for action in view.legal if action.seat == seat}
    can_play = bool(playable(view, seat))
    if view.owed:
        return cast.about(seat, _DEBT[can_play, view.can_challenge], count=view.owed)
    if view.in_run:
        return cast.about(seat, _RUN, number=view.top.face)
    if view.has_drawn:
        told = _MUST_PASS if not can_play else _PLAY_OR_PASS if "pass" in verbs else _PLAY_DRAWN
    elif bar := last_card_bar(view, seat):
        told = _BARRED[bar]
    elif can_play and has_missed_shout(view, seat):
        told = _TOO_LATE
    elif not tells_what_fits or verbs >= {"play", "draw"}:
        told = _PLAY_OR_DRAW
    else:
        told = _PLAY if can_play else _MUST_DRAW
    return cast.about(seat, told)


def for_a_choice(choice: Action, top: Card, cast: Cast) -> Message:
    if top.is_roulette:
        return cast.about(choice.seat, _NAME_FOR_ROULETTE)
    return cast.about(choice.seat, _NAME_COLOUR if choice.colour else _PICK_SWAP)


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
