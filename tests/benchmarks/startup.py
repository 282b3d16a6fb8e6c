"""The executable's size and its time to the first frame, against a minimal pygame program.

    python build/package.py [--windows]
    .venv/bin/python -m tests.benchmarks.startup [--windows]

The minimal program is built from the same spec. The two are started in turn on a virtual X
screen, and each is timed from its launch until its picture is on that screen. Linux only.
"""

import argparse
import ctypes
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from build.bundling import environments
from build.bundling.freezing import freeze
from build.bundling.wine import windows
from tests.window.desktop import PATIENCE, ROOT, virtual_screen

MOST_BYTES, MOST_RATIO, MOST_UNDER_WINE = 22_000_000, 1.7, 2.3
SCREEN = (1920, 1080)
MINIMAL = """
import time
import pygame

pygame.display.init()
window = pygame.Window("Minimal", (1600, 900))
while not pygame.event.get(pygame.QUIT):
    window.get_surface().fill((20, 22, 60))
    window.flip()
    time.sleep(1 / 60)
"""


class Watcher:
    """Reads one pixel near the left edge of the window, where the game has only its ground."""

    def __init__(self, display):
        pointer, number = ctypes.c_void_p, ctypes.c_ulong
        x = self._x = ctypes.CDLL("libX11.so.6")
        x.XOpenDisplay.restype = x.XGetImage.restype = pointer
        x.XDefaultRootWindow.restype = x.XGetPixel.restype = number
        self._display = pointer(x.XOpenDisplay(display.encode()))
        self._root = number(x.XDefaultRootWindow(self._display))

    def sees_a_picture(self):
        """Both pictures have a colour there. An empty screen or window is black, white or grey."""
        planes, z_pixmap = ctypes.c_ulong(0xFFFFFF), 2
        found = self._x.XGetImage(self._display, self._root, 200, 540, 1, 1, planes, z_pixmap)
        image = ctypes.c_void_p(found)
        red, green, blue = self._x.XGetPixel(image, 0, 0).to_bytes(3, "big")
        self._x.XDestroyImage(image)
        return not red == green == blue

    def wait(self, *, for_picture):
        deadline = time.perf_counter() + PATIENCE
        while self.sees_a_picture() != for_picture:
            if time.perf_counter() > deadline:
                sys.exit("the window never came" if for_picture else "the window never went")
            time.sleep(0.002)


def first_frame(file, env, watcher):
    """Milliseconds."""
    wine = ["wine"] if file.suffix == ".exe" else []
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    started = time.perf_counter()
    with subprocess.Popen([*wine, file], env=env, **pipes) as process:
        try:
            watcher.wait(for_picture=True)
            taken = time.perf_counter() - started
        finally:
            if wine:
                end = ["wine", "taskkill", "/f", "/im", file.name]
                subprocess.run(end, env=env, capture_output=True)
            process.terminate()
    watcher.wait(for_picture=False)
    return 1000 * taken


def measure(files, env, runs):
    watcher = Watcher(env["DISPLAY"])
    turns = [[first_frame(file, env, watcher) for file in files] for _ in range(runs + 1)]
    return list(zip(*turns[1:], strict=True))  # the first turn only fills the caches


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--windows", action="store_true", help="the Windows file, under Wine")
    parser.add_argument("--runs", type=int, default=15)
    args = parser.parse_args()
    game = ROOT / "dist" / ("unno-windows-x86_64.exe" if args.windows else "unno-linux-x86_64")
    if not game.exists():
        sys.exit(f"{game} is missing: build it with build/package.py")

    with tempfile.TemporaryDirectory() as folder, virtual_screen(SCREEN) as display:
        script = Path(folder, "minimal.py")
        script.write_text(MINIMAL)
        with environments.under_wine() if args.windows else environments.native() as environment:
            files = [freeze(environment, "Minimal", script).path, game]
        env = {"DISPLAY": display, "UNNO_HOME": folder, "TMPDIR": folder}
        # The game sets this for itself; without it the minimal program would also load OpenGL.
        env["SDL_FRAMEBUFFER_ACCELERATION"] = "0"
        if args.windows:
            with windows(Path(folder, "wine"), display) as variables:
                del env["TMPDIR"]  # Wine finds its server through it
                times = measure(files, variables | env, args.runs)
        else:
            times = measure(files, os.environ | env, args.runs)

    for name, file, taken in zip(("minimal", "unno"), files, times, strict=True):
        spread = f"{min(taken):.0f} to {max(taken):.0f}"
        print(f"{name:8}{file.stat().st_size / 1e6:5.1f} MB {median(taken):6.0f} ms ({spread})")
    ratio = median(times[1]) / median(times[0])
    most = MOST_UNDER_WINE if args.windows else MOST_RATIO
    print(f"first frame: {ratio:.2f}x, medians of {args.runs}; the target is {most:g}x")
    return int(ratio > most or game.stat().st_size > MOST_BYTES)


if __name__ == "__main__":
    sys.exit(main())
