"""The `contest` commands and `submit --contest`. What needs a verdict has a real daemon."""

import csv
import io
import json
import zipfile
from datetime import datetime, timedelta

import pytest

from daemon import eventually
from harness import CHECKOUT
from queue_helpers import SPEC, publish, rows

FRIDAY = """\
format: 1
id: friday
title: Friday practice
start: 2027-01-08 19:00 +09:00    # or a time with a zone's name, or "now" or "in 10m", resolved at creation
duration: 2h
freeze: 30m                       # the length of the final period
scoring: icpc                     # or ioi
problems: [maze-cells, ripening, break-one-wall]
"""

# Every answer is 1, and each number of rows is a subtask.
THIRDS = SPEC.replace("tests: []", """\
tests: [{family: fill, size: 2x1, with: free}, {family: fill, size: 3x1, with: free}]
subtasks:
  - {name: one, points: 1, vars: {R: 1..1}}
  - {name: two, points: 1, vars: {R: 2..2}}
  - {name: more, points: 1, vars: {R: 3..9}}
""")


def passing(subtasks):
    return f"print(int(input()[0] in '{subtasks}'))\n"


RIGHT, WRONG, BROKEN = passing("123"), passing(""), "print(\n"


def friday(**changes):
    """A key that is new goes at the end, and None takes one out."""
    values = {**dict(line.split(": ", 1) for line in FRIDAY.splitlines()), **changes}
    return "".join(f"{key}: {value}\n" for key, value in values.items() if value is not None)


class ContestCommands:
    """The `contest` commands, on the database itself or, as `user`, through the daemon."""

    def __init__(self, daemon, user=None):
        self.daemon, self.judge, self.user = daemon, daemon.judge, user

    def run(self, *words):
        if not self.user:
            return self.daemon.command(*words)
        return self.judge(*words, "--server", self.daemon.url, env={"GRIDJUDGE_TOKEN": self.user["token"]})

    def __call__(self, *words):
        result = self.run("contest", *words)
        assert result.status == 0, result
        return result

    def json(self, *words):
        return self(*words, "--json").json

    def refusal(self, *words):
        result = self.run("contest", *words)
        assert (result.status, result.out) == (2, ""), result
        return result.err

    def create(self, **changes):
        return self.json("create", self.judge.write("friday.yaml", friday(**changes)))

    def submit(self, problem, source, *options):
        return self.run("submit", problem, self.judge.write("a.py", source), *options)

    def teams(self):
        return {team["name"]: team["members"] for team in self.json("teams", "friday")["teams"]}


@pytest.fixture
def local(idle_daemon):
    idle_daemon.configure(queue={"explain_budget": "1s"})
    return ContestCommands(idle_daemon)


@pytest.fixture(params=["local", "remote"])
def contest_cli(request, local):
    if request.param == "local":
        return local
    return ContestCommands(local.daemon.start(), local.daemon.add_user("sam", "setter"))


def people(daemon, *names):
    return [ContestCommands(daemon, daemon.add_user(name)) for name in names]


def between(contest, first, last):
    return datetime.fromisoformat(contest[last]) - datetime.fromisoformat(contest[first])


def test_one_short_file_makes_a_contest(judge, contest_cli):
    made = contest_cli("create", judge.write("friday.yaml", FRIDAY))
    for text in ("Friday practice", "2027-01-08 19:00 +09:00", "2027-01-08 21:00 +09:00", "/contests/friday"):
        assert text in made.out
    assert "These problems are public" in made.err and "maze-cells, ripening, break-one-wall" in made.err
    shown = contest_cli.json("show", "Friday")
    assert [shown[key] for key in ("starts_at", "freezes_at", "ends_at", "scoring", "penalty_minutes", "entry")] == [
        "2027-01-08T10:00:00.000Z", "2027-01-08T11:30:00.000Z", "2027-01-08T12:00:00.000Z", "icpc", 20, "open"]
    assert [(each["label"], each["id"]) for each in shown["problems"]] == [
        ("A", "maze-cells"), ("B", "ripening"), ("C", "break-one-wall")]
    assert contest_cli("list").out.split()[:3] == ["friday", "Friday", "practice"]
    assert 'friday.yaml:2:5: a contest "friday" already exists' in contest_cli.refusal("create", "friday.yaml")

    contest_cli("delete", "friday")
    assert contest_cli("list").out == "There are no contests yet.\n"
    assert "unknown contest" in contest_cli.refusal("show", "friday")


