"""What other programs on the host do to a solution is never charged to it.

Every signal here goes to a descendant of a judge that the test started.
"""

import json
import os
import signal
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from daemon import eventually
from harness import C_HEADERS, notes

# It takes its name once it is ready, and then waits for SIGUSR1.
WAITER = C_HEADERS + """
#include <sys/prctl.h>
int main() {
  sigset_t go;
  sigemptyset(&go), sigaddset(&go, SIGUSR1), sigprocmask(SIG_BLOCK, &go, 0);
  prctl(PR_SET_NAME, "waiter");
  sigwait(&go, &(int){0});
  puts("1");
}
"""


def descendants(pid):
    found = []
    with suppress(OSError):
        for children in Path(f"/proc/{pid}/task").glob("*/children"):
            for child in map(int, children.read_text().split()):
                found += [child, *descendants(child)]
    return found


def name_of(pid):
    with suppress(OSError):
        return Path(f"/proc/{pid}/comm").read_text().strip()


def grade_with(judge, problem, solution, name, act, **options):
    """Calls `act` with the number and the id of each process of that name, as it appears."""
    seen = []
    with subprocess.Popen(**judge.popen_arguments("grade", problem, solution, "--json"), stdout=subprocess.PIPE,
                          **options) as process:
        def is_over():
            for pid in descendants(process.pid):
                if pid not in seen and name_of(pid) == name:
                    seen.append(pid)
                    act(len(seen), pid)
            return process.poll() is not None

        try:
            eventually(is_over)
        finally:
            process.kill()
        return json.load(process.stdout)


def sending(first, later):
    def act(number, pid):
        with suppress(ProcessLookupError):
            os.kill(pid, first if number == 1 else later)
    return act


@pytest.mark.parametrize("number", [signal.SIGKILL, signal.SIGTERM], ids=["kill", "term"])
def test_a_solution_that_is_killed_from_outside_is_run_again_and_then_is_je(boxed, number):
    arguments = (boxed, boxed.one_test(time="60s"), boxed.write("a.c", WAITER), "waiter")
    assert grade_with(*arguments, sending(number, signal.SIGUSR1))["verdict"] == "AC"
    always = grade_with(*arguments, sending(number, number))
    assert (always["verdict"], always["error"]["code"]) == ("JE", "sandbox.killed")


def test_a_runtime_does_not_turn_sigterm_from_outside_into_its_own_exit_status(judge):
    source = """class A { public static void main(String[] a) throws Exception {
        Thread waiter = new Thread(() -> java.util.concurrent.locks.LockSupport.parkNanos(100_000_000_000L), "waiter");
        waiter.start(); } }"""

    def end_once_it_has_started(_, pid):
        eventually(lambda: any(name_of(task.name) == "waiter" for task in Path(f"/proc/{pid}/task").iterdir()))
        os.kill(pid, signal.SIGTERM)

    record = grade_with(judge, judge.one_test(time="60s"), judge.write("A.java", source), "java",
                        end_once_it_has_started)
    assert record["verdict"] == "JE"


@pytest.mark.parametrize("body", [
    "kill(getpid(), SIGKILL);", "raise(SIGKILL);", "raise(SIGTERM);", "raise(SIGSYS);",
    "setrlimit(RLIMIT_CPU, &(struct rlimit){0, 0}); while (clock() < CLOCKS_PER_SEC / 20) {}"])
def test_a_solution_cannot_get_je_by_killing_itself(judge, body):
    assert judge.grade("a.c", f"int main() {{ {body} return 1; }}")["verdict"] == "RTE"


def test_a_compiler_that_is_killed_from_outside_is_run_again_and_then_is_je(judge):
    endless = """
        template <int N, class T> struct Tree {
          struct Left; struct Right;
          static constexpr long size = Tree<N - 1, Left>::size + Tree<N - 1, Right>::size;
        };
        template <class T> struct Tree<0, T> { static constexpr long size = 1; };
        int main() { return Tree<60, int>::size; }"""
    arguments = (judge, judge.one_test(), judge.write("a.cpp", endless), "cc1plus")
    always = grade_with(*arguments, sending(signal.SIGKILL, signal.SIGKILL))
    assert (always["verdict"], always["error"]["code"]) == ("JE", "sandbox.killed")
    judge.limits(compile_memory="256MiB")
    assert "memory limit of 256 MiB" in grade_with(*arguments, sending(signal.SIGKILL, 0))["compile_log"]


def test_a_source_that_quotes_the_words_for_a_killed_compiler_is_ce(judge):
    assert judge.grade("a.c", "#error Killed signal terminated program cc1")["verdict"] == "CE"


