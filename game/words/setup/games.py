"""Picking a game: the presets, the switches for house rules, and how the host runs the table."""

from typing import NamedTuple

from game.words.language import Message

from .settings import Setting

PICK_A_GAME, AT_HOME = Message("Pick a game"), Message("How do you play it at home?")
CHANGE = Message("Change", context="a button: pick another game")
EVERY_OPTION, OPTIONS_HEADING = Message("Every option…"), Message("Every option")
POINT_AT_ONE = Message("Go to any choice, and this tells you what it does.")
SAVE, MORE_SAVED = Message("Save as our rules"), Message("More…")
RULES_NAME = Message("A name for these rules")
DELETE_RULES = Message("Delete the rule set “{title}”?")
FIXED = Message("This stays as it is until the match is over.")
MORE_CHANGES = Message("{count} other change", "{count} other changes")


class Game(NamedTuple):
    about: Message
    cards: str  # as in `options.example`


class Switch(NamedTuple):
    title: Message
    about: Message
    cards: str


GAMES = {
    "classic": Game(Message("The one that everybody knows"), "r5 gS W"),
    "cut-in": Game(Message("Throw a matching card at any time"), "b3 ry+2 W+5"),
    "official": Game(Message("By the leaflet, with bluffing"), "g2 yR W+4"),
    "party": Game(Message("Stack, swap and jump in"), "r7 b0 g+2"),
    "ruthless": Game(Message("Draw 10, and out at 25 cards"), "gA WX W+10"),
}
SAVED_GAME = Game(Message("Rules that you saved"), "y1 g2 b3")
SWITCHES = {  # by the option that each one sets
    "stacking": Switch(Message("Stack Draw cards"), Message("Add yours, and the next player takes them all"), "r+2 > b+2 > W+4"),
    "several": Switch(Message("Several at once"), Message("Lay all your cards of one number"), "r5 b5 g5"),
    "jump_in": Switch(Message("Jump in"), Message("Play an identical card out of turn"), "y8 y8"),
    "seven_zero": Switch(Message("7 and 0"), Message("A 7 swaps hands, a 0 passes them round"), "r7 b0"),
    "deflect": Switch(Message("Send it back"), Message("Dodge a Draw card with a Skip or a Reverse"), "g+2 > gR"),
    "finish": Switch(Message("No wild to finish"), Message("Your last card must have a colour"), "x W"),
    "draw_until_playable": Switch(Message("Draw until it fits"), Message("Keep drawing until you can play"), "? ? r3"),
    "scoring": Switch(Message("Play to the end"), Message("Go on until only one is left"), "1 2 3"),
    "teams": Switch(Message("Partners"), Message("Win with the player opposite you"), ""),
    "clock": Switch(Message("Beat the clock"), Message("{count} second for a turn", "{count} seconds for a turn"), ""),
}  # fmt: skip

AT_THE_TABLE, CLOCK = Message("Clock and manners"), Message("Time for a turn")
CLOCK_NOTE = Message("When a person's time runs out, a bot plays that turn.")
MANNERS = {
    "guests_pause": Setting(Message("Everybody may pause"), Message("Switch it off, and only the host and the big screen can pause.")),
    "undo": Setting(Message("Moves can be taken back"), Message("Whoever slips may ask to undo their move, if a rival agrees.")),
    "reactions": Setting(Message("Animals pull faces"), Message("A tap on a phone makes its animal pull a face on the big screen.")),
}  # fmt: skip
_SECONDS, _NO_CLOCK = Message("{count} second", "{count} seconds"), Message("No limit")


def seconds_a_turn(seconds: int) -> Message:
    return SWITCHES["clock"].about(count=seconds)


def clock_value(seconds: int) -> Message:
    return _SECONDS(count=seconds) if seconds else _NO_CLOCK
