"""Files as people save and name them give the same result as clean ones, or a message that names the cause."""

import base64
import io
import os
import re
import unicodedata
import zipfile

import pytest

from site_clients import Browser
from feeds import event, ndjson
from queue_helpers import rows


def decomposed(text):
    """As macOS stores names."""
    return unicodedata.normalize("NFD", text)


def crlf(text):
    return text.replace("\n", "\r\n")


# Any kind of file may be saved in these ways. They show that each reader decodes its file; the other ways are in
# judge/base/text/saved_text_test.cpp.
ENCODED = {
    "cp949-end-of-file": lambda text: crlf(text).encode("cp949") + b"\x1a",
    "utf-16le": lambda text: text.encode("utf-16-le"),
    "utf-16be": lambda text: crlf(text).encode("utf-16-be"),
}
# And what is typed for the judge itself to read, in these too.
TYPED = {
    **ENCODED,
    "decomposed": lambda text: decomposed(text).encode(),
    "no-break-spaces": lambda text: text.replace(" ", "\u00a0").replace("\n", "\u00a0\n").encode(),
    "full-width-spaces": lambda text: re.sub(r"(?<=\S) |\n", lambda m: "\u3000" + m[0].strip(" "), text).encode(),
    "invisible-spaces": lambda text: ("\u200b" + text.replace("\n", "\u200b\n\ufeff")).encode(),
}

SPEC = """\
format: 1
title: 미로 찾기
tags: [너비, bfs]
limits:
  time: 2s
  memory: 256 MiB
vars: {R: 1..9, C: 1..9}
input:
  - line: R C
  - grid: {rows: R, cols: C, separator: " ", cells: {"0": free, "1": wall}}
points: {start: {row: 0, col: 0}, goal: {row: R-1, col: C-1}}
reference:
  use: shortest_path
  from: start
  to: goal
  moves: orthogonal
  through: free
  count: moves
  unreachable: 길 없음
samples:
  - input: |
      1 2
      0 0
    output: 1
tests: [{folder: data}]
"""
STATEMENT = "미로를 빠져나가라.\n\n## 입력\n\n벽은 1 이다.\n"
BLOCKED = "1 3\n0 1 0\n"
PROBLEM = {"problem.yaml": SPEC, "statement.ko.md": STATEMENT, "data/1.in": BLOCKED}
CONTEST = """\
format: 1
id: friday
title: 금요일 연습
start: 2027-01-08 19:00 +09:00
duration: 1h 30m
problems: [maze-cells, ripening]
roster:
  - 부엉이 팀: [민아]
"""
ROSTER = "학번,이름,역할\n007,김 민아,참가자\n준,박 준,출제자\n"
PEOPLE = [("007", "김 민아", "contestant"), ("준", "박 준", "setter")]


def write_problem(judge, files, save=str.encode):
    for name, text in files.items():
        judge.write(f"problems/mine/{name}", text if isinstance(text, bytes) else save(text))
    return "mine"


def written_tests(judge):
    result = judge("problem", "tests", "mine", "--out", "out")
    assert result.status == 0, result
    return {path.name: path.read_text() for path in (judge.workspace / "out").iterdir() if "sample" not in path.name}


def refusal(result):
    assert result.status == 2, result
    return result.err


