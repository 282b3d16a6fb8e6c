"""Each animal's habit, and how a person stands against it."""

from .language import Message
from .names import Animal

HABITS = {
    Animal.FOX: Message("Keeps its wilds for last."),
    Animal.OWL: Message("Never misses a chance to catch."),
    Animal.HARE: Message("Jumps at everything, and forgets to shout."),
    Animal.BEAR: Message("Saves its attacks until you are nearly out."),
    Animal.CAT: Message("Changes the colour whenever it can."),
    Animal.FROG: Message("Plays a Reverse whenever it can."),
    Animal.PANDA: Message("Stays on the colour in force."),
    Animal.PIG: Message("Plays its dearest cards first."),
    Animal.WOLF: Message("Attacks at the first chance."),
    Animal.MOUSE: Message("Plays small cards first, and never bluffs."),
}

HEAD_TO_HEAD = Message("Head to head")
SCORE = Message("{won} : {lost}")
NOT_MET = Message("Not met yet")
HOW_COUNTED = Message("Rounds won and lost against each animal, playing alone.")
