"""The records: the stored matches, and the figures that come from them."""

from game.words.language import Message

RECORDS = Message("Records", context="a player's past matches and figures")
MATCHES, PLAYERS = Message("Matches"), Message("Players")
HEAD_TO_HEAD, QUALITY = Message("Head to head"), Message("Quality of play")
NOTHING_YET = Message("Nothing to boast about yet")
HOW_TO_FILL = Message(
    "Play a match. Your wins will show here, and you can watch every match again."
)

# Each of these stands under, or above, a figure.
MATCHES_WON, ROUNDS_WON = Message("Matches won"), Message("Rounds won")
BEST_RUN, MOST_DRAWN = Message("Most wins in a row"), Message("Most cards drawn at once")
JUMP_INS, CATCHES = Message("Times jumped in"), Message("Players caught")
QUICKEST = Message("Quickest reaction")
_SECONDS = Message("{seconds} s")

# Matches

STOPPED, UNFINISHED = Message("Stopped"), Message("Unfinished")
UNREADABLE, DAMAGED = Message("Cannot be read"), Message("Damaged")
A_RETRY = Message("A retry, not counted")  # of a daily deal
A_COPY = Message("A copy, not counted")
AND_OTHERS = Message("{names} and {count} other", "{names} and {count} others")

# Players

LEFT_OUT = Message(
    "{count} file could not be read. Look under Matches to see why.",
    "{count} files could not be read. Look under Matches to see why.",
)

# Head to head

SCORE = Message("{won} : {lost}")
NOT_MET = Message("Not met yet")
HOW_COUNTED = Message("Rounds won and lost against each animal, playing alone.")

# Quality of play

HIGHER_IS_BETTER = Message(
    "The higher the line, the better the play. Rounds with a hint or an undo do not count."
)
NO_RATING = Message("Finish a round without a hint or an undo, and see here how well you played.")
PLAYS_LIKE = Message("Plays like a bot at this level: {level}")
TOO_FEW = Message(
    "{count} more choice, and we can compare you with the bots",
    "{count} more choices, and we can compare you with the bots",
)
COST = Message("Lately, an average choice gives away {cost}% of a win")
ROUNDS_RATED = Message("{count} round rated", "{count} rounds rated")
RATING = Message("Looking at your matches: {part} of {whole}")
AT_FIRST, LATELY = Message("At first"), Message("Lately")


def seconds(ms: int) -> Message:
    return _SECONDS(seconds=round(ms / 1000, 2))
