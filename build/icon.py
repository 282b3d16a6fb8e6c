"""Draw the icon, three fanned cards, for every platform: `python build/icon.py`."""

from pathlib import Path

from PIL import Image, ImageDraw, ImageFilter

ROOT = Path(__file__).resolve().parent.parent
CANVAS = 2048  # every size is reduced from this one, which smooths the edges
CENTRE = CANVAS // 2
RED, YELLOW, BLUE, INK, PAPER = "#D92B2B", "#FFCB2E", "#2A4FD8", "#141626", "#FAF7F0"
HALF_WIDTH, HALF_HEIGHT = 490, 740
PIP_OFFSET = 280, 510
# From back to front: each card's colour, its tilt in degrees, and its offset from the centre.
FAN = ((BLUE, 17, (-305, 30)), (YELLOW, 1, (-10, -70)), (RED, -15, (325, 70)))
SMALL = 32  # pixels: up to this size the borders would only blur the colours
ICO_SIZES = (16, 24, 32, 48, 64, 128, 256)
ICNS_SIZES = (32, 64, 128, 256, 512, 1024)


def box(half_width: int, half_height: int) -> tuple[int, int, int, int]:
    return CENTRE - half_width, CENTRE - half_height, CENTRE + half_width, CENTRE + half_height


def shape(colour: str) -> Image.Image:
    """A mask of the shape that goes with `colour` on the cards of the game."""
    mask = Image.new("L", (CANVAS, CANVAS))
    pen = ImageDraw.Draw(mask)
    if colour == BLUE:
        pen.rounded_rectangle(box(290, 290), 60, 255)
    elif colour == YELLOW:
        pen.ellipse(box(330, 330), 255)
    else:
        left, top, right, bottom = box(320, 420)
        corners = [(CENTRE, top), (right, CENTRE), (CENTRE, bottom), (left, CENTRE)]
        pen.polygon(corners, 255)
        pen.line(corners + corners[:2], 255, 70, joint="curve")
    return mask


def card(colour: str, bordered: bool) -> Image.Image:
    image = Image.new("RGBA", (CANVAS, CANVAS))
    pen = ImageDraw.Draw(image)
    # The rim of ink keeps the card's outline on a light desktop.
    rings = [(0, INK), (16, PAPER), (68, colour)] if bordered else [(0, colour)]
    for inset, fill in rings:
        pen.rounded_rectangle(box(HALF_WIDTH - inset, HALF_HEIGHT - inset), 150 - inset, fill)
    if bordered or colour == FAN[-1][0]:
        image.paste(PAPER, mask=shape(colour))
    if bordered:
        pip = shape(colour).reduce(4)
        for x, y in (box(*PIP_OFFSET)[:2], box(*PIP_OFFSET)[2:]):
            corner = x - pip.width // 2, y - pip.height // 2
            image.paste(PAPER, corner, pip)
    return image


def fan(bordered: bool) -> Image.Image:
    image = Image.new("RGBA", (CANVAS, CANVAS))
    for colour, tilt, offset in FAN:
        placed = card(colour, bordered).rotate(tilt, Image.Resampling.BICUBIC, translate=offset)
        if bordered:
            shadow = Image.new("RGBA", image.size, INK)
            blur = placed.getchannel("A").filter(ImageFilter.GaussianBlur(20))
            shadow.putalpha(blur.point(lambda alpha: alpha // 2))
            image.alpha_composite(shadow, (0, 14))
        image.alpha_composite(placed)
    return image


def main() -> None:
    plain, bordered = fan(bordered=False), fan(bordered=True)

    def icon(size: int) -> Image.Image:
        drawing = plain if size <= SMALL else bordered
        return drawing.resize((size, size), Image.Resampling.HAMMING)

    icon(256).save(ROOT / "assets" / "icon.png", optimize=True)
    folder = ROOT / "build" / "icons"
    folder.mkdir(exist_ok=True)
    for name, sizes in (("unno.ico", ICO_SIZES), ("unno.icns", ICNS_SIZES)):
        images = [icon(size) for size in sizes]
        images[-1].save(folder / name, sizes=[each.size for each in images], append_images=images)


if __name__ == "__main__":
    main()
