"""`grade` and `run` as a learner, a teacher and a script meet them."""

import csv
import io
import os
import shutil
import subprocess
import zipfile
from random import Random

import pytest

from harness import CHECKOUT, on_terminal

SOLUTION = (CHECKOUT / "submissions/maze-route/accepted/bfs.py").read_text()
# Tests 2 to 7 have that many columns. Failing slowly on one lets later ones finish first.
WIDTHS = "[{family: fill, size: [1x2, 1x3, 1x4, 1x5, 1x6, 1x7]}]"
FAILS_FROM_THREE = "import time\ncols = int(input().split()[1])\ntime.sleep(0.5 * (cols == 3))\nprint(1 + (cols >= 3))"


@pytest.mark.parametrize("problem", ["maze-route", "break-one-wall", "ripening"])
def test_the_first_problems_accept_their_solutions_in_three_languages(judge, problem):
    # With time to spare, so that a slow machine does not decide this.
    spec = (CHECKOUT / "problems" / problem / "problem.yaml").read_text()
    judge.problem(spec, "copy")
    judge.write("config/languages.yaml", "format: 1\nlanguages:\n" + "".join(
        f"  {language}: {{time: {{times: 20}}}}\n" for language in ("cpp17", "java", "python")))
    result = judge("grade", "copy", CHECKOUT / "submissions" / problem / "accepted", "--json")
    assert {(record["language"], record["verdict"]) for record in result.lines} == {
        ("cpp17", "AC"), ("java", "AC"), ("python", "AC")}


def test_the_json_record_has_the_promised_fields(judge):
    record = judge.grade("a.py", "print(7)", problem="maze-route")
    assert {"file": "a.py", "problem": "maze-route", "language": "python", "verdict": "WA", "score": 0,
            "compile_log": ""}.items() <= record.items()
    assert [(test["name"], test["verdict"]) for test in record["tests"]] == [("sample-1", "AC"), ("sample-2", "WA")]
    assert record["time_ms"] == max(test["time_ms"] for test in record["tests"])
    assert record["memory_kib"] == max(test["memory_kib"] for test in record["tests"]) > 1000


@pytest.mark.parametrize("jobs", ["1", "2", "6"])
def test_the_tests_end_at_the_first_failure_whatever_the_jobs(judge, jobs):
    record = judge.grade("a.py", FAILS_FROM_THREE, "--jobs", jobs, tests=WIDTHS)
    assert [(test["name"], test["verdict"]) for test in record["tests"]] == [
        ("sample-1", "AC"), ("fill-1", "AC"), ("fill-2", "WA")]


def test_a_failure_cancels_the_tests_that_are_still_running(judge):
    # Left alone, the later tests would sleep past this harness's patience.
    source = "import time\ncols = int(input().split()[1])\ntime.sleep(0.5 if cols == 1 else 9999)"
    assert judge.grade("a.py", source, "--jobs", "3", time="10m", tests=WIDTHS)["verdict"] == "WA"


def test_all_tests_goes_on_after_a_failure(judge):
    record = judge.grade("a.py", FAILS_FROM_THREE, "--all-tests", tests=WIDTHS)
    assert [test["verdict"] for test in record["tests"]] == ["AC"] * 2 + ["WA"] * 5


@pytest.mark.parametrize("output, verdict", [
    (r"1\r\n", "AC"), (r"  1  \n\n\n", "AC"), ("1", "AC"), (r"1\n1", "WA"), ("", "WA"), ("01", "WA"), (r"1\0", "WA")])
def test_output_is_compared_by_tokens(judge, output, verdict):
    assert judge.grade("a.py", f"print('{output}', end='')")["verdict"] == verdict


def test_a_pipe_gets_plain_text_with_expected_beside_actual(judge):
    result = judge("grade", "maze-route", judge.write("a.py", "print(5)"))
    assert result.status == 1 and result.err == "" and "\x1b" not in result.out
    lines = [" ".join(line.split()) for line in result.out.splitlines()]
    assert lines[0] == "maze-route · a.py · Python 3"
    assert lines[1].startswith("WA Wrong answer · sample-1, test 1 of ")
    assert lines[2:6] == ['Line 1 of the output: expected "7", found "5".', "", "input expected your output",
                          "3 4 0 0 0 3 │ 7 ≠ 5"]
    assert lines[-2].endswith("/ 5 s") and lines[-1].endswith("/ 544 MiB")


