"""Every screen at every size, and the files that make them."""

import re
from io import BytesIO

import pytest
from msgspec.structs import replace
from PIL import Image, ImageChops

from build.page.declarations import FILE, declarations
from game.phones.messages import Table
from game.phones.page import FOLDER, PageFiles, labels
from game.phones.screens import phone_view
from game.rules.cards import CARDS
from game.words.languages import FINISHED, language, preferred
from game.words.phone import LABELS
from tests.phones.browsers import need, until
from tests.phones.gallery import SIZES, tour
from tests.phones.screens import LINK, OFF_TURN, ON_TURN, SCREENS, TEN, face, hosts_lobby, many
from tests.phones.scripted import Scripted
from tests.room.party import Party
from tests.window.desktop import ROOT

AXE = ROOT / "build" / "page" / "node_modules" / "axe-core" / "axe.min.js"
every_size = pytest.mark.parametrize("phone", SIZES, indirect=True, ids=str)

# Each button, once scrolled to, must be large, on the screen, and the thing that a finger hits.
OUT_OF_REACH = """
for (const spot of document.querySelectorAll(".dead")) spot.remove();
const within = document.querySelector("#menu:not([hidden])") ?? document;
return [...within.querySelectorAll("button")].filter((button) => {
  if (!button.getClientRects().length) return false;
  button.scrollIntoView({ block: "nearest" });
  const { x, y, width, height, right, bottom } = button.getBoundingClientRect();
  const hit = document.elementFromPoint(x + width / 2, y + height / 2);
  const inside = x >= 0 && y >= 0 && right <= innerWidth && bottom <= innerHeight;
  return Math.min(width, height) < 43.5 || !inside || !button.contains(hit);
}).map((button) => button.ariaLabel ?? button.textContent);
"""
IS_CUT = """
return [...document.querySelectorAll(".banner, .choices:not(.crowded)")]
  .some((part) => part.scrollHeight > part.clientHeight + 1);
"""
# Words that reach out of a box that hides them, or out of their own button or the screen.
CLIPPED = """
const words = ".name, .turn, .needs, .banner, .prompt, .seats b, .choices span, .moves span";
return [...document.querySelectorAll(words)].filter((part) => {
  if (part.closest(".introducing")) return false; // a card's explanation has the name's place
  const range = document.createRange();
  range.selectNodeContents(part);
  const text = range.getBoundingClientRect();
  return text.width && [part, part.closest("button, li, .status, .header")].some((holder) => {
    const box = (holder ?? part).getBoundingClientRect();
    return Math.max(box.top - text.top, text.bottom - box.bottom, text.right - box.right) > 3;
  });
}).map((part) => part.textContent);
"""
# Each part of the table's state that is missing, off the screen, or under something else.
OUT_OF_SIGHT = """
document.querySelector("main").scrollTop = 0;
const wanted = ".top, .colour:not(:empty), .seats b, .shout:not(:empty)";
const parts = [...document.querySelectorAll(wanted)];
return [parts.length, parts.filter((part) => {
  const { x, y, width, height } = part.getBoundingClientRect();
  const hit = document.elementsFromPoint(x + width / 2, y + height / 2)
    .find((each) => !each.matches(".state, .dead"));
  return !(width > 4 && height > 4 && part.contains(hit));
}).map((part) => part.outerHTML)];
"""
AXE_RUN = """
return axe.run({ preload: false, resultTypes: ["violations"] }).then(({ passes, violations }) =>
  [passes.length, violations.map(({ id, nodes }) => [id, nodes.map(({ target }) => target)])]);
"""
TRANSLATED = """
const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), found = [];
while (walker.nextNode())
  if (walker.currentNode.parentElement.translate) found.push(walker.currentNode.data);
return found;
"""


@every_size
def test_every_button_is_in_reach_and_the_race_keys_never_move(table, phone):
    keys = set()
    for name in tour(table):
        assert phone.run(OUT_OF_REACH) == [], name
        assert phone.run("return document.querySelector('main').scrollWidth <= innerWidth"), name
        assert not phone.run(IS_CUT), name
        if isinstance(screen := SCREENS.get(name), Table) and screen.jump.state != "absent":
            boxes = [phone.button(key).bounding_box() for key in ("JUMP", "UNO!")]
            keys.add(tuple(round(measure) for box in boxes for measure in box.values()))
    assert len(keys) == 1


@pytest.mark.parametrize(
    ("phone", "font"),
    [(SIZES[0], 16), (SIZES[0], 32), (SIZES[-2], 16)],
    indirect=["phone"],
    ids=str,
)
def test_the_top_card_the_colour_the_counts_and_the_shouts_are_always_in_view(table, phone, font):
    phone.devtools("Page.setFontSizes", fontSizes={"standard": font})
    for name, screen in SCREENS.items():
        if isinstance(screen, Table):
            table.send(screen)
            others = screen.seats[1:]
            count = 1 + bool(screen.colour) + sum(1 + seat.has_shouted for seat in others)
            assert phone.run(OUT_OF_SIGHT) == [count, []], name
            if screen.choices:
                assert phone.page.get_by_role("heading", name=screen.prompt).is_visible()


@pytest.mark.parametrize("phone", [SIZES[0], SIZES[-2]], indirect=True, ids=str)
def test_a_hand_of_any_size_is_all_in_reach(table, phone):
    for count in (50, 30, 13, 7, 2, 1):
        table.send(replace(ON_TURN, hand=many(count)))
        assert len(phone.hand()) == count
        assert phone.run(OUT_OF_REACH) == []


