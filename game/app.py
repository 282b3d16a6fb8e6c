"""The program's entry: runs a command, and turns every failure into a plain message."""

import os
import platform
import sys
import tempfile
import traceback
from argparse import Namespace
from collections.abc import Sequence

from game import __version__
from game.cli.parser import make_parser, with_settings
from game.records import load, write_crash_log
from game.records.names import plain
from game.rules import PRESETS, InputError


def main(argv: Sequence[str] | None = None) -> int:
    if getattr(sys, "frozen", False):
        import multiprocessing

        multiprocessing.freeze_support()
    args = Namespace(command=None, self_test=True)
    try:
        args = make_parser().parse_args(argv)
        return _run(args)
    except InputError as error:
        _say(str(error))
        return 2
    except KeyboardInterrupt:
        return 130
    except Exception:
        return _crashed(in_window=_opens_window(args))


def _opens_window(args: Namespace) -> bool:
    is_text = args.self_test or (args.command == "replay" and args.text)
    return args.command in (None, "play", "replay") and not is_text


def _run(args: Namespace) -> int:
    # Each command imports only what it needs: the referee never loads pygame.
    if args.self_test:
        return _self_test()
    if args.command == "referee":
        from game.cli import referee

        return referee.run()
    if args.command == "arena":
        from game.cli import arena

        args.rules = with_settings(PRESETS[args.preset or "classic"], args.set)
        return arena.run(args)
    if args.command == "replay" and args.text:
        from game.cli.replay_text import print_actions

        return print_actions(args.file)
    return _in_window(args)


def _in_window(args: Namespace) -> int:
    from game.cli import play
    from game.ui import launch
    from game.ui.kit.window import NoDisplayError

    try:
        if args.command == "play":
            return play.run(args)
        launch.run(launch.in_replay(load(args.file)) if args.command == "replay" else None)
    except NoDisplayError:
        _say("there is no display to open a window on; referee, arena and --self-test need none")
        return 1
    return 0


def _self_test() -> int:
    from game.ui.self_test import self_test

    with tempfile.TemporaryDirectory() as home:
        before, os.environ["UNNO_HOME"] = os.environ.get("UNNO_HOME", ""), home
        try:
            print(self_test())
        finally:
            os.environ["UNNO_HOME"] = before
    return 0


def _crashed(*, in_window: bool) -> int:
    about = f"unno {__version__}, Python {platform.python_version()}, {platform.platform()}"
    log = write_crash_log(f"{about}\n{traceback.format_exc()}")

    from game.ui import words

    message = words.crashed(str(log) if log else None)
    _say(message)
    if in_window:
        from game.ui.launch import alert

        alert(message)
    return 1


def _say(message: str) -> None:
    print(f"unno: {plain(message)}", file=sys.stderr)
