"""The real frame loop, whose sleeps move a virtual clock."""

import threading
import time
from itertools import count, pairwise

import pygame
import pytest

from game.live.timing import VirtualClock
from game.ui.kit.pace import FRAME
from game.ui.kit.scene import Scene
from game.ui.kit.window import STALL, LoopClock


@pytest.fixture
def run(player, monkeypatch):
    """Run the loop for `ms`. `at` holds what happens meanwhile, by its time from the start."""

    def run(ms, at=None):
        began, due = player.clock.now, dict(at or {})

        def sleep(seconds):
            until = player.clock.now + seconds * 1000
            for moment in sorted(due):
                if began + moment <= until:
                    player.clock.now = max(player.clock.now, began + moment)
                    due.pop(moment)()
            player.clock.now = max(player.clock.now, until) + 1e-6
            player.director.running = player.clock.now < began + ms

        monkeypatch.setattr(time, "sleep", sleep)
        player.director.running = True
        player.director.run()

    return run


def stall(player, ms):
    player.clock.now += ms


def key(player, control):
    player.post(pygame.KEYDOWN, scancode=player.keys[control])


class Listener(Scene):
    is_racing = False

    def __init__(self, clock):
        self.clock, self.heard, self.updates = clock, [], []

    def handle(self, event):
        self.heard.append(self.clock())

    def update(self, now):
        self.updates.append(now)
        return False


@pytest.fixture
def listener(player):
    player.director.push(scene := Listener(player.director.clock))
    return scene


@pytest.mark.parametrize("is_racing", [True, False])
def test_input_is_read_every_millisecond_in_a_race_and_once_a_frame_otherwise(
    player, run, listener, is_racing
):
    listener.is_racing = is_racing
    moments = (2.5, 6.5, 11.5)
    run(40, {moment: lambda: key(player, "jump") for moment in moments})
    expected = [3, 7, 12] if is_racing else [FRAME] * 3
    assert listener.heard == pytest.approx(expected, abs=0.01)
    assert len(listener.updates) == 3


def test_a_jump_between_two_people_is_judged_without_waiting_for_the_frame(player, run):
    player.sit("cut-in", "human,human", ["r5 g1 g2", "r5 b1 b2"], table="open", discard="r3")
    player.click_card("r5")
    player.wait(400)
    seen = []
    run(30, {3.5: lambda: key(player, "jump 2"), 5.5: lambda: seen.extend(player.log)})
    assert seen == ["0 play r5", "1 play r5"]


def test_a_stall_gives_no_bot_the_time_to_catch_a_person(player, run):
    player.sit("classic", "human,expert,expert", ["r5 g1", "b1 b2 b3", "b4 b6 b7"], discard="r3")
    player.click_card("r5")
    run(4400, {100: lambda: stall(player, 4000), 4250: lambda: key(player, "uno")})
    assert player.log[:2] == ["0 play r5", "0 uno"]


def test_a_stall_is_left_out_whole(player, run, listener):
    run(5000, {500: lambda: stall(player, 4000)})
    assert max(b - a for a, b in pairwise(listener.updates)) < FRAME + 0.01
    assert player.director.clock() == pytest.approx(1000, abs=2 * FRAME)


def test_slow_frames_and_idle_sleeps_lose_no_time(player, run, listener):
    run(10_000, {at: lambda: stall(player, 200) for at in range(0, 5000, 300)})
    assert player.director.clock() == player.clock.now
    player.clock.now += 5000  # with no loop, nothing can stall
    assert player.director.clock() == player.clock.now


def test_a_reader_during_a_stall_sees_the_clock_stop_and_go_on_from_there():
    source = VirtualClock()
    clock, told = LoopClock(source), []
    clock.beat()
    for source.now in (100, STALL, 1000, 4000):
        told.append(clock())
    clock.beat()
    source.now += 10
    assert [*told, clock()] == [100, STALL, STALL, STALL, STALL + 10]


def test_the_clock_never_runs_backwards_for_another_thread():
    ticks = count(step=STALL / 7)

    def source():
        now = next(ticks)
        time.sleep(0)  # the other thread gets its turn at the worst moment
        return now

    clock, told = LoopClock(source), []
    reader = threading.Thread(target=lambda: told.extend(clock() for _ in range(3000)))
    reader.start()
    while reader.is_alive():
        clock.beat()
    assert told == sorted(told) and told[-1] > told[0]


@pytest.mark.parametrize("has_phones", [False, True])
def test_a_still_window_dozes_unless_a_phone_may_call(player, run, listener, has_phones):
    def doze(ms):
        time.sleep(ms / 1000)
        return True

    player.finish_chores()
    player.director.screen.doze, player.director.has_phones = doze, has_phones
    run(6000)
    gaps = [later - earlier for earlier, later in pairwise(listener.updates)]
    assert gaps[1] == pytest.approx(FRAME, abs=0.1)
    assert gaps[-1] == pytest.approx(2 * FRAME if has_phones else 130, abs=0.1)


def test_no_doze_comes_between_a_change_and_its_picture(player, run, listener):
    """The room moves on after a frame is drawn."""

    def change():
        if player.clock.now > 5000 and not changed_at:
            changed_at.append(player.clock.now)
            player.director.redraw()

    player.finish_chores()
    player.director.screen.doze = lambda ms: time.sleep(ms / 1000) or True
    changed_at, player.director.after_draw = [], change
    run(6000)
    drawn_at = min(now for now in listener.updates if now > changed_at[0])
    assert drawn_at - changed_at[0] == pytest.approx(FRAME, abs=0.1)
