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
from tests.phones.browsers import need
from tests.phones.gallery import SIZES, tour
from tests.phones.screens import LINK, OFF_TURN, ON_TURN, SCREENS, TEN, face, hosts_lobby, many
from tests.room.party import Party
from tests.window.desktop import ROOT

AXE = ROOT / "build" / "page" / "node_modules" / "axe-core" / "axe.min.js"
TABLES = {name: screen for name, screen in SCREENS.items() if isinstance(screen, Table)}

# Each button, once scrolled to, must be large, on the screen, and the thing that a finger hits:
# as the animations begin, and when they are over.
OUT_OF_REACH = """
for (const spot of document.querySelectorAll(".dead")) spot.remove();
const within = document.querySelector("#menu:not([hidden])") ?? document;
const look = () => [...within.querySelectorAll("button")].filter((button) => {
  if (!button.getClientRects().length) return false;
  button.scrollIntoView({ block: "nearest" });
  const { x, y, width, height, right, bottom } = button.getBoundingClientRect();
  const hit = document.elementFromPoint(x + width / 2, y + height / 2);
  const inside = x >= 0 && y >= 0 && right <= innerWidth && bottom <= innerHeight;
  return Math.min(width, height) < 43.5 || !inside || !button.contains(hit);
}).map((button) => button.ariaLabel ?? button.textContent);
const atFirst = look();
for (const animation of document.getAnimations()) animation.finish();
return [...atFirst, ...look()];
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
AXE_RUN = """(runOnly) => {
  for (const animation of document.getAnimations()) animation.finish();
  const options = { preload: false, resultTypes: ["violations"], ...(runOnly && { runOnly }) };
  return axe.run(options).then(({ passes, violations }) =>
    [passes.length, violations.map(({ id, nodes }) => [id, nodes.map(({ target }) => target)])]);
}"""
# The rules of axe that other words could break. Colours, roles and landmarks are the same in all.
ABOUT_WORDS = """
aria-command-name aria-dialog-name aria-toggle-field-name button-name document-title empty-heading
html-has-lang html-lang-valid label landmark-unique role-img-alt scrollable-region-focusable
select-name svg-img-alt valid-lang
"""
TRANSLATED = """
const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), found = [];
while (walker.nextNode())
  if (walker.currentNode.parentElement.translate) found.push(walker.currentNode.data);
return found;
"""
IS_TOO_WIDE = "return document.querySelector('main').scrollWidth > innerWidth"
SCROLL_BACK = "for (const part of document.querySelectorAll(':not(svg *)')) part.scrollTop = 0"
RACE_KEYS = """
return [...document.querySelectorAll(".keys button")].map((key) => key.getBoundingClientRect())
  .flatMap(({ x, y, width, height }) => [x, y, width, height].map(Math.round));
"""


def run_all(phone, *scripts):
    """In this order, in one trip to the browser."""
    calls = ", ".join(f"(() => {{ {script} }})()" for script in scripts)
    return phone.run(f"return [{calls}]")


def assert_the_state_is_in_view(phone, name):
    """The top card, the colour, the counts, the shouts and the question."""
    screen = SCREENS[name]
    count = 1 + bool(screen.colour) + sum(1 + seat.has_shouted for seat in screen.seats[1:])
    assert phone.run(OUT_OF_SIGHT) == [count, []], name
    if screen.choices:
        assert phone.page.get_by_role("heading", name=screen.prompt).is_visible(), name


def axe_faults(phone, only=None):
    if not phone.run("return window.axe !== undefined"):
        need(AXE.exists(), "axe-core, which `build/dev.py check` installs")
        phone.run(f"const setTimeout = realTimeout; {AXE.read_text('utf-8')}")
    passes, faults = phone.page.evaluate(AXE_RUN, only)
    assert passes > (3 if only else 10)
    return faults


@pytest.mark.parametrize("phone", SIZES, indirect=True, ids=str)
def test_every_screen_is_in_view_in_reach_and_fit_for_any_reader(table, phone):
    """With axe, and a browser that translates. Putting a screen up is slow, so it is one walk."""
    keys, is_smallest = set(), tuple(phone.page.viewport_size.values()) == SIZES[0]
    for name in tour(table):
        if name in TABLES:
            assert_the_state_is_in_view(phone, name)
        if is_smallest:
            assert axe_faults(phone) == [], name
        out_of_reach, is_too_wide, is_cut, translated, boxes, _ = run_all(
            phone, OUT_OF_REACH, IS_TOO_WIDE, IS_CUT, TRANSLATED, RACE_KEYS, SCROLL_BACK
        )
        assert out_of_reach == [], name
        assert not is_too_wide, name
        assert not is_cut, name
        assert not {*TEN} & {*translated}, name
        if name in TABLES and TABLES[name].jump.state != "absent":
            keys.add(tuple(boxes))
    assert len(keys) == 1, "the race keys have moved"
    assert [size > 0 for size in keys.pop()[2::4]] == [True, True]


def test_a_browser_that_translates_leaves_the_names_in_the_scores(table, phone):
    table.send(ON_TURN)
    phone.tap("Menu")
    phone.tap("Scores")
    assert "First to 500" in (translated := phone.run(TRANSLATED))
    assert not {*TEN} & {*translated}


@pytest.mark.parametrize("phone", [SIZES[0]], indirect=True, ids=str)
def test_with_a_font_of_twice_the_size_the_state_is_in_view_on_the_smallest_phone(table, phone):
    phone.set_font(32)
    for name, screen in TABLES.items():
        table.send(screen)
        assert_the_state_is_in_view(phone, name)


@pytest.mark.parametrize("phone", [SIZES[0], SIZES[-2]], indirect=True, ids=str)
def test_a_hand_of_any_size_is_all_in_reach(table, phone):
    for count in (50, 30, 13, 7, 2, 1):
        table.send(replace(ON_TURN, hand=many(count)))
        assert len(phone.hand()) == count
        assert phone.run(OUT_OF_REACH) == []


@pytest.mark.parametrize("phone", [(320, 568)], indirect=True, ids=str)
def test_in_every_language_the_real_screens_pass_axe_and_no_word_is_cut(table, phone):
    party = Party().sit("party", "phone phone easy", ["r1 b+2 W", "r7 g1 g2", "y1 y2"], turn=1)
    party.press("Dad", "red 7").wait(1000).press("Dad", "Mum").wait(2000)

    def look(code):
        assert phone.run("return document.documentElement.lang") == code
        assert axe_faults(phone, None if code == "en" else ABOUT_WORDS.split()) == [], code
        assert run_all(phone, CLIPPED, OUT_OF_REACH) == [[], []], code

    for code in FINISHED:
        spoken = language(code)
        for screen in (phone_view(party.screen("Mum"), spoken, LINK), hosts_lobby(spoken)):
            table.send(screen, labels(spoken))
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
    phone.set_font(32)
    assert prompt_size() >= 1.5 * usual
    for name in tour(table):
        assert run_all(phone, CLIPPED, OUT_OF_REACH) == [[], []], name


def test_a_forced_dark_mode_leaves_the_faces_the_cards_and_the_turn(visit):
    table, phone = visit(size=(390, 844), color_scheme="light", reduced_motion="reduce")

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
