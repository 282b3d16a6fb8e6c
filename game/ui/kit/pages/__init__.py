"""Pages of widgets that size themselves to their words."""

from .layout import Column, Frame, Grid, Part, Row, centred, footer, space, tiles
from .menu import Menu
from .widgets import Button, Drawing, Label, Live, Pill, Stepper, Switch, Tile, Widget, muted
