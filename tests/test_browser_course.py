"""A term in Chromium, with a browser each for the teacher, the assistant and Mina, whose is a Korean phone.

Joon uses the API, as `gridjudge submit` does.
"""

from contextlib import ExitStack
from datetime import datetime, timedelta, timezone

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.ui import Select

from chromium import opened_browser
from contest_helpers import AC, counter, opened_club
from course_helpers import Course, sheet_rows

HOME = "/courses/algo27"
MINA, JOON = "20270001", "20270002"
MARKUP = "<img src=x id=planted>"
ROSTER = f"학번,이름,분반\n{MINA},김미나,1\n{JOON},이준,{MARKUP}\n"
RIGHT, DIAGONAL = counter(), counter(reach=2)
CORNERS = {"tests": [{"input": "2 2\n0 1\n1 0\n"}], "show_tests": True}
PHONE = {"width": 375, "height": 800, "deviceScaleFactor": 1, "mobile": False}


def check_page(browser):
    assert not browser.all("#planted"), browser.driver.current_url
    assert browser.script("return document.documentElement.scrollWidth <= innerWidth"), browser.driver.current_url


def in_seoul(days):
    return (datetime.now(timezone(timedelta(hours=9))) + timedelta(days=days)).strftime("%Y-%m-%dT%H:%M")


def fill(browser, **values):
    """By id, with "_" for "-". A date picker's keys depend on the browser's language, so values are set directly."""
    for name, value in values.items():
        browser.script("arguments[0].value = arguments[1]", browser.find("#" + name.replace("_", "-")), value)


def send(browser, button):
    browser.script("window.isOldPage = true")
    browser.click(button)
    browser.until(lambda: browser.script("return !window.isOldPage && document.readyState === 'complete'"))
    assert not browser.texts(".notice.bad:not([hidden])")
    check_page(browser)


def table_of(browser, selector):
    browser.find(selector)
    return browser.script("return [...document.querySelectorAll(arguments[0] + ' tbody tr')].map((row) =>"
                          "[...row.querySelectorAll('td')].map((cell) => cell.textContent.trim()))", selector)


