"""The code editor, own tests and comparisons, in one Chromium on one site. Each test is a new user."""

import itertools
import json

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.ui import Select

from chromium import opened_browser
from contest_helpers import opened_club, refusal
from harness import CHECKOUT

PROBLEM = "/problems/maze-route"
RIGHT = (CHECKOUT / "submissions/maze-route/accepted/bfs.py").read_text()
CRASHES = "row = input()\n\nprint([][0])\n"
USERS = (f"learner{number}" for number in itertools.count())


@pytest.fixture(scope="module")
def club(home):
    with opened_club(home, explain_budget="200s") as made:
        yield made


@pytest.fixture(scope="module")
def shared_browser(club):
    with opened_browser(club.daemon) as opened:
        yield opened


@pytest.fixture
def browser(shared_browser):
    shared_browser.driver.delete_all_cookies()
    shared_browser.user = next(USERS)
    shared_browser.register(shared_browser.user)
    shared_browser.script("localStorage.clear()")
    yield shared_browser
    assert shared_browser.driver.get_log("browser") == []


def choose(browser, language):
    Select(browser.find("#language")).select_by_value(language)


def place_cursor(browser, line=9999, ch=9999):
    browser.script("const [{ CodeMirror: editor }, line, ch] = arguments; editor.focus(); editor.setCursor(line, ch)",
                   browser.find(".CodeMirror"), line, ch)


def with_control(browser, key):
    ActionChains(browser.driver).key_down(Keys.CONTROL).send_keys(key).key_up(Keys.CONTROL).perform()


def marks(browser):
    """The number and the message of each marked line."""
    return browser.script("return [...document.querySelectorAll('.CodeMirror-code > :has(.line-note)')].map(line => "
                          "[+line.querySelector('.CodeMirror-linenumber').textContent, "
                          "line.querySelector('.line-note').textContent])")


def is_in_view(browser, selector):
    return browser.script("const { top, bottom } = arguments[0].getBoundingClientRect();"
                          "return top >= -1 && bottom <= innerHeight + 1", browser.find(selector))


def test_each_language_starts_from_its_starter_and_keeps_its_own_draft(browser, club):
    starters = club.get(None, PROBLEM)["starters"]
    browser.open(PROBLEM)
    assert browser.code() == starters["cpp17"] and "cin >> grid[row];" in browser.code()
    browser.click("#submit")
    assert browser.text("#solution-error").startswith("Write some code")
    browser.type_over("// in C++")
    choose(browser, "python")
    assert browser.code() == starters["python"]
    browser.type_over("# in Python")
    choose(browser, "cpp20")
    place_cursor(browser)
    with_control(browser, "z")
    assert browser.code() == "// in C++"
    choose(browser, "python")
    browser.driver.refresh()
    assert (browser.value("#language"), browser.code()) == ("python", "# in Python")
    browser.click("#start-again")
    assert (browser.code(), browser.texts("#earlier-drafts pre")) == (starters["python"], ["# in Python"])
    browser.open("/problems/ripening")
    assert browser.value("#language") == "python"


def test_a_draft_of_the_first_release_becomes_the_draft_of_its_language(browser):
    browser.script("localStorage.setItem(arguments[0], arguments[1])", f"draft/maze-route/{browser.user}",
                   json.dumps({"source": "# old", "language": "python", "input": "1 1 0 0 0 0\n.\n"}))
    browser.open(PROBLEM)
    assert (browser.value("#language"), browser.code()) == ("python", "# old")
    choose(browser, "c")
    browser.type_over("// new")
    browser.driver.refresh()
    choose(browser, "python")
    assert (browser.code(), browser.value("#own-text")) == ("# old", "1 1 0 0 0 0\n.\n")


