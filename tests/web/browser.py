"""One headless Chromium for all the tests, and the things that a visitor does with the page."""
import atexit
import contextlib
import functools
import json
import os
import shutil
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import Select

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("NIGHTMARE_BUILD", ROOT / "build"))
PAGE = (ROOT / "build" / "web" / "index.html").as_uri()
SHARED = ROOT.parent / "shared"
PATIENCE = 60

needs_shared = unittest.skipUnless(SHARED.is_dir(), "../shared is absent")


def close(driver):
    """Quitting alone kills only Debian's wrapper script. Closing drops the connection, which is no fault."""
    with contextlib.suppress(WebDriverException):
        driver.execute_cdp_cmd("Browser.close", {})
    driver.quit()


@functools.cache
def chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    for flag in ["headless", "disable-gpu", "disable-quic", "no-first-run", "disable-background-networking",
                 "disable-component-update", "disable-sync", "disable-dev-shm-usage", "disable-smooth-scrolling"]:
        options.add_argument("--" + flag)
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    options.set_capability("goog:loggingPrefs", {"browser": "ALL", "performance": "ALL"})
    driver = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
    driver.set_script_timeout(2 * PATIENCE)
    atexit.register(close, driver)
    return driver


def nightmare(*words, stdin=""):
    return subprocess.run([BUILD / "nightmare", *map(str, words)], input=stdin, stdout=subprocess.PIPE, text=True,
                          check=True, timeout=PATIENCE).stdout


class Visit(unittest.TestCase):
    """After each test, the page must have logged no error and made no request."""

    def setUp(self):
        self.driver = chromium()
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.devtools("Browser.setDownloadBehavior", behavior="allow", downloadPath=folder.name)

    def tearDown(self):
        self.assertEqual([entry["message"] for entry in self.driver.get_log("browser") if entry["level"] == "SEVERE"],
                         [])
        events = [json.loads(entry["message"])["message"] for entry in self.driver.get_log("performance")]
        for event in events:
            if event["method"] == "Network.requestWillBeSent":
                self.assertRegex(event["params"]["request"]["url"], f"^({PAGE}|data:|blob:|chrome)")

    def devtools(self, method, **parameters):
        return self.driver.execute_cdp_cmd(method, parameters)

    def script(self, text, *values):
        return self.driver.execute_script(text, *values)

    def visit(self, link="", phone=False, language="en-US"):
        self.devtools("Emulation.setDeviceMetricsOverride", width=360 if phone else 1280, height=740 if phone else 800,
                      deviceScaleFactor=1, mobile=phone)
        self.devtools("Emulation.setTouchEmulationEnabled", enabled=phone)
        self.devtools("Emulation.setUserAgentOverride", userAgent="", acceptLanguage=language)
        self.script("location.hash = ''")
        self.driver.get(PAGE + f"?{time.monotonic_ns()}" + (link and "#" + link))
        self.until(lambda: self.text("status"))
        self.settle()

    def until(self, condition, explain=lambda: ""):
        deadline = time.monotonic() + PATIENCE
        while not (result := condition()):
            if time.monotonic() > deadline:
                self.fail("gave up waiting: " + explain())
            time.sleep(0.02)
        return result

    def settle(self):
        """Waits until what is due has been painted."""
        self.driver.execute_async_script("requestAnimationFrame(() => setTimeout(arguments[0]))")

    def find(self, name):
        return self.driver.find_element(By.ID, name)

    def text(self, name):
        """What a visitor can see of it."""
        return self.script("const e = document.getElementById(arguments[0]); "
                           "return e.checkVisibility() ? e.innerText : ''", name)

    def value(self, name):
        return self.find(name).get_property("value")

    def expect(self, name, words):
        self.until(lambda: words in self.text(name), lambda: f"{words!r} is not in {self.text(name)!r}")

    def click(self, *names):
        for name in names:
            self.find(name).click()

    def pick(self, value):
        self.driver.find_element(By.CSS_SELECTOR, f"input[value={value}]").click()

    def select(self, name, value):
        Select(self.find(name)).select_by_value(value)

    def type(self, name, text):
        self.find(name).send_keys(Keys.CONTROL, "a", Keys.NULL, text)

    def press(self, *keys):
        self.driver.switch_to.active_element.send_keys(*keys)

    def paste(self, name, text):
        self.click(name)
        self.devtools("Browser.grantPermissions", permissions=["clipboardReadWrite", "clipboardSanitizedWrite"])
        self.script("return navigator.clipboard.writeText(arguments[0])", text)
        self.press(Keys.CONTROL, "av")

    def copied(self, button):
        self.devtools("Browser.grantPermissions", permissions=["clipboardReadWrite", "clipboardSanitizedWrite"])
        self.script("return navigator.clipboard.writeText('')")
        self.click(button)
        return self.until(lambda: self.script("return navigator.clipboard.readText()"))

    def saved(self, button, name):
        self.click(button)
        self.until((self.folder / name).exists)
        return (self.folder / name).read_text()

    def open_file(self, path):
        self.find("file").send_keys(str(path))

    def link(self):
        return self.copied("copy-link").split("#")[1]

    def picture(self, name="board"):
        self.settle()
        return self.script("return document.getElementById(arguments[0]).toDataURL()", name)

    def spots(self, cells):
        """Where cells are in the window, while the whole maze is in sight."""
        self.settle()
        columns, rows, box = self.script("""
            const board = document.getElementById('board');
            board.scrollIntoView({block: 'nearest'});
            return [...['columns', 'rows'].map(id => +document.getElementById(id).value),
                    board.getBoundingClientRect().toJSON()]""")
        side = min((box["width"] - 20) / columns, (box["height"] - 20) / rows, 84)
        side = int(side) if side > 8 else side
        return [{"x": box["x"] + box["width"] / 2 + (x + 0.5 - columns / 2) * side,
                 "y": box["y"] + box["height"] / 2 + (y + 0.5 - rows / 2) * side} for x, y in cells]

    def stroke(self, *cells):
        spots = self.spots(cells)
        for kind, spot in [("Pressed", spots[0]), *(("Moved", spot) for spot in spots[1:]), ("Released", spots[-1])]:
            self.devtools("Input.dispatchMouseEvent", type="mouse" + kind, button="left", clickCount=1, **spot)

    def touch(self, *moments):
        """Each moment lists the cells under the fingers."""
        for number, spots in enumerate([self.spots(cells) for cells in moments]):
            self.devtools("Input.dispatchTouchEvent", type="touchMove" if number else "touchStart",
                          touchPoints=[{**spot, "id": finger} for finger, spot in enumerate(spots)])
        self.devtools("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])

    def tab_to(self, name):
        for _ in range(40):
            ActionChains(self.driver).send_keys(Keys.TAB).perform()
            if self.script("return document.activeElement.id") == name:
                return
        self.fail(f"Tab never reaches {name}")

    def solution(self, name):
        """Compiles one of tests/solutions into a function from input to output."""
        program = self.folder / Path(name).stem
        subprocess.run(["cc", "-O1", ROOT / "tests" / "solutions" / name, "-o", program], check=True)
        return lambda text: subprocess.run([program], input=text, capture_output=True, text=True).stdout
