import sys
from pathlib import Path

# The trainer's package is found as `python build/train.py` finds it.
sys.path.append(str(Path(__file__).resolve().parents[2] / "build"))
