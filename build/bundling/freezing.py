"""One run of PyInstaller."""

import json
import shutil
from dataclasses import dataclass
from pathlib import Path

from .archives import pack
from .environments import Environment
from .tools import ROOT, WORK, run, say


@dataclass(frozen=True)
class Frozen:
    path: Path  # the executable; on macOS, the .app
    modules: list[str]
    libraries: list[str]  # the native files inside, by where they were taken from


def freeze(environment: Environment, name: str, script: Path | None = None) -> Frozen:
    """Build the game, or in the same way a `script` that has no assets."""
    say(f"building {name} for {environment.system}")
    work = WORK / f"{name}-{environment.system}"
    # PyInstaller would trust its last analysis, and miss a file that is new since then.
    shutil.rmtree(work, ignore_errors=True)
    path = environment.path
    folders = ["--workpath", path(work), "--distpath", path(work / "out")]
    spec = [path(ROOT / "build" / "unno.spec"), "--", "--name", name]
    if script:
        spec += ["--script", path(script)]
    else:
        pack(ROOT / "assets", work / "assets")
        spec += ["--assets", path(work / "assets")]
    variables = environment.variables | {"PYINSTALLER_CONFIG_DIR": path(WORK / "cache")}
    log = run([*environment.python, "-m", "PyInstaller", *folders, *spec], variables)
    (work / "log.txt").write_text(log, "utf-8")
    contents = json.loads((work / "unno" / "contents.json").read_text("utf-8"))
    suffix = {"windows": ".exe", "macos": ".app"}.get(environment.system, "")
    return Frozen(work / "out" / f"{name}{suffix}", **contents)