def test_brackets_close_comments_toggle_and_text_is_found_and_replaced(browser):
    browser.write("", language="c")
    place_cursor(browser)
    browser.press("void f(", Keys.END, " {", Keys.ENTER, "a[0] = a[1];")
    assert browser.code() == "void f() {\n    a[0] = a[1];\n}"
    with_control(browser, "/")
    assert "\n    // a[0]" in browser.code()
    browser.click("#editor-comment")
    with_control(browser, "f")
    assert browser.driver.switch_to.active_element.accessible_name == "Find:"
    browser.press("a[", Keys.ENTER)
    assert len(browser.all(".cm-searching")) >= 2 and browser.all("#editor-card")
    browser.press(Keys.ESCAPE)
    with_control(browser, "h")
    browser.press(Keys.ENTER, "b[", Keys.ENTER, Keys.TAB, Keys.TAB, Keys.ENTER)
    assert browser.code() == "void f() {\n    b[0] = b[1];\n}"


def test_enter_tab_and_backspace_follow_the_programs_indentation(browser):
    browser.write("")
    for before, keys, added in (
            ("if a:\n\tif b:", [Keys.ENTER, "c", Keys.ENTER, Keys.BACKSPACE, "d"], "\n\t\tc\n\td"),
            ("if a:\n\tb", [Keys.ENTER, Keys.TAB, "c"], "\n\t\tc"),
            ("if a:\n  if b:  # c", [Keys.ENTER, "d", Keys.ENTER, Keys.BACKSPACE * 2, "else:"], "\n    d\nelse:"),
            ("def f():\n    if a: return", [Keys.ENTER, "return", Keys.ENTER, "f()"], "\n    return\nf()"),
            ("if a:\n  b\nif c:\n  d\nif e:\n     f(1,\n  2)", [Keys.ENTER, "g"], "\n     g")):
        browser.type_over(before)
        place_cursor(browser)
        browser.press(*keys)
        assert browser.code() == before + added
    choose(browser, "c")
    browser.type_over("int main() {\n\tif (a) {")
    place_cursor(browser)
    browser.press(Keys.ENTER, "b;", Keys.ENTER, "}")
    assert browser.code() == "int main() {\n\tif (a) {\n\t\tb;\n\t}"


def test_the_panes_are_resized_by_pointer_and_keyboard_and_stay_so(browser):
    def size():
        rectangle = browser.find(".CodeMirror").rect
        return rectangle["width"], rectangle["height"]

    browser.open(PROBLEM)
    width, height = size()
    ActionChains(browser.driver).drag_and_drop_by_offset(browser.find("#editor-height"), 0, 60).perform()
    browser.find("#statement-width").send_keys(Keys.ARROW_LEFT * 3)
    resized = size()
    assert resized[0] > width + 80 and abs(resized[1] - height - 60) < 10
    browser.driver.refresh()
    assert size() == resized


def test_code_in_another_language_is_noticed_before_it_is_run(browser):
    browser.write(RIGHT, language="cpp17")
    browser.click("#run")
    assert browser.text("#wrong-language-text") == "This code looks like Python 3, but the language is set to C++17."
    assert browser.text("#run-status") == ""
    browser.press(Keys.ENTER)
    browser.until(lambda: "passed" in browser.text("#run-status"))
    assert (browser.value("#language"), browser.code()) == ("python", RIGHT)
    assert not browser.all(".run-test .verdict-WA")

    choose(browser, "c")
    browser.type_over("print(int(input()))")
    browser.click("#run")
    browser.click("#wrong-language [data-slot=keep]")
    browser.until(lambda: browser.all("[data-slot=log]"))
    choose(browser, "python")
    assert (browser.code(), browser.texts("#earlier-drafts pre")) == ("print(int(input()))", [RIGHT])


