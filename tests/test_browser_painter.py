"""The painter in Chromium. Its rules have unit tests of their own."""

import itertools
import json

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput
from selenium.webdriver.support.ui import Select

from chromium import opened_browser
from queue_helpers import publish
from site_clients import running

ROBOTS = """
vars: {R: 1..9, C: 1..9, K: 0..9, Q: 1..9}
input:
  - line: R C K Q
  - grid: {rows: R, cols: C, separator: "", cells: {".": free, "#": wall}}
  - list:
      name: robots
      count: K
      each: r c d
      fields: {r: 1..R, c: 1..C, d: [N, E, S, W]}
      at: {row: r, col: c, base: 1, cell: free, heading: {d: [up, right, down, left]}}
  - list:
      name: areas
      count: Q
      each: r1 c1 r2 c2 how
      fields: {r1: 1..R, c1: 1..C, r2: r1..R, c2: c1..C, how: [sum, max]}
      at: {row: r1..r2, col: c1..c2, base: 1}
"""
STAMPS = """
cases: {count: 2, count_line: false, label: "#{case}"}
vars: {K: 1..3, X: 0..1000000000000000000}
input:
  - line: K X
  - grid: {name: words, rows: 2, cols: 4, row_length: 1..4, separator: "", cells: a..z}
  - grid: {name: stamps, count: K, rows: 1..3, cols: 1..3, separator: " ", values: 0..9}
"""
ISLANDS = """
cases: {count: 1..5}
vars: {R: 1..40, C: 1..40}
input:
  - line: R C
  - grid: {rows: R, cols: C, separator: "", cells: {"0": water, "1": land, S: start}, markers: {start: 0..1}}
require: [components(land) >= 2]
"""
numbers = itertools.count()


@pytest.fixture(scope="module")
def browser(home):
    with running(home) as daemon, opened_browser(daemon) as opened:
        opened.register()
        yield opened


def open_painter(browser, keys, sample, locale="en"):
    """On a new problem, so that no draft of an earlier test is used."""
    name = f"painted-{next(numbers)}"
    rest = "format: 1\ntitle: One\nlimits: {time: 1s, memory: 64MiB}\nreference: none\ntests: []\n"
    publish(browser.daemon, keys + rest + "samples: " + json.dumps([{"input": sample, "output": "0"}]), name)
    browser.open(f"/problems/{name}?locale={locale}")
    show_painter(browser)


def show_painter(browser):
    browser.click("#run-on-own")
    browser.script("arguments[0].scrollIntoView({block: 'center'})", browser.find(".board"))


def expect(browser, text):
    browser.until(lambda: browser.value("#own-text") == text)


def choose_tool(browser, name):
    tool, = (each for each in browser.all(".tool") if each.get_property("textContent").endswith(name))
    tool.click()


def press_with(browser, key, *modifiers):
    keys = ActionChains(browser.driver)
    for modifier in modifiers:
        keys.key_down(modifier)
    keys.send_keys(key)
    for modifier in modifiers:
        keys.key_up(modifier)
    keys.perform()


