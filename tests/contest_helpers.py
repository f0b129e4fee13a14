"""A club of a few people on one daemon, tiny problems, and contests whose clock a test can wind on."""

import io
import itertools
import json
import re
import time
import zipfile
from contextlib import closing, contextmanager
from datetime import datetime
from functools import cached_property

from api_document import check_schema, documented
from site_clients import Browser, call, routes_of, running
from daemon import Daemon, eventually
from queue_helpers import LAZY

# The coach makes every problem and contest. The colleague is staff, but organises nothing.
PEOPLE = {"coach": "setter", "colleague": "setter", "admin": "admin", "ann": "contestant", "bob": "contestant",
          "cho": "contestant", "dan": "contestant"}

# The sample's answer is 1, and the hidden test's is 0.
PROBLEM = {
    "format": 1, "title": "Lakes", "limits": {"time": "60s", "memory": "256MiB"}, "vars": {"R": "1..9", "C": "1..9"},
    "input": [{"line": "R C"},
              {"grid": {"rows": "R", "cols": "C", "separator": " ", "cells": {"0": "free", "1": "wall"}}}],
    "reference": {"use": "components", "of": "free", "moves": "orthogonal", "report": "count"},
    "samples": [{"input": "1 1\n0\n", "output": "1"}],
    "tests": [{"family": "fill", "size": "2x2", "with": "wall"}],
}
AC = 'print(int("0" in open(0).read().split()[2:]))\n'
WA = LAZY  # on the hidden test only. What fails is run again and again to be explained, so it is in C.
CE = "def (\n"

# These keys make it a function problem. The solution is right on its tests, none of which has two lakes.
FUNCTION = {"function": {"convention": "programmers", "signature": "int solution(int[][] grid)"},
            "tests": [{"family": "fill", "size": "1x2", "with": "free"}]}
FUNCTION_AC = "def solution(grid):\n    return int(any(0 in row for row in grid))\n"

# Counts the lakes, joining cells that are at most REACH steps apart, and then prints ANSWER.
COUNTER = """#include <stdio.h>
#include <stdlib.h>
int rows, cols, wall[9][9], lakes;
int fill(int row, int col) {
  if (row < 0 || col < 0 || row >= rows || col >= cols || wall[row][col]) return 0;
  wall[row][col] = 1;
  for (int down = -1; down < 2; ++down)
    for (int right = -1; right < 2; ++right)
      if (abs(down) + abs(right) <= REACH) fill(row + down, col + right);
  return 1;
}
int main() {
  scanf("%d %d", &rows, &cols);
  for (int i = 0; i < rows * cols; ++i) scanf("%d", &wall[i / cols][i % cols]);
  for (int i = 0; i < rows * cols; ++i) lakes += fill(i / cols, i % cols);
  printf("%d\\n", ANSWER);
}
"""


def counter(reach=1, answer="lakes"):
    return COUNTER.replace("REACH", str(reach)).replace("ANSWER", answer)


def in_c(statement):
    """A program that reads the grid's width into `cols`, and then does that."""
    return f'#include <stdio.h>\nint main() {{ int cols; scanf("%*d %d", &cols); {statement} }}\n'


def moment(text):
    return datetime.fromisoformat(text.replace("Z", "+00:00")).timestamp()


def refusal(reply):
    return reply.status, reply.json["error"]["code"] if reply.status >= 400 else None


def without_form_keys(page):
    """They are random each time, and are all that differs between two loads of a page."""
    return re.sub(r'(name="form_key" value=")\w+', r"\1", page)


def pulse_in(reply):
    pulse = json.loads(re.fullmatch(r"event: contest\ndata: (.*)\n\n", reply.text)[1])
    check_schema(pulse, {"$ref": "#/components/schemas/Pulse"})
    return pulse


def first_pulse(daemon, target, user):
    """The start of a contest's event stream, or its refusal; as documented either way."""
    with closing(daemon.events(target, user)) as stream:
        reply = next(stream)
    assert pulse_in(reply) if reply.status == 200 else documented("GET", target, reply)
    return reply


