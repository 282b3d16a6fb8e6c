"""The bots by name."""

import importlib
import inspect
import sys
from pathlib import Path

from game.rules import InputError
from game.rules.errors import quoted

from .base import Bot
from .easy import EasyBot
from .expert import ExpertBot
from .hard import HardBot
from .normal import NormalBot
from .random_bot import RandomBot

LEVELS: dict[str, type[Bot]] = {
    "random": RandomBot,
    "easy": EasyBot,
    "normal": NormalBot,
    "hard": HardBot,
    "expert": ExpertBot,
}


def bot_class(name: str) -> type[Bot]:
    """The level called `name`, or for `module:Class` a bot from the current directory."""
    if level := LEVELS.get(name.strip().lower()):
        return level
    module, _, attribute = name.strip().partition(":")
    if not (attribute.isidentifier() and all(map(str.isidentifier, module.split(".")))):
        choices = ", ".join(LEVELS)
        raise InputError(f"unknown bot {quoted(name)}; choose from {choices}, or module:Class")
    found = getattr(_load(module), attribute, None)
    if found is None:
        raise InputError(f"the module {module} has no class {attribute}")
    if not (isinstance(found, type) and issubclass(found, Bot)):
        raise InputError(f"{name} is not a subclass of game.bots.Bot")
    if inspect.isabstract(found):
        raise InputError(f"{name} has no choose method")
    return found


def one_line(error: BaseException) -> str:
    """What went wrong in someone else's code, fit for a message."""
    return " ".join(f"{type(error).__name__}: {error}".split()).rstrip(":")[:200]


def _load(module: str) -> object:
    # An installed command, unlike `python script.py`, does not look in the current directory.
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)
    importlib.invalidate_caches()
    try:
        return importlib.import_module(module)
    except (Exception, SystemExit) as error:
        raise InputError(f"cannot import the bot module {module}: {one_line(error)}") from None
