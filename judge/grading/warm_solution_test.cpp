// The runners that fork, in each kind of sandbox. The first word of a program's input chooses what it does.
#include "grading/warm_solution.hpp"

#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>

#include <gmock/gmock.h>

#include "support/warm_builds.hpp"

namespace judge {
namespace {

// It is both C and C++.
constexpr std::string_view c_actions = R"(
#include <fcntl.h>
#include <netinet/in.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
int runs;
char action[99], word[999];
void* chatter(void* unused) { for (;;) { usleep(2000); fputs("left over", stderr); } }
void say_last(void) { puts("last"); }
void attempt(int worked) { puts(worked ? "done" : "refused"); }
#define ON(name) if (!strcmp(action, name))
int main(void) {
  pthread_t thread;
  struct sockaddr_in address = {AF_INET};
  scanf("%s %s", action, word);
  ON("state") {
    printf("%d %d %d %d %s\n", ++runs, !!getenv("MINE"), access("made", F_OK), rand(), word);
    setenv("MINE", "1", 1), fopen("made", "w"), signal(SIGABRT, SIG_IGN), chdir("/");
  }
  ON("thread") pthread_create(&thread, 0, chatter, 0);
  ON("sleep") usleep(20000);
  ON("reopen") printf("%c\n", fgetc(fopen("/dev/stdin", "r")));
  ON("exit") atexit(say_last), exit(3);
  ON("crash") *(volatile int*)0 = 0;
  ON("abort") abort();
  ON("setting") fputs(getenv("GRIDJUDGE_SETTING"), stdout);
  ON("loop") for (;;) ++*(volatile int*)&runs;
  ON("wait") pause();
  ON("flood") for (;;) puts("flood");
  ON("grow") for (;;) memset(malloc(1 << 20), 1, 1 << 20);
  ON("read") attempt(open(word, O_RDONLY) != -1);
  ON("write") attempt(open(word, O_WRONLY | O_CREAT, 0666) != -1);
  ON("fork") attempt(fork() != -1);
  ON("signal") attempt(kill(getppid(), SIGUSR1) != -1);
  ON("pipes") attempt(fcntl(4, F_GETFD) != -1 || fcntl(5, F_GETFD) != -1 || fcntl(6, F_GETFD) != -1);
  address.sin_port = htons(atoi(word)), address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  ON("connect") attempt(connect(socket(AF_INET, SOCK_STREAM, 0), (struct sockaddr*)&address, sizeof address) != -1);
  return 0;
})";

constexpr std::string_view python_actions = R"(
import atexit, math, os, signal, socket, sys, threading, time
def state():
    print(hasattr(math, "mine"), os.environ.get("MINE"), os.path.exists("made"), __name__, sys.argv, word)
    math.mine = os.environ["MINE"] = "1"
    open("made", "w").close()
    os.chdir("/")
def chatter():
    while True: time.sleep(0.002); os.write(2, b"left over")
def loop():
    while True: pass
def flood():
    while True: print("flood")
def grow():
    kept = []
    while True: kept.append(b"x" * (1 << 20) + bytes(1))
def attempt(step):
    try: step()
    except OSError: print("refused")
    else: print("done")
action, word = input().split()
{"state": state, "loop": loop, "flood": flood, "grow": grow, "abort": os.abort, "wait": signal.pause,
 "thread": threading.Thread(target=chatter, daemon=True).start,
 "sleep": threading.Timer(0.02, print, ["late"]).start,
 "reopen": lambda: print(open("/dev/stdin").read()),
 "exit": lambda: (atexit.register(print, "last"), sys.exit(3)),
 "crash": lambda: [][0],
 "setting": lambda: sys.stdout.write(os.environ["GRIDJUDGE_SETTING"]),
 "read": lambda: attempt(lambda: open(word)),
 "write": lambda: attempt(lambda: open(word, "a")),
 "fork": lambda: attempt(os.fork),
 "signal": lambda: attempt(lambda: os.kill(os.getppid(), signal.SIGUSR1)),
 "pipes": lambda: attempt(lambda: os.write(5, b"exit 0\n")),
 "connect": lambda: attempt(lambda: socket.socket().connect(("127.0.0.1", int(word))))}[action]()
)";

