"""Somebody else's bot, wrapped so that all it can do is pick a move that was offered, or fail."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from copy import copy
from dataclasses import replace
from math import isfinite
from random import Random
from traceback import extract_tb
from typing import ClassVar

from game.rules import Action, Event, View
from game.rules.errors import quoted
from game.words import faults
from game.words.faults import WordedError

from .base import Bot, Temperament


class GuestError(WordedError):
    """A guest raised, exited, or answered with something that was not offered."""


def guarded(name: str, guest: type[Bot], source: str | None) -> type[Bot]:
    """`guest` as a bot that raises nothing but `GuestError`. `source` is its module's file."""

    class Guarded(_Guarded):
        _name, _guest, _source = name, guest, source

    return Guarded


def one_line(error: BaseException) -> str:
    """What went wrong in someone else's code, fit for a message."""
    said = type(error).__name__
    with suppress(Exception):
        said = f"{said}: {error}"
    return _printable(said).rstrip(":")


class _Guarded(Bot):
    """The guest gets copies, so whatever it does to its arguments harms nobody else."""

    _name: ClassVar[str]
    _guest: ClassVar[type[Bot]]
    _source: ClassVar[str | None]

    def __init__(self, seat: int, rng: Random) -> None:
        super().__init__(seat, rng)
        with self._blamed("__init__"):
            self._bot = self._guest(seat, rng)
        self._given: object = None
        self._mind_temperament()

    def choose(self, view: View, moves: Sequence[Action]) -> Action:
        given = list(moves)
        with self._blamed("choose"):
            return self._offered(self._bot.choose(_own(view), given), moves, given)

    def jump(self, view: View, twins: Sequence[Action]) -> Action | None:
        given = list(twins)
        with self._blamed("jump"):
            answer = self._bot.jump(_own(view), given)
            return None if answer is None else self._offered(answer, twins, given)

    def observe(self, events: Sequence[Event]) -> None:
        with self._blamed("observe"):
            self._bot.observe([copy(event) for event in events])
        self._mind_temperament()

    @contextmanager
    def _blamed(self, method: str) -> Iterator[None]:
        try:
            yield
        except (GuestError, KeyboardInterrupt):
            raise
        except BaseException as error:
            frames = extract_tb(error.__traceback__)
            own = [frame for frame in frames if frame.filename == self._source]
            cause = faults.BOT_FAILED_AT if own else faults.BOT_FAILED
            method, line = (own[-1].name, str(own[-1].lineno)) if own else (method, "")
            raise GuestError(
                cause(bot=self._name, method=method, line=line, error=one_line(error))
            ) from None

    def _offered(self, answer: object, moves: Sequence[Action], given: list[Action]) -> Action:
        """Our own move that equals `answer`. `given` is the guest's list, as it left it."""
        if not isinstance(answer, Action):
            cause, shown = faults.BOT_GAVE_NO_ACTION, quoted(answer)
        elif answer in moves:
            return moves[moves.index(answer)]
        else:
            cause = faults.BOT_CHANGED_MOVES if answer in given else faults.BOT_CHOSE_BADLY
            # One may only read like an offered move, as when its card is a string.
            shown = repr(answer) if str(answer) in map(str, moves) else str(answer)
        offered = ", ".join(map(str, moves))
        raise GuestError(cause(bot=self._name, answer=_printable(shown), offered=offered))

    def _mind_temperament(self) -> None:
        """A guest may change it as the round goes on."""
        with self._blamed("temperament"):
            given = self._bot.temperament
        if given is not self._given or not isinstance(given, Temperament):
            try:
                vars(self)["temperament"], self._given = _in_numbers(given), given
            except Exception:
                raise GuestError(faults.BOT_TEMPERAMENT(bot=self._name)) from None


def _own(view: View) -> View:
    return replace(view, hands=dict(view.hands))


def _in_numbers(given: Temperament) -> Temperament:
    def number(value: float) -> float:
        if not isfinite(value):
            raise ValueError(value)
        return float(value)

    def span(times: tuple[int, int]) -> tuple[int, int]:
        shortest, longest = times
        return round(number(shortest)), round(number(longest))

    chances = map(number, (given.jumps, given.shouts, given.catches, given.remembers))
    return Temperament(span(given.reaction), span(given.hold), *chances)


def _printable(text: str) -> str:
    return "".join(filter(str.isprintable, " ".join(text.split())))[:200]
