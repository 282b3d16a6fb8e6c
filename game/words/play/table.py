"""The table's labels: on buttons, on plates and in the air."""

from game.words.language import Message

UNO, JUMP, CATCH = Message("UNO!"), Message("JUMP"), Message("CATCH!")
JUMPED, CAUGHT, CHALLENGED = Message("JUMP!"), Message("CAUGHT!"), Message("Challenge!")
NO_SHOUT, FALSE_JUMP = Message("No shout!"), Message("Wrong jump")
DODGED, SENT_BACK = Message("Dodged!"), Message("Sent back!")  # said of a Draw card
NEW_CARDS, NEW = Message("New cards"), Message("new")  # the second is a tag on one card
PLATE_KEYS = Message("Jump"), Message("UNO")
NOT_YET = {
    "grace": Message("Catching…"),
    "held": Message("Wait for the others"),
    "face down": Message("Not shown yet"),
    "looking": Message("Somebody is still looking"),
    "looked": Message("You just looked"),
    "false start": Message("Too early"),
}
PLACE = Message("Place {place}")  # of a seat that has gone out: first, second and so on
WATCHING, PLAYING_OUT = Message("Watching"), Message("Fast forward: the bots play out the rest")
KNOCKED_OUT = Message("Knocked out!")  # said of any seat, which has reached 25 cards
SWAP, HINT = Message("Swap"), Message("Hint")
LOOK = Message("Look: {name}")
LOOKED = Message("{name} took another look")
AWAY, BOT_PLAYS = Message("Away"), Message("Bot plays")
YOU_OWE, OWES = Message("you draw {count}"), Message("draws {count}")

PILE = {
    "draw": Message("Draw"),
    "pass": Message("Pass"),
    "take": Message("Take {count}"),
}
CHALLENGE = Message("Challenge")
_BENCHED = Message("Wait {count} card", "Wait {count} cards")  # until JUMP works again
_TOO_SLOW = Message("Too slow by {time} ms")
_TOO_SLOW_BY_A_HAIR = Message("Too slow by under 1 ms")


def benched(cards: int) -> Message:
    return _BENCHED(count=min(2, cards))


def too_slow(margin: float) -> Message:
    return _TOO_SLOW(time=round(margin)) if margin > 0.5 else _TOO_SLOW_BY_A_HAIR
