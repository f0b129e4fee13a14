"""The site as its users meet it, in Chromium. Every test ends by checking that the console has no complaint."""

import re
import zipfile

import pytest
from selenium.webdriver import ActionChains, Keys

from chromium import opened_browser
from harness import CHECKOUT, NOT_PAINTED, ONE_TEST
from queue_helpers import publish

RIGHT = (CHECKOUT / "submissions/maze-route/accepted/bfs.py").read_text()
NEVER_MOVES_UP = (CHECKOUT / "submissions/maze-route/wrong_answer/missing-direction.py").read_text()
MARKUP = "<img src=x id=planted>"


@pytest.fixture
def daemon(idle_daemon):
    """The budget is long, so that no explanation is cut short."""
    idle_daemon.configure(queue={"explain_budget": "200s"})
    return idle_daemon.start()


@pytest.fixture
def browser(daemon):
    with opened_browser(daemon) as opened:
        yield opened


def test_a_draft_survives_registering_and_a_reload_and_tab_can_leave_the_editor(browser):
    browser.write("")
    assert browser.all("#editor-card a[href^='/login?next=']") and not browser.all("#submit")
    browser.click(".CodeMirror")
    browser.press("a", Keys.TAB, "b", Keys.ESCAPE, Keys.TAB)
    assert not browser.script("return document.activeElement.closest('.CodeMirror')")
    browser.register()
    browser.open("/problems/maze-route")
    browser.driver.refresh()
    assert (browser.code(), browser.value("#language")) == ("a   b", "python")
    browser.open("/problems/ripening")
    assert browser.shows_starter() and browser.value("#language") == "python"


def test_the_editor_knows_the_keywords_of_rust_go_and_kotlin(browser, judge):
    for language, keyword in (("rust", "fn"), ("go", "func"), ("kotlin", "fun")):
        judge.require_language(language)
        browser.write(f"{keyword} main() {{}}", language=language)
        assert browser.text(".CodeMirror .cm-keyword") == keyword


def test_a_verdict_arrives_without_a_reload(browser, daemon):
    browser.register()
    daemon.stop()
    daemon.start("--workers", "0")
    browser.write(RIGHT)
    browser.submit()
    assert browser.find("#result").get_attribute("data-verdict") == ""
    browser.script("window.isSamePage = true")
    daemon.stop()
    daemon.start()
    assert browser.verdict() == "AC"
    assert browser.script("return window.isSamePage") and browser.text("#announcement") == "Accepted"
    assert all("net::ERR_" in entry["message"] for entry in browser.driver.get_log("browser"))  # of the restart


@pytest.mark.parametrize("encoding", ["cp949", "utf-16", "utf-16-be"])
def test_an_uploaded_file_is_shown_as_text_and_sent_as_it_is(browser, tmp_path, encoding):
    source = "# 너비 우선 탐색\n" + RIGHT
    path = tmp_path / "풀이.py"
    path.write_bytes(source.replace("\n", "\r\n").encode(encoding))
    browser.register()
    browser.open("/problems/maze-route")
    browser.upload(path)
    assert browser.value("#language") == "python" and browser.code().endswith(RIGHT)
    browser.submit()
    assert (browser.verdict(), browser.text("#source"), browser.text("#filename")) == ("AC", source, path.name)
    download = "return fetch(arguments[0].href).then(r => r.arrayBuffer()).then(b => [...new Uint8Array(b)])"
    assert bytes(browser.script(download, browser.find("a[download]"))) == path.read_bytes()


def test_an_explanation_plays_and_leads_back_to_the_problem(browser):
    browser.register()
    browser.write(NEVER_MOVES_UP)
    browser.submit()
    assert browser.verdict() == "WA"
    assert "smallest failing input" in browser.text("#headline")
    assert browser.text("#expected") != browser.text("#actual") and browser.text("#diagnosis h3")
    covers = len(browser.all("[data-step]"))
    browser.find("[data-slot=slider]").send_keys(Keys.ARROW_RIGHT, Keys.ARROW_LEFT, Keys.END, Keys.HOME)
    assert len(browser.all("[data-step][opacity='1']")) == covers > 0
    browser.click("[data-slot=forward]")
    assert len(browser.all("[data-step][opacity='1']")) == covers - 1 and browser.all("[data-route][opacity='0']")
    browser.click("[data-slot=play]")
    browser.find("[data-route][opacity='1']")
    assert not browser.all("[data-step][opacity='1']")

    failing = browser.text("#failing-input")
    browser.click("#try-input")
    browser.until(lambda: browser.value("#own-text") == failing)
    browser.until(lambda: browser.text("#run-status") == "0 of 1 passed")


def test_it_runs_on_the_samples_and_on_a_painted_input(browser):
    browser.register()
    browser.write(RIGHT)
    samples = len(browser.all(".sample"))
    assert browser.run() == f"{samples} of {samples} passed"
    assert browser.text(".run-test [data-slot=actual]") == browser.text("#sample-output-1")

    browser.click("#run-on-own")
    browser.click("[data-slot=clear]")
    browser.script("arguments[0].scrollIntoView({block: 'center'})", browser.find(".board"))
    ActionChains(browser.driver).drag_and_drop(browser.square(0, 2), browser.square(1, 2)).perform()
    ActionChains(browser.driver).drag_and_drop(browser.square(0, 0), browser.square(1, 0)).perform()
    browser.press(Keys.ARROW_RIGHT, Keys.SPACE)
    assert browser.run() == "1 of 1 passed"
    assert browser.text(".run-test [data-slot=input]") == "3 4 1 0 0 3\n..#.\n.##.\n....\n"
    assert browser.text(".run-test [data-slot=expected]") == "6\n"

    browser.find("#own-text").send_keys("too much")
    browser.find("#own-status[data-state=invalid]")


