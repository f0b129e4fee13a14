"""Runs the commands in the guides for learners, organisers and teachers, in both languages, beside a real daemon."""

import re
import shlex

import pytest
import yaml

from course_helpers import sheet_rows
from doc_pages import BLOCK, DocPage
from harness import CHECKOUT
from queue_helpers import SPEC


def run_all(page, judge, commands):
    for command in commands:
        done = page.run(judge, command)
        assert done.status == 0, (command, done)


def test_the_guide_to_contests_has_the_same_commands_in_both_languages_apart_from_names_and_announcements():
    english, korean = ([re.sub(r'"[^"]+"|(?<=--team )\S+|(?<=--search )\S+', "TEXT", command)
                        for command in DocPage("organising.md", locale).commands()] for locale in ("en", "ko"))
    assert english == korean


def test_the_guide_to_contests_leads_to_exported_results(judge, idle_daemon):
    page = DocPage("organising.md", "ko")
    serve, *commands = page.commands()
    assert serve == "scripts/run serve --listen 0.0.0.0:8080"
    site = idle_daemon.start()  # in place of that command, so that it listens only on loopback
    judge.write("config/contests/friday.yaml", (CHECKOUT / "config/contests/friday.yaml").read_bytes())
    judge.write("class.csv", page.only_block("csv"))
    judge.problem(SPEC, "lake")
    for name in ("joon", "ara", "theo"):
        site.add_user(name)

    pin = commands.index("gridjudge contest pin friday lake")
    run_all(page, judge, commands[:pin - 1])
    judge.problem(SPEC + "difficulty: 2\n", "lake")
    run_all(page, judge, commands[pin - 1:pin + 1])
    assert site.request("GET", "/api/v1/problems/lake").status == 404, "a new version must stay hidden"
    run_all(page, judge, commands[pin + 1:])

    assert "mina" in (judge.workspace / "slips.html").read_text()
    assert "hana" in (judge.workspace / "friday-export/standings.csv").read_text()
    announcement, = site.command("contest", "announcements", "friday", "--json").json["announcements"]
    assert "**0**" in str(announcement)
    assert [each["id"] for each in site.api("GET", "/contests/friday")["problems"]][3:] == ["lake"]

    judge.write("class.csv", DocPage("organising.md", "en").only_block("csv"))
    assert site.command("user", "import", "class.csv", "--keep-existing").status == 0


@pytest.mark.parametrize("locale", ["en", "ko"])
def test_the_guide_to_courses_leads_to_a_gradebook(judge, daemon, locale):
    page = DocPage("courses.md", locale)
    judge.write("algo27.yaml", page.only_block("yaml"))
    judge.write("class.csv", page.only_block("csv"))
    daemon.add_user("ta1")
    run_all(page, judge, page.commands())
    assert [(row[0], row[-1]) for row in sheet_rows((judge.workspace / "grades.csv").read_bytes())] == [
        ("login", "total"), ("20270001", "50"), ("20270002", "0")]
    assert daemon.command("course", "show", "algo28", "--json").json["homework"][0]["opens"].startswith("2027-09-01")


def test_the_table_of_course_commands_names_real_commands_and_options(judge):
    """Its commands have placeholders, so they are compared with the help."""
    table = DocPage("courses.md", "en").text.partition("| Command | Does |")[2]
    rows = list(re.finditer(r"^\| (`.*?) \| .*$", table, re.MULTILINE))
    assert len(rows) > 10
    for row in rows:
        options = set()
        for group, name in re.findall(r"`(?:(course|user) )?([a-z]+)[^`]*`", row[1]):
            words = [group or "course", name]
            shown = judge(*words, "--help").out
            assert f"Usage: gridjudge {' '.join(words)}" in shown, words
            options.update(re.findall(r"--[\w-]+", shown))
        assert set(re.findall(r"--[\w-]+", row[0])) <= options, row[0]


def test_the_learners_guide_has_the_same_commands_and_program_in_both_languages():
    english, korean = DocPage("learning.md", "en"), DocPage("learning.md", "ko")
    assert english.commands() == korean.commands()
    assert english.only_block("python") == korean.only_block("python")


def test_the_learners_guide_leads_from_a_wrong_answer_to_an_accepted_one(judge, daemon):
    page = DocPage("learning.md", "en")
    program = page.only_block("python")
    judge.write("mine.py", program)
    user = daemon.add_user("mina")
    said = {}
    for command in page.commands():
        name = shlex.split(command)[1]
        if name == "login":
            done = page.run(judge, f"gridjudge login {daemon.url}", stdin=f"mina\n{user['password']}\n")
        else:
            done = page.run(judge, command)
        assert done.status == (1 if name in ("run", "explain") else 0), (command, done)
        said[name] = done.out
        if name == "explain":
            assert "Add `(-1, 0)` to `MOVES`" in page.text
            judge.write("mine.py", program.replace("MOVES = [", "MOVES = [(-1, 0), "))
    assert "never moved up" in " ".join(said["explain"].split()), said["explain"]
    assert "AC" in said["status"]
    assert "def solution(" in (judge.workspace / "solution.py").read_text()


@pytest.mark.parametrize("name, locale", [
    ("learning.md", "en"), ("learning.md", "ko"), ("organising.md", "ko"), ("courses.md", "ko")])
def test_the_names_in_bold_are_those_on_the_site(name, locale):
    labels = {re.sub(r" ?\(.*\)$", "", text) for path in CHECKOUT.glob(f"judge/base/messages/pages_*.{locale}.yaml")
              for text in (yaml.load(path.read_text(encoding="utf-8"), yaml.BaseLoader) or {}).values()}
    prose = re.sub(BLOCK + "|`[^`]*`", "", DocPage(name, locale).text, flags=re.DOTALL | re.MULTILINE)
    # A bold sentence is the heading of a step.
    names = {part for bold in re.findall(r"\*\*(.+?)\*\*", prose) if bold[-1] != "." for part in bold.split(" → ")}
    assert names and names - labels == set()
