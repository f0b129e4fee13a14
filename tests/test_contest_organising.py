"""Co-organisers, changes before the start, mending teams, lists of people, and announcements, on both databases."""

import csv
import io
import os
import pty
import subprocess

import pytest

from contest_helpers import CE, Contest, in_c, opened_club, refusal, showing

# The sample has one column, and the hidden test has two.
RIGHT, WRONG = in_c('printf("%d", cols == 1);'), in_c('printf("1");')


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def club(home, request):
    with opened_club(home, engine=request.param) as made:
        made.import_people("username,name\n007,김민아\nmp,\"=Park, Mina\"\n")
        yield made


@pytest.fixture(scope="module")
def secret(club):
    """A hidden problem of the coach's."""
    return club.publish(hidden=True, title="Secretmark")


def members(contest):
    return {team["name"]: team["members"] for team in contest.get("coach", "/teams")["teams"]}


def problem_ids(record):
    return [problem["id"] for problem in record["problems"]]


def command(club, who, *words, **more):
    return club.daemon.judge(*words, "--server", club.daemon.url, env={"GRIDJUDGE_TOKEN": club.users[who]["token"]},
                             **more)


def output_of(club, who, *words):
    result = command(club, who, *words)
    assert result.status == 0, result
    return result.out


def test_a_co_organiser_runs_one_contest_and_is_not_ranked_in_it(club, secret):
    file = f"format: 1\nid: helped\ntitle: Cup\nstart: in 10m\nduration: 2h\nproblems: [{secret}]\norganisers: [DAN]\n"
    assert club.do("coach", "POST", "/contests", file=file)["organisers"] == [{"login": "dan", "full_name": ""}]
    contest, other = Contest(club, "helped"), club.contest()
    assert "Secretmark" in club.page("dan", contest.path + "/manage")
    assert 'href="/staff/submissions"' in club.page("dan", "/") and "/staff" not in club.page("ann", "/")
    contest.do("dan", "PATCH", start="now")
    tried, counted = contest.submit("dan", "A", RIGHT), contest.submit("ann", "A", WRONG)
    assert [row[1] for row in contest.totals("dan")] == ["ann"] and not contest.get("dan")["may_join"]
    assert club.get("dan", f"/submissions/{tried}")["kind"] == "unranked"
    assert [club.get(who, f"/submissions/{counted}")["withheld"] for who in ("ann", "dan")] == [True, False]
    for reply in contest.call("dan", "POST", "/join"), contest.call("coach", "POST", "/teams", members="dan"):
        assert refusal(reply) == (409, "contest.organiser_unranked")
    assert refusal(contest.call("coach", "PATCH", organisers=["ann"])) == (400, "contest.organiser_entered")
    assert refusal(contest.call("dan", "PATCH", organisers=["dan", "bob"])) == (403, "contest.owner_only")
    assert refusal(other.call("dan", "POST", "/end")) == (403, "contest.not_yours")
    assert club.get("dan", f"/submissions/{other.submit('dan', 'A', CE)}")["counts"]

    assert contest.do("coach", "PATCH", organisers=[])["organisers"] == []
    assert refusal(contest.call("dan", "POST", "/end")) == (403, "contest.not_yours")
    assert club.call("dan", "GET", f"/submissions/{counted}").status == 404
    contest.go_to(120)


def test_nobody_is_both_on_the_roster_and_an_organiser(club):
    reply = club.call("coach", "POST", "/contests", id="both", title="Cup", start="now", duration="1h",
                      problems=club.problems, roster=["ann"], organisers=["ann", "nobody"])
    faults = [each["message"] for each in (reply.json["error"], *reply.json["error"]["more"])]
    assert len(faults) == 2 and "ann is an organiser" in faults[0] and '"nobody"' in faults[1]


