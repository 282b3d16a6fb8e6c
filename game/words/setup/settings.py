"""The settings, and the pages about keys."""

from typing import Literal, NamedTuple

from game.words.language import Message, Text
from game.words.names import YOU


class Setting(NamedTuple):
    title: Message
    note: Message


SETTINGS = Message("Settings")
LANGUAGE = Setting(Message("Language"), Message("For this screen. Each phone follows its own."))
SYSTEM_LANGUAGE = Message("The system's language")
SPEED = Setting(
    Message("Game speed"),
    Message("How fast cards fly and bots think. Your time to react stays the same."),
)
TIMING = Setting(
    Message("Time to react"),
    Message("How long you get to jump in, shout UNO and catch somebody."),
)
SOUNDS = Setting(Message("Sounds"), Message("Everything that you hear is also shown."))
MUSIC = Setting(Message("Music"), Message("Quiet, and tense near the end of a round."))
MUTE = Setting(Message("Mute"), Message("Silences the sounds and the music."))
FULLSCREEN = Setting(Message("Full screen"), Message("Fills the whole screen."))
REDUCED_MOTION = Setting(
    Message("Reduced motion"), Message("Cards appear in place, and nothing flies or shakes.")
)
LARGE_TEXT = Setting(Message("Larger text"), Message("Makes small text a fifth larger."))
HIGH_CONTRAST = Setting(Message("High contrast"), Message("A black table with bright edges."))
MARK_PLAYABLE = Setting(
    Message("Mark playable cards"), Message("Raises the cards that fit, and dims the rest.")
)
PROMPT_JUMPS = Setting(
    Message("Help with jumping in"),
    Message("Lights up your card when it is the same as the top card."),
)
PROMPT_SHOUTS = Setting(
    Message("Help with UNO"), Message("Tells you when to shout, and who forgot to.")
)
RIVAL_LINES = Setting(Message("Rivals talk"), Message("The animals say a line now and then."))

SPEEDS: dict[Literal["relaxed", "normal", "fast"], Message] = {
    "relaxed": Message("Relaxed"),
    "normal": Message("Normal", context="speed"),
    "fast": Message("Fast"),
}
TIMINGS: dict[Literal["quick", "normal", "generous", "slow", "untimed"], Message] = {
    "quick": Message("Short", context="time to react"),
    "normal": Message("Normal", context="timing"),
    "generous": Message("Long", context="time to react"),
    "slow": Message("Very long", context="time to react"),
    "untimed": Message("No limit", context="time to react"),
}

# Giving a control another key

KEYS, RESET_KEYS = Message("Keys"), Message("Reset all")
PICK_A_CONTROL = Message("Choose what you want another key for.")
PRESS_A_KEY = Message("Press the new key. A click or a gamepad button cancels.")
NO_MODIFIERS = Message("Keys like Shift, Ctrl and Alt cannot be game keys.")
KEY_TAKEN = Message("{Key} is already the key for “{control}”.")
_CONTROLS = {
    "left": Message("Left"),
    "right": Message("Right"),
    "up": Message("Up"),
    "down": Message("Down, draw"),
    "confirm": Message("Play, confirm"),
    "pause": Message("Pause, back"),
    "scores": Message("Scores"),
    "rules": Message("Rules"),
    "hint": Message("Hint"),
    "undo": Message("Undo"),
    "face": Message("Pull a face"),
    "fullscreen": Message("Full screen"),
    "jump": Message("Show cards, or JUMP"),
    "uno": Message("Shout UNO"),
}
_PAIRED_CONTROLS = {
    "jump": Message("JUMP, player {pair}"),
    "uno": Message("UNO, player {pair}"),
    "face": Message("Face, player {pair}"),  # the key that pulls one
}

# The key test

KEY_TEST, PEOPLE = Message("Key test"), Message("People")
KEY_TEST_ASK = Message("Count to three, then all press and hold your JUMP key together.")
ARRIVED, DROPPED = Message("works", context="key test"), Message("missed", context="key test")
ALL_ARRIVED = Message("Every key works.")
SOME_DROPPED = Message(
    "This keyboard misses some keys when all are down together. Tap quickly, or try other keys or a gamepad."
)

# Who races with what

TAKE_OVER = Message(
    "Press a gamepad's shoulder button to see whose it is. If it is nobody's, the marked player gets it."
)
_PAD_LOST = Message("{name}'s gamepad is unplugged. Carry on with these keys, or plug one in.")
_YOUR_PAD_LOST = Message("Your gamepad is unplugged. Carry on with these keys, or plug one in.")


def control(name: str, pair: int) -> Message:
    return _PAIRED_CONTROLS[name](pair=pair) if pair else _CONTROLS[name]


def pad_lost(name: Text) -> Message:
    return _YOUR_PAD_LOST if name == YOU else _PAD_LOST(name=name)