constexpr std::string_view small_grid_spec = R"(
format: 1
title: T
limits: {time: 20s, memory: 64MiB}
vars: {R: 1..5, C: 1..5}
input:
  - line: R C
  - grid: {rows: R, cols: C, separator: " ", cells: {"0": free, "1": wall}}
reference: {use: components, of: free, moves: orthogonal, report: count}
)";

// A port on the loopback interface that nothing should connect to.
class UnusedPort {
 public:
  UnusedPort() {
    auto* name = reinterpret_cast<sockaddr*>(&address_);
    socklen_t size = sizeof address_;
    checked("bind", bind(socket_.get(), name, size));
    checked("listen", listen(socket_.get(), 1));
    checked("find the port", getsockname(socket_.get(), name, &size));
  }

  [[nodiscard]] std::string number() const { return std::to_string(ntohs(address_.sin_port)); }
  [[nodiscard]] bool has_connection() const {
    pollfd waiting{socket_.get(), POLLIN, 0};
    return poll(&waiting, 1, 0) == 1;
  }

 private:
  Descriptor socket_{socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)};
  sockaddr_in address_{AF_INET, 0, {htonl(INADDR_LOOPBACK)}, {}};
};

class WarmSolutionTest : public testing::Test {
 protected:
  static WarmBuilds& builds() {
    static WarmBuilds shared;
    return shared;
  }

  void load(std::string_view id, std::string_view code, const std::string& more_spec = "") {
    solution.reset();
    if (!pool) pool = builds().new_pool();
    problem = problem_from_whole(std::string(small_grid_spec) + more_spec);
    tests.emplace(*problem, builds().compiler(), builds().cache(), bundled_config().settings);
    solution.emplace(*pool, *tests, builds().build(*pool->take(), *problem, id, code));
  }

  JudgedRun warm(const std::string& input, const WarmOptions& options = {}) {
    return solution.value().run_if_warm(*pool.value().take(), {input, "1\n"}, options, {}).value();
  }

  // Each input is run twice, so that it also follows itself and all the others.
  void expect_as_fresh(const std::vector<std::string>& inputs) {
    const auto seen_in = [](const JudgedRun& run) {
      return std::tuple(code_of(run.verdict), run.output, run.printed, run.crash.error, run.crash.line);
    };
    std::vector<JudgedRun> fresh(inputs.size());
    std::ranges::transform(inputs, fresh.begin(), [&](const std::string& input) {
      return run_and_judge(*pool.value().take(), tests.value(), solution.value().solution(), {input, "1\n"});
    });
    for (std::size_t turn = 0; turn < 2 * inputs.size(); ++turn) {
      const std::size_t index = turn % inputs.size();
      const JudgedRun run = warm(inputs[index]);
      EXPECT_EQ(seen_in(run), seen_in(fresh[index])) << inputs[index];
      // A thread that is left running may write to the log of its own run.
      EXPECT_TRUE(inputs[index].starts_with("thread") || run.log.empty() == fresh[index].log.empty())
          << run.log;
      EXPECT_THAT(run.log, testing::Not(testing::HasSubstr("runner/")));
    }
  }

  std::optional<SlotPool> pool;
  std::optional<Problem> problem;
  std::optional<TestSet> tests;
  std::optional<WarmSolution> solution;
};

class ForkingRunnerTest : public WarmSolutionTest,
                          public testing::WithParamInterface<std::tuple<std::string, Mechanism>> {
 protected:
  void SetUp() override {
    const auto& [id, mechanism] = GetParam();
    const Language& language = WarmBuilds::language(id);
    if (!language.available()) GTEST_SKIP() << id << " is not installed";
    try {
      pool = builds().new_pool(mechanism);
    } catch (const JudgeFailure& failure) {
      GTEST_SKIP() << failure.what();
    }
    load(id, language.is_native() ? c_actions : python_actions);
  }
};

