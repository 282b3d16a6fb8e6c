"""dev.py installs what is missing, and only then."""

import subprocess

import pytest

from build import dev


@pytest.fixture
def pip(monkeypatch, tmp_path):
    """Stands in for pip in a .venv that works; a package called `offline` cannot be had."""
    calls = []

    def call(command, **_):
        calls.append(command)
        return "offline" in command

    monkeypatch.setattr(dev, "INSTALLED", tmp_path / "installed.txt")
    monkeypatch.setattr(dev, "venv_works", lambda: True)
    monkeypatch.setattr(subprocess, "call", call)
    return calls


def test_pip_runs_only_when_a_requirement_is_new(pip):
    for wanted in ({"a", "b"}, {"a"}, {"a", "b"}, {"a>=2"}):
        dev.prepare(wanted)
    assert [command[-1] for command in pip] == ["b", "a>=2"]


def test_a_failed_install_says_why_and_is_tried_again(pip):
    for _ in range(2):
        with pytest.raises(SystemExit, match="needs the network"):
            dev.prepare({"offline"})
    assert len(pip) == 2


def test_playing_needs_none_of_the_tools():
    assert "mypy" in dev.requirements(with_tools=True) - dev.requirements(with_tools=False)


def test_an_old_python_is_told_so(monkeypatch):
    monkeypatch.setattr(dev, "OLDEST", (9, 0))
    with pytest.raises(SystemExit, match=r"needs Python 9\.0 or newer"):
        dev.main(["play"])


@pytest.mark.parametrize(("ci", "failed"), [("", []), ("true", ["npm"])])
def test_only_ci_insists_on_node(monkeypatch, ci, failed):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setenv("CI", ci)
    assert dev.check_page() == failed
