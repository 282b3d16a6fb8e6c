"""The settings file, which several running copies may share."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from io import FileIO
from pathlib import Path

import msgspec

from game.rules import InputError
from game.rules.errors import quoted
from game.words import Text, faults
from game.words.faults import WordedError, cause_text

from . import migrations
from .disk import home, try_lock, write_whole
from .faults import RecordError, shown, too_large, unreadable
from .settings import GROUPS, Settings, as_data, member_name, read_member, read_setting
from .text import MAX_DOCUMENT, Data, folded, read_document

_LOCK_TRIES, _LOCK_PAUSE = 500, 0.002  # seconds
_SAVED = "saved"  # kept beside the fields of a `Settings`: their values when last read or written


def load_settings() -> tuple[Settings, list[Text]]:
    """The settings, and a sentence for each thing that had to fall back to its default."""
    path, settings = _path(), Settings()
    try:
        found = _fill(settings, _read(path), path)
    except RecordError as error:
        found = [faults.SETTINGS_KEPT(fault=error.text)]
    vars(settings)[_SAVED] = as_data(settings)
    return settings, found


def save_settings(settings: Settings) -> Text | None:
    """Write what has changed in `settings` onto the file as it is now, or say why not."""
    path, now = _path(), as_data(settings)
    before = vars(settings).get(_SAVED, {})
    if now == before:
        return None
    try:
        with _turn_to_write(path):
            data = migrations.label("settings") | _merged(_read(path), before, now)
            content = msgspec.json.format(msgspec.json.encode(data)) + b"\n"
            if len(content) > MAX_DOCUMENT:
                raise too_large(MAX_DOCUMENT)
            write_whole(path.resolve(), content, sync=True)
    except RecordError as error:
        return faults.SETTINGS_KEPT(fault=error.text)
    except (OSError, InputError) as error:
        return faults.SETTINGS_NOT_SAVED(path=shown(path), cause=cause_text(error))
    vars(settings)[_SAVED] = now
    return None


def _path() -> Path:
    return home() / "settings.json"


def _read(path: Path) -> Data:
    """What the file holds beside its label, in the current format but not yet checked."""
    try:
        data = folded(read_document(path), faults.NOT_SETTINGS)
        data = migrations.upgraded("settings", data, migrations.version_of("settings", data))
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except (OSError, InputError) as error:
        raise unreadable(path, error) from None
    for group in GROUPS:
        if isinstance(data.get(group), dict):
            data[group] = {member_name(group, name): value for name, value in data[group].items()}
    return {name: value for name, value in data.items() if name not in migrations.label("settings")}


def _fill(settings: Settings, data: Data, path: Path) -> list[Text]:
    found: list[Text] = []

    @contextmanager
    def alone(name: str) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            cause = cause_text(error)
            found.append(faults.BAD_SETTING(name=quoted(name), path=shown(path), cause=cause))

    for name, value in data.items():
        if name in GROUPS and isinstance(value, dict):
            for member, each in value.items():
                with alone(f"{name}.{member}"):
                    read_member(settings, name, member, each)
        else:
            with alone(name):
                read_setting(settings, name, value)
    return found


def _merged(stored: Data, before: Data, now: Data) -> Data:
    """`stored` with the changes from `before` to `now`. What it lacks is filled in."""
    merged = now | stored | _changes(before, now)
    for group in GROUPS:
        old = before.get(group, {})
        merged[group] = _merged_group(stored.get(group, old), old, now[group])
    return merged


def _merged_group(stored: object, before: Data, now: Data) -> object:
    if before == now:
        return stored
    members = stored if isinstance(stored, dict) else {}
    kept = {name: value for name, value in members.items() if name in now or name not in before}
    return kept | _changes(before, now)


def _changes(before: Data, now: Data) -> Data:
    return {name: value for name, value in now.items() if before.get(name) != value}


@contextmanager
def _turn_to_write(path: Path) -> Iterator[None]:
    path.parent.mkdir(parents=True, exist_ok=True)
    with FileIO(path.with_suffix(".lock"), "a") as lock:
        for _ in range(_LOCK_TRIES):
            if try_lock(lock):
                yield
                return
            time.sleep(_LOCK_PAUSE)
    raise WordedError(faults.IN_USE)