def test_a_co_organiser_gets_no_hidden_problem_and_no_help_in_another_contest(club, secret):
    shared = club.problems[0]
    contest = club.contest(problems=[shared], start="in 10m", organisers=["cho", "colleague"])
    for who in "cho", "colleague":
        reply = contest.call(who, "PATCH", problems=[shared, secret])
        assert reply.status == 400 and "unknown problem" in reply.json["error"]["message"]
        assert showing("Secretmark", club.everything(who, contest=contest.id, problem=secret)) == []

    club.contest(problems=[shared])
    assert club.get("cho", f"/submissions/{contest.submit('cho', 'A', CE)}")["withheld"]

    past = club.contest(problems=[secret], organisers=["cho"]).go_to(120)
    assert past.call("cho", "GET", "/problems/A").status == 200
    exam = club.contest(problems=[secret], start="in 10m")
    assert refusal(past.call("cho", "GET", "/problems/A")) == (403, "contest.kept_for_another")
    exam.do("coach", "DELETE")


def test_a_co_organiser_reads_no_solution_to_a_problem_that_they_compete_on(club):
    problems = [club.publish()]
    helped = club.contest(problems=problems, organisers=["dan"])
    source = f"/submissions/{helped.submit('ann', 'A', CE)}/source"
    exam = club.contest(problems=problems, roster=["dan"])
    assert club.call("dan", "GET", source).status == 404
    assert refusal(helped.call("dan", "GET", "/export?format=sources")) == (403, "contest.competing_elsewhere")
    exam.go_to(120)
    assert club.call("dan", "GET", source).text == CE
    assert helped.call("dan", "GET", "/export?format=sources").status == 200


def test_everything_can_be_changed_before_the_start(club, secret):
    first, second = club.problems
    contest = club.contest(problems=[first, secret], start="in 10m", organisers=["dan"], fresh_tests=True)
    tried = contest.submit("dan", "A", CE)
    contest.do("dan", "POST", "/announcements", text="About A", problem="A")
    rejudge = club.do("dan", "POST", "/rejudges", contest=contest.id)["id"]
    changed = contest.do("dan", "PATCH", problems=["B", second], scoring="ioi", code="Sesame", team_size=3)
    assert problem_ids(changed) == [secret, second] and changed["notices"][0]["code"] == "contest.public_problems"
    assert [changed[key] for key in ("scoring", "entry", "code", "team_size")] == ["ioi", "code", "Sesame", 3]
    seeds = f"SELECT test_seed FROM contest_problems WHERE contest_id = '{contest.id}' AND test_seed <> ''"
    assert len(set(club.daemon.store.rows(seeds))) == 2
    assert club.get("dan", f"/submissions/{tried}")["contest"] is None
    assert club.get("dan", f"/rejudges/{rejudge}")["status"] == "discarded"
    assert contest.get("dan", "/clarifications")["clarifications"][0]["label"] is None
    assert contest.do("dan", "PATCH", fresh_tests=False)["fresh_tests"] is False

    before = contest.get("dan")
    for bad in {"problems": []}, {"problems": [second, second]}, {"entry": "open", "code": "x"}, {"team_size": 0}:
        assert contest.call("dan", "PATCH", title="Other", **bad).status == 400
    assert contest.get("dan") == before

    contest.go_to(0)
    for late in {"problems": [second]}, {"scoring": "icpc"}, {"entry": "open"}, {"fresh_tests": True}:
        assert refusal(contest.call("dan", "PATCH", **late)) == (409, "contest.fixed_at_start")
    contest.do("dan", "PATCH", problems=[secret, second], scoring="ioi", code="Barley")
    assert refusal(contest.call("ann", "POST", "/join", code="sesame")) == (403, "contest.wrong_code")
    contest.do("ann", "POST", "/join", code="barley")
    assert problem_ids(contest.get("ann", "/standings")) == [secret, second]
    assert contest.totals("ann") == [(1, "ann", 0)]
    contest.go_to(120)