class Term:
    """Each method is a stage of the term, and starts where the one before it left off."""

    def __init__(self, club, teacher, assistant, mina):
        self.club, self.teacher, self.assistant, self.mina = club, teacher, assistant, mina
        self.course = Course(club, "algo27")
        self.lakes, self.ponds = club.publish(**CORNERS), club.publish(hidden=True, title="Ponds", **CORNERS)

    def log_in(self, browser, name, password, path):
        browser.open(path)
        browser.find("#name").send_keys(name)
        browser.find("#password").send_keys(password, Keys.ENTER)
        browser.find(".own-name")

    def create(self):
        teacher = self.teacher
        self.log_in(teacher, "coach", self.club.users["coach"]["password"], "/courses")
        teacher.click("[href='/new-course']")
        fill(teacher, id="algo27", title="알고리즘 1분반", assistants="dan", late_per_day="10%", late_at_most="3d")
        send(teacher, "#create .primary")
        send(teacher, ".staff-nav [href$='/roster']")
        fill(teacher, file=ROSTER)
        send(teacher, "#import .primary")
        passwords = dict(zip(teacher.texts(".slip-login"), teacher.texts(".slip-password")))
        self.club.users[JOON] = self.club.daemon.api("POST", "/tokens", {"name": JOON, "password": passwords[JOON]})
        self.log_in(self.mina, MINA, passwords[MINA], HOME)
        self.log_in(self.assistant, "dan", self.club.users["dan"]["password"], HOME)

    def set_homework(self):
        teacher = self.teacher
        for name, opens, problem, points in ("week1", -0.1, self.lakes, ""), ("week2", 6.9, self.ponds, "200"):
            teacher.open(HOME)
            send(teacher, "#new-homework")
            fill(teacher, id=name, title=name.title(), opens=in_seoul(opens), due=in_seoul(opens + 7))
            fill(teacher, zone="Asia/Seoul")
            teacher.find("#pick-filter").send_keys(problem, Keys.ENTER)
            teacher.find("#picked input").send_keys(points)
            send(teacher, "#save-homework")
        send(teacher, "#homework-week2 [href$='/edit']")
        assert teacher.value("#problems") == f"{self.ponds}=200"
        before = self.course.get("coach")["homework"][1]
        Select(teacher.find("#help")).select_by_value("line")
        send(teacher, "#save-homework")
        assert self.course.get("coach")["homework"][1] == {**before, "help": "line"}

    def ask_and_answer(self):
        mina, assistant = self.mina, self.assistant
        mina.open(HOME)
        assert mina.texts(".own-problems > li > a") == ["Lakes"], "the second homework has not opened"
        check_page(mina)
        mina.write(DIAGONAL, f"/problems/{self.lakes}", "c")
        assert "Week1" in mina.text(".homework-notice")
        mina.submit()
        assert mina.verdict() == "WA"
        mina.find("#help-limit")
        assert mina.all("#failing-input") and not mina.all("#faulty-lines")
        mina.find("#comment-text").send_keys("왜 틀렸나요?")
        send(mina, "#comment-form .primary")

        assistant.open(HOME)
        send(assistant, "#questions a")
        assistant.find("#faulty-lines")
        ninth, = (each for each in assistant.all(".CodeMirror-code .CodeMirror-linenumber") if each.text == "9")
        ActionChains(assistant.driver).scroll_to_element(ninth).click(ninth).perform()
        assistant.until(lambda: assistant.script("return document.activeElement.id") == "comment-text")
        assistant.press("Count the neighbours. " + MARKUP)
        send(assistant, "#comment-form .primary")
        send(assistant, ".counts-for a")
        send(assistant, ".staff-nav [href$='/mistakes']")
        assert assistant.text(".mistake pre") == mina.text("#failing-input")

        mina.open(HOME)
        send(mina, "#comments a")
        assert mina.text(".line-comment") == "dan Count the neighbours. " + MARKUP
        assert mina.text(".commented-line code").startswith("if (abs(down)")

    def submit_late(self):
        mina = self.mina
        self.club.submit(JOON, self.lakes, RIGHT)
        self.course.pass_days(8)
        mina.write(RIGHT, f"/problems/{self.lakes}", "c")
        mina.submit()
        assert mina.verdict() == "AC" and "−20%" in mina.text(".counts-for")
        mina.open(HOME)
        assert mina.texts(".own-problems > li > a") == ["Ponds", "Lakes"]
        assert mina.text("#total") == "80 / 300" and "−20%" in mina.text("#homework-week1 .reasons")

    def extend(self):
        assistant = self.assistant
        assistant.open(HOME + "/homework/week1")
        assert table_of(assistant, "#results") == [["80 Late", "80"], ["100 Solved", "100"]]
        send(assistant, f"[data-login='{MINA}'] th a")
        assert not assistant.all(".set-points")
        assistant.click("#homework-week1 .extend summary")
        fill(assistant, due_week1=in_seoul(1), extension_reason_week1="진단서 " + MARKUP)
        send(assistant, "#homework-week1 .extend .form-row button")
        self.mina.open(HOME)
        assert self.mina.text("#total") == "100 / 300" and "진단서" in self.mina.text(".extension")
        check_page(self.mina)

    def rejudge(self):
        """Joon's program only says whether there is a lake, which the first version's sample cannot tell."""
        teacher, club = self.teacher, self.club
        club.publish(self.ponds, hidden=True, title="Ponds")
        number = club.submit(JOON, self.ponds, AC)
        assert self.course.totals()[JOON] == 300
        club.publish(self.ponds, hidden=True, title="Ponds", **CORNERS)
        teacher.open(f"/submissions/{number}")
        send(teacher, "[action='/staff/rejudges'] button")
        send(teacher, "[action$='/apply'] .primary:enabled")
        assert self.course.totals()[JOON] == 100
        teacher.open(f"{HOME}/students/{JOON}")
        teacher.click("#homework-week2 .set-points summary")
        fill(teacher, points_week2="120.5", override_reason_week2="Our tests were too weak")
        send(teacher, "#homework-week2 .set-points .form-row button")
        assert teacher.text("#total") == "220.5 / 300"

    def export(self, folder):
        teacher = self.teacher
        send(teacher, ".staff-nav [href$='/gradebook']")
        assert table_of(teacher, "#gradebook") == [["1", "100", "0", "100"], [MARKUP, "100", "120.5*", "220.5"]]
        teacher.driver.execute_cdp_cmd("Page.setDownloadBehavior", {"behavior": "allow", "downloadPath": str(folder)})
        teacher.click("#export")
        sheet = folder / "algo27-gradebook.csv"
        teacher.until(lambda: sheet.exists() and sheet.stat().st_size)
        assert sheet_rows(sheet.read_bytes()) == [["login", "name", "분반", "week1", "week2", "total"],
                                                  [MINA, "김미나", "1", "100", "0", "100"],
                                                  [JOON, "이준", MARKUP, "100", "120.5", "220.5"]]

    def copy(self):
        teacher = self.teacher
        send(teacher, ".staff-nav [href$='/settings']")
        fill(teacher, copy_id="algo28", starts="2099-03-02")
        send(teacher, "#copy button")
        assert teacher.texts(".homework h3 .chip") == ["Not open yet"] * 2
        assert self.club.get("coach", "/courses/algo28")["homework"][1]["opens"].startswith("2099-03-09")


@pytest.fixture
def term(home):
    with ExitStack() as stack:
        club = stack.enter_context(opened_club(home, explain_budget="60s"))
        browsers = [stack.enter_context(opened_browser(club.daemon, locale)) for locale in ("en", "en", "ko")]
        browsers[-1].driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", PHONE)
        yield Term(club, *browsers)


def test_a_term_from_the_roster_to_the_export(term, tmp_path):
    term.create()
    term.set_homework()
    term.ask_and_answer()
    term.submit_late()
    term.extend()
    term.rejudge()
    term.export(tmp_path)
    term.copy()
