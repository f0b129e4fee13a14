"""Every verdict, from real programs. Rust, Go and Kotlin have theirs in test_verdicts_rust_go_kotlin.py."""

import pytest

from harness import notes, words


def java(body):
    return "public class Main {\n  public static void main(String[] args) throws Exception {\n" + body + "\n  }\n}\n"


def native(body):
    return "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\nint main() {\n" + body + "\n}\n"


NATIVE = {
    "AC": native('puts("1");'),
    "WA": native('puts("2");'),
    "TLE": native("for (volatile int spin = 1; spin;) {}"),
    "MLE": native('for (;;) { char* p = (char*)malloc(1 << 20); memset(p, 1, 1 << 20); printf("%.0s", p); }'),
    "OLE": native('for (;;) puts("1111111111111111111111111111111111111111111111111111111111111111");'),
    "RTE": native("*(volatile int*)0 = 1;"),
    "CE": native("return missing;"),
}
PYTHON = {
    "AC": "print(1)",
    "WA": "print(2)",
    "TLE": "while True: pass",
    "MLE": "kept = []\nwhile True: kept.append(b'x' * (1 << 20) + bytes([len(kept) % 256]))",
    "OLE": "while True: print('1' * 10000)",
    "RTE": "print([][0])",
    "CE": "def broken(:",
}
PROGRAMS = {
    "c": NATIVE,
    "cpp17": NATIVE,
    "cpp20": NATIVE,
    "python": PYTHON,
    "pypy": PYTHON,
    "java": {
        "AC": java("System.out.println(1);"),
        "WA": java("System.out.println(2);"),
        "TLE": java("while (true) {}"),
        "MLE": java("var kept = new java.util.ArrayList<int[]>(); while (true) kept.add(new int[100000]);"),
        "OLE": java('String line = "1".repeat(10000); while (true) System.out.println(line);'),
        "RTE": java("System.out.println(args[5]);"),
        "CE": java("int x = missing;"),
    },
    "javascript": {
        "AC": "console.log(1)",
        "WA": "console.log(2)",
        "TLE": "for (;;) {}",
        "MLE": "const kept = []; for (;;) kept.push(new Array(100000).fill(kept.length));",
        "OLE": "for (;;) try { require('fs').writeSync(1, '1'.repeat(10000)) } catch {}",
        "RTE": "null.x",
        "CE": "function (",
    },
}
CORE = ["cpp17", "python", "java"]


def check_verdict(judge, language, verdict):
    judge.limits(output_size="1MiB")
    time = "50ms" if verdict == "TLE" else "5s"
    record = judge.grade("solution", PROGRAMS[language][verdict], "--language", language, time=time, memory="64MiB")
    assert (record["verdict"], record["language"]) == (verdict, language), record
    assert record["score"] == (100 if verdict == "AC" else 0)
    assert [test["verdict"] for test in record["tests"]] == ([] if verdict == "CE" else [verdict])
    assert bool(record["compile_log"]) == (verdict == "CE")


@pytest.mark.parametrize("verdict", NATIVE)
@pytest.mark.parametrize("language", CORE)
def test_verdict_for_every_user_and_sandbox(confined, language, verdict):
    check_verdict(confined, language, verdict)


@pytest.mark.parametrize("verdict", NATIVE)
@pytest.mark.parametrize("language", [language for language in PROGRAMS if language not in CORE])
def test_verdict_in_the_other_languages(judge, language, verdict):
    judge.require_language(language)
    check_verdict(judge, language, verdict)


@pytest.mark.parametrize("language", CORE)
def test_a_checker_that_crashes_is_the_judges_fault(anyone, language):
    anyone.write("problems/one/check.c", "int main() { *(volatile int*)0 = 1; }")
    record = anyone.grade("solution", PROGRAMS[language]["AC"], "--language", language,
                          more="checker: {file: check.c, protocol: testlib}\n")
    assert record["verdict"] == "JE"
    assert "check.c failed: it was killed by signal 11" in record["error"]["message"]


