import json
import os
import subprocess

import pytest

from game import __version__
from game.app import main
from tests.window.desktop import FROM_SOURCE


def unno(*arguments, **how):
    return subprocess.run([*FROM_SOURCE, *arguments], capture_output=True, text=True, **how)


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ("dance", "referee"),
        ("play --preset wild", "cut-in"),
        ("play --set stacking=lots", "off, same, rising"),
        ("play --set stack=same", "stacking"),
        ("play --set stacking", "OPTION=VALUE"),
        ("play --seats human,wizard", "human, phone, random, easy"),
        ("play --seats human", "2 to 10"),
        ("play --seats easy,easy", "at least one human"),
        ("play --seats human,human --table solo", "covered, open"),
        ("play --seats human,easy,easy --set teams=true", "4, 6, 8 or 10"),
        ("play --table round", "covered"),
        ("play --clock 4", "from 5 to 120"),
        ("play --clock 121", "from 5 to 120"),
        ("play --clock soon", "from 5 to 120"),
        ("play --seed soon", "whole number"),
        ("play --position nowhere.json", "nowhere.json"),
        ("play --fast", "--fast"),
        ("arena --seats easy,easy --rounds 0", "from 1"),
        ("replay nowhere.jsonl", "nowhere.jsonl"),
    ],
)
def test_a_wrong_argument_gets_one_line_that_names_it(arguments, named, capsys):
    assert main(arguments.split()) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1) and named in err


def test_a_position_must_suit_the_seats(tmp_path, capsys):
    (path := tmp_path / "p.json").write_text('{"hands": ["r1", "r2"], "discard": "r3"}')
    assert main(["play", "--position", str(path), "--seats", "human,easy,easy"]) == 2
    assert "the position has 2" in capsys.readouterr().err


def test_version_and_help():
    assert unno("--version").stdout == f"unno {__version__}\n"
    assert "referee" in unno("--help").stdout


def test_the_self_test_plays_a_round_and_leaves_no_files(unno_home):
    result = unno("--self-test")
    assert (result.returncode, result.stderr, list(unno_home.iterdir())) == (0, "", [])
    assert "passed" in result.stdout


def test_the_referee_answers_on_standard_output():
    line = (
        '{"preset": "classic", "hands": ["r5 g2", "b5"], "discard": "r3", "actions": ["0 play r5"]}'
    )
    assert json.loads(unno("referee", input=line).stdout)["top"] == "r5"


@pytest.mark.skipif(os.name != "posix" or os.uname().sysname != "Linux", reason="always a display")
def test_with_no_display_one_line_says_so():
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
    result = unno(env={name: value for name, value in os.environ.items() if name not in unset})
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    assert "no display" in result.stderr
