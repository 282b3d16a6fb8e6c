"""The title, and the pages and dialogs that every screen shares."""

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

# Dealing

DEAL = Message("Deal")
NEEDS_PERSON = Message("At least one seat needs a person.")
TEAMS_NEED_PAIRS = Message("Partners need 4, 6, 8 or 10 seats, not {count}.")

# Typing a name

YOUR_NAME = Message("Your name")
ERASE = Message("Delete", context="the last letter")
SPACE, SHIFT = Message("Space"), Message("Aa")  # keys on the screen
