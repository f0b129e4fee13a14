"""Solutions as people really write and save them are graded with no edit."""

import os
import uuid

import pytest

from harness import notes, words

# Each prints 1 only if its Korean text survived as three characters.
KOREAN = {
    "cpp": '#include <cstdio>\n#include <cwchar>\n// 똠방각하\nint main() {\n  printf("%d", (int)wcslen(L"똠방각") - 2);\n}\n',
    "py": '# 똠방각하\n글자 = "똠방각"\nprint(len(글자) - 2)\n',
    "java": '// 똠방각하\npublic class Main {\n  public static void main(String[] a) {\n'
            '    System.out.println("똠방각".length() - 2);\n  }\n}\n',
    "js": '// 똠방각하\nconsole.log("똠방각".length - 2);\n',
}
SAVES = {
    "cp949-crlf": lambda text: text.replace("\n", "\r\n").encode("cp949"),
    "bom-no-final-newline": lambda text: text.rstrip().encode("utf-8-sig"),
    "utf16-blank-lines": lambda text: (text + "\n\n").encode("utf-16"),
    "stray-byte-in-a-comment": lambda text: text.encode().replace("각하".encode(), b"\xff\x80"),
}
PRINT_ONE = "public static void main(String[] args) { System.out.println(1); }"


@pytest.mark.parametrize("save", SAVES)
@pytest.mark.parametrize("extension", KOREAN)
def test_any_encoding_line_ending_and_file_name(judge, extension, save):
    if extension == "js":
        judge.require_language("javascript")
    name = f"백준 풀이/2178.\u2005미로\u2005탐색 -o $(x).{extension.upper() if 'bom' in save else extension}"
    record = judge.grade(name, SAVES[save](KOREAN[extension]))
    assert (record["verdict"], record["file"]) == ("AC", name)


def test_a_python_coding_line_is_not_applied_twice(judge):
    assert judge.grade("a.py", ("# -*- coding: cp949 -*-\n" + KOREAN["py"]).encode("cp949"))["verdict"] == "AC"


@pytest.mark.parametrize("name, source", [
    ("BOJ2178.java", f"public class BOJ2178 {{ {PRINT_ONE} }}"),
    ("미로 탐색.java", f"public class Main {{ {PRINT_ONE} }}"),
    ("a.java", f"package baekjoon.그래프;\npublic final class 미로탐색 {{ {PRINT_ONE} }}"),
    ("a.java", '/* public class Old { */ // public class Older\n'
               'class Point { char c = \'{\'; String s = "}"; }\n'
               f'@SuppressWarnings({{"all"}}) class Solver {{ long big = 1L << 40; public class I {{}} {PRINT_ONE} }}'),
    ("a.java", f"class A {{ public static void main(String[] a) {{}} }}\npublic class B {{ {PRINT_ONE} }}"),
    ("a.java", "import java.awt.Point;\nimport java.sql.Array;\n"
               "class Main { public static void main(String[] a) { System.out.println(new Point(1, 2).x); } }"),
    ("a.java", "import java.nio.file.*;\nclass Main { public static void main(String[] a) throws Exception {"
               'System.out.println(Files.readAllLines(Path.of("/dev/stdin")).size() - 1); } }'),
], ids=["own-name", "main-in-other-file", "package", "no-public-class", "two-mains", "awt-and-sql", "nio"])
def test_java_classes_may_have_any_name_and_package(judge, name, source):
    record = judge.grade(name, source)
    assert record["verdict"] == "AC", record


def class_that_prints(name, value):
    return f"class {name} {{ public static void main(String[] a) throws Exception {{ System.out.print({value}); }} }}\n"


def test_of_two_java_classes_with_main_the_one_that_the_file_is_named_after_is_run(judge):
    source = class_that_prints("Dsu", 2) + class_that_prints("Solution", 1)
    assert judge.grade("Solution.java", source)["verdict"] == "AC"
    other = judge.grade("Dsu.java", source)
    assert notes(other) == ["check.mismatch", "note.main_class"] and "was run is Dsu;" in words(other)


@pytest.mark.parametrize("value", ["System.in.read() - '0'", "new Dsu().toString().isEmpty() ? 0 : 1"],
                         ids=["reads-the-input", "uses-the-other"])
