"""The similarity check: of files as teachers have them, and of the submissions to a contest or a homework."""

import io
import os
import re
import unicodedata
import zipfile

import pytest
from selenium.webdriver import Keys

from chromium import opened_browser
from contest_helpers import FUNCTION, opened_club, refusal
from course_helpers import Course, week

ORIGINAL = """\
def flood(grid, row, col):
    todo = [(row, col)]
    while todo:
        row, col = todo.pop()
        if 0 <= row < len(grid) and 0 <= col < len(grid[0]) and grid[row][col] == "0":
            grid[row][col] = "#"
            todo += [(row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)]

def count(grid):
    lakes = 0
    for place in range(len(grid) * len(grid[0])):
        row, col = divmod(place, len(grid[0]))
        lakes += grid[row][col] == "0"
        flood(grid, row, col)
    return lakes

print(count([line.split() for line in open(0)][1:]))
"""

COPY = """\
# 호수의 개수 <script>
def solve(a):
  n = 0
  for k in range(len(a)*len(a[0])):
    i, j = divmod(k, len(a[0]))
    n += a[i][j]=='0'  # 새 호수
    fill(a, i, j)
  return n
def fill(a, y, x):
  '''채운다'''
  q = [(y, x)]
  while q:
    y, x = q.pop()
    if 0<=y<len(a) and 0<=x<len(a[0]) and a[y][x]=='0':
      a[y][x] = '#'
      q += [(y+1, x), (y-1, x),
            (y, x+1), (y, x-1)]
print(solve([s.split() for s in open(0)][1:]))
"""

# The passages of ORIGINAL and COPY.
PASSAGES = [((1, 7), (9, 17)), ((9, 15), (2, 8)), ((17, 17), (18, 18))]

HONEST = """\
rows, cols = map(int, input().split())
parent = {}
for r in range(rows):
    for c, cell in enumerate(input().split()):
        if cell != "1":
            parent[r, c] = r, c
            for other in (r - 1, c), (r, c - 1):
                while other in parent and parent[other] != other:
                    other = parent[other]
                if other in parent:
                    parent[other] = r, c
print(sum(key == value for key, value in parent.items()))
"""

OTHER = 'print(int("0" in open(0).read().split()[2:]))\n'


def zipped(files):
    """A name that is bytes is stored as it is, with no UTF-8 flag, as Korean Windows does."""
    packed, raw = io.BytesIO(), {}
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in files.items():
            if isinstance(name, bytes):
                raw[name] = name = str(len(raw)).ljust(len(name), "~")
            archive.writestr(name, content)
    data = packed.getvalue()
    for name, placeholder in raw.items():
        data = data.replace(placeholder.encode(), name)
    return data


def pairs_of(judge, *words):
    result = judge("similarity", *words, "--json")
    assert result.status == 0, result
    assert list(result.json) == ["pairs"]
    assert all(list(pair) == ["a", "b", "similarity"] for pair in result.json["pairs"])
    pairs = [tuple(pair.values()) for pair in result.json["pairs"]]
    assert pairs == sorted(pairs, key=lambda pair: -pair[2])
    return pairs


def passages_in(record):
    return [tuple((each[side]["first"], each[side]["last"]) for side in "ab") for each in record["passages"]]


def write_class(judge):
    for name, source in {"ann": ORIGINAL, "bob": COPY, "cho": HONEST, "dan": OTHER}.items():
        judge.write(f"class/{name}/main.py", source)


def test_a_disguised_copy_is_first_and_honest_work_is_far_below(judge):
    write_class(judge)
    first, *rest = pairs_of(judge, "class")
    assert first == ("class/ann/main.py", "class/bob/main.py", 1)
    assert rest and all(0 < similarity < 0.2 for _, _, similarity in rest)
    assert pairs_of(judge, "class", "--limit", "1") == [first]
    assert pairs_of(judge, "class", "class/ann/main.py", "./class/bob") == [first, *rest]


