"""People on a sofa: real browsers at the real game."""

from contextlib import suppress

from tests.phones.browsers import StillPhone, scan, until
from tests.phones.scripted import catch_up

# The answer to an earlier tap may yet leave a dead spot, which a still clock would never lift.
_SWEEP = """
window.isTapping = true;
realTimeout(function sweep() {
  if (!isTapping) return;
  for (const spot of document.querySelectorAll(".dead")) spot.remove();
  realTimeout(sweep, 100);
}, 100);
"""


class GamePhone(StillPhone):
    """At a game on the virtual clock, which goes on while the phone waits."""

    def __init__(self, player, context):
        super().__init__(context)
        self._player = player

    def wait(self, ms):
        self._player.wait(50)
        super().wait(ms)

    def type(self, text):
        self.until(self.page.get_by_role("textbox").is_visible, "the way in")
        super().type(text)

    def tap(self, name):
        self.touch(self.button(name))

    def touch(self, part):
        is_usable = "(all) => all[0]?.checkVisibility() && !all[0].closest('[inert]')"
        self.until(lambda: part.evaluate_all(is_usable), part)
        session = self._player.app.phones.session
        catch_up(self, session.link, session._connections)
        self.let_dead_spots_go()
        self.run(_SWEEP)
        part.tap()
        self.run("window.isTapping = false")
        self._player.wait(50)


def join_url(window):
    line = window.next_action()
    assert line.startswith("join: http://127.0.0.1:"), line
    return line.removeprefix("join: ")


def read_the_code(window):
    """As a phone's camera would, from the picture on the screen."""

    def scanned():
        with suppress(AssertionError):  # the lobby is still fading in
            return scan(window.picture())

    return until(scanned, "a QR code")


def sit_down(phone, url, name, join="Join"):
    phone.open(url)
    phone.type(name)
    phone.tap(join)


_WORTH_A_TOUCH = """
const wanted = [".uno[data-state=lit]", ".jump[data-state=lit]", ".choices button",
  ".hand button[data-mark=fits]", ".moves button", ".commands .main"];
const found = wanted.map((each) => document.querySelector(each));
const button = found.find((each) => each?.offsetParent && each.textContent !== "Play again");
if (!button) return null;
button.scrollIntoView({ block: "nearest" });
const { x, y, width, height } = button.getBoundingClientRect();
const at = [x + Math.min(width / 2, 16), y + Math.min(height / 2, 24)];
return document.elementFromPoint(...at)?.matches(".dead") ? null : at;
"""


def play_on(phone):
    """Touch whatever the page lights up or offers, if anything."""
    if at := phone.run(_WORTH_A_TOUCH):
        phone.finger("Start", at)
        phone.finger("End")
