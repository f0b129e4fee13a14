// The warm runners of the JVM and Node.js, in the real sandbox. A fresh run of the same program is the
// oracle. The compilers are slow, so each program does many things, and the first line of its input chooses
// one.
#include <gmock/gmock.h>

#include "base/text/text.hpp"
#include "sandbox/warm_program.hpp"
#include "support/function_calls.hpp"
#include "toolchain/crash.hpp"

namespace judge {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr std::string_view java_actions = R"(import java.io.*;
import java.util.*;
public class Main {
  static int runs;
  static final List<Integer> seen = new ArrayList<>(List.of(1));
  static class Late { static int[] counts = {7}; static { System.out.println("late"); } }
  static int deep(int depth) { return depth == 0 ? 0 : deep(depth - 1) + 1; }
  static String firstLine() throws IOException {
    String line = "";
    for (int c = System.in.read(); c != '\n'; c = System.in.read()) line += (char) c;
    return line;
  }
  public static void main(String[] words) throws Exception {
    seen.add(++runs);
    switch (firstLine()) {
      case "crash": System.out.println(seen.get(9)); break;
      case "statics": System.out.println(runs + " " + seen); System.out.println(++Late.counts[0]); break;
      case "properties":
        System.out.printf("%s %.1f%n", System.setProperty("mine", "set"), 0.5);
        Locale.setDefault(Locale.GERMANY);
        break;
      case "scanner": try (Scanner in = new Scanner(System.in)) { System.out.println(in.nextInt() + in.nextInt()); } break;
      case "reader":
        try (BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
            BufferedWriter out = new BufferedWriter(new OutputStreamWriter(System.out))) {
          out.write(Arrays.stream(in.readLine().split(" ")).mapToInt(Integer::parseInt).sum() + " " + in.readLine());
        }
        break;
      case "tokenizer":
        StreamTokenizer tokens = new StreamTokenizer(new InputStreamReader(System.in));
        while (tokens.nextToken() != StreamTokenizer.TT_EOF) System.out.println(tokens.nval);
        break;
      case "file": System.out.write(new FileInputStream("/dev/stdin").readAllBytes()); break;
      case "replace":
        System.setIn(new ByteArrayInputStream(new byte[1]));
        System.setOut(new PrintStream(new ByteArrayOutputStream()));
        break;
      case "unflushed": new PrintWriter(System.out).println("lost"); break;
      case "exit":
        System.out.println("before");
        try { System.exit(3); } catch (Throwable caught) { System.out.println("caught"); } finally { System.out.println("after"); }
        break;
      case "halt": Runtime.getRuntime().halt(0); System.out.println("after"); break;
      case "thread": new Thread(null, () -> System.out.println(deep(3000) + runs), "deep", 1 << 28).start(); break;
      case "daemon":
        Thread daemon = new Thread(() -> { while (true) runs++; });
        daemon.setDaemon(true);
        daemon.start();
        break;
      case "setting": System.out.print(System.getProperty("GRIDJUDGE_SETTING")); break;
      case "loop": while (true) try { while (true) runs++; } catch (Throwable caught) { runs = 0; }
      case "recursion": deep(-1); break;
      case "flood": while (true) System.out.println("flood");
    }
  }
})";

constexpr std::string_view node_actions = R"js(const fs = require("fs");
const deep = (depth) => (depth === 0 ? 0 : deep(depth - 1) + 1);
const lines = () => require("readline").createInterface({ input: process.stdin, output: process.stdout });
const actions = {
  crash() { console.log([][0][0]); },
  globals() {
    console.log(typeof leaked, [].last, Math.max(1, 2), process.env.MINE, console.mine);
    leaked = Array.prototype.last = process.env.MINE = console.mine = 1;
    Math.max = Math.min;
  },
  descriptor() { console.log(fs.readFileSync(0, "utf8").split("\n"), fs.readFileSync(0).length); },
  lines() {
    const all = [];
    lines().on("line", (line) => all.push(line)).on("close", () => { console.log(all); process.exit(); });
  },
  async awaited() { for await (const line of lines()) process.stdout.write(`${line};`); },
  events() {
    let text = "";
    process.stdin.on("data", (data) => { text += data; }).on("end", () => console.log(text));
  },
  order() {
    setTimeout(() => console.log("timer"), 1);
    Promise.resolve().then(() => console.log("promise"));
    process.nextTick(() => console.log("tick"));
  },
  exit() {
    setInterval(() => console.log("left over"), 1);
    console.log("before");
    try { process.exit(3); } finally { console.log("after"); }
  },
  async rejected() { throw new Error("rejected"); },
  deep() { console.log(deep(20000)); },
  setting() { process.stdout.write(process.env.GRIDJUDGE_SETTING); },
  loop() { for (;;) try { for (;;); } catch {} },
  recursion() { deep(-1); },
  flood() { for (;;) console.log("flood"); },
  module() { require("child_process"); },
};
actions[fs.readFileSync("/dev/stdin").toString().split("\n")[0]]();)js";

