"""C#. Its compiler is slow, so one source does many things, and the width of the grid that it reads tells it which."""

import json

from harness import notes

VERDICTS = {"right": "AC", "wrong": "WA", "hoard": "MLE", "flood": "OLE", "deep": "AC", "deep in a thread": "AC",
            "endless": "MLE", "garbage": "AC", "index": "RTE", "parse": "RTE", "division": "RTE", "key_press": "RTE"}
# It has top-level statements and no `using`, as a new project does.
ACTOR = """
    var 수 = Console.ReadLine()!.Split().Select(int.Parse).ToArray();
    PriorityQueue<int, int> queue = new([(수[0], 0)]);
    int answer = queue.Dequeue();
    switch (수[1]) {
        case 2: answer = 2; break;
        case 3: for (var kept = new List<byte[]>(); ;) kept.Add(Block(1 << 20));
        case 4: for (;;) Console.WriteLine(new string('1', 10000));
        case 5: answer = Depth(300000) / 300000; break;
        case 6: var thread = new Thread(() => answer = Depth(300000) / 300000); thread.Start(); thread.Join(); break;
        case 7: answer = Depth(-1); break;
        case 8: var big = Block(45 << 20); for (int i = 0; i < 300; i++) answer = Block(1 << 20)[0] & big[0]; break;
        case 9: answer = 수[수[1]]; break;  // index
        case 10: answer = int.Parse("x"); break;  // parse
        case 11: answer /= answer - 1; break;  // division
        case 12: Console.ReadKey(); break;  // key_press
    }
    using var output = new StreamWriter(Console.OpenStandardOutput());
    output.WriteLine(answer);
    static int Depth(int n) => n == 0 ? 0 : Depth(n - 1) + 1;
    static byte[] Block(int size) { var block = new byte[size]; Array.Fill(block, (byte)1); return block; }
"""


def test_each_verdict_and_cause_in_each_sandbox(boxed):
    boxed.require_language("csharp")
    boxed.limits(output_size="1MiB")
    inputs = json.dumps([{"input": f"1 {width}\n{' '.join('0' * width)}\n"} for width in range(2, len(VERDICTS) + 1)])
    source = f"{ACTOR}// {boxed.options}"  # new to each sandbox, so that it is compiled there
    record = boxed.grade("풀이 1.cs", source, "--all-tests", time="9s", memory="64MiB", tests=inputs)
    assert (record["language"], record["compile_log"]) == ("csharp", ""), record
    tests = dict(zip(VERDICTS, record["tests"], strict=True))
    assert {act: test["verdict"] for act, test in tests.items()} == VERDICTS, tests
    for cause in "index", "parse", "division", "key_press":
        assert [note["code"] for note in tests[cause]["notes"]][-1] == f"cause.{cause}"
    assert tests["index"]["notes"][-2]["code"] == "note.error"
    assert tests["parse"]["notes"][-2]["message"].startswith("Line 13 of the code: System.FormatException")


def test_a_class_with_main_is_run_and_stopped_at_the_time_limit(judge):
    judge.require_language("csharp")
    source = "using System;\nnamespace Boj { internal class Maze { static void Main(string[] args) { for (;;) {} } } }"
    record = judge.grade("Program.cs", source, time="50ms")
    assert (record["verdict"], notes(record)) == ("TLE", ["note.cpu"])


def test_a_compile_error_has_the_users_file_and_line(judge):
    judge.require_language("csharp")
    record = judge.grade("mine.cs", "int a = 1;\nMissing(a);\n")
    assert record["verdict"] == "CE" and record["compile_log"].startswith("mine.cs:2:1: error CS0103")