@pytest.mark.parametrize("name, source, codes, text", [
    ("a.c", "int main() { volatile int zero = 0; return 7 / zero; }", ["note.arithmetic"], "SIGFPE"),
    ("a.c", "int main() { return *(volatile int*)8; }", ["note.bad_memory"], "SIGSEGV"),
    ("a.c", 'int main() { puts("1"); return 3; }', ["note.exit_status"], "status 3"),
    ("a.cpp", "#include <vector>\nint main() { return std::vector<int>(2).at(5); }",
     ["note.aborted", "note.error", "cause.index"], "std::out_of_range: vector::_M_range_check"),
    ("a.cpp", "#include <cassert>\nint main(int n, char**) {\n  assert(n == 9);\n}",
     ["note.aborted", "note.error_at"], "Line 3 of the code: Assertion `n == 9' failed"),
    ("a.py", "def inner():\n    return [][1]\n\ninner()", ["note.error_at", "cause.index"],
     "Line 2 of the code: IndexError"),
    ("a.py", "def f(n):\n    return f(n + 1)\nf(0)", ["note.error_at", "cause.recursion_limit"], "setrecursionlimit"),
    ("a.py", "n = int(input())", ["note.error_at", "cause.parse"], "Line 1 of the code: ValueError"),
    ("a.py", "import no_such_module", ["note.error_at", "cause.library"], "no_such_module"),
    ("A.java", java('Integer.parseInt("x");'), ["note.error_at", "cause.parse"],
     "Line 3 of the code: java.lang.NumberFormatException"),
    ("a.js", "const grid = [];\n\ngrid[1][0];", ["note.error_at", "cause.unset"], "Line 3 of the code: TypeError"),
])
def test_a_crash_is_explained_in_words(judge, name, source, codes, text):
    if name.endswith(".js"):
        judge.require_language("javascript")
    record = judge.grade(name, source)
    assert (record["verdict"], notes(record)) == ("RTE", codes)
    assert text in words(record)


def python_thread(body):
    return f"import threading\ndef main():\n    {body}\nthreading.Thread(target=main).start()"


@pytest.mark.parametrize("language, source, line", [
    ("java", java("new Thread(null, () -> System.out.println(args[2]), \"deep\", 1 << 26).start();"), 3),
    ("kotlin", 'fun main() {\n  Thread(null, { println(IntArray(1)[2]) }, "deep", 1 shl 26).start()\n}', 2),
    ("python", python_thread("print([][2])"), 3),
    ("pypy", python_thread("print([][2])"), 3),
    ("rust", 'fn main() {\n  let _ = std::thread::spawn(|| println!("{}", vec![1][2])).join();\n}', 2),
], ids=["java", "kotlin", "python", "pypy", "rust"])
def test_an_exception_in_another_thread_is_rte_with_its_line(judge, language, source, line):
    judge.require_language(language)
    record = judge.grade("solution", source, "--language", language)
    assert (record["verdict"], notes(record)) == ("RTE", ["note.error_at", "cause.index"])
    assert words(record).startswith(f"Line {line} of the code: ")


@pytest.mark.parametrize("name, source, verdict", [
    ("a.py", python_thread("f = lambda: g()\n    g = lambda: f()\n    f()"), "RTE"),
    ("a.py", python_thread("raise MemoryError"), "MLE"),
    ("a.py", python_thread("print(1); [][2]"), "AC"),
    ("A.java", java("try { args[2].length(); } catch (Exception e) { new Error(e).printStackTrace(); }"), "WA"),
], ids=["long-trace", "memory", "after-the-answer", "caught"])
def test_what_else_a_threads_exception_may_mean(judge, name, source, verdict):
    assert judge.grade(name, source)["verdict"] == verdict


def test_pythons_shared_mmap_is_explained_and_the_advice_works(judge):
    source = "import mmap\nprint(len(mmap.mmap(-1, 1%s)))"
    record = judge.grade("a.py", source % "")
    assert notes(record) == ["note.error_at", "cause.forbidden"] and "flags=mmap.MAP_PRIVATE" in words(record)
    assert judge.grade("a.py", source % ", flags=mmap.MAP_PRIVATE")["verdict"] == "AC"


@pytest.mark.parametrize("language, time_ms, memory_mib", [
    ("c", 1000, 100), ("java", 3000, 216), ("python", 5000, 232), ("pypy", 5000, 328), ("javascript", 5000, 200),
    ("rust", 1000, 116), ("go", 3000, 612), ("kotlin", 3000, 216)])
def test_each_language_has_its_allowance(judge, language, time_ms, memory_mib):
    limits = judge("problem", "show", judge.one_test(time="1s", memory="100MiB"), "--json").json["languages"][language]
    assert limits == {"time_limit_ms": time_ms, "memory_limit_kib": memory_mib * 1024}


def test_a_problem_can_replace_an_allowance(judge):
    record = judge.grade("a.py", "print(1)", time="1s", memory="64MiB, languages: {python: {time: 9s}}")
    assert (record["time_limit_ms"], record["memory_limit_kib"]) == (9000, 160 * 1024)
