#include "explain/diagnosis/patterns.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <mutex>
#include <ranges>
#include <set>

#include "base/parallel.hpp"
#include "base/text/text.hpp"
#include "explain/search/failing_case.hpp"

namespace judge {
namespace {

using Property = std::function<bool(const ObservedRun&)>;

constexpr std::size_t enough_failures = 3;

std::vector<std::string_view> sorted_words(std::string_view text) {
  std::vector<std::string_view> words = split_words(text);
  std::ranges::sort(words);
  return words;
}

bool is_square(const ObservedRun& observed) {
  return std::ranges::all_of(observed.input.instance.cases, [](const Case& each) {
    return std::ranges::all_of(
        grids_of(each), [&](GridId id) { return grid_of(each, id).rows() == grid_of(each, id).cols(); });
  });
}

// Whether a cell or a field may be negative, so that an answer of -1 may be an ordinary number.
bool has_negative_numbers(const InputFormat& format) {
  const auto in_grid = [](const GridFormat& grid) {
    return grid.alphabet.numbers && grid.alphabet.numbers->low < 0;
  };
  const auto in_list = [](const ListFormat& list) {
    return std::ranges::any_of(list.fields, [](const Variable& field) { return field.widest.low < 0; });
  };
  return in_grid(format.grid) || std::ranges::any_of(format.other_grids, in_grid, &OtherGrid::format) ||
         std::ranges::any_of(format.lists, in_list);
}

// True of a run whose input has an item with this value in that field.
Property has_item_with(std::size_t list, std::size_t field, std::int64_t value) {
  return [=](const ObservedRun& observed) {
    return std::ranges::any_of(observed.input.instance.cases, [&](const Case& each) {
      const Items& items = each.lists[list];
      return std::ranges::any_of(std::views::iota(std::size_t{0}, items.size()),
                                 [&](std::size_t index) { return items[index][field] == value; });
    });
  };
}

// True of a run whose output differs from the answer only in integers, if `holds` is true of each difference.
Property every_error(std::function<bool(std::int64_t)> holds) {
  return [holds = std::move(holds)](const ObservedRun& observed) {
    return std::ranges::equal(split_words(observed.expected), split_words(observed.run.output),
                              [&](std::string_view right, std::string_view given) {
                                const auto one = parse_integer(right);
                                const auto other = parse_integer(given);
                                std::int64_t error = 0;
                                return right == given ||
                                       (one && other && !__builtin_sub_overflow(*other, *one, &error) &&
                                        error != INT64_MIN && holds(error));
                              });
  };
}

class PatternFinder {
 public:
  PatternFinder(const Problem& problem, const std::vector<ObservedRunPtr>& evidence)
      : problem_(problem), evidence_(evidence) {
    std::ranges::copy_if(evidence, std::back_inserter(failures_), &ObservedRun::failed);
  }

  std::vector<Pattern> find() {
    if (failures_.empty()) return {};
    if (problem_.interactor) {
      const auto silent = [](const ObservedRun& observed) { return observed.run.by_wall_clock; };
      if (failures_.size() == evidence_.size() && every_failure(silent))
        found_.push_back({message("pattern.waits"), "no-flush", silent});
      return found_;
    }
    if (failures_.size() >= enough_failures &&
        every_failure([](const ObservedRun& observed) { return observed.run.verdict == Verdict::wa; })) {
      check_output_form();
      check_numbers();
    }
    check_inputs();
    if (problem_.spec.format) check_items(*problem_.spec.format);
    if (found_.empty() && !problem_.spec.function && failures_.size() == evidence_.size() &&
        failures_.size() > 10)
      found_.push_back({message("pattern.always", failures_.size()), "", &ObservedRun::failed});
    return found_;
  }

 private:
  // Adds a pattern that says `holds` is true of every failed run.
  void add(Message description, Property holds, std::string mistake = "") {
    found_.push_back(
        {std::move(description), std::move(mistake), [holds = std::move(holds)](const ObservedRun& observed) {
           return !observed.failed() || holds(observed);
         }});
  }

  // The same for a pattern about the output, which also requires every failure to be a wrong answer.
  void add_on_output(Message description, Property holds, std::string mistake = "") {
    add(
        std::move(description),
        [holds = std::move(holds)](const ObservedRun& observed) {
          return observed.run.verdict == Verdict::wa && holds(observed);
        },
        std::move(mistake));
  }