def test_the_report_lists_pairs_and_shows_one_side_by_side(judge):
    write_class(judge)
    report = judge("similarity", "class").out
    assert report.startswith("Compared 4 files.") and "fewer than 10 students" in report
    assert re.search(r"^ +1 +100% +ann/main.py +bob/main.py *$", report, re.M)
    assert re.search(r"^ +1 +100% +ann/main.py", judge("similarity", "class", "--locale", "ko").out, re.M)
    shown = judge("similarity", "class", "--pair", "1").out
    assert re.search(r"^10 +lakes = 0 +│ 3 +n = 0$", shown, re.M) and "passage 3" in shown
    assert passages_in(judge("similarity", "class", "--pair", "1", "--json").json) == PASSAGES


def test_a_moodle_zip_from_korean_windows_or_a_mac(judge):
    kim, lee = "김민수_11_assignsubmission_file", "이서연_12_assignsubmission_file"
    judge.write("week1.zip", zipped({
        f"{kim}/풀이.py".encode("cp949"): ("\ufeff" + ORIGINAL).replace("\n", "\r\n"),
        f"{kim}/풀이_old.py".encode("cp949"): HONEST, f"{kim}/풀이_older.py".encode("cp949"): HONEST,
        unicodedata.normalize("NFD", f"{lee}/제출.zip"): zipped({"a.py": COPY.encode("cp949")}),
        f"__MACOSX/{lee}/._a.py": b"\0\5\x16\7", f"{lee}/report.pdf": b"%PDF\0", f"{lee}/Main.class": b"\xca\xfe",
        f"{lee}/broken.py": b"\0\1\2\3" * 50}))
    first, *rest = pairs_of(judge, "week1.zip")
    assert set(first) == {f"week1.zip/{kim}/풀이.py", f"week1.zip/{lee}/제출.zip/a.py", 1}
    assert all(similarity < 0.2 for _, _, similarity in rest)
    result = judge("similarity", "week1.zip", "--pair", "1")
    assert "# 새 호수" in result.out and "Compared 4 files of 2 students." in judge("similarity", "week1.zip").out
    assert "broken.py" in result.err and ".class (1), .pdf (1)" in result.err and "MACOSX" not in result.err


def test_a_canvas_folder_with_names_in_cp949(judge):
    names = ["kim_41_900_a.py", "kim_LATE_41_905_a-1.py", "lee_42_901_" + os.fsdecode("과제.py".encode("cp949"))]
    for name, source in zip(names, (ORIGINAL, ORIGINAL, COPY.encode("utf-16"))):
        judge.write(f"1주차/{name}", source)
    assert {(a, b) for a, b, _ in pairs_of(judge, "1주차")} == {
        (f"1주차/{name}", "1주차/lee_42_901_과제.py") for name in names[:2]}


def test_by_folder_keeps_a_students_own_files_apart(judge):
    write_class(judge)
    judge.write("class/cho/old/main.py", HONEST)
    own = ("class/cho/main.py", "class/cho/old/main.py", 1)
    assert own in pairs_of(judge, "class") and own not in pairs_of(judge, "class/", "--by-folder")


def test_starter_code_does_not_count(judge):
    judge.write("class/given.py", ORIGINAL)
    judge.write("class/ann.py", ORIGINAL + "total = sorted({1, 2})[-1] ** 3\n")
    judge.write("class/bob.py", ORIGINAL + "assert not any(zip('a', 'b'))\n")
    assert pairs_of(judge, "class/ann.py", "class/bob.py")[0][2] > 0.8
    assert [pair for pair in pairs_of(judge, "class", "--starter", "class/given.py") if pair[2] > 0.05] == []

    for problem in "bird-counts", "maze-route":  # a function, and a whole program
        for name in "ab":
            judge.write(f"{problem}-work/{name}/Solution.java", judge("problem", "starter", problem, "java").out)
        assert pairs_of(judge, f"{problem}-work") != []
        assert pairs_of(judge, f"{problem}-work", "--problem", problem) == []


def test_ten_who_share_a_source_are_one_group_and_a_whole_class_is_named(judge):
    write_class(judge)
    for number in range(8):
        judge.write(f"class/s{number}/main.py", COPY)
    assert sum(similarity == 1 for _, _, similarity in pairs_of(judge, "class")) == 45
    report = judge("similarity", "class").out
    assert "Group 1: 10 sources" in report and report.count("100%") == 9 + report.count("student is 100%")
    for number in range(8, 20):
        judge.write(f"class/s{number}/main.py", COPY)
    result = judge("similarity", "class", "--json")
    assert "treated as starter code (22 copies)" in result.err and "bob" not in result.out


