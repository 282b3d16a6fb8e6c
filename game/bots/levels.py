"""The bots by name."""

from .base import Bot
from .random_bot import RandomBot

LEVELS: dict[str, type[Bot]] = dict.fromkeys(
    ("random", "easy", "normal", "hard", "expert"), RandomBot
)


def bot_class(name: str) -> type[Bot]:
    return LEVELS[name]
