"""The faces that a person can make their animal pull."""

from game.animals import Reaction
from game.words.language import Message

NAMES = {  # each is a verb, on a button
    Reaction.LAUGH: Message("Laugh", context="pull a face"),
    Reaction.GLOAT: Message("Gloat", context="pull a face"),
    Reaction.SWEAT: Message("Sweat", context="pull a face"),
    Reaction.REEL: Message("See stars", context="pull a face"),
    Reaction.CRY: Message("Cry", context="pull a face"),
}
HA = Message("HA!")  # the sound of laughing, beside an animal's head
