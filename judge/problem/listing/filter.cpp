#include "problem/listing/filter.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/text/text.hpp"
#include "base/text/unicode.hpp"
#include "problem/aliases.hpp"

namespace judge {
namespace {

constexpr std::size_t shortest_word_with_typo = 4;  // in bytes
constexpr std::size_t longest_text_with_typos = 200;
constexpr std::size_t most_similar_problems = 8;

// The tag and its names, in lower case.
std::vector<std::string> spellings_of_tag(const std::string& tag, const Curriculum& curriculum) {
  return {lower_case(tag), lower_case(curriculum.name_of_tag(tag, Locale::en)),
          lower_case(curriculum.name_of_tag(tag, Locale::ko))};
}

std::string searched_text(const ProblemSummary& problem, const Curriculum& curriculum) {
  const Message kind = problem.is_function ? message("page.function.label") : Message();
  std::vector<std::string> parts{problem.id, join(problem.aliases, " ")};
  for (const OtherJudgeProblem& other : same_format_as(problem.aliases))
    parts.emplace_back(names_of_site(other.site));
  for (const Locale locale : {Locale::en, Locale::ko})
    parts.insert(parts.end(), {problem.title.in(locale), kind.in(locale)});
  for (const std::string& tag : problem.tags) parts.push_back(join(spellings_of_tag(tag, curriculum), " "));
  return folded(join(parts, " "));
}

bool has_words(const ProblemSummary& problem, const std::string& words, const Curriculum& curriculum) {
  if (words.empty()) return true;
  const std::string text = searched_text(problem, curriculum);
  const std::string wanted = folded(words);
  return std::ranges::all_of(split_words(wanted),
                             [&](std::string_view word) { return text.find(word) != std::string::npos; });
}

// A number with one other digit is another problem, so it is not a typo.
bool has_words_with_typos(const ProblemSummary& problem, const std::string& words) {
  const std::string text = replace_all(
      folded(join({problem.id, problem.title.in(Locale::en), problem.title.in(Locale::ko)}, " ")), "-", " ");
  const std::string wanted = replace_all(folded(words), "-", " ");
  const std::vector<std::string_view> own = split_words(text);
  const auto is_there = [&](std::string_view word) {
    return text.find(word) != std::string::npos ||
           (word.size() >= shortest_word_with_typo && std::ranges::none_of(word, is_digit) &&
            std::ranges::any_of(own, [&](std::string_view each) { return is_typo_of(word, each); }));
  };
  const std::vector<std::string_view> typed = split_words(wanted);
  // Spaces are often left out of a Korean title.
  return !typed.empty() &&
         (std::ranges::all_of(typed, is_there) ||
          replace_all(text, " ", "").find(replace_all(wanted, " ", "")) != std::string::npos);
}

bool meets_filter(const ProblemSummary& problem, const ProblemFilter& filter, const Curriculum& curriculum) {
  const std::optional<DifficultyRange>& range = filter.difficulty;
  return (!range || (range->low <= problem.difficulty && problem.difficulty <= range->high)) &&
         std::ranges::all_of(filter.tags,
                             [&](const std::string& tag) { return has_tag(problem, tag, curriculum); });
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
  const std::optional<OtherJudgeProblem> named = parse_other_judge_problem(filter.words);
  const auto is_named = [&](const ProblemSummary& each) { return named && named->is_among(each.aliases); };
  // A number alone may also be a part of a title, or the start of a longer number.
  const bool is_exact = named && named->key != trimmed(filter.words) && std::ranges::any_of(all, is_named);
  std::erase_if(problems, [&](const ProblemSummary& each) {
    return is_exact ? !is_named(each) : !has_words(each, filter.words, curriculum);
  });
  return problems;
}

bool has_title(const ProblemSummary& problem, std::string_view title) {
  const std::string wanted = folded(trimmed(title));
  return folded(problem.title.in(Locale::en)) == wanted || folded(problem.title.in(Locale::ko)) == wanted;
}

std::vector<ProblemSummary> similar_problems(const std::vector<ProblemSummary>& all, const std::string& words,
                                             const Curriculum& curriculum) {
  std::vector<ProblemSummary> problems = matching_problems(all, {words}, curriculum);
  if (problems.empty() && words.size() <= longest_text_with_typos) {
    std::ranges::copy_if(all, std::back_inserter(problems),
                         [&](const ProblemSummary& each) { return has_words_with_typos(each, words); });
  }
  if (problems.size() > most_similar_problems) problems.resize(most_similar_problems);
  return problems;
}

}  // namespace judge
