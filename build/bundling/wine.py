"""A Windows in a folder of its own, under Wine."""

import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from .tools import BuildError, clean_variables, run, say

# No offers to install Mono or Gecko, no entries in the user's menus, no debugger's dialog.
_SWITCHED_OFF = "mscoree=;mshtml=;winemenubuilder.exe=d;winedbg.exe=d"


def windows_path(path: Path) -> str:
    return "Z:" + str(path.absolute()).replace("/", "\\")


def set_scaling(variables: dict[str, str], percent: int) -> None:
    """As in Windows' display settings. It holds for programs that start afterwards."""
    dots = ["/v", "LogPixels", "/t", "REG_DWORD", "/d", str(96 * percent // 100), "/f"]
    run(["wine", "reg", "add", r"HKCU\Control Panel\Desktop", *dots], variables)


@contextmanager
def windows(prefix: Path, display: str | None = None) -> Iterator[dict[str, str]]:
    """Gives the variables to run `wine` with. Whatever still runs under them is ended after."""
    variables = clean_variables() | {
        "WINEPREFIX": str(prefix),
        "WINEARCH": "win64",
        "WINEDLLOVERRIDES": _SWITCHED_OFF,
        "WINEDEBUG": "-all",
        "WINEPATH": "",
        "DISPLAY": display or "",
        "LC_ALL": "C.UTF-8",  # or Wine cannot read a file name with an accent
    }

    def call(*command: str) -> int:
        # Wine's services outlive the command, and would hold a pipe open.
        quiet = subprocess.DEVNULL
        return subprocess.call(command, env=variables, stdin=quiet, stdout=quiet, stderr=quiet)

    ready = prefix / "ready"
    prefix.mkdir(parents=True, exist_ok=True)
    call("wineserver", "--persistent")
    try:
        if not ready.exists():
            say("setting up Wine")
        failed = call("wine", "wineboot")
        if failed or (not ready.exists() and call("wine", "winecfg", "-v", "win10")):
            raise BuildError(f"Wine could not start a 64-bit Windows in {prefix}")
        ready.touch()
        yield variables
    finally:
        call("wineserver", "--kill")
        call("wineserver", "--wait")
