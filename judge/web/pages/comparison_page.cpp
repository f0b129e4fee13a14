#include "web/pages/comparison_page.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "render/source_view.hpp"
#include "service/submissions/related_submissions.hpp"
#include "service/submissions/submission_queries.hpp"
#include "web/pages/cause_data.hpp"

namespace judge {
namespace {

void add_difference(json::object& data, RequestContext& context, Id older, Id newer) {
  constexpr std::size_t most_rows = 4000;
  json::array sides;
  std::vector<std::string> sources;
  for (const Id id : {older, newer}) {
    const Fields named{{{"id", id}}};
    sides.emplace_back(
        json_of(visible_submission(context.site, context.caller, named), context.caller.locale));
    sides.back().as_object()["is_older"] = sources.empty();
    sources.push_back(decode_text(source_of(context.site, context.caller, named).bytes));
  }
  const std::vector<DifferenceRow> all = rows_of_difference(sources[0], sources[1], 3);
  json::array rows;
  for (const DifferenceRow& each : std::span(all).first(std::min(all.size(), most_rows))) {
    json::object row = change_row_data(each.change);
    row["new_line"] = each.new_line == 0 ? "" : std::to_string(each.new_line);
    row["follows_gap"] = each.follows_gap;
    rows.emplace_back(std::move(row));
  }
  data.insert({{"sides", std::move(sides)}, {"rows", std::move(rows)}, {"is_cut", all.size() > most_rows}});
}

}  // namespace

json::object comparison_data(RequestContext& context) {
  const Fields& fields = context.fields;
  const std::vector<SubmissionSummary> others = other_attempts(context.site, context.caller, fields);
  const Id id = fields.id();
  std::optional<Id> with;
  if (fields.has("with")) {
    with = fields.id("with");
  } else if (!others.empty()) {
    const auto previous =
        std::ranges::find_if(others, [&](const SubmissionSummary& each) { return each.id < id; });
    with = previous == others.end() ? others.back().id : previous->id;
  }
  json::array choices;
  for (const SubmissionSummary& each : others)
    choices.emplace_back(json_of(each, context.caller.locale)).as_object()["chosen"] = each.id == with;
  json::object data{{"id", id}, {"others", std::move(choices)}};
  if (with) add_difference(data, context, std::min(id, *with), std::max(id, *with));
  return data;
}

}  // namespace judge