def axe_faults(phone):
    if not phone.run("return window.axe !== undefined"):
        need(AXE.exists(), "axe-core, which `build/dev.py check` installs")
        phone.page.evaluate(AXE.read_text("utf-8"))
    passes, faults = phone.run(AXE_RUN)
    assert passes > 10
    return faults


@pytest.mark.parametrize("phone", [SIZES[0]], indirect=True, ids=str)
def test_axe_finds_nothing_on_any_screen(table, phone):
    assert {name: found for name in tour(table) if (found := axe_faults(phone))} == {}


@pytest.mark.parametrize("phone", [(320, 568)], indirect=True, ids=str)
def test_in_every_language_the_real_screens_pass_axe_and_no_word_is_cut(table, phone):
    party = Party().sit("party", "phone phone easy", ["r1 b+2 W", "r7 g1 g2", "y1 y2"], turn=1)
    party.press("Dad", "red 7").wait(1000).press("Dad", "Mum").wait(2000)

    def look(code):
        until(lambda: phone.run("return document.documentElement.lang") == code)
        assert (axe_faults(phone), phone.run(CLIPPED), phone.run(OUT_OF_REACH)) == ([], [], []), (
            code
        )

    for code in FINISHED:
        spoken = language(code)
        for screen in (phone_view(party.screen("Mum"), spoken, LINK), hosts_lobby(spoken)):
            table.send(screen)
            table.game.link.send(table.socket, labels(spoken))
            look(code)
        phone.run("document.querySelector('.game button').click()")
        look(code)
        phone.run("document.querySelector('#menu .close').click()")


@pytest.mark.parametrize("phone", [(390, 664), (844, 340)], indirect=True, ids=str)
def test_with_a_font_of_twice_the_size_the_text_grows_and_no_word_is_cut(table, phone):
    def prompt_size():
        line = "document.querySelector('.needs')"
        return phone.run(f"return parseFloat(getComputedStyle({line}).fontSize)")

    table.send(ON_TURN)
    usual = prompt_size()
    phone.devtools("Page.setFontSizes", fontSizes={"standard": 32})
    assert prompt_size() >= 1.5 * usual
    for name in tour(table):
        assert phone.run(CLIPPED) == [], name
        assert phone.run(OUT_OF_REACH) == [], name


def test_a_forced_dark_mode_leaves_the_faces_the_cards_and_the_turn(browser, game):
    phone = browser.phone((390, 844), color_scheme="light", reduced_motion="reduce")
    table = Scripted(game, phone)

    def look(part, screen):
        table.send(screen)
        phone.page.wait_for_load_state("networkidle")
        return Image.open(BytesIO(phone.page.locator(part).first.screenshot())).convert("L")

    def change(one, other):
        return ImageChops.difference(one, other).getextrema()[1]

    parts, screen = (".portrait", ".top", ".held"), replace(OFF_TURN, hand=many(30))
    usual = {part: look(part, screen) for part in parts}
    phone.devtools("Emulation.setAutoDarkModeOverride", enabled=True)
    assert [part for part in parts if change(usual[part], look(part, screen)) > 40] == []
    others = replace(ON_TURN, on_turn=False, seats=OFF_TURN.seats)
    for part in (".status", ".seats li"):
        assert change(look(part, ON_TURN), look(part, others)) > 120, part
    phone.close()


def test_a_browser_that_translates_leaves_the_names(table, phone):
    for name in tour(table):
        assert not {*TEN} & {*phone.run(TRANSLATED)}, name
        if name == "menu":
            phone.tap("Scores")
            assert not {*TEN} & {*phone.run(TRANSLATED)}
            phone.tap("Back")


def test_every_card_of_both_decks_differs_even_without_colour(table, phone):
    table.send(replace(ON_TURN, hand=tuple(face(card.name) for card in CARDS)))
    pictures = phone.run("return [...document.querySelectorAll('.held')].map((c) => c.innerHTML)")
    assert len({re.sub("#[0-9a-f]{6}", "", picture) for picture in pictures}) == len(CARDS)


def test_the_page_with_all_its_files_is_at_most_300_kb():
    page = PageFiles(preferred)
    assert sum(len(file.body) for file in (page.get("/", ""), *page.files.values())) <= 300_000


def test_the_pages_types_are_current():
    assert FILE.read_text("utf-8") == declarations(), "run python -m build.page.declarations"


def test_the_page_uses_every_label_and_no_other():
    html = (FOLDER / "index.html").read_text("utf-8")
    in_html = set(re.findall(r'data-(?:text|name)="(\w+)"', html))
    scripts = "".join(path.read_text("utf-8") for path in FOLDER.glob("*.js"))
    reasons = {"closed"}  # looked up by the reason that the game gives
    assert in_html <= set(LABELS)
    assert {key for key in LABELS if f'"{key}"' not in scripts} <= in_html | reasons


def test_after_a_round_the_hands_can_be_read_and_fly_to_the_winners_total(table, phone):
    table.send(SCREENS["results"])
    leader, other, lands_on = phone.page.evaluate("""() => {
      const lanes = [...document.querySelectorAll(".lanes li")];
      const box = (part) => part.getBoundingClientRect();
      const flier = document.querySelector(".flier");
      flier.style.translate = flier.style.getPropertyValue("--to");
      return [lanes[0].innerText, lanes[1].querySelector(".held").ariaLabel,
        Math.abs(box(flier).x - box(lanes[0].querySelector(".total")).x)];
    }""")
    assert "+87" in leader and other == "red 1, green Skip, Wild" and lands_on < 20
