"""What the game says of the window, the keys and the gamepads."""

from game.words.language import Message, Text

# Letters are printed on the pad, and are the same in every language.
PAD_SHOULDERS = ("LB", "RB")
PAD_LABELS: dict[str, Text] = {
    "confirm": "A",
    "back": "B",
    "hint": "X",
    "rules": "Y",
    "undo": "L3",
    "face": "RT",
    "jump": PAD_SHOULDERS[0],
    "uno": PAD_SHOULDERS[1],
    "pause": Message("Start", context="gamepad button"),
    "scores": Message("Back", context="gamepad button"),
}
_KEY_NAMES = {
    name.english: name
    for name in (
        Message("Space", context="key on a keyboard"),
        Message("Enter", context="key on a keyboard"),
        Message("Backspace", context="key on a keyboard"),
        Message("Delete", context="key on a keyboard"),
        Message("Esc", context="key on a keyboard"),
    )
}
GAMEPAD = Message("Gamepad {number}")
KEY_PAIR = Message("Keys {jump} and {uno}")
UNKNOWN_PAD = Message(
    "The game does not know the buttons of “{name}”. If that gamepad has an XInput mode, switch to it, or start the game through Steam."
)

KEYS_DROPPED = Message(
    "These keys were used twice or are unknown, so they have been reset: {names}."
)
MORE_BAD_SETTINGS = Message(
    "{count} more setting could not be read, so it has been reset.",
    "{count} more settings could not be read, so they have been reset.",
)

NO_FULL_SCREEN = Message("The system refused full screen, so the game stays in its window.")
NO_WINDOW = Message("The system refused to leave full screen.")
ONE_FILE_AT_A_TIME = Message(
    "That was {count} file. Drop one match file at a time.",
    "That was {count} files. Drop one match file at a time.",
)


def key_name(label: str) -> Text:
    """Most keys are called by the sign that is printed on them."""
    return _KEY_NAMES.get(label, label)
