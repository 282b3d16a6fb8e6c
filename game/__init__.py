"""Unno. `game.rules` and `game.bots.Bot` are public; every other package is private."""

__version__ = "1.1.1"