def test_where_no_name_tells_them_apart_the_likelier_java_class_is_run(judge, value):
    assert judge.grade("2178.java", class_that_prints("Dsu", 2) + class_that_prints("Walk", value))["verdict"] == "AC"


def test_java_reads_unicode_escapes_before_comments(judge):
    assert judge.grade("a.java", f"// note \\u000d public class Walls {{\n{PRINT_ONE} }}")["verdict"] == "AC"


@pytest.mark.parametrize("language, source", [
    ("javascript", "const fs = require('fs'); fs.writeFileSync('/dev/stdout', 'a'); console.log('b');"
                   "fs.writeFileSync('/dev/stdout', 'c'); fs.appendFileSync('/dev/stdout', 'd'); console.log('e')"),
    ("python", "for part in ('a', 'b\\n', 'cd'):\n"
               "    with open('/dev/stdout', 'w') as out: out.write(part)\nprint('e')"),
    ("c", '#include <fcntl.h>\n#include <unistd.h>\nint main() { int again = open("/proc/self/fd/1", O_WRONLY);'
          'write(1, "a", 1); write(again, "b\\n", 2); write(1, "c", 1); write(again, "de\\n", 3); }'),
], ids=["node", "python", "c"])
def test_standard_output_may_be_opened_again_and_again(confined, language, source):
    confined.require_language(language)
    result = confined("run", confined.one_test(), confined.write("solution", source), "--language", language, "--json")
    assert result.json["tests"][0]["actual"] == "ab\ncde\n"


def test_java_without_a_main_method_is_told_so(judge):
    record = judge.grade("Solution.java", "class Solution { public int solution(int[][] maps) { return 1; } }")
    assert record["verdict"] == "CE" and "public static void main" in record["compile_log"]


@pytest.mark.parametrize("language, source", [
    ("javascript", "console.log(require('fs').readFileSync('/dev/stdin').toString().split(' ')[0])"),
    ("javascript", "console.log(require('fs').readFileSync('./dev/stdin', 'utf8')[0])"),
    ("javascript", "require('readline').createInterface({input: process.stdin}).once('line', l => console.log(l[0]))"),
    ("javascript", "const depth = n => n ? depth(n - 1) + 1 : 0; console.log(depth(1e6) / 1e6)"),
    ("python", "print(open(0).read()[0])\nexit()\nprint(2)"),
    ("python", "print(open('/dev/stdin').read()[0], file=open('/dev/stdout', 'w'), flush=True)"),
    ("python", "import sys\nsys.setrecursionlimit(10**9)\nf = lambda n: n and f(n - 1) + 1\nprint(f(10**6) // 10**6)"),
    ("python", "import threading\nthreading.stack_size(1 << 28)\nthreading.Thread(target=print, args=[1]).start()"),
    ("pypy", "import sys\nsys.setrecursionlimit(10**9)\nf = lambda n: n and f(n - 1) + 1\nprint(f(10**5) // 10**5)"),
    ("pypy", "from collections import deque\nimport heapq, itertools\nprint(open(0).read()[0])\nexit(0)"),
    ("c", '#include <math.h>\nmain() { volatile double x = 1; printf("%d", (int)cbrt(x)); }'),
    ("cpp17", '#include <cstdio>\nint main() {\n#if defined(ONLINE_JUDGE) && defined(BOJ)\nputs("1");\n#endif\n}'),
    ("cpp20", "#include <cstdio>\n#include <bit>\nint main() { printf(\"%d\", std::popcount(8u)); }"),
    ("cpp17", '#include <cstdio>\n#include <thread>\nint main() { std::thread([] { puts("1"); }).join(); }'),
], ids=lambda value: value if len(value) < 12 else "")
def test_ordinary_habits_work_in_each_sandbox(confined, language, source):
    confined.require_language(language)
    confined.write("solution", source)
    test = confined("run", confined.one_test(), "solution", "--language", language, "--json").json["tests"][0]
    assert (test["verdict"], test["stderr"]) == ("AC", "")


