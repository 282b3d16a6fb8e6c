"""How a round was played, and how somebody plays over time."""

from game.rules import Action, Rules
from game.words.language import About, Cast, Joined, Message, Text
from game.words.names import COLOURS_IN_A_SENTENCE, card_name

REVIEW = Message("Review")
HEADING = Message("Round {number}, reviewed")
REVIEWING = Message("Looking over the round…")
NOTHING_TO_REVIEW = Message("No person has finished a round in this match")
NOT_JUDGED = Message("The Expert has not studied these house rules, so it gives no verdict.")
CHANCE = About(Message("Your chance to go out first"), Message("{name}: chance to go out first"))
PERCENT = Message("{share}%")
BECAME = Message("{before}% became {after}%")
WENT_OUT, LOST = Message("Won", context="a round"), Message("Lost", context="a round")
ON_THE_PILE = Message("On the pile")
AFTER = Message("Next to play:")
HAND = About(Message("Your hand"), Message("The hand of {name}"))
BETTER = Message("Better")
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

NOTHING_TO_CORRECT = Message("Nothing to correct.")
WELL_WON = Message("You made the most of your cards.")
WELL_LOST = Message("Even the best play loses many rounds, and this was one of them.")
CARDS_DECIDED = Message("There was never more than one move to make.")
SAME = Message("The Expert would have done the same.")
TASTE = Message("That one is a matter of taste.")
SHEDDING = Message("With a rival so close to going out, shedding costly cards is fair.")
_BETTER = {
    "play": Message("Better: play the {card}."),
    "colour": Message("Better: name {colour}."),
    "swap": Message("Better: swap with {name}."),
    "draw": Message("Better: draw a card."),
    "pass": Message("Better: keep the card, and pass."),
    "take": Message("Better: take the debt."),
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


def better(move: Action, rules: Rules, cast: Cast) -> Message:
    return _BETTER[move.verb](
        card=card_name(move.card, rules) if move.card else "",
        colour=COLOURS_IN_A_SENTENCE[move.colour] if move.colour else "",
        name="" if move.target is None else cast.names[move.target],
    )


def became(chance: float, cost: float) -> Message:
    return BECAME(before=round(100 * chance), after=round(100 * (chance - cost)))
