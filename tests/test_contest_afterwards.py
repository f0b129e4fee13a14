"""A contest that is over: upsolving, virtual runs, the review and the exports."""

import csv
import html
import io
import json
import re
import zipfile

import pytest

from contest_helpers import AC, CE, WA, counter, opened_club, refusal, totals
from daemon import eventually


@pytest.fixture(scope="module")
def club(home):
    with opened_club(home) as made:
        yield made


FINAL = [(1, "=Owls", 2, 145), (2, "cho", 1, 125)]


def table_in(data):
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))


@pytest.fixture(scope="module")
def played(club):
    """Over and unfrozen. It had a team, extra time, a late try, staff, a disqualification and a virtual run."""
    contest = club.contest(freeze="30m", entry="open", roster=[{"=Owls": ["ann", "bob"]}, "cho"])
    contest.change_team("cho", extra_time="10m")
    contest.tries = contest.play(
        (1, "coach", "A", AC), (2, "dan", "A", AC), (10, "ann", "A", WA), (20, "cho", "B", CE), (25, "bob", "A", AC),
        (100, "ann", "B", AC), (121, "ann", "B", WA), (125, "cho", "A", AC))
    contest.change_team("dan", disqualified=True)
    contest.go_to(130).do("coach", "POST", "/unfreeze")
    contest.do("bob", "POST", "/virtual")
    contest.submit("bob", "A", AC)
    return contest


def test_the_exported_standings_agree_with_the_api_and_the_commands(club, played):
    standings = played.get(None, "/standings")
    exported = played.get("coach", "/export?format=json")
    assert [[member["login"] for member in row.pop("members")] for row in exported["rows"]] == [["ann", "bob"], ["cho"]]
    assert totals(standings) == FINAL and exported == standings
    assert club.daemon.command("contest", "standings", played.id, "--json").json["rows"] == standings["rows"]
    table = table_in(played.call("coach", "GET", "/export?format=csv").body)
    assert [line["name"] for line in table] == ["'=Owls", "cho"]
    for line, row in zip(table, standings["rows"], strict=True):
        expected = {key: row[key] for key in ("rank", "team_id", "solved", "penalty_minutes")}
        for label, cell in zip("AB", row["problems"]):
            expected.update({f"{label} {key}": cell[key] for key in ("minute", "judged", "pending")})
        assert {key: line[key] for key in expected} == {key: "" if value is None else str(value)
                                                        for key, value in expected.items()}


def test_the_page_agrees_with_them(club, played):
    def numbers_in(row):
        return [row["rank"], row["solved"], row["penalty_minutes"],
                *(cell[key] for cell in row["problems"] if cell["solved"] for key in ("minute", "judged"))]

    shown = re.findall(r'<tr id="team-(\d+)"(.*?)</tr>', club.page(None, played.path + "/standings"), re.DOTALL)
    for (team, markup), row in zip(shown, played.get("coach", "/export?format=json")["rows"], strict=True):
        text = html.unescape(re.sub("<.*?>", " ", markup))
        assert team == row["team_id"] and row["name"] in text
        assert [int(number) for number in re.findall(r"\d+", text)] == numbers_in(row)


def test_the_feed_is_finalized_holds_what_counts_and_scores_the_same(club, played):
    feed = played.call("coach", "GET", "/export?format=clics").body
    events = [json.loads(line) for line in feed.splitlines()]
    assert events[-1]["type"] == "state" and events[-1]["data"]["finalized"]
    assert [int(event["id"]) for event in events if event["type"] == "submissions"] == [
        *played.tries[2:6], played.tries[7]]
    scored = club.daemon.judge("standings", club.daemon.judge.write("feed.ndjson", feed), "--json").json
    assert scored["rows"] == played.get(None, "/standings")["rows"]
    assert refusal(club.contest().call("coach", "GET", "/export?format=clics")) == (409, "contest.not_over")


def test_the_feed_keeps_the_rules_that_the_schemas_of_clics_leave_out(club):
    contest = club.contest(freeze="2h")
    contest.play((10, "ann", "A", AC))
    events = [json.loads(line) for line in contest.go_to(121).call("coach", "GET", "/export?format=clics").body
              .splitlines()]

    def all_of(kind):
        return [event["data"] for event in events if event["type"] == kind]

    state = events[-1]["data"]
    assert state["started"] < state["frozen"] < state["ended"] < state["thawed"] < state["end_of_updates"]
    assert state["ended"] < state["finalized"] < state["end_of_updates"]
    assert {"penalty" in each for each in all_of("judgement-types")} == {"penalty_time" in all_of("contest")[0]}
    assert [each["language_id"] for each in all_of("submissions")] == ["python3"]
    assert "python3" in [each["id"] for each in all_of("languages")]


def test_the_sources_are_what_entrants_sent_in_time(played):
    archive = zipfile.ZipFile(io.BytesIO(played.call("coach", "GET", "/export?format=sources").body))
    index = table_in(archive.read("submissions.csv"))
    assert [int(line["submission"]) for line in index] == [*played.tries[1:6], played.tries[7]]
    assert [line["counts"] == "true" for line in index] == [False, True, True, True, True, True]
    assert [archive.read(line["path"]).decode() for line in index] == [AC, WA, CE, AC, AC, AC]
    assert len(archive.namelist()) == len(index) + 1


