"""Events as sentences, for the log, the phone and its screen reader."""

from collections.abc import Sequence

from game.rules import Card, Event, Rules
from game.rules import events as ev
from game.words.common import joined
from game.words.language import About, Between, Cast, Message
from game.words.names import COLOURS_IN_A_SENTENCE, card_name

_STARTS = About(Message("You start"), Message("{name} starts"))
_PLAYED = About(Message("You played {card}"), Message("{name} played {card}"))
_JUMPED = About(Message("You jumped in with {card}"), Message("{name} jumped in with {card}"))
_ADDED = About(Message("You added {card}"), Message("{name} added {card}"))
_KEPT = About(Message("You kept the rest"), Message("{name} kept the rest"))
_DEFLECTED = Between(
    Message("You sent {count} card to {target}", "You sent {count} cards to {target}"),
    Message("{name} sent {count} card to you", "{name} sent {count} cards to you"),
    Message("{name} sent {count} card to {target}", "{name} sent {count} cards to {target}"),
)
_WENT_OUT = About(
    Message("You finished in place {place}"), Message("{name} finished in place {place}")
)
_SWEPT = About(
    Message("You swept {count} more card away", "You swept {count} more cards away"),
    Message("{name} swept {count} more card away", "{name} swept {count} more cards away"),
)
_SKIPPED_ALL = About(Message("You play again"), Message("{name} plays again"))
_KNOCKED_OUT = About(Message("You were knocked out"), Message("{name} was knocked out"))
_DREW = About(
    Message("You drew {count} card", "You drew {count} cards"),
    Message("{name} drew {count} card", "{name} drew {count} cards"),
)
_DREW_FOR_SILENCE = About(
    Message("You drew {count} card: no shout", "You drew {count} cards: no shout"),
    Message("{name} drew {count} card: no shout", "{name} drew {count} cards: no shout"),
)
_DREW_NOTHING = About(
    Message("You drew nothing: no cards left"), Message("{name} drew nothing: no cards left")
)
_YOU_DREW = Message("You drew {cards}")
_NAMED = About(Message("You chose {colour}"), Message("{name} chose {colour}"))
_SKIPPED = About(Message("You missed a turn"), Message("{name} missed a turn"))
_PASSED = About(Message("You passed"), Message("{name} passed"))
_CHALLENGE_WON = About(Message("You challenged and won"), Message("{name} challenged and won"))
_CHALLENGE_LOST = About(Message("You challenged and lost"), Message("{name} challenged and lost"))
_SHOUTED = About(Message("You shouted UNO"), Message("{name} shouted UNO"))
_SWAPPED = Between(
    Message("You swapped hands with {target}"),
    Message("{name} swapped hands with you"),
    Message("{name} swapped hands with {target}"),
)
_CAUGHT = Between(
    Message("You caught {target}"), Message("{name} caught you"), Message("{name} caught {target}")
)
_ROTATED = Message("Every hand moved on")
_RESHUFFLED = Message("The discards were reshuffled")
WON_ROUND = About(Message("You won the round!"), Message("{name} won the round!"))

_DEALT = Between(
    Message("You dealt, so {target} starts"),
    Message("{name} dealt, so you start"),
    Message("{name} dealt, so {target} starts"),
)
_OPENS_WITH_SKIP = Between(
    Message("{Card} opens: you are skipped, and {target} starts"),
    Message("{Card} opens: {name} is skipped, and you start"),
    Message("{Card} opens: {name} is skipped, and {target} starts"),
)
_OPENS_WITH_REVERSE = About(
    Message("A Reverse opens: you start as the dealer, anticlockwise"),
    Message("A Reverse opens: {name} starts as the dealer, anticlockwise"),
)
_OPENS_WITH_DEBT = About(
    Message("A Draw 2 opens: you start, with 2 to draw"),
    Message("A Draw 2 opens: {name} starts, with 2 to draw"),
)
_OPENS_WITH_WILD = About(
    Message("A Wild opens: you choose the colour and start"),
    Message("A Wild opens: {name} chooses the colour and starts"),
)
_BLUFF = Message("A bluff! {name} had {colour}")
_NO_BLUFF = Message("No bluff: {name} had no {colour}")


def line(event: Event, cast: Cast, rules: Rules) -> Message | None:
    """It never names a hidden card. None for what the table shows well enough by itself."""
    match event:
        case ev.Opened():
            return cast.about(event.starter, _STARTS)
        case ev.Played(seat, card, jumped, in_run=in_run):
            told = _JUMPED if jumped else _ADDED if in_run else _PLAYED
            return cast.about(seat, told, card=card_name(card, rules))
        case ev.Swept(seat, cards):
            return cast.about(seat, _SWEPT, count=len(cards))
        case ev.SkippedAll(seat):
            return cast.about(seat, _SKIPPED_ALL)
        case ev.KnockedOut(seat):
            return cast.about(seat, _KNOCKED_OUT)
        case ev.Kept(seat):
            return cast.about(seat, _KEPT)
        case ev.Deflected(seat, _, target, owed):
            return cast.between(seat, target, _DEFLECTED, count=owed)
        case ev.WentOut(seat, place):
            return cast.about(seat, _WENT_OUT, place=place)
        case ev.Drew(seat, count, _, cause) if cause != "deal":
            told = _DREW_FOR_SILENCE if cause == "silence" else _DREW
            return cast.about(seat, told if count else _DREW_NOTHING, count=count)
        case ev.Named(seat, colour):
            return cast.about(seat, _NAMED, colour=COLOURS_IN_A_SENTENCE[colour])
        case ev.Skipped(seat):
            return cast.about(seat, _SKIPPED)
        case ev.Swapped(seat, target):
            return cast.between(seat, target, _SWAPPED)
        case ev.Rotated():
            return _ROTATED
        case ev.Passed(seat):
            return cast.about(seat, _PASSED)
        case ev.Challenged(seat, bluffed=bluffed):
            return cast.about(seat, _CHALLENGE_WON if bluffed else _CHALLENGE_LOST)
        case ev.Shouted(seat):
            return cast.about(seat, _SHOUTED)
        case ev.Caught(seat, target):
            return cast.between(seat, target, _CAUGHT)
        case ev.Reshuffled():
            return _RESHUFFLED
    return None


def own_draw(cards: Sequence[Card], rules: Rules) -> Message:
    """For the reader alone, who may not be able to see the hand."""
    return _YOU_DREW(cards=joined([card_name(card, rules) for card in cards]))


def opening(event: ev.Opened, cast: Cast, rules: Rules) -> Message:
    """Who starts, and why."""
    card, starter = event.card, event.starter
    if card.skips:
        skipped = (event.dealer + 1) % len(cast.names)
        return cast.between(skipped, starter, _OPENS_WITH_SKIP, card=card_name(card, rules))
    if card.reverses:
        return cast.about(starter, _OPENS_WITH_REVERSE)
    if card.amount:
        return cast.about(starter, _OPENS_WITH_DEBT)
    if card.is_wild:
        return cast.about(starter, _OPENS_WITH_WILD)
    return cast.between(event.dealer, starter, _DEALT)


def verdict(event: ev.Challenged, cast: Cast) -> Message:
    """For the challenger, beside the hand."""
    colour = COLOURS_IN_A_SENTENCE[event.colour or "r"]
    return (_BLUFF if event.bluffed else _NO_BLUFF)(name=cast.names[event.target], colour=colour)
