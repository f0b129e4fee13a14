#include "base/message.hpp"

#include <set>

#include <gtest/gtest.h>

#include "base/error.hpp"
#include "base/files/files.hpp"
#include "base/text/text.hpp"

namespace judge {
namespace {

std::set<int> placeholders_in(std::string_view wording) {
  std::set<int> numbers;
  for (int number = 0; number < 10; ++number) {
    if (wording.find("{" + std::to_string(number) + "}") != std::string_view::npos) numbers.insert(number);
  }
  return numbers;
}

// The numbers of the arguments in the rest of a call, which starts after its key.
std::set<int> arguments_in(std::string_view code) {
  std::set<int> numbers;
  for (std::size_t at = 0, depth = 1; depth > 0; ++at) {
    const char c = code.at(at);
    if (c == '"' || (c == '\'' && !is_digit(code[at - 1]))) {
      for (++at; code.at(at) != c; ++at) at += code[at] == '\\' ? 1U : 0U;
    }
    if (c == '(' || c == '{' || c == '[') ++depth;
    if (c == ')' || c == '}' || c == ']') --depth;
    if (c == ',' && depth == 1) numbers.insert(static_cast<int>(numbers.size()));
  }
  return numbers;
}

struct Use {
  std::string key;
  std::set<int> arguments;
};

std::vector<Use> uses_in_code(const std::string& source) {
  std::vector<Use> uses;
  for (auto at = source.find("message("); at != std::string::npos; at = source.find("message(", at + 1)) {
    const std::string_view call = trimmed(std::string_view(source).substr(at + 8));
    if (source[at - 1] == '_' || !call.starts_with('"')) continue;
    const std::string key(call.substr(1, call.find('"', 1) - 1));
    uses.push_back({key, arguments_in(call.substr(key.size() + 2))});
  }
  return uses;
}

// For each tag such as {{status | t.page.status.*}}, the values that can take the place of the "*".
std::string_view values_for(const std::string& pattern) {
  static const std::map<std::string, std::string_view> values{
      {"contest.status_*", "upcoming running over"},
      {"page.countdown.*", "start end extra"},
      {"page.course_role.*", "assistant teacher"},
      {"page.help_level.*", "none counterexample line fix"},
      {"page.homework_help.*", "counterexample line"},
      {"page.homework_status.*", "upcoming open late closed"},
      {"page.progress.*", "untried pending failed partial late too_late solved"},
      {"page.entry.*", "open code roster"},
      {"page.job_kind.*", "grade run explain diagnose publish export rejudge"},
      {"page.level.*", "passed skipped warning failed"},
      {"role.*", "contestant setter admin"},
      {"page.scoring.*", "icpc ioi"},
      {"page.submission_kind.*", "practice counted late upsolved virtual disqualified unranked"},
      {"page.status.*", "queued judging done ready applied discarded"}};
  if (values.contains(pattern)) return values.at(pattern);
  ADD_FAILURE() << "add the values of " << pattern << " to values_for()";
  return "";
}

// Partials and layouts have no title, and some pages take theirs from their data.
bool has_title_key(std::string_view name) {
  return !name.starts_with('_') && !name.ends_with("layout") && !name.starts_with("contest_") &&
         !name.starts_with("preview") && name != "contest" && name != "problem" && name != "submission" &&
         name != "track" && name != "course" && (!name.starts_with("course_") || name == "course_new");
}

std::vector<Use> uses_in_template(const std::string& name, std::string_view text) {
  std::vector<Use> uses;
  if (has_title_key(name)) uses.push_back({"page.title." + name});
  for (auto at = text.find("{{"); at != std::string_view::npos; at = text.find("{{", at + 2)) {
    const std::size_t start = text.find_first_not_of("{#^&", at);
    for (const std::string_view part : split_at(text.substr(start, text.find("}}", start) - start), '|')) {
      if (!trimmed(part).starts_with("t.")) continue;
      const std::string key(trimmed(part).substr(2));
      for (const std::string_view value : split_at(key.ends_with('*') ? values_for(key) : "-", ' '))
        uses.push_back({replace_all(key, "*", value)});
    }
  }
  return uses;
}

std::vector<Use> uses_in(const Path& path) {
  if (path.string().find("/web/templates/") != std::string::npos && path.extension() == ".html")
    return uses_in_template(path.stem(), read_file(path, mebibytes(1)));
  if (!path.string().ends_with("pp") || path.string().ends_with("_test.cpp")) return {};
  return uses_in_code(read_file(path, mebibytes(1)));
}

}  // namespace

// Loading a catalogue throws if a key is defined twice, so this tests that too.
TEST(Messages, BothLanguagesHaveExactlyTheKeysThatCodeAndTemplatesUseWithTheSameArguments) {
  std::set<std::string> used;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(CHECKOUT "/judge")) {
    for (const auto& [key, arguments] : uses_in(entry)) {
      used.insert(key);
      for (const Locale locale : {Locale::en, Locale::ko}) {
        ASSERT_TRUE(catalogue_of(locale).contains(key)) << key << " in " << code_of(locale);
        EXPECT_EQ(placeholders_in(catalogue_of(locale).at(key)), arguments) << key;
      }
    }
  }
  for (const Locale locale : {Locale::en, Locale::ko}) {
    for (const auto& [key, wording] : catalogue_of(locale)) {
      EXPECT_TRUE(used.contains(key)) << key << " is unused";
      EXPECT_EQ(Message(key, {}).in(locale), wording) << "only keys that start with page. go in pages_*.yaml";
    }
  }
}

TEST(Messages, OneThatStartsWithALineNumberSaysWhatItIsALineOf) {
  for (const auto& [key, wording] : catalogue_of(Locale::en)) {
    if (!wording.starts_with("Line {")) continue;
    EXPECT_TRUE(wording.substr(wording.find('}')).starts_with("} of the ")) << key;
    EXPECT_FALSE(catalogue_of(Locale::ko).at(key).starts_with('{')) << key;
  }
}

TEST(Messages, ArgumentsAreTranslatedTooAndAreNeverTakenForPlaceholders) {
  const Message found = message("yaml.found_text", message("yaml.a_list"), "{0}");
  EXPECT_EQ(found.in(Locale::en), "expected a list, found \"{0}\"");
  EXPECT_EQ(found.in(Locale::ko), "올바르지 않은 값입니다: \"{0}\". 필요한 값: 목록");
}

TEST(Messages, ASuggestionKeepsTheCodeOfItsFault) {
  const Message near = with_suggestion(message("yaml.unknown_key", "tilte"), "tilte", {"tags", "title"});
  EXPECT_EQ(near.in(Locale::en), "unknown key \"tilte\"; did you mean \"title\"?");
  EXPECT_EQ(near.code(), "yaml.unknown_key");
  EXPECT_EQ(with_suggestion(to_message("no"), "zzz", {"a", "b"}).in(Locale::en), "no; expected one of: a, b");
}

}  // namespace judge