def test_upsolving_is_judged_and_explained_but_does_not_count(club):
    contest = club.contest(problems=[club.publish(hidden=True)])
    contest.submit("ann", "A", WA, at=10)
    before = contest.go_to(120).get(None, "/standings")
    wrong, right, _ = contest.play((121, "ann", "A", WA), (122, "ann", "A", AC), (123, "bob", "A", AC))
    assert club.wait_for(f"/submissions/{wrong}/explanation", "ready", "ann")["verdict"] == "WA"
    record = club.get("ann", f"/submissions/{right}")
    assert (record["verdict"], record["counts"]) == ("AC", False) and contest.get(None, "/standings") == before
    problem, = contest.get("ann")["problems"]
    assert problem["ever_solved"] and not problem["result"]["solved"]


def test_a_virtual_run_replays_the_contest_with_its_freeze_for_its_runner_alone(club):
    contest = club.contest(freeze="30m")
    contest.play((10, "ann", "A", AC), (50, "bob", "A", AC), (95, "bob", "B", AC))
    assert refusal(contest.call("cho", "POST", "/virtual")) == (409, "contest.not_over")
    contest.go_to(500).do("coach", "POST", "/unfreeze")
    official = contest.get(None, "/standings")

    assert contest.do("cho", "POST", "/virtual") == contest.do("cho", "POST", "/virtual")
    assert contest.totals("cho") == [(1, "ann", 0, 0), (1, "bob", 0, 0), (1, "cho", 0, 0)]
    assert contest.call("cho", "GET", "/reveal").status == 403
    contest.pass_minutes(30)
    assert club.get("cho", f"/submissions/{contest.submit('cho', 'A', AC)}")["counts"]
    assert contest.totals("cho") == [(1, "ann", 1, 10), (2, "cho", 1, 30), (3, "bob", 0, 0)]
    contest.pass_minutes(70)
    assert contest.get("cho", "/standings")["frozen"] and contest.cell("bob", "B", seen_by="cho") == (None, 0, 1)
    contest.pass_minutes(20)
    assert not club.get("cho", f"/submissions/{contest.submit('cho', 'B', AC)}")["counts"]
    assert contest.totals("cho", "?virtual=true") == [(1, "bob", 2, 145), (2, "ann", 1, 10), (3, "cho", 1, 30)]
    for who in None, "cho", "coach":
        assert contest.get(who, "/standings") == official
    assert contest.totals("ann", "?virtual=true") == totals(official)
    assert refusal(contest.call("cho", "POST", "/virtual")) == (409, "contest.virtual_done")


def test_a_closed_contest_is_run_virtually_only_with_its_code(club):
    by_code, by_roster = club.contest(code="sesame").go_to(120), club.contest(roster=["bob"]).go_to(120)
    assert refusal(by_code.call("ann", "POST", "/virtual")) == (403, "contest.needs_code")
    assert refusal(by_roster.call("ann", "POST", "/virtual", code="")) == (403, "contest.not_on_roster")
    by_code.do("ann", "POST", "/virtual", code="sesame")
    assert by_code.get("ann", "/problems/A")["label"] == "A"


def test_the_review_groups_mistakes_each_with_its_smallest_counterexample(home):
    diagonal = counter(reach=2)
    wide, narrow = (counter(answer=f"cols >= {cols} ? 777 : lakes") for cols in (3, 2))
    with opened_club(home, explain_budget="60s") as club:
        problem = club.publish(tests=[{"family": "checkerboard", "size": "3x3"}])
        contest = club.contest(problems=[problem], entry="open", roster=["dan"])
        tries = contest.play((1, "cho", "A", wide), (2, "cho", "A", narrow), (3, "cho", "A", wide),
                             (4, "ann", "A", diagonal), (5, "bob", "A", diagonal), (6, "bob", "A", CE),
                             (7, "bob", "A", counter()), (120, "dan", "A", diagonal))
        eventually(club.is_idle)
        review, = contest.get("coach", "/review")["problems"]
        page = club.page("coach", contest.path + "/review")
    assert review["solved_by"] == [{"name": "bob", "judged": 2, "minute": 7, "first": True}]
    for key, names in {"unsolved_by": ["ann", "cho"], "untried_by": ["dan"]}.items():
        assert [each["name"] for each in review[key]] == names
    named, unnamed = review["mistakes"]
    assert (named["teams"], named["submissions"], review["unexplained"]) == (["ann", "bob"], 2, 0)
    assert named["mistake"] == "wrong-neighbours" and named["explained"]["counterexample"]["size"]["cells"] == 4
    assert (unnamed["mistake"], unnamed["teams"], unnamed["submissions"]) == (None, ["cho"], 3)
    assert unnamed["submission"] == tries[1] and unnamed["explained"]["counterexample"]["size"]["cells"] == 2
    assert all(f'"/submissions/{each["submission"]}"' in page for each in (named, unnamed))


def test_the_feed_gives_each_problems_limits_and_names_only_files_that_are_exported(club, played):
    events = [json.loads(line) for line in played.call("coach", "GET", "/export?format=clics").body.splitlines()]
    problems, submissions = ([each["data"] for each in events if each["type"] == kind]
                             for kind in ("problems", "submissions"))
    assert {(each["memory_limit"], each["output_limit"], each["code_limit"]) for each in problems} == {(256, 64, 512)}
    package = zipfile.ZipFile(io.BytesIO(played.call("coach", "GET", "/export?format=package").body))
    assert not any("href" in file for each in submissions for file in each["files"])
    assert set(package.namelist()) >= {"event-feed.ndjson", *(f"submissions/{each['id']}/{each['files'][0]['filename']}"
                                                              for each in submissions)}
