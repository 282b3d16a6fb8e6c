"""The commands and their flags."""

import argparse
import re
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import NoReturn

from game import __version__
from game.rules import PRESETS, InputError, Rules
from game.rules.errors import quoted
from game.seats.line_up import CLOCK_SECONDS
from game.words.languages import CUSTOMS


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        if message.startswith("unrecognized"):
            message += "; see --help for the choices"
        raise InputError(message)


def _players(text: str) -> list[str]:
    # Only a `module:Class` keeps its letter case.
    return [name if ":" in name else name.lower() for name in re.split(r"\s*,\s*", text.strip())]


def _whole(text: str, least: int = -(10**18)) -> int:
    if not re.fullmatch(r"\s*-?\d{1,18}\s*", text) or int(text) < least:
        wanted = f"a whole number from {least}" if least > 0 else "a whole number"
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not {wanted}")
    return int(text)


def _seconds(text: str) -> int:
    if not re.fullmatch(r"\s*\d{1,3}\s*", text) or int(text) not in CLOCK_SECONDS:
        wanted = f"a whole number of seconds from {CLOCK_SECONDS[0]} to {CLOCK_SECONDS[-1]}"
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not {wanted}")
    return int(text)


def _date(text: str) -> date:
    with suppress(ValueError):
        if re.fullmatch(r"\d{4}-\d\d-\d\d", text.strip(), re.ASCII):
            return date.fromisoformat(text.strip())
    raise argparse.ArgumentTypeError(f"{quoted(text)} is not a date, written YYYY-MM-DD")


def _address(text: str) -> tuple[str, int | None]:
    from game.phones import parse_address

    try:
        return parse_address(text)
    except InputError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _add_listen(command: argparse.ArgumentParser, default: object) -> None:
    command.add_argument(
        "--listen",
        type=_address,
        default=default,
        metavar="ADDRESS[:PORT]",
        help="where phones connect; default: the likeliest private address",
    )


def _add_rules(command: argparse.ArgumentParser) -> None:
    command.add_argument("--preset", type=str.lower, choices=PRESETS, help="default: classic")
    command.add_argument(
        "--set", action="append", default=[], metavar="OPTION=VALUE", help="change one rule"
    )
    command.add_argument("--seed", type=_whole, help="the same seed deals the same cards")


def _add_language(command: argparse.ArgumentParser) -> None:
    command.add_argument(
        "--language",
        type=str.lower,
        choices=CUSTOMS,
        default=argparse.SUPPRESS,  # a command's default would undo a flag that came before it
        metavar="CODE",
        help=f"for this run, one of: {', '.join(CUSTOMS)}",
    )


def make_parser() -> argparse.ArgumentParser:
    parser = _Parser("unno", description="A card game. With no command, opens its title screen.")
    parser.add_argument("--version", action="version", version=f"unno {__version__}")
    parser.add_argument(
        "--self-test", action="store_true", help="load every asset and play a round off screen"
    )
    parser.set_defaults(language=None)
    _add_language(parser)
    _add_listen(parser, default=None)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    play = commands.add_parser("play", help="go straight to the table")
    _add_rules(play)
    _add_language(play)
    _add_listen(play, default=argparse.SUPPRESS)
    play.add_argument(
        "--seats",
        type=_players,
        metavar="human,normal,...",
        help="2 to 10 of: human, phone, easy, normal, hard, expert, random, module:Class",
    )
    play.add_argument(
        "--table",
        type=str.lower,
        choices=("solo", "covered", "open"),
        help="default: solo for one person, covered for several",
    )
    play.add_argument(
        "--position",
        type=Path,
        metavar="FILE",
        help="start from a position in the referee's format",
    )
    play.add_argument(
        "--clock",
        type=_seconds,
        default=0,
        metavar="SECONDS",
        help="5 to 120 for each person's turn, and then a bot plays it; default: no limit",
    )
    play.add_argument("--log", action="store_true", help="print each accepted action")

    commands.add_parser("referee", help="judge positions given as JSON lines on standard input")

    puzzles = commands.add_parser("puzzles", help="print a day's five puzzles for the referee")
    puzzles.add_argument("--date", type=_date, metavar="YYYY-MM-DD", help="default: today")

    arena = commands.add_parser("arena", help="let bots play rounds without a window")
    _add_rules(arena)
    arena.add_argument("--seats", type=_players, required=True, metavar="expert,random,...")
    arena.add_argument("--rounds", type=lambda text: _whole(text, 1), required=True, metavar="N")
    arena.add_argument("--json", action="store_true", help="print the result as JSON")

    replay = commands.add_parser("replay", help="show a stored match")
    _add_language(replay)
    replay.add_argument("file", type=Path, metavar="FILE")
    replay.add_argument("--text", action="store_true", help="print its actions instead")

    review = commands.add_parser("review", help="judge each person's choices in a stored match")
    _add_language(review)
    review.add_argument("file", type=Path, metavar="FILE")
    review.add_argument("--json", action="store_true", help="print every choice as JSON")
    return parser


def with_settings(rules: Rules, settings: list[str]) -> Rules:
    """`rules` with each `--set` applied."""
    options = {}
    for setting in settings:
        name, equals, value = setting.partition("=")
        if not equals:
            raise InputError(f"--set takes OPTION=VALUE, not {quoted(setting)}")
        options[name] = value
    return rules.changed(options)