INSTANTIATE_TEST_SUITE_P(, ForkingRunnerTest,
                         testing::Combine(testing::Values("c", "cpp17", "python", "pypy"),
                                          testing::Values(Mechanism::namespaces, Mechanism::landlock)),
                         [](const auto& each) {
                           return std::get<0>(each.param) + "_" +
                                  std::string(name_of(std::get<1>(each.param)));
                         });

TEST_P(ForkingRunnerTest, CarriesNoStateFromRunToRun) {
  expect_as_fresh({"state a\nunread input\n", "state b\n", "thread -\n", "sleep -\n", "reopen -\n",
                   "exit -\n", "crash -\n", "abort -\n"});
  EXPECT_EQ(warm("setting -\n", {"1 0  7"}).output, "1 0  7");
  EXPECT_EQ(warm("setting -\n").output, "");
}

TEST_P(ForkingRunnerTest, ARunThatExceedsALimitDoesNotSpoilTheNext) {
  const JudgedRun before = warm("state a\n");
  const Duration brief = std::chrono::milliseconds(20);
  const Duration ample = std::chrono::seconds(20);
  for (const auto& [input, time, verdict] : {std::tuple("loop -\n", brief, Verdict::tle),
                                             {"wait -\n", brief, Verdict::tle},
                                             {"flood -\n", ample, Verdict::ole},
                                             {"grow -\n", ample, Verdict::mle}}) {
    EXPECT_EQ(code_of(warm(input, {"", time, true}).verdict), code_of(verdict)) << input;
    const JudgedRun after = warm("state a\n");
    EXPECT_EQ(std::tie(after.verdict, after.output, after.log),
              std::tie(before.verdict, before.output, before.log))
        << input;
  }
}

TEST_P(ForkingRunnerTest, StaysInTheSandbox) {
  const TemporaryFolder outside;
  const std::string secret = (outside.path() / "secret").string();
  write_file_atomically(secret, "secret\n");
  for (const Path& path : {outside.path(), Path(secret)})
    std::filesystem::permissions(path, std::filesystem::perms::all);
  const UnusedPort port;
  for (const std::string& input : std::vector<std::string>{
           "read " + secret, "write " + secret + "2", "write program/new", "write runner/new",
           "write /dev/stdin", "connect " + port.number(), "fork -", "signal -", "pipes -"})
    EXPECT_EQ(warm(input + "\n").output, "refused\n") << input;
  EXPECT_EQ(warm("write mine\n").output, "done\n");
  EXPECT_EQ(warm("read mine\n").output, "refused\n");
  EXPECT_FALSE(std::filesystem::exists(secret + "2"));
  EXPECT_FALSE(port.has_connection());
}

TEST_F(WarmSolutionTest, EachRunOfCppConstructsAndDestroysItsGlobals) {
  load("cpp17", R"(#include <iostream>
      struct Global { int read; Global() { std::cin >> read; } ~Global() { std::cout << " end"; } } global;
      int main() { std::ios::sync_with_stdio(false); std::cout << 16 / global.read << std::hex; })");
  expect_as_fresh({"1 2\n", "0\n", "16\n"});
}

TEST_F(WarmSolutionTest, PythonHasTheSameRecursionLimitAndFlushesItsOwnFiles) {
  load("python", R"(import sys
def depth():
    try: return depth() + 1
    except RecursionError: return 0
limit = int(input())
if limit: sys.setrecursionlimit(limit)
out = open(1, "w", closefd=False)
print(depth(), sys.getrecursionlimit(), file=out))");
  expect_as_fresh({"0\n", "5000\n", "none\n"});
}

