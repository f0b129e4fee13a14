"""Hosts that forbid namespaces, Landlock or both, as a container's system call filter does."""

import subprocess
from dataclasses import replace

import pytest

from conftest import confine

DENIER = """
#include <errno.h>
#include <seccomp.h>
#include <string.h>
#include <unistd.h>
int main(int count, char** words) {
  scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
  for (char* name = strtok(words[1], ","); name; name = strtok(0, ","))
    seccomp_rule_add(filter, SCMP_ACT_ERRNO(EPERM), seccomp_syscall_resolve_name(name), 0);
  return seccomp_load(filter) || execv(words[2], words + 2);
}
"""
NO_SANDBOX = "unshare,landlock_create_ruleset"


@pytest.fixture(scope="module")
def deny(home):
    subprocess.run(["gcc", "-x", "c", "-", "-o", home / "deny", "-lseccomp"], input=DENIER.encode(), check=True)
    return lambda calls: (home / "deny", calls)


def test_doctor_tries_every_language(anyone):
    result = anyone("doctor", "--json")
    languages = {language["id"]: language for language in result.json["languages"]}
    assert result.status == 0 and result.json["sandbox"] in ("namespaces", "landlock")
    assert list(languages) == ["c", "cpp17", "cpp20", "java", "python", "pypy", "javascript", "rust", "go", "kotlin",
                               "csharp"]
    assert all(language["works"] == language["available"] for language in languages.values())
    assert all(languages[id]["works"] for id in ("c", "cpp17", "java", "python"))


@pytest.mark.parametrize("calls", ["unshare", "mount"], ids=["like-docker", "like-ubuntu"])
def test_without_namespaces_landlock_is_used_and_doctor_says_what_that_costs(anyone, deny, calls):
    confine(replace(anyone), "landlock")  # which skips the test if this kernel has none
    report = anyone("doctor", prefix=deny(calls))
    text = " ".join(report.out.split())
    assert report.status == 0
    assert "Operation not permitted" in text and "seccomp=unconfined" in text
    assert "the sandbox in use is: landlock" in text and "no quota" in text
    assert anyone("grade", anyone.one_test(), anyone.write("a.py", "print(1)"), prefix=deny(calls)).status == 0


@pytest.mark.parametrize("option", ["noatime", "strictatime", "nodiratime"])
def test_namespaces_work_however_proc_keeps_access_times(judge, option):
    remounted = ("unshare", "--mount", "sh", "-c", f'mount -o remount,bind,{option} /proc && exec "$@"', "-")
    if subprocess.run([*remounted, "true"], capture_output=True).returncode != 0:
        pytest.skip("this needs the right to mount")
    words = ("grade", judge.one_test(), judge.write("a.py", "print(1)"), "--sandbox", "namespaces")
    assert judge(*words, prefix=remounted).status == judge(*words).status


def test_with_no_sandbox_nothing_runs_unless_asked(anyone, deny, open_folder):
    mark = open_folder / "ran"
    words = ("grade", anyone.one_test(), anyone.write("a.py", f"open('{mark}', 'w'); print(1)"))
    refused = anyone(*words, prefix=deny(NO_SANDBOX))
    assert refused.status == 3 and not mark.exists()
    assert "gridjudge doctor" in refused.err and "use Landlock: Operation not permitted" in refused.err
    assert anyone("doctor", prefix=deny(NO_SANDBOX)).status == 1

    unconfined = anyone(*words, "--no-sandbox", prefix=deny(NO_SANDBOX))
    assert unconfined.status == 0 and "without a sandbox" in unconfined.err
    assert mark.stat().st_uid != 0


def test_reading_a_problem_needs_no_sandbox(judge, deny):
    judge.write("my.in", "1 2 0 0 0 1\n..\n")
    assert judge("problem", "answer", "maze-route", "my.in", prefix=deny(NO_SANDBOX)).out == "1\n"


def test_a_missing_toolchain_is_listed_with_how_to_get_it(judge):
    judge.write("config/languages.yaml", "format: 1\nlanguages:\n  pypy: {run: [no-such-pypy, main.py]}\n")
    refused = judge("grade", "maze-route", judge.write("a.py", "print(1)"), "--language", "pypy")
    assert refused.status == 2 and "no-such-pypy" in refused.err and "apt-get install pypy3" in refused.err
    report = judge("doctor")
    assert report.status == 0 and "apt-get install pypy3" in " ".join(report.out.split())


def test_a_workspace_can_add_a_language(judge):
    judge.write("config/languages.yaml", """
        format: 1
        languages:
          shell: {name: Shell, extensions: [sh], source: main.sh, run: [dash, "program/{source}"]}
    """)
    record = judge.grade("a.sh", "read rows cols; echo $rows")
    assert (record["verdict"], record["language"]) == ("AC", "shell")


def test_a_strict_umask_changes_nothing(confined):
    confined.write("A.java", "package a.b; class A { public static void main(String[] a) { System.out.print(1); } }")
    result = confined("grade", confined.one_test(), "A.java", "--cache", "new", umask=0o077)
    assert result.status == 0, result


@pytest.mark.parametrize("command", [("serve", "--listen", "127.0.0.1:0"), ("worker",)], ids=["serve", "worker"])
def test_a_daemon_says_which_sandbox_it_uses(boxed, idle_daemon, command):
    ready = idle_daemon.launch(*command, *idle_daemon.store.option)
    assert ready["sandbox"] == boxed.options[1] and f"sandbox: {boxed.options[1]}" in idle_daemon.log.read_text()
