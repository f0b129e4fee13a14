// The supervisor of a runner that does not fork. The runner is a shell, which runs each setting as a script.
#include "sandbox/warm_program.hpp"

#include <list>
#include <thread>

#include <gmock/gmock.h>

#include "base/error.hpp"
#include "support/temporary_folder.hpp"

namespace judge {

class WarmProgramTest : public testing::TestWithParam<Mechanism> {
 protected:
  // `runs` counts the runs of one runner.
  static constexpr const char* shell_runner = R"(
      echo dropped; echo ready >&5
      while read -r time output script <&4; do runs=$((runs + 1)); reply="exit 0"; eval "$script"; echo "$reply" >&5; done)";

  void SetUp() override {
    try {
      pool.emplace(
          SandboxConfig{
              LAUNCHER, {}, {"/usr/bin", "/usr/lib", "/usr/lib64", "/bin", "/lib", "/lib64"}, store.path()},
          GetParam(), 1);
    } catch (const JudgeFailure& failure) {
      GTEST_SKIP() << failure.what();
    }
    use_runner(shell_runner);
  }

  static Command command_for(const std::string& script) {
    Command command{
        Profile::solution, {{}, {}, mebibytes(64), mebibytes(1)}, {"/bin/sh", "-c", script}, {}, {}};
    command.runner = RunnerKind::threads;
    return command;
  }

  void use_runner(const std::string& script) { program.emplace(pool.value(), command_for(script)); }

  std::optional<judge::Run> run(const std::string& script, std::string_view input = "",
                                Duration time = std::chrono::minutes(1), const std::stop_token& cancel = {}) {
    return program.value().run(*pool.value().take(), {time, time, kibibytes(1), script}, input, cancel);
  }

  std::string runs_of_runner() { return run("echo $runs").value().output; }

  TemporaryFolder store;
  std::optional<SlotPool> pool;
  std::optional<WarmProgram> program;
};

INSTANTIATE_TEST_SUITE_P(, WarmProgramTest, testing::Values(Mechanism::namespaces, Mechanism::landlock),
                         [](const auto& each) { return std::string(name_of(each.param)); });

TEST_P(WarmProgramTest, EachRunHasItsOwnInputOutputAndFiles) {
  const judge::Run first =
      run("read a; echo $a; echo said >&2; echo >made; reply='exit 7'", "one\nunread\n").value();
  EXPECT_EQ(std::tuple(first.output, first.outcome.log, first.outcome.code),
            std::tuple("one\n", "said\n", 7));
  const judge::Run second = run("read a; read b; test -e made; echo $runs $a$b $?", "2\n").value();
  EXPECT_EQ(std::tuple(second.output, second.outcome.log), std::tuple("2 2 1\n", ""));
}

TEST_P(WarmProgramTest, ARunnerCannotReachOtherFilesOrChangeItsInputOrFork) {
  const TemporaryFolder outside;
  const std::string secret = (outside.path() / "secret").string();
  write_file_atomically(secret, "secret\n");
  for (const Path& path : {outside.path(), Path(secret)})
    std::filesystem::permissions(path, std::filesystem::perms::all);
  for (const std::string& attempt :
       {"true <" + secret, "true >" + secret + "2", std::string("echo >/dev/stdin")})
    EXPECT_EQ(run(attempt + " || echo refused").value().output, "refused\n") << attempt;
  EXPECT_FALSE(std::filesystem::exists(secret + "2"));
  const judge::Run forking = run("(echo child); echo parent").value();
  EXPECT_THAT(forking.output, testing::Not(testing::HasSubstr("child")));
  EXPECT_THAT(forking.outcome.log, testing::HasSubstr("fork"));
}

TEST_P(WarmProgramTest, ARunnerThatEndsOrDoesNotStopARunIsReplaced) {
  for (const auto& [script, ending] : {std::pair("exit 3", Ending::exited),
                                       {"reply='memory last'", Ending::memory_limit},
                                       {"while :; do :; done", Ending::cpu_limit},
                                       {"read never <&4", Ending::wall_limit}}) {
    const Outcome outcome = run(script, "", std::chrono::milliseconds(1)).value().outcome;
    // An endless loop reaches both limits on time at once.
    EXPECT_TRUE(outcome.ending == ending ||
                (ending == Ending::cpu_limit && outcome.ending == Ending::wall_limit))
        << script;
    EXPECT_EQ(runs_of_runner(), "1\n") << script;
  }
}

TEST_P(WarmProgramTest, ACancellationEndsOneRunOnly) {
  const std::stop_source stop;
  const std::jthread later([&] {
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
    stop.request_stop();
  });
  EXPECT_EQ(run("read never <&4", "", std::chrono::minutes(5), stop.get_token()).value().outcome.ending,
            Ending::cancelled);
  EXPECT_EQ(runs_of_runner(), "1\n");
}

TEST_P(WarmProgramTest, AnythingButAReplyEndsTheWarmRuns) {
  for (const char* reply :
       {"fresh", "'exit 256'", "'signal 0'", "'exit 0 and more than fits in any reply'", "''"}) {
    use_runner(shell_runner);
    EXPECT_FALSE(run(std::string("reply=") + reply)) << reply;
    EXPECT_FALSE(run("true")) << reply;
  }
  for (const char* script : {"exit 0", "echo fresh >&5"}) {
    use_runner(script);
    EXPECT_FALSE(run("true")) << script;
  }
}

TEST_P(WarmProgramTest, ASettingThatIsNotOneShortLineIsNotRunWarm) {
  EXPECT_FALSE(run("true\ntrue"));
  EXPECT_FALSE(run(std::string(5000, ' ')));
  EXPECT_EQ(runs_of_runner(), "1\n");
}

TEST_P(WarmProgramTest, ProgramsNeverShareARunnerAndFewAreKept) {
  EXPECT_EQ(runs_of_runner(), "1\n");
  std::list<WarmProgram> others;
  const auto run_another = [&] {
    const RunnerRequest request{std::chrono::minutes(1), std::chrono::minutes(1), kibibytes(1), "echo $runs"};
    WarmProgram& other = others.emplace_back(pool.value(), command_for(shell_runner));
    EXPECT_EQ(other.run(*pool.value().take(), request, "", {}).value().output, "1\n");
  };
  run_another();
  EXPECT_EQ(runs_of_runner(), "2\n");
  for (int count = 0; count < 4; ++count) run_another();
  EXPECT_EQ(runs_of_runner(), "1\n");
}

}  // namespace judge
