"""Changing a contest under way: its times, its entrants, its problems' versions and its verdicts."""

import pytest

from contest_helpers import AC, PROBLEM, WA, in_c, moment, opened_club, refusal
from daemon import eventually
from queue_helpers import HeldProgram


@pytest.fixture(scope="module")
def club(home):
    with opened_club(home) as made:
        yield made


def minute_of(contest, key):
    record = contest.get(None)
    return round((moment(record[key]) - moment(record["starts_at"])) * 1000) // 60_000


def burning(milliseconds):
    return f'#include <stdio.h>\n#include <time.h>\nint main() {{ while (clock() < {milliseconds}000); puts("1"); }}\n'


def test_the_start_can_be_moved_until_it_comes(club):
    contest = club.contest(start="in 10m")
    assert contest.do("coach", "PATCH", start="2099-01-08 19:00 Asia/Seoul")["starts_at"][:16] == "2099-01-08T10:00"
    assert refusal(contest.call("coach", "PATCH", start="2001-01-01 00:00 +00:00")) == (400, "contest.start_in_past")
    assert contest.do("coach", "PATCH", start="now")["status"] == "running"
    assert refusal(contest.call("coach", "PATCH", start="in 10m")) == (409, "contest.started_already")


def test_extending_moves_the_end_and_a_freeze_that_has_not_begun(club):
    contest = club.contest(freeze="30m").go_to(60)
    contest.do("coach", "PATCH", extend="1h")
    assert (minute_of(contest, "freezes_at"), minute_of(contest, "ends_at")) == (150, 180)
    contest.submit("ann", "A", AC, at=140)
    assert contest.totals() == [(1, "ann", 1, 140)]


def test_extending_during_the_freeze_uncovers_nothing(club):
    contest = club.contest(freeze="30m")
    contest.submit("ann", "A", AC, at=95)
    assert contest.do("coach", "PATCH", extend="1h")["frozen"]
    assert refusal(contest.call("coach", "PATCH", freeze="0")) == (409, "contest.frozen_already")
    assert (minute_of(contest, "freezes_at"), minute_of(contest, "ends_at")) == (90, 180)
    assert contest.cell("ann") == (None, 0, 1)


def test_no_change_reaches_into_the_past(club):
    contest = club.contest()
    contest.submit("ann", "A", AC, at=50)
    assert refusal(contest.go_to(60).call("coach", "PATCH", duration="45m")) == (409, "contest.end_in_past")
    contest.do("coach", "PATCH", freeze="100m")
    assert minute_of(contest, "freezes_at") == 60 and contest.cell("ann") == (50, 1, 0)
    contest.go_to(120)
    assert refusal(contest.call("coach", "PATCH", extend="1h")) == (409, "contest.over")
    assert refusal(contest.call("coach", "PATCH", contest.team_path("ann"), extra_time="1h")) == (409, "contest.over")


def test_ending_early_keeps_what_was_submitted_and_leaves_extra_time_frozen(club):
    contest = club.contest(freeze="30m", entry="open", roster=["bob"])
    contest.change_team("bob", extra_time="15m")
    contest.submit("ann", "A", AC, at=40)
    ended = contest.do("coach", "POST", "/end")
    assert (ended["status"], minute_of(contest, "ends_at"), minute_of(contest, "over_at")) == ("running", 40, 55)
    contest.play((50, "ann", "B", AC), (50, "bob", "B", AC), (56, "bob", "A", AC))
    assert contest.totals("coach") == [(1, "ann", 1, 40), (2, "bob", 1, 50)] and contest.get(None)["status"] == "over"
    assert contest.cell("bob", "B") == (None, 0, 1)


def test_extra_time_is_one_teams_and_what_is_used_cannot_be_taken_back(club):
    contest = club.contest(entry="open", roster=["ann", "bob"])
    deadline = contest.change_team("bob", extra_time="30m")["ends_at"]
    assert contest.get("bob")["countdown"] == {"kind": "end", "due_at": deadline}
    tries = contest.play((130, "ann", "A", AC), (130, "bob", "A", AC), (130, "cho", "A", AC))
    assert [club.get("coach", f"/submissions/{number}")["counts"] for number in tries] == [False, True, False]
    assert contest.get("ann")["countdown"]["kind"] == "extra"
    contest.change_team("bob", extra_time="0")
    assert contest.totals() == [(1, "bob", 1, 130), (2, "ann", 0, 0)] and minute_of(contest, "over_at") == 130


