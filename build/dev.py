"""Play, test or check Unno from a checkout. Whatever that needs is installed into .venv.

python build/dev.py play [unno arguments]
python build/dev.py test [pytest arguments]
python build/dev.py check
"""

# An old Python must get as far as the message that says it is too old.
from __future__ import annotations

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")
INSTALLED = VENV / "unno-requirements.txt"
PAGE_TOOLS = ROOT / "build" / "page"
OLDEST = (3, 11)


def requirements(*, with_tools: bool) -> set[str]:
    import tomllib

    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    tools = project["optional-dependencies"]["dev"] if with_tools else []
    return {*project["dependencies"], *tools}


def venv_works() -> bool:
    """A .venv breaks when its making is interrupted, or the Python it came from is removed."""
    probe = f"import sys, pip; sys.exit(sys.version_info < {OLDEST})"
    try:
        return not subprocess.run([PYTHON, "-c", probe], capture_output=True).returncode
    except OSError:
        return False


def make_venv() -> None:
    say(f"creating {VENV}")
    if subprocess.call([sys.executable, "-m", "venv", "--clear", VENV], stdout=sys.stderr):
        sys.exit(
            f"dev.py: {VENV} could not be created. The folder must be writable, and Python needs "
            "its venv module (on Debian and Ubuntu: sudo apt install python3-venv)."
        )


def prepare(wanted: set[str]) -> None:
    if not venv_works():
        make_venv()
    installed = set(INSTALLED.read_text("utf-8").splitlines()) if INSTALLED.exists() else set()
    missing = sorted(wanted - installed)
    if not missing:
        return
    say(f"installing {', '.join(missing)}")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, *sorted(wanted)], stdin=subprocess.DEVNULL, stdout=sys.stderr):
        sys.exit(
            "dev.py: pip could not install the dependencies; its reason is above. "
            "This step needs the network: check the connection, then run the same command again."
        )
    INSTALLED.write_text("\n".join(sorted(wanted)), "utf-8")


def play(arguments: list[str]) -> int:
    return subprocess.call([PYTHON, ROOT / "main.py", *arguments])


def test(arguments: list[str]) -> int:
    # Or every process that a test starts would compile the whole game again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    on_all_cores = "-n", "auto", "--dist", "worksteal"
    return subprocess.call([PYTHON, "-m", "pytest", *on_all_cores, *arguments], cwd=ROOT)


def check(arguments: list[str]) -> int:
    """Run every checker, so that one failure does not hide the next."""
    if arguments:
        sys.exit("dev.py: check takes no arguments")
    failed = []
    for command in ("ruff check", "ruff format --check", "mypy", "lint-imports"):
        say(command)
        tool, *flags = command.split()
        if subprocess.call([PROGRAMS / tool, *flags], cwd=ROOT):
            failed.append(command)
    failed += check_page()
    say(f"failed: {', '.join(failed)}" if failed else "all checks passed")
    return 1 if failed else 0


def check_page() -> list[str]:
    """The checkers of the phones' page that failed. They need Node.js, which only CI insists on."""
    npm = shutil.which("npm")
    if npm is None:
        say("the phones' page is not checked: that needs Node.js and npm")
        return ["npm"] if os.environ.get("CI") else []
    failed = []
    for command in ("install --no-audit --no-fund", "run lint", "run types"):
        say(f"npm {command}")
        if subprocess.call([npm, "--loglevel=error", *command.split()], cwd=PAGE_TOOLS):
            failed.append(f"npm {command}")
    return failed


def say(message: str) -> None:
    # Standard output belongs to the game: `play referee` is a filter.
    print(f"dev.py: {message}", file=sys.stderr, flush=True)


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST:
        sys.exit(
            f"dev.py: Unno needs Python {OLDEST[0]}.{OLDEST[1]} or newer, and this is "
            f"{sys.version.split()[0]}. Get one from https://www.python.org/downloads/"
        )
    name = arguments[0] if arguments else ""
    command = {"play": play, "test": test, "check": check}.get(name)
    if command is None:
        print(__doc__, end="", file=sys.stderr)
        return 0 if name in ("-h", "--help") else 2
    try:
        prepare(requirements(with_tools=command is not play))
        return command(arguments[1:])
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
