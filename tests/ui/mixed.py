"""Seats a `Player` at a table with any mix of open, covered, phone and bot seats."""

from game.animals import ANIMALS
from game.room.setup import Opening
from game.rules import PRESETS
from game.rules.notation import parse_position
from game.seats.line_up import HUMAN, LineUp, Seat
from game.ui.play.window import open_room
from game.words.names import STORED_PRESETS
from tests.ui.player import DRAW

PLACES = {"o": "open", "c": "covered", "p": "phone"}


def sit_mixed(player, kinds, hands=None, preset="party", **position):
    """`kinds` has a letter for each seat: one of `PLACES`, or "b" for a bot."""
    rules, animals = PRESETS[preset], iter(ANIMALS)
    seats = tuple(
        Seat(f"Player {number}", HUMAN, place=PLACES[kind], phone=f"{number}" * (kind == "p"))
        if kind in PLACES
        else Seat(next(animals), "normal")
        for number, kind in enumerate(kinds, 1)
    )
    start = hands and parse_position({"hands": hands, "draw": DRAW} | position, rules)
    opening = Opening(1, position=start, log=lambda action: player.log.append(str(action)))
    open_room(player.app, LineUp(STORED_PRESETS[preset], rules, seats), None, opening)
    for seat in (each for each in seats if each.phone):
        player.room.arrive(seat.phone)
    player.wait(250, 125)
    return player.scene
