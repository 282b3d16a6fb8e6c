"""The fixed words of a phone's page, by the keys that the page knows them under."""

from .common import BACK, DONE
from .language import Message
from .play.table import NEW

STUCK = Message(
    "This page could not start. Load it again. If that does not help, allow JavaScript, "
    "or use a newer browser: it needs iOS 15, Chrome 90 or Firefox 90."
)
LABELS: dict[str, Message] = {
    # Getting in
    "yourName": Message("Your name"),
    "yourFace": Message("Your face"),
    "join": Message("Join"),
    "code": Message("The code on the big screen"),
    "go": Message("Go", context="after typing a code"),
    "connecting": Message("Connecting…"),
    "reconnecting": Message("Reconnecting…"),
    "stillTrying": Message("Still trying. Is the game open, and is this phone on the same Wi-Fi?"),
    "notSent": Message("No connection. Try that again when it is back."),
    "playHere": Message("Play here"),
    # Why the game said farewell
    "unknown": Message(
        "That is not this table's code. Scan the big screen again, or type the code that it shows."
    ),
    "wait": Message("Too many wrong codes. Wait a few seconds, or scan the big screen."),
    "replaced": Message("Your hand is now open in another tab."),
    "closed": Message(
        "This table has closed. To play again, scan the big screen or type its new code."
    ),
    # The table
    "jump": Message("JUMP"),
    "uno": Message("UNO!"),
    "benched": Message("You cannot jump in just now"),
    "hand": Message("Your hand"),
    "topCard": Message("Top card"),
    "faceDown": Message("A card lies face down"),
    "players": Message("Players"),
    "fits": Message("Can be played"),
    "twin": Message("Same card! Jump in"),
    "new": NEW,
    "react": Message("Your animal does it on the big screen"),  # under five faces to tap
    "sort": Message("Sort", context="the cards in a hand"),
    "state": Message("How things stand"),
    # The menu
    "menu": Message("Menu"),
    "back": BACK,
    "done": DONE,
    "close": Message("Close"),
    "language": Message("Language"),
    "save": Message("Save", context="a name"),
    "previous": Message("{label}: previous")(label="{label}"),  # the page knows which
    "next": Message("{label}: next")(label="{label}"),
    "qr": Message("The code for another phone to scan"),
    "sound": Message("Sound"),
    "buzz": Message("Vibration"),
    "lately": Message("What has happened"),
}