class WarmRuntimes : public testing::Test {
 protected:
  static FunctionCaller& tools() {
    static FunctionCaller shared;
    return shared;
  }

  // False if this host lacks the language.
  bool load(std::string_view id, std::string_view code, const std::optional<Signature>& signature = {}) {
    const Language& language = tools().language(id);
    if (!language.available()) return false;
    const Compilation compilation = tools().compile(tools().source(id, code, signature));
    if (!compilation.program) throw std::runtime_error(compilation.log + compilation.reason.in(Locale::en));
    program = *compilation.program;
    runner_files = tools().compiler().runner_for(*tools().pool().take(), language);
    runner.emplace(tools().pool(),
                   program.runner_command(FunctionCaller::usual_limits(), runner_files.value()));
    return true;
  }

  std::optional<judge::Run> warm(std::string_view input, Duration time = std::chrono::seconds(5),
                                 const std::string& setting = "") {
    return runner->run(*tools().pool().take(), {time, std::chrono::minutes(1), kibibytes(64), setting}, input,
                       {});
  }

  judge::Run fresh(std::string_view input) const {
    return tools().run(program.command(Profile::solution, FunctionCaller::usual_limits()), input);
  }

  // Each input is run twice, so that it also follows itself and all the others.
  void expect_as_fresh(const std::vector<std::string>& inputs) {
    std::vector<judge::Run> expected(inputs.size());
    std::ranges::transform(inputs, expected.begin(), [&](const std::string& input) { return fresh(input); });
    for (std::size_t turn = 0; turn < 2 * inputs.size(); ++turn) {
      const std::size_t index = turn % inputs.size();
      SCOPED_TRACE(inputs[index]);
      const judge::Run run = warm(inputs[index]).value();
      EXPECT_EQ(run.output, expected[index].output);
      EXPECT_EQ(run.outcome.ending, expected[index].outcome.ending);
      EXPECT_EQ(run.outcome.code, expected[index].outcome.code);
      EXPECT_EQ(run.outcome.runner, RunnerState::ready);
      const Crash crash = read_crash(program.language->crash, run.outcome.log);
      const Crash real = read_crash(program.language->crash, expected[index].outcome.log);
      EXPECT_EQ(std::tie(crash.error, crash.line), std::tie(real.error, real.line));
      EXPECT_THAT(run.outcome.log, Not(HasSubstr("unner")));
    }
  }

  static std::vector<std::string> inputs_for(std::string_view actions) {
    std::vector<std::string> inputs;
    for (const std::string_view action : split_words(actions))
      inputs.push_back(std::string(action) + "\n2 3\n4\n");
    return inputs;
  }

  void expect_limits_to_keep_the_runner() {
    for (const auto& [input, time, ending] : {std::tuple("loop\n", 20, Ending::cpu_limit),
                                              {"recursion\n", 2000, Ending::memory_limit},
                                              {"flood\n", 2000, Ending::output_limit}}) {
      const Outcome outcome = warm(input, std::chrono::milliseconds(time)).value().outcome;
      EXPECT_EQ(outcome.ending, ending) << input;
      EXPECT_EQ(outcome.runner, RunnerState::ready) << input;
      EXPECT_EQ(warm("setting\n", std::chrono::seconds(5), "1 0 7").value().output, "1 0 7");
    }
  }

