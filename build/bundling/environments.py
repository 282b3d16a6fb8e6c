"""Pythons to build with, that hold the pinned packages and nothing else."""

import os
import platform
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from .tools import ROOT, WORK, BuildError, Command, clean_variables, require, run, say
from .wine import windows, windows_path

CONSTRAINTS = ROOT / "build" / "constraints.txt"
# conda-forge links against an old glibc. Python 3.12 crashes under Wine 8.
_CONDA = ("python=3.11.16", "libffi=3.7.0", "libzlib=1.3.2")
_PIP = ("-m", "pip", "install", "--no-deps", "--only-binary=:all:", "-r", CONSTRAINTS)
_SYSTEMS = {"linux": "linux", "win32": "windows", "darwin": "macos"}


@dataclass(frozen=True)
class Environment:
    system: str  # linux, windows or macos
    machine: str
    python: Command
    variables: dict[str, str]
    path: Callable[[Path], str] = str  # a path as this Python spells it


@contextmanager
def native() -> Iterator[Environment]:
    """conda-forge's Python where micromamba is installed, else the one that is running."""
    if sys.platform not in _SYSTEMS:
        raise BuildError(f"there are builds for Linux, Windows and macOS, not for {sys.platform}")
    system = _SYSTEMS[sys.platform]
    if system == "linux":
        require("objdump")
    from_conda = bool(shutil.which("micromamba"))
    folder = WORK / ("conda" if from_conda else "venv")
    if system == "windows":
        python = folder / ("python.exe" if from_conda else "Scripts/python.exe")
    else:
        python = folder / "bin" / "python"
    if _is_stale(folder):
        if from_conda:
            _create_from_conda(folder, "pip")
        else:
            run([sys.executable, "-m", "venv", folder])
        run([python, *_PIP])
        _mark_fresh(folder)
    variables = clean_variables()
    if system == "windows":
        variables["PATH"] = f"{folder / 'Library' / 'bin'};{os.environ.get('PATH', '')}"
    machine = platform.machine().lower().replace("amd64", "x86_64")
    yield Environment(system, machine, [python], variables)


@contextmanager
def under_wine() -> Iterator[Environment]:
    require("wine", "micromamba")
    folder = WORK / "conda-windows"
    if _is_stale(folder):
        _create_from_conda(folder, "--platform", "win-64")
        # Packages for any system land in `lib`, and Wine would take that for `Lib`.
        shutil.rmtree(folder / "lib", ignore_errors=True)
        wheels = ("--platform", "win_amd64", "--python-version", "3.11", "--no-compile")
        with native() as host:
            run([*host.python, *_PIP, *wheels, "--target", folder / "Lib" / "site-packages"])
        _mark_fresh(folder)
    with windows(WORK / "wine") as variables:
        variables = variables | {"WINEPATH": windows_path(folder / "Library" / "bin")}
        python: Command = ["wine", folder / "python.exe"]
        yield Environment("windows", "x86_64", python, variables, windows_path)


def _create_from_conda(folder: Path, *more: str) -> None:
    channel = ("--override-channels", "--channel", "conda-forge")
    run(["micromamba", "create", "--yes", "--prefix", folder, *channel, *_CONDA, *more])


def _pins(folder: Path) -> str:
    # An environment has its own path written into it, so one that was moved is stale too.
    return f"{folder}\n{_CONDA}\n{CONSTRAINTS.read_text('utf-8')}"


def _is_stale(folder: Path) -> bool:
    """Whether `folder` has to be made. If so, what was there is gone."""
    stamp = folder / "pins.txt"
    if stamp.exists() and stamp.read_text("utf-8") == _pins(folder):
        return False
    say(f"creating {folder}")
    shutil.rmtree(folder, ignore_errors=True)
    return True


def _mark_fresh(folder: Path) -> None:
    (folder / "pins.txt").write_text(_pins(folder), "utf-8")
