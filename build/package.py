"""Build Unno as a program that needs no Python, into dist/. See docs/packaging.md."""

import argparse
import hashlib
import shutil
import sys
from pathlib import Path

from bundling import environments
from bundling.freezing import Frozen, freeze
from bundling.glibc import RELEASE_LIMIT, glibc_needed
from bundling.licences import unlicensed
from bundling.tools import ROOT, BuildError, run, say

DIST = ROOT / "dist"
ENDINGS = {"linux": "", "windows": ".exe", "macos": ".zip"}


def check_licences(frozen: Frozen) -> None:
    if missing := unlicensed(frozen.modules, frozen.libraries):
        raise BuildError(
            f"these would be shipped without a licence: {', '.join(missing)}. Put each text in "
            "assets/licences and name it in build/bundling/licences.py, or leave the library out "
            "in build/unno.spec."
        )


def report_glibc(frozen: Frozen) -> None:
    needed = glibc_needed([frozen.path, *frozen.libraries])
    say(f"it needs glibc {'.'.join(map(str, needed))} or newer")
    if needed > RELEASE_LIMIT:
        say("that is too new for a release; with micromamba installed, the build suits old systems")


def write_sum(file: Path) -> None:
    """In the form that `sha256sum --check` reads."""
    line = f"{hashlib.sha256(file.read_bytes()).hexdigest()}  {file.name}\n"
    file.with_name(f"{file.name}.sha256").write_bytes(line.encode())


def package(environment: environments.Environment) -> Path:
    system = environment.system
    frozen = freeze(environment, "Unno")
    check_licences(frozen)
    DIST.mkdir(exist_ok=True)
    file = DIST / f"unno-{system}-{environment.machine}{ENDINGS[system]}"
    file.unlink(missing_ok=True)  # a program that is running cannot be written over
    if system == "macos":
        # Unlike zipfile, ditto keeps the links and modes that the signature covers.
        run(["ditto", "-c", "-k", "--keepParent", frozen.path, file])
    else:
        shutil.copy(frozen.path, file)
    if system == "linux":
        report_glibc(frozen)
        shutil.copy(ROOT / "build" / "unno.desktop", DIST)
        shutil.copy(ROOT / "assets" / "icon.png", DIST / "unno.png")
    write_sum(file)
    return file


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--windows", action="store_true", help="build for Windows, under Wine")
    use_wine = parser.parse_args().windows and sys.platform != "win32"
    try:
        with environments.under_wine() if use_wine else environments.native() as environment:
            file = package(environment)
    except (BuildError, OSError) as error:
        say(str(error))
        return 1
    except KeyboardInterrupt:
        return 130
    say(f"wrote {file} ({file.stat().st_size / 1e6:.1f} MB)")
    return 0


if __name__ == "__main__":
    sys.exit(main())
