"""News that stays until a person moves. A cause and its outcome are two whole sentences."""

from game.words.language import About, Between, Message

# `{name}` has done it to `{target}`. On a shared screen neither is the reader.
PLAYED_ON = Between(
    Message("You played {card} on {target}."),
    Message("{name} played {card} on you."),
    Message("{name} played {card} on {target}."),
)
PLAYED_ON_ALL = About(
    Message("You played {card} on everybody."), Message("{name} played {card} on everybody.")
)
STACKED = About(  # on another Draw card; `{total}` is how many cards that makes
    Message("You added {card}, which makes {total}."),
    Message("{name} added {card}, which makes {total}."),
)
DEFLECTED = Between(
    Message("You sent the cards to {target} with {card}."),
    Message("{name} sent the cards to you with {card}."),
    Message("{name} sent the cards to {target} with {card}."),
)
CAME_BACK = About(
    Message("Your {card} came back to you."), Message("The {card} of {name} came back.")
)
OPENED_WITH = Message("The round opened with {card}.")
SKIPPED = Between(
    Message("You played {card}, so {target} missed a turn."),
    Message("{name} played {card}, so you missed a turn."),
    Message("{name} played {card}, so {target} missed a turn."),
)
JUMPED_PAST = Between(
    Message("You jumped in past {target} with {card}."),
    Message("{name} jumped in past you with {card}."),
    Message("{name} jumped in past {target} with {card}."),
)
SWAPPED = Between(
    Message("You swapped hands with {target}."),
    Message("{name} played a 7 and swapped hands with you."),
    Message("{name} played a 7 and swapped hands with {target}."),
)
ROTATED = About(
    Message("You played a 0, so every hand moved on."),
    Message("{name} played a 0, so every hand moved on."),
)
HAND_OF = Message("You have the cards of {name}.")
CAUGHT = Between(
    Message("You caught {target} without a shout."),
    Message("{name} caught you without a shout."),
    Message("{name} caught {target} without a shout."),
)
A_BLUFF = Between(
    Message("You challenged {target}, and it was a bluff."),
    Message("{name} challenged you, and it was a bluff."),
    Message("{name} challenged {target}, and it was a bluff."),
)
NO_BLUFF = Between(
    Message("You challenged {target}, but it was no bluff."),
    Message("{name} challenged you, but it was no bluff."),
    Message("{name} challenged {target}, but it was no bluff."),
)
NO_LAST_SHOUT = About(
    Message("You played your last card without shouting UNO."),
    Message("{name} played their last card without shouting UNO."),
)
DREW = About(
    Message("You drew {count} card.", "You drew {count} cards."),
    Message("{name} drew {count} card.", "{name} drew {count} cards."),
)
KNOCKED_OUT = About(
    Message("You reached 25 cards, and are knocked out."),
    Message("{name} reached 25 cards, and is knocked out."),
)
TIMED_OUT = About(
    Message("Your time ran out, so a bot moved for you."),
    Message("The time of {name} ran out, so a bot moved for them."),
)
