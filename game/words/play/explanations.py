"""Why a move was not accepted, or was made for you."""

from game.rules import Action, Card, Refusal, Rules, View
from game.words.language import Message

# For players. Programs read `Refusal.reason`.
_SENTENCES = {
    Refusal.MALFORMED: Message("That is not a move in this game"),
    Refusal.ROUND_OVER: Message("The round is over"),
    Refusal.NOT_IN_HAND: Message("That card is not in your hand"),
    Refusal.NOT_YOUR_TURN: Message("It is not your turn"),
    Refusal.CHOICE_FIRST: Message("A choice has to be made first"),
    Refusal.NO_SUCH_CHOICE: Message("There is no such choice to make"),
    Refusal.COLOUR_NOT_SHOWN: Message("Choose one of the card's two colours"),
    Refusal.SWAP_WITH_ANOTHER: Message("Choose another player to swap with"),
    Refusal.DOES_NOT_FIT: Message("That card does not match the colour or the top card"),
    Refusal.SYMBOL_NEEDS_COLOUR: Message(
        "In this game a matching symbol is not enough: it needs the colour"
    ),
    Refusal.DRAW_FOUR_RESTRICTED: Message("No Draw 4 while you have a card of the current colour"),
    Refusal.ONLY_DRAWN_CARD: Message("Only the card you just drew may be played"),
    Refusal.NOT_A_TWIN: Message("Out of turn, you can play only the same card as the top one"),
    Refusal.WINDOW_CLOSED: Message("Nobody can jump in on that card now"),
    Refusal.DEBT_FIRST: Message("That card does not stop a Draw card"),
    Refusal.NO_DEBT: Message("You have no cards to take"),
    Refusal.NO_CHALLENGE: Message("That cannot be challenged"),
    Refusal.ALREADY_DREW: Message("You have drawn already"),
    Refusal.CARD_FITS: Message("You have a card that fits, so you cannot draw"),
    Refusal.NOTHING_TO_DRAW: Message("There is nothing left to draw"),
    Refusal.DRAW_FIRST: Message("Play or draw before you pass"),
    Refusal.MUST_PLAY_DRAWN: Message("The card you drew fits, so you must play it"),
    Refusal.NO_SHOUTS: Message("This game has no UNO shouts"),
    Refusal.ALREADY_SHOUTED: Message("You have shouted already"),
    Refusal.SHOUT_TOO_EARLY: Message("Shout with one card, or with two when you can play"),
    Refusal.SHOUT_TOO_LATE: Message("Too late to shout: your turn has come round"),
    Refusal.NOT_EXPOSED: Message("There is nobody to catch there"),
    Refusal.OWN_SIDE: Message("You cannot catch your own side"),
    Refusal.ONLY_SAME_NUMBER: Message("Lay another card of the same number, or keep the rest"),
    Refusal.NO_WILD_FINISH: Message("A wild cannot be your last card"),
    Refusal.NUMBER_FINISH: Message("Your last card must be a number"),
    Refusal.GONE_OUT: Message("You have gone out of this round"),
    Refusal.KNOCKED_OUT: Message("You have been knocked out of this round"),
}

# Where tables differ, a player is told the rule that this one goes by.
_HOUSE_RULES = {
    Refusal.CARD_FITS: Message("No drawing by choice in this game, and you have a card that fits"),
    Refusal.MUST_PLAY_DRAWN: Message("In this game a drawn card that fits must be played"),
    Refusal.DRAW_FOUR_RESTRICTED: Message(
        "In this game a Draw 4 is allowed only if you have no card of the current colour"
    ),
    Refusal.SHOUT_TOO_LATE: Message("In this game you must shout before your turn comes round"),
    Refusal.NO_CHALLENGE: Message("Only a single Draw 4 can be challenged, in games that allow it"),
}
_DRAW_INSTEAD = {
    Refusal.NO_WILD_FINISH: Message("In this game you cannot go out on a wild, so draw a card"),
    Refusal.NUMBER_FINISH: Message("In this game you go out only on a number, so draw a card"),
}
_DEFLECTOR_MUST_FIT = Message("To dodge a Draw card or send it back, your card must fit")
_TAKE_FIRST = Message("Take your cards first")
_NO_JUMPING = Message("No jumping in with these rules: wait for your turn")
_ONLY_NUMBERS_JUMP = Message("In this game only numbers and Draw cards can jump in")
_NO_STACKING = Message("No stacking in this game: you cannot add a Draw card")
_ONLY_TWINS = Message("No stacking in this game: you can add only the very same card")
_TWIN_NEEDS_COLOUR = Message("In this game you can add a Draw 2 only if it has the current colour")
_NOTHING_ON_A_FIVE = Message("Nothing stops a Draw 5")
_STACKS = {
    "same": Message("In this game only a Draw card of the same amount stacks"),
    "rising": Message("In this game a Draw card stacks only on the same amount or less"),
    "any": Message("A Draw 5 cannot be added to another Draw card"),
}

_TAKEN_UNSTACKED = Message("No stacking in this game, so you draw {count}")
_TAKEN_TWINLESS = Message("Only the very same card can be added in this game, so you draw {count}")
_TAKEN_FIVE = Message("Nothing stops a Draw 5, so you draw {count}")
_TAKEN_UNDEFLECTED = Message("You have no card that sends it on or back, so you draw {count}")
_TAKEN = Message("You have no Draw card to add, so you draw {count}")


def refusal_text(refusal: Refusal) -> Message:
    return _SENTENCES[refusal]


def why_refused(refusal: Refusal, card: Card | None, view: View) -> Message:
    """For the player. It names the rule, if the move would be good at some other table."""
    rules = view.rules
    if card and card.amount and refusal is Refusal.DEBT_FIRST:
        return _why_not_stacked(card, view.top, rules)
    if card and rules.deflect and (card.skips or card.reverses) and refusal is Refusal.DEBT_FIRST:
        return _NOTHING_ON_A_FIVE if view.top.hits_all else _DEFLECTOR_MUST_FIT
    if not card and refusal is Refusal.DEBT_FIRST:
        return _TAKE_FIRST
    if refusal in _DRAW_INSTEAD and Action(view.turn, "draw") in view.legal:
        return _DRAW_INSTEAD[refusal]
    if card is view.top and view.window:
        if refusal is Refusal.NOT_YOUR_TURN and rules.jump_in == "off":
            return _NO_JUMPING
        if refusal is Refusal.WINDOW_CLOSED and not view.twins():
            return _ONLY_NUMBERS_JUMP
    return _HOUSE_RULES.get(refusal) or _SENTENCES[refusal]


def _why_not_stacked(card: Card, top: Card, rules: Rules) -> Message:
    if top.hits_all:
        return _NOTHING_ON_A_FIVE
    if rules.stacking != "off":
        return _STACKS[rules.stacking]
    if rules.jump_in == "off" or (rules.deflect and card.amount != top.amount):
        return _NO_STACKING
    return _TWIN_NEEDS_COLOUR if card.amount == top.amount else _ONLY_TWINS


def why_taken(top: Card, owed: int, rules: Rules) -> Message:
    """Why a debt was taken without asking."""
    if top.hits_all:
        return _TAKEN_FIVE(count=owed)
    if rules.deflect:
        return _TAKEN_UNDEFLECTED(count=owed)
    if rules.stacking != "off":
        return _TAKEN(count=owed)
    return (_TAKEN_UNSTACKED if rules.jump_in == "off" else _TAKEN_TWINLESS)(count=owed)
