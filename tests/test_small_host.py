"""A host with little memory, or with hard limits, changes no verdict: what it cannot run is not judged."""

import os
import subprocess

import pytest

from harness import SANITIZED, notes, words

PRINT_ONE = "class A { public static void main(String[] a) { System.out.println(1); } }"


def under(limit):
    """Root could lift a hard limit, so it gives up the right to."""
    if SANITIZED:
        pytest.skip("a sanitized program cannot start under such a limit")
    without_right = ("setpriv", "--bounding-set=-sys_resource") if os.getuid() == 0 else ()
    return ("prlimit", limit, *without_right)


def grade_under(judge, limit, name, source):
    return judge("grade", judge.one_test(), judge.write(name, source), "--json", prefix=under(limit)).json


FOUR_GB = f"--as={4_000_000 * 1024}"


def test_java_is_unavailable_where_it_has_too_few_addresses_to_compile_or_to_run(judge):
    assert judge.grade("A.java", PRINT_ONE)["verdict"] == "AC"
    for source in (PRINT_ONE + " // not compiled yet", PRINT_ONE):
        record = grade_under(judge, FOUR_GB, "A.java", source)
        assert (record["verdict"], record["error"]["code"]) == ("JE", "language.broken")
        assert "Java is not available" in record["error"]["message"] and "ulimit -v" in record["error"]["message"]
    assert judge.grade("A.java", PRINT_ONE + " oops")["verdict"] == "CE"


def test_a_runtime_that_waits_for_ever_there_gives_no_tle(judge):
    judge.require_language("javascript")
    problem = judge.one_test(time="1s", memory="512MiB, allowances: false")
    record = judge("grade", problem, judge.write("a.js", "console.log(1)"), "--json", prefix=under(FOUR_GB)).json
    assert (record["verdict"], record["error"]["code"]) == ("JE", "language.broken")


def test_a_checker_whose_runtime_cannot_start_rejects_nothing(judge):
    judge.write("problems/one/Check.java", "class Check { public static void main(String[] a) {} }")
    assert judge.grade("a.py", "print(1)", more="checker: {file: Check.java, protocol: testlib}\n")["verdict"] == "AC"
    assert judge("grade", "one", "a.py", "--json", prefix=under(FOUR_GB)).json["verdict"] == "JE"


def test_other_languages_are_judged_as_usual_there(judge):
    sources = {"print(1)": "AC", "print([][0])": "RTE", "print(": "CE"}
    assert {source: grade_under(judge, FOUR_GB, "a.py", source)["verdict"] for source in sources} == sources


def test_a_daemon_does_not_offer_a_language_that_cannot_run_its_probe(idle_daemon):
    others = ("c", "cpp17", "pypy", "javascript", "rust", "go", "kotlin", "csharp")  # left untried, for speed
    untried = "".join(f"  {language}: {{probe: ''}}\n" for language in others)
    idle_daemon.judge.write("config/languages.yaml", "format: 1\nlanguages:\n" + untried)
    daemon = idle_daemon.start("--workers", "1", prefix=under(FOUR_GB))
    user = daemon.add_user("mina")
    refusal = daemon.request("POST", "/api/v1/submissions",
                             {"problem": "maze-route", "filename": "A.java", "source": PRINT_ONE}, user)
    assert refusal.status == 400 and "Java is not available" in refusal.text
    assert daemon.submit(user, "maze-route", "a.py", "print(1)")


def test_a_toolchain_that_is_installed_but_broken_gives_no_ce(judge):
    judge.write("config/languages.yaml", "format: 1\nlanguages:\n  c: {flags: [--no-such-flag]}\n")
    record = judge.grade("a.c", 'int main() { puts("1"); }')
    assert (record["verdict"], record["error"]["code"]) == ("JE", "language.broken")


def touching_one_byte(request):
    return f'#include <stdio.h>\n#include <stdlib.h>\nint main() {{ volatile char* p = {request}; *p = 1; puts("1"); }}'


@pytest.mark.parametrize("name, source", [
    ("a.c", touching_one_byte("malloc(5L << 30)")),
    ("a.c", touching_one_byte("malloc(40L << 30)")),
    ("a.c", touching_one_byte("malloc(1L << 45)")),
    ("a.c", touching_one_byte("malloc(1 << 20); *p = 1; p = realloc((void*)p, 40L << 30)")),
    ("a.py", "a = bytes(20 << 30)\nprint(1)"),
], ids=["5GiB", "40GiB", "32TiB", "realloc", "python"])
def test_one_huge_request_is_mle_whether_or_not_the_host_would_grant_it(boxed, name, source):
    record = boxed.grade(name, source)
    assert (record["verdict"], notes(record)) == ("MLE", ["note.allocation"])
    assert "of memory at once" in words(record)


def test_a_request_that_only_this_host_refuses_is_je(judge):
    source = touching_one_byte("malloc(3L << 29)")
    assert judge.grade("a.c", source)["verdict"] == "AC"
    record = grade_under(judge, f"--as={5 << 28}", "a.c", source)
    assert (record["verdict"], record["error"]["code"]) == ("JE", "sandbox.no_memory")


def test_output_that_a_hard_limit_on_files_cuts_short_is_je(judge):
    source = "print('1' + ' ' * (9 << 20))"
    assert judge.grade("a.py", source)["verdict"] == "AC"
    assert grade_under(judge, f"--fsize={8 << 20}", "a.py", source)["verdict"] == "JE"


def test_slots_are_capped_by_a_cgroups_limit_on_memory(idle_daemon, open_folder):
    # The daemon alone sees these files in place of the host's.
    for folder in (open_folder, open_folder / "memory"):
        folder.mkdir(exist_ok=True)
        for name in ("memory.max", "memory.limit_in_bytes"):
            (folder / name).write_text(f"{2 << 30}\n")
    own_files = ("unshare", "--mount", "sh", "-c", f'mount --bind {open_folder} /sys/fs/cgroup && exec "$@"', "-")
    if subprocess.run([*own_files, "grep", "-q", "cgroup", "/proc/self/mountinfo"], capture_output=True).returncode:
        pytest.skip("this needs cgroups and the right to mount")
    ready = idle_daemon.launch("worker", *idle_daemon.store.option, "--workers", "8", prefix=own_files)
    assert ready["slots"] == 2 and "only 2 GiB of memory" in idle_daemon.log.read_text()
