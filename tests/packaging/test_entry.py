"""The program's entry: what it does with errors, and with odd standard streams."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import pygame
import pytest

from game import app
from game.cli import printing
from game.ui import launch
from tests.packaging.programs import Program, check_a_crash_in_the_window
from tests.window.desktop import FROM_SOURCE, virtual_screen


def fail(*_):
    raise ZeroDivisionError("on purpose")


@pytest.fixture(autouse=True)
def boxes(monkeypatch):
    shown = []
    monkeypatch.setattr(pygame.display, "message_box", lambda _, said, **__: shown.append(said))
    return shown


def without_streams(monkeypatch, *arguments):
    with monkeypatch.context() as patch:
        for name in ("stdin", "stdout", "stderr"):
            patch.setattr(sys, name, None)
        status = app.main(arguments)
        for stream in (sys.stdin, sys.stdout, sys.stderr):
            stream.close()
    return status


def test_a_crash_is_logged_and_the_box_says_where(monkeypatch, boxes, capsys, unno_home):
    monkeypatch.setattr(launch, "run", fail)
    assert app.main([]) == 1
    [log] = (unno_home / "crashes").iterdir()
    [box] = boxes
    assert str(log) in box
    assert capsys.readouterr().err == f"unno: {box}\n"
    assert "ZeroDivisionError: on purpose" in log.read_text("utf-8")


@pytest.mark.usefixtures("display")  # which sees to it that the tools are there
def test_a_crash_in_a_real_window_waits_in_a_real_box(tmp_path, unno_home):
    with virtual_screen() as own:  # on which no other test can have left a window
        env = os.environ | {"DISPLAY": own, "SDL_VIDEODRIVER": "x11"}
        check_a_crash_in_the_window(Program(FROM_SOURCE, env, tmp_path), tmp_path, unno_home)


def test_a_crash_of_a_text_command_shows_no_box(monkeypatch, boxes, unno_home):
    monkeypatch.setattr(printing, "referee", fail)
    assert without_streams(monkeypatch, "referee") == 1
    assert not boxes
    assert any((unno_home / "crashes").iterdir())


def test_a_crash_is_still_told_when_the_box_fails_too(monkeypatch, capsys):
    monkeypatch.setattr(launch, "run", fail)
    monkeypatch.setattr(launch, "alert", fail)
    assert app.main([]) == 1
    assert "unexpected error" in capsys.readouterr().err


def test_the_log_goes_to_the_temporary_folder_when_home_is_unusable(monkeypatch, boxes, tmp_path):
    (tmp_path / "a file").touch()
    monkeypatch.setenv("UNNO_HOME", str(tmp_path / "a file"))
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    monkeypatch.setattr(launch, "run", fail)
    assert app.main([]) == 1
    [log] = tmp_path.glob("*.log")
    assert str(log) in boxes[0]


@pytest.mark.parametrize("command", ["referee", "arena --seats easy,easy --rounds 1"])
def test_text_commands_run_with_no_streams(monkeypatch, command):
    assert without_streams(monkeypatch, *command.split()) == 0


def test_a_wrong_argument_gets_a_box_only_when_nobody_reads_the_errors(monkeypatch, boxes):
    assert app.main(["nonsense"]) == 2
    assert not boxes
    assert without_streams(monkeypatch, "nonsense") == 2
    assert "nonsense" in boxes[0]


def test_pipes_carry_utf_8_whatever_the_locale():
    program = Program(FROM_SOURCE, os.environ | {"PYTHONIOENCODING": "ascii"}, Path.cwd())
    status, _, errors = program.run("replay", "--text", "żółć.jsonl")
    assert status == 2
    assert "żółć" in errors


def test_a_reader_that_has_left_causes_no_complaint(monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    read, write = os.pipe()
    os.close(read)
    command = [*FROM_SOURCE, "arena", "--seats", "easy,easy", "--rounds", "1"]
    with os.fdopen(write) as pipe:
        done = subprocess.run(command, stdout=pipe, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (0, b"")
