"""Courses through the API: what counts, what it earns, and who may see it."""

import pytest

from contest_helpers import AC, WA, counter, opened_club, refusal
from course_helpers import Course, sheet_rows, week

DIAGONAL = counter(reach=2)
# Two lakes that touch at a corner, and so are one to DIAGONAL.
CORNERS = {"tests": [{"input": "2 2\n0 1\n1 0\n"}], "show_tests": True}


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def club(home, request):
    with opened_club(home, explain_budget="20s", engine=request.param) as opened:
        yield opened


def test_grades_follow_submissions_deadlines_and_overrides(club):
    first, second = club.publish(), club.publish()
    club.submit("cho", first, AC)
    course = Course.made(club, week("week1", [first, {"id": second, "points": 50}]),
                         week("week2", [second], opens="in 30d", due="in 37d"))
    assert course.grade("cho")["status"] == "untried", "it was sent before the homework opened"
    club.submit("ann", first, AC)
    club.submit("ann", first, WA)
    course.pass_days(8.5)
    club.submit("ann", second, AC)
    club.submit("bob", first, AC)
    course.pass_days(2)
    club.submit("cho", first, AC)
    rows = course.get("dan", "/gradebook")["rows"]
    assert [(row["login"], row["homework"], row["total"]) for row in rows] == [
        ("ann", {"week1": 140, "week2": 0}, 140), ("bob", {"week1": 80, "week2": 0}, 80),
        ("cho", {"week1": 0, "week2": 0}, 0)]
    assert [course.grade(who)["status"] for who in ("ann", "bob", "cho")] == ["solved", "late", "too_late"]
    assert [course.grade("bob")["best"][key] for key in ("days_late", "penalty")] == [2, 20]

    course.do("dan", "POST", "/homework/week1/extensions/cho", due="in 1h", reason="Flu")
    course.do("coach", "POST", "/homework/week1/overrides/bob", problem=second, points=12.5, reason="On paper")
    course.do("coach", "POST", "/homework/week1/overrides/ann", points=0, reason="Copied")
    assert course.totals() == {"ann": 0, "bob": 92.5, "cho": 100}
    assert course.grade("bob", problem=1)["override"]["reason"] == "On paper"
    assert course.get("cho")["homework"][0]["status"] == "open" != course.get("bob")["homework"][0]["status"]
    assert [each["solved_by"] for each in course.get("dan", "/homework/week1")["problems"]] == [3, 1]

    course.do("coach", "DELETE", "/students/cho")
    assert "cho" not in course.totals()
    course.do("coach", "POST", "/students", logins="cho")
    course.do("coach", "DELETE", "/homework/week1/overrides/ann")
    course.do("coach", "PATCH", late_per_day="5%")
    assert course.totals() == {"ann": 145, "bob": 102.5, "cho": 100}
    course.do("dan", "DELETE", "/homework/week1/extensions/cho")
    course.do("coach", "PATCH", late="none")
    assert course.totals() == {"ann": 100, "bob": 12.5, "cho": 0}
    assert refusal(course.call("coach", "DELETE")) == (409, "course.has_students")
    course.do("coach", "DELETE", "?force=true")
    assert course.call("coach", "GET").status == 404


def test_a_submission_to_a_contest_counts_too_and_is_read_when_that_is_over(club):
    problem = club.publish()
    course = Course.made(club, week("week1", [problem]))
    contest = club.contest(problems=[problem], roster=["ann"])
    path = f"/submissions/{contest.submit('ann', 'A', AC)}"
    assert course.totals()["ann"] == 100
    assert club.call("dan", "GET", path + "/source").status == 404
    contest.do("coach", "POST", "/end")
    assert club.get("dan", path)["contest"] is None and contest.id not in club.page("dan", path)