def test_every_bundled_problem_can_be_painted_and_resized(browser, daemon):
    only_boards = {"market-stalls", "plotter-lines", "spiral-mosaic", "stitch-patterns"}  # whose cells are not input
    browser.register()
    for problem in daemon.api("GET", "/problems")["problems"]:
        if problem["id"] in NOT_PAINTED:
            continue
        browser.open(f"/problems/{problem['id']}")
        browser.click("#run-on-own")
        assert browser.find("#own-status[data-state]").get_attribute("data-state") == "valid", problem["id"]
        before, rows = browser.value("#own-text"), len(browser.all(".board tr"))
        assert bool(browser.all(".tool :checked")) != (problem["id"] in only_boards), problem["id"]
        if problem["id"] in only_boards:
            continue
        side = browser.find("#painter [name=rows]")
        if int(side.get_property("value")) == int(side.get_attribute("max")):
            continue
        side.send_keys(Keys.ARROW_UP)
        browser.until(lambda: browser.value("#own-text") != before)
        assert len(browser.all(".board tr")) == rows + len(browser.all(".board")), problem["id"]


@pytest.mark.parametrize("locale", ["en", "ko"])
def test_competitive_companion_can_read_a_problem(browser, daemon, locale):
    problem = daemon.api("GET", "/problems/maze-route", headers={"Accept-Language": locale})
    browser.open(f"/problems/maze-route?locale={locale}")
    time, memory = browser.texts("#problem-info > tbody > tr > td")[:2]
    assert browser.texts("#problem_title") == [problem["title"]]
    assert float(re.search(r"([0-9.]+) ", time)[1]) * 1000 == problem["time_limit_ms"]
    assert int(re.search(r"(\d+) ", memory)[1]) * 1024 == problem["memory_limit_kib"]
    for part in ("input", "output"):
        assert browser.texts(f"pre[id^='sample-{part}-']") == [sample[part] for sample in problem["samples"]]


@pytest.mark.parametrize("limit, megabytes", [("2GiB", 2048), ("1536MiB", 1536), ("66000KiB", 64)])
def test_competitive_companion_reads_any_memory_limit_in_megabytes(daemon, limit, megabytes):
    publish(daemon, ONE_TEST.format(time="2s", memory=limit, tests="[]"))
    table = re.search(r'id="problem-info".*?</table>', daemon.request("GET", "/problems/one").text, re.S)[0]
    assert int(re.search(r"(\d+) ", re.findall("<td>(.*?)</td>", table)[1])[1]) == megabytes


def test_the_first_admin_publishes_a_problem(browser, daemon, tmp_path):
    with zipfile.ZipFile(tmp_path / "hedges.zip", "w") as archive:
        for path in (CHECKOUT / "problems/maze-route").glob("*.*"):
            text = re.sub(r"(?m)^aliases:.*\n", "", path.read_text())
            archive.writestr(f"hedges/{path.name}", text)
        archive.writestr("hedges/submissions/accepted/bfs.py", RIGHT)
    browser.register("teacher", daemon.first_admin_url)
    browser.open("/staff/problems")
    browser.find("#archive").send_keys(str(tmp_path / "hedges.zip"))
    browser.click("#upload button")
    assert "good" in browser.find("[data-live] .notice").get_attribute("class"), browser.text("main")
    browser.open("/problems")
    assert browser.all("a[href='/problems/hedges']")


def test_hostile_text_stays_text_and_no_page_scrolls_sideways(browser, daemon, tmp_path):
    def check():
        assert not browser.all("#planted"), browser.driver.current_url
        assert browser.script("return document.documentElement.scrollWidth") <= 375, browser.driver.current_url

    path = tmp_path / f"{MARKUP}{'w' * 80}.py"
    path.write_text(f"import sys\nprint('</pre>{MARKUP}' * 9)\nprint('{MARKUP}', file=sys.stderr)\n")
    browser.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride",
                                   {"width": 375, "height": 800, "deviceScaleFactor": 1, "mobile": False})
    for page in ("/", "/login", "/register"):
        browser.open(page)
        check()
    browser.register("teacher", daemon.first_admin_url)
    browser.open("/problems/maze-route")
    browser.upload(path)
    browser.click("#run-on-own")
    browser.run()
    assert MARKUP in browser.text("[data-slot=actual]") and MARKUP in browser.text("[data-slot=stderr]")
    check()
    browser.submit()
    assert MARKUP in browser.text("#actual") and browser.text("#filename") == path.name
    check()
    for page in ("/", "/problems/maze-route", "/problems/ripening-stack", "/problems/blind-maze", "/submissions",
                 "/account", "/staff", "/staff/problems", "/staff/submissions", "/staff/rejudges", "/staff/users",
                 "/contests", "/staff/contests", "/staff/roster"):
        browser.open(page)
        check()
