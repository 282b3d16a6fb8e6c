"""Who won, the score sheet, and replays."""

from collections.abc import Sequence
from typing import NamedTuple

from game.words.common import joined
from game.words.language import Message, Text
from game.words.names import YOU


class Victory(NamedTuple):
    """A win, in a sentence for each kind of winner."""

    you: Message
    you_and_others: Message
    one: Message
    several: Message

    def of(self, names: Sequence[Text]) -> Message:
        others = [name for name in names if name != YOU]
        if YOU in names:
            return self.you_and_others(names=joined(others)) if others else self.you
        return self.one(name=names[0]) if len(names) == 1 else self.several(names=joined(names))


WON_ROUND = Victory(
    Message("You won the round!"),
    Message("You won the round with {names}!"),
    Message("{name} won the round!"),
    Message("{names} won the round!"),
)
WON_MATCH = Victory(
    Message("You won the match!"),
    Message("You won the match with {names}!"),
    Message("{name} won the match!"),
    Message("{names} won the match!"),
)
WON = Victory(
    Message("You won"),
    Message("You won with {names}"),
    Message("{name} won"),
    Message("{names} won"),
)

SEE_WINNER, TO_TITLE = Message("See the winner"), Message("Title", context="screen")
WENT_OUT, NO_WINNER = Message("Out first!"), Message("Nobody won")
HELD, ROUND, TOTAL = Message("Points held"), Message("Round"), Message("Total")
AHEAD_OF = Message("Finished ahead of")
TARGET, LIMIT = Message("Target: {points}"), Message("Limit: {points}")
NO_ROUNDS = Message("No round has been scored yet.")
MILLISECONDS = Message("{time} ms")
TIE_PLAYS_ON = Message("The lead is shared, so another round is played.")

# A replay

REPLAY = Message("Replay")
PLAY, STEP_BACK, STEP = Message("Play", context="replay"), Message("Step back"), Message("Step")
SPEED, TIMES, SHOW_HANDS = Message("Speed"), Message("{factor}x"), Message("Show hands")
HANDS_STAY_HIDDEN = Message("This round is not finished, so its hands stay hidden.")
EMPTY_RECORD = Message("That match has no round to show.")
