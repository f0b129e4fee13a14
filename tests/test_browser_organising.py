"""Notifications, the question before submitting alone, and the forms that change a contest, in Chromium."""

import pytest

from chromium import opened_browser
from contest_helpers import CE, opened_club

SCREENS = {"phone": (375, 700), "laptop": (1280, 720), "projector": (1920, 1080)}

# The scroll positions at which the notifications overlap an element.
OVERLAPS = """
const [tray, target] = ["#notifications", arguments[0]].map((selector) => document.querySelector(selector));
const found = [];
for (let top = 0; top < document.documentElement.scrollHeight; top += 40) {
  scrollTo({top, behavior: "instant"});
  const [a, b] = [tray.getBoundingClientRect(), target.getBoundingClientRect()];
  if (a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom) found.push(top);
}
scrollTo({top: 0, behavior: "instant"});
return found;
"""


@pytest.fixture(scope="module")
def club(home):
    with opened_club(home) as made:
        yield made


@pytest.fixture(scope="module")
def browser(club):
    with opened_browser(club.daemon) as made:
        yield made


def visit(browser, club, who, path, screen="laptop"):
    resize(browser, screen)
    browser.driver.execute_cdp_cmd("Network.clearBrowserCookies", {})
    for name, value in club.browser(who).cookies.items():
        if value:
            browser.driver.execute_cdp_cmd("Network.setCookie", {"name": name, "value": value, "url": club.daemon.url})
    browser.open(path)


def resize(browser, screen):
    width, height = SCREENS[screen]
    browser.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride",
                                   {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False})


def members(contest):
    return {team["name"]: team["members"] for team in contest.get("coach", "/teams")["teams"]}


def test_notifications_cover_neither_the_standings_nor_submit(club, browser):
    contest = club.contest(roster=["ann", "bob", "cho", "dan"])
    for text in "**Pizza** at $N^2$", "A long list:\n" + "\n- item" * 60, "word " * 700:
        contest.do("coach", "POST", "/announcements", text=text)
    for page, target in ("/standings", "#scoreboard"), ("/problems/A", "#editor-card"):
        visit(browser, club, "ann", contest.path + page)
        browser.until(lambda: len(browser.all(".notification")) == 3)
        assert browser.text(".notification strong") == "Pizza" and browser.driver.title.startswith("(3) ")
        for screen in SCREENS:
            resize(browser, screen)
            assert browser.script(OVERLAPS, target) == [], (page, screen)
            assert browser.script("return document.documentElement.scrollWidth <= innerWidth"), (page, screen)
            if page == "/standings":
                assert browser.find("#rows tr").rect["y"] < SCREENS[screen][1], screen


def test_a_correction_replaces_its_notification_and_a_private_answer_is_not_shown(club, browser):
    contest = club.contest(roster=["bob"])
    announcement = contest.do("coach", "POST", "/announcements", text="Pizza")["id"]
    question = contest.do("bob", "POST", "/clarifications", text="Askmark?")["id"]
    visit(browser, club, "bob", contest.path + "/standings")
    assert browser.text(".notification [data-slot=answer]") == "Pizza"
    contest.do("coach", "PATCH", f"/announcements/{announcement}", text="Pasta")
    contest.do("coach", "POST", f"/clarifications/{question}/answer", text="Replymark")
    headings = ["New answer", "Corrected announcement"]
    browser.until(lambda: browser.texts(".notification [data-slot=heading]") == headings)
    assert browser.texts(".notification [data-slot=answer]")[1] == "Pasta"
    assert [word for word in ("Askmark", "Replymark", "Pizza") if word in browser.driver.page_source] == []
    browser.click(".notification [data-slot=heading]")
    assert browser.text(".reply").endswith("Replymark")


def test_submitting_alone_in_a_team_contest_asks_first(club, browser):
    contest = club.contest(problems=[club.publish()], team_size=2)
    page = contest.path + "/problems/A"
    for who in "ann", "bob":
        visit(browser, club, who, page, "phone")
        browser.write(CE, page)
        assert not browser.find("#alone-question").is_displayed()
        browser.click("#submit")
        browser.until(browser.find("#alone-question").is_displayed)
        browser.forgive("409")
        assert who not in str(members(contest))
        if who == "ann":
            browser.click("#submit-alone")
            browser.find("#submission")
        else:
            browser.click("#join-first")
            browser.find("#team").send_keys("Owls\n")
            browser.find("#own-team")
            browser.open(page)
            assert browser.code() == CE
            browser.submit()
    assert members(contest) == {"ann": ["ann"], "Owls": ["bob"]}


def test_a_co_organiser_changes_the_problems_and_moves_a_member(club, browser):
    contest = club.contest(start="in 10m", roster=[{"Owls": ["ann", "bob"]}, "cho"], organisers=["dan"])
    visit(browser, club, "dan", contest.path + "/manage")
    assert not browser.all("#delete, #set-organisers")
    browser.click("#change-problems summary")
    browser.click("#picked li:first-child [data-slot=remove]")
    browser.find("#pick-filter").send_keys("maze-cells\n")
    browser.click("#save-problems")
    browser.find(".form-notice")
    assert [problem["id"] for problem in contest.get("dan")["problems"]] == [club.problems[1], "maze-cells"]

    browser.open(contest.path + "/manage?q=bob")
    browser.click(".team-list summary")
    browser.find("#move-bob").send_keys("cho\n")
    browser.driver.switch_to.alert.accept()
    browser.until(lambda: members(contest) == {"Owls": ["ann"], "cho": ["bob", "cho"]})
