"""Frame times, idle load and memory, in a real window: `python tests/benchmarks/frames.py`.

The matches run on a virtual clock, a sixtieth of a second a frame, so every run plays the same
cards. The percentiles are of the frames that changed the picture; `max_ms` is of all. Those with
`cpu` count only the main thread's own time, which other load on the machine disturbs less.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from array import array
from contextlib import nullcontext
from itertools import compress
from pathlib import Path
from statistics import median, quantiles
from threading import Timer

sys.path.insert(0, str(Path(__file__).parents[2]))

from game.ui import launch  # isort: skip (before pygame, whose greeting it turns off)
import pygame

from game.rules import PRESETS
from game.ui.kit.pace import FRAME
from game.ui.play.window import at_table
from tests.ui.player import Player, play_by_mouse
from tests.window.desktop import missing_tools, virtual_screen

SIZES = {"1080p": (1920, 1080), "4k": (3840, 2160)}
TEN_SEATS = "human" + ",normal,hard,expert" * 3
BUSY = {
    "party": {"deck": "cut-in", "draw_jump": "any", "hand_size": 5, "length": "endless"},
    "ruthless": {"length": "endless"},
}
SHORT = {"hand_size": 3, "length": "endless"}


def resize(window, size):
    window._window.size = size
    for _ in range(200):
        pygame.event.pump()
        if window.surface.size == size:
            return
        time.sleep(0.01)
    raise SystemExit(f"the screen has no room for a window of {size[0]}x{size[1]}")


class Unread(Player):
    def _note_pictures(self):
        """That would be timed with the frames."""


def started(size, kind=Unread, **settings):
    window = launch.open_window()
    resize(window, size)
    player = kind(screen=window, **settings)
    for _ in launch.load_the_rest(player.app):
        pass
    return player


def floor(window, count):
    """One full-screen copy and the flip."""
    still, times = window.surface.copy(), []
    for _ in range(count):
        began = time.perf_counter()
        window.surface.blit(still, (0, 0))
        window.show()
        times.append((time.perf_counter() - began) * 1000)
    return times


def take_a_turn(player):
    play_by_mouse(player) if player.showing == "MatchScene" else player.press("confirm")


class Stopwatch:
    """Milliseconds for each frame of a director, in arrays, which no collection has to search."""

    def __init__(self, director):
        self.ms, self.cpu_ms, self.drawn = array("d"), array("d"), array("b")
        self._frame, director.frame = director.frame, self._timed

    def _timed(self):
        began, busy = time.perf_counter(), time.thread_time()
        drawn = self._frame()
        self.cpu_ms.append((time.thread_time() - busy) * 1000)
        self.ms.append((time.perf_counter() - began) * 1000)
        self.drawn.append(drawn)
        return drawn


def frame_times(size, frames):
    player, floors = started(size, speed="fast"), []
    timed = Stopwatch(player.director)
    for preset, options in BUSY.items():
        player.sit(preset, TEN_SEATS, options=options)
        for frame in range(frames):
            if frame % 40 == 0:
                take_a_turn(player)
            if frame % 500 == 0:  # spread out, so that both meet the same load on the machine
                floors += floor(player.director.screen, 20)
            player.wait(FRAME, FRAME)
        watch_the_finale(player)
    base, wall = median(floors), percentiles(compress(timed.ms, timed.drawn))
    figures = {"floor_ms": base, "max_ms": max(timed.ms)}
    figures |= {f"{name}_ms": each for name, each in wall.items()}
    figures |= {f"{name}_x_floor": each / base for name, each in wall.items()}
    used = percentiles(compress(timed.cpu_ms, timed.drawn)) | {"max": max(timed.cpu_ms)}
    figures |= {f"{name}_cpu_ms": each for name, each in used.items()}
    counts = {"frames": len(timed.ms), "drawn": sum(timed.drawn), "actions": len(player.log)}
    return {k: round(v, 2) for k, v in figures.items()} | counts


def watch_the_finale(player):
    while player.showing != "MatchScene":
        take_a_turn(player)
        player.wait(600, FRAME)
    player.press("pause")
    for _ in ("asked", "answered"):
        player.wait(800, FRAME)
        player.choose("End the match")
    player.wait(6000, FRAME)
    assert player.showing == "Winner"


class Unhurried(Unread):
    """It leaves no frame out, and lets the game do its chores between them."""

    def wait(self, ms, step=FRAME):
        super().wait(ms, FRAME)

    def send(self, kind, **details):
        self.clock.now += FRAME
        super().send(kind, **details)

    def press(self, *controls):
        for control in controls:
            self.send(pygame.KEYDOWN, scancode=self.keys.get(control, control))

    def settle(self):
        """What has been done behind the room's back is no frame's work."""
        self.room._settle()
        self.director.before_update()

    def finish_chores(self):
        self.until(lambda: not self.director.chores)


def openings():
    """The longest frame on the way to any scene of the gallery, or on it."""
    from tests.ui.gallery import scenes  # which would count towards the memory

    player, longest, frames = started(SIZES["1080p"], Unhurried), {}, 0
    timed = Stopwatch(player.director)
    for name in scenes(player):
        player.wait(500)
        longest[name], frames = round(max(timed.cpu_ms[frames:]), 2), len(timed.cpu_ms)
    too_long = {name: ms for name, ms in longest.items() if ms > FRAME}
    figures = {"max_cpu_ms": max(longest.values()), "scenes": len(longest), "frames": frames}
    return figures | {"too_long": too_long}


def percentiles(times):
    cuts = quantiles(times, n=1000)
    return {"p50": cuts[499], "p99": cuts[989], "p999": cuts[998]}


def share_of_a_core(director, seconds):
    for wait in (4, seconds):  # the first lets the last animation end
        Timer(wait, director.stop).start()  # an event would wake the window
        director.running, began, used = True, time.perf_counter(), time.process_time()
        director.run()
    return round(100 * (time.process_time() - used) / (time.perf_counter() - began), 2)


def idle(seconds):
    """A Cut-In table on the real clock, waiting for its person, with the music on."""
    window = launch.open_window()
    resize(window, SIZES["1080p"])
    app = launch.make_app(window)
    director = app.director
    director.chores.append(launch.start_devices(app))
    at_table(app, "cut-in", PRESETS["cut-in"], TEN_SEATS.split(","), seed=1)
    live, introducer = app.phones.room._live, director.scene.introducer
    while director.chores or director.frame() or introducer.is_busy or not live.is_at_rest:
        director.frame()
        time.sleep(FRAME / 1000)
    waiting = share_of_a_core(director, seconds)
    figures = {"percent_of_a_core": waiting, "music": pygame.mixer.Channel(0).get_busy()}
    pygame.event.post(pygame.Event(pygame.WINDOWMINIMIZED))
    return figures | {"minimised_percent": share_of_a_core(director, seconds)}


def memory(rounds):
    """Resident size, after a tenth of the rounds and after all; a resize every second round."""
    player, sizes = started(SIZES["1080p"], speed="fast"), {}
    player.sit("cut-in", TEN_SEATS, options=SHORT)
    match = player.match.scores
    for number in range(1, rounds + 1):
        if number % 4 == 1:
            resize(player.director.screen, (1000 + 37 * number % 900, 560 + 53 * number % 500))
        elif number % 4 == 3:
            resize(player.director.screen, SIZES["1080p"])
        while len(match.results) < number:
            take_a_turn(player)
            player.wait(600, 600)
        player.log.clear()
        if number in (rounds // 10, rounds):
            pages = int(Path("/proc/self/statm").read_text().split()[1])
            sizes[f"mb_after_{number}_rounds"] = round(pages * os.sysconf("SC_PAGE_SIZE") / 1e6, 1)
    return sizes


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--frames", type=int, default=15_000, help="at each table")
    parser.add_argument("--rounds", type=int, default=200, help="for the memory figure")
    parser.add_argument("--only", nargs="+", choices=[*SIZES, "openings", "idle", "memory"])
    parser.add_argument("--part", help=argparse.SUPPRESS)
    args = parser.parse_args()
    parts = {name: lambda size=size: frame_times(size, args.frames) for name, size in SIZES.items()}
    parts |= {"openings": openings, "idle": lambda: idle(10)}
    if sys.platform == "linux":
        parts |= {"memory": lambda: memory(args.rounds)}
    if args.part:
        print(json.dumps(parts[args.part]()))
        return
    results = {}
    with nullcontext() if missing_tools() else virtual_screen(SIZES["4k"]) as display:
        for name in args.only or parts:  # each in a process of its own, from a cold start
            with tempfile.TemporaryDirectory() as home:
                env = os.environ | {"UNNO_HOME": home}
                if display:
                    env |= {
                        "DISPLAY": display,
                        "SDL_VIDEODRIVER": "x11",
                        "SDL_AUDIODRIVER": "dummy",
                    }
                command = [sys.executable, *sys.argv, "--part", name]
                results[name] = json.loads(subprocess.check_output(command, env=env))
            if not args.json:
                print(f"{name}: " + ", ".join(f"{k} {v}" for k, v in results[name].items()))
    if args.json:
        print(json.dumps(results))


if __name__ == "__main__":
    main()