def test_a_terminal_gets_progress_colour_and_gauges(judge):
    words = ("grade", judge.one_test(tests=WIDTHS), judge.write("a.py", "print(1)"))
    shown = on_terminal(judge, *words)
    assert "/7  fill-" in shown and "\x1b[1;32mAC\x1b[0m" in shown and "░" in shown.rpartition("Accepted")[2]
    plain = on_terminal(judge, *words, env={"NO_COLOR": "1"})
    assert "/7  fill-" in plain and "\x1b" not in plain.replace("\x1b[K", "")


def test_what_a_program_prints_cannot_drive_the_terminal_or_break_json(judge):
    source = r"import os; os.write(1, b'\x1b]0;title\x07\xff\x00'); os.write(2, b'\x1b[2J\xc2\x9b')"
    name = judge.write("\x1b[31m.py", source)
    shown = judge("grade", judge.one_test(), name).out
    assert r"\x1b]0;title\x07\xff\x00" in shown and "\x1b" not in shown and "\x9b" not in shown
    assert judge("run", "one", name, "--json").json["tests"][0]["actual"] == "\x1b]0;title\x07\ufffd\x00"


@pytest.mark.parametrize("options, env, expected", [
    ((), {}, "Wrong answer"), (("--locale", "ko"), {}, "오답"), ((), {"LANG": "ko_KR.UTF-8"}, "오답")])
def test_messages_follow_the_option_and_then_the_environment(judge, options, env, expected):
    words = ("grade", judge.one_test(), judge.write("a.py", "print(2)"), *options)
    assert expected in judge(*words, env=env).out
    assert judge(*words, "--json", env=env).json["tests"][0]["notes"][0]["code"] == "check.mismatch"


CLASS = {
    "김철수/풀이.py": b"print(1)",
    "=cmd|x.py": b"print('=2')",
    "lee, j.cpp": b"int main( {",
    "empty.py": b"",
    "huge.py": b"#" * (512 * 1024 + 1),
    "park.cpp": b"\x7fELF\x02\x01\x01" + bytes(200),
    "README.md": b"hello",
    ".hidden.py": b"print(1)",
    "__MACOSX/._a.py": b"\0",
}
CLASS_RESULTS = {"=cmd|x.py": "WA", "README.md": "grade.companion",
                 "empty.py": "file.empty", "huge.py": "file.too_large", "lee, j.cpp": "CE",
                 "park.cpp": "file.binary", "김철수/풀이.py": "AC"}


class KoreanWindowsEntry(zipfile.ZipInfo):
    def _encodeFilenameFlags(self):
        return self.filename.replace("/", "\\").encode("cp949"), self.flag_bits


class MacEntry(zipfile.ZipInfo):
    def _encodeFilenameFlags(self):
        return self.filename.encode(), self.flag_bits


