"""Memory, time and output, measured fairly: as root and as an ordinary user, in each kind of sandbox."""

import os
import subprocess

import pytest

from harness import notes

FLOOD_FILL_CPP = """
    #include <cstdio>
    bool seen[1000][1000];
    int fill(int r, int c) {
      if (r < 0 || c < 0 || r >= 1000 || c >= 1000 || seen[r][c]) return 0;
      seen[r][c] = true;
      return 1 + fill(r + 1, c) + fill(r - 1, c) + fill(r, c + 1) + fill(r, c - 1);
    }
    int main() { std::printf("%d", fill(0, 0) / 1000000); }
"""
FLOOD_FILL_JAVA = """
    public class Main {
      static boolean[][] seen = new boolean[1000][1000];
      static int fill(int r, int c) {
        if (r < 0 || c < 0 || r >= 1000 || c >= 1000 || seen[r][c]) return 0;
        seen[r][c] = true;
        return 1 + fill(r + 1, c) + fill(r - 1, c) + fill(r, c + 1) + fill(r, c - 1);
      }
      public static void main(String[] args) { System.out.println(fill(0, 0) / 1000000); }
    }
"""


def main_class(body):
    return f"class Main {{ public static void main(String[] args) throws Exception {{ {body} }} }}"


@pytest.mark.parametrize("name, source", [
    ("global.c", 'volatile char a[1 << 30]; int main() { for (int i = 0; i < 1 << 30; i += 512) a[i] = 1; }'),
    ("heap.cpp", "#include <deque>\nint main() { std::deque<long> q; for (;;) q.push_back(1); }"),
    ("stack.c", "int f(int n) { volatile char a[256]; a[0] = 1; return f(n + 1) + a[0]; } int main() { return f(0); }"),
    ("at_once.cpp", "#include <vector>\nint main(int n, char**) { return std::vector<char>(1L << 46, n)[n]; }"),
    ("at_once.py", "a = [0] * 10**13"),
    ("Heap.java", main_class("var kept = new java.util.LinkedList<int[]>(); while (true) kept.add(new int[1000]);")),
    ("Array.java", main_class("System.out.println(new int[500_000_000].length);")),
    ("Stack.java", main_class("main(args);")),
    ("brief.c", 'char* volatile p; int main() { memset(p = malloc(66 << 20), 1, 66 << 20); free(p); puts("1"); }'),
    ("orphan_thread.c", """
        char* volatile p;
        void* fill(void* unused) { for (;;) memset(p = malloc(1 << 20), 1, 1 << 20), usleep(200); }
        int main() { pthread_t t; pthread_create(&t, 0, fill, 0); pthread_exit(0); }"""),
    ("page_tables.c", """
        int main() {
          volatile char* p = mmap(0, 1L << 40, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
          for (long i = 0; i < 1L << 40; i += 2 << 20) p[i];
          puts("1");
        }"""),
], ids=lambda value: value if len(value) < 20 else "")
def test_filling_memory_is_mle_however_it_is_done(confined, name, source):
    record = confined.grade(name, source, time="10s", memory="64MiB")
    assert record["verdict"] == "MLE", record
    assert record["memory_kib"] < 1024 * 1024  # it was stopped, not merely caught at the end


def test_a_huge_array_that_is_barely_touched_costs_little(confined):
    record = confined.grade("a.c", """
        volatile int a[400000000];
        int main() { for (int i = 0; i < 400000000; i += 4000000) a[i] = 1; printf("%d", a[0]); }""", memory="16MiB")
    assert record["verdict"] == "AC"


def test_reading_a_50_mb_input_is_not_memory(confined):
    record = confined.grade("a.c", """
        int main() {
          long bytes = 0, sum = 0;
          for (int c; (c = getchar_unlocked()) != EOF; bytes++) sum += c == '1';
          printf("%d", bytes == 6 || (bytes == 50000010 && sum == 0));
        }""", time="5s", memory="16MiB", tests="[{family: fill, size: max}]")
    assert [test["verdict"] for test in record["tests"]] == ["AC", "AC"]
    assert record["memory_kib"] < 8 * 1024


