"""The lobby, a seat's page, and the way in for phones."""

from typing import Literal

from game.words.language import About, Message

from .settings import Setting

WHO_IS_PLAYING = Message("Who is playing?")
ADD_PERSON, ADD_BOT = Message("Add a person"), Message("Add a bot")
OR_PRESS = Message("or press {key}, or a pad's shoulder")
PICK_A_SEAT = Message("Choose an animal to change its seat.")
PICK_A_PLAYER = Message(
    "Choose an animal to change who plays it. The rest can change after this round."
)
NEEDS_TWO = Message("A table needs at least two seats.")
TABLE_FULL = Message("All ten seats have a person.")
PHONES_MISSING = Message("No phone has scanned for {names}.")
KEEP_WAITING, DEAL_WITHOUT = Message("Keep waiting"), Message("Deal without them")

# What a seat is

A_BOT, AT_THE_COMPUTER = Message("{level} bot"), Message("At the computer")
PHONE, PHONE_AWAY = Message("Phone"), Message("Phone not here")
PHONE_ASLEEP = Message("Phone, asleep")
SCAN_FOR_IT = Message("Waiting for a phone")
STAND_IN_PLAYS = Message("{level} bot fills in")
HANDICAP, HOST = Message("Handicap"), Message("Host")

# How long

_ABOUT = Message("about {count} minute", "about {count} minutes")
_ABOUT_HOURS = Message("about {count} hour", "about {count} hours")
LENGTH = Message("Length", context="of a match")
FULL_MATCH = Message("Full match")
ROUND_TAKES = Message("a round takes {time}")

# Phones

SWITCH_ON = Message("Switch phones on")
PHONES_ARE_HANDS = Message("Hold your cards on your phone, and nobody has to look away.")
FIREWALL = Message(
    "Your system may ask whether Unno, or Python, can use the network. "
    "Allow it for public networks too: Windows calls every new Wi-Fi public."
)
SCAN, SCAN_TO_SIT = Message("Scan with your phone's camera"), Message("Scan to sit down")
NO_APP = Message("Same Wi-Fi. No app, no internet.")
OR_TYPE = Message("Or open {address} and type {code}")
NO_NETWORK = Message(
    "This computer is not on a network, so phones cannot join. Keys, gamepads and bots still work."
)
CANNOT_LISTEN = Message("Phones cannot join at {address}: {cause}")
LOOK_AGAIN = Message("Try again")
TROUBLE, NOBODY_GOT_IN = Message("Trouble joining?"), Message("Nobody in yet? See what to try")
OTHER_ADDRESS = Message("Address")
ONE_ADDRESS = Message("This computer has no other address to try.")
CHANGES_THE_CODE = Message("Another address has a new code, and every phone must scan it.")
WHAT_TO_TRY = (
    Message("Put the phone on the same Wi-Fi as this computer. A guest network often keeps its devices apart."),
    Message("Let Unno, or Python, through this computer's firewall. On Windows, search for “Allow an app through Windows Firewall”, and tick both Private and Public."),
    Message("If the phone's browser asks to find nearby devices, or warns that the page is not secure, let it go on."),
    Message("Switch off any VPN, here and on the phone. On an iPhone, switch off iCloud Private Relay too."),
    Message("If the Wi-Fi has no internet, switch off the phone's mobile data."),
    Message("If nothing helps, put everybody on one phone's hotspot. Or start this computer's own, and choose its address below."),
)  # fmt: skip

# A phone that asks, once the cards are dealt

ASKS_FOR_A_NEW_SEAT = Message("{name} asks to join")
ASKS_FOR_A_BOTS_SEAT = Message("{name} asks for the seat of {bot}, with its cards and points")
ASKS_FOR_THEIR_SEAT = Message("A phone asks for the seat and the cards of {name}")
ASKS_FOR_THEIR_PLACE = Message("Another phone asks for the seat of {name}")
SHOWS_THE_NUMBER = Message("That phone shows the number {number}")
LET_IN, NOT_NOW = Message("Let in"), Message("Not now")

# A hand that is to leave its phone

MOVE_CARDS_ASK = {
    "open": About(
        Message("Show your cards to everybody, on the big screen?"),
        Message("Show the cards of {name} to everybody? That needs a yes on their phone."),
    ),
    "covered": About(
        Message("Move your cards to the big screen, face down?"),
        Message("Move the cards of {name} to the big screen? That needs a yes on their phone."),
    ),
}
KEEP_ON_THE_PHONE = Message("No, keep them here")
CARDS_STAY = Message("{name} said no. The cards stay on the phone.")
ONLY_COVERED = Message(
    "Without a yes from the phone of {name}, those cards can only lie face down."
)


# A seat's page


NAME, FACE, LEVEL = Message("Name"), Message("Face"), Message("Level")
RENAME = Message("Rename")
CARDS_ARE = Message("Cards")
PLACES: dict[Literal["open", "covered", "phone"], Setting] = {
    "covered": Setting(Message("Hidden on this screen"), Message("The cards lie face down. They show on this player's turn, while the others look away.")),
    "open": Setting(Message("Face up for all to see"), Message("The cards lie face up on the big screen.")),
    "phone": Setting(Message("On a phone"), Message("Only this player's phone shows the cards.")),
}  # fmt: skip
RACE_KEYS = Setting(Message("Their own buttons"), Message("The first one jumps in, and the second one shouts UNO."))  # fmt: skip
STAND_IN = Setting(Message("A bot fills in"), Message("A bot plays this seat for now, and the person keeps the points."))  # fmt: skip
NOBODY = Message("No", context="no bot fills in")
TAKE_OVER = Setting(Message("A person takes this seat"), Message("They get its cards and its points."))  # fmt: skip
MOVE_BACK, MOVE_ON = Message("Sit earlier"), Message("Sit later")
REMOVE, MAKE_HOST = Message("Remove"), Message("Make them the host")
SEAT_NUMBER = Message("Seat {number} of {count}")

HANDICAP_PAGE, HANDICAP_ABOUT = Message("Handicap…"), Message("Make the game easier for this seat")
FEWER_CARDS = Setting(Message("Starting cards"), Message("This seat is dealt fewer cards, from the next deal."))  # fmt: skip
GRACE = Setting(Message("Time to shout"), Message("More time to shout UNO before anybody can catch this seat."))  # fmt: skip
HOLD = Setting(Message("Time to jump in"), Message("Bots at this table wait longer before they play on."))  # fmt: skip
SHOUTS_MADE = Setting(Message("Automatic UNO"), Message("The game shouts UNO for this seat."))
USUAL = Message("Usual")
TIMES_AS_LONG = Message("{factor}x as long")
AS_SET, ON, OFF = Message("As in Settings"), Message("On"), Message("Off", context="assist")


def or_type(address: str, code: str) -> Message:
    return OR_TYPE(address=address, code=code.replace(" ", "-"))


def about(minutes: float) -> Message:
    if minutes >= 105:
        return _ABOUT_HOURS(count=round(minutes / 60))
    return _ABOUT(count=max(1, round(minutes)) if minutes < 20 else 5 * round(minutes / 5))
