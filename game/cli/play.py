"""`unno play`: checks its arguments, and only then opens a window."""

import signal
from argparse import Namespace

from game.bots.levels import bot_class
from game.records import read_position
from game.rules import InputError
from game.rules.notation import parse_position, parse_rules
from game.seats.line_up import HUMAN, PHONE, Place

from .parser import with_settings
from .printing import until_closed


def run(args: Namespace) -> int:
    data = read_position(args.position) if args.position else {}
    preset = args.preset or data.get("preset") or "classic"
    try:
        rules = parse_rules({"preset": preset, "options": data.get("options")})
    except InputError as error:
        raise InputError(f"{args.position}: {error}") from None
    rules = with_settings(rules, args.set)
    try:
        position = parse_position(data, rules) if args.position else None
    except InputError as error:
        raise InputError(f"{args.position}: {error}") from None

    players = args.seats or [HUMAN] + ["normal"] * ((len(position.hands) if position else 4) - 1)
    rules.check_seats(len(players))
    if position and len(position.hands) != len(players):
        hands = len(position.hands)
        raise InputError(f"--seats has {len(players)} seats, but the position has {hands}")
    _check_players(players, args.table)

    from game.ui import launch
    from game.ui.play.window import at_table
    from game.ui.shell.app import App

    name = str(preset).strip().lower()
    table: Place = "open" if args.table == "open" else "covered"
    log = _print if args.log else lambda _: None

    def start(app: App) -> None:
        if any(":" in player for player in players):
            _let_signals_kill()
        at_table(app, name, rules, players, table, args.seed, position, log, _print, args.clock)

    launch.run(start, args.language, args.listen)
    return 0


def _let_signals_kill() -> None:
    """Python and SDL leave a signal to the game, which never gets to it while a guest bot hangs.

    Every action is on disk by then. SDL takes TERM as its window opens, so this comes later.
    """
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_DFL)


def _check_players(players: list[str], table: str | None) -> None:
    bots = [player for player in players if player not in (HUMAN, PHONE)]
    try:
        for bot in bots:
            bot_class(bot)
    except InputError as error:
        choices = f"choose from {HUMAN}, {PHONE},"
        raise InputError(str(error).replace("choose from", choices)) from None
    if not (people := len(players) - len(bots)):
        raise InputError(
            "--seats needs at least one human or phone; bots alone play in `unno arena`"
        )
    if table == "solo" and people > 1:
        raise InputError(f"--table solo is for one person, not {people}; choose from covered, open")


def _print(line: object) -> None:
    with until_closed():
        print(line, flush=True)