def test_the_example_works_with_and_without_the_settings_that_it_suggests(judge, local):
    example = CHECKOUT / "config/contests/friday.yaml"
    assert local.json("create", example)["status"] == "upcoming"
    assert rows(local.daemon, "SELECT round((starts_at - created_at) / 60000.0) FROM contests") == [(10,)]
    fuller = example.read_text().replace("\n# ", "\n").replace("id: friday", "id: fuller")
    made = local.json("create", judge.write("fuller.yaml", fuller))
    assert (made["entry"], made["team_size"], made["allow_explanations"]) == ("code", 3, True) and made["code"]


def test_a_file_from_windows_with_aliases_is_read_as_meant(judge, local):
    text = friday(title="금요일 연습", problems="[2178, 7576, leetcode-200]", start="2027-01-08 19:00 Asia/Seoul",
                  duration="1:30:00")
    for encoding in ("utf-8-sig", "cp949", "utf-16"):
        made = local.json("create", judge.write("friday.yaml", text.replace("\n", "\r\n").encode(encoding)))
        assert (made["title"], made["ends_at"]) == ("금요일 연습", "2027-01-08T11:30:00.000Z")
        assert [each["id"] for each in made["problems"]] == ["maze-cells", "ripening", "mould-patches"]
        local("delete", "friday")


def test_only_public_problems_are_called_public(judge, local):
    assert local.run("problem", "publish", "--hidden", judge.problem(SPEC, "secret")).status == 0
    assert local("create", judge.write("a.yaml", friday(start="now", problems="[secret]"))).err == ""
    mixed = local("create", judge.write("b.yaml", friday(id="b", start="now", problems="[secret, ripening]")))
    assert "beforehand: ripening. Only hidden problems are secret" in mixed.err


# Errors that need no database to find are in judge/service/contests/contest_file_test.cpp.
BAD_FILES = [
    ({"problems": "[maze-cells, ripenning]"}, 8, 'did you mean "ripening"'),
    ({"problems": "[maze-cells, 2178]"}, 8, "listed twice"),
    ({"frezee": "1h"}, 9, 'did you mean "freeze"'),
    ({"roster": "[mina, nobody]"}, 9, "nobody"),
    ({"roster": "[mina, Red: [mina]]"}, 9, "mina"),
]


def test_a_bad_file_gets_its_line_and_cause_and_changes_nothing(judge, local):
    local.daemon.add_user("mina")
    for changes, line, cause in BAD_FILES:
        complaint = local.refusal("create", judge.write("bad.yaml", friday(**changes)))
        assert complaint.startswith(f"bad.yaml:{line}:") and cause in complaint, changes
    for table in ("contests", "contest_problems", "teams", "team_members"):
        assert rows(local.daemon, f"SELECT * FROM {table}") == []


def test_every_fault_of_a_file_is_reported_at_once(judge, contest_cli):
    file = judge.write("bad.yaml", friday(start="2027-01-08 19:00", freeze="3h", problems="[nothing]"))
    assert [line.split(":")[:2] for line in contest_cli.refusal("create", file).splitlines()] == [
        ["bad.yaml", "4"], ["bad.yaml", "6"], ["bad.yaml", "8"]]
    assert contest_cli.json("list") == {"contests": []}


