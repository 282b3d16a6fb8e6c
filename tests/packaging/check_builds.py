"""Each form of the game, run the way a player would get it. Build the executables first.

    python build/dev.py test tests/packaging/check_builds.py -n0 -k "linux or wheel or git"
    python build/dev.py test tests/packaging/check_builds.py -n0 -k windows

A plain test run leaves this file out, as its name does not start with `test_`.
"""

import hashlib
import json
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from functools import partial

import pytest
from PIL import ImageChops, ImageGrab, ImageStat

from build.bundling.glibc import RELEASE_LIMIT, glibc_needed
from build.bundling.wine import set_scaling, windows, windows_path
from game import __version__
from game.records import load
from game.rules import PRESETS, parse_card
from game.ui.shell.about import licences
from game.words.languages import CUSTOMS, preferred
from game.words.names import card_name
from game.words.phone import LABELS
from tests.packaging.programs import Program, check_a_crash_in_the_window, close_message_box
from tests.phones.browsers import chromium, until
from tests.phones.sofa import join_url, play_on, read_the_code, sit_down
from tests.window.desktop import (
    PATIENCE,
    ROOT,
    GameWindow,
    eventually,
    managed_screen,
    play_arguments,
)

DIST = ROOT / "dist"
FILES = {"linux": DIST / "unno-linux-x86_64", "windows": DIST / "unno-windows-x86_64.exe"}
POSITION = {"hands": ["r1 r2 r3 r4 r6", "y1 y2 y3"], "draw": "g1 g2 g3 g4", "discard": "r5"}
# Root may write anywhere, unless it gives that up.
UNPRIVILEGED = [] if os.getuid() else [shutil.which("setpriv"), "--bounding-set=-dac_override"]
NO_AUDIO = {"SDL_AUDIODRIVER": "alsa", "ALSA_CONFIG_PATH": os.devnull}
KEY_SPY = """
from game.bots.simple import EasyBot as Bot
from game.ui.kit.devices import key_label
import pygame

pygame.display.init()
print(key_label(pygame.KSCAN_TAB))
"""


@contextmanager
def read_only_copy(file, work):
    assert file.exists(), f"{file} is missing: build it with build/package.py"
    folder = work / "Jeux de société"
    folder.mkdir()
    shutil.copy(file, folder)
    folder.chmod(0o555)
    try:
        assert subprocess.run([*UNPRIVILEGED, "touch", folder / "x"], capture_output=True).stderr
        yield folder / file.name
    finally:
        folder.chmod(0o755)


@contextmanager
def linux_file(work, display):
    with read_only_copy(FILES["linux"], work) as file:
        env = NO_AUDIO | {"PATH": "", "DISPLAY": display, "TMPDIR": str(work)}
        yield Program([*UNPRIVILEGED, file], env, file.parent)


@contextmanager
def windows_file(work, display):
    with read_only_copy(FILES["windows"], work) as file, windows(work / "wine", display) as env:
        env = {name: value for name, value in env.items() if not name.startswith("SDL_")}
        env["WINEDLLOVERRIDES"] += ";winepulse.drv=d"
        env["ALSA_CONFIG_PATH"] = os.devnull
        # Wine makes up a PATH of its own, which only a Windows program can take away again.
        without_path = ["wine", "cmd", "/c", "set", "PATH=&", windows_path(file)]
        yield Program([*UNPRIVILEGED, *without_path], env, file.parent)


@contextmanager
def installed(source, work, display):
    subprocess.run([sys.executable, "-m", "venv", work / "venv"], check=True)
    subprocess.run([work / "venv/bin/pip", "install", "--quiet", source], check=True)
    yield Program([work / "venv/bin/unno"], NO_AUDIO | {"PATH": "", "DISPLAY": display}, work)


def wheel(work, display):
    build = [sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "-w", work, ROOT]
    subprocess.run(build, check=True)
    return installed(next(work.glob("unno-*.whl")), work, display)


def git(work, display):
    return installed(f"git+{ROOT.as_uri()}", work, display)


FORMS = {"linux": linux_file, "windows": windows_file, "wheel": wheel, "git": git}


@pytest.fixture(scope="module", params=FORMS)
def form(request):
    return request.param


