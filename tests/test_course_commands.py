"""The `course` commands, and course files as people write and save them."""

import pytest

from course_helpers import sheet_rows
from daemon import Daemon
from stores import on_both_engines

COURSE = """format: 1
id: algo27
title: 알고리즘 1분반
assistants: [ta1]
late: {per_day: 10%, at_most: 3d}     # optional
homework:
  - id: week1
    title: BFS
    opens: 2020-03-02 09:00 +09:00
    due: 2020-03-09 23:59 +09:00
    problems: [2178, 7576]
"""


@pytest.fixture
def site(judge):
    daemon = Daemon(judge)
    daemon.add_user("ta1")
    judge.write("algo.yaml", COURSE)
    return daemon


def course(site, *words):
    result = site.command("course", *words, "--json")
    assert result.status == 0, result
    return result.json


@on_both_engines
def test_a_term_on_the_command_line(site):
    assert [each["id"] for each in course(site, "create", "algo.yaml")["homework"][0]["problems"]] == [
        "maze-cells", "ripening"]
    site.judge.write("class.csv", "학번,이름,분반\n20270001,김미나,1\n")
    importing = ("user", "import", "class.csv", "--course", "algo27", "--slips", "slips.html", "--json")
    password = site.command(*importing).json["users"][0]["password"]
    assert "slips-2.html" in site.command(*importing).err
    assert password in (site.judge.workspace / "slips.html").read_text()
    term = course(site, "extend", "algo27", "week1", "20270001", "--due", "2020-03-12 23:59 +09:00")
    assert term["homework"][0]["due"] == "2020-03-12 23:59 +09:00"
    course(site, "override", "algo27", "week1", "20270001", "--problem", "7576", "--points", "90", "--reason", "Oral")
    course(site, "homework", "algo27", "week2", "--opens", "now", "--due", "in 7d", "--problems", "2178=50")
    row, = course(site, "gradebook", "algo27")["rows"]
    assert [row[key] for key in ("login", "name", "homework", "total")] == [
        "20270001", "김미나", {"week1": 90, "week2": 0}, 90]
    assert sheet_rows(site.command("course", "gradebook", "algo27", "--csv").out.encode()) == [
        ["login", "name", "분반", "week1", "week2", "total"], ["20270001", "김미나", "1", "90", "0", "90"]]
    assert "set by a teacher: Oral" in site.command("course", "student", "algo27", "20270001").out
    for words in (["list"], ["show", "algo27"], ["gradebook", "algo27"], ["gradebook", "algo27", "--homework", "week1"],
                  ["mistakes", "algo27"], ["questions", "algo27"]):
        shown = site.command("course", *words, "--locale", "ko")
        assert shown.status == 0 and shown.out.strip(), shown
    assert site.command("course", "homework", "algo27", "week1", "--remove").status == 2
    assert course(site, "override", "algo27", "week1", "20270001", "--problem", "7576", "--cancel")["total"] == 0
    assert course(site, "drop", "algo27", "20270001") == {"students": 0}
    assert course(site, "delete", "algo27") == {"deleted": True}


def test_a_course_file_that_is_written_reads_back_the_same(site):
    course(site, "create", "algo.yaml")
    course(site, "set", "algo27", "--title", 'A: "B" #1', "--late-at-most", "")
    made = course(site, "homework", "algo27", "010", "--title", "no", "--give", "none", "--problems", "2178=0.5",
                  "--opens", "2030-03-01 09:00 America/New_York", "--due", "2030-04-01 09:00:30 America/New_York")
    site.judge.write("again.yaml", site.command("course", "show", "algo27", "--file").out)
    assert course(site, "set", "algo27", "again.yaml") == made


def test_reading_a_file_again_loses_no_work(site):
    relative = COURSE.replace("2020-03-02 09:00 +09:00", "now").replace("2020-03-09 23:59 +09:00", "in 7d")
    site.judge.write("algo.yaml", relative)
    made, again = course(site, "create", "algo.yaml"), course(site, "set", "algo27", "algo.yaml")
    assert again["homework"] == made["homework"] and again["notices"][0]["code"] == "course.moment_kept"
    site.judge.write("algo.yaml", relative.replace("week1", "week01"))
    refused = site.command("course", "set", "algo27", "algo.yaml")
    assert refused.status == 2 and '"week1"' in refused.err


def test_every_error_in_a_file_has_its_place(site):
    site.judge.write("algo.yaml", COURSE.replace("ta1", "ta2").replace("10%", "0.1").replace("03-09", "03-01")
                     .replace("7576", "ripenning") + "    halp: line\n  - {id: week1, due: 2020-03-09 23:59}\n")
    refused = site.command("course", "create", "algo.yaml")
    assert refused.status == 2
    for place, words in [("4:14", '"ta2"'), ("5:17", "percentage"), ("10:10", "after the homework opens"),
                         ("11:22", '"ripening"'), ("12:5", '"help"'), ("13:10", "already has"), ("13:22", "time zone")]:
        assert any(f"algo.yaml:{place}:" in line and words in line for line in refused.err.splitlines()), refused.err
    assert course(site, "list")["courses"] == []


def test_a_list_may_be_left_empty(site):
    site.judge.write("algo.yaml", "format: 1\nid: algo27\ntitle: A\nassistants:\nhomework:\n")
    assert course(site, "create", "algo.yaml")["homework"] == []


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp949"])
def test_a_file_from_windows_gives_the_same_course(site, encoding):
    (site.judge.workspace / "algo.yaml").write_bytes(COURSE.replace("\n", "\r\n").encode(encoding))
    assert course(site, "create", "algo.yaml")["title"] == "알고리즘 1분반"