def test_nothing_carries_over_from_a_heavy_run(confined):
    # One slot, so the same launcher runs both. Only the first input is 1 by 1.
    record = confined.grade("a.c", """
        int main() {
          int rows;
          scanf("%d", &rows);
          if (rows > 1) return puts(access("left-over", F_OK) == 0 ? "found it" : "1") < 0;
          volatile char* p = malloc(200 << 20);
          for (int i = 0; i < 200 << 20; i += 4096) p[i] = 1;
          while (clock() < CLOCKS_PER_SEC / 2) {}
          printf("%d", open("left-over", O_WRONLY | O_CREAT, 0666) >= 0);
        }""", "--jobs", "1", time="10s", tests="[{family: fill, size: 2x2}]")
    heavy, light = record["tests"]
    assert record["verdict"] == "AC"
    assert heavy["memory_kib"] > 200 * 1024 and heavy["time_ms"] >= 500
    assert light["memory_kib"] < 8 * 1024 and light["time_ms"] < 250


@pytest.mark.parametrize("name, source", [("a.cpp", FLOOD_FILL_CPP), ("Main.java", FLOOD_FILL_JAVA)],
                         ids=["c++", "java"])
def test_recursion_a_million_deep_is_fine(confined, name, source):
    assert confined.grade(name, source, time="5s")["verdict"] == "AC"


def test_four_jvms_at_once_under_a_small_limit(confined):
    garbage = "long sum = 0; for (int i = 0; i < 3000; i++) sum += java.util.Arrays.hashCode(new int[50000]);"
    record = confined.grade("Main.java", main_class(garbage + "Thread.sleep(300); System.out.println(1);"),
                            "--jobs", "4", time="5s", memory="64MiB", tests="[{family: fill, size: [1x2, 2x1, 2x2]}]")
    assert [test["verdict"] for test in record["tests"]] == ["AC"] * 4


def test_java_can_hold_one_array_of_most_of_the_problems_limit(judge):
    source = main_class("int[] a = new int[60 << 20]; java.util.Arrays.fill(a, 1); System.out.println(a[9]);")
    assert judge.grade("Main.java", source, time="5s", memory="256MiB")["verdict"] == "AC"


@pytest.mark.parametrize("body", ["sleep(1000);", "raise(SIGSTOP);", "int p[2]; char c; pipe(p); read(p[0], &c, 1);"])
def test_waiting_is_tle_by_the_wall_clock(confined, body):
    record = confined.grade("a.c", f'int main() {{ {body} puts("1"); }}', time="50ms")
    assert (record["verdict"], record["tests"][0]["clock"], notes(record)) == ("TLE", "wall", ["note.wall"])


@pytest.mark.alone
def test_a_busy_loop_is_stopped_before_the_next_whole_second(confined):
    record = confined.grade("a.c", "int main() { for (;;) {} }", time="100ms")
    assert (record["verdict"], record["tests"][0]["clock"]) == ("TLE", "cpu")
    assert 100 <= record["time_ms"] < 900  # processor time, so a busy machine does not stretch it


@pytest.mark.alone
def test_every_threads_time_counts(confined):
    record = confined.grade("a.c", """
        void* spin(void* unused) { for (;;) {} }
        int main() { pthread_t t; for (int i = 0; i < 4; i++) pthread_create(&t, 0, spin, 0); pause(); }
        """, time="200ms")
    assert (record["verdict"], record["tests"][0]["clock"]) == ("TLE", "cpu")


@pytest.mark.alone
def test_threads_earn_no_time_by_waiting_for_each_other(confined):
    # Their waits add up to far more than the sleep. The wall limit is 3 s.
    record = confined.grade("a.c", """
        void* spin(void* unused) { while (clock() < CLOCKS_PER_SEC / 2) {} pause(); }
        int main() { pthread_t t; for (int i = 0; i < 60; i++) pthread_create(&t, 0, spin, 0); sleep(9); puts("1"); }
        """, time="1s")
    assert (record["verdict"], notes(record)) == ("TLE", ["note.wall"])


