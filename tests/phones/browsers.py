"""Phones made of real browsers, and a camera for QR codes.

    with chromium() as browser:  # or: with webkit(display) as phone
        phone = browser.phone()
        phone.open(scan(screenshot))
        phone.type("Mum")
        phone.tap("Join")

Both kinds of phone find buttons by their exact accessible names, and wait for them.
"""

import os
import shutil
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import urlsplit

import pytest

PATIENCE = 30  # seconds. Only a failing test waits that long.
USUAL_SIZE = (390, 664)

# A browser counts the loopback address as secure. A phone on plain HTTP has none of these.
PLAIN_HTTP = """
for (const name of ["wakeLock", "serviceWorker", "clipboard", "locks", "storage", "share"])
  delete Navigator.prototype[name];
for (const name of ["randomUUID", "subtle"]) delete Crypto.prototype[name];
delete window.caches;
Object.defineProperty(window, "isSecureContext", { value: false });
"""
KEEP_SOCKETS = """
window.sockets = [];
window.WebSocket = window.KeptSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    sockets.push(this);
    this.addEventListener("message", ({ data }) => {
      const { type, number } = JSON.parse(data);
      if (type === "Mark") markOf(number).resolve();
    });
  }
};
"""
# A mark is a message that means nothing to the page. These timers are real under any clock.
MARKS = """
window.realTimeout = setTimeout.bind(window);
const nextFrame = requestAnimationFrame.bind(window), marks = {};
window.markOf = (number) => (marks[number] ??= Promise.withResolvers());
window.drawnUpTo = (number, patience) => new Promise((drawn, giveUp) => {
  realTimeout(giveUp, patience, new Error("waited in vain for the page"));
  markOf(number).promise.then(() => nextFrame(() => document.fonts.ready.then(() => drawn())));
});
"""
# Sound, and the video that keeps a screen on, take a fifth of a core even when silent.
NO_MEDIA = """
delete window.AudioContext;
HTMLMediaElement.prototype.play = () => Promise.reject(new DOMException("", "NotAllowedError"));
"""
_CHROMIUMS = "chromium-headless-shell", "chromium", "google-chrome"  # the quickest first
_FLAGS = (
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    # The rest save processor time: on processes, and on an address bar that nobody sees.
    "--disable-gpu",
    "--disable-software-rasterizer",
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,AimEnabled,"
    "InitialWebUI,SpareRendererForSitePerProcess,AudioServiceOutOfProcess,RenderDocument,"
    "ProactivelySwapBrowsingInstance,PaintHolding,HttpsUpgrades,MediaRouter,OptimizationHints",
)
# The portraits are fetched when the first is shown, which may be just as a test shuts the server.
_OFFLINE = ("WebSocket connection", "ERR_CONNECTION_", "ERR_SOCKET_", "ERR_EMPTY_RESPONSE")
_NAMES = """
const nameOf = (button) => button.getAttribute("aria-label")
  ?? (button.querySelector("span") ?? button).textContent;
const buttons = (within) => [...document.querySelectorAll(`${within} button`)]
  .filter((button) => button.getClientRects().length);
"""


def need(found, what):
    if not found:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up(f"the tests of the phone's page need {what}")
    return found


def until(condition, what="the page", every=0.04, patience=PATIENCE):
    deadline = time.monotonic() + patience
    while not (result := condition()):
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(every)
    return result


def scan(picture):
    """The text of the one QR code in a file, or in a Pillow image."""
    import zxingcpp
    from PIL import Image

    image = Image.open(picture) if isinstance(picture, str | Path) else picture
    found = zxingcpp.read_barcodes(image.convert("L"), zxingcpp.BarcodeFormat.QRCode)
    assert len(found) == 1, f"the picture has {len(found)} QR codes"
    return found[0].text


class _Phone:
    def open(self, url):
        assert urlsplit(url).hostname == "127.0.0.1"
        self._go(url)

    def buttons(self, within="body"):
        return self.run(f"{_NAMES} return buttons({within!r}).map(nameOf)")

    def hand(self):
        return self.buttons(".hand")

    def text(self):
        return self.run("return document.body.innerText")

    def until(self, condition, what="the page"):
        return until(condition, what)

    def let_dead_spots_go(self):
        self.run("for (const spot of document.querySelectorAll('.dead')) spot.remove()")

    def wait_for(self, text):
        self.until(lambda: text in self.text(), repr(text))


