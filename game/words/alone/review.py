"""How a round was played, and how somebody plays over time."""

from game.rules import Action, View
from game.words.language import About, Cast, Joined, Message, Text
from game.words.names import COLOURS_IN_A_SENTENCE, card_name

REVIEW = Message("Review")
HEADING = Message("Round {number}, reviewed")
REVIEWING = Message("Looking over the round…")
NOTHING_TO_REVIEW = Message("No person has finished a round in this match")
CHANCE = About(Message("Your chance to go out first"), Message("{name}: chance to go out first"))
PERCENT = Message("{share}%")
BECAME = Message("{before}% became {after}%")
WENT_OUT, LOST = Message("Won", context="a round"), Message("Lost", context="a round")
ON_THE_PILE = Message("On the pile")
AFTER = Message("Next to play:")
HAND = About(Message("Your hand"), Message("The hand of {name}"))
BETTER, EXPERTS = Message("Better"), Message("The Expert")  # beneath a card
PLAYED = About(Message("You chose"), Message("{name} chose"))
NEXT_MISTAKE = Message("Next mistake")
CHOICE_NUMBER = Message("Choice {number} of {count}")
TRY_AGAIN = Message("Try again from here")

_NO_CHOICES = About(
    Message("You had no choice to make in this round."),
    Message("{name} had no choice to make in this round."),
)
_MATCHED = About(
    Message("You matched the Expert on {matched} of {count} choice.", "You matched the Expert on {matched} of {count} choices."),
    Message("{name} matched the Expert on {matched} of {count} choice.", "{name} matched the Expert on {matched} of {count} choices."),
)  # fmt: skip
MISTAKES = Message("{count} was a real mistake.", "{count} were real mistakes.")
SMALL_SLIPS = Message("No single choice cost much.")
MISSED_SHOUT = Message("No card was a real mistake, but a missed UNO drew a penalty.")
PLAYED_WELL = Message("Well played.")
PLAYED_WELL_AND_LOST = Message("Well played, and lost all the same.")

CARDS_DECIDED = Message("There was never more than one move to make.")
LET_GO = Message("That let a certain win go.")
FOUND_A_WIN = Message("Well spotted: a certain win!")
KEPT_THE_WIN = Message("Right: the win is still certain.")
ONLY_RIGHT_CARD = Message("Well played: the only right card.")
ONLY_RIGHT_MOVE = Message("Well played: the only right move.")
SAME = Message("The Expert would have done the same.")
ALL_ALIKE = Message("It was close: another move was about as good.")
SAME_COLOUR = Message(
    "The {card} and the {other} leave the same colour, and the number matters little."
)
# {before} and {after} are chances to win the round, in per cent.
OTHERS_WORSE = Message("Any other move would have turned {before}% into {after}% or less.")
AS_GOOD = Message("A matter of taste: your move was as good.")
TASTE = Message("A matter of taste: {before}% became {after}%.")
SLIP = Message("A small slip: {before}% became {after}%.")
# A reason follows each of these two, after a colon.
FOR_THE_EXPERTS, FOR_YOURS = Message("For the Expert's"), Message("For yours")
THEN_NAME = Message("Then name {colour}.")
SHEDDING = Message("With a rival so close to going out, it is fair to get rid of points.")
SHOW_THE_RUN = Message("Show the run")

# Each of the sentences from here to WENT_OUT_WITH says what happened next, after BAD_LUCK.
BAD_LUCK = Message("Then came bad luck.")
MADE_YOU_DRAW = Message("{name} made you draw {count} card.", "{name} made you draw {count} cards.")
HIT_YOU = Message("{name} hit you with the {card}.")
NO_BLUFF = Message("The Draw 4 was no bluff.")
BLUFF_CALLED = Message("{name} challenged your Draw 4.")
NOTHING_FITTED = Message(
    "Nothing fitted, and you drew {count} card.", "Nothing fitted, and you drew {count} cards."
)
TURNS_LOST = Message("You had to miss {count} turn.", "You had to miss {count} turns.")
HAND_TRADED = Message(
    "{name} played the {card}, and you were given a hand of {count} card.",
    "{name} played the {card}, and you were given a hand of {count} cards.",
)
CAME_CLOSE = Message("{name} got down to {count} card.", "{name} got down to {count} cards.")
COLOUR_CHANGED = Message("The colour came back to you as {colour}.")
WENT_OUT_WITH = Message("{name} went out with the {card}.")
FORGOT_UNO = Message("Then you missed your UNO, and had to draw.")
NOT_CAUGHT = Message("Then {name} missed an UNO, and you did not catch them.")

_BETTER = {
    "play": Message("Better: play the {card}."),
    "colour": Message("Better: name {colour}."),
    "swap": Message("Better: swap with {name}."),
    "draw": Message("Better: draw a card."),
    "pass": Message("Better: keep the card, and pass."),
    "take": Message("Better: draw the {count} card.", "Better: draw the {count} cards."),
    "challenge": Message("Better: challenge the Draw 4."),
}
VERBS = {
    "draw": Message("Draw", context="a move"),
    "pass": Message("Pass", context="a move"),
    "take": Message("Take {count}", context="a move"),
    "challenge": Message("Challenge", context="a move"),
}

PRACTICE = Message("Practice: this counts for nothing")
PRACTICE_WON = Message("You went out first this time.")
PRACTICE_LOST = Message("{name} went out first this time.")
PRACTICE_PAUSED = Message("The practice is paused.")
ONCE_MORE, TO_THE_REVIEW = Message("Once more"), Message("Back to the review")

# In a terminal. The cards and the action are in the referee's notation; `became` is a clause.
STEP = Message("step {step}, holding {hand} on {top}: {action}. {became}.")


def summary(cast: Cast, seat: int, choices: int, matched: int, verdict: Message) -> Text:
    if not choices:
        return cast.about(seat, _NO_CHOICES)
    return Joined(" ", (cast.about(seat, _MATCHED, matched=matched, count=choices), verdict))


def better(move: Action, view: View, cast: Cast) -> Message:
    return _BETTER[move.verb](
        count=view.owed,
        card=card_name(move.card, view.rules) if move.card else "",
        colour=COLOURS_IN_A_SENTENCE[move.colour] if move.colour else "",
        name="" if move.target is None else cast.names[move.target],
    )


def became(chance: float, cost: float, said: Message = BECAME) -> Message:
    return said(before=round(100 * chance), after=round(100 * (chance - cost)))
