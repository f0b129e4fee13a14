"""Other judges' numbers, input.txt and PyPy, on the site and in its API."""

from urllib.parse import quote

import pytest
from selenium.webdriver import Keys

from chromium import opened_browser
from contest_helpers import AC, counter, opened_club, refusal
from course_helpers import Course, week

FROM_FILE = 'import sys\nsys.stdin = open("input.txt")\nprint(int("0" in sys.stdin.read().split()[2:]))\n'
# CPython needs several seconds for it, and PyPy a fraction of one.
SLOW = ('def count():\n    total = 0\n    for _ in range(int("99999999")):\n        total += 1\n    return total\n'
        'print(["0" in open(0).read().split()[2:]].count({"99999999": True}[str(count())]))\n')
TIGHT = {"limits": {"time": "60s", "memory": "256MiB", "languages": {"python": {"time": "100ms"}}}}


@pytest.fixture(scope="module")
def club(home):
    with opened_club(home) as opened:
        yield opened


@pytest.fixture(scope="module")
def browser(club):
    with opened_browser(club.daemon) as opened:
        opened.register()
        yield opened


def found(club, words, who="ann", key="problems"):
    return [problem["id"] for problem in club.get(who, f"/problems?q={quote(words)}").get(key, [])]


def test_another_judges_number_or_address_finds_the_problem(club):
    for typed, problem in [("#7576", "ripening"), ("7576번", "ripening"), ("백준 7576", "ripening"),
                           ("https://www.acmicpc.net/problem/7576", "ripening"), ("LeetCode 200", "mould-patches"),
                           ("https://leetcode.com/problems/number-of-islands/", "mould-patches")]:
        assert found(club, typed) == [problem]
        assert club.get("ann", "/problems/" + quote(typed, safe=""))["id"] == problem
    assert found(club, "#200") == ["mould-patches"] and found(club, "백준 200번") == []
    assert "ripening" in found(club, "ripneing", key="similar")
    shown = club.get("ann", "/problems/mould-patches")
    assert shown["aliases"] == ["leetcode-200"]
    assert shown["same_format_as"] == [{"site": "leetcode", "number": "200", "name": "LeetCode 200"}]


def test_a_contest_withholds_the_other_judges_number(club):
    problem = club.publish(aliases=["98765"], title="Quiet ponds")
    contest = club.contest(problems=[problem])
    for path in f"/problems/{problem}", f"{contest.path}/problems/A":
        assert "98765" not in club.page("ann", path) and "Baekjoon 98765" in club.page("coach", path)
    assert found(club, "BOJ 98765") == found(club, "BOJ 98765", key="similar") == []
    assert "Quiet ponds" not in club.page("ann", "/submissions?problem=9876")
    contest.go_to(121)
    assert "Baekjoon 98765" in club.page("ann", f"/problems/{problem}") and found(club, "BOJ 98765") == [problem]


def test_a_filter_takes_a_title_and_answers_a_typo(club):
    problem = club.publish(title={"en": "Frozen harbour", "ko": "얼어붙은 항구"})
    club.publish(title="Frozen harvest moon", hidden=True)
    contest = club.contest(problems=[problem])
    number = contest.submit("ann", "A", AC)
    listed, = club.get("ann", "/submissions?problem=" + quote("얼어붙은 항구"))["submissions"]
    assert listed["id"] == number
    mistyped = club.call("ann", "GET", "/submissions?problem=frozen+harbuor")
    assert refusal(mistyped) == (404, "catalogue.unknown") and problem in mistyped.text
    for who, path in [("ann", "/submissions"), ("admin", "/staff/submissions"), ("ann", contest.path + "/submissions"),
                      ("coach", contest.path + "/submissions")]:
        for typed in "frozen+harbour", "frozen+harbuor", quote("얼어붙은항구"):
            assert f'/submissions/{number}"' in club.page(who, f"{path}?problem={typed}")
        page = club.page(who, f"{path}?problem=zzzzzzzz")
        assert 'id="inexact-filter"' in page and f'/submissions/{number}"' not in page
    assert "harvest moon" not in club.page("ann", "/submissions?problem=frozen")
    assert club.browser("ann").get("/staff/submissions?problem=zzzzzzzz").status == 403


def test_input_txt_is_supplied_only_outside_contests(club):
    problem = club.publish()
    record = club.get("ann", f"/submissions/{club.submit('ann', problem, FROM_FILE)}")
    assert (record["verdict"], [each["code"] for each in record["warnings"]]) == ("AC", ["warning.input_file"])
    test, = club.run("ann", problem, FROM_FILE, input="1 1\n1\n")["tests"]
    assert (test["verdict"], test["notes"][0]["code"]) == ("AC", "warning.input_file")
    contest = club.contest(problems=[problem])
    record = club.get("bob", f"/submissions/{contest.submit('bob', 'A', FROM_FILE)}")
    assert (record["verdict"], record["tests"][0]["notes"][-1]["code"]) == ("RTE", "cause.file")
    assert "warnings" not in record and club.run("bob", "A", FROM_FILE, contest=contest.id)["verdict"] == "RTE"


def test_the_site_explains_the_real_fault_of_a_program_that_reads_input_txt(club):
    problem = club.publish(tests=[{"input": "2 2\n0 1\n1 0\n"}], show_tests=True)
    source = counter(reach=2).replace("int main() {", 'int main() { freopen("input.txt", "r", stdin);')
    explained = club.wait_for(f"/submissions/{club.submit('ann', problem, source)}/explanation", "ready")
    assert (explained["counterexample"]["expected"].strip(), explained["counterexample"]["actual"]) == ("2", "1\n")


def test_a_page_says_that_pypy_would_pass_unless_help_is_withheld(club, browser, judge):
    judge.require_language("pypy")
    problem = club.publish(**TIGHT)
    browser.write(SLOW, f"/problems/{problem}")
    browser.submit()
    assert browser.verdict() == "TLE" and "passes every test in PyPy 3" in browser.text("#faster-language")
    path = f"/submissions/{club.submit('ann', problem, SLOW)}/explanation"
    assert club.wait_for(path, "ready", "ann")["faster_language"]["language"] == "pypy"
    course = Course.made(club, week("week1", [problem], help="line"), students=["ann"])
    assert "faster_language" not in club.get("ann", path)
    course.do("coach", "PATCH", "/homework/week1", help="fix")
    assert "faster_language" in club.get("ann", path)
    club.contest(problems=[problem], allow_explanations=True)
    assert "faster_language" not in club.get("ann", path) and "faster_language" in club.get("coach", path)


def test_a_learner_searches_by_number_submits_with_input_txt_and_filters_with_a_typo(club, browser):
    problem = club.publish(aliases=["87654"], title="Salt marshes")
    browser.open("/")
    browser.find("[name=q]").send_keys("백준 87654번", Keys.ENTER)
    browser.click(".is-filtered .list-title")
    assert browser.text("#same-format").split() == "Same input and output format as Baekjoon 87654".split()
    browser.write(FROM_FILE, f"/problems/{problem}")
    browser.submit()
    assert browser.verdict() == "AC" and "Other judges" in browser.text(".result-warning")
    browser.open("/submissions")
    browser.find("#problem").send_keys("slat marshes", Keys.ENTER)
    assert browser.text("#inexact-filter a") == "Salt marshes"
    browser.open("/problems/marhses")
    browser.click("#search-instead")
    browser.click(f"#similar a[href='/problems/{problem}']")
    browser.forgive("404")