@pytest.mark.parametrize("words, code", [
    (["class/ann"], "similarity.too_few"), (["class", "gone"], "file.missing"), (["notes"], "grade.nothing_inside"),
    (["class", "--starter", "gone.py"], "file.missing"), (["class", "--pair", "99"], "similarity.no_such_pair"),
    (["class", "--limit", "0"], "usage.bad_value"), (["class", "bad.zip"], "zip.damaged")])
def test_bad_input_is_refused(judge, words, code):
    write_class(judge)
    judge.write("notes/README.md", "Nothing")
    judge.write("bad.zip", "Not a zip")
    result = judge("similarity", *words, "--json")
    assert (result.status, result.json["error"]["code"]) == (2, code)


@pytest.fixture(scope="module")
def club(home):
    """Nothing is judged, as the check needs no verdict."""
    with opened_club(home) as made:
        made.functions = made.publish(**FUNCTION)
        assert made.problems
        made.restart(0)
        yield made


def people_in(problem):
    return [(pair["a"]["user"], pair["b"]["user"]) for pair in problem["pairs"] if pair["similarity"] > 0.5]


def test_a_contest_pairs_an_early_copy_and_says_who_was_first(club):
    contest = club.contest()
    for who, source in ("cho", HONEST), ("cho", HONEST + "\n"), ("ann", OTHER):
        contest.submit(who, "A", source, wait=False)
    first, copy = (contest.submit(who, "A", source, wait=False) for who, source in (("bob", ORIGINAL), ("ann", COPY)))
    later = contest.submit("bob", "A", "print(0)\n", wait=False)
    elsewhere = contest.submit("dan", "B", ORIGINAL, wait=False)
    late = contest.go_to(121).submit("dan", "A", ORIGINAL, wait=False)

    one, two = contest.get("coach", "/similarity")["problems"]
    assert (people_in(one), one["students"], one["few_students"], two["pairs"]) == ([("bob", "ann")], 3, True, [])
    assert (one["pairs"][0]["a"]["submission"], one["pairs"][0]["b"]["submission"]) == (first, copy)
    assert len({frozenset((pair["a"]["user"], pair["b"]["user"])) for pair in one["pairs"]}) == len(one["pairs"])
    pair = contest.get("coach", f"/similarity/{copy}/{first}")
    assert (pair["a"]["source"], pair["b"]["source"], pair["similarity"]) == (ORIGINAL, COPY, 1)
    assert passages_in(pair) == PASSAGES and pair["b"]["first_attempt_at"] < pair["a"]["received_at"]
    for other, code in (later, "not_a_pair"), (elsewhere, "not_a_pair"), (late, "not_checked"):
        assert refusal(contest.call("coach", "GET", f"/similarity/{first}/{other}")) == (404, "similarity." + code)

    command = ("contest", "similarity", contest.id)
    assert re.search(rf"100% +#{first} bob +#{copy} ann", club.daemon.command(*command).out)
    assert club.daemon.command(*command, "--problem", "b", "--json").json == {"problems": [two]}
    remote = club.daemon.judge(*command, "--pair", f"{first},{copy}", "--server", club.daemon.url,
                               env={"GRIDJUDGE_TOKEN": club.users["coach"]["token"]})
    assert re.search(r"lakes = 0 +│ 3 +n = 0", remote.out)


def test_team_mates_are_never_paired(club):
    contest = club.contest(team_size=2)
    contest.do("coach", "POST", "/teams", members="ann bob", name="Owls")
    contest.do("coach", "POST", "/teams", members="cho", name="Larks")
    ann, bob, _ = (contest.submit(who, "A", source, wait=False)
                   for who, source in (("ann", ORIGINAL), ("bob", COPY), ("cho", HONEST)))
    problem = contest.get("coach", "/similarity")["problems"][0]
    assert (people_in(problem), problem["students"], problem["pairs"][0]["a"]["team"]) == ([], 2, "Owls")
    assert contest.call("coach", "GET", f"/similarity/{ann}/{bob}").status == 404
    contest.do("coach", "POST", "/members/bob/move", team="Larks")
    assert people_in(contest.get("coach", "/similarity")["problems"][0]) == [("ann", "bob")]


