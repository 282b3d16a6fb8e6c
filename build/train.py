"""Train a network that plays as the Expert and judges chances. Run it again to resume."""

import argparse
import os
import sys
from pathlib import Path

from game.bots.expert import weights_file
from game.rules import InputError

_WORK = Path(__file__).resolve().parent.parent / ".work" / "training"
_STAGES = {"duel": 9, "table": 7}


def _positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=_STAGES, help="duel is for two seats, table for more")
    parser.add_argument("--seed", type=_positive, default=1)
    parser.add_argument("--stages", type=_positive, help="each takes about three minutes")
    parser.add_argument("--work", type=Path, default=_WORK, help="the folder for checkpoints")
    parser.add_argument("--out", type=Path, help="the weights file; by default the one in assets")
    parser.add_argument("--start", type=Path, help="a weights file to go on from")
    args = parser.parse_args()

    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # before numpy loads: threads would vary the sums
    try:
        from training.compiler import compile_modules
        from training.course import Course
    except ModuleNotFoundError as error:
        parser.error(f'{error.name} is missing: pip install -e ".[train]"')
    compile_modules()
    stages = args.stages or _STAGES[args.network]
    checkpoint = args.work / f"{args.network}.npz"
    try:
        start = args.start.read_bytes() if args.start else None
        course = Course(args.network, args.seed, stages, 3000, 6000, checkpoint, start)
        (args.out or weights_file(args.network)).write_bytes(course.run())
    except (InputError, OSError) as error:
        parser.error(str(error))
    except KeyboardInterrupt:
        print("Stopped. The same command goes on from the last stage.", file=sys.stderr)
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
