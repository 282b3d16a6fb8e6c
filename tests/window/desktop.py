"""A virtual X screen, and the game in a real window on it, worked through xdotool."""

import json
import os
import queue
import shutil
import subprocess
import sys
import threading
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).parents[2]
FROM_SOURCE = (sys.executable, str(ROOT / "main.py"))
PATIENCE = 30  # seconds; only a failing test waits this long


def missing_tools():
    return [tool for tool in ("Xvfb", "xdotool") if not shutil.which(tool)]


@contextmanager
def virtual_screen(size=(1920, 1080)):
    """Gives the value for DISPLAY."""
    read, write = os.pipe()
    geometry = f"{size[0]}x{size[1]}x24"
    command = ["Xvfb", "-displayfd", str(write), "-screen", "0", geometry, "-nolisten", "tcp"]
    server = subprocess.Popen([*command, "-noreset"], pass_fds=[write], stderr=subprocess.DEVNULL)
    os.close(write)
    try:
        with os.fdopen(read) as pipe:
            yield f":{pipe.readline().strip()}"
    finally:
        server.terminate()
        server.wait()


def play_arguments(home, position, seats, *more):
    path = Path(home) / "position.json"
    path.write_text(json.dumps(position))
    return ["play", "--position", str(path), "--seats", seats, "--seed", "1", "--log", *more]


class GameWindow:
    """Positions are in the game's units, of which a 16:9 window has 1600 by 900."""

    def __init__(self, display, home, arguments=(), command=FROM_SOURCE, env=None, cwd=None):
        self._x = os.environ | {"DISPLAY": display}
        if env is None:
            env = {name: value for name, value in os.environ.items() if not name.startswith("SDL_")}
            env["SDL_AUDIODRIVER"] = "dummy"
        self.process = subprocess.Popen(
            [*command, *arguments],
            env=env | {"DISPLAY": display, "UNNO_HOME": str(home)},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            text=True,
            cwd=cwd,
        )
        self._lines = queue.Queue()
        threading.Thread(target=self._read, daemon=True).start()
        self.id = self.xdotool("search", "--sync", "--onlyvisible", "--class", "unno").split()[0]
        self.xdotool("windowfocus", "--sync", self.id)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.wait(PATIENCE)

    def _read(self):
        with self.process.stdout as lines:
            for line in lines:
                self._lines.put(line.strip())

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.check_output(command, env=self._x, text=True, timeout=PATIENCE)

    def resize(self, width, height):
        self.xdotool("windowmove", self.id, 0, 0, "windowsize", "--sync", self.id, width, height)

    def move(self, x, y):
        lines = self.xdotool("getwindowgeometry", "--shell", self.id).split()
        geometry = dict(line.split("=") for line in lines)
        scale = min(int(geometry["WIDTH"]) / 1600, int(geometry["HEIGHT"]) / 900)
        self.xdotool("mousemove", "--window", self.id, round(x * scale), round(y * scale))

    def click(self, x, y):
        self.move(x, y)
        self.xdotool("click", 1)

    def keys(self, *keys):
        """In this order, and as good as at once."""
        self.xdotool("key", "--delay", 0, *keys)

    def next_action(self, timeout=PATIENCE):
        """The next line of `--log`."""
        return self._lines.get(timeout=timeout)

    def insist(self, press):
        """Repeat `press` until it causes an action: a window shows before the game listens."""
        for _ in range(PATIENCE):
            press()
            try:
                return self.next_action(timeout=1)
            except queue.Empty:
                continue
        raise AssertionError("the press was never answered")

    def screenshot(self, path):
        subprocess.run(["import", "-window", self.id, str(path)], env=self._x, check=True)