@pytest.fixture(scope="module")
def program(form, tmp_path_factory, display):
    with FORMS[form](tmp_path_factory.mktemp(form), display) as program:
        yield program


def only(*forms):
    return pytest.mark.parametrize("form", forms, indirect=True, scope="module")


def test_the_self_test_passes_and_finds_every_licence(program):
    status, output, errors = program.run("--self-test")
    assert status == 0, errors
    assert output.startswith("self-test passed")
    assert f" {len(licences())} licences" in output


def test_the_catalogues_and_the_fonts_travel_with_it(program):
    status, output, errors = program.run("--self-test", "--language", "ja")
    assert status == 0, errors
    assert (
        f"{len(CUSTOMS)} languages, {len([*ROOT.glob('assets/fonts/*.gz')])} more fonts" in output
    )


def test_the_referee_answers_through_pipes_as_it_does_from_source(program):
    given = (ROOT / "tests/rules/scenarios.jsonl").read_text("utf-8") + '{"preset": "żółć"}\n'
    source = Program([sys.executable, "main.py"], os.environ, ROOT)
    assert program.run("referee", given=given)[:2] == source.run("referee", given=given)[:2]


def test_the_arena_starts_its_workers(program):
    status, output, errors = program.run("arena", "--seats=expert,easy", "--rounds=50", "--json")
    assert status == 0, errors
    assert sum(seat["wins"] for seat in json.loads(output)["seats"]) == 50


def test_a_wrong_argument_is_named(program):
    status, _, errors = program.run("play", "--preset", "żółć")
    assert status == 2
    assert "żółć" in errors


def test_keys_have_names(program, tmp_path):
    """They come through ctypes, which has to find the very SDL that pygame has loaded."""
    (tmp_path / "spy.py").write_text(KEY_SPY)
    _, output, errors = program.run("arena", "--seats=spy:Bot,easy", "--rounds=1", cwd=tmp_path)
    assert output.startswith("Tab\n"), errors


def test_a_crash_leaves_a_log_and_shows_a_box(program, tmp_path, unno_home):
    check_a_crash_in_the_window(program, tmp_path, unno_home)


@contextmanager
def at_a_table(form, program, home, picture, seats="human,easy", *more, is_dealt=False):
    """Leaves a `picture` of the screen in `.work/`."""
    arguments, display = play_arguments(home, POSITION, seats, *more), program.env["DISPLAY"]
    if is_dealt:
        arguments = ["play", "--seats", seats, "--log", *more]
    if form == "windows":
        arguments.append("2>nul")  # under Wine 8, Python cannot start on pytest's capture file
    launch = {"command": program.command, "env": program.env, "cwd": program.cwd}
    with GameWindow(display, home, arguments, **launch) as window:
        try:
            yield window
        finally:
            (ROOT / ".work").mkdir(exist_ok=True)
            ImageGrab.grab(xdisplay=display).save(ROOT / ".work" / f"played-{picture}.png")
            if form == "windows":  # ending cmd would leave the game running
                end = ["wine", "taskkill", "/f", "/im", FILES[form].name]
                subprocess.run(end, env=program.env, capture_output=True, timeout=PATIENCE)


def test_a_card_is_played_in_a_real_window(form, program, unno_home):
    with at_a_table(form, program, unno_home, form) as window:
        assert window.insist(lambda: window.click(800, 800)) == "0 play r3"
        assert window.next_action().startswith("1 ")
    assert any(unno_home.rglob("*.jsonl")), "the match was not saved"


def test_a_phone_that_speaks_german_plays_a_card_at_a_spanish_table(form, program, unno_home):
    more = "--listen=127.0.0.1:0", "--language=es"
    say, card = preferred(["de"]).say, card_name(parse_card("r4"), PRESETS["classic"])
    with (
        at_a_table(form, program, unno_home, f"{form}-phone", "phone,easy", *more) as window,
        chromium() as browser,
    ):
        phone, url = browser.phone(locale="de-DE"), read_the_code(window)
        assert url == join_url(window)
        sit_down(phone, url, "Mama", say(LABELS["join"]))
        phone.tap(say(card))
        assert window.next_action() == "0 play r4"


