"""These compilers are slow, so each has one source, and the width of the grid that it reads tells it what to do."""

import json
import re

import pytest

from harness import CHECKOUT

# In the order of their widths.
VERDICTS = {"right": "AC", "wrong": "WA", "spin": "TLE", "hoard": "MLE", "flood": "OLE", "deep": "AC",
            "deep in a thread": "AC", "endless": "MLE", "huge": "MLE", "garbage": "AC", "index": "RTE", "parse": "RTE",
            "division": "RTE", "file": "RTE"}
ACTORS = {
    "rust": ("풀이 1.rs", """
        use std::io::Read;
        #[inline(never)]
        fn depth(n: u64) -> u64 { if n == 0 { 0 } else { unsafe { std::ptr::read_volatile(&depth(n - 1)) + 1 } } }
        fn main() {
            let mut text = String::new();
            std::io::stdin().read_to_string(&mut text).unwrap();
            let act: usize = text.split_whitespace().nth(1).unwrap().parse().unwrap();
            let one = u64::try_from(act.min(1)).unwrap();  // which needs the 2021 edition
            let block = |size: usize| { let b = vec![1u8; size]; unsafe { std::ptr::read_volatile(&b.as_ptr()) }; b };
            let answer = match act {
                1 => 1,
                2 => 2,
                3 => loop {},
                4 => { let mut kept = vec![]; loop { kept.push(block(1 << 20)) } }
                5 => loop { println!("{}", "1".repeat(10000)) },
                6 => depth(one * 1000000) / 1000000,
                7 => std::thread::spawn(move || depth(one * 1000000) / 1000000).join().unwrap(),
                8 => depth(one << 60),
                9 => block(act << 50)[0] as u64,
                10 => { let kept = block(45 << 20);
                        (0..300).map(|_| block(1 << 20)[0] & kept[0]).min().unwrap() as u64 }
                11 => std::thread::spawn(move || vec![one][act]).join().unwrap(),  // index
                12 => text.parse().unwrap(),  // parse
                13 => 1 / (one - 1),  // division
                _ => std::fs::read("input.txt").unwrap().len() as u64,  // file
            };
            println!("{answer}");
        }
    """),
    "go": ("풀이 1_test.go", """
        package main
        import ("bufio"; "container/list"; "fmt"; "os"; "strconv"; "strings")
        func depth(n int) int { if n == 0 { return 0 }; return depth(n-1) + 1 }
        func first[T any](items ...T) T { return items[0] }  // which needs Go 1.18
        func block(size int) []byte { b := make([]byte, size); for i := 0; i < size; i += 4096 { b[i] = 1 }; return b }
        func main() {
            var answer, act int
            fmt.Fscan(bufio.NewReader(os.Stdin), &answer, &act)
            switch act {
            case 2: answer = first(2, 1)
            case 3: for {}
            case 4: for kept := list.New(); ; { kept.PushBack(block(1 << 20)) }
            case 5: for { fmt.Println(strings.Repeat("1", 10000)) }
            case 6: answer = depth(500000) / 500000
            case 7: done := make(chan int); go func() { done <- depth(500000) }(); answer = <-done / 500000
            case 8: answer = depth(-1)
            case 9: answer = len(block(act << 42))
            case 10: kept := block(45 << 20); for i := 0; i < 300; i++ { answer = int(block(1 << 20)[0] & kept[0]) }
            case 11: answer = []int{1}[act]  // index
            case 12: if _, err := strconv.Atoi("x"); err != nil { panic(err) }  // parse
            case 13: answer /= answer - 1  // division
            case 14: if _, err := os.Open("input.txt"); err != nil { panic(err) }  // file
            }
            fmt.Println(answer)
        }
    """),
    "kotlin": ("풀이 1.kt", """
        package boj.silver
        fun depth(n: Int): Int = if (n == 0) 0 else depth(n - 1) + 1
        fun numbers(line: String?): List<Int> = line!!.split(" ").map { it.toInt() }  // gets nullability annotations
        fun main() {
            val (one, act) = numbers(readLine())
            var answer = one
            when (act) {
                2 -> answer = 2
                3 -> while (true) {}
                4 -> { val kept = ArrayList<IntArray>(); while (true) kept.add(IntArray(100000)) }
                5 -> while (true) println("1".repeat(10000))
                6 -> answer = depth(500000) / 500000
                7 -> { answer = 0; kotlin.concurrent.thread { answer = depth(500000) / 500000 }.join() }
                8 -> answer = depth(-1)
                9 -> answer = LongArray(2000000000).size
                10 -> { val kept = ByteArray(45 shl 20); repeat(300) { answer = ByteArray(1 shl 20)[0] + kept[0] + 1 } }
                11 -> answer = listOf(1, 2)[act]  // index
                12 -> answer = "x".toInt()  // parse
                13 -> answer /= one - 1  // division
                14 -> java.io.File("input.txt").readText()  // file
            }
            println(answer)
        }
    """),
}


def grade_acts(judge, language, acts, time):
    """The record of the test for each act. The source is new to each sandbox, so it is compiled there."""
    widths = [list(VERDICTS).index(act) + 1 for act in acts]
    tests = json.dumps([{"input": f"1 {width}\n{' '.join('0' * width)}\n"} for width in widths])
    name, source = ACTORS[language]
    record = judge.grade(name, f"{source}// {judge.options}", "--all-tests", time=time, memory="64MiB", tests=tests)
    assert (record["language"], record["compile_log"]) == (language, ""), record
    return dict(zip(["right", *acts], record["tests"], strict=True))


@pytest.mark.parametrize("language", ACTORS)
def test_each_verdict_and_cause_for_every_user_and_sandbox(confined, language):
    confined.require_language(language)
    confined.limits(output_size="1MiB")
    tests = grade_acts(confined, language, [act for act in VERDICTS if act not in ("right", "spin")], "9s")
    tests["spin"] = grade_acts(confined, language, ["spin"], "50ms")["spin"]
    assert {act: test["verdict"] for act, test in tests.items()} == VERDICTS, tests
    for cause in ("index", "parse", "division", "file"):
        place, hint = tests[cause]["notes"]
        assert (place["code"], hint["code"]) == ("note.error_at", f"cause.{cause}")
        line = ACTORS[language][1].split("\n")[int(re.match(r"Line (\d+) of the code: \w", place["message"])[1])]
        assert line.endswith(f"// {cause}"), place


@pytest.mark.parametrize("language, name, source", [
    ("rust", "mine.rs", "fn main() {\n    missing();\n}"),
    ("go", "mine.go", "package main\nfunc main() { missing() }"),
    ("kotlin", "mine.kt", "fun main() {\n    missing()\n}"),
], ids=list(ACTORS))
def test_a_compile_error_has_the_users_file_and_line(confined, language, name, source):
    confined.require_language(language)
    record = confined.grade(name, source)
    assert record["verdict"] == "CE" and f"{name}:2:" in record["compile_log"] and "missing" in record["compile_log"]


def test_kotlin_needs_a_main_function(judge):
    judge.require_language("kotlin")
    record = judge.grade("a.kt", "class Solution { fun main() {} }")
    assert record["verdict"] == "CE" and "fun main()" in record["compile_log"]


@pytest.mark.parametrize("language, extension", [("rust", "rs"), ("go", "go"), ("kotlin", "kt")])
def test_a_plain_solution_to_a_heavy_problem_is_accepted(judge, language, extension):
    judge.require_language(language)
    result = judge("grade", "break-one-wall", CHECKOUT / f"tests/solutions/break-one-wall.{extension}")
    assert result.status == 0, result
