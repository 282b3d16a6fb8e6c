"""The daily deal, and its calendar."""

from game.words.language import Message

DAILY_DEAL = Message("Daily deal")
WHAT_IT_IS = Message(
    "Three rounds, the same for everybody. What counts is how well you choose. You have one try, and it begins at the deal."
)
DEAL = Message("Deal")
RETRY, DOES_NOT_COUNT = Message("Play it again"), Message("It does not count")
ONLY_A_RETRY = Message("This was a retry, so it does not count.")
HOW_YOU_CHOSE, WHAT_THE_CARDS_DID = Message("How well you chose"), Message("What the cards did")
JUDGING, NO_CHOICES = Message("Looking over your choices…"), Message("You had no choice to make.")
GOOD_CHOICES = Message("{good} of {count} choice was good", "{good} of {count} choices were good")
GOOD_SHARE = Message("{share}% good choices")
GOOD = Message("Good", context="a choice")
SLIP, MISTAKE = Message("Small slip"), Message("Mistake")
NOT_PLAYED, IN_PLAY = Message("Not played yet"), Message("Your try is waiting")
ENDED_EARLY = Message("Ended early", context="daily deal")
COUNTS_NOTHING = Message("You ended this try early, so it counts nothing.")
STREAK = Message("{count} day in a row", "{count} days in a row")
NO_STREAK = Message("No streak yet")
EXPERT = Message("The Expert's average")
WORKING = Message("Playing the same deals…")
ROUNDS_WON = Message("Rounds won: {number}")
WITH_HELP = Message("With a hint or an undo")
AHEAD = Message("{count} point ahead of the Expert!", "{count} points ahead of the Expert!")
BEHIND = Message("{count} point behind the Expert.", "{count} points behind the Expert.")
LEVEL = Message("Level with the Expert.")
CALENDAR_KEY = Message("Dots are puzzles, and the card is the deal. A star: you beat the Expert.")
