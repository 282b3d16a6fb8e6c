"""A virtual X screen, and the game in a real window on it, worked through xdotool."""

import json
import os
import queue
import shutil
import subprocess
import sys
import threading
import time
from collections import deque
from contextlib import contextmanager
from pathlib import Path

from PIL import ImageGrab

ROOT = Path(__file__).parents[2]
FROM_SOURCE = (sys.executable, str(ROOT / "main.py"))
TOOLS = ("Xvfb", "xdotool", "xwininfo", "openbox", "setxkbmap")
PATIENCE = 30  # seconds; only a failing test waits this long


def missing_tools():
    return [tool for tool in TOOLS if not shutil.which(tool)]


def eventually(look, expected=True):
    """Windows, and those who manage them, take their time."""
    give_up = time.monotonic() + PATIENCE
    while (seen := look()) != expected:
        assert time.monotonic() < give_up, f"still {seen}, and not {expected}"
        time.sleep(0.02)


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


@contextmanager
def managed_screen():
    """A screen whose windows have title bars, and can be minimised and maximised."""
    with virtual_screen() as display:
        env = os.environ | {"DISPLAY": display}
        command = ["openbox", "--sm-disable", "--startup", "echo ready"]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        with subprocess.Popen(command, env=env, **pipes) as manager:
            try:
                manager.stdout.readline()
                yield display
            finally:
                manager.terminate()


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
        try:
            eventually(lambda: bool(self._windows()))  # xdotool's own wait looks twice a second
            self.id = self._windows()[0]
            self.xdotool("windowfocus", "--sync", self.id)
        except BaseException:
            self.__exit__()  # or its window would be in the way of later tests
            raise

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.wait(PATIENCE)

    def _windows(self):
        search = ["xdotool", "search", "--onlyvisible", "--class", "unno"]
        return subprocess.run(search, env=self._x, capture_output=True, text=True).stdout.split()

    def _read(self):
        with self.process.stdout as lines:
            for line in lines:
                self._lines.put(line.strip())

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.check_output(command, env=self._x, text=True, timeout=PATIENCE)

    def resize(self, width, height):
        self.xdotool("windowmove", self.id, 0, 0, "windowsize", "--sync", self.id, width, height)

    def area(self):
        """Left, top, width and height on the screen, without the title bar."""
        report = subprocess.check_output(["xwininfo", "-id", self.id], env=self._x, text=True)
        facts = dict(line.strip().split(":", 1) for line in report.splitlines() if ":" in line)
        names = ("Absolute upper-left X", "Absolute upper-left Y", "Width", "Height")
        return tuple(int(facts[name]) for name in names)

    def size(self):
        return self.area()[2:]

    def picture(self):
        """What the screen shows where the window is."""
        left, top, width, height = self.area()
        return ImageGrab.grab((left, top, left + width, top + height), xdisplay=self._x["DISPLAY"])

    def picture_once(self, is_right):
        """Waits for a picture that is right, and that ten looks in a row find unchanged."""
        looks = deque(maxlen=10)

        def has_come():
            looks.append(self.picture())
            return looks.count(looks[-1]) == looks.maxlen and is_right(looks[-1])

        eventually(has_come)
        return looks[-1]

    def move(self, x, y):
        left, top, width, height = self.area()
        scale = min(width / 1600, height / 900)
        self.xdotool("mousemove", left + round(x * scale), top + round(y * scale))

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