  [[nodiscard]] bool every_failure(const Property& holds) const {
    return std::ranges::all_of(failures_, [&](const ObservedRunPtr& observed) { return holds(*observed); });
  }

  [[nodiscard]] std::size_t count(const Property& holds) const {
    return static_cast<std::size_t>(
        std::ranges::count_if(evidence_, [&](const ObservedRunPtr& observed) { return holds(*observed); }));
  }

  void check_output_form() {
    const auto reordered = [](const ObservedRun& observed) {
      return sorted_words(observed.expected) == sorted_words(observed.run.output);
    };
    const auto without_repeats = [](const ObservedRun& observed) {
      const auto actual_words = sorted_words(observed.run.output);
      const auto expected_words = sorted_words(observed.expected);
      return actual_words.size() < expected_words.size() &&
             std::set(actual_words.begin(), actual_words.end()) ==
                 std::set(expected_words.begin(), expected_words.end());
    };
    const auto same_start = [](const ObservedRun& observed) {
      return split_lines(observed.expected + "\n")[0] == trimmed(split_lines(observed.run.output + "\n")[0]);
    };
    const auto same_letters = [](const ObservedRun& observed) {
      return lower_case(without_spaces(observed.expected)) == lower_case(without_spaces(observed.run.output));
    };
    const auto has_extra_words = [](const ObservedRun& observed) {
      const auto actual_words = split_words(observed.run.output);
      const auto expected_words = split_words(observed.expected);
      return actual_words.size() > expected_words.size() &&
             (std::equal(expected_words.begin(), expected_words.end(), actual_words.begin()) ||
              std::equal(expected_words.rbegin(), expected_words.rend(), actual_words.rbegin()));
    };
    const Builtin* builtin = std::get_if<Builtin>(&problem_.reference);
    const bool lists = builtin != nullptr && std::ranges::count(builtin->report, "sizes") > 0;
    if (every_failure(reordered))
      add_on_output(message("pattern.reordered"), reordered,
                    lists && every_failure(same_start) ? "unsorted-output" : "");
    if (lists && every_failure(without_repeats) && every_failure(same_start))
      add_on_output(message("pattern.no_repeats"), without_repeats, "unsorted-output");
    // The judge prints a function's result, so its form cannot be wrong.
    if (problem_.spec.function) return;
    if (every_failure(same_letters)) add_on_output(message("pattern.spelling"), same_letters);
    if (every_failure(has_extra_words)) add_on_output(message("pattern.extra_output"), has_extra_words);
    const auto silent = [](const ObservedRun& observed) { return trimmed(observed.run.output).empty(); };
    if (every_failure(silent)) add(message("pattern.no_output"), silent);
  }

  void check_numbers() {
    const auto nearly_equal = [](const ObservedRun& observed) {
      return trimmed(observed.expected).find('.') != std::string::npos &&
             !find_difference({Comparison::Rule::tolerance, 5e-3}, observed.expected, observed.run.output);
    };
    if (every_failure(nearly_equal)) add_on_output(message("pattern.nearly"), nearly_equal, "low-precision");

    std::set<std::int64_t> errors;
    for (const ObservedRunPtr& observed : failures_) {
      const auto numbers = differing_numbers(*observed);
      if (!numbers && observed->input.instance.cases.size() <= 1) return;
      if (numbers) errors.insert(numbers->second - numbers->first);
    }
    if (errors.empty()) return;
    const auto is_wrap = [](std::int64_t error) {
      return error % 256 == 0 && std::abs(error) <= (1LL << 32U);
    };
    if (std::ranges::all_of(errors, is_wrap) && every_failure([](const ObservedRun& observed) {
          return number_in(observed.expected).value_or(0) > INT8_MAX;
        })) {
      add_on_output(message("pattern.wraps"), every_error(is_wrap), "small-integer");
    } else if (errors.size() == 1 && failures_.size() > 2 * enough_failures) {
      const std::int64_t error = *errors.begin();
      add_on_output(
          error > 0 ? message("pattern.too_large_by", error) : message("pattern.too_small_by", -error),
          every_error([error](std::int64_t other) { return other == error; }));
    }
  }

