"""Around a match: the pause menu, people who come and go, undoing, saving, and going on."""

from game.words.language import About, Message

PAUSED, LEAVE = Message("Paused"), Message("Save and leave")
SETTINGS, DEVICES = Message("Settings"), Message("Keys and gamepads")
END_MATCH = Message("End the match")
END_MATCH_ASK = Message("End the match here? The round in play counts nothing.")
END_MATCH_NOW_ASK = Message("End the match here? Whoever leads wins it.")
PAUSED_BY = About(Message("You paused the game"), Message("{name} paused the game"))
WAITING_FOR, DO_NOT_WAIT = Message("Waiting for {names}"), Message("Go on without waiting")
WHO_IS_BACK, ALL_ARE_BACK = Message("Who is back?"), Message("Everybody is here")
HERE, NOT_YET = Message("Here", context="a phone is back"), Message("Not yet", context="a phone is back")  # fmt: skip
LOOK_AGAIN = Message("Look at a hand")
WHO_LOOKS = Message("Who looks? You cannot jump on the card that is on top.")

PEOPLE, CHANGE_THE_TABLE = Message("Who is playing"), Message("Change the table")
CHANGE_THE_GAME = Message("Change the game")
IS_AWAY = Message("Waiting for {name}. Press {key} to let a bot play.")
PHONE_IS_AWAY = Message("The phone of {name} is away. Press {key} for the code.")
PHONE_ASKS = Message("A phone asks for a seat for {name}. Press {key} to answer.")
ANSWER = Message("Answer", context="a request")
ASKS_FOR_A_SEAT = Message("{name} asks for a seat")  # a button, which leads to the question
CARDS_MOVED = {
    "open": About(Message("Your cards now lie open on the big screen"), Message("The cards of {name} now lie open")),
    "covered": About(Message("Your cards now lie covered on the big screen"), Message("The cards of {name} now lie covered")),
    "phone": About(Message("Your cards are now on this phone"), Message("The cards of {name} have moved to a phone")),
}  # fmt: skip
SITS_DOWN = Message("{name} has sat down")
IS_HOST = About(Message("You are now the host"), Message("{name} is now the host"))
HAS_LEFT = Message("{name} has left the table")
LEFT_TO_A_BOT = Message("{name} has left the table, and {bot} plays in that seat")
STOOD_IN = About(Message("A bot now plays for you"), Message("A bot now plays for {name}"))
IS_BACK = About(Message("You are back in the game"), Message("{name} is back in the game"))
RENAMED = About(Message("You have a new name"), Message("{before} is now called {name}"))
JOINS_WITH = About(
    Message("You start on {count} point, the table's average", "You start on {count} points, the table's average"),
    Message("{name} joins on {count} point, the table's average", "{name} joins on {count} points, the table's average"),
)  # fmt: skip
RETURNS_WITH = About(
    Message("You are back on {count} point: your old total or the table's average, whichever is worse", "You are back on {count} points: your old total or the table's average, whichever is worse"),
    Message("{name} is back on {count} point: their old total or the table's average, whichever is worse", "{name} is back on {count} points: their old total or the table's average, whichever is worse"),
)  # fmt: skip
TAKES_OVER = About(
    Message("You take over from {before}, with its {count} point", "You take over from {before}, with its {count} points"),
    Message("{name} takes over from {before}, with its {count} point", "{name} takes over from {before}, with its {count} points"),
)  # fmt: skip

UNDO = Message("Undo")
NOTHING_TO_UNDO = Message("There is no move to take back")
NOT_YOUR_MOVE = Message("Only {name} can ask to take that move back")
ASKED_ALREADY = Message("That move stands: you can ask only once")
UNDO_ASK = Message("Take back the last move of {name}? It needs a yes from any one of {names}.")
UNDO_ASK_ONE = Message("Take back the last move of {name}? {other} has to agree.")
SHOWED_CARDS = Message("That move showed cards that had been hidden.")
SHOWED_NONE = Message("That move showed no hidden card.")
AGREE, DISAGREE = Message("Agree"), Message("No, it stands")
UNDONE = Message("Taken back: {move}")
UNDONE_UNSEEN = About(Message("Your move was taken back"), Message("The move of {name} was taken back"))  # fmt: skip
AGREED = About(Message("You agreed."), Message("{name} agreed."))
SAID_NO = About(Message("You said no, so the move stands."), Message("{name} said no, so the move stands."))  # fmt: skip
SCREEN_AGREED = Message("Somebody at the computer agreed.")
SCREEN_SAID_NO = Message("Somebody at the computer said no, so the move stands.")

NOT_SAVED = Message("Not saved")
LEAVE_UNSAVED_ASK = Message("The latest play could not be saved. If you leave now, it is lost.")
STAY, TRY_AGAIN, LEAVE_ANYWAY = Message("Stay"), Message("Try again"), Message("Leave anyway")

CANNOT_RESUME = Message("No person plays in that match, so it can only be replayed.")
SALVAGE_ASK = Message("{fault} Go on from the last good line, in a copy?")
GO_ON = Message("Go on")
GUEST_IS_ABSENT = Message(
    "The bot {guest} comes only from the command line, so a Normal bot plays its seat."
)
GUEST_FAILED = Message("{fault} A Normal bot plays its seat from here.")

TONIGHT = Message("Matches won tonight")
FASTEST_JUMP, MOST_DRAWN = Message("Fastest jump"), Message("Most cards drawn at once")
