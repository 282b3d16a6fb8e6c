"""The tour: its tables, their goals, and its screens. Each table's lesson is in `lessons`."""

from .language import Message

NAMES = {
    "first-steps": Message("First steps"),
    "loose-lips": Message("Loose lips"),
    "wild-at-heart": Message("Wild at heart"),
    "true-colours": Message("True colours"),
    "one-two": Message("One-two punch"),
    "threes-a-crowd": Message("Three's a crowd"),
    "dry-spell": Message("Dry spell"),
    "by-the-book": Message("By the book"),
    "call-my-bluff": Message("Call my bluff"),
    "sleeping-bear": Message("Sleeping bear"),
    "pass-the-parcel": Message("Pass the parcel"),
    "seeing-double": Message("Seeing double"),
    "musical-hands": Message("Musical hands"),
    "house-party": Message("House party"),
    "less-is-more": Message("Less is more"),
    "colour-is-king": Message("Colour is king"),
    "no-rest": Message("No rest"),
    "two-tone": Message("Two-tone"),
    "last-call": Message("Last call"),
    "the-expert": Message("The Expert"),
}

TOUR, ALL_TABLES = Message("The tour"), Message("All tables")
NUMBERED = Message("{number}. {name}")
FINISHED = Message("You have finished the tour!")
EVERY_STAR = Message("Every star is yours")
NEEDS_STARS = Message(
    "Opens with {count} star. Any earlier table can give you more.",
    "Opens with {count} stars. Any earlier table can give you more.",
)
NEEDS_TABLE = Message("Opens when you have played “{name}”, won or lost.")
TOP_CARD = Message("Top card")
RIVAL = Message("Rival: {count} card", "Rival: {count} cards")
NEXT_SEAT = Message("Next seat: {count} card", "Next seat: {count} cards")
NEW_RULES = Message("New here", context="rules")
OUT_OF_TURN = Message("Out of turn")
SHOUT, CATCH = Message("UNO!"), Message("Catch!")
DEAL, NEXT_TABLE = Message("Deal"), Message("Next: {name}")
COUNTING = Message("Reading your matches…")

TOTAL = Message("{name}: {points}")
WIN = Message("Win the table")
GOALS = {  # by skill
    "shout": Message("Never pay for a missed UNO"),
    "catch": Message("Catch a rival who forgets to shout"),
    "jump": Message("Jump in when you hold the twin"),
    "name longest": Message("Name the colour that you hold most of"),
    "keep wild": Message("Play another card rather than a wild, unless a rival is down to two"),
    "stay long": Message("Of the colours that fit, play the one that you hold most of"),
    "follow on": Message("Play a colour of which you hold another card"),
    "chain": Message("Play an action card when you can follow it up"),
    "strike": Message("Stop the next seat with an action card when it is down to two"),
    "save attack": Message("Save Skips and Draw 2s while the next seat has five cards or more"),
    "starve": Message("Play the colour that your rival last drew on"),
    "no bluff": Message("Keep your Draw 4 while you hold the colour in force"),
    "stack": Message("Pass a debt on when you can"),
    "trade": Message("Trade hands only for a smaller one, and pick the smallest"),
    "shed": Message("When a rival is down to two, play your dearest card or a wild"),
}
EVERY_TIME, MOSTLY, HALF = (
    Message("At every chance"),
    Message("Three chances in four"),
    Message("Half of your chances"),
)
TAKEN = Message("You took {taken} of {count} chance", "You took {taken} of {count} chances")
NO_CHANCE = Message("No chance came, so you missed none")
NO_HELP = Message("A hint or an undo leaves only the star for winning.")
HELPED = Message("Not with a hint or an undo")
NEW_STAR, HAD_STAR = Message("New star"), Message("Already yours")
NOT_STORED = Message("This match could not be saved, so it cannot be counted.")
ENDED_EARLY = Message("A table that is ended early gives no stars.")
OPENED = Message("“{name}” is open.")
STARS_SHORT = Message("{count} more star opens “{name}”.", "{count} more stars open “{name}”.")
