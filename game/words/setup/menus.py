"""The title, New table, and the pages and dialogs that every screen shares."""

from game.words.language import Message

PREVIOUS, NEXT, DELETE = Message("Previous"), Message("Next"), Message("Delete")

# The title

TAGLINE = Message("Match it. Jump in. Shout first.")
PLAY, PLAY_DETAIL = Message("Play", context="title screen"), Message("You and the animals")
TOGETHER, TOGETHER_DETAIL = Message("Together"), Message("Phones, keys or gamepads")
CHALLENGES, CHALLENGES_DETAIL = Message("Challenges"), Message("Tour, daily deal, puzzles")
NEW_TODAY = Message("{count} new today", "{count} new today")  # challenges
OFFER = Message("New here? Learn to play")
QUIT = Message("Quit")

# About

ABOUT = Message("About")
VERSION = Message("Unno {version}")
FREE_SOFTWARE = Message(
    "Free software under the MIT licence. UNO is a trademark of its owner, with whom Unno is not affiliated."
)
LICENCES = Message("Unno is built with these. Each has a licence of its own:")

# New table

NEW_TABLE = Message("New table")
SEATS, DEAL = Message("Seats"), Message("Deal")
ENTER_STEPS = Message("Click an arrow, or press Enter or A, to change it.")
NEEDS_PERSON = Message("At least one seat needs a person.")
TEAMS_NEED_PAIRS = Message("Teams need 4, 6, 8 or 10 seats, not {count}.")

# House rules

HOUSE_RULES, SAVE_AS, RESET = Message("House rules"), Message("Save as…"), Message("Reset")
SAVED_RULES = Message("Save these rules under a name, and they appear beside the presets.")
DIFFERS = Message("A dot marks what differs from {title}.")
DELETE_RULES = Message("Delete the rule set “{title}”?")

# Typing a name

YOUR_NAME, RULES_NAME = Message("Your name"), Message("A name for these rules")
SPACE, SHIFT = Message("Space"), Message("Aa")  # keys on the screen