def test_a_contest_is_started_extended_ended_and_unfrozen(contest_cli):
    contest_cli.create(start="in 1h")
    changed = contest_cli.json("set", "friday", "--start", "now", "--extend", "15m", "--penalty", "5", "--title", "연습")
    assert (changed["status"], changed["penalty_minutes"], changed["title"]) == ("running", 5, "연습")
    assert between(changed, "starts_at", "ends_at") == timedelta(minutes=135)
    contest_cli.daemon.pass_time("friday", 110 * 60)
    for words, cause in [(("set", "friday", "--start", "in 1h"), "its start cannot be moved"),
                         (("set", "friday", "--duration", "1h"), "end in the past"),
                         (("set", "friday", "--freeze", "5m"), "the freeze has already started"),
                         (("set", "friday", "--extend", "15"), "with its unit"),
                         (("unfreeze", "friday"), "not over"),
                         (("export", "friday", "--format", "clics"), "not over"),
                         (("export", "friday", "--format", "xlsx"), "csv")]:
        assert cause in contest_cli.refusal(*words), words
    early = contest_cli("export", "friday")
    assert [name.removeprefix("friday-export/") for name in early.out.split()] == [
        "standings.csv", "standings.json", "sources.zip"]
    assert "event-feed.ndjson: the contest is not over" in early.err
    assert "over, frozen" in contest_cli("end", "friday").out
    assert contest_cli.json("unfreeze", "friday")["frozen"] is False


def test_an_organiser_enters_renames_and_removes_teams(contest_cli):
    people(contest_cli.daemon, "mina", "jun", "sora")
    assert contest_cli.create(start="in 1h", roster="[Red: [mina, jun]]")["entry"] == "roster"
    assert "nobody" in contest_cli.refusal("enter", "friday", "sora", "nobody") and list(contest_cli.teams()) == ["Red"]
    contest_cli("enter", "friday", "sora", "--team", "Blue")
    assert "20m extra" in contest_cli("team", "friday", "JUN", "--extra-time", "20m", "--name", "Rose").out
    assert between(contest_cli.json("show", "friday"), "ends_at", "over_at") == timedelta(minutes=20)
    assert 'did you mean "sora"' in contest_cli.refusal("team", "friday", "sorra", "--remove")
    contest_cli("team", "friday", "blue", "--remove")
    assert {name: sorted(members) for name, members in contest_cli.teams().items()} == {"Rose": ["jun", "mina"]}

    assert "disqualified" in contest_cli("team", "friday", "mina", "--disqualify").out
    assert contest_cli("standings", "friday").out == "There are no contestants.\n"
    contest_cli("team", "friday", "mina", "--reinstate")
    assert [row["name"] for row in contest_cli.json("standings", "friday")["rows"]] == ["Rose"]


def test_people_join_with_the_codes_and_cannot_organise(local):
    publish(local.daemon)
    local.create(start="now", problems="[one]", code="Sesame", team_size=2)
    mina, jun, sora = people(local.daemon.start(), "mina", "jun", "sora")
    assert "join this contest first" in mina.submit("one", RIGHT, "--contest", "friday").err
    assert "code is incorrect" in mina.refusal("join", "friday", "--code", "barley")
    team_code = mina.json("join", "friday", "--code", "SESAME", "--team", "Red")["team_code"]
    joining = ("join", "friday", "--code", "sesame", "--team-code", team_code)
    assert "Red" in jun(*joining).out and "that team is full" in sora.refusal(*joining)
    assert jun.submit("one", RIGHT, "--contest", "friday").status == 0
    assert [(row["name"], row["solved"]) for row in mina.json("standings", "friday")["rows"]] == [("Red", 1)]

    local("announce", "friday", "In A, R can be 1.", "--problem", "A")
    assert "In A, R can be 1." in str(local.daemon.api("GET", "/contests/friday/clarifications", user=mina.user))
    for words in [("end",), ("delete",), ("export",), ("set", "--extend", "1h"), ("announce", "hello"),
                  ("team", "mina", "--extra-time", "1h"), ("enter", "sora"), ("pin", "one")]:
        mina.refusal(words[0], "friday", *words[1:])
    assert "cannot be deleted" in local.refusal("delete", "friday")


