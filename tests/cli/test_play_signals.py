"""`unno play` as a real program, ended while a guest bot hangs."""

import json
import os
import signal
import subprocess

import pytest

from game.records import Settings, latest_unfinished, save_settings
from tests.window.desktop import FROM_SOURCE, PATIENCE

GUEST_SECOND = {"hands": ["g1 g2", "r3 y4 y6", "r1 r2 r9"], "discard": "r5", "turn": 1}
GUESTS = """
from game.bots import Bot

class Loops(Bot):
    def choose(self, view, moves):
        while True:
            try:  # also round the print, as the signal follows it at once
                print("hangs", flush=True)
                while True:
                    sum(range(1000))
            except BaseException:
                pass

class NeverReturnsToPython(Bot):
    def choose(self, view, moves):
        print("hangs", flush=True)
        sum(range(10**15))
"""


@pytest.mark.skipif(os.name != "posix", reason="sends POSIX signals")
@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGINT], ids=["term", "ctrl-c"])
@pytest.mark.parametrize("guest", ["Loops", "NeverReturnsToPython"])
def test_one_signal_ends_the_game_while_a_bot_hangs(tmp_path, guest, ending):
    save_settings(Settings(speed="fast"))  # the game takes real time to get to the guest
    (tmp_path / "guests.py").write_text(GUESTS)
    (tmp_path / "start.json").write_text(json.dumps(GUEST_SECOND))
    command = [*FROM_SOURCE, "play", f"--seats=human,easy,guests:{guest}", "--position=start.json"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, cwd=tmp_path, text=True, **pipes) as game:
        try:
            assert game.stdout.readline() == "hangs\n"
            game.send_signal(ending)
            _, errors = game.communicate(timeout=PATIENCE)
        finally:
            game.kill()
    assert (game.returncode, errors) == (-ending, "")
    assert latest_unfinished()