def test_the_language_of_every_bundled_solution_is_told(browser):
    languages = {".c": "c", ".cpp": "cpp17", ".java": "java", ".py": "python", ".js": "javascript", ".go": "go",
                 ".rs": "rust", ".kt": "kotlin"}
    paths = [path for folder in ("submissions", "tests/solutions", "tests/benchmarks/buggy")
             for path in (CHECKOUT / folder).rglob("*") if path.suffix in languages]
    guesses = browser.script(
        "const [sources, offered] = arguments; return import('/static/problem/languages.js').then(module => "
        "sources.map(([code, own]) => [own, own === 'python' ? 'cpp17' : 'python'].map("
        "chosen => module.otherLanguageOf(code, chosen, offered, '') ?? null)))",
        [[path.read_text(), languages[path.suffix]] for path in paths], list(languages.values()))
    assert len(paths) > 100
    assert [path for path, (as_own, _) in zip(paths, guesses) if as_own] == []
    assert [(path, found) for path, (_, found) in zip(paths, guesses)
            if found != languages[path.suffix] and (path.suffix, found) != (".cpp", "c")] == []


@pytest.mark.parametrize("language, source, words", [
    ("c", "int main() {\n  return missing;\n}", "undeclared"),
    ("cpp17", "#include <algorithm>\nint main() { std::sort(1, 2); }", ""),
    ("java", "class Main {\n  int a = missing;\n}", "cannot find symbol"),
    ("python", "a = 1\nb = (2 3)", "SyntaxError"), ("python", "a = 1\n  b = 2", "IndentationError"),
    ("javascript", "let a;\nlet 1;", "SyntaxError"), ("go", "package main\nfunc main() { missing() }", "undefined"),
    ("rust", "fn main() {\n  missing();\n}", "cannot find")])
def test_a_compile_error_is_marked_on_its_line(shared_browser, judge, club, language, source, words):
    judge.require_language(language)
    run = club.do("ann", "POST", "/runs", problem="maze-route", language=language, source=source)
    log = club.wait_for(f"/runs/{run['id']}", who="ann")["compile_log"]
    shared_browser.open("/login")
    first, *_ = shared_browser.script(
        "return import('/static/problem/faults.js').then(module => module.compileErrorsIn(arguments[0]))", log)
    assert first["line"] == 2 and first["message"] and words in first["message"], log


def test_a_mark_moves_with_its_line_and_goes_when_that_is_edited(browser):
    browser.write("a = 1\nb = (2 3)\n")
    browser.run()
    assert [line for line, _ in marks(browser)] == [2]
    browser.type_over(CRASHES)
    browser.run()
    (line, message), = marks(browser)
    assert line == 3 and "IndexError" in message
    place_cursor(browser, 0, 0)
    browser.press(Keys.ENTER)
    assert browser.texts("#line-marks button") == ["Go to line 4"]
    browser.find("#line-marks button").send_keys(Keys.ENTER)
    browser.press("#")
    assert "\n#print" in browser.code() and not marks(browser) and not browser.find("#line-marks").is_displayed()


def test_a_counterexample_runs_is_kept_as_a_test_and_the_fix_can_be_compared(browser):
    wrong = RIGHT + "[][0]\n"
    browser.write(wrong)
    browser.submit()
    first = browser.find("#submission").get_attribute("data-id")
    browser.find(".location")
    failing = browser.text("#failing-input")
    browser.click("#try-input")
    browser.until(lambda: browser.text("#run-status") == "0 of 1 passed")
    assert browser.text(".run-test [data-slot=input]") == failing
    browser.until(lambda: is_in_view(browser, ".run-test summary") and is_in_view(browser, "[data-slot=actual]"))

    browser.open(PROBLEM)
    browser.until(lambda: browser.texts("#line-marks button") == [f"Go to line {wrong.count(chr(10))}"])
    browser.click("#run-on-own")
    browser.find("#own-text").clear()
    browser.find("#own-text").send_keys("1 3 0 0 0 2\n...\n")
    browser.click("#keep-test")
    browser.until(lambda: browser.text("#test-count") == "2")
    browser.type_over(RIGHT)
    browser.driver.refresh()
    browser.click("#run-on-tests")
    assert browser.run() == "2 of 2 passed" and not marks(browser)
    assert browser.texts(".run-test [data-slot=name]") == [f"Counterexample from #{first}", "Test 1"]
    browser.click("#own-tests [data-slot=remove]")
    browser.driver.switch_to.alert.accept()
    browser.click("#own-tests [data-slot=open]")
    assert (browser.text("#test-count"), browser.value("#own-text")) == ("1", "1 3 0 0 0 2\n...\n")

    browser.type_over("# <b>fixed</b>\n" + RIGHT)
    browser.submit()
    browser.click("#compare")
    assert browser.text(".compared .older a") == f"#{first}"
    assert (browser.texts(".removed code"), browser.texts(".added code")) == (["[][0]"], ["# <b>fixed</b>"])

    browser.script("localStorage.clear()")
    browser.open(PROBLEM)
    assert browser.value("#language") == "python"
    browser.until(lambda: browser.texts("#own-tests pre") == [failing])