  // Looks for the built-in's `unreachable` word or, without a built-in, for the usual words.
  static bool is_impossible(std::string_view answer, const Builtin* builtin) {
    return std::ranges::any_of(split_words(answer), [&](std::string_view word) {
      return builtin != nullptr ? builtin->unreachable == word
                                : word == "-1" || lower_case(word) == "impossible";
    });
  }

  // This excludes two other mistakes that also pass every square grid: failing only on a single row, and
  // failing only on odd answers. In a square grid, a route between opposite corners never has an odd length.
  [[nodiscard]] bool fails_on_varied_non_squares() const {
    std::size_t wide_grids = 0;
    std::set<int> parities;
    for (const ObservedRunPtr& observed : failures_) {
      const Shape shape = largest_case(observed->input.instance).grid.shape();
      wide_grids += std::min(shape.rows, shape.cols) > 2 ? 1U : 0U;
      parities.insert((shape.rows + shape.cols) % 2);
    }
    return wide_grids >= 5 && parities.size() == 2;
  }

  void check_inputs() {
    const Builtin* builtin = std::get_if<Builtin>(&problem_.reference);
    const auto impossible = [builtin](const ObservedRun& observed) {
      return is_impossible(observed.expected, builtin);
    };
    const std::optional<InputFormat>& format = problem_.spec.format;
    const bool is_ambiguous =
        builtin == nullptr && format && has_parts(*format) && has_negative_numbers(*format);
    if (!is_ambiguous && failures_.size() >= enough_failures && failures_.size() < evidence_.size() &&
        every_failure(impossible)) {
      // Misspelling the word for "impossible" is a different mistake, and so is finding a route where there
      // is none.
      const auto has_no_letters = [](const ObservedRun& observed) {
        return std::ranges::none_of(observed.run.output, is_letter);
      };
      const bool nearly_always = failures_.size() * 10 >= count(impossible) * 9;
      add(message("pattern.only_impossible"), impossible,
          nearly_always && every_failure(has_no_letters) ? "missing-unreachable" : "");
    }

    const auto starts_at_goal = [builtin](const ObservedRun& observed) {
      return std::ranges::any_of(observed.input.instance.cases, [&](const Case& each) {
        return builtin->from.only_cell(each) == builtin->to.only_cell(each);
      });
    };
    if (builtin != nullptr && builtin->from.point && builtin->to.point && every_failure(starts_at_goal))
      add(message("pattern.only_start_is_goal"), starts_at_goal);

    const auto non_square = [](const ObservedRun& observed) { return !is_square(observed); };
    const std::size_t squares =
        count([](const ObservedRun& observed) { return is_square(observed) && observed.cells() >= 9; });
    if (squares >= 8 && failures_.size() >= 12 && every_failure(non_square)) {
      const bool only_that =
          found_.empty() && failures_.size() * 5 >= count(non_square) && fails_on_varied_non_squares();
      add(message("pattern.only_oblong"), non_square, only_that ? "swapped-axes" : "");
    }
  }

  // Looks for one kind of command, such as a direction, that every failing input has.
  void check_items(const InputFormat& format) {
    constexpr std::size_t enough_runs = 8;
    for (std::size_t list = 0; list < format.lists.size() && failures_.size() >= enough_runs; ++list) {
      for (std::size_t field = 0; field < format.lists[list].fields.size(); ++field) {
        const Variable& choice = format.lists[list].fields[field];
        // If there are only two kinds, nearly every input in which anything happens has both.
        if (!is_choice(format.lists[list], field) || choice.widest.size() < 3) continue;
        std::vector<std::int64_t> needed;
        for (std::int64_t value = choice.widest.low; value <= choice.widest.high; ++value) {
          if (every_failure(has_item_with(list, field, value))) needed.push_back(value);
        }
        if (needed.size() != 1) continue;
        const Property has_it = has_item_with(list, field, needed[0]);
        if (evidence_.size() - count(has_it) >= enough_runs)
          add(message("pattern.only_with_item", format.lists[list].name, choice.name,
                      choice.text_of(needed[0])),
              has_it);
      }
    }
  }