def test_submit_says_whether_it_counts(local):
    publish(local.daemon)
    local.create(start="in 1h", problems="[one]")
    [mina] = people(local.daemon.start(), "mina")
    assert "has not started" in mina.submit("one", RIGHT, "--contest", "friday").err
    local("set", "friday", "--start", "now")
    for problem, contest, cause in [("one", "monday", 'unknown contest "monday"'), ("B", "friday", 'no problem "B"')]:
        result = mina.submit(problem, RIGHT, "--contest", contest)
        assert result.status == 2 and cause in result.err, result
    assert "only practice" in mina.submit("one", WRONG).err and local.teams() == {}

    counted = mina.submit("A", WRONG, "--contest", "friday")
    assert (counted.status, counted.err) == (1, "") and "Why it fails" not in counted.out
    assert "counts in the running contest friday" in mina.submit("one", WRONG).err
    local.daemon.pass_time("friday", 2 * 3600)
    late = mina.submit("one", RIGHT, "--contest", "friday")
    assert late.status == 0 and "does not count" in late.err
    [row] = local.json("standings", "friday")["rows"]
    assert (row["name"], row["solved"], row["problems"][0]["judged"]) == ("mina", 0, 3)


def test_an_export_sees_through_the_freeze_unless_it_is_public(local):
    publish(local.daemon)
    local.create(start="now", problems="[one]", freeze="2h")
    [mina] = people(local.daemon.start(), "mina")
    assert mina.submit("one", RIGHT, "--contest", "friday").status == 0
    for options, solved in [((), 1), (("--public",), 0)]:
        assert local("export", "friday", "--format", "json", *options).json["rows"][0]["solved"] == solved
        assert f",mina,{solved}," in local("export", "friday", "--format", "csv", *options).out


def test_a_new_version_changes_nothing_until_it_is_pinned(local):
    def cell():
        return local.json("standings", "friday")["rows"][0]["problems"][0]

    publish(local.daemon)
    local.create(start="now", problems="[one]")
    [mina] = people(local.daemon.start(), "mina")
    publish(local.daemon, THIRDS)
    assert "version 1 is pinned; version 2 is newer" in local("show", "friday").out
    assert mina.submit("one", passing("1"), "--contest", "friday").status == 0 and cell()["solved"]
    assert "judged again: 1" in local("pin", "friday", "A").out
    assert not eventually(lambda: (now := cell())["judged"] and now)["solved"]
    local("pin", "friday", "one", "--to", "1")
    assert eventually(lambda: (now := cell())["judged"] and now)["solved"]


def play(local, scoring):
    """Two hours, of which the last half hour is frozen. Sora has 20 minutes more, and Cheat is disqualified."""
    daemon = local.daemon
    publish(daemon, THIRDS, "thirds")
    publish(daemon)
    local.create(start="now", scoring=scoring, problems="[thirds, one]")
    mina, jun, sora, cheat = people(daemon.start(), "mina", "jun", "sora", "cheat")
    staff = ContestCommands(daemon, daemon.add_user("ada", "admin"))
    local("enter", "friday", "sora", "--team", "=Sora/소라")
    local("team", "friday", "sora", "--extra-time", "20m")
    for minutes, submissions in [(0, [(staff, "A", RIGHT), (cheat, "A", RIGHT), (jun, "A", passing("13"))]),
                                 (10, [(mina, "A", BROKEN), (mina, "A", passing("1")), (jun, "B", RIGHT)]),
                                 (10, [(mina, "A", RIGHT), (mina, "A", WRONG), (sora, "A", passing("2"))]),
                                 (80, [(jun, "A", passing("2")), (mina, "B", RIGHT)]),
                                 (25, [(sora, "B", RIGHT), (jun, "A", RIGHT)])]:
        daemon.pass_time("friday", minutes * 60)
        for who, problem, source in submissions:
            result = who.submit(problem, source, "--contest", "friday")
            assert result.status == (source != RIGHT), result
    local("team", "friday", "cheat", "--disqualify")
    daemon.pass_time("friday", 20 * 60)
    return staff, mina


