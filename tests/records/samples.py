"""Real files of each format version, and the ways in which people save and spoil them."""

import json
from pathlib import Path

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

ROOT = Path(__file__).parents[2]
FILES = Path(__file__).with_name("files")
MATCH_1 = (FILES / "match-1.jsonl").read_text("utf-8")
MATCH = MATCH_1.replace('"version":1', '"version":2').replace('"table":"solo",', "")  # as of today
EVENING = (FILES / "match-2.jsonl").read_text("utf-8")  # with every kind of line
SETTINGS_1 = (FILES / "settings-1.json").read_text("utf-8")
SETTINGS = (FILES / "settings-2.json").read_text("utf-8")

SAVED_AS = {
    "utf-8": str.encode,
    "bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "blank lines": lambda text: ("\n" + text.replace("\n", " \n\t\n")).encode(),
    "no last line end": lambda text: text.rstrip().encode(),
    "powershell": lambda text: ("\ufeff" + text.replace("\n", "\r\n")).encode("utf-16-le"),
    "utf-16-be with bom": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "utf-16-le": lambda text: text.encode("utf-16-le"),
    "utf-16-be": lambda text: text.encode("utf-16-be"),
}


def in_capitals(text):
    """All in upper case, but for the names."""
    text = text.upper()
    for name in (
        "Zoë",
        "Ben",
        "Ada",
        "Kit",
        "Ann",
        "Cat",
        "Dan",
        "Fox",
        "House Rules",
        "Sunday Rules",
    ):
        text = text.replace(f'"{name.upper()}"', f'"{name}"')
    return text


def examples(count):
    return settings(
        max_examples=count,
        derandomize=True,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )


_WORDS = ("", "W", "W+4", "W+5", "ry+2", "r", "0 take", "9 draw", "\x1b[2J", "{0}%s", "²", "won")
# As `st.text()`, which takes seconds to find out that UTF-8 has all but the surrogates.
_TEXT = st.text(st.characters(exclude_categories=["Cs"]))
VALUES = st.recursive(
    st.sampled_from((None, True, -1, 0, 1, 3, 11, 1.5, 1e300, 10**30, *_WORDS)) | _TEXT,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(_TEXT, inner, max_size=2),
    max_leaves=4,
)


@st.composite
def with_a_value_changed(draw, text):
    """One JSON document with any one of its parts replaced or removed."""
    data = holder = json.loads(text)
    while True:
        key = draw(st.sampled_from(list(holder) if type(holder) is dict else range(len(holder))))
        if not (type(holder[key]) in (dict, list) and holder[key] and draw(st.booleans())):
            break
        holder = holder[key]
    if draw(st.integers(0, 4)):
        holder[key] = draw(VALUES)
    else:
        del holder[key]
    return json.dumps(data)


@st.composite
def with_bytes_changed(draw, text):
    content = draw(st.sampled_from(list(SAVED_AS.values())))(text)
    start = draw(st.integers(0, len(content)))
    removed = draw(st.sampled_from((0, 1, 2, 50, len(content))))
    return content[:start] + draw(st.binary(max_size=3)) + content[start + removed :]


@st.composite
def with_a_line_changed(draw, text):
    lines = text.splitlines()
    rare = [i for i, line in enumerate(lines) if '"action"' not in line or "reshuffles" in line]
    index = draw(st.sampled_from(rare) | st.integers(0, len(lines) - 1))
    instead = with_a_value_changed(lines[index]) | st.sampled_from(["", *lines])
    lines[index] = draw(instead)
    return ("\n".join(lines) + "\n").encode()


def store(home, content, name="20260102-030405-000000-0000.jsonl"):
    """Put a match file into the history."""
    path = home / "matches" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def first_lines(count):
    return "".join(MATCH.splitlines(keepends=True)[:count])
