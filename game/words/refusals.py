"""Why a move was not accepted. The English is that of `Refusal.reason`, which programs read."""

from game.rules import Refusal

from .language import Message

_SENTENCES = {
    Refusal.MALFORMED: Message("That is not an action at this table"),
    Refusal.ROUND_OVER: Message("The round is over"),
    Refusal.NOT_IN_HAND: Message("That card is not in your hand"),
    Refusal.NOT_YOUR_TURN: Message("It is not your turn"),
    Refusal.CHOICE_FIRST: Message("A choice has to be made first"),
    Refusal.NO_SUCH_CHOICE: Message("There is no such choice to make"),
    Refusal.COLOUR_NOT_SHOWN: Message("Name one of the card's two colours"),
    Refusal.SWAP_WITH_ANOTHER: Message("Choose another seat to swap with"),
    Refusal.DOES_NOT_FIT: Message("That card does not match the colour or the top card"),
    Refusal.SYMBOL_NEEDS_COLOUR: Message(
        "In this game a matching symbol is not enough: it needs the colour"
    ),
    Refusal.DRAW_FOUR_RESTRICTED: Message("No Draw 4 while you hold the colour in force"),
    Refusal.ONLY_DRAWN_CARD: Message("Only the card you just drew may be played"),
    Refusal.NOT_A_TWIN: Message("Out of turn, only the top card's twin may be played"),
    Refusal.WINDOW_CLOSED: Message("Nobody can jump in on that card now"),
    Refusal.DEBT_FIRST: Message("You owe cards: deal with the debt first"),
    Refusal.NO_DEBT: Message("You owe nothing"),
    Refusal.NO_CHALLENGE: Message("That cannot be challenged"),
    Refusal.ALREADY_DREW: Message("You have drawn already"),
    Refusal.CARD_FITS: Message("You hold a card that fits, so you cannot draw"),
    Refusal.NOTHING_TO_DRAW: Message("There is nothing left to draw"),
    Refusal.DRAW_FIRST: Message("Play or draw before you pass"),
    Refusal.MUST_PLAY_DRAWN: Message("The card you drew fits, so you must play it"),
    Refusal.NO_SHOUTS: Message("This game has no UNO shouts"),
    Refusal.ALREADY_SHOUTED: Message("You have shouted already"),
    Refusal.SHOUT_TOO_EARLY: Message("Shout with one card, or with two when you can play"),
    Refusal.SHOUT_TOO_LATE: Message("Too late to shout: your turn has come round"),
    Refusal.NOT_EXPOSED: Message("There is nobody to catch there"),
    Refusal.OWN_SIDE: Message("You cannot catch your own side"),
}


def refusal_text(refusal: Refusal) -> Message:
    return _SENTENCES[refusal]
