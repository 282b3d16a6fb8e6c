"""What a phone's screens say."""

from game.rules import View

from .language import About, Message
from .names import COLOURS

# Before a seat

SEATED = Message("You are in")
YOU_ARE_THE_HOST = Message("You are the host")
HOST_DEALS = Message("{name} is the host, and deals when everybody is in.")
HOST_PLAYS_AGAIN = Message("{name} is the host, and can start another match.")
TABLE_IS_CHANGING = Message("The host is changing the table.")
BIG_SCREEN_IS_BUSY = Message("The game waits while somebody uses the computer.")
INVITE, NAME_AND_FACE = Message("Invite"), Message("Your name and face")
LEAVE_ASK = Message("Leave this match? To come back, you need a yes from the host.")
GIVE_UP_ASK = Message("Give up your seat at this table?")
YOU_HAVE_LEFT = Message("You have left the table.")
REMOVED = Message("The host has removed you from the table. To come back, you need their yes.")
LEAVE_SEAT, OTHER_NAME = Message("Leave the table"), Message("Use another name")
NO_ROOM = Message("All ten seats are taken.")
CARDS_ARE_DEALT = Message("The cards are dealt")
SEAT_HAS_MOVED = Message("Your cards are no longer on this phone.")
TABLE_LETS_YOU_IN = Message("The host has to let you in")
ASK_FOR_A_SEAT = Message("Ask for a seat, and the host lets you in.")
NO_SEAT_TO_ASK_FOR = Message("No seat is free just now.")
TAKE_SEAT, I_AM = Message("Take the seat of {name}"), Message("I am {name}")
NEW_SEAT, ASK_TO_JOIN = Message("Join from the next round"), Message("Ask for a seat")
YOUR_NUMBER = Message("Your number is {number}")
ASKED = Message("Show it to the host, who lets you in.")
REFUSED = Message("Not now, says the host.")
FROM_THE_NEXT_DEAL = Message("Your cards come with the next deal.")
AT_THE_AVERAGE = Message(
    "Your cards come with the next deal. You start on the table's average score."
)
PLAY_FOR_ME = Message("Let a bot play for me")
COME_BACK = Message("Take my seat back")

# At the table

TURN = About(Message("Your turn"), Message("{name}'s turn"))
OWES = About(Message("You have to draw {count}."), Message("{name} has to draw {count}."))
HOLDS = About(
    Message("You have {count} card.", "You have {count} cards."),
    Message("{name} has {count} card.", "{name} has {count} cards."),
)
ANOTHER, LAY_OR_KEEP = Message("Another {number}?"), Message("Lay it now, or keep it")
KNOCKED_OUT, NEAR_THE_LIMIT = Message("Knocked out"), Message("{held} of 25 cards")
OTHERS_OWE = Message("The others have to draw {count}.")
AWAY, HAS_SHOUTED = Message("away"), Message("has shouted")
LOOK_AWAY = Message("Look away from the big screen: it shows the hand of {name}")
ANYONE, GO_ON = Message("Anyone? Jump or catch now, or go on."), Message("Go on")
CATCHING = Message("Catching! It counts unless they shout just in time.")
TOP_CARD = Message("The top card is {card}.")
COLOUR_IN_FORCE = Message("The colour is {colour}.")
FACE_DOWN = Message("A card lies face down.")
TO_PLAY = About(Message("It is your turn."), Message("It is {name}'s turn."))
NEXT_UP = About(Message("You are next."), Message("{name} is next."))
TWIN_SOUND = Message("A sound when you can jump in")
STAND_IN_FOR = Message("Let a bot play for {name}")

_NUMBER_NEEDS = Message("{colour}, or any {number}")
_SYMBOL_NEEDS = Message("{colour}, or the same symbol")


def needs(view: View) -> Message | None:
    """What fits, beside the shape of the colour in force."""
    top = view.top
    if view.colour is None:
        return None
    if top.is_number:
        return _NUMBER_NEEDS(colour=COLOURS[view.colour], number=top.face)
    has_a_symbol = view.rules.symbol_match and not top.is_wild
    return _SYMBOL_NEEDS(colour=COLOURS[view.colour]) if has_a_symbol else COLOURS[view.colour]