def test_a_solution_that_is_stopped_until_the_wall_clock_runs_out_is_run_again(judge):
    record = grade_with(judge, judge.one_test(time="1s"), judge.write("a.c", WAITER), "waiter",
                        sending(signal.SIGSTOP, signal.SIGUSR1))
    assert record["verdict"] == "AC"


def with_interactor(judge, delay):
    """The solution's wall limit is 1.15 s."""
    judge.write("problems/one/talk.c", C_HEADERS + f"""
        int main() {{
          int reply = 0;
          {delay}
          puts("21"), fflush(stdout);
          return scanf("%d", &reply) == 1 && reply == 42 ? 42 : 43;
        }}""")
    return judge.one_test(time="50ms", more="interactor: {file: talk.c, protocol: kattis}\n")


DOUBLER = 'int main() { int n; scanf("%d", &n); printf("%d\\n", 2 * n); }'


@pytest.mark.parametrize("delay", ["usleep(1800000);", "while (clock() < CLOCKS_PER_SEC * 1.5) {}"],
                         ids=["sleeps", "works"])
def test_the_time_that_an_interactor_takes_is_not_the_solutions(boxed, delay):
    assert boxed.grade("a.c", DOUBLER, problem=with_interactor(boxed, delay))["verdict"] == "AC"


def test_a_solution_that_keeps_a_slow_interactor_waiting_is_still_tle(judge):
    record = judge.grade("a.c", DOUBLER.replace("printf", "pause(); printf"),
                         problem=with_interactor(judge, "usleep(300000);"))
    assert (record["verdict"], notes(record)) == ("TLE", ["note.wall", "cause.no_flush"])


@pytest.mark.skipif(os.getuid() != 0, reason="the tests are not run as root")
def test_a_sleeping_interactor_is_recognised_by_a_root_that_may_not_trace_as_in_docker(boxed):
    words = ("grade", with_interactor(boxed, "usleep(1800000);"), boxed.write("a.c", C_HEADERS + DOUBLER), "--json")
    assert boxed(*words, prefix=("setpriv", "--bounding-set=-sys_ptrace")).json["verdict"] == "AC"


def one_core():
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})


@contextmanager
def crowded_core():
    """Each busy loop has a session of its own, since the kernel may share a core between sessions first."""
    loops = [subprocess.Popen(["timeout", "20", "sh", "-c", "while :; do :; done"], preexec_fn=one_core,
                              start_new_session=True) for _ in range(12)]
    try:
        yield
    finally:
        for loop in loops:
            loop.terminate()
            loop.wait()


# Beside programs that empty its caches, real work takes up to three times the processor time, by an amount that
# depends on the machine. This stands in for it: 30 ms on a core of its own, and 100 ms on a crowded one.
SLOWED_BY_A_CROWD = """
    double now() { struct timespec t; clock_gettime(CLOCK_MONOTONIC, &t); return t.tv_sec + t.tv_nsec / 1e9; }
    int main() {
      double start = now();
      while (clock() < CLOCKS_PER_SEC * 0.03) {}
      if (now() - start > 0.09) while (clock() < CLOCKS_PER_SEC * 0.1) {}
      puts("1");
    }"""


@pytest.mark.alone
def test_processor_time_on_a_crowded_core_gives_tle_only_when_it_is_far_over(judge):
    sources = {"slowed.c": SLOWED_BY_A_CROWD, "endless.c": "int main() { for (;;) {} }"}
    for name, source in sources.items():
        judge.grade(name, source, time="50ms")  # to compile it
    with crowded_core():
        slowed, endless = (judge("grade", "one", name, "--json", preexec_fn=one_core).json for name in sources)
    assert (slowed["verdict"], slowed["error"]["code"]) == ("JE", "sandbox.crowded")
    assert endless["verdict"] == "TLE"


def test_a_program_whose_files_are_deleted_while_it_runs_is_not_blamed(judge):
    judge.cache = judge.workspace / "cache"
    source = WAITER.replace('puts("1");', 'puts(access("program/main", F_OK) ? "gone" : "1");')

    def delete_the_first_time(number, pid):
        for path in judge.cache.rglob("files/main") if number == 1 else []:
            path.parent.chmod(0o755)
            path.unlink()
        os.kill(pid, signal.SIGUSR1)

    record = grade_with(judge, judge.one_test(time="60s"), judge.write("a.c", source), "waiter", delete_the_first_time)
    assert record["verdict"] == "AC"
