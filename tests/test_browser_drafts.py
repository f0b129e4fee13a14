"""In Chromium: no draft is lost unasked, and none reaches another person."""

import pytest
from selenium.webdriver import Keys
from selenium.webdriver.support.ui import Select

from chromium import opened_browser

PROBLEM = "/problems/maze-route"


@pytest.fixture
def browser(idle_daemon):
    with opened_browser(idle_daemon.start("--workers", "0")) as opened:
        opened.register("mina")
        yield opened


def earlier(browser):
    return browser.texts("#earlier-drafts pre")


def log_out(browser):
    browser.click("form[action='/logout'] button")
    browser.find("a[href^='/login']")


def log_in(browser, name):
    browser.open("/login")
    browser.find("#name").send_keys(name)
    browser.find("#password").send_keys("a long password", Keys.ENTER)
    assert browser.text(".own-name") == name


def test_editing_an_old_submission_or_opening_a_file_sets_the_draft_aside(browser, tmp_path):
    browser.write("print('old')")
    browser.submit()
    browser.write("# newer")
    browser.open(PROBLEM + "?source_of=1")
    browser.until(lambda: browser.code() == "print('old')")
    assert earlier(browser) == ["# newer"]

    (tmp_path / "a.py").write_text("print('file')")
    browser.upload(tmp_path / "a.py")
    assert earlier(browser) == ["# newer"], "what was not edited can be had again"
    browser.type_over("print('edited')")
    browser.driver.refresh()
    browser.click("#earlier-drafts summary")
    browser.click("[data-slot=restore]")
    assert (browser.code(), browser.value("#language"), earlier(browser)) == ("# newer", "python", ["print('edited')"])
    browser.click("[data-slot=delete]")
    browser.driver.switch_to.alert.accept()
    browser.until(lambda: not earlier(browser))


def test_a_binary_file_is_not_opened(browser, tmp_path):
    browser.write("# mine")
    (tmp_path / "a.out").write_bytes(b"\x7fELF\2\1\1" + bytes(range(256)) * 4)
    browser.find("#upload").send_keys(str(tmp_path / "a.out"))
    browser.until(lambda: browser.text("#solution-error") or browser.text("#upload-name"))
    assert browser.code() == "# mine" and "a.out is not a text file" in browser.text("#solution-error")


def test_a_second_tab_does_not_overwrite_a_newer_draft(browser):
    browser.write("# one")
    stale = browser.driver.current_window_handle
    browser.driver.switch_to.new_window("tab")
    browser.write("# one\n# two")
    browser.driver.close()
    browser.driver.switch_to.window(stale)
    browser.click(".CodeMirror")
    browser.press(Keys.END, "!")
    browser.driver.refresh()
    assert "# two" in browser.code()

    # A frozen tab gets no storage event, and neither does a tab for its own writes. The write and the edit are one
    # script, so that no focus or storage event can load the stored draft between them.
    browser.script("localStorage.setItem('draft/maze-route/mina', JSON.stringify({source: '# unheard'}));"
                   "arguments[0].CodeMirror.setValue('# three')", browser.find(".CodeMirror"))
    assert earlier(browser) == ["# unheard"]


def test_code_typed_while_logged_out_goes_to_its_author_only(browser):
    browser.write("# older")
    log_out(browser)
    browser.write("# as a visitor")
    log_in(browser, "mina")
    log_out(browser)
    browser.open(PROBLEM)
    assert browser.shows_starter()
    browser.register("jun")
    browser.open(PROBLEM)
    assert browser.shows_starter() and not earlier(browser)
    log_out(browser)
    log_in(browser, "mina")
    browser.open(PROBLEM)
    assert (browser.code(), earlier(browser)) == ("# as a visitor", ["# older"])


def test_a_visitors_code_is_not_shown_in_another_tab(browser):
    log_out(browser)
    browser.write("# as a visitor")
    browser.driver.switch_to.new_window("tab")
    log_in(browser, "mina")
    browser.open(PROBLEM)
    assert browser.shows_starter()


def test_with_storage_full_the_user_is_told_and_asked(browser, tmp_path):
    browser.write("")
    browser.script("Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }")
    browser.type_over("# mine")
    assert browser.all("#drafts-unsaved:not([hidden])")
    for language in ("c", "python"):
        Select(browser.find("#language")).select_by_value(language)
    assert browser.code() == "# mine"
    browser.script("window.confirm = () => { window.wasAsked = true; return false; }")
    (tmp_path / "a.py").write_text("print('file')")
    browser.find("#upload").send_keys(str(tmp_path / "a.py"))
    browser.until(lambda: browser.script("return window.wasAsked"))
    assert browser.code() == "# mine"
