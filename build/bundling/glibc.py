"""How old a Linux can run the file."""

import re
from collections.abc import Iterable
from pathlib import Path

from .tools import run

RELEASE_LIMIT = (2, 28)


def glibc_needed(files: Iterable[str | Path]) -> tuple[int, ...]:
    """The newest glibc version that a symbol in any of the ELF `files` asks for."""
    headers = run(["objdump", "--private-headers", *files])
    # Packed relocations are the one demand that is made by name rather than by number.
    versions = re.findall(r"GLIBC_([\d.]+)", headers.replace("GLIBC_ABI_DT_RELR", "GLIBC_2.36"))
    return max(tuple(map(int, version.split("."))) for version in versions)