def test_the_starter_code_of_a_function_does_not_count(club):
    contest = club.contest(problems=[club.functions])
    starter = club.get("ann", f"/problems/{club.functions}")["function"]["languages"]["python"]["starter"]
    ann, bob = (contest.submit(who, "A", starter, wait=False) for who in ("ann", "bob"))
    assert contest.get("coach", "/similarity")["problems"][0]["pairs"] == []
    assert contest.get("coach", f"/similarity/{ann}/{bob}")["a"]["common_lines"][0] == 1


def test_a_homework_covers_its_students_since_it_opened(club):
    problem = club.problems[0]
    early = club.submit("cho", problem, ORIGINAL, wait=False)
    club.daemon.store.change("UPDATE submissions SET received_at = received_at - 120000")
    course = Course.made(club, week("week1", [problem]))
    ann, bob, _, outsider = (club.submit(who, problem, source, wait=False) for who, source in (
        ("ann", ORIGINAL), ("bob", COPY), ("cho", HONEST), ("colleague", COPY)))
    path = "/homework/week1/similarity"
    record = course.get("dan", path)
    assert people_in(record["problems"][0]) == [("ann", "bob")] and record["problems"][0]["students"] == 3
    assert club.daemon.command("course", "similarity", course.id, "week1", "--json").json == record
    assert course.get("dan", f"{path}?problem={problem}") == record
    assert refusal(course.call("dan", "GET", f"{path}?problem=Z")) == (404, "similarity.no_such_problem")
    assert passages_in(course.get("dan", f"{path}/{ann}/{bob}")) == PASSAGES
    for who, other in ("dan", early), ("dan", outsider), ("admin", outsider):
        assert course.call(who, "GET", f"{path}/{ann}/{other}").status == 404
    for target in path, f"{path}/{ann}/{bob}":
        assert [course.call(who, "GET", target).status for who in ("ann", "colleague")] == [403, 404]
    assert f'href="{course.path}{path}"' in club.page("dan", course.path + "/homework/week1")
    assert f'href="{course.path}{path}/{ann}/{bob}"' in club.page("dan", course.path + path)
    assert "def flood" in club.page("dan", f"{course.path}{path}/{ann}/{bob}")

    # An assistant who competes on the problem does not get its solutions.
    club.contest().do("dan", "POST", "/join")
    assert course.call("dan", "GET", f"{path}/{ann}/{bob}").status == 403


def test_an_organiser_opens_a_pair_in_the_browser(club):
    contest = club.contest()
    for who, source in ("ann", ORIGINAL), ("bob", "\n" * 80 + COPY + "\n" * 80), ("cho", COPY), ("dan", HONEST):
        contest.submit(who, "A", source, wait=False)
    with opened_browser(club.daemon, "ko") as browser:
        browser.open("/login")
        browser.find("#name").send_keys("coach")
        browser.find("#password").send_keys(club.users["coach"]["password"], Keys.ENTER)
        browser.find(".own-name")
        browser.open(contest.path)
        browser.click(f'a[href="{contest.path}/similarity"]')
        browser.find(".similar-group")
        assert browser.texts(".similar-group a") == ["ann", "bob", "cho"]
        browser.click(".similar-pairs tbody a")
        browser.find(".similar-sources")
        assert browser.texts(".similar-source .eyebrow") == ["먼저 제출", "나중에 제출"]
        assert browser.texts(".similar-source h2") == ["ann", "bob"]
        assert browser.texts('[data-side="b"] .passage-2 .number') == [str(line) for line in range(82, 89)]
        assert "<script>" in browser.text('[data-side="b"] .code-rows')
        browser.click('.passages [data-passage="2"]')
        assert browser.script("""const row = document.getElementById("b-2");
            return row.getBoundingClientRect().top - row.closest(".code-rows").getBoundingClientRect().top""") < 40