@pytest.mark.parametrize("name, source", [
    ("a.c", 'int main() { int n = 0; freopen("input.txt", "r", stdin); scanf("%d", &n); printf("%d", n); }'),
    ("a.py", 'import sys\nsys.stdin = open("input.txt")\nprint(input()[0])'),
    ("A.java", 'class A { public static void main(String[] a) throws Exception {'
               'System.setIn(new java.io.FileInputStream("src/input.txt"));'
               "System.out.println(new java.util.Scanner(System.in).nextInt()); } }"),
    ("a.js", "console.log(require('fs').readFileSync('input.txt', 'utf8')[0])"),
], ids=["c", "python", "java", "node"])
def test_a_program_that_opens_input_txt_gets_the_test_under_that_name_and_a_warning(boxed, name, source):
    if name.endswith(".js"):
        boxed.require_language("javascript")
    record = boxed.grade(name, source)
    assert record["verdict"] == "AC" and "input.txt)" in record["warnings"][0]["message"]


def test_each_run_has_its_own_copy_of_only_its_own_test(confined):
    source = ('import os\nrows = open("input.txt").read().split()[0]\nopen("input.txt", "w").write("7")\n'
              'print(int(sorted(os.listdir()) == ["dev", "input.txt", "out", "program"]'
              ' and rows == input().split()[0]))')
    record = confined.grade("a.py", source, tests='[{input: "2 1\\n0\\n0\\n"}, {input: "3 1\\n0\\n0\\n0\\n"}]')
    assert (record["verdict"], len(record["tests"])) == ("AC", 3)


@pytest.mark.parametrize("source, verdict", [
    ('import os\nprint(2 if os.path.exists("input.txt") else input()[0])', "AC"),
    ('import os\nprint(1 if os.path.exists("input.txt") else input()[0] * 2)', "WA"),
    ('try:\n    open("input.txt")\n    print(2)\nexcept OSError:\n    print(1)', "AC"),
], ids=["right", "wrong", "reads-nothing"])
def test_a_program_that_only_tests_for_input_txt_does_not_find_it(judge, source, verdict):
    record = judge.grade("a.py", source)
    assert record["verdict"] == verdict and "warnings" not in record


@pytest.mark.parametrize("source, note", [
    ('print(open("../input.txt").read()[0])', "cause.file"),
    ('print(open("program/input.txt").read()[0])', "cause.file"),
    ('print(open("input.txt").read()[0], file=open("output.txt", "w"))', "cause.output_file"),
], ids=["outside", "judges-folder", "output"])
def test_other_uses_of_files_fail_and_say_why(judge, source, note):
    record = judge.grade("a.py", source)
    assert record["verdict"] in ("WA", "RTE") and notes(record)[-1] == note


def test_the_terminal_warns_of_input_txt(judge):
    name = judge.write("a.py", 'print(open("input.txt").read()[0])')
    for command in "grade", "run":
        result = judge(command, judge.one_test(), name)
        assert result.status == 0 and "Other judges" in " ".join(result.out.split())


@pytest.mark.parametrize("name, source, hints", [
    ("a.c", 'int main() { int n; scanf_s("%d", &n); }', ["Write scanf,"]),
    ("a.cpp", '#include <cstdio>\n__int64 n;\nvoid main() { scanf_s("%d"); scanf_s(""); }',
     ["with long long", "Write int main", "Write scanf,"]),
    ("a.cpp", '#include "stdafx.h"\nint main() {}', ["Visual Studio project"]),
    ("a.cpp", "#include <Windows.h>\nint main() {}", ["only on Windows"]),
    ("a.cpp", "int a[2];\nint main() { memset(a, 0, 8); }", ["Add #include <cstring>"]),
], ids=["c", "several", "stdafx", "windows", "implied-header"])
def test_a_habit_from_visual_studio_gets_a_hint(judge, name, source, hints):
    record = judge.grade(name, source)
    assert record["verdict"] == "CE" and [record["compile_log"].count(hint) for hint in hints] == [1] * len(hints)


def test_visual_studio_is_blamed_only_for_what_failed(judge):
    record = judge.grade("a.cpp", "void scanf_s() {}\nint main() { scanf_s(); missing(); }")
    assert record["verdict"] == "CE" and "Visual Studio" not in record["compile_log"]
    assert notes(judge.grade("a.c", 'void main() { puts("1"); }'))[-1] == "visual_studio.void_main"
    assert notes(judge.grade("a.c", 'int main() { printf("%I64d", 1LL << 32); }'))[-1] == "visual_studio.i64_format"