@pytest.mark.parametrize("scoring, total, whole, public", [("icpc", "solved", [2, 1, 1], [1, 1, 0]),
                                                           ("ioi", "score", [200, 200, 133.33], [166.66, 100, 33.33])])
def test_the_exports_and_the_scored_feed_agree_with_the_standings(judge, local, scoring, total, whole, public):
    staff, mina = play(local, scoring)
    final, frozen = local.json("standings", "friday"), local.json("standings", "friday", "--public")
    assert [[row[total] for row in each["rows"]] for each in (final, frozen)] == [whole, public]
    assert [row["name"] for row in final["rows"] if row["problems"][0]["first"]] == ["mina"]
    assert mina.json("standings", "friday")["rows"] == frozen["rows"]
    assert "The standings are frozen" in mina("standings", "friday").err
    assert "results that the freeze hides" in staff("standings", "friday").err

    local("unfreeze", "friday")
    assert mina.json("standings", "friday")["rows"] == final["rows"]
    assert len(local.json("export", "friday", "--out", "results")["files"]) == 5
    folder = judge.workspace / "results"
    feed = folder / "event-feed.ndjson"
    exported = json.loads((folder / "standings.json").read_text())["rows"]
    logins = [member["login"] for row in exported for member in row.pop("members")]
    assert exported == final["rows"] and logins == [row["name"].replace("=Sora/소라", "sora") for row in exported]
    assert judge("standings", feed, "--json").json["rows"] == final["rows"]
    assert judge("standings", feed, "--json", "--public").json["rows"] == frozen["rows"]
    assert judge("standings", feed).out == local("standings", "friday").out
    heading, *lines = judge("standings", feed, "--csv").out.splitlines()
    assert (folder / "standings.csv").read_bytes().decode() == f"{heading},logins,members\r\n" + "".join(
        f"{line},{login},{login}\r\n" for line, login in zip(lines, logins, strict=True))
    assert ",'=Sora/소라," in (folder / "standings.csv").read_text()

    events = staff("export", "friday", "--format", "clics").lines
    assert events == [json.loads(line) for line in feed.read_text().splitlines()]
    assert [each["id"] for each in events if each["type"] == "submissions"] == [str(n) for n in range(3, 13)]
    assert events[-1]["type"] == "state" and all(events[-1]["data"].values())

    for problem in (each["data"] for each in events if each["type"] == "problems"):
        assert (problem["memory_limit"], problem["output_limit"], problem["code_limit"]) == (256, 64, 512)
    for submission in (each["data"] for each in events if each["type"] == "submissions"):
        assert submission["files"] == [{"filename": "files.zip", "mime": "application/zip"}]
        assert zipfile.ZipFile(folder / "submissions" / submission["id"] / "files.zip").namelist() == ["a.py"]
    assert zipfile.ZipFile(folder / "submissions/4/files.zip").read("a.py").decode() == BROKEN

    with zipfile.ZipFile(folder / "sources.zip") as sources:
        listed = list(csv.DictReader(io.StringIO(sources.read("submissions.csv").decode("utf-8-sig"))))
        assert sorted(sources.namelist()) == sorted(["submissions.csv", *(each["path"] for each in listed)])
        assert [each["user"] for each in listed if each["counts"] == "false"] == ["cheat"]
        assert len(listed) == 11 and {each["path"].count("/") for each in listed} == {2}
        assert listed[2]["path"].endswith("mina/A/4-CE-a.py") and sources.read(listed[2]["path"]).decode() == BROKEN
