#include "cli/parsing/command_line.hpp"

#include <gmock/gmock.h>

#include "support/environment.hpp"
#include "support/faults.hpp"

namespace judge {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using Words = std::vector<std::string>;

Invocation parsed(const Words& words) {
  static const std::vector<CliCommand> commands = all_commands();
  return parse_command_line(commands, words, Console(Locale::en));
}

TEST(CommandLine, OptionsMayStandAnywhere) {
  const Invocation invocation = parsed({"-j", "010", "grade", "maze", "--language=c", "a.c", "--csv", "b.c"});
  ASSERT_NE(invocation.command, nullptr);
  EXPECT_EQ(full_name(*invocation.command), "grade");
  EXPECT_EQ(invocation.arguments.one("--jobs"), "010");  // as text, and not as the octal number 8
  EXPECT_EQ(invocation.arguments.one("--language"), "c");
  EXPECT_EQ(invocation.arguments.one("PROBLEM"), "maze");
  EXPECT_THAT(invocation.arguments.all("PATH"), ElementsAre("a.c", "b.c"));
  EXPECT_TRUE(invocation.arguments.has("--csv"));
}

TEST(CommandLine, TheLastOfARepeatedOptionCounts) {
  EXPECT_EQ(parsed({"problem", "list", "--cache", "a", "--cache", "b"}).arguments.one("--cache"), "b");
}

TEST(CommandLine, WordsAfterTwoDashesAreNotOptions) {
  EXPECT_THAT(parsed({"grade", "maze", "--", "--help", "-"}).arguments.all("PATH"),
              ElementsAre("--help", "-"));
  EXPECT_TRUE(asks_for_json({"garde", "--json", "--"}));
  EXPECT_FALSE(asks_for_json({"garde", "--", "--json"}));
}

TEST(CommandLine, AnErrorSaysWhatIsWrong) {
  const std::vector<std::pair<Words, std::string>> cases{
      {{"grade", "maze-route"}, "PATH is missing"},
      {{"grade", "maze-route", "a.py", "--all-test"}, R"(did you mean "--all-tests"?)"},
      {{"grade", "maze-route", "a.py", "--jobs"}, "--jobs needs a value"},
      {{"grade", "maze-route", "a.py", "--csv=yes"}, "--csv takes no value"},
      {{"grade", "maze-route", "a.py", "--locale", "fr"}, "--locale takes en, ko"},
      {{"problem"}, "problem list"},
  };
  for (const auto& [words, expected] : cases) {
    EXPECT_THAT(fault_of([&] { parsed(words); }), HasSubstr(expected));
  }
}

TEST(CommandLine, AnErrorNeverQuotesThePasswordOfAMisplacedUrl) {
  const std::string url = "postgresql://judge:hunter2@db/judge";
  for (const Words& words : {Words{url}, Words{"doctor", url}, Words{"serve", "--databse=" + url}}) {
    const std::string fault = fault_of([&] { parsed(words); });
    EXPECT_THAT(fault, HasSubstr("postgresql://…"));
    EXPECT_THAT(fault, Not(HasSubstr("hunter2")));
  }
}

TEST(CommandLine, EveryCommandHasHelpThatListsItsArguments) {
  for (const CliCommand& command : all_commands()) {
    const Invocation help = parsed(command.group.empty() ? Words{command.name, "--help"}
                                                         : Words{command.group, command.name, "--help"});
    EXPECT_EQ(help.command, nullptr);
    for (const Argument& argument : command.arguments)
      EXPECT_THAT(help.text, HasSubstr(argument.name)) << full_name(command);
  }
}

TEST(CommandLine, TheLocaleFollowsTheOptionAndThenTheEnvironment) {
  struct Example {
    Words words;
    std::map<std::string, std::string> environment;
    Locale expected;
  };
  const std::vector<Example> examples{
      {{}, {}, Locale::en},
      {{"--locale", "ko"}, {}, Locale::ko},
      {{"--", "--locale", "ko"}, {}, Locale::en},
      {{}, {{"LANG", "ko_KR.UTF-8"}}, Locale::ko},
      {{}, {{"LANG", "kok_IN"}}, Locale::en},
      {{}, {{"LANG", "ko_KR.UTF-8"}, {"LC_ALL", "en_US.UTF-8"}}, Locale::en},
      {{}, {{"LANG", "en_US.UTF-8"}, {"LANGUAGE", "ko:en"}}, Locale::ko},
      {{}, {{"LANG", "C"}, {"LANGUAGE", "ko"}}, Locale::en},
      {{"--locale=en"}, {{"LC_MESSAGES", "ko_KR"}}, Locale::en},
  };
  const ScopedEnvironment cleared({{"LANG", ""}, {"LC_ALL", ""}, {"LC_MESSAGES", ""}, {"LANGUAGE", ""}});
  for (const auto& [words, environment, expected] : examples) {
    const ScopedEnvironment set(environment);
    EXPECT_EQ(choose_locale(words), expected) << testing::PrintToString(std::pair(words, environment));
  }
}

}  // namespace
}  // namespace judge
