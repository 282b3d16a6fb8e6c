"""What sync tools, full disks, power cuts and virus scanners do to a match in play."""

import errno
import os
import shutil
import threading
from contextlib import contextmanager
from pathlib import Path

import pytest

from game.records import disk, latest_unfinished, load, load_settings, save_settings
from tests.records.playing import Sitting, actions_of, header
from tests.records.stored import count_matches, statistics

open_files_can_go = pytest.mark.skipif(os.name == "nt", reason="Windows protects an open file")


def replace_by(path, content):
    (copy := path.with_name("copy")).write_bytes(content)
    copy.replace(path)


MISHAPS = {
    "replaced by a copy": lambda path, older: replace_by(path, path.read_bytes()),
    "replaced by an older copy": replace_by,
    "written over with an older copy": Path.write_bytes,
    "emptied": lambda path, older: path.write_bytes(b""),
    "removed": lambda path, older: path.unlink(),
    "its folder removed": lambda path, older: shutil.rmtree(path.parent.parent),
    "its folder renamed": lambda path, older: path.parent.rename(path.parent.with_name("old")),
}


@open_files_can_go
@pytest.mark.parametrize("mishap", MISHAPS)
@pytest.mark.parametrize("resumed", [False, True], ids=["new", "resumed"])
@pytest.mark.parametrize("then", ["play", "leave"])
def test_a_file_that_is_taken_away_is_written_whole_again(mishap, resumed, then):
    sitting = Sitting.new(header()).play(5)
    path = sitting.recorder.path
    older = path.read_bytes()
    if resumed:
        sitting.recorder = Sitting.resumed(load(sitting.leave())).recorder
    sitting.play(5)
    MISHAPS[mishap](path, older)
    sitting.step() if then == "play" else sitting.leave()
    assert actions_of(load(path)) == sitting.actions
    assert (latest_unfinished().path, count_matches()) == (path, 1)
    assert (sitting.recorder.unsaved, sitting.recorder.take_fault()) == (False, None)


def rounds_counted():
    return statistics()[0].rounds_played


@open_files_can_go
def test_a_file_that_comes_back_with_other_play_in_it_is_kept_and_ours_goes_on_in_a_copy():
    here = Sitting.new(header())
    while not here.match.results:
        here.step()
    path = here.recorder.path
    replace_by(path, path.read_bytes())
    there = Sitting.resumed(load(path)).play(9)
    assert there.leave() == path
    theirs = path.read_bytes()
    here.play(9)
    assert "in a copy" in str(here.recorder.take_fault())
    assert actions_of(load(here.leave())) == here.actions
    assert (path.read_bytes(), count_matches(), rounds_counted()) == (theirs, 2, 1)


@open_files_can_go
def test_a_file_that_is_written_over_with_rubbish_loses_no_play_and_no_statistics():
    sitting = Sitting.new(header())
    while not sitting.match.results:
        sitting.step()
    path = sitting.recorder.path
    path.write_bytes(bytes(path.stat().st_size + 1))
    assert actions_of(load(sitting.play(1).leave())) == sitting.actions
    assert rounds_counted() == 1


@contextmanager
def full_disk():
    def no_room(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "write", no_room)
        patch.setattr(Path, "replace", no_room)
        yield


def test_each_time_that_the_disk_fills_is_told_once_and_nothing_is_lost():
    sitting = Sitting.new(header())
    recorder = sitting.recorder
    assert not recorder.unsaved
    for _ in range(3):
        with full_disk():
            sitting.play(2)
            assert "the disk is full" in str(recorder.take_fault())
            sitting.play(2)
            recorder.retry()
            assert (recorder.unsaved, recorder.take_fault()) == (True, None)
        recorder.retry()
        assert not recorder.unsaved
        assert actions_of(load(recorder.path)) == sitting.actions


def test_a_match_that_ended_on_a_full_disk_can_still_be_saved():
    sitting = Sitting.new(header()).play(5)
    with full_disk():
        path = sitting.finish()
        sitting.recorder.end_match("stopped")
    assert sitting.recorder.unsaved
    sitting.recorder.retry()
    record = load(path)
    assert (actions_of(record), record.ended) == (sitting.actions, "won")
    assert not sitting.recorder.unsaved
    assert not any((path.parent / "unfinished").iterdir())


def test_a_recorder_that_has_closed_leaves_the_file_to_the_next():
    first = Sitting.new(header()).play(5)
    with full_disk():
        path = first.play(1).leave()
    first.recorder.retry()
    assert Sitting.resumed(load(path)).play(1).leave() == path
    first.recorder.retry()
    first.recorder.close()
    assert (len(actions_of(load(path))), count_matches()) == (7, 1)


def wait_for_syncs():
    for thread in threading.enumerate():
        if thread.name == "sync":
            thread.join()


def test_the_file_is_synced_after_each_round_and_on_leaving_and_nothing_waits_for_it(monkeypatch):
    wait_for_syncs()
    disk_answers, synced = threading.Event(), []

    def slow_fsync(handle):
        if disk_answers.wait(5):
            synced.append(os.fstat(handle).st_ino)

    monkeypatch.setattr(os, "fsync", slow_fsync)
    sitting = Sitting.new(header())
    while len(sitting.match.results) < 2:
        sitting.step()
    path = sitting.play(3).leave()
    assert Sitting.resumed(load(path)).recorder.path == path  # a sync holds no lock
    assert not synced
    disk_answers.set()
    wait_for_syncs()
    assert synced.count(path.stat().st_ino) == 3


@pytest.mark.parametrize(("code", "is_loss"), [(errno.EIO, True), (errno.EINVAL, False)])
def test_what_a_failed_sync_may_have_lost_is_written_again(monkeypatch, code, is_loss):
    def fail(handle):
        raise OSError(code, os.strerror(code))

    sitting, written, write = Sitting.new(header()).play(5), [], os.write
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fail)
        path = sitting.leave()
        wait_for_syncs()
    assert sitting.recorder.unsaved == is_loss
    monkeypatch.setattr(os, "write", lambda to, data: written.append(data) or write(to, data))
    sitting.recorder.retry()
    assert bool(sitting.recorder.take_fault()) == is_loss
    sitting.recorder.retry()
    assert not sitting.recorder.unsaved
    assert b"".join(written) == (path.read_bytes() if is_loss else b"")


@pytest.mark.parametrize(("denials", "is_saved"), [(3, True), (99, False)])
def test_a_file_that_a_virus_scanner_holds_is_waited_for_briefly(monkeypatch, denials, is_saved):
    real, tries, waits = os.replace, {}, []

    def scanned(source, target):
        tries[target] = tries.get(target, 0) + 1
        if tries[target] <= denials:
            raise PermissionError(errno.EACCES, "Access is denied")
        real(source, target)

    monkeypatch.setattr(Path, "replace", scanned)
    monkeypatch.setattr(disk.time, "sleep", waits.append)
    settings, _ = load_settings()
    settings.mute = True
    assert (save_settings(settings) is None) == load_settings()[0].mute == is_saved
    assert 0 < sum(waits) < 1
    assert Sitting.new(header()).play(1).recorder.unsaved != is_saved


@open_files_can_go
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_match_that_an_editor_has_saved_goes_on_whole_in_a_copy(encoding):
    path = Sitting.new(header()).play(5).leave()
    path.write_text(path.read_text("utf-8"), encoding, newline="\r\n")
    sitting = Sitting.resumed(load(path)).play(2)
    replace_by(path, b"somebody else's\n")
    copy = sitting.play(2).leave()
    assert copy != path and len(actions_of(load(copy))) == 9
