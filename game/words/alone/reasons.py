"""Why one move beats another. The review and the hint say these to the person who chooses."""

from collections.abc import Sequence

from game.rules import Action, Rules
from game.words.language import Cast, Joined, Message, Text
from game.words.names import COLOURS_IN_A_SENTENCE, card_name

_MOST_NAMED = 3  # cards of a run. The hand numbers them all


class Reason:
    """A sentence that waits for the `{name}` of the seat that it is about, and one to go on."""

    def __init__(
        self,
        message: Message,
        seat: int | None = None,
        then: "Reason | None" = None,
        /,
        **places: Text | int,
    ) -> None:
        self.message, self.seat, self.then, self.places = message, seat, then, places

    def text(self, cast: Cast) -> Text:
        said = self.message(name="" if self.seat is None else cast.names[self.seat], **self.places)
        return Joined(" ", (said, self.then.text(cast))) if self.then else said


LAST_CARD = Message("It is your last card, and it fits.")
# A card and the colour to name with it, in a list: "Draw 4 (red)".
_WITH_A_COLOUR = Message("{card} ({colour})")
# The end of a list of cards.
_MORE = Message("{count} more card", "{count} more cards")
# {cards} is a list of cards, in the order in which they are played.
CERTAIN_WIN = Message("You can go out, and nobody can stop you: {cards}.")
LIKELY_WIN = Message("Unless {name} has an answer, you go out in this turn: {cards}.")
RUN_TO_COME = Message("That keeps a run to go out with in one turn: {cards}.")
CHAIN = Message("Play a chain while {name} waits: {cards}.")
GO_ON_WITH = Message("The turn comes back to you, and you can go on: {cards}.")
NOTHING_TO_FOLLOW = Message("The {card} brings the turn back to you, with nothing to follow it.")
KEEP_THE_WILD = Message("Keep the {card} for last: as your last card it always fits.")
SAVE_THE_WILD = Message("Save the {card} for a turn when nothing else fits.")
WILD_FIRST = Message("A wild cannot be your last card, so play it while you hold another.")
SPENDS_THE_FINISH = Message("Keep the {card}: none of your other cards may be your last.")
SMALLER_WILD = Message("The {card} changes the colour just as well, and you keep the {other}.")
SAVE_THE_ATTACK = Message(
    "{name} still holds {count} card. Save the {card} until somebody is nearly out.",
    "{name} still holds {count} cards. Save the {card} until somebody is nearly out.",
)
KEEP_AN_ANSWER = Message("Keep the {card} as your answer to a Draw card.")
BACKFIRES = Message("The {card} comes back to you, and you have nothing to add to it.")
PAIR = Message("You hold the {card} twice: play one, and jump in with the other.")
KEEP_THE_PAIR = Message(
    "You hold the {card} twice. Keep both for the end: one can jump in on the other."
)
MORE_AT_ONCE = Message(
    "The {card} takes {count} more card along.", "The {card} takes {count} more cards along."
)
NO_NEED_TO_DRAW = Message(
    "The {card} fits: play it, and you hold two cards fewer than after a draw."
)
NO_NEED_TO_PASS = Message("The {card} that you drew fits. Keep it, and you have one more to play.")
SHED_POINTS = Message(
    "{name} is close to going out, so get rid of {count} point while you can.",
    "{name} is close to going out, so get rid of {count} points while you can.",
)

MAKE_THEM_DRAW = Message(
    "{name} is down to {count} card, and the {card} makes them draw.",
    "{name} is down to {count} cards, and the {card} makes them draw.",
)
SKIP_THEM = Message(
    "{name} is down to {count} card, and the {card} takes their turn away.",
    "{name} is down to {count} cards, and the {card} takes their turn away.",
)
TURN_AWAY = Message(
    "{name} is down to {count} card, and the {card} turns play away from them.",
    "{name} is down to {count} cards, and the {card} turns play away from them.",
)
HANDS_THEM_THE_TURN = Message(
    "The {card} hands the turn to {name}, who is down to {count} card.",
    "The {card} hands the turn to {name}, who is down to {count} cards.",
)
PLAYS_NEXT = Message(
    "{name} plays next, and is down to {count} card.",
    "{name} plays next, and is down to {count} cards.",
)
DRAW_FOR_AN_ATTACK = Message(
    "{name} is down to {count} card, and you are behind. A draw may bring a card that stops them.",
    "{name} is down to {count} cards, and you are behind. A draw may bring a card that stops them.",
)
LONGER_HAND_NEXT = Message(
    "After the {card}, {name} plays next with {count} card, and not a rival with only {fewer}.",
    "After the {card}, {name} plays next with {count} cards, and not a rival with only {fewer}.",
)
HITS_PARTNER = Message("The {card} hits {name}, your own partner.")
HELPS_PARTNER = Message(
    "The {card} gives the turn to {name}, your partner, who is down to {count} card.",
    "The {card} gives the turn to {name}, your partner, who is down to {count} cards.",
)