def zipped(files, entry=zipfile.ZipInfo):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            archive.writestr(name if isinstance(name, zipfile.ZipInfo) else entry(name), content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def results_of(result, folder):
    return {record["file"].removeprefix(folder + "/"): record["verdict"] or record["error"]["code"]
            for record in result.lines}


@pytest.fixture
def classroom(judge):
    for name, content in CLASS.items():
        judge.write(f"class/{name}", content)
    judge.one_test()
    return judge


def test_one_bad_file_in_a_folder_does_not_stop_the_rest(classroom):
    result = classroom("grade", "one", "class", "--json")
    assert list(results_of(result, "class").items()) == list(CLASS_RESULTS.items())
    assert result.status == 2 and "class/README.md: skipped" in result.err


@pytest.mark.parametrize("entry", [zipfile.ZipInfo, KoreanWindowsEntry, MacEntry])
def test_a_zip_from_any_system_gives_the_same_as_its_folder(judge, entry):
    result = judge("grade", judge.one_test(), judge.write("class.zip", zipped(CLASS, entry)), "--json")
    assert results_of(result, "class.zip") == CLASS_RESULTS


def test_a_folder_gives_one_table(classroom):
    lines = [" ".join(line.split()) for line in classroom("grade", "one", "class").out.splitlines()]
    assert lines[0] == "file language verdict score time memory failed on"
    assert lines[3] == "class/empty.py python not graded" and lines[5] == "class/lee, j.cpp cpp17 CE 0"
    assert "class/huge.py: the file is larger than the limit of 512 KiB (`source_size` in judge.yaml)" in lines
    assert lines[-1] == "1 of 6 accepted"


def test_csv_opens_in_a_spreadsheet_with_no_formulas(classroom):
    os.rename(classroom.workspace / "class/=cmd|x.py", classroom.workspace / "=cmd|x.py")
    text = classroom("grade", "one", "=cmd|x.py", "class", "--csv").out
    assert text.startswith("\ufefffile,problem,language,verdict,score,time_ms,memory_kib,failed_test,note\r\n")
    rows = {row["file"]: row for row in csv.DictReader(io.StringIO(text[1:]))}
    assert (rows["'=cmd|x.py"]["verdict"], rows["'=cmd|x.py"]["failed_test"]) == ("WA", "sample-1")
    assert rows["class/lee, j.cpp"]["verdict"] == "CE" and "error" in rows["class/lee, j.cpp"]["note"]
    assert (rows["class/김철수/풀이.py"]["score"], rows["class/empty.py"]["note"]) == ("100", "the file is empty")


def test_a_zip_inside_a_zip_is_opened_and_whatever_is_not_graded_has_a_row(judge):
    right = "print(1)"
    judge.write("class.zip", zipped({
        "alice.py": right, "bob.zip": zipped({"bob/a.py": "print(2)", "__MACOSX/._a.py": ""}), "cho.ZIP": b"not a zip",
        "dan.zip": zipped({"again.zip": zipped({"a.py": right})}), "eve.zip": zipped({"README": ""}), "fay.rar": "Rar!",
        "gus.txt": right, "han.zip": zipped({"a.py": right, "a.exe": Random(1).randbytes(600_000), "../b.py": right})}))
    expected = {
        "alice.py": "AC", "bob.zip/bob/a.py": "WA", "cho.ZIP": "zip.damaged", "dan.zip/again.zip": "grade.zip_too_deep",
        "eve.zip/README": "grade.companion", "eve.zip": "grade.nothing_inside", "fay.rar": "grade.unknown_extension",
        "gus.txt": "grade.unknown_extension", "han.zip/../b.py": "zip.leaves_archive",
        "han.zip/a.exe": "grade.unknown_extension", "han.zip/a.py": "AC"}
    as_json, as_csv, as_table = (judge("grade", judge.one_test(), "class.zip", *form)
                                 for form in (["--json"], ["--csv"], []))
    assert list(results_of(as_json, "class.zip").items()) == list(expected.items())
    names = [f"class.zip/{name}" for name in expected]
    assert [row["file"] for row in csv.DictReader(io.StringIO(as_csv.out[1:]))] == names
    assert [line.split()[0] for line in as_table.out.splitlines()[1:len(names) + 1]] == names
    assert as_json.status == as_csv.status == as_table.status == 2


@pytest.mark.parametrize("other, content, status", [
    ("bob.zip", zipped({"a.py": "print(2)"}), 1), ("bob.txt", "print(1)", 2), ("README.txt", "hello", 0)],
    ids=["zip", "text", "readme"])
def test_the_exit_status_counts_every_file_that_may_be_a_solution(judge, other, content, status):
    result = judge("grade", judge.one_test(), judge.write("a.zip", zipped({"alice.py": "print(1)", other: content})))
    assert result.status == status and f"a.zip/{other}" in result.out
    assert result.out.endswith("1 of 2 accepted\n" if status else "1 of 1 accepted\n")


def test_inner_zips_share_the_limits_of_their_archive(judge):
    judge.limits(archive_size="1MiB")
    inner = zipped({f"{name}.py": b"print(1)\n".ljust(300_000, b"#") for name in "ab"})
    files = {"0.zip": zipped({"a.py": bytes(2 << 20)}), "1.zip": inner, "2.zip": inner, "3.zip": inner}
    results = results_of(judge("grade", judge.one_test(), judge.write("a.zip", zipped(files)), "--json"), "a.zip")
    assert results.pop("0.zip") == "zip.too_large" and results.pop("3.zip") == "grade.no_room_for_zip"
    assert list(results.values()) == ["AC"] * 4


def test_names_and_links_that_leave_an_archive_or_folder_are_refused(judge):
    link = zipfile.ZipInfo("link.py")
    link.external_attr = 0o120777 << 16
    judge.write("in/a.zip", zipped({"../up.py": "print(1)", "/abs.py": "print(1)", link: "../x", "ok.py": "print(1)"}))
    (judge.workspace / "in/b.py").symlink_to(judge.workspace / judge.write("private.py", "print(1)"))
    assert results_of(judge("grade", judge.one_test(), "in", "--json"), "in") == {
        "a.zip/../up.py": "zip.leaves_archive", "a.zip//abs.py": "zip.leaves_archive", "a.zip/link.py": "zip.link",
        "a.zip/ok.py": "AC", "b.py": "zip.link"}


@pytest.mark.parametrize("limit, content, reason", [
    ({"archive_entries": 2}, zipped({f"{i}.txt": "" for i in range(3)}), "limit of 2 entries"),
    ({"archive_size": "1MiB"}, zipped({"a.txt": bytes(2 << 20)}), "limit of 1 MiB"),
    ({"tests": 9}, b"not a zip", "not a readable zip"),
    ({"tests": 9}, zipped({".DS_Store": ""}), "no solution file"),
], ids=["entries", "size", "damaged", "nothing"])
def test_a_bad_archive_is_refused(judge, limit, content, reason):
    judge.limits(**limit)
    result = judge("grade", judge.one_test(), judge.write("a.zip", content))
    assert result.status == 2 and "a.zip: " in result.err and reason in result.err


@pytest.mark.parametrize("words, message", [
    (("grade", "maze-rout", "a.py"), 'unknown problem "maze-rout"; did you mean "maze-route"?'),
    (("grade", "maze-route", "a.py", "--language", "pyhton"), 'unknown language "pyhton"; did you mean "python"?'),
    (("grade", "maze-route", "a.txt"), "a.txt: unknown file extension; choose a language"),
    (("grade", "maze-route", "b.py"), "b.py: no such file"),
    (("grade", "maze-route", "/dev/zero", "--language", "c"), "larger than the limit of 512 KiB"),
    (("grade", "maze-route", "a.py", "--jobs", "010"), "--jobs takes a whole number"),
    (("serve", "--routes", "--workers", "1", "-j", "2"), "--workers and --jobs cannot be used together"),
    (("contest", "team", "cup", "kim", "--data", "data", "--remove", "--name", "Kim"), "--remove and --name cannot"),
    (("init", "a", "b"), 'unexpected argument "b"\nusage: gridjudge init [DIR]\n'),
    (("grade", "maze-route", "a.py", "--workspace", "nowhere"), "nowhere: no such folder"),
    (("grade", "no/such", "a.py"), "no/such/problem.yaml: no such file"),
    (("garde",), 'did you mean "grade"?'),
    (("run", "maze-route", "a.py", "--input", "a.txt"), "a.txt:1:"),
])
def test_bad_input_gets_its_place_its_cause_and_status_2(judge, words, message):
    judge.write("a.py", "print(1)")
    judge.write("a.txt", "print(1)")
    result = judge(*words)
    assert (result.status, result.out) == (2, "") and message in result.err


@pytest.mark.parametrize("words, code", [
    (("garde", "--json"), "usage.unknown_command"), (("grade", "maze-route", "--json"), "usage.missing"),
    (("problem", "list", "--json", "--cache"), "usage.needs_value")])
def test_bad_usage_is_json_like_any_other_error(judge, words, code):
    result = judge(*words)
    assert (result.status, result.json["error"]["code"]) == (2, code)
    assert judge("garde", "--", "--json").out == ""


def test_a_source_of_exactly_the_limit_is_graded(judge):
    assert judge.grade("a.py", b"print(1)\n".ljust(512 * 1024, b"#"))["verdict"] == "AC"


def test_a_file_whose_name_looks_like_an_option_follows_two_dashes(judge):
    assert judge("grade", judge.one_test(), "--", judge.write("--help.py", "print(2)")).status == 1


def test_run_shows_every_sample(judge):
    result = judge("run", "maze-route", judge.write("a.py", "print(-1)"), "--json")
    assert result.status == 1
    assert [(test["verdict"], test["expected"], test["actual"]) for test in result.json["tests"]] == [
        ("WA", "7\n", "-1\n"), ("AC", "-1\n", "-1\n")]
    assert result.json["memory_kib"] == max(test["memory_kib"] for test in result.json["tests"])
    assert result.json["time_limit_ms"] == judge("grade", "maze-route", "a.py", "--json").json["time_limit_ms"]


def test_run_tidies_your_input_and_asks_the_reference(judge):
    result = judge("run", "maze-route", judge.write("a.py", SOLUTION), "--input", "-", "--json",
                   stdin=b"\xef\xbb\xbf2 3  0 0 0 2 \r\n.#.\r\n...")
    test = result.json["tests"][0]
    assert (result.status, test["input"], test["expected"]) == (0, "2 3 0 0 0 2\n.#.\n...\n", "4\n")


def test_several_judges_can_share_a_cache_and_it_can_be_deleted(judge):
    words = ("grade", judge.one_test(tests=WIDTHS), judge.write("a.c", 'int main() { puts("1"); }'), "--cache", "c")
    running = [subprocess.Popen(**judge.popen_arguments(*words), stdout=subprocess.DEVNULL) for _ in range(4)]
    assert [process.wait() for process in running] == [0] * 4
    for blob in (judge.workspace / "c").rglob("blobs/*"):
        blob.write_bytes(blob.read_bytes()[:-1])
    for binary in (judge.workspace / "c").rglob("files/main"):
        binary.unlink()
    assert judge(*words).status == 0
    shutil.rmtree(judge.workspace / "c")
    assert judge(*words).status == 0