class ChromiumPhone(_Phone):
    """With touch. `page` is Playwright's; `errors` has whatever the page threw or was refused."""

    def __init__(self, context):
        self.context, self.page, self.errors = context, context.new_page(), []
        self.page.set_default_timeout(PATIENCE * 1000)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note)
        self._devtools = context.new_cdp_session(self.page)

    def _note(self, message):
        is_offline = any(sign in message.text for sign in _OFFLINE)
        if message.type == "error" and not is_offline:
            self.errors.append(message.text)

    def _go(self, url):
        self.page.goto(url)

    def run(self, script):
        return self.page.evaluate(f"() => {{ {script} }}")

    def draw_up_to(self, mark):
        self.run(f"return drawnUpTo({mark}, {PATIENCE * 1000})")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True).first

    def tap(self, name):
        self.let_dead_spots_go()
        self.button(name).tap()

    def middle(self, name):
        box = self.button(name).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def type(self, text):
        self.page.get_by_role("textbox").fill(text)

    def finger(self, does, *points, ms_ago=0):
        """`does` is Start, Move or End."""
        touch = {"type": f"touch{does}", "touchPoints": [{"x": x, "y": y} for x, y in points]}
        if ms_ago:
            touch["timestamp"] = time.time() - ms_ago / 1000
        self.devtools("Input.dispatchTouchEvent", **touch)

    def set_font(self, pixels):
        self.devtools("Page.setFontSizes", fontSizes={"standard": pixels})

    def devtools(self, command, **given):
        self._devtools.send(command, given)

    def reload(self):
        self.page.reload()

    def drop_socket(self):
        self.run("sockets.at(-1).close()")

    def new_tab(self):
        return ChromiumPhone(self.context)

    def screenshot(self, path):
        self.page.screenshot(path=path, animations="disabled")

    def close(self):
        self.context.close()


class StillPhone(ChromiumPhone):
    """The page's clock moves only when told to, for a `tap`, and while it is waited for.

    Animations stop as they begin, with things furthest from their places. Frames are costly.
    """

    def __init__(self, context):
        super().__init__(context)
        self.page.clock.install(time=0)
        self.page.clock.pause_at(3600)

    def draw_up_to(self, mark):
        pause = "() => document.getAnimations().forEach((each) => each.pause())"
        self.run(f"return drawnUpTo({mark}, {PATIENCE * 1000}).then({pause})")

    def wait(self, ms):
        self.page.clock.run_for(ms)

    def skip(self, ms):
        """Quicker than `wait`: a timer that repeats goes off only once."""
        self.page.clock.fast_forward(ms)

    def let_dead_spots_go(self):
        if self.run("return !!document.querySelector('.dead')"):
            self.skip(700)

    def until(self, condition, what="the page"):
        steps = [200] * (PATIENCE * 5)
        return until(lambda: condition() or (steps and self.wait(steps.pop())), what, every=0)

    def start_over(self, url, size):
        """As if it were new and had scanned the code, but without loading the page again."""
        self.skip(60_000)
        self.run(
            f"""
            window.WebSocket = KeptSocket;
            localStorage.clear();
            document.querySelector("#spoken").replaceChildren();
            history.replaceState(null, "", "/");
            location.hash = {urlsplit(url).fragment!r};
            """
        )
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.set_font(16)


class Chromium:
    def __init__(self, browser):
        self._browser = browser

    def phone(self, size=USUAL_SIZE, kind=ChromiumPhone, plays_media=False, **options):
        """Each has its own storage. The options are those of a Playwright context."""
        viewport = {"width": size[0], "height": size[1]}
        context = self._browser.new_context(
            viewport=viewport, has_touch=True, is_mobile=True, **options
        )
        context.add_init_script(PLAIN_HTTP + KEEP_SOCKETS + MARKS + NO_MEDIA * (not plays_media))
        return kind(context)


@contextmanager
def chromium():
    """One at a time in a process: where the `browser` fixture is in reach, use that."""
    from playwright.sync_api import sync_playwright

    program = need(next(filter(None, map(shutil.which, _CHROMIUMS)), None), "chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=_FLAGS)
        try:
            yield Chromium(browser)
        finally:
            browser.close()


class WebKitPhone(_Phone):
    """The nearest thing to Safari on Linux. It has a mouse, not touch. `driver` is Selenium's."""

    def __init__(self, driver):
        self.driver = driver

    def _go(self, url):
        self.driver.get(url)

    def run(self, script):
        return self.driver.execute_script(script)

    def tap(self, name):
        from selenium.common import exceptions

        def tapped():
            script = f"{_NAMES} return buttons('body').find((b) => nameOf(b) === arguments[0])"
            with suppress(
                exceptions.ElementClickInterceptedException,
                exceptions.ElementNotInteractableException,
                exceptions.StaleElementReferenceException,
            ):
                if button := self.driver.execute_script(script, name):
                    button.click()
                    return True
            return False

        until(tapped, f"the button {name!r}")

    def type(self, text):
        box = until(lambda: self.run("return document.querySelector('input:enabled')"))
        box.clear()
        box.send_keys(text)

    def reload(self):
        self.driver.refresh()

    def screenshot(self, path):
        self.driver.save_screenshot(str(path))


@contextmanager
def webkit(display, size=(450, 800)):
    from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService

    program = need(shutil.which("WebKitWebDriver"), "WebKitWebDriver (webkit2gtk-driver)")
    options = WebKitGTKOptions()
    variables = os.environ | {"DISPLAY": display, "NO_AT_BRIDGE": "1", "no_proxy": "*"}
    driver = WebKitGTK(options, WebKitGTKService(program, env=variables))
    try:
        driver.set_window_size(*size)
        yield WebKitPhone(driver)
    finally:
        driver.quit()
