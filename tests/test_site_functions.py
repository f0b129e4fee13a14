"""Function problems on the site: through the API, in a contest, and in Chromium."""

import html
import re

import pytest
from selenium.webdriver import Keys
from selenium.webdriver.support.ui import Select

from chromium import opened_browser
from contest_helpers import FUNCTION, FUNCTION_AC, opened_club, refusal

# It takes every free cell for a lake of its own.
WRONG = 'def solution(grid):\n    print("<b>rows</b>", len(grid))\n    return sum(row.count(0) for row in grid)\n'


@pytest.fixture(scope="module")
def club(home):
    with opened_club(home, explain_budget="200s") as made:
        yield made


@pytest.fixture(scope="module")
def problem(club):
    return club.publish(**FUNCTION)


def test_the_list_and_the_search_tell_a_function_problem(club, problem):
    for word in "function", "%ED%95%A8%EC%88%98":
        found = club.get(None, f"/problems?q={word}")["problems"]
        assert problem in [each["id"] for each in found] and all(each["is_function"] for each in found)
    assert "function-chip" in club.page(None, f"/?q={problem}")
    assert "function-chip" not in club.page(None, "/?q=maze-route")


def test_only_languages_with_a_driver_are_offered_and_taken(club, problem):
    offered = re.findall(r'<option value="(\w+)"[^>]* data-starter=', club.page("ann", f"/problems/{problem}"))
    assert {"cpp17", "python"} <= set(offered) <= set(club.get(None, f"/problems/{problem}")["function"]["languages"])
    assert '<option value="c"' not in club.page("ann", f"/problems/{problem}")
    for path in "/submissions", "/runs":
        reply = club.send("ann", problem, "#include <stdio.h>\nint main() {}\n", path)
        assert refusal(reply) == (400, "function.other_language")


def test_arguments_are_painted_and_a_fault_has_its_place_in_them(club, problem):
    path = f"/problems/{problem}/grid"
    read = club.do("ann", "POST", path, input="solution([[0, 1], [1, 1]])")
    painted = club.do("ann", "POST", path, cases=read["cases"], edits=[{"action": "paint", "cells": [3], "value": 0}])
    assert (painted["input"], painted["arguments"]) == ("2 2\n0 1\n1 0\n", "grid = [[0, 1], [1, 0]]\n")
    fault = club.do("ann", "POST", path, input="grid = [[0, 1],\n [1, 7]]")["fault"]
    assert fault["line"] == 2 and "7" in fault["message"]


def test_a_contest_withholds_the_expected_value_but_not_what_was_returned_or_printed(club):
    problem = club.publish(**FUNCTION)
    contest = club.contest(problems=[problem])
    assert "solution([[0]])" in html.unescape(club.page("ann", f"{contest.path}/problems/A"))
    test, = club.run("ann", "A", WRONG, contest=contest.id, input="[[0, 0]]")["tests"]
    assert (test["call"], test["returned_value"], test["printed"]) == ("solution([[0, 0]])", "2", "<b>rows</b> 1\n")
    assert test["expected"] is None and test["verdict"] is None and "expected_value" not in test

    wrong, right = contest.submit("ann", "A", WRONG), contest.submit("bob", "A", FUNCTION_AC)
    assert [club.get("coach", f"/submissions/{each}")["verdict"] for each in (wrong, right)] == ["WA", "AC"]
    club.wait_for(f"/submissions/{wrong}/explanation", "ready", "coach")
    assert "rows&lt;/b&gt; 1" in club.page("coach", f"/submissions/{wrong}")
    assert club.get("ann", f"/submissions/{wrong}/explanation")["status"] == "withheld"
    assert "rows&lt;/b&gt; 1" not in club.page("ann", f"/submissions/{wrong}")


def test_a_learner_starts_from_the_signature_and_sees_calls(club, problem):
    languages = club.get(None, f"/problems/{problem}")["function"]["languages"]
    starters = {name: each["starter"] for name, each in languages.items()}
    with opened_browser(club.daemon) as browser:
        browser.register()
        browser.open(f"/problems/{problem}")
        assert browser.code() == starters["cpp17"]
        Select(browser.find("#language")).select_by_value("python")
        browser.driver.refresh()
        assert browser.code() == starters["python"]
        assert browser.texts(".sample-call:not([hidden]) pre") == ["solution([[0]])", "1"]

        browser.type_over(WRONG)
        Select(browser.find("#language")).select_by_value("cpp17")
        assert browser.code() == starters["cpp17"]
        Select(browser.find("#language")).select_by_value("python")
        assert browser.code() == WRONG and not browser.all("#earlier-drafts li")
        browser.click("#start-again")
        assert browser.code() == starters["python"]
        browser.click("#earlier-drafts summary")
        browser.click("#earlier-drafts [data-slot=restore]")
        assert browser.code() == WRONG and not browser.all("#earlier-drafts li")

        browser.click("#run-on-own")
        browser.find("#painter [name=cols]").send_keys(Keys.UP)
        browser.square(0, 1).click()
        assert browser.run() == "0 of 1 passed" and browser.value("#own-text") == "grid = [[0, 0]]\n"
        shown = [browser.text(f".run-test [data-slot={name}]") for name in ("input", "expected", "actual", "printed")]
        assert shown == ["solution([[0, 0]])", "1", "2", "<b>rows</b> 1\n"]

        browser.submit()
        call = browser.text("#failing-input")
        assert call.startswith("solution([[0") and browser.text("#printed").startswith("<b>rows</b>")
        assert (browser.text("#expected"), browser.text("#actual")) == ("1", "2")
        browser.click("#try-input")
        browser.until(lambda: browser.value("#own-text") == call)
        browser.until(lambda: browser.text("#run-status") == "0 of 1 passed")
        browser.until(lambda: browser.texts("#own-tests pre") == [call])
