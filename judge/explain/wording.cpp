#include "explain/wording.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "problem/input/printer.hpp"

namespace judge {
namespace {

std::string rounded(double times) {
  return fmt::format("{:.{}f}", times, times < 9.95 && std::abs(times - std::round(times)) >= 0.05 ? 1 : 0);
}

Message growth_sentence(const Growth& growth) {
  const Message measured = growth.at_least
                               ? message("size.growth_at_least", rounded(growth.cells), rounded(growth.time))
                               : message("size.growth", rounded(growth.cells), rounded(growth.time));
  if (growth.exponent() > 1.25) return message("text.then", measured, message("size.should_be_linear"));
  return growth.at_least ? measured : message("text.then", measured, message("size.is_linear"));
}

// Empty if the case has no grid.
Message grids_in(const InputFormat& format, const Case& test_case) {
  std::vector<GridId> ids = grids_of(test_case);
  if (!format.has_main_grid()) ids.erase(ids.begin());
  if (ids.empty()) return {};
  if (ids.size() == 1 && format.grid.row_length)
    return message("size.short_rows", test_case.grid.rows(), cells_in(test_case));
  Shape most{1, 1};
  for (const GridId id : ids) {
    for (int Shape::* const side : shape_axes)
      most.*side = std::max(most.*side, grid_of(test_case, id).shape().*side);
  }
  return ids.size() == 1 ? to_message(to_text(most)) : message("size.grids", ids.size(), to_text(most));
}

Message items_of(const InputFormat& format, const Case& test_case) {
  const std::int64_t count = items_in(test_case);
  Message total = count == 1 ? message("size.one_item") : message("size.items", count);
  if (format.lists.size() == 1 || count == 0) return total;
  std::vector<Message> lengths;
  lengths.reserve(format.lists.size());
  for (std::size_t list = 0; list < format.lists.size(); ++list)
    lengths.push_back(message("size.list_length", format.lists[list].name, test_case.lists[list].size()));
  return message("size.in_lists", total, comma_separated(lengths));
}

Message size_of_case(const InputFormat& format, const Case& test_case) {
  Message grids = grids_in(format, test_case);
  if (format.lists.empty()) return grids.empty() ? message("size.values", test_case.values.size()) : grids;
  const Message items = items_of(format, test_case);
  return grids.empty() ? items : message("size.with_items", grids, items);
}

// For an input with lists or several grids, whose solution need not be a search.
std::vector<Message> growth_with_parts(const Scaling& scaling) {
  const auto& [items, cells] = std::tie(scaling.with_items, scaling.with_cells);
  const std::optional<Growth>& growth = scaling.growth;
  std::vector<Message> sentences;
  if (items)
    sentences.push_back(message("size.growth_with_items", rounded(items->items), rounded(items->time)));
  if (cells)
    sentences.push_back(message("size.growth_with_cells", rounded(cells->cells), rounded(cells->time)));
  if (sentences.empty() && growth) {
    sentences.push_back(
        growth->at_least
            ? message("size.growth_of_input_at_least", rounded(growth->size), rounded(growth->time))
            : message("size.growth_of_input", rounded(growth->size), rounded(growth->time)));
  }
  const bool is_product = scaling.items_take_longer_on_larger_grids();
  const bool is_steep = items && items->time > std::pow(items->items, 1.5);
  if (is_product) sentences.push_back(message("size.items_times_cells"));
  if (is_steep) sentences.push_back(message("size.items_times_items"));
  if (!is_product && !is_steep && growth && !growth->at_least && growth->exponent() <= 1.25)
    sentences.push_back(message("size.follows_input"));
  return sentences;
}

}  // namespace

Message size_of(const ObservedRun& observed) {
  const Instance& instance = observed.input.instance;
  const Message size = size_of_case(*observed.format, largest_case(instance));
  return instance.cases.size() == 1 ? size : message("explain.cases_up_to", instance.cases.size(), size);
}

std::string text_of_failing_case(const Explanation& explanation) {
  const ObservedRun& found = *explanation.counterexample;
  const std::size_t index = explanation.failing_case->index;
  InputFormat format = *found.format;
  format.cases.framing = CaseFormat::Framing::single;
  format.cases.label = format.cases.label_of(index);
  return print_instance(format, {{found.input.instance.cases[index]}});
}

Message failing_case_sentence(const FailingCase& failing, std::size_t case_count) {
  return message("text.then", message("explain.needs_cases", case_count),
                 failing.stands_alone     ? message("explain.others_are_simplest")
                 : failing.is_first_wrong ? message("explain.first_wrong_case", failing.index + 1)
                                          : message("explain.cases_are_equal"));
}

std::string text_of(const std::vector<Turn>& dialogue, std::size_t most_turns) {
  std::string text;
  for (std::size_t i = 0; i < dialogue.size(); ++i) {
    if (i == most_turns / 3 && dialogue.size() > most_turns) {
      text += "⋮\n";
      i += dialogue.size() - most_turns;
    }
    text.append(dialogue[i].by_solution ? "> " : "< ").append(dialogue[i].text).append("\n");
  }
  return text;
}

Message headline_of(const Explanation& explanation) {
  const ObservedRun& found = *explanation.counterexample;
  if (found.input.instance.cases.empty()) return message("explain.smallest_test", found.input.text.size());
  if (explanation.is_whole_test) return message("explain.whole_test", size_of(found));
  if (!explanation.other_results.empty()) return message("explain.unsteady_input", size_of(found));
  if (const std::optional<FailingCase>& failing = explanation.failing_case) {
    const std::vector<Case>& cases = found.input.instance.cases;
    return message("explain.smallest_input",
                   message("explain.in_case", size_of_case(*found.format, cases[failing->index]),
                           failing->index + 1, cases.size()));
  }
  return explanation.scaling ? message("explain.needs_size", size_of(explanation.scaling->failing()))
                             : message("explain.smallest_input", size_of(found));
}

Message advice_for(const Explanation& explanation) {
  constexpr std::size_t most_bytes_to_follow = 2000;
  const bool has_line = std::ranges::any_of(
      explanation.locations, [](const FaultLocation& each) { return each.kind != FaultLocation::Kind::fix; });
  if (explanation.ran_out_of_time || explanation.diagnosis || has_line || !explanation.clues.empty() ||
      explanation.scaling || !explanation.other_results.empty())
    return {};
  const ObservedRun& found = *explanation.counterexample;
  const std::size_t cases = explanation.failing_case ? found.input.instance.cases.size() : 1;
  const std::int64_t size = explanation.failing_case
                                ? (found.cells() + found.items()) / static_cast<std::int64_t>(cases)
                                : found.size();
  const bool is_small = size <= small_input_size && found.input.text.size() / cases <= most_bytes_to_follow;
  if (exceeded_limit(found.run)) return is_small ? message("explain.endless") : message("explain.too_costly");
  return is_small ? message("explain.no_likeness") : message("explain.no_likeness_large");
}

std::vector<Message> scaling_sentences(const Scaling& scaling, const Budget& budget) {
  const ObservedRun& passing = *scaling.passing();
  const Message range = message("size.range", size_of(passing), size_of(scaling.failing()));
  const bool is_one_grid = !has_parts(*passing.format);
  const Message tried = scaling.made_from.empty() ? message("size.cut_down")
                        : is_one_grid             ? message("size.family", scaling.made_from)
                                                  : message("size.kind", scaling.made_from);
  std::vector<Message> sentences{message("text.then", tried, range)};
  if (!is_one_grid) {
    std::ranges::copy(growth_with_parts(scaling), std::back_inserter(sentences));
    return sentences;
  }
  if (!scaling.growth) return sentences;
  const Growth& growth = *scaling.growth;
  sentences.push_back(growth_sentence(growth));
  // There was no time to try the sizes between.
  if (!growth.at_least && scaling.failing().run.verdict == Verdict::tle &&
      scaling.failing().cells() > 3 * passing.cells() && growth.exponent() > 0.5) {
    const double room =
        static_cast<double>(budget.time.count()) / static_cast<double>(passing.run.time.count());
    const double cells = static_cast<double>(passing.cells()) * std::pow(room, 1 / growth.exponent());
    const double unit = std::pow(10, std::floor(std::log10(cells)) - 1);
    if (cells < static_cast<double>(scaling.failing().cells()))
      sentences.push_back(message("size.estimate", std::llround(std::round(cells / unit) * unit)));
  }
  return sentences;
}

}  // namespace judge