  void expect_a_tenth_of_fresh(const std::string& input) {
    constexpr int runs = 100;
    Duration used{};
    for (int run = 0; run < runs; ++run) used += warm(input).value().outcome.cpu;
    EXPECT_LT((used / runs * 10).count(), fresh(input).outcome.cpu.count());
  }

  // Both functions return the sum of their argument and the number of calls so far.
  void expect_calls_as_fresh(std::string_view id, std::string_view code) {
    const Signature signature{
        Signature::Convention::programmers, "solution", {{"rows", {ValueType::Scalar::int32, 2}}}, {}};
    ASSERT_TRUE(load(id, code, signature));
    expect_as_fresh({encode_arguments({integer_rows(2, 2)}), encode_arguments({integer_rows(0, 0)})});
    const judge::Run run = warm(encode_arguments({integer_rows(1, 1)})).value();
    EXPECT_EQ(run.output, "1001\n");
    EXPECT_EQ(run.outcome.printed, "called\n");
  }

  Program program;
  std::optional<CachedFolder> runner_files;
  std::optional<WarmProgram> runner;
};

TEST_F(WarmRuntimes, JavaRunsAsIfFresh) {
  if (!load("java", java_actions)) GTEST_SKIP();
  expect_as_fresh(inputs_for(
      "crash daemon statics properties scanner reader replace tokenizer file unflushed exit halt thread"));
  expect_limits_to_keep_the_runner();
  EXPECT_EQ(warm("statics\n").value().output, "1 [1, 1]\nlate\n8\n");
  expect_a_tenth_of_fresh("scanner\n2 3\n");
}

TEST_F(WarmRuntimes, JavaWithAnEnumAndItsOwnDescriptorsRunsAsIfFresh) {
  if (!load("java", R"(package maze; import java.io.*;
      class Solver {
        enum Turn { LEFT; int count; }
        public static void main(String[] words) throws IOException {
          try (InputStream in = new FileInputStream(FileDescriptor.in);
              PrintStream out = new PrintStream(new FileOutputStream(FileDescriptor.out))) {
            System.out.println(++Turn.valueOf("LEFT").count);
            out.write(in.readAllBytes());
          }
        }
      })"))
    GTEST_SKIP();
  expect_as_fresh({"1 2\n", "3\n"});
}

TEST_F(WarmRuntimes, JavaThatLeavesStateInTheLibraryIsNotRunWarm) {
  if (!load("java", R"(class Main { public static void main(String[] words) {
        Runtime.getRuntime().addShutdownHook(new Thread()); } })"))
    GTEST_SKIP();
  EXPECT_FALSE(warm(""));
}

TEST_F(WarmRuntimes, KotlinRunsAsIfFresh) {
  if (!load("kotlin", R"(val seen = mutableListOf(1)
      object Counter { var runs = 0 }
      fun main() {
        seen.add(++Counter.runs)
        val (rows, cols) = readLine()!!.split(" ").map { it.toInt() }
        println("$seen ${rows / cols}")
        if (rows == 4) kotlin.system.exitProcess(3)
      })"))
    GTEST_SKIP();
  expect_as_fresh({"6 3\nunread\n", "1 0\n", "4 2\n", "9 1"});
}

TEST_F(WarmRuntimes, JavaScriptRunsAsIfFresh) {
  if (!load("javascript", node_actions)) GTEST_SKIP();
  expect_as_fresh(inputs_for("crash globals descriptor lines awaited events exit order rejected deep"));
  expect_limits_to_keep_the_runner();
  expect_a_tenth_of_fresh("lines\n2 3\n");
  EXPECT_FALSE(warm("module\n"));
}

TEST_F(WarmRuntimes, JavaFunctionIsCalledAsIfFresh) {
  if (!tools().language("java").available()) GTEST_SKIP();
  expect_calls_as_fresh("java", R"(class Solution {
        static int calls;
        int solution(int[][] rows) { System.out.println("called"); return rows[0][0] + ++calls; }
      })");
}

TEST_F(WarmRuntimes, JavaScriptFunctionIsCalledAsIfFresh) {
  if (!tools().language("javascript").available()) GTEST_SKIP();
  expect_calls_as_fresh("javascript", R"(let calls = 0;
      function solution(rows) { console.log("called"); return rows[0][0] + ++calls; })");
}

}  // namespace
}  // namespace judge