def zipped(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    # Without the flag for UTF-8, as macOS writes them.
    return re.sub(rb"(PK\x03\x04...|PK\x01\x02.....)\x08", lambda m: m[1] + b"\0", packed.getvalue(), flags=re.S)


@pytest.mark.parametrize("form", TYPED)
def test_a_spec_its_statement_and_its_inputs(judge, form):
    shown = judge("problem", "show", write_problem(judge, PROBLEM, TYPED[form]), "--json", "--locale", "ko").json
    assert [shown[key] for key in ("title", "tags", "time_limit_ms", "memory_limit_kib")] == [
        "미로 찾기", ["너비", "bfs"], 2000, 256 * 1024]
    assert shown["samples"][0]["input"] == "1 2\n0 0\n"
    assert shown["statement"].count("\n## 입력") == 1 and "벽은 1 이다." in shown["statement"]
    assert written_tests(judge) == {"1.in": BLOCKED, "1.ans": "길 없음\n"}
    assert judge("problem", "answer", "mine", "-", stdin=TYPED[form](BLOCKED)).out == "길 없음\n"


RAW = "format: 1\ntitle: Raw\nlimits: {time: 1s, memory: 64MiB}\ninput: raw\nreference: none\ntests: [{folder: data}]\n"


@pytest.mark.parametrize("form", ENCODED)
def test_raw_inputs_and_answers(judge, form):
    write_problem(judge, {"problem.yaml": RAW, "data/1.in": "가 나\n3\n", "data/1.ans": "7\n"}, ENCODED[form])
    assert written_tests(judge) == {"1.in": "가 나\n3\n", "1.ans": "7\n"}


def test_data_is_never_tidied_even_in_a_sample_that_is_imported(judge):
    data = decomposed("가\u00a0é\u200b\n")
    judge.write("mine.zip", zipped({"sample.in": data, "sample.out": data, "1.in": data * 2, "1.out": data}))
    assert judge("problem", "import", "mine.zip").status == 0
    assert written_tests(judge) == {"1.in": data * 2, "1.ans": data}
    assert (judge.workspace / "out/sample-1.in").read_text() == data


@pytest.mark.parametrize("form", TYPED)
def test_settings_and_languages(judge, form):
    judge.write("config/judge.yaml", TYPED[form]("format: 1  # 설정\nlimits:\n  source_size: 1 킬로바이트\n"))
    judge.write("config/languages.yaml", TYPED[form]("format: 1\nlanguages:\n  python:\n    time: {plus: 7 초}\n"))
    assert "limit of 1 KiB" in judge("grade", "maze-route", judge.write("a.py", "#" * 1025), "--json").out
    languages = judge("problem", "show", judge.one_test(), "--json").json["languages"]
    assert languages["python"]["time_limit_ms"] == 9000


def test_contest_files(idle_daemon):
    idle_daemon.add_user("민아")
    for form, save in TYPED.items():
        made = idle_daemon.command("contest", "create", idle_daemon.judge.write("c.yaml", save(CONTEST)), "--json").json
        assert [made.get(key) for key in ("title", "starts_at", "ends_at")] == [
            "금요일 연습", "2027-01-08T10:00:00.000Z", "2027-01-08T11:30:00.000Z"], (form, made)
        [team] = idle_daemon.command("contest", "teams", "friday", "--json").json["teams"]
        assert (team["name"], team["members"]) == ("부엉이 팀", ["민아"]), form
        idle_daemon.command("contest", "delete", "friday")


def test_a_start_in_korean(idle_daemon):
    idle_daemon.add_user("민아")
    for number, start in enumerate(["지금", "10분 후", "1시간 뒤"]):
        text = CONTEST.replace("friday", f"c{number}").replace("2027-01-08 19:00 +09:00", start)
        assert idle_daemon.command("contest", "create", idle_daemon.judge.write("c.yaml", text)).status == 0
    assert rows(idle_daemon, "SELECT round((starts_at - created_at) / 60000.0) FROM contests ORDER BY id") == [
        (0,), (10,), (60,)]


def test_a_contests_title_is_not_cut_short_by_a_hash(idle_daemon):
    file = idle_daemon.judge.write("c.yaml", CONTEST.replace("금요일 연습", "Round #2"))
    assert "c.yaml:3:8: a `#` after a space starts a comment" in refusal(idle_daemon.command("contest", "create", file))


def test_rosters(idle_daemon):
    for form, save in TYPED.items():
        file = idle_daemon.judge.write("class.csv", save(ROSTER.replace("007", f"{form}").replace("\n준", f"\n{form}준")))
        result = idle_daemon.command("user", "import", file, "--json").json
        assert [(user["name"], user["full_name"], user["role"]) for user in result["users"]] == [
            (form, *PEOPLE[0][1:]), (f"{form}준", *PEOPLE[1][1:])]


@pytest.mark.parametrize("form", ENCODED)
def test_feeds(judge, form):
    feed = ndjson([event("contest", id="c", duration="5:00:00"), event("teams", id="1", name="NAME")])
    result = judge("standings", "-", "--json", stdin=ENCODED[form](feed.replace("NAME", "부엉이")))
    assert [row["name"] for row in result.json["rows"]] == ["부엉이"]


def test_sources_in_a_zip_and_a_folder_from_macos(judge):
    files = {decomposed(f"{form} 김민아.PY"): save('글자 = "똠방각"\nprint(len(글자) \\\n  - 2)\n')
             for form, save in ENCODED.items()}
    for name, source in files.items():
        judge.write(f"class/{name}", source)
    judge.write("class.ZIP", zipped({**files, "Desktop.INI": "", "__MACOSX/._a.py": b"\0\5"}))
    result = judge("grade", judge.one_test(), "class", "class.ZIP", "--json")
    assert result.err == "" and [(record["file"], record["verdict"]) for record in result.lines] == [
        (f"{home}/{form} 김민아.PY", "AC") for home in ("class", "class.ZIP") for form in sorted(ENCODED)]


def test_a_special_space_that_stops_the_compiler_is_pointed_out(judge):
    record = judge.grade("a.c", "#include <stdio.h>\nint main() {\n\u00a0 puts(\"1\");\n}".encode())
    assert record["verdict"] == "CE" and "Line 3 of the code has a no-break" in record["compile_log"]
    assert judge.grade("a.py", "print(len('\u00a0'.strip(' ')))")["verdict"] == "AC"


@pytest.mark.parametrize("name, text, place", [
    ("problem.yaml", SPEC.replace("미로 찾기", "Café"), "problem.yaml:2:11"),
    ("statement.ko.md", "A maze.\nCafé.\n", "statement.ko.md:2:4"), ("data/1.ans", "é\n", "data/1.ans:1:1")],
    ids=["spec", "statement", "answer"])
def test_an_encoding_that_is_not_known_is_refused_at_its_place(judge, name, text, place):
    write_problem(judge, {**PROBLEM, name: text.encode("cp1252", errors="replace")})
    assert f"problems/mine/{place}: this is not UTF-8, UTF-16 or CP949" in refusal(judge("problem", "show", "mine"))


@pytest.mark.parametrize("right, wrong", [
    ("problem.yaml", "problem.yml"), ("problem.yaml", "Problem.YAML"), ("problem.yaml", "problem.yaml.txt"),
    ("statement.ko.md", "statement.KO.md"), ("statement.ko.md", "statement.ko.md.md")])
def test_a_misnamed_spec_or_statement_is_not_passed_over(judge, right, wrong):
    write_problem(judge, {wrong if name == right else name: text for name, text in PROBLEM.items()})
    said = f"problems/mine/{wrong}: a file with this name is ignored; rename it to {right}\n"
    assert refusal(judge("problem", "show", "mine")) == said
    if right == "problem.yaml":
        assert refusal(judge("problem", "import", "problems/mine", "--id", "other")) == said


@pytest.mark.parametrize("name", ["judge.yml", "Judge.yaml", "judge.yaml.txt", "languages.yml"])
def test_misnamed_settings_are_not_passed_over(judge, name):
    judge.write(f"config/{name}", "format: 1\n")
    assert f"config/{name}: a file with this name is ignored" in refusal(judge("problem", "list"))


def test_files_that_a_spec_names_are_found_as_another_system_would_find_them(judge):
    in_cp949 = os.fsdecode("다리".encode("cp949"))
    rows_of_tests = r"[{file: 'Data\미로.in', answer: data/다리.ans, name: a}]"
    write_problem(judge, {"problem.yaml": RAW.replace("[{folder: data}]", rows_of_tests),
                          decomposed("data/미로.IN"): "1\n", f"data/{in_cp949}.ans": "2\n",
                          "statement.en.md": "![](그림.svg)", decomposed("그림.SVG"): "<svg/>"})
    assert written_tests(judge) == {"a.in": "1\n", "a.ans": "2\n"}
    assert "svg" not in judge("problem", "verify", "mine", "--quick").out


def test_no_test_in_a_folder_is_lost_to_its_extension(judge):
    write_problem(judge, {"problem.yaml": RAW, "data/1.IN": "a\n", "data/1.Ans": "b\n", "data/2.in.txt": "c\n",
                          "data/2.ans": "d\n", "data/notes.txt": ""})
    assert written_tests(judge) == {"1.in": "a\n", "1.ans": "b\n", "2.in": "c\n", "2.ans": "d\n"}
    write_problem(judge, {"data/1.in": "e\n", "data/3.inp": "f\n", "data/3.ans": "g\n"})
    said = refusal(judge("problem", "show", "mine"))
    assert "1.IN and 1.in are two files for one test" in said and "data/3.ans: this answer has no input" in said


def test_tests_with_korean_names_from_macos_are_paired(judge):
    judge.write("mine.zip", zipped({decomposed("입력1.txt"): "3\n", decomposed("출력1.txt"): "6\n"}))
    assert judge("problem", "import", "mine.zip").status == 0
    assert written_tests(judge) == {"1.in": "3\n", "1.ans": "6\n"}


KATTIS = {"problem.yaml": "name: 두 배\n", "domjudge-problem.ini": "timelimit = '3'\n",
          "problem_statement/problem.ko.tex": "두 배를 구하라.\n", "data/secret/1.in": "3\n", "data/secret/1.ans": "6\n"}


@pytest.mark.parametrize("form", ENCODED)
def test_packages(judge, form):
    judge.write("mine.zip", zipped({name: ENCODED[form](text) for name, text in KATTIS.items()}))
    assert judge("problem", "import", "mine.zip").status == 0
    shown = judge("problem", "show", "mine", "--json").json
    assert (shown["title"], shown["time_limit_ms"]) == ("두 배", 3000) and "두 배를 구하라." in shown["statement"]
    assert written_tests(judge) == {"1.in": "3\n", "1.ans": "6\n"}


@pytest.mark.parametrize("files, said", [
    ({"problem.yaml": b"name: Caf\xe9\n"}, "problem.yaml:1:10: this is not UTF-8"),
    ({"problem_statement/problem.ko.tex": b"\n\xc5 B\n"}, "problem.ko.tex:2:1: this is not UTF-8"),
    ({"data/secret/2.IN": "1\n", "data/secret/2.ANS": "2\n"}, "2.IN: a file with this name is ignored")],
    ids=["metadata", "statement", "test"])
def test_nothing_in_a_package_is_lost_quietly(judge, files, said):
    assert said in refusal(judge("problem", "import", judge.write("mine.zip", zipped({**KATTIS, **files}))))


def test_other_letter_case_is_understood_or_named(judge):
    write_problem(judge, {**PROBLEM, "problem.yaml": SPEC + "cases: {count: 1..2, until: EOF}\n"})
    assert judge("problem", "answer", "mine", "-", stdin=b"1 1\n0\n1 2\n0 0\n").out == "0\n1\n"
    for old, new in [("format", "Format"), ("memory", "MEMORY"), ("orthogonal", "Orthogonal")]:
        write_problem(judge, {"problem.yaml": SPEC.replace(old, new)})
        assert f'"{new}"; did you mean "{old}"?' in refusal(judge("problem", "show", "mine"))


def test_the_api_and_the_forms_read_them_alike(daemon):
    admin = daemon.add_user("ada", "admin")
    files = {"problem.yaml": SPEC.replace("data}", "자료}"), decomposed("자료/막힘.IN"): BLOCKED}
    packed = zipped({f"mine/{name}": ENCODED["utf-16le"](text) for name, text in files.items()})
    upload = daemon.api("POST", "/publications?hidden=false", packed, admin)
    assert daemon.wait_for(f"/publications/{upload['id']}", admin)["published"]

    source = ENCODED["utf-16be"]('print(1 if input() == "1 2" else "길 없음")\n')
    sent = {"problem": "mine", "filename": decomposed("풀이.PY"), "source_base64": base64.b64encode(source).decode()}
    judged = daemon.wait_for(f"/submissions/{daemon.api('POST', '/submissions', sent, admin)['id']}", admin)
    assert (judged["verdict"], judged["filename"], len(judged["tests"])) == ("AC", "풀이.PY", 2)
    run = daemon.api("POST", "/runs", {**sent, "input": "1\u30003\r\n0\u00a01 0"}, admin)
    assert daemon.wait_for(f"/runs/{run['id']}", admin)["tests"][0]["input"] == BLOCKED
    for encoding in ("cp949", "utf-16-le"):
        reply = daemon.request("POST", "/api/v1/submissions", '{"source": "가"}'.encode(encoding), admin)
        assert reply.status == 400 and "must be in UTF-8" in reply.json["error"]["message"]

    browser = Browser(daemon).log_in(admin)
    assert browser.post("/staff/roster", file=crlf(decomposed(ROSTER.replace(" ", "\u00a0")))).status == 200
    assert rows(daemon, "SELECT name, full_name, role FROM users WHERE name <> 'ada' ORDER BY id") == PEOPLE
    assert browser.post("/staff/contests", id="friday\u00a0", title=decomposed("금요일\u3000연습"), duration="2\u00a0시간",
                        start="2027. 1. 8. 오후 7:00 KST", problems="mine\u3000ripening").status == 303
    made = daemon.api("GET", "/contests/friday", user=admin)
    assert (made["title"], made["ends_at"], len(made["problems"])) == ("금요일 연습", "2027-01-08T12:00:00.000Z", 2)
    assert daemon.api("POST", "/users", {"name": decomposed("소라")}, admin)["name"] == "소라"
