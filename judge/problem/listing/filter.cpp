#include "problem/listing/filter.hpp"

#include <algorithm>

#include "base/text/text.hpp"

namespace judge {
namespace {

// The tag and its names, in lower case.
std::vector<std::string> spellings_of_tag(const std::string& tag, const Curriculum& curriculum) {
  return {lower_case(tag), lower_case(curriculum.name_of_tag(tag, Locale::en)),
          lower_case(curriculum.name_of_tag(tag, Locale::ko))};
}

bool has_words(const ProblemSummary& problem, const std::string& words, const Curriculum& curriculum) {
  if (words.empty()) return true;
  const Message kind = problem.is_function ? message("page.function.label") : Message();
  std::vector<std::string> parts{problem.id, join(problem.aliases, " ")};
  for (const Locale locale : {Locale::en, Locale::ko})
    parts.insert(parts.end(), {problem.title.in(locale), kind.in(locale)});
  for (const std::string& tag : problem.tags) parts.push_back(join(spellings_of_tag(tag, curriculum), " "));
  const std::string text = lower_case(join(parts, " "));
  const std::string wanted = lower_case(words);
  return std::ranges::all_of(split_words(wanted),
                             [&](std::string_view word) { return text.find(word) != std::string::npos; });
}

bool meets_filter(const ProblemSummary& problem, const ProblemFilter& filter, const Curriculum& curriculum) {
  const std::optional<DifficultyRange>& range = filter.difficulty;
  return (!range || (range->low <= problem.difficulty && problem.difficulty <= range->high)) &&
         std::ranges::all_of(filter.tags,
                             [&](const std::string& tag) { return has_tag(problem, tag, curriculum); }) &&
         has_words(problem, filter.words, curriculum);
}

}  // namespace

std::optional<DifficultyRange> parse_difficulty_range(std::string_view text) {
  const std::size_t dots = text.find("..");
  const auto low = parse_integer(text.substr(0, dots));
  const auto high = dots == std::string_view::npos ? low : parse_integer(text.substr(dots + 2));
  if (!low || !high || *low < 1 || *low > *high || *high > 5) return std::nullopt;
  return DifficultyRange{static_cast<int>(*low), static_cast<int>(*high)};
}

bool has_tag(const ProblemSummary& problem, std::string_view tag_or_name, const Curriculum& curriculum) {
  const std::string wanted = lower_case(tag_or_name);
  return std::ranges::any_of(problem.tags, [&](const std::string& tag) {
    return std::ranges::count(spellings_of_tag(tag, curriculum), wanted) > 0;
  });
}

std::vector<ProblemSummary> matching_problems(const std::vector<ProblemSummary>& all,
                                              const ProblemFilter& filter, const Curriculum& curriculum) {
  std::vector<ProblemSummary> problems = filter.track == nullptr ? all : problems_of(*filter.track, all);
  std::erase_if(problems,
                [&](const ProblemSummary& each) { return !meets_filter(each, filter, curriculum); });
  return problems;
}

}  // namespace judge