@pytest.mark.parametrize("answer, passes", [("1", True), ("int(input()[0])", False)], ids=["right", "wrong-later"])
def test_explain_names_pypy_only_if_every_test_passes_in_it(judge, answer, passes):
    judge.require_language("pypy")
    problem = judge.one_test(time="20s, languages: {python: {time: 100ms}}", tests='[{input: "2 1\\n0\\n0\\n"}]')
    source = f"def count(n):\n    for i in range(n):\n        pass\ncount(10**8)\nprint({answer})"
    result = judge("explain", problem, judge.write("a.py", source), "--no-fix", "--budget", "1s")
    assert "TLE" in result.out and ("passes every test in PyPy 3" in result.out) == passes


def test_a_command_takes_another_judges_number_or_address(judge):
    for typed in "백준 7576", "#7576", "https://www.acmicpc.net/problem/7576":
        assert "same format as Baekjoon 7576" in " ".join(judge("problem", "show", typed).out.split())
    assert [each["id"] for each in judge("problem", "list", "BOJ", "7576", "--json").json["problems"]] == ["ripening"]
    assert "ripening" in judge("problem", "list", "ripneing").out


def test_a_file_that_is_only_mentioned_is_not_blamed(judge):
    record = judge.grade("a.c", '// freopen("input.txt", "r", stdin);\nint main() { printf("%d", getchar()); }')
    assert notes(record) == ["check.mismatch"]


def compile_steps(judge, source):
    """What the judge's log says of compiling this source."""
    result = judge("grade", judge.one_test(), judge.write("a.cpp", source), "--verbose")
    assert result.status == 0, result
    return [line.partition("debug: ")[2] for line in result.err.splitlines() if "compiled" in line]


def test_the_same_content_is_compiled_once(judge):
    source = f'#include <cstdio>\nint main() {{ puts("1"); }}  // {uuid.uuid4()}'
    assert len(compile_steps(judge, source)) == 1
    os.utime(judge.workspace / "a.cpp", (0, 0))
    assert compile_steps(judge, source) == []
    assert len(compile_steps(judge, source + "\n// changed")) == 1


def test_the_precompiled_header_is_never_forced_on_a_program(judge):
    # With all of the library in scope, y1 and next would clash.
    source = f'#include <cstdio>\nint y1 = 1, next;\nint main() {{ printf("%d", y1); }}  // {uuid.uuid4()}'
    assert "precompiled" not in compile_steps(judge, source)[0]


@pytest.mark.parametrize("header, second", [("bits/stdc++.h", "iostream"), ("iostream", "queue")])
def test_the_compiler_really_takes_the_precompiled_header(confined, header, second):
    # -H makes GCC list its headers, with "!" before a precompiled one that it used.
    confined.write("config/languages.yaml", """
        format: 1
        languages:
          cpp17: {if_installed: {g++: [-H]}}
    """)
    source = f"// #include <set>\n# include <{header}>\n#include <{second}>\nint main() {{ std::cout << 1; }}"
    log = confined.grade("a.cpp", f"{source}  // {uuid.uuid4()}")["compile_log"]
    assert log.startswith(f"! precompiled/{header}.gch")


def test_what_the_precompiled_header_leaves_out_is_there_for_a_program_that_names_it(judge):
    source = "#include <bits/stdc++.h>\nint main() { std::cout << std::is_enum_v<std::filesystem::perms>; }"
    assert judge.grade("a.cpp", source)["verdict"] == "AC"
    clash = "#include <bits/stdc++.h>\nusing namespace std;\nint future = 1;\nint main() { cout << future; }"
    assert "ambiguous" in judge.grade("a.cpp", clash)["compile_log"]


@pytest.mark.parametrize("lines", [
    '#include <bits/stdc++.h>\n#include "bits/stdc++.h"',
    '#pragma GCC optimize("O3")\n#include <bits/stdc++.h>',
    "#define NDEBUG\n#include <bits/stdc++.h>\nint quiet = (assert(false), 0);",
    "#include <cstdio>\n#include <bits/stdc++.h>",
], ids=["twice", "after-a-pragma", "after-a-macro-that-matters", "second"])
def test_the_precompiled_header_changes_no_programs_meaning(judge, lines):
    record = judge.grade("a.cpp", lines + "\nint main() { std::cout << std::vector<int>{1}[0]; }")
    assert (record["verdict"], record["compile_log"]) == ("AC", "")
