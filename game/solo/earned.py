"""What a star rests on that the Expert had a say in. It is kept, for a later Expert may differ."""

from contextlib import suppress
from datetime import date

import msgspec

from game.records import home
from game.records.disk import stamp, write_whole
from game.records.text import read_document

_UNREADABLE = OSError, ValueError  # then it is worked out again


class Par(msgspec.Struct, frozen=True, array_like=True):
    """What the Expert averages on a day's deals."""

    points: int
    rounds_won: float


class Earned(msgspec.Struct):
    pars: dict[date, Par] = {}
    goals: dict[str, tuple[bool, bool]] = {}  # of each try of the tour that met any

    @classmethod
    def read(cls) -> "Earned":
        earned, path = cls(), home() / "earned.json"
        with suppress(OSError):
            try:
                earned = msgspec.convert(read_document(path), cls)
            except ValueError:  # set aside, so that nothing is written over it
                path.replace(path.with_name(f"earned-damaged-{stamp()}.json"))
        with suppress(*_UNREADABLE):  # where earlier releases kept the pars
            content = (home() / "cache" / "pars.json").read_bytes()
            old = msgspec.json.decode(content, type=tuple[str, dict[date, Par]])[1]
            if old.keys() - earned.pars.keys():
                earned.pars = old | earned.pars
                earned._write()
        return earned

    def keep(self) -> None:
        """Together with whatever the file has gained meanwhile."""
        stored = self.read()
        Earned(self.pars | stored.pars, stored.goals | self.goals)._write()

    def _write(self) -> None:
        with suppress(OSError):
            home().mkdir(parents=True, exist_ok=True)
            write_whole(home() / "earned.json", msgspec.json.encode(self), sync=False)
