"""The game as a program to start, in whatever form it was delivered."""

import os
import subprocess
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from PIL import ImageGrab

from tests.window.desktop import PATIENCE, eventually

# A bot is the one way to get code into a finished build. This one breaks the window's loop.
SABOTEUR = """
from game.bots.simple import EasyBot as Bot
from game.ui.kit.director import Director

def fail(director):
    raise ZeroDivisionError("on purpose")

Director.read_input = fail
"""


@dataclass
class Program:
    command: list
    env: dict
    cwd: Path

    def start(self, *arguments, cwd=None):
        return subprocess.Popen(
            [*self.command, *arguments],
            env=self.env | {"UNNO_HOME": os.environ["UNNO_HOME"]},
            cwd=cwd or self.cwd,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
        )

    def run(self, *arguments, given="", cwd=None):
        """The exit status, the output and the errors, with their line ends as they came."""
        with self.start(*arguments, cwd=cwd) as process:
            try:
                output, errors = process.communicate(given.encode(), timeout=4 * PATIENCE)
            finally:
                process.kill()
        return process.returncode, output.decode(), errors.decode()


def close_message_box(process, display):
    """Press Enter in the box that keeps `process` waiting. Returns the exit status."""
    x = {"env": os.environ | {"DISPLAY": display}, "capture_output": True, "text": True}
    was_seen = False
    for _ in range(4 * PATIENCE):
        # xdotool cannot read the title of SDL's box, so find it as the only thing on the screen.
        if area := ImageGrab.grab(xdisplay=display).getbbox():
            was_seen = True
            middle = [str((area[axis] + area[axis + 2]) // 2) for axis in (0, 1)]
            find = ["xdotool", "mousemove", *middle, "getmouselocation", "--shell"]
            box = subprocess.run(find, **x).stdout.rpartition("=")[2].strip()
            subprocess.run(["xdotool", "windowfocus", box, "key", "Return"], **x)
        with suppress(subprocess.TimeoutExpired):
            process.wait(0.25)
            assert was_seen, "the program ended without showing a box"
            return process.returncode
    raise AssertionError("the box never closed")


def check_a_crash_in_the_window(program, folder, home):
    (folder / "saboteur.py").write_text(SABOTEUR)
    # Any other window would be taken for the box, and get its Enter.
    eventually(lambda: ImageGrab.grab(xdisplay=program.env["DISPLAY"]).getbbox(), None)
    with program.start("play", "--seats=human,saboteur:Bot", "--seed=1", cwd=folder) as process:
        try:
            # By the time this is said, the game's own window is gone.
            said = next(line for line in process.stderr if line.startswith(b"unno:")).decode()
            assert "unexpected error" in said
            status = close_message_box(process, program.env["DISPLAY"])
        finally:
            process.terminate()
    [log] = (home / "crashes").iterdir()
    assert status == 1
    assert log.name in said
    assert "ZeroDivisionError: on purpose" in log.read_text("utf-8")
