#include "service/painter/grid_conversion.hpp"

#include <algorithm>

#include "problem/function/call_text.hpp"
#include "problem/input/parser.hpp"
#include "problem/input/printer.hpp"
#include "service/contests/contest_queries.hpp"
#include "service/painter/broken_rules.hpp"
#include "service/painter/case_json.hpp"
#include "service/painter/edits.hpp"
#include "service/painter/palette.hpp"

namespace judge {
namespace {

constexpr std::int64_t most_painted_cases = 200;
constexpr std::int64_t most_edits = 100;
// Of cells and items together. Later cases are sent as text.
constexpr std::int64_t most_painted_in_an_input = 3 * most_painted_cells_in_a_case;

// The format of one case, without a count, a label or a last line.
InputFormat format_of_one_case(InputFormat format) {
  format.cases.framing = CaseFormat::Framing::single;
  format.cases.count = {1, 1};
  format.cases.label.clear();
  return format;
}

// JavaScript would round a larger number when it reads the JSON, so these are written as text.
void keep_numbers_exact(json::value& value) {
  constexpr Interval exact{-(std::int64_t{1} << 53), std::int64_t{1} << 53};
  if (value.is_int64() && !exact.has(value.get_int64())) {
    value = std::to_string(value.get_int64());
  } else if (value.is_array()) {
    for (json::value& member : value.get_array()) keep_numbers_exact(member);
  } else if (value.is_object()) {
    for (auto& member : value.get_object()) keep_numbers_exact(member.value());
  }
}

json::value cases_json(const Spec& spec, const Painter& painter, const Instance& instance, Locale locale) {
  if (instance.cases.empty() || std::ssize(instance.cases) > most_painted_cases) return nullptr;
  const InputFormat one_case = format_of_one_case(painter.format());
  json::value cases = json::array();
  std::int64_t room = most_painted_in_an_input;
  for (const Case& each : instance.cases) {
    const InputSize size = size_of(each);
    if (is_paintable(each) && size.cells + size.items <= room) {
      room -= size.cells + size.items;
      cases.get_array().emplace_back(case_json(spec, painter, each, locale));
    } else {
      cases.get_array().emplace_back(print_instance(one_case, {{each}}));
    }
  }
  keep_numbers_exact(cases);
  return cases;
}

Instance read_painted_cases(const Fields& fields, Painter& painter) {
  const CaseFormat& limits = painter.format().cases;
  if (!fields.has("cases")) {
    if (limits.count.low > most_painted_cases)
      throw BadInput(message("painting.too_many", most_painted_cases));
    return painter.editor().alone(read_painted_case(fields.object("grid"), painter));
  }
  const InputFormat one_case = format_of_one_case(painter.format());
  Instance instance;
  InputSize size;
  for (const Fields& member : members_of(fields, "cases", most_painted_cases)) {
    instance.cases.push_back(member.values.at("cases").is_string()
                                 ? parse_instance(one_case, member.bytes("cases"), "cases").cases[0]
                                 : read_painted_case(member.object("cases"), painter));
    // A short text can describe a large board, which is in memory only once it has been read.
    if (const auto fault = add_size(limits, instance.cases.back(), size);
        fault && !is_paintable(instance.cases.back()))
      throw BadInput(*fault);
  }
  if (instance.cases.empty()) throw BadInput(message("field.missing", "cases"));
  return instance;
}

void apply_edits(const Fields& fields, Painter& painter, std::vector<Case>& cases) {
  for (const Fields& member : members_of(fields, "edits", most_edits)) {
    const Fields edit = member.object("edits");
    const auto chosen =
        cases.begin() + (edit.has("case") ? edit.integer("case", 0, std::ssize(cases) - 1) : 0);
    const std::string action = edit.line("action");
    if (action == "add_case") {
      if (std::ssize(cases) == most_painted_cases)
        throw BadInput(message("painting.too_many", most_painted_cases));
      cases.push_back(is_paintable(*chosen) ? Case(*chosen) : read_painted_case({}, painter));
    } else if (action == "remove_case") {
      if (cases.size() > 1) cases.erase(chosen);
    } else if (is_paintable(*chosen)) {
      apply_edit(painter, edit, *chosen);
    } else {
      throw BadInput(message("painting.too_large", most_painted_cells_in_a_case));
    }
  }
}

// The first item that breaks a rule, so that a client can mark it.
json::value faulty_item_json(const InputFormat& format, const Instance& instance) {
  for (std::size_t index = 0; index < instance.cases.size(); ++index) {
    const std::optional<Violation> violation = check_case(format, instance.cases[index]);
    if (!violation) continue;
    if (!violation->part || violation->part->kind != Part::Kind::list) return nullptr;
    const ListFormat& list = format.lists[violation->part->index];
    json::object record{{"case", index}, {"list", list.name}, {"index", violation->index}};
    if (violation->field) record["field"] = list.fields[*violation->field].name;
    return record;
  }
  return nullptr;
}

}  // namespace

json::object conversion_json(const Problem& problem, const Fields& fields, Locale locale) {
  const Spec& spec = problem.spec;
  if (spec.raw) throw BadInput(message("painting.raw"));
  if (fields.has("input") && fields.has("edits")) throw BadInput(message("usage.conflict", "input", "edits"));
  Painter painter(problem);
  const bool is_painted = !fields.has("input");
  Instance instance;
  if (is_painted) {
    instance = read_painted_cases(fields, painter);
    apply_edits(fields, painter, instance.cases);
  }
  std::string text = is_painted ? print_instance(painter.format(), instance) : fields.bytes("input");
  json::object record{{"input", text}, {"valid", true}, {"grid", nullptr}};
  if (is_painted && spec.function) {
    text = arguments_text(spec, instance);
    record["arguments"] = text;
  }
  try {
    Instance parsed = read_input(spec, text, "input").instance;
    if (!is_painted) instance = std::move(parsed);
  } catch (const BadInput& error) {
    record["valid"] = false;
    const auto& [where, what] = error.diagnostics().front();
    record["fault"] = json_of(Diagnostic{where, fault_in_legend_words(spec, what)}, locale);
    if (!is_painted) instance = read_despite_rules(spec, text);
    // This evaluates the rules again, and the fault may be that one of them cannot be evaluated.
    Diagnostics().attempt([&] { record["faulty_item"] = faulty_item_json(painter.format(), instance); });
  }
  if (!instance.cases.empty() && is_paintable(instance.cases[0]))
    record["grid"] = case_json(spec, painter, instance.cases[0], locale);
  record["cases"] = cases_json(spec, painter, instance, locale);
  record["palette"] = palette_json(problem, painter, locale);
  return record;
}

json::object convert_grid(Site& site, const Caller& caller, const Fields& fields) {
  return conversion_json(requested_problem(site, caller, fields).problem(), fields, caller.locale);
}

}  // namespace judge
