import gc
import os
import sys
import tempfile
from itertools import count
from pathlib import Path

import pytest
from hypothesis import settings

from tests.ui.proofreader import Proofreader
from tests.ui.shelf import Shelf
from tests.window.desktop import missing_tools, virtual_screen

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", LANGUAGE="en")
# Virtual pads are read although no window has the focus.
os.environ["SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"] = "1"
# Many containers forbid bytecode, and each program that a test starts would compile the game anew.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_finish():
    gc.freeze()  # the modules and the tests are never garbage, so no collection need search them


def pytest_runtest_setup():
    gc.set_threshold(50_000)  # anew, as the game sets its own


@pytest.fixture(autouse=True)
def unno_home(tmp_path_factory, monkeypatch):
    """No test touches the player's own files."""
    # `mktemp` would list all the earlier homes, to number this one.
    home = Path(tempfile.mkdtemp(prefix="home", dir=tmp_path_factory.getbasetemp()))
    monkeypatch.setenv("UNNO_HOME", str(home))
    return home


@pytest.fixture(autouse=True)
def light_frames(monkeypatch):
    """What waits for a light frame must not depend on how busy the machine is."""
    monkeypatch.setattr("game.ui.kit.pace.wall_clock", lambda: 0)
    monkeypatch.setattr("game.ui.kit.drawing.painter.wall_clock", lambda: 0)
    monkeypatch.setattr("game.ui.shell.client.wall_clock", count(step=0.05).__next__)
    monkeypatch.setattr("game.ui.shell.progress.wall_clock", count(step=0.1).__next__)


@pytest.fixture(scope="session", autouse=True)
def shared_pictures():
    """A proofreader notes how each line is set, since a later one may be handed that line."""
    with pytest.MonkeyPatch.context() as monkeypatch, Proofreader():
        Shelf(monkeypatch)
        yield


@pytest.fixture(scope="session")
def display():
    if missing := missing_tools():
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up(f"the real-window tests need {' and '.join(missing)}")
    with virtual_screen() as name:
        yield name
