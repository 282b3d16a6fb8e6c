"""Every screen of the page at several sizes, into .work/phones/: python -m tests.phones.gallery"""

from io import BytesIO
from pathlib import Path

from msgspec.structs import replace
from PIL import Image

from game.phones.messages import CardNote, Notice, TimeLeft
from tests.phones.browsers import chromium
from tests.phones.screens import ON_TURN, SCREENS
from tests.phones.scripted import Scripted
from tests.phones.sockets import Game

# What is left of a screen inside a browser's bars.
SIZES = [(320, 454), (390, 664), (430, 840), (568, 270), (844, 340)]
FOLDER = Path(__file__).parents[2] / ".work" / "phones"
TURNING = CardNote(
    "R+4",
    ("",) * 4,
    -1,
    ("WR+4",),
    "Reverse Draw 4 (50 pts): You choose the colour, play turns round, "
    "and the player before you draws 4.",
)


def tour(table):
    """Puts up each screen in turn, and gives its name."""
    phone = table.phone
    for name, screen in SCREENS.items():
        table.send(screen)
        yield name
    yield from hosts_sheets(table, SCREENS["host"])
    table.send(ON_TURN, TimeLeft(20_000, 4000, False, 5000, "Seconds left", "4 seconds left"))
    yield "clock"
    table.send(TimeLeft(), replace(ON_TURN, introductions=(TURNING,)))
    phone.button("Wild").dispatch_event("contextmenu")
    yield "explained"
    phone.tap("Menu")
    yield "menu"
    phone.tap("Rules")
    yield "sheet"
    phone.tap("Close")
    table.send(Notice("Too slow by 40 ms"))
    yield "notice"
    table.game.link.drop(table.socket, "closed")
    phone.wait_for("This table has closed")
    yield "code"


def hosts_sheets(table, lobby):
    """Opens each in turn, without the taps, after which a spot is dead for a moment."""
    click = "document.querySelector({!r}).click()".format
    table.send(lobby)
    for name, way in {
        "game": [".game button"],
        "options": [".game button", "#menu .links .leads"],
        "seat": ["button.seat"],
        "invite": [".invite button"],
        "host's menu": [".round.menu"],
        "rules": [".round.menu", "#menu .links .leads"],
    }.items():
        table.phone.run(";".join(map(click, way)))
        yield name
        table.phone.run(click("#menu .close"))


def contact_sheet(pictures, across, margin=16):
    width, height = (side + margin for side in pictures[0].size)
    down = -(-len(pictures) // across)
    sheet = Image.new("RGB", (across * width + margin, down * height + margin), "#2b2040")
    for place, picture in enumerate(pictures):
        sheet.paste(picture, (margin + place % across * width, margin + place // across * height))
    return sheet


def main():
    FOLDER.mkdir(parents=True, exist_ok=True)
    with chromium() as browser, Game() as game:
        for width, height in SIZES:
            phone = browser.phone((width, height), reduced_motion="reduce")
            pictures = {
                name: Image.open(BytesIO(phone.page.screenshot()))
                for name in tour(Scripted(game, phone))
            }
            path = FOLDER / f"{width}x{height}.png"
            contact_sheet(list(pictures.values()), 6 if width < height else 3).save(path)
            if (width, height) == (390, 664):
                shown = [pictures[name] for name in ("host", "news", "a run", "faces")]
                contact_sheet(shown, 4).save(FOLDER / "phones.png", optimize=True)
            print(path, *phone.errors)
            phone.close()


if __name__ == "__main__":
    main()