  const Problem& problem_;
  const std::vector<ObservedRunPtr>& evidence_;
  std::vector<ObservedRunPtr> failures_;
  std::vector<Pattern> found_;
};

}  // namespace

std::optional<std::pair<std::int64_t, std::int64_t>> differing_numbers(const ObservedRun& observed) {
  const auto expected_words = split_words(observed.expected);
  const auto actual_words = split_words(observed.run.output);
  const auto [expected, actual] = std::ranges::mismatch(expected_words, actual_words);
  if (expected_words.size() != actual_words.size() || expected == expected_words.end() ||
      !std::equal(expected + 1, expected_words.end(), actual + 1))
    return std::nullopt;
  const auto right = parse_integer(*expected);
  const auto wrong = parse_integer(*actual);
  constexpr std::int64_t bound = INT64_MAX / 4;  // so that their difference fits
  if (!right || !wrong || std::max(*right, *wrong) > bound || std::min(*right, *wrong) < -bound)
    return std::nullopt;
  return std::pair(*right, *wrong);
}

std::vector<Pattern> patterns_in(const Problem& problem, const std::vector<ObservedRunPtr>& evidence) {
  return PatternFinder(problem, evidence).find();
}

void keep_true_patterns(std::vector<Pattern>& patterns, SolutionRunner& runner, const Grade& grade,
                        bool has_accepted_fix) {
  const auto check = [&](const ObservedRun& observed) {
    std::erase_if(patterns, [&](const Pattern& pattern) { return !pattern.agrees_with(observed); });
  };
  for (const ObservedRunPtr& observed : runner.cached_runs()) check(*observed);
  // Grading has passed every test before the first failure, and the patterns treat all passing runs the same
  // way.
  const TestResult* first = grade.first_failure();
  if (first == nullptr || first->index > 0) check({.run = {Verdict::ac}});
  std::set<std::size_t> graded;
  for (const TestResult& result : grade.tests) {
    graded.insert(result.index);
    if (result.run.verdict == Verdict::ac) check({.run = result.run});
    if (result.run.verdict == Verdict::ac || patterns.empty()) continue;
    const ObservedRun observed = runner.of_test(result.index, result.run);
    // The grader keeps only the start of a wrong output.
    const bool is_cut = result.run.verdict == Verdict::wa && !result.has_whole_output();
    check(is_cut ? *runner.confirm(observed) : observed);
  }
  // Each further test would take the whole time limit.
  if (first == nullptr || exceeded_limit(first->run)) return;
  std::mutex mutex;
  std::atomic<bool> has_patterns = !patterns.empty();
  parallel_for(runner.tests().size(), runner.pool().size(), [&](std::size_t index) {
    if (index <= first->index || graded.contains(index) || !has_patterns) return;
    const ObservedRunPtr observed = runner.observe_test(index, !has_accepted_fix);
    const std::scoped_lock lock(mutex);
    if (observed) check(*observed);
    has_patterns = !patterns.empty();
  });
}

std::optional<Pattern> pattern_between_cases(SolutionRunner& runner, const InstanceEditor& editor,
                                             const ObservedRun& failing) {
  const std::span<const Case> cases = own_cases(editor.format(), failing.input.instance);
  const bool has_repeats = editor.format().cases.count.low > 1;
  Message description =
      has_repeats ? message("pattern.only_different_cases") : message("pattern.only_together");
  if (cases.size() == 1) {
    const auto wrong = has_repeats ? first_wrong_case(runner, editor, failing) : std::nullopt;
    if (wrong.value_or(0) == 0) return std::nullopt;
    description = message("pattern.same_case_again", *wrong + 1);
  }
  for (std::size_t index = 0; cases.size() > 1 && index < cases.size(); ++index) {
    const ObservedRunPtr observed = runner.observe_fresh(editor.input_of(editor.alone(cases[index])));
    if (!observed || observed->failed()) return std::nullopt;
  }
  // If a line is missing, joined to another or wrongly numbered, the mistake is in reading or printing.
  const auto expected_lines = split_lines(trimmed(failing.expected));
  const auto actual_lines = split_lines(trimmed(failing.run.output));
  const auto same_label = [](std::string_view one, std::string_view other) {
    const auto label = [](std::string_view line) { return line.substr(0, line.find_last_of(' ') + 1); };
    return label(trimmed(one)) == label(trimmed(other));
  };
  const bool same_layout =
      failing.run.verdict == Verdict::wa && std::ranges::equal(expected_lines, actual_lines, same_label);
  return Pattern{description, same_layout ? "stale-state" : "", {}};
}

}  // namespace judge