def test_submissions_follow_a_member_who_is_moved_or_removed(club):
    contest = club.contest(problems=[club.publish()], entry="open", roster=[{"Owls": ["ann"]}], team_size=2)
    wrong, right = contest.play((5, "bob", "A", WRONG), (10, "ann", "A", RIGHT))
    assert contest.totals() == [(1, "Owls", 1, 10), (2, "bob", 0, 0)]
    assert club.call("ann", "GET", f"/submissions/{wrong}").status == 404

    code = contest.do("coach", "POST", "/members/BOB/move", team="owls")["team_code"]
    assert contest.totals() == [(1, "Owls", 1, 30)] and club.get("ann", f"/submissions/{wrong}")["team"] == "Owls"

    contest.do("coach", "DELETE", "/members/bob")
    assert contest.totals() == [(1, "Owls", 1, 10)] and club.get("bob", f"/submissions/{wrong}")["kind"] == "unranked"
    assert refusal(contest.call("bob", "POST", "/join", team_code=code)) == (403, "contest.wrong_code")
    assert refusal(contest.call("coach", "POST", "/members/bob/move")) == (404, "contest.not_entered")
    contest.do("coach", "POST", "/teams", members="bob", name="Owls")
    assert contest.totals() == [(1, "Owls", 1, 30)]

    contest.change_team("Owls", extra_time="10m")
    assert contest.go_to(130).do("coach", "POST", "/members/ann/move")["extra_time"] == "10m"
    assert contest.totals() == [(1, "ann", 1, 10), (2, "Owls", 0, 0)] and contest.get("coach")["status"] == "over"
    assert club.call("bob", "GET", f"/submissions/{right}").status == 404


def test_entering_again_does_not_copy_practice_twice(club):
    problem = club.publish()
    contest = club.contest(problems=[problem])
    club.submit("ann", problem, CE)
    contest.do("ann", "POST", "/join")
    contest.do("coach", "DELETE", "/members/ann")
    contest.do("ann", "POST", "/join")
    only, = club.get("ann", f"/submissions?contest={contest.id}")["submissions"]
    assert only["kind"] == "counted"


def test_a_stated_team_size_holds_on_every_path(club):
    contest = club.contest(entry="open", roster=[{"Owls": ["ann", "bob"]}, "cho"], team_size=2)
    code = next(team["team_code"] for team in contest.get("coach", "/teams")["teams"] if team["name"] == "Owls")
    sheet = "username,team\nlatecomer,owls\n"
    assert [refusal(reply) for reply in (
        contest.call("dan", "POST", "/join", team_code=code),
        contest.call("dan", "POST", "/join", team="Owls"),
        contest.call("coach", "POST", "/teams", members="dan", name="Owls"),
        contest.call("coach", "POST", "/teams", members="dan 007 mp", name="Larks"),
        contest.call("coach", "POST", "/members/cho/move", team="Owls"),
        club.call("admin", "POST", "/rosters", file=sheet, contest=contest.id),
        contest.call("coach", "PATCH", team_size=1),
    )] == [(409, "contest.team_full"), (409, "account.taken"), *[(409, "contest.no_room")] * 3,
           (400, "contest.no_room"), (409, "contest.team_over_size")]
    assert members(contest) == {"Owls": ["ann", "bob"], "cho": ["cho"]}

    contest.do("coach", "PATCH", team_size=3)
    notice, = club.do("admin", "POST", "/rosters", file=sheet, contest=contest.id)["notices"]
    assert notice["code"] == "contest.joined_existing" and "ann, bob" in notice["message"]
    assert members(contest)["Owls"] == ["ann", "bob", "latecomer"]


def test_a_team_size_that_is_not_stated_grows_to_fit(club):
    contest = club.contest(entry="roster")
    imported = club.import_people("id,team\nann,Owls\nbob,Owls\n", contest=contest.id, keep_existing=True)
    assert [notice["code"] for notice in imported["notices"]] == ["contest.team_size_grew"]
    contest.do("coach", "POST", "/teams", members="cho", name="Owls")
    assert [contest.get("coach")[key] for key in ("team_size", "has_team_limit")] == [3, False]


