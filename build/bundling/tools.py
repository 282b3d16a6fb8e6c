"""Where a build works, and how it runs other programs."""

import os
import shutil
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
WORK = ROOT / ".work" / "package"
Command = Sequence[str | Path]

_HOW_TO_GET = {
    "micromamba": "see https://mamba.readthedocs.io",
    "objdump": "on Debian and Ubuntu: sudo apt install binutils",
    "wine": "on Debian and Ubuntu: sudo apt install wine wine64",
}


class BuildError(Exception):
    """Why the build stopped, in words for whoever started it."""


def say(message: str) -> None:
    print(f"package.py: {message}", file=sys.stderr, flush=True)


def require(*tools: str) -> None:
    if missing := [f"{tool} ({_HOW_TO_GET[tool]})" for tool in tools if not shutil.which(tool)]:
        raise BuildError(f"this build needs {' and '.join(missing)}")


def clean_variables() -> dict[str, str]:
    """The caller's environment, less whatever would lead Python to the caller's packages."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    return kept | {"PYTHONNOUSERSITE": "1", "PYTHONHASHSEED": "0"}


def run(command: Command, variables: Mapping[str, str] | None = None) -> str:
    """What `command` prints. It goes through a pipe: under Wine, Python hangs on a file."""
    done = subprocess.run(
        command,
        env=clean_variables() if variables is None else variables,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode:
        ending = "\n".join(done.stdout.splitlines()[-30:])
        raise BuildError(f"this command failed: {' '.join(map(str, command))}\n{ending}")
    return done.stdout
