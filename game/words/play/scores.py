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

TAKES_THE_LEAD = Victory(
    Message("You take the lead!"),
    Message("You take the lead with {names}!"),
    Message("{name} takes the lead!"),
    Message("{names} take the lead!"),
)

DRUM_ROLL, SEE_WINNER = Message("And the match goes to…"), Message("See the winner")
TO_TITLE = Message("Leave", context="the finished match, for the first screen")
SCORES_AND_REVIEW, YOUR_AWARD = Message("Scores and review"), Message("Your award")
READY = Message("Ready", context="a player, for the next round")
PLACED = Message("You finished in place {place}")
WENT_OUT, NO_WINNER = Message("Out first!"), Message("Nobody won")
ROUND, TOTAL = Message("Round"), Message("Total")
AHEAD_OF = Message("Finished ahead of")  # the faces of those players follow
TARGET, LIMIT = Message("Target: {points}"), Message("Limit: {points}")
NO_ROUNDS = Message("No round has been scored yet.")
MILLISECONDS = Message("{time} ms")
TIE_PLAYS_ON = Message("It is a tie at the top, so there is one more round.")

# A replay

REPLAY = Message("Replay")
PLAY, STEP_BACK, STEP = Message("Play", context="replay"), Message("Step back"), Message("Step")
SPEED, TIMES, SHOW_HANDS = Message("Speed"), Message("{factor}x"), Message("Show hands")
HANDS_STAY_HIDDEN = Message("This round is not finished, so its hands stay hidden.")
EMPTY_RECORD = Message("That match has no round to show.")
