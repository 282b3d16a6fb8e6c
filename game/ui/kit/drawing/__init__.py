"""Pictures, the canvas that lists them, and how they move."""

from .canvas import Anchor, Canvas, Lag, Retained
from .compositor import Compositor
from .motion import draw_strips, ease_in_out, ease_out, fade, lerp, overshoot, progress
from .painter import Painter, picture
from .shapes import Sketch, arrow, blank, box, curve, halo, rounded, stamp
from .text import LEGIBLE, glyphs, pitch, scaled, text_height, text_width, wrap
from .theme import ALARM, GOLD, HIGH_CONTRAST, INK, MINT, PAPER, Point, Rgb, Theme, mix
