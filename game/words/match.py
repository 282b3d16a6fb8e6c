"""Around a match: the pause menu, saving, and going on."""

from .language import Message

PAUSED, LEAVE = Message("Paused"), Message("Save and leave")
SETTINGS, DEVICES = Message("Settings"), Message("Keys and gamepads")
END_MATCH = Message("End the match")
END_MATCH_ASK = Message("End the match here? The round in play counts nothing.")
LOOK_AGAIN = Message("Look at a hand")
WHO_LOOKS = Message("Who looks? You cannot jump on the card that is on top.")

NOT_SAVED = Message("Not saved")
LEAVE_UNSAVED_ASK = Message("The latest play could not be saved. If you leave now, it is lost.")
STAY, TRY_AGAIN, LEAVE_ANYWAY = Message("Stay"), Message("Try again"), Message("Leave anyway")

CANNOT_RESUME = Message(
    "The people in that match do not suit its table, so it can only be replayed."
)
SALVAGE_ASK = Message("{fault} Go on from the last good line, in a copy?")
GO_ON = Message("Go on")
GUEST_IS_ABSENT = Message(
    "The bot {guest} comes only from the command line, so a Normal bot plays its seat."
)
GUEST_FAILED = Message("{fault} A Normal bot plays its seat from here.")
