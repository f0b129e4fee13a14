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

// A summary as the cache holds it.
struct CachedSummary : ProblemSummary {
  static void fields(auto& self, const auto& field) {
    field("id", self.id);
    field("title", self.title);
    field("aliases", self.aliases);
    field("tags", self.tags);
    field("difficulty", self.difficulty);
    field("order", self.order);
    field("learning_order", self.learning_order);
    field("time_limit_ms", self.time_limit);
    field("memory_limit_bytes", self.memory_limit.count);  // which may not be a whole number of KiB
    field("is_function", self.is_function);
  }
};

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
  if (const std::optional<std::string> bytes = cache->find_blob(key))
    return from_stored<CachedSummary>(*bytes);
  ProblemSummary problem = parse_summary(entry, settings);
  try_with_cache([&] { cache->put_blob(key, to_stored(CachedSummary{problem})); });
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