def test_a_submission_that_was_late_stays_late_when_time_is_added(club):
    """Another's extra time keeps the contest open to change after the common end."""
    contest = club.contest(entry="open", roster=["ann", "bob"])
    contest.change_team("bob", extra_time="30m")
    late = contest.submit("ann", "A", AC, at=125)
    assert not club.get("ann", f"/submissions/{late}")["counts"]
    contest.do("coach", "PATCH", extend="20m")
    assert not club.get("ann", f"/submissions/{late}")["counts"] and contest.cell("ann") == (None, 0, 0)


def test_a_disqualified_team_leaves_the_standings_and_can_be_put_back(club):
    contest = club.contest()
    first, _ = contest.play((5, "ann", "A", AC), (10, "bob", "A", AC))
    contest.change_team("ann", disqualified=True)
    assert contest.totals() == [(1, "bob", 1, 10)] and contest.firsts() == {"A": "bob"}
    assert not club.get("ann", f"/submissions/{first}")["counts"]
    assert refusal(club.send("ann", "B", AC, contest=contest.id)) == (403, "contest.disqualified")
    assert contest.do("ann", "POST", "/join")["disqualified"]
    contest.change_team("ann", disqualified=False, name="Ann")
    assert contest.totals() == [(1, "Ann", 1, 5), (2, "bob", 1, 10)] and contest.firsts() == {"A": "Ann"}


def test_a_disqualified_teams_extra_time_keeps_nobody_waiting(club):
    contest = club.contest(roster=["ann"])
    contest.change_team("ann", extra_time="1h")
    assert contest.go_to(130).get(None)["status"] == "running"
    contest.change_team("ann", disqualified=True)
    assert contest.get(None)["status"] == "over"


def test_a_contest_can_be_deleted_until_an_entrant_has_submitted(club):
    contest = club.contest(roster=["ann"])
    tried = contest.submit("coach", "A", AC)
    contest.do("ann", "POST", "/clarifications", text="When?")
    assert len(contest.totals("ann")) == 1
    contest.do("coach", "DELETE")
    assert contest.call("coach", "GET").status == 404 and club.get("coach", f"/submissions/{tried}")["contest"] is None
    again = club.contest(id=contest.id)
    assert again.totals() == again.get("coach", "/clarifications")["clarifications"] == []
    again.submit("ann", "A", AC)
    assert refusal(again.call("coach", "DELETE")) == (409, "contest.has_submissions")


def test_a_contest_keeps_its_version_until_another_is_pinned(club):
    problem = club.publish(tests=[])
    contest, other = club.contest(problems=[problem]), club.contest(problems=[problem])
    club.publish(problem, title="Stricter")
    lazy, _ = contest.play((10, "ann", "A", WA), (20, "bob", "A", AC))
    other.submit("cho", "A", WA, at=5)
    assert contest.totals() == [(1, "ann", 1, 10), (2, "bob", 1, 20)]
    assert contest.get("ann", "/problems/A")["title"] == PROBLEM["title"]
    assert contest.get("coach")["problems"][0]["newer_version"] == 2

    with club.holding_verdicts():
        assert contest.do("coach", "POST", "/problems/A/pin") == {"problem": problem, "version": 2, "rejudging": 2}
        assert contest.do("coach", "POST", "/problems/A/pin")["rejudging"] == 0
        assert contest.cell("ann") == contest.cell("bob") == (None, 0, 1)
    eventually(club.is_idle)
    assert contest.totals() == [(1, "bob", 1, 20), (2, "ann", 0, 0)] and other.totals() == [(1, "cho", 1, 5)]
    record = club.get("ann", f"/submissions/{lazy}")
    assert [(each["version"], each["verdict"]) for each in (record, *record["history"])] == [(2, "WA"), (1, "AC")]
    assert contest.get("ann", "/problems/A")["title"] == "Stricter"

    contest.do("coach", "POST", "/problems/A/pin", version=1)
    eventually(club.is_idle)
    assert contest.totals() == [(1, "ann", 1, 10), (2, "bob", 1, 20)]


@pytest.mark.alone
def test_a_tle_that_is_rejudged_to_ac_moves_the_time_the_penalty_and_the_first_solve(club):
    problem = club.publish(tests=[], limits={"time": "100ms", "memory": "64MiB"})
    contest = club.contest(problems=[problem])
    tries = contest.play((10, "ann", "A", burning(300)), (15, "bob", "A", burning(1)), (20, "ann", "A", burning(9000)),
                         (30, "ann", "A", burning(1)))

    def verdicts():
        return [club.get("coach", f"/submissions/{number}")["verdict"] for number in tries]

    assert verdicts() == ["TLE", "AC", "TLE", "AC"]
    assert contest.totals() == [(1, "bob", 1, 15), (2, "ann", 1, 70)] and contest.firsts() == {"A": "bob"}
    club.publish(problem, tests=[], limits={"time": "600ms", "memory": "64MiB"})
    contest.do("coach", "POST", "/problems/A/pin")
    eventually(club.is_idle)
    assert verdicts() == ["AC", "AC", "TLE", "AC"]
    assert contest.totals() == [(1, "ann", 1, 10), (2, "bob", 1, 15)] and contest.firsts() == {"A": "ann"}