def test_a_client_may_ask_before_entering_someone_alone(club):
    problem = club.publish()
    contest = club.contest(problems=[problem], team_size=2)
    assert refusal(club.send("ann", "A", CE, contest=contest.id, alone=False)) == (409, "contest.would_enter_alone")
    assert members(contest) == {} and club.get("ann", f"/submissions?problem={problem}")["submissions"] == []
    assert club.send("ann", "A", CE, contest=contest.id).json["counts"]
    assert club.send("ann", "A", CE, contest=contest.id, alone=False).json["counts"]

    page, form = f"{contest.path}/problems/{problem}", {"language": "python", "source": CE}
    asked = club.browser("bob").post(page, **club.browser("bob").form(page, page, **form))
    assert asked.status == 409 and 'aria-labelledby="alone-text">' in asked.text and "def (" in asked.text
    assert club.browser("bob").post(page, alone="true", **form).status == 303
    assert sorted(members(contest)) == ["ann", "bob"]


def test_submit_asks_on_a_terminal_and_tells_a_script(club):
    contest = club.contest(problems=[club.publish()], team_size=2)
    judge = club.daemon.judge
    words = ("submit", "A", judge.write("a.py", CE), "--contest", contest.id, "--no-wait")

    def answering(line):
        ours, theirs = pty.openpty()
        os.write(ours, line)
        arguments = judge.popen_arguments(*words, "--server", club.daemon.url,
                                          env={"GRIDJUDGE_TOKEN": club.users["ann"]["token"]})
        status = subprocess.run(**arguments, stdin=theirs, stderr=theirs, stdout=subprocess.DEVNULL).returncode
        shown = b""
        while b"[y/N]" not in shown:
            shown += os.read(ours, 4096)
        for end in ours, theirs:
            os.close(end)
        return status

    assert answering(b"\n") == 2 and members(contest) == {}
    assert answering(b"y\n") == 0
    assert "you are entered alone" in command(club, "bob", *words).err
    assert command(club, "cho", *words, "--alone").err == ""
    assert sorted(members(contest)) == ["ann", "bob", "cho"]


def test_exports_have_logins_and_names_that_a_spreadsheet_does_not_run(club):
    contest = club.contest(roster=[{"Owls": ["007", "ann"]}, {"Larks": ["mp"]}])

    def exported(query):
        return contest.call("coach", "GET", "/export?format=" + query)

    rows = csv.DictReader(io.StringIO(exported("csv").body.decode("utf-8-sig")))
    assert [(row["name"], row["logins"], row["members"]) for row in rows] == [
        ("Larks", "mp", "'=Park, Mina"), ("Owls", "007; ann", "김민아; ann")]
    assert exported("json").json["rows"][1]["members"] == [{"login": "007", "full_name": "김민아"},
                                                           {"login": "ann", "full_name": ""}]
    for query in "csv&public=true", "json&public=true":
        assert "Owls" in exported(query).text and "김민아" not in exported(query).text


def test_staff_lists_have_both_names_and_tell_submissions_apart(club):
    contest = club.contest(problems=[club.publish()], roster=[{"Owls": ["007"]}, "mp", "bob"], organisers=["dan"])
    contest.change_team("bob", extra_time="20m")
    contest.play((5, "007", "A", CE), (6, "mp", "A", CE), (7, "dan", "A", CE), (125, "007", "A", CE),
                 (126, "bob", "A", CE), (145, "007", "A", CE))
    contest.change_team("=Park, Mina", disqualified=True)
    contest.do("007", "POST", "/virtual")
    contest.submit("007", "A", CE)

    def listed(query=""):
        found = club.get("dan", f"/submissions?contest={contest.id}&all=true&{query}")["submissions"]
        return [(each["user"], each["kind"]) for each in reversed(found)]

    everything = [("007", "counted"), ("mp", "disqualified"), ("dan", "unranked"), ("007", "late"), ("bob", "counted"),
                  ("007", "upsolved"), ("007", "virtual")]
    assert listed() == everything
    for kind in {kind for _, kind in everything}:
        assert listed("kind=" + kind) == [each for each in everything if each[1] == kind]
    assert listed("q=00") == listed("q=%EB%AF%BC%EC%95%84") == [each for each in everything if each[0] == "007"]
    assert (listed("q=MINA"), listed("q=owl"), listed("q=%25")) == ([everything[1]], [everything[0]], [])
    assert club.call("dan", "GET", "/submissions?all=true&kind=late").status == 400

    page = club.page("dan", contest.path + "/submissions?kind=late")
    assert page.count('<tr id="submission-') == 1 and "김민아" in page and 'class="chip kind-late">Late' in page
    assert [team["name"] for team in contest.get("dan", "/teams?q=%EB%AF%BC%EC%95%84")["teams"]] == ["Owls"]
    assert [user["name"] for user in club.get("admin", "/users?q=park")["users"]] == ["mp"]
    assert "김민아" in output_of(club, "admin", "user", "list", "--search", "007")
    words = ("contest", "submissions", contest.id, "--search", "민아", "--kind", "late")
    _, row = output_of(club, "dan", *words).splitlines()
    assert "김민아 (007)" in row and "late" in row