def test_a_stack_limit_of_the_users_shell_is_never_charged_to_the_solution(anyone):
    words = ("grade", anyone.one_test(), anyone.write("a.cpp", FLOOD_FILL_CPP), "--json")
    soft = anyone(*words, prefix=("prlimit", "--stack=1048576:unlimited"))
    assert soft.json["verdict"] == "AC"
    hard = anyone(*words, prefix=("prlimit", "--stack=1048576")).json
    assert hard["verdict"] == "AC" or "ulimit -s" in hard["error"]["message"]  # root may be able to lift it


@pytest.mark.skipif(os.getuid() != 0, reason="anyone else's judge is held to the limit itself")
def test_a_soft_limit_on_processes_in_the_users_shell_takes_no_threads_from_a_solution(judge):
    words = ("grade", judge.one_test(), judge.write("a.py", """
        from threading import Event, Thread
        for _ in range(30): Thread(target=Event().wait, daemon=True).start()
        print(1)"""))
    assert judge(*words, prefix=("prlimit", "--nproc=10:")).status == 0


@pytest.mark.alone
def test_waiting_for_a_core_is_not_the_programs_fault(confined):
    # It reports whether it really was kept waiting past the wall limit of 1.6 s, and computes until it has been.
    source = """
        double now() { struct timespec t; clock_gettime(CLOCK_MONOTONIC, &t); return t.tv_sec + t.tv_nsec / 1e9; }
        int main() {
          double start = now();
          while (now() - start < 2.2 && clock() < CLOCKS_PER_SEC / 4) {}
          puts(now() - start >= 2.2 ? "1" : "never kept waiting");
        }"""
    confined.grade("a.c", source, time="300ms")

    def one_core():
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})

    hogs = [subprocess.Popen(["timeout", "120", "sh", "-c", "while :; do :; done"], preexec_fn=one_core,
                             start_new_session=True) for _ in range(20)]
    try:
        record = confined("grade", "one", "a.c", "--json", preexec_fn=one_core).json
    finally:
        for hog in hogs:
            hog.terminate()
            hog.wait()
    assert record["verdict"] == "AC", record


@pytest.mark.parametrize("extra, verdict", [(0, "AC"), (1, "OLE")])
def test_output_may_reach_the_limit_but_not_pass_it(confined, extra, verdict):
    source = f'int main() {{ printf("1%*s", (64 << 20) - 1 + {extra}, ""); }}'
    assert confined.grade("a.c", source, time="10s")["verdict"] == verdict


def test_printing_for_ever_is_ole_even_with_the_signal_ignored(confined):
    record = confined.grade("a.c", """
        char block[65536];
        int main() { signal(SIGXFSZ, SIG_IGN); for (;;) write(1, block, sizeof block); }""", time="20s")
    assert record["verdict"] == "OLE"
    assert record["time_ms"] < 10000


def test_a_flood_of_standard_error_is_cut_off_harmlessly(confined):
    confined.grade("a.c", """
        int main() {
          fputs("first words\\n", stderr);
          char block[3001] = "";
          for (int i = 0; i < 1000; i++) strcat(block, "한");
          for (int i = 0; i < 30000; i++) fputs(block, stderr);
          fputs("last words\\n", stderr);
          puts("1");
        }""", time="20s")
    test = confined("run", "one", "a.c", "--json").json["tests"][0]
    assert test["verdict"] == "AC"
    assert test["stderr"].startswith("first words\n한") and test["stderr"].endswith("한last words\n")
    assert len(test["stderr"].encode()) <= 65536 and "\ufffd" not in test["stderr"]


PAINT = """
    format: 1
    title: Paint
    limits: {time: 5s, memory: 256MiB}
    vars: {R: 1..2000, C: 1..2000}
    input: [line: R C, grid: {rows: R, cols: C, separator: "", cells: {".": free, "#": wall}}]
    points: {start: {row: 0, col: 0}}
    reference: {use: flood_fill, from: start, moves: orthogonal, paint: o}
    tests: [{family: fill, size: %s}]
"""


def test_a_large_output_with_the_input_unread_does_not_deadlock(confined):
    source = "int main() { for (int i = 1; i <= 300 * 301; i++) putchar(i % 301 ? 'o' : '\\n'); }"
    assert confined.grade("a.c", source, problem=confined.problem(PAINT % "300x300"))["verdict"] == "AC"