DREW_ON = Message("{name} drew a card on {colour}, and may still hold none.")
WILD_ON = Message("{name} spent a wild to get away from {colour}, and may hold none.")
LEFT = Message("{name} changed the colour away from {colour}, and may hold none.")
NAMED = Message("{name} named {colour}, and probably holds it.")
UNLIKELY_COLOUR = Message(
    "By the play so far, {name} is less likely to hold {colour} than {other}."
)
UNLIKELY_TO_FOLLOW = Message(
    "By the play so far, the chance that they can follow this is only about {share}%."
)
UNLIKELY_NUMBER = Message(
    "By the play so far, {name} is less likely to match the number {number} than the number {other}."
)
LAST_COLOUR = Message("Your last card needs {colour}, not {other}.")
OWN_COLOUR = Message(
    "You have {count} card left in {colour}, and none in {other}.",
    "You have {count} cards left in {colour}, and none in {other}.",
)
LONGER_COLOUR = Message(
    "You have {count} card left in {colour}, and only {fewer} in {other}.",
    "You have {count} cards left in {colour}, and only {fewer} in {other}.",
)
ONLY_OF_ITS_COLOUR = Message(
    "The {card} is your only card in {colour}. Keep it, and you can follow more colours."
)
SPARE_NUMBER = Message(
    "You hold another {number}, so you can spare the {card}: more numbers will fit."
)

HOLDS_A_WAY_OUT = Message(
    "The last card of {name} is the {last} that you gave away, and it fits on the {card}."
)
GETS_A_WAY_OUT = Message("The {card} hands your {last} to {name}, who can go out with it at once.")
SHORTER_HAND = Message(
    "Take the shorter hand: {name} holds {count} card, not {more}.",
    "Take the shorter hand: {name} holds {count} cards, not {more}.",
)
GOOD_TRADE = Message(
    "You give away {own} cards, and get the {count} that {name} holds.",
    "You give away {own} cards, and get the {count} that {name} holds.",
)
BAD_TRADE = Message(
    "The {card} trades your {count} card for the {more} that {name} holds.",
    "The {card} trades your {count} cards for the {more} that {name} holds.",
)
TRADE_LATER = Message(
    "Keep the {card}: with it you can take a rival's hand when that is nearly out."
)
DRAW_AND_TRADE = Message("More cards do little harm while the {card} can trade your hand away.")
INVITES_A_TRADE = Message(
    "Down to one card, you would invite a rival's 7 or 0 to take it from you."
)
FORCED_TRADE = Message(
    "Get rid of the {card} while a trade costs little. Later it could give a short hand away."
)

PASS_IT_ON = Message(
    "Pass the cards on: instead of you drawing {count}, {name} faces {owed}.",
    "Pass the cards on: instead of you drawing {count}, {name} faces {owed}.",
)
BLUFF = Message(
    "You hold {colour}, so the Draw 4 is a bluff, and a challenge would cost you four cards."
)
LIKELY_BLUFF = Message(
    "With {count} card, {name} may well hold {colour}, which makes the Draw 4 a bluff.",
    "With {count} cards, {name} may well hold {colour}, which makes the Draw 4 a bluff.",
)
UNLIKELY_BLUFF = Message(
    "With only {count} card, {name} probably holds no {colour}, and a failed challenge costs two more.",
    "With only {count} cards, {name} probably holds no {colour}, and a failed challenge costs two more.",
)
DREW_SO_NO_BLUFF = Message("{name} drew on {colour} before, so the Draw 4 is probably no bluff.")


def listed(run: Sequence[Action], rules: Rules) -> Text:
    """The cards of `run` in order, each with the colour that is named for it."""
    parts: list[Text] = []
    for move in run:
        if move.card:
            parts.append(card_name(move.card, rules))
        elif move.colour and parts:
            parts[-1] = _WITH_A_COLOUR(card=parts[-1], colour=COLOURS_IN_A_SENTENCE[move.colour])
    if len(parts) > _MOST_NAMED + 1:
        parts[_MOST_NAMED:] = [_MORE(count=len(parts) - _MOST_NAMED)]
    return Joined(", ", tuple(parts))
