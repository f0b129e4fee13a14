"""A real Chromium on a daemon's site, whose console must have no errors when it closes."""

import os
import shutil
from contextlib import contextmanager

from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import Select, WebDriverWait

from daemon import TIMEOUT

FLAGS = ("--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
         "--disable-component-update --disable-sync --disable-dev-shm-usage --window-size=1280,1000").split()


class Chromium:
    """Each lookup waits until its element is there."""

    def __init__(self, driver, daemon):
        self.driver, self.daemon = driver, daemon

    def until(self, condition):
        wait = WebDriverWait(self.driver, TIMEOUT, 0.05, [StaleElementReferenceException])
        return wait.until(lambda _: condition())

    def open(self, path):
        self.driver.get(self.daemon.url + path)

    def script(self, code, *arguments):
        return self.driver.execute_script(code, *arguments)

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def find(self, selector):
        return self.until(lambda: self.all(selector))[0]

    def text(self, selector):
        return self.until(lambda: [self.find(selector).get_property("textContent")])[0]

    def texts(self, selector):
        """As they are now, which may be none."""
        return self.script("return [...document.querySelectorAll(arguments[0])].map(each => each.textContent)",
                           selector)

    def value(self, selector):
        return self.find(selector).get_property("value")

    def click(self, selector):
        self.until(lambda: self.find(selector).is_displayed())
        self.find(selector).click()

    def press(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()

    def register(self, name="mina", url=None):
        self.driver.get(url or self.daemon.url + "/register")
        self.find("#name").send_keys(name)
        self.find("#password").send_keys("a long password", Keys.ENTER)
        assert self.text(".own-name") == name

    def code(self):
        return self.script("return arguments[0].CodeMirror.getValue()", self.find(".CodeMirror"))

    def shows_starter(self):
        return self.code() == self.find("#language option:checked").get_attribute("data-starter")

    def write(self, source, path="/problems/maze-route", language="python"):
        self.open(path)
        Select(self.find("#language")).select_by_value(language)
        self.type_over(source)

    def type_over(self, source):
        self.script("arguments[0].CodeMirror.setValue(arguments[1])", self.find(".CodeMirror"), source)

    def upload(self, path):
        self.find("#upload").send_keys(str(path))
        self.until(lambda: self.text("#upload-name") == path.name)

    def submit(self):
        self.click("#submit")
        self.find("#submission")

    def verdict(self):
        return self.find("#result:not([data-verdict=''])").get_attribute("data-verdict")

    def run(self):
        self.click("#run:not([aria-disabled])")
        self.find("#run:not([aria-disabled])")
        return self.text("#run-status")

    def move_clock(self, seconds):
        """Makes the page's scripts find that this much more time has passed."""
        self.script("const [now, more] = [Date.now, arguments[0] * 1000]; Date.now = () => now() + more", seconds)

    def forgive(self, words):
        """Empties the console, whose errors so far must all contain this text."""
        assert [entry for entry in self.driver.get_log("browser") if words not in entry["message"]] == []

    def square(self, row, col):
        return self.find(f".board tr:nth-child({row + 1}) td:nth-child({col + 1})")


@contextmanager
def opened_browser(daemon, locale="en"):
    chromium, chromedriver = shutil.which("chromium"), shutil.which("chromedriver")
    assert chromium and chromedriver, "run scripts/setup test"
    options = webdriver.ChromeOptions()
    options.binary_location = chromium
    for flag in FLAGS + ["--no-sandbox"] * (os.getuid() == 0):
        options.add_argument(flag)
    options.add_experimental_option("prefs", {"intl.accept_languages": locale})
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    with webdriver.Chrome(service=Service(chromedriver), options=options) as driver:
        yield Chromium(driver, daemon)
        assert driver.get_log("browser") == []