def test_all_that_node_prints_before_process_exit_is_judged(confined):
    confined.require_language("javascript")
    source = "process.stdout.write(('o'.repeat(2000) + '\\n').repeat(1500)); process.exit(0);"
    assert confined.grade("a.js", source, problem=confined.problem(PAINT % "1500x2000"))["verdict"] == "AC"


def test_all_that_node_prints_is_judged_without_a_sandbox_too(judge):
    judge.require_language("javascript")
    source = "process.stdout.write(' '.repeat(3000000) + 1); process.exit(0);"
    assert judge.grade("a.js", source, "--no-sandbox")["verdict"] == "AC"


RUNAWAY_TEMPLATE = """
    template <int Depth, class T> struct Tree {
      struct Left; struct Right;
      static constexpr long size = Tree<Depth - 1, Left>::size + Tree<Depth - 1, Right>::size;
    };
    template <class T> struct Tree<0, T> { static constexpr long size = 1; };
    int main() { return Tree<60, int>::size; }
"""


@pytest.mark.parametrize("source, limits, reason", [
    ("int a[200000000] = {1}; int main() { return a[5]; }", {}, "size limit of 64 MiB"),
    (RUNAWAY_TEMPLATE, {"compile_time": "1s"}, "time limit of 1 s"),
    (RUNAWAY_TEMPLATE, {"compile_memory": "128MiB"}, "memory limit of 128 MiB"),
    ('#include "/dev/zero"\n', {"compile_memory": "256MiB"}, "memory limit of 256 MiB"),
    ('#include "/dev/urandom"\n', {"compile_memory": "128MiB"}, "memory limit of 128 MiB"),
    ("int a[1000000000], b[1000000000]; int main(int n, char**) { return ++a[n] + ++b[n]; }", {}, "smaller than 2 GiB"),
], ids=["initialiser", "template-time", "template-memory", "zero", "urandom", "globals"])
def test_a_compilation_past_a_limit_is_ce_that_names_it(confined, source, limits, reason):
    confined.limits(source_size="512KiB", **limits)
    record = confined.grade("a.cpp", source)
    assert record["verdict"] == "CE"
    assert reason in record["compile_log"]


def test_a_long_compiler_log_is_cut_to_its_limit(judge):
    record = judge.grade("a.cpp", "int main() {\n" + "".join(f"missing_{i}();\n" for i in range(1500)) + "}")
    assert record["verdict"] == "CE"
    assert record["compile_log"].startswith("a.cpp: In function")
    assert 60000 < len(record["compile_log"].encode()) <= 65536


def test_the_compiler_has_its_own_memory_limit(confined):
    source = f"#include <bits/stdc++.h>\nint main() {{ std::cout << 1; }}  // {confined.options[1]}"
    assert confined.grade("a.cpp", source, memory="16MiB")["verdict"] == "AC"


@pytest.mark.alone
def test_a_time_scale_gives_more_or_less_time_and_reports_it_as_the_usual_host_would(judge):
    busy = "int main(void) { while (clock() < 600000); puts(\"1\"); }"
    judge.limits(time_scale=4)
    slow_host = judge.grade("a.c", busy, time="300ms")
    assert slow_host["verdict"] == "AC" and 140 <= slow_host["time_ms"] < 300
    judge.limits(time_scale=0.25)
    assert judge.grade("a.c", busy, time="1s")["verdict"] == "TLE"
    judge.limits(time_scale=0)
    assert "from 0.1 to 20" in judge("problem", "list").err


def test_doctor_times_the_host_and_says_when_the_scale_is_far_off(judge):
    judge.limits(time_scale=20)
    report = judge("doctor", "--json").json
    timing = report["timing"]
    assert timing["median_ms"] > 0 and timing["spread_percent"] >= 0 and timing["time_scale"] == 20
    [pace] = [each for each in report["findings"] if each["code"] == "doctor.pace"]
    assert pace["level"] == "warning" and f"`time_scale: {timing['suggested_time_scale']}`" in pace["message"]
