"""The program's entry: runs a command, and turns every failure into a plain message."""

import gc
import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from io import TextIOWrapper
from pathlib import Path

from game import __version__
from game.cli.parser import make_parser
from game.rules import InputError
from game.words import Text
from game.words.faults import cause_text, crashed
from game.words.letters import plain


def main(argv: Sequence[str] | None = None) -> int:
    is_unheard = sys.stderr is None  # as after a double click on Windows
    _mend_streams()
    os.environ.setdefault("PATH", "")  # on Windows, pygame cannot be imported without one
    # The arena's workers and their helpers are this same executable, started with these flags.
    if getattr(sys, "frozen", False) and {"--multiprocessing-fork", "-c"} & {*sys.argv}:
        import multiprocessing

        multiprocessing.freeze_support()
    in_window, language = True, None
    try:
        args = make_parser().parse_args(argv)
        in_window, language = _opens_window(args), args.language
        status = _run(args)
        _flush()
    except InputError as error:
        _say(str(error))
        if in_window and is_unheard:
            _alert(cause_text(error), language)
        return 2
    except KeyboardInterrupt:
        return 130
    except Exception:
        _say(str(crash := _log_crash()))
        if in_window:
            _alert(crash, language)
        return 1
    return status


def _mend_streams() -> None:
    """Make the standard streams exist, take any character, and pipe the same bytes everywhere."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8"))  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace", newline="\n")


def _flush() -> None:
    from game.cli.printing import until_closed

    with until_closed():
        sys.stdout.flush()


def _opens_window(args: Namespace) -> bool:
    is_text = args.self_test or (args.command == "replay" and args.text)
    return args.command in (None, "play", "replay") and not is_text


def _run(args: Namespace) -> int:
    # Each command imports only what it needs: the referee never loads pygame.
    if args.self_test:
        return _self_test(args.language)
    if args.command == "referee":
        from game.cli.printing import referee

        return referee()
    if args.command == "puzzles":
        from game.cli.printing import print_puzzles

        return print_puzzles(args.date)
    if args.command == "arena":
        from game.cli import arena

        return arena.run(args)
    if args.command == "replay" and args.text:
        from game.cli.printing import print_actions

        return print_actions(args.file)
    if args.command == "review":
        from game.cli.review import print_review

        return print_review(args.file, as_json=args.json, code=args.language)
    return _in_window(args)


def _in_window(args: Namespace) -> int:
    # Modules are never garbage: the collector need not search them, now or in a later frame.
    gc.disable()
    try:
        from game.ui import launch
        from game.ui.kit.window import NoDisplayError
    finally:
        gc.freeze()
        gc.enable()

    try:
        if args.command == "play":
            from game.cli import play

            return play.run(args)
        start = None
        if args.command == "replay":
            from game.records import load
            from game.ui.play.replay import show_record

            start = partial(show_record, record=load(args.file))
        launch.run(start, args.language, args.listen)
    except NoDisplayError:
        _say("there is no display to open a window on; referee, arena and --self-test need none")
        return 1
    return 0


def _self_test(language: str | None) -> int:
    import tempfile

    from game.ui.self_test import self_test

    with tempfile.TemporaryDirectory() as home:
        before, os.environ["UNNO_HOME"] = os.environ.get("UNNO_HOME", ""), home
        try:
            print(self_test(language))
        finally:
            os.environ["UNNO_HOME"] = before
    return 0


def _log_crash() -> Text:
    """Write down the exception that is being handled. Returns what to tell the player."""
    import platform
    import traceback

    from game.records import write_crash_log

    about = f"unno {__version__}, Python {platform.python_version()}, {platform.platform()}"
    log = write_crash_log(f"{about}\n{traceback.format_exc()}")
    return crashed(str(log) if log else None)


def _say(message: str) -> None:
    with suppress(OSError):
        print(f"unno: {plain(message)}", file=sys.stderr, flush=True)


def _alert(message: Text, language: str | None) -> None:
    with suppress(Exception):  # what went wrong may be the UI itself
        from game.ui.launch import alert

        alert(message, language)