def test_a_submission_that_is_being_graded_when_the_pin_moves_is_graded_again(club):
    problem = club.publish(tests=[])
    contest, held = club.contest(problems=[problem]), HeldProgram()
    club.publish(problem)
    number = contest.submit("ann", "A", held.source, wait=False)
    held.next_run()
    try:
        contest.do("coach", "POST", "/problems/A/pin")
    finally:
        held.release_until(club.is_idle)
    record = club.get("ann", f"/submissions/{number}")
    assert (record["version"], record["verdict"]) == (2, "WA") and contest.cell("ann") == (None, 1, 0)


@pytest.mark.parametrize("scope", ["contest", "problem", "submission"])
def test_a_rejudge_uses_the_pinned_version_and_moves_the_standings_once_applied(club, scope):
    """The held program is told to be right only the second time. The newest version would reject it even then."""
    problem = club.publish(tests=[])
    contest, held = club.contest(problems=[problem]), HeldProgram()
    practice = club.submit("cho", problem, WA)
    number = contest.submit("ann", "A", held.source, at=10, wait=False)
    contest.submit("bob", "A", AC, at=20, wait=False)
    held.release_until(club.is_idle, rightly=False)
    club.publish(problem)

    subject = {"contest": contest.id, "problem": problem, "submission": number}[scope]
    path = f"/rejudges/{club.do('coach', 'POST', '/rejudges', **{scope: subject})['id']}"
    held.release_until(club.is_idle)
    assert club.get("coach", path)["total"] == {"contest": 2, "problem": 3, "submission": 1}[scope]
    assert contest.totals() == [(1, "bob", 1, 20), (2, "ann", 0, 0)] and contest.firsts() == {"A": "bob"}
    changes = {each["submission"]: (each["after"]["version"], each["after"]["verdict"])
               for each in club.do("coach", "POST", path + "/apply")["changes"]}
    assert changes == {number: (1, "AC"), **({practice: (2, "WA")} if scope == "problem" else {})}
    assert contest.totals() == [(1, "ann", 1, 10), (2, "bob", 1, 20)] and contest.firsts() == {"A": "ann"}


def test_a_rejudge_from_before_a_pin_cannot_bring_the_old_version_back(club):
    problem = club.publish(tests=[])
    contest = club.contest(problems=[problem])
    contest.submit("ann", "A", WA)
    path = f"/rejudges/{club.do('coach', 'POST', '/rejudges', contest=contest.id)['id']}"
    club.wait_for(path, "ready")
    club.publish(problem)
    contest.do("coach", "POST", "/problems/A/pin")
    eventually(club.is_idle)
    club.do("coach", "POST", path + "/apply")
    assert contest.cell("ann") == (None, 1, 0)


def test_a_pinned_version_that_no_longer_loads_takes_nothing_else_with_it(club):
    broken = club.publish(tests=[{"family": "fill", "size": ["2x2", "2x3", "2x4"], "with": "wall"}],
                          subtasks=[{"name": "one", "points": 1.5, "vars": {"C": "1..1"}},
                                    {"name": "all", "points": 3.5}])
    contest = club.contest(problems=[broken, club.problems[0]], scoring="ioi")
    number, _ = contest.play((10, "ann", "A", WA), (20, "bob", "A", in_c('printf("%d", cols == 1);')))
    settings = (club.daemon.judge.workspace / "config/judge.yaml").read_text()
    try:
        club.daemon.configure(limits={"tests": 2})
        club.restart(0)
        assert contest.totals() == [(1, "bob", 100), (2, "ann", 30)]
        assert [each["unavailable"] for each in contest.get("ann")["problems"]] == [True, False]
        for page in "", "/standings", "/problems/B", "/submissions?problem=A", "/clarifications", "/review", "/manage":
            club.page("coach", contest.path + page)
        assert "Currently unavailable" in club.page("ann", contest.path) and club.page("ann", f"/submissions/{number}")
        contest.do("ann", "POST", "/clarifications", problem="A", text="It will not open.")
        assert refusal(contest.call("ann", "GET", "/problems/Z")) == (404, "contest.no_such_problem")
    finally:
        club.daemon.judge.write("config/judge.yaml", settings)
        club.restart(1)


def test_a_penalty_is_refused_under_ioi_as_it_is_in_the_file(club):
    reply = club.contest(scoring="ioi").call("coach", "PATCH", penalty="5m")
    assert reply.status == 400 and "scoring: icpc" in reply.json["error"]["message"]
