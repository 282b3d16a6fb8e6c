"""The clock, and the bots that play for people."""

from dataclasses import replace

from game.rules import Event
from game.rules.events import doer
from game.words.language import About, Cast, Message

TIMED_OUT = About(Message("Time is up for you"), Message("Time is up for {name}"))
# Who did it, in the place of a name in sentences such as "{name} played {card}".
_BOT = About(Message("Your bot"), Message("{name}'s bot"))
TAP_TO_RETURN = Message("A bot is playing for you. Tap anywhere to take your seat back.")
ANY_KEY_TO_RETURN = Message("A bot is playing for you. Press any key to take your seat back.")
KEY_TO_RETURN = Message("{name}, press {key} to take your seat back")
NOBODY_PLAYS = Message("Paused: only bots are playing")
TIME_LEFT = Message("Seconds left for your move")
SECONDS_LEFT = Message("{count} second left", "{count} seconds left")


def credited(cast: Cast, event: Event, *, by_bot: bool) -> Cast:
    """The names with which to tell of `event`, if it was a bot that did it for a person."""
    if not by_bot or (seat := doer(event)) is None:
        return cast
    names = (*cast.names[:seat], cast.about(seat, _BOT), *cast.names[seat + 1 :])
    return replace(cast, names=names, you=None if cast.you == seat else cast.you)
