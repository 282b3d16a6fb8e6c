"""Pictures that come and go leave holes in glibc's heap, which would count as memory in use."""

import sys
from ctypes import CDLL

_LIBC = CDLL(None) if sys.platform == "linux" else None
_TRIM_THRESHOLD, _MMAP_THRESHOLD = -1, -3  # the numbers of `mallopt`'s settings


def keep_large_pictures_off_it() -> None:
    if mallopt := getattr(_LIBC, "mallopt", None):
        mallopt(_MMAP_THRESHOLD, 1_000_000)
        mallopt(_TRIM_THRESHOLD, 4_000_000)


def give_back_its_holes() -> None:
    if malloc_trim := getattr(_LIBC, "malloc_trim", None):
        malloc_trim(0)