def totals(standings):
    """(rank, name, solved, penalty) or (rank, name, score), for each row."""
    keys = ("solved", "penalty_minutes") if standings["scoring"] == "icpc" else ("score",)
    return [(row["rank"], row["name"], *(row[key] for key in keys)) for row in standings["rows"]]


class Club:
    """People go by their names, and None is a visitor. Every reply of the API is held to its document."""

    def __init__(self, daemon):
        self.daemon = daemon
        self.users = {name: daemon.add_user(name, role) for name, role in PEOPLE.items()}
        self.browsers = {None: Browser(daemon)}
        self.numbers = itertools.count(1)

    def call(self, who, method, path, **body):
        return call(self.daemon, method, path, body or None, who and self.users[who])

    def do(self, who, method, path, **body):
        reply = self.call(who, method, path, **body)
        assert reply.status in (200, 201), reply.text
        return reply.json

    def get(self, who, path):
        return self.do(who, "GET", path)

    def wait_for(self, path, status="done", who="admin"):
        self.daemon.wait_for(path, self.users[who], status)
        return self.get(who, path)

    def browser(self, who):
        if who not in self.browsers:
            self.browsers[who] = Browser(self.daemon).log_in(self.users[who])
        return self.browsers[who]

    def page(self, who, path):
        reply = self.browser(who).get(path)
        assert reply.status == 200, reply.text
        return without_form_keys(reply.text)

    def import_people(self, roster, **more):
        """Those who get a password can then be named in calls. Gives the reply."""
        reply = self.do("admin", "POST", "/rosters", file=roster, **more)
        for user in reply["users"]:
            if user["password"]:
                proof = {"name": user["name"], "password": user["password"]}
                self.users[user["name"]] = {**proof, "token": self.do(None, "POST", "/tokens", **proof)["token"]}
        return reply

    def publish(self, name=None, hidden=False, editorial=None, **changes):
        """A new problem, or a new version of the one named. Gives its id."""
        name = name or f"lakes-{next(self.numbers):03}"
        packed = io.BytesIO()
        with zipfile.ZipFile(packed, "w") as archive:
            archive.writestr(f"{name}/problem.yaml", json.dumps({**PROBLEM, **changes}))
            if editorial:
                archive.writestr(f"{name}/editorial.en.md", editorial)
        upload = self.daemon.api("POST", f"/publications?hidden={json.dumps(hidden)}", packed.getvalue(),
                                 self.users["coach"])
        outcome = self.wait_for(f"/publications/{upload['id']}")
        assert outcome["published"], outcome
        return name

    @cached_property
    def problems(self):
        """Two to share. Some contest is likely to be running on them, so their explanations are withheld."""
        return [self.publish(), self.publish()]

    def contest(self, **keys):
        defaults = {"id": f"cup-{next(self.numbers):03}", "title": "Cup", "start": "now", "duration": "2h"}
        keys["problems"] = keys.get("problems") or self.problems
        return Contest(self, self.do("coach", "POST", "/contests", **{**defaults, **keys})["id"])

    def end_contests(self, made_since):
        """With their virtual runs."""
        made = self.daemon.store.rows(f"SELECT id FROM contests WHERE created_at >= {int(made_since * 1000)}")
        for contest, in made:
            self.daemon.pass_time(contest, 100 * 366 * 86400)

    def send(self, who, problem, source, path="/submissions", **more):
        filename = "a.c" if "#include" in source else "a.py"
        return self.call(who, "POST", path, problem=problem, filename=filename, source=source, **more)

    def submit(self, who, problem, source, wait=True, **more):
        """Its id."""
        reply = self.send(who, problem, source, **more)
        assert reply.status == 201, reply.text
        if wait:
            self.daemon.wait_for(f"/submissions/{reply.json['id']}", self.users[who])
        return reply.json["id"]

    def run(self, who, problem, source, **more):
        return self.wait_for(f"/runs/{self.send(who, problem, source, '/runs', **more).json['id']}", who=who)

    def is_idle(self):
        jobs = self.daemon.api("GET", "/queue", user=self.users["admin"])["jobs"]
        return not any(each["waiting"] or each["running"] for each in jobs)

    def restart(self, workers):
        self.daemon.stop()
        self.daemon.start("--workers", str(workers))

    @contextmanager
    def holding_verdicts(self):
        """Nothing is judged meanwhile, except by `judge_all`."""
        self.restart(0)
        try:
            yield
        finally:
            self.restart(1)

    def judge_all(self):
        """By another process, so that the daemon keeps its connections and what it has cached."""
        other = Daemon(self.daemon.judge, "other").start("--workers", "1")
        try:
            eventually(self.is_idle)
        finally:
            other.stop()

    @cached_property
    def readable_routes(self):
        return [route.split()[1] for route in routes_of(self.daemon.judge)
                if route.startswith("GET ") and "/static/" not in route and not route.endswith("/openapi.json")]

    def everything(self, who, queries=("",), **values):
        """The status and the text of each GET route whose blanks these values fill, by its target."""
        found, user = {}, who and self.users[who]
        for route, query in itertools.product(self.readable_routes, queries):
            if not set(re.findall("{(.*?)}", route)) <= set(values):
                continue
            target = route.format(**values) + query
            if route.endswith("{contest}/events"):
                reply = first_pulse(self.daemon, target, user)
            elif route.startswith("/api/"):
                reply = self.daemon.request("GET", target, user=user)
            else:
                reply = self.browser(who).get(target)
            assert reply.status < 500, target
            found[target] = (reply.status, without_form_keys(reply.text))
        return found


