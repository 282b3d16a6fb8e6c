"""The one line above the hand that says what to do now."""

from typing import NamedTuple

from game.host.host import Host
from game.records import Settings
from game.rules import View
from game.rules.cards import DRAW_FIVE
from game.ui import words
from game.ui.kit.theme import GOLD, PAPER, Rgb

from .steering import Steering, playable


class Prompt(NamedTuple):
    text: str
    control: str = "confirm"  # whose key stands where the text has `words.KEY`
    colour: Rgb = PAPER


def for_the_room(host: Host, view: View, names: list[str]) -> Prompt | None:
    """What the whole table is waiting for."""
    cover = host.cover
    if host.asking:
        return Prompt(words.ANYONE, colour=GOLD)
    if cover and (seat := cover.ready_to_open()) is not None:
        return Prompt(words.open_hand(names[seat], to_play=not cover.is_looking))
    if choices := host.choices():
        what = words.NAME_COLOUR if choices[0].colour else words.PICK_SWAP
        return _turn(host, names, choices[0].seat, what)
    if cover is None:
        return None
    if cover.open is not None:
        looks = cover.is_looking or cover.is_lingering
        return Prompt(words.addressed(names[cover.open], words.END_LOOK)) if looks else None
    if cover.face_down:
        return Prompt(words.LOOK_BACK, colour=GOLD)
    return (
        Prompt(words.next_up(names[view.turn], jumpable=bool(view.twins())))
        if host.hold()
        else None
    )


def for_a_race(host: Host, view: View, names: list[str], settings: Settings) -> Prompt | None:
    """The assists, for a person who plays alone."""
    if host.table != "solo" or not host.showing():
        return None
    (seat,) = host.showing()
    own = {action.verb: action for action in view.legal if action.seat == seat}
    if settings.prompt_shouts and "uno" in own and view.counts[seat] == 1:
        return Prompt(words.SHOUT_NOW, "uno", GOLD)
    if settings.prompt_jumps and "play" in own and seat != view.turn and not host.bench(seat):
        victim = names[view.after(seat)] if view.owed and view.top.face != DRAW_FIVE else None
        return Prompt(words.can_jump(victim, view.owed + view.top.amount), "jump", GOLD)
    if settings.prompt_shouts and "catch" in own and (target := own["catch"].target) is not None:
        return Prompt(words.can_catch(names[target]), "uno", GOLD)
    return None


def for_the_turn(
    host: Host, view: View, names: list[str], steering: Steering, settings: Settings
) -> Prompt | None:
    if not steering.is_on_turn:
        return None
    verbs = {action.verb for action in view.legal if action.seat == view.turn}
    can_play = bool(playable(view, view.turn))
    if view.owed:
        what = words.answer_debt(view.owed, can_pass_on=can_play, can_challenge=view.can_challenge)
    elif view.has_drawn and can_play:
        what = words.PLAY_OR_PASS if "pass" in verbs else words.PLAY_DRAWN
    elif view.has_drawn:
        what = words.MUST_PASS
    elif view.turn in view.late - view.called and can_play:
        what = words.TOO_LATE
    elif not settings.mark_playable or verbs >= {"play", "draw"}:
        what = words.PLAY_OR_DRAW
    else:
        what = words.PLAY if can_play else words.MUST_DRAW
    return _turn(host, names, view.turn, what)


def _turn(host: Host, names: list[str], seat: int, what: str) -> Prompt:
    alone = host.table == "solo"
    return Prompt(words.your_turn(what) if alone else words.addressed(names[seat], what), "back")
