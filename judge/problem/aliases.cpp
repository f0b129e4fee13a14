#include "problem/aliases.hpp"

#include <algorithm>
#include <array>

#include "base/text/text.hpp"
#include "base/text/unicode.hpp"

namespace judge {
namespace {

constexpr std::string_view baekjoon = "baekjoon";
constexpr std::size_t least_baekjoon_digits = 4;  // its numbers start at 1000

struct OtherJudge {
  std::string_view id;
  std::string_view names;  // a name comes before any shorter one that it starts with
  std::string_view hosts;
  std::string_view before_key;  // in an address, one of these comes just before the problem's key
};

constexpr std::array<OtherJudge, 5> other_judges{{
    {baekjoon, "baekjoon boj acmicpc 백준", "acmicpc.net boj.kr noj.am icpc.me",
     "/problem/ /submit/ boj.kr/ noj.am/ icpc.me/"},
    {"leetcode", "leetcode lc 리트코드 릿코드", "leetcode.com leetcode.cn", "/problems/"},
    {"programmers", "programmers pgs 프로그래머스", "programmers.co.kr", "/lessons/"},
    {"swea", "swea swexpertacademy", "swexpertacademy.com", "contestprobid="},
    {"cses", "cses", "cses.fi", "/task/ /submit/"},
}};

bool is_all_digits(std::string_view text) { return !text.empty() && std::ranges::all_of(text, is_digit); }

std::string_view take_while(std::string_view& text, const auto& belongs) {
  const std::string_view front(text.begin(), std::ranges::find_if_not(text, belongs));
  text.remove_prefix(front.size());
  return front;
}

void skip_any_of(std::string_view& text, std::string_view characters) {
  take_while(text, [&](char c) { return characters.find(c) != std::string_view::npos; });
}

// Takes the first of the words that the text starts with. False if there is none.
bool take_any_word(std::string_view& text, std::string_view words) {
  for (const std::string_view word : split_words(words)) {
    if (!text.starts_with(word)) continue;
    text.remove_prefix(word.size());
    return true;
  }
  return false;
}

std::optional<OtherJudgeProblem> problem_at_address(std::string_view address) {
  take_any_word(address, "https:// http://");
  const std::string host = "." + std::string(address.substr(0, address.find('/')));
  const auto is_host = [&](std::string_view known) { return host.ends_with("." + std::string(known)); };
  for (const OtherJudge& site : other_judges) {
    if (std::ranges::none_of(split_words(site.hosts), is_host)) continue;
    for (const std::string_view mark : split_words(site.before_key)) {
      const std::size_t at = address.find(mark);
      if (at == std::string_view::npos) continue;
      std::string_view rest = address.substr(at + mark.size());
      const std::string_view key =
          take_while(rest, [](char c) { return is_letter(c) || is_digit(c) || c == '-' || c == '_'; });
      if (site.id == baekjoon ? is_all_digits(key) : !key.empty())
        return OtherJudgeProblem{std::string(site.id), std::string(key)};
    }
  }
  return std::nullopt;
}

std::optional<OtherJudgeProblem> problem_with_number(std::string_view text) {
  OtherJudgeProblem problem;
  bool is_marked = take_any_word(text, "#");
  skip_any_of(text, "[( ");
  for (const OtherJudge& site : other_judges) {
    if (problem.site.empty() && take_any_word(text, site.names)) problem.site = site.id;
  }
  if (!problem.site.empty()) skip_any_of(text, "]) -_:/");
  is_marked = take_any_word(text, "# no. problem 문제") || is_marked || !problem.site.empty();
  skip_any_of(text, " ");
  std::string_view number = take_while(text, is_digit);
  while (number.size() > 1 && number.starts_with('0')) number.remove_prefix(1);
  // A number that is followed by more of a word, as in "3d" or "boj-7576-copy", is part of another name.
  const bool ends_word = text.empty() || take_any_word(text, "] )") || is_space(text[0]);
  skip_any_of(text, " ");
  const bool has_suffix = take_any_word(text, "번 : .");
  if (number.empty() || !(has_suffix || (ends_word && (is_marked || text.empty())))) return std::nullopt;
  problem.key = number;
  return problem;
}

// The site and the key of an alias such as `leetcode-200`.
std::optional<OtherJudgeProblem> problem_of_alias(const std::string& alias) {
  if (is_all_digits(alias) && alias.size() >= least_baekjoon_digits && !alias.starts_with('0'))
    return OtherJudgeProblem{std::string(baekjoon), alias};
  for (const OtherJudge& site : other_judges) {
    const std::string prefix = std::string(site.id) + "-";
    if (site.id != baekjoon && alias.starts_with(prefix))
      return OtherJudgeProblem{std::string(site.id), alias.substr(prefix.size())};
  }
  return std::nullopt;
}

}  // namespace

std::string OtherJudgeProblem::alias() const {
  return site.empty() || site == baekjoon ? key : site + "-" + key;
}

bool OtherJudgeProblem::is_among(const std::vector<std::string>& aliases) const {
  return std::ranges::any_of(aliases, [&](const std::string& each) {
    return each == alias() || (site.empty() && each.ends_with("-" + key));
  });
}

Message OtherJudgeProblem::name() const {
  if (site == "leetcode") return message("other_judge.leetcode", key);
  if (site == "programmers") return message("other_judge.programmers", key);
  if (site == "swea") return message("other_judge.swea", key);
  if (site == "cses") return message("other_judge.cses", key);
  return message("other_judge.baekjoon", key);
}

std::optional<OtherJudgeProblem> parse_other_judge_problem(std::string_view typed) {
  const std::string text = replace_all(folded(trimmed(typed)), "sw expert academy", "swea");
  std::optional<OtherJudgeProblem> problem = problem_at_address(text);
  return problem ? problem : problem_with_number(text);
}

std::string alias_meant_by(const std::string& typed) {
  const std::optional<OtherJudgeProblem> problem = parse_other_judge_problem(typed);
  return problem ? problem->alias() : typed;
}

bool has_alias(const std::vector<std::string>& aliases, const std::string& typed) {
  return std::ranges::count(aliases, typed) > 0 || std::ranges::count(aliases, alias_meant_by(typed)) > 0;
}

std::vector<OtherJudgeProblem> same_format_as(const std::vector<std::string>& aliases) {
  std::vector<OtherJudgeProblem> problems;
  for (const std::string& alias : aliases) {
    if (auto problem = problem_of_alias(alias); problem && is_all_digits(problem->key))
      problems.push_back(std::move(*problem));
  }
  return problems;
}

std::vector<std::string> shown_aliases(std::vector<std::string> aliases) {
  const std::vector<OtherJudgeProblem> numbered = same_format_as(aliases);
  std::erase_if(aliases, [&](const std::string& alias) {
    const std::optional<OtherJudgeProblem> problem = problem_of_alias(alias);
    return problem && !is_all_digits(problem->key) &&
           std::ranges::count(numbered, problem->site, &OtherJudgeProblem::site) > 0;
  });
  return aliases;
}

std::string_view names_of_site(std::string_view site) {
  const auto* const found = std::ranges::find(other_judges, site, &OtherJudge::id);
  return found == other_judges.end() ? "" : found->names;
}

}  // namespace judge