def showing(word, everything):
    return [target for target, (_, text) in everything.items() if word in text]


class Contest:
    def __init__(self, club, name):
        self.club, self.id, self.path = club, name, f"/contests/{name}"

    def call(self, who, method, path="", **body):
        return self.club.call(who, method, self.path + path, **body)

    def do(self, who, method, path="", **body):
        return self.club.do(who, method, self.path + path, **body)

    def get(self, who, path=""):
        return self.club.get(who, self.path + path)

    def pass_minutes(self, minutes):
        self.club.daemon.pass_time(self.id, 60 * minutes)

    def go_to(self, minute):
        """To the start of that minute, which leaves the test the whole of it. The clock never goes back."""
        start = moment(self.club.daemon.api("GET", self.path)["starts_at"])
        self.pass_minutes(max(0, minute - (time.time() - start - 0.01) / 60))
        return self

    def submit(self, who, label, source, at=None, wait=True):
        if at is not None:
            self.go_to(at)
        return self.club.submit(who, label, source, wait, contest=self.id)

    def play(self, *tries):
        """Each is (minute, who, letter, source). Gives their ids, once all are judged."""
        numbers = [self.submit(who, label, source, minute, wait=False) for minute, who, label, source in tries]
        for number in numbers:
            self.club.daemon.wait_for(f"/submissions/{number}", self.club.users["admin"])
        return numbers

    def totals(self, who=None, query=""):
        return totals(self.get(who, "/standings" + query))

    def cell(self, team, label="A", seen_by=None):
        """(minute or score, judged, pending)"""
        row, = (row for row in self.get(seen_by, "/standings")["rows"] if row["name"] == team)
        cell = row["problems"][ord(label) - ord("A")]
        return cell.get("score", cell.get("minute")), cell["judged"], cell["pending"]

    def firsts(self, seen_by=None):
        standings = self.get(seen_by, "/standings")
        return {problem["label"]: row["name"] for row in standings["rows"]
                for problem, cell in zip(standings["problems"], row["problems"]) if cell["first"]}

    def team_path(self, name):
        return "/teams/" + next(team["id"] for team in self.get("coach", "/teams")["teams"] if team["name"] == name)

    def change_team(self, team, **changes):
        return self.do("coach", "PATCH", self.team_path(team), **changes)


@contextmanager
def opened_club(home, explain_budget="1s", **more):
    with running(home, "--workers", "1", **more, queue={"explain_budget": explain_budget},
                 limits={"submissions_per_minute": 1000}) as daemon:
        yield Club(daemon)
