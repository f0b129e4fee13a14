#include "cli/problems/spec_summary.hpp"

#include <algorithm>
#include <set>

#include "base/crypto/hash.hpp"
#include "records/record_json.hpp"

namespace judge {
namespace {

// Of everything that reading the spec depends on.
std::string summary_key(const CatalogueEntry& entry, const Settings& settings) {
  return combined_hash({"summary", build_id(), entry.id,
                        read_file(entry.folder / spec_file_name, settings.yaml.size),
                        std::to_string(locked_plan_version(entry.folder).value_or(newest_plan_version)),
                        std::to_string(settings.grid_cells), std::to_string(settings.yaml.depth)});
}

std::string pack_summary(const ProblemSummary& problem) {
  return json_line(json::array{problem.id, problem.title.in(Locale::en), problem.title.in(Locale::ko),
                               json_texts(problem.aliases), json_texts(problem.tags), problem.difficulty,
                               problem.order, problem.learning_order, problem.time_limit.count(),
                               problem.memory_limit.count, problem.is_function});
}

ProblemSummary unpack_summary(std::string_view bytes) {
  const json::value items = parse_json(bytes);
  const auto text = [&](std::size_t index) { return std::string(items.at(index).as_string()); };
  const auto texts = [&](std::size_t index) { return from_json<std::vector<std::string>>(items.at(index)); };
  const auto number = [&](std::size_t index) { return items.at(index).to_number<int>(); };
  return {text(0),
          {{{Locale::en, text(1)}, {Locale::ko, text(2)}}},
          texts(3),
          texts(4),
          number(5),
          number(6),
          number(7),
          Duration(items.at(8).as_int64()),
          Bytes{items.at(9).as_int64()},
          items.at(10).as_bool()};
}

ProblemSummary parse_summary(const CatalogueEntry& entry, const Settings& settings) {
  Diagnostics faults;
  const Spec spec = read_spec(read_spec_file(entry.folder, settings), settings, faults);
  faults.throw_if_any();
  return summary_of(spec);
}

// A list is printed without the cache too, so this ignores a failure to use it.
void try_with_cache(const std::function<void()>& step) {
  try {
    step();
  } catch (const Error&) {
    return;
  }
}

ProblemSummary cached_summary(const CatalogueEntry& entry, const Settings& settings, const Cache* cache) {
  std::string key;
  if (cache != nullptr) try_with_cache([&] { key = summary_key(entry, settings); });
  if (key.empty()) return parse_summary(entry, settings);
  if (const std::optional<std::string> bytes = cache->find_blob(key)) return unpack_summary(*bytes);
  ProblemSummary problem = parse_summary(entry, settings);
  try_with_cache([&] { cache->put_blob(key, pack_summary(problem)); });
  return problem;
}

bool has_repeated_name(const std::vector<ProblemSummary>& problems) {
  std::set<std::string_view> names;
  const auto is_repeated = [&](const std::string& name) { return !names.insert(name).second; };
  return std::ranges::any_of(problems, [&](const ProblemSummary& problem) {
    return is_repeated(problem.id) || std::ranges::any_of(problem.aliases, is_repeated);
  });
}

}  // namespace

std::vector<ProblemSummary> summaries_in_order(Context& context, Diagnostics& faults) {
  const Catalogue catalogue = context.catalogue();
  const Cache* cache = nullptr;
  try_with_cache([&] { cache = &context.cache(); });
  std::vector<ProblemSummary> problems;
  for (const CatalogueEntry& entry : catalogue.entries())
    faults.attempt([&] { problems.push_back(cached_summary(entry, context.settings(), cache)); });
  // This check parses every spec again, to say where a clash is.
  if (problems.size() < catalogue.entries().size() || has_repeated_name(problems))
    faults.attempt([&] { catalogue.check_aliases(); });
  std::ranges::stable_sort(problems, {}, &ProblemSummary::learning_order);
  return problems;
}

}  // namespace judge