def test_an_assistant_reads_no_solution_to_a_problem_that_they_are_solving(club):
    problem = club.publish()
    course = Course.made(club, week("week1", [problem]))
    source = f"/submissions/{club.submit('ann', problem, AC)}/source"
    assert club.call("dan", "GET", source).status == 200
    own = Course.made(club, week("week1", [problem]), students=["dan"], assistants=[])
    assert club.call("dan", "GET", source).status == 404
    own.do("coach", "DELETE", "/students/dan")
    club.contest(problems=[problem]).do("dan", "POST", "/join")
    assert club.call("dan", "GET", source).status == 404
    assert refusal(course.call("dan", "GET", "/gradebook")) == (403, "course.competing")


def test_a_setter_cannot_read_old_programs_by_enrolling_their_author(club):
    problem = club.publish()
    old = club.submit("ann", problem, WA)
    club.wait_for(f"/submissions/{old}/explanation", "ready")
    club.do("colleague", "POST", "/courses", id="prying", title="A",
            homework=[week("week1", [problem], opens="2020-01-01 00:00 UTC")])
    for who, status, mistakes in ("colleague", 404, 0), ("admin", 200, 1):
        club.do(who, "POST", "/courses/prying/students", logins="ann")
        assert club.call("colleague", "GET", f"/submissions/{old}/source").status == status
        assert len(club.get("colleague", "/courses/prying/mistakes")["problems"]) == mistakes


def test_a_refused_form_on_a_students_page_keeps_what_was_typed(club):
    course = Course.made(club, week("week1", club.problems))
    path = course.path + "/homework/week1/{}/ann"
    page = club.browser("coach").post(path.format("extensions"), due="2020-01-01T09:00", zone="UTC", reason="Flu")
    assert page.status == 400 and 'value="2020-01-01T09:00"' in page.text and page.text.count('value="Flu"') == 1
    page = club.browser("coach").post(path.format("overrides"), points="12", problem=club.problems[1], reason=" ")
    assert page.status == 400 and 'value="12"' in page.text and f'"{club.problems[1]}" selected' in page.text


def test_more_time_for_the_class_is_more_time_for_a_student_with_an_extension(club):
    course = Course.made(club, week("week1", club.problems))
    course.do("dan", "POST", "/homework/week1/extensions/ann", due="in 8d")
    shortened = course.do("dan", "POST", "/homework/week1/extensions/bob", due="in 2d")
    assert [each["code"] for each in shortened["notices"]] == ["course.extension_shortens"]
    later = course.do("coach", "PATCH", "/homework/week1", due="in 9d")["homework"][0]["due_at"]
    assert course.get("ann")["homework"][0]["due_at"] == later
    assert course.get("ann", "/students/ann")["homework"][0]["extension"]["due_at"] == later
    assert course.get("bob")["homework"][0]["due_at"] == shortened["homework"][0]["due_at"]


def test_a_hidden_problem_opens_to_the_class_with_its_homework(club):
    problem = club.publish(hidden=True, title="Unseen")
    course = Course.made(club, week("week1", [problem], opens="in 1d"), students=["ann"], teachers=["colleague"])

    def readers():
        return {who for who in ("ann", "bob", "dan", None)
                if club.call(who, "GET", f"/problems/{problem}").status == 200}

    assert readers() == {"dan"}
    seen = club.everything("ann", course=course.id, homework="week1", login="ann")
    assert [target for target, (_, text) in seen.items() if "Unseen" in text or problem in text] == []
    course.pass_days(2)
    assert readers() == {"ann", "dan"}
    club.submit("ann", problem, AC)
    assert course.totals() == {"ann": 100}
    course.do("colleague", "PATCH", "/homework/week1", problems=f"{problem}=30")
    assert course.totals() == {"ann": 30}
    changed = course.do("coach", "PATCH", "/homework/week1", problems=club.problems)
    assert [each["code"] for each in changed["notices"]] == ["course.problem_removed"]
    course.do("coach", "PATCH", "/homework/week1", problems=problem)
    elsewhere = club.call("colleague", "POST", "/contests", id="leak", title="Leak", start="in 1h", duration="1h",
                          problems=[problem])
    assert elsewhere.status == 400, "seeing a hidden problem in a course is no right to publish it"


