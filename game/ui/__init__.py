"""Everything on screen. This is the only package that imports pygame."""

import os

# Its greeting would land in the output of `--log`.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
