"""Matches, their index and the settings, on the user's disk.

The package is private. What stays compatible is its files, which `docs/formats.md` describes.
Each module imports only from those above it:

    disk          the game's folder, locks, and safe writing
    match_folder  the names of the matches, and the bookmarks of unfinished ones
    text          JSON as people save it, and what is wrong with it
    migrations    format versions
    entries       the kinds of line in a match
    settings      the settings and their file
    record        reading a match
    recorder      writing a match
    index         what each match comes to, and the figures of all together
"""

from .disk import home, write_crash_log
from .entries import Header, Hint, Occasion, Step, Undo
from .index import Index, Summary, Tally, meetings_in, note
from .record import Record, RecordError, RoundRecord, latest_unfinished, load, replay, winners
from .recorder import Recorder
from .settings import Settings, load_settings, save_settings
from .text import decode_line, lines, read_position