// These actions need no child process, except for "file".
constexpr std::string_view plain_python_actions = R"(import collections, math, sys
from heapq import *
def depth():
    try: return depth() + 1
    except RecursionError: return 0
def loop():
    while True: pass
def catch():
    try: loop()
    except: loop()
def flood():
    while True: print("flood")
print(depth(), hasattr(math, "mine"), hasattr(collections.Counter, "mine"), "mine" in globals(), __name__)
mine = sys.stdin.readline().strip()
{"limit": lambda: sys.setrecursionlimit(5000), "loop": loop, "catch": catch, "flood": flood,
 "module": lambda: setattr(math, "mine", 1), "class": lambda: setattr(collections.Counter, "mine", 1),
 "exit": lambda: exit(3), "crash": lambda: heappop([]), "rest": lambda: print(sys.stdin.read()),
 "file": lambda: print(input(), open("made", "w").name), "none": dict}[mine]())";

TEST_F(WarmSolutionTest, PythonWithoutAForkCarriesNoStateFromRunToRun) {
  load("python", plain_python_actions);
  expect_as_fresh(
      {"limit\n", "none\nunread\n", "module\n", "class\n", "exit\n", "crash\n", "rest\n\r\n한\n"});
  const JudgedRun before = warm("none\n");
  const Duration brief = std::chrono::milliseconds(20);
  for (const auto& [input, time, verdict] : {std::tuple("loop\n", brief, Verdict::tle),
                                             {"catch\n", brief, Verdict::tle},
                                             {"flood\n", std::chrono::seconds(20), Verdict::ole}}) {
    EXPECT_EQ(code_of(warm(input, {"", time, true}).verdict), code_of(verdict)) << input;
    EXPECT_EQ(warm("none\n").output, before.output) << input;
  }
  // The run that first needs a child is repeated from its start.
  expect_as_fresh({"file\nword\n", "limit\n", "none\n"});
}

TEST_F(WarmSolutionTest, PlainPythonNeedsNoFork) {
  load("python", "import os, sys\nprint(type(sys).__name__, os.environ['GRIDJUDGE_SETTING'])");
  EXPECT_EQ(warm("", {"1 0  7"}).output, "PartOfModule 1 0  7\n");
}

TEST_F(WarmSolutionTest, AFunctionIsCalledAsIfFresh) {
  constexpr std::string_view python = R"(calls = []
def solution(grid):
    print("called")
    calls.append(1)
    return grid[0][1] + len(calls))";
  constexpr std::string_view cpp = R"(#include <cstdio>
      #include <vector>
      int calls;
      int solution(std::vector<std::vector<int>> grid) { puts("called"); return grid[0].at(1) + ++calls; })";
  for (const auto& [id, code] : {std::pair("python", python), {"pypy", python}, {"cpp17", cpp}}) {
    if (!WarmBuilds::language(id).available()) continue;
    SCOPED_TRACE(id);
    load(id, code, "function: {convention: programmers, signature: 'int solution(int[][] grid)'}\n");
    expect_as_fresh({"1 2\n0 1\n", "1 1\n0\n", "1 2\n0 0\n"});
    const JudgedRun run = warm("1 2\n0 0\n");
    EXPECT_EQ(std::tuple(run.verdict, run.printed), std::tuple(Verdict::ac, "called\n"));
  }
}

TEST_F(WarmSolutionTest, AnOrdinaryBuildOfCRunsFreshWithTheSameSetting) {
  load("c", c_actions);
  Solution ordinary = solution.value().solution();
  ordinary.program = builds().compiler().compile(*pool.value().take(), ordinary.source).program.value();
  WarmSolution fresh(pool.value(), tests.value(), ordinary);
  const judge::Test test{"setting -\n", "7\n"};
  EXPECT_FALSE(fresh.run_if_warm(*pool.value().take(), test, {"7"}, {}));
  EXPECT_EQ(fresh.run(*pool.value().take(), test, {"7"}, {}).verdict, Verdict::ac);
}

}  // namespace
}  // namespace judge