def test_help_and_editorials_wait_for_the_students_own_deadline(club):
    problem = club.publish(editorial="Fill each lake.", **CORNERS)
    course = Course.made(club, week("week1", [problem], help="none"), students=["ann"])
    path = f"/submissions/{club.submit('ann', problem, DIAGONAL)}"
    whole = club.wait_for(path + "/explanation", "ready")
    assert whole["fix"] and whole["locations"]

    def shown():
        found = club.get("ann", path + "/explanation")
        return [key for key in ("counterexample", "locations", "fix") if found.get(key)]

    def editorial_readers():
        return {who for who in ("ann", "bob", None) if club.get(who, f"/problems/{problem}")["editorial_html"]}

    assert (shown(), club.get("ann", path)["explanation"]) == ([], "withheld")
    assert club.run("ann", problem, DIAGONAL, input="1 1\n0\n")["withheld"]
    assert "After your deadline" in club.page("ann", path)
    assert club.get("dan", path + "/explanation")["fix"]
    course.do("coach", "PATCH", "/homework/week1", help="counterexample")
    assert shown() == ["counterexample"]
    course.do("coach", "PATCH", "/homework/week1", help="line")
    assert shown() == ["counterexample", "locations"]
    assert whole["locations"][0]["message"] not in club.get("ann", path + "/explanation")["locations"][0]["message"]
    assert 'id="fix"' not in club.page("ann", path)
    assert editorial_readers() == {"bob"}

    course.do("dan", "POST", "/homework/week1/extensions/ann", due="in 9d")
    course.pass_days(8)
    assert (shown(), editorial_readers()) == (["counterexample", "locations"], {"bob", None})
    course.pass_days(2)
    assert (shown(), editorial_readers()) == (["counterexample", "locations", "fix"], {"ann", "bob", None})
    course.do("coach", "PATCH", "/homework/week1", editorials="closed")
    assert editorial_readers() == {"bob", None}

    assert course.get("dan", "/mistakes")["problems"] == [], "the submission is ten days old"
    for query in "?days=11", "?homework=week1":
        (mistake,), = (each["mistakes"] for each in course.get("dan", "/mistakes" + query)["problems"])
        assert (mistake["students"], mistake["explained"]["counterexample"]) == (["ann"], whole["counterexample"])


def test_comments_are_between_a_student_and_the_staff_of_one_course(club):
    problem = club.publish()
    practice = club.submit("ann", problem, AC)
    course = Course.made(club, week("week1", [problem]), students=["ann", "cho"])
    other = Course.made(club, week("week1", [problem]), students=["ann"], assistants=["bob"])
    path = f"/submissions/{club.submit('ann', problem, AC + AC)}/comments"
    assert club.call("dan", "GET", f"/submissions/{practice}").status == 404
    early = club.call("ann", "POST", f"/submissions/{practice}/comments", text="?")
    assert refusal(early) == (409, "course.not_homework")

    note = club.do("dan", "POST", path, text="Why twice?", line=2)
    assert club.call("dan", "POST", path, text="And here?", line=3).status == 400
    assert club.get("bob", path)["comments"] == [] and club.call("cho", "GET", path).status == 404
    assert [each["text"] for each in course.get("ann", "/students/ann")["comments"]] == ["Why twice?"]
    reply = club.do("ann", "POST", path, text="Is it wrong?")
    assert [each["id"] for each in course.get("dan", "/questions")["questions"]] == [reply["id"]]
    assert other.get("bob", "/questions")["questions"] == []
    club.do("dan", "POST", path, text="No.")
    assert course.get("dan", "/questions")["questions"] == []
    assert refusal(club.call("ann", "DELETE", f"{path}/{note['id']}")) == (403, "course.not_your_comment")
    assert club.call("bob", "DELETE", f"{path}/{note['id']}").status == 404
    club.do("coach", "DELETE", f"{path}/{note['id']}")
    assert [each["text"] for each in club.get("ann", path)["comments"]] == ["Is it wrong?", "No."]