def test_an_announcement_is_markdown_and_can_be_corrected(club):
    contest = club.contest(entry="open")
    text = "Use **vector<int>** [here](javascript:x) <script>x</script>"
    path = f"/announcements/{contest.do('coach', 'POST', '/announcements', text=text, problem='B')['id']}"

    def shown():
        only, = contest.get(None, "/clarifications")["clarifications"]
        return only

    first = shown()
    assert first["html"] == "<p>Use <strong>vector&lt;int&gt;</strong> here &lt;script&gt;x&lt;/script&gt;</p>\n"
    assert first["html"] in club.page(None, contest.path) and not first["corrected"]
    contest.do("coach", "PATCH", path, text=text)
    assert shown() == first
    contest.do("coach", "PATCH", path, text="*Pasta*")
    assert [shown()[key] for key in ("html", "label", "corrected")] == ["<p><em>Pasta</em></p>\n", "B", True]
    contest.do("coach", "PATCH", path, text="*Pasta*", problem=None)
    assert shown()["label"] is None

    question = contest.do("ann", "POST", "/clarifications", text="Why?")["id"]
    contest.do("coach", "POST", f"/clarifications/{question}/answer", text="No", public=True)
    for reply in (contest.call("coach", "PATCH", f"/announcements/{question}", text="Yes"),
                  club.contest().call("coach", "PATCH", path, text="Yes")):
        assert refusal(reply) == (404, "contest.no_announcement")


def test_a_private_answer_is_on_no_page_but_the_clarifications(club):
    contest = club.contest(roster=["007"])
    for text, is_public in ("Replymark", False), ("Publicmark", True):
        number = contest.do("007", "POST", "/clarifications", text="Why?")["id"]
        contest.do("coach", "POST", f"/clarifications/{number}/answer", text=text, public=is_public)
    private_page = contest.path + "/clarifications"
    for who in "coach", "007":
        pages = club.everything(who, ("", "?public=true"), contest=contest.id, problem="A")
        assert sorted(showing("Replymark", pages)) == ["/api/v1" + private_page, private_page]
    for page in "", "/clarifications?public=true":
        text = club.page("coach", contest.path + page)
        assert "Publicmark" in text and "(007)" not in text


def test_the_commands_change_a_contest_and_mend_its_teams(club):
    contest = club.contest(start="in 10m", roster=["ann", "007"])
    first, second = club.problems

    def run(who, action, *words):
        return output_of(club, who, "contest", action, contest.id, *words)

    assert "dan, =Park, Mina (mp)" in run("coach", "set", "--organisers", "dan,mp")
    run("dan", "set", "--problems", f"{second},{first}", "--scoring", "ioi", "--code", "sesame", "--team-size", "2")
    shown = contest.get("dan")
    assert (problem_ids(shown), shown["scoring"], shown["code"]) == ([second, first], "ioi", "sesame")
    assert "김민아 (007), ann" in run("dan", "move", "007", "--team", "ann")
    run("dan", "remove", "ann")
    assert members(contest) == {"ann": ["007"]} and "Nobody matches" in run("dan", "teams", "--search", "bob")

    number = run("dan", "announce", "Pizza").split()[1]
    run("dan", "announce", "Pasta", "--correct", number)
    assert run("dan", "announcements").endswith("corrected\nPasta\n")
    run("coach", "set", "--organisers", "")
    assert command(club, "dan", "contest", "teams", contest.id).status == 2
