"""What can be told about a build without making one."""

import os
import subprocess
import sys
import tomllib
from importlib.metadata import files

import pytest
from packaging.requirements import Requirement

from build.bundling.archives import pack
from build.bundling.licences import FOLDER, unlicensed
from game.assets import ASSETS, files_in
from game.ui.shell.about import licences
from tests.window.desktop import ROOT


def test_the_pins_satisfy_the_projects_dependencies():
    lines = (ROOT / "build" / "constraints.txt").read_text().splitlines()
    pins = dict(line.split("==") for line in lines if "==" in line)
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    for wanted in map(Requirement, project["dependencies"]):
        assert pins[wanted.name] in wanted.specifier


def test_every_library_in_the_installed_pygame_has_a_licence():
    native = [file for file in files("pygame-ce") if {".so", ".dll", ".dylib"} & {*file.suffixes}]
    assert len(native) > 10
    assert unlicensed(["pygame"], [str(file.locate()) for file in native]) == []


@pytest.mark.parametrize(
    "library",
    [
        "/usr/lib/libssl.so.3",
        r"Z:\env\Library\bin\libcrypto-3-x64.dll",
        "/env/lib/site-packages/numpy/math.cpython-311-darwin.so",
    ],
)
def test_a_library_that_nobody_listed_is_found_out(library):
    assert unlicensed(["json.decoder"], ["/env/lib/libz.so.1", library]) == [library]


def test_a_package_that_nobody_listed_is_found_out():
    assert unlicensed(["game.app", "numpy.linalg"], []) == ["numpy"]


def test_the_about_screen_lists_every_licence_and_our_own_is_current():
    assert set(FOLDER.iterdir()) < set(licences().values())
    assert licences()["Unno"].read_text() == (ROOT / "LICENSE").read_text()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows needs no Wine")
def test_the_windows_build_names_the_tools_that_are_missing():
    command = [sys.executable, ROOT / "build" / "package.py", "--windows"]
    done = subprocess.run(command, env=os.environ | {"PATH": ""}, capture_output=True, text=True)
    assert done.returncode == 1
    assert "apt install wine" in done.stderr
    assert "micromamba" in done.stderr
    assert "Traceback" not in done.stderr


@pytest.fixture(scope="module")
def bundled(tmp_path_factory):
    pack(ASSETS, folder := tmp_path_factory.mktemp("assets"))
    return folder


@pytest.mark.parametrize(
    ("folder", "suffix"),
    [("sounds", ".ogg"), ("sounds/music", ".ogg"), ("languages", ".mo"), ("phone", ".js")],
)
def test_an_executable_has_the_same_assets_in_few_files(bundled, folder, suffix):
    packed, loose = (
        [(name, file.read_bytes()) for name, file in files_in(root / folder, suffix).items()]
        for root in (bundled, ASSETS)
    )
    assert packed == loose and len(packed) > 5
    assert len([*bundled.rglob("*")]) < 30


def test_an_executable_has_only_the_compiled_catalogues(bundled):
    assert all(name.endswith(".mo") for name in files_in(bundled / "languages"))
