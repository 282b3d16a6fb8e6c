"""The six expressions, which fit every head."""

from enum import Enum
from typing import NamedTuple

from .heads import BLUSH, INK, Head
from .svg import disc, moved, oval, pair, shape, stroke, turned

Gaze = tuple[int, int]  # across and down, each from -1 to 1
AHEAD: Gaze = (0, 0)
BLINK = 140
_THROAT, _TONGUE = "#4A1424", "#F4808E"


class Mood(Enum):
    CALM = "calm"
    SMUG = "smug"  # has hit somebody
    NERVOUS = "nervous"  # a rival has one card, or a debt is on its way
    HIT = "hit"
    BEATEN = "beaten"
    HAPPY = "happy"

    @property
    def has_open_eyes(self) -> bool:
        return self in (Mood.CALM, Mood.SMUG, Mood.NERVOUS)


class _Expression(NamedTuple):
    tilt: float
    sink: float
    ears: float  # how far they droop
    brow: str
    mouth: str
    extra: str = ""


STAR = shape(
    "M0 -17L4.7 -6.5L16.2 -5.3L7.6 2.5L10 13.8L0 8L-10 13.8L-7.6 2.5L-16.2 -5.3L-4.7 -6.5Z",
    "#FFCB2E",
    3,
)
DROP = shape("M0 -17Q15 6 0 12Q-15 6 0 -17Z", "#9ADCFF") + oval(-2, 3, 1.6, 3.4, "#fff", 0.8)
_EXPRESSIONS = {
    Mood.CALM: _Expression(
        0, 0, 0, "M-11 -1Q0 -7 12 -1", stroke("M-15 0Q-7 9 0 1Q7 9 15 0", INK, 4)
    ),
    Mood.SMUG: _Expression(
        -6, 0, 0, "M-12 7L13 -3", stroke("M-14 5Q8 11 23 -6M19 -9L27 -4", INK, 4.5)
    ),
    Mood.NERVOUS: _Expression(
        0,
        3,
        16,
        "M-12 -9Q0 -2 14 1",
        stroke("M-16 7Q-11 0 -5 6T5 6T16 6", INK, 4),
        moved(DROP, 78, -40),
    ),
    Mood.HIT: _Expression(
        8,
        2,
        22,
        "M-12 5L13 -5",
        oval(0, 9, 12, 13, _THROAT) + oval(0, 15, 8, 6, _TONGUE),
        moved(STAR, -98, -52, 10, 0.9)
        + moved(STAR, 96, -66, -20, 0.7)
        + moved(STAR, 108, -14, 30, 0.5),
    ),
    Mood.BEATEN: _Expression(6, 10, 34, "M-12 -4Q0 4 14 6", stroke("M-13 10Q0 -2 13 10", INK, 4.5)),
    Mood.HAPPY: _Expression(
        -5,
        -3,
        -4,
        "M-11 -4Q0 -11 12 -4",
        shape("M-20 -1Q0 4 20 -1Q17 23 0 23Q-17 23 -20 -1Z", _THROAT, 2)
        + oval(0, 16, 10, 6, _TONGUE),
    ),
}


def _posed(art: str, mood: Mood) -> str:
    expression = _EXPRESSIONS[mood]
    return moved(art, 0, expression.sink, expression.tilt)


def face(head: Head, mood: Mood) -> str:
    """All but the eyes, which move by themselves."""
    expression, (x, y) = _EXPRESSIONS[mood], head.eye
    ears = pair(turned(head.ear, expression.ears * head.droop, head.hinge))
    brows = pair(moved(stroke(expression.brow, head.brow, 6), x, y - head.eye_size - 13))
    mouth = moved(expression.mouth, 0, head.mouth_at, scale=head.mouth_size)
    if head.has_beak:
        gapes = mood in (Mood.HIT, Mood.HAPPY)
        jaw = shape("M-12 30L0 64L12 30Z", "#C97A10", 5) + shape("M-8 34L0 58L8 34Z", _THROAT)
        mouth = jaw if gapes else ""
    cheeks = pair(oval(x + 20, 18, 13, 8, BLUSH, 0.55)) if mood is Mood.HAPPY else ""
    return _posed(ears + head.skull + cheeks + brows + mouth + head.nose, mood) + expression.extra


def eyes(head: Head, mood: Mood, gaze: Gaze | None) -> str:
    """Without a gaze they are shut for a blink."""
    (x, y), size = head.eye, head.eye_size
    if gaze is not None and mood.has_open_eyes:
        eye = _open_eye(head, mood, gaze)
        return _posed(moved(eye, x, y) + moved(eye, -x, y), mood)
    lash = {
        Mood.HIT: "M14 -11L-11 0L14 11",
        Mood.BEATEN: "M-15 -1Q0 12 15 3",
        Mood.HAPPY: "M-14 6Q0 -16 14 6",
    }.get(mood, "M-15 2Q0 9 15 2")
    shut = moved(stroke(lash, head.lash, 5.5), x, y, scale=(size / 16) ** 0.7)
    tear = moved(DROP, x + 8, y + size + 10, scale=0.7) if mood is Mood.BEATEN else ""
    return _posed(pair(shut) + tear, mood)


def _open_eye(head: Head, mood: Mood, gaze: Gaze) -> str:
    wide = head.eye_size * (1.16 if mood is Mood.NERVOUS else 1)
    iris = head.eye_size * (0.4 if mood is Mood.NERVOUS else 0.68 if head.iris else 0.6)
    reach = (wide - iris) * (0.68 if all(gaze) else 0.9)
    x, y = gaze[0] * reach, gaze[1] * reach + (wide * 0.2 if mood is Mood.SMUG else 0)
    eye = oval(0, 0, wide, wide * 1.1, "#fff") + disc(x, y, iris, head.iris or INK)
    glint = disc(x - iris * 0.35, y - iris * 0.35, iris * 0.28, "#fff")
    eye += disc(x, y, iris * 0.66, INK) + glint
    if mood is Mood.SMUG:
        edge = wide + 1
        eye += shape(f"M{-edge} -1A{edge} {edge * 1.1} 0 0 1 {edge} -1Z", head.lid)
        eye += stroke(f"M{-edge} -1H{edge}", INK, 4)
    return eye
