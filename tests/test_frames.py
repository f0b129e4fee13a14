"""The frames that a reference draws: in the terminal, in an SVG file and in Chromium."""

from xml.etree import ElementTree

import pytest
from selenium.webdriver import Keys

from chromium import opened_browser

SPEC = """
format: 1
title: Walk
limits: {time: 2s, memory: 256MiB}
vars: {C: 3..6}
input:
  - line: C
  - board: {rows: 1, cols: C}
  - list: {name: moves, count: 1..6, layout: joined, each: m, fields: {m: [R, L]}}
reference: {file: solve.py}
samples: [{input: "3\\nRL\\n", output: "0"}]
tests: [{input: "3\\nRRRL\\n"}]
"""
REFERENCE = """import os
width, moves, col = int(input()), input(), 0
lines = ["frame", "piece 0 0 0 0 0 W", "caption en <img src=x id=planted>", "caption ko 시작"]
for index, move in enumerate(moves):
    step = 1 if move == "R" else -1
    col = min(max(col + step, 0), width - 1)
    lines += ["frame", f"piece 0 {col} 0 0 {step} W", f"item {index} moves", f"caption en At {col}."]
print(col)
if "GRIDJUDGE_DRAWING" in os.environ:
    with open(os.environ["GRIDJUDGE_DRAWING"], "w", encoding="utf-8") as file:
        file.write("\\n".join(lines))
"""
WALKS_OFF_THE_RIGHT_END = """input()
col = 0
for move in input():
    col = max(col + (1 if move == "R" else -1), 0)
print(col)
"""


@pytest.fixture
def walk(judge):
    problem = judge.problem(SPEC, "walk")
    judge.write("problems/walk/solve.py", REFERENCE)
    return problem


def test_explain_shows_the_frames_in_the_terminal_and_in_a_file(judge, walk, tmp_path):
    file = judge.write("a.py", WALKS_OFF_THE_RIGHT_END)
    result = judge("explain", walk, file, "--no-fix", "--svg", tmp_path / "a.svg")
    assert result.status == 1, result
    last_step = "Step 3 (item 3 of the moves, `R`): At 2."
    assert last_step in result.out and "W→" in result.out
    texts = list(ElementTree.parse(tmp_path / "a.svg").getroot().itertext())
    assert last_step in texts and "Step 0: <img src=x id=planted>" in texts


def shown(browser):
    """The position, the caption, the current item and the column of the piece."""
    piece = browser.find(".playback [data-frames][display=inline] circle")
    return (browser.text("[data-slot=position]"), browser.text(".playback .is-current"),
            browser.texts(".playback [aria-current] small"), piece.get_attribute("cx"))


def test_a_sample_and_a_counterexample_play_in_the_browser_but_no_sample_plays_during_a_contest(idle_daemon, walk):
    idle_daemon.configure(queue={"explain_budget": "200s"})
    assert idle_daemon.command("problem", "publish", walk).status == 0
    daemon = idle_daemon.start()
    with opened_browser(daemon) as browser:
        browser.driver.execute_cdp_cmd("Emulation.setEmulatedMedia",
                                       {"features": [{"name": "prefers-reduced-motion", "value": "reduce"}]})
        browser.register()
        browser.write(WALKS_OFF_THE_RIGHT_END, "/problems/walk")
        assert shown(browser) == ("0 / 2", "<img src=x id=planted>", [], "0.5") and not browser.all("#planted")
        browser.click("[data-slot=forward]")
        assert shown(browser) == ("1 / 2", "At 1.", ["#1"], "1.5")

        browser.submit()
        assert browser.text("#failing-input") == "3\nRRR\n"
        assert shown(browser) == ("3 / 3", "At 2.", ["#3"], "2.5")
        browser.find("[data-slot=play]").send_keys(Keys.HOME, Keys.ARROW_RIGHT)
        assert shown(browser) == ("1 / 3", "At 1.", ["#1"], "1.5")
        browser.find("[data-slot=slider]").send_keys(Keys.SPACE)
        browser.until(lambda: browser.text("[data-slot=position]") == "3 / 3")
        assert browser.text("[data-slot=play]") == "Play"

    coach = daemon.add_user("coach", "admin")
    daemon.api("POST", "/contests", {"id": "cup", "title": "Cup", "start": "now", "duration": "2h",
                                     "problems": ["walk"]}, user=coach)
    assert daemon.api("GET", "/problems/walk")["samples"][0]["drawing"]["playbacks"] == []
