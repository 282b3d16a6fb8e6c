"""The arena as a real program, however its workers are started and however it is ended."""

import json
import multiprocessing
import os
import signal
import subprocess
from contextlib import suppress

import pytest

from tests.window.desktop import FROM_SOURCE, PATIENCE

# A guest is imported before any worker starts, so it can choose how they do.
GUESTS = """
import multiprocessing, os
from game.bots.simple import EasyBot

multiprocessing.set_start_method(os.environ["START_METHOD"], force=True)

class Talks(EasyBot):
    def __init__(self, seat, rng):
        super().__init__(seat, rng)
        print("sits down")

class Hangs(EasyBot):
    def choose(self, view, moves):
        while True:
            try:  # also round the print, as the signal follows it at once
                print("hangs", flush=True)
                while True:
                    sum(range(1000))
            except BaseException:
                pass
"""
ENDINGS = {
    "ctrl-c": (lambda arena: os.killpg(arena.pid, signal.SIGINT), 130),
    "term": (subprocess.Popen.terminate, 143),
    "term to all": (lambda arena: os.killpg(arena.pid, signal.SIGTERM), 143),
    "kill": (subprocess.Popen.kill, -9),
}
METHODS = multiprocessing.get_all_start_methods()


@pytest.fixture
def start(method, tmp_path):
    (tmp_path / "guests.py").write_text(GUESTS)
    env = os.environ | {"START_METHOD": method, "PYTHONUNBUFFERED": ""}
    how = {"env": env, "cwd": tmp_path, "text": True, "start_new_session": True}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    # A shell ignores Ctrl-C in its background jobs, and their children would inherit that.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield lambda *flags: subprocess.Popen([*FROM_SOURCE, "arena", *flags], **how, **pipes)
    signal.signal(signal.SIGINT, before)


@pytest.mark.parametrize("method", METHODS)
def test_the_workers_play_every_round_and_what_they_print_arrives(start):
    with start("--seats=guests:Talks,easy", "--rounds=60", "--set=hand_size=3", "--json") as arena:
        output, errors = arena.communicate(timeout=4 * PATIENCE)
    *printed, report = output.splitlines()
    assert (arena.returncode, errors, printed) == (0, "", ["sits down"] * 60)
    assert sum(seat["wins"] for seat in json.loads(report)["seats"]) == 60


@pytest.mark.skipif(os.name != "posix", reason="sends POSIX signals")
@pytest.mark.parametrize("ending", ENDINGS)
# One round needs only one worker, and that has nothing to do with how workers start.
@pytest.mark.parametrize(
    ("method", "rounds"), [*((each, 500) for each in METHODS), (METHODS[0], 1)]
)
def test_one_signal_ends_the_arena_and_its_workers_while_a_bot_hangs(start, ending, rounds):
    end, status = ENDINGS[ending]
    with start("--seats=guests:Hangs,easy", f"--rounds={rounds}") as arena:
        try:
            assert arena.stdout.readline() == "hangs\n"
            end(arena)
            _, errors = arena.communicate(timeout=PATIENCE)  # a living worker holds these open
        finally:
            with suppress(ProcessLookupError):
                os.killpg(arena.pid, signal.SIGKILL)
    assert arena.returncode == status
    assert ending == "kill" or not errors
