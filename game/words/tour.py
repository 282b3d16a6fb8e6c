"""The tour: its tables, their goals, and its screens. Each table's lesson is in `lessons`."""

from .language import Message

NAMES = {
    "first-steps": Message("First steps"),
    "loose-lips": Message("Loose lips"),
    "wild-at-heart": Message("Wild at heart"),
    "true-colours": Message("True colours"),
    "one-two": Message("One-two punch"),
    "threes-a-crowd": Message("Three's a crowd"),
    "dry-spell": Message("Dry spell"),
    "by-the-book": Message("By the book"),
    "call-my-bluff": Message("Call my bluff"),
    "sleeping-bear": Message("Sleeping bear"),
    "pass-the-parcel": Message("Pass the parcel"),
    "seeing-double": Message("Seeing double"),
    "musical-hands": Message("Musical hands"),
    "house-party": Message("House party"),
    "less-is-more": Message("Less is more"),
    "colour-is-king": Message("Colour is king"),
    "no-rest": Message("No rest"),
    "two-tone": Message("Two-tone"),
    "last-call": Message("Last call"),
    "the-expert": Message("The Expert"),
}
