"""Catalogues, plurals, numbers and dates, and who gets which language."""

import json
from datetime import date, datetime

import pygame
import pytest
from babel.dates import format_date
from babel.numbers import format_decimal

from build.languages import files
from game import app
from game.cli.parser import make_parser
from game.phones.page import PageFiles
from game.records import load_settings
from game.rules import InputError
from game.ui import launch
from game.ui.kit.window import SMALLEST, Display
from game.ui.shell.app import language_for
from game.words import Joined, Message, dates
from game.words.common import BACK, CARDS, NUMBER, PAUSE, ROUND_NUMBER
from game.words.languages import CUSTOMS, language, preferred
from game.words.names import seat_name
from tests.records.samples import MATCH
from tests.ui.player import Player
from tests.words.conftest import RUSSIAN


def test_a_count_chooses_among_the_languages_own_forms(folder):
    said = [language("ru").say(CARDS(count=count)) for count in (1, 3, 11, 21, 1000)]
    assert said == ["1 карта", "3 карты", "11 карт", "21 карта", "1\u00a0000 карт"]


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_context_tells_messages_apart_however_the_file_was_saved(folder, line_end):
    path = folder / "ru.po"
    path.write_text(RUSSIAN.read_text("utf-8"), "utf-8-sig", newline=line_end)
    files.write(path, files.read(path))
    assert [
        language("ru").say(each) for each in (seat_name("Fox", is_person=False), Message("Fox"))
    ] == [
        "Лис",
        "Fox",
    ]


@pytest.mark.parametrize(
    "text",
    [BACK, PAUSE, Message("Round {number}, reviewed")(number=2), ROUND_NUMBER(number=2)],
    ids=["fuzzy", "obsolete", "empty", "a wrong place"],
)
def test_an_entry_that_cannot_be_used_leaves_the_english(folder, text):
    assert language("ru").say(text) == str(text)


@pytest.mark.parametrize("code", CUSTOMS)
def test_numbers_and_dates_are_those_of_the_cldr(code):
    say, locale = language(code).say, CUSTOMS[code].locale
    for number in (7, 0.5, 2.0, -12_345, 1_234_567.5):
        assert say(NUMBER(number=number)) == format_decimal(number, locale=locale)
    for day in (date(2031, month, 9) for month in range(1, 13)):
        assert say(dates.full_date(day)) == format_date(
            day, "long", "en_GB" if code == "en" else locale
        )


def test_what_differs_between_languages_beyond_words():
    assert [language(code).say(NUMBER(number=1500)) for code in ("es", "de")] == ["1500", "1.500"]
    assert language("ja").say(Joined(", ", ("A", "B"))) == "A、B"
    assert language("id").say(dates.moment(datetime(2031, 5, 9, 8, 7))) == "9 Mei 2031, 08.07"
    assert language("ru").say(dates.day_name(date(2031, 5, 9))) == "9 мая"
    assert language("zh").say(dates.month_name(date(2031, 5, 9))) == "2031年5月"
    assert dates.stored_moment("SOME DAY") == "SOME DAY"


@pytest.mark.parametrize(
    ("tags", "code"),
    [
        (["nl", "DE-at", "ru"], "de"),
        (["en-GB", "ru"], "en"),
        (["fr", "ru-RU"], "ru"),
        (["", "../ru"], "en"),
        ([], "en"),
    ],
)
def test_a_phone_gets_the_first_of_its_languages_that_is_finished(folder, tags, code):
    assert preferred(tags).code == code


def test_each_phone_gets_the_page_in_its_own_language(folder):
    page = PageFiles(preferred)
    assert "Войти" in page.get("/", "ru-RU,ru;q=0.9,en;q=0.8").body.decode()
    assert "Войти" not in page.get("/", "en-US,ru;q=0.5").body.decode()


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({"LANG": "de_DE.UTF-8"}, "de"),
        ({"LANG": "de_DE.UTF-8", "LC_MESSAGES": "ru_RU"}, "ru"),
        ({"LANG": "de_DE.UTF-8", "LC_MESSAGES": "ru_RU", "LC_ALL": "C"}, "en"),
        ({"LANG": "de_DE.UTF-8", "LANGUAGE": "uk:ru"}, "ru"),
        ({"LANG": "nl_NL", "LC_ALL": ""}, "en"),
        ({}, "ru"),
    ],
)
def test_the_systems_language_is_that_of_its_variables_and_else_sdls(
    folder, monkeypatch, variables, code
):
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: [{"language": "ru"}])
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert language_for("system").code == code


def test_settings_changes_the_language_at_once_and_remembers_it(folder):
    player = Player()
    player.choose("Settings", "Language")
    assert [str(each.label) for each in player.scene.widgets][1:-1] == [
        "Deutsch",
        "English",
        "Русский",
    ]
    player.choose("Русский", "Back")
    assert player.reads("Настройки")
    player.director.close()
    player = Player()
    assert player.reads("Настройки")
    player.choose("Settings", "Language", "The system's language", "Back")
    assert player.reads("Settings") and load_settings()[0].language == "system"
    player.director.close()


def test_the_flag_holds_for_one_run_and_leaves_the_setting(folder):
    pygame.display.init()
    game = launch.make_app(Display(SMALLEST), language="ru")
    with game.changing() as settings:
        settings.mute = True
    assert (game.director.paint.language.code, load_settings()[0].language) == ("ru", "system")


def test_an_unknown_language_is_named(unno_home):
    settings = {"format": "unno-settings", "version": 2, "language": ["tlh"]}
    (unno_home / "settings.json").write_text(json.dumps(settings))
    settings, [fault] = load_settings()
    assert settings.language == "system" and "system, en, es" in str(fault)
    with pytest.raises(InputError, match="tlh"):
        make_parser().parse_args(["--language", "tlh"])


@pytest.mark.parametrize(
    "command",
    ["--language RU", "play --language ru", "--language ru play", "replay FILE --language ru"],
)
def test_every_window_and_its_crash_box_take_the_flag(
    folder, monkeypatch, capsys, tmp_path, command
):
    def crash(application):
        spoken.append(application.director.paint.language.code)
        raise ZeroDivisionError

    spoken, boxes = [], []
    (match := tmp_path / "match.jsonl").write_text(MATCH, "utf-8")
    monkeypatch.setattr(launch, "start_devices", crash)
    monkeypatch.setattr(launch, "_PARTS", "")  # each would take a frame of real time
    monkeypatch.setattr(pygame.display, "message_box", lambda _, said, **__: boxes.append(said))
    assert app.main([str(match) if each == "FILE" else each for each in command.split()]) == 1
    assert spoken == ["ru"] and boxes[0].startswith('Ошибка. Подробности: "')
    assert "unexpected error" in capsys.readouterr().err


def test_a_review_is_printed_in_the_language_asked_for(folder, capsys, tmp_path):
    (match := tmp_path / "match.jsonl").write_text("".join(MATCH.splitlines(True)[:5]), "utf-8")
    assert app.main(["review", str(match), "--language", "ru"]) == 0
    assert capsys.readouterr().out == "Никто не доиграл раунд.\n"
