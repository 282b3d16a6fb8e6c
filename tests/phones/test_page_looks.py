"""Every screen at every size, and the files that make them."""

import re

import pytest
from msgspec.structs import replace

from build.page.declarations import FILE, declarations
from game.phones.messages import Table
from game.phones.page import FOLDER, Page
from game.rules.cards import CARDS
from game.words.languages import preferred
from game.words.phone import LABELS
from tests.phones.browsers import need
from tests.phones.gallery import SIZES, tour
from tests.phones.screens import ON_TURN, SCREENS, face, many
from tests.window.desktop import ROOT

AXE = ROOT / "build" / "page" / "node_modules" / "axe-core" / "axe.min.js"
every_size = pytest.mark.parametrize("phone", SIZES, indirect=True, ids=str)

# Each button, once scrolled to, must be large, on the screen, and the thing that a finger hits.
OUT_OF_REACH = """
document.body.classList.remove("resting");
const within = document.querySelector("dialog[open], .shown:not([hidden])") ?? document;
return [...within.querySelectorAll("button")].filter((button) => {
  if (!button.getClientRects().length) return false;
  button.scrollIntoView({ block: "nearest" });
  const { x, y, width, height, right, bottom } = button.getBoundingClientRect();
  const hit = document.elementFromPoint(x + width / 2, y + height / 2);
  const inside = x >= 0 && y >= 0 && right <= innerWidth && bottom <= innerHeight;
  return Math.min(width, height) < 43.5 || !inside || !button.contains(hit);
}).map((button) => button.ariaLabel ?? button.textContent);
"""
BANNER_IS_CUT = """
const banner = document.querySelector(".banner");
return banner && banner.scrollHeight > banner.clientHeight + 1;
"""


@every_size
def test_every_button_is_in_reach_and_the_race_keys_never_move(table, phone):
    keys = set()
    for name in tour(table):
        assert phone.run(OUT_OF_REACH) == [], name
        assert phone.run("return document.querySelector('main').scrollWidth <= innerWidth"), name
        assert not phone.run(BANNER_IS_CUT), name
        if isinstance(screen := SCREENS.get(name), Table) and screen.jump != "absent":
            boxes = [phone.button(key).bounding_box() for key in ("JUMP", "UNO!")]
            keys.add(tuple(round(measure) for box in boxes for measure in box.values()))
    assert len(keys) == 1


@pytest.mark.parametrize("phone", [SIZES[0], SIZES[-2]], indirect=True, ids=str)
def test_a_hand_of_any_size_is_all_in_reach(table, phone):
    for count in (50, 30, 13, 7, 2, 1):
        table.send(replace(ON_TURN, hand=many(count)))
        assert len(phone.hand()) == count
        assert phone.run(OUT_OF_REACH) == []


@pytest.mark.parametrize("phone", [SIZES[1]], indirect=True, ids=str)
def test_axe_finds_nothing_on_any_screen(table, phone):
    need(AXE.exists(), "axe-core, which `build/dev.py check` installs")
    phone.page.evaluate(AXE.read_text("utf-8"))
    faults = {}
    for name in tour(table):
        found = phone.run("return axe.run({ preload: false })")
        assert len(found["passes"]) > 10
        for fault in found["violations"]:
            faults[name, fault["id"]] = [node["target"] for node in fault["nodes"]]
    assert faults == {}


def test_every_card_of_both_decks_differs_even_without_colour(table, phone):
    table.send(replace(ON_TURN, hand=tuple(face(card.name) for card in CARDS)))
    pictures = phone.run("return [...document.querySelectorAll('.held')].map((c) => c.innerHTML)")
    assert len({re.sub("#[0-9a-f]{6}", "", picture) for picture in pictures}) == len(CARDS)


def test_the_page_with_all_its_files_is_at_most_300_kb():
    page = Page(preferred)
    assert sum(len(file.body) for file in (page.get("/", ""), *page.files.values())) <= 300_000


def test_the_pages_types_are_current():
    assert FILE.read_text("utf-8") == declarations(), "run python -m build.page.declarations"


def test_the_page_uses_every_label_and_no_other():
    html = (FOLDER / "index.html").read_text("utf-8")
    in_html = set(re.findall(r'data-(?:text|name)="(\w+)"', html))
    scripts = "".join(path.read_text("utf-8") for path in FOLDER.glob("*.js"))
    reasons = {"removed", "closed"}  # looked up by the reason that the game gives
    assert in_html <= set(LABELS)
    assert {key for key in LABELS if f'"{key}"' not in scripts} <= in_html | reasons
