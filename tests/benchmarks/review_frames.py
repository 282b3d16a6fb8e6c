"""Milliseconds of processor time in a frame while rounds are reviewed and rated, at 1080p.

    python -m tests.benchmarks.review_frames

Off screen, so the flip is left out. A frame in which a page opens or changes is counted apart.
"""

import gc
import os
import tempfile
from time import thread_time

from game.rules import PRESETS
from game.ui.kit.director import FRAME
from tests.coach.rounds import store
from tests.ui.player import Player


def timed(action):
    began = thread_time()
    action()
    return 1000 * (thread_time() - began)


def frames_until(player, is_done):
    """The longest frame that only worked, the longest that drew, and how many there were."""
    working, drawing = [0], [0]
    while not is_done():
        player.clock.now += FRAME
        began, drew = thread_time(), player.director.frame()
        (drawing if drew else working).append(1000 * (thread_time() - began))
    return max(working), max(drawing), len(working) + len(drawing) - 2


def measure(name, seats):
    store(["easy"] * seats, 4, rules=PRESETS[name])
    player = Player((1920, 1080), reduced_motion=True)
    gc.collect()
    gc.freeze()  # as the program does once it has started
    player.choose("Records", "Review")
    page, runs, waits, steps = player.scene, [], [], []
    for number in range(4):
        runs.append(frames_until(player, lambda: page.review))
        waits.append(runs[-1][2])
        runs.append(frames_until(player, lambda: not player.director.chores))
        player.press("left")
        steps += [timed(lambda: player.press("right")) for _ in page.review.choices[:8]]
        if number < 3:
            page.focus = [str(widget.label) for widget in page.widgets].index("Next round")
            player.press("confirm")
            page.focus_first()
    player.choose("Back", "Quality of play")
    player.until(lambda: player.scene.ratings, 600_000)
    ratings = player.scene.ratings
    rating = frames_until(player, lambda: ratings.read == ratings.total)
    player.director.close()
    working, drawing, _ = map(max, zip(*runs, strict=True))
    stepping = max(steps, default=0)  # under unchecked rules there is nothing to step through
    return f"{max(waits)} | {working:.1f} | {drawing:.1f} | {stepping:.1f} | {rating[0]:.1f}"


def main():
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    print("| table | most frames a round | reviewing | drawing it | stepping | rating |")
    for name in PRESETS:
        for seats in (2, 4, 10) if name == "party" else (2, 4):
            with tempfile.TemporaryDirectory() as os.environ["UNNO_HOME"]:
                print(f"| {name}, {seats} | {measure(name, seats)} |", flush=True)


if __name__ == "__main__":
    main()
