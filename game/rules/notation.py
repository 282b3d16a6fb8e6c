"""The referee's notation: cards, actions and positions as text and plain data."""

from collections.abc import Iterable, Mapping
from typing import cast

from .actions import VERBS, Action
from .cards import COLOURS, Card, Colour, InputError, parse_card, quoted
from .dealing import Position
from .options import Rules, preset
from .round import Round

MAX_CARDS = 1_000  # in one hand or pile


def parse_cards(text: object, what: str = "cards") -> tuple[Card, ...]:
    if not isinstance(text, str):
        raise InputError(f'{what} must be a string of cards, such as "r5 W"')
    names = text.split()
    if len(names) > MAX_CARDS:
        raise InputError(f"{what} has more than {MAX_CARDS} cards")
    return tuple(map(parse_card, names))


def write_cards(cards: Iterable[Card]) -> str:
    return " ".join(card.name for card in cards)


def parse_action(text: object, seats: int) -> Action:
    """An action such as `0 play r5`, in any letter case."""
    words = text.split() if isinstance(text, str) else []
    if len(words) < 2:
        raise InputError(f'{quoted(text)} is not an action such as "0 play r5"')
    seat, verb, rest = _seat(words[0], seats), words[1].lower(), words[2:]
    if verb not in VERBS:
        raise InputError(f"unknown verb {quoted(words[1])}; choose from {', '.join(VERBS)}")
    needs = {"play": "one card", "colour": "one colour", "swap": "one seat", "catch": "one seat"}
    if len(rest) != (verb in needs):
        raise InputError(f"in {quoted(text)}, {verb} takes {needs.get(verb, 'nothing after it')}")
    if verb == "play":
        return Action(seat, verb, card=parse_card(rest[0]))
    if verb == "colour":
        return Action(seat, verb, colour=_colour(rest[0]))
    return Action(seat, verb, target=_seat(rest[0], seats) if rest else None)


def parse_rules(data: Mapping[str, object]) -> Rules:
    """The rule set under the keys `preset` and `options`."""
    name, options = data.get("preset"), _given(data, "options", {})
    if not isinstance(name, str):
        raise InputError('preset must name a rule set, such as "classic"')
    if not isinstance(options, dict):
        raise InputError("options must be an object of options and their values")
    return preset(name).changed(options)


def parse_position(data: Mapping[str, object], rules: Rules, dealer: int | None = None) -> Position:
    """The position in `data`, whose keys are in lower case. A fresh deal has a `dealer`."""
    if data.get("hands") is None:
        raise InputError("hands is missing")
    hands = tuple(parse_cards(hand, "a hand") for hand in _list(data, "hands"))
    seats = len(hands)
    rules.check_seats(seats)
    if () in hands:
        raise InputError(f"the hand of seat {hands.index(())} is empty")
    discard = parse_cards(_given(data, "discard", ""), "discard")
    if not discard:
        raise InputError("discard needs at least one card")
    direction = _given(data, "direction", 1)
    if type(direction) is not int or direction not in (1, -1):
        raise InputError(f"direction must be 1 or -1, not {quoted(direction)}")
    return Position(
        hands=hands,
        draw=parse_cards(_given(data, "draw", ""), "draw"),
        discard=discard,
        colour=_colour_in_force(data.get("colour"), discard[-1], opening=dealer is not None),
        turn=_seat(_given(data, "turn", 0), seats),
        direction=direction,
        called=frozenset(_seat(seat, seats) for seat in _list(data, "called")),
        dealer=None if dealer is None else _seat(dealer, seats),
    )


def write_position(position: Position) -> dict[str, object]:
    """What `parse_position` reads. The dealer is not part of it."""
    return {
        "hands": [write_cards(hand) for hand in position.hands],
        "draw": write_cards(position.draw),
        "discard": write_cards(position.discard),
        "colour": position.colour,
        "turn": position.turn,
        "direction": position.direction,
        "called": sorted(position.called),
    }


def parse_case(data: object) -> tuple[Rules, Position, list[Action]]:
    """One line of the referee's input."""
    if not isinstance(data, dict):
        raise InputError("a position must be a JSON object")
    data = {str(key).lower(): value for key, value in data.items()}
    rules = parse_rules(data)
    position = parse_position(data, rules)
    actions = [parse_action(text, len(position.hands)) for text in _list(data, "actions")]
    return rules, position, actions


def judge(data: object) -> dict[str, object]:
    """The referee's answer to one line of its input."""
    rules, position, actions = parse_case(data)
    game = Round(rules, position, "referee")
    outcomes = [game.apply(action) for action in actions]
    answer: dict[str, object] = {
        "refused": [i for i, outcome in enumerate(outcomes) if not isinstance(outcome, list)],
        "hands": [" ".join(sorted(card.name for card in hand)) for hand in game.hands],
        "top": game.top.name,
    }
    if game.winner is None:
        answer |= {name: getattr(game, name) for name in ("colour", "turn", "direction", "owed")}
    else:
        answer["points"] = list(game.points())
    return answer | {"winner": game.winner, "legal": sorted(map(str, game.legal()))}


def _given(data: Mapping[str, object], key: str, default: object) -> object:
    return default if data.get(key) is None else data[key]


def _list(data: Mapping[str, object], key: str) -> list[object]:
    value = _given(data, key, [])
    if not isinstance(value, list):
        raise InputError(f"{key} must be a list")
    return value


def _seat(value: object, seats: int) -> int:
    if str(value) not in map(str, range(seats)):
        raise InputError(f"unknown seat {quoted(value)}; the seats are 0 to {seats - 1}")
    return int(str(value))


def _colour(value: object) -> Colour:
    if str(value).lower() not in COLOURS:
        raise InputError(f"unknown colour {quoted(value)}; choose from {', '.join(COLOURS)}")
    return cast(Colour, str(value).lower())


def _colour_in_force(given: object, top: Card, *, opening: bool) -> Colour | None:
    if given is not None:
        return _colour(given)
    if len(top.colours) == 1:
        return top.colours[0]
    if opening and top.is_wild:
        return None
    kind = "wild" if top.is_wild else "two-colour card"
    raise InputError(f"the {kind} {top} is on top, so colour is needed")