def test_more_tests_than_one_run_takes_are_run_and_an_invalid_one_is_named(browser):
    def keep(inputs):
        browser.script("localStorage.setItem(arguments[0], arguments[1])", f"tests/maze-route/{browser.user}",
                       json.dumps([{"input": text, "number": number} for number, text in enumerate(inputs, 1)]))

    inputs = [f"1 {cols} 0 0 0 {cols - 1}\n{'.' * cols}\n" for cols in range(2, 14)]
    keep(inputs)
    browser.write(RIGHT)
    browser.click("#run-on-tests")
    assert browser.run() == "12 of 12 passed" and browser.texts(".run-test [data-slot=input]") == inputs
    keep([inputs[0], "nonsense"])
    browser.run()
    assert browser.text("#solution-error").startswith("Test 2: ")
    browser.forgive("400")


def test_a_contest_withholds_counterexamples_and_the_answers_to_several_inputs(club):
    problem = club.publish()
    path = f"/problems/{problem}/counterexamples"
    submission = club.do("ann", "POST", "/submissions", problem=problem, language="python", source="print(-5)")["id"]
    club.wait_for(f"/submissions/{submission}/explanation", "ready", "ann")
    (found,), others = (club.get(who, path)["counterexamples"] for who in ("ann", "bob"))
    assert found["submission"] == submission and others == []
    club.contest(problems=[problem])
    assert club.get("ann", path)["counterexamples"] == []
    tests = club.run("ann", problem, "print(1)", language="python", inputs=[found["input"]] * 2)["tests"]
    assert [(test["expected"], test["verdict"]) for test in tests] == [(None, None)] * 2
    for inputs in ([], [1], "1", [found["input"]] * 11):
        assert refusal(club.send("ann", problem, "print(1)", "/runs", language="python", inputs=inputs)) == (
            400, "field.bad")


def test_on_a_phone_lines_wrap_and_hangul_is_composed(browser):
    command = browser.driver.execute_cdp_cmd
    agent = browser.script("return navigator.userAgent")
    command("Emulation.setUserAgentOverride", {"userAgent": "Mozilla/5.0 (Linux; Android 14) Chrome/130.0 Mobile"})
    command("Emulation.setDeviceMetricsOverride", {"width": 375, "height": 700, "deviceScaleFactor": 1, "mobile": True})
    command("Emulation.setTouchEmulationEnabled", {"enabled": True})
    try:
        line = "# " + "word " * 30
        browser.write(line)
        assert browser.find(".CodeMirror-line").rect["height"] > 60
        assert browser.script("return document.documentElement.scrollWidth") <= 375
        place_cursor(browser)
        for steps in ("ㅎ하한", "ㄱ그글"):
            for step in steps:
                command("Input.imeSetComposition", {"text": step, "selectionStart": 1, "selectionEnd": 1})
                browser.until(lambda: browser.code().endswith(step))
            command("Input.insertText", {"text": steps[-1]})
        browser.until(lambda: browser.code() == line + "한글")
        browser.click("#editor-plain")
        browser.find("#source").send_keys("!")
        browser.driver.refresh()
        assert browser.code() == line + "한글!"
    finally:
        command("Emulation.setTouchEmulationEnabled", {"enabled": False})
        command("Emulation.clearDeviceMetricsOverride", {})
        command("Emulation.setUserAgentOverride", {"userAgent": agent})
