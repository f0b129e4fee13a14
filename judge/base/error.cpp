#include "base/error.hpp"

#include <algorithm>
#include <tuple>

#include "base/text/text.hpp"

namespace judge {
namespace {

constexpr std::size_t longest_compared_word = 64;

std::size_t most_typos_in(std::string_view word) { return (word.size() + 1) / 3; }

// Counts insertions, deletions, substitutions and swaps of adjacent characters.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::vector<std::size_t>> cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = 0; j <= b.size(); ++j) {
      if (i == 0 || j == 0) {
        cost[i][j] = i + j;
        continue;
      }
      const std::size_t change = a[i - 1] == b[j - 1] ? 0 : 1;
      cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1, cost[i - 1][j - 1] + change});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
      }
    }
  }
  return cost[a.size()][b.size()];
}

}  // namespace

std::string Diagnostic::in(Locale locale) const {
  std::string place = where.file;
  if (where.line > 0) place += ":" + std::to_string(where.line);
  if (where.line > 0 && where.column > 0) place += ":" + std::to_string(where.column);
  return place.empty() ? what.in(locale) : place + ": " + what.in(locale);
}

const char* Error::what() const noexcept {
  if (english_.empty()) {
    for (const Diagnostic& diagnostic : diagnostics_) {
      english_ += (english_.empty() ? "" : "\n") + diagnostic.in(Locale::en);
    }
  }
  return english_.c_str();
}

void Diagnostics::throw_if_any() const {
  if (found_.empty()) return;
  std::vector<Diagnostic> sorted = found_;
  std::ranges::stable_sort(sorted, {}, [](const Diagnostic& diagnostic) {
    return std::tie(diagnostic.where.file, diagnostic.where.line, diagnostic.where.column);
  });
  const auto repeats = std::ranges::unique(sorted, {}, [](const Diagnostic& d) { return d.in(Locale::en); });
  sorted.erase(repeats.begin(), repeats.end());
  throw BadInput(std::move(sorted));
}

bool is_typo_of(std::string_view word, std::string_view wanted) {
  return word.size() <= longest_compared_word && wanted.size() <= longest_compared_word &&
         edit_distance(word, wanted) <= most_typos_in(word);
}

Message with_suggestion(const Message& what, std::string_view word, const std::vector<std::string>& choices) {
  constexpr std::size_t most_listed = 32;
  const std::string typed = lower_case(word.substr(0, longest_compared_word));
  const std::string* best = nullptr;
  std::size_t best_distance = most_typos_in(typed) + 1;
  for (const std::string& choice : choices) {
    const std::size_t distance = edit_distance(typed, lower_case(choice.substr(0, longest_compared_word)));
    // If two choices are equally near, prefer one that starts with the word.
    if (distance < best_distance || (distance == best_distance && best != nullptr &&
                                     choice.starts_with(typed) && !best->starts_with(typed))) {
      best = &choice;
      best_distance = distance;
    }
  }
  if (best != nullptr) return message("text.did_you_mean", what, *best);
  if (choices.empty() || choices.size() > most_listed) return what;
  return message("text.choices", what, join(choices, ", "));
}

}  // namespace judge
