"""The few SVG shapes that the animals are made of. SDL draws no clips, masks or filters."""

from io import BytesIO

import pygame
from pygame import FRect, Surface

_ROUND = 'stroke-linecap="round" stroke-linejoin="round"'


def shape(path: str, fill: str, rounding: float = 0, opacity: float = 1) -> str:
    edge = f' stroke="{fill}" stroke-width="{rounding}" {_ROUND}' if rounding else ""
    return f'<path d="{path}" fill="{fill}" opacity="{opacity}"{edge}/>'


def stroke(path: str, colour: str, width: float, opacity: float = 1) -> str:
    line = f'stroke="{colour}" stroke-width="{width}" {_ROUND}'
    return f'<path d="{path}" fill="none" opacity="{opacity}" {line}/>'


def oval(x: float, y: float, across: float, down: float, fill: str, opacity: float = 1) -> str:
    size = f'rx="{across}" ry="{down}"'
    return f'<ellipse cx="{x}" cy="{y}" {size} fill="{fill}" opacity="{opacity}"/>'


def disc(x: float, y: float, radius: float, fill: str, opacity: float = 1) -> str:
    return oval(x, y, radius, radius, fill, opacity)


def ring(x: float, y: float, radius: float, colour: str, width: float) -> str:
    line = f'stroke="{colour}" stroke-width="{width}"'
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="none" {line}/>'


def moved(art: str, x: float = 0, y: float = 0, turn: float = 0, scale: float = 1) -> str:
    return f'<g transform="translate({x} {y}) rotate({turn}) scale({scale})">{art}</g>'


def turned(art: str, degrees: float, about: tuple[float, float]) -> str:
    return f'<g transform="rotate({degrees} {about[0]} {about[1]})">{art}</g>'


def pair(art: str) -> str:
    """`art` and its mirror image."""
    return f'{art}<g transform="scale(-1 1)">{art}</g>'


def shaded(path: str, lit: str, shadow: str, top: float = -70, bottom: float = 80) -> str:
    """A shape under the lamp: `lit` above, turning to `shadow` below."""
    name = f"{lit[1:]}{shadow[1:]}{top}"
    stops = f'<stop offset="0.3" stop-color="{lit}"/><stop offset="1" stop-color="{shadow}"/>'
    span = f'gradientUnits="userSpaceOnUse" x1="0" y1="{top}" x2="0" y2="{bottom}"'
    gradient = f'<linearGradient id="{name}" {span}>{stops}</linearGradient>'
    return gradient + shape(path, f"url(#{name})")


def document(art: str, frame: FRect, pixels: tuple[int, int]) -> str:
    box = f'viewBox="{frame.x} {frame.y} {frame.width} {frame.height}"'
    size = f'width="{pixels[0]}" height="{pixels[1]}" preserveAspectRatio="none"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size} {box}>{art}</svg>'


def render(art: str, frame: FRect, zoom: float) -> Surface:
    """What lies in `frame`, at `zoom` pixels to each of its units."""
    pixels = (max(1, round(frame.width * zoom)), max(1, round(frame.height * zoom)))
    drawn = pygame.image.load(BytesIO(document(art, frame, pixels).encode()), "art.svg")
    # Only pictures with the screen's order of channels are blended by the fast path.
    return drawn.convert(Surface((1, 1), pygame.SRCALPHA))