def test_a_roster_keeps_its_columns_and_the_sheets_keep_them_as_text(club):
    course = Course.made(club, week("week1", club.problems), week("week2", club.problems, opens="in 1d"), students=())
    roster = "학번,이름,분반,비고,비밀번호\n20270002,이준,2,=1+1,first secret\n20270001,김미나,1,,second secret\ndan,Dan,,,\n"
    imported = club.do("coach", "POST", "/rosters", file=roster, course=course.id)
    assert [each["code"] for each in imported["notices"]] == ["course.is_staff"]
    again = club.do("coach", "POST", "/rosters", file="학번,분반\n20270001,3\n", course=course.id)
    assert again["users"][0]["password"] is None
    assert sheet_rows(course.call("dan", "GET", "/export").body) == [
        ["login", "name", "분반", "비고", "week1", "week2", "total"],
        ["20270001", "김미나", "3", "", "0", "0", "0"], ["20270002", "이준", "2", "'=1+1", "0", "0", "0"]]
    assert sheet_rows(course.call("dan", "GET", "/export?format=canvas").body) == [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "week1"],
        ["Points Possible", "", "", "", "", "200"],
        ["김미나", "", "20270001", "20270001", "3", "0"], ["이준", "", "20270002", "20270002", "2", "0"]]
    exported = course.call("dan", "GET", "/export").text
    club.do("coach", "POST", "/rosters", file=exported, course=course.id)
    assert course.call("dan", "GET", "/export").text == exported
    assert [row["login"] for row in course.get("dan", "/gradebook?q=%EC%9D%B4%EC%A4%80")["rows"]] == ["20270002"]
    for query in "2", "%EB%B6%84%EB%B0%98%3D2":  # the section, although every login has a 2
        assert [row["login"] for row in course.get("dan", "/gradebook?q=" + query)["rows"]] == ["20270002"]
    assert b"first secret" not in club.daemon.store.everything()


def test_a_canvas_roster_goes_back_with_its_own_ids(club):
    course = Course.made(club, week("week1", club.problems), students=())
    roster = ('Student,ID,SIS User ID,SIS Login ID,Section,Quiz (12),Current Score\n    Points Possible,,,,,10,\n'
              '"Han, Sol",4711,20279999,shan,Section A,7,70\n')
    club.do("coach", "POST", "/rosters", file=roster, course=course.id)
    assert sheet_rows(course.call("coach", "GET", "/export?format=canvas").body)[2] == [
        "Han, Sol", "4711", "20279999", "shan", "Section A", "0"]
    assert "Quiz (12)" not in course.get("coach", "/gradebook")["columns"]


def test_a_teacher_who_is_no_admin_gains_no_power_over_accounts(club):
    course = Course.made(club, students=())
    for more in {"file": "id\nann\n", "reissue": "all"}, {"file": "id,role\nboss,admin\n"}:
        assert club.call("coach", "POST", "/rosters", course=course.id, **more).status in (400, 403)
    taken = club.do("coach", "POST", "/rosters", course=course.id, file="id,name,password\nann,Ann Lee,my own choice\n")
    assert taken["users"][0]["password"] is None
    assert [each["code"] for each in taken["notices"]] == ["roster.other_name"]
    assert club.daemon.request("POST", "/api/v1/tokens", {"name": "ann", "password": "my own choice"}).status == 401


def test_a_copy_keeps_the_time_of_day_across_a_change_of_the_clocks(club):
    course = Course.made(club, week("week1", [{"id": club.problems[0], "points": 7.5}], help="line",
                                    opens="2027-01-05 09:00 Europe/Berlin", due="2027-01-12 23:59 Europe/Berlin"))
    copy = course.do("coach", "POST", "/copy", id="summer", starts="2027-07-06")
    homework, = copy["homework"]
    assert (homework["opens"], homework["due"]) == ("2027-07-06 09:00 +02:00", "2027-07-13 23:59 +02:00")
    assert (homework["help"], homework["points"], copy["students"], copy["assistants"]) == ("line", 7.5, 0, [])
    assert course.do("coach", "POST", "/copy", id="same", shift="182d")["homework"] == copy["homework"]
    assert course.call("coach", "POST", "/copy", id="summer", shift="1d").status == 400