@only(*FILES)
def test_a_phone_plays_a_round_of_ruthless(form, program, unno_home):
    more = "--listen=127.0.0.1:0", "--preset=ruthless", "--seed=8"  # a Roulette, and a knock-out
    picture = f"{form}-ruthless"
    with (
        at_a_table(form, program, unno_home, picture, "phone,easy", *more, is_dealt=True) as window,
        chromium() as browser,
    ):
        sit_down(phone := browser.phone(), read_the_code(window), "Mum")
        until(lambda: "won the round" in phone.text() or play_on(phone), every=0.2, patience=180)
    (played, *_) = load(next(unno_home.rglob("matches/*.jsonl"))).rounds
    cards = {step.action.card.name for step in played.steps if step.action.card}
    assert played.result and played.line_up.rules.knocks_out and {"gE", "WX"} <= cards


@pytest.fixture(scope="module")
def on_a_laptop(tmp_path_factory):
    with managed_screen() as screen, windows_file(tmp_path_factory.mktemp("lap"), screen) as file:
        yield file


def look_alike(one, other):
    small = [picture.convert("RGB").resize((160, 90)) for picture in (one, other)]
    return max(ImageStat.Stat(ImageChops.difference(*small)).rms) < 6


@pytest.mark.parametrize("percent", [100, 125, 150])
def test_under_display_scaling_the_windows_file_fits_and_fills_the_screen(
    on_a_laptop, unno_home, percent
):
    set_scaling(on_a_laptop.env, percent)
    with at_a_table("windows", on_a_laptop, unno_home, f"windows-{percent}") as window:
        left, top, *size = window.area()
        assert size == [1600, 900] and 0 < left < 320 and 45 < top < 180  # with its title bar
        assert window.insist(lambda: window.click(800, 800)) == "0 play r3"
        window.move(100, 450)  # where it points at no button, at either size
        playing = window.picture()
        window.keys("Escape")
        paused = window.picture_once(lambda picture: not look_alike(picture, playing))
        is_paused = partial(look_alike, paused)
        window.keys("alt+Return")
        eventually(window.area, (0, 0, 1920, 1080))
        window.picture_once(is_paused)
        window.xdotool("windowminimize", "--sync", window.id)
        window.picture_once(lambda picture: not is_paused(picture))
        window.xdotool("windowactivate", "--sync", window.id)
        eventually(window.area, (0, 0, 1920, 1080))
        window.picture_once(is_paused)
        window.keys("alt+Return")
        eventually(window.size, (1600, 900))
        window.picture_once(is_paused)


@only(*FILES)
def test_the_file_is_small_and_matches_its_sum(form):
    file = FILES[form]
    assert file.stat().st_size <= 22_000_000
    listed = file.with_name(f"{file.name}.sha256").read_text().split()
    assert listed == [hashlib.sha256(file.read_bytes()).hexdigest(), file.name]


@only("linux")
def test_nothing_inside_needs_a_newer_glibc_than_promised(form, program):
    with program.start("referee") as waiting:
        waiting.stdin.write(b"{}\n")
        waiting.stdin.flush()
        waiting.stdout.readline()  # so it has unpacked itself
        inside = list(program.cwd.parent.glob("_MEI*/**/*.so*"))
        assert any("libpython" in file.name for file in inside)
        assert glibc_needed([FILES[form], *inside]) <= RELEASE_LIMIT


@only("windows")
def test_it_opens_no_console_and_has_our_icon_and_version(form):
    content = FILES[form].read_bytes()
    header = int.from_bytes(content[0x3C:0x40], "little")
    assert content[header + 92] == 2  # the subsystem; 3 would be a console
    assert (ROOT / "build/icons/unno.ico").read_bytes()[-1000:] in content
    assert f"ProductVersion\0{__version__}".encode("utf-16-le") in content


@only("windows")
def test_after_a_double_click_an_error_comes_in_a_box(program, display):
    # Like a double click, `start` hands on no standard streams.
    start = Program(["wine", "start", "/wait", program.command[-1]], program.env, program.cwd)
    with start.start("nonsense") as process:
        assert close_message_box(process, display) == 2