def touch(browser, *squares):
    """Puts a finger on the first square, and drags it over the others."""
    places = [browser.script("const {x, y} = arguments[0].getBoundingClientRect(); return {x: x + 12, y: y + 12}",
                             browser.square(*square)) for square in squares]
    for kind, points in [("touchStart", places[:1]), *(("touchMove", [each]) for each in places[1:]), ("touchEnd", [])]:
        browser.driver.execute_cdp_cmd("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


@pytest.fixture
def phone(browser):
    send = browser.driver.execute_cdp_cmd
    send("Emulation.setDeviceMetricsOverride", {"width": 360, "height": 740, "deviceScaleFactor": 1, "mobile": True})
    send("Emulation.setTouchEmulationEnabled", {"enabled": True})
    yield browser
    send("Emulation.setTouchEmulationEnabled", {"enabled": False})
    send("Emulation.clearDeviceMetricsOverride", {})


def test_items_are_painted_by_mouse_touch_and_keyboard_and_edited_in_a_table(browser):
    grid = "....\n....\n...#\n"
    open_painter(browser, ROBOTS, f"3 4 0 1\n{grid}1 1 1 1 max\n")
    choose_tool(browser, "robots")
    browser.square(1, 1).click()
    expect(browser, f"3 4 1 1\n{grid}2 2 N\n1 1 1 1 max\n")
    browser.press(Keys.SPACE)
    expect(browser, f"3 4 1 1\n{grid}2 2 E\n1 1 1 1 max\n")
    assert browser.texts(".item-outline") == ["1→", "1"]

    ActionChains(browser.driver).drag_and_drop(browser.square(1, 1), browser.square(2, 3)).perform()
    expect(browser, f"3 4 1 1\n{grid}3 4 E\n1 1 1 1 max\n")
    assert "Line 5 of the input" in browser.text("#own-status[data-state=invalid]")
    assert browser.all("[name=r][aria-invalid=true]")
    browser.press(Keys.DELETE)
    expect(browser, f"3 4 0 1\n{grid}1 1 1 1 max\n")

    choose_tool(browser, "areas")
    finger = ActionBuilder(browser.driver, mouse=PointerInput("touch", "finger"))
    finger.pointer_action.move_to(browser.square(2, 2)).pointer_down().move_to(browser.square(1, 1)).pointer_up()
    finger.perform()
    expect(browser, f"3 4 0 2\n{grid}1 1 1 1 max\n2 2 3 3 max\n")

    choose_tool(browser, "Move")
    browser.square(1, 1).click()
    ActionChains(browser.driver).key_down(Keys.SHIFT).send_keys(Keys.UP, Keys.RIGHT).key_up(Keys.SHIFT).perform()
    expect(browser, f"3 4 0 2\n{grid}1 1 1 1 max\n1 3 2 4 max\n")

    Select(browser.all("select[name=how]")[1]).select_by_visible_text("sum")
    browser.click(".item-table [data-slot=remove]")
    browser.find("[name=cols]").send_keys(Keys.DOWN)
    expect(browser, "3 3 0 1\n...\n...\n...\n1 3 2 3 sum\n")
    assert browser.all("#own-status[data-state=valid]")


def test_one_case_of_ragged_rows_and_copies_is_edited_and_the_other_is_kept(browser):
    first = "#1\n1 999999999999999999\nab\nc\n1 1\n7\n"
    open_painter(browser, STAMPS, f"{first}#2\n1 0\nd\nefg\n1 2\n3 4\n")
    browser.find("[name=painter-case]").send_keys(Keys.UP)
    browser.square(0, 1).click()
    browser.press("x", "y", Keys.DOWN, Keys.LEFT, Keys.DELETE)
    expect(browser, f"{first}#2\n1 0\ndxy\nef\n1 2\n3 4\n")

    browser.click(".painter-part [data-slot=add]")
    expect(browser, f"{first}#2\n2 0\ndxy\nef\n1 2\n3 4\n1 1\n0\n")
    browser.click(".painter-part + .painter-part .board td")
    browser.find("[name=X]").send_keys(Keys.BACKSPACE, "123456789012345679", Keys.TAB)
    expect(browser, f"{first}#2\n2 123456789012345679\ndxy\nef\n1 2\n3 4\n1 1\n9\n")


def test_strokes_are_undone_and_redone_one_at_a_time_even_if_they_were_sent_together(browser):
    open_painter(browser, ISLANDS, "1\n2 3\n101\n000\n")
    assert browser.all("[data-slot=undo][aria-disabled=true]")
    # All three keys come before the first reply, so the last two share a request.
    browser.script("""arguments[0].focus();
        for (const key of "111")
            document.activeElement.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}))""",
                   browser.square(1, 0))
    expect(browser, "1\n2 3\n101\n111\n")
    for row in "110", "100", "000":
        press_with(browser, "z", Keys.CONTROL)
        expect(browser, f"1\n2 3\n101\n{row}\n")
    assert browser.all("[data-slot=undo][aria-disabled=true]")
    press_with(browser, "z", Keys.CONTROL, Keys.SHIFT)
    press_with(browser, "y", Keys.CONTROL)
    expect(browser, "1\n2 3\n101\n110\n")

    browser.find("[name=cols]").send_keys(Keys.DOWN)
    expect(browser, "1\n2 2\n10\n11\n")
    assert browser.all("[data-slot=redo][aria-disabled=true]")
    browser.script("arguments[0].focus()", browser.square(1, 1))
    browser.script("""document.activeElement.dispatchEvent(
        new KeyboardEvent("keydown", {key: "ㅋ", code: "KeyZ", ctrlKey: true, bubbles: true}))""")
    expect(browser, "1\n2 3\n101\n110\n")
    assert browser.driver.switch_to.active_element == browser.square(1, 1)


def test_typed_text_that_was_painted_over_comes_back(browser):
    open_painter(browser, ISLANDS, "1\n1 4\n1010\n")
    browser.find("#own-text").send_keys("more")
    browser.until(lambda: '"more"' in browser.text("#own-status"))
    browser.square(0, 3).click()
    expect(browser, "1\n1 4\n1011\n")
    browser.click("[data-slot=undo]")
    expect(browser, "1\n1 4\n1010\nmore")


def test_cases_are_added_painted_and_kept_and_undo_shows_the_one_that_it_changes(browser):
    open_painter(browser, ISLANDS, "2\n1 4\n1010\n1 3\n101\n")
    browser.click("[data-slot=toolbar] [data-slot=add]")
    expect(browser, "3\n1 4\n1010\n1 3\n101\n1 4\n1010\n")
    browser.square(0, 3).click()
    expect(browser, "3\n1 4\n1010\n1 3\n101\n1 4\n1011\n")
    browser.find("[name=painter-case]").send_keys(Keys.DOWN)
    browser.click("[data-slot=toolbar] [data-slot=remove]")
    expect(browser, "2\n1 4\n1010\n1 4\n1011\n")
    browser.find("[name=painter-case]").send_keys(Keys.DOWN)
    for case, text in ("2", "1011"), ("3", "1010"):
        press_with(browser, "z", Keys.CONTROL)
        expect(browser, f"3\n1 4\n1010\n1 3\n101\n1 4\n{text}\n")
        assert browser.value("[name=painter-case]") == case


def test_a_unique_marker_moves_and_is_never_shown_twice(browser):
    open_painter(browser, ISLANDS, "1\n2 3\n101\nS00\n")
    choose_tool(browser, "the start")
    ActionChains(browser.driver).click_and_hold(browser.square(0, 2)).move_to_element(browser.square(1, 2)).perform()
    assert "".join(browser.texts(".board td")) == "10100S"
    ActionChains(browser.driver).release().perform()
    expect(browser, "1\n2 3\n101\n00S\n")
    ActionChains(browser.driver).drag_and_drop(browser.square(1, 2), browser.square(1, 1)).perform()
    expect(browser, "1\n2 3\n101\n0S0\n")


@pytest.mark.parametrize("locale, words", [("en", "connected groups of cells that are `1` (land) is at least 2"),
                                           ("ko", "덩어리의 수는 2 이상이다")])
def test_a_broken_rule_is_said_in_words_and_can_be_mended_after_a_reload(browser, locale, words):
    open_painter(browser, ISLANDS, "1\n1 3\n101\n", locale)
    browser.square(0, 1).click()
    assert words in browser.text("#own-status[data-state=invalid]") and "components" not in browser.text("main")
    browser.driver.refresh()
    show_painter(browser)
    expect(browser, "1\n1 3\n111\n")
    browser.square(0, 1).click()
    browser.find("#own-status[data-state=valid]")


def test_a_finger_scrolls_a_wide_grid_and_paints_by_a_tap_or_when_asked_to(phone):
    def text(row):
        return f"1\n2 40\n{row:0<40}\n{'101':0>40}\n"

    open_painter(phone, ISLANDS, text(""))
    frame = phone.find(".is-scrolled-by-touch")
    left = frame.get_property("scrollLeft")
    touch(phone, (0, 1))
    expect(phone, text("01"))
    phone.script("arguments[0].click()", phone.find("[data-slot=touch] input"))
    touch(phone, (0, 3), (0, 4), (0, 6))
    expect(phone, text("0101111"))
    assert frame.get_property("scrollLeft") == left

    phone.click("[data-slot=touch] input")
    phone.script("arguments[0].scrollIntoView({block: 'center'})", frame)
    touch(phone, (0, 8), (0, 6), (0, 4), (0, 2))
    phone.until(lambda: frame.get_property("scrollLeft") > left)
    assert "".join(phone.texts(".board tr:first-child td")) == f"{'0101111':0<40}"
    phone.click("[data-slot=undo]")  # which would undo the last drag if it had painted
    expect(phone, text("01"))
    assert phone.script("return document.documentElement.scrollWidth <= innerWidth")
